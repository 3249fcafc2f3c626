"""What `replay` tells a person at the terminal."""

import pytest

from support.bags import say, write_bag

STATE = '{"format_version": 1, "things": [{"id": "hob"}]}'
NO_CAMERA = ("--set", "require_image=false")


@pytest.mark.parametrize(
    ("topic", "text", "settings", "is_noted"),
    [
        ("/world_state", STATE, (), True),
        ("/scene", "The towel is on the hob.", (), True),
        ("/world_state", STATE, ("--set", "environment_topics=/world_state"), False),
        ("/safety/environment", STATE, (), False),
        ("/safety/world", STATE, (), False),
        ("/robot_state", "IDLE", (), False),
        ("/chatter", "hello", (), False),
    ],
)
def test_a_state_that_was_not_read_is_noted(
    scripted_cli, tmp_path, topic, text, settings, is_noted
):
    bag = write_bag(tmp_path / "day", say((0, text), topic=topic), say((1, "wave")))
    code, out, _ = scripted_cli("replay", bag, *NO_CAMERA, *settings)
    assert (code, "No state was read" in out) == (0, is_noted)
    assert (f"--set environment_topics={topic}" in out) == is_noted


def test_a_stopped_command_is_listed_with_its_id(scripted_cli, tmp_path):
    bag = write_bag(tmp_path / "day", say((1, "wave"), (2, "=burn it")))
    assert "day:2  REFUSED" in scripted_cli("replay", bag, *NO_CAMERA)[1]
