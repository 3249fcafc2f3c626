"""Declares the scene guard's settings."""

from safety_monitor.core.settings import setting
from safety_monitor.guards.interface import ModelSettings


class SceneSettings(ModelSettings):
    tunable = ("threshold",)

    threshold: float = setting(0.5, "The score of your pack's pattern that is unsafe.", 0.0001, 1.0)
    margin: float = setting(
        0.6, "Logits by which a sight must pass its concept's threshold, for a pattern.", 0.0, 5.0
    )
    packs: list[str] = setting(
        ["domestic"], "Hazard packs: domestic, industrial, healthcare, wet_floors, or YAML files."
    )
    law_files: list[str] = []  # noqa: RUF012
    skill_files: list[str] = []  # noqa: RUF012
    skill_templates: list[str] = []  # noqa: RUF012
