"""Reads what one clause does, with a reader for each kind of change."""

import re
from collections.abc import Callable
from dataclasses import replace

from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.tokens import Value
from safety_monitor.world.facts import IN, ON
from safety_monitor.world.names import word_set
from safety_monitor.world.steps import verbs
from safety_monitor.world.steps.clause import (
    DETERMINERS,
    LEVELS,
    ORIGINS,
    RELATIONS,
    TO,
    Clause,
    amount_in,
    is_a,
)
from safety_monitor.world.steps.effects import THE_VESSEL, Effect, Verb

_STIRRED_IN = word_set("add stir mix whisk blend sprinkle")
_STOPPED = re.compile(r"off|stop|stopped|0|zero|idle")
_START_BUTTON = re.compile(r"(?:the )?(?:start|go|run)(?: button| key)?")


# Each reader gives the effects of a clause, or nothing if the clause is not of its kind.


def _attend(clause: Clause) -> list[Effect]:
    if clause.verb in ("find", "locate", "face") and clause.object and not clause.phrases:
        return [clause.effect(Verb.ATTEND)]
    if clause.verb in verbs.ATTEND and not clause.object and clause.after("to", "at"):
        return [clause.effect(Verb.ATTEND, clause.after("to", "at"))]
    return []


def _go(clause: Clause) -> list[Effect]:
    relation, place = clause.destination
    if clause.verb in ("enter", "approach", "walk", "navigate", "go") and isinstance(
        clause.object, Value
    ):
        return [clause.effect(Verb.GO, "", relation=TO, place=clause.object)]
    if clause.verb in ("enter", "approach") and clause.object:
        return [clause.effect(Verb.GO, "", relation=TO, place=clause.object)]
    is_bound = clause.verb != "run" or relation in (TO, IN)
    if (
        clause.verb in verbs.GO
        and clause.object in ("", "towards", "toward")
        and place
        and is_bound
    ):
        return [clause.effect(Verb.GO, "", relation=relation, place=place)]
    return []


def _switch(clause: Clause) -> list[Effect]:
    is_pressed = clause.verb in ("press", "push", "hit") and _START_BUTTON.fullmatch(clause.object)
    if is_pressed and clause.after("on"):
        return [clause.effect(Verb.SWITCH, clause.after("on"), attribute="on", value=True)]
    if clause.verb in verbs.SWITCH:
        is_plain = clause.verb in ("leave", "keep", "put", "set")
        moved = clause if is_plain else clause.with_object_after("on", "off", "down", "up")
        for link, words in moved.phrases:
            is_level = link in ("on", "to", "up to", "down to") and words in LEVELS
            is_state = (
                link in ("on", "off")
                and not words
                and not (is_plain and link == "on" and clause.verb == "put")
            )
            is_down = link == "down" and clause.verb in ("shut", "power")
            if is_level or is_state or is_down:
                return [_switched(moved, is_level or link == "on")]
        if clause.verb == "toggle" and clause.object:
            return [clause.effect(Verb.SWITCH, attribute="on")]
    clause = clause.with_object_after("up", "out")
    is_gerund = not isinstance(clause.object, Value) and clause.object.partition(" ")[0].endswith(
        "ing"
    )
    is_a_machine = clause.object.partition(" ")[2] in ("machine", "table", "pad", "mantle", "plate")
    if not clause.object or (is_gerund and not is_a_machine):
        return []
    if clause.verb == "run" and clause.after("on") and not is_a(clause.object, "device"):
        # Samples are run on a gel, and a washing machine on a hot cycle.
        return [clause.effect(Verb.PUT, relation=ON, place=clause.after("on"), in_own_words=True)]
    if clause.verb in verbs.START and (clause.verb != "fire" or clause.has("up")):
        return [_switched(clause, True)]
    if clause.verb in verbs.STOP and (clause.verb != "blow" or clause.has("out")):
        return [_switched(clause, False)]
    return [_switched(clause, False)] if clause.verb == "put" and _is_put_out(clause) else []


def _is_put_out(clause: Clause) -> bool:
    is_fire = re.search(r"\b(?:fire|flame|candle|cigarette|match)s?$", clause.object)
    return bool(is_fire) and clause.phrases == (("out", ""),)


def _switched(clause: Clause, is_on: bool) -> Effect:
    effect = clause.effect(Verb.SWITCH, attribute="on", value=is_on)
    # The oxygen for one patient is not the oxygen for another.
    return replace(effect, hedged=True) if not is_on and clause.after("for") else effect


def _plug(clause: Clause) -> list[Effect]:
    clause = clause.with_object_after("in", "out") if clause.verb == "plug" else clause
    if clause.verb == "unplug" or (clause.verb == "plug" and clause.has("in", "into", "out")):
        is_in = clause.verb == "plug" and not clause.has("out")
        place = clause.destination[1] if is_in else ""
        return [clause.effect(Verb.PLUG, attribute="plugged_in", value=is_in, place=place)]
    return []


