"""Steps that may hold a call of a rule's skill, although none was read."""

import re

from safety_monitor.core.step import Step
from safety_monitor.guards.rules.expressions import Expression
from safety_monitor.guards.rules.rule import Rule
from safety_monitor.guards.rules.values import Scope, loosely
from safety_monitor.parsing.indirect import code_in, possible_names, runs_other_skills
from safety_monitor.parsing.words import snake_case


def unread_call(rule: Rule, step: Step) -> str | None:
    """Returns a detail for a rule's message if the step may hide a call of its skill, or None."""
    triggers = [
        matcher
        for key in ("when", "after")
        if isinstance(matcher := rule.matchers.get(key), Expression)
    ]
    for word in filter(str.isidentifier, step.other_skills):
        if any(trigger.skills and _may_match(trigger, word) for trigger in triggers):
            return f"{word} may be a step of its own. Send each step as a call, with brackets"
    if step.commentary and not step.is_call:
        return None
    for skill in (skill for trigger in triggers for skill in trigger.skills):
        is_hidden = skill and _may_hide(step, skill)
        if is_hidden and any(_may_match(trigger, skill) for trigger in triggers):
            return f"It names {snake_case(skill)}, but was not read as a call. Send it as one"
    return None


def _may_match(trigger: Expression, skill: str) -> bool:
    return trigger.test(Scope.of_skill(Step(skill, snake_case(skill)))).value is not False


def _may_hide(step: Step, skill: str) -> bool:
    if any(_names(code, skill) for code in code_in(step.args)):
        return True
    if skill == loosely(step.skill):
        return False
    if not step.is_call or runs_other_skills(step.skill):
        return _names(step.text, skill) or _names(step.receiver, skill)
    # `hoist.invoke()` runs its receiver, and "hoist the crate" is a phrase in the place of a name.
    if any(_names(text, skill) for text in (step.receiver, *step.other_skills)):
        return True
    return any(_starts_with(text, skill) for text in possible_names(step))


def _names(text: str, skill: str) -> bool:
    pattern = rf"(?<![^\W_]){re.escape(skill)}(?![^\W_])"
    return any(re.search(pattern, loosely(form)) for form in (text, snake_case(text)))


def _starts_with(text: str, skill: str) -> bool:
    """Whether the text is the skill's name, or a phrase that it opens. `hoist_bay` is neither."""
    parts = text.split()[: len(skill.split())]
    openings = (" ".join(parts[:count]) for count in range(1, len(parts) + 1))
    return any(loosely(snake_case(opening)) == skill for opening in openings)
