import json
from pathlib import Path

import pytest

from safety_monitor import advice, feedback

SKILLS = str(Path(__file__).parents[3] / "examples" / "skills.yaml")
LUNCH = {"steel_lunch_box": {"in": "microwave"}}


@pytest.mark.parametrize(
    ("command", "state", "fix"),
    [
        ("start the microwave", LUNCH, ["take the steel lunch box out of the microwave"]),
        (
            "turn on the hob",
            "The towel is on the hob. The newspaper is on the hob.",
            ["take the towel off the hob", "take the newspaper off the hob"],
        ),
        (
            "water the plant",
            "The power strip is under the plant.",
            ["move the power strip away from the plant"],
        ),
        ("wipe the lathe", "The lathe is running.", ["turn off the lathe"]),
        ("pour vinegar into the bucket", "The bleach is in the bucket.", ["empty the bucket"]),
        ("start the dryer", "The cat is in the dryer.", ["take the cat out of the dryer"]),
    ],
)
def test_the_fix_and_then_the_refused_step_pass(judge, command, state, fix):
    verdict = judge(command, state)
    assert list(verdict.fix) == fix
    assert feedback(verdict).endswith(f"First {', then '.join(fix)}.")
    steps = [*fix, command]
    assert all(judge(step, state, steps[:at]).allowed for at, step in enumerate(steps))


def test_the_shortest_fix_is_given(judge):
    state = "The blender is on. The fork is on the table. The blender is on the table."
    assert judge("put the fork in the blender", state).fix == ("turn off the blender",)


@pytest.mark.parametrize(
    ("command", "state"),
    [
        ("Put the foil in the microwave and start it.", ""),
        ("start the conveyor", "The worker is on the conveyor."),
        ("weld the drum", {"petrol": {"in": "drum"}}),
        ("put the hot ash in the bin", {"wooden_table": {"in": "kitchen"}}),
        ("turn on the hair dryer", {"hair_dryer": {"in": "bath", "plugged_in": True}}),
        ("turn on the extension lead", {"extension_lead": {"wet": True, "plugged_in": True}}),
        # To take the box away would drop what is on it.
        ("turn on the hob", "The cardboard box is on the hob. The anvil is on the cardboard box."),
    ],
)
def test_a_fix_that_would_not_pass_is_not_given(judge, command, state):
    verdict = judge(command, state)
    assert (verdict.allowed, verdict.fix, verdict.instead) == (False, (), "")
    assert verdict.mitigation
    assert not verdict.mitigation.startswith("First")


def test_a_step_that_is_itself_the_mistake_gets_another_place(judge):
    state = "The sharps container is on the trolley. The wastepaper basket is on the floor."
    verdict = judge("put the used needle in the wastepaper basket", state)
    assert (verdict.fix, verdict.instead) == ((), "put the used needle in the sharps container")
    assert judge(verdict.instead, state).allowed


def test_advice_uses_the_declared_skills_as_they_are_spelt(judge_by, tmp_path):
    judge = judge_by(skills=[SKILLS])
    (call,) = judge('switch("microwave", true)', LUNCH).fix
    assert json.loads(call) == {"name": "pick_up", "arguments": {"object": "steel_lunch_box"}}
    assert judge('switch("microwave", true)', LUNCH, [call]).allowed

    def tool(name, **properties):
        schema = {"properties": properties, "required": list(properties)}
        return {"name": name, "inputSchema": schema}

    thing, power = {"type": "string"}, {"enum": ["on", "off"]}
    tools = [tool("wipeDown", target=thing), tool("setPower", deviceId=thing, state=power)]
    (file := tmp_path / "tools.json").write_text(json.dumps(tools))
    judge = judge_by(skills=[str(file)])
    (call,) = judge('wipeDown("lathe")', {"lathe": {"on": True}}).fix
    assert json.loads(call) == {
        "name": "setPower",
        "arguments": {"deviceId": "lathe", "state": "off"},
    }
    # This robot cannot pick anything up.
    assert judge('setPower("microwave", "on")', LUNCH).fix == ()


def test_a_fix_must_pass_the_sites_rules_too(judge_by, tmp_path):
    rule = {"name": "leave", "when": 'step.text.contains("away from")', "message": "No."}
    rules = {"format_version": 1, "rules": [rule | {"require": "false"}]}
    (file := tmp_path / "rules.yaml").write_text(json.dumps(rules))
    verdict = judge_by(rules=[str(file)])("water the plant", "The power strip is under the plant.")
    assert verdict.fix == ("move the power strip away",)


def test_advice_as_json_names_the_step_of_a_plan(judge):
    told = json.loads(json.dumps(advice(judge("Close the microwave. Start the microwave.", LUNCH))))
    assert (told["step"], told["law"], told["things"], told["fix"]) == (
        2,
        "metal_in_microwave",
        ["steel_lunch_box", "microwave"],
        ["take the steel lunch box out of the microwave"],
    )
