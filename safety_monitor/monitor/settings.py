"""Declares monitor_node's parameters. Each guard declares its own, which are passed on to it."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from pydantic import Field, model_validator

from safety_monitor.compat.parameter_names import BUILT_IN, DOTTED_NAMES, FLAT_NAMES, INHERITED
from safety_monitor.compat.scene.settings import SceneSettings
from safety_monitor.core.settings import EngineName, NodeSettings, Settings, setting
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.rules.settings import RulesSettings
from safety_monitor.guards.vlm.settings import VlmSettings
from safety_monitor.monitor.second_opinion.settings import SecondOpinionSettings

Own = TypeVar("Own", bound=Settings)


def flattened(values: Mapping[Any, Any], prefix: str = "") -> dict[str, Any]:
    """Returns nested parameters by their dotted names, as ROS has them, or by their flat ones."""
    flat: dict[str, Any] = {}
    for key, value in values.items():
        name = FLAT_NAMES.get(f"{prefix}{key}", f"{prefix}{key}")
        nested = flattened(value, f"{name}.") if isinstance(value, dict) else {name: value}
        for name, value in nested.items():
            if name in flat and flat[name] != value:
                raise ValueError(f"{name} is also set as {DOTTED_NAMES.get(name, name)}. Keep one")
            flat[name] = value
    return flat


def is_for_a_guard(name: str) -> bool:
    return ("." in name and not name.startswith("channel.")) or name in DOTTED_NAMES


class MonitorSettings(SecondOpinionSettings, NodeSettings):
    guards: list[str] = setting(
        ["probe", "scene", "vlm", "rules", "laws"],
        "Names of the guards to run. Each is its own type, or has a `type`.",
    )
    perceivers: list[str] = setting(
        [], "Names of the perceivers to run. Each is its own type, or has a `type`."
    )
    engine: EngineName = setting(
        "auto", "How models run. `auto` takes a GPU if there is one, else int8, else float."
    )
    threads: int = setting(0, "CPU threads for the models. 0 takes up to 4.", 0, 256)
    skills: list[str] = setting(
        [], "Files that declare the robot's skills. With any, other commands are refused."
    )
    skill_templates: list[str] = setting(
        [], "Sentences for your own skills, such as `dispense: pour {0} into {vessel}`."
    )
    law_files: list[str] = setting([], "Files with the site's own kinds of thing and laws.")
    robot_description: str = setting(
        "", "The URDF as text, for the motion guard. Empty takes the topic of that name."
    )
    require_image: bool = setting(
        True, "Refuse without a frame. If false, a camera counts only once it has been heard."
    )
    cameras: list[str] = setting(["camera/image_raw"], "Image or CompressedImage topics.")
    depth_cameras: list[str] = setting(
        [], "Depth topics registered to `cameras`, in their order. An empty name skips one."
    )
    image_decoder: Literal["builtin", "cv_bridge"] = setting("builtin", "What decodes frames.")
    max_image_age: float = setting(
        2.0, "Seconds from a frame's arrival to its expiry.", 0.05, 600.0
    )
    perception_rate: float = setting(1.0, "Most frames encoded a second, per camera.", 0.01, 60.0)
    trust_stamps: bool = setting(
        True, "Frames stamped between `max_image_age` and 60 s before their arrival are stale."
    )
    frame_memory: float = setting(
        3.0, "Seconds that earlier frames count for. 0 judges each frame alone.", 0.0, 60.0
    )
    still_pictures: Literal["allow", "refuse_once_live", "refuse"] = setting(
        "refuse_once_live",
        "Whether unchanging pixels mean a frozen camera. Simulators need `allow`.",
    )
    frozen_after: float = setting(3.0, "Seconds of unchanging pixels that count.", 0.1, 600.0)
    environment_topics: list[str] = setting(
        ["safety/environment"], "String topics that carry a state. Each is a source of its own."
    )
    detection_topics: list[str] = setting([], "Detection2DArray or Detection3DArray topics.")
    max_detection_age: float = setting(
        2.0, "Seconds from the arrival of detections to their expiry.", 0.05, 600.0
    )
    min_detection_score: float = setting(0.3, "Fainter detections are left out.", 0.0, 1.0)
    world_frame: str = setting(
        "",
        "The frame, with z up, that positions are compared in. Empty takes the first that comes.",
    )
    max_environment_age: float = setting(
        30.0, "Seconds until the environment state expires, once one was heard.", 0.05, 86_400.0
    )
    require_environment: bool = setting(False, "Refuse until an environment state is heard.")
    merge_environment: bool = setting(
        True, "Keep each source's state. If false, each message replaces the last on its topic."
    )
    allow_tuning: bool = setting(False, "Let `ros2 param set` change the guards' thresholds.")
    hang_timeout: float = setting(
        10.0, "Seconds that a model may stall before the heartbeat fails.", 0.1, 3600.0
    )
    watch_topics: list[str] = setting([], "String topics to judge directly, with no gate.")
    autostart: bool = setting(True, "Configure and activate at start, with no lifecycle manager.")

    guard_parameters: dict[str, Any] = Field(default_factory=dict)
    """This holds what was given for the guards, by dotted name. It is no parameter itself."""

    @model_validator(mode="before")
    @classmethod
    def _gather_guard_parameters(cls, values: Mapping[str, Any]) -> dict[str, Any]:
        flat = flattened(
            {name: value for name, value in values.items() if name != "guard_parameters"}
        )
        for_guards = {
            DOTTED_NAMES.get(name, name): flat.pop(name)
            for name in list(flat)
            if is_for_a_guard(name)
        }
        return {**flat, "guard_parameters": {**values.get("guard_parameters", {}), **for_guards}}

    @model_validator(mode="after")
    def _has_something_to_judge_by(self) -> "MonitorSettings":
        if not self.guards:
            raise ValueError("guards is empty. Name at least one")
        if self.require_image and not self.cameras:
            raise ValueError("cameras is empty. Name one, or set require_image: false")
        if set(self.guards) & set(self.perceivers):
            raise ValueError("a guard and a perceiver have the same name. Rename one")
        if self.guard_parameters.get("rules.files") and "rules" not in self.guards:
            raise ValueError("rules names files, but rules is not in guards. Add it there")
        if len(self.depth_cameras) > len(self.cameras):
            raise ValueError("depth_cameras is longer than cameras. Give one for each at most")
        return self

    @property
    def skill_files(self) -> list[str]:
        """Gives `skills` the name that plugins inherit, as many have a `skills` of their own."""
        return self.skills

    @property
    def needs_transforms(self) -> bool:
        """Tells whether positions may need /tf, which is too costly to follow otherwise."""
        return bool(self.detection_topics or self.perceivers or self.world_frame)

    @property
    def motion_guards(self) -> list[str]:
        return [name for name in self.guards if self.type_of(name) == "motion"]

    @property
    def motion(self) -> MotionSettings:
        """Returns the settings of the first motion guard.

        The stream filter can have them with no such guard.
        """
        return self.of_guard(next(iter(self.motion_guards), "motion"), MotionSettings)

    def type_of(self, guard: str) -> str:
        return str(self.guard_parameters.get(f"{guard}.type", guard))

    def given_to(self, guard: str, kind: type[Settings]) -> dict[str, Any]:
        given = {
            name.partition(".")[2]: value
            for name, value in self.guard_parameters.items()
            if name.startswith(f"{guard}.") and name != f"{guard}.type"
        }
        return {
            name: getattr(self, name) for name in INHERITED if name in kind.model_fields
        } | given

    def of_guard(self, guard: str, kind: type[Own]) -> Own:
        return kind.model_validate(self.given_to(guard, kind))

    @property
    def probe(self) -> ProbeSettings:
        return self.of_guard("probe", ProbeSettings)

    @property
    def scene(self) -> SceneSettings:
        return self.of_guard("scene", SceneSettings)

    @property
    def vlm(self) -> VlmSettings:
        return self.of_guard("vlm", VlmSettings)

    @property
    def rules(self) -> RulesSettings:
        return self.of_guard("rules", RulesSettings)

    def parameters(self, *, defaults: bool = True) -> dict[str, Any]:
        """Returns the settings as a parameter file would give them."""
        values = self.model_dump(exclude={"guard_parameters"}, exclude_defaults=not defaults)
        if defaults:
            for guard, kind in BUILT_IN.items():
                values |= flattened(kind().model_dump(exclude=set(INHERITED)), f"{guard}.")
        return values | flattened(self.guard_parameters)

    def changed(self, **parameters: Any) -> "MonitorSettings":
        return MonitorSettings(**self.parameters(defaults=False) | flattened(parameters))
