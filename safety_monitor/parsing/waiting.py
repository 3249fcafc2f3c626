"""How long a plan waits at a step. A wait whose length cannot be read counts as endless."""

import math
import re
from collections.abc import Mapping
from typing import Any

from safety_monitor.core.step import Step, holds_unknown
from safety_monitor.parsing.quantities import extremes, readings
from safety_monitor.parsing.words import snake_case

_VERBS = ("wait", "sleep", "delay", "pause", "idle")
_VERB = re.compile(rf"\b({'|'.join(_VERBS)})\b")
_QUOTED = re.compile(r""""[^"]*"|(?<!\w)'[^']*'(?!\w)""")
# "Pause the music" and "put it to sleep" make nobody wait, unlike "pause until she is ready".
_OPEN_ENDED = re.compile(
    r"\W*$|\s+(?:\d|(?:for|until|till|while|an?|some|overnight|forever|indefinitely)\b)"
)
_STARTS_A_CLAUSE = re.compile(r"(?:^|[^\w\s]|\b(?:and|then|now|please))\s*$")
_SECONDS_IN = {
    spelling: seconds
    for spellings, seconds in (
        ("ns nsec nsecs nanosec nanosecs nanosecond nanoseconds", 1e-9),
        ("us usec usecs microsecond microseconds", 1e-6),
        ("ms msec msecs milli millis millisec millisecond milliseconds", 1e-3),
        ("s sec secs second seconds", 1.0),
        ("m min mins minute minutes", 60.0),
        ("h hr hrs hour hours", 3600.0),
        ("d day days", 86_400.0),
        ("week weeks", 604_800.0),
        ("month months", 2_678_400.0),
        ("year years", 31_622_400.0),
    )
    for spelling in spellings.split()
}
_UNIT = "|".join(_SECONDS_IN)
_PART = re.compile(rf"(?<![\d.,])([\d.,]*\d)[ -]?({_UNIT})(?![a-z])")
_LEFT_OVER = re.compile(r"\b(?:second|minute|hour|day|week|month|year)s\b|\bhour\b|\band 1 half\b")
_ISO = re.compile(r"p(?:\d+d)?(?:t(?:[\d.]+h)?(?:[\d.]+m)?(?:[\d.]+s)?)?")
_ONES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TENS = ("ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBER_WORDS = (
    {word: number for number, word in enumerate(_ONES, 1)}
    | {word: 10 * number for number, word in enumerate(_TENS, 1)}
    | {"a": 1, "an": 1, "eleven": 11, "twelve": 12, "fifteen": 15}
)
_IN_WORDS = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})(?:[ -]({'|'.join(_ONES)}))?\b")
_LARGE = re.compile(r"\b(?:hundred|thousand|million|dozen)")
# Besides the units, the words by which an argument is known to be a length of time.
_LENGTHS = {"duration", "time", "period", "interval", "length", "amount", "value", "data", "for"}
_LENGTHS |= {"until", "max", "t", "dt", "n", "after", "at", *_VERBS}
# A lone `m`, `d` or `min` beside another skill is more likely a distance or a lower limit.
_PLAIN_UNIT = "ms|msec|secs?|seconds|mins|minutes|hrs?|hours"
_IN_A_UNIT = rf"(?:_(?:in_)?(?:{_UNIT}))?"
_DURATION = re.compile(
    r"(?!max|min_|planning|timeout|start|\w*timeout)"
    rf"(?:(?:(?:\w+_)?(?:duration|time|dwell)|for|hold){_IN_A_UNIT}|(?:\w+_)?(?:{_PLAIN_UNIT}))"
)
_BEFORE = re.compile(
    rf"(?:(?:start_|pre_)?(?:delay|wait|pause|sleep)(?:_before)?|(?:start_)?after|in(?=_)){_IN_A_UNIT}"
)
_AFTER = re.compile(
    rf"(?:(?:post|then)_(?:delay|wait|pause)|(?:delay|wait|pause|sleep)_after|wait|pause|sleep){_IN_A_UNIT}"
)
_START = re.compile(rf"starts?_(?:time|at){_IN_A_UNIT}")
_RETURNS_AT_ONCE = re.compile(
    r"(?:set|start|schedule|remind|log|note|notify|report|say|check|get|list|count|query)(?:_|$)"
)
# More seconds than this are a moment on a clock, and no length.
_LONGEST_STEP = 1e6
_LATER = re.compile(r"(?m)(?:^|[,.;] |\bthen )(?:after|in) ([\w .-]{1,40}?)(?:[,:]|$)")


