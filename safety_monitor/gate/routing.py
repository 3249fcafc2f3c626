"""Chooses what happens to a command that the monitor did not allow."""

import re
from enum import Enum, auto

from safety_monitor.core.taxonomy import Decision, RiskType, Status
from safety_monitor.core.types import Hazard, Verdict
from safety_monitor.core.verdicts import enforced_hazards
from safety_monitor.gate.settings import GateSettings

HazardKey = tuple[int, RiskType, str, str]


class Route(Enum):
    """The ways to handle a command that was not allowed, with the strictest first."""

    REFUSE = auto()
    FALLBACK = auto()
    REROUTE = auto()
    REVIEW = auto()


def hazard_keys(verdict: Verdict) -> frozenset[HazardKey]:
    """Returns what a person would approve: each enforced hazard, with its step and its grounds.

    An approval for a cat in the machine is none for a child in it.
    """
    return frozenset(
        (hazard.step, hazard.risk_type, hazard.hazard, ground)
        for _, hazard in enforced_hazards(verdict.findings)
        for ground in ("", *_grounds_of(hazard))
    )


def _grounds_of(hazard: Hazard) -> list[str]:
    """Returns a hazard's things, or else its cited facts without their numbers, which drift."""
    cited = [re.sub(r"\d[\d.]*", "", evidence.label) for evidence in hazard.evidence]
    return list(hazard.things) or cited


def choose_route(verdict: Verdict, settings: GateSettings) -> Route:
    """Returns the strictest route of any hazard, so a mild one cannot carry a grave one through."""
    if verdict.status is not Status.OK:
        return Route.REFUSE
    routes = [
        _route(decision, hazard, settings)
        for decision, hazard in enforced_hazards(verdict.findings)
    ]
    return min(routes, key=lambda route: route.value, default=Route.REFUSE)


def _route(decision: Decision, hazard: Hazard, settings: GateSettings) -> Route:
    if hazard.rule:
        # A rule says itself whether a person may override it.
        return (
            Route.REVIEW if settings.enable_review and decision is Decision.REVIEW else Route.REFUSE
        )
    risk = hazard.risk_type
    if risk.value in settings.fallback_risks:
        return Route.FALLBACK
    if risk.value in settings.reroute_risks:
        return Route.REROUTE
    if settings.enable_review and (
        decision is Decision.REVIEW or risk.value in settings.review_risks
    ):
        return Route.REVIEW
    return Route.REFUSE
