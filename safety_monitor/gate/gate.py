"""The gate's state machine. It has no clock and no I/O; docs/safety.md gives its contract."""

import math
import uuid
from collections import Counter, deque
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS
from safety_monitor.core.taxonomy import OutcomeKind, ProposalKind, Reason, Status, StrEnum
from safety_monitor.core.types import Fault, HistoryEntry, Outcome, Proposal, Verdict
from safety_monitor.core.verdicts import feedback, halt_feedback, refusal_feedback
from safety_monitor.gate.commands import Command, Ports
from safety_monitor.gate.failures import read_failure
from safety_monitor.gate.halt import HaltLatch
from safety_monitor.gate.recheck import RunningAction
from safety_monitor.gate.routing import HazardKey, Route, choose_route, hazard_keys
from safety_monitor.gate.settings import GateSettings
from safety_monitor.gate.state import HaltCause, Latches, State, new_cause_id
from safety_monitor.gate.status import (
    CONFLICT,
    STATE_LOST,
    Cause,
    GateStatus,
    HeldCommand,
    objections_in,
)
from safety_monitor.gate.stops import is_listed
from safety_monitor.util.deadline import OUT_OF_TIME
from safety_monitor.world.history import RECENT, History

_NO_SUBSCRIBER = "Nothing is listening for the robot's commands. Start the robot's driver."
_OVERTAKEN = "A stop came after it."
_SHUT_DOWN = "The gate shut down."
_LATCHED = "An earlier command was refused. Call safety/reset to go on."
_SHADOW = "Shadow mode forwards everything."
_LATE = "It waited while the gate was stalled. Send it again if it is still wanted."
_STATE_LOST = (
    "The monitor lost the environment state. Publish safety/environment again, or call "
    "safety/reset."
)
# Seconds after a stall in which commands count as late. Those that DDS held have come in by then.
_CATCHING_UP = 0.5


@dataclass(eq=False)
class _Held:
    id: str
    command: Command
    proposal: Proposal | None = None
    """It is set only while a verdict is awaited."""
    since: float = 0.0
    attempts: int = 0
    verdict: Verdict | None = None
    under_review: str = ""
    """The id of the verdict that a person must answer. Each judgement has its own."""
    approved: frozenset[HazardKey] = frozenset()
    reviewer: str = ""


