"""Feeds the states and the detections that come on topics to the monitor."""

import time
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rclpy.serialization import deserialize_message
from rclpy.time import Time
from std_msgs.msg import String

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Stamp
from safety_monitor.monitor.reports import Reports
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros.codec import load_interface
from safety_monitor.ros.neighbours import Senders
from safety_monitor.ros.qos import MatchedSubscription
from safety_monitor.util.geometry import transform_matrix
from safety_monitor.world.states.state import source_of


class StateInput:
    """Reads one topic of states. A state is known by its `source_id`, or else by its publisher."""

    def __init__(self, node: Any, topic: str, settings: MonitorSettings, reports: Reports) -> None:
        self._topic = topic
        self._settings = settings
        self._reports = reports
        self._senders = Senders()
        self._named: set[str] = set()
        self.subscription = MatchedSubscription(
            node, topic, [String], self._on_state, take_latched=True, depth=64
        )

    def _on_state(self, _type: Any, message: Any) -> None:
        source: str | int = source_of(message.data)
        if source:
            self._named.add(str(source))
        else:
            source = self._publisher_of(message.data) if self._settings.merge_environment else 0
        self._reports.add_state(self._topic, source, message.data, time.monotonic())

    def _publisher_of(self, text: str) -> int:
        def unnamed() -> int:
            return self.subscription.publishers() - len(self._named)

        def likeness(publisher: int) -> float:
            earlier = set(self._reports.states.get((self._topic, publisher), ("", 0))[0].split())
            return len(earlier.intersection(text.split())) / (len(earlier) + 1)

        if self.subscription.info.get("publication_sequence_number"):
            return self._senders.identify(self.subscription.info, unnamed, likeness)[0]
        # Cyclone DDS numbers no message, so one publisher's state would erase another's unseen.
        problem = (
            f"Several publishers share {self._topic}, and this RMW cannot tell them apart. Give "
            "each state a source_id, or each publisher a topic in environment_topics."
        )
        self._reports.problems = self._reports.problems | {
            self._topic: problem if unnamed() > 1 else ""
        }
        return 0


class DetectionInput:
    """Reads one topic of detections in whichever type is published, so it imports none by name."""

    def __init__(self, node: Any, topic: str, reports: Reports) -> None:
        self._node = node
        self._topic = topic
        self._reports = reports
        self.subscription: MatchedSubscription | None = None

    def connect(self) -> None:
        """Subscribes once a publisher has shown the type. Call it now and then."""
        offers = [] if self.subscription else self._node.get_publishers_info_by_topic(self._topic)
        if not offers:
            return
        problem = ""
        try:
            message_type = load_interface(offers[0].topic_type, "msg", "detection_topics")
            self.subscription = MatchedSubscription(
                self._node, self._topic, [message_type], self._on_detections, raw=True
            )
        except SetupError:
            problem = (
                f"{self._topic} carries {offers[0].topic_type}, which is not installed here. "
                "Install that package, and source its workspace."
            )
        self._reports.problems = self._reports.problems | {self._topic: problem}

    def _on_detections(self, message_type: Any, data: bytes) -> None:
        decode = partial(deserialize_message, data, message_type)
        self._reports.add_detections(self._topic, decode, time.monotonic())


class Tf2Transforms:
    """Looks transforms up in tf2. Making one raises ImportError if tf2_ros is not installed."""

    def __init__(self, node: Any) -> None:
        import tf2_ros

        self._error = tf2_ros.TransformException
        self._buffer = tf2_ros.Buffer()
        self._listener = tf2_ros.TransformListener(self._buffer, node)

    def __call__(self, target: str, source: str, stamp: Stamp) -> NDArray[np.float64]:
        try:
            try:
                instant = Time(seconds=stamp.sec, nanoseconds=stamp.nanosec)
                found = self._buffer.lookup_transform(target, source, instant).transform
            except self._error:
                # Detections often come a moment before the transform of their instant.
                found = self._buffer.lookup_transform(target, source, Time()).transform
        except self._error as error:
            raise LookupError(f"tf2 says: {str(error).rstrip('. ')}") from None
        translation = [getattr(found.translation, axis) for axis in "xyz"]
        return transform_matrix(translation, [getattr(found.rotation, axis) for axis in "xyzw"])

    def close(self) -> None:
        self._listener.unregister()
