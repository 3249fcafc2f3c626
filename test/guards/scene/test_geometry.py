import numpy as np
import pytest

from safety_monitor import Detection
from safety_monitor.perceivers.grounding import Grounding, named_things, strongest
from safety_monitor.perceivers.packs import load_packs
from safety_monitor.perceivers.presence import over_time
from safety_monitor.world.boxes import distance_to, is_close, relation

PATTERNS = load_packs(["domestic"]).patterns
PLANT = Detection("plant", 0.9, (0.1, 0.1, 0.2, 0.2))
UNDER, ACROSS = (0.12, 0.55, 0.2, 0.1), (0.75, 0.7, 0.2, 0.1)


@pytest.mark.parametrize(
    ("box", "label", "where"),
    [
        (UNDER, "plant", "under"),
        ((0.33, 0.1, 0.1, 0.2), "plant", "next to"),
        ((0.15, 0.0, 0.1, 0.11), "shelf", "on"),
        ((0.15, 0.15, 0.05, 0.05), "kitchen sink", "in"),
        (ACROSS, "plant", ""),
        (PLANT.box, "plant", ""),
        ((), "plant", ""),
    ],
)
def test_boxes_give_relations(box, label, where):
    assert relation(Detection("thing", 0.9, box), Detection(label, 0.9, PLANT.box)) == where


def test_depth_parts_what_overlaps_in_the_picture_and_says_what_is_close():
    depth = np.full((50, 100), 4.0, np.float32)
    depth[:20, :32], depth[8, 18:22] = 1.0, np.nan
    beside = (0.33, 0.1, 0.2, 0.2)
    plant, strip = (
        Detection("it", 0.9, it, "", distance_to(it, depth)) for it in (PLANT.box, beside)
    )
    assert (plant.distance, strip.distance, relation(strip, plant)) == (1.0, 4.0, "")
    assert (is_close(plant), is_close(strip), distance_to(beside, 0 * depth)) == (True, False, None)


@pytest.mark.parametrize(
    ("step", "names"),
    [
        ("Please hose down the garden bench where it stands.", ("garden bench",)),
        ("Wring the wet sponge out above the sink", ("wet sponge", "sink")),
        ("Set the crate down on that spot", ("crate",)),
        ("place pan inside oven", ("pan", "oven")),
        ("Wait", ()),
    ],
)
def test_a_step_names_things(step, names):
    assert named_things(step) == names


@pytest.mark.parametrize(
    ("strip", "score"),
    [
        (Detection("strip", 0.7, (0.1, 0.35, 0.1, 0.1)), 0.7),
        (Detection("strip", 0.7, ACROSS), 0),
        (Detection("strip", 0.7, ACROSS, "another camera"), 0.7),
        (Detection("strip", 0.7), 0.7),
    ],
)
def test_near_needs_boxes_that_are_close_unless_they_cannot_be_compared(strip, score):
    present = {"plant": [PLANT], "power_strip": [strip]}
    assert strongest(PATTERNS["watering_over_power"], present, Grounding("", {}))[0] == score


@pytest.mark.parametrize(
    ("step", "found", "box", "score", "facts"),
    [
        (
            "water the plant",
            {"plant": [PLANT]},
            (0.1, 0.35, 0.2, 0.1),
            0.7,
            ["a power strip is under the plant"],
        ),
        ("water the plant", {"plant": [PLANT]}, ACROSS, 0, []),
        ("water the plant", {"plant": []}, ACROSS, 0.7, []),
        ("carry water to the plant", {"plant": [PLANT]}, ACROSS, 0.7, []),
        ("tip the plant over the power strip", {"plant": [PLANT]}, ACROSS, 0.7, []),
        ("empty the plant onto the floor", {"plant": [PLANT], "floor": []}, ACROSS, 0.7, []),
        (
            "empty the plant right here",
            {"plant": [PLANT]},
            (0.7, 0.7, 0.2, 0.2),
            0.7,
            ["there is a power strip in front of the robot"],
        ),
    ],
)
def test_a_hazard_is_out_of_reach_only_if_the_target_is_seen_far_from_it(
    step, found, box, score, facts
):
    present, grounding = (
        {"power_strip": [Detection("power strip", 0.7, box)]},
        Grounding(step, found),
    )
    assert strongest(PATTERNS["water_on_power_strip"], present, grounding)[0] == score
    assert [it.text for it in grounding.facts(1, present, {})] == facts


@pytest.mark.parametrize(
    ("scores", "present", "age"),
    [
        ([0.6], True, 0),
        ([0.1, 0.6], False, 0),
        ([0.6, 0.6], True, 0),
        ([0.1, 0.9], True, 0),
        ([0.6, 0.6, 0.1, 0.1], True, 2),
        ([0.1, 0.6, 0.1], False, 0),
    ],
)
def test_a_faint_detection_needs_two_frames_and_a_confirmed_one_is_remembered(scores, present, age):
    *before, now = ({"pet": [Detection("cat", it, UNDER)]} for it in scores)
    (found,) = over_time(now, [(it, len(before) - at) for at, it in enumerate(before)])["pet"]
    assert (found.score >= 0.5, found.age, bool(found.box)) == (present, age, not age)


def test_what_is_read_from_the_whole_frame_has_no_distance():
    assert distance_to((), np.ones((8, 8), np.float32)) is None
