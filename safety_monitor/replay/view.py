"""What the monitor would have known at a moment in a bag. Frames are decoded only when used."""

import math
import zlib
from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from safety_monitor.bags import messages
from safety_monitor.bags.records import Record
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, Frame, FrameInfo, Observation, Stamp
from safety_monitor.imaging.change import ChangeDetector
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.quality import picture_problem
from safety_monitor.imaging.raw import decode_raw
from safety_monitor.monitor.camera import Stillness, lateness, remembered
from safety_monitor.monitor.perception import NO_ENVIRONMENT, QUIET_ENVIRONMENT
from safety_monitor.monitor.settings import MonitorSettings


class Shot:
    """A camera message, and the second of the bag at which it came."""

    def __init__(self, record: Record, at: float) -> None:
        self.record, self.at = record, at

    @cached_property
    def frame(self) -> Frame | Fault:
        topic = self.record.topic
        try:
            image = messages.decode(self.record)
            if messages.full_type(topic.type) == messages.COMPRESSED_IMAGE:
                pixels = decode_compressed(image["data"].tobytes(), image["format"])
            else:
                layout = ("encoding", "width", "height", "step", "is_bigendian")
                pixels = decode_raw(image["data"], *(image[name] for name in layout))
        except BadInputError as error:
            return Fault(Status.BAD_IMAGE, f"{topic.name}: {error}")
        return Frame(pixels, topic.name, messages.stamp_of(self.record))


class BagView:
    def __init__(self, cameras: Sequence[str], settings: MonitorSettings) -> None:
        self._settings = settings
        self._cameras = cameras
        self._newest: dict[str, Shot] = {}
        self._stillness = {name: Stillness(settings) for name in cameras}
        self._sampled_at = dict.fromkeys(cameras, -math.inf)
        self._frozen = dict.fromkeys(cameras, "")
        self._changes = {name: ChangeDetector() for name in cameras}
        self._marked: WeakKeyDictionary[Shot, Frame] = WeakKeyDictionary()
        self._sampled: dict[str, tuple[tuple[Shot, float], ...]] = dict.fromkeys(cameras, ())
        self._lag = dict.fromkeys(cameras, 0.0)
        self._environment: Record | None = None
        self._environment_at = math.inf

    def add_shot(self, shot: Shot) -> None:
        camera, data = shot.record.topic.name, shot.record.data
        stamp, before = messages.stamp_of(shot.record), self._newest.get(camera)
        advances = Stamp() != stamp != (before and messages.stamp_of(before.record))
        self._lag[camera] = advances * (shot.record.time / 1e9 - stamp.sec - stamp.nanosec / 1e9)
        self._newest[camera] = shot
        if self._frozen[camera] or shot.at - self._sampled_at[camera] >= self._pause:
            # Equal bytes are equal pixels, so a freeze shows without decoding.
            digest = str(zlib.crc32(memoryview(data)[messages.STAMP_END :]))
            info = FrameInfo(camera=camera, stamp=stamp, digest=digest)
            self._frozen[camera] = self._stillness[camera].problem(info, shot.at)
            self._sampled_at[camera] = shot.at
            sampled = (*self._sampled[camera], (shot, shot.at))
            self._sampled[camera] = remembered(sampled, shot.at, self._settings)

    def add_environment(self, record: Record, at: float) -> None:
        self._environment, self._environment_at = record, at

    def observe(self, now: float, *, with_frames: bool) -> Observation | Fault:
        if now > self._environment_at + self._settings.max_environment_age:
            return QUIET_ENVIRONMENT
        if self._settings.require_environment and not self._environment:
            return NO_ENVIRONMENT
        frames, earlier = [], []
        for camera in self._cameras if with_frames else ():
            if camera in self._newest or self._settings.require_image:
                frame = self._frame(camera, now)
                if isinstance(frame, Fault):
                    return frame
                for shot, at in remembered(self._sampled[camera], now, self._settings):
                    if shot is not self._newest[camera] and _is_usable(shot.frame):
                        earlier.append((self._mark(camera, shot), now - at))
                newest = self._newest[camera]
                frames.append(self._mark(camera, newest) if _is_usable(frame) else frame)
        try:
            state = messages.decode(self._environment)["data"] if self._environment else ""
        except BadInputError as error:
            return Fault(Status.BAD_INPUT, str(error))
        age = max(now - self._environment_at, 0.0)
        return Observation(tuple(frames), state, age, earlier=tuple(earlier))

    def _mark(self, camera: str, shot: Shot) -> Frame:
        assert isinstance(shot.frame, Frame)
        if shot not in self._marked:
            self._marked[shot] = self._changes[camera].marked(shot.frame)
        return self._marked[shot]

    @property
    def _pause(self) -> float:
        return 1 / self._settings.perception_rate

    def _frame(self, camera: str, now: float) -> Frame | Fault:
        shot = self._newest.get(camera)
        if shot is None:
            return Fault(Status.NO_IMAGE, f"No frame had come on {camera} yet.")
        if now - shot.at > self._settings.max_image_age:
            advice = "Check the recording, or raise max_image_age."
            return Fault(
                Status.STALE_IMAGE, f"No frame on {camera} for {now - shot.at:.0f} s. {advice}"
            )
        if self._frozen[camera]:
            return Fault(Status.BAD_IMAGE, f"The picture from {camera} {self._frozen[camera]}.")
        return lateness(camera, self._lag[camera], self._settings) or shot.frame


def _is_usable(frame: Frame | Fault) -> bool:
    return isinstance(frame, Frame) and not picture_problem(frame.pixels)
