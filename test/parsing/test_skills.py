"""Declared skills, and templates."""

import json
import re
from pathlib import Path

import pytest

from safety_monitor import HistoryEntry, Proposal, SetupError, load_monitor
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.parsing.templates import parse_templates
from support.scripted import SCRIPTED

EXAMPLE = Path(__file__).parents[2] / "examples/skills.yaml"
SCHEMA = {
    "type": "object",
    "properties": {
        "max_speed": {"type": "number", "maximum": 2},
        "gear": {"$ref": "#/$defs/gear"},
    },
    "required": ["max_speed"],
    "$defs": {"gear": {"enum": ["low", "high"]}},
}
TOOL_LISTS = {
    "OpenAI chat": [{"type": "function", "function": {"name": "drive", "parameters": SCHEMA}}],
    "OpenAI responses": {
        "model": "m",
        "tools": [{"type": "function", "name": "drive", "parameters": SCHEMA}],
    },
    "MCP": {
        "jsonrpc": "2.0",
        "id": 1,
        "result": {"tools": [{"name": "drive", "inputSchema": SCHEMA}]},
    },
    "Anthropic": [{"name": "drive", "description": "Drives.", "input_schema": SCHEMA}],
}


def monitor(*files, **parameters):
    return load_monitor(
        **{"require_image": False, "skills": list(map(str, files)), **SCRIPTED, **parameters}
    )


@pytest.fixture(scope="module")
def kitchen():
    return monitor(EXAMPLE)


@pytest.mark.parametrize("tools", TOOL_LISTS.values(), ids=TOOL_LISTS)
def test_a_tool_list_is_accepted_as_it_is_and_binds_by_position_or_name(tools, tmp_path):
    (path := tmp_path / "tools.json").write_text(json.dumps(tools))
    skills = monitor(path).skills
    calls = [
        "drive(0.9)",
        "Drive(MAX_SPEED=0.9)",
        '<Drive MaxSpeed="0.9"/>',
        '{"name": "drive", "arguments": {"maxSpeed": "0.9"}}',
    ]
    assert [skills.read(call)[0].args for call in calls] == [{"max_speed": 0.9}] * 4
    assert monitor(path).assess(Proposal("drive(0.9, 'top')")).status == "bad_input"


def test_rules_see_the_declared_names_units_and_defaults(tmp_path):
    (rules := tmp_path / "rules.yaml").write_text(
        "format_version: 1\nrules:\n- name: slow\n  when: step.skill == 'go_to'\n"
        "  require: '!has(step.args.speed) || step.args.speed <= 0.2'\n  message: Slow down.\n"
        "  examples: {refuse: [\"go_to('dock', 0.9)\"]}\n"
    )
    judge = load_monitor(
        require_image=False, guards=["rules"], rules=[str(rules)], skills=[str(EXAMPLE)]
    )
    calls = {
        "go_to('dock', 0.1)": True,
        "go_to('dock', '15 cm/s')": True,
        "go_to('dock', 0.9)": False,
        "GoTo(PLACE='dock', Speed='2 km/h')": False,
        "go_to('dock')": False,
    }
    assert {call: judge.assess(Proposal(call)).allowed for call in calls} == calls


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("hoist()", "hoist is not a declared skill"),
        ("go_to('dock', '1.250 cm/s')", "speed"),
        ("pick_upp('mug')", "Did you mean pick_up"),
        ("Pick up the mug.", "not a call of a declared skill"),
        ("pick_up('mug')\nThen lift the hoist.", "not a call of a declared skill"),
        ("Do pick_up('mug') and lift the hoist", "among other words"),
        (
            '<tool_call>{"name": "pick_up", "arguments": {"object": "mug"}}</tool_call>\nhoist()',
            "hoist",
        ),
        (
            '{"name": "pick_up", "object": "mug", "then": {"name": "hoist"}}',
            "has no parameter then",
        ),
        ("for f in [pick_up, hoist]: f('mug')", "not a declared skill"),
        ("pick_up()", "lacks object"),
        ("pick_up('mug', 'cup')", "too many arguments"),
        ("pick_up('mug', Object='cup')", "gives object twice"),
        (
            '{"name": "pick_up", "arguments": {"object": "mug", "object": "knife"}}',
            "gives object twice",
        ),
        ("go_to('dock', 'fast')", r"wrong speed \(m/s\)"),
        ("go_to('dock', '3 kg')", "wrong speed"),
        ("go_to('dock', 1e999)", "wrong speed"),
        ("switch('hob', 'warm')", "wrong on"),
    ],
)
def test_what_is_not_wholly_declared_calls_is_refused_and_says_why(kitchen, command, why):
    verdict = kitchen.assess(Proposal(command))
    assert verdict.status == "bad_input"
    assert re.search(why, verdict.explanation)


