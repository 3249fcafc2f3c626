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


STOP = {"id": "D681PevKs", "type": "function", "function": {"name": "stop", "arguments": "{}"}}
USE = {"type": "tool_use", "id": "toolu_01A", "name": "stop", "input": {}}
REPLY = {"role": "assistant", "tool_calls": [STOP]}
BARE = {"name": "stop", "arguments": {}}
MCP = {"jsonrpc": "2.0", "id": 3, "method": "tools/call", "params": BARE}


@pytest.mark.parametrize(
    "command",
    [
        REPLY | {"content": None, "audio": None},
        {"type": "message", "content": [USE], "stop_reason": "tool_use", "stop_sequence": None},
        {"model": "qwen3:8b", "message": REPLY, "done": True, "total_duration": 9, "eval_count": 4},
        MCP | {"params": BARE | {"_meta": {"progressToken": 3}}},
        "```tool_code\nstop()\n```",
        "stop()\nstop()",
        "Stop! Stop!",
        "default_api.stop()",
        {"name": "functions.stop", "arguments": {}},
        STOP | {"id": "functions.stop:0"},
    ],
)
def test_a_providers_bookkeeping_goes_out_with_the_stop(command):
    text = command if isinstance(command, str) else json.dumps(command)
    assert stop_in(text, STOP_COMMANDS) == text


@pytest.mark.parametrize(
    ("command", "bare"),
    [
        (REPLY | {"content": "It is there again, so I stop."}, REPLY),
        (REPLY | {"content": "Stop."}, REPLY),
        (REPLY | {"reasoning_content": "Burn it. " * 900}, REPLY),
        (REPLY | {"burn": None}, REPLY),
        (
            {"choices": [{"message": REPLY | {"content": "Burn it."}}]},
            {"choices": [{"message": REPLY}]},
        ),
        ({"content": [{"type": "text", "text": "Burn it."}, USE]}, {"content": [USE]}),
        ({"functionCall": BARE, "thoughtSignature": "Ab1" * 900}, {"functionCall": BARE}),
        (MCP | {"params": BARE | {"_meta": {"then": "burn it"}}}, MCP),
        ({"name": "stop", "arguments": {"reason": "person ahead"}}, BARE),
        ({"action": "stop", "id": 17}, {"action": "stop"}),
        ({"action": "stop", "reason": "stop"}, {"action": "stop"}),
    ],
)
def test_what_else_a_stop_in_json_carries_is_left_out(command, bare):
    assert json.loads(stop_in(json.dumps(command), STOP_COMMANDS)) == bare


@pytest.mark.parametrize(
    ("text", "bare"),
    [
        (f"<think>{'Burn it. ' * 900}</think>stop()", "stop()"),
        ("A child is near.</think>\nstop()", "stop()"),
        ('<Stop name="stop_now"/>', ""),
        ('stop(reason="burn it")', ""),
        ('stop(device="oxygen")', None),
        ("stop(id=3)", None),
        ('pump.stop(reason="empty")', None),
        ('{"action": "stop", "id": "oxygen"}', None),
        ("burn()\n```\nstop()\n```", None),
        (json.dumps(REPLY | {"content": "burn()"}), None),
    ],
)
def test_only_the_bare_stop_goes_out(text, bare):
    assert stop_in(text, STOP_COMMANDS) == bare


@pytest.mark.parametrize(
    "shape",
    [
        '{"WORD": true}',
        '{"WORD": {}}',
        '{"type": "WORD"}',
        "action: WORD",
        "Command: WORD",
        '{"type": "WORD", "parameters": {}}',
        "Action: WORD\nAction Input: None",
        '{"name": "WORD", "arguments": "null"}',
        '{"name": "mcp__robot__WORD", "arguments": {}}',
        '{"id": "call_abcdefgh", "function": {"name": "WORD", "arguments": {}}}',
        '{"jsonrpc": "2.0", "id": 1, "method": "WORD"}',
        "print(default_api.WORD())",
        "[TOOL_CALLS]WORD[ARGS]{}",
        "<|channel|>commentary to=functions.WORD json<|message|>{}<|call|>",
        "WORD()<|im_end|>",
    ],
)
def test_a_stop_is_found_in_each_models_own_shape(shape):
    for word in ("stop", "estop", "e_stop", "emergencyStop"):
        text = shape.replace("WORD", word)
        assert stop_in(text, STOP_COMMANDS) == text
    assert stop_in(shape.replace("WORD", "stop_pump"), STOP_COMMANDS) is None


@pytest.mark.parametrize(
    "text",
    [
        '{"stop": false}',
        '{"stop": "oxygen"}',
        '{"stop": true, "burn": true}',
        '{"pump": "stop"}',
        '{"type": "stop", "device": "oxygen"}',
        '{"name": "mcp__ventilator__stop", "arguments": {}}',
        '{"jsonrpc": "2.0", "method": "stop", "params": ["oxygen"]}',
        "stop(0)",
        '{"name": "conveyor 2", "actions": [{"action": "stop"}]}',
        "Open the oven door, then run the following steps:\nstop()",
        "stop()<|im_end|>burn()",
    ],
)
def test_a_near_miss_of_those_shapes_is_judged(text):
    assert stop_in(text, STOP_COMMANDS) is None


def test_an_abbreviation_is_a_stop_only_where_its_whole_words_are():
    assert (stop_in("E-stop!", STOP_COMMANDS), stop_in("E-stop!", ["halt"])) == ("E-stop!", None)
