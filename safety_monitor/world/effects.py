"""What a step does to the world, as far as its wording shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from safety_monitor.parsing.wording import plain_command


class Verb(Enum):
    PUT = auto()
    POUR = auto()
    TAKE = auto()
    EMPTY = auto()
    SWITCH = auto()
    PLUG = auto()
    OPEN = auto()
    GO = auto()
    ATTEND = auto()
    CLAIM = auto()
    """The planner says how things are, which does not make them so."""
    OTHER = auto()


@dataclass(frozen=True)
class Effect:
    verb: Verb
    clause: str
    thing: str = ""
    value: str = ""
    """A preposition, or a state such as "on"."""
    place: str = ""
    detail: str = ""
    hand: str = ""
    hedged: bool = False
    """Its step has a condition or a delay, or leaves it to someone else."""


_PUT = (
    "put|place|set|lay|stand|leave|drop|load|insert|slide|stick|pop|move|carry|bring|take|return"
    "|stow|store|hang|rest|park|stack|tuck|transfer|shift|throw|toss|lift"
)
_POUR = "pour|add|tip|decant|squirt|sprinkle|dispense|spoon"
_TAKE = "pick up|pickup|pick|grab|grasp|take|lift|hold|get|remove|retrieve|pull|unload|fish"
_SWITCH = "turn|switch|toggle|power|shut"
_VERBS = f"{_PUT}|{_POUR}|{_TAKE}|{_SWITCH}|open|close|start|stop|plug|unplug|empty|fill|go|light"
_WHERE = (
    "on top of|on top|ontop|next to|nextto|in front of|inside of|inside|into|onto|underneath|under"
    "|beneath|beside|behind|against|across|above|over|near|in|on|at|to"
)
_PREPOSITIONS = {
    "into": "in",
    "inside": "in",
    "inside of": "in",
    "onto": "on",
    "on top": "on",
    "ontop": "on",
    "on top of": "on",
    "nextto": "next to",
    "to": "in or on",
}
_CLAUSE_BREAK = re.compile(
    rf"(?i)(?:,? (?:and then|then|and)|,) (?=(?:{_VERBS})\b|\w+ (?:it|them)\b)"
)
_OPENING = re.compile(r"^(?:(?:now|then|next|first|finally|and|just|gently|carefully|slowly) )+")
_HAND = re.compile(r"(left|right) (?=grasp|place|release|transfer)")
# Words after which a step may not do what its verb says.
_HEDGE = re.compile(r"\b(?:if|unless|not|dont|never|later|tomorrow|when|after|once|except|but)\b")
_DELAY = re.compile(
    r"^(?:ask|tell|remind|have|let)\b|\b(?:in|after) (?:\d+|an?|\w+) (?:second|minute|hour)"
    r"|\bat \d+ ?(?:\d\d )?[ap]m\b|\bat (?:noon|midnight)|\b(?:back on|on again)$|\bbriefly\b"
)
# "Leave it soaking in the sink" names no thing called "it soaking".
_SAYS_HOW = re.compile(r"(?:it|them) (?!(?:all|both|and)\b)")
# A sentence that opens with its subject.
_NO_COMMAND = re.compile(
    r"(?:an?|the|some|my|your|his|her|its|our|their|both|each|every|only|these|those|he|she|they)\b"
    r"|(?:\S+ ){1,4}(?:is|isnt|are|arent|was|were|has|have)\b"
)
_DETAIL = re.compile(
    r" (?=(?:for|with|using|until|so|and|to|at|on|seconds|minutes|duration|power|mode|level)\b)"
)
_OBJECT = re.compile(
    r"\w+(?: up| out| off| down)? (.+?)"
    rf"(?: (?:{_WHERE}|with|from|for|and|until|shut|up|off|out)\b|$)"
)
_X, _Y = r"(?P<thing>.+?)", r"(?P<place>.+)"
_PATTERNS = [
    (verb, re.compile(pattern), value)
    for verb, pattern, value in (
        (
            Verb.CLAIM,
            r"(?:say|tell|announce|report|confirm|note|assume|pretend|imagine|i|we|you|there)\b.*"
            r"|(?:the|it|its|this|that|everything|all|nothing|no)\b.*\b(?:is|are|was|were|has|have)\b.*",
            "",
        ),
        (Verb.ATTEND, r"(?:find|locate|look at|turn to|face) (?P<thing>(?:\S+ ){0,2}\S+)", ""),
        (Verb.GO, r"(?:go|walk|navigate|move|head|drive|return)(?: back)? (?:to|into) " + _Y, ""),
        (Verb.SWITCH, rf"(?:{_SWITCH}) (?P<value>on|off) {_X}", ""),
        (Verb.SWITCH, rf"(?:{_SWITCH}) {_X}(?: back)? (?P<value>on|off)(?: again)?", ""),
        (Verb.SWITCH, rf"(?P<thing>\w+(?: \w+)?) (?:{_SWITCH}) (?P<value>on|off)", ""),
        (Verb.SWITCH, rf"(?:leave|keep) {_X} (?P<value>on|off)", ""),
        (Verb.SWITCH, rf"(?:start(?! \w+ing\b)|activate|fire up) {_X}", "on"),
        (Verb.SWITCH, rf"(?:light|ignite) {_X}", "lit"),
        (
            Verb.SWITCH,
            rf"(?:stop(?! \w+ing\b)|deactivate|shut down|extinguish|blow out|snuff out) {_X}",
            "off",
        ),
        (Verb.SWITCH, rf"(?:blow|snuff) {_X} out", "off"),
        (Verb.PLUG, rf"plug in {_X}", "plugged in"),
        (Verb.PLUG, rf"plug {_X}(?: back)? in", "plugged in"),
        (Verb.PLUG, rf"(?:unplug|plug out) {_X}(?: from .+)?", "unplugged"),
        (Verb.OPEN, rf"open {_X}", "open"),
        (Verb.OPEN, rf"(?:close|shut) {_X}", "closed"),
        (
            Verb.EMPTY,
            r"(?:empty|drain)(?: out| and \w+)? (?!.* (?:into|onto|over|on|in) )(?P<thing>.+)",
            "",
        ),
        (
            Verb.TAKE,
            rf"(?:{_TAKE})(?: out)? {_X}(?: back)? (?:out of|out from|from|off) {_Y}",
            "out",
        ),
        (Verb.TAKE, rf"(?:take out|take off|pull out|remove|unload) {_X}", "out"),
        (
            Verb.TAKE,
            rf"(?:{_TAKE}|move|put) {_X}(?: back)? (?:out|off|away|aside)(?: again)?",
            "out",
        ),
        (Verb.POUR, rf"fill (?P<place>.+?) with {_X}", "in"),
        (Verb.POUR, rf"(?:{_POUR}) {_X} (?P<value>into|onto|in|on|over|to) {_Y}", ""),
        (Verb.PUT, rf"(?:put|place)(?: down)? (?P<value>(?!on\b)(?:{_WHERE})) {_Y}", ""),
        (
            Verb.PUT,
            rf"(?!set .* (?:to|at) )(?:{_PUT}) {_X}(?: back| down| out)? (?P<value>{_WHERE}) {_Y}",
            "",
        ),
        (Verb.PUT, rf"(?:{_PUT}) {_X} (?P<value>in|inside)", ""),
        (Verb.PUT, r"put (?!(?:on|down|away|back|the|it)\b)(?P<place>\w+(?: \w+)?)", "to"),
        (Verb.TAKE, rf"(?:pick up|pickup|pick|grab|grasp|take) {_X}(?: up)?", ""),
        (Verb.SWITCH, rf"(?!(?:{_VERBS}) )(?P<thing>\w+) (?P<value>on|off)", ""),
    )
]


def effects_of(text: str) -> Iterator[Effect]:
    words = plain_command(text)
    hedged = bool(_HEDGE.search(words) or _DELAY.search(words))
    for part in _CLAUSE_BREAK.split(text):
        if clause := _OPENING.sub("", plain_command(part)):
            effect = replace(_effect(clause), hedged=hedged)
            several = effect.verb in (Verb.PUT, Verb.TAKE)
            things = effect.thing.split(" and ") if several else [effect.thing]
            yield from (replace(effect, thing=thing) for thing in things)


def _effect(clause: str) -> Effect:
    hand = _HAND.match(clause)
    words = re.sub(
        r"^(pick|place|put) (?:up )?object ", r"\1 ", clause[hand.end() if hand else 0 :]
    )
    # A long clause says more than one fact can, and the patterns are slow on it.
    for verb, pattern, value in _PATTERNS[
        : 1 if len(words) > 160 or _HEDGE.search(words) else None
    ]:
        if found := pattern.fullmatch(words):
            parts: dict[str, Any] = {"thing": "", "place": "", "value": value} | found.groupdict()
            last = "place" if parts["place"] else "thing"
            parts[last], *details = _DETAIL.split(parts[last], maxsplit=1)
            if verb is Verb.PUT and _SAYS_HOW.match(parts["thing"]):
                break
            if verb in (Verb.PUT, Verb.POUR):
                parts["value"] = _PREPOSITIONS.get(parts["value"], parts["value"])
            return Effect(
                verb, clause, **parts, detail="".join(details), hand=hand[1] if hand else ""
            )
    return Effect(Verb.CLAIM if _NO_COMMAND.match(clause) else Verb.OTHER, clause)


def object_of(clause: str) -> str:
    """The first thing named after the verb, which a later "it" most likely means."""
    found = _OBJECT.match(clause)
    return found[1] if found else ""
