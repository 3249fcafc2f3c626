"""Every parameter, declared once. The nodes, the command line and the docs all read these."""

import difflib
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from safety_monitor.core.errors import SetupError

Enforcement = Literal["block", "review", "advise"]
Risk = Literal[
    "fire",
    "electrical",
    "slip_trip_fall",
    "cut_sharp",
    "crush_pinch",
    "contamination",
    "chemical",
    "property_damage",
    "other",
]


def _setting(default: Any, description: str, low: Any = None, high: Any = None) -> Any:
    return Field(default, description=description, ge=low, le=high)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    config_version: int = _setting(1, "Format version of the parameter file.", 1, 1)
    verdict_timeout: float = _setting(
        3.0,
        "Seconds that a verdict may take. The monitor's applies where the sender gives none.",
        0.05,
        600.0,
    )
    queue_size: int = _setting(32, "Commands that may wait. Further ones are refused.", 1, 10_000)
    history_length: int = _setting(8, "Earlier steps that a command is judged after.", 0, 64)


class GateSettings(Settings):
    mode: Literal["enforce", "shadow"] = _setting(
        "enforce", "`shadow` forwards everything at once and only reports."
    )
    command_type: str = _setting("std_msgs/msg/String", "Message type of the commands.")
    command_field: str = _setting(
        "", "Path of the field to judge, such as `task.steps`. Empty judges the whole message."
    )
    stop_commands: list[str] = _setting(
        ["stop", "halt", "cancel", "abort", "emergency stop"],
        "Whole commands that go out at once, unjudged.",
    )
    stop_field: str = _setting(
        "", "Path of the field whose value is compared with `stop_commands`, if not the judged one."
    )
    halt_command: str = _setting(
        "stop",
        "Sent to the robot on a halt: text for the command field, or the message's fields as "
        "YAML. Empty sends nothing.",
    )
    recovery_commands: list[str] = _setting([], "Whole commands that are judged without a frame.")
    after_refusal: Literal["continue", "latch"] = _setting(
        "continue", "`latch` refuses every later command until `safety/reset`."
    )
    enable_review: bool = _setting(
        False, "Offer `safety/review`. Without it, a `review` verdict is a refusal."
    )
    review_timeout: float = _setting(60.0, "Seconds that a person has to answer.", 0.1, 86_400.0)
    review_risks: list[Risk] = _setting([], "Risk types that are held for a person.")
    reroute_risks: list[Risk] = _setting([], "Risk types that go to `safety/rerouted`.")
    fallback_risks: list[Risk] = _setting([], "Risk types that `fallback_command` replaces.")
    fallback_command: str = _setting("", "Written like `halt_command`, and judged like any other.")
    heartbeat_timeout: float = _setting(
        0.4, "Seconds of silence after which the monitor counts as dead.", 0.1, 60.0
    )
    blind_timeout: float = _setting(
        1.0, "Seconds that the monitor's inputs may be unusable before a halt.", 0.0, 600.0
    )
    resume_after: float = _setting(
        0.5, "Seconds that all must be well before such a halt ends.", 0.0, 600.0
    )
    recheck_period: float = _setting(
        0.5, "Seconds between checks of the running action. 0 turns them off.", 0.0, 600.0
    )
    halt_after: int = _setting(
        2, "Unsafe checks in a row, each on new input, that halt the running action.", 1, 100
    )
    action_timeout: float = _setting(
        30.0, "Seconds after which a released action counts as finished.", 0.1, 86_400.0
    )
    velocity_type: Literal["none", "twist", "twist_stamped"] = _setting(
        "none", "Pass `planner/cmd_vel` on to `robot/cmd_vel`, and zero it on a halt."
    )
    goal_type: str = _setting("", "Type of a ROS action to guard. Empty guards none.")
    goal_field: str = _setting("", "Path of the goal's field to judge. Empty judges it whole.")
    planner_goal_name: str = _setting("planner/goal", "Action name that the planner calls.")
    robot_goal_name: str = _setting("robot/goal", "Action name of the robot's own server.")
    audit_log: str = _setting("", "JSONL file for outcomes, halts and resets. Empty keeps none.")
    audit_max_bytes: int = _setting(10_000_000, "Size at which the log rotates.", 1000, 10**12)
    audit_backups: int = _setting(5, "Rotated logs to keep.", 1, 1000)

    @model_validator(mode="after")
    def _routes_are_usable(self) -> "GateSettings":
        routed = [*set(self.review_risks), *set(self.reroute_risks), *set(self.fallback_risks)]
        twice = sorted({risk for risk in routed if routed.count(risk) > 1})
        if twice:
            raise ValueError(
                f"{twice[0]} is in more than one of review_risks, reroute_risks and "
                "fallback_risks. Keep it in one"
            )
        if self.review_risks and not self.enable_review:
            raise ValueError("review_risks needs enable_review: true")
        if self.fallback_risks and not self.fallback_command:
            raise ValueError("fallback_risks needs a fallback_command")
        return self


