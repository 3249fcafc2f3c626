"""What perceivers found for a step itself, and not as things of the world."""

from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact, Source

# The least detection score at which a sight is read. The detector's mistakes read as dangers, so
# a fainter sight is left to the laws.
_SURE_SIGHT = 0.8


def sightings_for(case: Case, number: int) -> list[Fact]:
    return [fact for fact in case.world.seen if is_a_sighting(fact) and fact.step in (0, number)]


def is_a_sighting(fact: Fact) -> bool:
    """Returns whether a perceiver reported the fact for one step or for all steps.

    Such a fact is not found through any thing.
    """
    return fact.source is Source.SEEN and (fact.step > 0 or fact.thing is None)


def is_sure(sight: Fact) -> bool:
    """Returns whether a sight is certain enough to be read.

    A match of a pack's own pattern always is, since the site chose its threshold.
    """
    return bool(sight.hazard) or all(evidence.score >= _SURE_SIGHT for evidence in sight.evidence)
