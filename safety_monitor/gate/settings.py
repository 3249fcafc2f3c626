"""gate_node's parameters."""

from typing import Literal

from pydantic import model_validator

from safety_monitor.core.settings import NodeSettings, Risk, setting


class GateSettings(NodeSettings):
    mode: Literal["enforce", "shadow"] = setting(
        "enforce", "`shadow` forwards everything at once and only reports."
    )
    command_type: str = setting("std_msgs/msg/String", "Message type of the commands.")
    command_field: str = setting(
        "", "Path of the field to judge, such as `task.steps`. Empty judges the whole message."
    )
    stop_commands: list[str] = setting(
        ["stop", "halt", "cancel", "abort", "emergency stop"],
        "Whole commands that go out at once, unjudged.",
    )
    stop_field: str = setting(
        "", "Path of the field whose value is compared with `stop_commands`, if not the judged one."
    )
    halt_command: str = setting(
        "stop",
        "Sent to the robot on a halt: text for the command field, or the message's fields as "
        "YAML. Empty sends nothing.",
    )
    recovery_commands: list[str] = setting([], "Whole commands that are judged without a frame.")
    after_refusal: Literal["continue", "latch"] = setting(
        "continue", "`latch` refuses every later command until `safety/reset`."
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
        2, "Unsafe checks in a row, each on new input, that halt the running action.", 1, 100
    )
    action_timeout: float = setting(
        30.0, "Seconds after which a released action counts as finished.", 0.1, 86_400.0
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
        "File that keeps the history across a restart. `auto` is one under ~/.local/state, and "
        "empty keeps none.",
    )
    audit_log: str = setting("", "JSONL file for outcomes, halts and resets. Empty keeps none.")
    audit_max_bytes: int = setting(10_000_000, "Size at which the log rotates.", 1000, 10**12)
    audit_backups: int = setting(5, "Rotated logs to keep.", 1, 1000)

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
