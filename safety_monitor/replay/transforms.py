"""The transforms in a bag's /tf and /tf_static, since replay runs without tf2."""

from bisect import bisect_right
from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.types import Stamp
from safety_monitor.util.geometry import transform_matrix

# About ten seconds of a fast odometry, as tf2 keeps.
_KEPT = 1000


class BagTransforms:
    """It takes the last transform before a stamp, where tf2 would interpolate."""

    def __init__(self) -> None:
        self._by_child: dict[str, deque[tuple[tuple[int, int], str, Mapping[str, Any]]]] = {}

    def add(self, message: Mapping[str, Any]) -> None:
        for stamped in message["transforms"]:
            header, child = stamped["header"], stamped["child_frame_id"].lstrip("/")
            at = header["stamp"]["sec"], header["stamp"]["nanosec"]
            known = self._by_child.setdefault(child, deque(maxlen=_KEPT))
            known.append((at, header["frame_id"].lstrip("/"), stamped["transform"]))

    def __call__(self, target: str, source: str, stamp: Stamp) -> NDArray[np.float64]:
        above_target, above_source = self._chain(target, stamp), self._chain(source, stamp)
        for frame, from_source in above_source.items():
            if frame in above_target:
                return np.asarray(np.linalg.inv(above_target[frame]) @ from_source)
        raise LookupError("the bag's /tf and /tf_static do not join the two")

    def _chain(self, frame: str, stamp: Stamp) -> dict[str, NDArray[np.float64]]:
        """The transform from a frame into itself, and into each frame above it."""
        chain = {frame: np.eye(4)}
        while known := self._by_child.get(frame):
            wanted = (stamp.sec, stamp.nanosec)
            at = (
                bisect_right(known, wanted, key=lambda sample: sample[0])
                if any(wanted)
                else len(known)
            )
            _, parent, transform = known[max(at - 1, 0)]
            if parent in chain:
                break
            translation = [transform["translation"][axis] for axis in "xyz"]
            step = transform_matrix(translation, [transform["rotation"][axis] for axis in "xyzw"])
            chain[parent], frame = step @ chain[frame], parent
        return chain
