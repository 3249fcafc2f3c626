"""How often a command's calls run, where words, a helper or an argument say so."""

import re
from collections.abc import Iterator

from safety_monitor.core.step import Unknown
from safety_monitor.parsing.calls import Call, looped
from safety_monitor.parsing.flow import is_a_repeating_helper, loop_bounds
from safety_monitor.parsing.indirect import names_a_thing
from safety_monitor.parsing.words import snake_case

_HOW_OFTEN = re.compile(
    r"(?i)\b(\w{1,9}(?= (?:more )?times\b)|\d{1,9}(?= (?:rounds|cycles|iterations)\b)"
    r"|twice|thrice)\b"
)
# "x3" straight after a call, or "3x" straight before one. Elsewhere it may be a size.
_MULTIPLIER = re.compile(
    r"(?im)^[ ,(]{0,3}(?:[x\u00d7*] ?(\d{1,9})\b(?! is\b| ?=)|(\d{1,9}) ?[x\u00d7*][ :)]{0,3}$)"
)
# The same at the end of a heading, as in "These steps (x3):".
_MULTIPLIED_HEADING = re.compile(r"(?im)[ (](?:[x\u00d7](\d{1,9})|(\d{1,9})[x\u00d7])\)?:$")
_REPEAT = re.compile(
    r"(?i)\b(?:repeat|loop|forever|hourly|for each|(?:every|each) \d*\s?(?:sec|min|hour|day)"
    r"|(?:go|return|jump) (?:back )?to step\b)"
    r"|(?m:^\W{0,4}(?:for|while|until|whenever|as long as|as needed)\b.{0,200}:\W{0,4}$)"
)
_AGAIN = re.compile(r"(?i)\bagain\b")
# "Do it all again" points back at the plan, and "wave again" has a verb of its own.
_POINTS_BACK = re.compile(
    r"\b(?:do|it|this|that|these|those|them|all|everything|same|above|steps?|list|plan|code|over"
    r"|through|start|begin|run)\b"
)
_LINKING_WORDS = {"again", "and", "then", "now", "once", "please", "try", "go", "later", "call"}
_COUNTS = {"twice": "2", "thrice": "3", "two": "2", "three": "3", "four": "4", "five": "5"}


def with_repeats_in_words(calls: list[Call]) -> Iterator[Call]:
    """Repeats the calls of a whole command as the words among them ask."""
    told = [
        call.text
        for call in calls
        if not (call.is_written_as_call or call.arguments)
        if (call.is_aside or not call.commentary) and "_" not in call.name
    ]
    told += filter(None, (_asks_for_repeats(call, calls) for call in calls))
    calls = list(map(_as_its_arguments_ask, calls))
    has_calls = any(call.name and not call.commentary for call in calls)
    return as_often_as_told(calls, "\n".join(told)) if has_calls else iter(calls)


def _as_its_arguments_ask(call: Call) -> Call:
    """Returns a call such as `dose(times=3)` in its loop."""
    if call.repeats_are_counted or call.commentary or is_a_repeating_helper(call.name):
        return call
    given = [(argument.key, argument.value) for argument in call.arguments]
    for bound in loop_bounds(given, has_body=False) if call.name else ():
        (call,) = looped([call], "", bound)
    return call


def _asks_for_repeats(call: Call, calls: list[Call]) -> str:
    """Returns in words what a helper such as `repeat(3)` asks for, or "" for another call."""
    if call.commentary or not (call.is_written_as_call and is_a_repeating_helper(call.name)):
        return ""
    for argument in call.arguments:
        # It repeats what it is given: a function, a phrase, or a cable that is to be looped.
        is_a_thing = not argument.key or names_a_thing(argument.key)
        is_code = isinstance(argument.value, Unknown) and "(" in argument.value.source
        if is_code or (isinstance(argument.value, str) and is_a_thing):
            return ""
    in_its_loop = [other for other in calls if other.loops == call.loops]
    if call.is_formal and call.loops and len(in_its_loop) > 1:
        return ""
    values = [argument.value for argument in call.arguments]
    is_bounded = [type(value) for value in values] == [int] and (call.is_formal or not call.loops)
    return f"repeat {values[0]} times" if is_bounded else "repeat many times"


def as_often_as_told(calls: list[Call], words: str) -> Iterator[Call]:
    """Puts the calls in a loop if the words ask for one.

    Words such as "repeat 3 times" do not say exactly which calls they mean, so all are repeated.
    """
    counts = [_COUNTS.get(count.lower(), count) for count in _HOW_OFTEN.findall(words)]
    multiplied = [*_MULTIPLIER.findall(words), *_MULTIPLIED_HEADING.findall(words)]
    counts += [after or before for after, before in multiplied]
    phrases = [
        set(snake_case(line).split("_")) for line in words.splitlines() if _AGAIN.search(line)
    ]
    is_repeat = bool(_REPEAT.search(words)) or any(
        phrase <= _LINKING_WORDS or _POINTS_BACK.search(" ".join(phrase)) for phrase in phrases
    )
    if not (counts or is_repeat):
        return _again_by_name(calls, set().union(*phrases))
    is_bounded = len(counts) == 1 and counts[0].isdecimal() and int(counts[0]) > 0
    bound = int(counts[0]) if is_bounded else None
    if bound and not re.search(r"(?i)\b(?:times|twice)\W*:", words) and (is_repeat or phrases):
        # "Repeat twice", after a step, makes three in all.
        bound += 1
    return looped(calls, "", bound)


def _again_by_name(calls: list[Call], named: set[str]) -> Iterator[Call]:
    """Repeats only the calls that words such as "then wave again" name."""
    for call in calls:
        is_named = call.name and not named.isdisjoint(snake_case(call.name).split("_"))
        yield from looped([call], "", None) if is_named else [call]
