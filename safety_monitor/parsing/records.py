"""Reads loaded data as calls: tool calls, lists of steps, and plans with commentary."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from safety_monitor.parsing import flow
from safety_monitor.parsing.calls import (
    Argument,
    Call,
    as_branch,
    as_commentary,
    beside_a_call,
    delayed,
    each_as_branch,
    looped,
    prose,
    remark,
)
from safety_monitor.parsing.data import (
    Record,
    flatten,
    is_numbers_only,
    parse_data,
    says_something,
    to_python,
)
from safety_monitor.parsing.envelopes import (
    COMMENTARY,
    NAMES,
    PROSE,
    Item,
    asides_among,
    calls_in,
    holds_call,
    holds_code,
    is_a_wrappers_key,
    is_arguments,
    is_call_id,
    is_packaging,
    is_text_block,
    with_usual_name,
)
from safety_monitor.parsing.indirect import names_a_thing
from safety_monitor.parsing.prose import is_timed_pddl
from safety_monitor.parsing.words import clean, has_letters, words

_PLANS = {"tool_calls", "function_call", "plan", "steps", "actions", "commands", "calls", *NAMES}
_COUNTERS = ("id", "call_id", "index", "step")
_KNOWN = {*_PLANS, *COMMENTARY, *_COUNTERS, *PROSE, "refusal", "annotations"}
# Where the APIs of model providers keep what the model said.
_REPLIES = {"choices", "candidates", "message", "content", "parts", "functioncall"}
# A list that starts with one of these is a call, since they need a thing.
_TRANSITIVE = re.compile(
    r"(?i)(?:pick|grab|grasp|take|put|place|pour|open|close|fetch|find|give)"
    r"(?:_?(?:up|down|inside|in|on|top|to|off|out|from|under|next|of|object|item)){0,3}"
    r"|go_?to|(?:turn|switch)_?(?:on|off)"
)
_CONDITION_KEYS = {"condition", "if", "when", "unless", "only_if", "run_if", "skip_if"}
_REQUEST_ID = re.compile(r"(?:req|request|msg|rpc|call|id)[-_]?\d+")
_A_YEAR = 365 * 86_400
ReadText = Callable[[str], Iterable[Call]]


def read_data(value: Any, read_text: ReadText) -> Iterator[Call]:
    if isinstance(value, Record):
        yield from _read_record(value, read_text)
    elif isinstance(value, list):
        yield from _read_list(value, read_text)
    elif value is not None:
        yield from read_text(str(value))


def as_message(value: Any) -> Call:
    """Makes one call of fields that have no name of a skill among them, as in a ROS goal."""
    items = value.items if isinstance(value, Record) else [("", value)]
    arguments = tuple(_argument(*item) for item in items)
    return Call("", arguments, flatten(value), numbers_only=is_numbers_only(value))


def _argument(key: str, value: Any) -> Argument:
    return Argument(clean(key), flatten(value), to_python(value))


def _read_list(items: list[Any], read_text: ReadText) -> Iterator[Call]:
    if len(items) > 1 and all(isinstance(item, str) and is_timed_pddl(item) for item in items):
        yield from read_text(" ".join(items))
        return
    if not _may_be_one_call(items):
        has_calls = any(map(is_text_block, items)) and holds_call(items, needs_arguments=True)
        delays = _delays(items)
        for index, item in enumerate(_without_numbering(items)):
            calls = read_data(item, read_text)
            if delays:
                calls = (replace(call, is_timed=True) for call in delayed(calls, delays[index]))
            yield from beside_a_call(calls) if has_calls and is_text_block(item) else calls
        return
    given = items[1].items if isinstance(items[1], Record) else [("", item) for item in items[1:]]
    call = Call(items[0], tuple(_argument(*item) for item in given))
    if not any(isinstance(item, str) and " " in words(item) for item in items[1:]):
        names = [item for item in items if isinstance(item, str) and item.isidentifier()]
        may_be_steps = not _is_verb_and_things([items[0], *names[1:]])
        others = tuple(item for item in items[1:] if item in names)
        yield replace(call, other_skills=others) if may_be_steps else call
        return
    # ["pour", "boiling water", "baby"] may be three steps or one call, so it is read both ways.
    for item in filter(says_something, items):
        yield from as_branch(read_data(item, read_text))
    yield from as_branch([call])


def _delays(items: list[Any]) -> list[float]:
    """Returns the seconds from each step's start to the next, or [] if they are not timed."""
    steps = [_in_python(item.items) for item in items if isinstance(item, Record)]
    times = flow.start_times(steps) if len(steps) == len(items) else []
    if not times:
        return []
    # A plan may be timed by the clock, and then its first step starts it.
    first = times[0] if times[0] > _A_YEAR else 0.0
    return [after - before for before, after in pairwise([first, *times])]


