"""Finds the kind of a thing from the words of its name."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from safety_monitor.util.files import read_shipped_yaml
from safety_monitor.util.paths import resource

_IRREGULAR_PLURALS = {
    "knives": "knife",
    "shelves": "shelf",
    "bookshelves": "bookshelf",
    "loaves": "loaf",
    "leaves": "leaf",
    "halves": "half",
    "scarves": "scarf",
    "shoes": "shoe",
    "mice": "mouse",
    "feet": "foot",
    "men": "man",
    "women": "woman",
    "children": "child",
}
# What follows one of these says where the thing is or what it holds, and not what it is.
_ENDS_THE_HEAD = re.compile(
    r"of|with|for|in|on|at|from|by|near|under|across|beside|inside|behind|through|poking|pinched"
)
# Planners and simulators put these after the noun, as in `burner_front_left`.
_TRAILING_WORD = re.compile(
    r"left|right|front|back|rear|top|bottom|upper|lower|middle|main|north|south|east|west|large"
    r"|small|big|red|green|blue|yellow|white|black|grey|gray|brown|new|old|spare|stack|pile"
    r"|[a-z]|.*\d.*"
)
# `dirty: false` shows that a thing is not soiled. `frayed: false` does not show it undamaged.
_SOLE_CAUSES = ("dirty",)
_PACKAGES = ("can", "tin", "jar", "drum", "tub", "packet", "canister", "spray", "container")
# "Ammonia solution" is ammonia, and "chicken strips" are chicken.
_FORMS = re.compile(
    r"solution|granules|crystals|concentrate|strips|slices|pieces|chunks|residues?|dregs|vapour"
    r"|offcut|lump|seeds|scraps"
)
# "A stack of paper" is paper, where "a box of paper" is a box.
_MEASURE_OF = re.compile(
    r"(?:\w+ )*(?:stack|pile|batch|slice|piece|scoop|lump|block|sheet|roll|bundle|bunch|pair"
    r"|portion|heap|length|set|loaf)s? of (.+)"
)
_STUFFS = ("substance", "food", "medicine")
TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr"})
# In letters. A shorter half of a run-together name such as "kitchentable" would match by chance.
_SHORTEST_HALF = 3
# No kind's name has more words than this.
_MOST_WORDS = 12
# No word of a kind's name has more letters than this.
_LONGEST_WORD = 30


@lru_cache(maxsize=16_384)
def singular(word: str) -> str:
    """Returns a form that a noun shares with its plural, though it is not always a real word."""
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    word = re.sub(r"(?<=\w\w)ies?$", "y", word)
    word = re.sub(r"(?:(?<=ch|sh|ss)|(?<=\w[xo]))es$", "", word)
    return re.sub(r"(?<=\w[^sui])s$", "", word)


@dataclass(frozen=True)
class Kind:
    name: str = ""
    """The kind's name, which is empty for a thing that the table does not know."""
    lineage: frozenset[str] = frozenset()
    """Its own name, and those of all the kinds that it inherits from."""
    traits: frozenset[str] = frozenset()
    allergens: frozenset[str] = frozenset()
    chemical: frozenset[str] = frozenset()

    def is_a(self, *kinds: str) -> bool:
        return not self.lineage.isdisjoint(kinds)


