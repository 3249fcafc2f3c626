"""Keeps what is known of one camera. Ages count from receipt, since stamps may be wrong."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, Frame, FrameInfo, Stamp
from safety_monitor.imaging.change import ChangeDetector
from safety_monitor.imaging.quality import picture_problem
from safety_monitor.monitor.settings import MonitorSettings

Item = TypeVar("Item")
# A real sensor's noise changes every frame. A slide show or a still photo does not.
_CHANGES_THAT_SHOW_LIFE = 4
# In seconds. No pipeline holds a frame for longer, so a stamp further off is from another clock.
_LONGEST_LAG = 60.0
# The most earlier frames that are remembered for one camera.
_MOST_EARLIER = 8
DEPTH_WITHIN = 0.5
"""A depth image may be this many seconds older than the frame that it goes with."""


def lateness(camera: str, lag: float, settings: MonitorSettings) -> Fault | None:
    if not (settings.trust_stamps and settings.max_image_age < lag < _LONGEST_LAG):
        return None
    advice = (
        "Find the delay. If the camera's clock is wrong, correct it or set trust_stamps: false."
    )
    return Fault(Status.STALE_IMAGE, f"Frames on {camera} come {lag:.0f} s late. {advice}")


def remembered(
    earlier: Iterable[tuple[Item, float]], now: float, settings: MonitorSettings
) -> tuple[tuple[Item, float], ...]:
    recent = (
        (item, arrived) for item, arrived in earlier if now - arrived <= settings.frame_memory
    )
    return tuple(recent)[-_MOST_EARLIER:]


@dataclass(frozen=True)
class Arrival:
    """Holds a message that nobody has decoded yet."""

    decode: Callable[[], Frame]
    at: float
    lag: float = 0.0
    """These seconds passed from the message's stamp to its arrival, if the stamps advance."""


@dataclass(frozen=True)
class DecodedFrame:
    frame: Frame | None
    fault: Fault | None
    at: float
    earlier: tuple[tuple[Frame, float], ...] = ()
    """These earlier frames are still remembered, each with its time of arrival."""


class Stillness:
    """Tells a frozen camera from a still scene."""

    def __init__(self, settings: MonitorSettings) -> None:
        self._settings = settings
        self._previous: FrameInfo | None = None
        self._changed_at = -math.inf
        self._changes = 0
        self._was_live = False

    def problem(self, info: FrameInfo, at: float) -> str:
        previous, self._previous = self._previous, info
        if previous is None or previous.digest != info.digest:
            self._changed_at = at
            self._changes += 1
            self._was_live |= self._changes > _CHANGES_THAT_SHOW_LIFE
            return ""
        self._changes = 0
        mode = self._settings.still_pictures
        resent = info.stamp == previous.stamp != Stamp()
        suspect = mode == "refuse" or (mode == "refuse_once_live" and (self._was_live or resent))
        if suspect and at - self._changed_at >= self._settings.frozen_after:
            return "is frozen. Restart the camera, or set still_pictures: allow for a simulator"
        return ""


class Camera:
    def __init__(self, name: str, settings: MonitorSettings) -> None:
        self.name = name
        """This is the topic's name after remapping."""
        self._changes = ChangeDetector()
        self.newest: Arrival | None = None
        self.decoded: DecodedFrame | None = None
        self._settings = settings
        self._stillness = Stillness(settings)

    @property
    def has_news(self) -> bool:
        return self.newest is not None and not (self.decoded and self.decoded.at >= self.newest.at)

    def fault(self, now: float) -> Fault | None:
        if self.newest is None:
            advice = "Start the camera, check the topic's name, or set require_image: false."
            return Fault(Status.NO_IMAGE, f"No frame has come on {self.name}. {advice}")
        age = now - self.newest.at
        if age > self._settings.max_image_age:
            advice = "Check the camera, or raise max_image_age."
            return Fault(Status.STALE_IMAGE, f"No frame on {self.name} for {age:.0f} s. {advice}")
        late = lateness(self.name, self.newest.lag, self._settings)
        return late or (self.decoded.fault if self.decoded else None)

    def inspect(self, arrival: Arrival) -> DecodedFrame:
        try:
            frame = arrival.decode()
            problem = picture_problem(frame.pixels) or self._stillness.problem(
                frame.info, arrival.at
            )
        except BadInputError as error:
            return self._unusable(f"{self.name}: {error}", arrival)
        except Exception as error:
            return self._unusable(f"A frame on {self.name} is corrupt: {error}", arrival)
        if problem:
            return self._unusable(f"The picture from {self.name} {problem}.", arrival)
        last = self.decoded
        before = (*last.earlier, (last.frame, last.at)) if last and last.frame else ()
        earlier = remembered(before, arrival.at, self._settings)
        return DecodedFrame(self._changes.marked(frame), None, arrival.at, earlier)

    @staticmethod
    def _unusable(detail: str, arrival: Arrival) -> DecodedFrame:
        return DecodedFrame(None, Fault(Status.BAD_IMAGE, detail), arrival.at)
