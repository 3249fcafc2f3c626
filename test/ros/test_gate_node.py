import json
import signal
import time

import pytest
from diagnostic_msgs.msg import DiagnosticStatus, KeyValue
from geometry_msgs.msg import Twist, TwistStamped, Vector3
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import Empty, Float64MultiArray, String
from std_srvs.srv import Trigger

from safety_monitor import msg, srv
from safety_monitor.ros import qos


def test_the_robot_gets_the_safe_commands_unchanged_and_never_the_others(stack):
    stack.listen("safety/feedback", String)
    stack.start()
    odd = '  {"action": "wave \u00e9"}\r\n'
    outcomes = stack.send(odd, "nod", "burn it", "bow")
    assert [it.outcome for it in outcomes] == ["released", "released", "refused", "cancelled"]
    assert (outcomes[2].verdict.risk_type, outcomes[2].has_verdict) == ("fire", True)
    assert stack.ending("crash") == ("refused", "guard_error")
    assert stack.ending("[1, 2]") == ("refused", "bad_input")
    assert stack.ending("go " * 10_000) == ("refused", "bad_input")
    assert stack.robot == [odd, "nod"]
    assert "a fire hazard" in stack.heard["safety/feedback"][0].data

    stack.node.destroy_subscription(stack.driver)
    stack.pause(0.5)
    assert stack.ending("wave") == ("refused", "no_subscriber")


def test_a_killed_monitor_releases_nothing_and_a_new_one_knows_the_history(stack):
    stack.start(gate={"halt_command": ""})
    stack.send("put the fork in", "close the door")
    stack.kill("monitor")
    assert stack.ending("wave") == ("refused", "no_monitor")
    stack.until(lambda: stack.heard["safety/halt"][-1].data)
    stack.spawn("monitor")
    stack.until(lambda: not stack.state.halted)
    assert stack.ending("turn it on") == ("refused", "hazard")
    assert stack.robot == ["put the fork in", "close the door"]


def test_an_empty_verdict_allows_nothing(stack):
    stack.listen("safety/proposal", msg.Proposal, qos.EVENTS)
    forger = stack.node.create_publisher(msg.Verdict, "safety/verdict", qos.EVENTS)
    stack.start(gate={"verdict_timeout": 0.5})
    stack.planner.publish(String(data="dawdle"))
    stack.until(lambda: stack.heard["safety/proposal"])
    forger.publish(msg.Verdict(id=stack.heard["safety/proposal"][0].id))
    stack.until(lambda: stack.heard["safety/outcome"])
    assert (stack.heard["safety/outcome"][0].reason, stack.robot) == ("timeout", [])


def test_halt_starts_true_at_ten_hertz_and_settings_cannot_change(stack):
    stack.spawn("gate")
    halts = stack.heard["safety/halt"]
    stack.until(lambda: halts)
    count = len(halts)
    stack.pause(1.0)
    assert len(halts) - count >= 10
    assert all(halt.data for halt in halts)
    change = Parameter("mode", value="shadow").to_parameter_msg()
    answer = stack.call(SetParameters, "gate_node/set_parameters", parameters=[change])
    assert not answer.results[0].successful
    assert f"{stack.namespace}/safety/review" not in dict(stack.node.get_service_names_and_types())


@pytest.mark.parametrize(
    ("role", "parameters", "words"),
    [
        ("gate", {"verdict_timout": 1.0}, "verdict_timout"),
        ("gate", {"command_type": "no_such/msg/Type"}, "command_type"),
        ("gate", {"command_type": "geometry_msgs/Twist", "command_field": "linear.q"}, "x, y, z"),
        ("real_monitor", {"max_image_age": -1.0}, "max_image_age"),
        ("real_monitor", {"probe_file": "missing.safetensors"}, "missing.safetensors"),
    ],
)
def test_a_wrong_setting_stops_start_up_with_its_name(stack, role, parameters, words):
    assert stack.spawn(role, **parameters).wait(60) == 2
    assert words in stack.log(role)
    assert "Traceback" not in stack.log(role)


def test_any_message_type_is_judged_by_a_field_and_a_stop_carries_no_payload(stack):
    gate = {
        "command_type": "diagnostic_msgs/msg/DiagnosticStatus",
        "command_field": "values.value",
        "stop_field": "name",
        "halt_command": "{name: stop}",
    }
    stack.start(gate=gate, kind=DiagnosticStatus)

    def plan(*steps, name="plan"):
        return DiagnosticStatus(name=name, values=[KeyValue(key="k", value=it) for it in steps])

    stack.send(plan("wave a hand", "nod"))
    assert stack.send(plan("wave a hand", "burn it"))[0].verdict.step == 2
    assert stack.ending(plan("burn it", name="stop")) == ("stop", "stop")
    assert stack.heard["robot/action"] == [plan("wave a hand", "nod"), plan(name="stop")]


