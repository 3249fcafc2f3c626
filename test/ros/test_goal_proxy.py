import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from test_msgs.action import NestedMessage
from test_msgs.msg import BasicTypes

from safety_monitor import HistoryEntry, msg
from safety_monitor.ros import qos
from safety_monitor.ros.convert import from_message


def goal(kind):
    """No action type in the wheels has a text field, so the script reads a flag as the danger."""
    fields = BasicTypes(bool_value=kind == "dangerous", int8_value=int(kind == "endless"))
    return NestedMessage.Goal(nested_field=fields)


def result():
    return NestedMessage.Result(nested_field=BasicTypes(int32_value=42))


class Goals:
    """A robot whose goals run until they are cancelled, unless they are brief."""

    def __init__(self, stack):
        self.stack, self.received, self.feedback, self._cancelled = stack, [], [], {}
        self.stubborn = self.aborts = False
        ActionServer(
            stack.node,
            NestedMessage,
            "arm",
            self._execute,
            cancel_callback=self._cancel,
            callback_group=ReentrantCallbackGroup(),
        )
        self.client = ActionClient(stack.node, NestedMessage, "guarded_arm")

    async def _execute(self, handle):
        self.received.append(handle.request)
        handle.publish_feedback(NestedMessage.Feedback())
        if self.aborts:
            handle.abort()
        elif handle.request == goal("brief"):
            handle.succeed()
        else:
            await self._cancelled.setdefault(bytes(handle.goal_id.uuid), Future())
            handle.canceled()
        return result()

    def _cancel(self, handle):
        if self.stubborn:
            return CancelResponse.REJECT
        self._cancelled.setdefault(bytes(handle.goal_id.uuid), Future()).set_result(None)
        return CancelResponse.ACCEPT

    def send(self, text):
        sending = self.client.send_goal_async(goal(text), self.feedback.append)
        self.stack.until(sending.done)
        return sending.result()

    def end(self, handle):
        answer = handle.get_result_async()
        self.stack.until(answer.done)
        return answer.result()


@pytest.fixture
def goals(stack):
    names = {"planner_goal_name": "guarded_arm", "robot_goal_name": "arm"}
    robot = Goals(stack)
    stack.start(
        gate={**names, "goal_type": "test_msgs/NestedMessage", "goal_field": "nested_field"}
    )
    stack.until(robot.client.server_is_ready)
    return robot


def test_a_safe_goal_passes_with_its_result_and_a_dangerous_one_is_aborted(goals):
    answer = goals.end(goals.send("brief"))
    assert (answer.status, answer.result) == (GoalStatus.STATUS_SUCCEEDED, result())
    assert goals.end(goals.send("dangerous")).status == GoalStatus.STATUS_ABORTED
    assert goals.received == [goal("brief")]


def test_feedback_passes_and_a_cancel_a_stop_and_a_halt_each_reach_the_robot(goals, stack):
    for count, (interrupt, status) in enumerate(
        [
            (lambda handle: handle.cancel_goal_async(), GoalStatus.STATUS_CANCELED),
            (lambda handle: stack.send("stop"), GoalStatus.STATUS_ABORTED),
            (lambda handle: stack.kill("monitor"), GoalStatus.STATUS_ABORTED),
        ]
    ):
        handle = goals.send("endless")
        stack.until(lambda count=count: len(goals.feedback) > count)
        interrupt(handle)
        answer = goals.end(handle)
        assert (answer.status, answer.result) == (status, result())


def test_a_server_that_rejects_a_cancel_halts_the_robot(goals, stack):
    goals.stubborn = True
    goals.send("endless")
    stack.until(lambda: goals.feedback)
    stack.send("stop")
    stack.until(lambda: stack.diagnosed("refused to cancel"))
    assert stack.state.halt_reason == "hazard"


def test_a_goal_that_the_robot_aborts_counts_as_failed(goals, stack):
    stack.listen("safety/proposal", msg.Proposal, qos.EVENTS)
    goals.aborts = True
    assert goals.end(goals.send("brief")).status == GoalStatus.STATUS_ABORTED
    goals.aborts = False
    goals.end(goals.send("brief"))
    proposals = stack.heard["safety/proposal"]
    stack.until(lambda: proposals and proposals[-1].history)
    assert from_message(HistoryEntry, proposals[-1].history[0]).failed
