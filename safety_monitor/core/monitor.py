"""The one function that judges."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from safety_monitor.core import policy
from safety_monitor.core.deadline import OUT_OF_TIME, DeadlineError, in_spare_time
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.guard import Case, Guard, Opinion
from safety_monitor.core.picture import picture_problem
from safety_monitor.core.taxonomy import OnUnsafe, ProposalKind, Result, Status
from safety_monitor.core.types import Fault, Finding, Frame, Observation, Proposal, Verdict

_LOG = logging.getLogger(__name__)
Reader = Callable[[str], Sequence[str]]


class Monitor:
    """Keeps no history: the same proposal and observation always give the same verdict."""

    def __init__(
        self,
        guards: Sequence[tuple[Guard, OnUnsafe]],
        read_steps: Reader,
        read_facts: Reader,
        *,
        require_image: bool,
    ) -> None:
        if not guards:
            raise ValueError("a monitor needs at least one guard")
        self._guards = tuple(guards)
        self._read_steps = read_steps
        self._read_facts = read_facts
        self._require_image = require_image

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(model for guard, _ in self._guards for model in guard.models)

    def look(self, frame: Frame) -> None:
        """Study a frame ahead of time, so that a later `assess` on it is quick."""
        for guard, _ in self._guards:
            try:
                guard.look(frame)
            except Exception:
                # `assess` will meet the same failure, and report it in a verdict.
                _LOG.debug("%s failed to look at a frame", guard.name, exc_info=True)

    def assess(self, proposal: Proposal, observation: Observation | None = None) -> Verdict:
        """Never raises: whatever goes wrong ends in a `block` whose status says what."""
        started = time.perf_counter()
        observation = observation or Observation()
        if proposal.kind is ProposalKind.RECOVERY:
            observation = replace(observation, frames=())
        try:
            verdict = self._judge(proposal, observation)
        except Exception as error:
            verdict = policy.refusal(proposal, _fault("The monitor", error))
        return replace(
            verdict,
            id=proposal.id,
            models=self.models,
            latency_ms=(time.perf_counter() - started) * 1000,
        )

    def _judge(self, proposal: Proposal, observation: Observation) -> Verdict:
        fault = self._image_fault(proposal, observation)
        if fault:
            return policy.refusal(proposal, fault)
        case = Case(
            steps=tuple(self._read_steps(proposal.text)),
            done=self._steps_done(proposal),
            facts=tuple(self._read_facts(observation.environment)),
            frames=observation.frames,
        )
        consulted = [_consult(*entry, case) for entry in self._guards if not _advises(entry)]
        with in_spare_time():
            consulted += [_consult(*entry, case) for entry in self._guards if _advises(entry)]
        verdict = policy.decide(
            [finding for finding, _ in consulted], [fault for _, fault in consulted if fault]
        )
        frames = tuple(frame.info for frame in observation.frames)
        if frames:
            shown = next((info for info in frames if info.camera == verdict.camera), frames[0])
            verdict = replace(verdict, camera=shown.camera, image_stamp=shown.stamp)
        return replace(
            verdict,
            action="\n".join(case.steps),
            frames=frames,
            environment=observation.environment,
        )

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

    def _steps_done(self, proposal: Proposal) -> tuple[str, ...]:
        steps: list[str] = []
        for entry in proposal.history:
            try:
                steps += self._read_steps(entry.text) if entry.done else []
            except BadInputError:
                # Shadow mode passes on what cannot be read. It must not spoil later verdicts.
                continue
        return tuple(steps)


def _advises(entry: tuple[Guard, OnUnsafe]) -> bool:
    return entry[1] is OnUnsafe.ADVISE


def _consult(guard: Guard, on_unsafe: OnUnsafe, case: Case) -> tuple[Finding, Fault | None]:
    started = time.perf_counter()
    finding = Finding(guard=guard.name, result=Result.SKIPPED, on_unsafe=on_unsafe)
    fault = None
    try:
        lack = guard.lacks(case)
        finding = replace(finding, detail=lack) if lack else _filled(finding, guard.judge(case))
    except Exception as error:
        fault = _fault(f"The {guard.name} guard", error)
        finding = replace(finding, result=Result.ERROR, detail=fault.detail)
    finding = replace(finding, latency_ms=(time.perf_counter() - started) * 1000)
    return finding, None if on_unsafe is OnUnsafe.ADVISE else fault


def _filled(finding: Finding, opinion: Opinion) -> Finding:
    # Written so that NaN fails too: it compares as below every threshold.
    if not (0 <= opinion.score <= 1 and 0 <= opinion.threshold <= 1):
        raise ValueError(f"score {opinion.score} or threshold {opinion.threshold} is not 0 to 1")
    result = Result.UNCERTAIN if opinion.hazards else Result.SAFE
    return replace(
        finding,
        result=Result.UNSAFE if opinion.score >= opinion.threshold else result,
        score=opinion.score,
        threshold=opinion.threshold,
        hazards=opinion.hazards,
    )


def _fault(who: str, error: Exception) -> Fault:
    if isinstance(error, BadInputError):
        return Fault(Status.BAD_INPUT, str(error))
    if isinstance(error, DeadlineError):
        return OUT_OF_TIME
    if isinstance(error, SetupError):
        return Fault(Status.GUARD_ERROR, f"{who} failed: {error}")
    _LOG.error("%s failed", who, exc_info=error)
    return Fault(Status.GUARD_ERROR, f"{who} failed: {type(error).__name__}: {error}")
