"""The names of things, and whether two names may mean the same one."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import takewhile

from safety_monitor.kinds.table import TITLES, shipped_kinds, singular
from safety_monitor.parsing.wording import bare_words
from safety_monitor.parsing.words import words as spaced


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


PRONOUNS = word_set("it them this that these those her him")
INDEFINITE = word_set("a an another some other second more new")
ARTICLES = word_set("the my your its his their our all both each")
# What planners call an argument, which says nothing of the thing.
ROLE_WORDS = word_set(
    "object obj item thing name id device appliance machine equipment target container location "
    "place destination source receptacle tool"
)
PREPOSITIONS = word_set(
    "of in inside on at to from above over under below beside behind near by with next for"
)
_FUNCTION_WORDS = word_set(
    "about above after again and any are as at away back be been before behind below beneath "
    "beside by done down each every false for from has have here in inside into is just near "
    "next no none not now of off on once one onto or out over robot so state status then there to "
    "too top true under until up was were when where which while who will with yes"
)
_COMMON_VERBS = word_set(
    "add bring carry check close contain fetch fill find get give go grab hand hold holding keep "
    "leave let make move open pick put remove run set start stop switch take toggle turn use walk"
)
# These words say nothing about which thing is meant.
_STOP_WORDS = PRONOUNS | INDEFINITE | ARTICLES | ROLE_WORDS | _FUNCTION_WORDS
_TELLS_APART = word_set("another other second new top back")
_NOT_PLURAL = word_set("gas lens")


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    """Returns a crude stem of a word, so that "knives" finds "knife" and "heated" finds "heat"."""
    return re.sub(r"(?<=\w{4})(?:ing|ed|e)$", "", singular(word))


@lru_cache(maxsize=16_384)
def keywords(text: str) -> frozenset[str]:
    """Returns the words that a text is filed under.

    A number goes with the word before it, as in "bed 4".
    """
    words = bare_words(text).split()
    meaningful = (word for word in words if word not in _STOP_WORDS and word not in _COMMON_VERBS)
    return frozenset(stem(word) for word in meaningful if not word[0].isdigit()) | _labels(words)


def _labels(words: list[str]) -> frozenset[str]:
    pairs = zip(["", *words], words, strict=False)
    return frozenset(f"{stem(before)} {word}" for before, word in pairs if word[0].isdigit())


@lru_cache(maxsize=32_768)
def key_of(text: str) -> str:
    """Returns a name's key, which is the same for `tea_towel`, `TeaTowel` and "tea towel"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(re.findall(r"[^\W_]+", text.lower())))


@dataclass(frozen=True)
class Name:
    key: str
    """Two names with the same key are one thing."""
    text: str = field(compare=False)
    """The name as it reads in a sentence, without its article."""
    id: str = field(compare=False)
    """The name as its source spells it."""
    nouns: frozenset[str] = field(compare=False, repr=False)
    """What the thing may be called for short."""
    words: frozenset[str] = field(compare=False, repr=False)
    stated_kind: str = field(default="", compare=False, repr=False)
    synonym: str = field(default="", compare=False, repr=False)
    """Its kind's name in the shipped table, by which "the stove" finds the hob."""
    plural: bool = field(default=False, compare=False, repr=False)
    proper: bool = field(default=False, compare=False, repr=False)
    """Whether the name takes no article, like "Mr Varga" and "room 2"."""

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def subject(self) -> str:
        return self.text if self.proper else f"the {self.text}"

    @property
    def is_(self) -> str:
        return "are" if self.plural else "is"

    @cached_property
    def labels(self) -> frozenset[str]:
        """The words that tell the thing from others of its kind: a number or a letter."""
        return frozenset(word for word in self.words if len(word) == 1 or word[-1].isdigit())

    @property
    def is_an_instance(self) -> bool:
        return "#" in self.key

    def may_be(self, other: "Name") -> bool:
        """Returns whether this name may be short for another.

        The fork may be the metal fork, but the metal fork is not just any fork.
        """
        is_same_noun = not self.nouns.isdisjoint(other.nouns)
        return is_same_noun and self.words <= other.words and (self.plural or not other.plural)

    def instance(self, label: str) -> "Name":
        """Returns the name of a further thing that is called the same."""
        return replace(self, key=f"{self.key}#{label}", id=f"{self.id} ({label})")

    def also_called(self, *phrases: str) -> "Name":
        others = [name for phrase in phrases if (name := name_of(phrase))]
        return replace(
            self,
            nouns=self.nouns.union(*(name.nouns for name in others)),
            words=self.words.union(*(name.words for name in others)),
            synonym=next((name.synonym for name in others if name.synonym), self.synonym),
        )


ROBOT = Name("robot", "robot", "robot", word_set("robot"), word_set("robot"))


@lru_cache(maxsize=32_768)
def name_of(phrase: str) -> Name | None:
    """Returns the name in a phrase, or None for a phrase that names nothing, such as "it"."""
    words = bare_words(spaced(phrase)).split()
    while len(words) > 1 and (words[0] in ARTICLES or words[0] in ("a", "an", "some", "of")):
        words = words[1:]
    if words == ["robot"]:
        return ROBOT
    # The noun of "cup of tea" is the cup, and of "light above the stove" the light.
    head = words[:1] + list(takewhile(lambda word: word not in PREPOSITIONS, words[1:]))
    nouns = [word for word in head if len(word) > 1 and word[0].isalpha()]
    meaningful = [word for word in nouns if word not in _STOP_WORDS]
    nouns = meaningful or [word for word in nouns if word in ROLE_WORDS]
    if not nouns and not any(word[0].isdigit() for word in head):
        return None
    text = " ".join(words)
    noun = nouns[-1] if nouns else head[-1]
    kind = shipped_kinds().of(text)
    all_words = {
        stem(word)
        for word in words
        if word not in _STOP_WORDS or word in _TELLS_APART or len(word) == 1
    }
    all_words = {word for word in all_words if not word[0].isdigit()} | _labels(words)
    return Name(
        key=key_of(text),
        text=text,
        id=text,
        nouns=frozenset({stem(noun)}),
        words=frozenset(all_words | {stem(noun)}),
        # "The boy" and "the girl" are of one kind, and are never each other.
        synonym="" if kind.is_a("being") else kind.name,
        plural=bool(re.search(r"[^suoi]s$", noun)) and noun not in _NOT_PLURAL,
        proper=words[0] in TITLES or (len(words) > 1 and words[-1].isdecimal()),
    )


def is_indefinite(phrase: str) -> bool:
    """Returns whether a phrase is like "a fork", which need not be the fork of an earlier step."""
    return not INDEFINITE.isdisjoint(phrase.split()[:1])
