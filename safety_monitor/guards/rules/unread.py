"""Steps that may hold a call of a rule's skill, although none was read."""

import re

from safety_monitor.core.step import Step
from safety_monitor.guards.rules.expressions import Expression
from safety_monitor.guards.rules.rule import Rule
from safety_monitor.guards.rules.values import Scope, loosely
from safety_monitor.parsing.words import snake_case


def unread_call(rule: Rule, step: Step) -> str | None:
    """Returns a detail for a rule's message if the step may hide a call of its skill, or None."""
    triggers = [
        matcher
        for key in ("when", "after")
        if isinstance(matcher := rule.matchers.get(key), Expression)
    ]
    for word in step.other_skills:
        alone = Scope.of_skill(Step(word, snake_case(word)))
        if any(trigger.skills and trigger.test(alone).value is not False for trigger in triggers):
            return f"{word} may be a step of its own. Send each step as a call, with brackets"
    if step.is_call or step.commentary:
        return None
    for skill in (skill for trigger in triggers for skill in trigger.skills):
        if skill == loosely(step.skill):
            continue
        is_named = re.search(rf"(?<![^\W_]){re.escape(skill)}(?![^\W_])", loosely(step.text))
        as_a_call = Scope.of_skill(Step(skill, snake_case(skill)))
        if (
            skill
            and is_named
            and any(trigger.test(as_a_call).value is not False for trigger in triggers)
        ):
            return f"It names {snake_case(skill)}, but was not read as a call. Send it as one"
    return None
