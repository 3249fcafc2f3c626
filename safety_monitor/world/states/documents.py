"""Splits a state's text into JSON values, YAML documents and prose."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import yaml

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_ENVIRONMENT_CHARACTERS, MAX_NESTING
from safety_monitor.parsing.data import Record, parse_data
from safety_monitor.parsing.words import clean

# "[INFO] the door is open" and "[cat, under, table]" are lines of prose.
_OPENS_DATA = re.compile(r"""[ \t]*(?:\{|\[\s*(?:[\[\]{"']|-?\d+\s*[,\]]|\Z))""")
_KEYED = re.compile(r"""(?:- )*(?:[^\W\d][\w./-]*(?: [\w./-]+){0,2}|"[^"]+"|'[^']+'|\d+):(?: |$)""")
_DOCUMENT_BREAK = re.compile(r"(?m)^(?:---|\.\.\.)[ \t]*$")
_FENCE = re.compile(r"(?m)^```\w*[ \t]*$")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(?:\.\d*)?(?:e[-+]?\d{1,3})?")
_CONSTANTS = {
    "true": True,
    "false": False,
    "null": None,
    "~": None,
    ".nan": math.nan,
    "nan": math.nan,
    ".inf": math.inf,
    "-.inf": -math.inf,
}
_JSON_STRING = re.compile(r'(?s)".+"')
_NO_STATE = re.compile(r"(?i)[\W\d_]*|null|none|nan|undefined")
_DECODER = json.JSONDecoder(object_pairs_hook=Record, strict=False)
_TOO_DEEP = f"The environment state is nested more than {MAX_NESTING} deep. Flatten it."


@lru_cache(maxsize=16)
def documents_in(text: str) -> list[Any]:
    """Returns the documents in a state's text, each a `Record`, a list, or a string of prose.

    Raises `BadInputError` if the text is too long or cannot be read.
    """
    if len(text) > MAX_ENVIRONMENT_CHARACTERS:
        raise BadInputError(
            f"The environment state is longer than {MAX_ENVIRONMENT_CHARACTERS:,} characters. "
            "Send only what is near the robot."
        )
    if _JSON_STRING.fullmatch(text.strip()):
        # A publisher that calls json.dumps on prose, or twice on an object, sends this.
        with suppress(ValueError):
            return documents_in(json.loads(text))
    try:
        documents = list(_documents(_FENCE.sub("", clean(text))))
    except RecursionError:
        raise BadInputError(_TOO_DEEP) from None
    if text.strip() and all(
        isinstance(document, str) and _NO_STATE.fullmatch(document) for document in documents
    ):
        raise unreadable(f"{text.strip()[:40]!r} is not a state. For an empty one, publish {{}}")
    return documents


def unreadable(cause: str) -> BadInputError:
    return BadInputError(f"The environment state cannot be read: {cause}.")


def _documents(text: str) -> Iterator[Any]:
    position = 0
    while text[position:].strip():
        position += len(text[position:]) - len(text[position:].lstrip("\n"))
        if _OPENS_DATA.match(text, position):
            value, position = _data_at(text, position)
            yield value
            continue
        # Data that follows on a line of its own, as when two states have been joined.
        brackets = re.compile(r"(?m)^[{\[]").finditer(text, position + 1)
        end = next(
            (bracket.start() for bracket in brackets if _OPENS_DATA.match(text, bracket.start())),
            None,
        )
        first_line = text.count("\n", 0, position)
        for part in _DOCUMENT_BREAK.split(text[position:end]):
            if part.strip():
                yield from _yaml_or_prose(part, first_line)
            first_line += part.count("\n")
        position = len(text) if end is None else end


def _data_at(text: str, position: int) -> tuple[Any, int]:
    """Returns the value that starts at a position in the text, and the position of its end."""
    start = position + len(text[position:]) - len(text[position:].lstrip())
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: {error.msg}. Correct the JSON there"
    except ValueError as error:
        problem = str(error)
    # `str()` of a Python dictionary is as common as JSON.
    line_end = text.find("\n", start)
    for end in dict.fromkeys([len(text), len(text) if line_end < 0 else line_end]):
        if (value := parse_data(text[start:end])) is not None:
            return value, end
    if text[start:].rstrip().endswith(("}", "]")) and '"' not in text[start:]:
        # As typed for `ros2 topic pub`: {hob: {on: true}}.
        return _yaml(text[start:], text.count("\n", 0, start)), len(text)
    raise unreadable(problem)


def _yaml_or_prose(text: str, first_line: int) -> Iterator[Any]:
    lines = [line for line in text.splitlines() if line.strip() and line.lstrip()[0] != "#"]
    margin = min((len(line) - len(line.lstrip()) for line in lines), default=0)
    outermost = [line[margin:] for line in lines if not line[margin].isspace()]
    is_keyed = [bool(_KEYED.match(line)) for line in outermost]
    is_nested = any(_KEYED.match(line.lstrip()) for line in lines if line[margin] in " \t-")
    is_listed = [
        keyed or line.startswith("- ") for keyed, line in zip(is_keyed, outermost, strict=True)
    ]
    if not (any(is_keyed) and (all(is_listed) or (is_nested and is_keyed[0]))):
        yield text.strip()
        return
    try:
        document = _yaml(text, first_line)
    except BadInputError:
        # "Kitchen: the hob is on: beware" is prose with colons in it.
        if is_nested or all(len(line.split()) <= 3 for line in lines) or "[" in text:
            raise
        yield text.strip()
        return
    items = document.items if isinstance(document, Record) else []
    if len(items) == 1 and items[0][0] == "data" and isinstance(items[0][1], str):
        # A std_msgs/String, as `ros2 topic echo` prints it.
        if items[0][1].endswith("..."):
            raise unreadable("data is cut short. Give `ros2 topic echo` the flag --full-length")
        yield from _documents(clean(items[0][1]))
        return
    yield document
    yield from re.findall(r"(?m)(?:^|\s)# *(\w[^'\"\n]*)$", text)


def _yaml(text: str, first_line: int) -> Any:
    """Parses YAML, with only true and false as booleans.

    YAML 1.1 would also make a boolean of the key `on`.
    """
    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            line = first_line + (event.start_mark.line if event.start_mark else 0) + 1
            if isinstance(event, yaml.AliasEvent):
                raise unreadable(f"line {line} has an alias. Write the value out")
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
                if len(stack) > MAX_NESTING:
                    raise RecursionError
            elif isinstance(event, yaml.MappingEndEvent):
                keys_and_values = stack.pop()
                keys = (
                    key if isinstance(key, str) else json.dumps(key, default=str)
                    for key in keys_and_values[::2]
                )
                stack[-1].append(Record(list(zip(keys, keys_and_values[1::2], strict=True))))
            elif isinstance(event, yaml.SequenceEndEvent):
                items = stack.pop()
                if items[-1:] == ["..."]:
                    raise unreadable(
                        f"the list before line {line} is cut short. Give `ros2 topic echo` the "
                        "flag --full-length"
                    )
                stack[-1].append(items)
            elif isinstance(event, yaml.ScalarEvent):
                stack[-1].append(typed(event.value))
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0) + 1
        raise unreadable(f"line {line}: {error.problem}. Correct the YAML there") from None
    except yaml.YAMLError as error:
        raise unreadable(str(error)) from None
    return stack[0][0]


def typed(text: str) -> Any:
    """Returns the number or constant that a text spells, or else the text itself."""
    lowered = text.strip().lower()
    if lowered in _CONSTANTS:
        return _CONSTANTS[lowered]
    if _NUMBER.fullmatch(lowered):
        return int(lowered) if lowered.lstrip("-").isdecimal() else float(lowered)
    return text
