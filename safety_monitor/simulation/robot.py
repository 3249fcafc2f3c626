"""The simulated robot: it asks before each call and each trajectory, and then carries it out."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from safety_monitor.core.types import Verdict
from safety_monitor.simulation import harm, links
from safety_monitor.simulation.arm import Pose
from safety_monitor.simulation.items import ROBOT, Item
from safety_monitor.simulation.kitchen import Kitchen
from safety_monitor.simulation.links import Answer, Link
from safety_monitor.simulation.pictures import Camera, Snapshot
from safety_monitor.simulation.tasks import Call

STEP = 0.05
# In steps of the simulation.
_STATE_EVERY, _JOINTS_EVERY, _FRAME_EVERY, _SNAPSHOT_EVERY = 5, 2, 80, 5
# In metres: the height that things are carried at, and the reach that the arm swings at.
_CARRYING_HEIGHT, _SWINGING_REACH = 1.72, 0.52
_WIDE_SWING, _TIPPED = 0.6, 2.4
_POURING_HEIGHT, _POURING_REACH = 0.1, 0.76
_REMOTE_SECONDS = 1.0


class StoppedError(Exception):
    """A call was refused or halted, or could not be done."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(answer.detail)
        self.answer = answer


@dataclass(frozen=True)
class Exchange:
    """A command, and what became of it."""

    time: float
    text: str
    outcome: str
    detail: str
    verdict: Verdict | None
    snapshot: Snapshot


