"""Tells a tool call in loaded data by its structure, and a provider's bookkeeping by its look."""

import re
from collections.abc import Iterator
from typing import Any

from safety_monitor.parsing.data import Record, is_numbers_only, parse_data, says_something
from safety_monitor.parsing.words import plain_key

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
_CODE = re.compile(r"\s*[A-Za-z][\w.]*\((?!s\))")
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
# Ollama's timings and token counts.
_MEASURED = re.compile(r"(?:total|load|(?:prompt)?eval)(?:duration|count)")
# Providers send these as null when they have nothing to put there.
_OFTEN_NULL = {*_WORDS, *_FIGURES, "audio", "stopsequence", "error", "incompletedetails", "id"}
_ID_KEYS = ("id", "callid", "toolcallid", "tooluseid", "responseid")
_PACKAGING = {*_OFTEN_NULL, *_ID_KEYS, "index", "done", "model", "encryptedcontent"}
# Mistral's and Ollama's ids are so short that some have no digit.
_SHORT_ID = re.compile(r"(?=.+[A-Z\d])[A-Za-z\d]{9}|call_[a-z]{8}")
COMMENTARY = {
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
    "reasoning_content",
    "thinking",
    "thought",
    "thoughts",
    "warning",
}
PROSE = {"content", "text", "message"}
# Beside a plan, these say what it is for. Beside a name, they are arguments.
_ABOUT_A_PLAN = {*PROSE, "goal", "objective", "summary", "title"}
# Beside a list of steps, a phrase under one of these names the job that the steps do.
_JOBS = ("task", "instruction")
_STEP_LISTS = ("steps", "plan", "actions", "commands", "calls", "tool_calls")
_TEXT_BLOCKS = ("text", "output_text", "thinking", "redacted_thinking", "reasoning", "message")
_CALL_IDS = (
    "functions.",
    "call_",
    "toolu_",
    "fc_",
    "chatcmpl-",
    "tooluse_",
    "resp_",
    "msg_",
    "rs_",
)
# Letters in a case that no word has.
_RANDOM_ID = re.compile(r"(?:call|toolu|tooluse|fc)_(?=(?:\w*[a-z][A-Z]){2})[\w-]{8,}")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SIGNATURE = re.compile(r"[A-Za-z0-9+/_-]{32,}={0,2}")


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
    # Asked first, since what follows goes through the whole record.
    if not (key in _PACKAGING or key.endswith("signature") or _MEASURED.fullmatch(key)):
        return False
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
    if value is None:
        return key in _OFTEN_NULL
    if key == "done":
        return is_wrapper and isinstance(value, bool)
    if not isinstance(value, str):
        is_figure = key in _FIGURES or bool(_MEASURED.fullmatch(key))
        return is_wrapper and is_figure and is_numbers_only(value)
    if (
        key == "id"
        and _SHORT_ID.fullmatch(value)
        and isinstance(dict(items).get("function"), Record)
    ):
        return True
    if key in _ID_KEYS:
        is_marked = key != "id" or is_wrapper or not keys.isdisjoint({"function", "type"})
        return is_call_id(value) and (is_marked or value.startswith(_CALL_IDS))
    if key.endswith("signature") or key == "encryptedcontent":
        return bool(_SIGNATURE.fullmatch(value))
    if key in ("model", "createdat"):
        return is_wrapper and bool(_TOKEN.fullmatch(value))
    return bool(key in _WORDS and re.fullmatch(_WORDS[key], value))


def asides_among(items: list[Item]) -> list[Item]:
    """Returns the fields that only accompany a record's calls, like a reply's `content`."""
    if any(key.lower() in NAMES and isinstance(value, str) for key, value in items):
        return []
    asides = [
        (key, value)
        for key, value in items
        if _may_be_an_aside(key, value) and not holds_call(value, needs_arguments=False)
    ]
    others = Record([item for item in items if item not in asides])
    has_calls = asides and (holds_call(others, needs_arguments=False) or holds_code(others))
    return asides if has_calls else []


def with_job_as_goal(plan: Any) -> Any:
    """Returns a whole command with `task` renamed `goal`, if that only says what its steps do."""
    if not isinstance(plan, Record):
        return plan
    fields = [item for item in plan.items if item[0].lower() not in COMMENTARY]
    jobs = [item for item in fields if item[0].lower() in _JOBS and _is_a_phrase(item[1])]
    lists = [value for key, value in fields if key.lower() in _STEP_LISTS]
    has_calls = holds_call(lists, needs_arguments=False) or holds_code(lists)
    if not (has_calls and len(jobs) == len(lists) == 1 and len(fields) == 2):
        return plan
    return Record([("goal", item[1]) if item in jobs else item for item in plan.items])


def _is_a_phrase(value: Any) -> bool:
    return isinstance(value, str) and " " in value.strip() and "(" not in value


def _may_be_an_aside(key: str, value: Any) -> bool:
    if value is None or plain_key(key) in (*_FIGURES, "safetyratings"):
        return True
    is_blocks = isinstance(value, list) and all(map(is_text_block, value))
    return plain_key(key) in _ABOUT_A_PLAN and (isinstance(value, str) or is_blocks)


def holds_code(value: Any) -> bool:
    if isinstance(value, Record):
        return any(holds_code(child) for _, child in value.items)
    if isinstance(value, list):
        return any(map(holds_code, value))
    return isinstance(value, str) and bool(_CODE.match(value))


def is_text_block(value: Any) -> bool:
    """Whether it is a part of a provider's reply that holds the model's words, and no call."""
    if not isinstance(value, Record) or holds_call(value, needs_arguments=False):
        return False
    fields = dict(value.items)
    is_bare_text = "text" in fields and fields.keys() <= {"text", "thought", "thoughtSignature"}
    return "name" not in fields and (is_bare_text or fields.get("type") in _TEXT_BLOCKS)


def is_call_id(value: str) -> bool:
    """Whether an id is only bookkeeping, as `call_8Xz` and `c1` are. `knife_1` names a thing."""
    if " " in value or not (any(map(str.isdigit, value)) or _RANDOM_ID.fullmatch(value)):
        return False
    letters = sum(map(str.isalpha, value))
    return letters < 3 or value.startswith(_CALL_IDS) or bool(_UUID.fullmatch(value))
