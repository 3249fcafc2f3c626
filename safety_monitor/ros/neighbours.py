"""Who else is on a topic."""

import math
from collections.abc import Callable
from typing import Any

_REMEMBERED_FOR = 1.0


def other_publishers(node: Any, topic: str) -> list[str]:
    """A killed node lingers in the graph, with our own name or with none."""
    ours = (node.get_namespace(), node.get_name())
    return sorted(
        f"{it.node_name} publishes on {node.resolve_topic_name(topic)}, past the gate"
        for it in node.get_publishers_info_by_topic(topic)
        if (it.node_namespace, it.node_name) != ours and "UNKNOWN" not in it.node_name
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
        self._heard = {it: at for it, at in self._heard.items() if now - at < 60} | {boot_id: now}
        self._current = boot_id

    def clash(self, now: float) -> bool:
        return now - self._clash_at < _REMEMBERED_FOR


class Senders:
    """Tells a topic's publishers apart by their sequence numbers, as rclpy gives no id."""

    def __init__(self) -> None:
        self._last: dict[int, int] = {}
        """Each sender's number, with the one heard longest ago first."""

    def identify(
        self,
        info: Any,
        publishers: Callable[[], int],
        likeness: Callable[[int], float] = lambda _: 0.0,
    ) -> tuple[int, int]:
        """The sender, and how many of its messages were missed. `likeness` settles a tie."""
        number, lost = info.get("publication_sequence_number") or 0, 0
        fitting = [it for it, last in self._last.items() if last == number - 1]
        if not fitting and len(self._last) < max(publishers(), 1):
            fitting = [len(self._last)]
        elif not fitting and (behind := [it for it in self._last.values() if it < number]):
            fitting = [it for it, last in self._last.items() if last == max(behind)]
            lost = number - max(behind) - 1
        fitting = fitting or list(self._last)
        sender = max(fitting, key=likeness) if len(fitting) > 1 else fitting[0]
        self._last.pop(sender, None)
        self._last[sender] = number
        return sender, lost
