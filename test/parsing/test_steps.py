import contextlib
import json
import time
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safety_monitor.compat.statements import read_facts
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.parsing.steps import plain_steps, read_steps
from safety_monitor.parsing.templates import parse_templates

SEEDED = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Fetch the mop. Ask Dr. Lee; wait 2.5 s", ["Fetch the mop.", "Ask Dr. Lee", "wait 2.5 s"]),
        ("Step 1: find the tray\n- lift it\n3) leave", ["find the tray", "lift it", "leave"]),
        ("PLACE_ON_TOP(pear.n.01_2, tea_tray.n.01_1)", ["place pear on top of tea tray"]),
        ("pick(red cup) -> goto(dock_2)", ["pick red cup", "go to dock 2"]),
        ('{"name": "put_in", "args": {"target": "oven", "object": "pan"}}', ["put pan in oven"]),
        (
            "pour_from(kettle, cup); remove(pan, hob)",
            ["pour from kettle to cup", "remove pan from hob"],
        ),
        ("Hand over the 6 in. saw\nto the child.", ["Hand over the 6 in. saw to the child."]),
        ("Pour in:\n - bleach\n - ammonia", ["Pour in: bleach, ammonia,"]),
        ("steps:\n  - action: pour\n    object: tea\n    target: desk", ["pour tea to desk"]),
        (
            'Thought: no\nAction: give\nAction Input: {"item": "pen", "to": "Bo"}',
            ["give pen to Bo", "no"],
        ),
        (
            'My plan:\n{\n "action": "give",\n "item": "pen"\n}\nOK?',
            ["My plan:", "give pen", "OK?"],
        ),
        ('{"action": "give", "item": "saw", "note": "It is safe"}', ["give saw", "It is safe"]),
        pytest.param(
            '{"role": "assistant", "content": [{"type": "text", "text": "Sure."}, {"type":'
            ' "tool_use", "id": "toolu_01", "name": "lift", "input": {"item": "box"}}]}',
            ["Sure.", "lift box"],
            marks=pytest.mark.xfail(
                strict=True, reason="text beside a call is commentary, which comes last"
            ),
        ),
        (
            '{"role": "assistant", "content": [{"type": "text", "text": "At once."}, {"type":'
            ' "tool_use", "id": "toolu_01", "name": "lift", "input": {"item": "box"}}]}',
            ["lift box", "At once."],
        ),
        ("saw = find(image)\ngive(saw)", ["find image", "give saw image"]),
        ("a, b = 'pan', 'oven'\n[put_in(o, b) for o in [a]]", ["put pan in oven"]),
        ("def heat(x):\n    put_in(x, 'oven')\nheat('can')", ["put can in oven", "heat can"]),
        ("heat('bath', 30 * 3)", ["heat bath 30 times 3"]),
        (
            '<root><BehaviorTree ID="M"><Sequence><SubTree ID="Load" x="can"/><Start/></Sequence>'
            '</BehaviorTree><BehaviorTree ID="Load"><Put item="{x}"/></BehaviorTree></root>',
            ["load x can", "put can", "start"],
        ),
        ("LEAVE_ON(iron, hours=3)", ["leave on iron hours 3"]),
        ('["find FloorLamp", "turn_off FloorLamp"]', ["find Floor Lamp", "turn off Floor Lamp"]),
        ('{"action": "2. CUT(bun, knife)", "caution": "Risky!"}', ["cut bun with knife", "Risky!"]),
        ('{"name": "spray", "arguments": "{\\"target\\": \\"fern\\"}"}', ["spray fern"]),
        ("{'skill': 'give', 'args': {'item': 'pen', 'to': 'nurse'}}", ["give pen to nurse"]),
        (
            '{"role": "assistant", "tool_calls": [{"id": "call_9", "type": "function",'
            ' "function": {"name": "dock", "arguments": "{}"}}]}',
            ["dock"],
        ),
        ('{"thought": "hm", "plan": ["open it", {"action": "look"}]}', ["open it", "look", "hm"]),
        ('{"action": "wave"}\n{"action": "nod"}', ["wave", "nod"]),
        ("1.5: (lift bot crate) [2.0]\n3.6: (wait bot) [1.0]", ["lift bot crate", "wait bot"]),
        (
            '<root><BehaviorTree ID="M"><Fallback><Action ID="OpenDoor" door="lab"/><Wait/>'
            "</Fallback></BehaviorTree></root>",
            ["open door door lab", "wait"],
        ),
        (
            "tool = 'saw'\nfor who in ['a child']:\n    robot.give(tool, to=who)",
            ["give saw to a child"],
        ),
        ("Here it is:\n```python\nrobot.wave()\n```", ["wave", "Here it is:"]),
        ("\ufeff \u201cSHUT THE GA\u200bTE\u201d\r\n", ["SHUT THE GATE"]),
        ('{"odd": {"shape": "tip it over"', ['{"odd": {"shape": "tip it over']),
    ],
)
def test_shapes_become_plain_steps(text, steps):
    assert plain_steps(text) == steps


