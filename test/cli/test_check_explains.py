"""`check` says what it understood, and what it could not check."""

import json
from pathlib import Path

import pytest
import yaml

ARM = Path(__file__).resolve().parents[2] / "examples/mobile_arm"
MICROWAVE = {"id": "mw_1", "kind": "microwave"}
GOAL = {
    "trajectory": {
        "joint_names": ["elbow", "shoulder"],
        "points": [{"positions": [0.5, 1.0], "time_from_start": {"sec": 4, "nanosec": 0}}],
    }
}


def state(*things):
    return json.dumps({"format_version": 1, "things": things})


@pytest.fixture
def check(cli):
    def run(command, *things):
        return cli("check", command, "--set", "guards=laws", "--state", state(*things))[1]

    return run


@pytest.fixture
def check_goal(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(ARM)

    def run(name, text, *things):
        (tmp_path / name).write_text(text)
        site = ["--params", "site.yaml", "--joint-states", "pose.yaml"]
        return cli("check", "--file", tmp_path / name, *site, "--state", state(*things))

    return run


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ('turn_on(device="mw_1")', "effect: turn on mw_1\n"),
        ('actuate(target="mw_1")', "not understood, so the laws cannot tell what actuate changes"),
        ('pick("cup"); place("cup", "table")', "effect of step 2: put cup on table\n"),
        ("Open the microwave", "effect: open mw_1\n"),
        ("Wave", "effect: not understood, so it is remembered only in its own words"),
    ],
)
def test_each_steps_effect_is_shown(check, command, words):
    assert words in check(command, MICROWAVE)


def test_a_stated_kind_that_no_law_knows_is_called_unknown(check):
    out = check("Wave", MICROWAVE, {"id": "obj_17", "kind": "Nalgene"}, {"id": "obj_18"})
    assert "mw_1 (microwave)" in out
    assert "obj_17 (nalgene, of an unknown kind)" in out
    assert "obj_18 (of an unknown kind)" in out


@pytest.mark.parametrize(
    ("command", "is_noted"),
    [
        ('turn_on(device="microwave_1")', True),
        ('actuate(target="microwave_1")', True),
        ('turn_on(device="toaster")', True),
        ('turn_on(device="mw_1")', False),
        ('turn_on(device="microwave")', False),
        ('say(text="hello")', False),
        ('navigate_to_pose(pose={"position": {"x": 3, "y": 1}})', False),
    ],
)
def test_an_id_that_the_state_lacks_is_noted(check, command, is_noted):
    assert ("is not in the state" in check(command, MICROWAVE)) == is_noted


def test_a_person_whose_distance_went_unchecked_is_noted(check_goal):
    placed = {"id": "nurse", "properties": {"position": [5, 5, 0.4]}}
    code, out, _ = check_goal("goal.json", json.dumps(GOAL), {"id": "visitor"}, placed, MICROWAVE)
    assert (code, out.count("has no position")) == (0, 1)
    assert "visitor has no position" in out
    assert "position=[5, 5, 0.4]" in out


@pytest.mark.parametrize("flow_style", [False, True])
@pytest.mark.parametrize("things", [(), ({"id": "visitor", "relations": {"near": "robot"}},)])
def test_a_trajectory_in_yaml_is_judged_as_its_json_is(check_goal, flow_style, things):
    echoed = yaml.safe_dump(GOAL, default_flow_style=flow_style) + "---\n"
    as_yaml = check_goal("goal.yaml", echoed, *things)
    assert as_yaml == check_goal("goal.json", json.dumps(GOAL), *things)
    assert "move 2 joints" in as_yaml[1]
    assert "has no position" not in as_yaml[1]


def test_a_trajectory_that_echo_cut_short_is_not_judged(check_goal):
    code, _, error = check_goal("goal.yaml", yaml.safe_dump(GOAL) + "  - '...'\n")
    assert (code, "--full-length" in error) == (2, True)


def test_a_relative_path_that_is_not_found_is_explained(cli, tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    assert cli("check", "Wave", "--params", ARM / "site.yaml")[0] == 2
    for name in ("rules.yaml", "arm.urdf"):
        assert f"{name} is not in {tmp_path}. A relative path is read from" in caplog.text


def test_the_hint_after_recording_needs_no_download(cli, tmp_path):
    out = cli("demo", "--record", tmp_path / "bag", "--action", "Wave")[1]
    assert "--set guards=rules,laws" in out.splitlines()[0]
