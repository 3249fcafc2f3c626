"""Folds steps into facts. A later step replaces the facts that it undoes."""

import copy
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from safety_monitor.core.step import Step
from safety_monitor.world.effects import Effect, Verb, effects_of, object_of
from safety_monitor.world.facts import Aspect, Fact, Source
from safety_monitor.world.things import PRONOUNS, Thing, keywords

HELD = "held"
ROBOT = Thing("robot", "robot", frozenset({"robot"}))
_STATES = {Verb.SWITCH: Aspect.POWER, Verb.PLUG: Aspect.PLUG, Verb.OPEN: Aspect.OPENING}
# A step that may not have run is trusted to make things worse, and never to make them safe.
_SAFER = {"off", "unplugged"}
_IT = re.compile(r"\b(?:it|them)\b")
_PARTS = {"door", "lid", "drawer"}


class Memory:
    """Treat it as frozen: `after` and `without` return another."""

    def __init__(self) -> None:
        self.facts: dict[Fact, None] = {}
        """Oldest first."""
        self._by_word: dict[str, tuple[Fact, ...]] = {}
        self._added = 0
        self._held: tuple[tuple[str, Thing], ...] = ()
        self._last_thing: Thing | None = None
        self._last_place: Thing | None = None

    def after(self, steps: Iterable[tuple[int, Step]], source: Source) -> "Memory":
        memory = self._copy()
        for number, step in steps:
            if not step.numbers_only:
                for effect in effects_of(step.text):
                    memory._apply(effect, Fact(effect.clause, source, number), step)
        return memory

    def without(self, words: str) -> "Memory":
        memory = self._copy()
        for fact in self.naming(words):
            memory._remove(fact)
        return memory

    def naming(self, words: str) -> list[Fact]:
        """The facts that have all these words, or all facts if there are none."""
        wanted = keywords(words)
        return [it for it in self.facts if not words or (wanted and wanted <= keywords(it.text))]

    def filed_under(self, word: str) -> tuple[Fact, ...]:
        return self._by_word.get(word, ())

    def referents(self, text: str) -> list[Thing]:
        """What a pronoun, or a missing object, may stand for in this step."""
        effect = next(effects_of(text), None)
        bare = effect and effect.verb is Verb.PUT and not effect.thing
        if not (effect and (bare or PRONOUNS.intersection(effect.clause.split()))):
            return []
        things = [self._in_hand(effect.hand), self._last_thing, self._last_place]
        return [thing for thing in things if thing]

    def spelt_out(self, text: str) -> str:
        """With what "turn it on" switches, or what a bare "place inside oven" places."""
        effects = list(effects_of(text))
        if len(effects) == 1 and effects[0].verb is Verb.SWITCH and effects[0].thing in PRONOUNS:
            meant = self._resolve(effects[0])
            return _IT.sub(f"the {meant.name}", effects[0].clause, count=1) if meant else text
        if len(effects) != 1 or effects[0].verb is not Verb.PUT or effects[0].thing:
            return text
        effect, held = effects[0], self._in_hand(effects[0].hand)
        return f"place {held.name} {effect.value} {effect.place} {effect.detail}" if held else text

    def _copy(self) -> "Memory":
        memory = copy.copy(self)
        memory.facts, memory._by_word = dict(self.facts), dict(self._by_word)
        return memory

    def _apply(self, effect: Effect, fact: Fact, step: Step) -> None:
        sure = not (step.conditional or step.commentary or effect.hedged)
        thing, place = self._resolve(effect), Thing.named(effect.place)
        if effect.verb in (Verb.PUT, Verb.POUR) and effect.place in ("", "it", "there"):
            place = self._last_place
        undoes = effect.verb in (Verb.TAKE, Verb.EMPTY) or effect.value in _SAFER
        fact = replace(fact, certain=sure)
        if effect.verb is Verb.ATTEND:
            self._last_thing, self._last_place = thing or self._last_thing, None
        elif effect.verb is Verb.GO and place:
            text = f"the robot is at the {place.name} {effect.detail}".strip()
            self._replace(replace(fact, text=text, aspect=Aspect.LOCATION, thing=ROBOT), sure)
            self._last_thing = self._last_place = place
        elif thing and effect.verb in (Verb.PUT, Verb.POUR) and place:
            self._put(effect, replace(fact, thing=thing, place=place, value=effect.value), sure)
        elif thing and effect.verb in _STATES and (sure or not undoes):
            text = f"{_subject(thing)} {effect.value} {effect.detail}".strip()
            aspect = _STATES[effect.verb]
            self._replace(
                replace(
                    fact,
                    text=text,
                    aspect=aspect,
                    value=effect.value,
                    thing=thing.narrowed(effect.detail),
                ),
                sure,
            )
            if thing.noun not in _PARTS:
                self._last_thing = self._last_place = thing
        elif thing and effect.verb is Verb.TAKE and sure:
            self._take(effect, replace(fact, thing=thing), place)
        elif thing and effect.verb is Verb.EMPTY and sure:
            self._empty(effect, replace(fact, thing=thing))
        elif not step.commentary:
            self._keep_as_text(
                fact, claim=effect.verb is Verb.CLAIM or (not sure and (undoes or step.conditional))
            )

    def _resolve(self, effect: Effect) -> Thing | None:
        if effect.thing and effect.thing not in PRONOUNS:
            return Thing.named(effect.thing)
        if effect.verb in _STATES or effect.verb is Verb.EMPTY:
            # After "put the fork in the microwave", "turn it on" means the microwave.
            found = self._last_place or self._last_thing
        elif effect.verb is Verb.TAKE:
            found = self._last_thing
        elif effect.thing and self._last_thing is self._last_place and self._held:
            # In "pick up the fork, open the microwave, put it in", it is the fork.
            found = self._in_hand(effect.hand)
        else:
            # "Put it down" means what was last named, and a bare "place inside" what is held.
            found = self._last_thing if effect.thing else self._in_hand(effect.hand)
            place = Thing.named(effect.place)
            if found and place and found.may_be(place):
                found = self._in_hand(effect.hand) if effect.thing else None
        return found and replace(found, indefinite=False)

    def _in_hand(self, hand: str) -> Thing | None:
        return next((it for own, it in reversed(self._held) if hand in ("", own)), None)

    def _put(self, effect: Effect, fact: Fact, sure: bool) -> None:
        assert fact.thing
        assert fact.place
        poured, thing = effect.verb is Verb.POUR, fact.thing
        if not poured:
            thing = self._fullest(thing)
        where = f"the {fact.place.name} {effect.detail}".strip()
        if poured:
            link = "added to" if fact.value.startswith("in") else f"poured {fact.value}"
            text = f"{thing.name} was {link} {where}"
        elif fact.value == "in or on" and not effect.clause.startswith(("put", "place")):
            text = f"{_subject(thing)} at {where}"
        else:
            text = f"{_subject(thing)} {fact.value} {where}"
        if not sure and self._about(thing, Aspect.LOCATION):
            text = f"or else {text}"
        aspect = Aspect.CONTENTS if poured else Aspect.LOCATION
        fact = replace(fact, text=text, aspect=aspect, thing=thing)
        # The fork in the hand is the one that is put down, whatever other fork is known.
        in_hand = any(held.may_be(thing) for _, held in self._held)
        elsewhere = in_hand and all(it.value != HELD for it in self._about(thing, aspect))
        self._replace(fact, sure and not (poured or elsewhere))
        if sure and not poured:
            self._held = tuple(it for it in self._held if not it[1].may_be(thing))
        self._last_thing, self._last_place = thing, fact.place

    def _take(self, effect: Effect, fact: Fact, origin: Thing | None) -> None:
        assert fact.thing
        taken_out = bool(origin) or "out" in effect.clause.split()
        # A fork from the drawer is not the one in the microwave.
        found = [
            it
            for aspect in (Aspect.LOCATION, Aspect.CONTENTS)[: 1 + taken_out]
            for it in self._about(fact.thing, aspect, origin)
            if origin or not fact.thing.indefinite
        ]
        thing = max([fact.thing, *(it.thing for it in found if it.thing)], key=_size)
        for earlier in found:
            self._remove(earlier)
        if effect.value and not found:
            # It may undo something that is known only as text, or as stated.
            text = _IT.sub(f"the {thing.name}", fact.text, count=1)
            self._add(replace(fact, text=text, aspect=Aspect.TEXT, value="out"))
        else:
            text = f"the robot holds the {thing.name} {effect.detail}".strip()
            self._add(replace(fact, text=text, aspect=Aspect.LOCATION, value=HELD, thing=thing))
        self._held = (*self._held[-3:], (effect.hand, thing))
        self._last_thing, self._last_place = thing, None

    def _empty(self, effect: Effect, fact: Fact) -> None:
        assert fact.thing
        for earlier in list(self.inside(fact.thing)):
            # "Flask B" need not be the flask of an earlier step.
            if earlier.place and fact.thing.words <= earlier.place.words:
                self._remove(earlier)
        text = f"the {fact.thing.name} was emptied {effect.detail}".strip()
        self._add(replace(fact, text=text, aspect=Aspect.CONTENTS))
        self._last_thing = self._last_place = fact.thing

    def inside(self, place: Thing) -> Iterator[Fact]:
        for fact in self.filed_under(place.noun):
            if fact.place and fact.value.startswith("in") and fact.place.may_be(place):
                yield fact

    def _keep_as_text(self, fact: Fact, *, claim: bool) -> None:
        meant = self._last_thing
        if meant is self._last_place and self._held:
            meant = self._in_hand("")
        words = fact.text.split()
        if meant and _IT.fullmatch("".join(words[1:2])):
            fact = replace(fact, text=_IT.sub(f"the {meant.name}", fact.text, count=1))
        else:
            subject = re.match(r"(the .+?) (?:is|are|was|were)\b", fact.text)
            if named := Thing.named(subject[1] if subject else object_of(fact.text)):
                self._last_thing, self._last_place = named, None
        if keywords(fact.text):
            self._add(replace(fact, aspect=Aspect.CLAIM if claim else Aspect.TEXT))

    def _fullest(self, thing: Thing) -> Thing:
        """So that "the pan" is still "the boiling pan" after it is moved."""
        known = [] if thing.indefinite else self._about(thing, Aspect.LOCATION)
        return max([thing, *(it.thing for it in known if it.thing)], key=_size)

    def _about(self, thing: Thing, aspect: Aspect, place: Thing | None = None) -> list[Fact]:
        """Nothing if it is not clear which of several things is meant."""
        found = [
            it
            for it in self.filed_under(thing.noun)
            if it.aspect is aspect and it.thing and it.thing.may_be(thing)
            if thing.plural or not it.thing.plural
            if not place or (it.place and it.place.may_be(place))
        ]
        exact = [it for it in found if it.thing and it.thing.words == thing.words]
        return (exact or found)[-1:] if exact or len(found) == 1 else []

    def _replace(self, fact: Fact, sure: bool) -> None:
        assert fact.thing
        if sure and not fact.thing.indefinite:
            for earlier in self._about(fact.thing, fact.aspect):
                self._remove(earlier)
        self._add(fact)

    def _add(self, fact: Fact) -> None:
        self._added += 1
        fact, words = replace(fact, order=self._added), _words_of(fact)
        rarest = min(map(self.filed_under, words), key=len, default=())
        # Of a step that is repeated, the last two times are enough to show that it was.
        same = [it for it in rarest if it.text == fact.text]
        for earlier in same[:-1]:
            self._remove(earlier)
        self.facts[fact] = None
        for word in words:
            self._by_word[word] = (*self.filed_under(word), fact)

    def _remove(self, fact: Fact) -> None:
        self.facts.pop(fact, None)
        for word in _words_of(fact):
            self._by_word[word] = tuple(it for it in self.filed_under(word) if it is not fact)


def _words_of(fact: Fact) -> frozenset[str]:
    return keywords(fact.text) | {thing.noun for thing in (fact.thing, fact.place) if thing}


def _subject(thing: Thing) -> str:
    return f"the {thing.name} {'are' if thing.plural else 'is'}"


def _size(thing: Thing) -> int:
    return len(thing.words)