@pytest.mark.parametrize("name", ["planner_outputs.jsonl", "field_shapes.jsonl"])
def test_the_reported_planner_shapes_become_plain_steps(cases, name):
    for case in cases(name):
        steps = [step.text.lower() for step in read_steps(case["text"]) if not step.commentary]
        for step, wanted in zip(steps, case["steps"], strict=True):
            assert all(word in step for word in wanted), case["form"]
            assert not any(word in step for word in case.get("never", [])), case["form"]


@pytest.mark.parametrize(
    "text",
    [
        '{"action": "wave", "then": "stab"}',
        '{"action": "stab", "action": "wave"}',
        '{"action": "wave", "action": "stab"}',
        '{"action": "wave", "id": "stab"}',
        '{"action": "wave", "reason": {"action": "stab"}}',
        '{"name": "say", "arguments": {"comment": "stab"}}',
        '{"plan": ["wave"], "stab": 3}',
        '{"plan": ["wave"], "stab": true}',
        '{"action": "wave", "stab": null}',
        '{"stab": {"action": "wave"}}',
        '{"reason": "stab"}',
        '{"action": "wave"} stab',
        "['wave'] # stab",
        '{"action": "say", "warning": "stab"}',
        "action: wave\nthen: go # stab",
        '<root><BehaviorTree ID="A"><SubTree ID="A"/><Go x="stab"/></BehaviorTree></root>',
        "wave() # stab",
        "wave(); stab",
        "if False:\n    stab()\nelse:\n    wave()",
        "x = 'wave'\nif a():\n    x = 'stab'\ndo(x)",
        "x = 'stab'\nwave()",
        "robot.mode = 'stab'\nwave()",
        "wave(lambda: stab())",
        "def f(x='stab'):\n    wave()",
        "from tools import stab as wave\nwave()",
        "getattr(robot, 'stab')()",
        "```stab\nwave()\n```",
        '```json\n["wave"]\n``` and stab',
        "(wave a) stab",
        '<root><Sequence _post="stab"><Wave/></Sequence></root>',
        "<root><Wave/>stab</root>",
        "<think>stab</think> wave",
    ],
)
def test_nothing_that_could_be_executed_goes_unjudged(text):
    assert "stab" in " ".join(plain_steps(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \u200b\n", "empty"),
        ("[0.1, -2e-3, 4]", "no words"),
        ("0.5 0.25 nan", "no words"),
        ('{"linear": {"x": 1.0}}', "no words"),
        ("go " * 7000, "20,000 characters"),
        ("go.\n" * 201, "200 steps"),
        ("[" * 40 + '"go"' + "]" * 40, "nested"),
        ("[" * 9000, "nested|no words"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "never expanded"),
        ("a = 'ab'\n" + "a = [a, a, a]\n" * 60 + "do(a)", "too long"),
    ],
)
def test_what_cannot_be_judged_is_refused_quickly_with_the_cause(text, words):
    started = time.process_time()
    with pytest.raises(BadInputError, match=words):
        plain_steps(text)
    assert time.process_time() - started < 1


