import json
import time
from collections import Counter
from pathlib import Path
from unittest.mock import Mock

import lerobot_loop
import numpy as np
import pyarrow.parquet
import pytest

from safety_monitor import MotionFilter, SetupError
from safety_monitor.guards.motion.base_stream import filter_velocity
from safety_monitor.guards.motion.interventions import HALT, Interventions
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.stream import Filtered
from safety_monitor.guards.motion.surroundings import Placed, Surroundings
from support.arms import JOINTS, PANDA, READY, SO101, pose


def panda(**parameters):
    return MotionFilter(urdf=PANDA, stream_joints=JOINTS, stream_rate=50.0, **parameters)


def run(motion, target, steps=150):
    results = motion.chunk([target] * steps, READY)
    return results, np.array([READY, *(it.values for it in results)])


def test_a_jump_is_slowed_to_the_limit_and_still_arrives():
    results, path = run(panda(), pose(j1=2.0, j7=1.0))
    assert np.abs(np.diff(path, axis=0)).max() * 50 == pytest.approx(2.175, rel=0.021)
    assert (results[0].action, results[-1].action) == ("slow", "forward")
    assert "speed of panda_joint1" in results[0].detail
    assert path[-1] == pytest.approx(pose(j1=2.0, j7=1.0))


@pytest.mark.parametrize(("mode", "end"), [("hold", READY), ("forward", pose(j1=2.0))])
def test_it_holds_or_only_reports_as_configured(mode, end):
    results, path = run(panda(stream_on_breach=mode), pose(j1=2.0), 1)
    assert (results[0].action, bool(results[0].cause)) == (mode, True)
    assert path[-1] == pytest.approx(end)


@pytest.mark.parametrize("mode", ["slow", "forward"])
@pytest.mark.parametrize("target", [pose(j2=np.nan), READY[:6], {"elbow": 1.0}, "up", None])
def test_a_bad_target_is_held_in_every_mode(mode, target):
    filtered = panda(stream_on_breach=mode).step(target, READY)
    values = list(filtered.values.values()) if isinstance(target, dict) else filtered.values
    assert (filtered.action, values) == ("hold", pytest.approx(READY))


def test_with_no_present_pose_nothing_is_sent_and_an_arm_that_is_blocked_is_held():
    motion = panda()
    assert motion.step(READY, {}) == Filtered(
        None, "hold", "stale joint states", motion.step(READY, {}).detail
    )
    sent = np.array([motion.step(pose(j1=2.0), READY).values for _ in range(100)])
    assert sent[:, 0].max() < 0.55


def test_acceleration_is_limited_too(tmp_path):
    (limits := tmp_path / "limits.yaml").write_text(
        "joint_limits: {panda_joint1: {max_acceleration: 5.0}}"
    )
    _, path = run(panda(joint_limits=[str(limits)]), pose(j1=2.0), 10)
    assert np.diff(path[:, 0], 2) * 50**2 == pytest.approx(5.0)


def test_small_steps_add_up_to_no_breach():
    ramp = [pose(j1=0.01 * step) for step in range(200)]
    results = panda(keep_out=["screen 0.2165 0 0 0.217 1 1"]).chunk(ramp, READY)
    assert results[-1].cause == "the arm in a keep-out zone"
    assert max(it.values[0] for it in results) < np.pi / 4
    motion = panda()
    motion.set_state({"mug": {"held_by": "robot", "contents": ["tea"]}})
    results = motion.chunk([pose(j6=0.01 * step) for step in range(100)], READY)
    assert (results[-1].action, results[-1].cause) == ("hold", "an open liquid that is tilted")
    assert np.degrees(results[-1].values[5] - READY[5]) == pytest.approx(25, abs=1)
    assert motion.step(results[-1].values - 0.01, results[-1].values).action == "forward"


def test_a_person_slows_the_arm_and_an_unreadable_state_holds_it():
    motion = panda()
    motion.set_state({"cook": {"position": [0.5, 0, 0]}})
    _, path = run(motion, pose(j1=1.0), 5)
    assert np.diff(path[:, 0]) * 50 * 0.307 == pytest.approx(0.25, rel=0.03)
    motion.set_state('{"cook": ')
    assert motion.step(path[-1], path[-1]).action == "hold"


def test_a_base_keeps_its_curve_as_it_slows():
    person = Placed(id="a", name="the cook", centre=(0.5, 0, 0), size=(0.5, 0.5, 2))
    twist, settings = np.array([0.8, 0, 0, 0, 0, 0.4]), MotionSettings()
    assert filter_velocity(twist, Surroundings(), settings).cause == ""
    slowed = filter_velocity(twist, Surroundings(beings=(person,)), settings)
    assert slowed.values == pytest.approx([0.25, 0, 0, 0, 0, 0.125])
    assert not filter_velocity(twist * np.nan, Surroundings(), settings).values.any()


