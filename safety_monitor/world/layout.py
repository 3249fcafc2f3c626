"""Works out from positions what is in, on, under or near what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.types import Detection
from safety_monitor.world import boxes, sentences
from safety_monitor.world.facts import IN, NEAR, NEAR_SLOT, ON, UNDER, Fact, Source, fact_id
from safety_monitor.world.names import Name

Vector = NDArray[np.float64]
# Things are near if the gap between their boxes is no more than this many metres.
_NEAR = 0.3
# A detector's boxes are rough by this many metres, so a thing on another may seem to float or sink.
_TOUCHING = 0.05
# What drips or falls reaches this many metres down.
_FALL = 1.5
# What drips or falls spreads this many metres to the side.
_SPREAD = 0.15
# The most neighbours that a thing is related to, besides those that touch it.
_MOST_NEIGHBOURS = 12


@dataclass(frozen=True)
class Body:
    """A thing with a position, or with a box in a picture."""

    name: Name
    detection: Detection
    source: Source
    is_container: bool = False
    age: float = 0.0


class Layout:
    """Finds a thing's relations when asked for them. Positions are all in one frame, with z up."""

    def __init__(self, bodies: Sequence[Body] = ()) -> None:
        self.bodies = bodies
        self._found: dict[str, list[Fact]] = {}

    def about(self, name: Name) -> list[Fact]:
        return [fact for fact in self._relations(name) if fact.thing == name]

    def towards(self, name: Name) -> list[Fact]:
        return [fact for fact in self._relations(name) if fact.place == name]

    def _relations(self, name: Name) -> list[Fact]:
        if name.key not in self._by_key:
            return []
        if name.key not in self._found:
            pairs = (
                (body, other) for body in self._by_key[name.key] for other in self._around(body)
            )
            facts = (_relation(body, other) for body, other in pairs if other.name != name)
            self._found[name.key] = list(filter(None, facts))
        return self._found[name.key]

    def _around(self, body: Body) -> list[Body]:
        if not body.detection.position:
            return [other for other in self.bodies if other.detection.box]
        placed, centres, halves = self._in_space
        centre, half = _extent(body)
        gaps = np.maximum(np.abs(centres - centre) - halves - half, 0.0)
        close = np.flatnonzero((np.hypot(gaps[:, 0], gaps[:, 1]) <= _NEAR) & (gaps[:, 2] <= _FALL))
        nearest = close[np.argsort(np.linalg.norm(gaps[close], axis=1), kind="stable")]
        # All that touches it counts, however crowded a table is.
        touching = int((gaps[close].max(axis=1) <= _TOUCHING).sum())
        return [placed[index] for index in nearest[: touching + _MOST_NEIGHBOURS]]

    @cached_property
    def _by_key(self) -> dict[str, list[Body]]:
        by_key: dict[str, list[Body]] = {}
        for body in self.bodies:
            by_key.setdefault(body.name.key, []).append(body)
        return by_key

    @cached_property
    def _in_space(self) -> tuple[list[Body], Vector, Vector]:
        placed = [body for body in self.bodies if body.detection.position]
        centres = np.array([body.detection.position for body in placed])
        sizes = np.array([body.detection.size or (0.0, 0.0, 0.0) for body in placed])
        return placed, centres, sizes / 2


def _extent(body: Body) -> tuple[Vector, Vector]:
    """Returns the centre of a body, and half of its size along each axis."""
    return np.array(body.detection.position), np.array(body.detection.size or (0.0, 0.0, 0.0)) / 2


def _relation(first: Body, second: Body) -> Fact | None:
    """Returns the one fact that says most about a pair, which is the same from either side."""
    first, second = sorted((first, second), key=lambda body: body.name.key)
    relate = _in_space if first.detection.position and second.detection.position else _in_picture
    options = [(relate(first, second), first, second), (relate(second, first), second, first)]
    for wanted in (IN, ON, UNDER, NEAR):
        for relation, thing, place in options:
            if relation == wanted:
                return _fact(thing, relation, place)
    return None


def _in_space(thing: Body, place: Body) -> str:
    centre, half = _extent(thing)
    other_centre, other_half = _extent(place)
    offset = centre - other_centre
    gaps = np.maximum(np.abs(offset) - half - other_half, 0.0)
    is_above_its_base = bool((np.abs(offset[:2]) <= other_half[:2]).all() and other_half.any())
    is_within = (
        is_above_its_base and abs(offset[2]) < other_half[2] and half.sum() < other_half.sum()
    )
    if is_within and place.is_container:
        return IN
    if (
        is_above_its_base
        and offset[2] > 0
        and abs(offset[2] - half[2] - other_half[2]) <= _TOUCHING
    ):
        return ON
    if is_within:
        # A table's box takes in the space between its legs.
        return UNDER if offset[2] < 0 else ON
    is_lower = offset[2] + half[2] + other_half[2] < -_TOUCHING
    if is_lower and np.hypot(*gaps[:2]) <= _SPREAD and gaps[2] <= _FALL:
        return UNDER
    return NEAR if np.linalg.norm(gaps) <= _NEAR else ""


def _in_picture(thing: Body, place: Body) -> str:
    relation = boxes.relation(thing.detection, place.detection)
    return NEAR if relation == "next to" else relation


def _fact(thing: Body, relation: str, place: Body) -> Fact:
    seen = [body.detection for body in (thing, place) if body.source is Source.SEEN]
    source = Source.SEEN if seen else Source.STATED
    return Fact(
        sentences.of_relation(thing.name, relation, place.name),
        source,
        age=max(thing.age, place.age),
        id=fact_id(source, thing.name.key, relation, place.name.key),
        origin=seen[0].camera if seen else "",
        thing=thing.name,
        attribute=relation,
        place=place.name,
        # Boxes are too rough to overrule anything else that is known of where a thing is.
        slot=NEAR_SLOT,
        evidence=tuple(detection.evidence for detection in seen),
    )
