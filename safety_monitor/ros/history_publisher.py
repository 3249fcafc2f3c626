"""Sends the gate's history to the monitor and to anyone else who listens."""

import time
from typing import Any

from std_msgs.msg import String

from safety_monitor import msg
from safety_monitor.core.types import Proposal
from safety_monitor.ros import qos
from safety_monitor.ros.convert import proposal_message
from safety_monitor.world.history import History
from safety_monitor.world.history_text import pack, read_held

# Up to this many entries, keeping safety/history up to date for nobody costs next to nothing.
_ALWAYS_PUBLISHED = 500


class HistoryPublisher:
    def __init__(self, node: Any, history: History) -> None:
        self._node = node
        self._history = history
        self._monitor = ""
        self._held = dict[str, int]()
        self._recent_sent: tuple[int, str] = -1, ""
        self._whole_sent = -1
        self._recent = node.create_publisher(msg.Proposal, "safety/recent_history", qos.LATCHED)
        self._whole = node.create_publisher(String, "safety/history", qos.LATCHED)

    def hear(self, monitor: str, held: str) -> None:
        """Notes how much of the history a monitor says, in its heartbeat, that it has."""
        self._monitor, self._held = monitor, read_held(held)

    def message(self, proposal: Proposal) -> Any:
        return proposal_message(proposal, self._held)

    def publish(self) -> None:
        history, now = self._history, time.monotonic()
        if self._recent_sent != (history.changes, self._monitor):
            self._recent_sent = history.changes, self._monitor
            self._recent.publish(self.message(history.proposal("", now)))
        if self._whole_sent == history.changes:
            return
        if history.end - history.start <= _ALWAYS_PUBLISHED or self._whole.get_subscription_count():
            self._whole_sent = history.changes
            self._whole.publish(String(data=pack(history.entries(now))))
        elif self._whole_sent >= 0:
            # A new publisher latches nothing, so a late subscriber waits for the present history.
            self._node.destroy_publisher(self._whole)
            self._whole = self._node.create_publisher(String, "safety/history", qos.LATCHED)
            self._whole_sent = -1
