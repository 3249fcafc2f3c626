"""Stands in front of a ROS action server, and lets through the goals that the gate releases."""

import time
from dataclasses import dataclass, field
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future

from safety_monitor.gate.commands import Command, is_listed
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.settings import GateSettings
from safety_monitor.ros.codec import Field, load_interface


@dataclass(eq=False)
class ProxiedGoal:
    planner: Any
    ended: Any = field(default_factory=Future)
    id: str = ""
    sent: bool = False
    robot: Any = None
    cancelling: bool = False

    def end(self, status: int = GoalStatus.STATUS_ABORTED, result: Any = None) -> None:
        if not self.ended.done():
            self.ended.set_result((status, result))


class GoalProxy:
    def __init__(self, node: Any, settings: GateSettings, gate: Gate) -> None:
        self._type = load_interface(settings.goal_type, "action", "goal_type")
        self._field = Field(self._type.Goal, settings.goal_field, "goal_field")
        self._source = settings.planner_goal_name
        self._stop_commands = settings.stop_commands
        self._gate = gate
        self._goals: list[ProxiedGoal] = []
        self._client = ActionClient(node, self._type, settings.robot_goal_name)
        self._server = ActionServer(
            node,
            self._type,
            settings.planner_goal_name,
            self._execute,
            cancel_callback=self._on_cancel,
            callback_group=ReentrantCallbackGroup(),
        )

    @property
    def busy(self) -> bool:
        return bool(self._goals)

    def release(self, goal: ProxiedGoal) -> bool:
        if not self._client.server_is_ready():
            return False

        def on_feedback(message: Any) -> None:
            if goal.planner.is_active:
                goal.planner.publish_feedback(message.feedback)

        goal.sent = True
        sending = self._client.send_goal_async(goal.planner.request, on_feedback)
        sending.add_done_callback(lambda sent: self._on_response(goal, sent.result()))
        return True

    def cancel_running(self) -> None:
        for goal in self._goals:
            if goal.sent:
                self._cancel(goal)

    def end_orphans(self) -> None:
        """A server that died sends no result. One that is merely cut off must not carry on."""
        if not self._client.server_is_ready():
            for goal in self._goals:
                if goal.sent:
                    self._cancel(goal)
                    goal.end()

    async def _execute(self, handle: Any) -> Any:
        goal = ProxiedGoal(handle)
        if handle.is_cancel_requested:
            goal.end()
        else:
            self._goals.append(goal)
            text = self._field.text(handle.request)
            is_stop = is_listed(text, self._stop_commands)
            command = Command(
                text,
                self._source,
                goal,
                is_stop,
                ends_itself=True,
                origin=self._field.origin(handle.request),
            )
            goal.id = self._gate.submit(command, time.monotonic())
        status, result = await goal.ended
        if goal.id:
            self._goals.remove(goal)
            self._gate.on_action_done(goal.id)
        if status == GoalStatus.STATUS_SUCCEEDED:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return result or self._type.Result()

    def _on_response(self, goal: ProxiedGoal, handle: Any) -> None:
        if not handle.accepted:
            goal.end()
            return
        goal.robot = handle
        handle.get_result_async().add_done_callback(
            lambda answer: goal.end(answer.result().status, answer.result().result)
        )
        if goal.cancelling:
            self._cancel(goal)

    def _on_cancel(self, handle: Any) -> Any:
        for goal in self._goals:
            if goal.planner is handle:
                self._gate.withdraw(goal.id)
                self._cancel(goal)
        return CancelResponse.ACCEPT

    @staticmethod
    def _cancel(goal: ProxiedGoal) -> None:
        goal.cancelling = True
        if goal.robot:
            goal.robot.cancel_goal_async()
