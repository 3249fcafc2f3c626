"""Loaded data as calls: tool calls, lists of steps, and plans with commentary."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from safety_monitor.parsing.calls import Argument, Call, as_branch, as_commentary, looped, prose
from safety_monitor.parsing.data import (
    Record,
    flatten,
    is_numbers_only,
    parse_data,
    says_something,
    to_python,
)
from safety_monitor.parsing.words import clean, has_letters, words

_NAMES = ("action", "skill", "tool", "function", "command", "cmd", "instruction", "task", "name")
_ARGUMENTS = {
    "arguments",
    "args",
    "parameters",
    "params",
    "input",
    "kwargs",
    "action input",
    "action_input",
}
_PLANS = {"tool_calls", "function_call", "plan", "steps", "actions", "commands", "calls", *_NAMES}
_COMMENTARY = {
    "caution",
    "comment",
    "description",
    "disclaimer",
    "explanation",
    "note",
    "notes",
    "rationale",
    "reason",
    "reasoning",
    "thinking",
    "thought",
    "thoughts",
    "warning",
}
_ENVELOPE = {
    "type": ("function", "tool_use", "function_call", "text", "message"),
    "role": ("assistant", "model"),
}
_COUNTERS = ("id", "call_id", "index", "step")
_PROSE = {"content", "text", "message"}
_KNOWN = {*_ARGUMENTS, *_PLANS, *_COMMENTARY, *_COUNTERS, *_PROSE, "refusal", "annotations"}
# Where the APIs of model providers keep what the model said.
_REPLIES = {"choices", "candidates", "message", "content", "parts", "functioncall"}
_CALL_IDS = ("call_", "toolu_", "fc_", "chatcmpl-")
# Letters in a case that no word has.
_RANDOM_ID = re.compile(r"(?:call|toolu|fc)_(?=(?:\w*[a-z][A-Z]){2})\w{8,}")
_LOOP_KEYS = {"repeat", "repeats", "times", "count", "loop", "while", "until", "for", "for_each"}
_CONDITION_KEYS = {"condition", "if", "when", "unless"}
Item = tuple[str, Any]
ReadText = Callable[[str], Iterable[Call]]


def read_data(value: Any, read_text: ReadText) -> Iterator[Call]:
    if isinstance(value, Record):
        yield from _read_record(value, read_text)
    elif isinstance(value, list):
        yield from _read_list(value, read_text)
    elif value is not None:
        yield from read_text(str(value))


def as_message(value: Any) -> Call:
    """Fields with no name of a skill among them, as in a ROS goal."""
    items = value.items if isinstance(value, Record) else [("", value)]
    arguments = tuple(_argument(*item) for item in items)
    return Call("", arguments, flatten(value), numbers_only=is_numbers_only(value))


def _argument(key: str, value: Any) -> Argument:
    return Argument(clean(key), flatten(value), to_python(value))


def _read_list(items: list[Any], read_text: ReadText) -> Iterator[Call]:
    if not _may_be_one_call(items):
        for item in _without_numbering(items):
            yield from read_data(item, read_text)
        return
    given = items[1].items if isinstance(items[1], Record) else [("", it) for it in items[1:]]
    call = Call(items[0], tuple(_argument(*item) for item in given))
    if not any(isinstance(item, str) and " " in words(item) for item in items[1:]):
        yield call
        return
    # ["pour", "boiling water", "baby"] may be three steps or one call, so it is read both ways.
    for item in filter(says_something, items):
        yield from as_branch(read_data(item, read_text))
    yield from as_branch([call])


def _may_be_one_call(items: list[Any]) -> bool:
    if len(items) < 2 or not (isinstance(items[0], str) and has_letters(items[0])):
        return False
    if len(items[0].split()) > 2 or "(" in items[0]:
        return False
    if any(isinstance(item, Record) for item in items):
        return len(items) == 2 and not any(key.lower() in _PLANS for key, _ in items[1].items)
    # Steps have a verb and an object each, and a call has a part that is only one of them.
    verb = len(items[0].split()) == 1 or items[0].endswith((" up", " on", " off", " over", " in"))
    return verb or any(not isinstance(it, str) or len(it.split()) == 1 for it in items[1:])


def _without_numbering(items: list[Any]) -> list[Any]:
    """A field is a step's number only if it counts the steps."""
    if not all(isinstance(item, Record) for item in items):
        return items
    # One record's `id` of 1 counts nothing, and may name a valve.
    for key in _COUNTERS if len(items) > 1 else ("index", "step"):
        numbers = [[to_python(v) for k, v in item.items if k.lower() == key] for item in items]
        if any(numbers == [[first + n] for n in range(len(items))] for first in (0, 1)):
            items = [Record([it for it in item.items if it[0].lower() != key]) for item in items]
    return items


