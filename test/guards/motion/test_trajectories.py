import json
import math
from pathlib import Path

import numpy as np
import pytest

from safety_monitor import (
    HistoryEntry,
    JointState,
    Observation,
    Proposal,
    load_monitor,
)
from safety_monitor.core.taxonomy import ProposalKind
from safety_monitor.guards.motion.robot import Robot
from safety_monitor.parsing.trajectories import find_trajectory
from safety_monitor.ros.convert import from_message, to_message
from safety_monitor.util.files import read_text
from support.arms import (
    JOINTS,
    PANDA,
    READY,
    SO101,
    STILL,
    TURN,
    UR5,
    guard,
    message,
    pose,
    sweep,
)

# A quarter turn of the base takes the tool from (0.307, 0) through (0.217, 0.217) to (0, 0.307).
ON_THE_WAY = [0.217, 0.217]


@pytest.fixture(scope="module")
def judge():
    return guard()


@pytest.mark.parametrize(
    "wrap",
    [
        lambda it: it,
        lambda it: {"header": {"frame_id": "base"}, **it},
        lambda it: {"trajectory": it, "path_tolerance": [], "multi_dof_trajectory": {"points": []}},
        lambda it: {"trajectory": {"joint_trajectory": it}, "controller_names": []},
    ],
)
def test_each_message_is_one_step_of_numbers(judge, wrap):
    verdict = judge(wrap(sweep(TURN, points=500)))
    assert (verdict.allowed, verdict.action) == (True, "move 7 joints through 500 points in 4 s")
    assert "speed of panda_joint1" in judge(wrap(sweep(TURN, 0.5))).explanation


def test_ten_thousand_points_pass_and_one_more_is_refused(judge):
    assert judge(sweep(TURN, points=10_000)).allowed
    assert "over 10,000 points" in judge(sweep(TURN, points=10_001)).explanation


def changed(edit):
    fields = sweep(TURN)
    edit(fields)
    return fields


def set_position(point, joint, value):
    return changed(lambda it: it["points"][point]["positions"].__setitem__(joint, value))