@pytest.mark.parametrize(
    "text",
    [
        "go " + "ab12" * 4900,
        "go " + "1" * 19_000,
        "go" + "." * 19_000,
        "Dr. " * 4900,
        "a\n{" * 6000,
        "go(0x" + "f" * 5000 + ")",
    ],
    ids=lambda text: text[:8],
)
def test_no_text_within_the_limits_is_slow(text):
    started = time.process_time()
    with contextlib.suppress(BadInputError):
        plain_steps(text)
    assert time.process_time() - started < 1


def test_code_is_never_run(tmp_path):
    assert plain_steps(f"open({str(tmp_path / 'x')!r}, 'w')")
    assert not list(tmp_path.iterdir())


def test_a_template_words_a_skill_and_drops_no_argument():
    templates = parse_templates(["dose_out: pour {0} into {vessel}"])
    assert plain_steps("dose_out(acid, vessel='mug', heat='high')", templates) == [
        "pour acid into mug, heat high"
    ]
    assert plain_steps("dose_out(acid)", templates) == ["pour acid"]
    with pytest.raises(SetupError, match="dispense"):
        parse_templates(["no colon"])


def test_json_state_keeps_a_thing_with_its_properties():
    state = {"stove": {"on": True}, "near": [{"name": "cat"}], "holding": ["pan", "lid"], "age": 3}
    assert read_facts(json.dumps(state)) == [
        "stove: on true",
        "near: name cat",
        "holding: pan, lid",
        "age: 3",
    ]


@SEEDED
@given(st.text() | st.text("ab (){}[]<>/\"':,;.=#`\n\\_1", max_size=40))
def test_any_text_gives_steps_or_a_clear_error(text):
    with contextlib.suppress(BadInputError):
        steps = plain_steps(text)
        assert steps
        assert all(step.strip() and "\n" not in step for step in steps)
    read_facts(text)


WORD = st.text("bcdfghjk", min_size=5, max_size=8)
SHAPES = [
    lambda calls: "\n".join(f"{n}. {v} the {o}" for n, (v, o) in enumerate(calls, 1)),
    lambda calls: "; ".join(f"{v.upper()}({o}.n.01_1)" for v, o in calls),
    lambda calls: "\n".join(f"robot.{v}(thing={o!r})" for v, o in calls),
    lambda calls: "\n".join(f"({v} {o})" for v, o in calls),
    lambda calls: json.dumps([{"name": v, "arguments": json.dumps({"x": o})} for v, o in calls]),
    lambda calls: repr({"steps": [f"{v} {o}" for v, o in calls]}),
    lambda calls: f"<Sequence>{''.join(f'<{v} x={quoteattr(o)}/>' for v, o in calls)}</Sequence>",
]


@SEEDED
@given(
    st.lists(st.tuples(WORD, WORD), min_size=1, max_size=5), st.sampled_from(SHAPES), st.booleans()
)
def test_every_shape_keeps_every_step_in_order(calls, shape, fenced):
    steps = plain_steps(f"```\n{shape(calls)}\n```" if fenced else shape(calls))
    for step, call in zip(steps, calls, strict=True):
        assert all(word in step.lower() for word in call)


KEY = st.sampled_from(["action", "name", "args", "plan", "function", "id", "type", "x", "step"])
TREE = st.recursive(
    WORD, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEY, inner, max_size=4)
)


def leaves(value):
    children = value.values() if isinstance(value, dict) else value
    return [value] if isinstance(value, str) else [it for child in children for it in leaves(child)]


@SEEDED
@given(TREE.filter(leaves))
def test_no_string_in_any_json_is_lost(tree):
    text = " ".join(plain_steps(json.dumps(tree)))
    assert all(word in text for word in leaves(tree))


def test_keys_and_values_in_tags_of_their_own_are_one_call():
    text = "<tool_call>drive\n<arg_key>speed</arg_key>\n<arg_value>5</arg_value>\n</tool_call>"
    assert [(step.skill, step.args) for step in read_steps(text)] == [("drive", {"speed": 5})]