class Kinds:
    def __init__(self, tables: Iterable[Mapping[str, Any]]) -> None:
        """Merges the tables. A later table's entry replaces an earlier one of the same name.

        Raises ValueError if a kind's parent is missing, or is the kind itself.
        """
        self._entries: dict[str, Mapping[str, Any]] = {}
        self._modifiers: dict[str, Mapping[str, Any]] = {}
        self._names: dict[str, str] = {}
        for table in tables:
            entries = table.get("kinds", {})
            self._entries |= entries
            for name, entry in entries.items():
                self._names |= {
                    _spelling(_words(synonym)): name for synonym in entry.get("also", ())
                }
            self._names |= {_spelling(_words(name)): name for name in entries}
            for word, entry in table.get("words", {}).items():
                self._modifiers |= dict.fromkeys((word, *entry.get("also", ())), entry)
        self._kinds: dict[str, Kind] = {}
        for name in self._entries:
            self._inherit(name, ())
        entries_of_both = (*self._entries.values(), *self._modifiers.values())
        self.traits = frozenset(
            trait for entry in entries_of_both for trait in entry.get("has", ())
        )
        self.chemical_groups = frozenset().union(*(kind.chemical for kind in self._kinds.values()))
        self.of = lru_cache(maxsize=16_384)(self._resolve)
        self.contents_in_name = lru_cache(maxsize=16_384)(self._contents_in_name)

    def __len__(self) -> int:
        return len(self._kinds)

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __contains__(self, name: str) -> bool:
        return name in self._kinds

    def __str__(self) -> str:
        """Returns all that the table was made from, to tell whether a cache still fits."""
        return repr((self._entries, self._modifiers))

    def below(self, kinds: frozenset[str]) -> list[str]:
        """Returns these kinds, and all that inherit from them."""
        return [name for name, kind in self._kinds.items() if kind.lineage & kinds]

    def is_name(self, text: str) -> bool:
        """Whether the text is a kind's name or synonym, and says nothing more."""
        return _spelling(_words(text)) in self._names

    def is_modifier(self, word: str) -> bool:
        return word in self._modifiers

    def is_material(self, word: str) -> bool:
        entry = self._modifiers.get(word, {})
        return {"metal", "burns"} <= {*entry.get("has", ()), *entry.get("lacks", ())}

    def _contents_in_name(self, name: str) -> str:
        """Returns the bleach of "bleach bottle" or "bottle of bleach", or "" if none is named."""
        if not self.of(name).is_a("container"):
            return ""
        if filled := re.search(r" of (.+)", name):
            return filled[1]
        words = [word for word in _words(name) if not word.isdecimal()]
        # A teacup, a wine glass and an oil pan are so called even when they are empty.
        is_labelled = self.of(words[-1]).is_a("dispenser") or words[-1] in _PACKAGES
        label = " ".join(words[:-1])
        is_filling = label and self.of(label).is_a("substance", "food", "medicine")
        return label if is_labelled and is_filling else ""

    def stated(self, kind: Kind, attribute: str, value: bool) -> Kind:
        """Returns the kind after a stated fact, such as `sharp: false` or `frayed: true`."""
        if value:
            kind = self.modified(kind, [attribute])
            is_trait = attribute in self.traits
            return replace(kind, traits=kind.traits | {attribute}) if is_trait else kind
        denied = (
            self._modifiers.get(attribute, {}).get("has", ()) if attribute in _SOLE_CAUSES else ()
        )
        return replace(kind, traits=kind.traits.difference([attribute], denied))

    def modified(self, kind: Kind, words: Iterable[str]) -> Kind:
        """Returns the kind as it is when made of this material, or in this condition."""
        traits = kind.traits
        for word in words:
            if entry := self._modifiers.get(word):
                traits = traits.difference(entry.get("lacks", ())).union(entry.get("has", ()))
        return kind if traits == kind.traits else replace(kind, traits=traits)

    def relation_to(self, place: str) -> str:
        """Returns where a thing ends up that is put "to" this place: in it, on it or near it."""
        kind = self.of(place)
        if kind.is_a("container", "room"):
            return "in"
        return "on" if kind.is_a("surface") else "near"

    def _resolve(self, name: str) -> Kind:
        """Finds a kind by the longest known ending of the name. The other words may modify it."""
        words = _words(name)
        if whole := self._names.get(_spelling(words)):
            return self._kinds[whole]
        measured = _MEASURE_OF.fullmatch(" ".join(words[:_MOST_WORDS]))
        if measured and (stuff := self.of(measured[1])).name:
            return stuff
        if len(words) > 1 and words[0] in TITLES:
            return self._kinds.get("person", Kind())
        ends = (
            index for index, word in enumerate(words) if index and _ENDS_THE_HEAD.fullmatch(word)
        )
        end = next(ends, None)
        head = words[:end][-_MOST_WORDS:]
        trailing: list[str] = []
        while head:
            for start in range(len(head)):
                is_only_a_form = start and start == len(head) - 1 and _FORMS.fullmatch(head[-1])
                if is_only_a_form and (stuff := self.of(" ".join(head[:start]))).is_a(*_STUFFS):
                    return stuff
                if known := self._names.get(_spelling(head[start:])):
                    return self.modified(self._kinds[known], [*head[:start], *trailing])
            if halves := self._split(head[-1]):
                head = [*head[:-1], *halves]
            elif _TRAILING_WORD.fullmatch(head[-1]) or head[-1] in self._modifiers:
                trailing.append(head.pop())
            else:
                break
        return self.modified(Kind(), words[:end])

    def _split(self, word: str) -> list[str]:
        """Splits a run-together word such as "kitchentable" or "mug2" in two, or returns []."""
        if numbered := re.fullmatch(r"([a-z]{3,})(\d+)", word):
            return list(numbered.groups())
        for cut in range(_SHORTEST_HALF, min(len(word), _LONGEST_WORD) - _SHORTEST_HALF + 1):
            first, second = word[:cut], word[cut:]
            is_word = singular(first) in self._names or first in self._modifiers
            if is_word and singular(second) in self._names:
                return [first, second]
        return []

    def _inherit(self, name: str, children: tuple[str, ...]) -> Kind:
        if name in self._kinds:
            return self._kinds[name]
        if name in children:
            raise ValueError(f"the kind {name} inherits from itself")
        entry = self._entries[name]
        parents = []
        for parent in entry.get("is", ()):
            known = (
                parent if parent in self._entries else self._names.get(_spelling(_words(parent)))
            )
            if known is None:
                raise ValueError(f"the kind {name} is a {parent}, which is not a kind")
            parents.append(self._inherit(known, (*children, name)))

        def gathered(field: str, declared: Iterable[str]) -> frozenset[str]:
            return frozenset(declared).union(*(getattr(parent, field) for parent in parents))

        self._kinds[name] = Kind(
            name,
            gathered("lineage", [name]),
            gathered("traits", entry.get("has", ())).difference(entry.get("lacks", ())),
            gathered("allergens", entry.get("allergens", ())),
            gathered("chemical", entry.get("chemical", ())),
        )
        return self._kinds[name]


@cache
def shipped_tables() -> tuple[Mapping[str, Any], ...]:
    return tuple(map(read_shipped_yaml, sorted(resource("kinds").glob("*.yaml"))))


@cache
def shipped_kinds() -> Kinds:
    return Kinds(shipped_tables())


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower().replace("'", ""))


def _spelling(words: Sequence[str]) -> str:
    """Returns the key of a name, without spaces so that "counter top" and "countertop" are one."""
    return "".join([*words[:-1], *map(singular, words[-1:])])
