"""Tells the stream filter what is around the robot, and what it holds."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from std_msgs.msg import String

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Observation, Proposal
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.ros import qos
from safety_monitor.ros.process import every

# Seconds between surveys of the surroundings.
_PERIOD = 0.1


class SurroundingsPublisher:
    """Surveys on a thread of its own, so it waits for no verdict. On a fault it falls silent."""

    def __init__(
        self,
        node: Any,
        current: Callable[[], tuple[Monitor, Callable[[], Observation]] | None],
        history: Callable[[], Proposal],
    ) -> None:
        self._node = node
        self._current = current
        self._history = history
        self._thread = ThreadPoolExecutor(1, "surroundings")
        self._work: Future[None] | None = None
        self._publisher = node.create_publisher(String, "safety/surroundings", qos.NEWEST)
        every(node, _PERIOD, self._tick)

    def _tick(self) -> None:
        current = self._current()
        is_free = self._work is None or self._work.done()
        if current and is_free and self._publisher.get_subscription_count():
            self._work = self._thread.submit(self._publish, *current, self._history())

    def _publish(
        self, monitor: Monitor, observe: Callable[[], Observation], history: Proposal
    ) -> None:
        guards: list[Any] = [
            entry.guard for entry in monitor.guards if hasattr(entry.guard, "surveyor")
        ]
        try:
            seen = observe()
            surroundings = guards[0].surveyor.survey(monitor.world(history, seen), seen.transforms)
        except BadInputError as error:
            self._node.get_logger().warning(f"No surroundings: {error}", throttle_duration_sec=10.0)
        else:
            self._publisher.publish(String(data=surroundings.model_dump_json()))
