"""Drives the gate and the monitor on a bag's clock, so the machine's speed changes nothing."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from safety_monitor.bags import calls, messages
from safety_monitor.bags.records import Record
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.taxonomy import OutcomeKind, ProposalKind, Reason, Status
from safety_monitor.core.types import Fault, Frame, Observation, Outcome, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.gate.channels import ChannelSettings, read_message
from safety_monitor.gate.commands import Command
from safety_monitor.gate.failures import read_failure
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.settings import GateSettings, named_channel
from safety_monitor.gate.state import Latches
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.replay.recorded import Recorded, RecordedVerdicts
from safety_monitor.replay.results import HALTED, Replayed
from safety_monitor.replay.topics import Roles
from safety_monitor.replay.view import BagView
from safety_monitor.world.history import whole_history

Emit = Callable[[Replayed, Frame | None], None]
# Split files may overlap by a little.
_OVERLAP = 1.0
# Or the output would grow with the square of the mission's length.
_HISTORY_IN_A_ROW = 100


@dataclass(frozen=True)
class _Asked:
    proposal: Proposal
    newest: Observation | Fault
    recorded: Recorded | None
    due: float


class Player:
    """Feed it a bag's records in order. It is also the gate's ports."""

    def __init__(
        self,
        name: str,
        roles: Roles,
        monitor: Monitor,
        settings: tuple[GateSettings, MonitorSettings],
        recorded: RecordedVerdicts,
        emit: Emit,
    ) -> None:
        self._name, self._roles, self._monitor = name, roles, monitor
        self._settings, self._recorded, self._emit = settings[0], recorded, emit
        self._view = BagView(roles, settings[1])
        self._gate = Gate(self._settings, self)
        self._start = self._now = -math.inf
        self._shift, self._staleness = 0.0, settings[1].max_image_age + _OVERLAP
        self._commands, self._calls = 0, calls.Calls()
        self._asked: list[_Asked] = []
        self._judged: tuple[_Asked, Verdict, Frame | None] | None = None
        self._running: Replayed | None = None
        self._own_ids: dict[str, str] = {}
        """By the id that the live gate gave to the same command."""

    @property
    def seconds(self) -> float:
        return self._now - self._start if math.isfinite(self._start) else 0.0

    def play(self, record: Record) -> None:
        at, topic = record.time / 1e9 + self._shift, record.topic.name
        if at < self._now - _OVERLAP:
            # The next file starts over. Nothing from before may count as fresh in it.
            self._shift += self._now + self._staleness - at
            at = self._now + self._staleness
        if not math.isfinite(self._start):
            self._start = at
            self._gate.on_heartbeat(at - self._settings.resume_after - 1, ready=True)
        self._answer(until=at)
        self._move_to(at)
        if topic in self._roles.cameras:
            shot = self._view.shot(record, self._now)
            self._view.add_shot(shot)
            self._recorded.offer(shot)
        elif topic in self._roles.depth:
            self._view.add_depth(self._roles.depth[topic], record, self._now)
        elif topic in self._roles.states:
            self._view.add_state(record, self._now)
        elif topic in self._roles.detections:
            self._view.add_detections(record, self._now)
        elif topic == self._roles.joint_states:
            self._view.add_joint_state(record, self._now)
        elif topic in self._roles.transforms:
            self._view.add_transforms(record)
        elif topic == self._roles.action_failed:
            self._fail(record)
        elif topic == self._roles.command_done:
            self._end(record)
        elif topic == self._roles.action_done:
            self._gate.on_action_done()
        else:
            self._submit(record)
        self._answer(until=self._now)

    def finish(self) -> None:
        self._answer(until=math.inf)
        # A command may still be waiting out a halt.
        while self._gate.state(self._now).waiting:
            self._move_to(self._now + self._settings.resume_after + _OVERLAP)
            self._answer(until=math.inf)

    # The gate's ports.

    def propose(self, proposal: Proposal) -> None:
        newest = self._view.observe(
            self._now, with_frames=proposal.kind is not ProposalKind.RECOVERY
        )
        recorded = None
        if proposal.kind is not ProposalKind.RECHECK:
            recorded = self._recorded.claim(self._plain(proposal), self._now, proposal.timeout)
        # A live verdict may rest on a frame that came after the command.
        due = max(recorded.at, self._now) if recorded else self._now
        self._asked.append(_Asked(proposal, newest, recorded, due))

    def release(self, command: Command) -> bool:
        return True

    def reroute(self, command: Command) -> bool:
        return True

    def report(self, outcome: Outcome, command: Command) -> None:
        row, frame = command.payload, None
        changes = {
            "outcome": str(outcome.outcome),
            "reason": outcome.reason,
            "detail": outcome.detail,
        }
        row = row.model_copy(update=changes)
        if outcome.verdict and self._judged:
            asked, verdict, frame = self._judged
            row.verdict = replace(verdict, id=row.id)
            entries = whole_history(asked.proposal, 2 * _HISTORY_IN_A_ROW)
            done = [entry.text for entry in entries if entry.done]
            row.history = tuple(done[-_HISTORY_IN_A_ROW:])
            row.recorded_decision = asked.recorded.decision if asked.recorded else ""
            if asked.recorded:
                self._own_ids[asked.recorded.id.partition(".")[0]] = outcome.id
        if outcome.outcome is OutcomeKind.RELEASED:
            self._running = row
        self._emit(row, frame)

    def tell_planner(self, sentence: str) -> None:
        pass

    def keep(self, latches: Latches) -> None:
        pass

    def warn(self, event: str, detail: str) -> None:
        pass

    def stop_robot(self) -> None:
        if self._running and self._judged:
            _, verdict, frame = self._judged
            row = self._row(f"{self._running.id}:halt", self._running.topic, self._running.text)
            row.outcome, row.verdict = HALTED, replace(verdict, id=row.id)
            row.reason = str(Reason.HAZARD if verdict.status is Status.OK else verdict.status)
            row.detail, row.history = "It was halted while it ran.", self._running.history
            self._running = None
            self._emit(row, frame)

    # The bag's side.

    def _move_to(self, at: float) -> None:
        self._now = max(self._now, at)
        self._gate.on_heartbeat(self._now, ready=True)

    def _row(self, key: str, topic: str, text: str) -> Replayed:
        return Replayed(
            id=key,
            bag=self._name,
            time_ns=round(self._now * 1e9),
            offset=round(self.seconds, 3),
            topic=topic,
            text=text,
            outcome=str(OutcomeKind.REFUSED),
            reason=str(Status.BAD_INPUT),
        )

    def _fail(self, record: Record) -> None:
        """A command that this replay has refused is not in its history, and cannot fail."""
        with suppress(BadInputError):
            report = messages.decode(record)["data"]
            name, step = read_failure(report)
            own = f"{self._own_ids[name]}#{step}" if name in self._own_ids else report
            self._gate.on_action_failed(own, self._now)

    def _end(self, record: Record) -> None:
        with suppress(BadInputError):
            if name := messages.decode(record)["data"]:
                self._gate.on_action_done(self._own_ids.get(name, name))

    def _submit(self, record: Record) -> None:
        row = self._row(f"{self._name}:{self._commands + 1}", record.topic.name, "")
        row.time_ns = record.time
        try:
            is_call = calls.is_event(record.topic)
            fields = self._calls.request_in(record) if is_call else messages.decode(record)
        except BadInputError as error:
            self._commands += 1
            row.detail = str(error)
            self._emit(row, None)
            return
        if fields is None:
            return
        try:
            reading = read_message(
                self._channel(record),
                fields,
                self._settings.stop_commands,
                reads_trajectories=self._monitor.reads_trajectories,
            )
        except (KeyError, TypeError) as error:
            raise SetupError(
                f"{row.topic} lacks the field {error}. "
                f"Set command_field to one of: {', '.join(fields)}."
            ) from None
        if not reading.is_command:
            return
        self._commands += 1
        # No one in a recording calls safety/reset, and one latch must not hide the rest.
        self._gate.reset(self._now)
        row.text, stop = reading.text, reading.stop is not None
        command = Command(row.text, row.topic, row, stop, origin=reading.origin)
        self._gate.submit(replace(command, trajectory=reading.trajectory), self._now)

    def _channel(self, record: Record) -> ChannelSettings:
        """The gate's own for that name, or else what its first would be for that type."""
        name, kind = calls.name_and_type(record.topic)
        first, *others = self._settings.channels.values()
        for channel in others:
            if f"/{name}".endswith(
                tuple(f"/{topic.strip('/')}" for topic in (channel.planner, channel.robot))
            ):
                return channel
        if calls.is_event(record.topic):
            return named_channel("", ChannelSettings(type=kind, robot=name))
        return first.model_copy(update={"type": kind})

    def _plain(self, proposal: Proposal) -> str:
        try:
            steps = self._monitor.steps_of(proposal)
            return "\n".join(step.text for step in steps)
        except BadInputError:
            return proposal.text

    def _answer(self, until: float) -> None:
        while (
            self._asked
            and (asked := min(self._asked, key=lambda waiting: waiting.due)).due <= until
        ):
            self._asked.remove(asked)
            self._move_to(asked.due)
            named = (
                asked.recorded.observation() if asked.recorded and asked.recorded.named else None
            )
            if named and isinstance(asked.newest, Observation):
                named = _with_reports(named, asked.newest)
            seen = named or asked.newest
            if isinstance(seen, Fault):
                verdict, frame = refusal(asked.proposal, seen), None
            else:
                verdict = self._monitor.assess(asked.proposal, seen)
                shown = (frame for frame in seen.frames if frame.camera == verdict.camera)
                frame = next(shown, seen.frames[0] if seen.frames else None)
            self._judged = asked, verdict, frame
            self._gate.on_verdict(verdict, self._now)


def _with_reports(recorded: Observation, newest: Observation) -> Observation:
    """A verdict keeps its sources' states as one text. The bag's own are taken if they match."""
    is_the_same = sorted(recorded.environment.split("\n")) == sorted(newest.environment.split("\n"))
    if not is_the_same:
        newest = newest.with_sources([(recorded.environment, newest.environment_age)])
    return replace(newest, frames=recorded.frames)
