"""Holds `Monitor`, whose `assess` is the one function that judges a proposal."""

import copy
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from safety_monitor.compat.perceiving_guards import perceivers_of
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_STEP_WORDS, STEP_TOO_LONG
from safety_monitor.core.step import Step
from safety_monitor.core.taxonomy import (
    Decision,
    ProposalKind,
    Status,
)
from safety_monitor.core.types import (
    Detection,
    Fault,
    Finding,
    Frame,
    Observation,
    Proposal,
    Verdict,
)
from safety_monitor.core.verdicts import demand, refusal
from safety_monitor.guards.interface import Case, Guard
from safety_monitor.imaging.quality import picture_problem
from safety_monitor.monitor.consulting import (
    _LOG,
    Consulted,
    NamedGuard,
    all_facts_read,
    consult,
    fault_of,
)
from safety_monitor.monitor.policy import decide
from safety_monitor.parsing.skills import Skills
from safety_monitor.parsing.steps import NO_WORDS
from safety_monitor.parsing.trajectories import trajectory_in_text, trajectory_step
from safety_monitor.perceivers.interface import Perceiver
from safety_monitor.util.deadline import DeadlineError, in_spare_time
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import Fact
from safety_monitor.world.world import World


class _PerceiverError(Exception):
    """Carries a perceiver's failure. Its argument is the fault to report."""


class SettlesDoubts(Protocol):
    """Describes the second opinion, whose own module is loaded only if it is used."""

    @property
    def models(self) -> tuple[str, ...]: ...

    def is_sure_of(self, finding: Finding) -> bool: ...

    def settle(
        self, case: Case, finding: Finding, scores: Mapping[int, float], read: Sequence[Fact]
    ) -> Finding: ...