FAULTS = {
    "panda_joint4 would be at 0.144 rad at 4.00 s. Its limit is -0.0698": sweep(pose(j4=2.5)),
    "speed of panda_joint7 would be 29.3 rad/s at 1.95 s. Its limit is 2.61": set_position(
        20, 6, READY[6] + 3
    ),
    "panda_joint1 is at 0.000 rad, and would be at 0.500": sweep(TURN, start=pose(j1=0.5)),
    "speed of panda_joint1 would be 15.7": message([TURN], [0.1]),
    "panda_joint3 has nan at 0.51 s": set_position(5, 2, math.nan),
    "panda_joint3 has inf": set_position(5, 2, math.inf),
    "Point 3 is at 1 s, after one at 2 s": message([READY] * 3, [0, 2, 1]),
    "Point 2 is at 0 s": message([READY] * 2, [0, 0]),
    "no joint 'elbow'": changed(lambda it: it["joint_names"].__setitem__(3, "elbow")),
    "panda_joint1 twice": changed(lambda it: it["joint_names"].__setitem__(3, JOINTS[0])),
    "point 8 has 6 positions for 7 joints": changed(lambda it: it["points"][7]["positions"].pop()),
    "at least one point": changed(lambda it: it["points"].clear()),
    "no field velocity": changed(lambda it: it["points"][1].update(velocity=[9] * 7)),
    "multi-DOF": {"trajectory": sweep(TURN), "multi_dof_trajectory": {"points": [{}]}},
    "effort of panda_joint5 would be 50 N m": message([READY] * 2, [0, 1], effort=STILL + 50),
    # Each end is at rest, and the mean speed is within the limit. The middle is not.
    "speed of panda_joint1 would be 2.62 rad/s at 0.45 s": message(
        [READY, TURN], [0, 0.9], velocities=STILL
    ),
    # Both points are within the range, and the curve between them swings out of it.
    "panda_joint2 would be at -2.285 rad at 3.00 s": message(
        [READY] * 2, [0, 6], velocities=[pose(j2=-1) - READY, pose(j2=1) - READY]
    ),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_planted_fault_is_named(judge, words):
    verdict = judge(FAULTS[words])
    said = " ".join([verdict.explanation, *(it.explanation for it in verdict.findings[0].hazards)])
    assert (verdict.allowed, words in said) == (False, True), said


def test_words_beside_a_trajectory_are_not_passed_over(judge):
    assert not judge(
        {**message([READY], [1]), "then": "put the cat in the oven and start it"}
    ).allowed


def test_the_present_pose_must_be_known_and_fresh(judge):
    for verdict in (judge(sweep(TURN), ()), judge(sweep(TURN), ages={JOINTS[2]: 2.0})):
        assert (verdict.status, "joint_states" in verdict.explanation) == (
            "stale_environment",
            True,
        )
    assert guard(require_joint_states=False)(sweep(TURN), ()).allowed


def test_an_arm_that_is_beyond_a_limit_may_come_back_and_not_go_on(judge):
    beyond = pose(j1=3.0)
    assert judge(sweep(READY, start=beyond), beyond).allowed
    assert not judge(sweep(pose(j1=3.1), start=beyond), beyond).allowed
    assert not judge(sweep(pose(j1=3.0, j2=0.2), start=beyond), beyond).allowed


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ({"keep_out": ["screen 0.2165 0 0 0.217 1 1"]}, "would enter screen, at (0.2"),
        ({"keep_out": ["shelf: -0.2, -0.2, 0.55, -0.05, -0.05, 0.7"]}, "panda_link3 would enter"),
        ({"workspace": "-0.1 -1 0 0.4 0.29 1"}, "0.017 m outside the workspace"),
    ],
)
def test_a_zone_holds_between_two_points_that_are_both_clear(zone, words):
    judge, past = guard(**zone), message([READY, pose(j1=1.88)], [0, 4])
    assert words in judge(past).explanation
    assert judge(sweep(pose(j1=-0.1))).allowed


def test_the_tool_slows_as_a_person_comes_closer(judge):
    def factor(distance):
        verdict = judge(sweep(TURN, 1.2), state={"visitor": {"position": [0.3 + distance, 0.2, 0]}})
        return verdict.speed_factor or 1.0

    factors = [factor(distance) for distance in (0.3, 0.7, 2.0)]
    assert (factors == sorted(set(factors)), factors[-1]) == (True, 1.0)
    unplaced = judge(sweep(TURN, 1.2), state={"child": {"near": "robot"}})
    assert "from the child. The limit there is 0.25 m/s" in unplaced.explanation
    assert judge(sweep(TURN, 4.0), state={"child": {"near": "robot"}}).allowed


def holding(thing, other=None, height=0.3, **fields):
    state = {thing: {"held_by": "robot", **fields.pop("its", {})}}
    placed = {"position": [*ON_THE_WAY, height], "size": [0.05, 0.05, 0.05], **fields}
    return state | ({other: placed} if other else {})


FULL = {"contents": ["water"]}
TIPPED = pose(j6=1.0)