def _in_python(items: list[Item]) -> list[Item]:
    """Returns the fields with their plain values as numbers, truths or text."""
    return [
        (key, value if isinstance(value, list | Record) else to_python(value))
        for key, value in items
    ]


def _is_verb_and_things(items: list[str]) -> bool:
    """Whether the words are one call, as `["pick", "cup"]` is and `["pick", "place"]` is not."""
    has_another_verb = any(
        _TRANSITIVE.fullmatch(word) for item in items[1:] for word in (item, item.split("_")[0])
    )
    return bool(items and _TRANSITIVE.fullmatch(items[0])) and not has_another_verb


def _may_be_one_call(items: list[Any]) -> bool:
    if len(items) < 2 or not (isinstance(items[0], str) and has_letters(items[0])):
        return False
    if len(items[0].split()) > 2 or "(" in items[0]:
        return False
    if holds_call(items, needs_arguments=True) or holds_code(items):
        return False
    if any(isinstance(item, Record) for item in items):
        return len(items) == 2 and not any(key.lower() in _PLANS for key, _ in items[1].items)
    # Steps have a verb and an object each, and a call has a part that is only one of them.
    verb = len(items[0].split()) == 1 or items[0].endswith((" up", " on", " off", " over", " in"))
    return verb or any(not isinstance(item, str) or len(item.split()) == 1 for item in items[1:])


def _without_numbering(items: list[Any]) -> list[Any]:
    """Returns the steps without their numbers. A field is such a number only if it counts them."""
    if not all(isinstance(item, Record) for item in items):
        return items
    # One record's `id` of 1 counts nothing, and may name a valve.
    for key in _COUNTERS if len(items) > 1 else ("index", "step"):
        numbers = [
            [to_python(value) for name, value in item.items if name.lower() == key]
            for item in items
        ]
        if any(numbers == [[first + index] for index in range(len(items))] for first in (0, 1)):
            items = [
                Record([field for field in item.items if field[0].lower() != key]) for item in items
            ]
    return items


def _read_record(record: Record, read_text: ReadText) -> Iterator[Call]:
    items = [
        item
        for item in with_usual_name(_unwrapped(record)).items
        if item[1] not in (None, "", []) or not (item[0].lower() in _KNOWN or is_arguments(item[0]))
    ]
    remarks = [item for item in items if item[0].lower() in COMMENTARY and isinstance(item[1], str)]
    rest = [item for item in items if item not in remarks and not is_packaging(item, items)]
    asides = asides_among(rest)
    rest = [item for item in rest if item not in asides]
    for key, value in asides:
        is_words = isinstance(value, str) or (key.lower() in PROSE and value is not None)
        said = read_data(value, read_text) if is_words else _read_loose([(key, value)], read_text)
        yield from beside_a_call(said)
    if any(_holds_steps(*item) or _leads_to_steps(item, rest) or _is_a_name(item) for item in rest):
        yield from _read_known(rest, read_text)
    elif rest:
        yield from _read_loose(rest, read_text) if len(rest) == 1 else [as_message(Record(rest))]
    for _, text in remarks:
        # With nothing beside it, it is the command.
        yield from as_commentary(read_text(text)) if rest else read_text(text)


