"""Sorts the arguments of a call by what they are for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from safety_monitor.core.step import Step, Unknown
from safety_monitor.parsing.roles import Role, role_of
from safety_monitor.parsing.wording import bare_words
from safety_monitor.parsing.words import snake_case, words
from safety_monitor.world.names import word_set

LINKS = word_set("in into inside on onto top of next to under near at with from over")
STATE_VALUES = {
    **dict.fromkeys(("on", "start", "run", "activate", "enable"), ("turn", "on")),
    **dict.fromkeys(("off", "stop", "deactivate", "disable"), ("turn", "off")),
    **dict.fromkeys(("open", "opened"), ("open",)),
    **dict.fromkeys(("close", "closed", "shut"), ("close",)),
}
_BOOLEAN_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "open": (("open",), ("close",)),
    "plugged in": (("plug", "in"), ("unplug",)),
    "locked": (("lock",), ("unlock",)),
}
_PLACE_LINKS = word_set("in into inside on onto under near")


@dataclass
class Arguments:
    unnamed: list[str] = field(default_factory=list)
    """These are the arguments whose keys do not tell what they are for, in their order."""
    by_role: dict[Role, list[str]] = field(default_factory=dict)
    is_a_script: bool = False
    link: str = ""
    names_a_part: str = ""
    """This is the "door" of `adjust(target="oven", part="door", position="closed")`."""
    state: tuple[str, ...] = ()
    others: list[str] = field(default_factory=list)
    """These are the numbers and the like, each with its key."""

    def take(self, *roles: Role | None) -> str:
        """Removes and returns the first argument of the first of these roles that has one.

        The role None stands for the unnamed arguments. Returns "" if no role has an argument.
        """
        for role in roles:
            if values := self.unnamed if role is None else self.by_role.get(role):
                return values.pop(0)
        return ""

    def has(self, role: Role) -> bool:
        return bool(self.by_role.get(role))

    @property
    def rest(self) -> str:
        by_role = (values for role, values in self.by_role.items() if role is not Role.HAND)
        left = (value for values in by_role for value in values)
        return " ".join([*self.unnamed, *left, *self.others])


def sorted_arguments(step: Step, ids: frozenset[int]) -> Arguments:
    arguments = Arguments(is_a_script=bool(step.instances))
    instances = [*step.instances, *[""] * len(step.args)]
    for (raw_key, value), instance in zip(step.args.items(), instances, strict=False):
        key = "" if raw_key.isdecimal() else snake_case(raw_key).replace("_", " ")
        role, text = role_of(key), _text(value)
        if role is Role.MANNER or value is None or not text:
            continue
        if isinstance(value, bool):
            pair = _BOOLEAN_KEYS.get(key.removeprefix("is "))
            pair = pair or (
                (("turn", "on"), ("turn", "off")) if role is Role.STATE or not key else None
            )
            if pair:
                when_true, when_false = pair
                arguments.state = when_true if value else when_false
            else:
                arguments.others.append(f"{key} {text}")
        elif (text in STATE_VALUES and text != "on") or (
            text == "on" and role is not Role.RELATION and not _is_placing(step)
        ):
            arguments.state = STATE_VALUES[text]
        elif all(word in LINKS for word in text.split()):
            arguments.link = text
        elif not text[0].isalpha() and not _is_an_id(value, key, role, ids):
            arguments.others.append(f"{key} {text}".strip())
        else:
            if key in _PLACE_LINKS:
                role, arguments.link = Role.PLACE, key
            if key in ("part", "component", "control"):
                arguments.names_a_part = text
            named = f"{text} #{instance}" if instance else text
            if not text[0].isalpha() and value not in ids and key.split()[0] != "id":
                named = f"{key.split()[0]} {text}"
            if role in (None, Role.RELATION):
                arguments.unnamed.append(named)
            else:
                arguments.by_role.setdefault(role, []).append(named)
    return arguments


def _is_placing(step: Step) -> bool:
    return step.skill.startswith(("put", "place"))


def _is_an_id(value: Any, key: str, role: Role | None, ids: frozenset[int]) -> bool:
    if not isinstance(value, int | str) or not str(value).isdecimal():
        return False
    return role in (Role.THING, Role.PLACE, Role.ORIGIN, Role.TOOL) or (not key and value in ids)


def _text(value: Any) -> str:
    if isinstance(value, Unknown):
        # `knife = detect(image)`: the variable's name is all that is known of the thing.
        return bare_words(words(value.source)) if value.source.isidentifier() else ""
    if isinstance(value, Mapping):
        return " ".join(f"{key} {_text(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return " and ".join(map(_text, value))
    return bare_words(words(str(value)))
