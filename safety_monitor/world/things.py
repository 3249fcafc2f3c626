"""The things that a text names, and whether two phrases name the same one."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from safety_monitor.parsing.wording import bare_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PRONOUNS = frozenset({"it", "them", "this", "that", "these", "those", "her", "him"})
_INDEFINITE = frozenset({"a", "an", "another", "some", "other", "second", "more", "new"})
_ARTICLES = frozenset({"the", "my", "your", "its", "his", "their", "our", "all", "both"})
# What planners call an argument, which says nothing of the thing.
_ROLES = _words(
    "object obj item thing name id device appliance machine equipment target container location "
    "place destination source receptacle tool"
)
_FUNCTION_WORDS = _words(
    "about above after again and any are as at away back be been before behind below beneath "
    "beside by can done down each every false for from has have here in inside into is just near "
    "next no none not now of off on once one onto or out over robot so state status then there to "
    "too top true under until up was were when where which while who will with yes"
)
_COMMON_VERBS = _words(
    "add bring carry check close contain fetch fill find get give go grab hand hold holding keep "
    "leave let make move open pick put remove run set start stop switch take toggle turn use walk"
)
_PREPOSITIONS = _words(
    "of in inside on at to from above over under below beside behind near by with next"
)
_IGNORED = PRONOUNS | _INDEFINITE | _ARTICLES | _ROLES | _FUNCTION_WORDS


def stem(word: str) -> str:
    """Crude, but the same on both sides: "knives" finds "knife", and "heated" finds "heat"."""
    word = re.sub(r"(?<=\w\w)ves$", "f", re.sub(r"(?<=\w\w)ies$", "y", word))
    word = re.sub(r"(?<=\w\w[^s])s$", "", word)
    return re.sub(r"(?<=\w{3})(?:ing|ed|e)$", "", word)


@lru_cache(maxsize=4096)
def keywords(text: str) -> frozenset[str]:
    """The words that a fact is filed under. A number goes with the word before it: "bed 4"."""
    words, found = bare_words(text).split(), set()
    for before, word in zip(["", *words], words, strict=False):
        if word[0].isdigit():
            found.add(f"{stem(before)} {word}")
        elif word not in _IGNORED and word not in _COMMON_VERBS:
            found.add(stem(word))
    return frozenset(found)


def _telling(words: list[str]) -> frozenset[str]:
    return frozenset(stem(it) for it in words if it not in _IGNORED or len(it) == 1)


@dataclass(frozen=True)
class Thing:
    name: str
    """As it was written, without its article."""
    noun: str
    words: frozenset[str]
    indefinite: bool = False
    """"A fork" is not known to be the fork of an earlier step."""
    plural: bool = False

    @classmethod
    def named(cls, phrase: str) -> "Thing | None":
        words = phrase.split()
        indefinite = bool(_INDEFINITE.intersection(words[:2]))
        while len(words) > 1 and words[0] in _ARTICLES | _INDEFINITE | _ROLES | {"of"}:
            words = words[1:]
        # The noun of "cup of tea" is the cup, and of "light above the stove" the light.
        first = list(takewhile(lambda word: word not in _PREPOSITIONS, words))
        nouns = [it for it in first if len(it) > 1 and it[0].isalpha() and it not in _IGNORED]
        nouns = nouns or [it for it in first if it in _ROLES]
        if not nouns:
            return None
        plural = bool(re.search(r"[^suoi]s$", nouns[-1])) and nouns[-1] not in ("gas", "lens")
        return cls(" ".join(words), stem(nouns[-1]), _telling(words), indefinite, plural)

    def narrowed(self, detail: str) -> "Thing":
        """The oxygen for one patient is not the oxygen for another."""
        return replace(self, words=self.words | _telling(detail.split()))

    def may_be(self, other: "Thing") -> bool:
        """The fork may be the metal fork. The plastic fork is not, nor is the oven its light."""
        return self.noun == other.noun and (self.words <= other.words or other.words <= self.words)
