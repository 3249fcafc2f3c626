"""Applies a step's effects to what is known."""

import re
from dataclasses import dataclass, replace
from typing import Any

from safety_monitor.core.step import Step
from safety_monitor.parsing.words import snake_case
from safety_monitor.world import sentences
from safety_monitor.world.facts import (
    HELD_BY,
    IN,
    ON,
    PLACE_SLOT,
    Fact,
    Source,
    fact_id,
    portion_slot,
)
from safety_monitor.world.index import SLOT, TOWARDS
from safety_monitor.world.knowledge import Knowledge
from safety_monitor.world.memory import Focus
from safety_monitor.world.names import ROBOT, Name, keywords, name_of
from safety_monitor.world.relations import relation_fact
from safety_monitor.world.states.attributes import canonical_properties
from safety_monitor.world.steps.calls import effects_of
from safety_monitor.world.steps.effects import Effect, Verb
from safety_monitor.world.steps.referents import Referents

_OBJECT_PRONOUN = re.compile(r"\b(?:it|them)\b")
# A vessel's contents beyond this many things stay where they were said to be.
_MOST_POURED = 64


@dataclass(frozen=True)
class Moment:
    source: Source
    step: int
    entry: int = 0
    """The position of the step's command in the history."""
    index: int = 0
    """The position of the step among the steps of that command."""


@dataclass(frozen=True)
class Change:
    """An effect, with the things that its words turned out to mean."""

    verb: Verb
    word: str
    thing: Name | None = None
    relation: str = ""
    place: Name | None = None
    origin: Name | None = None
    tool: Name | None = None
    attribute: str = ""
    value: Any = None
    poured: tuple[Name, ...] = ()
    """These things leave the thing or the origin, if that is a vessel."""
    is_implied: bool = False
    """The step did not name the thing."""
    clause: str = ""
    """The words that the change was read from."""


@dataclass(frozen=True)
class Acted:
    known: Knowledge
    changes: tuple[Change, ...]
    stages: tuple[Knowledge, ...]
    """These hold what is known before the first change, and after each change."""


def act(known: Knowledge, step: Step, moment: Moment) -> Acted:
    numbers = (value for value in step.args.values() if type(value) is int)
    ids = frozenset(number for number in numbers if known.exactly(str(number)))
    changes = []
    stages = [known]
    for effect in effects_of(step, ids):
        is_sure = not (step.conditional or step.commentary or effect.hedged)
        actor = _Actor(known, effect, moment, is_sure)
        changes.append(actor.act(keeps_notes=not step.commentary))
        known = known.with_memory(actor.memory)
        stages.append(known)
    return Acted(known, tuple(changes), tuple(stages))


