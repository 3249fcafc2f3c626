"""The words and numbers with which a plan in data says what runs when, and how often."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.parsing.words import plain_key

# What stands under these keys runs after the step that holds them.
AFTERWARDS = {"then", "next", "children", "substeps", "subtasks", "tasks", "finally"}
_OTHERWISE = re.compile(
    r"on(?:fail|err|succ|time|cancel|abort|complet|done|finish)\w*|if\w*|else\w*|otherwise"
    r"|fallbacks?|andthen|followedby|next(?:action|step|skill|command|task)s?"
)
_APART = re.compile(
    r"(?:reactive|async|in|run|random)?(?:fallback|select(?:or)?|parallel|concurrent(?:ly)?|race"
    r"|choice|choose|alternative|option|either|oneof|anyof|any|anyorder|unordered|switch|case"
    r"|branch(?:es)?|ifthenelse|simultaneous(?:ly)?)(?:s|all|node)?"
)
# These repeat even a lone skill. A `count` beside one is its argument.
_REPEATS = re.compile(r"repeat\w*|repetitions|times|loop")
_LOOPS = re.compile(
    r"(?:num|number|numberof|max|n|total)?"
    r"(?:repeat\w*|repetitions?|times|count|loop\w*|iterations?|cycles?|rounds?|retry\w*|retries"
    r"|attempts|tries|while|until|for|foreach|forever|every)(?:count)?|n|reactive\w+"
)
_PLACE_IN_ORDER = re.compile(r"(?:step|seq|sequence)(?:id|no|num|number|index)?|index|order")
_START = re.compile(r"starts?(?:time|at|s|sec|seconds)?|t0")
# These may be a step's length too, but no step lasts 0 seconds.
_TIME = ("time", "t", "at", "timestamp")
Fields = Sequence[tuple[str, Any]]


def may_not_run(key: str) -> bool:
    """Whether the steps under a key such as `on_failure` run only in some cases."""
    return bool(_OTHERWISE.fullmatch(plain_key(key)))


def leads_on(key: str) -> bool:
    """Whether the key holds what comes after a step, and so is no argument of it."""
    return key.lower() in AFTERWARDS or may_not_run(key)


def runs_apart(key: str, beside: Fields) -> bool:
    """Whether the steps under a key are alternatives, or run at once, so that none comes first."""
    said = [key, *(value for _, value in beside if isinstance(value, str))]
    said += [name for name, value in beside if value is True]
    return any(_APART.fullmatch(plain_key(word)) for word in said)


def loop_bounds(fields: Fields, *, has_body: bool) -> list[int | None]:
    """Returns the bound of each loop that a record's fields ask for. None is no known bound."""
    bounds: list[int | None] = []
    for key, number in fields:
        is_loop = (_LOOPS if has_body else _REPEATS).fullmatch(plain_key(key))
        if is_loop and number is not False and number is not None:
            # The first attempt is not counted among the retries.
            first_attempt = int("retr" in key.lower())
            bounds.append(number + first_attempt if type(number) is int and number > 0 else None)
    kinds = (plain_key(value) for _, value in fields if isinstance(value, str))
    is_called_a_loop = has_body and any(map(_LOOPS.fullmatch, kinds))
    return [None] if is_called_a_loop and not bounds else bounds


def require_in_order(numbers: Iterable[float]) -> None:
    """Raises `BadInputError` if a robot could run the steps as listed, or as numbered.

    Numbers that recur belong to several lists.
    """
    numbers = list(numbers)
    for before, after in pairwise(numbers):
        if after < before and len(set(numbers)) == len(numbers):
            raise BadInputError(
                f"Step {before:g} stands before step {after:g}, so their order is not clear. "
                "List the steps in the order in which they run."
            )


def start_times(steps: Sequence[Fields]) -> list[float]:
    """Returns the second at which each step starts, or [] if they are not timed.

    Raises `BadInputError` if the steps are numbered out of order.
    """
    numbers = [
        {plain_key(key): value for key, value in step if _is_a_number(value)} for step in steps
    ]
    times: list[float] = []
    for key in numbers[0] if len(steps) > 1 else ():
        column = [step[key] for step in numbers if key in step]
        if len(column) < len(steps):
            continue
        if _PLACE_IN_ORDER.fullmatch(key):
            require_in_order(column)
        elif _START.fullmatch(key) or (key in _TIME and min(column) == 0):
            times = column
    if any(after < before for before, after in pairwise(times)):
        raise BadInputError(
            "The steps are not listed in the order of their times. List them as they run."
        )
    return times


def _is_a_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e18
