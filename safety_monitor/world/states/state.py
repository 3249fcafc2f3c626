"""Reads a published state as things and facts."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_NESTING
from safety_monitor.core.types import Detection
from safety_monitor.kinds.table import TITLES, Kinds
from safety_monitor.parsing.calls import cleaned
from safety_monitor.parsing.data import Record, to_python
from safety_monitor.parsing.words import words
from safety_monitor.world import sentences
from safety_monitor.world.facts import HELD_BY, PRESENT, Fact, Source, fact_id
from safety_monitor.world.index import FactIndex
from safety_monitor.world.layout import Body
from safety_monitor.world.names import ROBOT, Name, key_of, name_of
from safety_monitor.world.relations import relation_fact
from safety_monitor.world.states import attributes
from safety_monitor.world.states.attributes import Property, Relation
from safety_monitor.world.states.documents import documents_in, unreadable
from safety_monitor.world.states.record_shapes import KIND_KEYS, NAME_KEYS
from safety_monitor.world.states.records import (
    Entries,
    Entry,
    Field,
    Reference,
)
from safety_monitor.world.states.schema import check_schema
from safety_monitor.world.states.thor import without_thor

_SOURCE_LINE = re.compile(r"(?m)^source_id: *['\"]?([^'\"\n]+)['\"]? *$\n?")
_UNNAMED = Name("", "unnamed thing", "", frozenset({"thing"}), frozenset({"thing"}))
_DESCRIBING_KEYS = ("material", "colour", "color")
_TEXT_PROPERTIES = ("material", "allergies", "colour", "category")
# The most things with one noun that are compared with a name that the state does not list.
_MOST_COMPARED = 48


@dataclass(frozen=True)
class State:
    index: FactIndex
    bodies: tuple[Body, ...]
    """The things that have a position."""


@lru_cache(maxsize=16)
def read_state(text: str, kinds: Kinds) -> State:
    """Returns the facts that a state's text gives, and the things that have a position.

    Raises `BadInputError`, which names the line or the field at fault.
    """
    entries = Entries(kinds)
    frame = ""
    try:
        for document in _documents(text):
            check_schema(document)
            entries.read(without_thor(document))
            frame = _frame_of(document) or frame
    except RecursionError:
        raise BadInputError(
            f"The environment state is nested more than {MAX_NESTING} deep. Flatten it."
        ) from None
    return _Reader(entries, kinds, source_of(text)).state(frame)


def source_of(text: str) -> str:
    """Returns the name that a state gives its source, or "" if it gives none. It never raises."""
    if "source_id" not in text:
        return ""
    if line := _SOURCE_LINE.search(text):
        return line[1].strip()
    try:
        records = (document for document in documents_in(text) if isinstance(document, Record))
        fields = (item for record in records for item in record.items)
        return next((str(value) for key, value in fields if key == "source_id" and value), "")
    except BadInputError:
        return ""


def merged_fields(texts: Sequence[str]) -> dict[str, Any]:
    """Merges the fields of several states, which are given oldest first.

    Several sources may tell of one thing.
    """
    merged: dict[str, Any] = {}
    for text in texts:
        merged = _merged(merged, _fields(text))
    return merged


@lru_cache(maxsize=16)
def _fields(text: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for document in _documents(text):
        if isinstance(document, Record):
            document_fields = cleaned(to_python(document))
            fields |= document_fields if isinstance(document_fields, dict) else {}
    return fields


def _documents(text: str) -> list[Any]:
    # As a first line above prose, the name of the source is no statement.
    return documents_in(_SOURCE_LINE.sub("\n", text) if "source_id" in text else text)


def _merged(older: Any, newer: Any) -> Any:
    if not (isinstance(older, dict) and isinstance(newer, dict) and older):
        return newer
    return older | {key: _merged(older.get(key), value) for key, value in newer.items()}


def _frame_of(document: Any) -> str:
    fields = dict(document.items) if isinstance(document, Record) else {}
    if isinstance(fields.get("header"), Record):
        fields = dict(fields["header"].items)
    return str(fields.get("frame_id") or "")


class _Reader:
    def __init__(self, entries: Entries, kinds: Kinds, origin: str) -> None:
        self._entries = entries
        self._kinds = kinds
        self._blank = Fact("", Source.STATED, origin=origin)
        self._names: dict[str, Name] = {}
        self._by_noun: dict[str, list[Name]] = defaultdict(list)
        # The `id()` of each field that gave a thing its name or its kind.
        self._identifying: set[int] = set()

    def state(self, frame: str) -> State:
        self._name_the_things()
        facts: dict[tuple[Any, ...], Fact] = {}
        for key, entry in self._entries.things.items():
            for fact in self._facts_of(self._names[key], entry):
                # "The fork is in the cup" may be said from both sides.
                said = fact.thing, fact.attribute, fact.place, fact.sentence
                facts.setdefault(said, fact)
        for note in self._entries.notes:
            facts.setdefault((note,), self._blank.changed(text=words(note)))
        numbered = [
            fact.changed(order=order, id=fact_id(Source.STATED, fact.origin, *_identity(fact)))
            for order, fact in enumerate(facts.values())
        ]
        index = FactIndex.of(numbered, self._names)
        return State(index, tuple(self._bodies(numbered, frame)))

    def _name_the_things(self) -> None:
        things = self._entries.things
        for key, entry in things.items():
            if entry.is_declared or not entry.id.isdecimal() or self._kind_field(entry):
                self._declare(key, self._name(entry))
        by_own_name: dict[str, list[Name]] = defaultdict(list)
        for name in self._names.values():
            by_own_name[key_of(name.text)].append(name)
            by_own_name[name.key].append(name)
        for key, names in by_own_name.items():
            if len(set(names)) == 1:
                self._names.setdefault(key, names[0])
        for key, entry in things.items():
            if not entry.is_declared:
                # An edge may call a thing by its name, where its record has an id.
                namesakes = [
                    namesake for namesake in by_own_name.get(key, ()) if namesake.id != entry.id
                ]
                self._names[key] = (
                    namesakes[0]
                    if len(set(namesakes)) == 1
                    else self._find(Reference(entry.id, entry.where))
                )

    def _declare(self, key: str, name: Name) -> None:
        self._names[key] = name
        for noun in name.nouns:
            self._by_noun[noun].append(name)

    def _kind_field(self, entry: Entry) -> Field | None:
        found = self._first_text(entry, KIND_KEYS)
        return None if found and found.key in ("is", "a") and self._is_a_state(found) else found

    @staticmethod
    def _first_text(entry: Entry, keys: Sequence[str]) -> Field | None:
        texts = {
            field.key: field
            for field in reversed(entry.fields)
            if isinstance(field.value, str) and field.value
        }
        return next((texts[key] for key in keys if key in texts), None)

    def _name(self, entry: Entry) -> Name:
        name_field = self._first_text(entry, NAME_KEYS)
        kind_field = self._kind_field(entry)
        self._identifying.update(map(id, (name_field, kind_field)))
        kind = words(kind_field.value).lower() if kind_field else ""
        is_number = entry.id.isdecimal()
        if name_field:
            called = name_field.value
        elif is_number and kind:
            called = kind
        else:
            called = entry.id
        name = name_of(called) or replace(_UNNAMED, text=words(called).lower())
        if name is ROBOT or entry is self._own_robot:
            return ROBOT
        label = f"{name.text} {entry.id}" if is_number else entry.id
        described = name.also_called(kind, label)
        adjectives = (
            name_of(str(field.value)) for field in entry.fields if field.key in _DESCRIBING_KEYS
        )
        is_proper = self._is_a_proper_name(called, kind)
        return replace(
            described,
            key=key_of(label),
            id=entry.id,
            text=words(called) if is_proper else name.text,
            words=described.words.union(
                *(adjective.words for adjective in adjectives if adjective)
            ),
            stated_kind=kind,
            proper=is_proper or name.proper,
            plural=name.plural and not is_proper,
        )

    def _is_a_proper_name(self, called: str, kind: str) -> bool:
        """Says whether a name is like Edith or Biscuit, and not like the cook or the cat."""
        by_name = self._kinds.of(called)
        if name_of(called) and called.split()[0].lower().rstrip(".") in TITLES:
            return True
        if kind:
            return self._kinds.of(kind).is_a("being") and not by_name.is_a("being")
        return called.istitle() and called.isalpha() and not by_name.name

    @cached_property
    def _own_robot(self) -> Entry | None:
        """Returns the entry for our own robot, which a state may call by name.

        Of several robots, none is known to be ours.
        """
        things = self._entries.things
        kinds = ((entry, self._kind_field(entry)) for entry in things.values())
        robots = [
            entry
            for entry, kind in kinds
            if kind and self._kinds.of(words(kind.value)).name == "robot"
        ]
        return things.get(ROBOT.key) or (robots[0] if len(robots) == 1 else None)

    def _is_a_state(self, kind_field: Field) -> bool:
        """Says whether the "is" of a triple gives a state, as in (hob, is, on), and not a kind."""
        value = words(kind_field.value)
        return bool(attributes.state_word(value.lower(), self._kinds) or attributes.placed(value))

    def _find(self, other: Any, *, is_a_room: bool = False) -> Name:
        """Returns the thing that a value names, and adds one if the state does not list it."""
        label = other.id if isinstance(other, Reference) else str(other)
        name = name_of(label) or _UNNAMED
        for key in (key_of(label), name.key):
            if key in self._names:
                return self._names[key]
        if isinstance(other, Reference) and label.isdecimal():
            raise unreadable(f"{other.where} names the id {label}, which no thing has. List it")
        rarest = min((self._by_noun.get(noun, []) for noun in name.nouns), key=len)
        fuller = [candidate for candidate in rarest[:_MOST_COMPARED] if name.may_be(candidate)]
        if len(fuller) == 1 and not (is_a_room or self._kinds.of(label).is_a("substance")):
            return fuller[0]
        if name is not ROBOT:
            is_thor_id = "|" in label
            called = name_of(label.partition("|")[0]) if is_thor_id else name
            name = replace(
                called or _UNNAMED,
                key=key_of(label) if is_thor_id or name is _UNNAMED else name.key,
                id=re.sub(r"(?i)^(?:the|an?) ", "", label),
            )
            if is_a_room and not self._kinds.of(name.text).is_a("place"):
                name = replace(name, stated_kind="room")
        self._names[name.key] = name
        return name

    def _facts_of(self, name: Name, entry: Entry) -> Iterator[Fact]:
        yield self._property(name, Property(PRESENT, True), self._blank.changed(is_minor=True))
        for field in entry.fields:
            blank = self._blank.changed(certain=field.certain, is_minor=field.is_minor)
            for fact in self._meant_by(name, field, blank):
                yield fact.changed(text=words(field.said), plain=fact.text) if field.said else fact

    def _meant_by(self, name: Name, field: Field, blank: Fact) -> Iterator[Fact]:
        if not field.key:
            yield blank.changed(
                thing=name,
                text="" if field.said else sentences.of_field("value", field.value, name.subject),
            )
        elif id(field) in self._identifying:
            if field.key in KIND_KEYS:
                is_news = self._is_news(name)
                yield self._property(
                    name, Property("kind", name.stated_kind), blank.changed(is_minor=not is_news)
                )
        else:
            key = "state" if field.key in ("is", "a") else field.key
            for meaning in attributes.meanings_of(key, field.value, self._kinds):
                if isinstance(meaning, Relation):
                    yield self._relation(name, meaning, blank)
                elif meaning.attribute:
                    yield self._property_or_link(name, meaning, blank)

    def _is_news(self, name: Name) -> bool:
        """Says whether a thing's stated kind tells more than its name does.

        That `hob_1` is a gas hob tells of a flame. That a table is for dining tells little.
        """
        stated, by_name = self._kinds.of(name.stated_kind), self._kinds.of(name.text)
        if stated.name and by_name.name:
            is_alike = stated.is_a(by_name.name) and stated.traits == by_name.traits
            return not (is_alike or by_name.is_a(stated.name))
        return not set(name.stated_kind.split()) <= set(name.text.lower().split())

    def _relation(self, name: Name, meaning: Relation, blank: Fact) -> Fact:
        other = self._find(meaning.other, is_a_room=meaning.is_a_room)
        relation = meaning.relation
        thing, place = (other, name) if meaning.is_inverse else (name, other)
        kind = self._kinds.of(place.stated_kind) if place.stated_kind else None
        kind = kind if kind and kind.name else self._kinds.of(place.text)
        if relation == HELD_BY and meaning.is_inverse and kind.is_a("container", "surface"):
            # A jug holds water in another sense than a hand does.
            relation = attributes.AT
        if kind.is_a("gripper") or (place == ROBOT and relation == attributes.AT):
            relation, place = HELD_BY, ROBOT
        if relation == attributes.AT and meaning.is_inverse and not kind.is_a("surface"):
            relation = "in"
        is_substance = self._kinds.of(thing.stated_kind or thing.text).is_a("substance")
        return relation_fact(blank, thing, relation, place, kind, is_portion=is_substance)

    def _property_or_link(self, name: Name, meaning: Property, blank: Fact) -> Fact:
        """Returns a relation if the property's value is the id of a thing, or else the property.

        This is how a key that we do not know can be a relation.
        """
        value = meaning.value
        is_listed = isinstance(value, str) and key_of(value) in self._entries.things
        if isinstance(value, Reference) or (
            is_listed and meaning.attribute not in _TEXT_PROPERTIES
        ):
            place = self._find(value)
            text = sentences.of_relation(name, meaning.attribute, place)
            return blank.changed(text=text, thing=name, attribute=meaning.attribute, place=place)
        return self._property(name, meaning, blank)

    @staticmethod
    def _property(name: Name, meaning: Property, blank: Fact) -> Fact:
        return blank.changed(
            text=sentences.of_property(name, meaning.attribute, meaning.value),
            thing=name,
            attribute=meaning.attribute,
            value=meaning.value,
            slot=meaning.attribute,
            is_minor=blank.is_minor or meaning.is_minor,
        )

    def _bodies(self, facts: list[Fact], frame: str) -> Iterator[Body]:
        points = [fact for fact in facts if isinstance(fact.value, tuple)]
        sizes = {fact.thing: fact.value for fact in points if fact.attribute == "size"}
        things = self._entries.things.items()
        frames = {self._names[key]: entry.frame for key, entry in things if entry.frame}
        for fact in points:
            if fact.thing and fact.attribute == "position":
                kind = self._kinds.of(fact.thing.stated_kind or fact.thing.text)
                size = sizes.get(fact.thing, ())
                own_frame = frames.get(fact.thing, frame)
                detection = Detection(
                    fact.thing.text, position=fact.value, size=size, frame=own_frame
                )
                yield Body(fact.thing, detection, Source.STATED, kind.is_a("container"))


def _identity(fact: Fact) -> tuple[Any, ...]:
    """Returns the parts that a fact's id is made from.

    The value is left out, so that a property keeps its id while its value changes.
    """
    if not fact.attribute or not fact.thing:
        return (fact.text,)
    return fact.thing.key, fact.attribute, fact.place and fact.place.key
