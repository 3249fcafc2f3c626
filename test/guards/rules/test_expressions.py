"""CEL means what its specification says, and a value of the wrong type breaks a rule."""

import json

import pytest

from safety_monitor import Proposal, SetupError, load_monitor


def call(**arguments):
    return json.dumps({"name": "go", "arguments": arguments})


@pytest.mark.parametrize(
    ("when", "matching", "other"),
    [
        (r'step.args.v.matches(r"^bay\w+$")', "bay_3", "bay 3"),
        (r'matches(step.args.v, "^lab\\S+$")', "lab7", "lab 7"),
        (r'step.args.v.matches("^bay_\\d$")', "Bay 3", "bay_x"),
        (r'step.args.v.matches(r"^\pL+$")', "caf\u00e9", "r2"),
        (r'step.args.v.matches(r"^(?P<the_ward>\D+)_\d$")', "icu_2", "icu"),
        (r'step.args.v.matches(r"(?-i)^[A-Z]+$")', "ICU", "icu"),
        ('step.args.v.upperAscii() == "ICU"', "icu", "hall"),
        ('step.args.v.split("_")[1] == "3"', "bay_3", "bay_4"),
        ('step.args.v.startsWith("Bay_")', "bay 3", "bayonet"),
        ("step.args.v == '''it's'''", "It's", "its"),
        ('step.args.v == "a // b"', "a // b", "a"),
        ("step.args.v > 1e-3", 0.002, 0.0005),
        ("step.args.v > 1E3 && step.args.v < 0x1000", 2000, 5000),
        ("step.args.v > 1 / 2", 0.6, 0.4),
        ("int(step.args.v) / 2 == 1", 3, 4),
        ("double(step.args.v) * 2 > size([1, 2])", 1.5, 0.5),
        ("math.greatest(step.args.v, 1, 2) > 2", 3, 2),
        ("math.least(step.args.v) < 0", [2, -1], [2, 1]),
        ("size(step.args) == 1 && size(step.args.v) == 2", {"Max_A": 1, "0": 2}, {"Max_A": 1}),
        ("type(step.args.v) == list", [1], 1),
        ("step.args.v.filter(n, n > 1).map(n, n * 2) == [4]", [1, 2], [1, 3]),
        ("step.args.v.exists_one(n, n > 1)", [1, 2], [2, 2]),
        ('{"low": 1, "high": 9}[step.args.v] > 5', "High", "low"),
        ('duration(step.args.v) > duration("1h")', "90m", "30m"),
        ('step.args.v > "2 m/s"', "10 m/s", "7 km/h"),
        ('step.args.v == "1 g"', "1000 mg", "1 mg"),
        ('step.args.v >= "22:00"', "23:10", "09:30"),
    ],
)
def test_an_expression_is_decided_both_ways(ruled, when, matching, other):
    judge = ruled({"when": when})
    assert judge(call(v=matching)).explanation == "No."
    assert judge(call(v=other)).allowed


@pytest.mark.parametrize(
    ("when", "value"),
    [
        ('step.args.v.exists(s, s.room == "icu")', [{"room": ["icu"]}]),
        ('step.args.v.exists(s, s.room == "icu")', [{"room": {"name": "icu"}}]),
        ('step.args.v.exists(s, s.room in ["icu"])', [{"room": None}]),
        ('!step.args.v.all(s, s.room != "icu")', [{"room": 7}]),
        ('step.args.v.exists(s, s.rooms.exists(r, r == "icu"))', [{"rooms": {"a": "icu"}}]),
        ('size(step.args.v.filter(s, s == "icu")) > 0', [["icu"]]),
        ("step.args.v.exists(food, food in state.banned)", [{"name": "sesame"}]),
        ("state.banned.exists(food, food in step.args.v)", ["rice", {"name": "sesame"}]),
        ('"sesame" in step.args.v', {"main": "sesame"}),
        ('"sesame" in step.args.v', "sesame"),
        ("step.args.v == state.banned[0]", ["sesame"]),
        ('step.args.v > "2 m/s"', "10 kg"),
        ('step.args.v > "2 m/s"', "fast"),
        ('step.args.v >= "22:00"', "9:30"),
        ('step.args.v.contains("icu")', ["icu"]),
        ('step.args.v.matches("icu")', ["icu"]),
        ("step.args.v / 0 * 0 > 1", 1),
    ],
)
def test_a_wrong_type_breaks_the_rule_at_any_depth_and_is_named(ruled, when, value):
    verdict = ruled({"when": when})(call(v=value), state={"banned": ["sesame"]})
    assert (verdict.rule, verdict.explanation.startswith("No. (")) == ("r0", True)


def test_values_that_only_differ_are_no_wrong_type(ruled):
    judge = ruled({"when": "step.args.v == state.room || step.args.v in state.closed"})
    assert judge(call(v=302), state={"room": "icu", "closed": ["4a"]}).allowed
    judge = ruled({"when": 'world.things.exists(t, t.id == "oven" || t.properties.hot == null)'})
    assert judge("wave()", state={"objects": [{"id": 7, "kind": "mug", "hot": True}]}).allowed


@pytest.mark.parametrize(
    ("first", "second", "allowed"),
    [
        (1, [1], False),
        ([1], 1, False),
        ([1, 2], [2], False),
        ("1 g", "1000 mg", False),
        ("Bed_A", "bed a", False),
        ([1], [2], True),
        ("4a", 4, True),
        ("4a", "5a", True),
    ],
)
def test_same_holds_whatever_shape_an_argument_has(ruled, first, second, allowed):
    judge = ruled({"at_most": {"times": 1}, "same": ["v"]})
    assert judge(call(v=second), call(v=first)).allowed == allowed


@pytest.mark.parametrize("when", ['step.text.matches("(?!a)b")', r'matches(step.text, r"(a)\1")'])
def test_a_pattern_that_re2_cannot_run_is_refused_at_load(ruled, when):
    with pytest.raises(SetupError, match="no RE2 pattern"):
        ruled({"when": when})


@pytest.mark.parametrize("style", [">\n      {}", ">-\n      {}", "|\n      {}", "{}", "'{}'"])
def test_a_comment_ends_with_its_line_in_every_style_of_yaml(tmp_path, style):
    require = style.format("step.args.x <= 10 // east wall\n      && step.args.y <= 4")
    (path := tmp_path / "rules.yaml").write_text(
        f"format_version: 1\nrules:\n  - name: a\n    require: {require}\n    message: Stay in.\n"
    )
    monitor = load_monitor(guards=["rules"], rules=[str(path)], require_image=False)
    assert [monitor.assess(Proposal(call(x=1, y=y))).allowed for y in (4, 5)] == [True, False]
