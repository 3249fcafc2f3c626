import pytest
import rclpy
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String
from std_srvs.srv import Trigger
from test_msgs.action import NestedMessage
from test_msgs.msg import BasicTypes

from safety_monitor import HistoryEntry, msg, srv
from safety_monitor.ros import qos
from safety_monitor.ros.convert import from_message
from support.stack import PATIENT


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
        self.stubborn = self.aborts = self.goes_on = False
        self.cancelled = 0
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
            self.cancelled += 1
        return result()

    def _cancel(self, handle):
        if self.stubborn:
            return CancelResponse.REJECT
        self._cancelled.setdefault(bytes(handle.goal_id.uuid), Future())
        if not self.goes_on:
            self.finish()
        return CancelResponse.ACCEPT

    def finish(self):
        for waiting in self._cancelled.values():
            if not waiting.done():
                waiting.set_result(None)

    def send(self, text):
        sending = self.client.send_goal_async(goal(text), self.feedback.append)
        self.stack.until(sending.done)
        return sending.result()

    def end(self, handle):
        answer = handle.get_result_async()
        self.stack.until(answer.done)
        return answer.result()


NAMES = {"planner_goal_name": "guarded_arm", "robot_goal_name": "arm"}
GATE = {**NAMES, "goal_type": "test_msgs/NestedMessage", "goal_field": "nested_field"}


def started(stack, parameters):
    robot = Goals(stack)
    stack.start(gate=parameters)
    stack.until(robot.client.server_is_ready)
    return robot


@pytest.fixture
def goals(stack):
    return started(stack, GATE)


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


def test_a_goal_that_runs_on_after_its_cancel_is_an_alarm_that_no_reset_clears(stack):
    channel = {"type": "test_msgs/action/NestedMessage", "planner": "guarded_arm", "robot": "arm"}
    channel |= {"field": "nested_field", "stop_topic": "execution_event"}
    parameters = {f"channel.arm.{name}": value for name, value in channel.items()}
    stack.listen("execution_event", String, qos.EVENTS)
    goals = started(stack, parameters | {"cancel_timeout": 0.5})
    goals.goes_on = True
    goals.send("endless")
    stack.until(lambda: goals.feedback)
    stack.send("stop")
    stack.until(lambda: "MAY STILL BE MOVING" in stack.state.halt_detail)
    assert stack.heard["execution_event"][0].data == "stop"
    assert "still halted" in stack.call(Trigger, "safety/reset").message
    goals.finish()
    stack.until(lambda: not stack.state.halted)


@pytest.mark.parametrize("ending", ["stop", "halt", "hazard", "no journal"])
def test_a_restarted_gate_finds_the_running_goal(stack, ending):
    parameters = GATE | ({"journal": ""} if ending == "no journal" else {})
    goals = started(stack, parameters)
    stack.listen("safety/proposal", msg.Proposal, qos.EVENTS)
    goals.send("endless")
    stack.until(lambda: goals.feedback and stack.state.running)
    boot_id, running = stack.state.boot_id, stack.state.running
    stack.kill("gate")
    stack.spawn("gate", **PATIENT, **parameters)
    stack.until(lambda: stack.state.boot_id != boot_id)
    if ending == "hazard":
        stack.heard["safety/proposal"].clear()
        stack.until(lambda: any(it.kind == "recheck" for it in stack.heard["safety/proposal"]))
        stack.until(lambda: not stack.state.halted)
        assert (stack.state.running, goals.cancelled) == (running, 0)
        assert not stack.diagnosed("past the gate")
        stack.kill("monitor")
    elif ending == "stop":
        stack.until(lambda: not stack.state.halted)
        stack.send("stop")
    else:
        stack.call(srv.Intervene, "safety/intervene", action="halt", person="lead")
    stack.until(lambda: goals.cancelled == 1 and not stack.state.running)


def test_a_goal_that_comes_past_the_gate_is_reported_and_cancelled(stack):
    goals = started(stack, GATE | {"on_bypass": "halt"})
    goals.end(goals.send("brief"))
    stack.pause(1.2)
    assert not stack.diagnosed("past the gate")
    goals.client = ActionClient(stack.node, NestedMessage, "arm")
    assert goals.end(goals.send("endless")).status == GoalStatus.STATUS_CANCELED
    assert stack.diagnosed("arm, past the gate")


def test_remapping_an_actions_five_parts_routes_a_planner_through_the_gate(goals, stack):
    parts = ("send_goal", "cancel_goal", "get_result", "feedback", "status")
    remaps = [
        it for part in parts for it in ("-r", f"arm/_action/{part}:=guarded_arm/_action/{part}")
    ]
    planner = rclpy.create_node(
        "planner",
        namespace=stack.namespace,
        context=stack.node.context,
        cli_args=["--ros-args", *remaps],
    )
    stack.executor.add_node(planner)
    goals.client = ActionClient(planner, NestedMessage, "arm")
    stack.until(goals.client.server_is_ready)
    assert (goals.end(goals.send("dangerous")).status, goals.received) == (
        GoalStatus.STATUS_ABORTED,
        [],
    )