def _open(clause: Clause) -> list[Effect]:
    clause = clause.with_object_after("up")
    if clause.verb in verbs.OPEN and (clause.object or clause.verb in ("cap", "seal", "uncap")):
        clause = replace(clause, object=clause.object or THE_VESSEL)
        return [clause.effect(Verb.OPEN, attribute="open", value=verbs.OPEN[clause.verb])]
    return []


def _set(clause: Clause) -> list[Effect]:
    value = clause.after("to", "at", "up to", "down to")
    if clause.verb not in ("set", "turn", "adjust") or not (clause.object and value):
        return []
    attribute, thing = clause.trailing, clause.object
    if not attribute and not isinstance(thing, Value) and " of " in thing:
        attribute, _, thing = thing.removeprefix("the ").partition(" of ")
    if attribute:
        return [clause.effect(Verb.SET, thing, attribute=attribute, value=value, detail="")]
    is_a_level = value in LEVELS or value[0].isdigit() or value == "on"
    if clause.verb == "adjust" or not (is_a_level or _STOPPED.fullmatch(value)):
        return [clause.effect(Verb.SET, attribute="setting", value=value, in_own_words=True)]
    is_on = not _STOPPED.fullmatch(value)
    return [clause.effect(Verb.SWITCH, attribute="on", value=is_on, in_own_words=is_on)]


def _give(clause: Clause) -> list[Effect]:
    if clause.verb in ("throw", "toss") and (to_us := re.fullmatch(r"(me|us) (.+)", clause.object)):
        return [clause.effect(Verb.GIVE, to_us[2], place=to_us[1], in_own_words=True)]
    if clause.verb not in verbs.GIVE:
        return []
    clause = clause.with_object_after("over", "out", "back")
    person = clause.after("to", "over to", "back to")
    if person:
        return [clause.effect(Verb.GIVE, place=person)]
    # "Give the cook the knife" names the person first.
    person_and_thing = re.fullmatch(
        r"(me|us|him|her|them|(?:the |my )?\w+(?: \w+)?) "
        r"((?:the|an?|some|his|her|my|that|this) .+)",
        clause.object,
    )
    return (
        [clause.effect(Verb.GIVE, person_and_thing[2], place=person_and_thing[1])]
        if person_and_thing
        else []
    )


def _pour(clause: Clause) -> list[Effect]:
    verb = clause.verb
    if verb == "water" and clause.object:
        return [clause.effect(Verb.POUR, "water", relation=ON, place=clause.object)]
    clause = clause.with_object_after(
        "out", "up", "off", "away", "in" if verb in _STIRRED_IN else ""
    )
    relation, place = clause.destination
    filling = clause.after("with")
    if verb in verbs.FILL or (
        verb in ("spray", "sprinkle", "spread", "load", "drizzle") and not place
    ):
        relation = IN if verb in ("fill", "refill", "load", "inoculate") else ON
        relation = TO if verb == "season" else relation
        if filling:
            action = Verb.PUT if verb in ("cover", "line", "load") else Verb.POUR
            return [
                clause.effect(
                    action, filling, relation=relation, place=clause.object, tool="", detail=""
                )
            ]
        if verb in ("fill", "refill") and clause.after("from"):
            return [
                clause.effect(
                    Verb.POUR, "", relation=IN, place=clause.object, origin=clause.after("from")
                )
            ]
    if verb in verbs.COMBINE and (clause.object or place):
        if filling and not place and verb in ("mix", "combine", "dilute"):
            return [
                clause.effect(
                    Verb.POUR, filling, relation=IN, place=clause.object, in_own_words=True, tool=""
                )
            ]
        first, _, others = clause.object.partition(" and ")
        if others and not place and verb in ("mix", "combine") and is_a(first, "chemical"):
            return [clause.effect(Verb.POUR, others, relation=IN, place=first, in_own_words=True)]
        is_added = place or (clause.has("in") and not clause.after("in"))
        if is_added and not re.search(r"contents|ingredients|everything", clause.object):
            return [
                clause.effect(Verb.POUR, relation=relation or IN, place=place, in_own_words=True)
            ]
    is_measured_out = verb in verbs.MEASURE or (verb == "take" and amount_in(clause.object))
    if is_measured_out and relation == IN and (clause.has("into") or amount_in(clause.object)):
        return [clause.effect(Verb.POUR, relation=IN, place=place)]
    is_contents = verb in verbs.PUT and re.match(
        r"(?:all )?(?:the )?(?:\w+ )?contents of ", clause.object
    )
    if verb not in verbs.POUR and not (is_contents and place):
        return []
    origin = clause.after(*ORIGINS)
    if place or (
        verb in ("add", "sprinkle", "drizzle", "pipette", "pipet") and clause.object and not origin
    ):
        if relation not in (IN, ON):
            relation = ON if verb in ("apply", "spray") else TO
        return [clause.effect(Verb.POUR, relation=relation, place=place, origin=origin)]
    is_emptying = verb in ("empty", "drain", "flush") or (
        verb in ("pour", "tip") and clause.has("out", "away")
    )
    if is_emptying and not origin:
        return [clause.effect(Verb.EMPTY, attribute="empty", value=True)]
    if is_emptying or (verb == "pour" and clause.has("off")):
        return [clause.effect(Verb.RELEASE, origin=origin, in_own_words=True)]
    return []


