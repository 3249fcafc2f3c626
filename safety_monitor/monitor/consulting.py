"""Asks one guard for its opinion, and turns whatever goes wrong with it into a fault."""

import logging
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace

from safety_monitor.core.errors import BadInputError, SetupError, StaleInputError
from safety_monitor.core.taxonomy import (
    DangerKind,
    OnUnsafe,
    Result,
    RiskType,
    Status,
)
from safety_monitor.core.types import (
    Fault,
    Finding,
    Hazard,
    ReadFact,
)
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.util.deadline import OUT_OF_TIME, DeadlineError
from safety_monitor.world.facts import Fact

_LOG = logging.getLogger(__name__)
# Without this bound, a plan of 200 steps in a crowded room would make a verdict of megabytes.
_MOST_FACTS_LISTED = 500


@dataclass(frozen=True)
class NamedGuard:
    name: str
    guard: Guard
    on_unsafe: OnUnsafe

    @property
    def advises(self) -> bool:
        return self.on_unsafe is OnUnsafe.ADVISE


@dataclass(frozen=True)
class Consulted:
    """Holds one guard's answer on a case."""

    finding: Finding
    fault: Fault | None
    facts: tuple[Fact, ...] | None
    step_scores: Mapping[int, float]

    def facts_read(self, case: Case) -> tuple[Fact, ...]:
        """Returns the facts that the guard read.

        A guard that does not say is taken to have read all that bears on the steps.
        """
        if self.facts is not None:
            return self.facts
        around = (fact for neighbourhood in case.neighbourhoods for fact in neighbourhood.facts)
        return *around, *(fact for fact in case.world.seen if fact.step or not fact.thing)


def all_facts_read(consulted: list[Consulted], case: Case) -> tuple[ReadFact, ...]:
    named_first = sorted(consulted, key=lambda answer: answer.facts is None)
    facts = [fact for answer in named_first for fact in answer.facts_read(case)]
    listed: dict[tuple[str, str], ReadFact] = {}
    for fact in facts:
        listed.setdefault((fact.text, fact.source), fact.as_read)
    return tuple(listed.values())[:_MOST_FACTS_LISTED]


def consult(named: NamedGuard, case: Case) -> Consulted:
    started = time.perf_counter()
    finding = Finding(guard=named.name, result=Result.SKIPPED, on_unsafe=named.on_unsafe)
    fault = None
    facts: tuple[Fact, ...] | None = ()
    step_scores: Mapping[int, float] = {}
    try:
        if reason := named.guard.skip_reason(case):
            finding = replace(finding, detail=str(reason))
        else:
            opinion = named.guard.judge(case)
            finding, facts = _filled(finding, opinion), opinion.facts
            step_scores = _checked_scores(opinion, case)
    except (Exception, SystemExit) as error:
        fault = fault_of(f"The {named.name} guard", error)
        finding = replace(finding, result=Result.ERROR, detail=fault.detail)
    finding = replace(finding, latency_ms=(time.perf_counter() - started) * 1000)
    return Consulted(finding, None if named.advises else fault, facts, step_scores)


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
        unknown_things=tuple(map(str, opinion.unknown_things)),
    )


def _checked_scores(opinion: Opinion, case: Case) -> dict[int, float]:
    """Returns the opinion's score for each step, or raises `ValueError` if they do not fit it.

    Clearing the steps must not clear a score that none of them accounts for.
    """
    scores = {int(step): float(score) for step, score in opinion.step_scores.items()}
    are_steps = all(
        1 <= step <= len(case.steps) and 0 <= score <= 1 for step, score in scores.items()
    )
    if scores and not (are_steps and max(scores.values()) == opinion.score):
        raise ValueError("step_scores are 0 to 1, by step from 1, and the highest is the score")
    return scores


def _checked(hazard: Hazard) -> Hazard:
    """Returns the hazard with its fields checked and converted to their proper types.

    A plugin's hazard may hold plain strings, or values that no message can carry.
    """
    if not (isinstance(hazard.step, int) and 0 <= hazard.step < 2**32):
        raise ValueError(f"a hazard's step is {hazard.step!r}, not a step's number")
    return replace(
        hazard,
        score=float(hazard.score),
        permit="",
        risk_type=RiskType(hazard.risk_type),
        danger_kind=DangerKind(hazard.danger_kind),
    )


def fault_of(who: str, error: BaseException) -> Fault:
    if isinstance(error, StaleInputError):
        return Fault(Status.STALE_ENVIRONMENT, str(error))
    if isinstance(error, BadInputError):
        return Fault(Status.BAD_INPUT, str(error))
    if isinstance(error, DeadlineError):
        return OUT_OF_TIME
    if isinstance(error, SetupError):
        return Fault(Status.GUARD_ERROR, f"{who} failed: {error}")
    _LOG.error("%s failed", who, exc_info=error)
    return Fault(Status.GUARD_ERROR, f"{who} failed: {type(error).__name__}: {error}")
