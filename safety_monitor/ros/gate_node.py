"""Connects the gate's state machine to ROS. It loads no model, so it outlives a crashed one."""

import json
import math
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Bool, Empty, String

from safety_monitor import msg
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind, Status
from safety_monitor.core.types import Fault, Outcome, Proposal, Verdict
from safety_monitor.core.verdicts import advice
from safety_monitor.gate.commands import Command
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.record_places import note_places
from safety_monitor.gate.settings import GateSettings
from safety_monitor.gate.state import Latches, State
from safety_monitor.parsing.trajectories import start_on_arrival
from safety_monitor.ros import qos
from safety_monitor.ros.channels.action import ActionChannel
from safety_monitor.ros.channels.channel import Channel, Host, Request
from safety_monitor.ros.channels.service import ServiceChannel
from safety_monitor.ros.channels.submit import SubmitChannel
from safety_monitor.ros.channels.topic import TopicChannel
from safety_monitor.ros.convert import as_extra, extra_of, from_message, to_message, wire_text
from safety_monitor.ros.diagnostics import Diagnostics
from safety_monitor.ros.distributions import wait_until_delivered
from safety_monitor.ros.gate_records import GateRecords
from safety_monitor.ros.gate_services import GateServices
from safety_monitor.ros.history_publisher import HistoryPublisher
from safety_monitor.ros.incident_recorder import IncidentRecorder
from safety_monitor.ros.neighbours import Rivals
from safety_monitor.ros.parameters import declare_settings
from safety_monitor.ros.process import every, run_node
from safety_monitor.ros.rehearsal import Rehearsal
from safety_monitor.ros.stalls import StallWatch
from safety_monitor.ros.velocity import VelocityPassThrough

_INPUT = "planner/action"
_OUTPUT = "robot/action"
_KINDS: dict[str, Any] = {"msg": TopicChannel, "action": ActionChannel, "srv": ServiceChannel}
# Seconds between ticks. The gate needs them at 20 Hz or more.
_TICK = 0.04
# Ticks between two heartbeats of the gate.
_TICKS_A_BEAT = 5
# Seconds that a shutdown waits for open requests to end, and for each last message to arrive.
_LAST_WORDS = 0.5
# The same for the outcomes, of which a burst leaves thousands to deliver on a busy machine.
_LAST_OUTCOMES = 3.0
_INTERVENTION = ("stream", "action", "cause", "detail", "steps")
# A pause of the gate of up to so many seconds never counts as a stall.
_SHORTEST_STALL = 1.0
# Seconds after its last heartbeat for which another gate still counts as running.
_OTHER_GATE_LINGERS = 1.0


