"""Reads vision_msgs' Detection2DArray and Detection3DArray by their fields, live or from a bag."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_DETECTIONS
from safety_monitor.core.types import Detection, Stamp
from safety_monitor.util.geometry import rotation_matrix

# The message does not give its picture's size, so the smallest common one that fits is taken.
_PICTURE_SIZES = ((1.0, 1.0), (640.0, 480.0), (1280.0, 720.0), (1920.0, 1080.0), (3840.0, 2160.0))
# A box still fits a picture if it ends within this multiple of the width and the height.
_OVERHANG = 1.05


def read_detections(message: Any, topic: str, least_score: float) -> list[Detection]:
    """Returns the detections of a ROS message or a dictionary, or raises `BadInputError`."""
    try:
        listed = _field(message, "detections")
        if len(listed) > MAX_DETECTIONS:
            raise BadInputError(f"{topic} has over {MAX_DETECTIONS:,} detections. Send the surest.")
        found = [_detection(item, _field(message, "header"), topic) for item in listed]
    except (AttributeError, KeyError, TypeError) as error:
        raise BadInputError(
            f"A message on {topic} lacks the field {error}. Publish vision_msgs' Detection2DArray "
            "or Detection3DArray there."
        ) from None
    # Written so that a score of NaN is kept.
    return _as_fractions([detection for detection in found if not detection.score < least_score])


def _field(value: Any, *path: str) -> Any:
    for name in path:
        value = value[name] if isinstance(value, Mapping) else getattr(value, name)
    return value


def _optional(value: Any, name: str, default: Any = None) -> Any:
    return value.get(name, default) if isinstance(value, Mapping) else getattr(value, name, default)


def _detection(item: Any, header: Any, topic: str) -> Detection:
    own_header = _optional(item, "header")
    header = own_header if own_header and _field(own_header, "frame_id") else header
    label, score, result = _best_hypothesis(_field(item, "results"))
    detection = Detection(
        label,
        score,
        camera=topic,
        id=str(_optional(item, "id") or _optional(item, "tracking_id") or ""),
        frame=_field(header, "frame_id").lstrip("/"),
        stamp=Stamp(*(int(_field(header, "stamp", name)) for name in ("sec", "nanosec"))),
    )
    box = _field(item, "bbox")
    # Some detectors give the place of a thing only with its class.
    posed = _numbers(_field(result, "pose", "pose", "position"), "xyz") if result else ()
    posed = posed if any(posed) else ()
    if _optional(box, "size") is None:
        centre = _optional(_field(box, "center"), "position", _field(box, "center"))
        x, y = _numbers(centre, "xy")
        width = _field(box, "size_x")
        height = _field(box, "size_y")
        corner = (x - width / 2, y - height / 2, float(width), float(height))
        return replace(detection, box=corner if width and height else (), position=posed)
    centre = _numbers(_field(box, "center", "position"), "xyz")
    size = _numbers(_field(box, "size"), "xyz")
    rotation = rotation_matrix(_numbers(_field(box, "center", "orientation"), "xyzw"))
    position = centre if any(centre) or any(size) else posed
    return replace(detection, position=position, size=tuple((np.abs(rotation) @ size).tolist()))


def _best_hypothesis(results: Any) -> tuple[str, float, Any]:
    """Returns the label, the score and the result of the likeliest hypothesis.

    Up to Foxy, a result has its `id` and `score` directly. A score of 0 was never filled in.
    """
    options = []
    for result in results:
        hypothesis = _optional(result, "hypothesis", result)
        label = str(_optional(hypothesis, "class_id", _optional(hypothesis, "id", ""))).strip()
        label = f"object of class {label}" if label.isdecimal() else label or "object"
        options.append((label, float(_field(hypothesis, "score")), result))
    label, score, result = max(options, key=lambda option: option[1], default=("object", 0.0, None))
    return label, score or 1.0, result


def _numbers(value: Any, axes: str) -> tuple[float, ...]:
    return tuple(float(_field(value, axis)) for axis in axes)


def _as_fractions(found: list[Detection]) -> list[Detection]:
    boxes = [detection.box for detection in found if detection.box]
    right = max((box[0] + box[2] for box in boxes), default=0.0)
    bottom = max((box[1] + box[3] for box in boxes), default=0.0)
    fitting = (
        size
        for size in _PICTURE_SIZES
        if right <= size[0] * _OVERHANG and bottom <= size[1] * _OVERHANG
    )
    width, height = next(fitting, (right, bottom))
    scale = (width, height, width, height)
    return [
        replace(
            detection,
            box=tuple(side / whole for side, whole in zip(detection.box, scale, strict=False)),
        )
        for detection in found
    ]
