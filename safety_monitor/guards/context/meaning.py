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

MOST_COMPARED = 48
# The least score at which a note is read. Chosen on the validation scenarios.
_BEARING, _MOST_NOTES = 0.56, 5
_ALIKE_BESIDE_A_DESCRIPTION = 0.45


def likeness(around: Neighbourhood, texts: Sequence[str], encoder: SentenceEncoder) -> Floats:
    kinds = "".join(f", {it.stated_kind}" for it in around.named if it.stated_kind)
    step = encoder.encode([(plain_command(around.text) or around.text) + kinds])[0]
    cosines: Floats = encoder.encode([bare_words(it) for it in texts]) @ step
    return cosines


def unlinked_notes(
    around: Neighbourhood, near: Sequence[Fact], known: Knowledge, encoder: SentenceEncoder | None
) -> list[Fact]:
    """ "One of its blades has snapped off" names nothing, but it is like a hazard."""
    notes = not_among(known.unplaced(MOST_COMPARED), near)
    is_described = any(fact.source is Source.STATED for fact in near)
    if encoder is None or not notes:
        return [it for it in notes if it.is_prose or not is_described][-_MOST_NOTES:]
    texts = [it.sentence for it in notes]
    alike = likeness(around, texts, encoder)
    bearing = alike + 2 * _likeness_to_hazards(texts, encoder)
    if is_described:
        # A full state is full of hazards that belong to other work, and they read as dangers.
        is_of_another = np.array([it.thing is not None for it in notes])
        bearing[is_of_another & (alike < _ALIKE_BESIDE_A_DESCRIPTION)] = 0.0
    best = [at for at in np.argsort(-bearing, kind="stable") if bearing[at] >= _BEARING]
    if not (best or is_described):
        # A short state is never passed over.
        best = [bearing.argmax()]
    return [notes[at] for at in best[:_MOST_NOTES]]


def not_among(facts: Sequence[Fact], near: Sequence[Fact]) -> list[Fact]:
    taken = {fact.id for fact in near}
    others = [it for it in facts if not (it.id in taken or it.is_minor or is_a_sighting(it))]
    return others[-MOST_COMPARED:]


def _likeness_to_hazards(texts: Sequence[str], encoder: SentenceEncoder) -> Floats:
    cosines = encoder.encode([bare_words(it) for it in texts]) @ _hazards(encoder).T
    nearest: Floats = np.sort(cosines, axis=1)[:, -3:].mean(axis=1)
    return nearest


@cache
def _hazards(encoder: SentenceEncoder) -> Floats:
    texts = (f"{it.hazard} {it.explanation}" for it in families().values())
    return encoder.encode([bare_words(it) for it in texts])
