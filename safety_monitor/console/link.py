"""The console's ROS node. It listens on a thread, and the web server's threads read from it."""

import threading
import time
from collections import deque
from datetime import datetime, timezone
from typing import Any

from safety_monitor import msg, srv
from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Verdict
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.gate.state import State
from safety_monitor.ros import convert, qos
from safety_monitor.ros.session import Session
from safety_monitor.tools.audit_search import Record

_KEPT = 200
# The gate beats five times a second, and the monitor tells its world once a second.
_GATE_SILENCE, _WORLD_SILENCE = 1.5, 4.0
_CALL_TIMEOUT, _CHECK_TIMEOUT = 5.0, 20.0
_SERVICES = {
    "review": srv.Review,
    "intervene": srv.Intervene,
    "forget": srv.Forget,
    "check": srv.Check,
}


class Link(Session):
    def __init__(self, namespace: str) -> None:
        super().__init__("console_node", namespace, adds_suffix=False)
        self.records: deque[Record] = deque(maxlen=_KEPT)
        """Outcomes and halts, as the audit log has them."""
        self.verdicts: dict[str, Verdict] = {}
        self.snapshots: dict[str, Snapshot] = {}
        self.gate: dict[str, str] = {}
        """The `extra` of its last heartbeat."""
        self._state: State | None = None
        self._boot_id, self._halt_id, self._beat_at = "", "", 0.0
        self._world: tuple[list[dict[str, Any]], float] = [], 0.0
        self._clients = {
            k: self.node.create_client(it, f"safety/{k}") for k, it in _SERVICES.items()
        }
        subscribe = self.node.create_subscription
        subscribe(msg.State, "safety/state", self._on_state, qos.LATCHED)
        subscribe(msg.Heartbeat, "safety/gate_heartbeat", self._on_beat, qos.LOSSY)
        subscribe(msg.Outcome, "safety/outcome", self._on_outcome, qos.LOSSY)
        subscribe(msg.Verdict, "safety/verdict", self._on_verdict, qos.LOSSY)
        subscribe(msg.World, "safety/world", self._on_world, qos.NEWEST)
        subscribe(msg.Snapshot, "safety/snapshot", self._on_snapshot, qos.PICTURES)
        self._closed = False
        self._thread = threading.Thread(target=self._spin, name="ros", daemon=True)
        self._thread.start()

    @property
    def state(self) -> State | None:
        """None unless that very gate has just been heard. Its last state outlives it."""
        state, alive = self._state, self.since_beat < _GATE_SILENCE
        return state if state and alive and state.boot_id == self._boot_id else None

    @property
    def since_beat(self) -> float:
        return time.monotonic() - self._beat_at

    @property
    def facts(self) -> list[dict[str, Any]]:
        facts, at = self._world
        return facts if time.monotonic() - at < _WORLD_SILENCE else []

    def call(self, service: str, patience: float = _CALL_TIMEOUT, /, **fields: Any) -> Any:
        client, answered = self._clients[service], threading.Event()
        if not client.wait_for_service(1.0):
            raise SetupError(f"Nothing offers safety/{service}, so nothing was done.")
        wire = {k: convert.wire_text(it) if isinstance(it, str) else it for k, it in fields.items()}
        future = client.call_async(_SERVICES[service].Request(**wire))
        future.add_done_callback(lambda _: answered.set())
        if not answered.wait(patience):
            client.remove_pending_request(future)
            raise SetupError(f"safety/{service} did not answer. It may or may not have acted.")
        return future.result()

    def check(self, text: str) -> Verdict:
        """After the mission so far, as the gate would ask."""
        extra = convert.as_extra(after_mission="true")
        patience = _CHECK_TIMEOUT + _CALL_TIMEOUT
        answer = self.call("check", patience, text=text, timeout=_CHECK_TIMEOUT, extra=extra)
        return convert.from_message(Verdict, answer.verdict)

    def close(self) -> None:
        self._closed = True
        self._thread.join()
        super().close()

    def _spin(self) -> None:
        while not self._closed:
            try:
                self.executor.spin_once(timeout_sec=0.1)
            except ValueError as error:
                self.node.get_logger().warning(f"Ignored a message: {error}")

    def _on_state(self, message: Any) -> None:
        self._state = convert.from_message(State, message)

    def _on_world(self, message: Any) -> None:
        self._world = list(map(convert.fact_fields, message.facts[-_KEPT:])), time.monotonic()

    def _on_beat(self, beat: Any) -> None:
        self.gate, self._boot_id = convert.extra_of(beat), beat.boot_id
        self._beat_at = time.monotonic()
        state, halt_id = self.state, self.gate.get("halt_id", "")
        if state and state.halted and halt_id not in ("", self._halt_id):
            self._halt_id = halt_id
            fields = {"id": halt_id, "reason": state.halt_reason, "detail": state.halt_detail}
            verdict = self.verdicts.get(self.gate.get("halted_by", ""))
            self._add("halt", fields | {"halted": True}, verdict)

    def _on_outcome(self, message: Any) -> None:
        outcome = convert.outcome_from(message)
        self._add("outcome", vars(outcome), outcome.verdict)

    def _on_verdict(self, message: Any) -> None:
        verdict = convert.from_message(Verdict, message)
        if not verdict.allowed or ".r" not in verdict.id:
            self._keep(self.verdicts, verdict.id, verdict)

    def _on_snapshot(self, message: Any) -> None:
        self._keep(self.snapshots, message.id, convert.snapshot_from(message))

    def _keep(self, store: dict[str, Any], key: str, value: Any) -> None:
        store[key] = value
        for old in set(list(store)[: -2 * _KEPT]) - {self.gate.get("review_id", "")}:
            del store[old]

    def _add(self, event: str, fields: dict[str, Any], verdict: Verdict | None) -> None:
        now, stored = datetime.now(timezone.utc).isoformat(), verdict.to_dict() if verdict else None
        self.records.append({"time": now, "event": event, **fields, "verdict": stored})