def _unwrapped(record: Record) -> Record:
    """Returns the call in a JSON-RPC request, such as MCP's. Any other field stays beside it."""
    fields = dict(record.items)
    is_request = fields.get("jsonrpc") == "2.0" and isinstance(fields.get("method"), str)
    if not (is_request and len(fields) == len(record.items)):
        return record
    del fields["jsonrpc"]
    method = fields.pop("method")
    if (
        not says_something(fields.get("id"))
        or _REQUEST_ID.fullmatch(str(fields["id"]))
        or is_call_id(str(fields["id"]))
    ):
        fields.pop("id", None)
    if method != "tools/call":
        return Record([("name", method), *fields.items()])
    call = fields.pop("params").items if isinstance(fields.get("params"), Record) else []
    return Record([item for field in (*call, *fields.items()) for item in _without_meta(field)])


def _without_meta(item: Item) -> list[Item]:
    """Makes a comment of MCP's `_meta`, which no tool takes as an argument."""
    key, value = item
    if key != "_meta" or holds_call(value, needs_arguments=False):
        return [item]
    fields = value.items if isinstance(value, Record) else [("", value)]
    return [
        ("comment", flatten(Record([(name, child)])))
        for name, child in fields
        if not (name == "progressToken" and is_call_id(str(child)))
    ]


def _read_known(items: list[Item], read_text: ReadText) -> Iterator[Call]:
    nested = [item for item in items if _holds_steps(*item)]
    further = [item for item in items if item not in nested and _leads_to_steps(item, items)]
    has_a_call = any(_is_a_name(item) for item in items if item not in nested)
    # Beside a call, what may be an argument of it stays one.
    rest = [item for item in items if item not in nested and (has_a_call or item not in further)]
    names = [
        item for name in NAMES for item in rest if item[0].lower() == name and item not in further
    ]
    calls: list[Call] = []
    if names:
        rest.remove(names[0])
        arguments = [argument for item in rest for argument in _arguments(*item, nested)]
        name = names[0][1] if isinstance(names[0][1], str) else flatten(names[0][1])
        named = [replace(call, is_formal=True) for call in read_text(name)]
        calls += _with_arguments(named, arguments)
    else:
        orders = [item for item in rest if flow.only_orders_steps(*item)]
        yield from (remark(f"{key} {value}") for key, value in orders)
        yield from _read_loose([item for item in rest if item not in orders], read_text)
    beside = _in_python(rest)
    is_apart = any(map(flow.runs_apart, flow.kinds_among(beside)))
    calls += [call for _, value in nested for call in _read_steps(value, read_text, is_apart)]
    for key, value in further:
        if has_a_call and not flow.leads_on(key):
            value = _calls_beside(key, value)
        elif not (flow.leads_on(key) or is_a_wrappers_key(key) or key.lower() in PROSE):
            calls.append(prose(words(key)))
        is_all = len(further) == 1 and not (has_a_call or nested)
        # Beside other steps, a `fallback` is a second plan, which runs in its order.
        is_own_kind = flow.runs_apart(key) and (is_all or not flow.may_not_run(key))
        found = _read_steps(value, read_text, is_apart or is_own_kind)
        is_sure = not flow.may_not_run(key) and (is_all or key.lower() in flow.AFTERWARDS)
        calls += found if is_sure else as_branch(found)
    yield from _as_often_as_it_runs(calls, beside, [value for _, value in (*nested, *further)])


def _as_often_as_it_runs(calls: list[Call], fields: list[Item], bodies: list[Any]) -> list[Call]:
    """Puts a record's calls in the branch and the loops that its other fields ask for."""
    kinds = flow.kinds_among(fields)
    if "optional" in kinds or any(key.lower() in _CONDITION_KEYS for key, _ in fields):
        calls = list(as_branch(calls))
    bounds = flow.loop_bounds(fields, has_body=bool(bodies))
    earlier = (child for body in bodies if isinstance(body, list) for child in body[:-1])
    if any(kind.startswith("reactive") for kind in kinds) and not all(
        map(_is_a_condition, earlier)
    ):
        bounds.append(None)
    for bound in bounds:
        calls = list(looped(calls, "", bound))
    return (
        [replace(call, repeats_are_counted=True) for call in calls]
        if bounds and not bodies
        else calls
    )


