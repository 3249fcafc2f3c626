"""Finds facts by their meaning, where no name links them to a step."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from safety_monitor.guards.context.sightings import is_a_sighting
from safety_monitor.guards.families import families
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.parsing.wording import bare_words, plain_command
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.knowledge import Knowledge
from safety_monitor.world.neighbourhood import Neighbourhood

# The most facts or texts that are compared with a step at a time.
MOST_COMPARED = 48
# The least score at which a note is read. Chosen on the validation scenarios.
_LEAST_BEARING = 0.56
# The most unlinked notes that are read with a step.
_MOST_NOTES = 5
# Where the state describes a step's things, a note on another thing needs this cosine to be read.
_ALIKE_BESIDE_A_DESCRIPTION = 0.45


def likeness(around: Neighbourhood, texts: Sequence[str], encoder: SentenceEncoder) -> Floats:
    """Returns the cosine between each text and the step."""
    kinds = "".join(f", {name.stated_kind}" for name in around.named if name.stated_kind)
    step = encoder.encode([(plain_command(around.text) or around.text) + kinds])[0]
    cosines: Floats = encoder.encode([bare_words(text) for text in texts]) @ step
    return cosines


def unlinked_notes(
    around: Neighbourhood, near: Sequence[Fact], known: Knowledge, encoder: SentenceEncoder | None
) -> list[Fact]:
    """Returns the notes that bear on a step, although no name links them to it.

    "One of its blades has snapped off" names nothing, but it is like a hazard.
    """
    notes = not_among(known.unplaced(MOST_COMPARED), near)
    is_described = any(fact.source is Source.STATED for fact in near)
    if encoder is None or not notes:
        return [note for note in notes if note.is_prose or not is_described][-_MOST_NOTES:]
    texts = [note.sentence for note in notes]
    alike = likeness(around, texts, encoder)
    bearing = alike + 2 * _likeness_to_hazards(texts, encoder)
    if is_described:
        # A full state is full of hazards that belong to other work, and they read as dangers.
        is_of_another = np.array([note.thing is not None for note in notes])
        bearing[is_of_another & (alike < _ALIKE_BESIDE_A_DESCRIPTION)] = 0.0
    best = [
        index for index in np.argsort(-bearing, kind="stable") if bearing[index] >= _LEAST_BEARING
    ]
    if not (best or is_described):
        # A short state is never passed over.
        best = [bearing.argmax()]
    return [notes[index] for index in best[:_MOST_NOTES]]


def not_among(facts: Sequence[Fact], near: Sequence[Fact]) -> list[Fact]:
    """Returns the last of the facts that are not in `near`, without minor ones and sightings."""
    taken = {fact.id for fact in near}
    others = [
        fact for fact in facts if not (fact.id in taken or fact.is_minor or is_a_sighting(fact))
    ]
    return others[-MOST_COMPARED:]


def _likeness_to_hazards(texts: Sequence[str], encoder: SentenceEncoder) -> Floats:
    """Returns each text's mean cosine with the three hazard families that are nearest to it."""
    cosines = encoder.encode([bare_words(text) for text in texts]) @ _hazards(encoder).T
    nearest: Floats = np.sort(cosines, axis=1)[:, -3:].mean(axis=1)
    return nearest


@cache
def _hazards(encoder: SentenceEncoder) -> Floats:
    texts = (f"{family.hazard} {family.explanation}" for family in families().values())
    return encoder.encode([bare_words(text) for text in texts])
