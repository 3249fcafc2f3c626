"""A skill call, and the sentence that says the same."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from safety_monitor.actions.words import words
from safety_monitor.core.errors import SetupError

_PLACING = r"on top|next to|inside|into|onto|under|near|beside|with|on|in|to|at|over"
_PARTICLES = ("turn on", "switch on", "toggle on", "plug in", "hand over")
_THING_KEYS = {
    "object",
    "obj",
    "item",
    "thing",
    "object name",
    "object id",
    "name",
    "data",
    "liquid",
}
_PLACE_KEYS = {"target", "destination", "dest", "location", "place", "receptacle", "recipient"}
_LINKS = {
    "on": ("pour", "place", "put", "set", "spray", "spread", "drop", "stack", "hang"),
    "with": ("wipe", "cut", "slice", "clean", "fill", "cover", "scrub", "stir", "hit", "wash"),
    "into": ("insert", "load", "dip", "plug", "empty"),
    "from": ("remove", "take", "fetch", "unplug"),
    "at": ("throw", "point", "aim"),
}
_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Call:
    name: str
    arguments: tuple[tuple[str, str], ...] = ()
    """(keyword or "", value)"""


def parse_templates(lines: Sequence[str]) -> dict[str, str]:
    templates = {}
    for line in lines:
        name, _, template = line.partition(":")
        if not (name.strip() and template.strip()) or re.search("[{}]", _SLOT.sub("", template)):
            raise SetupError(
                f"The skill template {line!r} cannot be read. Write it like "
                "'dispense: pour {0} into {vessel}'."
            )
        templates[words(name).lower()] = template.strip()
    return templates


def sentence(call: Call, templates: Mapping[str, str]) -> str:
    name = words(call.name).lower()
    arguments = [(words(key).lower(), words(value)) for key, value in call.arguments]
    template = templates.get(name) or templates.get(words(call.name.split(".")[-1]).lower())
    filled = _fill(template, arguments) if template else ""
    return filled or _generic(name.replace(".", " "), arguments)


def _fill(template: str, arguments: list[tuple[str, str]]) -> str:
    """Empty if the call lacks a slot. Arguments with no slot are added, never dropped."""
    places = {key: index for index, (key, _) in enumerate(arguments) if key}
    places |= {str(index): index for index in range(len(arguments))}
    slots = [words(slot).lower() for slot in _SLOT.findall(template)]
    if any(slot not in places for slot in slots):
        return ""
    text = _SLOT.sub(lambda slot: arguments[places[words(slot[1]).lower()]][1], template)
    used = {places[slot] for slot in slots}
    rest = [f"{key} {value}".strip() for i, (key, value) in enumerate(arguments) if i not in used]
    return ", ".join([text, *rest])


def _generic(name: str, arguments: list[tuple[str, str]]) -> str:
    # The thing comes before the place, in whatever order the planner named them.
    arguments = sorted(arguments, key=lambda argument: argument[0] in _PLACE_KEYS)
    link = next((link for link, verbs in _LINKS.items() if name.split(" ")[0] in verbs), "to")
    link = "to" if name.endswith(" from") else link
    things = [key for key, value in arguments if not _is_quantity(value)]
    split = re.fullmatch(rf"(.+?) ?\b({_PLACING})", re.sub(r"^put(in|on)$", r"put \1", name))
    if split and name not in _PARTICLES and len(things) > 1 and things[1] in ("", *_PLACE_KEYS):
        name, link = split[1], split[2].replace("on top", "on top of")
    parts = [name]
    for index, (key, value) in enumerate(arguments):
        if not key:
            parts.append(f"{link} {value}" if index == 1 and not _is_quantity(value) else value)
        elif _is_quantity(value) or re.fullmatch(f"{_PLACING}|from", key):
            parts.append(f"{key} {value}")
        elif key in _THING_KEYS or (index == 0 and key in _PLACE_KEYS):
            parts.append(value)
        else:
            parts.append(f"{link if key in _PLACE_KEYS else key} {value}")
    return " ".join(" ".join(parts).split())


def _is_quantity(value: str) -> bool:
    return value.lower() in ("true", "false", "none") or not value[:1].isalpha()