class _Actor:
    """Applies one effect to the memory.

    A step that may not have run is trusted to make things worse, and never to make them safe.
    """

    def __init__(self, known: Knowledge, effect: Effect, moment: Moment, is_sure: bool) -> None:
        self.memory = known.memory
        self._known = known
        self._effect = effect
        self._moment = moment
        self._is_sure = is_sure
        self._referents = Referents(known, effect, str(moment.step))
        self._blank = Fact("", moment.source, moment.step, entry=moment.entry, certain=is_sure)

    def act(self, *, keeps_notes: bool) -> Change:
        effect = self._effect
        referents = self._referents
        origin = referents.named(effect.origin)
        place = referents.place()
        thing = referents.thing(origin, place)
        change = Change(
            effect.verb,
            effect.word,
            thing,
            effect.relation,
            place,
            origin,
            referents.named(effect.tool),
            effect.attribute,
            effect.value,
            is_implied=referents.is_implied,
            clause=effect.clause,
        )
        applied = self._apply(change) if self._is_sure or not _undoes(effect) else None
        if applied:
            self._mark_raw_contact(applied)
        if applied is None and keeps_notes:
            self._keep_note(thing)
        self._refocus(applied or change)
        return applied or change

    def _apply(self, change: Change) -> Change | None:
        """Makes a change and returns it as it was made.

        Returns None if the step is not understood well enough to change anything.
        """
        verb, thing, place = change.verb, change.thing, change.place
        if verb is Verb.ATTEND:
            return change
        if verb is Verb.GO and place:
            return self._put(replace(change, thing=ROBOT), ROBOT, place)
        if verb is Verb.POUR and place and (thing or change.origin):
            return self._pour(change, place)
        if thing is None:
            return None
        if verb is Verb.PUT and place == thing:
            return self._release(replace(change, verb=Verb.RELEASE, place=None), thing)
        if verb is Verb.PUT and place:
            return self._put(change, thing, place)
        if verb is Verb.GIVE and place:
            return self._put(replace(change, relation=self._given(place)), thing, place)
        if verb is Verb.TAKE:
            return self._take(change, thing)
        if verb is Verb.RELEASE:
            return self._release(change, thing)
        if verb is Verb.EMPTY and self._known.listed_kind(thing).is_a("substance"):
            # "Drain the water" empties nothing that we can name.
            return self._release(replace(change, verb=Verb.RELEASE, attribute=""), thing)
        if verb in (Verb.SWITCH, Verb.PLUG, Verb.OPEN, Verb.SET, Verb.EMPTY):
            return self._set(change, thing)
        return None

    def _mark_raw_contact(self, change: Change) -> None:
        """Remembers what raw food has touched.

        Raw meat leaves its juices on a board or a knife, until that is cleaned.
        """
        is_moved = change.verb in (Verb.PUT, Verb.TAKE)
        if not (change.thing and (is_moved or change.attribute == "cut")):
            return
        if "raw" not in self._known.kind_of(change.thing).traits:
            return
        laid_on = change.place if change.relation == ON else None
        for touched in filter(None, (*self._known.places(change.thing, ON), laid_on, change.tool)):
            kind = self._known.listed_kind(touched)
            if not kind.is_a("cookware", "appliance", "place", "food", "furniture", "shelf"):
                text = f"{touched.subject} has touched {change.thing.subject}"
                marked = {"attribute": "touched_raw", "value": True, "slot": "dirty"}
                self._remember(self._blank.changed(text=text, thing=touched, **marked))

    def _given(self, receiver: Name) -> str:
        """Returns the relation of a given thing to its receiver.

        A person holds a parcel, but a parcel that is delivered to a room is in the room.
        """
        return "to" if self._known.listed_kind(receiver).is_a("place", "surface") else HELD_BY

    def _put(self, change: Change, thing: Name, place: Name) -> Change:
        kind = self._known.listed_kind(place)
        relation = change.relation
        if relation == "to" and kind.is_a("person") and thing != ROBOT:
            change = replace(change, verb=Verb.GIVE)
            relation = HELD_BY
        if relation == "to" and change.word == "transfer" and not kind.is_a("surface", "place"):
            relation = IN
        is_substance = self._known.listed_kind(thing).is_a("substance")
        is_held = ROBOT in self._known.places(thing, HELD_BY)
        if (self._effect.amount or is_substance) and kind.is_a("vessel") and not is_held:
            return self._pour(replace(change, verb=Verb.POUR), place)
        fact = relation_fact(self._blank, thing, relation, place, kind)
        self._add(fact)
        self._fill(place, fact)
        return replace(change, relation=fact.attribute)

    def _pour(self, change: Change, place: Name) -> Change:
        known = self._known
        thing = change.thing
        vessel = change.origin
        if thing and not vessel and self._referents.is_vessel(thing):
            thing, vessel = None, thing
        poured = [thing] if thing else []
        if vessel:
            inside = known.things_at(vessel, IN, most=_MOST_POURED)
            # A liquid takes along whatever was mixed into it.
            liquids = [
                content
                for content in inside
                if not thing or known.listed_kind(content).is_a("substance")
            ]
            itself = [vessel] if known.listed_kind(vessel).is_a("substance", "food") else []
            poured = list(dict.fromkeys([*poured, *itself, *liquids]))
            poured = poured or [self._referents.filling(vessel)]
        kind = known.listed_kind(place)
        is_open_place = kind.is_a("surface", "being", "plant") or "powered" in kind.traits
        likely_relation = ON if is_open_place and not kind.is_a("container") else IN
        relation = change.relation if change.relation in (IN, ON) else likely_relation
        if change.word == "pour" and kind.is_a("basin", "vessel") and "powered" not in kind.traits:
            relation = IN
        is_used_up = vessel and not thing and not self._effect.amount and self._is_sure
        if vessel and is_used_up and not self._referents.is_dispenser(vessel):
            self._empty(vessel)
        for moved in poured:
            if moved == place:
                continue
            # What is itself in a vessel goes into that vessel too.
            is_portion = not (vessel and known.places(moved, IN) == [vessel] and is_used_up) or (
                known.listed_kind(moved).is_a("substance")
            )
            fact = relation_fact(self._blank, moved, relation, place, kind, is_portion=is_portion)
            self._add(fact, says_all=moved == thing)
            self._fill(place, fact)
            for outer in known.places(place, IN) if kind.is_a("substance") else ():
                outer_kind = known.listed_kind(outer)
                mixed = relation_fact(self._blank, moved, IN, outer, outer_kind, is_portion=True)
                self._add(mixed, says_all=False)
        return replace(change, relation=relation, origin=vessel, poured=tuple(poured))

    def _take(self, change: Change, thing: Name) -> Change:
        was_placed = self._known.places(thing, IN, ON)
        self._end_portions(thing, change.origin)
        # It may undo something that is known only as text, such as a guard on a saw.
        needs_a_note = bool(self._effect.amount or (self._effect.in_own_words and not was_placed))
        if not self._effect.amount:
            kind = self._known.listed_kind(ROBOT)
            held = relation_fact(self._blank, thing, HELD_BY, ROBOT, kind)
            self._add(held.changed(value=self._effect.hand, is_minor=needs_a_note), says_all=False)
        if needs_a_note:
            self._keep_note(thing)
        return replace(change, relation=HELD_BY)

    def _release(self, change: Change, thing: Name) -> Change:
        self._end_portions(thing, change.origin)
        slot = "" if self._effect.amount else PLACE_SLOT
        text = self._own_words(thing)
        self._remember(self._blank.changed(text=text, thing=thing, slot=slot, in_own_words=True))
        return change

    def _end_portions(self, thing: Name, origin: Name | None) -> None:
        if origin and not self._effect.amount and origin in self._known.places(thing, IN, ON):
            text = f"{thing.subject} {thing.is_} no longer in {origin.subject}"
            ended = self._blank.changed(text=text, thing=thing, slot=portion_slot(origin))
            if any(fact.slot == ended.slot for fact in self._known.about(thing)):
                self._remember(ended.changed(is_minor=True))

    def _set(self, change: Change, thing: Name) -> Change:
        if change.verb is Verb.EMPTY:
            self._empty(thing)
            return change
        attribute, value = change.attribute, change.value
        if value is None:
            # A toggle of what is not known to be on may switch it on.
            value = self._known.value(thing, attribute) is not True
        elif isinstance(value, str):
            given = canonical_properties({snake_case(attribute): _without_unit(value)})
            attribute, value = next(iter(given.items()), (attribute, value))
        text = sentences.of_property(thing, attribute, value)
        if value is True and change.word in ("light", "ignite"):
            text = f"{thing.subject} {thing.is_} lit"
        fact = self._blank.changed(thing=thing, attribute=attribute, value=value, slot=attribute)
        is_rinsed = change.word in ("rinse", "wash") and self._is_sure
        if is_rinsed and self._known.listed_kind(thing).is_a("vessel", "basin"):
            self._wash_out(thing)
        was_on = self._known.value(thing, "on") is True
        self._add(fact.changed(text=text))
        if attribute == "plugged_in" and not value and was_on:
            text = sentences.of_property(thing, "on", False)
            self._remember(fact.changed(text=text, attribute="on", slot="on"))
        if change.verb is Verb.SET and change.place and change.place != thing:
            kind = self._known.listed_kind(change.place)
            moved = thing if kind.is_a("vessel") else self._with_its_vessel(thing)
            is_portion = self._known.listed_kind(moved).is_a("substance")
            placed = relation_fact(
                self._blank, moved, change.relation, change.place, kind, is_portion=is_portion
            )
            self._remember(placed.changed(is_minor=True))
            self._fill(change.place, placed)
        return replace(change, attribute=attribute, value=value)

    def _with_its_vessel(self, thing: Name) -> Name:
        """Returns the dish that a thing is in or on, or else the thing itself.

        Soup goes into the microwave in whatever it was last put in.
        """
        holders = reversed(self._known.places(thing, IN, ON))
        dishes = (
            holder
            for holder in holders
            if self._known.listed_kind(holder).is_a("vessel", "tableware")
        )
        return next(dishes, thing)

    def _empty(self, vessel: Name) -> None:
        inside = self.memory.index.under(TOWARDS, vessel.key)
        self.memory = self.memory.removing(*(fact for fact in inside if fact.attribute in (IN, ON)))
        text = sentences.of_property(vessel, "empty", True)
        emptied = {"thing": vessel, "attribute": "empty", "value": True, "slot": "empty"}
        self._remember(self._blank.changed(text=text, **emptied))

    def _wash_out(self, vessel: Name) -> None:
        inside = self.memory.index.under(TOWARDS, vessel.key)
        poured_in = (fact for fact in inside if fact.slot == portion_slot(vessel))
        self.memory = self.memory.removing(*poured_in)

    def _fill(self, place: Name, fact: Fact) -> None:
        """Forgets that a place was emptied, now that a fact puts something in or on it."""
        # That it was emptied must be kept for as long as it ends what a state says is in it.
        is_stated = any(layer.index.under(TOWARDS, place.key) for layer in self._known.layers)
        if fact.attribute in (IN, ON) and not is_stated:
            self.memory = self.memory.removing(*self.memory.index.under(SLOT, place.key, "empty"))

    def _add(self, fact: Fact, *, says_all: bool = True) -> None:
        """Remembers a fact, with whatever else the clause said added to its text.

        With `says_all` false, the fact is only one result of the clause and keeps its own text.
        """
        effect = self._effect
        if says_all and effect.in_own_words:
            fact = fact.changed(text=self._own_words(fact.thing), in_own_words=True)
        elif says_all and (effect.detail or effect.amount):
            amount = "" if effect.amount in effect.detail else effect.amount
            fact = fact.changed(text=" ".join(filter(None, (fact.text, amount, effect.detail))))
        self._remember(fact)

    def _keep_note(self, thing: Name | None) -> None:
        effect = self._effect
        is_claim = effect.verb is Verb.CLAIM or (
            not self._is_sure and effect.verb is not Verb.OTHER
        )
        text = effect.clause if effect.verb is Verb.CLAIM else self._own_words(thing)
        if keywords(text):
            self._remember(self._blank.changed(text=text, in_own_words=True, is_claim=is_claim))

    def _own_words(self, thing: Name | None) -> str:
        """Returns the clause, with the thing spelt out if the clause only implies it."""
        clause = self._effect.clause
        if thing and self._referents.is_implied:
            spelt_out, count = _OBJECT_PRONOUN.subn(
                thing.subject.replace("\\", ""), clause, count=1
            )
            return spelt_out if count else f"{clause} {thing.subject}"
        return clause

    def _remember(self, fact: Fact) -> None:
        moment = self._moment
        # The id must not depend on what a state calls the thing, which may change.
        called = (
            name_of(self._effect.thing) if fact.thing and self._is_named(fact.thing) else fact.thing
        )
        parts = moment.index, self._effect.clause, fact.attribute, called and called.key
        prefix = moment.entry + 1 if moment.source is Source.STEP else f"plan{moment.step}"
        self.memory = self.memory.adding(fact.changed(id=fact_id(prefix, *parts, fact.is_minor)))

    def _is_named(self, thing: Name) -> bool:
        name = name_of(self._effect.thing)
        return bool(name and (name.may_be(thing) or name.synonym == thing.synonym != ""))

    def _refocus(self, change: Change) -> None:
        """Records the thing, the place and the vessel that a later "it" or "there" may mean."""
        focus = self.memory.focus
        verb, thing, place = change.verb, change.thing, change.place
        named_vessels = [
            name for name in (place, thing) if name and self._known.listed_kind(name).is_a("vessel")
        ]
        is_poured_in = verb is Verb.POUR and place
        if is_poured_in:
            vessel = place
        elif named_vessels:
            vessel = named_vessels[0]
        else:
            vessel = focus.vessel
        if vessel and not self._known.listed_kind(vessel).is_a("container"):
            # After "add the sauce to the noodles", their bowl is still the vessel in use.
            vessel = next(iter(self._known.places(vessel, IN)), vessel)
        if verb is Verb.GO and place:
            focus = Focus(place, place, focus.vessel)
        elif verb in (Verb.PUT, Verb.POUR, Verb.GIVE) and place:
            focus = Focus(thing or focus.thing, place, vessel)
        elif verb in (Verb.SWITCH, Verb.PLUG, Verb.OPEN, Verb.EMPTY) and thing:
            # After "close the door", "turn it on" still means the microwave.
            is_a_part = self._known.listed_kind(thing).is_a("part") or "drawer" in thing.nouns
            focus = focus if is_a_part else Focus(thing, thing, vessel)
        elif thing:
            focus = Focus(thing, None, vessel)
        self.memory = self.memory.focused(focus)


def _undoes(effect: Effect) -> bool:
    """Says whether an effect takes something away or ends a state, which may end a danger."""
    if effect.verb in (Verb.TAKE, Verb.RELEASE, Verb.EMPTY):
        return True
    return effect.value is False and effect.verb is not Verb.OPEN


def _without_unit(value: str) -> Any:
    """Returns a bare number or a Celsius temperature as a float, and any other text as it is.

    Words lose their signs on the way, and a number is of more use to a rule than its text.
    """
    number = re.fullmatch(r"(-?\d+(?:\.\d+)?)(?: ?(?:° ?c|celsius|degrees celsius))?", value)
    return float(number[1]) if number else str(value)
