"""Encodes the newest frames in the background, so that a verdict need not wait for it."""

import contextlib
import math
import os
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, Frame, Observation
from safety_monitor.monitor.camera import Arrival, Camera
from safety_monitor.monitor.reports import Reports
from safety_monitor.monitor.settings import MonitorSettings

# In seconds. An input must outlive the verdict's journey to the gate.
TRANSIT_MARGIN = 0.05
# Seconds from an unusable frame until the camera's next one is tried.
_RETRY_AFTER_BAD_FRAME = 0.1
# The nice value of the encoding thread, so that verdicts come first.
_NICENESS = 5


@dataclass(frozen=True)
class FreshObservation:
    observation: Observation
    expires: float
    """The time on the monotonic clock at which the observation goes stale."""


class Perception:
    def __init__(
        self,
        settings: MonitorSettings,
        preprocess: Callable[[Frame], None],
        resolve: Callable[[str], str] = str,
    ) -> None:
        """Starts the encoding thread. `resolve` gives a topic's name after remapping."""
        self.cameras = {name: Camera(resolve(name), settings) for name in settings.cameras}
        self.busy_since = math.inf
        self.reports = Reports(settings)
        self._settings = settings
        self._preprocess = preprocess
        self._changed = threading.Condition()
        self._due = {camera.name: 0.0 for camera in self.cameras.values()}
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="perception", daemon=True)
        self._thread.start()

    def offer_frame(self, camera: str, decode: Callable[[], Frame], lag: float = 0.0) -> None:
        """Takes a camera's newest frame. `decode` is called only if the frame is used."""
        with self._changed:
            self.cameras[camera].newest = Arrival(decode, time.monotonic(), lag)
            self._changed.notify_all()

    def observe(self, cameras: Iterable[Camera] | None = None) -> Observation:
        """Returns what is known now, fresh or not.

        Raises `BadInputError` on unreadable detections.
        """
        now = time.monotonic()
        latest = [camera.decoded for camera in (self._counted() if cameras is None else cameras)]
        frames = tuple(decoded.frame for decoded in latest if decoded and decoded.frame)
        earlier = tuple(
            (frame, now - arrived)
            for decoded in latest
            if decoded
            for frame, arrived in decoded.earlier
        )
        return replace(self.reports.observe(now), frames=frames, earlier=earlier)

    def fault(self, *, with_frames: bool = True) -> Fault | None:
        now = time.monotonic()
        faults = (camera.fault(now) for camera in self._counted() if with_frames)
        return self.reports.fault(now + TRANSIT_MARGIN) or next(filter(None, faults), None)

    def await_fresh(self, deadline: float, *, with_frames: bool = True) -> FreshObservation | Fault:
        """Returns fresh, encoded frames from every camera, and waits for them only if it must."""
        with self._changed:
            while not (fault := self.fault(with_frames=with_frames)):
                now = time.monotonic()
                cameras = self._counted() if with_frames else []
                behind = [
                    camera for camera in cameras if self._expiry(camera) < now + TRANSIT_MARGIN
                ]
                if not behind:
                    expires = min([self.reports.expires, *map(self._expiry, cameras)])
                    try:
                        return FreshObservation(self.observe(cameras), expires)
                    except BadInputError as error:
                        return Fault(Status.BAD_INPUT, str(error))
                if now >= deadline:
                    return Fault(
                        Status.STALE_IMAGE,
                        "Frames go stale before they are encoded. Raise max_image_age.",
                    )
                for camera in behind:
                    self._due[camera.name] = 0.0
                self._changed.notify_all()
                self._changed.wait(min(deadline - now, 0.05))
            return fault

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(self._settings.hang_timeout)

    def _counted(self) -> list[Camera]:
        cameras = self.cameras.values()
        return [camera for camera in cameras if camera.newest or self._settings.require_image]

    def _expiry(self, camera: Camera) -> float:
        return camera.decoded.at + self._settings.max_image_age if camera.decoded else -math.inf

    def _next(self) -> tuple[Camera, Arrival] | None:
        with self._changed:
            while not self._closed:
                waiting = [camera for camera in self.cameras.values() if camera.has_news]
                camera = min(
                    waiting,
                    key=lambda candidate: (self._due[candidate.name], self._expiry(candidate)),
                    default=None,
                )
                delay = self._due[camera.name] - time.monotonic() if camera else None
                if camera and camera.newest and delay is not None and delay <= 0:
                    return camera, camera.newest
                self._changed.wait(delay)
        return None

    def _run(self) -> None:
        # On Linux this lowers the one thread, so that verdicts come first.
        with contextlib.suppress(OSError, AttributeError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), _NICENESS)
        while job := self._next():
            camera, arrival = job
            self.busy_since = started = time.monotonic()
            decoded = camera.inspect(arrival)
            if decoded.frame:
                self._preprocess(decoded.frame)
            pause = 1 / self._settings.perception_rate if decoded.frame else _RETRY_AFTER_BAD_FRAME
            with self._changed:
                self.busy_since = math.inf
                camera.decoded = decoded
                self._due[camera.name] = started + pause
                self._changed.notify_all()
