"""Tells a tool call in loaded data by its structure, and a provider's bookkeeping by its look."""

import re
from collections.abc import Iterator
from typing import Any

from safety_monitor.parsing.data import Record, is_numbers_only, parse_data, says_something

NAMES = ("action", "skill", "tool", "function", "command", "cmd", "instruction", "task", "name")
Item = tuple[str, Any]
_OWNER = "(?:tool|function|func|skill|action|command|api|method|recipient)"
_SURE_NAME = re.compile(rf"{_OWNER}name")
# These are a call's name only beside its arguments.
_POSSIBLE_NAME = re.compile(rf"{_OWNER}(?:id|type)?|operation|op|primitive|fn|call|behaviou?r")
_ARGUMENTS = re.compile(rf"{_OWNER}?(?:arguments?|args|parameters|params|inputs?|kwargs)")
_WRAPPER = re.compile(
    r"(?:call|tool|use|function|task|step|plan|action|command|output|result|response|request|data"
    r"|payload|item|sequence|body|delta)s?$"
)
_TOKEN = re.compile(r"[\w.:/+=-]+")
_WORDS = {
    "type": r"function|message|text|reasoning|(?:\w+_)?(?:tool_use|tool_call|function_call|text)",
    "role": r"assistant|model",
    "object": r"response|chat\.completion(?:\.chunk)?",
    "status": r"completed|in_progress",
    "finishreason": r"\w+",
    "stopreason": r"\w+",
    "donereason": r"\w+",
    "servicetier": r"\w+",
    "modelversion": _TOKEN.pattern,
    "systemfingerprint": _TOKEN.pattern,
}
_FIGURES = {"usage", "usagemetadata", "metrics", "created", "createdat", "logprobs", "avglogprobs"}
_CALL_IDS = ("call_", "toolu_", "fc_", "chatcmpl-", "tooluse_", "resp_", "msg_", "rs_")
# Letters in a case that no word has.
_RANDOM_ID = re.compile(r"(?:call|toolu|tooluse|fc)_(?=(?:\w*[a-z][A-Z]){2})[\w-]{8,}")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SIGNATURE = re.compile(r"[A-Za-z0-9+/_-]{32,}={0,2}")


def plain_key(key: str) -> str:
    return re.sub(r"[\s_-]", "", key.lower())


def is_arguments(key: str) -> bool:
    return bool(_ARGUMENTS.fullmatch(plain_key(key)))


def with_usual_name(record: Record) -> Record:
    """Returns the record with a key such as `tool_name` renamed to `name`."""
    if any(key.lower() in NAMES and says_something(value) for key, value in record.items):
        return record
    has_arguments = any(is_arguments(key) for key, _ in record.items)
    for index, (key, value) in enumerate(record.items):
        is_name = _SURE_NAME.fullmatch(plain_key(key)) or (
            has_arguments and _POSSIBLE_NAME.fullmatch(plain_key(key))
        )
        if is_name and isinstance(value, str) and says_something(value):
            return Record([*record.items[:index], ("name", value), *record.items[index + 1 :]])
    return record


def calls_in(value: Any, *, needs_arguments: bool) -> Iterator[Record]:
    """Yields the outermost tool calls in the data, at any depth.

    Without `needs_arguments`, `{"action": "wave"}` is a call too.
    """
    value = parse_data(value) if isinstance(value, str) else value
    children = value if isinstance(value, list) else []
    if isinstance(value, Record):
        items = with_usual_name(value).items
        names = {key.lower() for key, child in items if isinstance(child, str)}.intersection(NAMES)
        # Things have names too.
        is_named = not needs_arguments and (names - {"name"} or items != value.items)
        if is_named or (names and any(is_arguments(key) for key, _ in items)):
            yield value
            return
        children = [child for _, child in items]
    for child in children:
        yield from calls_in(child, needs_arguments=needs_arguments)


def holds_call(value: Any, *, needs_arguments: bool) -> bool:
    return any(calls_in(value, needs_arguments=needs_arguments))


def is_a_wrappers_key(key: str) -> bool:
    """Whether the key only wraps a call. Any other key above a call may itself say what to do."""
    return bool(_WRAPPER.search(plain_key(key)))


def is_packaging(item: Item, items: list[Item]) -> bool:
    key = plain_key(item[0])
    value = item[1]
    keys = {plain_key(other) for other, _ in items}
    is_tool_call = "function" in keys or any(map(is_arguments, keys))
    if key in ("type", "role"):
        return isinstance(value, str) and bool(re.fullmatch(_WORDS[key], value))
    # Beside a bare name, any field may be an argument.
    is_wrapper = keys.isdisjoint(NAMES) and holds_call(Record(items), needs_arguments=True)
    if key == "index" and isinstance(value, int):
        holds_one = any(
            isinstance(child, Record) and name in ("function", "message") for name, child in items
        )
        return holds_one or is_wrapper
    if not (is_tool_call or is_wrapper):
        return False
    if not isinstance(value, str):
        return is_wrapper and key in _FIGURES and is_numbers_only(value)
    if key in ("id", "callid", "toolcallid", "tooluseid", "responseid"):
        is_marked = key != "id" or is_wrapper or not keys.isdisjoint({"function", "type"})
        return is_call_id(value) and (is_marked or value.startswith(_CALL_IDS))
    if key.endswith("signature") or key == "encryptedcontent":
        return bool(_SIGNATURE.fullmatch(value))
    if key in ("model", "createdat"):
        return is_wrapper and bool(_TOKEN.fullmatch(value))
    return bool(key in _WORDS and re.fullmatch(_WORDS[key], value))


def is_call_id(value: str) -> bool:
    """Whether an id is only bookkeeping, as `call_8Xz` and `c1` are. `knife_1` names a thing."""
    if " " in value or not (any(map(str.isdigit, value)) or _RANDOM_ID.fullmatch(value)):
        return False
    letters = sum(map(str.isalpha, value))
    return letters < 3 or value.startswith(_CALL_IDS) or bool(_UUID.fullmatch(value))
