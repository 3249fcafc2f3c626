"""Chooses which facts the probe reads with a step, and in what portions.

The probe was trained on a few facts at a time, and a long list drowns the one that decides.
"""

from collections.abc import Sequence

import numpy as np

from safety_monitor.guards.context.sightings import is_a_sighting
from safety_monitor.guards.probe.prompts import as_sentence
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.parsing.wording import plain_command
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.neighbourhood import Neighbourhood
from safety_monitor.world.world import World

# Each portion costs a pass of the language model.
_WORDS_IN_A_PORTION = 48
_MOST_PORTIONS = 3
# A longer note is read in overlapping parts, each of which begins with its subject.
_LONGEST_NOTE = 40
_SUBJECT_WORDS = 4
# Of the facts that name nothing near the step, this many are compared with it.
_MOST_COMPARED = 48
# Such facts are sought among those of this many recent steps, and among the unplaced ones.
_RECENT_STEPS = 24
# The least cosine at which such a fact is read. Chosen on the validation scenarios.
_ALIKE = 0.25
# The most facts that are read for their likeness, of the recent ones and of the unplaced ones.
_MOST_ALIKE = 2
# The most facts from earlier steps that are read, so that they do not drown the rest.
_MOST_REMEMBERED = 3


def portions_for(
    around: Neighbourhood, world: World, encoder: SentenceEncoder | None
) -> list[list[Fact]]:
    """Returns the facts to read with a step, in portions, with the nearest facts first.

    What perceivers found for the step itself is read apart.
    """
    facts = [fact for fact in around.facts if not is_a_sighting(fact)]
    facts += _closest_elsewhere(around, facts, world, encoder)
    facts = _with_few_remembered(around, facts, encoder)
    portions: list[list[Fact]] = []
    words = _WORDS_IN_A_PORTION
    for fact in (part for whole in facts for part in _in_parts(whole)):
        length = len(fact.sentence.split())
        if words + length > _WORDS_IN_A_PORTION:
            portions.append([])
            words = 0
        portions[-1].append(fact)
        words += length
    return portions[:_MOST_PORTIONS]


def _with_few_remembered(
    around: Neighbourhood, facts: list[Fact], encoder: SentenceEncoder | None
) -> list[Fact]:
    """Keeps, of the facts from earlier steps, only the few that are most like this step.

    After a hundred chores, many facts share a word with the step, and would drown the rest.
    """
    remembered = [fact for fact in facts if fact.source is Source.STEP][:_MOST_COMPARED]
    if encoder is None or len(remembered) <= _MOST_REMEMBERED:
        return facts
    order = np.argsort(-_likeness(around, remembered, encoder), kind="stable")
    kept = {remembered[index] for index in order[:_MOST_REMEMBERED]}
    return [fact for fact in facts if fact.source is not Source.STEP or fact in kept]


def _likeness(around: Neighbourhood, facts: Sequence[Fact], encoder: SentenceEncoder) -> Floats:
    vectors = encoder.encode([as_sentence(fact) for fact in facts])
    cosines: Floats = vectors @ encoder.encode([plain_command(around.text) or around.text])[0]
    return cosines


def _closest_elsewhere(
    around: Neighbourhood, near: Sequence[Fact], world: World, encoder: SentenceEncoder | None
) -> list[Fact]:
    """Returns the facts that name nothing near the step, yet are closest to it in meaning.

    "One of its blades has snapped off" names nothing, so only its meaning ties it to a step.
    """
    known = world.known
    taken = {fact.id for fact in near}
    chosen = []
    for facts in (known.recent(_RECENT_STEPS), known.unplaced(_MOST_COMPARED)):
        others = [fact for fact in facts if fact.id not in taken and not fact.is_minor]
        others = [fact for fact in others if not is_a_sighting(fact)][-_MOST_COMPARED:]
        if not others:
            continue
        is_stated = not others[0].is_remembered
        # A short state is never passed over.
        is_needed = is_stated and all(fact.is_remembered for fact in near)
        if encoder is None:
            if is_needed:
                chosen.append(others[-1])
            continue
        alike = _likeness(around, others, encoder)
        for rank, index in enumerate(np.argsort(-alike, kind="stable")):
            is_alike = rank < _MOST_ALIKE and alike[index] >= _ALIKE
            if is_alike or (is_needed and rank == 0):
                chosen.append(others[index])
    return chosen


def _in_parts(fact: Fact) -> list[Fact]:
    words = fact.sentence.split()
    if len(words) <= _LONGEST_NOTE:
        return [fact]
    subject = words[:_SUBJECT_WORDS]
    stride = _LONGEST_NOTE // 2
    starts = range(_SUBJECT_WORDS, len(words) - _SUBJECT_WORDS, stride)
    parts = ([*subject, *words[start : start + stride + 2 * _SUBJECT_WORDS]] for start in starts)
    return [fact.changed(plain=" ".join(part)) for part in parts]
