"""How the nodes themselves resolve files, namespaces and arguments."""

import pytest

from safety_monitor.config.parameter_file import read_parameters
from safety_monitor.config.parameters import parse_settings
from safety_monitor.gate.settings import GateSettings
from safety_monitor.util.files import read_yaml


@pytest.mark.parametrize(
    ("text", "arguments", "mode"),
    [
        ("/**: {ros__parameters: {mode: shadow}}", {"mode": "enforce"}, "enforce"),
        ("/**: {ros__parameters: {mode: shadow, wheel_radius: 0.1}}", {}, "shadow"),
        ("NS/gate_node: {ros__parameters: {mode: shadow}}", {}, "shadow"),
        ("/other/gate_node: {ros__parameters: {mode: shadow}}", {}, "enforce"),
    ],
)
def test_a_shared_file_applies_and_an_argument_wins(stack, tmp_path, text, arguments, mode):
    file = tmp_path / "bringup.yaml"
    file.write_text(text.replace("NS", stack.namespace))
    stack.spawn("gate", "--params-file", str(file), **arguments)
    stack.until(lambda: stack.state)
    assert stack.state.mode == mode


def test_a_section_that_ros_would_ignore_under_a_namespace_is_refused(stack, tmp_path):
    file = tmp_path / "bringup.yaml"
    file.write_text("gate_node: {ros__parameters: {after_refusal: latch}}")
    assert stack.spawn("gate", "--params-file", str(file)).wait(30) == 2
    assert "/**/gate_node" in stack.log("gate")


def test_in_twist_mux_the_planner_ranks_below_every_lock_and_the_joystick(pytestconfig):
    (section,) = read_yaml(pytestconfig.rootpath / "config/twist_mux.yaml").values()
    given = section["ros__parameters"]
    topics, locks = (
        {it["topic"]: it["priority"] for it in given[kind].values()} for kind in ("topics", "locks")
    )
    assert topics["robot/cmd_vel"] < min(*locks.values(), topics["joy_vel"])
    assert locks["safety/halt"] < topics["robot/halt_cmd_vel"] < locks["e_stop"]
    assert given["use_stamped"] is False


def test_the_nav2_configuration_names_a_channel(pytestconfig):
    values = read_parameters(pytestconfig.rootpath / "config/nav2.yaml", "gate_node", "robot1")
    channel = parse_settings(GateSettings, values).channels["navigate_to_pose"]
    assert (channel.planner, channel.robot) == ("planner/navigate_to_pose", "navigate_to_pose")


def test_the_sros2_policy_lets_a_planner_send_only_on_its_own_names(pytestconfig):
    from defusedxml.ElementTree import parse

    policy = parse(pytestconfig.rootpath / "config/sros2_policy.xml")
    sent = {
        name.text
        for group in policy.iterfind(".//enclave[@path='/planner']//profile/*")
        if "ALLOW" in (group.get("publish"), group.get("request"), group.get("call"))
        for name in group
    }
    assert sent == {"planner/*", "safety/check", "/rosout", "/parameter_events"}
