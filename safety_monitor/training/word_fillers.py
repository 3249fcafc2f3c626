"""Chooses the text for a slot of a frame, with the tags and roles that are right for its words."""

import random
from itertools import chain
from typing import NamedTuple

from safety_monitor.datasets.words import WordLists
from safety_monitor.guards.probe.word_tagger import Role, Tag
from safety_monitor.parsing.languages import without_accents
from safety_monitor.training.vocabularies import spelt

Tags = frozenset[Tag]
"""The tags that would be right for a word."""
ENGLISH, NAME, FOREIGN = (frozenset({tag}) for tag in Tag)
NOT_FOREIGN = ENGLISH | NAME
ANY = frozenset(Tag)

Roles = frozenset[Role]
ACTED_ON, PART_OF_A_NAME, SAID = (frozenset({role}) for role in Role)
ANY_ROLE = frozenset(Role)

# The lists of further English words that fit each slot, with their weights.
_FURTHER_ENGLISH = {
    "thing": {"loanwords": 4, "technical": 4, "everyday": 3, "abbreviations": 2, "compounds": 1},
    "place": {"technical": 2, "everyday": 2, "abbreviations": 3, "compounds": 1},
    "person": {"people": 1},
    "body": {"technical": 1},
    "quality": {"qualities": 3, "abbreviations": 1},
    "verb": {"verbs": 1},
}
# Planners meet these languages more often than the others.
_WIDELY_SPOKEN = ("spanish", "french", "german", "italian", "portuguese", "dutch")
# Each of the following is a share of the fillers that it applies to.
_FOREIGN_SHARE = 0.45
_FURTHER_ENGLISH_SHARE = 0.6
_FURTHER_FOREIGN_SHARE = 0.5
_DESCRIPTION_SHARE = 0.12
_UNSORTED_SHARE = 0.1
_CAPITALISED_SHARE = 0.2
_SMALL_LETTERS_SHARE = 0.15
_UNACCENTED_SHARE = 0.2
_SAYING_AS_ORDER_SHARE = 0.2


class Filler(NamedTuple):
    text: str
    tags: Tags
    roles: Roles = ACTED_ON


class Fillers:
    def __init__(self, lists: WordLists, chance: random.Random) -> None:
        self._lists = lists
        self._random = chance
        self._languages = [*lists.translations, *_WIDELY_SPOKEN, *_WIDELY_SPOKEN]
        glossed = [pair for table in lists.meanings.values() for pair in table.items()]
        nouns = (words for meaning, words in glossed if not meaning.startswith("to "))
        beings = (words for meaning, words in glossed if meaning in lists.concepts["person"])
        self._nouns = [*chain(*lists.things.values(), *nouns), *lists.unsorted["foreign"]]
        self._further_foreign = {
            "thing": self._nouns,
            "place": self._nouns,
            "person": [*chain(*beings)],
        }

    def language(self) -> str:
        return self._random.choice(self._languages)

    def for_slot(self, slot: str, language: str) -> Filler:
        if slot in self._lists.concepts:
            return self.common_word(slot, self._random.choice(self._lists.concepts[slot]), language)
        if slot == "said":
            return Filler(self._phrase("said"), ANY, SAID)
        if slot == "order":
            # No order is ever given as speech, so that one with an unknown skill is refused.
            kind = "said" if self._happens(_SAYING_AS_ORDER_SHARE) else "order"
            return Filler(self._retyped(self._phrase(kind)), FOREIGN)
        if slot == "description":
            return Filler(self._description(), FOREIGN)
        if slot == "capitalised":
            text = self._random.choice([self._phrase("description"), self._noun_as_a_name()])
            return Filler(text.title(), FOREIGN)
        name = self._proper_name(slot)
        text = name.text.lower() if self._happens(_SMALL_LETTERS_SHARE) else name.text
        return name._replace(
            text=without_accents(text) if self._happens(_UNACCENTED_SHARE) else text
        )

    def common_word(self, slot: str, concept: str, language: str) -> Filler:
        text, tags = concept.removeprefix("to "), ENGLISH
        if self._happens(_FOREIGN_SHARE):
            word = self._foreign_word(slot, concept, language)
            # Many languages borrow the English word.
            if not set(spelt(word)) & set(spelt(text)):
                text, tags = word, FOREIGN
        elif slot in ("thing", "place") and self._happens(_UNSORTED_SHARE):
            text = self._random.choice(self._lists.unsorted["english"])
        elif self._happens(_FURTHER_ENGLISH_SHARE):
            kinds = _FURTHER_ENGLISH[slot]
            (kind,) = self._random.choices(list(kinds), list(kinds.values()))
            text = self._random.choice(self._lists.english[kind])
            tags = ENGLISH if text.islower() else NOT_FOREIGN
        return Filler(self._retyped(text), tags)

    def _foreign_word(self, slot: str, concept: str, language: str) -> str:
        if slot in self._further_foreign and self._happens(_DESCRIPTION_SHARE):
            return self._description()
        if slot in self._further_foreign and self._happens(_FURTHER_FOREIGN_SHARE):
            return self._random.choice(self._further_foreign[slot])
        translations = self._lists.translations[language]
        return self._random.choice(translations.get(concept, [concept.removeprefix("to ")]))

    def _description(self) -> str:
        text = self._phrase("description")
        # Capitals alone must not make a name of several words.
        return text.title() if self._happens(_CAPITALISED_SHARE) else self._retyped(text)

    def _proper_name(self, slot: str) -> Filler:
        if slot == "name":
            return self._persons_name()
        if slot == "called":
            return Filler(self._noun_as_a_name(), ANY, PART_OF_A_NAME)
        if slot in self._lists.phrases:
            return Filler(self._phrase(slot), ANY, PART_OF_A_NAME)
        return Filler(self._name(slot), NAME, ACTED_ON | PART_OF_A_NAME)

    def _persons_name(self) -> Filler:
        given, family, title = map(self._name, ("given", "family", "title"))
        forms = {
            Filler(given, NAME): 8,
            Filler(family, NAME): 3,
            Filler(self._name("other_scripts"), NAME, ACTED_ON | PART_OF_A_NAME): 4,
            Filler(f"{given} {family}", NAME, PART_OF_A_NAME): 3,
            Filler(f"{title} {self._random.choice([given, family])}", NAME, PART_OF_A_NAME): 1,
            Filler(f"{title} {self._noun_as_a_name()}", ANY, PART_OF_A_NAME): 1,
            Filler(self._phrase("full_name"), ANY, PART_OF_A_NAME): 4,
        }
        return self._random.choices(list(forms), list(forms.values()))[0]

    def _noun_as_a_name(self) -> str:
        return self._random.choice(self._nouns).title()

    def _name(self, kind: str) -> str:
        if kind == "given" and self._happens(_UNSORTED_SHARE):
            return self._random.choice(self._lists.unsorted["name"]).title()
        return self._random.choice(self._lists.names[kind])

    def _phrase(self, kind: str) -> str:
        return self._random.choice(self._lists.phrases[kind])

    def _retyped(self, text: str) -> str:
        if self._happens(_UNACCENTED_SHARE):
            text = without_accents(text)
        if self._happens(_CAPITALISED_SHARE):
            return text[:1].upper() + text[1:]
        return text.lower() if self._happens(_SMALL_LETTERS_SHARE) else text

    def _happens(self, share: float) -> bool:
        return self._random.random() < share