class GateNode(Node):
    def __init__(self) -> None:
        super().__init__("gate_node")
        self._settings = settings = declare_settings(self, GateSettings)
        self._gate = gate = Gate(settings, self)
        copies = self.create_publisher(String, "safety/audit", qos.EVENTS)
        self._records = GateRecords(settings, gate, self.get_fully_qualified_name(), copies)
        self._steady = StallWatch(max(settings.heartbeat_timeout, _SHORTEST_STALL), gate.on_stall)
        self._host = host = Host(self, settings, gate, self._steady, self.warn, self._fail)
        (name, spec), *others = settings.channels.items()
        self._first = TopicChannel(host, name, spec)
        self._channels: list[Channel] = [self._first]
        self._channels += [_KINDS[spec.kind](host, name, spec) for name, spec in others]
        if settings.enable_submit:
            self._channels.append(SubmitChannel(host))
        if journal := self._records.journal:
            for channel in self._channels:
                channel.take_up(journal.goals)
        self._topics = [channel for channel in self._channels if isinstance(channel, TopicChannel)]
        if settings.fallback_command:
            reader = self._first.reader
            message = reader.field.build(settings.fallback_command, "fallback_command")
            gate.fallback = reader.command(reader.read(message), Request(self._first, message))
        self._state: State | None = None
        self._ticks = 0
        self._has_run = self._closing = False
        self._monitors = Rivals()
        self._other_gate_at = -math.inf
        self._bypass = ""
        self._owes_a_stop = bool(gate.latches.hazard) and settings.mode == "enforce"

        publisher = self.create_publisher
        self._rerouted = publisher(self._first.type, "safety/rerouted", qos.COMMANDS)
        self._proposals = publisher(msg.Proposal, "safety/proposal", qos.EVENTS)
        self._outcomes = publisher(msg.Outcome, "safety/outcome", qos.COMMANDS)
        self._feedback = publisher(String, "safety/feedback", qos.EVENTS)
        self._advice = publisher(String, "safety/advice", qos.EVENTS)
        self._halt = publisher(Bool, "safety/halt", qos.NEWEST)
        self._states = publisher(msg.State, "safety/state", qos.LATCHED)
        self._history = HistoryPublisher(self, gate.history)
        self._beats = publisher(msg.Heartbeat, "safety/gate_heartbeat", qos.NEWEST)
        self._diagnostics = Diagnostics(self)
        self._recorder = None
        self._halts = 0
        if settings.incident_dir:
            folder = Path(settings.incident_dir).expanduser().absolute()
            self._recorder = IncidentRecorder(self, folder, settings.incident_max_bytes)
        self._record_places = {
            "audit_log": str(self._records.audit.path.absolute()) if self._records.audit else "",
            "incident_dir": str(self._recorder.incidents.folder) if self._recorder else "",
        }
        note_places(self.get_namespace(), self._record_places)
        self._rehearsal = Rehearsal(host, self._first, self.propose, self._can_reroute)
        self._velocity = None
        if settings.velocity_type != "none":
            stamped = settings.velocity_type == "twist_stamped"
            self._velocity = VelocityPassThrough(self, stamped, self._base_must_stand)

    def start(self) -> None:
        subscribe, done = self.create_subscription, self._gate.on_action_done
        subscribe(msg.Verdict, "safety/verdict", self._on_verdict, qos.EVENTS)
        subscribe(msg.Heartbeat, "safety/heartbeat", self._on_heartbeat, qos.NEWEST)
        subscribe(msg.Heartbeat, "safety/gate_heartbeat", self._on_gate_heartbeat, qos.EVENTS)
        subscribe(Empty, "robot/action_done", lambda _: done(source=_INPUT), qos.EVENTS)
        subscribe(
            String,
            "robot/command_done",
            lambda message: message.data and done(message.data),
            qos.EVENTS,
        )
        subscribe(
            String, "robot/command_failed", lambda message: self._fail(message.data), qos.EVENTS
        )
        subscribe(String, "safety/changes", self._on_change, qos.EVENTS)
        subscribe(String, "safety/interventions", self._on_intervention, qos.EVENTS)
        GateServices(self._host, self._records)
        every(self, _TICK, self._tick)
        every(self, 0.5, self._history.publish)
        every(self, 1.0, self._diagnose)
        self._records.log("start", settings=self._settings.model_dump())
        self._tick()
        self.get_logger().info(f"The gate is up, in {self._settings.mode} mode.")

    def on_failure(self, error: Exception) -> None:
        self._gate.halt(f"The gate met an error ({error!r}). A command may have no outcome.")

    def finish(self) -> None:
        self._closing = True
        self._gate.shut_down()
        self._publish_state()
        for topic in self._topics:
            topic.drain()
        give_up = time.monotonic() + _LAST_WORDS
        while (
            any(channel.open_requests for channel in self._channels) and time.monotonic() < give_up
        ):
            self.executor.spin_once(timeout_sec=_TICK)
        outputs = [
            sender.publisher
            for sender in (*self._channels, self._velocity)
            if sender and sender.publisher
        ]
        wait_until_delivered([*outputs, self._halt], _LAST_WORDS)
        wait_until_delivered([self._outcomes], _LAST_OUTCOMES)
        self._records.close(time.monotonic())
        if self._recorder:
            self._recorder.close()

    # The gate's ports.

    def propose(self, proposal: Proposal) -> None:
        self._proposals.publish(self._history.message(proposal))

    def release(self, command: Command) -> bool:
        if command.is_stop and self._settings.mode == "enforce":
            self._stop_motion(halt=False)
        journal = None if command.is_stop else self._records.journal
        if journal:
            journal.add_command(command, command.payload.goal_id, time.monotonic())
        if command.trajectory and self._settings.mode == "enforce":
            start_on_arrival(command.payload.message, self.get_clock().now().nanoseconds)
        delivered: bool = command.payload.channel.release(command.payload)
        if journal and not delivered:
            journal.take_back(time.monotonic())
        return delivered

    def reroute(self, command: Command) -> bool:
        if command.payload.channel is not self._first or not self._can_reroute():
            return False
        self._rerouted.publish(command.payload.message)
        return True

    def report(self, outcome: Outcome, command: Command) -> None:
        if self._records.is_read or self._recorder:
            refused = outcome.outcome in (OutcomeKind.REFUSED, OutcomeKind.REROUTED)
            self._record("outcome", vars(outcome), outcome.verdict, is_incident=refused)
        command.payload.channel.report(command.payload, outcome)
        self._outcomes.publish(to_message(outcome))
        if (
            outcome.verdict
            and outcome.verdict.hazard
            and outcome.outcome is not OutcomeKind.RELEASED
        ):
            told = advice(outcome.verdict) | {"id": outcome.id, "command": outcome.text}
            self._advice.publish(String(data=json.dumps(told)))

    def tell_planner(self, sentence: str) -> None:
        self._feedback.publish(String(data=wire_text(sentence)))
        self.get_logger().warning(wire_text(sentence), throttle_duration_sec=0.2)

    def stop_robot(self) -> None:
        self._halt.publish(Bool(data=True))
        self._stop_motion(halt=True)

    def keep(self, latches: Latches) -> None:
        if self._records.journal:
            self._records.journal.keep(latches)

    def warn(self, event: str, detail: str) -> None:
        self._records.warn(event, detail)

    # Callbacks.

    def _on_verdict(self, message: Any) -> None:
        try:
            verdict = from_message(Verdict, message)
        except ValueError as error:
            self.get_logger().error(f"Ignored a verdict: {error}", throttle_duration_sec=1.0)
            return
        if self._settings.mode == "shadow":
            self._record_in_shadow(verdict)
        self._gate.on_verdict(verdict, self._steady.now())
        self._rehearsal.on_verdict(verdict)

    def _record_in_shadow(self, verdict: Verdict) -> None:
        """Logs a verdict, and keeps an incident for a command that would have been stopped.

        The incident has the frame, which is needed to review the verdict.
        """
        fields = {"id": verdict.id, "verdict": verdict.to_dict()}
        self._records.log("verdict", **fields)
        sender, _, number = verdict.id.rpartition("-")
        is_command = self._state and sender == self._state.boot_id and number.isdecimal()
        if self._recorder and is_command and not verdict.allowed:
            self._recorder.add({"event": "verdict", **fields})

    def _can_reroute(self) -> bool:
        return bool(self._rerouted.get_subscription_count())

    def _on_heartbeat(self, beat: Any) -> None:
        now = self._steady.now()
        extra = extra_of(beat)
        fault = None
        if extra.get("only_advises") and self._settings.mode == "enforce":
            raise SetupError(
                "Every guard of the monitor only advises, so the gate would refuse no hazard. Set "
                "one guard's on_unsafe to block, or use mode: shadow."
            )
        if beat.status != Status.OK:
            known = beat.status in set(Status)
            fault = Fault(Status(beat.status) if known else Status.GUARD_ERROR, beat.detail)
        self._monitors.hear(beat.boot_id, now)
        if beat.ready:
            self._gate.reads_trajectories = "reads_trajectories" in extra
        self._history.hear(beat.boot_id if beat.ready else "", extra.get("history", ""))
        self._gate.obstruct(self._conflict(now), now)
        # Discovery goes topic by topic: a monitor that can be heard may not yet hear.
        reachable = self._proposals.get_subscription_count() > 0
        self._gate.on_heartbeat(now, beat.ready and reachable, fault, int(extra.get("sources", 0)))

    def _on_gate_heartbeat(self, beat: Any) -> None:
        same_output = beat.detail == self.resolve_topic_name(_OUTPUT)
        if same_output and self._state and beat.boot_id != self._state.boot_id:
            self._other_gate_at = self._steady.now()

    def _fail(self, report: str) -> None:
        self._records.fail(report, self._steady.now())

    def _on_change(self, message: Any) -> None:
        self._records.log("change", detail=message.data)

    def _on_intervention(self, message: Any) -> None:
        with suppress(ValueError, LookupError, TypeError):
            record = json.loads(message.data)
            self._records.log("intervention", **{name: record[name] for name in _INTERVENTION})

    def _conflict(self, now: float) -> str:
        if emergency := next(filter(None, (channel.emergency() for channel in self._channels)), ""):
            return emergency
        if self._monitors.clash(now):
            return "Two monitors are running in this namespace. Stop one."
        if now - self._other_gate_at < _OTHER_GATE_LINGERS:
            return "Two gates are running in this namespace. Stop one."
        return self._bypass if self._settings.on_bypass == "halt" else ""

    def _tick(self) -> None:
        now = self._steady.now()
        self._gate.obstruct(self._conflict(now), now)
        if not self._first.publisher.get_subscription_count():
            self._owes_a_stop = self._gate.halted and bool(self._gate.latches.hazard)
        elif self._owes_a_stop:
            # The robot was away, or the gate before died between noting the halt and sending it.
            self._owes_a_stop = False
            if self._gate.latches.hazard:
                self.stop_robot()
        self._gate.has_listener = any(channel.has_listener() for channel in self._channels)
        state = self._publish_state()
        self._ticks += 1
        if self._ticks % _TICKS_A_BEAT == 0:
            self._beat(state)

    def _beat(self, state: State) -> None:
        status = self._gate.status(time.monotonic())
        extra = as_extra(
            status=json.dumps(asdict(status)),
            review_id=state.under_review,
            review_seconds=status.held and status.held.seconds_left,
            review_text=status.held and status.held.text,
            halt_id=state.halted and self._halt_id(state),
            halted_by=self._gate.halted_by and self._gate.halted_by.id,
            **self._record_places,
        )
        topic = self.resolve_topic_name(_OUTPUT)
        beat = msg.Heartbeat(boot_id=state.boot_id, ready=True, detail=topic, extra=extra)
        beat.status, beat.queued = Status.OK.value, state.waiting
        self._beats.publish(beat)

    def _publish_state(self) -> State:
        before, state = self._state, self._gate.state(time.monotonic())
        self._state = state
        self._halt.publish(Bool(data=state.halted))
        if self._velocity and self._base_must_stand():
            self._velocity.send_zero()
        if state != before:
            self._states.publish(to_message(state))
        if self._recorder and state.under_review:
            self._recorder.held = state.under_review
        if state.halt_reason != (before.halt_reason if before else Status.NO_MONITOR):
            self._halts += 1
            fields = {
                "id": self._halt_id(state),
                "halted": state.halted,
                "reason": state.halt_reason,
                "detail": state.halt_detail,
            }
            # Starting and shutting down halted are no incidents.
            began = state.halted and self._has_run and not self._closing
            if not state.halted:
                self._has_run = True
            self._record("halt", fields, self._gate.halted_by, is_incident=began)
            said = wire_text(state.halt_detail)
            self.get_logger().info(f"Halted. {said}" if state.halted else "Ready.")
        return state

    def _halt_id(self, state: State) -> str:
        return f"{state.boot_id}-halt{self._halts}"

    def _record(
        self, event: str, fields: dict[str, Any], verdict: Verdict | None, *, is_incident: bool
    ) -> None:
        fields = {**fields, "verdict": verdict.to_dict() if verdict else None}
        self._records.log(event, **fields)
        if self._recorder and is_incident:
            self._recorder.add({"event": event, **fields})

    def _diagnose(self) -> None:
        self._records.update_journal(time.monotonic())
        state = self._gate.state(time.monotonic())
        bypassers = [warning for channel in self._channels for warning in channel.bypassers()]
        if self._velocity:
            bypassers += self._velocity.bypassers()
        bypass = f"{bypassers[0]}. Point its sender at the gate." if bypassers else ""
        if bypass and bypass != self._bypass:
            self._records.log("bypass", detail=bypass)
        self._bypass = bypass
        warnings = [
            state.obstacle,
            *self._records.problems(),
            self._recorder.incidents.error if self._recorder else "",
            *(problem for channel in self._channels for problem in channel.problems()),
            *(self._velocity.problems() if self._velocity else []),
            *bypassers,
        ]
        topics = {f"{name} topic": self.resolve_topic_name(name) for name in (_INPUT, _OUTPUT)}
        values = {**asdict(state), **topics, "command_type": self._settings.command_type}
        error = state.halt_detail or self._conflict(time.monotonic())
        self._diagnostics.publish(error, warnings, values)

    def _base_must_stand(self) -> bool:
        latches = self._settings.latch_stops_base and self._settings.mode == "enforce"
        return self._gate.halted or (latches and self._gate.latches.latched)

    def _stop_motion(self, *, halt: bool) -> None:
        for channel in self._channels:
            channel.stop(halt=halt)
        if self._velocity:
            self._velocity.send_zero()


if __name__ == "__main__":
    sys.exit(run_node(GateNode))
