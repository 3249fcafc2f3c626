"""Real robots' URDFs, and motions of a Panda."""

import json
from importlib.metadata import distribution

import numpy as np

from safety_monitor import JointState, Observation, Proposal, load_monitor

_ROBOTS = "cmeel.prefix/share/example-robot-data/robots"
PANDA, SO101, UR5 = (
    str(distribution("example-robot-data").locate_file(f"{_ROBOTS}/{name}.urdf"))
    for name in (
        "panda_description/urdf/panda",
        "so_arm_description/urdf/so101",
        "ur_description/urdf/ur5_robot",
    )
)
JOINTS = [f"panda_joint{number}" for number in range(1, 8)]
# The tool points down, at (0.307, 0, 0.487).
READY = np.array([0, -np.pi / 4, 0, -3 * np.pi / 4, 0, np.pi / 2, np.pi / 4])


def pose(**changes):
    """READY, with `j1=0.5` added to the first joint, and so on."""
    return READY + np.array([changes.get(f"j{number}", 0.0) for number in range(1, 8)])


def message(positions, times, **arrays):
    points = [
        {
            "positions": list(row),
            "time_from_start": {"sec": int(at), "nanosec": round(at % 1 * 1e9)},
        }
        | {name: list(values[index]) for name, values in arrays.items()}
        for index, (row, at) in enumerate(zip(positions, times, strict=True))
    ]
    return {"joint_names": list(JOINTS), "points": points}


def sweep(end, seconds=4.0, points=40, start=READY):
    """A smooth motion, with no velocities."""
    shares = (1 - np.cos(np.linspace(0, np.pi, points))) / 2
    return message(start + shares[:, None] * (end - start), np.linspace(0, seconds, points))


TURN = pose(j1=np.pi / 2)
STILL = np.zeros((2, 7))
NEAR = {"child": {"near": "robot"}}


def guard(urdf=PANDA, **motion):
    parameters = {f"motion.{name}": value for name, value in {"urdf": urdf, **motion}.items()}
    monitor = load_monitor(guards=["motion", "laws"], require_image=False, **parameters)

    def judge(fields, present=READY, state=None, **options):
        positions = dict(zip(JOINTS, present, strict=False))
        joints = JointState(positions, options.pop("ages", {}), options.pop("velocities", {}))
        seen = Observation((), json.dumps(state) if state else "", joint_state=joints)
        return monitor.assess(Proposal(json.dumps(fields), **options), seen)

    judge.monitor = monitor
    return judge
