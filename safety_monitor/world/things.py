"""A thing with all that is known of it, as rules, plugins and people see it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from safety_monitor.world.facts import NEAR, PRESENT, RELATIONS, Fact
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import Name

# The most notes that are read for each noun of a thing's name, from each source.
_MOST_NOTES = 32


@dataclass(frozen=True)
class Thing:
    id: str
    name: str
    kind: str
    """Its name in the table of kinds, or else what a source called it, or else empty."""
    kinds: frozenset[str] = field(repr=False)
    """That kind and all that it inherits from. Empty for a kind that the table does not know."""
    traits: frozenset[str] = field(repr=False)
    """What it is like, such as `metal` or `sharp`. A stated property outranks the table."""
    properties: Mapping[str, Any] = field(hash=False)
    """The newest value of each property."""
    relations: Mapping[str, tuple[str, ...]] = field(hash=False)
    """The ids of the things that it is directly in, on, under, near or held by."""
    inside: tuple[str, ...]
    """The ids of all that it is in, at any depth, innermost first."""
    contents: tuple[str, ...]
    """The ids of all that is in it, at any depth."""
    facts: tuple[Fact, ...] = field(repr=False, compare=False)
    """Each value with its source, age and id, and the notes that name the thing."""

    def to_dict(self) -> dict[str, Any]:
        shown = ("id", "name", "kind", "properties", "relations", "inside", "contents")
        fields = {name: getattr(self, name) for name in shown}
        fields["facts"] = [fact.id for fact in self.facts if not fact.is_minor]
        # JSON has no NaN, and a sensor may well report one.
        plain: dict[str, Any] = json.loads(json.dumps(fields, default=str), parse_constant=str)
        return plain


def thing_of(name: Name, known: Knowledge) -> Thing:
    facts = known.about(name)
    properties = {
        fact.attribute: fact.value
        for fact in sorted(facts, key=recency)
        if fact.attribute not in ("", "kind", PRESENT) and not fact.place
    }
    places = {
        relation: known.places(name, relation)
        for relation in dict.fromkeys(
            [*RELATIONS, *(fact.attribute for fact in facts if fact.place)]
        )
    }
    places[NEAR] += known.things_at(name, NEAR)
    kind = known.kind_of(name)
    return Thing(
        id=name.id,
        name=name.text,
        kind=kind.name or name.stated_kind,
        kinds=kind.lineage,
        traits=kind.traits,
        properties=properties,
        relations={relation: _ids(names) for relation, names in places.items() if names},
        inside=_ids(known.containers(name)),
        contents=_ids(known.contents(name)),
        facts=tuple(dict.fromkeys([*facts, *notes_naming(name, known)])),
    )


def notes_naming(name: Name, known: Knowledge) -> list[Fact]:
    filed = (fact for noun in sorted(name.nouns) for fact in known.with_word(noun, _MOST_NOTES))
    return [fact for fact in filed if not fact.attribute]


def _ids(names: list[Name]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.id for name in names))