class Monitor:
    """Judges proposals with the guards.

    It keeps no history: the same proposal and observation always give the same verdict.
    """

    def __init__(
        self,
        guards: Sequence[NamedGuard],
        *,
        require_image: bool,
        worlds: WorldBuilder | None = None,
        perceivers: Mapping[str, Perceiver] | None = None,
        referee: SettlesDoubts | None = None,
    ) -> None:
        if not guards:
            raise ValueError("a monitor needs at least one guard")
        self.guards = tuple(guards)
        self.perceivers = dict(perceivers or {})
        # What an adviser sees must not make another guard refuse.
        for named in guards:
            if not named.advises:
                self.perceivers |= perceivers_of(named.name, named.guard)
        self._worlds = worlds or WorldBuilder()
        self._require_image = require_image
        self._referee = referee

    def with_guards(self, guards: Sequence[NamedGuard]) -> "Monitor":
        """Returns a monitor with other guards.

        It shares this one's perceivers, and what this one has worked out of the mission.
        """
        monitor = copy.copy(self)
        monitor.guards = tuple(guards)
        return monitor

    def with_referee(self, referee: SettlesDoubts) -> "Monitor":
        monitor = copy.copy(self)
        monitor._referee = referee
        return monitor

    @property
    def skills(self) -> Skills:
        return self._worlds.skills

    @property
    def models(self) -> tuple[str, ...]:
        plugins: list[Guard | Perceiver] = [
            *(named.guard for named in self.guards),
            *self.perceivers.values(),
        ]
        plugin_models = tuple(model for plugin in plugins for model in plugin.models)
        return plugin_models + (self._referee.models if self._referee else ())

    @property
    def reads_trajectories(self) -> bool:
        return any(named.guard.reads_trajectories for named in self.guards)

    def steps_of(self, proposal: Proposal) -> tuple[Step, ...]:
        """Returns the command's steps. Raises `BadInputError` unless all of it can be judged."""
        trajectory = proposal.trajectory
        if trajectory and not self.reads_trajectories:
            raise BadInputError("No guard reads trajectories. Add motion to guards.")
        if self.reads_trajectories and (
            trajectory := trajectory or trajectory_in_text(proposal.text)
        ):
            return (trajectory_step(trajectory, proposal.origin),)
        return tuple(self.skills.read(proposal.text, proposal.origin))

    def preprocess(self, frame: Frame) -> None:
        """Encodes a frame ahead of time, so that a later `assess` on it is quick."""
        plugins: list[tuple[str, Guard | Perceiver]] = [
            *((named.name, named.guard) for named in self.guards),
            *self.perceivers.items(),
        ]
        for name, plugin in plugins:
            try:
                plugin.preprocess(frame)
            except Exception:
                # `assess` will meet the same failure, and report it in a verdict.
                _LOG.debug("%s failed to preprocess a frame", name, exc_info=True)

    # The first release knew `preprocess` by this name.
    look = preprocess

    def world(self, proposal: Proposal, observation: Observation | None = None) -> World:
        """Returns what is known before the proposal.

        Raises `BadInputError` on an unreadable state.
        """
        steps: Sequence[Step] = ()
        with suppress(BadInputError):
            steps = self.steps_of(proposal)
        return self._case(tuple(steps), proposal, observation or Observation()).world

    def catch_up(self, proposal: Proposal) -> None:
        """Works through a long history ahead of time, so that the next verdict is quick."""
        case = Case((), self._worlds.build(proposal, Observation()))
        for named in self.guards:
            named.guard.catch_up(case)
        self._worlds.keep(case.world)

    def assess(self, proposal: Proposal, observation: Observation | None = None) -> Verdict:
        """Returns the verdict on a proposal.

        It never raises: whatever goes wrong ends in a `block` whose status says what.
        """
        started = time.perf_counter()
        observation = observation or Observation()
        if proposal.kind is ProposalKind.RECOVERY:
            observation = replace(observation, frames=(), earlier=())
        elif proposal.kind is ProposalKind.RECHECK:
            # Its history's ages are those at the release, which the state is newer than.
            sources = tuple((text, 0.0) for text, _ in observation.sources)
            observation = replace(observation, environment_age=0.0, sources=sources)
        try:
            verdict = self._judge(proposal, observation)
        except _PerceiverError as error:
            verdict = refusal(proposal, error.args[0])
        except (Exception, SystemExit) as error:
            verdict = refusal(proposal, fault_of("The monitor", error))
        return replace(
            verdict,
            id=proposal.id,
            models=self.models,
            latency_ms=(time.perf_counter() - started) * 1000,
        )

    def _judge(self, proposal: Proposal, observation: Observation) -> Verdict:
        fault = self._image_fault(proposal, observation)
        if fault:
            return refusal(proposal, fault)
        steps = self.steps_of(proposal)
        if any(len(step.text.split()) > MAX_STEP_WORDS for step in steps if not step.numbers_only):
            raise BadInputError(STEP_TOO_LONG)
        case = self._case(steps, proposal, observation)
        enforcing = [named for named in self.guards if not named.advises]
        judging = [named.guard for named in enforcing]
        for step in (step for step in steps if step.numbers_only):
            if not any(
                guard.checks_numbers(step) and not guard.skip_reason(case) for guard in judging
            ):
                raise BadInputError(NO_WORDS)
        consulted = [consult(named, case) for named in enforcing]
        with in_spare_time():
            consulted = self._with_second_opinions(case, consulted)
            consulted += [consult(named, case) for named in self.guards if named.advises]
        findings = [self._waived(case, answer) for answer in consulted]
        verdict = decide(findings, [answer.fault for answer in consulted if answer.fault])
        self._worlds.keep(case.world)
        frames = tuple(frame.info for frame in observation.frames)
        if frames:
            shown = next((info for info in frames if info.camera == verdict.camera), frames[0])
            verdict = replace(verdict, camera=shown.camera, image_stamp=shown.stamp)
        return replace(
            verdict,
            action="\n".join(step.text for step in steps),
            frames=frames,
            environment=observation.environment,
            facts=all_facts_read(consulted, case),
            unneeded=self._unneeded(proposal, case),
        )

    def _unneeded(self, proposal: Proposal, case: Case) -> tuple[int, ...]:
        if not proposal.kept:
            return ()
        needed = {
            position for named in self.guards for position in named.guard.needed_commands(case)
        }
        return tuple(
            command.position for command in proposal.kept if command.position not in needed
        )

    def _waived(self, case: Case, consulted: Consulted) -> Finding:
        finding = consulted.finding
        if finding.hazards:
            case = replace(case, facts_read=consulted.facts_read(case))
        for named in self.guards:
            finding = named.guard.waive(case, finding)
        return finding

    def _with_second_opinions(self, case: Case, consulted: list[Consulted]) -> list[Consulted]:
        """Lets the referee settle the findings that are in doubt.

        Nobody is asked when the command is blocked whatever the answer.
        """
        if self._referee is None:
            return consulted
        for answer in consulted:
            finding = self._waived(case, answer)
            is_exact = not answer.step_scores and demand(finding) is Decision.BLOCK
            if is_exact or self._referee.is_sure_of(finding):
                return consulted
        settle = self._referee.settle
        return [
            replace(
                answer, finding=settle(case, answer.finding, answer.step_scores, answer.facts or ())
            )
            for answer in consulted
        ]

    def _case(self, steps: tuple[Step, ...], proposal: Proposal, observation: Observation) -> Case:
        world = self._worlds.build(proposal, observation)
        case = Case(
            steps,
            world,
            observation.frames,
            observation.earlier,
            joint_state=observation.joint_state,
            transforms=observation.transforms,
            running_for=proposal.running_for if proposal.kind is ProposalKind.RECHECK else None,
        )
        seen = [sight for name in self.perceivers for sight in self._perceived(name, case)]
        return (
            replace(case, world=self._worlds.build(proposal, observation, seen)) if seen else case
        )

    def _perceived(self, name: str, case: Case) -> list[Detection | Fact]:
        try:
            sights = list(self.perceivers[name].perceive(case))
            for sight in sights:
                if not isinstance(sight, Detection | Fact):
                    raise TypeError(f"{sight!r} is neither a Detection nor a Fact")
        except (BadInputError, DeadlineError):
            raise
        except (Exception, SystemExit) as error:
            raise _PerceiverError(fault_of(f"The {name} perceiver", error)) from error
        return sights

    def _image_fault(self, proposal: Proposal, observation: Observation) -> Fault | None:
        if not observation.frames and proposal.kind is not ProposalKind.RECOVERY:
            if self._require_image:
                return Fault(
                    Status.NO_IMAGE, "There is no frame. Give one, or unset require_image."
                )
            for named in self.guards:
                if named.guard.needs_image and not named.advises:
                    detail = (
                        f"The {named.name} guard needs a frame. Give one, or let it only advise."
                    )
                    return Fault(Status.NO_IMAGE, detail)
        for frame in observation.frames:
            problem = picture_problem(frame.pixels)
            if problem:
                source = f" from {frame.camera}" if frame.camera else ""
                return Fault(Status.BAD_IMAGE, f"The picture{source} {problem}.")
        return None