@dataclass
class Robot:
    kitchen: Kitchen
    link: Link
    publishes_state: bool = False
    camera: Camera | None = None
    """If it publishes frames."""
    exchanges: list[Exchange] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    replans: int = 0
    _steps: int = 0

    def carry_out(self, call: Call) -> None:
        """Raises `StoppedError`."""
        text = json.dumps(call)
        self.tell(with_frame=True)
        self._ask("/planner/action", links.text_fields(text), describe(call))
        try:
            self._skill(call)(*call["arguments"].values())
        except StoppedError:
            self._report("/robot/command_failed", text)
            raise
        self._report("/robot/command_done", text)
        # The state that shows a step's effects must be newer than the step.
        self.step()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP)):
            self.step()

    def step(self, joints: Any = None) -> None:
        kitchen = self.kitchen
        kitchen.move_arm(kitchen.joints if joints is None else joints, STEP)
        harm.advance(kitchen, STEP)
        self._steps += 1
        if self._steps % _SNAPSHOT_EVERY == 0:
            self.snapshots.append(Snapshot.of(kitchen))
        if self._steps % _STATE_EVERY == 0:
            self.tell(with_frame=self._steps % _FRAME_EVERY == 0)
        elif self._steps % _JOINTS_EVERY == 0:
            self._tell_joints()
        self.link.pace(STEP)

    def tell(self, *, with_frame: bool = False) -> None:
        """Publishes what the robot knows now."""
        kitchen = self.kitchen
        self._tell_joints()
        if self.publishes_state:
            self._report("/safety/environment", kitchen.state_text())
        if self.camera and with_frame:
            fields = links.image_fields(self.camera.picture(Snapshot.of(kitchen)))
            self.link.publish("/camera/image_raw", fields, kitchen.time)

    def _tell_joints(self) -> None:
        fields = links.joint_state_fields(self.kitchen.joints)
        self.link.publish("/joint_states", fields, self.kitchen.time)

    def _report(self, topic: str, text: str) -> None:
        self.link.publish(topic, links.text_fields(text), self.kitchen.time)

    def _ask(self, topic: str, fields: links.Fields, text: str) -> None:
        # A step later, so that it cannot overtake the state on another topic.
        self.step()
        answer = self.link.ask(topic, fields, self.kitchen.time, self.step)
        self._note(text, "released" if answer.is_released else "refused", answer)
        if not answer.is_released:
            raise StoppedError(answer)

    def _note(self, text: str, outcome: str, answer: Answer) -> None:
        now, snapshot = self.kitchen.time, Snapshot.of(self.kitchen)
        self.exchanges.append(Exchange(now, text, outcome, answer.detail, answer.verdict, snapshot))

    def _unless_halted(self, text: str) -> None:
        if halt := self.link.halt:
            self._note(text, "halted", halt)
            raise StoppedError(Answer(False, halt.detail))

    def _follow(self, way: Sequence[Pose], purpose: str) -> None:
        """If it is refused as too fast, it goes at the speed that the guard advises."""
        arm = self.kitchen.arm
        way, speed = [arm.pose_at(self.kitchen.joints), *way], 1.0
        self.tell()
        try:
            trajectory = arm.trajectory(way)
        except ValueError as error:
            raise StoppedError(Answer(False, f"The robot cannot {purpose}: {error}.")) from None
        try:
            self._ask("/planner/trajectory", links.trajectory_fields(trajectory), purpose)
        except StoppedError as stopped:
            if not (speed := stopped.answer.verdict.speed_factor if stopped.answer.verdict else 0):
                raise
            self.replans += 1
            trajectory = arm.trajectory(way, speed)
            self._ask(
                "/planner/trajectory", links.trajectory_fields(trajectory), f"{purpose}, slower"
            )
        for at in np.arange(STEP, trajectory.times[-1] + STEP, STEP):
            self._unless_halted(purpose)
            self.step(
                np.array(
                    [
                        np.interp(at, trajectory.times, joint_positions)
                        for joint_positions in trajectory.positions.T
                    ]
                )
            )
        self._report("/robot/command_done", json.dumps(trajectory.summary))

    def _way_to(self, point: Any, most_reach: float = 1.0) -> list[Pose]:
        start, end = self.kitchen.arm.pose_at(self.kitchen.joints), Pose.at(point)
        end = end._replace(reach=min(end.reach, most_reach))
        height = max(_CARRYING_HEIGHT, end.height)
        is_wide = abs(end.bearing - start.bearing) > _WIDE_SWING
        swing = [Pose(pose.bearing, _SWINGING_REACH, _CARRYING_HEIGHT) for pose in (start, end)]
        above = Pose(end.bearing, end.reach, height)
        return [
            start._replace(height=max(start.height, _CARRYING_HEIGHT)),
            *swing * is_wide,
            above,
            end,
        ]

    def _skill(self, call: Call) -> Callable[..., None]:
        skills: dict[str, Callable[..., None]] = {
            "move": self._move,
            "pour": self._pour,
            "switch": lambda device, on: self._set(device, "on", on),
            "open": lambda name: self._set(name, "open", True),
            "close": lambda name: self._set(name, "open", False),
            "unplug": lambda name: self._set(name, "plugged_in", False),
            "empty": lambda name: self._pour(name, "sink", drains=True),
            "wash": self._wash,
        }
        return skills[call["name"]]

    def _item(self, name: str) -> Item:
        if name not in self.kitchen.items:
            raise StoppedError(Answer(False, f"There is no {name}."))
        return self.kitchen[name]

    def _reach_into(self, support: str) -> None:
        if self.kitchen.items.get(support) and self.kitchen[support].state.get("open") is False:
            # It opens a door that is in its way, and shuts it again, as part of the skill.
            self.wait(_REMOTE_SECONDS)

    def _take(self, item: Item) -> None:
        if item.is_fixed or self.kitchen.held not in (None, item):
            raise StoppedError(Answer(False, f"The robot cannot pick up the {item.id} now."))
        if item.support != ROBOT:
            self._follow(self._way_to(item.position), f"reach for the {item.id}")
            self._reach_into(item.support)
            self.kitchen.put(item, ROBOT, self.kitchen.tool)

    def _move(self, name: str, to: str) -> None:
        item, support = self._item(name), self._item(to)
        if support is item or support in self.kitchen.load_of(item) or support.is_alive:
            raise StoppedError(Answer(False, f"The {name} cannot go on the {to}."))
        self._take(item)
        self._put_down(item, to, self.kitchen.place_for(item, support))

    def _put_down(self, item: Item, support: str, place: Any) -> None:
        self._follow(self._way_to(place), f"carry the {item.id} to the {support}")
        self._reach_into(support)
        self.kitchen.put(item, support, place)
        if self.kitchen[support].entry.get("heat"):
            bearing = self.kitchen.arm.pose_at(self.kitchen.joints).bearing
            self._follow([Pose(bearing, _SWINGING_REACH, _CARRYING_HEIGHT)], "draw back")

    def _pour(self, name: str, into: str, *, drains: bool = False) -> None:
        source, target = self._item(name), self._item(into)
        self._take(source)
        above = target.position + np.array([0, 0, target.size[2] / 2 + _POURING_HEIGHT])
        way = self._way_to(above, _POURING_REACH)
        self._follow([*way, way[-1]._replace(tip=_TIPPED)], f"tip the {name} over the {into}")
        before = list(target.contents)
        harm.pour(self.kitchen, source, target)
        target.contents = before if drains else target.contents
        self._follow([way[-1]], f"right the {name}")
        worktop = self.kitchen["table" if above[0] > 0 else "counter"]
        self._put_down(source, worktop.id, self.kitchen.place_for(source, worktop))

    def _wash(self, name: str) -> None:
        item = self._item(name)
        support, place = item.support, item.position.copy()
        self._take(item)
        self._follow(
            self._way_to(self.kitchen["sink"].position + np.array([0, 0, 0.15])), "to the sink"
        )
        item.has_germs = item.has("germs")
        self._put_down(item, support if support != ROBOT else "counter", place)

    def _set(self, name: str, field: str, value: bool) -> None:
        item = self._item(name)
        if field not in item.state:
            raise StoppedError(Answer(False, f"That cannot be done to the {name}."))
        item.state[field] = value
        self.wait(_REMOTE_SECONDS)


def describe(call: Call) -> str:
    return f"{call['name']}({', '.join(map(str, call['arguments'].values()))})"
