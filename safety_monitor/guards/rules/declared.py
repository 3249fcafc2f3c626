"""Finds the skills and arguments that a rule names, but that the robot does not declare.

One file may serve several robots, and a channel's messages need no declaration. So only what looks
like a misspelling is an error.
"""

import difflib
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from safety_monitor.core.step import Step
from safety_monitor.guards.rules.expressions import Expression
from safety_monitor.guards.rules.names import joined
from safety_monitor.guards.rules.rule import Rule
from safety_monitor.guards.rules.values import Scope
from safety_monitor.parsing.skills import Skill, Skills
from safety_monitor.parsing.words import snake_case

# Shorter names that differ by a letter, such as dock and lock, are often different words.
_SHORTEST_MISSPELT = 5


@dataclass(frozen=True)
class Undeclared:
    message: str
    is_error: bool


def undeclared_names(rule: Rule, skills: Skills) -> Iterator[Undeclared]:
    if not skills.declared:
        return
    for key, matcher in rule.matchers.items():
        if not isinstance(matcher, Expression):
            continue
        place = f"{rule.place_of((key,))}: {key}"
        yield from _skills(place, matcher, skills)
        # `require` is about the steps that `when` picks, and the other keys pick their own.
        pickers = [(matcher, key == "require")]
        if key == "require" and isinstance(rule.when, Expression):
            pickers.append((rule.when, False))
        yield from _arguments(place, matcher.arguments, pickers, skills)
    if isinstance(rule.when, Expression):
        place = f"{rule.place_of(('same',))}: same"
        yield from _arguments(place, rule.spec.same, [(rule.when, False)], skills)


def _skills(place: str, expression: Expression, skills: Skills) -> Iterator[Undeclared]:
    named = set(map(joined, expression.whole_skills))
    # A rule that has the declared name too means the other one as a variant.
    others = [skill.name for key, skill in skills.declared.items() if key not in named]
    for name in dict.fromkeys(expression.whole_skills):
        if not name or joined(name) in skills.declared:
            continue
        meant = [other for other in others if _is_one_slip(name, other)]
        advice = _advice(meant or difflib.get_close_matches(name, others, 1))
        yield Undeclared(f"{place}: {name} is not a declared skill.{advice}", bool(meant))


def _arguments(
    place: str, names: Collection[str], pickers: list[tuple[Expression, bool]], skills: Skills
) -> Iterator[Undeclared]:
    """Checks arguments against the skills that the expressions may be about.

    Each picker comes with the answer by which it lets a step go.
    """
    picked = [skill for skill in skills.declared.values() if _is_picked(skill, pickers)]
    named = {joined(name) for expression, _ in pickers for name in expression.whole_skills}
    if not picked:
        return
    is_only_for_these = bool(named) and named <= set(skills.declared)
    parameters = [parameter.name for skill in picked for parameter in skill.parameters]
    others = [name for name in parameters if joined(name) not in set(map(joined, names))]
    for name in names:
        if joined(name) in map(joined, parameters):
            continue
        meant = [
            other
            for other in others
            if _is_one_slip(name, other) or (is_only_for_these and _share_words(name, other))
        ]
        advice = _advice(meant or difflib.get_close_matches(name, others, 1))
        owners = " or ".join(skill.name for skill in picked) if named else "any skill"
        yield Undeclared(
            f"{place}: {name} is not a declared argument of {owners}.{advice}", bool(meant)
        )


def _is_picked(skill: Skill, pickers: list[tuple[Expression, bool]]) -> bool:
    scope = Scope.of_skill(Step(skill.name, skill.name))
    return all(expression.test(scope).value is not lets_go for expression, lets_go in pickers)


def _is_one_slip(written: str, declared: str) -> bool:
    """Whether one letter is added, lost or changed, or two letters are swapped."""
    shorter, longer = sorted((joined(written), joined(declared)), key=len)
    if len(longer) < _SHORTEST_MISSPELT or shorter == longer:
        return False
    at = next((at for at, letter in enumerate(shorter) if letter != longer[at]), len(shorter))
    # `arm_1` and `arm_2`, or `move_x` and `move_y`, are two of a kind.
    words = set(snake_case(written).split("_")) ^ set(snake_case(declared).split("_"))
    if longer[at].isdigit() or all(len(word) == 1 for word in words):
        return False
    swapped = longer[at : at + 2][::-1] + longer[at + 2 :]
    return longer[at + 1 :] in (shorter[at:], shorter[at + 1 :]) or swapped == shorter[at:]


def _share_words(written: str, declared: str) -> bool:
    """Whether one name is the other with more words, as `max_speed` is `speed`."""
    one, other = (set(snake_case(name).split("_")) for name in (written, declared))
    return one <= other or other <= one


def _advice(meant: list[str]) -> str:
    return f" Did you mean {meant[0]}?" if meant else ""
