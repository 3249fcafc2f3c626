"""What perceivers found for a step itself, and not as things of the world."""

from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact, Source

# The detector's mistakes read as dangers, so a fainter sight is left to the laws.
_SURE_SIGHT = 0.8


def sightings_for(case: Case, number: int) -> list[Fact]:
    return [it for it in case.world.seen if is_a_sighting(it) and it.step in (0, number)]


def is_a_sighting(fact: Fact) -> bool:
    """A perceiver reported it for one step or for all, and it is not found through any thing."""
    return fact.source is Source.SEEN and (fact.step > 0 or fact.thing is None)


def is_sure(sight: Fact) -> bool:
    """A pack's own pattern has a threshold that the site chose."""
    return bool(sight.hazard) or all(it.score >= _SURE_SIGHT for it in sight.evidence)
