"""What the monitor would have known at a moment in a bag. Frames are decoded only when used."""

import math
import zlib
from collections.abc import Sequence
from functools import cached_property

from safety_monitor.bags import messages
from safety_monitor.bags.records import Record
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, Frame, FrameInfo, Observation
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.raw import decode_raw
from safety_monitor.monitor.camera import Stillness
from safety_monitor.monitor.perception import QUIET_ENVIRONMENT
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
        self._environment: Record | None = None
        self._environment_at = math.inf

    def add_shot(self, shot: Shot) -> None:
        camera, data = shot.record.topic.name, shot.record.data
        self._newest[camera] = shot
        if self._frozen[camera] or shot.at - self._sampled_at[camera] >= self._pause:
            # Equal bytes are equal pixels, so a freeze shows without decoding.
            digest = str(zlib.crc32(memoryview(data)[messages.STAMP_END :]))
            info = FrameInfo(camera=camera, stamp=messages.stamp_of(shot.record), digest=digest)
            self._frozen[camera] = self._stillness[camera].problem(info, shot.at)
            self._sampled_at[camera] = shot.at

    def add_environment(self, record: Record, at: float) -> None:
        self._environment, self._environment_at = record, at

    def observe(self, now: float, *, with_frames: bool) -> Observation | Fault:
        if now > self._environment_at + self._settings.max_environment_age:
            return QUIET_ENVIRONMENT
        frames = []
        for camera in self._cameras if with_frames else ():
            if camera in self._newest or self._settings.require_image:
                frame = self._frame(camera, now)
                if isinstance(frame, Fault):
                    return frame
                frames.append(frame)
        try:
            state = messages.decode(self._environment)["data"] if self._environment else ""
        except BadInputError as error:
            return Fault(Status.BAD_INPUT, str(error))
        return Observation(tuple(frames), state, max(now - self._environment_at, 0.0))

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
        return shot.frame
