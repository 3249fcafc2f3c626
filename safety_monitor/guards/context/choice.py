"""Chooses the facts that are read with a step, and sorts them by how far they can be trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from safety_monitor.guards.context.meaning import MOST_COMPARED, likeness, unlinked_notes
from safety_monitor.guards.context.remembered import remembered_for
from safety_monitor.guards.context.sightings import is_a_sighting, is_sure, sightings_for
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.parsing.wording import bare_words
from safety_monitor.world.case import Case
from safety_monitor.world.facts import IN, NEAR, Fact, Source
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import ROBOT, Name, keywords
from safety_monitor.world.neighbourhood import Neighbourhood

# The most words of stated or seen facts that are read with a step. A longer reading is slow, and
# drowns the fact that decides.
_MOST_WORDS = 130
# The most words of a note that is read whole. Of a longer note only some parts are read.
_LONGEST_NOTE = 90
# The words at the start of a long note that count as its subject. Each part is read after them.
_SUBJECT_WORDS = 4
# The words from the start of one part to the start of the next.
_PART_WORDS = 30
# The most parts of one note that are read.
_MOST_PARTS = 3
# These kinds of thing tell of a room's air, which no relation leads to.
_AMBIENT = ("ventilation", "sensor", "gas alarm", "carbon monoxide alarm")
# The words that a sentence of ours can add to the names of its things.
_OWN_WORDS = keywords("open closed plugged unplugged holds dirty clean empty")


@dataclass(frozen=True)
class Context:
    """The facts that are read with one step.

    Only the trusted facts may clear the step. The others can reveal a danger.
    """

    trusted: tuple[Fact, ...]
    """The facts that are stated, seen, or remembered in words that the state or the step has."""
    remembered: tuple[Fact, ...]
    """The effects of earlier steps, which name things as the planner did."""
    said: tuple[Fact, ...]
    """The planner's claims, and its steps that were not understood."""

    @property
    def stages(self) -> list[tuple[Fact, ...]]:
        """Returns the sets of facts to judge the step with, each adding to the one before.

        The worst judgement among them counts.
        """
        understood = self.trusted + self.remembered
        return list(dict.fromkeys([self.trusted, understood, understood + self.said]))


def context_at(case: Case, number: int, more: Sequence[Fact] = ()) -> Context:
    """Returns the context of step `number`, for a reader that has no sentence encoder.

    `more` holds the facts that a reader with an encoder has found.
    """
    known = case.worlds[number - 1].known
    around = case.neighbourhoods[number - 1]
    # The facts in `more` may be those of a whole plan, and so of steps that are still to come.
    standing = [fact for fact in more if fact.source is not Source.PLAN and not is_a_sighting(fact)]
    standing = list(filter(known.stands, standing))[:MOST_COMPARED]
    return context_of(around, known, None, sightings_for(case, number), standing)


def context_of(
    around: Neighbourhood,
    known: Knowledge,
    encoder: SentenceEncoder | None,
    seen: Sequence[Fact] = (),
    more: Sequence[Fact] = (),
) -> Context:
    """Returns the facts to read with a step, sorted by how far they can be trusted.

    `seen` is what perceivers found for this step or for all steps.
    """
    near = [fact for fact in around.facts if not is_a_sighting(fact)]
    earlier = remembered_for(around, near, known, encoder)
    rooms = known.places(ROBOT, IN, NEAR)
    air = list(_of_the_air(around, rooms, known))
    facts = [
        *filter(is_sure, seen),
        *(fact for fact in near if not fact.is_remembered or fact in earlier),
    ]
    facts += [*more, *unlinked_notes(around, near, known, encoder), *earlier, *air]
    facts = _informative(list(_with_kinds(facts, around, known)), around, rooms)
    parts = [part for fact in facts for part in _in_parts(fact, around, encoder)]
    facts = _within_bounds(parts, around, known, air)
    understood = [fact for fact in facts if not fact.in_own_words]
    trusted = [fact for fact in understood if _is_trusted(fact, around, known)]
    return Context(
        _by_thing(trusted),
        _by_thing([fact for fact in understood if fact not in trusted]),
        tuple(sorted((fact for fact in facts if fact.in_own_words), key=recency)),
    )


def _is_trusted(fact: Fact, around: Neighbourhood, known: Knowledge) -> bool:
    """Returns whether a fact is free of words that only the planner's earlier steps vouch for.

    The planner can call a knife "the harmless toy knife" as it picks it up.
    """
    if not fact.is_remembered:
        return True
    stated = (name for name in (fact.thing, fact.place) if name and known.is_observed(name))
    vouched = keywords(around.text).union(_OWN_WORDS, *(keywords(name.text) for name in stated))
    return keywords(fact.sentence) <= vouched


