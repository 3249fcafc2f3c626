"""What the monitor would have known at a moment in a bag. Frames are decoded only when used."""

import math
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Any
from weakref import WeakKeyDictionary

from safety_monitor.bags import messages
from safety_monitor.bags.records import Record
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, Frame, FrameInfo, Observation, Stamp
from safety_monitor.imaging.change import ChangeDetector
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.quality import picture_problem
from safety_monitor.imaging.raw import decode_depth, decode_raw
from safety_monitor.monitor.camera import DEPTH_WITHIN, Stillness, lateness, remembered
from safety_monitor.monitor.reports import Reports
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.replay.topics import Roles
from safety_monitor.replay.transforms import BagTransforms
from safety_monitor.world.states.state import source_of

_LAYOUT = ("encoding", "width", "height", "step", "is_bigendian")


class Shot:
    """A camera message, and the second of the bag at which it came."""

    def __init__(self, record: Record, at: float, depth: Record | None = None) -> None:
        self.record, self.at, self._depth = record, at, depth

    @cached_property
    def frame(self) -> Frame | Fault:
        topic = self.record.topic
        try:
            image = messages.decode(self.record)
            if messages.full_type(topic.type) == messages.COMPRESSED_IMAGE:
                pixels = decode_compressed(image["data"].tobytes(), image["format"])
            else:
                pixels = decode_raw(image["data"], *(image[name] for name in _LAYOUT))
        except BadInputError as error:
            return Fault(Status.BAD_IMAGE, f"{topic.name}: {error}")
        return Frame(pixels, topic.name, messages.stamp_of(self.record), depth=self._metres())

    def _metres(self) -> Any:
        """Depth only ever shows that things are apart, so the lack of it refuses nothing."""
        with suppress(BadInputError):
            if self._depth:
                image = messages.decode(self._depth)
                return decode_depth(image["data"], *(image[name] for name in _LAYOUT))
        return None


class BagView:
    def __init__(self, roles: Roles, settings: MonitorSettings) -> None:
        cameras = roles.cameras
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
        self._depth: dict[str, tuple[Record, float]] = {}
        self._reports = Reports(settings, list(roles.detections))
        self._reports.transforms = self._transforms = BagTransforms()
        self._corrupt: dict[str, str] = {}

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

    def add_state(self, record: Record, at: float) -> None:
        topic, problem = record.topic.name, ""
        try:
            text = messages.decode(record)["data"]
            self._reports.add_state(topic, source_of(text) or 0, text, at)
        except BadInputError as error:
            problem = str(error)
        self._corrupt[topic] = problem

    def add_detections(self, record: Record, at: float) -> None:
        self._reports.add_detections(record.topic.name, partial(messages.decode, record), at)

    def add_joint_state(self, record: Record, at: float) -> None:
        # Without it, a trajectory is refused once the last reading is stale.
        with suppress(BadInputError):
            state = messages.decode(record)
            positions = dict(zip(state["name"], state["position"], strict=False))
            self._reports.joints.add(positions, at, state["velocity"])

    def add_transforms(self, record: Record) -> None:
        # Without it, positions that need it are refused.
        with suppress(BadInputError):
            self._transforms.add(messages.decode(record))

    def add_depth(self, camera: str, record: Record, at: float) -> None:
        self._depth[camera] = record, at

    def shot(self, record: Record, at: float) -> Shot:
        depth, depth_at = self._depth.get(record.topic.name, (None, -math.inf))
        return Shot(record, at, depth if at - depth_at < DEPTH_WITHIN else None)

    def observe(self, now: float, *, with_frames: bool) -> Observation | Fault:
        if fault := self._reports.fault(now):
            return fault
        if problem := next(filter(None, self._corrupt.values()), ""):
            return Fault(Status.BAD_INPUT, problem)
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
            return replace(self._reports.observe(now), frames=tuple(frames), earlier=tuple(earlier))
        except BadInputError as error:
            return Fault(Status.BAD_INPUT, str(error))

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
