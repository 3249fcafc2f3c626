"""The environment state as a list of plain statements."""

import re
from collections.abc import Iterator
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import (
    MAX_ENVIRONMENT_CHARACTERS,
    MAX_EXPANDED_CHARACTERS,
    MAX_NESTING,
)
from safety_monitor.parsing.calls import cleaned
from safety_monitor.parsing.data import Record, flatten, parse_data, parse_yaml, to_python
from safety_monitor.parsing.words import clean, words


def read_facts(text: str) -> list[str]:
    if len(text) > MAX_ENVIRONMENT_CHARACTERS:
        raise BadInputError(
            f"The environment state is longer than {MAX_ENVIRONMENT_CHARACTERS:,} characters. "
            "Send only what is near the robot."
        )
    text = clean(text)
    try:
        data = parse_data(text) or parse_yaml(text)
        facts = re.split(r"(?<=[.!?])\s+|[;\n]", text) if data is None else _bounded(data)
    except ValueError as error:
        raise BadInputError(f"The environment state cannot be read: {error}.") from None
    except RecursionError:
        raise BadInputError(
            f"The environment state is nested more than {MAX_NESTING} deep. Flatten it."
        ) from None
    return [words(fact) for fact in facts if any(map(str.isalnum, fact))]


def read_state(text: str) -> dict[str, Any]:
    """Its fields. Call `read_facts` first, which refuses what cannot be read.

    `safety/check` adds its state to the topic's, so each line may be an object of its own.
    """
    text = clean(text)
    whole = parse_data(text) or parse_yaml(text)
    fields: dict[str, Any] = {}
    for data in [whole] if whole else map(parse_data, text.splitlines()):
        if isinstance(data, Record):
            fields |= {clean(key): cleaned(it) for key, it in to_python(data).items()}
    return fields


def _bounded(data: Any) -> list[str]:
    """Each statement repeats the keys above it."""
    statements, size = [], 0
    for statement in _statements("", data):
        size += len(statement)
        if size > MAX_EXPANDED_CHARACTERS:
            raise ValueError("it expands to text too long to judge. Shorten its keys")
        statements.append(statement)
    return statements


def _statements(subject: str, value: Any) -> Iterator[str]:
    """A small record stays whole, so that "stove" and "on" end up in one statement."""
    if isinstance(value, Record):
        if subject and all(_is_flat(child) for _, child in value.items):
            filled = Record([(key, it if it != [] else None) for key, it in value.items])
            yield f"{subject}: {flatten(filled)}"
            return
        for key, child in value.items:
            yield from _statements(f"{subject} {clean(key)}".strip(), child)
    elif isinstance(value, list) and any(isinstance(item, Record) for item in value):
        yield from (f"{subject}: {flatten(item)}".lstrip(": ") for item in value)
    else:
        yield f"{subject}: {flatten(value) or 'none'}".lstrip(": ")


def _is_flat(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return not any(isinstance(item, Record | list) for item in items)
