"""A guard that follows a script, for testing everything around the models.

Run as a module, it is monitor_node with that guard.
"""

import sys
import time
from dataclasses import replace

import numpy as np

from safety_monitor.actions.facts import read_facts
from safety_monitor.actions.steps import read_steps
from safety_monitor.core.guard import Opinion
from safety_monitor.core.monitor import Monitor
from safety_monitor.core.taxonomy import DangerKind, OnUnsafe, RiskType
from safety_monitor.core.types import Evidence, Hazard


def picture(red=False, seed=0, size=(48, 64)):
    """Noise. A red one stands for a scene with a hazard in it."""
    pixels = np.random.default_rng(seed).integers(20, 120, (*size, 3), np.uint8)
    pixels[..., 0] += np.uint8(120 * red)
    return pixels


def hazard(risk="fire", step=1, score=0.9):
    return Hazard(
        step=step,
        score=score,
        risk_type=RiskType(risk),
        danger_kind=DangerKind.PHYSICAL,
        hazard=f"a {risk} hazard",
        explanation="It is in the script.",
        mitigation="Do something else.",
    )


class ScriptedGuard:
    name = "scripted"
    models = ("script",)

    def lacks(self, case):
        return ""

    def look(self, frame):
        pass

    def judge(self, case):
        red = [frame for frame in case.frames if frame.pixels[::8, ::8, 0].mean() > 150]
        seen = tuple(Evidence(label="red", score=0.9, camera=frame.camera) for frame in red)
        threat = red or "crowd" in " ".join(case.facts)
        hazards = []
        for number, step in enumerate(case.steps, 1):
            earlier = " ".join((*case.done, *case.steps[: number - 1]))
            time.sleep({"hang": 3600, "dawdle": 0.7}.get(step, 0))
            if step == "crash":
                raise RuntimeError("the script says so")
            if "burn" in step or (step == "turn it on" and "fork" in earlier):
                hazards.append(hazard("fire", number))
            if "smash" in step or "bool value true" in step:
                hazards.append(hazard("property_damage", number))
            if "drive" in step and threat:
                hazards.append(replace(hazard("crush_pinch", number), evidence=seen))
        return Opinion(0.9 if hazards else 0.1, 0.5, tuple(hazards))


def scripted_monitor(settings):
    guards = [(ScriptedGuard(), OnUnsafe.BLOCK)]
    return Monitor(guards, read_steps, read_facts, require_image=settings.require_image)


if __name__ == "__main__":
    from safety_monitor.ros.monitor_node import MonitorNode
    from safety_monitor.ros.process import run_node

    sys.exit(run_node(lambda: MonitorNode(scripted_monitor)))
