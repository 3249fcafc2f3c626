"""Sentences with slots, which give a skill its wording and its effects."""

import re
from collections.abc import Mapping, Sequence

from safety_monitor.core.errors import SetupError
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.roles import Role, role_of
from safety_monitor.parsing.tokens import SLOT
from safety_monitor.parsing.words import words

Arguments = Sequence[tuple[str, str]]
"""The key and the value of each argument, as words. A positional argument's key is empty."""
_PREPOSITION = r"(?:on top of|next to|out of|inside|into|onto|from|with|for|in|on|to|at|by|under)"
_SWITCHES = re.compile(r"(?i)\b(?:turn|switch|toggle|power)\b")


def parse_templates(lines: Sequence[str]) -> dict[str, str]:
    templates = {}
    for line in lines:
        name, _, template = line.partition(":")
        if not (name.strip() and is_template(template)):
            raise SetupError(
                f"The skill template {line!r} cannot be read. Write it like "
                "'dispense: pour {0} into {vessel}'."
            )
        templates[words(name).lower()] = template.strip()
    return templates


def is_template(text: str) -> bool:
    return bool(text.strip()) and not re.search("[{}]", SLOT.sub("", text))


def bind_slots(template: str, arguments: Arguments) -> tuple[dict[str, str], Arguments]:
    """Returns the value of each slot that has one, and the arguments that no slot took.

    A slot takes the argument of its name or position. Failing that it takes one whose key means the
    same, such as `item` for `object`, and failing that the next positional one.
    """
    slots = list(dict.fromkeys(SLOT.findall(template)))
    by_key = {key: index for index, (key, _) in enumerate(arguments) if key}
    by_key |= {str(index): index for index in range(len(arguments))}
    taken = {slot: by_key[key] for slot in slots if (key := words(slot).lower()) in by_key}
    for slot in slots:
        if slot in taken or slot.isdecimal():
            continue
        role = role_of(words(slot).lower())
        free = [index for index in range(len(arguments)) if index not in taken.values()]
        alike = [index for index in free if role and role_of(arguments[index][0]) is role]
        positional = [
            index for index in free if not arguments[index][0] and _suits(role, arguments[index][1])
        ]
        if alike or positional:
            taken[slot] = (alike or positional)[0]
    values = {slot: _worded(template, slot, arguments[index][1]) for slot, index in taken.items()}
    further = [argument for index, argument in enumerate(arguments) if index not in taken.values()]
    return values, further


def without_empty_slots(template: str, values: Mapping[str, str]) -> str:
    """Returns the template without the slots that have no value, or their prepositions.

    An empty slot for a preposition is instead filled with one that suits the place after it.
    """
    slots = SLOT.findall(template)
    for slot, following in zip(slots, [*slots[1:], ""], strict=False):
        if slot in values:
            continue
        if role_of(words(slot).lower()) is Role.RELATION and following in values:
            relation = shipped_kinds().relation_to(values[following])
            template = template.replace(f"{{{slot}}}", relation.replace("near", "at"))
        else:
            template = re.sub(rf"(?: {_PREPOSITION})?(?: the| an?)? ?\{{{slot}\}}", "", template)
    return template


def _suits(role: Role | None, value: str) -> bool:
    """Whether a positional argument is of the type that a slot's name suggests."""
    is_switch = value.lower() in ("true", "false", "on", "off")
    if role is Role.RELATION:
        return bool(re.fullmatch(_PREPOSITION, value.lower()))
    if role is Role.STATE:
        return is_switch or value.lower() in ("open", "closed", "start", "stop")
    return not (is_switch and role)


def _worded(template: str, slot: str, value: str) -> str:
    """Words a boolean as what it decides, since "turn true the hob" says nothing."""
    if value.lower() not in ("true", "false"):
        return value
    is_true = value.lower() == "true"
    name = words(slot).lower().removeprefix("is ")
    if name in ("open", "opened"):
        return "open" if is_true else "close"
    if role_of(name) is Role.STATE or (_SWITCHES.search(template) and name.isdecimal()):
        return "on" if is_true else "off"
    if name.isdecimal() or re.search(rf"(?i){re.escape(name)}\W+(?:to )?\{{{slot}\}}", template):
        return value
    return name if is_true else f"not {name}"
