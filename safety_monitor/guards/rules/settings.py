"""The rules guard's settings."""

from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.settings import setting
from safety_monitor.guards.interface import ModelSettings


class RulesSettings(ModelSettings):
    files: list[str] = setting([], "The site's rule files, or folders of them.")
    history_length: int = DEFAULT_HISTORY
    """Rules do not depend on this setting. A dump of an earlier release's parameters has it."""
    law_files: list[str] = []  # noqa: RUF012
    skill_files: list[str] = []  # noqa: RUF012
    skill_templates: list[str] = []  # noqa: RUF012