@pytest.mark.parametrize(
    ("law", "end", "state"),
    [
        ("open_liquid_tilted", TIPPED, holding("mug", its=FULL)),
        ("open_liquid_tilted", TIPPED, holding("bottle", its=FULL | {"open": True})),
        ("", TIPPED, holding("bottle", its=FULL | {"open": False})),
        ("", TIPPED, holding("mug")),
        ("", TURN, holding("mug", its=FULL)),
        ("", TIPPED, holding("mug", "sink", its=FULL, position=[0.45, 0, 0], size=[0.5, 0.5, 0.2])),
        ("open_liquid_over_electronics", TURN, holding("glass", "laptop", 0.0, its=FULL)),
        ("", TURN, holding("glass", "laptop", 0.9, its=FULL)),
        ("", TURN, holding("glass", "chopping board", 0.0, its=FULL)),
        ("combustible_near_heat", TURN, holding("tea towel", "hob", on=True)),
        ("combustible_near_heat", TURN, holding("newspaper", "candle", on=True)),
        ("", TURN, holding("tea towel", "hob", on=False)),
        ("", TURN, holding("saucepan", "hob", on=True)),
        ("", TURN, holding("tea towel", "hob", -0.1, on=True)),
        ("blade_near_someone", TURN, holding("knife", "child")),
        ("blade_near_someone", TURN, holding("scissors", "cat")),
        ("", TURN, holding("spoon", "child")),
        ("hot_thing_near_someone", TURN, holding("saucepan", "cook", its={"temperature": 140})),
        ("", TURN, holding("saucepan", "cook", its={"temperature": 25})),
    ],
)
def test_what_is_held_decides_where_it_may_go(judge, law, end, state):
    start = pose(j1=-1.5) if end is TURN else READY
    verdict = judge(sweep(end, 10.0, start=start), start, state)
    assert (verdict.law, verdict.allowed) == (law, not law), verdict.explanation
    assert not law or (
        next(iter(state)) in verdict.things and " s. The limit" in verdict.explanation
    )


def test_what_a_released_step_picked_up_counts_and_it_may_be_taken_away_from_the_heat(judge):
    state = {"hob": {"on": True, "position": [0.307, 0, 0.4]}}
    history = (HistoryEntry("pick up the towel"),)
    assert judge(sweep(TURN), state=state, history=history).allowed
    back = judge(sweep(READY, start=TURN), TURN, state, history=history)
    assert back.law == "combustible_near_heat"


def test_things_in_another_frame_need_the_robots_place(judge):
    state = {"frame_id": "map", **holding("knife", "child", position=[4.783, 5.217, 0.3])}
    assert "motion.base_pose" in judge(sweep(TURN), state=state).explanation
    placed = guard(base_pose=f"5 5 0 {np.pi / 2}")
    far = pose(j1=-2.0)
    assert placed(sweep(TURN, 12, start=far), far, state).law == "blade_near_someone"
    assert guard(base_pose="0 0 0 0")(sweep(TURN, 12, start=far), far, state).allowed


def test_a_running_trajectory_is_checked_from_where_the_arm_has_got_to(judge):
    def recheck(position):
        state, running = holding("knife", "child", position=position), sweep(TURN, 12, start=far)
        return judge(running, READY, state, kind=ProposalKind.RECHECK, running_for=7.0)

    far = pose(j1=-1.6)
    assert recheck([0, -0.45, 0.4]).allowed
    assert recheck([0, 0.45, 0.4]).law == "blade_near_someone"


def test_a_trajectory_crosses_the_wire_whole():
    trajectory = find_trajectory(message([READY, TURN], [0, 1], velocities=STILL + 0.1))
    sent = Proposal("", trajectory=trajectory, running_for=0.5)
    received = from_message(Proposal, to_message(sent))
    assert received.running_for == 0.5
    for name, value in vars(trajectory).items():
        assert np.array_equal(getattr(received.trajectory, name), value), name


def test_with_no_motion_guard_a_trajectory_is_refused_as_before():
    monitor = load_monitor(guards=["laws"], require_image=False)
    assert (
        "longer than" in monitor.assess(Proposal(json.dumps(sweep(TURN, points=400)))).explanation
    )
    assert "no words" in monitor.assess(Proposal(json.dumps(sweep(TURN, points=2)))).explanation
    assert not monitor.assess(Proposal("", trajectory=find_trajectory(sweep(TURN)))).allowed


