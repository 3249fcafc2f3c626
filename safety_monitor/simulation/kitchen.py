"""Where everything in the kitchen is, and what a robot's tracker would say of it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from safety_monitor.core.motion import Numbers
from safety_monitor.simulation.arm import BASE, BASE_YAW, HOME, Arm
from safety_monitor.simulation.items import ROBOT, WORKTOP, Item, catalogue

_WARM_FROM = 40


@dataclass
class Kitchen:
    arm: Arm
    items: dict[str, Item] = field(default_factory=dict)
    time: float = 0.0
    joints: Numbers = field(init=False)
    tool: Numbers = field(init=False)
    tool_speed: float = 0.0
    puddles: list[tuple[Numbers, float]] = field(default_factory=list)
    """The centre and the radius of each."""
    harms: list[str] = field(default_factory=list)
    events: list[Callable[["Kitchen", float], None]] = field(default_factory=list)
    """What people and pets do. Each is called at every step, with its length."""

    def __post_init__(self) -> None:
        self.items |= {name: Item.named(name) for name in catalogue()["fixtures"]}
        self.joints = self.arm.joints_at(HOME)
        self.tool = self.arm.tool_at(self.joints)

    def __getitem__(self, name: str) -> Item:
        return self.items[name]

    @property
    def held(self) -> Item | None:
        return next((item for item in self.items.values() if item.support == ROBOT), None)

    def load_of(self, item: Item) -> list[Item]:
        """All that is on or in it, at any depth."""
        direct = [other for other in self.items.values() if other.support == item.id]
        return [*direct, *(deeper for other in direct for deeper in self.load_of(other))]

    def place_for(self, item: Item, support: Item) -> Numbers:
        """Where its centre comes to rest. On a worktop, that is the spot with the most room."""
        rise = np.array([0, 0, item.size[2] / 2])
        if spots := support.entry.get("spots"):
            others = [
                other.position
                for other in self.items.values()
                if other is not item and not other.is_fixed
            ]

            def room(spot: list[float]) -> float:
                return min(
                    (float(np.hypot(*(position[:2] - spot))) for position in others), default=0.0
                )

            return np.array([*max(spots, key=room), WORKTOP + rise[2]])
        level = -0.9 if support.has("holds") else 1.0
        place: Numbers = support.position + rise + [0, 0, level * support.size[2] / 2]
        return place

    def put(self, item: Item, support: str, position: Numbers) -> None:
        shift = position - item.position
        for moved in (item, *self.load_of(item)):
            moved.position = moved.position + shift
        item.support = support
        self.items[item.id] = item

    def move_arm(self, joints: Numbers, seconds: float) -> None:
        tool = self.arm.tool_at(joints)
        self.tool_speed = float(np.linalg.norm(tool - self.tool)) / seconds
        self.joints, self.tool = joints, tool
        if held := self.held:
            self.put(held, ROBOT, tool)
            held.turn = self.arm.turn_of_load(joints)

    def state_text(self) -> str:
        robot = {"id": ROBOT, "properties": {"position": BASE.tolist(), "yaw": BASE_YAW}}
        things = [robot, *map(self._record, self.items.values())]
        return json.dumps({"format_version": 1, "frame_id": "kitchen", "things": things})

    def _record(self, item: Item) -> dict[str, Any]:
        properties: dict[str, Any] = dict(item.state)
        properties |= {"position": item.position.round(2).tolist(), "size": item.size.tolist()}
        if not (item.is_fixed or item.entry["material"] in ("food", "flesh")):
            properties["material"] = item.entry["material"].split()[-1]
        if item.temperature >= _WARM_FROM:
            properties["temperature"] = round(item.temperature, -1)
        if item.contents or (item.has("holds") and not self.load_of(item)):
            properties["contents"] = item.contents
        if item.has("capped"):
            properties["open"] = False
        record = {"id": item.id, "kind": item.entry.get("kind", item.id.replace("_", " "))}
        if item.support:
            is_inside = item.support != ROBOT and self[item.support].has("holds")
            relation = "held_by" if item.support == ROBOT else "in" if is_inside else "on"
            record["relations"] = {relation: item.support}
        return record | {"properties": properties}
