"""What differs between Humble, Jazzy and Kilted, and between RMWs. No other module asks which."""

import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import yaml
from rclpy import subscription as subscriptions
from rclpy.duration import Duration
from rclpy.executors import SingleThreadedExecutor
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.utilities import get_rmw_implementation_identifier

MessageInfo = Mapping[str, Any]
"""The RMW's record of a message. Humble's has no sequence number, and Cyclone DDS leaves it out."""
# Seconds that Zenoh is given to send the last messages, since it does not say when it has.
_ZENOH_SENDS_WITHIN = 0.2


def subscribe_with_info(
    node: Any,
    message_type: Any,
    topic: str,
    callback: Callable[[Any, MessageInfo], None],
    qos: Any,
    *,
    raw: bool = False,
) -> Any:
    """Subscribes with a callback that also gets each message's info.

    On Humble, the node must be spun by `executor`.
    """
    if hasattr(subscriptions.Subscription, "CallbackType"):
        subscription = node.create_subscription(message_type, topic, callback, qos, raw=raw)
    else:
        subscription = node.create_subscription(
            message_type, topic, lambda taken: callback(*taken), qos, raw=raw
        )
    subscription.callback_with_info = callback
    return subscription


def executor(context: Any = None) -> Any:
    has_info = hasattr(subscriptions.Subscription, "CallbackType")
    return (SingleThreadedExecutor if has_info else _HumbleExecutor)(context=context)


class _HumbleExecutor(SingleThreadedExecutor):
    """Hands on a message's info, which Humble's own executor takes and then throws away."""

    def _take_subscription(self, subscription: Any) -> Any:
        if hasattr(subscription, "callback_with_info"):
            return take(subscription)
        return super()._take_subscription(subscription)


def take(subscription: Any) -> tuple[Any, MessageInfo] | None:
    """Takes the next waiting message and its info, or returns None.

    rclpy has no public way to take one outside the executor.
    """
    with subscription.handle:
        taken: tuple[Any, MessageInfo] | None = subscription.handle.take_message(
            subscription.msg_type, subscription.raw
        )
    return taken


def deliver(subscription: Any) -> None:
    """Calls a subscription's callback with the next waiting message, if there is one."""
    taken = take(subscription)
    if taken is None:
        return
    message, info = taken
    if hasattr(subscription, "callback_with_info"):
        subscription.callback_with_info(message, info)
    else:
        subscription.callback(message)


def wait_set_of(node: Any, readers: list[Any]) -> Any:
    """Returns a wait set of these subscriptions, in order, and of the node's timers and services.

    rclpy has no public wait set. This one is what its executors use.
    """
    timers, services = list(node.timers), list(node.services)
    wait_set = rclpy_implementation.WaitSet(
        len(readers), 0, len(timers), 0, len(services), 0, node.context.handle
    )
    for reader in readers:
        wait_set.add_subscription(reader.handle)
    for timer in timers:
        wait_set.add_timer(timer.handle)
    for service in services:
        wait_set.add_service(service.handle)
    return wait_set


def publisher_count(node: Any, subscription: Any) -> int:
    """Counts a subscription's publishers.

    Humble can count only those in the graph, whether or not their QoS matches.
    """
    if hasattr(subscription, "get_publisher_count"):
        return int(subscription.get_publisher_count())
    return int(node.count_publishers(subscription.topic_name))


def parameter_from_text(text: str) -> Any:
    """Returns the value that `-p name:=text` gives. Humble has no function for that."""
    try:
        value = yaml.safe_load(text)
    except yaml.YAMLError:
        return text
    return value if isinstance(value, bool | int | float | str | list) else text


def action_name(node: Any, name: str) -> str:
    """Returns an action's name once it is remapped, which rcl_action omits before 9.2.8."""
    return str(node.resolve_topic_name(name))


def wait_until_delivered(publishers: Iterable[Any], seconds: float) -> None:
    for publisher in publishers:
        publisher.wait_for_all_acked(Duration(seconds=seconds))
    if "zenoh" in get_rmw_implementation_identifier():
        # It reports success at once, without having sent anything.
        time.sleep(_ZENOH_SENDS_WITHIN)
