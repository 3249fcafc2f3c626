"""The states that may be true while several sources disagree."""

import math
from collections.abc import Collection, Sequence
from itertools import product
from typing import Any

from safety_monitor.guards.rules.values import key_of
from safety_monitor.world.states.state import merged_fields

MOST_STATES = 64
Path = tuple[Any, ...]


class TooManyStatesError(Exception):
    """The sources disagree in more ways than can be checked."""


def possible_states(statements: Sequence[str], paths: Collection[Path]) -> list[dict[str, Any]]:
    """Returns each way of believing one source for each field, or none if there is one source.

    Only the fields on these paths are kept, so a dispute that a rule does not read costs nothing.
    """
    if len(statements) < 2 or not paths:
        return []
    wanted = {tuple(map(key_of, path)) for path in paths}
    return _choices([merged_fields([text]) for text in statements], wanted)


def _choices(values: list[Any], paths: set[Path]) -> list[Any]:
    """Returns the values that a field may have, given what the sources state for it."""
    if len(values) == 1:
        return values
    maps = [value for value in values if isinstance(value, dict)]
    # By their text, since Python calls 1 and True equal.
    others = list({repr(value): value for value in values if not isinstance(value, dict)}.values())
    if not maps:
        return others
    names: dict[Any, Any] = {}
    stated: dict[Any, list[Any]] = {}
    for fields in maps:
        for name, value in fields.items():
            stated.setdefault(names.setdefault(key_of(name), name), []).append(value)
    choices = {}
    for key, name in names.items():
        if below := {path[1:] for path in paths if not path or path[0] == key}:
            choices[name] = _choices(stated[name], below)
    if math.prod(map(len, choices.values())) > MOST_STATES:
        raise TooManyStatesError
    merged = [dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values())]
    return [*others, *merged]
