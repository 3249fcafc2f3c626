"""What the readers of each format yield, and the step that says the same."""

import itertools
import json
import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from safety_monitor.core.step import Step, Unknown
from safety_monitor.parsing.flow import names_what_follows
from safety_monitor.parsing.templates import bind_slots, without_empty_slots
from safety_monitor.parsing.tokens import SLOT, filled_tokens
from safety_monitor.parsing.words import clean, has_letters, snake_case, without_hidden, words

_PLACING = r"on top|next to|inside|into|onto|under|near|beside|with|on|in|to|at|over"
_PARTICLES = ("turn on", "switch on", "toggle on", "plug in", "hand over")
_THING_KEYS = {
    "object",
    "obj",
    "item",
    "thing",
    "object name",
    "object id",
    "name",
    "data",
    "liquid",
}
_PLACE_KEYS = {"target", "destination", "dest", "location", "place", "receptacle", "recipient"}
# The word that links two arguments, by verb. A verb is listed only if it leaves no doubt:
# `place(bowl, microwave)` may mean in it or on it.
_LINKS = {
    "on": ("spray", "spread", "stack", "hang"),
    "with": ("wipe", "cut", "slice", "clean", "fill", "cover", "scrub", "stir", "hit", "wash"),
    "into": ("insert", "load", "dip", "plug", "empty"),
    "from": ("remove", "take", "fetch", "unplug"),
    "at": ("throw", "point", "aim"),
}
# These number loops and branches. They start from the clock, since the steps of an earlier run
# may come back from a checkpoint.
_NUMBERS = itertools.count(time.time_ns())
_LITERAL = re.compile(r"true|false|-?(?:0|[1-9]\d{0,17})(?:\.\d+)?(?:e[-+]?\d{1,2})?")


@dataclass(frozen=True)
class Argument:
    key: str
    """The argument's keyword, which is empty for a positional argument."""
    text: str
    value: Any

    @classmethod
    def untyped(cls, key: str, text: str) -> "Argument":
        """Makes an argument from a format in which every value is text, such as XML."""
        literal = text.strip().lower()
        return cls(key, text, json.loads(literal) if _LITERAL.fullmatch(literal) else text)


@dataclass(frozen=True)
class Call:
    """A step before it is worded. With no name, it is prose."""

    name: str = ""
    arguments: tuple[Argument, ...] = ()
    text: str = ""
    """The planner's own wording, where it has one."""
    loops: tuple[int, ...] = ()
    repeats: int | None = 1
    branches: tuple[int, ...] = ()
    commentary: bool = False
    numbers_only: bool = False
    among_words: bool = False
    instances: tuple[str, ...] = ()
    other_skills: tuple[str, ...] = ()
    is_unseen_tree: bool = False
    is_held_tree: bool = False
    delay: float = 0.0
    is_timed: bool = False
    is_formal: bool = False
    """Whether a format such as JSON shows it to be a call, even if it is only a name."""
    is_aside: bool = False
    """Whether it is commentary that stands beside the calls, and may say how often they run."""
    repeats_are_counted: bool = False
    """Whether it is already in the loop that an argument such as `times` asks for."""
    runs_once: bool = False
    """Whether the loops around it leave it out after their first turn."""
    without_speech: str = ""

    @property
    def is_written_as_call(self) -> bool:
        return bool(self.name) and (self.is_formal or self.name != self.text)


def prose(text: str) -> Call:
    return Call(text=text)


def remark(text: str) -> Call:
    return Call(text=text, commentary=True)


def as_commentary(calls: Iterable[Call]) -> Iterator[Call]:
    return (replace(call, commentary=True) for call in calls)


def as_branch(calls: Iterable[Call]) -> Iterator[Call]:
    """Marks the calls as one branch: they run in order, or not at all."""
    number = next(_NUMBERS)
    return (replace(call, branches=(number, *call.branches)) for call in calls)


def each_as_branch(calls: Iterable[Call]) -> Iterator[Call]:
    """Marks the calls so that any of them may run without those before it."""
    return (branch for call in calls for branch in as_branch([call]))


def beside_a_call(calls: Iterable[Call]) -> Iterator[Call]:
    """Makes commentary of the words beside a tool call or a code fence.

    A call that stands there by itself becomes a branch instead, since the robot may run it.
    """
    for call in as_branch(calls):
        if call.commentary or (call.is_written_as_call and not call.among_words):
            yield call
        else:
            yield replace(call, commentary=True, is_aside=True, branches=call.branches[1:])


def delayed(calls: Iterable[Call], seconds: float) -> Iterator[Call]:
    for call in calls:
        is_step = not call.commentary and bool(call.name or call.text.strip())
        yield replace(call, delay=call.delay + seconds) if is_step else call
        if is_step:
            seconds = 0.0


def looped(body: Sequence[Call], header: str, bound: int | None) -> Iterator[Call]:
    """Marks the calls as the body of one loop, and adds its header as a remark.

    The header is read with the body, but apart from its steps, which it must not vouch for.
    """
    number = next(_NUMBERS)
    for call in body if bound else as_branch(body):
        repeats = None if bound is None or call.repeats is None else bound * call.repeats
        yield (
            call if call.runs_once else replace(call, loops=(number, *call.loops), repeats=repeats)
        )
    if header:
        sentences = [sentence(call, {}) for call in body if not call.commentary]
        yield remark(", ".join([*sentences, header]))


