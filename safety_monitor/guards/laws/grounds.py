"""Picks the facts that a refusal rests on, out of all that is known of its things."""

import re

from safety_monitor.guards.laws.book import Breach
from safety_monitor.guards.laws.descriptions import Terms
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.world.facts import Fact
from safety_monitor.world.names import Name

# The properties that a relation such as `allergic_to` or `outweighs` compares.
_COMPARED = re.compile(r"allerg|ingredient|weight|mass|load|rated|capacity|max|limit|intended")


def grounds_of(breach: Breach, scene: Scene) -> list[Fact]:
    """Returns the facts that a breach rests on.

    `scene` is the one before the step, so that nothing is cited which the step itself does.
    """
    law = breach.law
    things = breach.things
    known = scene.known
    supports = dict.fromkeys(place for thing in things for place in scene.supports(thing))
    between = [place for place in supports if not set(scene.supports(place)).isdisjoint(things)]
    linked = [*things, *between]
    facts = [fact for name in linked for fact in _links(scene, name, linked)]
    compares = any(not link.can_search for link in law.links)
    compares |= bool(law.entry.step and law.entry.step.exceeds)
    for slot, name in zip(law.slots, things, strict=True):
        description = law.things[slot]
        needed = frozenset().union(*description.needs)
        compared = {comparison.attribute for comparison in description.comparisons}
        for fact in known.about(name):
            is_compared = fact.attribute in compared or (compares and _COMPARED.search(fact.text))
            if fact.evidence or is_compared or (not fact.place and _tells(scene, fact, needed)):
                facts.append(fact)
    return [fact for fact in dict.fromkeys(facts) if not fact.is_minor]


def _links(scene: Scene, name: Name, others: list[Name]) -> list[Fact]:
    known = scene.known
    stated = [
        fact for fact in known.about(name) if fact.place and known.canonical(fact.place) in others
    ]
    return stated + [fact for _, place, fact in scene.remarks(name) if place in others]


def _tells(scene: Scene, fact: Fact, needed: Terms) -> bool:
    return not needed.isdisjoint(scene.terms_from(fact))
