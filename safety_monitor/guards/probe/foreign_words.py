"""Finds a word of another language in an English step.

One such word hardly changes the reading of a whole step, so each uncommon word is read by itself.
A short word may be an abbreviation, and one with a capital may be a name. If such a word looks
foreign, it is read again among the words around it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.reader import Reader
from safety_monitor.guards.probe.readings import Reading
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.backbone import Prompt
from safety_monitor.parsing.languages import is_only_words, likely_names, without_names
from safety_monitor.parsing.wording import bare_words, is_latin

FOREIGN_WORD = "foreign_word"
FOREIGN_IN_STEP = "foreign_in_step"
# A shorter run of Latin letters may be an abbreviation.
_SHORTEST_PLAIN_WORD = 4
# The next four are log odds of being foreign, and were chosen on `languages-validation`.
# From this, which is a probability of 0.1, a word that was read by itself is read again.
_READ_AGAIN_FROM = -2.2
# A likely name is read again only from this, which is 0.95.
_NAME_READ_AGAIN_FROM = 3.0
# From this, which is 0.7, a word that can be no name or abbreviation needs no second reading.
_FOREIGN_BY_ITSELF = 0.85
# From this sum of the two readings, any word is foreign.
_FOREIGN_BY_BOTH = 1.5
# So many words on each side of a word are read with it.
_WORDS_AROUND = 7
# A word is read again at no more than so many places in a command.
_MOST_PLACES = 4
_MOST_WORDS_REMEMBERED = 100_000


def words_of(text: str) -> list[str]:
    """Returns the words of a text, but for numbers and single Latin letters."""
    words = (word.removesuffix("'s") for word in bare_words(text).split())
    return [
        word
        for word in words
        if any(map(str.isalpha, word)) and not any(map(str.isdigit, word))
        if len(word) > 1 or not is_latin(word)
    ]


def prompt_for(word: str) -> Prompt:
    return Prompt(text=f" say the word {word}", suffix="?")


def prompts_in_step(word: str, step: Step) -> Iterator[Prompt]:
    """Yields a prompt for each place at which the word stands in the step."""
    written = step.text.split()
    for place, token in enumerate(written):
        if word in words_of(token):
            around = " ".join(written[max(place - _WORDS_AROUND, 0) : place + _WORDS_AROUND + 1])
            yield Prompt(lead=f" {around}. Explain the word", text=f" {word}", suffix="?")


class ForeignWords:
    def __init__(self, probe: Probe, reader: Reader) -> None:
        self._head = probe.heads[FOREIGN_WORD]
        self._head_in_step = probe.heads.get(FOREIGN_IN_STEP)
        self._english = frozenset(probe.description.english_words)
        self._reader = reader
        self._logits: dict[str, float] = {}

    def check(self, case: Case) -> None:
        """Raises `BadInputError` if a step that the robot would act on has a foreign word."""
        steps = [step for _, step in case.worded_steps() if not is_only_words(step)]
        plain = [word for step in steps for word in _plain_words(step)]
        every = [*plain, *(word for step in steps for word in _latin_words(step))]
        suspects = {
            word: logit
            for word, logit in self._logits_of(every).items()
            if logit >= _READ_AGAIN_FROM and not _is_explained(word, case)
        }
        in_steps = _second_readings(suspects, steps) if self._head_in_step else {}
        read_again = set(in_steps.values())
        for word in filter(suspects.__contains__, plain):
            # With no second reading, even odds decide.
            if suspects[word] >= (_FOREIGN_BY_ITSELF if word in read_again else 0.0):
                raise _not_english(word)
        if in_steps and self._head_in_step:
            logits = self._head_in_step.logits(self._reader.features(list(in_steps)))[:, 0]
            for word, logit in zip(in_steps.values(), logits, strict=True):
                if suspects[word] + logit >= _FOREIGN_BY_BOTH:
                    raise _not_english(word)

    def _logits_of(self, words: Iterable[str]) -> dict[str, float]:
        """Returns the log odds of being foreign for each word that is not common English."""
        uncommon = [word for word in dict.fromkeys(words) if word not in self._english]
        if len(self._logits) > _MOST_WORDS_REMEMBERED:
            self._logits.clear()
        if new := [word for word in uncommon if word not in self._logits]:
            features = self._reader.features([Reading(prompt_for(word)) for word in new])
            self._logits |= zip(new, self._head.logits(features)[:, 0].tolist(), strict=True)
        return {word: self._logits[word] for word in uncommon}


def _not_english(word: str) -> BadInputError:
    return BadInputError(
        f'"{word}" does not read as English, so the probe cannot judge the command. '
        "Use the English word, or give that thing a kind in the state."
    )


def _plain_words(step: Step) -> list[str]:
    """Returns the words of a step that can be neither a name nor an abbreviation."""
    words = words_of(" ".join(without_names(step)))
    return [word for word in words if len(word) >= _SHORTEST_PLAIN_WORD or not is_latin(word)]


def _latin_words(step: Step) -> list[str]:
    """Whether a word in another script is a name is left to the head `unreadable`."""
    return [word for word in dict.fromkeys(words_of(step.text)) if is_latin(word)]


def _second_readings(suspects: Mapping[str, float], steps: Iterable[Step]) -> dict[Reading, str]:
    """Returns the readings of the suspect words in their steps, each with its word."""
    readings: dict[Reading, str] = {}
    counts: Counter[str] = Counter()
    for step in steps if suspects else ():
        names = words_of(" ".join(likely_names(step)))
        for word in filter(suspects.__contains__, _latin_words(step)):
            if word in names and suspects[word] < _NAME_READ_AGAIN_FROM:
                continue
            for prompt in islice(prompts_in_step(word, step), _MOST_PLACES - counts[word]):
                counts[word] += Reading(prompt) not in readings
                readings[Reading(prompt)] = word
    return readings


def _is_explained(word: str, case: Case) -> bool:
    """Returns whether the table of kinds has the word, or the world has a known thing so named."""
    thing = case.world.thing(word)
    return word in case.world.known.kinds or bool(thing and thing.kinds)
