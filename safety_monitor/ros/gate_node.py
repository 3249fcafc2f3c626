"""Connects the gate's state machine to topics. It loads no model, so it outlives a crashed one."""

import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rclpy.duration import Duration
from rclpy.node import Node
from std_msgs.msg import Bool, Empty, String
from std_srvs.srv import Trigger

from safety_monitor import msg, srv
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, HistoryEntry, Outcome, Proposal, Verdict
from safety_monitor.gate.audit import AuditLog
from safety_monitor.gate.commands import Command, is_listed
from safety_monitor.gate.gate import Gate, State
from safety_monitor.gate.journal import Journal
from safety_monitor.gate.settings import GateSettings
from safety_monitor.ros import qos
from safety_monitor.ros.codec import Field, load_interface
from safety_monitor.ros.convert import from_message, to_message
from safety_monitor.ros.diagnostics import Diagnostics
from safety_monitor.ros.goal_proxy import GoalProxy, ProxiedGoal
from safety_monitor.ros.inbox import Inbox
from safety_monitor.ros.parameters import declare_settings
from safety_monitor.ros.process import every, run_node
from safety_monitor.ros.velocity import VelocityPassThrough
from safety_monitor.util.paths import state_file
from safety_monitor.world.history import pack
from safety_monitor.world.things import keywords

_INPUT, _OUTPUT, _REROUTED = "planner/action", "robot/action", "safety/rerouted"
_TICK = 0.04
_LAST_WORDS = 0.5
_JOURNAL_LINES = 1000


