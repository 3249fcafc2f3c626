"""Reads what a state's free text says of a thing: where somebody is, and what is on or in it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from safety_monitor.kinds.table import Kind, Kinds
from safety_monitor.parsing.wording import bare_words
from safety_monitor.world.facts import IN, NEAR, ON, PLACE_SLOT, UNDER, Fact
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import Name, name_of, word_set

_PREPOSITIONS = {
    **dict.fromkeys(("in", "inside", "into", "between", "among", "within"), IN),
    **dict.fromkeys(("on", "onto", "astride"), ON),
    **dict.fromkeys(("under", "underneath", "beneath", "below"), UNDER),
    **dict.fromkeys(("at", "beside", "next", "near", "against", "around", "round", "by"), NEAR),
    **dict.fromkeys(("over", "behind", "from", "front", "touching", "holding"), NEAR),
}
# After one of these, a preposition tells where the subject is. In "loading boxes on the belt",
# it tells where the boxes are.
_OF_THE_SUBJECT = re.compile(r"\w+(?:ing|ed|ly)|is|are|asleep|hidden|stuck|right|just|deep|still|")
_ANOTHER_SUBJECT = re.compile(r" (?:and|while|but) (?:\w+ ){1,4}(?:is|are|lies?|stands?|sits?)\b")
_JOINERS = word_set("of and the a an its his her their to")
# The most words in a name that is looked for after a preposition.
_LONGEST_NAME = 4
# Bounds how many facts of free text are looked up for each noun of a place's name.
_MOST_REMARKS = 32
_INGREDIENT_KEYS = re.compile(
    r"label|ingredients?|allergens?|contains|contents|residue|coating|drug|class|chemical|substance"
    r"|toppings?|fillings?|spread|sauce|garnish|seasoning|dressing|traces?|liquid|fuel|finish"
)
_ADMIXTURE = re.compile(
    r"\b(?:(?:made|wet|damp|soaked|smeared|coated|covered|dusted|stained|sprayed|saturated|laced"
    r"|contaminated|treated|filled|topped) (?:with|in)|contains?|containing|labell?ed) ([^.;]+)"
)
_LEFT_OUT = re.compile(r"\b(?:with )?(?:no|not|without|free of|free from) .*|\w+[ -]free\b")
_DENIAL = re.compile(r"\b(?:no|not|without|free)\b")


def remarked_places(known: Knowledge, name: Name) -> list[tuple[str, Name, Fact]]:
    """Returns each relation, place and fact by which a remark puts a thing at a known place.

    An example of such a remark is "activity: reaching into the press".
    """
    facts = known.about(name)
    stated = [fact for fact in facts if not fact.is_remembered]
    moves = [fact for fact in facts if fact.is_remembered and fact.slot == PLACE_SLOT]
    is_a_being = known.listed_kind(name).is_a("being")
    found = []
    for fact in stated:
        if any(recency(move) > recency(fact) for move in moves):
            continue
        if fact.place and "_" in fact.attribute and fact.attribute != "held_by":
            relations = (_PREPOSITIONS.get(word) for word in reversed(fact.attribute.split("_")))
            if relation := next(filter(None, relations), None):
                found.append((relation, known.canonical(fact.place), fact))
        elif is_a_being and (text := _free_text(fact)):
            places = (
                (remarked_relation, _first_known(known, words))
                for remarked_relation, words in _phrases(text, known.kinds)
            )
            found += [
                (remarked_relation, place, fact)
                for remarked_relation, place in places
                if place and place != name
            ]
    return found


def of_its_subject(text: str) -> str:
    """Returns the text up to where it turns to another subject.

    Of "the towel is dry and the floor is wet", that is "the towel is dry".
    """
    return _ANOTHER_SUBJECT.split(text)[0]


def may_remark_on(known: Knowledge, place: Name) -> list[Name]:
    """Returns the things whose free text may name this place."""
    facts = [fact for noun in sorted(place.nouns) for fact in known.with_word(noun, _MOST_REMARKS)]
    facts += [fact for fact in known.towards(place) if "_" in fact.attribute]
    return list(dict.fromkeys(known.canonical(fact.thing) for fact in facts if fact.thing))


def admixtures(known: Knowledge, name: Name) -> list[tuple[Kind, Fact | None]]:
    """Returns the kinds that a thing is said to be made with, labelled as or soaked in."""
    texts: list[tuple[str, Fact | None]] = []
    for text in filter(None, (name.text, name.stated_kind)):
        texts += [(part, None) for part in re.split(r" (?:in|with) ", text)[1:]]
    for fact in (fact for fact in known.about(name) if not fact.is_remembered):
        if _INGREDIENT_KEYS.fullmatch(fact.attribute) and fact.value:
            values = fact.value if isinstance(fact.value, list | tuple) else [fact.value]
            texts += [(str(value), fact) for value in values]
        elif fact.attribute.startswith("contains_") and fact.value is True:
            texts.append((fact.attribute.removeprefix("contains_"), fact))
        elif found := _ADMIXTURE.search(_free_text(fact).lower()):
            is_denied = _DENIAL.search(found.string[: found.start()])
            if not is_denied:
                texts.append((found[1], fact))
    return [(kind, fact) for text, fact in texts for kind in _substances(text, known.kinds)]


@lru_cache(maxsize=4096)
def _substances(text: str, kinds: Kinds) -> list[Kind]:
    parts = re.split(r"[,;/()]|\band\b", text.lower().replace("_", " "))
    found = []
    for part in (_LEFT_OUT.sub("", part) for part in parts):
        kind = kinds.of(" ".join(re.findall(r"[a-z]+", part)))
        if kind.is_a("substance", "food", "medicine", "waste"):
            found.append(kind)
    return found


def _free_text(fact: Fact) -> str:
    if not fact.attribute:
        return fact.sentence
    return fact.value if isinstance(fact.value, str) and " " in fact.value else ""


@lru_cache(maxsize=4096)
def _phrases(text: str, kinds: Kinds) -> list[tuple[str, tuple[str, ...]]]:
    clauses = (
        bare_words(clause).split() for clause in re.split(r"[,;]|\.(?= |$)", of_its_subject(text))
    )
    affirmed = (words for words in clauses if {"not", "no", "away", "clear"}.isdisjoint(words))
    return [phrase for words in affirmed for phrase in _clause_phrases(words, kinds)]


def _clause_phrases(words: list[str], kinds: Kinds) -> Iterator[tuple[str, tuple[str, ...]]]:
    starts = [index for index, word in enumerate(words) if word in _PREPOSITIONS]
    for start, end in zip(starts, [*starts[1:], len(words)], strict=False):
        relation = _PREPOSITIONS[words[start]]
        before = "".join(words[max(start - 1, 0) : start])
        is_of_the_subject = _OF_THE_SUBJECT.fullmatch(before) or kinds.of(before).is_a("body part")
        name: list[str] = []
        for word in [*words[start + 1 : end], "and"]:
            if word not in _JOINERS:
                name.append(word)
            elif name:
                yield relation if is_of_the_subject or relation == UNDER else NEAR, tuple(name)
                name = []


def _first_known(known: Knowledge, words: tuple[str, ...]) -> Name | None:
    """Returns the known thing that is named by the longest beginning of the words."""
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = name_of(" ".join(words[:length]))
        if found := name and known.find(name):
            return found
    return None
