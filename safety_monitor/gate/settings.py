"""gate_node's parameters."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, model_validator

from safety_monitor.core.settings import NodeSettings, Risk, setting
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.gate.stops import STOP_COMMANDS


class GateSettings(NodeSettings):
    mode: Literal["enforce", "shadow"] = setting(
        "enforce", "`shadow` forwards everything at once and only reports."
    )
    command_type: str = setting("std_msgs/msg/String", "Message type of the commands.")
    command_field: str = setting(
        "", "Path of the field to judge, such as `task.steps`. Empty judges the whole message."
    )
    stop_commands: list[str] = setting(
        list(STOP_COMMANDS),
        "Whole commands that go out at once, unjudged, in any shape.",
    )
    stop_field: str = setting(
        "", "Path of the field whose value is compared with `stop_commands`, if not the judged one."
    )
    halt_command: str = setting(
        "stop",
        "Sent to the robot on a halt: text for the command field, or the message's fields as "
        "YAML. Empty sends nothing.",
    )
    kind_field: str = setting("", "Path of the field that tells commands from other messages.")
    command_kinds: list[str] = setting([], "Its values that are commands. The rest pass unjudged.")
    cancel_kinds: list[str] = setting([], "Its values that also withdraw the commands that wait.")
    recovery_commands: list[str] = setting([], "Whole commands that are judged without a frame.")
    after_refusal: Literal["continue", "latch"] = setting(
        "continue", "`latch` refuses every later command until `safety/reset`."
    )
    latch_stops_base: bool = setting(True, "A latch also zeroes `robot/cmd_vel`.")
    on_bypass: Literal["warn", "halt"] = setting(
        "warn", "What a command or a goal that comes past the gate brings about."
    )
    enable_submit: bool = setting(
        False, "Offer `planner/submit`, for `SafetyClient(via_gate=True)`."
    )
    enable_review: bool = setting(
        False, "Offer `safety/review`. Without it, a `review` verdict is a refusal."
    )
    review_timeout: float = setting(60.0, "Seconds that a person has to answer.", 0.1, 86_400.0)
    review_risks: list[Risk] = setting([], "Risk types that are held for a person.")
    reroute_risks: list[Risk] = setting([], "Risk types that go to `safety/rerouted`.")
    fallback_risks: list[Risk] = setting([], "Risk types that `fallback_command` replaces.")
    fallback_command: str = setting("", "Written like `halt_command`, and judged like any other.")
    heartbeat_timeout: float = setting(
        0.4, "Seconds of silence after which the monitor counts as dead.", 0.1, 60.0
    )
    blind_timeout: float = setting(
        1.0, "Seconds that the monitor's inputs may be unusable before a halt.", 0.0, 600.0
    )
    resume_after: float = setting(
        0.5, "Seconds that all must be well before such a halt ends.", 0.0, 600.0
    )
    recheck_period: float = setting(
        0.5, "Seconds between checks of the running action. 0 turns them off.", 0.0, 600.0
    )
    halt_after: int = setting(
        2, "Unsafe checks, each on new input, that halt the running action.", 1, 100
    )
    halt_window: int = setting(
        0, "The last checks among which those count. 0 is twice `halt_after`.", 0, 1000
    )
    action_timeout: float = setting(
        30.0, "Seconds after which a released action counts as finished.", 0.1, 86_400.0
    )
    cancel_timeout: float = setting(
        3.0, "Seconds in which a cancelled goal must end, or the gate raises an alarm.", 0.1, 600.0
    )
    velocity_type: Literal["none", "twist", "twist_stamped"] = setting(
        "none", "Pass `planner/cmd_vel` on to `robot/cmd_vel`, and zero it on a halt."
    )
    goal_type: str = setting("", "Type of a ROS action to guard. Empty guards none.")
    goal_field: str = setting("", "Path of the goal's field to judge. Empty judges it whole.")
    planner_goal_name: str = setting("planner/goal", "Action name that the planner calls.")
    robot_goal_name: str = setting("robot/goal", "Action name of the robot's own server.")
    journal: str = setting(
        "auto",
        "SQLite file that keeps the mission, halts and running goals across a restart. `auto` is "
        "one under ~/.local/state, and empty keeps none.",
    )
    audit_log: str = setting("", "JSONL file for outcomes, halts and resets. Empty keeps none.")
    audit_max_bytes: int = setting(10_000_000, "Size at which the log rotates.", 1000, 10**12)
    audit_backups: int = setting(5, "Rotated logs to keep.", 1, 1000)
    incident_dir: str = setting(
        "", "Folder for the frame, world and verdict of each refusal and halt. Empty keeps none."
    )
    incident_max_bytes: int = setting(
        500_000_000, "Past this, the oldest incidents are deleted.", 100_000, 10**13
    )

    channel: dict[str, ChannelSettings] = Field(default_factory=dict)
    """It is gathered from the parameters channel.NAME.SETTING, and is no parameter itself."""

    @property
    def channels(self) -> dict[str, ChannelSettings]:
        """Returns every channel, with its names filled in.

        The one or two channels that have parameters of their own come first.
        """
        shared = ("stop_field", "halt_command", "kind_field", "command_kinds", "cancel_kinds")
        found = {
            "action": ChannelSettings(
                type=_in_full(self.command_type, "msg"),
                field=self.command_field,
                **{name: getattr(self, name) for name in shared},
            )
        }
        if self.goal_type:
            found["goal"] = ChannelSettings(
                type=_in_full(self.goal_type, "action"),
                field=self.goal_field,
                planner=self.planner_goal_name,
                robot=self.robot_goal_name,
            )
        for name in set(found) & set(self.channel):
            raise ValueError(f"The channel {name} has parameters of its own. Choose another name")
        return {name: named_channel(name, spec) for name, spec in (found | self.channel).items()}

    @model_validator(mode="before")
    @classmethod
    def _gather_channels(cls, values: Mapping[str, Any]) -> dict[str, Any]:
        plain = {key: value for key, value in values.items() if not is_for_a_channel(key)}
        for key in filter(is_for_a_channel, values):
            name, _, field = key.removeprefix("channel.").partition(".")
            # ROS gives an empty list as no value.
            given = {} if values[key] is None else {field: values[key]}
            plain.setdefault("channel", {}).setdefault(name, {}).update(given)
        return plain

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
        if 0 < self.halt_window < self.halt_after:
            raise ValueError("halt_window is below halt_after, so nothing would halt. Raise it")
        if bool(self.kind_field) != bool(self.command_kinds) or (
            self.cancel_kinds and not self.kind_field
        ):
            raise ValueError("kind_field and command_kinds go together. Set both")
        names = [channel.planner for channel in self.channels.values()]
        for name in {planner for planner in names if names.count(planner) > 1}:
            raise ValueError(f"Two channels have the planner's name {name}. Give each its own")
        return self


def is_for_a_channel(name: str) -> bool:
    return name.startswith("channel.")


def _in_full(name: str, kind: str) -> str:
    """Returns a type's name with its kind, which a name such as std_msgs/String leaves out."""
    return f"{name.partition('/')[0]}/{kind}/{name.rpartition('/')[2]}"


def named_channel(name: str, channel: ChannelSettings) -> ChannelSettings:
    robot = channel.robot or f"robot/{name}"
    # A request seldom says what it asks for. The service's name does.
    own_name = robot.strip("/").removeprefix("robot/").replace("/", ".")
    skill = channel.skill or (own_name if channel.kind == "srv" and not channel.field else "")
    names = {"planner": channel.planner or f"planner/{name}", "robot": robot, "skill": skill}
    return channel.model_copy(update=names)
