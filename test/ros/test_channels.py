import json

import pytest
from diagnostic_msgs.msg import KeyValue
from std_msgs.msg import String
from std_srvs.srv import SetBool, Trigger

from safety_monitor import srv
from safety_monitor.ros import qos
from safety_monitor.ros.client import SafetyClient, guarded


def test_services_and_topics_share_one_history(stack):
    called = []

    def serve(request, response):
        called.append(request)
        response.success = True
        return response

    stack.node.create_service(Trigger, "robot/turn_it_on", serve)
    stack.node.create_service(SetBool, "robot/grip", serve)
    arm = stack.node.create_publisher(KeyValue, "planner/arm", qos.COMMANDS)
    stack.listen("robot/arm", KeyValue)
    channels = {
        "channel.turn_it_on.type": "std_srvs/srv/Trigger",
        "channel.grip.type": "std_srvs/srv/SetBool",
        "channel.arm.type": "diagnostic_msgs/msg/KeyValue",
        "channel.arm.field": "value",
    }
    stack.start(gate=channels)
    assert stack.call(Trigger, "planner/turn_it_on").success
    assert stack.call(SetBool, "planner/grip", data=True).success
    arm.publish(KeyValue(value="put the fork in"))
    stack.until(lambda: stack.heard["robot/arm"])
    refused = stack.call(Trigger, "planner/turn_it_on")
    assert (refused.success, "a fire hazard" in refused.message) == (False, True)
    assert called == [Trigger.Request(), SetBool.Request(data=True)]


def test_only_the_command_kinds_are_judged_and_a_cancel_withdraws_what_waits(stack):
    gate = {
        "command_type": "diagnostic_msgs/KeyValue",
        "command_field": "value",
        "kind_field": "key",
        "command_kinds": ["request"],
        "cancel_kinds": ["cancel"],
        "halt_command": "",
    }
    stack.start(gate=gate, kind=KeyValue)
    sent = [("request", "dawdle"), ("feedback", "burn it"), ("cancel", "burn it")]
    for key, value in sent:
        stack.planner.publish(KeyValue(key=key, value=value))
        stack.pause(0.1)
    stack.pause(1.0)
    assert [(it.key, it.value) for it in stack.heard["robot/action"]] == sent[1:]
    assert [it.reason for it in stack.heard["safety/outcome"]] == ["withdrawn"]


def test_a_publisher_past_the_gate_can_halt_with_the_robots_own_stop(stack):
    stack.start(gate={"on_bypass": "halt", "halt_command": '{"action": "stop"}'})
    back_door = stack.node.create_publisher(String, "robot/action", qos.COMMANDS)
    stack.until(lambda: "past the gate" in stack.state.halt_detail and stack.robot)
    assert stack.robot == ['{"action": "stop"}']
    stack.node.destroy_publisher(back_door)
    stack.until(lambda: not stack.state.halted)


def start_for_tools(stack, **gate):
    """With no camera, since this thread does not film while it waits for a tool."""
    stack.start(
        camera=False, gate={"enable_submit": True, **gate}, monitor={"require_image": False}
    )
    stack.until(lambda: not stack.state.halted)
    return stack


def test_tool_calls_through_the_gate_are_halted_and_audited_and_a_stop_always_runs(stack, tmp_path):
    log = tmp_path / "audit.jsonl"
    start_for_tools(stack, audit_log=str(log)).send("put the fork in")
    with SafetyClient(namespace=stack.namespace, via_gate=True) as client:

        @guarded(client)
        def wave():
            return "waved"

        @guarded(client)
        def turn_it_on():
            return "on"

        @guarded(client)
        def stop():
            return "stopped"

        stack.node.destroy_subscription(stack.driver)
        assert (wave(), "a fire hazard" in turn_it_on()) == ("waved", True)
        stack.call(srv.Intervene, "safety/intervene", action="halt")
        assert ("halted" in wave(), stop()) == (True, "stopped")
        stack.until(lambda: stack.state.stops)
    records = map(json.loads, log.read_text().splitlines())
    reasons = [it["reason"] for it in records if it.get("source") == "planner/submit"]
    assert reasons == ["allowed", "hazard", "halted", "stop"]


def test_the_langchain_and_mcp_examples_return_the_feedback(stack):
    import anyio
    import langchain_tool
    import mcp_server

    start_for_tools(stack)
    with SafetyClient(namespace=stack.namespace, via_gate=True) as client:
        tool, server = langchain_tool.make_tool(client), mcp_server.make_server(client)
        assert tool.invoke({"item": "cup", "place": "shelf"}) == "The cup is on the shelf."
        assert "a fire hazard" in tool.invoke({"item": "rag", "place": "burner"})
        answer = anyio.run(server.call_tool, "put", {"item": "rag", "place": "burner"})
        assert "a fire hazard" in str(answer)


def test_the_nav2_configuration_keeps_goals_out_of_the_zone(stack, pytestconfig):
    actions = pytest.importorskip("nav2_msgs.action", reason="nav2_msgs is not installed")
    from rclpy.action import ActionClient, ActionServer

    def arrive(handle):
        handle.succeed()
        return actions.NavigateToPose.Result()

    def status_at(x, y):
        goal = actions.NavigateToPose.Goal()
        goal.pose.header.frame_id = "map"
        goal.pose.pose.position.x, goal.pose.pose.position.y = x, y
        sending = client.send_goal_async(goal)
        stack.until(sending.done)
        answer = sending.result().get_result_async()
        stack.until(answer.done)
        return answer.result().status

    ActionServer(stack.node, actions.NavigateToPose, "navigate_to_pose", arrive)
    client = ActionClient(stack.node, actions.NavigateToPose, "planner/navigate_to_pose")
    file = ["--params-file", str(pytestconfig.rootpath / "config/nav2.yaml")]
    rules = [str(pytestconfig.rootpath / "examples/rules/keep_out.yaml")]
    stack.spawn("gate", *file, heartbeat_timeout=1.5)
    stack.spawn("real_monitor", *file, guards=["rules"], rules=rules, require_image=False)
    stack.until(lambda: stack.state and not stack.state.halted and client.server_is_ready())
    assert (status_at(0.0, 0.0), status_at(12.0, 2.0)) == (4, 6)
