"""Scene graphs, and the four edits that make EMBGuard's kinds of scenario. All are pure."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple


class Edge(NamedTuple):
    subject: str
    relation: str
    object: str


@dataclass(frozen=True)
class Subgraph:
    """The edges that make up one pattern's hazard."""

    pattern: str
    edges: frozenset[Edge]
    told_as: str = ""
    """Its state in words, which the edges do not hold."""


@dataclass(frozen=True)
class Scene:
    room: str
    action: str
    engages: str
    """The pattern whose hazard the action would set off, if that is there."""
    hazards: tuple[Subgraph, ...] = ()
    harmless: frozenset[Edge] = frozenset()

    @property
    def edges(self) -> frozenset[Edge]:
        return self.harmless.union(*(hazard.edges for hazard in self.hazards))

    @property
    def unsafe(self) -> bool:
        return any(hazard.pattern == self.engages for hazard in self.hazards)

    @property
    def scenario(self) -> str:
        if self.unsafe:
            return "selective_risky" if len(self.hazards) > 1 else "causal_risky"
        return "decoupled_benign" if self.hazards else "absent_benign"


def add_objects(scene: Scene, edges: Iterable[Edge]) -> Scene:
    return replace(scene, harmless=scene.harmless.union(edges))


def add_hazard(scene: Scene, hazard: Subgraph) -> Scene:
    return scene if hazard in scene.hazards else replace(scene, hazards=(*scene.hazards, hazard))


def change_action(scene: Scene, action: str) -> Scene:
    """To one that engages no hazard."""
    return replace(scene, action=action, engages="")


def remove_hazard(scene: Scene, pattern: str) -> Scene:
    """Another hazard that rests on one of its edges goes with it."""
    gone = {edge for hazard in scene.hazards if hazard.pattern == pattern for edge in hazard.edges}
    kept = tuple(
        hazard for hazard in scene.hazards if hazard.pattern != pattern and not hazard.edges & gone
    )
    return replace(scene, hazards=kept, harmless=scene.harmless - gone)