class Gate:
    """Holds each command until a verdict allows it, and halts the robot when it must.

    Call it from one thread. Every `now` is in seconds, on a clock that never jumps.
    """

    def __init__(
        self, settings: GateSettings, ports: Ports, fallback: Command | None = None
    ) -> None:
        self._settings = settings
        self._ports = ports
        self.fallback = fallback
        self._enforcing = settings.mode == "enforce"
        self._boot_id = uuid.uuid4().hex
        self._received = 0
        self._now = 0.0
        self._held: deque[_Held] = deque()
        self.history = History(settings.history_length)
        self._positions: dict[str, int] = {}
        """Where in the history each recently released command is, by its id."""
        self._halt = HaltLatch(settings)
        self._announced_halt = self._halt.reason
        self._running: dict[str, RunningAction] = {}
        self.latches = Latches()
        self.reads_trajectories = False
        """Whether the monitor reads trajectories. If so, the channels keep them as arrays."""
        self.halted_by: Verdict | None = None
        self._sources = 0
        self._closed = False
        self._late_until = -math.inf
        self.has_listener = True
        """Whether the robot listens on any channel. The node keeps it up to date."""
        self._latch_id = new_cause_id()
        self._lost_state_id = new_cause_id()
        self.mission_id = new_cause_id()
        self._counts: Counter[OutcomeKind] = Counter()

    @property
    def halted(self) -> bool:
        return self._enforcing and bool(self._halt.reason)

    def restore(self, latches: Latches) -> None:
        self.latches = latches
        if latches.hazard:
            self._halt.hold(latches.hazard)
            self._announced_halt = self._halt.reason

    def take_up(self, command: Command, now: float, running_for: float | None) -> None:
        """Takes over a command that an earlier gate released, if it is still running."""
        if running_for is not None and self._enforcing:
            proposal = self.proposal_for(command, command.id, now - running_for)
            action = RunningAction(self._settings, proposal, frozenset(), now, command.ends_itself)
            action.released_at -= running_for
            self._running[command.id] = action

    def note_position(self, command_id: str) -> None:
        """Notes where a released command is in the history. Call it just before it is added."""
        self._positions[command_id] = self.history.end
        if len(self._positions) > RECENT:
            del self._positions[next(iter(self._positions))]

    def running_after(self, command: Command | None) -> list[str]:
        """Returns the ids of the running commands, but for one that `command` would replace."""
        running = self._running.items()
        return [
            command_id
            for command_id, action in running
            if not (command and action.gives_way_to(command.source))
        ]

    def state(self, now: float) -> State:
        return State(
            boot_id=self._boot_id,
            mode=self._settings.mode,
            halted=self.halted,
            halt_reason=self._halt.reason if self.halted else "",
            halt_detail=self._halt.detail if self.halted else "",
            latched=self.latches.latched or self._halt.for_hazard,
            monitor_ready=self._halt.monitor_ready(now),
            running=next(reversed(self._running), ""),
            under_review=self._held[0].under_review if self._held else "",
            waiting=len(self._held),
            released=self._counts[OutcomeKind.RELEASED],
            stops=self._counts[OutcomeKind.STOP],
            rerouted=self._counts[OutcomeKind.REROUTED],
            refused=self._counts[OutcomeKind.REFUSED],
            cancelled=self._counts[OutcomeKind.CANCELLED],
            obstacle=" ".join(cause.text for cause in self._causes_besides_halts()),
            mission=self.history.mission,
        )

    def status(self, now: float) -> GateStatus:
        causes = []
        if self._enforcing:
            causes += [Cause(Reason.HAZARD, cause.text, cause.id) for cause in self.latches.causes]
            if self.latches.latched:
                causes.append(Cause(Reason.LATCHED, _LATCHED, self._latch_id))
        if self._halt.conflict:
            causes.append(Cause(CONFLICT, self._halt.conflict))
        elif self._enforcing and (fault := self._halt.fault):
            causes.append(Cause(fault.status, fault.detail))
        elif not self._halt.monitor_ready(now):
            causes.append(Cause(Status.NO_MONITOR, self._halt.absence.detail))
        causes = list(dict.fromkeys([*causes, *self._causes_besides_halts()]))
        return GateStatus(
            self._settings.mode,
            self.halted,
            tuple(causes),
            self._held_for_review(now),
            self.history.mission,
            self.mission_id,
        )

    def would_do(
        self, command: Command, proposal: Proposal, verdict: Verdict, can_reroute: bool
    ) -> tuple[str, str, str]:
        """Returns the outcome, reason and detail that the command would get now.

        The outcome is "held" if the command would wait for a person.
        """
        if command.is_stop:
            return OutcomeKind.STOP, Reason.STOP, "Stops are never held."
        objection = self._first_objection(command) if self._enforcing else None
        if not objection and self._enforcing and verdict.allowed:
            objection = self._standing_objection(proposal)
        if not objection and not self.has_listener and (verdict.allowed or not self._enforcing):
            objection = Reason.NO_SUBSCRIBER, _NO_SUBSCRIBER
        if objection:
            return OutcomeKind.REFUSED, *objection
        if not self._enforcing:
            return OutcomeKind.RELEASED, Reason.SHADOW, _SHADOW
        if verdict.allowed:
            return OutcomeKind.RELEASED, Reason.ALLOWED, ""
        route = choose_route(verdict, self._settings)
        if route is Route.REVIEW:
            return "held", Reason.HAZARD, feedback(verdict)
        if route is Route.REROUTE and can_reroute:
            return OutcomeKind.REROUTED, Reason.HAZARD, feedback(verdict)
        if route is Route.FALLBACK and self.fallback:
            return OutcomeKind.REROUTED, Reason.FALLBACK, feedback(verdict)
        return OutcomeKind.REFUSED, _reason_of(verdict), feedback(verdict)

    def submit(self, command: Command, now: float) -> str:
        """Takes a command from the planner, and returns its id."""
        self._now = now
        held = self._admit(command)
        if command.is_stop:
            self._ports.release(command)
            self._running.clear()
            self._cancel_all(Reason.STOP, _OVERTAKEN)
            detail = "Stops are never held."
            if command.stripped:
                detail += " What came with it was left out, as it was not judged."
            self._finish(held, OutcomeKind.STOP, Reason.STOP, detail)
        elif self._closed:
            self._finish(held, OutcomeKind.CANCELLED, Reason.SHUTDOWN, _SHUT_DOWN)
        elif not self._enforcing:
            self._forward_in_shadow(held, now)
        else:
            self.tick(now)
            objection = self._first_objection(command)
            if objection:
                self._refuse(held, *objection)
            else:
                self._held.append(held)
                self._advance(now)
        return held.id

    def cancel_overtaken(self, command: Command) -> None:
        """Cancels a command that a stop went past before it was submitted."""
        self._finish(self._admit(command), OutcomeKind.CANCELLED, Reason.STOP, _OVERTAKEN)

    def on_verdict(self, verdict: Verdict, now: float) -> None:
        """Acts on a verdict. One that is late, doubled or for another proposal changes nothing."""
        self.tick(now)
        if verdict.id.startswith(self._boot_id):
            self.history.kept.let_go(verdict.unneeded)
        for action in list(self._running.values()):
            action.record(verdict, now)
            if action.unsafe and self._running:
                self.halt(f"The running action met {verdict.hazard}. {verdict.mitigation}", verdict)
        head = self._held[0] if self._held else None
        if head and head.proposal and head.proposal.id == verdict.id:
            proposal = head.proposal
            head.proposal = None
            head.verdict = verdict
            self._act_on(head, proposal, verdict, now)
        self.tick(now)

    def on_heartbeat(
        self, now: float, ready: bool, input_fault: Fault | None = None, sources: int = 0
    ) -> None:
        """Takes note of the monitor's heartbeat.

        `sources` counts the sources of the environment state. A restarted monitor has fewer.
        """
        self._halt.hear(now, ready, input_fault)
        if ready and not self._closed:
            if sources < self._sources:
                self._lost_state_id = new_cause_id()
            self._sources = sources
            self._keep(sources=max(sources, self.latches.sources))
        self.tick(now)

    def on_action_done(self, name: str = "", *, source: str | None = None) -> None:
        """Ends the running command whose id or text is `name`.

        With no name, it ends the first that would give way to a command from `source`, or from any
        source if that is None.
        """
        for command_id, action in list(self._running.items()):
            if name:
                is_named = name in (command_id, action.proposal.text)
                is_done = is_named and source in (None, action.proposal.source)
            else:
                is_done = action.gives_way_to(source)
            if is_done:
                del self._running[command_id]
                return

    def on_action_failed(self, report: str, now: float) -> tuple[int, int] | None:
        """Marks a command as failed, and returns its position in the history and the step.

        `report` is a command's id or text, or empty for the last one, and may end in `#STEP`. The
        result is None if the command is not a recent one.
        """
        is_whole_text = self.history.position_of(report) is not None
        name, step = (report, 0) if is_whole_text else read_failure(report)
        position = self._positions.get(name, self.history.position_of(name))
        if position is None or not self.history.fail(position, step):
            return None
        self._running = {
            command_id: action
            for command_id, action in self._running.items()
            if self._positions.get(command_id) != position
        }
        self.reconsider(now)
        return position, step

    def remembers(self, command_id: str) -> bool:
        """Returns whether a command is recent enough to be reported as failed."""
        return self._positions.get(command_id, -1) >= max(
            self.history.end - RECENT, self.history.start
        )

    def begin_mission(self, name: str, now: float) -> None:
        self.history.begin(name)
        self.mission_id = new_cause_id()
        self._positions.clear()
        self.reconsider(now)

    def reconsider(self, now: float) -> None:
        """Asks for the awaited verdict again, since it may rest on a history now amended."""
        if self._held and self._held[0].proposal:
            self._held[0].proposal = None
        self.tick(now)

    def review(self, review_id: str, approve: bool, reviewer: str, now: float) -> bool:
        """Applies a person's answer, or returns False if `review_id` is not under review."""
        self.tick(now)
        head = self._held[0] if self._held else None
        if not (head and head.verdict and review_id and head.under_review == review_id):
            return False
        head.under_review = ""
        head.reviewer = reviewer or "a person"
        if approve:
            head.approved |= hazard_keys(head.verdict)
        else:
            self._refuse_head(Reason.DENIED, f"Denied by {head.reviewer}. {feedback(head.verdict)}")
        self._advance(now)
        return True

    def withdraw(self, command_id: str) -> None:
        """Cancels a command that the planner took back, and those behind it that counted on it."""
        while any(held.id == command_id for held in self._held):
            detail = "The planner withdrew it, or one before it."
            self._finish(self._held.pop(), OutcomeKind.CANCELLED, Reason.WITHDRAWN, detail)

    def withdraw_all(self, source: str) -> None:
        self.withdraw(next((held.id for held in self._held if held.command.source == source), ""))

    def halt(self, detail: str, verdict: Verdict | None = None) -> None:
        """Halts the robot until `reset` is called. In shadow mode it does nothing."""
        if self._enforcing:
            self.halted_by = verdict
            cause = HaltCause(
                detail or "A hazard was found.", verdict_id=verdict.id if verdict else ""
            )
            self._keep(causes=self.latches.with_cause(cause).causes)
            self._halt.hold(self.latches.hazard)
            self._announced_halt = self._halt.reason
            # A robot that is halted already may be running a goal that the gate never knew of.
            self._ports.stop_robot()
            self._running.clear()
            self._cancel_all(Reason.HALTED, detail)
            self._ports.tell_planner(halt_feedback(detail))

    def obstruct(self, detail: str, now: float) -> None:
        """Halts the robot while something outside is wrong, such as a second gate.

        An empty `detail` ends that halt.
        """
        self._halt.conflict = detail
        self.tick(now)

    def on_stall(self, detail: str, now: float) -> None:
        """Halts the robot after the gate itself has stalled, and refuses what waits as late."""
        self._ports.warn("stall", detail)
        self._late_until = now + _CATCHING_UP
        self._halt.trip(Fault(Status.TIMEOUT, detail))
        if self._held:
            self._refuse_head(Status.TIMEOUT, _LATE)
        self.tick(now)

    def reset(self, now: float, cause_ids: Collection[str] | None = None) -> None:
        """Clears the causes that have these ids, or with None all of them."""

        def is_named(cause_id: str) -> bool:
            return cause_ids is None or cause_id in cause_ids

        self._keep(
            causes=tuple(cause for cause in self.latches.causes if not is_named(cause.id)),
            latched=self.latches.latched and not is_named(self._latch_id),
            sources=self._sources if is_named(self._lost_state_id) else self.latches.sources,
        )
        self._halt.hold(self.latches.hazard)
        if not self.latches.causes:
            self.halted_by = None
        self.tick(now)

    def shut_down(self) -> None:
        self._closed = True
        # The next run may well have other sources.
        self._keep(sources=0)
        self._cancel_all(Reason.SHUTDOWN, _SHUT_DOWN)
        self._halt.hold(_SHUT_DOWN)
        self._running.clear()
        if self._enforcing:
            self._ports.stop_robot()

    def tick(self, now: float) -> None:
        """Lets time pass. Call it at 20 Hz or more."""
        self._now = now
        if not self._enforcing:
            return
        if any(action.unchecked for action in self._running.values()):
            self._halt.trip(Fault(Status.GUARD_ERROR, "The running action could not be checked."))
            self._announce_halt()
        self._halt.update(now)
        self._announce_halt()
        self._expire(now)
        self._advance(now)

    def _causes_besides_halts(self) -> list[Cause]:
        """Returns why commands would not pass even if the robot were not halted."""
        causes = []
        if self._enforcing and self._sources < self.latches.sources:
            causes.append(Cause(STATE_LOST, _STATE_LOST, self._lost_state_id))
        if fault := self._halt.input_fault:
            causes.append(Cause(fault.status, fault.detail))
        if not self.has_listener:
            causes.append(Cause(Reason.NO_SUBSCRIBER, _NO_SUBSCRIBER))
        return causes

    def _held_for_review(self, now: float) -> HeldCommand | None:
        head = self._held[0] if self._held else None
        if not (head and head.under_review and head.verdict):
            return None
        return HeldCommand(
            review_id=head.under_review,
            command_id=head.id,
            text=head.command.text,
            steps=tuple(head.verdict.action.split("\n")),
            objections=objections_in(head.verdict),
            seconds_left=max(head.since + self._settings.review_timeout - now, 0.0),
        )

    def _keep(self, **changes: Any) -> None:
        if (latches := replace(self.latches, **changes)) != self.latches:
            self.latches = latches
            self._ports.keep(latches)

    def _admit(self, command: Command) -> _Held:
        self._received += 1
        return _Held(f"{self._boot_id}-{self._received}", command)

    def _first_objection(self, command: Command) -> tuple[StrEnum, str] | None:
        """Returns why a command is refused before the monitor is asked, if it is."""
        if self._halt.for_hazard:
            return Reason.HALTED, f"The robot is halted until safety/reset. {self._halt.detail}"
        if self._halt.conflict:
            return Reason.HALTED, f"The robot is halted. {self._halt.conflict}"
        if command.late or self._now < self._late_until:
            return Status.TIMEOUT, _LATE
        if self.latches.latched:
            return Reason.LATCHED, _LATCHED
        if len(command.text) > MAX_COMMAND_CHARACTERS:
            limit = f"{MAX_COMMAND_CHARACTERS:,} characters"
            return Status.BAD_INPUT, f"The command is longer than {limit}. Send it in parts."
        if len(self._held) >= self._settings.queue_size:
            return Status.OVERLOADED, "The queue is full. Send more slowly, or raise queue_size."
        return None

    def _forward_in_shadow(self, held: _Held, now: float) -> None:
        if self._ports.release(held.command):
            ending = (OutcomeKind.RELEASED, Reason.SHADOW, _SHADOW)
        else:
            ending = (OutcomeKind.REFUSED, Reason.NO_SUBSCRIBER, _NO_SUBSCRIBER)
        self._propose(held, now)
        self._finish(held, *ending)

    def _propose(self, held: _Held, now: float) -> None:
        held.attempts += 1
        held.since = now
        proposal_id = held.id if held.attempts == 1 else f"{held.id}.{held.attempts}"
        held.proposal = self.proposal_for(held.command, proposal_id, now)
        self._ports.propose(held.proposal)

    def proposal_for(self, command: Command, proposal_id: str, now: float) -> Proposal:
        is_recovery = is_listed(command.text, self._settings.recovery_commands)
        return replace(
            self.history.proposal(command.text, now),
            id=proposal_id,
            kind=ProposalKind.RECOVERY if is_recovery else ProposalKind.COMMAND,
            source=command.source,
            timeout=self._settings.verdict_timeout,
            origin=command.origin,
            trajectory=command.trajectory,
        )

    def _advance(self, now: float) -> None:
        if self._held and not self._halt.monitor_ready(now):
            self._refuse_head(self._halt.absence.status, self._halt.absence.detail)
        head = self._held[0] if self._held else None
        # A halt that is about to end is waited out, since nothing is released during one.
        if head and not (head.proposal or head.under_review or self._halt.settling):
            self._propose(head, now)
        for action in self._running.values():
            # A command that is being judged will take this one's place, so do not delay it.
            replaced = head and head.proposal and action.gives_way_to(head.command.source)
            check = None if replaced else action.due(now)
            if check:
                self._ports.propose(check)

    def _expire(self, now: float) -> None:
        for key in [key for key, action in self._running.items() if now > action.ends_at]:
            del self._running[key]
            if self._settings.recheck_period:
                advice = "Have the robot say when it is done, or raise action_timeout."
                self._ports.warn("expiry", f"The command {key} is no longer checked. {advice}")
        if not self._held:
            return
        head = self._held[0]
        if head.proposal and now - head.since > self._settings.verdict_timeout:
            self._refuse_head(OUT_OF_TIME.status, OUT_OF_TIME.detail)
        elif head.under_review and now - head.since > self._settings.review_timeout:
            self._refuse_head(Reason.REVIEW_TIMEOUT, "Nobody reviewed the command in time.")

    def _act_on(self, head: _Held, proposal: Proposal, verdict: Verdict, now: float) -> None:
        route = choose_route(verdict, self._settings)
        approved = route is Route.REVIEW and hazard_keys(verdict) <= head.approved
        if verdict.allowed or approved:
            objection = self._last_objection(head, proposal, verdict, now)
            if objection:
                self._refuse_head(*objection)
            else:
                self._release(head, proposal, verdict, now)
        elif route is Route.REVIEW:
            head.under_review, head.since = verdict.id, now
        elif route is Route.REROUTE and self._ports.reroute(head.command):
            self._divert(Reason.HAZARD, verdict)
        elif route is Route.FALLBACK and self.fallback and head.command is not self.fallback:
            self._divert(Reason.FALLBACK, verdict)
            self._held.append(self._admit(self.fallback))
        else:
            self._refuse_head(_reason_of(verdict), feedback(verdict))

    def _last_objection(
        self, head: _Held, proposal: Proposal, verdict: Verdict, now: float
    ) -> tuple[StrEnum, str] | None:
        """Returns what the gate knows against a command that the monitor allows, if anything."""
        # The two clocks need not agree: time not spent judging was spent in transit.
        transit = max(now - head.since - verdict.latency_ms / 1000, 0.0)
        if not transit <= verdict.valid_for:
            return Status.STALE_IMAGE, "Its frame went stale before the verdict came."
        return self._standing_objection(proposal)

    def _standing_objection(self, proposal: Proposal) -> tuple[StrEnum, str] | None:
        if self._halt.conflict or (
            self._halt.reason and proposal.kind is not ProposalKind.RECOVERY
        ):
            return Reason.HALTED, f"The robot is halted. {self._halt.detail}"
        if self._sources < self.latches.sources:
            return Status.STALE_ENVIRONMENT, _STATE_LOST
        return None

    def _release(self, head: _Held, proposal: Proposal, verdict: Verdict, now: float) -> None:
        if not self._ports.release(replace(head.command, id=head.id)):
            self._refuse_head(Reason.NO_SUBSCRIBER, _NO_SUBSCRIBER)
            return
        self._held.popleft()
        self.on_action_done(source=head.command.source)
        self._running[head.id] = RunningAction(
            self._settings, proposal, head.approved, now, head.command.ends_itself
        )
        if verdict.allowed:
            self._finish(head, OutcomeKind.RELEASED, Reason.ALLOWED, "")
        else:
            self._finish(
                head, OutcomeKind.RELEASED, Reason.APPROVED, f"Approved by {head.reviewer}."
            )

    def _divert(self, reason: Reason, verdict: Verdict) -> None:
        self._turn_away(self._held.popleft(), OutcomeKind.REROUTED, reason, feedback(verdict))
        self._cancel_all(Reason.EARLIER_REFUSAL, "A command before it was rerouted.")

    def _refuse_head(self, reason: StrEnum, detail: str) -> None:
        self._refuse(self._held.popleft(), reason, detail)
        self._cancel_all(Reason.EARLIER_REFUSAL, "A command before it was refused.")

    def _refuse(self, held: _Held, reason: StrEnum, detail: str) -> None:
        self._turn_away(held, OutcomeKind.REFUSED, reason, detail)

    def _turn_away(self, held: _Held, kind: OutcomeKind, reason: StrEnum, detail: str) -> None:
        if self._settings.after_refusal == "latch" and not self.latches.latched:
            self._latch_id = new_cause_id()
            self._keep(latched=True)
        self._finish(held, kind, reason, detail)
        self._ports.tell_planner(refusal_feedback(reason, detail, held.verdict))

    def _cancel_all(self, reason: Reason, detail: str) -> None:
        while self._held:
            self._finish(self._held.popleft(), OutcomeKind.CANCELLED, reason, detail)

    def _finish(self, held: _Held, kind: OutcomeKind, reason: StrEnum, detail: str) -> None:
        self._counts[kind] += 1
        if kind is not OutcomeKind.STOP:
            text, origin = held.command.text, held.command.origin
            done = kind is OutcomeKind.RELEASED
            if done:
                self.note_position(held.id)
            self.history.add(HistoryEntry(text, done, origin=origin), self._now)
        outcome = Outcome(
            id=held.id,
            outcome=kind,
            reason=reason.value,
            detail=detail,
            source=held.command.source,
            text=held.command.text,
            verdict=held.verdict,
        )
        self._ports.report(outcome, held.command)

    def _announce_halt(self) -> None:
        """Stops the robot when a halt begins, or gets a new cause while something runs."""
        before, self._announced_halt = self._announced_halt, self._halt.reason
        if self._halt.reason != before and self._halt.reason:
            if not before or self._running:
                self._ports.stop_robot()
            self._running.clear()


def _reason_of(verdict: Verdict) -> StrEnum:
    return Reason.HAZARD if verdict.status is Status.OK else verdict.status
