"""What every kind of channel does: read a command, and hand it on once it is released."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rclpy.task import Future

from safety_monitor.core.types import Outcome
from safety_monitor.gate.channels import ChannelSettings, Reading, read_message
from safety_monitor.gate.commands import Command
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.settings import GateSettings
from safety_monitor.ros.codec import Field, build_message
from safety_monitor.ros.convert import wire_text
from safety_monitor.ros.stalls import StallWatch

# The first two channels have parameters of their own.
_PARAMETERS = {
    "action": {"type": "command_type", "field": "command_field"},
    "goal": {"type": "goal_type", "field": "goal_field"},
}
_REASON_FIELDS = ("message", "error_msg", "reason")
_ERROR_CODES = ("INVALID_GOAL", "UNKNOWN")


@dataclass(frozen=True)
class Host:
    node: Any
    settings: GateSettings
    gate: Gate
    clock: StallWatch
    warn: Callable[[str, str], None]
    fail: Callable[[str], None]
    """Takes the id of a command that the robot did not carry out."""


@dataclass(eq=False)
class Request:
    """The payload of a command."""

    channel: "Channel"
    message: Any
    is_stop: bool = False
    id: str = ""
    goal_id: str = ""
    """The UUID that an action's goal has on the robot's server."""
    sent: bool = False
    answer: Any = field(default_factory=Future)

    def end(self, answer: Any) -> None:
        if not self.answer.done():
            self.answer.set_result(answer)


class Channel(ABC):
    def __init__(self, host: Host) -> None:
        self._host = host
        self.open_requests: list[Request] = []
        self.publisher: Any = None
        """The channel's publisher toward the robot, if it has one."""

    @abstractmethod
    def release(self, request: Request) -> bool:
        """Passes a request to the robot, and returns False if nobody is there to take it."""

    def has_listener(self) -> bool:
        """Returns whether the robot is there to take a command."""
        return True

    def report(self, request: Request, outcome: Outcome) -> None:
        """Gives a waiting caller the outcome, unless the robot will answer it."""
        if not request.sent:
            request.end(outcome)

    def stop(self, *, halt: bool) -> None:  # noqa: B027
        """Stops what runs on this channel, on a halt or on a stop from the planner."""

    def problems(self) -> list[str]:
        """Returns warnings about this channel. The node calls it once a second."""
        return []

    def bypassers(self) -> list[str]:
        return []

    def emergency(self) -> str:
        """Returns why the robot must be stopped by other means, or ""."""
        return ""

    def take_up(self, goals: Mapping[str, Command]) -> None:  # noqa: B027
        """Takes over the goals that ran when the last gate ended, keyed by the robot's ids."""

    async def _carry_out(self, command: Command) -> Any:
        request = command.payload
        self.open_requests.append(request)
        request.id = self._host.gate.submit(command, self._host.clock.now())
        answer = await request.answer
        self.open_requests.remove(request)
        if command.ends_itself:
            self._host.gate.on_action_done(request.id)
        return answer


def parameter_of(channel: str, setting: str) -> str:
    if channel in _PARAMETERS:
        return _PARAMETERS[channel].get(setting, setting)
    return f"channel.{channel}.{setting}"


class Reader:
    """Makes commands of a channel's messages."""

    def __init__(self, name: str, spec: ChannelSettings, message_type: Any, host: Host) -> None:
        self._name = name
        self._spec = spec
        self._stop_commands = host.settings.stop_commands
        self._gate = host.gate
        self.field = Field(message_type, spec.field, parameter_of(name, "field"))
        stop_path = spec.stop_field or spec.field
        self._stop_field = Field(message_type, stop_path, parameter_of(name, "stop_field"))
        # This one is built only to check that the path exists.
        Field(message_type, spec.kind_field, parameter_of(name, "kind_field"))
        self.halt_message = spec.halt_command and self.field.build(
            spec.halt_command, parameter_of(name, "halt_command")
        )

    def read(self, message: Any) -> Reading:
        as_arrays = self._gate.reads_trajectories
        return read_message(self._spec, message, self._stop_commands, reads_trajectories=as_arrays)

    def command(self, reading: Reading, request: Request, *, late: bool = False) -> Command:
        whole = request.message
        if reading.stop is not None:
            request.message = self._bare_stop(whole, reading.stop)
            request.is_stop = True
        return Command(
            reading.text,
            self._spec.planner,
            request,
            request.is_stop,
            ends_itself=self._spec.kind != "msg",
            origin=reading.origin,
            stripped=request.message is not whole,
            late=late,
            trajectory=reading.trajectory,
        )

    def refusal(self, answer_type: Any, why: str = "") -> Any:
        parameter = parameter_of(self._name, "refusal")
        answer = build_message(answer_type, self._spec.refusal or "{}", parameter)
        for name in _REASON_FIELDS:
            if getattr(answer, name, None) == "":
                setattr(answer, name, wire_text(why))
        if type(code := getattr(answer, "error_code", None)) is int and code == 0:
            # To Nav2 and to ros2_control, 0 means that all went well.
            codes = (getattr(answer, name) for name in _ERROR_CODES if hasattr(answer, name))
            answer.error_code = next(codes, 1)
        return answer

    def _bare_stop(self, message: Any, stop: str) -> Any:
        """Returns the stop without anything that needs judging, since a stop is not judged."""
        if self._spec.skill and not self._spec.stop_field:
            return message
        if stop != self._stop_field.text(message):
            if not stop and self.halt_message:
                return self.halt_message
            try:
                return self._stop_field.holding(stop or self._stop_commands[0])
            except TypeError:
                # No one field holds the text: the stop is spelt by the whole message.
                return self.halt_message or type(message)()
        bare = self._stop_field.alone(message)
        return message if self.field.text(bare) == self.field.text(message) else bare
