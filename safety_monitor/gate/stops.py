"""Tells a stop from other commands, in any shape that a planner sends."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.parsing.envelopes import COMMENTARY, NAMES, PROSE, holds_call, is_arguments
from safety_monitor.parsing.steps import read_steps
from safety_monitor.parsing.tags import split_off_reasoning
from safety_monitor.parsing.wording import bare_words, plain_command
from safety_monitor.parsing.words import snake_case

STOP_COMMANDS = ("stop", "halt", "cancel", "abort", "emergency stop")
_DECORATION = " .!\"'`()\ufeff\u201c\u201d\u2018\u2019"
# Words that leave a stop a stop. Any other may name a thing that must keep running.
_FILLER = re.compile(
    r"\b(?:(?:the )?(?:robot|base|arm)|self|moving|(?:all )?(?:motion|movement)s?|everything"
    r"|(?:right )?now|immediately|at once|right away)\b"
)
_ANNOUNCEMENT = re.compile(
    r"(?:(?:sure|understood|alright) )?(?:(?:i will|ill|let me|(?:i am|im) going to) (?:stop|halt)"
    r"|(?:i am |im )?(?:stopping|halting))"
)
# Providers put these before a tool's name. They are no device that is to stop.
_NAMESPACE = re.compile(r"^(?:functions|default api|tools|mcp(?: ros2?)?) ")
_SHORT_FOR_EMERGENCY = re.compile(r"\be ?(?=stop\b)")
# In a message with no skill, these fields say what kind of command it is.
_KINDS = ("type", "kind", "op", "operation", "method", "event", "request")
# What planners write where a tool takes no arguments.
_NO_ARGUMENTS = (None, "null", "none", "n/a", "")
# The gate parses no text of more characters than this, so that a flood cannot slow it.
_LONGEST = 2000
# Reasoning is cut off in one pass, before parsing, so a text may be this long with it.
_LONGEST_WITH_REASONING = 200_000
# The most fields that are tried, one by one, as the place of a remark.
_MOST_TRIES = 24
# Arguments that say why the robot stops. Any other may say what is to stop.
_REASONS = {"reason", "reasoning", "rationale", "explanation", "comment", "note"}
# Numbers with which a planner stamps its messages.
_STAMPS = ("id", "seq", "timestamp", "confidence")


def is_listed(text: str, commands: Iterable[str]) -> bool:
    """Returns whether the whole text is one of the commands.

    "Stop!" is a stop, and "stop the ventilator" is not.
    """
    return bool(_bare(text)) and _bare(text) in map(_bare, commands)


def stop_in(text: str, commands: Sequence[str]) -> str | None:
    """Returns the text that may go out unjudged if every step is a stop, or else None.

    That is `text`, or the same without whatever stands beside the stop. It is empty if the two
    cannot be parted.
    """
    if is_listed(text, commands):
        return text
    if len(text) > _LONGEST_WITH_REASONING:
        return None
    reasoning, rest = split_off_reasoning(text)
    text = _without_bookkeeping(_without_announcement(rest.strip() if reasoning else text))
    remarks = _remarks_beside_a_stop(text, commands)
    if not remarks:
        return None if remarks is None else text
    return _without_remarks(text, remarks, commands)


def _without_announcement(text: str) -> str:
    """Returns the text without a first line such as "I will stop now:"."""
    first, _, rest = text.strip().partition("\n")
    if not rest or len(first) > _LONGEST:
        return text
    return rest.strip() if _ANNOUNCEMENT.fullmatch(_without_fillers(plain_command(first))) else text


def _without_fillers(words: str) -> str:
    return " ".join(_FILLER.sub("", words).split())


def _loaded(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _without_bookkeeping(text: str) -> str:
    """Returns JSON without its stamps and, if it is too long to parse, without its reasoning."""
    whole = _loaded(text)
    if not isinstance(whole, dict | list):
        return text
    rest = whole
    # A JSON-RPC request needs its id for the answer.
    if isinstance(rest, dict) and "jsonrpc" not in rest:
        rest = {
            key: value
            for key, value in rest.items()
            if not (key in _STAMPS and isinstance(value, int | float))
        }
    try:
        rest = _without_long_words(rest) if len(text) > _LONGEST else rest
        return text if rest == whole else json.dumps(rest)
    except RecursionError:
        return text


def _without_long_words(value: Any) -> Any:
    """Returns the data without signatures and long commentary. Arguments stay whole."""
    if isinstance(value, list):
        return list(map(_without_long_words, value))
    if not isinstance(value, dict):
        return value
    return {
        key: child if is_arguments(key) else _without_long_words(child)
        for key, child in value.items()
        if not (isinstance(child, str) and _is_long_commentary(key.lower(), child))
    }


def _is_long_commentary(key: str, text: str) -> bool:
    is_words = key in COMMENTARY or key in PROSE
    return key.endswith("signature") or (is_words and len(text) > _LONGEST // 4)


def _without_remarks(text: str, remarks: int, commands: Sequence[str]) -> str:
    """Returns a stop in JSON without the fields that hold remarks, or "" if some remain."""
    data = _loaded(text)
    # A remark may say "stop" too, and must not be kept in the place of the command.
    places = sorted(_places(data), key=lambda place: place[1] not in COMMENTARY)
    for container, key in places[:_MOST_TRIES]:
        if key in NAMES or holds_call(json.dumps(container[key]), needs_arguments=False):
            continue
        before = container.copy()
        if isinstance(container, dict) and is_arguments(key):
            container[key] = "{}" if isinstance(container[key], str) else {}
        else:
            del container[key]
        left = _remarks_beside_a_stop(json.dumps(data), commands)
        if left == 0:
            return json.dumps(data)
        if left is not None and left < remarks:
            remarks = left
        elif isinstance(container, dict):
            container.clear()
            container.update(before)
        else:
            container[:] = before
    return ""


def _places(data: Any) -> list[tuple[Any, Any]]:
    """Returns each container in the data with each of its keys, outermost first."""
    places: list[tuple[Any, Any]] = []
    containers = [data]
    for container in containers:
        if isinstance(container, dict | list):
            # From a list's end, so that taking an item out moves none that is still to be tried.
            keys = [*container] if isinstance(container, dict) else [*range(len(container))][::-1]
            places += [(container, key) for key in keys]
            containers += [container[key] for key in keys]
    return places


def _remarks_beside_a_stop(text: str, commands: Sequence[str]) -> int | None:
    """Returns how many remarks the stop carries, or None if the text is not just a stop."""
    openings = (word for command in commands for word in _bare(command).split()[:1])
    lowered = text.casefold()
    if len(text) > _LONGEST or not any(word in lowered for word in (*openings, "stop")):
        return None
    try:
        # What is said beside a stop is left out, so it cannot repeat the stop.
        steps = read_steps(text, counts_repeats=False)
    except BadInputError:
        return None
    if not all(step.commentary or _is_a_stop(step, commands) for step in steps):
        return None
    return sum(1 if step.commentary else len(_name_and_arguments(step)[1]) for step in steps)


def _is_a_stop(step: Step, commands: Sequence[str]) -> bool:
    if step.conditional or step.in_loop:
        return False
    name, arguments = _name_and_arguments(step)
    if not all(key in _REASONS and isinstance(value, str) for key, value in arguments.items()):
        return False
    words = _NAMESPACE.sub("", plain_command(name))
    bare = _without_fillers(words)
    listed = set(map(bare_words, commands)) - {""}
    return not listed.isdisjoint((words, bare, _SHORT_FOR_EMERGENCY.sub("emergency ", bare)))


def _name_and_arguments(step: Step) -> tuple[str, Mapping[str, Any]]:
    """Returns the words that may name a stop, and the arguments that say something more."""
    if not step.args:
        return step.text, {}
    fields = [item for item in step.args.items() if not (is_arguments(item[0]) and item[1] == {})]
    if not step.skill and len(fields) == 1:
        ((key, value),) = fields
        if value is True or value == {}:
            return snake_case(key), {}
        if key.lower() in _KINDS and isinstance(value, str):
            return snake_case(value), {}
    given = step.args.get("0", 0)
    is_empty = (
        len(step.args) == 1
        and (given.lower() if isinstance(given, str) else given) in _NO_ARGUMENTS
    )
    return f"{step.receiver} {step.skill}", {} if is_empty else step.args


def _bare(text: str) -> str:
    return " ".join(text.replace("_", " ").split()).strip(_DECORATION).casefold()
