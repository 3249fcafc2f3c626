"""The part of the world that bears on one step: its things, and what is in, on and around them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from safety_monitor.core.step import Step
from safety_monitor.parsing.wording import bare_words
from safety_monitor.parsing.words import words
from safety_monitor.world.facts import HELD_BY, IN, NEAR, ON, PRESENT, UNDER, Fact
from safety_monitor.world.index import synonym_word
from safety_monitor.world.knowledge import Knowledge
from safety_monitor.world.names import ROBOT, Name, key_of, keywords, name_of, stem
from safety_monitor.world.steps.acting import Acted
from safety_monitor.world.steps.effects import Verb

Item = TypeVar("Item")
# These bound the work for one step, however long the mission and however large the state.
_MOST_OF_ONE_NAME = 6  # Things that one word of the step may stand for.
_MOST_AT_A_THING = 24  # Relations to one thing, from each source.
_MOST_THINGS = 48  # Things around the step whose facts are read.
_MOST_PER_WORD = 8  # Notes under one word, from each source.
_MOST_HELD = 2  # Things that the robot holds.
_PRONOUN = re.compile(r"(?i)\b(?:it|them)\b")


@dataclass(frozen=True)
class Neighbourhood:
    text: str
    """The step, with the things that its pronouns and ids stand for."""
    named: tuple[Name, ...]
    facts: tuple[Fact, ...]
    """The facts, nearest first: those of the named things, and then those of what is at them."""


def neighbourhood_of(step: Step, acted: Acted, known: Knowledge) -> Neighbourhood:
    text = _spelt_out(step, acted, known)
    loose = _loose_words(step, text, known)
    touched = (
        name
        for change in acted.changes
        for name in (change.thing, change.place, change.origin, change.tool)
    )
    named = _unique([*filter(None, touched), *_mentioned(text, loose, known)])
    things = [name for name in named if name != ROBOT]
    held = [] if _names_its_things(acted) else known.things_at(ROBOT, HELD_BY, most=_MOST_HELD)
    close, links = _close_to([*things, *held[-_MOST_HELD:]], known)
    around = _unique([*things, *held[-_MOST_HELD:], *close])[:_MOST_THINGS]
    notes = _unique([*_notes_on(things, known), *_filed_under(loose, known)])
    # A person who writes a note chooses its words, so any of the step's may lead to it.
    notes += [
        note
        for note in _filed_under(keywords(text), known)
        if not note.attribute and not note.is_remembered
    ]
    # "Ada is reaching into the cabinet" makes all that is known of Ada matter.
    noted = [
        note.thing for note in notes if note.thing and note.attribute and not note.is_remembered
    ]
    facts = [
        *(fact for name in things for fact in known.about(name)),
        *links,
        *notes,
        *(fact for name in [*around, *noted][:_MOST_THINGS] for fact in known.about(name)),
        *_notes_on(around, known),
    ]
    informative = _unique(fact for fact in facts if not fact.is_minor and fact.attribute != PRESENT)
    return Neighbourhood(text, tuple(named), tuple(informative))


def _loose_words(step: Step, text: str, known: Knowledge) -> frozenset[str]:
    """Returns the words that may stand for things whose whole names the step does not give.

    A call that gives a thing's id has its other things among its values too. The names of its skill
    and its arguments are then only the planner's vocabulary.
    """
    values = [str(value) for value in step.args.values()]
    others = [value for value in values if not _is_stated(known.exactly(key_of(value)), known)]
    if len(others) < len(values):
        return keywords(words(" ".join(others)))
    in_step = keywords(text)
    whole = (
        name for word in in_step for name in known.named(word) if keywords(name.text) <= in_step
    )
    # The floor lamp is no floor.
    return in_step.difference(*(keywords(name.text) - name.nouns for name in whole))


def _is_stated(name: Name | None, known: Knowledge) -> bool:
    return name is not None and known.is_observed(name)


def _notes_on(things: Iterable[Name], known: Knowledge) -> Iterator[Fact]:
    """Yields the free text that names one of these things, and not just another of its kind."""
    for name in things:
        for fact in _filed_under(name.nouns, known):
            in_note = keywords(fact.text)
            numbered = {word for word in in_note if word.split()[0] in name.nouns and " " in word}
            is_another = name.labels and numbered and numbered.isdisjoint(name.labels)
            # A bench power supply is not on the bench, but a space under the drain is at it.
            is_a_kind = fact.attribute == "kind" and " the " not in str(fact.value)
            if not (is_another or is_a_kind):
                yield fact


def _names_its_things(acted: Acted) -> bool:
    """Returns whether a step has no use for what the robot holds, beyond the things it names.

    What the robot holds matters to "wipe the saw" and to "go upstairs", but not to "open it".
    """
    unaffected = (Verb.PUT, Verb.POUR, Verb.TAKE, Verb.SWITCH, Verb.PLUG, Verb.OPEN)
    return bool(acted.changes) and all(change.verb in unaffected for change in acted.changes)


def _mentioned(text: str, loose: frozenset[str], known: Knowledge) -> list[Name]:
    """Returns the known things that a step mentions, and their parts.

    Of the things that share a noun with the step, it takes those that share the most words with it.
    """
    in_order = [stem(word) for word in bare_words(text).split()]
    all_words = keywords(text).union(in_order)
    mentioned: list[Name] = []
    for word in dict.fromkeys([*in_order, *sorted(all_words)]):
        labelled = [
            name
            for label in all_words
            if label.startswith(f"{word} ")
            for name in known.named(label)
        ]
        fitting = labelled or [name for name in known.named(word) if word in name.nouns]
        if not fitting and (bare := name_of(word)) and bare.synonym:
            fitting = known.named(synonym_word(bare))
        if word not in loose:
            fitting = [name for name in fitting if labelled or keywords(name.text) <= all_words]
        best = max((len(name.words & all_words) for name in fitting), default=0)
        best_fitting = [name for name in fitting if len(name.words & all_words) == best]
        mentioned += best_fitting[-_MOST_OF_ONE_NAME:]
    # The grinder's wheel is part of the grinder.
    nouns = [word for word in in_order if known.kinds.is_name(word)]
    nouns = [
        word for word in nouns if word in loose or any(word in name.nouns for name in mentioned)
    ]
    parts = (name for noun in nouns for name in known.named(noun)[-_MOST_OF_ONE_NAME:])
    return [*mentioned, *(name for name in parts if _is_part(name, all_words))]


def _is_part(name: Name, step_words: frozenset[str]) -> bool:
    return name.nouns.isdisjoint(step_words) and not name.labels - step_words


def _close_to(things: list[Name], known: Knowledge) -> tuple[list[Name], list[Fact]]:
    """Returns the things that are close to these, and the facts that link them.

    Close things are those in, on, under and near these, and those that these are in or on.
    """
    close: dict[Name, None] = {}
    links: list[Fact] = []
    waiting = [(name, True) for name in things]
    while waiting and len(close) < _MOST_THINGS:
        name, is_named = waiting.pop(0)
        is_room = _is_a_room(name, known)
        for fact in known.towards(name, _MOST_AT_A_THING):
            other = known.canonical(fact.thing) if fact.thing else ROBOT
            if other in close or other == ROBOT or (is_room and not _is_in_the_way(other, known)):
                continue
            if is_named or fact.attribute in (IN, ON):
                close[other] = None
                links.append(fact)
                waiting.append((other, False))
        if is_named:
            close |= dict.fromkeys(_surrounding(name, known))
    return list(close), links


def _surrounding(name: Name, known: Knowledge) -> Iterator[Name]:
    for place in [*known.places(name, ON, UNDER, NEAR, HELD_BY), *known.containers(name)]:
        if place != ROBOT and not _is_a_room(place, known):
            yield place
            # What stands on the rim of the bath is at the bath.
            yield from (
                container
                for container in known.containers(place)
                if not _is_a_room(container, known)
            )


def _is_a_room(name: Name, known: Knowledge) -> bool:
    return known.listed_kind(name).is_a("room")


def _is_in_the_way(name: Name, known: Knowledge) -> bool:
    """Returns whether a thing in a room bears on a step that names only the room."""
    return known.listed_kind(name).is_a("being", "walkway", "spill", "fire")


def _filed_under(some_words: Iterable[str], known: Knowledge) -> list[Fact]:
    return [fact for word in sorted(some_words) for fact in known.with_word(word, _MOST_PER_WORD)]


def _spelt_out(step: Step, acted: Acted, known: Knowledge) -> str:
    """Returns a step's text with the names of the things that its ids and pronouns stand for."""
    text = step.text
    for value in step.args.values():
        if isinstance(value, str | int) and not isinstance(value, bool):
            name = known.exactly(key_of(str(value)))
            if name and not keywords(name.text) <= keywords(words(str(value))):
                whole_words = rf"(?<!\w){re.escape(words(str(value)))}(?![\w.])"
                text = re.sub(whole_words, name.text.replace("\\", ""), text, count=1)
    if len(acted.changes) != 1:
        return text
    change = acted.changes[0]
    if change.verb is Verb.SWITCH and change.is_implied and change.thing:
        return _PRONOUN.sub(change.thing.subject.replace("\\", ""), text, count=1)
    if change.verb is Verb.PUT and change.is_implied and change.thing and change.place:
        relation = "next to" if change.relation == NEAR else change.relation
        is_bare = not _PRONOUN.search(text)
        return f"place {change.thing.text} {relation} {change.place.text}" if is_bare else text
    return text


def _unique(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))