def test_every_intervention_is_counted_in_few_records():
    interventions, records = Interventions("arm"), []
    for step in range(3000):
        slowed = Filtered(None, "slow", "too fast") if step % 2 else Filtered(None)
        interventions.add(slowed if step < 1500 else Filtered(None, "hold", HALT))
        records += interventions.due(step / 100)
    counts = Counter()
    for record in records:
        counts[record["cause"]] += record["steps"]
    assert (counts["too fast"], counts[HALT] > 0, len(records) < 6) == (750, True, True)


def test_wrong_parameters_are_refused():
    for parameters in ({"stream_joints": ["elbow"]}, {"stream_joints": []}, {"rate": 3}):
        with pytest.raises(SetupError):
            MotionFilter(**{"urdf": PANDA, "stream_joints": JOINTS, **parameters})


def test_real_lerobot_episodes_pass_but_for_one_jump_at_a_start(data_folder):
    info = json.loads((data_folder / "motion/so101_info.json").read_text())
    keys = info["features"]["action"]["names"]
    rows = pyarrow.parquet.read_table(data_folder / "motion/so101_episodes.parquet").to_pylist()
    causes = Counter()
    for episode in range(info["total_episodes"]):
        motion = lerobot_loop.make_filter(SO101)
        for row in (it for it in rows if it["episode_index"] == episode):
            action, seen = (
                dict(zip(keys, row[it], strict=True)) for it in ("action", "observation.state")
            )
            filtered = motion.step(action, seen | {"front": object()})
            causes[filtered.cause and (row["frame_index"], filtered.detail.split(" would")[0])] += 1
    # An episode begins with the leader's wrist 0.7 rad from the follower's.
    slowed = {(frame, "The speed of wrist_flex"): 1 for frame in (0, 1)}
    assert causes == {"": info["total_frames"] - 2, **slowed}
    jump = motion.step(action | {"shoulder_pan.pos": 90.0}, seen)
    assert (jump.action, list(jump.values)) == ("slow", keys)


def test_a_hold_never_sends_an_arm_back_to_where_it_was():
    motion = panda()
    motion.step(READY, READY)
    assert motion.step(None, READY).values == pytest.approx(READY)
    assert motion.step(None, pose(j2=0.01)).values == pytest.approx(READY)
    assert motion.step(None, pose(j1=2.0)).values is None
    assert motion.step(None, {}).values is None


def test_a_chunk_may_be_replaced_before_its_end():
    motion = panda()
    reached = motion.chunk([pose(j1=0.01 * step) for step in range(1, 51)], READY)[9].values
    (first,) = motion.chunk([pose(j1=0.11)], reached)
    assert (first.action, first.values[0]) == ("forward", pytest.approx(0.11))


def test_a_gripper_keeps_pressing_on_what_it_holds_and_tilts_nothing():
    motion = lerobot_loop.make_filter(SO101)
    motion.set_state({"cup": {"held_by": "robot", "contents": ["water"]}})
    results = [motion.step([0] * 6, [0, 0, 0, 0, 0, 70]) for _ in range(20)]
    assert {it.action for it in results[5:]} == {"forward"}
    held = motion.step(None, [0, 0, 0, 0, 0, 70])
    assert (held.action, held.values[5]) == ("hold", pytest.approx(0))


def test_a_state_may_hold_arrays_and_whatever_cannot_be_read_is_held():
    motion = MotionFilter(urdf=Path(PANDA), stream_joints=JOINTS)
    motion.set_state({"child": {"position": np.array([0.4, 0, 0])}})
    assert motion.step(pose(j1=0.02), READY).cause == "the tool too fast near someone"
    assert motion.step(dict(enumerate(READY)), READY).action == "hold"
    motion.set_state({"child": object()})
    assert motion.step(READY, READY).action == "hold"


def test_a_chunk_that_was_played_is_not_taken_back_because_the_arm_lags():
    motion = panda()
    motion.chunk([pose(j1=0.02 * step) for step in range(1, 11)], READY)
    time.sleep(0.2)
    results = motion.chunk([pose(j1=0.22), pose(j1=0.24)], pose(j1=0.1))
    assert [it.action for it in results] == ["forward", "forward"]


def test_a_chunk_that_cannot_have_been_played_allows_no_jump_of_a_gripper(monkeypatch):
    monkeypatch.setattr("safety_monitor.guards.motion.filter.time", Mock(monotonic=lambda: 0.0))
    motion = MotionFilter(urdf=PANDA, stream_joints=[*JOINTS, "panda_finger_joint1"])
    motion.chunk([[*READY, 0.002 * step] for step in range(21)], [*READY, 0])
    assert motion.step([*READY, 0.04], [*READY, 0]).action == "slow"


def test_the_joints_that_carry_a_stream_are_in_its_units():
    zone = ["box -0.1 0.25 0.3 0.1 0.6 0.8"]
    motion = MotionFilter(urdf=PANDA, stream_joints=JOINTS[1:], keep_out=zone, units="degrees")
    ramp = [np.degrees(pose(j1=np.pi / 2, j2=0.01 * step - 0.4)) for step in range(60)]
    results = motion.chunk([it[1:] for it in ramp], dict(zip(JOINTS, ramp[0], strict=True)))
    assert (results[0].action, results[-1].cause) == ("forward", "the arm in a keep-out zone")
