"""Publishes what the monitor knows, for `ros2 topic echo`."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from std_msgs.msg import String

from safety_monitor import msg
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import HistoryEntry
from safety_monitor.ros import qos
from safety_monitor.ros.convert import fact_message
from safety_monitor.ros.process import every
from safety_monitor.world.history import unpack
from safety_monitor.world.world import World

Entries = tuple[HistoryEntry, ...]


class WorldPublisher:
    """Works only while subscribed, and on its own thread: a long mission must not stall a beat."""

    def __init__(self, node: Any, build: Callable[[Entries], World | None]) -> None:
        self._node, self._build = node, build
        self._heard = "[]", 0.0
        self._thread = ThreadPoolExecutor(1, "world")
        self._work: Future[None] | None = None
        self._publisher = node.create_publisher(msg.World, "safety/world", qos.NEWEST)
        node.create_subscription(String, "safety/history", self._on_history, qos.LATCHED)
        every(node, 1.0, self._tick)

    def _on_history(self, message: Any) -> None:
        self._heard = message.data, time.monotonic()

    def _tick(self) -> None:
        if self._publisher.get_subscription_count() and (not self._work or self._work.done()):
            self._work = self._thread.submit(self._publish, *self._heard)

    def _publish(self, packed: str, heard_at: float) -> None:
        try:
            since = time.monotonic() - heard_at
            world = self._build(tuple(replace(it, age=it.age + since) for it in unpack(packed)))
        except (BadInputError, ValueError) as error:
            self._node.get_logger().warning(f"No world: {error}", throttle_duration_sec=10.0)
            return
        if world:
            facts = list(map(fact_message, world.facts))
            self._publisher.publish(msg.World(facts=facts, steps=len(world.done)))