class GateNode(Node):
    def __init__(self) -> None:
        super().__init__("gate_node")
        self._settings = settings = declare_settings(self, GateSettings)
        self._type = load_interface(settings.command_type, "msg", "command_type")
        self._field = Field(self._type, settings.command_field, "command_field")
        stop_path = settings.stop_field or settings.command_field
        self._stop_field = Field(self._type, stop_path, "stop_field")
        self._halt_message = self._configured("halt_command")
        fallback = self._configured("fallback_command")
        self._gate = Gate(settings, self, fallback and self._command(fallback, "fallback_command"))
        self._journal = self._open_journal()
        self._state: State | None = None
        self._inbox: Inbox | None = None
        self._audit = None
        if settings.audit_log:
            path = Path(settings.audit_log).expanduser()
            self._audit = AuditLog(path, settings.audit_max_bytes, settings.audit_backups)

        self._robot = self.create_publisher(self._type, _OUTPUT, qos.COMMANDS)
        self._rerouted = self.create_publisher(self._type, _REROUTED, qos.COMMANDS)
        self._proposals = self.create_publisher(msg.Proposal, "safety/proposal", qos.EVENTS)
        self._outcomes = self.create_publisher(msg.Outcome, "safety/outcome", qos.COMMANDS)
        self._feedback = self.create_publisher(String, "safety/feedback", qos.EVENTS)
        self._halt = self.create_publisher(Bool, "safety/halt", qos.NEWEST)
        self._states = self.create_publisher(msg.State, "safety/state", qos.LATCHED)
        self._history = self.create_publisher(String, "safety/history", qos.LATCHED)
        self._history_changes = -1
        self._diagnostics = Diagnostics(self)
        self._goals = GoalProxy(self, settings, self._gate) if settings.goal_type else None
        self._velocity = None
        if settings.velocity_type != "none":
            stamped = settings.velocity_type == "twist_stamped"
            self._velocity = VelocityPassThrough(self, stamped, lambda: self._gate.halted)

    def start(self) -> None:
        self._inbox = Inbox(
            self,
            _INPUT,
            self._type,
            read=lambda message: self._command(message, _INPUT),
            submit=lambda command: self._gate.submit(command, time.monotonic()),
            overtaken=self._gate.cancel_overtaken if self._settings.mode == "enforce" else None,
        )
        self.create_subscription(msg.Verdict, "safety/verdict", self._on_verdict, qos.EVENTS)
        self.create_subscription(msg.Heartbeat, "safety/heartbeat", self._on_heartbeat, qos.NEWEST)
        self.create_subscription(
            Empty, "robot/action_done", lambda _: self._gate.on_action_done(), qos.EVENTS
        )
        self.create_service(Trigger, "safety/reset", self._on_reset)
        self.create_service(srv.Forget, "safety/forget", self._on_forget)
        if self._settings.enable_review:
            self.create_service(srv.Review, "safety/review", self._on_review)
        every(self, _TICK, self._tick)
        every(self, 0.5, self._publish_history)
        every(self, 1.0, self._diagnose)
        self._log("start", settings=self._settings.model_dump())
        self._tick()
        self.get_logger().info(f"The gate is up, in {self._settings.mode} mode.")

    def finish(self) -> None:
        self._gate.shut_down()
        for command in self._inbox.drain() if self._inbox else ():
            self._gate.submit(command, time.monotonic())
        self._publish_state()
        give_up = time.monotonic() + _LAST_WORDS
        while self._goals and self._goals.busy and time.monotonic() < give_up:
            self.executor.spin_once(timeout_sec=_TICK)
        velocity = [self._velocity.publisher] if self._velocity else []
        for publisher in (self._robot, self._halt, *velocity, self._outcomes):
            publisher.wait_for_all_acked(Duration(seconds=_LAST_WORDS))

    # The gate's ports.

    def propose(self, proposal: Proposal) -> None:
        self._proposals.publish(to_message(proposal))

    def release(self, command: Command) -> bool:
        if command.is_stop and self._settings.mode == "enforce":
            self._stop_motion()
        journal = None if command.is_stop else self._journal
        if journal:
            journal.append(HistoryEntry(command.text, origin=command.origin))
        delivered = self._send(command)
        if journal and not delivered:
            journal.rewrite(self._gate.history.entries(time.monotonic()))
        return delivered

    def _send(self, command: Command) -> bool:
        if self._goals and isinstance(command.payload, ProxiedGoal):
            return self._goals.release(command.payload)
        if command.is_stop:
            self._robot.publish(command.payload)
            return True
        return _deliver(self._robot, command.payload)

    def reroute(self, command: Command) -> bool:
        return isinstance(command.payload, self._type) and _deliver(self._rerouted, command.payload)

    def report(self, outcome: Outcome, command: Command) -> None:
        if isinstance(command.payload, ProxiedGoal) and not command.payload.sent:
            command.payload.end()
        if self._audit:
            verdict = outcome.verdict.to_dict() if outcome.verdict else None
            self._log("outcome", **{**vars(outcome), "verdict": verdict})
        self._outcomes.publish(to_message(outcome))

    def tell_planner(self, sentence: str) -> None:
        self._feedback.publish(String(data=sentence))
        self.get_logger().warning(sentence, throttle_duration_sec=0.2)

    def stop_robot(self) -> None:
        self._halt.publish(Bool(data=True))
        if self._halt_message:
            self._robot.publish(self._halt_message)
        self._stop_motion()

    # Callbacks.

    def _on_verdict(self, message: Any) -> None:
        try:
            verdict = from_message(Verdict, message)
        except ValueError as error:
            self.get_logger().error(f"Ignored a verdict: {error}", throttle_duration_sec=1.0)
            return
        if self._settings.mode == "shadow":
            self._log("verdict", verdict=verdict.to_dict())
        self._gate.on_verdict(verdict, time.monotonic())

    def _on_heartbeat(self, beat: Any) -> None:
        fault = None
        if beat.status != Status.OK:
            known = beat.status in set(Status)
            fault = Fault(Status(beat.status) if known else Status.GUARD_ERROR, beat.detail)
        # Discovery goes topic by topic: a monitor that can be heard may not yet hear.
        reachable = self._proposals.get_subscription_count() > 0
        self._gate.on_heartbeat(time.monotonic(), beat.ready and reachable, fault)

    def _on_reset(self, _request: Any, response: Any) -> Any:
        self._log("reset")
        self._gate.reset(time.monotonic())
        still = self._gate.state(time.monotonic()).halt_detail
        response.success = True
        response.message = f"Reset, but still halted: {still}" if still else "Reset."
        return response

    def _on_review(self, request: Any, response: Any) -> Any:
        answer = (request.id, request.approve, request.reviewer)
        response.accepted = self._gate.review(*answer, time.monotonic())
        if response.accepted:
            self._log("review", id=request.id, approve=request.approve, reviewer=request.reviewer)
        else:
            response.message = "That command is not under review. See under_review on safety/state."
        return response

    def _on_forget(self, request: Any, response: Any) -> Any:
        if request.everything == bool(request.words.strip()):
            response.message = "Give either words or everything: true."
        elif not (request.everything or keywords(request.words)):
            response.message = "Those words name no thing. Copy some from safety/world."
        elif not request.person.strip():
            response.message = "Give your name as person. It goes into the audit log."
        else:
            self._gate.history.forget(request.words, time.monotonic())
            if self._journal:
                self._journal.rewrite(self._gate.history.entries(time.monotonic()))
            self._log(
                "forget", words=request.words, everything=request.everything, person=request.person
            )
            response.accepted, response.message = True, "Cleared. safety/world shows what is left."
        return response

    def _publish_history(self) -> None:
        history = self._gate.history
        if history.changes != self._history_changes:
            self._history_changes = history.changes
            self._history.publish(String(data=pack(history.entries(time.monotonic()))))

    def _tick(self) -> None:
        self._gate.tick(time.monotonic())
        self._publish_state()

    def _publish_state(self) -> None:
        before, state = self._state, self._gate.state(time.monotonic())
        self._state = state
        self._halt.publish(Bool(data=state.halted))
        if self._velocity and state.halted:
            self._velocity.send_zero()
        if state != before:
            self._states.publish(to_message(state))
        if before and state.halt_reason != before.halt_reason:
            self._log(
                "halt", halted=state.halted, reason=state.halt_reason, detail=state.halt_detail
            )
            self.get_logger().info(f"Halted. {state.halt_detail}" if state.halted else "Ready.")

    def _diagnose(self) -> None:
        state = self._gate.state(time.monotonic())
        if self._journal and (self._journal.error or self._journal.lines > _JOURNAL_LINES):
            self._journal.rewrite(self._gate.history.entries(time.monotonic()))
        warnings = [
            self._journal.error if self._journal else "",
            qos.publisher_mismatch(self, _INPUT, self._type),
            qos.subscriber_mismatch(self, _OUTPUT, self._type),
            self._audit.error if self._audit else "",
            *(self._velocity.problems() if self._velocity else []),
        ]
        if len(self.get_publishers_info_by_topic(_OUTPUT)) > 1:
            warnings.append(f"Another node publishes on {_OUTPUT}, past the gate")
        if self._goals:
            self._goals.end_orphans()
        topics = {f"{name} topic": self.resolve_topic_name(name) for name in (_INPUT, _OUTPUT)}
        values = {**asdict(state), **topics, "command_type": self._settings.command_type}
        self._diagnostics.publish(state.halt_detail, warnings, values)

    def _open_journal(self) -> Journal | None:
        setting = self._settings.journal
        if not (setting and self._settings.history_length):
            return None
        name = f"{self.get_namespace()}/{self.get_name()}"
        journal = Journal(state_file(name) if setting == "auto" else Path(setting).expanduser())
        for entry in journal.read():
            self._gate.history.add(entry, time.monotonic())
        journal.rewrite(self._gate.history.entries(time.monotonic()))
        if journal.error and setting != "auto":
            raise SetupError(f"Cannot write the journal {journal.error}. Choose a writable path.")
        return journal

    def _configured(self, parameter: str) -> Any:
        setting = getattr(self._settings, parameter)
        return self._field.build(setting, parameter) if setting else None

    def _command(self, message: Any, source: str) -> Command:
        is_stop = is_listed(self._stop_field.text(message), self._settings.stop_commands)
        return Command(
            self._field.text(message), source, message, is_stop, origin=self._field.origin(message)
        )

    def _stop_motion(self) -> None:
        if self._velocity:
            self._velocity.send_zero()
        if self._goals:
            self._goals.cancel_running()

    def _log(self, event: str, **fields: Any) -> None:
        if self._audit:
            self._audit.write(event, fields)


def _deliver(publisher: Any, message: Any) -> bool:
    if publisher.get_subscription_count() == 0:
        return False
    publisher.publish(message)
    return True


if __name__ == "__main__":
    sys.exit(run_node(GateNode))
