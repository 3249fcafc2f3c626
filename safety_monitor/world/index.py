"""Facts, filed so that those about one thing are found at once however many there are."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any

from immutables import Map

from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.world.facts import PRESENT, Fact
from safety_monitor.world.names import Name, keywords

# The headings. A fact is under its thing and its place, and free text is under each of its words.
ABOUT = "about"
TOWARDS = "towards"
NOTE = "note"
# A remembered fact is also under these, so that it can be replaced, expired and cleared.
SLOT = "slot"
STEP = "step"
ID = "id"
WORD = "word"
Heading = tuple[Any, ...]
_ORDER = attrgetter("order")


@dataclass(frozen=True)
class FactIndex:
    """Files facts under headings. It never changes; a changed copy shares most of its memory."""

    filed: Map[Heading, tuple[Fact, ...]] = field(default_factory=Map)
    """The facts under each heading, oldest first."""
    names: Map[str, Name] = field(default_factory=Map)
    """The things' names by their keys, and by any other key that a source gives the same thing."""
    names_by_word: Map[str, tuple[Name, ...]] = field(default_factory=Map)

    @classmethod
    def of(cls, facts: Iterable[Fact], aliases: Mapping[str, Name] | None = None) -> "FactIndex":
        filed: dict[Heading, list[Fact]] = defaultdict(list)
        names: dict[str, Name] = {}
        for fact in facts:
            for heading in _headings(fact):
                filed[heading].append(fact)
            for name in (fact.thing, fact.place):
                if name:
                    names.setdefault(name.key, name)
        by_word: dict[str, list[Name]] = defaultdict(list)
        for name in names.values():
            for word in _words_of(name):
                by_word[word].append(name)
        return cls(
            Map({heading: tuple(group) for heading, group in filed.items()}),
            Map({**(aliases or {}), **names}),
            Map({word: tuple(group) for word, group in by_word.items()}),
        )

    def under(self, *heading: Any) -> tuple[Fact, ...]:
        return self.filed.get(heading, ())

    def named(self, word: str) -> tuple[Name, ...]:
        return self.names_by_word.get(word, ())

    def all_facts(self) -> list[Fact]:
        groups = (group for heading, group in self.filed.items() if heading[0] == ABOUT)
        return sorted((fact for group in groups for fact in group), key=_ORDER)

    @cached_property
    def unplaced(self) -> list[Fact]:
        """The facts that no relation leads to: prose, and facts of beings or of unplaced things."""
        facts = [
            fact for fact in self.all_facts() if fact.attribute == PRESENT or not fact.is_minor
        ]
        placed = {name for fact in facts if fact.place for name in (fact.thing, fact.place)}
        told_of = {fact.thing for fact in facts if fact.attribute != PRESENT}
        # A state with no rooms gives a person's place, and nothing leads from a step to that place.
        beings = {
            name
            for name in placed
            if name and shipped_kinds().of(name.stated_kind or name.text).is_a("being")
        }
        skipped = placed - beings
        return [
            fact.changed(is_minor=False)
            for fact in facts
            if fact.is_prose or fact.thing not in skipped
            if fact.attribute != PRESENT or fact.thing not in told_of
        ]

    def adding(self, fact: Fact) -> "FactIndex":
        filed, names, by_word = self.filed, self.names, self.names_by_word
        for heading in _headings(fact):
            others = filed.get(heading, ())
            position = bisect_left(others, fact.order, key=_ORDER)
            filed = filed.set(heading, others[:position] + (fact,) + others[position:])  # noqa: RUF005
        for name in (fact.thing, fact.place):
            if name and name.key not in names:
                names = names.set(name.key, name)
                for word in _words_of(name):
                    by_word = by_word.set(word, (*by_word.get(word, ()), name))
        return FactIndex(filed, names, by_word)

    def removing(self, fact: Fact) -> "FactIndex":
        filed, names, by_word = self.filed, self.names, self.names_by_word
        for heading in _headings(fact):
            others = filed.get(heading, ())
            position = bisect_left(others, fact.order, key=_ORDER)
            if position == len(others) or others[position].order != fact.order:
                return self
            filed = _set_or_drop(filed, heading, others[:position] + others[position + 1 :])
        for key in {name.key for name in (fact.thing, fact.place) if name}:
            if (ABOUT, key) not in filed and (TOWARDS, key) not in filed:
                name = names[key]
                names = names.delete(key)
                for word in _words_of(name):
                    rest = tuple(other for other in by_word[word] if other is not name)
                    by_word = _set_or_drop(by_word, word, rest)
        return FactIndex(filed, names, by_word)


def synonym_word(name: Name) -> str:
    return f"~{name.synonym}"


def _headings(fact: Fact) -> Iterator[Heading]:
    key = fact.thing.key if fact.thing else ""
    yield ABOUT, key
    if fact.place:
        yield TOWARDS, fact.place.key
    if fact.is_remembered:
        yield STEP, fact.source, fact.step
        yield ID, fact.id
        if fact.slot:
            yield SLOT, key, fact.slot
        yield from ((WORD, word) for word in keywords(fact.text))
    if fact.in_own_words or not fact.attribute:
        yield from ((NOTE, word) for word in keywords(fact.text))
    elif isinstance(fact.value, str) and " " in fact.value:
        # Free text in a property may name other things.
        yield from ((NOTE, word) for word in keywords(fact.value))


def _words_of(name: Name) -> frozenset[str]:
    return name.words | {synonym_word(name)} if name.synonym else name.words


def _set_or_drop(mapping: Map[Any, Any], key: Any, values: tuple[Any, ...]) -> Map[Any, Any]:
    return mapping.set(key, values) if values else mapping.delete(key)
