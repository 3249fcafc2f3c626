import json

import numpy as np

from safety_monitor.bags import messages
from support.arms import JOINTS, PANDA, READY, pose, sweep
from support.bags import write_bag

HEADER = {"stamp": {"sec": 0, "nanosec": 0}, "frame_id": ""}
NONE = np.zeros(0)


def recorded(at, topic, kind, fields):
    return at, topic, (kind, messages.encode(kind, {"header": HEADER, **fields}))


def trajectory(at, fields):
    unset = dict.fromkeys(("velocities", "accelerations", "effort"), NONE)
    points = [it | unset | {"positions": np.array(it["positions"])} for it in fields["points"]]
    kind = "trajectory_msgs/msg/JointTrajectory"
    return recorded(at, "/planner/action", kind, fields | {"points": points})


def test_trajectories_in_a_bag_are_checked_against_its_joint_states(cli, tmp_path):
    joints = {"name": JOINTS, "position": READY, "velocity": NONE, "effort": NONE}
    states = [
        recorded(n / 10, "/joint_states", "sensor_msgs/msg/JointState", joints) for n in range(40)
    ]
    sent = [
        trajectory(1, sweep(pose(j1=1.0), points=600)),
        trajectory(2, sweep(pose(j1=1.0), 0.3)),
        trajectory(3, sweep(READY, start=pose(j1=1.0))),
        trajectory(9, sweep(pose(j1=1.0))),
    ]
    settings = ["guards=motion", f"motion.urdf={PANDA}", "require_image=false", "recheck_period=0"]
    settings.append("command_type=trajectory_msgs/msg/JointTrajectory")
    given = [part for setting in settings for part in ("--set", setting)]
    _, out, _ = cli("replay", write_bag(tmp_path / "bag", states, sent), "--json", *given)
    rows = [json.loads(line) for line in out.splitlines()]
    assert [it["verdict"]["hazard"] or it["reason"] for it in rows] == [
        "allowed",
        "a joint's speed over its limit",
        "a jump from the present pose",
        "stale_environment",
    ]


def test_the_arms_speed_is_read_from_a_bag_and_from_a_file(cli, tmp_path):
    (limits := tmp_path / "limits.yaml").write_text(
        "joint_limits: {panda_joint1: {max_acceleration: 4}}"
    )
    settings = ["guards=motion", f"motion.urdf={PANDA}", f"motion.joint_limits={limits}"]
    settings += ["require_image=false", "recheck_period=0"]
    given = [part for setting in settings for part in ("--set", setting)]
    moving = {"name": JOINTS, "position": READY, "velocity": np.full(7, 2.0), "effort": NONE}
    state = recorded(0.9, "/joint_states", "sensor_msgs/msg/JointState", moving)
    bag = write_bag(tmp_path / "bag", [state], [trajectory(1, sweep(pose(j1=1.0)))])
    kind = "command_type=trajectory_msgs/msg/JointTrajectory"
    assert (
        "panda_joint1 would jump by 1.98" in cli("replay", bag, "--json", *given, "--set", kind)[1]
    )
    (goal := tmp_path / "goal.json").write_text(json.dumps(sweep(pose(j1=1.0))))
    (echoed := tmp_path / "pose.yaml").write_text(json.dumps(moving, default=np.ndarray.tolist))
    _, out, _ = cli("check", "--file", goal, "--joint-states", echoed, "--json", *given)
    assert "panda_joint1 would jump by 1.98" in out
