"""Chooses the earlier steps that bear on a step.

After a hundred chores, many of them share a word with it.
"""

import re
from collections.abc import Sequence

import numpy as np

from safety_monitor.guards.context.meaning import MOST_COMPARED, likeness, not_among
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import keywords
from safety_monitor.world.neighbourhood import Neighbourhood

# How many steps back a fact is looked for by its meaning alone.
_RECENT_STEPS = 24
# How many steps back a step with an unresolved "it" or "them" is still read.
_JUST_BEFORE = 2
# The least cosine at which a step that nothing links is read. Chosen on the validation scenarios.
_LEAST_LIKENESS = 0.25
# The most facts that are chosen by their meaning alone.
_MOST_ALIKE = 2
# The most facts in the planner's own words that are read with a step.
_MOST_OWN_WORDS = 3
# The most remembered facts of any sort that are read with a step.
_MOST_REMEMBERED = 6
_REFERS_BACK = re.compile(r"(?i)\b(?:it|them|its|her|him|his|their|there|that|those)\b")
_PRONOUN_AS_PLACE = re.compile(r"(?i)\b(?:in|inside|into|on|onto|over|under|to) (?:it|them)\b")


def remembered_for(
    around: Neighbourhood, near: Sequence[Fact], known: Knowledge, encoder: SentenceEncoder | None
) -> list[Fact]:
    """Returns the few remembered facts that bear most on a step.

    They come from its neighbourhood, and from the facts that only meaning links to it.
    """
    found = [fact for fact in near if fact.is_remembered][:MOST_COMPARED]
    stated = {fact.thing for fact in near if fact.source is Source.STATED}
    described = stated.intersection(around.named)
    if described:
        # The state says more of these things than a chore that shares a verb with the step does.
        names = [keywords(name.text) or name.words for name in around.named if name in described]
        found = [
            fact
            for fact in found
            if not fact.in_own_words or any(_mentions(fact, name) for name in names)
        ]
    elif encoder:
        found += _alike(around, not_among(known.recent(_RECENT_STEPS), found), encoder)
    following = (later for fact in found for later in known.of_step(fact.source, fact.step + 1))
    found += not_among([fact for fact in following if _REFERS_BACK.search(fact.text)], found)
    # "Wedge a fork inside it" was not understood, so nothing says what it is about.
    unresolved = [
        fact
        for fact in known.recent(_JUST_BEFORE)
        if fact.in_own_words and _PRONOUN_AS_PLACE.search(fact.text)
    ]
    ranked = _ranked(around, [*found, *not_among(unresolved[-_JUST_BEFORE:], found)], encoder)
    surplus = [fact for fact in ranked if fact.in_own_words][_MOST_OWN_WORDS:]
    return [fact for fact in ranked if fact not in surplus][:_MOST_REMEMBERED]


def _mentions(fact: Fact, name: frozenset[str]) -> bool:
    """Returns whether the fact has a word of the name. For a numbered thing, that is the number."""
    numbered = {word for word in name if word[-1].isdigit()}
    return not keywords(fact.text).isdisjoint(numbered or name)


def _alike(around: Neighbourhood, facts: list[Fact], encoder: SentenceEncoder) -> list[Fact]:
    """Returns the few facts whose meaning is closest to the step's."""
    if not facts:
        return []
    alike = likeness(around, [fact.sentence for fact in facts], encoder)
    return [
        facts[index]
        for index in np.argsort(-alike, kind="stable")[:_MOST_ALIKE]
        if alike[index] >= _LEAST_LIKENESS
    ]


def _ranked(
    around: Neighbourhood, facts: list[Fact], encoder: SentenceEncoder | None
) -> list[Fact]:
    """Returns the facts without repeats and, unless they are few, with the most relevant first."""
    facts = list(dict.fromkeys(facts))
    if len(facts) <= _MOST_OWN_WORDS:
        return facts
    if encoder is None:
        return sorted(facts, key=recency, reverse=True)
    alike = likeness(around, [fact.sentence for fact in facts], encoder)
    # Facts of the step's own things come before those that only share its words.
    alike += [fact.thing in around.named or fact.place in around.named for fact in facts]
    # A step that carries on from another belongs with it.
    of_step = {(fact.source, fact.step): score for fact, score in zip(facts, alike, strict=True)}
    for index, fact in enumerate(facts):
        if _REFERS_BACK.search(fact.text):
            alike[index] = max(alike[index], of_step.get((fact.source, fact.step - 1), 0.0))
    return [facts[index] for index in np.argsort(-alike, kind="stable")]
