"""The laws guard's settings."""

from safety_monitor.core.settings import setting
from safety_monitor.guards.interface import GuardSettings


class LawsSettings(GuardSettings):
    disabled: list[str] = setting([], "The ids of laws that are turned off.")
    review: list[str] = setting([], "The ids of laws that ask a person, where others refuse.")
    law_files: list[str] = []  # noqa: RUF012
    skill_files: list[str] = []  # noqa: RUF012
    skill_templates: list[str] = []  # noqa: RUF012
