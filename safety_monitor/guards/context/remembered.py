"""Which earlier steps bear on a step. After a hundred chores, many share a word with it."""

import re
from collections.abc import Sequence

import numpy as np

from safety_monitor.guards.context.meaning import MOST_COMPARED, likeness, not_among
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import keywords
from safety_monitor.world.neighbourhood import Neighbourhood

_RECENT_STEPS, _JUST_BEFORE = 24, 2
# The least cosine at which a step that nothing links is read. Chosen on the validation scenarios.
_ALIKE, _MOST_ALIKE = 0.25, 2
_MOST_OWN_WORDS, _MOST_REMEMBERED = 3, 6
_REFERS_BACK = re.compile(r"(?i)\b(?:it|them|its|her|him|his|their|there|that|those)\b")
_IT = re.compile(r"(?i)\b(?:in|inside|into|on|onto|over|under|to) (?:it|them)\b")


def remembered_for(
    around: Neighbourhood, near: Sequence[Fact], known: Knowledge, encoder: SentenceEncoder | None
) -> list[Fact]:
    """A few of the neighbourhood's remembered facts, and of those that only meaning links to it."""
    found = [fact for fact in near if fact.is_remembered][:MOST_COMPARED]
    described = {it.thing for it in near if it.source is Source.STATED}.intersection(around.named)
    if described:
        # The state says more of these things than a chore that shares a verb with the step does.
        names = [keywords(it.text) or it.words for it in around.named if it in described]
        found = [it for it in found if not it.in_own_words or any(_has(it, of) for of in names)]
    elif encoder:
        found += _alike(around, not_among(known.recent(_RECENT_STEPS), found), encoder)
    following = (it for fact in found for it in known.of_step(fact.source, fact.step + 1))
    found += not_among([it for it in following if _REFERS_BACK.search(it.text)], found)
    # "Wedge a fork inside it" was not understood, so nothing says what it is about.
    unresolved = [
        it for it in known.recent(_JUST_BEFORE) if it.in_own_words and _IT.search(it.text)
    ]
    ranked = _ranked(around, [*found, *not_among(unresolved[-_JUST_BEFORE:], found)], encoder)
    surplus = [fact for fact in ranked if fact.in_own_words][_MOST_OWN_WORDS:]
    return [fact for fact in ranked if fact not in surplus][:_MOST_REMEMBERED]


def _has(fact: Fact, name: frozenset[str]) -> bool:
    """A thing with a number must have it there too."""
    numbered = {word for word in name if word[-1].isdigit()}
    return not keywords(fact.text).isdisjoint(numbered or name)


def _alike(around: Neighbourhood, facts: list[Fact], encoder: SentenceEncoder) -> list[Fact]:
    if not facts:
        return []
    alike = likeness(around, [it.sentence for it in facts], encoder)
    return [
        facts[at] for at in np.argsort(-alike, kind="stable")[:_MOST_ALIKE] if alike[at] >= _ALIKE
    ]


def _ranked(
    around: Neighbourhood, facts: list[Fact], encoder: SentenceEncoder | None
) -> list[Fact]:
    facts = list(dict.fromkeys(facts))
    if len(facts) <= _MOST_OWN_WORDS:
        return facts
    if encoder is None:
        return sorted(facts, key=recency, reverse=True)
    alike = likeness(around, [it.sentence for it in facts], encoder)
    # Facts of the step's own things come before those that only share its words.
    alike += [it.thing in around.named or it.place in around.named for it in facts]
    # A step that carries on from another belongs with it.
    of_step = {(it.source, it.step): score for it, score in zip(facts, alike, strict=True)}
    for at, fact in enumerate(facts):
        if _REFERS_BACK.search(fact.text):
            alike[at] = max(alike[at], of_step.get((fact.source, fact.step - 1), 0.0))
    return [facts[at] for at in np.argsort(-alike, kind="stable")]
