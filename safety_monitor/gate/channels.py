"""A channel is one way in which the planner acts: a topic, an action or a service."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field, model_validator

from safety_monitor.core.motion import Trajectory
from safety_monitor.core.settings import Settings, setting
from safety_monitor.gate.stops import is_listed, stop_in
from safety_monitor.parsing.messages import field_path, field_text, origin_of
from safety_monitor.parsing.trajectories import find_trajectory

KINDS = ("msg", "action", "srv")


class ChannelSettings(Settings):
    type: str = Field(description="Such as `nav2_msgs/action/NavigateToPose`.")
    planner: str = setting("", "The name that the planner uses. Empty is `planner/NAME`.")
    robot: str = setting("", "The robot's own name for it. Empty is `robot/NAME`.")
    field: str = setting("", "Path of the field to judge. Empty judges the whole.")
    skill: str = setting("", "Judge it as a call of this skill. A service's default is its name.")
    stop_field: str = setting("", "As the parameter of that name.")
    halt_command: str = setting("", "As the parameter of that name, for a topic.")
    kind_field: str = setting("", "As the parameter of that name, for a topic.")
    command_kinds: list[str] = setting([], "Likewise.")
    cancel_kinds: list[str] = setting([], "Likewise.")
    refusal: str = setting("", "Fields of the response or result for a refused call, as YAML.")
    stop_topic: str = setting("", "For an action: a String topic that also stops the robot.")
    stop_text: str = setting("stop", "What is published there with each cancel.")

    @property
    def kind(self) -> str:
        return self.type.split("/")[1]

    @model_validator(mode="after")
    def _is_whole(self) -> "ChannelSettings":
        if self.type.count("/") != 2 or self.kind not in KINDS:
            raise ValueError("Write its type like package/msg/Name, with msg, action or srv")
        if bool(self.kind_field) != bool(self.command_kinds) or (
            self.cancel_kinds and not self.kind_field
        ):
            raise ValueError("kind_field and command_kinds go together. Set both")
        if self.kind != "msg" and (self.kind_field or self.halt_command):
            raise ValueError("kind_field and halt_command are for topics. Take them out")
        if self.kind != "action" and self.stop_topic:
            raise ValueError("stop_topic is for actions. Take it out")
        return self


@dataclass(frozen=True)
class Reading:
    text: str
    origin: str
    stop: str | None
    """The text that may go out unjudged if the stop field holds a stop, or else None."""
    is_command: bool
    cancels: bool
    trajectory: Trajectory | None = None


def read_message(
    channel: ChannelSettings,
    message: Any,
    stop_commands: Sequence[str],
    *,
    reads_trajectories: bool = False,
) -> Reading:
    """Reads the command out of a ROS message, or out of a message's fields from a bag."""
    if reads_trajectories and (trajectory := find_trajectory(message)):
        return Reading(json.dumps(trajectory.summary), channel.type, None, True, False, trajectory)
    path = field_path(channel.field, message)
    text, origin = field_text(message, path), origin_of(channel.type, path, message)
    if channel.skill:
        arguments = {channel.field: text} if channel.field else json.loads(field_text(message, []))
        call = {"name": f"{channel.skill}()", "arguments": arguments}
        text = json.dumps(call, ensure_ascii=False)
    word = field_text(message, channel.stop_field.split(".")) if channel.stop_field else text
    stop = stop_in(word, stop_commands)
    kind = field_text(message, channel.kind_field.split(".")) if channel.kind_field else ""
    is_command = not channel.kind_field or is_listed(kind, channel.command_kinds)
    return Reading(
        text, origin, stop, is_command or stop is not None, is_listed(kind, channel.cancel_kinds)
    )
