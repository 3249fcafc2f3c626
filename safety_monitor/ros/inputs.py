"""Feeds the cameras and the environment state to perception."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import String

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Frame, Pixels, Stamp
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.raw import decode_raw
from safety_monitor.monitor.perception import Perception
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros.qos import MatchedSubscription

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
        self._perception = perception
        self._decode_image = choose_decoder(settings.image_decoder)
        self.skew: dict[str, float] = {}
        """Seconds by which each camera's stamp lags the node's clock. It affects no verdict."""
        # Raw, so that the frames that are never used are never deserialised.
        self._subscriptions = [
            MatchedSubscription(
                node, camera, [Image, CompressedImage], partial(self._on_image, camera), raw=True
            )
            for camera in settings.cameras
        ]
        self._subscriptions.append(
            MatchedSubscription(
                node,
                "safety/environment",
                [String],
                lambda _, message: perception.offer_environment(message.data),
                take_latched=True,
            )
        )

    def refresh(self) -> None:
        for subscription in self._subscriptions:
            subscription.refresh()

    def problems(self) -> list[str]:
        return [subscription.problem for subscription in self._subscriptions] + [
            f"The stamps on {camera} are far from this node's clock, so frames are aged from "
            "their arrival. For a bag or a simulator, set use_sim_time"
            for camera, skew in list(self.skew.items())
            if abs(skew) > _NOTABLE_SKEW
        ]

    def close(self) -> None:
        for subscription in self._subscriptions:
            subscription.close()

    def _on_image(self, camera: str, message_type: Any, data: bytes) -> None:
        arrived = self._node.get_clock().now().nanoseconds / 1e9

        def decode() -> Frame:
            image = deserialize_message(data, message_type)
            stamp = Stamp(image.header.stamp.sec, image.header.stamp.nanosec)
            self.skew[camera] = arrived - stamp.sec - stamp.nanosec / 1e9
            if message_type is CompressedImage:
                return Frame(decode_compressed(bytes(image.data), image.format), camera, stamp)
            return Frame(self._decode_image(image), camera, stamp)

        self._perception.offer_frame(camera, decode)