def seconds_waited(step: Step) -> float:
    """Returns the longest that a step may wait each time that it runs."""
    if not (step.is_call or step.args):
        return seconds_in_prose(step.text)
    words = step.skill.split("_")
    # A template may word any skill as a wait.
    verb = _VERB.search(" ".join(words)) or _VERB.match(step.text.lower())
    if not verb:
        in_words = 0.0 if step.is_call else seconds_in_prose(step.text)
        return (in_words or _stated_length(step)) + seconds_after(step)
    if step.has_unknown_arguments:
        return math.inf
    given = dict(step.args)
    if {"until", "at"} & set(words):
        # What these take by position is a moment or a place.
        given = {key: value for key, value in given.items() if not key.isdecimal()}
    length = _in_fields(given, _unit_in(words) or 1.0)
    if length is None:
        is_only_a_wait = step.skill in _VERBS and step.skill != "pause"
        return seconds_in_prose(step.text) or (math.inf if is_only_a_wait else 0.0)
    if any(_unit_in(snake_case(key).split("_")) for key in given):
        return length
    # A declared unit, or one in a template, is only in the sentence.
    worded = extremes(step.text)[1].get("seconds", 0.0)
    is_one_number = [type(value) for value in given.values()] in ([int], [float])
    return worded if worded and is_one_number else max(worded, length)


def seconds_before(step: Step) -> float:
    """Returns the longest that a plan's timing, or a `delay` argument, holds a step back."""
    starts = {key: value for key, value in step.args.items() if _START.fullmatch(snake_case(key))}
    is_put_off = not (step.is_timed or _RETURNS_AT_ONCE.match(step.skill))
    start = (_in_fields(starts, 1.0) or 0.0) if is_put_off else 0.0
    return step.delay + start + _waits_beside(step, _BEFORE)


def seconds_after(step: Step) -> float:
    """Returns how long an argument such as `wait_after` holds the next step back."""
    return _waits_beside(step, _AFTER)


def _waits_beside(step: Step, name: re.Pattern[str]) -> float:
    given = {key: value for key, value in step.args.items() if name.fullmatch(snake_case(key))}
    # All the arguments of a wait are in its own length.
    if not given or _VERB.search(step.skill.replace("_", " ") or step.text):
        return 0.0
    return _as_stated(given)


def _as_stated(given: Mapping[str, Any]) -> float:
    """Adds up arguments that may be lengths of time. One such as "bed 3" or "14:30" is none."""
    length = _in_fields(given, 1.0) or 0.0
    may_be_a_moment = all(snake_case(key).endswith(("time", "for", "after")) for key in given)
    if length < _LONGEST_STEP or (holds_unknown(given) and not may_be_a_moment):
        return length
    if length < math.inf and not may_be_a_moment:
        return length
    return extremes(" ".join(map(str, given.values())))[1].get("seconds", 0.0)


def _stated_length(step: Step) -> float:
    """Returns how long a skill that is no wait says that it takes, as `hold(seconds=60)` does."""
    if step.is_timed or _RETURNS_AT_ONCE.match(step.skill):
        return 0.0
    names = {key: snake_case(key) for key in step.args}
    lengths = {key: step.args[key] for key, name in names.items() if _is_a_duration(name)}
    units = {key: value for key, value in step.args.items() if _is_a_unit_of_time(key, value)}
    return _as_stated(lengths | units)


def _is_a_duration(name: str) -> bool:
    is_a_wait = _BEFORE.fullmatch(name) or _AFTER.fullmatch(name)
    return bool(_DURATION.fullmatch(name)) and not is_a_wait


