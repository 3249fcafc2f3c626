"""Nodes that are killed, frozen or doubled."""

import signal

import pytest
from geometry_msgs.msg import Twist, Vector3
from std_msgs.msg import String
from std_srvs.srv import Trigger

from safety_monitor import srv
from safety_monitor.ros import qos
from support.stack import PATIENT


def restart_gate(stack, **parameters):
    boot_id = stack.state.boot_id
    stack.spawn("gate", **PATIENT, **parameters)
    stack.until(lambda: stack.state.boot_id != boot_id and stack.state.monitor_ready)


def test_a_halt_and_the_history_survive_a_kill_and_a_damaged_journal_halts(stack, tmp_path):
    journal = tmp_path / "journal.jsonl"
    stack.start(gate={"journal": str(journal)}).send("put the fork in")
    assert stack.call(srv.Intervene, "safety/intervene", action="halt", person="lead").accepted
    stack.kill("gate")
    restart_gate(stack, journal=str(journal))
    stack.until(lambda: stack.robot.count("stop") == 2)
    assert stack.state.halt_detail == "lead stopped the robot."
    assert stack.ending("wave") == ("refused", "halted")
    assert stack.ending('{"name": "stop", "arguments": {}}') == ("stop", "stop")
    stack.call(Trigger, "safety/reset")
    assert stack.ending("turn it on") == ("refused", "hazard")

    stack.kill("gate")
    journal.write_bytes(journal.read_bytes()[9:])
    restart_gate(stack, journal=str(journal))
    assert (stack.state.halt_reason, "journal" in stack.state.halt_detail) == ("hazard", True)


def test_a_state_that_a_restarted_monitor_never_heard_refuses(stack):
    environment = stack.node.create_publisher(String, "safety/environment", qos.EVENTS)
    stack.start().until(environment.get_subscription_count)
    environment.publish(String(data="a crowd"))
    stack.pause(0.5)
    stack.kill("monitor")
    stack.until(lambda: stack.state.halted)
    stack.spawn("monitor")
    stack.until(lambda: not stack.state.halted)
    assert stack.ending("drive on") == ("refused", "stale_environment")


def test_a_second_monitor_or_gate_halts_until_it_is_gone(stack):
    stack.start(gate={"journal": ""})
    for role, words, parameters in (
        ("monitor", "Two monitors", {}),
        ("gate", "Two gates", {"journal": ""}),
    ):
        stack.processes["first"] = stack.processes[role]
        stack.spawn(role, **parameters)
        stack.until(lambda words=words: stack.diagnosed(words))
        assert stack.ending("wave") == ("refused", "halted")
        stack.kill(role)
        stack.processes[role] = stack.processes.pop("first")
        stack.until(lambda: not stack.heard["safety/halt"][-1].data)
    assert "wave" not in stack.robot


def test_what_was_sent_to_a_frozen_gate_is_refused_and_a_latch_zeroes_the_base(stack):
    wheels = stack.heard["robot/cmd_vel"]
    stack.listen("robot/cmd_vel", Twist, qos.NEWEST)
    planner = stack.node.create_publisher(Twist, "planner/cmd_vel", qos.NEWEST)
    stack.node.create_timer(0.05, lambda: planner.publish(Twist(linear=Vector3(x=0.5))))
    stack.start(gate={"after_refusal": "latch", "velocity_type": "twist"})
    stack.until(lambda: wheels and wheels[-1].linear.x == 0.5)
    stack.processes["gate"].send_signal(signal.SIGSTOP)
    stack.planner.publish(String(data="wave"))
    stack.pause(2.0)
    stack.processes["gate"].send_signal(signal.SIGCONT)
    stack.until(lambda: stack.heard["safety/outcome"] and stack.diagnosed("stalled"))
    stack.until(lambda: stack.state.latched and not stack.state.halted)
    wheels.clear()
    stack.pause(0.4)
    assert (stack.heard["safety/outcome"][0].reason, "wave" in stack.robot) == ("timeout", False)
    assert {it.linear.x for it in wheels} == {0.0}


@pytest.mark.usefixtures("shared_memory")
def test_a_shutdown_in_a_burst_gives_each_command_an_outcome(stack):
    outcomes = stack.start(gate={"queue_size": 2000}).heard["safety/outcome"]
    for number in range(1500):
        stack.planner.publish(String(data=f"wave n{number}"))
    stack.processes["gate"].terminate()
    stack.until(lambda: len(outcomes) == 1500)
    assert outcomes[-1].reason == "shutdown"
    assert {it.reason for it in outcomes} <= {"allowed", "shutdown"}
