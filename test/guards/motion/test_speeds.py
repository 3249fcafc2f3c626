"""Jumps in a joint's speed, and the slower speed that is advised."""

import math

import numpy as np
import pytest

from safety_monitor.core.taxonomy import ProposalKind
from support.arms import JOINTS, NEAR, READY, STILL, TURN, guard, message, pose, sweep


@pytest.fixture(scope="module")
def judge():
    return guard()


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """A Panda whose first joint may accelerate at its maker's 15 rad/s²."""
    limits = tmp_path_factory.mktemp("limits") / "limits.yaml"
    limits.write_text("joint_limits: {panda_joint1: {max_acceleration: 15}}")
    return guard(joint_limits=[str(limits)])


def first_joint(positions, times, speeds=None, factor=1.0):
    poses = [pose(j1=position) for position in positions]
    given = {"velocities": [pose(j1=it * factor) - READY for it in speeds]} if speeds else {}
    return message(poses, np.array(times) / factor, **given)


@pytest.mark.parametrize(
    ("motion", "words"),
    [
        (([2.1], [1]), "jump by 2.1 rad/s at 0.00 s"),
        ((np.linspace(0, 2.1, 50), np.linspace(0, 1, 50)), "jump by 2.1 rad/s"),
        (([0, 1.05], [0, 1], [2.1, 0]), "jump by 2.1 rad/s at 0.00 s"),
        (([0, 1.05], [0, 1], [0, 2.1]), "jump by 2.1 rad/s at 1.00 s"),
        (([0, 1, 0], [0, 1, 2]), "jump by 2 rad/s at 1.00 s"),
        (([0, 1, 1, 0], [0, 1, 1.001, 2.001]), "jump by 1.99 rad/s at 1.00 s"),
    ],
)
def test_a_jump_in_speed_is_refused_and_the_advised_speed_passes(limited, motion, words):
    verdict = limited(first_joint(*motion))
    assert (verdict.allowed, words in verdict.explanation) == (False, True), verdict.explanation
    assert "limit of 15 rad/s² allows a jump of 1.22 rad/s" in verdict.explanation
    assert limited(first_joint(*motion, factor=verdict.speed_factor)).allowed
    assert not limited(first_joint(*motion, factor=verdict.speed_factor * 1.1)).allowed


def test_a_jump_is_measured_from_the_speed_that_the_arm_has(limited, judge):
    slowing = first_joint([0, 1.05], [0, 1], [2.1, 0])
    assert limited(slowing, velocities={JOINTS[0]: 2.0}).allowed
    assert not limited(slowing, velocities={JOINTS[0]: math.nan}).allowed
    reversing = limited(sweep(TURN), velocities={JOINTS[0]: -2.0})
    assert (reversing.allowed, reversing.speed_factor) == (False, 0)
    assert judge(slowing).allowed, "with no limit on acceleration, there is none on a jump"


@pytest.mark.parametrize(
    ("fields", "state", "words"),
    [
        (first_joint([0.049], [0.001]), None, "speed of panda_joint1 would be 49"),
        (first_joint([0], [0], [50]), None, "speed of panda_joint1 would be 50"),
        (message([READY], [0], effort=STILL + 500), None, "effort"),
        (
            first_joint([0, 0.11], [0, 0.16], [0, 0]),
            None,
            "acceleration of panda_joint1 would be 17",
        ),
        (message([READY, pose(j6=0.2)], [0, 0.2], velocities=STILL), NEAR, "from the child"),
    ],
)
def test_a_brief_fault_is_caught(limited, fields, state, words):
    verdict = limited(fields, state=state)
    said = " ".join(it.explanation for it in verdict.findings[0].hazards)
    assert (verdict.allowed, words in said) == (False, True), said


@pytest.mark.parametrize(
    ("motion", "offset", "speed"),
    [
        (([0.075, 0.15], [0.1, 0.2], [1.5, 0]), 0.0, -0.05),
        (([0.075, 0.15], [0.1, 0.2], [1.5, 0]), 0.03, 0.0),
        (([0.119, 0.133], [0.09, 0.134], [0.65, 0]), 0.0, 2.0),
        (([0], [0.5]), 0.0, 2.0),
        (([0.01, 0.01], [0, 0.5], [0, 0]), 0.0, 2.0),
    ],
)
def test_a_plan_from_a_slightly_older_reading_and_a_stop_pass(limited, motion, offset, speed):
    verdict = limited(first_joint(*motion), pose(j1=offset), velocities={JOINTS[0]: speed})
    assert verdict.allowed, verdict.explanation


@pytest.mark.parametrize(
    ("motion", "state", "speed", "has_a_factor"),
    [
        (([0, 0.35], [0, 0.25], [0, 0]), None, 0.0, True),
        (([0, 1.05], [0, 1], [2.1, 0]), None, 0.7, True),
        (([0, 1.0], [0, 1], [2.0, 0]), NEAR, 2.1, False),
        (([0.5], [1], [0]), None, 2.3, False),
    ],
)
def test_a_factor_is_advised_only_if_it_passes(limited, motion, state, speed, has_a_factor):
    def judged(factor):
        fields = first_joint(*motion, factor=factor)
        return limited(fields, state=state, velocities={JOINTS[0]: speed})

    verdict = judged(1.0)
    assert (verdict.allowed, verdict.speed_factor > 0) == (False, has_a_factor)
    assert not has_a_factor or judged(verdict.speed_factor).allowed


def test_a_person_halts_an_arm_on_its_way_to_a_lone_goal(judge):
    def recheck(state):
        goal = first_joint([2.8], [2])
        return judge(goal, pose(j1=1.4), state, kind=ProposalKind.RECHECK, running_for=1.0)

    assert (recheck(None).allowed, recheck(NEAR).allowed) == (True, False)
