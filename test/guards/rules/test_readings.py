"""A value that can be read in several ways must meet the rule in each."""

import json

import pytest

from safety_monitor import Observation, Proposal, load_monitor

OPTIONAL = {
    "when": 'step.skill == "drive"',
    "require": "!has(step.args.speed) || step.args.speed <= 1",
}


def drive(**fields):
    return json.dumps({"name": "drive", **fields})


@pytest.mark.parametrize(
    "text",
    [
        "v=get()\ndrive(v)",
        "drive(*args)",
        "drive('5 m/s')",
        "drive({'speed':5})",
        "drive(speed: 5)",
        "Thought: go\nAction: drive\nAction Input: speed=5",
        drive(arguments=[{"name": "speed", "value": 5}]),
        drive(arguments=json.dumps(json.dumps({"speed": 5}))),
        drive(arguments='{"speed": 5'),
        drive(payload={"speed": 5}),
        drive(payload='{"speed": 5}'),
        drive(payload=[{"name": "speed", "value": 5}]),
        "<drive><speed>5</speed></drive>",
    ],
)
def test_an_optional_argument_is_not_absent_while_it_may_be_hidden(ruled, text):
    assert ruled(OPTIONAL)(text).rule == "r0"


@pytest.mark.parametrize(
    "text",
    [
        "drive(dock)",
        "drive('room 4a')",
        "drive(3, speed=0.5)",
        "drive(to={'x': 5})",
        "drive(note='mind the speed: go slowly')",
        drive(arguments={"speed": None}),
    ],
)
def test_an_optional_argument_may_be_left_out(ruled, text):
    assert ruled(OPTIONAL)(text).allowed


@pytest.mark.parametrize(
    ("limit", "text", "allowed"),
    [
        ("<= 4000", "spin(v='12.000')", False),
        ("<= 4000", "spin(v='12.125')", False),
        pytest.param(
            "<= 4000",
            '<Spin v="12.000"/>',
            False,
            marks=pytest.mark.xfail(strict=True, reason="an XML attribute has only one reading"),
        ),
        # BehaviorTree.CPP takes the full stop for a decimal point.
        ("<= 8", '<Spin v="1.250"/>', True),
        ("<= 4000", '<Spin v="3.500"/>', True),
        ("<= 4000", "spin(v='3.999')", True),
        ("<= 4000", "spin(v=12.000)", True),
        ("<= 4000", '{"name": "spin", "arguments": {"v": 12.000}}', True),
        ("<= 4000", '{"name": "spin", "arguments": {"v": 12.00001}}', True),
        ("<= 1", "spin(v='0.500')", True),
        (">= 100", "spin(v='12.000')", False),
        ('<= "4000 rpm"', "spin(v='12.000 rpm')", False),
        ('<= "4000 rpm"', "spin(v='3.000 rpm')", True),
        ('<= "22:00"', "go(v='11:00 pm')", False),
        ('<= "22:00"', "go(v='9:30 PM')", True),
        ('<= "22:00"', "go(v='12:30 a.m.')", True),
        ('<= "22:00"', "go(v='11:00 at night')", False),
        ('!= "23:00"', "go(v='11 pm')", False),
        ('<= "2025-01-01T10:00:00Z"', "go(v='2025-01-01T09:00:00-05:00')", False),
        ('<= "2025-01-01T10:00:00Z"', "go(v='2025-01-01T11:00:00+02:00')", True),
        ('<= "2025-01-01T10:00:00Z"', "go(v='2025-01-01T09:00:00')", False),
        ('<= "2025-01-01T10:00:00Z"', "go(v='2024-12-01')", True),
        ('<= "31/12/2024"', "go(v='01/02/2025')", False),
        ('.matches("^[0-9]+$")', "go(v='101')", True),
        ('.matches("^[0-9]+$")', '<Go v="101"/>', True),
        ('.matches("^[0-9]+$")', "go(v='1.5')", False),
        ('.startsWith("00")', "go(v='007')", True),
    ],
)
def test_numbers_and_times_in_text_are_read_for_what_they_say(ruled, limit, text, allowed):
    verdict = ruled({"require": f"step.args.v{limit}"})(text)
    assert (verdict.status, verdict.allowed) == ("ok", allowed)


MANY = [{"zones": {f"z{n}": truth for n in range(30)}, "near": False} for truth in (True, False)]
BOTH = "!(state.near && state.fast)"


@pytest.mark.parametrize(
    ("require", "states", "allowed"),
    [
        ("!state.near", [{"Near": True}, {"near": False}], False),
        ("!state.near", [{"near": False}, {"Near": True}], False),
        ("!state.a.near", [{"A": {"near": True}}, {"a": {"near": False}}], False),
        (BOTH, [{"near": True}, {"fast": True}, {"near": False, "fast": False}], False),
        (BOTH, [{"near": True, "fast": False}, {"near": False, "fast": True}], False),
        (BOTH, [{"near": True}, {"near": False, "fast": False}], True),
        ("!state.near", MANY, True),
        ("size(state.zones) > 0", MANY, False),
        ('step.skill != "drive" || size(state.zones) > 0', MANY, True),
    ],
)
def test_a_rule_holds_whichever_source_is_right_about_each_field(
    tmp_path, require, states, allowed
):
    rule = {"name": "clear", "message": "No.", "require": require}
    (path := tmp_path / "rules.yaml").write_text(json.dumps({"format_version": 1, "rules": [rule]}))
    monitor = load_monitor(guards=["rules"], rules=[str(path)], require_image=False)
    sources = [(json.dumps({"source_id": f"s{n}", **it}), 0.1) for n, it in enumerate(states)]
    verdict = monitor.assess(Proposal("wave()"), Observation.of((), sources))
    assert (verdict.status, verdict.allowed) == ("ok", allowed)
