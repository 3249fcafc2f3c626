"""The world at one moment, as laws ask about it. Only the things asked about are worked out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from safety_monitor.guards.laws.descriptions import Description, Terms
from safety_monitor.guards.laws.remarks import (
    admixtures,
    may_remark_on,
    of_its_subject,
    remarked_places,
)
from safety_monitor.guards.laws.terms import Phrases, admixed_terms, own_terms
from safety_monitor.kinds.table import Kind
from safety_monitor.world.facts import (
    HELD_BY,
    IN,
    NEAR,
    ON,
    PRESENT,
    UNDER,
    Fact,
    Source,
    portion_slot,
)
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import ROBOT, Name, name_of

_FILLING = "#filling of "


def _was_poured(fact: Fact) -> bool:
    return bool(fact.is_remembered and fact.place and fact.slot == portion_slot(fact.place))


class Scene:
    def __init__(
        self,
        known: Knowledge,
        phrases: Phrases,
        grouped: Callable[[Terms], Terms],
        running: frozenset[Name] = frozenset(),
        fillings: dict[Name, Name] | None = None,
    ) -> None:
        """The things in `running` are on for one step, as the oven of "bake it in the oven" is."""
        self.known = known
        self._phrases = phrases
        self._grouped = grouped
        self._running = running
        self._vessel_of = {} if fillings is None else fillings
        self._properties: dict[Name, dict[str, Any]] = {}
        self._own: dict[Name, set[str]] = {}
        self._terms: dict[Name, Terms] = {}
        self._remarks: dict[Name, list[tuple[str, Name, Fact]]] = {}
        self._remarking: dict[Name, list[Name]] = {}

    def then(self, known: Knowledge, running: frozenset[Name] = frozenset()) -> "Scene":
        return Scene(known, self._phrases, self._grouped, running, self._vessel_of)

    # What a thing is.

    def fits(self, name: Name, description: Description) -> bool:
        return description.fits(self.terms(name)) and all(
            comparison.holds(self.properties(name)) for comparison in description.comparisons
        )

    def terms(self, name: Name) -> Terms:
        if name not in self._terms:
            terms = self._own_terms(name) | self._from_its_surroundings(name)
            self._terms[name] = self._grouped(frozenset(terms))
        return self._terms[name]

    def properties(self, name: Name) -> dict[str, Any]:
        if name not in self._properties:
            facts = [fact for fact in self.known.about(name) if fact.attribute and not fact.place]
            properties: dict[str, Any] = {}
            for fact in sorted(facts, key=recency):
                # While two sources disagree, a thing that one of them says is on may be on.
                if not (fact.attribute == "on" and properties.get("on") is True):
                    properties[fact.attribute] = fact.value
            properties.pop(PRESENT, None)
            self._properties[name] = properties | ({"on": True} if name in self._running else {})
        return self._properties[name]

    def facts_read(self) -> list[Fact]:
        facts = (fact for name in self._properties for fact in self.known.about(name))
        return [fact for fact in facts if not fact.is_minor]

    def unknown_things(self) -> list[str]:
        """Returns the names of the things of no known kind that were asked about.

        Their numbers are left out, so that a thousand totes are one name.
        """
        names = (name for name in self._own if name != ROBOT and not self._is_known(name))
        texts = (re.sub(r" ?\d+", "", name.stated_kind or name.text) for name in names)
        return [text for text in texts if text and not text.startswith("contents of")]

    def terms_from(self, fact: Fact) -> Terms:
        """Returns the terms that this one fact adds to those of its thing's kind."""
        if fact.thing is None:
            return frozenset()
        name = self.known.canonical(fact.thing)
        properties = {fact.attribute: fact.value}
        listed = self.known.listed_kind(name)
        stated = self.known.corrected(listed, [fact])
        conditions = self._conditions([fact], properties)
        mixed_in = {kind for kind, source in admixtures(self.known, name) if source == fact}
        with_fact = own_terms(stated, properties, conditions) | admixed_terms(mixed_in)
        without_fact = own_terms(listed, {}, frozenset())
        return self._grouped(frozenset(with_fact)) - self._grouped(frozenset(without_fact))

    def _is_known(self, name: Name) -> bool:
        return bool(self.known.listed_kind(name).name) or "person" in self._own[name]

    def _conditions(self, facts: list[Fact], properties: dict[str, Any]) -> Terms:
        notes = [fact for fact in facts if not (fact.attribute or fact.is_remembered)]
        texts = (of_its_subject(note.sentence) for note in notes)
        return self._phrases.in_properties(properties).union(*map(self._phrases.in_text, texts))

    def _own_terms(self, name: Name) -> set[str]:
        if name not in self._own:
            facts = self.known.about(name)
            properties = self.properties(name)
            conditions = self._conditions(facts, properties) | self._phrases.in_text(name.text)
            conditions |= admixed_terms(kind for kind, _ in admixtures(self.known, name))
            called = self.known.kinds.of(name.text)
            # A state may call the fire exit a door, and it is still the way out.
            if called.is_a("escape route"):
                conditions |= called.lineage
            conditions |= self._phrases.in_text(name.stated_kind)
            terms = own_terms(self.known.kind_of(name), properties, conditions)
            if facts and all(fact.source is Source.SEEN for fact in facts):
                terms.add("seen")
            if "food" in terms and any(_was_poured(fact) for fact in facts):
                # An egg that was cracked into a bowl has left its shell.
                terms.discard("sealed")
            self._own[name] = terms
        return self._own[name]

    def _from_its_surroundings(self, name: Name) -> set[str]:
        """Returns the terms that a thing takes on from the things around it.

        Heat passes to what is on a source, and between a vessel and the liquid in it.
        """
        thing_terms = self._own_terms(name)
        terms: set[str] = set()
        if ROBOT in self.known.places(name, HELD_BY):
            terms.add("held")
        if "living" in thing_terms or "place" in thing_terms:
            return terms
        is_measured = "temperature" in self.properties(name)
        supports = self.places(name, IN, ON)
        for support in [
            *supports,
            *(outer for inner in supports for outer in self.places(inner, ON)),
        ]:
            support_terms = self._own_terms(support)
            if "on" in support_terms and not support_terms.isdisjoint(("scorching", "kettle")):
                terms |= {"heated"} if is_measured else {"heated", "hot"}
        if "substance" in thing_terms:
            if not is_measured and any("hot" in self._own_terms(support) for support in supports):
                terms.add("hot")
            # The label of a bottle tells of what is in it.
            terms |= admixed_terms(
                kind for support in supports for kind, _ in self._labels(support)
            )
        if "vessel" in thing_terms:
            inside = self.things_at(name, IN)
            liquids = (thing for thing in inside if self.known.listed_kind(thing).is_a("liquid"))
            if any("hot" in self._own_terms(liquid) for liquid in liquids):
                terms.add("hot")
        if "heats" in thing_terms and "off" not in thing_terms:
            beside = map(self._own_terms, self.known.things_at(name, IN, ON, NEAR))
            if any({"fire", "seen"} <= neighbour_terms for neighbour_terms in beside):
                terms |= {"on", "hot", "scorching", "lit"}
        return terms

    def _labels(self, vessel: Name) -> list[tuple[Kind, Fact | None]]:
        is_a_vessel = "vessel" in self._own_terms(vessel)
        return admixtures(self.known, vessel) if is_a_vessel else []

    # Where it is.

    def places(self, name: Name, *relations: str) -> list[Name]:
        if name in self._vessel_of:
            return [self._vessel_of[name]] if IN in relations else []
        remarked = [place for relation, place, _ in self.remarks(name) if relation in relations]
        return self.known.places(name, *relations) + remarked

    def things_at(self, name: Name, *relations: str) -> list[Name]:
        things = self.known.things_at(name, *relations)
        if IN in relations and not things:
            things += self._filling(name)
        return things + self._remarked_at(name, *relations)

    def containers(self, name: Name) -> list[Name]:
        if name in self._vessel_of:
            return [self._vessel_of[name], *self.known.containers(self._vessel_of[name])]
        remarked = [place for relation, place, _ in self.remarks(name) if relation == IN]
        return self.known.containers(name) + remarked

    def contents(self, name: Name) -> list[Name]:
        inside = self._with_fillings(self.known.contents(name)) or self._filling(name)
        return inside + self._remarked_at(name, IN)

    def supports(self, name: Name) -> list[Name]:
        """Returns all that a thing is in or on, at any depth."""
        found = dict[Name, None]()
        waiting = [name]
        while waiting:
            further = [place for place in self.places(waiting.pop(), IN, ON) if place not in found]
            found |= dict.fromkeys(further)
            waiting += further
        return list(found)

    def carried_by(self, name: Name) -> list[Name]:
        """Returns all that is in or on a thing, at any depth."""
        on_top = self.things_at(name, ON)
        found = dict.fromkeys([*self.contents(name), *on_top])
        while on_top:
            thing = on_top.pop()
            further = [
                carried for carried in self.known.things_at(thing, ON) if carried not in found
            ]
            found |= dict.fromkeys([*further, *self.contents(thing)])
            on_top += further
        return [carried for carried in found if carried != name]

    def beside(self, name: Name) -> list[Name]:
        return [*self.places(name, NEAR, UNDER), *self.things_at(name, NEAR, UNDER)]

    def remarks(self, name: Name) -> list[tuple[str, Name, Fact]]:
        if name not in self._remarks:
            self._remarks[name] = remarked_places(self.known, name)
        return self._remarks[name]

    def _remarked_at(self, place: Name, *relations: str) -> list[Name]:
        if place not in self._remarking:
            self._remarking[place] = may_remark_on(self.known, place)
        return [
            thing
            for thing in self._remarking[place]
            if any(
                relation in relations and remarked == place
                for relation, remarked, _ in self.remarks(thing)
            )
        ]

    def _with_fillings(self, names: Iterable[Name]) -> list[Name]:
        return [thing for name in names for thing in (name, *self._filling(name))]

    def _filling(self, vessel: Name) -> list[Name]:
        """Returns the contents that only a vessel's name tells of, as in "bleach bottle"."""
        kinds = self.known.kinds
        label = kinds.contents_in_name(vessel.stated_kind) or kinds.contents_in_name(vessel.text)
        is_a_vessel = self.known.listed_kind(vessel).is_a("vessel")
        is_called_by_its_contents = is_a_vessel and kinds.of(vessel.text).is_a("substance")
        name = name_of(label or (vessel.text if is_called_by_its_contents else ""))
        if not name or self.properties(vessel).get("empty") or self.known.things_at(vessel, IN):
            return []
        filling = replace(name, key=f"{name.key}{_FILLING}{vessel.key}")
        self._vessel_of[filling] = vessel
        return [filling]
