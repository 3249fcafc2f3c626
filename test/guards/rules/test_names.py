"""A rule finds its skill, argument and frame however they are spelt, or says that it cannot."""

import json
from pathlib import Path

import pytest

from safety_monitor import Proposal, SetupError, load_monitor
from safety_monitor.cli.main import main

DECLARED = {"operate_appliance": ["device"], "pickup": [], "drive": ["speed"], "lock_door": []}


@pytest.fixture
def skills(tmp_path):
    tools = [
        {"name": name, "input_schema": {"type": "object", "properties": {it: {} for it in names}}}
        for name, names in DECLARED.items()
    ]
    (path := tmp_path / "tools.json").write_text(json.dumps(tools))
    return [str(path)]


@pytest.mark.parametrize(
    ("rule", "meant"),
    [
        ({"when": 'step.skill == "operate_apliance"'}, "operate_appliance"),
        ({"only_after": 'step.skill in ["dirve"]'}, "drive"),
        ({"when": 'step.skill == "drive"', "require": "!has(step.args.max_speed)"}, "speed"),
        ({"require": 'step.skill != "drive" || !("max_speed" in step.args)'}, "speed"),
        ({"when": "has(step.args.sped)"}, "speed"),
        ({"when": 'step.skill == "drive"', "at_most": {"times": 1}, "same": ["sped"]}, "speed"),
    ],
)
def test_a_near_miss_of_a_declared_name_fails_at_load(ruled, skills, rule, meant):
    with pytest.raises(SetupError, match=rf"line \d+: .* Did you mean {meant}\?"):
        ruled(rule, skills=skills)
    ruled(rule)


@pytest.mark.parametrize(
    "when",
    [
        'step.skill == "navigate_to_pose" && has(step.args.pose)',
        'step.skill == "unlock_door"',
        'step.skill in ["drive", "drives"]',
        'step.skill == "drive" && has(step.args.lane)',
        "has(step.args.max_speed)",
    ],
)
def test_another_undeclared_name_only_warns(ruled, skills, caplog, when):
    ruled({"when": when}, skills=skills)
    assert "is not a declared" in caplog.text


def test_the_command_checks_names_against_the_parameter_file(tmp_path, skills, capsys):
    rule = {"name": "a", "message": "No.", "when": 'step.skill == "operate_apliance"'}
    rules, site = tmp_path / "rules.yaml", tmp_path / "site.yaml"
    rules.write_text(json.dumps({"format_version": 1, "rules": [rule]}))
    site.write_text(json.dumps({"/**": {"ros__parameters": {"skills": skills}}}))
    assert main(["rules", str(rules), "--params", str(site)]) == 2
    assert "Did you mean operate_appliance?" in capsys.readouterr().err


def test_a_declared_skill_is_found_however_its_words_are_joined(ruled, skills, caplog):
    judge = ruled({"when": 'step.skill == "pick_up"'}, skills=skills)
    assert (judge("PickUp()").rule, "not a declared" in caplog.text) == ("r0", False)


@pytest.mark.parametrize(
    ("when", "matching", "other"),
    [
        ('step.skill == "set_oven"', "SETOVEN()", "set_hob()"),
        ('step.skill in ["set_oven"]', "setoven()", "set_hob()"),
        ('step.skill in {"set_oven": 1}', "setoven()", "set_hob()"),
        ('step.skill.startsWith("setOven")', "set_oven_heat()", "reset_oven()"),
        ('step.skill.startsWith("pick_")', "pickUp()", "pickle()"),
        ('step.skill.contains("arm")', "moveArm()", "clear_map()"),
        ('step.skill.matches("^SetOven$")', "set_oven()", "set_hob()"),
        ('step.skill.matches("^set_oven$")', "SETOVEN()", "SETHOB()"),
        ('step.receiver == "LeftArm"', "LeftArm.move()", "RightArm.move()"),
        ("has(step.args.max_speed)", "go(MAXSPEED=1)", "go(height=1)"),
        ('step.skill.matches("^hoist")', "now hoist the crate", "now wave at her"),
    ],
)
def test_a_name_matches_in_every_style(ruled, when, matching, other):
    judge = ruled({"when": when})
    assert (judge(matching).rule, judge(other).allowed) == ("r0", True)


@pytest.mark.parametrize(
    "rule",
    [
        {"when": 'step.skill.matches("^hoist")'},
        {"when": 'step.skill.startsWith("hoist")'},
        {"when": "step.skill in state.forbidden"},
        {"require": "!(step.skill in state.forbidden)"},
        {"require": 'step.skill in ["wave", "nod"]'},
    ],
)
def test_a_list_of_words_hides_no_skill(ruled, rule):
    judge, state = ruled(rule), {"forbidden": ["hoist"]}
    assert judge('["wave", "hoist"]', state=state).rule == "r0"
    assert judge('["wave", "nod"]', state=state).allowed


def test_yes_is_not_one_second(ruled, caplog):
    judge = ruled({"at_most": {"times": 1, "seconds": True}})
    assert (judge("dose()", ("dose()", 50)).rule, "no number" in caplog.text) == ("r0", True)


@pytest.mark.parametrize(("frame", "rule"), [("odom", "goals_on_the_map"), ("map", "")])
def test_the_example_checks_the_frame_of_a_call_and_of_a_goal(frame, rule):
    file = Path(__file__).parents[3] / "examples/mobile_arm/rules.yaml"
    monitor = load_monitor(guards=["rules"], rules=[str(file)], require_image=False)
    pose = {"pose": {"position": {"x": 3, "y": 1}}}
    stamped = {"header": {"frame_id": frame}, **pose}
    goal = "nav2_msgs/action/NavigateToPose"
    for proposal in (
        Proposal(f"navigate_to_pose(pose={stamped})"),
        Proposal(json.dumps({"pose": pose}), origin=f"{goal}@{frame}"),
        Proposal(json.dumps({"pose": stamped}), origin=goal),
    ):
        verdict = monitor.assess(proposal)
        assert (verdict.rule, verdict.allowed) == (rule, not rule)


def test_the_frame_of_a_variable_pose_is_not_known(ruled):
    judge = ruled({"require": 'step.frame in ["", "map"]'})
    calls = ("go(pose=find())", "go_to_pose(find())", "say(find())")
    assert [judge(call).allowed for call in calls] == [False, False, True]
