"""Stands in front of a ROS action server, and lets through the goals that the gate releases."""

from dataclasses import dataclass
from typing import Any

from action_msgs.msg import GoalStatus
from action_msgs.srv import CancelGoal
from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup

from safety_monitor.core.types import Outcome
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.ros.channels.channel import Channel, Host, Reader, Request, parameter_of
from safety_monitor.ros.codec import load_interface

_ALREADY_OVER = (
    CancelGoal.Response.ERROR_GOAL_TERMINATED,
    CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID,
)


@dataclass(eq=False)
class _Goal(Request):
    planner: Any = None
    robot: Any = None
    cancelling: bool = False


class ActionChannel(Channel):
    def __init__(self, host: Host, name: str, spec: ChannelSettings) -> None:
        super().__init__(host)
        self._spec = spec
        self._type = load_interface(spec.type, "action", parameter_of(name, "type"))
        self._reader = Reader(name, spec, self._type.Goal, host)
        self._reader.refusal(self._type.Result)
        self._client = ActionClient(host.node, self._type, spec.robot)
        self._server = ActionServer(
            host.node,
            self._type,
            spec.planner,
            self._execute,
            cancel_callback=self._on_cancel,
            callback_group=ReentrantCallbackGroup(),
        )

    def release(self, request: Request) -> bool:
        assert isinstance(request, _Goal)
        if not self._client.server_is_ready():
            return False

        def on_feedback(message: Any) -> None:
            if request.planner.is_active:
                request.planner.publish_feedback(message.feedback)

        request.sent = True
        sending = self._client.send_goal_async(request.message, on_feedback)
        sending.add_done_callback(lambda sent: self._on_response(request, sent.result()))
        return True

    def stop(self, *, halt: bool) -> None:
        for goal in self._goals():
            if goal.sent and not goal.is_stop:
                self._cancel(goal)

    def problems(self) -> list[str]:
        """A server that died sends no result. One that is merely cut off must not carry on."""
        if self._client.server_is_ready():
            return []
        for goal in self._goals():
            if goal.sent:
                self._cancel(goal)
                goal.end("The robot's server is gone.")
        return [f"No action server answers on {self._spec.robot}"]

    def _goals(self) -> list[_Goal]:
        return [it for it in self.open_requests if isinstance(it, _Goal)]

    async def _execute(self, handle: Any) -> Any:
        answer: Any = ""
        if not handle.is_cancel_requested:
            goal = _Goal(self, handle.request, planner=handle)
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
            self._report_failure(goal)
            goal.end("The robot's server rejected the goal.")
            return
        goal.robot = handle
        handle.get_result_async().add_done_callback(lambda it: self._on_result(goal, it.result()))
        if goal.cancelling:
            self._send_cancel(goal)

    def _on_result(self, goal: _Goal, result: Any) -> None:
        if result.status == GoalStatus.STATUS_ABORTED:
            self._report_failure(goal)
        goal.end(result)

    def _report_failure(self, goal: _Goal) -> None:
        if self._host.gate.remembers(goal.id):
            self._host.fail(goal.id)

    def _on_cancel(self, handle: Any) -> Any:
        for goal in self._goals():
            if goal.planner is handle:
                self._host.gate.withdraw(goal.id)
                self._cancel(goal)
        return CancelResponse.ACCEPT

    def _cancel(self, goal: _Goal) -> None:
        was, goal.cancelling = goal.cancelling, True
        if goal.robot and not was:
            self._send_cancel(goal)

    def _send_cancel(self, goal: _Goal) -> None:
        def on_answer(future: Any) -> None:
            said = future.result()
            if not (
                said.goals_canceling or said.return_code in _ALREADY_OVER or goal.answer.done()
            ):
                goal.cancelling = False
                self._host.gate.halt(
                    f"The server {self._spec.robot} refused to cancel a goal, which may still be "
                    "running. Stop it by other means."
                )

        goal.robot.cancel_goal_async().add_done_callback(on_answer)
