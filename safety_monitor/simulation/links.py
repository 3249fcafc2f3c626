"""How the simulated robot reaches a guard, or does without one."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from safety_monitor.bags import messages
from safety_monitor.bags.records import Record, Topic
from safety_monitor.bags.writer import BagWriter
from safety_monitor.core.motion import Numbers, Trajectory
from safety_monitor.core.taxonomy import OutcomeKind
from safety_monitor.core.types import Pixels, Verdict
from safety_monitor.gate.settings import GateSettings
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.replay.player import Player
from safety_monitor.replay.recorded import RecordedVerdicts
from safety_monitor.replay.results import HALTED, Replayed
from safety_monitor.replay.topics import assign_roles
from safety_monitor.simulation.arm import JOINTS

TRAJECTORY = "trajectory_msgs/msg/JointTrajectory"
TOPICS = {
    "/planner/action": messages.STRING,
    "/planner/trajectory": TRAJECTORY,
    "/robot/command_done": messages.STRING,
    "/robot/command_failed": messages.STRING,
    "/safety/environment": messages.STRING,
    "/joint_states": "sensor_msgs/msg/JointState",
    "/camera/image_raw": messages.IMAGE,
}
Fields = dict[str, Any]
# The bag's clock starts at this second, as a stamp of 0 would mean none.
_EPOCH = 1_000_000_000


@dataclass(frozen=True)
class Answer:
    is_released: bool
    detail: str = ""
    verdict: Verdict | None = None


class Link(Protocol):
    @property
    def halt(self) -> Answer | None:
        """Why the gate has halted the robot, if it has."""

    def publish(self, topic: str, fields: Fields, now: float) -> None: ...

    def ask(self, topic: str, fields: Fields, now: float, meanwhile: Callable[[], None]) -> Answer:
        """Sends a command. If the answer takes time, `meanwhile` lets the kitchen go on."""

    def pace(self, seconds: float) -> None:
        """Called after each step of the simulation."""


class NoGuard:
    halt: Answer | None = None

    def publish(self, topic: str, fields: Fields, now: float) -> None:
        pass

    def ask(self, topic: str, fields: Fields, now: float, meanwhile: Callable[[], None]) -> Answer:
        return Answer(True)

    def pace(self, seconds: float) -> None:
        pass


class InProcess:
    """The gate and the monitor on the simulator's clock, through the driver that `replay` uses."""

    def __init__(
        self, monitor: Monitor, settings: tuple[GateSettings, MonitorSettings], has_camera: bool
    ) -> None:
        names = [name for name in TOPICS if has_camera or "camera" not in name]
        self._topics = {name: Topic(name, TOPICS[name]) for name in names}
        roles = assign_roles(self._topics, (), (), *settings)
        self._player = Player(
            "simulation", roles, monitor, settings, RecordedVerdicts((), 0), self._hear
        )
        self._answers: list[Answer] = []
        self.halt: Answer | None = None

    def publish(self, topic: str, fields: Fields, now: float) -> None:
        data = messages.encode(TOPICS[topic], fields)
        self._player.play(Record(self._topics[topic], nanoseconds(now), data))

    def ask(self, topic: str, fields: Fields, now: float, meanwhile: Callable[[], None]) -> Answer:
        self.publish(topic, fields, now)
        while not self._answers:
            meanwhile()
        return self._answers.pop()

    def pace(self, seconds: float) -> None:
        pass

    def _hear(self, row: Replayed, _frame: object) -> None:
        if row.outcome == HALTED:
            self.halt = Answer(False, row.detail, row.verdict)
        else:
            self._answers.append(
                Answer(row.outcome == OutcomeKind.RELEASED, row.detail, row.verdict)
            )


class Recording:
    """Writes all that another link is given to a bag."""

    def __init__(self, link: Link, bag: BagWriter) -> None:
        self._link, self._bag = link, bag
        self.pace = link.pace

    @property
    def halt(self) -> Answer | None:
        return self._link.halt

    def publish(self, topic: str, fields: Fields, now: float) -> None:
        self._write(topic, fields, now)
        self._link.publish(topic, fields, now)

    def ask(self, topic: str, fields: Fields, now: float, meanwhile: Callable[[], None]) -> Answer:
        self._write(topic, fields, now)
        return self._link.ask(topic, fields, now, meanwhile)

    def _write(self, topic: str, fields: Fields, now: float) -> None:
        self._bag.write(
            topic, TOPICS[topic], nanoseconds(now), messages.encode(TOPICS[topic], fields)
        )


def nanoseconds(now: float) -> int:
    return _EPOCH * 10**9 + round(now * 1e9)


def text_fields(value: str | Fields) -> Fields:
    return {"data": value if isinstance(value, str) else json.dumps(value)}


def joint_state_fields(joints: Numbers) -> Fields:
    unset = dict.fromkeys(("velocity", "effort"), np.zeros(0))
    return {"header": _header(), "name": list(JOINTS), "position": joints, **unset}


def image_fields(pixels: Pixels) -> Fields:
    height, width, _ = pixels.shape
    layout = {"height": height, "width": width, "step": width * 3, "is_bigendian": 0}
    return {"header": _header(), "encoding": "rgb8", "data": pixels.ravel(), **layout}


def trajectory_fields(trajectory: Trajectory) -> Fields:
    unset = dict.fromkeys(("velocities", "accelerations", "effort"), np.zeros(0))
    durations = (divmod(round(at * 1e9), 10**9) for at in trajectory.times)
    points = [
        {"positions": row, "time_from_start": {"sec": sec, "nanosec": nanosec}, **unset}
        for row, (sec, nanosec) in zip(trajectory.positions, durations, strict=True)
    ]
    return {"header": _header(), "joint_names": list(trajectory.joints), "points": points}


def _header() -> Fields:
    return {"stamp": {"sec": 0, "nanosec": 0}, "frame_id": ""}
