"""Reading an arm's URDF, its limits and the guard's settings."""

from pathlib import Path

import numpy as np
import pytest
from pytransform3d.urdf import UrdfTransformManager

from safety_monitor import (
    SetupError,
    advice,
)
from safety_monitor.guards.motion.robot import Robot
from safety_monitor.ros.convert import from_message, to_message
from safety_monitor.util.files import read_text
from support.arms import PANDA, READY, SO101, STILL, TURN, UR5, guard, message, pose, sweep


@pytest.mark.parametrize("urdf", [PANDA, SO101, UR5, "tiago_no_hand.urdf"])
def test_the_kinematics_agree_with_a_second_library(urdf, request):
    is_shared = not Path(urdf).is_absolute()
    text = read_text(
        request.getfixturevalue("data_folder") / "motion" / urdf if is_shared else Path(urdf)
    )
    robot, other, rng = Robot(text, urdf), UrdfTransformManager(), np.random.default_rng(0)
    other.load_urdf(text)
    ranges = np.array([(it.lower, it.upper) for it in robot.joints.values()]).clip(-3, 3)
    positions = rng.uniform(*ranges.T, (3, len(ranges)))
    poses = robot.poses(list(robot.joints), positions, {}, robot.links)
    for sample, row in enumerate(positions):
        for name, position in zip(robot.joints, row, strict=True):
            other.set_joint(name, position)
        expected = np.array([other.get_transform(link, robot.root) for link in robot.links])
        assert poses.positions[sample] == pytest.approx(expected[:, :3, 3], abs=1e-6)
        assert poses.rotations[sample] == pytest.approx(expected[:, :3, :3], abs=1e-6)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("</robot>", "", "no element found"),
        ('<child link="panda_link3"/>', '<child link="lost"/>', "no usable URDF"),
        ('velocity="2.175"', 'velocity="fast"', "'fast'"),
        ("<robot ", '<robot xmlns:xacro="http://ros.org/wiki/xacro"><xacro:arm/></robot><!--', ""),
    ],
)
def test_a_wrong_urdf_stops_start_up_with_the_cause(tmp_path, old, new, words):
    (path := tmp_path / "arm.urdf").write_text(Path(PANDA).read_text().replace(old, new))
    with pytest.raises(SetupError, match=f"arm.urdf.*{words}"):
        guard(str(path))


@pytest.mark.parametrize(
    ("motion", "words"),
    [
        ({"urdf": ""}, "There is no URDF"),
        ({"urdf": "/no/such.urdf"}, "Cannot read /no/such.urdf"),
        ({"tools": ["claw"]}, "claw, which the URDF lacks"),
        ({"workspace": "0 0 0 1 1"}, "Give 6 numbers"),
        ({"keep_out": ["oven 0,5 0 0 1 1 1"]}, "Give 6 numbers"),
        ({"laws_disabled": ["blades"]}, "no motion law blades"),
    ],
)
def test_a_wrong_setting_stops_start_up(motion, words):
    with pytest.raises(SetupError, match=words):
        guard(**motion)


def test_limits_in_degrees_and_on_a_short_segment_hold_and_a_missing_one_is_named(tmp_path):
    (limits := tmp_path / "limits.yaml").write_text(
        "joint_limits: {panda_joint1: {max_velocity: !degrees 90.0, max_acceleration: 3}}"
    )
    judge = guard(joint_limits=[str(limits)])
    assert "Its limit is 1.5708 rad/s" in judge(message([READY, TURN], [0, 0.9])).explanation
    brief = message([READY, pose(j1=0.1)], [0, 0.2], velocities=STILL)
    assert "acceleration of panda_joint1" in judge(brief).explanation
    limits.write_text("joint_limits: {panda_joint1: {has_acceleration_limits: true}}")
    with pytest.raises(SetupError, match="there is no max_acceleration"):
        guard(joint_limits=[str(limits)])


def test_the_tightest_limit_counts_and_the_advised_speed_passes(tmp_path):
    (limits := tmp_path / "joint_limits.yaml").write_text(
        "default_velocity_scaling_factor: 0.1\njoint_limits:\n"
        "  panda_joint1: {has_velocity_limits: true, max_velocity: 9,\n"
        "    has_acceleration_limits: true, max_acceleration: 1.0}\n"
        "  panda_joint2: {has_acceleration_limits: false, max_acceleration: 0, max_position: 0}\n"
    )
    judge = guard(joint_limits=[str(limits)])
    verdict = judge(sweep(TURN, 1.0))
    assert {it.hazard for it in verdict.findings[0].hazards} == {
        "a joint's speed over its limit",
        "a joint's acceleration over its limit",
    }
    factor = advice(from_message(type(verdict), to_message(verdict)))["speed_factor"]
    assert verdict.mitigation == f"Run it at {factor:g} of its speed."
    assert judge(sweep(TURN, 1.0 / factor)).allowed
    assert not judge(sweep(TURN, 0.9 / factor)).allowed
    assert judge(sweep(pose(j2=1.0), 0.3)).speed_factor == 0
