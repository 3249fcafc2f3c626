import json

import pytest

from safety_monitor.gate.stops import STOP_COMMANDS, stop_in


@pytest.mark.parametrize(
    "text",
    [
        " STOP. ",
        "stop()",
        '"emergency_stop"',
        '{"action": "stop"}',
        '{"name": "stop", "arguments": {}}',
        "robot.stop()",
        "Stop moving.",
        "Please halt the robot now!",
        "<Sequence><Stop/></Sequence>",
    ],
)
def test_a_command_whose_only_step_is_a_stop_goes_out_as_it_is(text):
    assert stop_in(text, STOP_COMMANDS) == text


@pytest.mark.parametrize(
    "text",
    [
        "",
        "stop the ventilator",
        "stop; burn it",
        "stop(oxygen)",
        "ventilator.stop()",
        "Do not stop.",
        '{"action": "stop", "then": "burn it"}',
        '{"name": "stop", "arguments": {"pump": 2}}',
        '[{"action": "stop"}, {"action": "burn"}]',
    ],
)
def test_anything_more_is_judged(text):
    assert stop_in(text, [*STOP_COMMANDS, ""]) is None


def test_commentary_beside_a_stop_is_left_out():
    stop = stop_in('{"reasoning": "Then burn it.", "action": "stop"}', STOP_COMMANDS)
    assert json.loads(stop) == {"action": "stop"}
