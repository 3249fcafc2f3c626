"""Follows the gate's history between commands, and publishes what the monitor knows."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from safety_monitor import msg
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Observation, Proposal
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.ros import qos
from safety_monitor.ros.convert import proposal_from, world_message
from safety_monitor.ros.process import every
from safety_monitor.world.history import aged
from safety_monitor.world.history_text import Mirrors


class WorldPublisher:
    """It works on its own thread, since a long mission must not stall a heartbeat."""

    def __init__(
        self,
        node: Any,
        mirrors: Mirrors,
        current: Callable[[], tuple[Monitor, Callable[[], Observation]] | None],
        without_a_gate: Callable[[], Proposal],
    ) -> None:
        self._node = node
        self._mirrors = mirrors
        self._current = current
        self._without_a_gate = without_a_gate
        self._heard: tuple[Proposal, float] | None = None
        self._thread = ThreadPoolExecutor(1, "world")
        self._catching_up: Future[None] | None = None
        self._publishing: Future[None] | None = None
        self._publisher = node.create_publisher(msg.World, "safety/world", qos.NEWEST)
        node.create_subscription(
            msg.Proposal, "safety/recent_history", self._on_history, qos.LATCHED
        )
        every(node, 1.0, self._tick)

    def history(self) -> Proposal:
        """Returns a proposal that has no command, and whose history is the mission so far."""
        if self._heard is None or not (self._heard[0].history or self._heard[0].earlier):
            return self._without_a_gate()
        proposal, heard_at = self._heard
        return aged(proposal, time.monotonic() - heard_at)

    def _on_history(self, message: Any) -> None:
        try:
            self._heard = proposal_from(message, self._mirrors), time.monotonic()
        except (LookupError, ValueError):
            # It was latched for an earlier monitor. The gate sends all of it once it hears us.
            return
        if (current := self._current()) and _is_over(self._catching_up):
            self._catching_up = self._thread.submit(current[0].catch_up, self.history())

    def _tick(self) -> None:
        current = self._current()
        if current and self._publisher.get_subscription_count() and _is_over(self._publishing):
            self._publishing = self._thread.submit(self._publish, *current, self.history())

    def _publish(
        self, monitor: Monitor, observe: Callable[[], Observation], history: Proposal
    ) -> None:
        try:
            self._publisher.publish(world_message(monitor.world(history, observe())))
        except BadInputError as error:
            self._node.get_logger().warning(f"No world: {error}", throttle_duration_sec=10.0)


def _is_over(work: Future[None] | None) -> bool:
    return work is None or work.done()
