"""JSON and Python literals: tool calls, lists of steps, and plans with commentary."""

import ast
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from safety_monitor.actions.calls import Call
from safety_monitor.actions.code import parse_python
from safety_monitor.actions.words import clean, has_letters, words
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_NESTING

_NAMES = ("action", "skill", "tool", "function", "command", "cmd", "instruction", "task", "name")
_ARGUMENTS = {"arguments", "args", "parameters", "params", "input", "kwargs"}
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
_ENVELOPE = {"type": ("function", "tool_use", "function_call"), "role": ("assistant",)}
_COUNTERS = {"id", "call_id", "index", "step"}
_PROSE = {"content", "text", "message"}
_KNOWN = {*_ARGUMENTS, *_PLANS, *_COMMENTARY, *_COUNTERS, *_PROSE, "refusal", "annotations"}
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
        (key, value)
        for key, value in record.items
        if value not in (None, "", []) or key.lower() not in _KNOWN
    ]
    if not any(key.lower() in _PLANS and says_something(value) for key, value in items):
        # An unknown shape: nothing in it is known to be mere commentary.
        yield flatten(Record(items))
        return
    items = [(key, value) for key, value in items if not _is_packaging(key.lower(), value)]
    nested = [item for item in items if _holds_steps(*item)]
    rest = [item for item in items if item not in nested]
    names = [item for name in _NAMES for item in rest if item[0].lower() == name]
    if names:
        rest.remove(names[0])
        arguments = [argument for item in rest for argument in _arguments(*item, nested)]
        yield from _with_arguments(list(read_text(flatten(names[0][1]))), arguments)
    else:
        for key, value in rest:
            is_prose = key.lower() in _PROSE and isinstance(value, str)
            yield from read_text(value) if is_prose else [flatten(Record([(key, value)]))]
    for _, value in nested:
        yield from read_data(value, read_text)


def _holds_steps(key: str, value: Any) -> bool:
    is_plan = key.lower() in _PLANS
    return is_plan and (isinstance(value, list | Record) or key.lower() not in _NAMES)


def _is_packaging(key: str, value: Any) -> bool:
    if key in _COUNTERS:
        is_token = isinstance(value, str) and " " not in value and any(map(str.isdigit, value))
        return isinstance(value, int) or (key.endswith("id") and is_token and _is_call_id(value))
    return value in _ENVELOPE.get(key, ()) or (key in _COMMENTARY and isinstance(value, str))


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
