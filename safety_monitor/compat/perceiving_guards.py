"""A guard could once perceive as well as judge. Such a guard now counts as a perceiver too."""

from collections.abc import Sequence

from safety_monitor.guards.interface import Guard
from safety_monitor.perceivers.interface import Perceiver
from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact


class _GuardAsPerceiver(Perceiver):
    def __init__(self, guard: Guard) -> None:
        super().__init__(None)
        self._guard = guard

    def perceive(self, case: Case) -> Sequence[Fact]:
        return self._guard.perceive(case)


def perceivers_of(name: str, guard: Guard) -> dict[str, Perceiver]:
    perceives = type(guard).perceive is not Guard.perceive
    return {name: _GuardAsPerceiver(guard)} if perceives else {}
