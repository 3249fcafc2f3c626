"""The console's ROS node. It listens on a thread, and the web server's threads read from it."""

import json
import threading
import time
from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter
from std_msgs.msg import String
from std_srvs.srv import Trigger

from safety_monitor import msg, srv
from safety_monitor.core.errors import SetupError
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.gate.status import GateStatus
from safety_monitor.ros import convert, qos
from safety_monitor.ros.session import Session
from safety_monitor.tools.audit_search import Record

_SNAPSHOTS_KEPT = 400
# In seconds. The gate beats five times a second, and the monitor tells its world once a second.
_GATE_SILENCE = 1.5
_WORLD_SILENCE = 4.0
_CALL_TIMEOUT = 5.0
_SERVICES = {
    "review": srv.Review,
    "intervene": srv.Intervene,
    "forget": srv.Forget,
    "mission": srv.Mission,
    "rehearse": srv.Check,
    "reload": Trigger,
}
_STATUS = TypeAdapter(GateStatus)


class NoAnswerError(SetupError):
    """A node is down or frozen."""


class Link(Session):
    def __init__(self, namespace: str) -> None:
        super().__init__("console_node", namespace, adds_suffix=False)
        self.gate: dict[str, str] | None = None
        """The `extra` of the gate's last heartbeat, however old."""
        self.monitor: dict[str, str] = {}
        """The same for the monitor."""
        self.snapshots: dict[str, Snapshot] = {}
        """The frames and facts of recent verdicts, by their ids."""
        self.on_record: Callable[[Record], None] = lambda _record: None
        self._status: tuple[GateStatus | None, float] = None, 0.0
        self._world: tuple[Any, float] = None, 0.0
        self._clients = {
            name: self.node.create_client(kind, f"safety/{name}")
            for name, kind in _SERVICES.items()
        }
        subscribe = self.node.create_subscription
        subscribe(msg.Heartbeat, "safety/gate_heartbeat", self._on_gate_heartbeat, qos.LOSSY)
        subscribe(msg.Heartbeat, "safety/heartbeat", self._on_monitor_heartbeat, qos.LOSSY)
        subscribe(String, "safety/audit", self._on_audit, qos.LOSSY)
        subscribe(msg.World, "safety/world", self._on_world, qos.NEWEST)
        subscribe(msg.Snapshot, "safety/snapshot", self._on_snapshot, qos.PICTURES)
        self._is_closed = False
        self._thread = threading.Thread(target=self._spin, name="ros", daemon=True)
        self._thread.start()

    @property
    def status(self) -> GateStatus | None:
        """What the gate says of itself, or None unless it has just been heard."""
        status, heard_at = self._status
        return status if time.monotonic() - heard_at < _GATE_SILENCE else None

    @property
    def world(self) -> Any:
        """The monitor's `World` message, or None unless it is recent."""
        world, heard_at = self._world
        return world if time.monotonic() - heard_at < _WORLD_SILENCE else None

    def call(self, service: str, patience: float = _CALL_TIMEOUT, /, **fields: Any) -> Any:
        """Raises `NoAnswerError`, whose message is for an operator."""
        client, answered = self._clients[service], threading.Event()
        node = "monitor" if service == "reload" else "gate"
        give_up = time.monotonic() + _CALL_TIMEOUT
        while not client.wait_for_service(0.5):
            # Just after a start, the gate may be heard before DDS has found its services.
            if time.monotonic() > give_up or node != "gate" or self.status is None:
                raise NoAnswerError(f"The {node} is not running, so nothing was done.")
        for name, value in fields.items():
            fields[name] = convert.wire_text(value) if isinstance(value, str) else value
        future = client.call_async(_SERVICES[service].Request(**fields))
        future.add_done_callback(lambda _: answered.set())
        give_up = time.monotonic() + patience
        while not answered.wait(0.5):
            # DDS takes many seconds to notice a gate that has died. Its heartbeat is quicker.
            if time.monotonic() > give_up or (node == "gate" and self.status is None):
                client.remove_pending_request(future)
                raise NoAnswerError(
                    f"The {node} did not answer. Check whether it did as you asked."
                )
        return future.result()

    def close(self) -> None:
        self._is_closed = True
        self._thread.join()
        super().close()

    def _spin(self) -> None:
        while not self._is_closed:
            try:
                self.executor.spin_once(timeout_sec=0.1)
            except (ValueError, SetupError) as error:
                self.node.get_logger().warning(f"Ignored a message: {error}", once=True)

    def _on_gate_heartbeat(self, heartbeat: Any) -> None:
        self.gate = convert.extra_of(heartbeat)
        if "status" not in self.gate:
            raise ValueError("the gate is of an earlier release. Upgrade it")
        self._status = _STATUS.validate_json(self.gate["status"]), time.monotonic()

    def _on_monitor_heartbeat(self, heartbeat: Any) -> None:
        if heartbeat.ready:
            self.monitor = convert.extra_of(heartbeat)

    def _on_audit(self, message: Any) -> None:
        self.on_record(json.loads(message.data))

    def _on_world(self, message: Any) -> None:
        self._world = message, time.monotonic()

    def _on_snapshot(self, message: Any) -> None:
        self.snapshots[message.id] = convert.snapshot_from(message)
        held = (self.gate or {}).get("review_id", "")
        for old in set(list(self.snapshots)[:-_SNAPSHOTS_KEPT]) - {held}:
            del self.snapshots[old]