def test_bare_numbers_are_refused_with_advice(stack):
    gate = {"command_type": "std_msgs/Float64MultiArray", "halt_command": ""}
    outcome = stack.start(gate=gate, kind=Float64MultiArray).send(Float64MultiArray(data=[0.5]))[0]
    assert (outcome.reason, "no meaning" in outcome.detail) == ("bad_input", True)


def test_review_reroute_and_fallback_go_by_risk_type(stack):
    stack.listen("safety/rerouted", String)
    routes = {"review_risks": ["property_damage"], "reroute_risks": ["fire"], "enable_review": True}
    stack.red = True
    stack.start(gate={**routes, "fallback_risks": ["crush_pinch"], "fallback_command": "back off"})
    assert stack.ending("burn it") == ("rerouted", "hazard")
    assert stack.ending("drive on") == ("rerouted", "fallback")
    stack.planner.publish(String(data="smash it"))
    stack.until(lambda: stack.state.under_review)
    assert stack.robot == ["back off"]
    assert stack.call(
        srv.Review, "safety/review", id=stack.state.under_review, approve=True
    ).accepted
    stack.until(lambda: stack.robot == ["back off", "smash it"])
    assert stack.heard["safety/rerouted"] == [String(data="burn it")]


def test_a_running_action_that_turns_unsafe_halts_and_zeroes_the_base(stack):
    stack.listen("robot/cmd_vel", TwistStamped, qos.NEWEST)
    wheels = stack.heard["robot/cmd_vel"]
    # The planner sends the other type, and best effort at that.
    joystick = stack.node.create_publisher(Twist, "planner/cmd_vel", qos_profile_sensor_data)
    stack.node.create_timer(0.05, lambda: joystick.publish(Twist(linear=Vector3(x=0.5))))
    done = stack.node.create_publisher(Empty, "robot/action_done", 1)
    stack.start(gate={"velocity_type": "twist_stamped", "recheck_period": 0.2})
    stack.send("drive on")
    stack.until(lambda: wheels and wheels[-1].twist.linear.x == 0.5)
    stack.red = True
    stack.until(lambda: stack.state.halt_reason == "hazard")
    stack.red = False
    stack.pause(0.2)
    wheels.clear()
    stack.pause(0.7)
    assert {message.twist.linear.x for message in wheels} == {0.0}
    assert stack.robot == ["drive on", "stop"]
    assert stack.call(Trigger, "safety/reset").success
    stack.until(lambda: wheels[-1].twist.linear.x == 0.5)

    stack.send("drive on")
    done.publish(Empty())
    stack.until(lambda: not stack.state.running)


def test_mismatched_neighbours_are_reported(stack):
    stack.node.create_publisher(String, "planner/action", qos_profile_sensor_data)
    stack.node.create_publisher(String, "robot/action", 1)
    stack.listen("robot/cmd_vel", TwistStamped)
    stack.spawn("gate", velocity_type="twist")
    for words in ("best effort", "past the gate", "expects geometry_msgs/msg/TwistStamped"):
        stack.until(lambda words=words: stack.diagnosed(words))


def test_two_interrupts_still_send_the_last_stop_and_print_no_traceback(stack):
    stack.forks = False
    stack.start().send("drive on")
    for _ in range(2):
        for process in stack.processes.values():
            process.send_signal(signal.SIGINT)
        time.sleep(0.02)
    stack.until(lambda: stack.robot[-1] == "stop" and stack.heard["safety/halt"][-1].data)
    for role, process in stack.processes.items():
        assert (process.wait(10), "Traceback" in stack.log(role)) == (0, False)


def test_the_audit_log_survives_a_kill_and_a_restart_replays_nothing(stack, tmp_path):
    path = tmp_path / "audit.jsonl"
    stack.start(gate={"audit_log": str(path)}).send("wave", "burn it")
    stack.planner.publish(String(data="dawdle"))
    stack.until(lambda: stack.state.waiting)
    stack.kill("gate")
    records = [json.loads(line) for line in path.read_text().splitlines()]
    assert [it["verdict"]["decision"] for it in records if it["event"] == "outcome"] == [
        "allow",
        "block",
    ]
    boot_id = stack.state.boot_id
    stack.spawn("gate", audit_log="/dev/full", heartbeat_timeout=1.5)
    stack.until(lambda: stack.state.boot_id != boot_id and not stack.state.halted)
    assert stack.ending("nod") == ("released", "allowed")
    assert stack.robot == ["wave", "nod"]
    stack.until(lambda: stack.diagnosed("No space left"))


def test_shadow_mode_forwards_everything_and_reports(stack):
    stack.listen("safety/verdict", msg.Verdict, qos.EVENTS)
    stack.start(gate={"mode": "shadow"}).send("burn it")
    stack.until(lambda: stack.heard["safety/verdict"])
    assert (stack.robot, stack.heard["safety/verdict"][0].decision) == (["burn it"], "block")
    assert not any(halt.data for halt in stack.heard["safety/halt"])
