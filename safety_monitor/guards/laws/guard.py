"""The laws guard: refuses a step that brings a known hazard about, or works inside one."""

import difflib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from safety_monitor.core.errors import SetupError
from safety_monitor.core.step import Step
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.core.types import Hazard
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.laws.advice import Adviser, Fix
from safety_monitor.guards.laws.book import Breach
from safety_monitor.guards.laws.examples import failed_examples
from safety_monitor.guards.laws.files import load_kinds, load_laws
from safety_monitor.guards.laws.grounds import grounds_of
from safety_monitor.guards.laws.settings import LawsSettings
from safety_monitor.parsing.skill_files import load_skills
from safety_monitor.parsing.skills import Skills
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import Fact, cited

# A hazard whose score is below the threshold asks for a review.
_THRESHOLD = 0.5
# The score of a hazard whose law is listed in the setting `review`. Any other scores 1.
_REVIEW_SCORE = 0.4
# Without this cap, a drawer of forks in a microwave would make a verdict of a hundred hazards.
_MOST_HAZARDS_OF_A_STEP = 8
# The most names of unknown things that one opinion lists.
_MOST_UNKNOWN = 32


class LawsGuard(Guard):
    Settings = LawsSettings

    def __init__(self, settings: LawsSettings) -> None:
        super().__init__(settings)
        self.kinds = load_kinds(settings.law_files)
        self.book, laws = load_laws(settings.law_files, self.kinds, settings.disabled)
        for name in sorted({*settings.disabled, *settings.review} - laws.keys()):
            close = difflib.get_close_matches(name, laws, 1)
            advice = f"Did you mean {close[0]}?" if close else "`safety-monitor laws` lists them."
            raise SetupError(f"There is no law {name}. {advice}")
        skills = load_skills(settings.skill_files, settings.skill_templates)
        self._adviser = Adviser(self.book, skills)
        self._vetting: list[Guard] = []
        # An example may be in English even where only declared skills are accepted.
        worlds = WorldBuilder(Skills(skills.templates), kinds=self.kinds)
        problems = [
            f"{law.place}: {problem}"
            for law in self.book.laws.values()
            for problem in (failed_examples(law, self.book, worlds) if law.place else ())
        ]
        if problems:
            raise SetupError("\n".join(problems))

    def check_beside(self, guards: Mapping[str, Guard]) -> None:
        enforcing = (guard for guard in guards.values() if guard.settings.on_unsafe != "advise")
        self._vetting = [guard for guard in enforcing if guard.vets_advice]

    def reloaded(self) -> Guard:
        guard = type(self)(self.settings)
        if str(guard.kinds) != str(self.kinds):
            raise SetupError(
                "The kinds in law_files have changed. Restart the monitor to use them."
            )
        return guard

    def judge(self, case: Case) -> Opinion:
        hazards: list[Hazard] = []
        facts: list[Fact] = []
        unknown: dict[str, None] = {}
        for number, (step, world) in enumerate(zip(case.steps, case.worlds, strict=True), 1):
            if step.trajectory:
                continue
            judged = self.book.judge(world, step, number)
            facts += judged.facts_read
            unknown |= dict.fromkeys(judged.unknown_things)
            if not judged.breaches:
                continue
            fix = None
            # A fix for a later step could not be checked, as the plan would stop before it.
            if not hazards:
                is_permitted = partial(self._is_permitted, case, number)
                refusal = world, step, number, judged.breaches, is_permitted
                fix = self._adviser.fix_for(*refusal) or self._adviser.alternative(*refusal)
            strictest = sorted(
                judged.breaches, key=lambda breach: breach.law.id in self.settings.review
            )
            for breach in strictest[:_MOST_HAZARDS_OF_A_STEP]:
                grounds = grounds_of(breach, judged.scenes[0])
                hazards.append(self._hazard(breach, number, grounds, fix))
                facts += grounds
        score = max((hazard.score for hazard in hazards), default=0.0)
        listed = tuple(unknown)[:_MOST_UNKNOWN]
        return Opinion(score, _THRESHOLD, tuple(hazards), facts=tuple(facts), unknown_things=listed)

    def _is_permitted(self, case: Case, number: int, steps: Sequence[Step]) -> bool:
        mended = replace(case, steps=(*case.steps[: number - 1], *steps))
        return not any(guard.judge(mended).hazards for guard in self._vetting)

    def _hazard(self, breach: Breach, number: int, grounds: list[Fact], fix: Fix | None) -> Hazard:
        law = breach.law
        subjects = {slot: name.subject for slot, name in breach.binding.items()}
        mitigation = _sentence(law.entry.mitigation.format_map(subjects))
        if fix:
            steps = ", then ".join(step.text for step in fix.steps)
            mitigation = f"Instead, {steps}." if fix.replaces else f"First {steps}."
        return Hazard(
            step=number,
            score=_REVIEW_SCORE if law.id in self.settings.review else 1.0,
            risk_type=RiskType(law.entry.risk_type),
            hazard=law.entry.hazard,
            explanation=cited(_sentence(law.entry.explanation.format_map(subjects)), grounds),
            mitigation=mitigation,
            standard=law.entry.standard,
            evidence=tuple(
                dict.fromkeys(evidence for fact in grounds for evidence in fact.evidence)
            ),
            law=law.id,
            things=tuple(name.id for name in breach.things),
            fix=fix.commands if fix and not fix.replaces else (),
            instead=fix.commands[0] if fix and fix.replaces else "",
        )


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