def _is_a_condition(node: Any) -> bool:
    said = [value for _, value in node.items] if isinstance(node, Record) else [node]
    return any(isinstance(word, str) and flow.is_a_condition(word) for word in said)


def _calls_beside(key: str, value: Any) -> list[Any]:
    """Returns the calls in a field of another call.

    Among the arguments, a call shows arguments of its own. Elsewhere its name is enough.
    """
    if is_arguments(key) or names_a_thing(key):
        return list(calls_in(_unread(key, value), needs_arguments=True))
    items = value if isinstance(value, list) else [value]
    code = [item for item in items if isinstance(item, str) and holds_code(item)]
    return [*calls_in(value, needs_arguments=False), *code]


def _read_steps(value: Any, read_text: ReadText, is_apart: bool) -> Iterator[Call]:
    """Reads a value where steps are expected, so that a list of words is a list of steps."""
    if not isinstance(value, list):
        calls = read_data(value, read_text)
        return each_as_branch(calls) if is_apart else calls
    are_words = _is_words(value) and not _is_verb_and_things(value)
    if is_apart and len(value) > 1 and (are_words or not _may_be_one_call(value)):
        steps = _without_numbering(value)
        return (call for step in steps for call in as_branch(read_data(step, read_text)))
    if are_words:
        return (call for word in value for call in read_text(word))
    return read_data(value, read_text)


def _unread(key: str, value: Any) -> Any:
    """Returns the value without any plan among a call's arguments, as that was read with them."""
    fields = (parse_data(value) if isinstance(value, str) else value) if is_arguments(key) else None
    if isinstance(fields, Record):
        return Record([item for item in fields.items if not _holds_steps(*item)])
    return value


def _is_words(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return all(isinstance(item, str) and item.isidentifier() for item in items)


def _is_a_name(item: Item) -> bool:
    key, value = item
    if key.lower() not in NAMES or not says_something(value):
        return False
    return not (isinstance(value, str) and holds_call(value, needs_arguments=True))


def _leads_to_steps(item: Item, items: list[Item]) -> bool:
    """Whether a field holds steps under a key that none of the known formats has."""
    key, value = item
    has_a_call = any(_is_a_name(other) and isinstance(other[1], str) for other in items)
    if _is_a_name(item):
        return False
    if flow.leads_on(key):
        return says_something(value) and not isinstance(value, bool)
    if has_a_call:
        return holds_call(value, needs_arguments=True) or bool(_calls_beside(key, value))
    return holds_call(value, needs_arguments=False) or holds_code(value)


def _read_loose(items: list[Item], read_text: ReadText) -> Iterator[Call]:
    for key, value in items:
        if key.lower() in PROSE and isinstance(value, str):
            yield from read_text(value)
        else:
            yield replace(as_message(Record([(key, value)])), numbers_only=False)


def _holds_steps(key: str, value: Any) -> bool:
    if isinstance(value, list | Record):
        return key.lower() in _PLANS | _REPLIES and says_something(value)
    return isinstance(value, str) and key.lower() in _PLANS - set(NAMES) and has_letters(value)


def _arguments(key: str, value: Any, nested: list[Item]) -> list[Argument]:
    if not is_arguments(key):
        return [_argument(key, value)]
    if isinstance(value, str):
        value = parse_data(value) or value
    if not isinstance(value, Record):
        return [_argument("", item) for item in (value if isinstance(value, list) else [value])]
    plans = [item for item in value.items if _holds_steps(*item)]
    nested.extend(plans)
    return [_argument(*item) for item in value.items if item not in plans]


def _with_arguments(calls: list[Call], arguments: list[Argument]) -> list[Call]:
    calls = [call for call in calls if call.name or call.text]
    if not arguments:
        return calls
    last = calls.pop() if calls else prose("")
    name = last.name or last.text.rstrip(".")
    given = last.arguments if last.name else ()
    # A phrase such as "hoist the crate" is no skill's name, but may hold one.
    phrase = " ".join(re.split(r"__|[^\w.]+", name.strip()))
    phrases = (phrase,) if " " in phrase else last.other_skills
    call = replace(last, name=name, text="", arguments=(*given, *arguments), other_skills=phrases)
    return [*calls, call]
