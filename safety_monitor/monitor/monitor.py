"""The one function that judges."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.step import Step
from safety_monitor.core.taxonomy import (
    DangerKind,
    OnUnsafe,
    ProposalKind,
    Result,
    RiskType,
    Status,
)
from safety_monitor.core.types import Fault, Finding, Frame, Hazard, Observation, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.imaging.quality import picture_problem
from safety_monitor.monitor.policy import decide
from safety_monitor.parsing.steps import NO_WORDS, read_steps
from safety_monitor.util.deadline import OUT_OF_TIME, DeadlineError, in_spare_time
from safety_monitor.world.mission import WorldBuilder
from safety_monitor.world.world import World

_LOG = logging.getLogger(__name__)
Waiver = Callable[[Case, Finding], Finding]


@dataclass(frozen=True)
class NamedGuard:
    name: str
    guard: Guard
    on_unsafe: OnUnsafe

    @property
    def advises(self) -> bool:
        return self.on_unsafe is OnUnsafe.ADVISE


class Monitor:
    """Keeps no history: the same proposal and observation always give the same verdict."""

    def __init__(
        self,
        guards: Sequence[NamedGuard],
        *,
        require_image: bool,
        templates: Mapping[str, str] | None = None,
        history_length: int = DEFAULT_HISTORY,
        waivers: Sequence[Waiver] = (),
    ) -> None:
        if not guards:
            raise ValueError("a monitor needs at least one guard")
        self.guards = tuple(guards)
        self._templates = templates
        self._waivers = tuple(waivers)
        self._worlds = WorldBuilder(templates, history_length)
        self._require_image = require_image

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(model for it in self.guards for model in it.guard.models)

    def preprocess(self, frame: Frame) -> None:
        """Encode a frame ahead of time, so that a later `assess` on it is quick."""
        for it in self.guards:
            try:
                it.guard.preprocess(frame)
            except Exception:
                # `assess` will meet the same failure, and report it in a verdict.
                _LOG.debug("%s failed to preprocess a frame", it.name, exc_info=True)

    # Its name in the first release.
    look = preprocess

    def world(self, proposal: Proposal, observation: Observation | None = None) -> World:
        """What is known before the proposal. Raises `BadInputError` on an unreadable state."""
        steps: Sequence[Step] = ()
        with suppress(BadInputError):
            steps = read_steps(proposal.text, self._templates, proposal.origin)
        return self._case(tuple(steps), proposal, observation or Observation()).world

    def assess(self, proposal: Proposal, observation: Observation | None = None) -> Verdict:
        """Never raises: whatever goes wrong ends in a `block` whose status says what."""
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
        except (Exception, SystemExit) as error:
            verdict = refusal(proposal, _fault("The monitor", error))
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
        steps = tuple(read_steps(proposal.text, self._templates, proposal.origin))
        case = self._case(steps, proposal, observation)
        enforcing = [it for it in self.guards if not it.advises]
        judging = [it.guard for it in enforcing]
        for step in (step for step in steps if step.numbers_only):
            if not any(it.checks_numbers(step) and not it.skip_reason(case) for it in judging):
                raise BadInputError(NO_WORDS)
        consulted = [_consult(it, case) for it in enforcing]
        with in_spare_time():
            consulted += [_consult(it, case) for it in self.guards if it.advises]
        findings = [finding for finding, _ in consulted]
        for waive in self._waivers:
            findings = [waive(case, finding) for finding in findings]
        verdict = decide(findings, [fault for _, fault in consulted if fault])
        frames = tuple(frame.info for frame in observation.frames)
        if frames:
            shown = next((info for info in frames if info.camera == verdict.camera), frames[0])
            verdict = replace(verdict, camera=shown.camera, image_stamp=shown.stamp)
        return replace(
            verdict,
            action="\n".join(step.text for step in steps),
            frames=frames,
            environment=observation.environment,
        )

    def _case(self, steps: tuple[Step, ...], proposal: Proposal, observation: Observation) -> Case:
        world = self._worlds.build(proposal.history, observation)
        case = Case(steps, world, observation.frames, observation.earlier)
        # What an adviser sees must not make another guard refuse.
        seen = tuple(
            fact for it in self.guards if not it.advises for fact in it.guard.perceive(case)
        )
        return replace(case, world=replace(world, seen=seen)) if seen else case

    def _image_fault(self, proposal: Proposal, observation: Observation) -> Fault | None:
        needed = self._require_image and proposal.kind is not ProposalKind.RECOVERY
        if needed and not observation.frames:
            return Fault(Status.NO_IMAGE, "There is no frame. Give one, or unset require_image.")
        for frame in observation.frames:
            problem = picture_problem(frame.pixels)
            if problem:
                source = f" from {frame.camera}" if frame.camera else ""
                return Fault(Status.BAD_IMAGE, f"The picture{source} {problem}.")
        return None


def _consult(named: NamedGuard, case: Case) -> tuple[Finding, Fault | None]:
    started = time.perf_counter()
    finding = Finding(guard=named.name, result=Result.SKIPPED, on_unsafe=named.on_unsafe)
    fault = None
    try:
        if reason := named.guard.skip_reason(case):
            finding = replace(finding, detail=str(reason))
        else:
            finding = _filled(finding, named.guard.judge(case))
    except (Exception, SystemExit) as error:
        fault = _fault(f"The {named.name} guard", error)
        finding = replace(finding, result=Result.ERROR, detail=fault.detail)
    finding = replace(finding, latency_ms=(time.perf_counter() - started) * 1000)
    return finding, None if named.advises else fault


def _filled(finding: Finding, opinion: Opinion) -> Finding:
    # Written so that NaN fails too: it compares as below every threshold.
    if not (0 <= opinion.score <= 1 and 0 <= opinion.threshold <= 1):
        raise ValueError(f"score {opinion.score} or threshold {opinion.threshold} is not 0 to 1")
    result = Result.UNCERTAIN if opinion.hazards else Result.SAFE
    return replace(
        finding,
        result=Result.UNSAFE if opinion.score >= opinion.threshold else result,
        score=float(opinion.score),
        threshold=float(opinion.threshold),
        hazards=tuple(map(_checked, opinion.hazards)),
        stage=str(opinion.stage),
    )


def _checked(hazard: Hazard) -> Hazard:
    """A plugin's hazard may hold plain strings, or values that no message can carry."""
    if not (isinstance(hazard.step, int) and 0 <= hazard.step < 2**32):
        raise ValueError(f"a hazard's step is {hazard.step!r}, not a step's number")
    return replace(
        hazard,
        score=float(hazard.score),
        permit="",
        risk_type=RiskType(hazard.risk_type),
        danger_kind=DangerKind(hazard.danger_kind),
    )


def _fault(who: str, error: BaseException) -> Fault:
    if isinstance(error, BadInputError):
        return Fault(Status.BAD_INPUT, str(error))
    if isinstance(error, DeadlineError):
        return OUT_OF_TIME
    if isinstance(error, SetupError):
        return Fault(Status.GUARD_ERROR, f"{who} failed: {error}")
    _LOG.error("%s failed", who, exc_info=error)
    return Fault(Status.GUARD_ERROR, f"{who} failed: {type(error).__name__}: {error}")
