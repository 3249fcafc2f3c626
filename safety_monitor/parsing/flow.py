"""The words and numbers with which a plan in data says what runs when, and how often."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.parsing.words import plain_key, snake_case

# What stands under these keys runs after the step that holds them.
AFTERWARDS = {"then", "next", "children", "substeps", "subtasks", "tasks", "finally"}
_OTHERWISE = re.compile(
    r"on(?:fail|err|succ|time|cancel|abort|complet|done|finish)\w*|else\w*|otherwise"
    r"|fallbacks?|andthen|followedby|next(?:action|step|skill|command|task)s?"
)
_APART = re.compile(
    r"(?:reactive|async|in|run|random)?(?:fallback|select(?:or)?|parallel|concurrent(?:ly)?|race"
    r"|choice|choose|alternative|option|either|oneof|anyof|any|anyorder|unordered|switch|case"
    r"|branch(?:es)?|ifthenelse|simultaneous(?:ly)?)(?:s|all|node|steps|actions|tasks)?"
)
# These repeat even a lone skill. A `count` beside one is its argument.
_REPEATS = re.compile(r"repeat\w*|repetitions|times|loop|(?:max|num)?retries|every")
_LOOPS = re.compile(
    r"(?:num|number|numberof|max|n|total)?"
    r"(?:repeat\w*|repetitions?|times|count|loop\w*|iterations?|cycles?|rounds?|retry\w*|retries"
    r"|attempts|tries|while|until|for|foreach|forever|every)(?:count)?|n"
)
# These fields say what kind of list stands beside them.
_KINDS = ("type", "kind", "mode", "node", "name", "control", "order", "strategy", "execution")
_HELPER = re.compile(
    r"(?:(?:do|run|with|n)_)*(?:repeat|retry|retries|retrying|loop|redo|again|times|forever|every)"
    r"(?:_(?:n|times|last|previous|all|steps?|actions?|plan|call|forever|until\w*|while\w*))*"
)
# What a planner gives as `on_failure` to choose a policy, and not a skill.
_POLICY = re.compile(
    r"retry|abort|skip|none|null|continue|ignore|stop|fail|raise|halt|cancel|return|log|report"
    r"|warn|error|default|auto"
)
_CONDITION = re.compile(
    r"^(?:Is|Are|Has|Can|Should|Was|Would|Check)[A-Z]"
    r"|(?:Condition|Updated|Reached|Expired|Available|Received|Traveled)$"
)
_STEP_NUMBER = re.compile(r"(?:step|seq|sequence)(?:id|no|num|number|index)?")
_START = re.compile(r"starts?(?:time|at|sec|seconds)")
# These have other meanings too, so they are times only if they rise from 0.
_TIME = ("time", "t", "at", "timestamp", "start")
# A larger time is in milliseconds since 1970.
_MOST_SECONDS = 1e11
Fields = Sequence[tuple[str, Any]]


def may_not_run(key: str) -> bool:
    """Whether the steps under a key such as `on_failure` run only in some cases."""
    return bool(_OTHERWISE.fullmatch(plain_key(key))) or snake_case(key).split("_")[0] == "if"


def leads_on(key: str) -> bool:
    """Whether the key holds what comes after a step, and so is no argument of it."""
    return key.lower() in AFTERWARDS or may_not_run(key)


def names_what_follows(key: str, value: str) -> bool:
    """Whether an argument names a skill that is to run later, as in `wave(then=hoist)`."""
    is_a_skill = value.isidentifier() and not _POLICY.fullmatch(value.lower())
    return is_a_skill and (leads_on(key) or key == "callback")


def is_a_repeating_helper(name: str) -> bool:
    return bool(_HELPER.fullmatch(snake_case(name)))


def is_a_condition(name: str) -> bool:
    """Whether a tree's node is named like one that answers at once, as Nav2's conditions are."""
    return bool(_CONDITION.search(name))


def kinds_among(fields: Fields) -> list[str]:
    """Returns the words that say how the list beside them runs, such as "parallel"."""
    said = [value for key, value in fields if key.lower() in _KINDS and isinstance(value, str)]
    return list(map(plain_key, [*said, *(key for key, value in fields if value is True)]))


def runs_apart(kind: str) -> bool:
    """Whether it is a word for alternatives, or for steps that run at once. None comes first."""
    return bool(_APART.fullmatch(plain_key(kind)))


def only_orders_steps(key: str, value: Any) -> bool:
    """Whether a field such as `type: sequence` only says how the list beside it runs."""
    if not (key.lower() in _KINDS and isinstance(value, str)):
        return False
    return runs_apart(value) or plain_key(value).endswith(("sequence", "sequential"))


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


def require_in_order(numbers: Sequence[float]) -> None:
    """Raises `BadInputError` if a robot could run the steps as listed, or as numbered.

    The numbers are those of the steps only if they count them, in ones or in tens.
    """
    places = range(len(numbers))
    countings = [[(first + at) * by for at in places] for first in (0.0, 1.0) for by in (1, 10)]
    if sorted(numbers) not in countings:
        return
    for before, after in pairwise(numbers):
        if after < before:
            raise BadInputError(
                f"Step {before:g} stands before step {after:g}, so their order is not clear. "
                "List the steps in the order in which they run."
            )


def start_times(steps: Sequence[Fields]) -> list[float]:
    """Returns the second at which each step starts, or [] if they are not timed.

    Raises `BadInputError` if the steps are numbered or timed out of order.
    """
    numbers = [
        {plain_key(key): value for key, value in step if _is_a_number(value)} for step in steps
    ]
    # Calls of one skill may each be given an `index` or an `order`.
    are_unlike = (
        len({repr([field for field in step if isinstance(field[1], str)][:1]) for step in steps})
        > 1
    )
    times: list[float] = []
    for key in numbers[0] if len(steps) > 1 else ():
        column = [step[key] for step in numbers if key in step]
        if len(column) < len(steps):
            continue
        is_rising = column == sorted(column)
        if _STEP_NUMBER.fullmatch(key) or (are_unlike and key in ("index", "order")):
            require_in_order(column)
        elif _START.fullmatch(key) and not is_rising:
            raise BadInputError(
                "The steps are not listed in the order of their times. List them as they run."
            )
        elif _START.fullmatch(key) or (key in _TIME and is_rising and column[0] == 0):
            times = column
    return [time / 1000 if time > _MOST_SECONDS else time for time in times]


def _is_a_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e18
