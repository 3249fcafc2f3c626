"""Stands in front of a ROS action server, and lets through the goals that the gate releases."""

import math
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from action_msgs.msg import GoalInfo, GoalStatus
from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from std_msgs.msg import String

from safety_monitor.core.types import Outcome
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.gate.commands import Command
from safety_monitor.ros import qos
from safety_monitor.ros.channels.channel import Channel, Host, Reader, Request, parameter_of
from safety_monitor.ros.channels.robot_goals import RobotGoals
from safety_monitor.ros.codec import load_interface
from safety_monitor.ros.distributions import action_name

# Seconds from finding a server until it has surely listed its goals.
_DISCOVERY = 5.0
# Seconds after a restart at which the goals of a server that was never found are taken to be over.
_SERVER_GONE_AFTER = 30.0


@dataclass(eq=False)
class _Goal(Request):
    planner: Any = None
    is_accepted: bool = False
    cancelling: bool = False


class ActionChannel(Channel):
    def __init__(self, host: Host, name: str, spec: ChannelSettings) -> None:
        super().__init__(host)
        self._spec = spec
        node = host.node
        self._type = load_interface(spec.type, "action", parameter_of(name, "type"))
        self._reader = Reader(name, spec, self._type.Goal, host)
        self._reader.refusal(self._type.Result)
        self._action = action_name(node, spec.robot)
        self._client = ActionClient(node, self._type, self._action)
        self._on_robot = RobotGoals(
            node, self._action, host.settings.cancel_timeout, self._on_status, self._alarm
        )
        self._taken_up: dict[str, str] = {}
        """The id of each command that an earlier gate released, by the id of its goal."""
        self._started_at = time.monotonic()
        self._server_found_at = math.inf
        self._owes_a_cancel = bool(host.gate.latches.hazard) and host.settings.mode == "enforce"
        self.publisher = None
        if spec.stop_topic:
            self.publisher = node.create_publisher(String, spec.stop_topic, qos.EVENTS)
        self._server = ActionServer(
            node,
            self._type,
            action_name(node, spec.planner),
            self._execute,
            cancel_callback=self._on_cancel,
            callback_group=ReentrantCallbackGroup(),
        )

    def take_up(self, goals: Mapping[str, Command]) -> None:
        for goal_id, command in goals.items():
            if command.source == self._spec.planner:
                self._taken_up[goal_id] = command.id
                self._on_robot.ours.add(goal_id)

    def has_listener(self) -> bool:
        return bool(self._client.server_is_ready())

    def release(self, request: Request) -> bool:
        assert isinstance(request, _Goal)
        if not self._client.server_is_ready():
            return False

        def on_feedback(message: Any) -> None:
            if request.planner.is_active:
                request.planner.publish_feedback(message.feedback)

        request.sent = True
        self._on_robot.ours.add(request.goal_id)
        goal_id = GoalInfo().goal_id
        goal_id.uuid = list(bytes.fromhex(request.goal_id))
        sending = self._client.send_goal_async(request.message, on_feedback, goal_id)
        sending.add_done_callback(lambda sent: self._on_response(request, sent.result()))
        return True

    def stop(self, *, halt: bool) -> None:
        """Cancels every goal on the server, whoever sent it, but for one that is itself a stop."""
        self._publish_stop()
        self._owes_a_cancel = not self._is_discovered()
        for goal in self._goals():
            if goal.sent and not goal.is_stop:
                self._cancel(goal)
        self._cancel_others()

    def problems(self) -> list[str]:
        """Reports a server that does not answer, and cancels and ends the goals sent to it.

        A server that died sends no result. One that is merely cut off must not carry on.
        """
        if self._client.server_is_ready():
            self._server_found_at = min(self._server_found_at, time.monotonic())
        if self._is_discovered():
            self._owes_a_cancel = False
        if self._is_discovered() or time.monotonic() - self._started_at > _SERVER_GONE_AFTER:
            for goal_id in self._taken_up.keys() - self._on_robot.active:
                self._host.gate.on_action_done(self._taken_up.pop(goal_id))
        if self._client.server_is_ready():
            return []
        for goal in self._goals():
            if goal.sent:
                self._cancel(goal)
                goal.end("The robot's server is gone.")
        # DDS finds an action's parts one by one, so its goals may be listed before it is ready.
        if self._server_found_at < math.inf and not self._owes_a_cancel:
            self._on_robot.forget_the_server()
        return [f"No action server answers on {self._spec.robot}"]

    def bypassers(self) -> list[str]:
        is_bypassed = self._on_robot.has_foreign
        return [f"A goal has reached {self._action}, past the gate"] if is_bypassed else []

    def emergency(self) -> str:
        return self._on_robot.unstoppable

    def _is_discovered(self) -> bool:
        return time.monotonic() - self._server_found_at > _DISCOVERY

    def _goals(self) -> list[_Goal]:
        return [request for request in self.open_requests if isinstance(request, _Goal)]

    async def _execute(self, handle: Any) -> Any:
        answer: Any = ""
        if not handle.is_cancel_requested:
            goal = _Goal(self, handle.request, goal_id=uuid.uuid4().hex, planner=handle)
            answer = await self._carry_out(
                self._reader.command(self._reader.read(goal.message), goal)
            )
        from_robot = not isinstance(answer, Outcome | str)
        if from_robot and answer.status == GoalStatus.STATUS_SUCCEEDED:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        if from_robot:
            return answer.result
        return self._reader.refusal(self._type.Result, getattr(answer, "detail", answer))

    def _on_response(self, goal: _Goal, handle: Any) -> None:
        if not handle.accepted:
            self._on_robot.ours.discard(goal.goal_id)
            self._report_failure(goal.id)
            goal.end("The robot's server rejected the goal.")
            return
        goal.is_accepted = True
        handle.get_result_async().add_done_callback(
            lambda future: self._on_result(goal, future.result())
        )
        if goal.cancelling:
            self._cancel(goal)

    def _on_result(self, goal: _Goal, result: Any) -> None:
        self._on_robot.end(goal.goal_id)
        if result.status == GoalStatus.STATUS_ABORTED:
            self._report_failure(goal.id)
        goal.end(result)

    def _on_status(self, statuses: Mapping[str, int]) -> None:
        for goal_id in self._taken_up.keys() - self._on_robot.active:
            command_id = self._taken_up.pop(goal_id)
            if statuses.get(goal_id) == GoalStatus.STATUS_ABORTED:
                self._report_failure(command_id)
            self._host.gate.on_action_done(command_id)
        if self._owes_a_cancel:
            # The halt or the stop came before the server had listed its goals.
            self._owes_a_cancel = False
            if self._cancel_others():
                self._publish_stop()

    def _report_failure(self, command_id: str) -> None:
        if self._host.gate.remembers(command_id):
            self._host.fail(command_id)

    def _on_cancel(self, handle: Any) -> Any:
        for goal in self._goals():
            if goal.planner is handle:
                self._host.gate.withdraw(goal.id)
                self._cancel(goal)
                if goal.sent:
                    self._publish_stop()
        return CancelResponse.ACCEPT

    def _cancel(self, goal: _Goal) -> None:
        goal.cancelling = True
        if goal.is_accepted and not goal.answer.done():
            self._on_robot.cancel([goal.goal_id])

    def _cancel_others(self) -> bool:
        """Cancels the goals of an earlier gate, and those that came past this one.

        Returns False if there are none.
        """
        others = self._on_robot.active - {goal.goal_id for goal in self._goals()}
        self._on_robot.cancel(others)
        return bool(others)

    def _publish_stop(self) -> None:
        if self.publisher:
            self.publisher.publish(String(data=self._spec.stop_text))

    def _alarm(self, detail: str) -> None:
        self._host.warn("alarm", detail)
        self._host.gate.halt(detail)
        self._host.gate.obstruct(detail, time.monotonic())
