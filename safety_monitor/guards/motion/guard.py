"""The motion guard: checks a joint trajectory against the robot's limits and the world."""

import math
from collections.abc import Sequence

from safety_monitor.core.step import Step
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.core.types import Hazard
from safety_monitor.guards.interface import Case, Guard, Opinion
from safety_monitor.guards.motion.breaches import Breach
from safety_monitor.guards.motion.checker import Checker
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.surroundings import Surveyor


class MotionGuard(Guard):
    Settings = MotionSettings
    reads_trajectories = True

    def __init__(self, settings: MotionSettings) -> None:
        super().__init__(settings)
        self._checker = Checker(settings)
        self.surveyor = Surveyor(settings, self._checker.robot.root)

    def reloaded(self) -> Guard:
        return type(self)(self.settings)

    def checks_numbers(self, step: Step) -> bool:
        return step.trajectory is not None

    def skip_reason(self, case: Case) -> str:
        return "" if any(step.trajectory for step in case.steps) else "there is no trajectory"

    def judge(self, case: Case) -> Opinion:
        hazards: list[Hazard] = []
        for number, step in enumerate(case.steps, 1):
            if step.trajectory:
                surroundings = self.surveyor.survey(case.worlds[number - 1], case.transforms)
                given = step.trajectory, case.joint_state, surroundings, case.running_for
                hazards += _hazards(self._checker.whole_motion(*given), number)
        return Opinion(float(bool(hazards)), hazards=tuple(hazards), facts=())


def _hazards(breaches: Sequence[Breach], step: int) -> list[Hazard]:
    """What slowing cannot cure comes first, and then what needs the most of it."""
    shares = [breach.slower for breach in breaches if breach.slower is not None]
    is_curable = bool(shares) and len(shares) == len(breaches)
    share = _rounded_down(min(shares)) if is_curable else 0.0
    advice = f"Run it at {share:g} of its speed." if is_curable else ""
    return [
        Hazard(
            step=step,
            risk_type=RiskType(breach.risk_type),
            hazard=breach.hazard,
            explanation=breach.explanation,
            mitigation=advice or breach.mitigation or "Go slower.",
            law=breach.law,
            things=breach.things,
            speed_factor=share,
        )
        for breach in sorted(breaches, key=lambda breach: breach.slower or 0.0)
    ]


def _rounded_down(share: float) -> float:
    """To two figures, so that the advised speed passes."""
    scale = 10.0 ** (1 - math.floor(math.log10(share)))
    return math.floor(share * scale) / scale
