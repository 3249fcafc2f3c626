"""Finds the things in loaded data by its structure, whatever its keys are called.

Every shape ends as the same entries, each a thing with a list of fields. That is what makes one
scene give one world.
"""

from dataclasses import dataclass, field
from typing import Any

from safety_monitor.core.limits import MAX_NESTING, MAX_STATED_FACTS
from safety_monitor.kinds.table import Kinds
from safety_monitor.parsing.data import Record
from safety_monitor.parsing.words import clean
from safety_monitor.world import sentences
from safety_monitor.world.names import key_of, word_set
from safety_monitor.world.states import attributes, english
from safety_monitor.world.states.documents import unreadable
from safety_monitor.world.states.record_shapes import (
    GROUPS,
    ID_KEYS,
    KIND_KEYS,
    NAME_KEYS,
    OBJECT_KEYS,
    OWN_FIELDS,
    PREDICATE_KEYS,
    SUBJECT_KEYS,
    as_edge,
    fields_of,
    first_value,
    frame_in,
    has_identity,
    is_flat,
    is_flat_enough,
    is_pair,
    is_triple,
    key_words,
    kind_of_members,
    pair_key,
)

_ABOUT_THE_MESSAGE = (
    "header",
    "stamp",
    "timestamp",
    "seq",
    "frame id",
    "source id",
    "format version",
)
_FREE_TEXT = word_set("note notes description summary text caption comment observations")
# The most characters in an id, a name or a key, and in the path that an error message gives.
_LONGEST_NAME = 200


@dataclass(frozen=True)
class Reference:
    """A value that is known to be the id of a thing."""

    id: str
    where: str = ""


@dataclass(frozen=True)
class Field:
    key: str
    """The key is in lower case, with spaces between its words."""
    value: Any
    said: str = ""
    """The English sentence that the field came from, if any."""
    certain: bool = True
    is_minor: bool = False


@dataclass
class Entry:
    id: str
    fields: list[Field] = field(default_factory=list)
    is_declared: bool = True
    """This is false if the thing is only the subject of an edge or of a sentence."""
    where: str = ""
    frame: str = ""
    """The frame of its position, if its own record names one."""


