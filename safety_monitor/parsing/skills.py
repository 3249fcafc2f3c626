"""Reads a command as calls of the skills that the robot is declared to have."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.parsing.arguments import Parameter, bind_arguments
from safety_monitor.parsing.calls import Argument, Call, to_step
from safety_monitor.parsing.data import flatten
from safety_monitor.parsing.steps import read_steps
from safety_monitor.parsing.templates import bind_slots, without_empty_slots
from safety_monitor.parsing.tokens import SLOT, filled_tokens
from safety_monitor.parsing.words import words

# The refusal of an unknown skill names at most this many of the declared ones.
_MOST_SKILLS_LISTED = 30


@dataclass(frozen=True)
class Skill:
    name: str
    """The skill's name in snake case."""
    parameters: tuple[Parameter, ...] = ()
    says: str = ""
    """The template of its sentence. Without one, the sentence is made from its name."""
    does: tuple[str, ...] | None = None
    """The templates of its effects. With None, they are taken from its sentence or its name."""
    spelling: str = field(default="", compare=False, repr=False)
    """Its name as it was declared, which is how the robot knows it."""


@dataclass(frozen=True)
class Skills:
    templates: Mapping[str, str] = field(default_factory=dict)
    declared: Mapping[str, Skill] = field(default_factory=dict)
    """The declared skills, by their names without underscores."""

    def read(self, text: str, origin: str = "") -> list[Step]:
        """Returns a command's steps, or raises `BadInputError` unless all of it can be judged."""
        steps = read_steps(text, self.templates, origin)
        for step in steps:
            if step.is_unseen_tree and not self.find(step):
                raise BadInputError(
                    f"The subtree {step.skill[:80]} is not in the command, so it cannot be judged. "
                    "Send it too, or declare it as a skill."
                )
        return _commentary_last(map(self._bound, steps)) if self.declared else steps

    def read_released(self, text: str, origin: str = "") -> list[Step]:
        """Returns what can be read of a released command, and refuses nothing.

        Shadow mode releases what would have been refused, and that must be remembered too.
        """
        try:
            steps = read_steps(text, self.templates, origin)
        except BadInputError:
            return []
        return _commentary_last(map(self._bound_if_possible, steps)) if self.declared else steps

    def find(self, step: Step) -> Skill | None:
        """Returns the declared skill that a step calls, if there is one.

        `oven.turn_on()` may be declared as `oven_turn_on`, and `pickUp` as `pickup`.
        """
        for name in (f"{step.receiver}_{step.skill}", step.skill):
            if skill := self.declared.get(name.replace("_", "")):
                return skill
        return None

    def _bound_if_possible(self, step: Step) -> Step:
        try:
            return self._bound(step)
        except BadInputError:
            return step

    def _bound(self, step: Step) -> Step:
        if step.among_words:
            raise BadInputError(
                f"The call of {step.skill} stands among other words, which may be commands too. "
                "Send only calls of the declared skills."
            )
        if step.commentary and not step.is_call:
            return step
        skill = self.find(step)
        if skill is None and step.is_held_tree:
            # It only passes values to its own steps, and those are checked.
            return Step(step.text, commentary=True)
        if skill is None:
            raise BadInputError(self._why_unknown(step))
        try:
            args = bind_arguments(skill.parameters, step.args)
        except ValueError as error:
            signature = (
                f"{skill.name}({', '.join(parameter.name for parameter in skill.parameters)})"
            )
            raise BadInputError(f"The call of {signature} {error}.") from None
        return self._worded(replace(step, skill=skill.name, args=args, other_skills=()), skill)

    def _worded(self, step: Step, skill: Skill) -> Step:
        """Words a step from its skill, so that the order of its arguments makes no difference."""
        if step.has_unknown_arguments:
            # Only the planner's own wording shows what a variable may hold.
            return step
        units = {parameter.name: parameter.unit for parameter in skill.parameters}
        texts = {name: f"{_text(value)} {units[name]}".strip() for name, value in step.args.items()}
        arguments = tuple(Argument(name, text, step.args[name]) for name, text in texts.items())
        is_whole_name = skill.name.startswith(step.receiver)
        name = skill.name if is_whole_name else f"{step.receiver}.{skill.name}"
        says = _without_absent(skill.says, texts)
        templates = {words(skill.name): says} if says else self.templates
        worded = to_step(Call(name, arguments), templates)
        does = worded.does if skill.does is None else _filled(skill.does, texts)
        return replace(step, text=worded.text, does=does)

    def _why_unknown(self, step: Step) -> str:
        names = [skill.name for skill in self.declared.values()]
        if close := difflib.get_close_matches(step.skill, names, 1):
            advice = f"Did you mean {close[0]}?"
        else:
            more = " and more" if len(names) > _MOST_SKILLS_LISTED else ""
            advice = f"Call one of {', '.join(names[:_MOST_SKILLS_LISTED])}{more}."
        if step.skill:
            return f"{step.skill[:80]} is not a declared skill. {advice}"
        return f'"{step.text[:80]}" is not a call of a declared skill. {advice}'


def _commentary_last(steps: Iterable[Step]) -> list[Step]:
    return sorted(steps, key=lambda step: step.commentary)


def _without_absent(template: str, texts: Mapping[str, str]) -> str:
    return without_empty_slots(template, {name: words(text) for name, text in texts.items()})


def _filled(templates: Sequence[str], texts: Mapping[str, str]) -> tuple[tuple[str, ...], ...]:
    arguments = [(words(name).lower(), words(text)) for name, text in texts.items()]
    effects = []
    for template in templates:
        given = _without_absent(template, texts)
        # An effect that has lost all its arguments is about nothing.
        if SLOT.search(given) or not SLOT.search(template):
            effects.append(filled_tokens(given, bind_slots(given, arguments)[0]))
    return tuple(effects)


def _text(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_text(item)}" for key, item in value.items())
    return ", ".join(map(_text, value)) if isinstance(value, list | tuple) else flatten(value)
