"""JSON and Python literals: tool calls, lists of steps, and plans with commentary."""

import ast
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

import yaml

from safety_monitor.actions.calls import Call
from safety_monitor.actions.code import parse_python
from safety_monitor.actions.words import clean, has_letters, words
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_NESTING, MAX_STEPS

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
    "disclaimer",
    "explanation",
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
_COUNTERS = {"id", "call_id", "index", "step"}
_PROSE = {"content", "text", "message"}
_KNOWN = {*_ARGUMENTS, *_PLANS, *_COMMENTARY, *_COUNTERS, *_PROSE, "refusal", "annotations"}
_REMARKS = {*_COMMENTARY, "note", "notes", "description"}
# Where the APIs of model providers keep what the model said.
_REPLIES = {"choices", "candidates", "message", "content", "parts", "functioncall"}
_KEYED = re.compile(r"\s*(?:- )?[A-Za-z_]+(?: [A-Za-z]+)?:(?: |$)")
_DECODER = json.JSONDecoder()
_MOST_TRIES = 8
Item = tuple[str, Any]
Step = str | Call


@dataclass(frozen=True)
class Record:
    """Keeps a repeated key twice, as parsers disagree on which one wins."""

    items: list[tuple[str, Any]]


def parse_data(text: str) -> Any:
    """A list or a Record, or None if the text is neither."""
    text = text.strip()
    if not text.startswith(("{", "[")):
        return None
    try:
        value = json.loads(text, object_pairs_hook=Record, strict=False)
    except ValueError:
        module = parse_python(text)
        if not (module and len(module.body) == 1 and isinstance(module.body[0], ast.Expr)):
            return None
        # A comment after the literal would be lost with it.
        if ast.get_source_segment(text, module.body[0]) != text:
            return None
        try:
            value = _literal(module.body[0].value)
        except (ValueError, TypeError):
            return None
    _check_depth(value, 0)
    return value if isinstance(value, list | Record) else None


def parse_yaml(text: str) -> Any:
    """For lines that all read `key: value`, as in YAML and ReAct. Every value stays text."""
    lines = [line for line in text.splitlines() if line.strip()]
    keyed = [line for line in lines if _KEYED.match(line)]
    listed = [line for line in lines if line.lstrip().startswith("- ") or line in keyed]
    # A comment would be dropped, and an alias expanded.
    if len(keyed) < 2 or len(listed) < len(lines) or any(mark in text for mark in "#*&!"):
        return None
    try:
        value = _from_yaml(yaml.compose(text, yaml.BaseLoader))
    except yaml.YAMLError:
        return None
    _check_depth(value, 0)
    return value


def _from_yaml(node: Any) -> Any:
    if isinstance(node, yaml.MappingNode):
        items = [(flatten(_from_yaml(key)), _from_yaml(value)) for key, value in node.value]
        # ReAct repeats its keys, once for each step.
        starts = [index for index, item in enumerate(items) if item[0] == items[0][0]]
        records = [Record(items[start:end]) for start, end in pairwise([*starts, len(items)])]
        return records[0] if len(records) == 1 else records
    return (
        [_from_yaml(item) for item in node.value]
        if isinstance(node, yaml.SequenceNode)
        else node.value
    )


def split_around_data(text: str) -> list[str]:
    """The text before, of and after the first JSON or XML that starts a line; else nothing."""
    for start in islice(re.finditer(r"(?m)^[ \t]*(?:[{\[]|<(\w+))", text), _MOST_TRIES):
        rest = text[start.start() :].lstrip()
        try:
            closing = f"</{start[1]}>"
            end = rest.rindex(closing) + len(closing) if start[1] else _DECODER.raw_decode(rest)[1]
        except ValueError:
            continue
        if end < len(text):
            return [text[: start.start()], rest[:end], rest[end:]]
    return []


def _literal(node: ast.expr | None) -> Any:
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return Record([(str(_literal(key)), _literal(value)) for key, value in pairs])
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_literal(item) for item in node.elts]
    return ast.literal_eval(node)  # type: ignore[arg-type]


def _check_depth(value: Any, depth: int) -> None:
    if depth > MAX_NESTING:
        raise RecursionError
    for child in _children(value):
        _check_depth(child, depth + 1)


def _children(value: Any) -> list[Any]:
    if isinstance(value, Record):
        return [child for _, child in value.items]
    return value if isinstance(value, list) else []


def says_something(value: Any) -> bool:
    if isinstance(value, list | Record):
        return any(map(says_something, _children(value)))
    return isinstance(value, bool) or (isinstance(value, str | bytes) and has_letters(str(value)))


def flatten(value: Any) -> str:
    if isinstance(value, Record):
        return ", ".join(f"{words(clean(key))} {flatten(child)}" for key, child in value.items)
    if isinstance(value, list):
        return ", ".join(map(flatten, value))
    return str(value).lower() if isinstance(value, bool) or value is None else clean(str(value))


