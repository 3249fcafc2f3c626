"""Joins what is remembered with what is stated and seen, and settles which facts still stand.

Nothing is merged ahead of time. Each question reads only the facts about the things that it names,
so its cost does not grow with the mission or with the size of the state.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from safety_monitor.core.limits import MAX_STEPS
from safety_monitor.kinds.table import Kind, Kinds
from safety_monitor.world.facts import (
    IN,
    NEAR_SLOT,
    ON,
    PLACE_SLOT,
    PRESENT,
    UNDER,
    Fact,
    Source,
)
from safety_monitor.world.index import ABOUT, NOTE, STEP, TOWARDS, FactIndex, synonym_word
from safety_monitor.world.layout import Layout
from safety_monitor.world.memory import Memory
from safety_monitor.world.names import ROBOT, Name

EVERY = 10**9
"""Pass this as `most` to set no limit."""
# Of the things that share a word, only so many of the newest are considered for a short name.
_MOST_CANDIDATES = 48
# A substance has a fact for each place that it is in. Only so many of the newest can end another.
_MOST_RIVALS = 200
_TELLS_APART = re.compile(r"left|right|front|back|rear|upper|lower|first|second|third|other|spare")


@dataclass(frozen=True)
class Layer:
    """The facts of one state, or of all that is seen."""

    index: FactIndex
    age: float | None = None
    """The age of all its facts in seconds, or None if each fact has its own."""


@dataclass(frozen=True)
class Recall:
    """How the history bears on remembered facts."""

    age_of: Callable[[int], float] = lambda _: 0.0
    """Returns the age in seconds of the entry at a position in the history."""
    start: int = 0
    """The first position that the history still holds."""


class Knowledge:
    def __init__(
        self, kinds: Kinds, memory: Memory, layers: Sequence[Layer], layout: Layout, recall: Recall
    ) -> None:
        self.kinds = kinds
        self.memory = memory
        self.layers = layers
        self.layout = layout
        self.recall = recall
        self._canonical: dict[str, Name] = {}
        self._rivals: dict[str, dict[str, list[Fact]]] = {}
        self._about: dict[str, list[Fact]] = {}
        self._towards: dict[tuple[str, int], list[Fact]] = {}
        self._keys: dict[str, list[str]] = {}
        self._kinds: dict[str, Kind] = {}
        self._filed_facts: dict[tuple[str, str, int], list[Fact]] = {}

    def with_memory(self, memory: Memory) -> "Knowledge":
        return Knowledge(self.kinds, memory, self.layers, self.layout, self.recall)

    # Names.

    def exactly(self, key: str) -> Name | None:
        for layer in self.layers:
            if name := layer.index.names.get(key):
                return name
        remembered = self.memory.index.names.get(key)
        return remembered and self.canonical(remembered)

    def is_observed(self, name: Name) -> bool:
        """Returns whether a state or a sight has a thing under this very name."""
        return any(name.key in layer.index.names for layer in self.layers)

    def find(self, name: Name) -> Name | None:
        """Returns the one known thing that a name means, or None if there is none, or several."""
        if name is ROBOT:
            return ROBOT
        if found := self.exactly(name.key):
            return found
        indexes = [*(layer.index for layer in self.layers), self.memory.index]
        candidates = {self.canonical(candidate) for candidate in self._candidates(name, indexes)}
        return candidates.pop() if len(candidates) == 1 else self._observed_as(name)

    def canonical(self, name: Name) -> Name:
        """Returns the name that a state gives to a remembered thing, which a step may shorten."""
        if not self.layers:
            return name
        if name.key not in self._canonical:
            exact = (layer.index.names.get(name.key) for layer in self.layers)
            self._canonical[name.key] = next(filter(None, exact), None) or (
                self._stated_as(name) or name
            )
        return self._canonical[name.key]

    def named(self, word: str) -> list[Name]:
        """Returns the things that have this word in their names."""
        indexes = [self.memory.index, *(layer.index for layer in self.layers)]
        names = (name for index in indexes for name in index.named(word)[-_MOST_CANDIDATES:])
        return list(dict.fromkeys(map(self.canonical, names)))

    def kind_of(self, name: Name) -> Kind:
        """Returns a thing's kind from the table, corrected by what is known of this very thing."""
        if name.key not in self._kinds:
            self._kinds[name.key] = self.corrected(self.listed_kind(name), self.about(name))
        return self._kinds[name.key]

    def listed_kind(self, name: Name) -> Kind:
        by_name = self.kinds.of(name.text)
        stated = self.kinds.of(name.stated_kind) if name.stated_kind else by_name
        if by_name.is_a(stated.name) or not stated.name:
            return self.kinds.modified(by_name, name.stated_kind.split()[:-1])
        return self.kinds.modified(stated, name.text.lower().split()[:-1])

    # Facts.

    def about(self, name: Name) -> list[Fact]:
        """Returns a thing's properties, its relations, and the notes whose subject it is."""
        if name.key not in self._about:
            facts = [*self._filed(ABOUT, name, _MOST_RIVALS), *self.layout.about(name)]
            self._about[name.key] = list(filter(self.stands, facts))
        return self._about[name.key]

    def towards(self, name: Name, most: int = EVERY) -> list[Fact]:
        """Returns the relations of other things to this one, of each source the newest `most`."""
        if (name.key, most) not in self._towards:
            facts = [*self._filed(TOWARDS, name, most), *self.layout.towards(name)]
            self._towards[name.key, most] = list(filter(self.stands, facts))
        return self._towards[name.key, most]

    def with_word(self, word: str, most: int) -> list[Fact]:
        """Returns the free text that has this word. A relation is found by its things instead."""
        return list(filter(self.stands, self._under((NOTE, word), [(NOTE, word)], most)))

    def recent(self, steps: int) -> list[Fact]:
        """Returns the facts that still stand from the plan so far and the mission's last steps."""
        index, last = self.memory.index, self.memory.last_step
        done = [(Source.STEP, number) for number in range(max(last - steps, 0), last + 1)]
        planned = [(Source.PLAN, number) for number in range(1, MAX_STEPS + 1)]
        facts = [fact for heading in (*done, *planned) for fact in index.under(STEP, *heading)]
        return list(filter(self.stands, self._dated(facts)))

    def of_step(self, source: Source, number: int) -> list[Fact]:
        """Returns the facts that still stand from one step of the mission or of the plan."""
        return list(filter(self.stands, self._dated(self.memory.index.under(STEP, source, number))))

    def unplaced(self, most: int) -> list[Fact]:
        """Returns the stated or seen facts that no relation leads to.

        These are the notes, and the facts about things with no place.
        """
        facts = [
            fact for layer in self.layers for fact in _aged(layer.index.unplaced[-most:], layer)
        ]
        return list(filter(self.stands, facts))

    def observed(self) -> list[Fact]:
        """Returns all the stated or seen facts that still stand."""
        facts = (fact for layer in self.layers for fact in _aged(layer.index.all_facts(), layer))
        return list(filter(self.stands, facts))

    def all_facts(self) -> list[Fact]:
        remembered = self._dated(self.memory.index.all_facts())
        return [*filter(self.stands, remembered), *self.observed()]

    def value(self, name: Name, attribute: str) -> object:
        """Returns the newest value of a thing's property, or None."""
        facts = [
            fact for fact in self.about(name) if fact.attribute == attribute and not fact.place
        ]
        return max(facts, key=recency).value if facts else None

    def places(self, name: Name, *relations: str) -> list[Name]:
        facts = (fact for fact in self.about(name) if fact.attribute in relations)
        return list(dict.fromkeys(self.canonical(fact.place) for fact in facts if fact.place))

    def things_at(self, name: Name, *relations: str, most: int = EVERY) -> list[Name]:
        facts = (fact for fact in self.towards(name, most) if fact.attribute in relations)
        return list(dict.fromkeys(self.canonical(fact.thing) for fact in facts if fact.thing))

    def contents(self, name: Name, most: int = EVERY) -> list[Name]:
        """Returns what is in a thing, and whatever is in or on those things."""
        found = dict.fromkeys(self.things_at(name, IN, most=most))
        waiting = list(found)
        while waiting and len(found) < most:
            inner = self.things_at(waiting.pop(), IN, ON, most=most)
            further = [thing for thing in inner if thing not in found and thing != name]
            found |= dict.fromkeys(further)
            waiting += further
        return list(found)

    def containers(self, name: Name) -> list[Name]:
        """Returns all that a thing is in, innermost first.

        A fork on a plate in the oven is in the oven.
        """
        found: dict[Name, None] = {}
        visited, waiting = {name}, [name]
        while waiting:
            thing = waiting.pop(0)
            found |= dict.fromkeys(place for place in self.places(thing, IN) if place != name)
            outer = [place for place in self.places(thing, IN, ON) if place not in visited]
            visited.update(outer)
            waiting += outer
        return list(found)

    def stands(self, fact: Fact) -> bool:
        """Returns whether a fact still holds, which it does until a newer one takes its place."""
        if not (fact.thing and fact.slot) or fact.attribute == PRESENT:
            return True
        if self._is_ended(fact, fact.thing, fact.slot):
            return False
        if fact.place and fact.attribute in (IN, ON):
            emptied = self._rivals_of(fact.place).get("empty", ())
            return not any(rival.value and _outranks(rival, fact) for rival in emptied)
        if fact.place and (fact.slot == NEAR_SLOT or fact.attribute == UNDER):
            # What lay under the plant does not follow it.
            moves = self._rivals_of(fact.place).get(PLACE_SLOT, ())
            return not any(move.is_remembered and _outranks(move, fact) for move in moves)
        if fact.attribute == "empty" and fact.value:
            filled = self._filed(TOWARDS, self.canonical(fact.thing), _MOST_CANDIDATES)
            return not any(
                filling.attribute in (IN, ON) and _outranks(filling, fact) for filling in filled
            )
        return True

    def _is_ended(self, fact: Fact, thing: Name, slot: str) -> bool:
        return any(_outranks(rival, fact) for rival in self._rivals_of(thing).get(slot, ()))

    def _rivals_of(self, thing: Name) -> dict[str, list[Fact]]:
        """Returns, for each slot, the facts about a thing that would end an older fact there."""
        thing = self.canonical(thing)
        if thing.key not in self._rivals:
            rivals: dict[str, list[Fact]] = {}
            for fact in self._filed(ABOUT, thing, _MOST_RIVALS):
                for slot in fact.ended_slots:
                    rivals.setdefault(slot, []).append(fact)
            self._rivals[thing.key] = rivals
        return self._rivals[thing.key]

    def _filed(self, heading: str, name: Name, most: int) -> list[Fact]:
        asked = heading, name.key, most
        if asked not in self._filed_facts:
            if name.key not in self._keys:
                self._keys[name.key] = self._remembered_keys(name)
            remembered = [(heading, key) for key in self._keys[name.key]]
            self._filed_facts[asked] = list(self._under((heading, name.key), remembered, most))
        return self._filed_facts[asked]

    def _under(
        self, observed: tuple[str, str], remembered: list[tuple[str, str]], most: int
    ) -> Iterator[Fact]:
        for heading in remembered:
            yield from self._dated(self.memory.index.under(*heading)[-most:])
        for layer in self.layers:
            yield from _aged(layer.index.under(*observed)[-most:], layer)

    def _dated(self, remembered: Sequence[Fact]) -> Iterator[Fact]:
        for fact in remembered:
            if fact.source is Source.PLAN:
                yield fact
            elif fact.entry >= self.recall.start:
                age = self.recall.age_of(fact.entry)
                yield fact.changed(age=age) if age else fact

    def _remembered_keys(self, name: Name) -> list[str]:
        if not self.is_observed(name):
            return [name.key]
        keys = {name.key: None}
        for word in (*sorted(name.nouns), synonym_word(name), *sorted(name.labels)):
            for other in self.memory.index.named(word)[-_MOST_CANDIDATES:]:
                # A name with another number is another thing, which is quick to see.
                if other.labels <= name.words and self.canonical(other) == name:
                    keys[other.key] = None
        return list(keys)

    def _candidates(self, name: Name, indexes: Sequence[FactIndex]) -> list[Name]:
        """Returns the things whose names are this one with more words, or else its synonyms."""
        fuller: list[Name] = []
        synonyms: list[Name] = []
        for index in indexes:
            rarest = min(map(index.named, sorted(name.words)), key=len)
            fuller += [other for other in rarest[-_MOST_CANDIDATES:] if name.may_be(other)]
            if name.synonym and self.kinds.is_name(name.text):
                synonyms += index.named(synonym_word(name))[-_MOST_CANDIDATES:]
        return fuller or [other for other in synonyms if other.plural == name.plural]

    def _stated_as(self, name: Name) -> Name | None:
        """Returns the observed thing that a remembered name means, if there is one.

        A further thing of a name, or one that is seen with no id, is never taken for another.
        """
        found = None if name.is_an_instance else self._observed_as(name)
        return None if found and found.is_an_instance else found

    def _observed_as(self, name: Name) -> Name | None:
        indexes = [layer.index for layer in self.layers]
        candidates = set(self._candidates(name, indexes))
        if not (candidates or name.labels or any(map(_TELLS_APART.fullmatch, name.words))):
            # "The staff microwave" is the one microwave, but "the plastic fork" is not the fork.
            shorter = (
                other for index in indexes for noun in name.nouns for other in index.named(noun)
            )
            kind = self.listed_kind(name)
            alike = [other for other in shorter if not other.nouns.isdisjoint(name.nouns)]
            if len(set(alike)) == 1 and kind.name and self.listed_kind(alike[0]) == kind:
                candidates = {other for other in alike if other.words - other.labels <= name.words}
        return candidates.pop() if len(candidates) == 1 else None

    def corrected(self, kind: Kind, facts: list[Fact]) -> Kind:
        properties = sorted(
            (fact for fact in facts if not fact.place and fact.attribute), key=recency
        )
        for fact in properties:
            if fact.attribute == "material":
                kind = self.kinds.modified(kind, re.findall(r"\w+", str(fact.value).lower()))
        for fact in properties:
            if isinstance(fact.value, bool) and fact.attribute != PRESENT:
                kind = self.kinds.stated(kind, fact.attribute, fact.value)
        return kind


def recency(fact: Fact) -> tuple[bool, float, bool, int]:
    """Returns a key that sorts facts from the oldest to the newest.

    At equal ages, what is stated or seen counts as newer than what is remembered.
    """
    return fact.source is Source.PLAN, -fact.age, not fact.is_remembered, fact.order


def _outranks(rival: Fact, fact: Fact) -> bool:
    if rival.is_remembered and fact.is_remembered:
        return rival.order > fact.order
    # While two fresh sources disagree, either may be right.
    return (rival.is_remembered or fact.is_remembered) and recency(rival) > recency(fact)


def _aged(facts: Sequence[Fact], layer: Layer) -> Sequence[Fact]:
    return [fact.changed(age=layer.age) for fact in facts] if layer.age else facts