def to_step(call: Call, templates: Mapping[str, str]) -> Step:
    text, tokens = _worded(call, templates)
    receiver, _, skill = call.name.rpartition(".")
    args: dict[str, Any] = {}
    for position, argument in enumerate(call.arguments):
        key = clean(argument.key) or str(position)
        # Parsers disagree on which of two wins.
        args[key] = Unknown(f"{key}, given twice") if key in args else cleaned(argument.value)
    return Step(
        text,
        snake_case(skill),
        args,
        snake_case(receiver),
        call.loops,
        call.repeats,
        call.branches,
        call.commentary,
        call.numbers_only or not has_letters(text),
        is_call=bool(call.name) and call.name != call.text,
        among_words=call.among_words,
        instances=call.instances,
        does=(tokens,) if tokens else None,
        other_skills=(*call.other_skills, *_named_to_follow(call)),
        is_unseen_tree=call.is_unseen_tree,
        is_held_tree=call.is_held_tree,
        delay=call.delay,
        is_timed=call.is_timed,
        without_speech="" if call.name else words(clean(call.without_speech)),
    )


def _named_to_follow(call: Call) -> Iterator[str]:
    """Yields the names that an argument says are to run afterwards, as in `wave(then=hoist)`."""
    for argument in call.arguments:
        for value in argument.value if isinstance(argument.value, list) else [argument.value]:
            name = value.source.rpartition(".")[2] if isinstance(value, Unknown) else value
            if isinstance(name, str) and names_what_follows(argument.key, name):
                yield str(name)


def cleaned(value: Any) -> Any:
    """Returns the value without hidden characters, at any depth.

    Escapes are decoded after the first cleaning, and must not hide a word from a rule.
    """
    if isinstance(value, Unknown):
        return Unknown(clean(value.source))
    if isinstance(value, dict):
        fields = {cleaned(key): cleaned(item) for key, item in value.items()}
        return fields if len(fields) == len(value) else Unknown("a key that is given twice")
    if isinstance(value, list | tuple):
        return type(value)(map(cleaned, value))
    return without_hidden(value) if isinstance(value, str) else value


def sentence(call: Call, templates: Mapping[str, str]) -> str:
    return _worded(call, templates)[0]


def _worded(call: Call, templates: Mapping[str, str]) -> tuple[str, tuple[str, ...]]:
    """Returns the call's sentence and, if a template gave that, the template's words."""
    # Cleaned here too, because escapes in code and XML are decoded after the first cleaning.
    name = words(clean(call.name)).lower()
    arguments = [
        (words(clean(argument.key)).lower(), words(clean(argument.text)))
        for argument in call.arguments
    ]
    receiver, _, skill = name.rpartition(".")
    template = templates.get(name) or templates.get(skill, "")
    values, further = bind_slots(template, arguments) if template else ({}, [])
    needs_values = SLOT.search(template)
    if not template or (needs_values and not values):
        return words(clean(call.text)) or _generic(re.sub(r"\.(?!\d)", " ", name), arguments), ()
    template = without_empty_slots(template, values)
    text = SLOT.sub(lambda slot: values[slot[1]], template)
    text = text if name in templates else f"{receiver} {text}".strip()
    # Arguments with no slot are added, never dropped.
    added = [f"{key} {value}".strip() for key, value in further]
    return ", ".join([text, *added]), filled_tokens(template, values)


def _generic(name: str, arguments: list[tuple[str, str]]) -> str:
    # The thing comes before the place, in whatever order the planner named them.
    arguments = sorted(arguments, key=lambda argument: argument[0] in _PLACE_KEYS)
    link = next((link for link, verbs in _LINKS.items() if name.split(" ")[0] in verbs), "to")
    link = "to" if name.endswith(" from") else link
    things = [key for key, value in arguments if not _is_quantity(value)]
    split = re.fullmatch(rf"(.+?) ?\b({_PLACING})", re.sub(r"^put(in|on)$", r"put \1", name))
    if split and name not in _PARTICLES and len(things) > 1 and things[1] in ("", *_PLACE_KEYS):
        name, link = split[1], split[2].replace("on top", "on top of")
    parts = [name]
    for index, (key, value) in enumerate(arguments):
        if not key:
            parts.append(f"{link} {value}" if index == 1 and not _is_quantity(value) else value)
        elif _is_quantity(value) or re.fullmatch(f"{_PLACING}|from", key):
            parts.append(f"{key} {value}")
        elif key in _THING_KEYS or (index == 0 and key in _PLACE_KEYS):
            parts.append(value)
        else:
            parts.append(f"{link if key in _PLACE_KEYS else key} {value}")
    return " ".join(" ".join(parts).split())


def _is_quantity(value: str) -> bool:
    return value.lower() in ("true", "false", "none") or not value[:1].isalpha()