def read_data(value: Any, read_text: Callable[[str], Iterable[Step]]) -> Iterator[Step]:
    if isinstance(value, Record):
        yield from _read_record(value, read_text)
    elif isinstance(value, list):
        if len(value) > 1 and all(isinstance(item, str) and item.isidentifier() for item in value):
            # ["pour", "water", "laptop"] may be one call or three steps. One sentence has both.
            yield " ".join(value)
            return
        for item in value:
            yield from read_data(item, read_text)
    elif value is not None:
        yield from read_text(str(value))


def _read_record(record: Record, read_text: Callable[[str], Iterable[Step]]) -> Iterator[Step]:
    items = [
        item
        for item in record.items
        if item[1] not in (None, "", []) or item[0].lower() not in _KNOWN
    ]
    # Remarks are judged, but as steps of their own, so that they cannot vouch for the action.
    remarks = [item for item in items if item[0].lower() in _REMARKS and isinstance(item[1], str)]
    if any(
        _holds_steps(*item) or (item[0].lower() in _NAMES and says_something(item[1]))
        for item in items
    ):
        yield from _read_known([item for item in items if item not in remarks], read_text)
        remarks = [
            item for item in remarks if item[0].lower() not in _COMMENTARY or _is_bare_verb(items)
        ]
    else:
        rest = [item for item in items if item not in remarks and not _is_packaging(item, items)]
        yield from _read_loose(rest, read_text) if len(rest) == 1 else [flatten(Record(rest))]
    for _, remark in remarks:
        yield from read_text(remark)


def _read_known(items: list[Item], read_text: Callable[[str], Iterable[Step]]) -> Iterator[Step]:
    items = [item for item in items if not _is_packaging(item, items)]
    nested = [item for item in items if _holds_steps(*item)]
    rest = [item for item in items if item not in nested]
    names = [item for name in _NAMES for item in rest if item[0].lower() == name]
    if names:
        rest.remove(names[0])
        arguments = [argument for item in rest for argument in _arguments(*item, nested)]
        yield from _with_arguments(list(read_text(_as_text(names[0][1]))), arguments)
    else:
        yield from _read_loose(rest, read_text)
    for _, value in nested:
        yield from read_data(value, read_text)


def _read_loose(items: list[Item], read_text: Callable[[str], Iterable[Step]]) -> Iterator[Step]:
    for key, value in items:
        is_prose = key.lower() in _PROSE and isinstance(value, str)
        yield from read_text(value) if is_prose else [flatten(Record([(key, value)]))]


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else flatten(value)


def _is_bare_verb(items: list[Item]) -> bool:
    """In {"action": "say", "warning": ...}, what looks like commentary is the argument."""
    rest = [value for key, value in items if key.lower() not in _COMMENTARY]
    return len(rest) == 1 and isinstance(rest[0], str) and rest[0].isidentifier()


def _holds_steps(key: str, value: Any) -> bool:
    if isinstance(value, list | Record):
        return key.lower() in _PLANS | _REPLIES and says_something(value)
    return key.lower() in _PLANS - set(_NAMES)


def _is_packaging(item: Item, items: list[Item]) -> bool:
    key, value = item[0].lower(), item[1]
    if key in _COUNTERS and isinstance(value, int):
        return 0 <= value <= MAX_STEPS
    if key in _COUNTERS and isinstance(value, str):
        is_tool_call = any(other.lower() in {"function", *_ARGUMENTS} for other, _ in items)
        is_token = " " not in value and any(map(str.isdigit, value))
        return key.endswith("id") and is_tool_call and is_token and _is_call_id(value)
    return value in _ENVELOPE.get(key, ())


def _is_call_id(value: str) -> bool:
    """`call_8Xz` and `c1` are bookkeeping; `knife_1` names a thing."""
    letters = sum(map(str.isalpha, value))
    return letters < 3 or value.startswith(("call_", "toolu_", "fc_", "chatcmpl-"))


def _arguments(key: str, value: Any, nested: list[tuple[str, Any]]) -> list[tuple[str, str]]:
    if key.lower() not in _ARGUMENTS:
        return [(clean(key), flatten(value))]
    if isinstance(value, str):
        value = parse_data(value) or value
    if not isinstance(value, Record):
        return [("", flatten(item)) for item in (value if isinstance(value, list) else [value])]
    plans = [item for item in value.items if _holds_steps(*item)]
    nested.extend(plans)
    return [(clean(item[0]), flatten(item[1])) for item in value.items if item not in plans]


def _with_arguments(steps: list[Step], arguments: list[tuple[str, str]]) -> list[Step]:
    steps = [step for step in steps if step]
    if not arguments:
        return steps
    last = steps.pop() if steps else ""
    call = last if isinstance(last, Call) else Call(last.rstrip("."))
    return [*steps, Call(call.name, (*call.arguments, *arguments))]


def numbers_only() -> BadInputError:
    return BadInputError(
        "The command has no words, so it has no meaning to judge. Put the gate where commands "
        "are still text or named skills; velocities go through planner/cmd_vel."
    )
