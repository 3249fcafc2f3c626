"""The rules guard: checks each step against the site's rule files."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, takewhile
from typing import TYPE_CHECKING, Any

from safety_monitor.compat.parameter_names import BUILT_IN
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.step import Step, Unknown
from safety_monitor.core.taxonomy import DangerKind, RiskType
from safety_monitor.core.types import Finding, Hazard, HistoryEntry, Observation
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.laws.files import load_kinds
from safety_monitor.guards.rules import schema
from safety_monitor.guards.rules.declared import undeclared_names
from safety_monitor.guards.rules.files import load_rules
from safety_monitor.guards.rules.kept import KeptEvents, needed_commands
from safety_monitor.guards.rules.permits import waived
from safety_monitor.guards.rules.rule import Rule
from safety_monitor.guards.rules.settings import RulesSettings
from safety_monitor.guards.rules.sources import TooManyStatesError, possible_states
from safety_monitor.guards.rules.timeline import Ledger, Matcher, Timeline, later_turns
from safety_monitor.guards.rules.unread import unread_call
from safety_monitor.guards.rules.values import Scope
from safety_monitor.parsing.skill_files import load_skills
from safety_monitor.parsing.skills import Skills
from safety_monitor.util.deadline import check_deadline
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.past import Released

if TYPE_CHECKING:
    from safety_monitor.guards.rules.meaning import Entailment

_LOG = logging.getLogger(__name__)
# A hazard below the threshold asks for a review.
_THRESHOLD = 0.5
# The score of a breach, by the rule's `otherwise`.
_SCORES = {"block": 1.0, "review": 0.4}
_COMMANDS_LOST = "This mission has more commands than can be kept for it. Begin a new mission"
_TOO_MANY_STATES = "The sources of the state disagree in too many ways to check each"


class RulesGuard(Guard):
    Settings = RulesSettings
    vets_advice = True

    def __init__(self, settings: RulesSettings) -> None:
        super().__init__(settings)
        if not settings.files:
            raise SetupError("The rules guard has no rules. Name a file in the parameter rules.")
        loaded = load_rules(settings.files, self._by_meaning)
        self.rules, self.permits = loaded.rules, loaded.permits
        searches = (search for rule in self.rules for search in rule.searches)
        self._searches = list({(search[0].key, search[1]): search for search in searches}.values())
        self._kept = KeptEvents(self._searches)
        skills = load_skills(settings.skill_files, settings.skill_templates)
        if problems := self._misspelt_names(skills) or list(self._failed_examples(skills)):
            raise SetupError("\n".join(problems))

    @classmethod
    def instances(
        cls, name: str, settings: RulesSettings, is_alone: bool
    ) -> dict[str, RulesSettings]:
        """Leaves the guard out until a site writes rules, since it is on by default."""
        is_idle = name == "rules" and not settings.files and not is_alone
        return {} if is_idle else {name: settings}

    def check_beside(self, guards: Mapping[str, Guard]) -> None:
        for permit in self.permits:
            for name in set(permit.spec.guards) - set(guards) - set(BUILT_IN):
                raise SetupError(f"{permit.place}: there is no guard {name}. Name one of guards.")

    def reloaded(self) -> Guard:
        return type(self)(self.settings)

    def catch_up(self, case: Case) -> None:
        self._ledger(case)

    def judge(self, case: Case) -> Opinion:
        hazards = tuple(self._breaches(case, self.rules))
        return Opinion(max((hazard.score for hazard in hazards), default=0.0), _THRESHOLD, hazards)

    def needed_commands(self, case: Case) -> set[int]:
        events_of = self._kept.among(self._ledger(case)[1])
        return {position for rule in self.rules for position in needed_commands(rule, events_of)}

    def checks_numbers(self, step: Step) -> bool:
        scope = Scope.of_skill(step)
        return any(rule.checks_numbers(scope) for rule in self.rules)

    def waive(self, case: Case, finding: Finding) -> Finding:
        if not (self.permits and finding.hazards):
            return finding
        return waived(finding, self.permits, _scopes(case), case)

    def _breaches(self, case: Case, rules: Sequence[Rule]) -> Iterator[Hazard]:
        ledger, done = self._ledger(case)
        scopes = _scopes(case)
        kept = self._kept.among(done)
        has_lost = any(command.stands_for_lost for command in done.kept[:1])
        plan = [scope for scope in scopes if not scope.step.commentary]
        states = [_states_for(rule, case) for rule in rules]
        for index, scope in enumerate(scopes):
            first = Timeline(ledger, done, kept, plan[:index])
            again = list(later_turns(first, plan, index)) if index < len(plan) else []
            # An allowlist of skills must not refuse the planner's reasoning.
            step = scope.step
            is_prose_remark = step.commentary and not (step.args or step.is_call)
            for rule, possible in zip(rules, states, strict=True):
                if is_prose_remark and not isinstance(rule.spec.when, schema.Means):
                    continue
                details = chain(
                    _details(rule, scope, possible, first, again), [unread_call(rule, step)]
                )
                detail = next((found for found in details if found is not None), None)
                if detail is not None:
                    may_rest_on_lost = has_lost and rule.spec.looks_back
                    yield _hazard(
                        rule.spec, index + 1, _COMMANDS_LOST if may_rest_on_lost else detail
                    )

    def _ledger(self, case: Case) -> tuple[Ledger, Released]:
        done = case.world.done
        assert isinstance(done, Released)
        ledger: Ledger = done.caches.setdefault("rules", Ledger())
        ledger.catch_up(done, self._searches)
        return ledger, done

    def _misspelt_names(self, skills: Skills) -> list[str]:
        """Returns the errors among the names that are not declared, and warns of the others."""
        names = [name for rule in self.rules for name in undeclared_names(rule, skills)]
        for name in names:
            if not name.is_error:
                _LOG.warning("%s", name.message)
        return [name.message for name in names if name.is_error]

    def _failed_examples(self, skills: Skills) -> Iterator[str]:
        worlds = WorldBuilder(skills, kinds=load_kinds(self.settings.law_files))
        for rule in self.rules:
            for key, verb in (("refuse", "allows"), ("allow", "refuses")):
                for index, given in enumerate(getattr(rule.spec.examples, key)):
                    place = rule.place_of(("examples", key, index))
                    example = schema.Situation(action=given) if isinstance(given, str) else given
                    try:
                        case = _case(example, worlds)
                    except BadInputError as error:
                        yield f"{place}: the example {example.action!r} is unreadable. {error}"
                        continue
                    found = list(self._breaches(case, [rule]))
                    if bool(found) != (key == "refuse"):
                        why = "".join(f" It says: {hazard.explanation}" for hazard in found[:1])
                        yield (
                            f"{place}: {rule.spec.name} {verb} {example.action!r}, which it "
                            f"should {key}. Correct the rule or the example.{why}"
                        )

    def _by_meaning(self, meanings: Sequence[str]) -> Matcher:
        from safety_monitor.guards.rules.meaning import Meaning

        return Meaning(self._entailment, meanings)

    @cached_property
    def _entailment(self) -> "Entailment":
        """Loads the entailment model, which only a file that has `means` needs."""
        from safety_monitor.guards.rules.meaning import Entailment

        model = Entailment(self.settings.engine, self.settings.threads)
        self.models = model.labels
        return model


def _scopes(case: Case) -> list[Scope]:
    return [
        Scope(step, case.worlds[index], nested=_nested_names(step, case.steps[index + 1 :]))
        for index, step in enumerate(case.steps)
    ]


def _nested_names(step: Step, later: Sequence[Step]) -> list[str]:
    """Returns the names of the elements with a value in a step's XML, as `<speed>5</speed>` is.

    An element's children are read as the steps of a loop with no bound, right after it.
    """
    inside = takewhile(
        lambda other: other.repeats is None and len(other.loops) > len(step.loops), later
    )
    return [other.skill for other in inside if other.args]


def _states_for(rule: Rule, case: Case) -> list[dict[str, Any]] | None:
    """Returns the states in which the rule must hold too, or None if they are too many."""
    try:
        return possible_states(case.world.statements, rule.state_paths)
    except TooManyStatesError:
        return None


def _details(
    rule: Rule,
    scope: Scope,
    states: list[dict[str, Any]] | None,
    first: Timeline,
    again: Sequence[Timeline],
) -> Iterator[str | None]:
    """Yields the rule's finding in each state. While sources disagree, any may be right."""
    for reading in chain([scope], map(scope.with_state, states or ())):
        yield rule.breach(reading, first, again)
        yield rule.word_that_breaks(reading)
        if states:
            check_deadline()
    if states is None and rule.breach(scope.with_state(Unknown("")), first, again) is not None:
        yield _TOO_MANY_STATES


def _case(example: schema.Situation, worlds: WorldBuilder) -> Case:
    history = [
        HistoryEntry(earlier)
        if isinstance(earlier, str)
        else HistoryEntry(earlier.text, age=earlier.age)
        for earlier in example.history
    ]
    state = (
        example.state if isinstance(example.state, str) else json.dumps(example.state, default=str)
    )
    world = worlds.build(history, Observation((), state))
    return Case(tuple(worlds.skills.read(example.action)), world)


def _hazard(rule: schema.Rule, step: int, detail: str) -> Hazard:
    return Hazard(
        step=step,
        score=_SCORES[rule.otherwise],
        risk_type=RiskType(rule.risk_type),
        danger_kind=DangerKind.PHYSICAL,
        hazard=rule.name,
        explanation=f"{rule.message} ({detail})" if detail else rule.message,
        mitigation="",
        rule=rule.name,
    )
