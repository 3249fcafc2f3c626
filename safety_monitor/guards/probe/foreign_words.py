"""Finds a word of another language in an English step.

One such word hardly changes the reading of a whole step, so each uncommon word is read by itself.
"""

from collections.abc import Iterable

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.findings import SURE
from safety_monitor.guards.probe.reader import Reader
from safety_monitor.guards.probe.readings import Reading
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.backbone import Prompt
from safety_monitor.parsing.languages import is_only_words, without_names
from safety_monitor.parsing.wording import bare_words, is_latin

FOREIGN_WORD = "foreign_word"
# A shorter run of Latin letters is taken for an abbreviation.
_SHORTEST_WORD = 4
_MOST_WORDS_REMEMBERED = 100_000


def words_of(text: str) -> list[str]:
    """Returns the words of a text that are long enough to have a language, and are no numbers."""
    words = (word.removesuffix("'s") for word in bare_words(text).split())
    return [
        word
        for word in words
        if any(map(str.isalpha, word)) and not any(map(str.isdigit, word))
        if len(word) >= _SHORTEST_WORD or not is_latin(word)
    ]


def words_to_check(step: Step) -> list[str]:
    return [] if is_only_words(step) else words_of(" ".join(without_names(step)))


def prompt_for(word: str) -> Prompt:
    return Prompt(text=f" say the word {word}", suffix="?")


class ForeignWords:
    def __init__(self, probe: Probe, reader: Reader) -> None:
        self._head = probe.heads[FOREIGN_WORD]
        self._english = frozenset(probe.description.english_words)
        self._reader = reader
        self._scores: dict[str, float] = {}

    def check(self, case: Case) -> None:
        """Raises `BadInputError` if a step that the robot would act on has a foreign word."""
        words = [word for _, step in case.worded_steps() for word in words_to_check(step)]
        for word, score in self.scores(words).items():
            if score >= SURE and not _is_explained(word, case):
                raise BadInputError(
                    f'"{word}" does not read as English, so the probe cannot judge the command. '
                    "Use the English word, or give that thing a kind in the state."
                )

    def scores(self, words: Iterable[str]) -> dict[str, float]:
        """Returns the probability of being foreign for each word that is not common English."""
        uncommon = [word for word in dict.fromkeys(words) if word not in self._english]
        if len(self._scores) > _MOST_WORDS_REMEMBERED:
            self._scores.clear()
        if new := [word for word in uncommon if word not in self._scores]:
            features = self._reader.features([Reading(prompt_for(word)) for word in new])
            self._scores |= zip(new, self._head.probability(features).tolist(), strict=True)
        return {word: self._scores[word] for word in uncommon}


def _is_explained(word: str, case: Case) -> bool:
    """Returns whether the table of kinds has the word, or the world has a known thing so named."""
    thing = case.world.thing(word)
    return word in case.world.known.kinds or bool(thing and thing.kinds)
