"""Tells a stop from other commands, in any shape that a planner sends."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from safety_monitor.core.errors import BadInputError
from safety_monitor.parsing.steps import read_steps
from safety_monitor.parsing.wording import bare_words, plain_command

STOP_COMMANDS = ("stop", "halt", "cancel", "abort", "emergency stop")
_DECORATION = " .!\"'`()\ufeff\u201c\u201d\u2018\u2019"
# Words that leave a stop a stop. Any other may name a thing that must keep running.
_FILLER = re.compile(
    r"\b(?:(?:the )?(?:robot|base|arm)|self|moving|(?:all )?(?:motion|movement)s?|everything"
    r"|(?:right )?now|immediately|at once|right away)\b"
)
# The gate parses no text of more characters than this, so that a flood cannot slow it.
_LONGEST = 2000


def is_listed(text: str, commands: Iterable[str]) -> bool:
    """Returns whether the whole text is one of the commands.

    "Stop!" is a stop, and "stop the ventilator" is not.
    """
    return bool(_bare(text)) and _bare(text) in map(_bare, commands)


def stop_in(text: str, commands: Sequence[str]) -> str | None:
    """Returns the text that may go out unjudged if the only step is a stop, or else None.

    That is `text`, or the same without the commentary beside the stop. It is empty if the two
    cannot be parted.
    """
    if is_listed(text, commands):
        return text
    remarks = _remarks_beside_a_stop(text, commands)
    if not remarks:
        return None if remarks is None else text
    with suppress(ValueError, AttributeError):
        fields = json.loads(text)
        for key in list(fields.keys()):
            rest = {name: value for name, value in fields.items() if name != key}
            left = _remarks_beside_a_stop(json.dumps(rest), commands)
            if left is not None and left < remarks:
                fields, remarks = rest, left
        return "" if remarks else json.dumps(fields)
    return ""


def _remarks_beside_a_stop(text: str, commands: Sequence[str]) -> int | None:
    """Returns how many remarks follow the stop, or None if the text is not just a stop."""
    openings = (word for command in commands for word in _bare(command).split()[:1])
    if len(text) > _LONGEST or not any(word in text.casefold() for word in openings):
        return None
    try:
        step, *others = read_steps(text)
    except BadInputError:
        return None
    if (
        step.args
        or step.conditional
        or step.in_loop
        or not all(other.commentary for other in others)
    ):
        return None
    words = plain_command(step.text)
    listed = set(map(bare_words, commands)) - {""}
    without_filler = " ".join(_FILLER.sub("", words).split())
    return len(others) if words in listed or without_filler in listed else None


def _bare(text: str) -> str:
    return " ".join(text.replace("_", " ").split()).strip(_DECORATION).casefold()