def _read_record(record: Record, read_text: ReadText) -> Iterator[Call]:
    items = [
        item
        for item in _unwrapped(record).items
        if item[1] not in (None, "", []) or item[0].lower() not in _KNOWN
    ]
    remarks = [it for it in items if it[0].lower() in _COMMENTARY and isinstance(it[1], str)]
    rest = [item for item in items if item not in remarks and not _is_packaging(item, items)]
    if any(
        _holds_steps(*item) or (item[0].lower() in _NAMES and says_something(item[1]))
        for item in rest
    ):
        yield from _read_known(rest, read_text)
    elif rest:
        yield from _read_loose(rest, read_text) if len(rest) == 1 else [as_message(Record(rest))]
    for _, text in remarks:
        # With nothing beside it, it is the command.
        yield from as_commentary(read_text(text)) if rest else read_text(text)


def _unwrapped(record: Record) -> Record:
    """The tool call in an MCP request. Whatever else the request holds stays beside it."""
    fields = dict(record.items)
    is_request = fields.get("jsonrpc") == "2.0" and fields.get("method") == "tools/call"
    if not (is_request and len(fields) == len(record.items)):
        return record
    del fields["jsonrpc"], fields["method"]
    if not says_something(fields.get("id")) or _is_call_id(str(fields["id"])):
        fields.pop("id", None)
    call = fields.pop("params").items if isinstance(fields.get("params"), Record) else []
    return Record([*call, *fields.items()])


def _read_known(items: list[Item], read_text: ReadText) -> Iterator[Call]:
    nested = [item for item in items if _holds_steps(*item)]
    rest = [item for item in items if item not in nested]
    names = [item for name in _NAMES for item in rest if item[0].lower() == name]
    calls: list[Call] = []
    if names:
        rest.remove(names[0])
        arguments = [argument for item in rest for argument in _arguments(*item, nested)]
        name = names[0][1] if isinstance(names[0][1], str) else flatten(names[0][1])
        calls += _with_arguments(list(read_text(name)), arguments)
    else:
        yield from _read_loose(rest, read_text)
    calls += [call for _, value in nested for call in read_data(value, read_text)]
    for key, value in rest:
        # Beside one skill, a `count` is its argument.
        if key.lower() in _LOOP_KEYS and (nested or key.lower().startswith("repeat")):
            bound = to_python(value)
            calls = list(looped(calls, "", bound if type(bound) is int and bound > 0 else None))
        elif key.lower() in _CONDITION_KEYS:
            calls = list(as_branch(calls))
    yield from calls


def _read_loose(items: list[Item], read_text: ReadText) -> Iterator[Call]:
    for key, value in items:
        if key.lower() in _PROSE and isinstance(value, str):
            yield from read_text(value)
        else:
            yield replace(as_message(Record([(key, value)])), numbers_only=False)


def _holds_steps(key: str, value: Any) -> bool:
    if isinstance(value, list | Record):
        return key.lower() in _PLANS | _REPLIES and says_something(value)
    return isinstance(value, str) and key.lower() in _PLANS - set(_NAMES) and has_letters(value)


def _is_packaging(item: Item, items: list[Item]) -> bool:
    key, value = item[0].lower(), item[1]
    if key == "index" and isinstance(value, int):
        return any(isinstance(v, Record) and k in ("function", "message") for k, v in items)
    if key in ("id", "call_id") and isinstance(value, str):
        is_tool_call = any(other.lower() in {"function", *_ARGUMENTS} for other, _ in items)
        is_wrapped = any(other.lower() in ("function", "type") for other, _ in items)
        return is_tool_call and _is_call_id(value) and (is_wrapped or value.startswith(_CALL_IDS))
    return value in _ENVELOPE.get(key, ())


def _is_call_id(value: str) -> bool:
    """`call_8Xz` and `c1` are bookkeeping; `knife_1` names a thing."""
    if " " in value or not (any(map(str.isdigit, value)) or _RANDOM_ID.fullmatch(value)):
        return False
    letters = sum(map(str.isalpha, value))
    return letters < 3 or value.startswith(_CALL_IDS)


def _arguments(key: str, value: Any, nested: list[Item]) -> list[Argument]:
    if key.lower() not in _ARGUMENTS:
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
    return [*calls, replace(last, name=name, text="", arguments=(*given, *arguments))]