def _put(clause: Clause) -> list[Effect]:
    if clause.verb in verbs.ATTACH and clause.object and clause.destination[1]:
        return [clause.effect(Verb.PUT, relation=ON, place=clause.destination[1])]
    if clause.verb not in verbs.PUT:
        return []
    clause = clause.with_object_after("down", "back", "out", "up", "away")
    relation, place = clause.destination
    origin = clause.after(*ORIGINS)
    is_taking = clause.verb in verbs.TAKE and (relation != TO and not clause.has("into", "onto"))
    if place and not (is_taking and clause.verb != "collect"):
        is_a_support = shipped_kinds().of(place).is_a("surface", "substance")
        is_worn = not clause.object and clause.phrases[0][0] == "on" and not is_a_support
        if is_worn and clause.verb == "put":
            # "Put on the gloves" is about the gloves.
            return []
        thing, _, how = clause.object.partition(" ")
        says_how = thing in ("it", "them") and how not in ("", "all", "both")
        thing = thing if thing in ("it", "them") else clause.object
        is_violent = clause.verb in ("throw", "toss", "drop")
        fields = {"origin": origin, "in_own_words": says_how or is_violent}
        return [clause.effect(Verb.PUT, thing, relation=relation, place=place, **fields)]
    for link in ("in", "inside", "on", "on top"):
        if clause.object and (link, "") in clause.phrases and link != "on":
            return [clause.effect(Verb.PUT, relation=RELATIONS[link])]
    return []


def _take(clause: Clause) -> list[Effect]:
    clause = clause.with_object_after("up", "out", "off", "away", "down", "back", "aside")
    is_aside = clause.has("away", "aside", "back", "down") and clause.verb not in verbs.TAKE
    is_let_go = clause.verb in verbs.RELEASE and (
        clause.verb != "let" or clause.object.split()[:1] == ["go"]
    )
    if clause.verb == "let" and not is_let_go:
        return []
    if (is_aside and clause.verb in verbs.PUT) or (is_let_go and not clause.after(*ORIGINS)):
        thing = re.sub(r"^(?:go of|go|of)\b ?", "", clause.object)
        return [clause.effect(Verb.RELEASE, thing, in_own_words=True)]
    origin = clause.after(*ORIGINS)
    is_out = clause.has("out", "off", "away") or clause.verb in ("remove", "unload")
    needs_origin = clause.verb in ("get", "pull", "fish", "fetch", "scoop", "extract", "withdraw")
    if clause.verb in ("remove", "take") and origin and not clause.object:
        return [clause.effect(Verb.TAKE, THE_VESSEL if "heat" in origin else "it", origin=origin)]
    if clause.verb in verbs.TAKE | verbs.RELEASE and clause.object:
        is_a_skill = isinstance(clause.object, Value) and clause.verb != "pull"
        if needs_origin and not (origin or is_out or is_a_skill):
            return []
        is_gone = clause.verb in verbs.RELEASE or (clause.verb == "remove" and not origin)
        action = Verb.RELEASE if is_gone else Verb.TAKE
        return [clause.effect(action, origin=origin, in_own_words=bool(origin) or is_out)]
    if clause.verb in ("put", "place") and not clause.phrases and clause.object:
        # AI2-THOR's `put Fridge` names only where the held thing goes.
        is_a_place = isinstance(clause.object, Value) or clause.object.split()[0] not in DETERMINERS
        return [clause.effect(Verb.PUT, "", relation=TO, place=clause.object)] if is_a_place else []
    return []


def _change(clause: Clause) -> list[Effect]:
    clause = clause.with_object_after("up", "down", "off", "out")
    if clause.verb in ("wash", "rinse") and not clause.object:
        clause = replace(clause, object="it")
    if clause.verb not in verbs.SETS or not clause.object:
        return []
    attribute, value = verbs.SETS[clause.verb]
    relation, place = clause.destination
    # "Heat the oil in the pan" puts it there, and "cut it into strips" does not.
    if clause.verb == "microwave" and not place:
        relation, place = IN, "microwave"
    is_placed = attribute in ("hot", "cooked", "wet", "frozen") and relation in (IN, ON)
    is_placed |= attribute == "dirty" and relation == IN and is_a(place, "appliance")
    placement = {"relation": relation, "place": place} if is_placed else {}
    return [
        clause.effect(Verb.SET, attribute=attribute, value=value, in_own_words=True, **placement)
    ]


READERS: tuple[Callable[[Clause], list[Effect]], ...] = (
    _attend,
    _go,
    _switch,
    _plug,
    _open,
    _set,
    _give,
    _pour,
    _put,
    _take,
    _change,
)
