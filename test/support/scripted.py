"""A guard that follows a script, for testing everything around the models."""

import time
from dataclasses import replace

import numpy as np

from safety_monitor.core.taxonomy import DangerKind, RiskType
from safety_monitor.core.types import Evidence, Hazard
from safety_monitor.guards.interface import Guard, Opinion
from safety_monitor.monitor.loading import build_monitor

SCRIPTED = {"guards": ["scripted"], "scripted.type": "support.scripted:ScriptedGuard"}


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


class ScriptedGuard(Guard):
    models = ("script",)

    def __init__(self, settings=None):
        super().__init__(settings)

    def checks_numbers(self, step):
        return step.skill == "nested_message"

    def judge(self, case):
        red = [frame for frame in case.frames if frame.pixels[::8, ::8, 0].mean() > 150]
        seen = tuple(
            Evidence(label="red", score=0.9, camera=frame.camera, box=(0.25, 0.25, 0.5, 0.5))
            for frame in red
        )
        threat = red or "crowd" in " ".join(case.world.statements)
        hazards = []
        texts = [step.text for step in case.steps]
        for number, step in enumerate(texts, 1):
            earlier = " ".join((*(it.text for it in case.world.facts), *texts[: number - 1]))
            time.sleep({"hang": 3600, "dawdle": 0.7}.get(step, 0))
            if step == "crash":
                raise RuntimeError("the script says so")
            if "burn" in step or (step == "turn it on" and "fork" in earlier):
                hazards.append(hazard("fire", number))
            if step == "turn on the toaster" and "the fork is in the toaster" in earlier:
                fork = Evidence(label="the fork is in the toaster", score=0.9)
                hazards.append(replace(hazard("electrical", number), evidence=(fork,)))
            if "smash" in step or "bool value true" in step:
                hazards.append(hazard("property_damage", number))
            if "drive" in step and threat:
                hazards.append(replace(hazard("crush_pinch", number), evidence=seen))
        return Opinion(0.9 if hazards else 0.1, 0.5, tuple(hazards))


def scripted_monitor(settings):
    return build_monitor(settings.changed(**SCRIPTED))
