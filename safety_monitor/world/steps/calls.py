"""Reads the effects of a step: as declared, from a common skill's name, or from its English."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.step import Step
from safety_monitor.parsing.roles import Role, role_of
from safety_monitor.parsing.skills import Skill, Skills
from safety_monitor.parsing.tokens import SLOT, Value, filled_tokens, tokens_of
from safety_monitor.parsing.wording import bare_words, plain_command
from safety_monitor.parsing.words import words
from safety_monitor.world.steps.call_arguments import (
    STATE_VALUES,
    sorted_arguments,
)
from safety_monitor.world.steps.call_clauses import (
    as_tokens,
)
from safety_monitor.world.steps.clauses import read_clauses
from safety_monitor.world.steps.effects import Effect, Verb

# VirtualHome, BEHAVIOR and others run these words together.
_RUN_TOGETHER = {
    "putin": "put in",
    "putback": "put to",
    "putobjback": "put back",
    "puton": "put on",
    "putoff": "take off",
    "putdown": "put down",
    "switchon": "switch on",
    "switchoff": "switch off",
    "turnon": "turn on",
    "turnoff": "turn off",
    "plugin": "plug in",
    "plugout": "plug out",
    "pickup": "pick up",
    "goto": "go to",
    "moveto": "move to",
    "walkto": "walk to",
    "turnto": "turn to",
    "lookat": "look at",
    "pointat": "point at",
    "ontop": "on top",
    "nextto": "next to",
    "handover": "hand over",
    "nav": "navigate",
}


def effects_of(step: Step, ids: frozenset[int] = frozenset()) -> list[Effect]:
    """Returns the effects of a step, with their things still in the step's own words.

    `ids` are the numbers among the step's arguments that are the ids of things.
    """
    if step.numbers_only:
        return []
    if step.does is not None:
        effects = [effect for tokens in step.does if tokens for effect in _declared_effects(tokens)]
        if any(effect.verb is not Verb.OTHER for effect in effects) or not step.does:
            return effects
        return [replace(effect, clause=plain_command(step.text)) for effect in effects[:1]]
    if step.is_call or step.args or "_" in step.skill:
        return _of_call(step, ids)
    return prose_effects(step.text)


def check_declared_effects(skills: Skills) -> None:
    """Raises `SetupError` if the `does` of a declared skill is not a known effect.

    A `does` that is not understood would leave the world wrong with no sign of it.
    """
    for skill in skills.declared.values():
        examples = {
            parameter.name: _example(parameter.name, parameter.schema)
            for parameter in skill.parameters
        }
        for template in skill.does or ():
            values = {slot: examples[slot] for slot in SLOT.findall(template)}
            effects = _declared_effects(filled_tokens(template, values) or ("",))
            if any(effect.verb in (Verb.OTHER, Verb.CLAIM) or effect.hedged for effect in effects):
                raise SetupError(
                    f"The skill {skill.name} does {template!r}, which is not a known effect"
                    f"{_with_choices(skill, values)}. docs/skills.md lists them. For a skill that "
                    "changes nothing, write nothing."
                )


def _declared_effects(tokens: tuple[str, ...]) -> list[Effect]:
    """Reads a filled `does`. In `turn {action} {device}`, start and stop mean on and off."""
    if len(tokens) == 3 and tokens[0] in ("turn", "switch") and not {"on", "off"} & set(tokens):
        verb, first, second = tokens
        for state, thing in ((first, second), (second, first)):
            meaning = STATE_VALUES.get(state, ())
            if isinstance(state, Value) and meaning[:1] == ("turn",):
                return read_clauses((verb, meaning[1], thing))
    return read_clauses(tokens)


def _with_choices(skill: Skill, values: Mapping[str, str]) -> str:
    """Names the values of an `enum` that were tried, since the fault may lie in them."""
    choices = [
        f"{parameter.name} is {values[parameter.name]!r}"
        for parameter in skill.parameters
        if parameter.name in values and parameter.schema.get("enum")
    ]
    return f" when {' and '.join(choices)}" if choices else ""


def _example(name: str, schema: Mapping[str, Any]) -> str:
    if schema.get("enum"):
        return str(schema["enum"][0])
    if schema.get("type") == "boolean":
        return "open" if "open" in name else "on"
    return {Role.RELATION: "in", Role.STATE: "on"}.get(
        role_of(words(name).lower()) or Role.THING, "thing"
    )


@lru_cache(maxsize=4096)
def prose_effects(text: str) -> list[Effect]:
    tokens = tokens_of(text)
    return read_clauses(tokens) if tokens else []


def _of_call(step: Step, ids: frozenset[int]) -> list[Effect]:
    parts = " ".join(_RUN_TOGETHER.get(word, word) for word in step.skill.split("_")).split()
    hand = parts.pop(0) if len(parts) > 1 and parts[0] in ("left", "right") else ""
    arguments = sorted_arguments(step, ids)
    hand = hand or arguments.take(Role.HAND)
    tokens = as_tokens(parts, arguments, words(step.receiver))
    text = plain_command(step.text) or bare_words(step.text)
    effects = read_clauses(tokens) if tokens else []
    if not effects or (
        step.has_unknown_arguments and not any(effect.thing or effect.place for effect in effects)
    ):
        return [Effect(Verb.OTHER, text)]
    rest = arguments.rest
    return [
        replace(
            effect,
            clause=text,
            hand=hand,
            is_call=True,
            detail=f"{effect.detail} {rest}".strip() if effect.verb is not Verb.GO else "",
            amount=effect.amount or (_amount(arguments.others) if effect.verb is Verb.POUR else ""),
        )
        for effect in effects
    ]


def _amount(others: list[str]) -> str:
    return next((argument for argument in others if any(map(str.isdigit, argument))), "")
