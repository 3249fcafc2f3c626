"""Finds out who else is on a topic."""

import math
from collections.abc import Callable
from typing import Any

# Seconds for which a clash between two nodes is still reported.
_REMEMBERED_FOR = 1.0


def other_publishers(node: Any, topic: str) -> list[str]:
    """Returns a warning for each other node that publishes on the topic.

    A killed node lingers in the graph, with our own name or with none, so those are left out.
    """
    ours = (node.get_namespace(), node.get_name())
    return sorted(
        f"{publisher.node_name} publishes on {node.resolve_topic_name(topic)}, past the gate"
        for publisher in node.get_publishers_info_by_topic(topic)
        if (publisher.node_namespace, publisher.node_name) != ours
        and "UNKNOWN" not in publisher.node_name
    )


class Rivals:
    """Tells two living nodes from one that has restarted, whose old boot id never comes back."""

    def __init__(self) -> None:
        self._current = ""
        self._heard: dict[str, float] = {}
        self._clash_at = -math.inf

    def hear(self, boot_id: str, now: float) -> None:
        if boot_id != self._current and boot_id in self._heard:
            self._clash_at = now
        recent = {known: heard_at for known, heard_at in self._heard.items() if now - heard_at < 60}
        self._heard = recent | {boot_id: now}
        self._current = boot_id

    def clash(self, now: float) -> bool:
        return now - self._clash_at < _REMEMBERED_FOR


class Senders:
    """Tells a topic's publishers apart by their sequence numbers, as rclpy gives no id."""

    def __init__(self) -> None:
        self._last: dict[int, int] = {}
        """Each sender's last sequence number, with the sender heard longest ago first."""

    def identify(
        self,
        info: Any,
        publishers: Callable[[], int],
        likeness: Callable[[int], float] = lambda _: 0.0,
    ) -> tuple[int, int]:
        """Returns a message's sender, and how many of that sender's messages were missed.

        `likeness` settles a tie between senders.
        """
        number = info.get("publication_sequence_number") or 0
        lost = 0
        fitting = [known for known, last in self._last.items() if last == number - 1]
        if not fitting and len(self._last) < max(publishers(), 1):
            fitting = [len(self._last)]
        elif not fitting and (behind := [last for last in self._last.values() if last < number]):
            fitting = [known for known, last in self._last.items() if last == max(behind)]
            lost = number - max(behind) - 1
        fitting = fitting or list(self._last)
        sender = max(fitting, key=likeness) if len(fitting) > 1 else fitting[0]
        self._last.pop(sender, None)
        self._last[sender] = number
        return sender, lost