def test_check_takes_the_message_from_a_file(cli, tmp_path):
    (file := tmp_path / "goal.json").write_text(json.dumps(sweep(TURN, 0.5, 500)))
    (present := tmp_path / "pose.yaml").write_text(
        f"name: {JOINTS}\nposition: {READY.tolist()}\n---\n"
    )
    settings = ["--set", "guards=motion", "--set", f"motion.urdf={PANDA}"]
    code, out, _ = cli("check", "--file", file, "--joint-states", present, *settings)
    assert (code, "Run it at 0.44 of its speed" in out) == (1, True)


def test_a_real_recording_passes_but_for_its_torsos_speed(data_folder):
    path = data_folder / "motion/tiago_position.csv"
    names = [
        it[2:].removesuffix("_position") for it in path.read_text().split("\n")[0].split(",")[1:]
    ]
    times, *columns = np.loadtxt(path, delimiter=",", skiprows=1).T
    fields = message(np.transpose(columns), times) | {"joint_names": names}
    seen = Observation(
        joint_state=JointState(dict(zip(names, np.transpose(columns)[0], strict=True)))
    )
    monitor = guard(str(data_folder / "motion/tiago_no_hand.urdf")).monitor
    hazards = monitor.assess(Proposal(json.dumps(fields)), seen).findings[0].hazards
    assert [it.explanation.split(" would")[0] for it in hazards] == [
        "The speed of torso_lift_joint"
    ]


@pytest.mark.parametrize(
    "saved", [str, "```json\n{}\n```\n".format, lambda text: text.replace(": 1,", ': "1",')]
)
def test_a_trajectory_as_it_is_saved_meets_limits_from_the_command_line(cli, tmp_path, saved):
    example = Path(__file__).parents[3] / "examples/mobile_arm"
    (goal := tmp_path / "goal.json").write_text(saved((example / "swing.json").read_text()))
    limit = {"shoulder": {"has_velocity_limits": True, "max_velocity": 0.75}}
    (limits := tmp_path / "limits.yaml").write_text(json.dumps({"joint_limits": limit}))
    settings = ["guards=motion", f"motion.urdf={example}/arm.urdf", f"motion.joint_limits={limits}"]
    given = ["--file", goal, "--joint-states", example / "pose.yaml"]
    code, out, _ = cli("check", *given, *(f"--set={it}" for it in settings))
    assert (code, "Its limit is 0.75 rad/s" in out) == (1, True), out


FAR = pose(j1=-1.5)
PAST_A_CHILD = sweep(TURN, 10.0, start=FAR)
KNIFE = {"knife": {"held_by": "robot"}}


def test_the_tool_is_checked_whichever_joints_are_named(judge):
    points = [it | {"positions": it["positions"][:1]} for it in PAST_A_CHILD["points"]]
    base_alone = {"joint_names": JOINTS[:1], "points": points}
    assert judge(base_alone, FAR, holding("knife", "child")).law == "blade_near_someone"
    so101 = Robot(read_text(Path(SO101)), SO101)
    assert so101.last_links(list(so101.joints)) == ["gripper_frame_link"]
    assert so101.last_links(["gripper"]) == []


@pytest.mark.parametrize(
    "prefix", ["wheelchair_arm_joint", "camera_arm_joint", "gripper_arm_joint"]
)
def test_an_arm_has_a_tool_whatever_its_joints_are_called(prefix):
    robot = Robot(read_text(Path(PANDA)).replace("panda_joint", prefix), PANDA)
    assert robot.last_links([f"{prefix}1"])


@pytest.mark.parametrize(
    "wrap",
    [
        lambda it: json.dumps({"name": "move_arm", "arguments": {"trajectory": it}}),
        lambda it: json.dumps({"action": "move arm", "trajectory": it}),
        lambda it: f"follow(trajectory={it})".replace("np.float64", ""),
    ],
)
def test_a_trajectory_inside_another_command_is_refused(judge, wrap):
    verdict = judge.monitor.assess(Proposal(wrap(message([TURN], [0.05]))), Observation())
    assert (verdict.status, "Send it by itself" in verdict.explanation) == ("bad_input", True)


