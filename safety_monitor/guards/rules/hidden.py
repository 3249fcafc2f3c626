"""Where a call may hold an argument that it does not give by name, and the frames that it names."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from safety_monitor.core.step import BareName, Step, Unknown
from safety_monitor.guards.rules.names import joined
from safety_monitor.parsing.quantities import is_an_amount
from safety_monitor.parsing.words import snake_case

_SERIALISED = re.compile(r"""[\s"'\\]*[{\[<]""")
_LABEL = re.compile(r"""(?<![\w-])([\w-]+)["'\\]*\s*(?:[=:]|(?=[-+.]?\d))""")
_AMOUNTS = ("max", "min", "default", "val", "value", "vel", "velocity", "speed", "rate", "amount")
_MAY_HAVE_A_FRAME = re.compile(r"header|frameid|pose|goal")


def may_be(value: Any, name: str) -> bool:
    """Whether a value that is given by position may be the named argument, or may hold it."""
    if isinstance(value, list | tuple | set):
        return any(may_be(item, name) for item in value)
    if isinstance(value, BareName) and _is_like_a_variable(value, name):
        return True
    if isinstance(value, str):
        is_unparsed = bool(_SERIALISED.match(value)) or "=" in value or _is_labelled(value, name)
        return is_unparsed or any(map(is_an_amount, re.split(r"[,;]", value)))
    return not isinstance(value, bool | None)


def holds(value: Any, name: str) -> bool:
    """Whether a value has a field of this name at any depth."""
    if isinstance(value, list | tuple):
        return any(holds(item, name) for item in value)
    if isinstance(value, str):
        return (bool(_SERIALISED.match(value)) or "=" in value) and _is_labelled(value, name)
    if not isinstance(value, Mapping):
        return False
    for key, item in value.items():
        # Some APIs send arguments as {"name": "speed", "value": 5}.
        label = item if key in ("name", "key") and "value" in value else key
        if (item is not None and joined(str(label)) == joined(name)) or holds(item, name):
            return True
    return False


def frame_of(step: Step) -> str | Unknown:
    """Returns the frames of a message's headers and of a call's arguments, parted by commas."""
    frames: set[str | Unknown] = {*step.frame.split(",")}
    for key, value in step.args.items():
        # Only the skill's name says what an argument with no name of its own is.
        frames.update(_frames(value, joined(key if key.isidentifier() else step.skill)))
    frames.discard("")
    known = sorted(frame for frame in frames if isinstance(frame, str))
    return ",".join(known) if len(known) == len(frames) else Unknown("a frame")


def _frames(value: Any, key: str = "") -> Iterator[str | Unknown]:
    if isinstance(value, Unknown):
        if _MAY_HAVE_A_FRAME.search(key):
            yield value
    elif isinstance(value, Mapping):
        for inner, item in value.items():
            yield from _frames(item, joined(str(inner)))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _frames(item, key)
    elif key == "frameid" and value is not None:
        yield str(value).strip()


def _is_like_a_variable(word: str, name: str) -> bool:
    """Whether a name that is never assigned is like `v`, `MAX` or `speed`, and unlike `dock`."""
    if len(word) == 1 and word.islower():
        return True
    return any(
        part in _AMOUNTS or (len(part) > 2 and part in joined(name))
        for part in snake_case(word).split("_")
    )


def _is_labelled(text: str, name: str) -> bool:
    return joined(name) in map(joined, _LABEL.findall(text))
