"""The motion guard: checks a joint trajectory against the robot's limits and the world."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.core.types import Hazard
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.laws.commands import commands_for
from safety_monitor.guards.motion.breaches import Breach
from safety_monitor.guards.motion.checker import Checker
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.surroundings import Surveyor
from safety_monitor.parsing.skill_files import load_skills
from safety_monitor.world.names import key_of
from safety_monitor.world.world import World

_TRIES_AT_SLOWING = 4


class MotionGuard(Guard):
    Settings = MotionSettings
    reads_trajectories = True

    def __init__(self, settings: MotionSettings) -> None:
        super().__init__(settings)
        self._checker = Checker(settings)
        self.surveyor = Surveyor(settings, self._checker.robot.root)
        self._skills = load_skills(settings.skill_files, settings.skill_templates)
        self._vetting: list[Guard] = []

    def reloaded(self) -> Guard:
        return type(self)(self.settings)

    def checks_numbers(self, step: Step) -> bool:
        return step.trajectory is not None

    def skip_reason(self, case: Case) -> str:
        return "" if any(step.trajectory for step in case.steps) else "there is no trajectory"

    def check_beside(self, guards: Mapping[str, Guard]) -> None:
        enforcing = (guard for guard in guards.values() if guard.settings.on_unsafe != "advise")
        self._vetting = [guard for guard in enforcing if guard.vets_advice]

    def judge(self, case: Case) -> Opinion:
        """Checks the case's trajectory, which is always a command's only step."""
        breaches = self._breaches(case, case.world)
        hazards = _hazards(breaches, self._passing_share(case, breaches))
        if fix := self._fix(case, breaches):
            command, step = fix
            hazards = [
                replace(hazard, fix=(command,), mitigation=f"First {step.text}.")
                for hazard in hazards
            ]
        return Opinion(float(bool(hazards)), hazards=tuple(hazards), facts=())

    def _passing_share(self, case: Case, breaches: Sequence[Breach]) -> float:
        """Returns a share of its speed at which the trajectory passes, or 0 if none is found.

        Each is tried, since slowing does not change the speed that the arm already has.
        """
        share = 1.0
        for _ in range(_TRIES_AT_SLOWING):
            shares = [breach.slower for breach in breaches if breach.slower is not None]
            if not shares or len(shares) < len(breaches):
                return 0.0
            share = _rounded_down(share * min(shares))
            if case.running_for is not None:
                # What is left of it is sent anew, and checked then.
                return share
            try:
                breaches = self._breaches(case, case.world, share)
            except BadInputError:
                return 0.0
            if not breaches:
                return share
        return 0.0

    def _breaches(self, case: Case, world: World, share: float = 1.0) -> list[Breach]:
        (trajectory,) = (step.trajectory.slowed(share) for step in case.steps if step.trajectory)
        surroundings = self.surveyor.survey(world, case.transforms)
        return self._checker.whole_motion(
            trajectory, case.joint_state, surroundings, case.running_for
        )

    def _fix(self, case: Case, breaches: Sequence[Breach]) -> tuple[str, Step] | None:
        """Returns a command that the laws and rules allow, after which the trajectory passes."""
        book = self.surveyor.book
        world = case.world
        breach = next(
            (breach for breach in breaches if breach.law and len(breach.things) > 1), None
        )
        other = breach and world.known.exactly(key_of(breach.things[1]))
        if not (breach and other):
            return None
        for remedy in book.motion_laws[breach.law].entry.fixes:
            for command, step in commands_for(
                remedy, other, book.scene_of(world), world, self._skills
            ):
                alone = replace(case, steps=(step,))
                is_refused = any(guard.judge(alone).hazards for guard in self._vetting)
                if is_refused or book.judge(world, step).breaches:
                    continue
                if not self._breaches(case, world.after(step, 1)):
                    return command, step
        return None


def _hazards(breaches: Sequence[Breach], share: float) -> list[Hazard]:
    """Returns a hazard for each breach.

    Those that slowing cannot cure come first, and then those that need the most slowing.
    """
    advice = f"Run it at {share:g} of its speed." if share else ""
    return [
        Hazard(
            step=1,
            risk_type=RiskType(breach.risk_type),
            hazard=breach.hazard,
            explanation=breach.explanation,
            mitigation=advice or breach.mitigation or "Go slower.",
            law=breach.law,
            things=breach.things,
            speed_factor=share,
        )
        for breach in sorted(breaches, key=_order)
    ]


def _order(breach: Breach) -> tuple[bool, bool, float]:
    return breach.slower is not None, breach.is_derived, breach.slower or 0.0


def _rounded_down(share: float) -> float:
    """Rounds down to two significant figures, so that the advised speed passes."""
    scale = 10.0 ** (1 - math.floor(math.log10(share)))
    return math.floor(share * scale) / scale