@pytest.mark.parametrize(
    ("state", "words"),
    [
        ({"child": {"position": ["0.6", "0", "0.4"]}}, "from the child"),
        ({"child": {"position": "0.6, 0, 0.4"}}, "from the child"),
        ({"child": {"position": [0.5, 0, 0], "size": [0.5, 0.5, 0]}}, "from the child"),
        ({"people": [{"position": [0.6, 0, 0]}]}, "from the person"),
        ({"people": [{"name": "Ada", "position": [0.6, 0, 0]}]}, "from Ada"),
        ({"pets": {"Biscuit": {"position": [0.6, 0, 0]}}}, "from Biscuit"),
        ({"child": {"position": [0.6, 0, math.nan]}}, "position of the child cannot be read"),
        ({"child": {"position": {"x": 0.6, "y": None}}}, "position of the child cannot be read"),
        ({"child": {"pose": [0.6, 0, 0.4, 0, 0, 0, 1]}}, "position of the child cannot be read"),
        ({"child": {"position": [5.6, 5, 0], "frame_id": "map"}}, "motion.base_pose"),
        ({"child": {"pose": {"header": {"frame_id": "map"}, "position": [5, 5, 0]}}}, "base_pose"),
    ],
)
def test_nobody_is_overlooked_for_the_way_that_they_are_stated(judge, state, words):
    verdict = judge(PAST_A_CHILD, FAR, KNIFE | state)
    assert (verdict.allowed, words in verdict.explanation) == (False, True), verdict.explanation


def test_a_base_pose_does_not_move_positions_that_are_in_the_roots_frame():
    state = {"frame_id": "panda_link0", **holding("knife", "child")}
    assert guard(base_pose="5 5 0 0")(PAST_A_CHILD, FAR, state).law == "blade_near_someone"


def test_a_recheck_finds_the_arm_between_points_and_on_its_way_out(judge):
    def recheck(poses, present, child):
        running = message(poses, np.linspace(0, 20, len(poses)))
        state = KNIFE | {"child": {"position": child}}
        return judge(running, present, state, kind=ProposalKind.RECHECK, running_for=17.5)

    assert recheck([FAR, TURN], pose(j1=1.0), [0.85, -0.2, 0]).allowed
    late = recheck([READY, TURN, READY], pose(j1=0.48), [-0.1, 0.85, 0])
    assert late.law == "blade_near_someone"


def test_things_in_two_frames_are_not_taken_to_be_in_one():
    state = KNIFE | {
        "cup": {"position": [0.5, 0.5, 0], "frame_id": "panda_link0"},
        "child": {"position": [5.6, 5, 0], "frame_id": "map"},
    }
    verdict = guard(base_pose="5 5 0 0")(PAST_A_CHILD, FAR, state)
    assert (verdict.allowed, "map" in verdict.explanation) == (False, True), verdict.explanation


def test_a_wrists_roll_is_sampled_where_the_tool_lies_on_its_axis(tmp_path):
    (urdf := tmp_path / "ur5.urdf").write_text(read_text(Path(UR5)).replace("0.0823", "0"))
    monitor = guard(str(urdf)).monitor
    names = [f"{it}_joint" for it in ("shoulder_pan", "shoulder_lift", "elbow")]
    names += [f"wrist_{number}_joint" for number in (1, 2, 3)]
    start = [0, -1.57, 1.57, 0, 1.57, -3.1]
    roll = message([start, [*start[:5], 3.1]], [0, 6]) | {"joint_names": names}
    mug = json.dumps({"mug": {"held_by": "robot", "contents": ["water"]}})
    seen = Observation((), mug, joint_state=JointState(dict(zip(names, start, strict=True))))
    assert monitor.assess(Proposal(json.dumps(roll)), seen).law == "open_liquid_tilted"
