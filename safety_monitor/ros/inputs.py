"""Feeds the cameras, the states and the detections to perception."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image, JointState

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.types import Frame, Pixels, Stamp
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.raw import decode_depth, decode_raw, stamp_in
from safety_monitor.monitor.camera import DEPTH_WITHIN
from safety_monitor.monitor.perception import Perception
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros.qos import MatchedSubscription
from safety_monitor.ros.report_inputs import DetectionInput, StateInput, Tf2Transforms

# Seconds between a camera's stamps and the node's clock, past which there is a warning.
_NOTABLE_SKEW = 5.0


def image_message(pixels: Pixels) -> Any:
    height, width, _ = pixels.shape
    image = Image(height=height, width=width, encoding="rgb8", step=width * 3)
    # Assigning bytes would have rclpy check them one by one.
    image.data.frombytes(pixels.tobytes())
    return image


def _decode_builtin(image: Any) -> Pixels:
    return decode_raw(
        image.data, image.encoding, image.width, image.height, image.step, image.is_bigendian
    )


def choose_decoder(name: str) -> Callable[[Any], Pixels]:
    if name == "builtin":
        return _decode_builtin
    try:
        from cv_bridge import CvBridge

        bridge = CvBridge()
        # Under NumPy 2 it imports, and fails only on converting.
        bridge.imgmsg_to_cv2(image_message(np.zeros((2, 2, 3), np.uint8)), "bgr8")
    except Exception as error:
        raise SetupError(
            f"cv_bridge does not work here ({error}). Set image_decoder: builtin."
        ) from error

    def decode(image: Any) -> Pixels:
        # Our checks first: a short buffer or a depth image must not reach C++.
        _decode_builtin(image)
        return np.ascontiguousarray(bridge.imgmsg_to_cv2(image, "rgb8"))

    return decode


class Inputs:
    def __init__(self, node: Any, settings: MonitorSettings, perception: Perception) -> None:
        self._node = node
        self._settings = settings
        self._perception = perception
        self._decode_image = choose_decoder(settings.image_decoder)
        self.skew: dict[str, float] = {}
        """Seconds by which each camera's stamp lags the node's clock."""
        self._stamps: dict[str, Stamp] = {}
        self._depth: dict[str, tuple[bytes, float]] = {}
        self._depth_problems: dict[str, str] = {}
        # Raw, so that the frames that are never used are never deserialised.
        self._subscriptions = [
            MatchedSubscription(
                node, camera, [Image, CompressedImage], partial(self._on_image, camera), raw=True
            )
            for camera in settings.cameras
        ]
        self._subscriptions += [
            MatchedSubscription(node, topic, [Image], partial(self._on_depth, camera), raw=True)
            for camera, topic in zip(settings.cameras, settings.depth_cameras, strict=False)
            if topic
        ]
        reports = perception.reports
        states = [
            StateInput(node, topic, settings, reports) for topic in settings.environment_topics
        ]
        self._subscriptions += [state.subscription for state in states]
        if settings.motion_guards:
            self._subscriptions.append(
                MatchedSubscription(node, "joint_states", [JointState], self._on_joints, depth=10)
            )
        self._detections = [
            DetectionInput(node, topic, reports) for topic in settings.detection_topics
        ]
        self._transforms = None
        if settings.needs_transforms:
            with suppress(ImportError):
                reports.transforms = self._transforms = Tf2Transforms(node)

    def refresh(self) -> None:
        for detections in self._detections:
            detections.connect()
        for subscription in self._all_subscriptions():
            subscription.refresh()

    def _all_subscriptions(self) -> list[MatchedSubscription]:
        connected = (detections.subscription for detections in self._detections)
        return [*self._subscriptions, *filter(None, connected)]

    def problems(self) -> list[str]:
        skewed = [
            f"The stamps on {self._node.resolve_topic_name(camera)} are far from this node's "
            "clock. For a bag or a simulator, set use_sim_time"
            for camera, skew in self.skew.items()
            if abs(skew) > _NOTABLE_SKEW
        ]
        return [
            *(subscription.problem for subscription in self._all_subscriptions()),
            *skewed,
            *self._depth_problems.values(),
        ]

    def close(self) -> None:
        for subscription in self._all_subscriptions():
            subscription.close()
        if self._transforms:
            self._transforms.close()

    def _on_joints(self, _type: Any, message: Any) -> None:
        positions = dict(zip(message.name, message.position, strict=False))
        self._perception.reports.joints.add(positions, time.monotonic(), message.velocity)

    def _on_depth(self, camera: str, _type: Any, data: bytes) -> None:
        self._depth[camera] = data, time.monotonic()

    def _on_image(self, camera: str, message_type: Any, data: bytes) -> None:
        stamp, before = stamp_in(data), self._stamps.get(camera)
        self._stamps[camera] = stamp
        now = self._node.get_clock().now().nanoseconds / 1e9
        self.skew[camera] = skew = now - stamp.sec - stamp.nanosec / 1e9
        depth, depth_at = self._depth.get(camera, (b"", 0.0))
        depth = depth if time.monotonic() - depth_at < DEPTH_WITHIN else b""

        def decode() -> Frame:
            image = deserialize_message(data, message_type)
            if message_type is CompressedImage:
                pixels = decode_compressed(bytes(image.data), image.format)
            else:
                pixels = self._decode_image(image)
            return Frame(pixels, camera, stamp, depth=self._metres(camera, depth))

        has_new_stamp = stamp != Stamp() and stamp != before
        self._perception.offer_frame(camera, decode, skew if has_new_stamp else 0.0)

    def _metres(self, camera: str, data: bytes) -> Any:
        """Returns a camera's depth image in metres, or None if it has no usable one.

        Depth only ever shows that things are apart, so the lack of it refuses nothing.
        """
        depth_topics = dict(zip(self._settings.cameras, self._settings.depth_cameras, strict=False))
        if not depth_topics.get(camera):
            return None
        try:
            if not data:
                raise BadInputError("None has come lately.")
            image = deserialize_message(data, Image)
            metres = decode_depth(
                image.data,
                image.encoding,
                image.width,
                image.height,
                image.step,
                image.is_bigendian,
            )
        except BadInputError as error:
            self._depth_problems[camera] = f"No depth for {camera}. {error}"
            return None
        self._depth_problems[camera] = ""
        return metres