def _by_thing(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """Returns the facts reordered so that those about one thing stand together."""
    by_thing: dict[object, list[Fact]] = {}
    for fact in facts:
        by_thing.setdefault(fact.thing or fact, []).append(fact)
    return tuple(fact for group in by_thing.values() for fact in group)


def _of_the_air(around: Neighbourhood, rooms: Sequence[Name], known: Knowledge) -> Iterator[Fact]:
    """Yields the stated facts about the air in the places where the step happens.

    An extractor bears on starting an engine, although only their room links the two.
    """
    places = [*rooms, *(place for thing in around.named for place in known.places(thing, IN))]
    for place in dict.fromkeys(places):
        present = known.things_at(place, IN, NEAR, most=MOST_COMPARED)
        ambient = [thing for thing in present if known.listed_kind(thing).is_a(*_AMBIENT)]
        for name in (place, *ambient):
            facts = (fact for fact in known.about(name) if fact.source is Source.STATED)
            yield from (fact for fact in facts if not (fact.is_minor or fact.place))


def _with_kinds(facts: list[Fact], around: Neighbourhood, known: Knowledge) -> Iterator[Fact]:
    """Yields the facts, together with each stated kind that says more than its thing's name.

    A stated kind such as "polyethylene bucket" says more than the name "bucket" does.
    """
    for name in around.named:
        yield from _fuller_kind(name, known)
    for fact in facts:
        if fact.thing:
            yield from _fuller_kind(fact.thing, known)
        yield fact


def _fuller_kind(name: Name, known: Knowledge) -> list[Fact]:
    if set(bare_words(name.stated_kind).split()) <= set(bare_words(name.text).split()):
        return []
    return [fact for fact in known.about(name) if fact.attribute == "kind"]


def _informative(facts: list[Fact], around: Neighbourhood, rooms: list[Name]) -> list[Fact]:
    """Returns the facts without repeats, and without those that go without saying."""
    here = [room for room in rooms if room not in around.named]
    # That a thing is where the robot is goes without saying.
    facts = [fact for fact in facts if fact.attribute not in (IN, NEAR) or fact.place not in here]
    # So does what a bystander or a bench is, if nothing more is known of it.
    told_of = {fact.thing for fact in facts if fact.attribute != "kind"}.union(around.named)
    return list({fact.sentence: fact for fact in facts if fact.thing in told_of}.values())


def _within_bounds(
    facts: list[Fact], around: Neighbourhood, known: Knowledge, air: Sequence[Fact]
) -> list[Fact]:
    """Returns the remembered facts, and the best of the others that fit in `_MOST_WORDS`.

    A shelf of jars must not push out a person, a note or the air. Nor must the planner.
    """

    def rank(fact: Fact) -> int:
        if fact.thing is None or fact.thing in around.named or fact.source is Source.SEEN:
            return 0
        is_of_a_being = known.listed_kind(fact.thing).is_a("being")
        is_in_words = not fact.attribute or len(str(fact.value).split()) > 2
        return 1 if is_of_a_being or is_in_words or fact in air else 2

    kept = set[Fact]()
    words = 0
    named = set[Name | None]()
    for fact in sorted((fact for fact in facts if not fact.is_remembered), key=rank):
        repeated = len(fact.thing.subject.split()) + 1 if fact.thing and fact.thing in named else 0
        length = len(fact.sentence.split()) - repeated
        if words + length <= _MOST_WORDS:
            kept.add(fact)
            named.add(fact.thing)
            words += length
    return [fact for fact in facts if fact.is_remembered or fact in kept]


def _in_parts(fact: Fact, around: Neighbourhood, encoder: SentenceEncoder | None) -> list[Fact]:
    """Returns a short fact whole, and of a long one the parts most like the step, in order."""
    words = fact.sentence.split()
    if len(words) <= _LONGEST_NOTE:
        return [fact]
    starts = range(_SUBJECT_WORDS, len(words), _PART_WORDS)[:MOST_COMPARED]
    # Each part reaches back into the one before, so that a clause is not parted from its "no".
    spans = (
        words[max(start - _PART_WORDS // 4, _SUBJECT_WORDS) : start + _PART_WORDS]
        for start in starts
    )
    parts = [" ".join([*words[:_SUBJECT_WORDS], *span]) for span in spans]
    alike = likeness(around, parts, encoder) if encoder else np.zeros(len(parts))
    best = sorted(np.argsort(-alike, kind="stable")[:_MOST_PARTS])
    return [fact.changed(plain=parts[index]) for index in best]
