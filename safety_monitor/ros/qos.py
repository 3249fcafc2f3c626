"""Quality of service, and subscriptions that follow what publishers offer."""

from collections.abc import Callable, Sequence
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from safety_monitor.ros.distributions import publisher_count, subscribe_with_info

# Deep, so that a flood is answered. Fast DDS holds 5,000 at most, and the gate reports what it
# drops. Volatile, so that a restart replays nothing.
COMMANDS = QoSProfile(depth=20_000, reliability=ReliabilityPolicy.RELIABLE)
EVENTS = QoSProfile(depth=256, reliability=ReliabilityPolicy.RELIABLE)
CALLS = QoSProfile(depth=1024, reliability=ReliabilityPolicy.RELIABLE)
NEWEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.RELIABLE)
PICTURES = QoSProfile(depth=16, reliability=ReliabilityPolicy.RELIABLE)
# For onlookers: a publisher never waits for one that has frozen.
LOSSY = QoSProfile(depth=256, reliability=ReliabilityPolicy.BEST_EFFORT)
LATCHED = QoSProfile(
    depth=1, reliability=ReliabilityPolicy.RELIABLE, durability=DurabilityPolicy.TRANSIENT_LOCAL
)


def type_name(message_type: Any) -> str:
    return f"{message_type.__module__.split('.')[0]}/msg/{message_type.__name__}"


def publisher_mismatch(node: Any, topic: str, message_type: Any) -> str:
    """Returns why a reliable subscription of this type would miss some publisher, or ""."""
    ours = type_name(message_type)
    for offer in node.get_publishers_info_by_topic(topic):
        if offer.topic_type != ours:
            return f"{offer.node_name} sends {offer.topic_type} on {topic}, not {ours}"
        if offer.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT:
            return f"{offer.node_name} publishes {topic} as best effort. Make it reliable"
    return ""


def subscriber_mismatch(node: Any, topic: str, message_type: Any) -> str:
    ours = type_name(message_type)
    for subscriber in node.get_subscriptions_info_by_topic(topic):
        if subscriber.topic_type != ours:
            return f"{subscriber.node_name} expects {subscriber.topic_type} on {topic}, not {ours}"
    return ""


class MatchedSubscription:
    """Takes whichever of `types` is published: reliably if it can, since large frames need that."""

    def __init__(
        self,
        node: Any,
        topic: str,
        types: Sequence[Any],
        callback: Callable[[Any, Any], None],
        *,
        raw: bool = False,
        take_latched: bool = False,
        depth: int = 1,
    ) -> None:
        """`callback` gets the message's type, and then the message."""
        self.problem = ""
        self.info: Any = None
        """DDS's record of the message that `callback` has."""
        self._node = node
        self._topic = topic
        self._callback = callback
        self._types = {type_name(message_type): message_type for message_type in types}
        self._raw = raw
        self._take_latched = take_latched
        self._depth = depth
        self._choice = (types[0], ReliabilityPolicy.RELIABLE, DurabilityPolicy.VOLATILE)
        self._subscription = self._subscribe()

    def refresh(self) -> None:
        """Matches what the publishers now offer. Call it now and then, as they come and go."""
        offers = self._node.get_publishers_info_by_topic(self._topic)
        names = sorted({offer.topic_type for offer in offers})
        usable = [name for name in self._types if name in names]
        self.problem = ""
        if len(names) > 1 or len(usable) < len(names):
            wanted = " or ".join(self._types)
            self.problem = f"{self._topic} carries {', '.join(names)}. Publish just one of {wanted}"
        if not usable:
            return
        profiles = [offer.qos_profile for offer in offers if offer.topic_type == usable[0]]
        lossy = any(qos.reliability == ReliabilityPolicy.BEST_EFFORT for qos in profiles)
        latched = all(qos.durability == DurabilityPolicy.TRANSIENT_LOCAL for qos in profiles)
        choice = (
            self._types[usable[0]],
            ReliabilityPolicy.BEST_EFFORT if lossy else ReliabilityPolicy.RELIABLE,
            DurabilityPolicy.TRANSIENT_LOCAL
            if latched and self._take_latched
            else DurabilityPolicy.VOLATILE,
        )
        if choice != self._choice:
            self.close()
            self._choice = choice
            self._subscription = self._subscribe()

    def publishers(self) -> int:
        return publisher_count(self._node, self._subscription)

    def close(self) -> None:
        self._node.destroy_subscription(self._subscription)

    def _subscribe(self) -> Any:
        message_type, reliability, durability = self._choice

        def on_message(message: Any, info: Any) -> None:
            self.info = info
            self._callback(message_type, message)

        return subscribe_with_info(
            self._node,
            message_type,
            self._topic,
            on_message,
            QoSProfile(depth=self._depth, reliability=reliability, durability=durability),
            raw=self._raw,
        )