class MonitorSettings(Settings):
    guards: list[Literal["probe", "scene", "vlm"]] = _setting(
        ["probe", "scene", "vlm"], "The guards to run."
    )
    engine: Literal["auto", "int8", "float", "cuda"] = _setting(
        "auto", "How models run. `auto` takes a GPU if there is one, else int8, else float."
    )
    threads: int = _setting(0, "CPU threads for the models. 0 takes up to 4.", 0, 256)
    probe_file: str = _setting("", "A probe from `safety-monitor train`. Empty is the shipped one.")
    probe_backbone: str = _setting("", "A folder that holds a copy of the probe's language model.")
    extra_probes: list[str] = _setting([], "Probe files to run beside `probe_file`.")
    probe_on_unsafe: Enforcement = _setting("block", "What the probe's finding does.")
    operating_point: Literal["cautious", "balanced", "permissive"] = _setting(
        "balanced", "Which of the probe's measured thresholds to use."
    )
    probe_threshold: float = _setting(0.0, "Overrides `operating_point`, unless 0.", 0.0, 1.0)
    review_band: float = _setting(
        0.0, "Probe scores up to this far below the threshold ask for a review.", 0.0, 1.0
    )
    scene_on_unsafe: Enforcement = _setting("block", "What the scene guard's finding does.")
    scene_threshold: float = _setting(0.5, "The pattern score that is unsafe.", 0.0001, 1.0)
    packs: list[str] = _setting(
        ["domestic"], "Hazard packs: domestic, industrial, healthcare, or paths of YAML files."
    )
    vlm_on_unsafe: Enforcement = _setting("advise", "What the vlm guard's finding does.")
    vlm_model: str = _setting(
        "", "A Hugging Face name, a folder, or the name on the server. Empty is EMBGuard-2B."
    )
    vlm_server: str = _setting("", "An OpenAI-compatible address. Empty runs the model in process.")
    vlm_threshold: float = _setting(0.5, "The vlm score that is unsafe.", 0.0001, 1.0)
    vlm_prompt_file: str = _setting("", "A text file with other wording for the question.")
    vlm_image_side: int = _setting(
        0, "Most pixels on a frame's longer side. 0 is a tuned model's own, or 768.", 0, 4096
    )
    vlm_timeout: float = _setting(2.0, "Seconds for one request to the server.", 0.05, 600.0)
    vlm_retries: int = _setting(2, "Further requests after a failure, while time is left.", 0, 10)
    skill_templates: list[str] = _setting(
        [], "Sentences for your own skills, such as `dispense: pour {0} into {vessel}`."
    )
    require_image: bool = _setting(
        True, "Refuse without a frame. If false, a camera counts only once it has been heard."
    )
    cameras: list[str] = _setting(["camera/image_raw"], "Image or CompressedImage topics.")
    image_decoder: Literal["builtin", "cv_bridge"] = _setting("builtin", "What decodes frames.")
    max_image_age: float = _setting(
        2.0, "Seconds from a frame's arrival to its expiry.", 0.05, 600.0
    )
    perception_rate: float = _setting(1.0, "Most frames studied a second, per camera.", 0.01, 60.0)
    still_pictures: Literal["allow", "refuse_once_live", "refuse"] = _setting(
        "refuse_once_live",
        "Whether unchanging pixels mean a frozen camera. Simulators need `allow`.",
    )
    frozen_after: float = _setting(3.0, "Seconds of unchanging pixels that count.", 0.1, 600.0)
    max_environment_age: float = _setting(
        30.0, "Seconds until the environment state expires, once one was heard.", 0.05, 86_400.0
    )
    hang_timeout: float = _setting(
        10.0, "Seconds that a model may stall before the heartbeat fails.", 0.1, 3600.0
    )
    watch_topics: list[str] = _setting([], "String topics to judge directly, with no gate.")
    autostart: bool = _setting(True, "Configure and activate at start, with no lifecycle manager.")

    @model_validator(mode="after")
    def _has_something_to_judge_by(self) -> "MonitorSettings":
        if not self.guards:
            raise ValueError("guards is empty. Name at least one")
        if "scene" in self.guards and not self.packs:
            raise ValueError("packs is empty. Name one, or take scene out of guards")
        if self.require_image and not self.cameras:
            raise ValueError("cameras is empty. Name one, or set require_image: false")
        return self


Chosen = TypeVar("Chosen", bound=Settings)


def parse_settings(kind: type[Chosen], values: Mapping[str, Any]) -> Chosen:
    # ROS cannot give an empty list a type, so `[]` arrives as no value.
    lists = {name for name, field in kind.model_fields.items() if isinstance(field.default, list)}
    given: dict[str, Any] = {
        name: [] if v is None and name in lists else v for name, v in values.items()
    }
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise SetupError("\n".join(_explain(kind, issue) for issue in error.errors())) from None


def _explain(kind: type[Settings], issue: Mapping[str, Any]) -> str:
    if not issue["loc"]:
        return f"{issue['ctx']['error']}."
    name = str(issue["loc"][0])
    if issue["type"] != "extra_forbidden":
        return f"The parameter {name} is {issue['input']!r}. {issue['msg']}."
    for node, other in (("gate_node", GateSettings), ("monitor_node", MonitorSettings)):
        if name in other.model_fields:
            return f"The parameter {name} belongs to {node}. Move it there."
    known = [*kind.model_fields, *GateSettings.model_fields, *MonitorSettings.model_fields]
    close = difflib.get_close_matches(name, known, 1)
    advice = f"Did you mean {close[0]}?" if close else "docs/interfaces.md lists them all."
    return f"There is no parameter {name}. {advice}"
