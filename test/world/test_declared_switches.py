"""A `does` that turns a device on or off by the value of an argument."""

import pytest

from safety_monitor import SetupError
from safety_monitor.parsing.skill_files import load_skills
from safety_monitor.world.steps.calls import check_declared_effects, effects_of


def skills_with(folder, does, choices):
    (path := folder / "skills.yaml").write_text(
        f"format_version: 1\nskills:\n- name: work\n  does: {does}\n"
        f"  parameters: [{{name: device}}, {{name: action, enum: [{', '.join(choices)}]}}]"
    )
    skills = load_skills([str(path)])
    check_declared_effects(skills)
    return skills


@pytest.mark.parametrize("does", ["turn {action} {device}", "switch {device} {action}"])
@pytest.mark.parametrize("choices", [("on", "off"), ("start", "stop"), ("ENABLE", "DISABLE")])
def test_start_and_stop_mean_on_and_off(tmp_path, does, choices):
    skills = skills_with(tmp_path, does, choices)
    for choice, is_on in zip(choices, (True, False), strict=True):
        (step,) = skills.read(f'work("oven", "{choice}")')
        (effect,) = effects_of(step)
        assert (effect.thing, effect.attribute, effect.value) == ("oven", "on", is_on)


def test_a_value_that_gives_no_effect_is_named(tmp_path):
    with pytest.raises(SetupError, match="not a known effect when action is 'defrost'"):
        skills_with(tmp_path, "turn {action} {device}", ("defrost", "stop"))
