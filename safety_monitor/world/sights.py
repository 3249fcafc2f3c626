"""Turns what is detected, by a perceiver or on a topic, into things."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_DETECTIONS
from safety_monitor.core.types import Detection, Transforms
from safety_monitor.kinds.table import Kinds
from safety_monitor.world import sentences
from safety_monitor.world.facts import NEAR, PRESENT, Fact, Source, fact_id
from safety_monitor.world.layout import Body
from safety_monitor.world.names import ROBOT, Name, key_of, name_of
from safety_monitor.world.states.attributes import canonical_properties

# REP 103: an optical frame has z forward, x to the right and y down.
_OPTICAL_TO_UPRIGHT = np.array(
    [[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1]], np.float64
)


def read_sights(sights: Iterable[Detection | Fact], kinds: Kinds) -> tuple[list[Fact], list[Body]]:
    """Returns the facts that detections give, and a body for each that has a position or a box.

    A perceiver may also report a fact, where it knows better than the boxes do.
    """
    facts: list[Fact] = []
    bodies: list[Body] = []
    counts: Counter[str] = Counter()
    for sight in sights:
        if isinstance(sight, Fact):
            facts.append(sight)
            continue
        _check(sight, len(bodies))
        name = _name(sight, counts)
        facts += _facts(name, sight)
        if sight.position or sight.box:
            is_container = kinds.of(sight.label).is_a("container")
            bodies.append(Body(name, sight, Source.SEEN, is_container, sight.age))
    numbered = [
        fact.changed(
            source=Source.SEEN,
            order=order,
            id=fact_id(Source.SEEN, fact.text, fact.thing and fact.thing.key),
        )
        for order, fact in enumerate(facts)
    ]
    return numbered, bodies


def seen_name(label: str, count: int = 1) -> Name:
    """Returns the name of a seen thing that has no id.

    Its key is its own, since a fork that is seen need not be the fork that is remembered.
    """
    name = name_of(label) or name_of("unnamed object")
    assert name
    return replace(name, key=f"{name.key}#seen {count}", id=f"{name.text} (seen {count})")


def in_one_frame(bodies: Sequence[Body], wanted: str, transforms: Transforms | None) -> list[Body]:
    """Returns the bodies with their positions in the `wanted` frame.

    With none wanted, it is the first frame that any of them has, and an upright one if possible.
    """
    frames = [
        body.detection.frame for body in bodies if body.detection.position and body.detection.frame
    ]
    if not frames:
        return list(bodies)
    upright = [frame for frame in frames if "optical" not in frame]
    target = wanted or (upright or frames)[0]
    matrices = {}
    placed = []
    for body in bodies:
        detection = body.detection
        if detection.position and detection.frame and (detection.frame != target or not upright):
            key = detection.frame, detection.stamp
            if key not in matrices:
                matrices[key] = _transform(target, detection, transforms)
            matrix = matrices[key]
            position = matrix[:3, :3] @ detection.position + matrix[:3, 3]
            size = np.abs(matrix[:3, :3]) @ (detection.size or (0.0, 0.0, 0.0))
            moved = replace(detection, position=tuple(position), size=tuple(size), frame=target)
            body = replace(body, detection=moved)
        placed.append(body)
    return placed


def _transform(
    target: str, detection: Detection, transforms: Transforms | None
) -> NDArray[np.float64]:
    matrix = np.eye(4)
    if detection.frame != target:
        try:
            if transforms is None:
                raise LookupError("tf2_ros is not installed")
            matrix = transforms(target, detection.frame, detection.stamp)
        except LookupError as error:
            raise BadInputError(
                f"Positions come in the frame {detection.frame} and are needed in {target}, but "
                f"{error}. Publish them in one frame, or make that transform available."
            ) from None
    return _OPTICAL_TO_UPRIGHT @ matrix if "optical" in target else matrix


def _check(detection: Detection, count: int) -> None:
    if count >= MAX_DETECTIONS:
        raise BadInputError(f"There are over {MAX_DETECTIONS:,} detections. Send the surest ones.")
    lengths = {"position": 3, "size": 3, "box": 4}
    for field, length in lengths.items():
        numbers = getattr(detection, field)
        if len(numbers) not in (0, length) or not np.isfinite(numbers).all():
            raise BadInputError(
                f"The {field} of the detection {detection.label[:80]!r} is {numbers}. "
                f"Give {length} finite numbers."
            )


def _name(detection: Detection, counts: Counter[str]) -> Name:
    counts[detection.label] += 1
    name = seen_name(detection.label, counts[detection.label])
    if not detection.id:
        return name
    # A tracker's bare number means nothing to any other source.
    label = f"{name.text} {detection.id}" if detection.id.isdecimal() else detection.id
    named = replace(name, key=key_of(label), id=label, stated_kind=name.text)
    return named.also_called(label)


def in_view(detection: Detection, name: Name | None = None) -> Fact:
    return Fact(
        f"{detection.label} in view",
        Source.SEEN,
        age=detection.age,
        origin=detection.camera,
        thing=name or seen_name(detection.label),
        attribute=PRESENT,
        value=True,
        evidence=(detection.evidence,),
    )


def ahead(detection: Detection) -> Fact:
    """Returns the fact that a detected thing lies where the robot is about to work or go."""
    text = sentences.seen_ahead(detection.label)
    return in_view(detection).changed(text=text, attribute=NEAR, value=None, place=ROBOT)


def _facts(name: Name, detection: Detection) -> list[Fact]:
    seen = in_view(detection, name)
    facts = [seen]
    properties = canonical_properties(detection.properties)
    if detection.position:
        properties["position"] = tuple(detection.position)
    for attribute, value in properties.items():
        text = sentences.of_property(name, attribute, value)
        is_minor = attribute == "position"
        facts.append(
            seen.changed(
                text=text, attribute=attribute, value=value, slot=attribute, is_minor=is_minor
            )
        )
    return facts
