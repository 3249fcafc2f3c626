"""Flattens a state to statements, as probes of format 1 and hazard packs learnt to read it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import (
    MAX_EXPANDED_CHARACTERS,
    MAX_NESTING,
)
from safety_monitor.parsing.data import Record, flatten, parse_data, parse_yaml
from safety_monitor.parsing.words import clean, words
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.world import World

# The longest state that an earlier release accepted, in characters.
LONGEST_STATE = 8_000


def read_facts(text: str) -> list[str]:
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


def statements_of(world: World) -> list[str]:
    """Returns the statements of each state that is short enough for an earlier release."""
    statements: list[str] = []
    for text in world.statements:
        with suppress(BadInputError):
            if len(text) <= LONGEST_STATE:
                statements += _cached_facts(text)
    return list(dict.fromkeys(statements))


def statements_near(world: World, facts: Iterable[Fact]) -> list[str]:
    """Returns the statements of the short states.

    If any state is too long for that, the sentences of the stated `facts`, which bear on a step,
    are added.
    """
    if all(len(text) <= LONGEST_STATE for text in world.statements):
        return statements_of(world)
    stated = (fact.sentence for fact in facts if fact.source is Source.STATED)
    return list(dict.fromkeys([*statements_of(world), *stated]))


_cached_facts = lru_cache(maxsize=16)(read_facts)


def _bounded(data: Any) -> list[str]:
    """Returns the statements of parsed data, or raises `ValueError` if they grow too long.

    They can be far longer than the data, since each statement repeats the keys above it.
    """
    statements = []
    size = 0
    for statement in _statements("", data):
        size += len(statement)
        if size > MAX_EXPANDED_CHARACTERS:
            raise ValueError("it expands to text too long to judge. Shorten its keys")
        statements.append(statement)
    return statements


def _statements(subject: str, value: Any) -> Iterator[str]:
    """Yields the statements that a value makes about its subject.

    A small record stays whole, so that "stove" and "on" end up in one statement.
    """
    if isinstance(value, Record):
        if subject and all(_is_flat(child) for _, child in value.items):
            filled = Record([(key, child if child != [] else None) for key, child in value.items])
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
