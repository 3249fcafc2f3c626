"""Lists the flat names that the first guards' settings have had since the first release."""

from safety_monitor.compat.scene.settings import SceneSettings
from safety_monitor.guards.interface import GuardSettings
from safety_monitor.guards.laws.settings import LawsSettings
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.rules.settings import RulesSettings
from safety_monitor.guards.vlm.settings import VlmSettings

BUILT_IN: dict[str, type[GuardSettings]] = {
    "laws": LawsSettings,
    "probe": ProbeSettings,
    "scene": SceneSettings,
    "vlm": VlmSettings,
    "rules": RulesSettings,
}
"""The settings of these guards may be given although they are not in `guards`."""
INHERITED = (
    "engine",
    "threads",
    "history_length",
    "skill_templates",
    "skill_files",
    "law_files",
    "robot_description",
)
"""A plugin's setting of one of these names defaults to the node's."""
_UNPREFIXED = {"probe.operating_point", "probe.review_band", "probe.extra_probes", "scene.packs"}


def _flat_names() -> dict[str, str]:
    flat_names = {}
    for guard, kind in BUILT_IN.items():
        for name in kind.model_fields:
            if name not in INHERITED:
                dotted = f"{guard}.{name}"
                flat_names[dotted] = name if dotted in _UNPREFIXED else f"{guard}_{name}"
    return flat_names


FLAT_NAMES = _flat_names() | {"rules.files": "rules"}
"""This maps each dotted name to its flat one: `probe.file` is also `probe_file`."""
DOTTED_NAMES = {flat: dotted for dotted, flat in FLAT_NAMES.items()}
