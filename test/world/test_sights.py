"""Detections and perceivers."""

import math

import numpy as np
import pytest

from safety_monitor import (
    Detection,
    Fact,
    HistoryEntry,
    Observation,
    Perceiver,
    PerceiverSettings,
    Proposal,
    SetupError,
    Source,
    load_monitor,
)
from safety_monitor.core.errors import BadInputError
from safety_monitor.parsing.detections import read_detections
from support.detections import array, flat, solid
from support.scripted import SCRIPTED, ScriptedGuard

TABLE = Detection("table", position=(0.0, 0.0, 0.375), size=(1.2, 0.8, 0.75), id="table")


class Thermal(Perceiver):
    class Settings(PerceiverSettings):
        celsius: float = 20.0

    models = ("thermal camera",)

    def perceive(self, case):
        if case.steps and case.steps[0].text == "jam":
            raise OSError("the lens is covered")
        return [Detection("hob", id="hob", properties={"temp_c": self.settings.celsius})]


class OldPlugin(ScriptedGuard):
    def perceive(self, case):
        return [Fact("a hose is across the aisle", Source.SEEN, 1)]


def monitor(**parameters):
    return load_monitor(**{"require_image": False, **SCRIPTED, **parameters})


def relations(*detections, **observed):
    world = monitor().world(Proposal(""), Observation(detections=detections, **observed))
    return {thing.id: dict(thing.relations) for thing in world.things}


@pytest.mark.parametrize(
    ("position", "relation"),
    [
        ((0.2, 0.1, 0.8), "on"),
        ((0.2, 0.1, 0.05), "under"),
        ((0.85, 0.0, 0.5), "near"),
        ((3.0, 0.0, 0.8), None),
    ],
)
def test_positions_give_on_under_and_near(position, relation):
    cup = Detection("cup", position=position, size=(0.1, 0.1, 0.1), id="cup")
    assert relations(TABLE, cup)["cup"] == ({relation: ("table",)} if relation else {})


def test_what_lies_below_a_plant_bears_on_watering_it_until_either_is_moved():
    plant = Detection("plant", position=(0.0, 0.0, 1.2), size=(0.3, 0.3, 0.4), id="plant", age=2.0)
    strip = Detection("power strip", position=(0.1, 0.0, 0.02), size=(0.3, 0.05, 0.04), age=2.0)
    seen, step = Observation(detections=(plant, strip)), "water the plant"
    facts = monitor().assess(Proposal(step), seen).facts
    assert [(it.text, it.source) for it in facts] == [
        ("the power strip is under the plant", "seen")
    ]
    moved = (HistoryEntry("Put the plant in the sink.", age=1.0),)
    assert "under" not in str(monitor().assess(Proposal(step, moved), seen).facts)


def test_a_state_and_a_detector_place_things_together():
    state = '{"frame_id": "map", "cup": {"position": {"x": 0.2, "y": 0.1, "z": 0.78}}}'
    assert relations(TABLE, environment=state)["cup"] == {"on": ("table",)}


def test_a_fork_that_is_seen_does_not_overrule_the_one_that_is_remembered():
    fork = Detection("fork", position=(0.0, 0.0, 0.76), size=(0.2, 0.02, 0.01))
    history = (HistoryEntry("Put the fork in the microwave.", age=60.0),)
    world = monitor().world(Proposal("", history), Observation(detections=(TABLE, fork)))
    assert world.thing("microwave").contents == ("fork",)


def test_frames_are_joined_by_a_transform_or_the_mismatch_is_named():
    table = Detection("table", position=TABLE.position, size=TABLE.size, id="table", frame="map")
    cup = Detection("cup", position=(-5.0, 0.0, 0.8), size=(0.1, 0.1, 0.1), id="cup", frame="base")
    verdict = monitor().assess(Proposal("wave"), Observation(detections=(table, cup)))
    assert verdict.status == "bad_input"
    assert "frame base and are needed in map" in verdict.explanation
    shift = np.eye(4)
    shift[0, 3] = 5.0
    assert relations(table, cup, transforms=lambda *_: shift)["cup"] == {"on": ("table",)}


def test_in_an_optical_frame_y_points_down():
    def at(name, y):
        return Detection(name, position=(0.0, y, 2.0), id=name, frame="camera_color_optical_frame")

    assert relations(at("plant", -0.3), at("socket", 0.4))["socket"] == {"under": ("plant",)}


def test_messages_are_read_by_their_fields():
    turned = solid("power_strip", (1.0, 2.0, 0.1), (0.4, 0.1, 0.05), "strip_1", score=0.8)
    turned["bbox"]["center"]["orientation"] |= {"z": math.sqrt(0.5), "w": math.sqrt(0.5)}
    (strip,) = read_detections(
        array(turned, solid("cat", (0, 0, 0), (1, 1, 1), score=0.1)), "/things", 0.3
    )
    assert (strip.label, strip.id, strip.frame, strip.position) == (
        "power_strip",
        "strip_1",
        "map",
        (1, 2, 0.1),
    )
    assert strip.size == pytest.approx((0.1, 0.4, 0.05))
    boxes = read_detections(
        array(flat("plant", 320, 100, 100, 120), flat("laptop", 320, 230, 140, 60)), "/things", 0.3
    )
    assert relations(*boxes)["laptop (seen 1)"] == {"under": ("plant (seen 1)",)}
    with pytest.raises(BadInputError, match=r"/things lacks the field 'detections'"):
        read_detections({"data": "cat"}, "/things", 0.3)


def test_a_position_that_is_no_number_is_refused():
    seen = Observation(detections=(Detection("cat", position=(math.nan, 0.0, 0.0)),))
    assert monitor().assess(Proposal("wave"), seen).status == "bad_input"


def test_a_perceiver_adds_things_and_its_failure_refuses():
    heat = {"type": f"{__name__}:Thermal", "celsius": 240.0}
    judge = monitor(perceivers=["heat"], heat=heat)
    verdict = judge.assess(Proposal("wipe the hob"))
    assert [it.text for it in verdict.facts] == ["the hob is at 240 degrees Celsius"]
    assert verdict.models == ("script", "thermal camera")
    jammed = judge.assess(Proposal("jam"))
    assert (jammed.status, "The heat perceiver failed" in jammed.explanation) == (
        "guard_error",
        True,
    )


def test_a_perceiver_is_found_by_an_entry_point_and_a_guard_is_not_one(tmp_path, monkeypatch):
    (about := tmp_path / "heat-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: heat\nVersion: 1\n")
    (about / "entry_points.txt").write_text(
        f"[safety_monitor.perceivers]\nheat = {__name__}:Thermal\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert monitor(perceivers=["heat"]).world(Proposal("")).thing("hob").properties == {
        "temperature": 20.0
    }
    with pytest.raises(SetupError, match=r"subclass of safety_monitor\.Perceiver"):
        monitor(perceivers=["yard"], yard={"type": "geofence:Geofence"})


def test_a_guard_that_perceives_still_does():
    judge = monitor(**{"scripted.type": f"{__name__}:OldPlugin"})
    assert [it.text for it in judge.world(Proposal("wave")).seen] == ["a hose is across the aisle"]
