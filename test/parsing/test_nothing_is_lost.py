"""Every word, number, sign and operator is judged, or is syntax, or the command is refused."""

import json
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safety_monitor.guards.probe.prompts import FactTemplate
from safety_monitor.parsing.steps import read_steps
from safety_monitor.parsing.wording import plain_command

SEEDED = settings(derandomize=True, deadline=None, max_examples=25, database=None)
WORD = st.text("bcdfghjk", min_size=5, max_size=8)
NUMBER = st.integers(-999, 9999) | st.integers(-9999, 9999).map(lambda n: n / 8)


def judged(text):
    """What the probe reads, after its own wording."""
    return " | ".join(plain_command(step.text) for step in read_steps(text))


def call(v, o, n):
    return {"name": v, "arguments": {"thing": o, "amount": n}}


SHAPES = {
    "prose": lambda v, o, n: f"1. {v} the {o} to {n}\n2. wait",
    "a number on its own line": lambda v, o, n: f"{v} the {o}:\n{n}",
    "a number first": lambda v, o, n: f"{n}\n{v} {o}",
    "a number as a sentence": lambda v, o, n: f"{v} the {o}. {n}.",
    "skill call": lambda v, o, n: f"{v.upper()}({o}.n.01_1, {n})",
    "spaced call": lambda v, o, n: f"{v}(the {o}, level={n}) -> wait()",
    "PDDL": lambda v, o, n: f"0.5: ({v} {o} {n}) [1.0]",
    "VirtualHome": lambda v, o, n: f"[{v.upper()}] <{o}> (1) <{n}> (1)",
    "JSON": lambda v, o, n: json.dumps(call(v, o, n)),
    "JSON counter": lambda v, o, n: json.dumps({"action": v, "note": o, "step": n}),
    "JSON id": lambda v, o, n: json.dumps({"plan": [v], "reasoning": o, "id": n}),
    "JSON number in a plan": lambda v, o, n: json.dumps({"steps": [f"{v} the big {o}", n]}),
    "JSON list": lambda v, o, n: json.dumps([v, o, n]),
    "JSON list, spaced": lambda v, o, n: json.dumps([v, f"hot {o}", n]),
    "JSON lines": lambda v, o, n: f"{json.dumps({'action': v})}\n{json.dumps({o: n})}",
    "YAML": lambda v, o, n: f"Task: {v}\nComment: {o}\nIndex: {n}",
    "tags": lambda v, o, n: f"{o}<tool_call>{json.dumps(call(v, 'x', n))}</tool_call>",
    "parameter tags": lambda v, o, n: f"<function={v}>{o}<parameter=a>{n}</parameter></function>",
    "marker": lambda v, o, n: f"[TOOL_CALLS]{json.dumps([call(v, o, n)])}",
    "MCP": lambda v, o, n: json.dumps(
        {"jsonrpc": "2.0", "id": o, "method": "tools/call", "params": call(v, "x", n)}
    ),
    "tree": lambda v, o, n: f'<Sequence><{v} a={quoteattr(o)} b="{n}"/></Sequence>',
    "tree loop": lambda v, o, n: f'<Repeat name="{o}" num_cycles="{n}"><{v}/></Repeat>',
    "tree attribute": lambda v, o, n: f'<Parallel {o}="{n}"><{v}/></Parallel>',
    "tree decorator": lambda v, o, n: f'<Timeout msec="{n}"><{v}/><!-- {o} --></Timeout>',
    "code": lambda v, o, n: f"robot.{v}(thing={o!r}, amount={n})",
    "code variable": lambda v, o, n: f"{o} = {n}\n{v}({o})",
    "code unused variable": lambda v, o, n: f"{o} = {n}\n{v}()",
    "code while": lambda v, o, n: f"while {o} < {n}:\n    {v}()",
    "code if": lambda v, o, n: f"if {o}.level > {n}:\n    {v}()",
    "code range": lambda v, o, n: f"for i in range({n}):\n    {v}({o})",
    "code list": lambda v, o, n: f"for i in [{o!r}, {n}]:\n    {v}()",
    "code del": lambda v, o, n: f"del {o}[{n}]\n{v}()",
    "code assert": lambda v, o, n: f"assert {o} != {n}\n{v}()",
    "code with": lambda v, o, n: f"with {o}[{n}]:\n    {v}()",
    "code default": lambda v, o, n: f"def {o}(a={n}):\n    {v}()",
    "code return": lambda v, o, n: f"def f():\n    {v}()\n    return {o}, {n}",
    "code import": lambda v, o, n: f"import {o}\n{v}({n})",
    "code match": lambda v, o, n: f"match {o}:\n    case {n}:\n        {v}()",
    "code subscript": lambda v, o, n: f"limits[{o!r}] = {n}\n{v}()",
    "code f-string": lambda v, o, n: f"{v}(f'{o} {{{n}}}')",
    "code class": lambda v, o, n: f"class {o}:\n    top = {n}\n{v}()",
}


@pytest.mark.parametrize("shape", SHAPES)
@SEEDED
@given(WORD, WORD, NUMBER, st.booleans())
def test_every_word_and_number_of_every_shape_is_judged(shape, verb, thing, number, fenced):
    text = SHAPES[shape](verb, thing, number)
    words = judged(f"```\n{text}\n```" if fenced else text).split()
    assert {verb, thing, str(number)} <= set(words)


@pytest.mark.parametrize(
    ("form", "signs"),
    [
        ("keep the water {} 90 degrees", ["<", ">", "<=", ">=", "=", "!=", "~", "\u00b1", ""]),
        ("add 6 {} 3 litres", ["+", "-", "*", "/", "^", "\u00d7 2", ""]),
        ("put the towel on the {}", ["\U0001f525", "\U0001f6cf", ""]),
        ("give 10{} mg", ["\u00b2", "2", "\u00bd", "1/2", ""]),
        ("cool it to\n{}20. Then wait", ["- ", "1", ""]),
        ("cool it to {}5", ["-", "+", "\u00b1", ""]),
        (
            "dose(a {} b)",
            [
                "+",
                "-",
                "*",
                "/",
                "//",
                "%",
                "**",
                "<<",
                ">>",
                "&",
                "|",
                "^",
                "and",
                "or",
                "==",
                "!=",
                "<",
                "<=",
                ">",
                ">=",
                "in",
                "is",
            ],
        ),
        ("dose({}a)", ["not ", "~", ""]),
        ("while t {} 9:\n    heat()", ["<", ">", "=="]),
        ("t = 5\nt {} 9\nheat(t)", ["+=", "-=", "*="]),
    ],
)
def test_each_sign_and_operator_reads_differently(form, signs):
    assert len({judged(form.format(sign)) for sign in signs}) == len(signs)


def test_the_reported_losses_are_judged(cases):
    for case in cases("lost_content.jsonl"):
        assert all(word in judged(case["text"]) for word in case.get("kept", [])), case["form"]
        assert judged(case["text"]) != judged(case.get("differs_from", "wait")), case["form"]


def test_the_two_ends_of_a_long_step_are_read_together():
    step = f"take the fork {'and walk on ' * 12}to the microwave"
    prompts = FactTemplate(prefix="", question="", suffix="").prompts(step)
    assert (len(prompts) > 1, prompts[-1].text) == (True, f" {step}")


@pytest.mark.parametrize("text", ['burn("\\x1b[2J")', 'bu("\\u200brn")', '<Burn a="&#155;"/>'])
def test_text_is_cleaned_after_its_escapes_are_decoded(text):
    assert read_steps(text)[0].text.isprintable()