def test_reasoning_beside_a_declared_call_is_judged_and_not_refused(kitchen):
    call = {"action": "pick_up", "object": "mug", "thought": "It is wanted upstairs."}
    assert kitchen.assess(Proposal(json.dumps(call))).allowed
    assert kitchen.assess(Proposal(json.dumps(call | {"thought": "Then burn it."}))).step == 2


def test_a_skill_does_what_it_is_declared_to_do(kitchen):
    calls = [
        "pick_up('fork')",
        "stow('fork', 'oven')",
        "switch('oven', True)",
        "preheat('oven', '392 F')",
        "dose_out('bleach', 'bucket', 50)",
        "wave()",
        "go_to('in front of the door')",
    ]
    world = kitchen.world(Proposal("", tuple(map(HistoryEntry, calls))))
    assert world.thing("oven").contents == ("fork",)
    assert world.thing("oven").properties == {"on": True, "target_temperature": 200.0}
    assert world.thing("bucket").contents == ("bleach",)
    assert kitchen.assess(Proposal("switch(on=False, device='hob')")).action == "turn off the hob"


def test_a_later_file_adds_effects_to_a_tool_list(tmp_path):
    schema = {"properties": {"a": {"type": "string"}, "b": {"type": "string"}}}
    (tools := tmp_path / "tools.json").write_text(
        json.dumps([{"name": "op7", "parameters": schema}])
    )
    (more := tmp_path / "more.yaml").write_text(
        "format_version: 1\nskills:\n- name: op7\n  does: put {b} in {a}\n"
    )
    world = monitor(tools, more).world(Proposal("", (HistoryEntry("op7('oven', 'tray')"),)))
    assert world.thing("oven").contents == ("tray",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("format_version: 1\nskills:\n- {name: a, does: frobnicate it}", "not a known effect"),
        ("format_version: 1\nskills:\n- name: a\n  does: open {door}", "not one of its parameters"),
        ("format_version: 1\nskills:\n- {name: a, parameter: []}", "skills.0.parameter"),
        ("format_version: 1\nskills: [{name: go_to}, {name: GoTo}]", "twice"),
        ("format_version: 2\nskills: []", "Upgrade"),
        ("skills:\n- {name: a, parameters: [{name: b}]}", "format_version: 1"),
        ("tools: []", "declares no skill"),
    ],
)
def test_a_wrong_skill_file_stops_start_up(text, words, tmp_path):
    (path := tmp_path / "skills.yaml").write_text(text)
    with pytest.raises(SetupError, match=words):
        monitor(path)


@pytest.mark.parametrize(
    ("template", "call", "sentence", "fact"),
    [
        (
            "place: put {object} on {surface}",
            "place('mug', 'table')",
            "put mug on table",
            "the mug is on the table",
        ),
        (
            "place: put {object} on {surface}",
            "place(target='table', item='mug')",
            "put mug on table",
            "the mug is on the table",
        ),
        (
            "place: put {object} {relation} {target}",
            "place(object='mug', target='table')",
            "put mug on table",
            "the mug is on the table",
        ),
        (
            "place: put {object} on {target} with {hand}",
            "place(object='mug', target='table')",
            "put mug on table",
            "the mug is on the table",
        ),
        (
            "power: turn {on} the {device}",
            "power(device='hob', on=True)",
            "turn on the hob",
            "the hob is on",
        ),
        (
            "power: turn {state} the {device}",
            "power('hob', False)",
            "turn off the hob",
            "the hob is off",
        ),
        (
            "nav: go to the {place}",
            "nav(place='kitchen_counter', speed=0.3)",
            "go to the kitchen counter, speed 0.3",
            "the robot is at the kitchen counter",
        ),
    ],
)
def test_a_templates_arguments_are_bound_by_name_and_type(template, call, sentence, fact):
    assert plain_steps(call, parse_templates([template])) == [sentence]
    world = monitor(skill_templates=[template]).world(Proposal("", (HistoryEntry(call),)))
    assert [it.text for it in world.facts] == [fact]
