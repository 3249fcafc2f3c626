"""An executor for the filter, which hands a message to its callback with less work than rclpy's."""

import sys
from typing import Any

from safety_monitor.ros import distributions


class DirectExecutor:
    """Calls one node's subscriptions straight from a wait set, and leaves the rest to rclpy.

    Between waking and calling back, rclpy's executor goes through every entity of the node and
    makes a task. That takes half as long as checking a target does.
    """

    def __init__(self, context: Any = None) -> None:
        self._ordinary = distributions.executor(context)
        self._node: Any = None

    def add_node(self, node: Any) -> None:
        self._node = node
        self._ordinary.add_node(node)

    def spin_once(self, timeout_sec: float) -> None:
        # An error while rclpy takes a message locks the callbacks for good. With no timers the
        # filter would not notice a silence, so it must not go on forwarding.
        if not all(timer.callback_group.can_execute(timer) for timer in self._node.timers):
            sys.exit("error: rclpy can no longer run the node's timers. Start the node again.")
        # A timer's callback may replace a subscription, so they are listed afresh.
        subscriptions = list(self._node.subscriptions)
        wait_set = distributions.wait_set_of(self._node, subscriptions)
        wait_set.wait(round(timeout_sec * 1e9))
        for index, subscription in enumerate(subscriptions):
            if wait_set.is_ready("subscription", index):
                distributions.deliver(subscription)
        if wait_set.get_ready_entities("timer") or wait_set.get_ready_entities("service"):
            self._ordinary.spin_once(timeout_sec=0)
