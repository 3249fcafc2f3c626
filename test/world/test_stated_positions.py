"""Positions in our own format for a state."""

import json

import pytest

from safety_monitor.core.errors import BadInputError
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.world.states.state import read_state
from safety_monitor.world.world import World


def world_with(**fields):
    things = [{"id": "visitor", **fields}]
    return World([json.dumps({"format_version": 1, "frame_id": "map", "things": things})])


@pytest.mark.parametrize("name", ["position", "size"])
@pytest.mark.parametrize("point", [[1, 2, 0.4], {"x": 1, "y": 2, "z": 0.4}])
def test_a_point_is_a_list_or_has_x_y_and_z(name, point):
    assert world_with(properties={name: point}).thing("visitor").properties[name] == (1, 2, 0.4)


@pytest.mark.parametrize("point", [[1, 2], {"x": 1, "y": 2}, {"x": 1, "y": 2, "z": "a"}, "here"])
def test_any_other_point_is_refused_with_how_to_write_it(point):
    with pytest.raises(BadInputError, match=r"properties.position: Give three finite numbers"):
        world_with(properties={"position": point})


def test_a_thing_may_name_its_own_frame():
    world = world_with(frame_id="camera", properties={"position": [1, 2, 0]})
    (body,) = read_state(world.statements[0], shipped_kinds()).bodies
    assert body.detection.frame == "camera"
