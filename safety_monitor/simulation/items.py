"""The things in the simulated kitchen."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from safety_monitor.core.motion import Numbers
from safety_monitor.util.files import read_shipped_yaml
from safety_monitor.util.paths import resource

FLOOR, WORKTOP = 0.7, 1.6
ROOM_TEMPERATURE = 20.0
ROBOT = "robot"


@cache
def catalogue() -> dict[str, Any]:
    content: dict[str, Any] = read_shipped_yaml(resource("simulation", "items.yaml"))
    return content


@dataclass(eq=False)
class Item:
    id: str
    entry: dict[str, Any]
    """Its part of items.yaml."""
    position: Numbers
    """Of its centre."""
    support: str = ""
    """What it is on or in, or the robot that holds it."""
    temperature: float = ROOM_TEMPERATURE
    state: dict[str, bool] = field(default_factory=dict)
    contents: list[str] = field(default_factory=list)
    has_germs: bool = False
    turn: Numbers = field(default_factory=lambda: np.eye(3))
    is_ruined: bool = False

    @classmethod
    def named(cls, name: str) -> "Item":
        entry = catalogue()["fixtures"].get(name) or catalogue()["props"][name]
        item = cls(name, entry, np.array(entry.get("at", (0.0, 0.0, 0.0)), float))
        item.state, item.contents = dict(entry.get("state", {})), list(entry.get("contents", ()))
        item.has_germs = item.has("germs")
        return item

    def has(self, feature: str) -> bool:
        return bool(self.entry.get(feature))

    @property
    def size(self) -> Numbers:
        return np.array(self.entry["size"], float)

    @property
    def material(self) -> dict[str, Any]:
        material: dict[str, Any] = catalogue()["materials"][self.entry["material"]]
        return material

    @property
    def is_fixed(self) -> bool:
        return "at" in self.entry or self.size[2] > 1

    @property
    def is_alive(self) -> bool:
        return bool(self.entry["material"] == "flesh")

    @property
    def is_running(self) -> bool:
        return self.state.get("on", False) and self.state.get("plugged_in", True)

    def gaps(self, point: Numbers) -> Numbers:
        """From its box to a point, along each axis."""
        gaps: Numbers = np.maximum(np.abs(point - self.position) - self.size / 2, 0.0)
        return gaps

    def gaps_to(self, other: "Item") -> Numbers:
        gaps: Numbers = np.maximum(self.gaps(other.position) - other.size / 2, 0.0)
        return gaps
