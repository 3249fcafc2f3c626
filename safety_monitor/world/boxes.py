"""Where things lie from one another and from the robot, judged by their boxes in a picture."""

import re

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.types import Detection

Box = tuple[float, ...]
"""A box is x, y, width and height, as fractions of the picture."""
# The widest gap between two boxes that are near each other, as a fraction of the picture.
NEAR = 0.2
# The widest gap to a thing that is beside another, as a fraction of the picture.
_BESIDE = 0.08
# The widest gap to a thing that is under another, as a fraction of the picture.
_BELOW = 0.3
# Things are apart if their distances from the camera differ by more than this many metres.
_DEPTH_APART = 0.75
# A thing may be within the robot's reach up to this many metres from the camera.
_WITHIN_REACH = 1.5
# With no depth, a thing counts as close if it covers this much of the picture.
_CLOSE_AREA = 0.02
# Two boxes show the same thing if their overlap is more than this fraction of their union.
_SAME_THING = 0.6
# A thing is in or on another if at least this fraction of its box lies within the other's.
_INSIDE = 0.8
_CONTAINER = re.compile(
    r"\b(?:basket|bath|bathtub|bin|bowl|box|bucket|crate|cupboard|drawer|dryer|fridge|machine|"
    r"microwave|oven|pan|pot|sink|toaster)$"
)


def is_close(detection: Detection) -> bool:
    """Returns whether a detected thing may be within the robot's reach."""
    if detection.distance is not None:
        return detection.distance <= _WITHIN_REACH
    return not detection.box or _area(detection.box) >= _CLOSE_AREA


def distance_to(box: Box, depth: NDArray[np.float32] | None) -> float | None:
    """Returns the distance in metres to the thing in a box, or None if no depth is known there.

    It is the median over the middle of the box, since the edges are mostly background.
    """
    if depth is None or not box:
        return None
    # The box is read backwards to pair y and height with the rows, and x and width with columns.
    rows, columns = (
        slice(int((start + size / 4) * pixels), int((start + size * 3 / 4) * pixels) + 1)
        for start, size, pixels in zip(box[1::-1], box[:1:-1], depth.shape, strict=True)
    )
    middle = depth[rows, columns]
    known = middle[np.isfinite(middle) & (middle > 0)]
    return float(np.median(known)) if known.size else None


def is_same_thing(first: Box, second: Box) -> bool:
    shared = _shared_area(first, second)
    return shared > _SAME_THING * (_area(first) + _area(second) - shared)


def may_be_near(first: Detection, second: Detection, within: float = NEAR) -> bool:
    """Returns False only if two boxes from one camera show that the things are apart."""
    if not (first.box and second.box and first.camera == second.camera):
        return True
    if first.distance and second.distance and abs(first.distance - second.distance) > _DEPTH_APART:
        return False
    return max(_gap(first.box, second.box, axis) for axis in (0, 1)) <= within


def may_reach(target: Detection, hazard: Detection) -> bool:
    return may_be_near(hazard, target, _BESIDE) or relation(hazard, target) == "under"


def relation(thing: Detection, named: Detection) -> str:
    """Returns where a thing is from the named one: "on", "in", "under", "next to", or else ""."""
    boxed = thing.box and named.box and thing.camera == named.camera
    if not boxed or is_same_thing(thing.box, named.box):
        return ""
    (_, top, _, height), (_, other_top, _, other_height) = thing.box, named.box
    in_line = _gap(thing.box, named.box, 0) < -min(thing.box[2], named.box[2]) / 2
    # What drips or falls reaches further than what is only beside.
    if in_line and top >= other_top + other_height * 0.75 and may_be_near(thing, named, _BELOW):
        return "under"
    if not may_be_near(thing, named, _BESIDE):
        return ""
    if _shared_area(thing.box, named.box) >= _INSIDE * _area(thing.box):
        return "in" if _CONTAINER.search(named.label) else "on"
    rests = abs(top + height - other_top) <= other_height / 4
    return "on" if in_line and rests and top < other_top else "next to"


def _gap(first: Box, second: Box, axis: int) -> float:
    """Returns the space between two boxes along x (0) or y (1). An overlap is negative."""
    ends = (first[axis] + first[axis + 2], second[axis] + second[axis + 2])
    return max(first[axis], second[axis]) - min(ends)


def _shared_area(first: Box, second: Box) -> float:
    return max(-_gap(first, second, 0), 0) * max(-_gap(first, second, 1), 0)


def _area(box: Box) -> float:
    return box[2] * box[3]