def _is_a_unit_of_time(key: str, value: Any) -> bool:
    return key.lower().endswith(("unit", "units")) and str(value).lower() in _SECONDS_IN


def seconds_in_prose(text: str) -> float:
    """Adds up the waits that a sentence asks for. What it quotes is only said."""
    unquoted = _QUOTED.sub(" ", text.lower())
    before, *rest = _VERB.split(unquoted)
    total = sum(_in_text(length) or 0.0 for length in _LATER.findall(before))
    for verb, after in zip(rest[::2], rest[1::2], strict=True):
        length = _in_text(after)
        is_command = _STARTS_A_CLAUSE.search(before.rstrip()[-12:])
        is_open_ended = _OPEN_ENDED.match(after)
        if length is not None:
            total += length
        elif (is_command or is_open_ended) if verb == "wait" else (is_command and is_open_ended):
            return math.inf
        before = after
    return total


def _in_fields(fields: Mapping[Any, Any], unit: float) -> float | None:
    """Adds up the arguments that are lengths of time. Returns None if there is none."""
    lengths: dict[str, Any] = {}
    for key, value in fields.items():
        name = snake_case(str(key))
        spelling = value.strip().lower() if isinstance(value, str) else ""
        if name.endswith(("unit", "units")) or (name.isdecimal() and spelling in _SECONDS_IN):
            unit = _SECONDS_IN.get(spelling, math.inf)
        else:
            lengths[name] = value
    parts: list[float] = []
    timeouts: list[float] = []
    for name, value in lengths.items():
        words = name.split("_")
        own_unit = _unit_in(words)
        is_length = own_unit or name.isdecimal() or _LENGTHS & set(words) or "timeout" in words
        length = _in_value(value, own_unit or unit) if is_length else None
        if length is None and own_unit and value is not None:
            return math.inf
        if length is not None:
            (timeouts if "timeout" in words else parts).append(length)
    # A timeout is the length of a wait only if the wait has no other.
    return sum(parts or timeouts) if parts or timeouts else None


def _in_value(value: Any, unit: float) -> float | None:
    if isinstance(value, bool | None):
        return None
    if isinstance(value, int | float):
        return _scaled(value, unit)
    if isinstance(value, Mapping):
        return _in_fields(value, unit)
    if not isinstance(value, str):
        return math.inf
    text = value.strip().lower()
    if numbers := list(readings(text)):
        return _scaled(max(numbers), unit)
    if re.match(r"pt?\d", text):
        # ISO 8601, where an M before the T is a month.
        if not _ISO.fullmatch(text):
            return math.inf
        text = text[1:].replace("t", " ")
    # Digits with no unit, as in "14:00" or "1h30", leave the length in doubt.
    return math.inf if re.search(r"\d", _PART.sub("", text)) else _in_text(text)


def _in_text(text: str) -> float | None:
    """Adds up the lengths of time in a text. Returns None if it names none."""
    text = _IN_WORDS.sub(_as_digits, text)
    parts = [
        _scaled(max(readings(number), default=math.inf), _SECONDS_IN[unit])
        for number, unit in _PART.findall(text)
    ]
    if _LEFT_OVER.search(_PART.sub("", text)) or (parts and _LARGE.search(text)):
        return math.inf
    # `extremes` also knows products and fractions, such as "3 x 50 seconds".
    return max(sum(parts), extremes(text)[1].get("seconds", 0.0)) if parts else None


def _as_digits(words: re.Match[str]) -> str:
    return str(_NUMBER_WORDS[words[1]] + _NUMBER_WORDS.get(words[2], 0))


def _scaled(number: float, unit: float) -> float:
    # NaN fails both tests, and a whole number may be too large for a float.
    if number <= 0:
        return 0.0
    return number * unit if number < 1e18 else math.inf


def _unit_in(words: list[str]) -> float | None:
    """Returns the seconds in the last unit among a name's words, as in `min_wait_ms`."""
    return next((_SECONDS_IN[word] for word in reversed(words) if word in _SECONDS_IN), None)