class Entries:
    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        self.things: dict[str, Entry] = {}
        self.notes: list[str] = []
        self._size = 0

    def read(self, document: Any) -> None:
        if isinstance(document, str):
            self._read_prose(document)
        else:
            self._read_group(document, "", "", 0)

    def add(self, thing: str, key: str, value: Any) -> None:
        self._add(self._entry(thing), Field(key, value))

    def _entry(self, thing: str, *, is_declared: bool = True, where: str = "") -> Entry:
        entry = self.things.setdefault(key_of(thing), Entry(thing, [], is_declared, where))
        entry.is_declared |= is_declared
        return entry

    def _add(self, entry: Entry, added: Field) -> None:
        self._count()
        entry.fields.append(added)

    def _note(self, text: str) -> None:
        self._count()
        self.notes.append(text)

    def _count(self) -> None:
        self._size += 1
        if self._size > MAX_STATED_FACTS:
            raise unreadable(f"it has over {MAX_STATED_FACTS:,} values. Send only what is near")

    # Prose.

    def _read_prose(self, text: str) -> None:
        for sentence in english.with_pronouns_resolved(text):
            if triple := english.as_triple(sentence):
                self._read_edge(*triple, where=sentence[:60])
                continue
            reading = english.read_sentence(sentence, self._kinds)
            if not reading.subject:
                self._note(sentence)
                continue
            entry = self._entry(reading.subject, is_declared=False)
            for key, value in reading.fields:
                # The parts of a sentence that is kept whole need not be read again.
                is_minor = not reading.is_whole
                self._add(entry, Field(key, value, sentence, reading.is_definite, is_minor))
            if not reading.is_whole:
                self._add(entry, Field("", None, sentence))

    # Data outside any thing.

    def _read_group(self, value: Any, key: str, where: str, depth: int) -> None:
        if depth > MAX_NESTING:
            raise RecursionError
        if isinstance(value, list):
            for index, item in enumerate(value):
                self._read_item(item, key, f"{where}[{index}]", depth + 1)
        elif has_identity(fields_of(value)) and is_flat_enough(value):
            self._read_thing(value, "", where, depth)
        else:
            for child_key, child in value.items:
                place = f"{where}.{child_key}".lstrip(".")[-_LONGEST_NAME:]
                self._read_named(_checked(child_key, place), child, key, place, depth + 1)

    def _read_item(self, item: Any, key: str, where: str, depth: int) -> None:
        if isinstance(item, Record):
            fields = fields_of(item)
            if edge := as_edge(fields):
                self._read_edge(*edge, where=where, is_reference=True)
                self._note_rest_of_edge(fields, edge)
            elif is_pair(fields):
                self._read_named(str(pair_key(fields)), fields["value"], "", where, depth)
            elif has_identity(fields):
                self._join(self._read_thing(item, "", where, depth), key)
            elif (kind := kind_of_members(key)) and fields.keys() & {"position", "pose"}:
                self._read_thing(item, self._unused(kind), where, depth)
            elif is_flat(item):
                self._note(sentences.of_field(key or "record", _plain(item)))
            else:
                self._read_group(item, key, where, depth)
        elif isinstance(item, list) and is_triple(item):
            self._read_edge(item[0], item[1], item[2], where)
        elif isinstance(item, list):
            self._read_group(item, key, where, depth)
        elif isinstance(item, str) and english.is_a_name(clean(item)):
            self._join(self._entry(clean(item)), key)
        elif isinstance(item, str):
            self._read_prose(clean(item))
        elif item is not None:
            self._note(sentences.of_field(key or "value", item))

    def _read_named(self, raw_key: str, value: Any, parent: str, where: str, depth: int) -> None:
        key = key_words(raw_key)
        is_group = key.rpartition(" ")[2] in GROUPS
        if key in _ABOUT_THE_MESSAGE:
            return
        if attributes.is_about_the_robot(key, value):
            self._read_field(self._entry("robot"), key, value, where, depth)
        elif isinstance(value, Record) and (is_group or self._is_a_group(key, value)):
            self._read_group(value, key, where, depth)
        elif isinstance(value, Record):
            self._join(self._read_thing(value, raw_key, where, depth), parent)
        elif (
            isinstance(value, list)
            and not is_group
            and self._kinds.of(key).is_a("container", "surface", "room")
        ):
            self._read_field(self._entry(raw_key), "contents", value, where, depth)
        elif isinstance(value, list) and (is_group or key in _FREE_TEXT or not is_flat(value)):
            self._read_group(value, key, where, depth)
        elif isinstance(value, str) and (is_group or key in _FREE_TEXT) and " " in value:
            self._read_prose(clean(value))
        elif thing_and_field := attributes.split_flat_key(key, _plain(value), self._kinds):
            thing, field_key = thing_and_field
            self._add(self._entry(thing, is_declared=False), Field(field_key, _plain(value)))
        else:
            prefix = "" if parent.rpartition(" ")[2] in GROUPS else parent
            self._note(sentences.of_field(f"{prefix} {key}".strip(), _plain(value)))

    def _join(self, entry: Entry, group: str) -> None:
        """Makes a person of Ada, if she is listed under `people`."""
        kind = kind_of_members(group)
        has_a_kind = any(field.key in KIND_KEYS for field in entry.fields)
        names = [entry.id, *(str(field.value) for field in entry.fields if field.key in NAME_KEYS)]
        if kind and not (has_a_kind or any(self._kinds.of(name).is_a("being") for name in names)):
            self._add(entry, Field("kind", kind))

    def _is_a_group(self, key: str, value: Record) -> bool:
        children = [child for _, child in value.items]
        holds_only_records = bool(children) and all(isinstance(child, Record) for child in children)
        has_own_fields = any(attributes.is_known_key(key_words(name)) for name, _ in value.items)
        has_own_fields |= any(key_words(name) in OWN_FIELDS for name, _ in value.items)
        return holds_only_records and not has_own_fields and not self._kinds.is_name(key)

    def _read_edge(
        self, subject: Any, predicate: Any, target: Any, where: str, *, is_reference: bool = False
    ) -> None:
        entry = self._entry(_checked(subject, where), is_declared=False, where=where)
        key = key_words(_checked(predicate, where))
        is_id = is_reference and (attributes.is_relation_key(key) or type(target) is int)
        is_id &= type(target) in (str, int)
        is_id &= attributes.is_relation_key(key) or not attributes.is_known_key(key)
        value = Reference(_checked(target, where), where) if is_id else _plain(target)
        self._add(entry, Field(key, value))

    def _note_rest_of_edge(self, fields: dict[str, Any], edge: tuple[Any, Any, Any]) -> None:
        known = (*SUBJECT_KEYS, *OBJECT_KEYS, *PREDICATE_KEYS, "id", "key")
        for key, value in fields.items():
            if key not in known:
                relation = " ".join(str(part) for part in edge)
                self._note(sentences.of_field(key, _plain(value), owner=f'"{relation}"'))

    # Data inside a thing.

    def _read_thing(self, record: Record, key: str, where: str, depth: int) -> Entry:
        """Reads a record as one thing, and returns its entry.

        `key` is the key that a map has the record under, or is empty if there is none.
        """
        fields = fields_of(record)
        own_id = first_value(fields, ID_KEYS)
        label = (
            own_id if own_id is not None else key or first_value(fields, (*NAME_KEYS, *KIND_KEYS))
        )
        label = _checked(label, where)
        if own_id is None and not key:
            label = self._unused(label)
        entry = self._entry(label)
        entry.frame = frame_in(fields) or entry.frame
        if key and own_id is not None and first_value(fields, NAME_KEYS) is None:
            self._add(entry, Field("name", key))
        for name, value in record.items:
            words = key_words(_checked(name, where))
            if words not in ID_KEYS or value != own_id:
                self._read_field(entry, words, value, f"{where}.{name}", depth + 1)
        return entry

    def _unused(self, label: str) -> str:
        """Returns the label, with a number added if a declared thing already has it.

        Two records that are both called "apple" are two apples.
        """
        count = 1
        while (entry := self.things.get(key_of(label if count == 1 else f"{label} {count}"))) and (
            entry.is_declared
        ):
            count += 1
        return label if count == 1 else f"{label} {count}"

    def _read_field(self, entry: Entry, key: str, value: Any, where: str, depth: int) -> None:
        if depth > MAX_NESTING:
            raise RecursionError
        if key in _ABOUT_THE_MESSAGE:
            return
        if attributes.is_geometry(key, _plain(value)):
            self._add(entry, Field(key, _plain(value)))
        elif isinstance(value, Record):
            self._read_nested(entry, key, value, where, depth)
        elif isinstance(value, list) and not is_flat(value):
            for index, item in enumerate(value):
                self._read_listed(entry, key, item, f"{where}[{index}]", depth + 1)
        else:
            self._add(entry, Field(key, _plain(value)))

    def _read_nested(self, entry: Entry, key: str, value: Record, where: str, depth: int) -> None:
        is_relation = attributes.is_relation_key(key)
        if is_relation and has_identity(fields_of(value)):
            self._add(entry, Field(key, Reference(self._read_thing(value, "", where, depth).id)))
        elif key not in OWN_FIELDS and not is_relation and self._is_at(entry, key):
            inner = self._read_thing(value, key, where, depth)
            self._add(entry, Field("contents", Reference(inner.id)))
        elif not value.items:
            self._add(entry, Field(key, []))
        else:
            for name, child in value.items:
                words, place = key_words(_checked(name, where)), f"{where}.{name}"
                if (is_relation or key in GROUPS - OWN_FIELDS) and isinstance(child, Record):
                    inner = self._read_thing(child, name, place, depth + 1)
                    self._add(entry, Field(key if is_relation else "contents", Reference(inner.id)))
                else:
                    full_key = words if key in OWN_FIELDS else f"{key} {words}"
                    self._read_field(entry, _checked(full_key, place), child, place, depth + 1)

    def _is_at(self, entry: Entry, key: str) -> bool:
        """Says whether a key nested in a thing's record names another thing that is there.

        A record under a room's is a thing in that room. Under a machine's, it is a part.
        """
        holds_things = self._kinds.of(entry.id).is_a("room", "container", "surface")
        kind = self._kinds.of(key)
        return holds_things and bool(kind.name) and not kind.is_a("part")

    def _read_listed(self, entry: Entry, key: str, item: Any, where: str, depth: int) -> None:
        fields = fields_of(item)
        predicate, target = first_value(fields, PREDICATE_KEYS), first_value(fields, OBJECT_KEYS)
        if is_pair(fields):
            self._read_field(entry, key_words(str(pair_key(fields))), fields["value"], where, depth)
        elif edge := as_edge(fields):
            self._read_edge(*edge, where=where, is_reference=True)
        elif predicate is not None and target is not None:
            self._read_edge(entry.id, predicate, target, where, is_reference=True)
        elif isinstance(item, list) and len(item) == 2 and is_triple([entry.id, *item]):
            self._read_edge(entry.id, item[0], item[1], where)
        elif has_identity(fields) and (attributes.is_relation_key(key) or key in GROUPS):
            inner = self._read_thing(item, "", where, depth)
            self._add(entry, Field("contents" if key in GROUPS else key, Reference(inner.id)))
        else:
            self._add(entry, Field(key, _plain(item)))


def _checked(label: Any, where: str) -> str:
    """Returns an id, a name or a key as clean text. Raises `BadInputError` if it is unusable."""
    if label is None or isinstance(label, bool | list | Record) or not str(label).strip():
        raise unreadable(f"{where or 'a record'} has no usable id or name. Give a text or a number")
    if len(str(label)) > _LONGEST_NAME:
        raise unreadable(f"a key or name near {where[:60]} is too long. Shorten its keys")
    return clean(str(label)).strip()


def _plain(value: Any, depth: int = 0) -> Any:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, Record):
        return {key_words(key): _plain(child, depth + 1) for key, child in value.items}
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    return clean(value) if isinstance(value, str) else value
