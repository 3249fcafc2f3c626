"""Changes a running monitor's rules and thresholds, and has the gate audit each change."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from rcl_interfaces.msg import SetParametersResult
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String
from std_srvs.srv import Trigger

from safety_monitor.config.parameters import parse_settings
from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Proposal
from safety_monitor.guards.rules.guard import RulesGuard
from safety_monitor.monitor.loading import reloaded_monitor, retuned_monitor
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings, is_for_a_guard
from safety_monitor.ros import qos
from safety_monitor.ros.convert import wire_text


class Reloader:
    def __init__(
        self,
        node: Any,
        settings: MonitorSettings,
        current: Callable[[], Monitor | None],
        replace: Callable[[MonitorSettings, Monitor], None],
        history: Callable[[], Proposal],
    ) -> None:
        self._history = history
        self._node = node
        self._settings = settings
        self._current = current
        self._replace = replace
        self._reading = False
        self._thread = ThreadPoolExecutor(1, "reload")
        self._changes = node.create_publisher(String, "safety/changes", qos.EVENTS)
        node.create_service(
            Trigger, "safety/reload", self._on_reload, callback_group=ReentrantCallbackGroup()
        )
        node.add_on_set_parameters_callback(self._on_set)

    def _on_set(self, parameters: Sequence[Any]) -> Any:
        changes = {
            parameter.name: parameter.value
            for parameter in parameters
            if is_for_a_guard(parameter.name)
        }
        try:
            if changes:
                self._tune(changes)
        except SetupError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)

    def _tune(self, changes: dict[str, Any]) -> None:
        if not self._settings.allow_tuning:
            raise SetupError("Any node can set a parameter, so this needs allow_tuning: true.")
        monitor = self._loaded()
        given = self._settings.changed(**changes).parameters(defaults=False)
        self._settings = parse_settings(MonitorSettings, given)
        tuned = retuned_monitor(self._settings, monitor)
        self._apply(tuned, ", ".join(f"{name} is now {value}" for name, value in changes.items()))

    async def _on_reload(self, _request: Any, response: Any) -> Any:
        try:
            if not self._settings.rules.files:
                raise SetupError("There are no rules to read. Name a file in rules, and restart.")
            monitor = self._loaded()
            done = Future()
            self._reading = True
            # Off the executor, whose heartbeats must go on.
            work = self._thread.submit(_reloaded, monitor, self._history())
            work.add_done_callback(lambda _: (done.set_result(None), self._node.executor.wake()))
            await done
            self._reading = False
            response.message = _summary(work.result())
            self._apply(work.result(), response.message)
            response.success = True
        except SetupError as error:
            response.message = wire_text(f"{error} Nothing has changed.")
        return response

    def _loaded(self) -> Monitor:
        monitor = self._current()
        if monitor is None or self._reading:
            raise SetupError("The monitor is loading, or is not configured. Try again.")
        return monitor

    def _apply(self, monitor: Monitor, what: str) -> None:
        self._replace(self._settings, monitor)
        self._changes.publish(String(data=wire_text(what)))
        self._node.get_logger().info(wire_text(what))


def _reloaded(old: Monitor, history: Proposal) -> Monitor:
    monitor = reloaded_monitor(old)
    # A new rule must go through the whole mission, and no verdict should wait for that.
    monitor.catch_up(history)
    return monitor


def _summary(monitor: Monitor) -> str:
    guards = [entry.guard for entry in monitor.guards if isinstance(entry.guard, RulesGuard)]
    rules = [rule.spec for guard in guards for rule in guard.rules]
    permits = [permit.spec for guard in guards for permit in guard.permits]
    digest = hashlib.sha256(repr([rules, permits]).encode()).hexdigest()[:12]
    return f"Read {len(rules)} rules and {len(permits)} permits again (digest {digest})."
