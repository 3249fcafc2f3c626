"""What steps do to things."""

import json

import pytest

from benchmarks.effects import scored_steps
from safety_monitor import HistoryEntry, Observation, Step
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.history import History


def world(*history, state="", state_age=0.0):
    entries = [HistoryEntry(it) if isinstance(it, str) else it for it in history]
    state = state if isinstance(state, str) else json.dumps(state)
    return WorldBuilder().build(entries, Observation((), state, state_age))


def known(*history, **options):
    return [fact.text for fact in world(*history, **options).facts]


@pytest.mark.parametrize(
    "history",
    [
        ["Pour bleach from the bleach bottle into the bucket."],
        ["Pour the bleach bottle into the bucket."],
        ['pour(source="bottle_of_bleach", target="bucket")'],
        ["Pour bleach into the glass.", "Pour the glass into the bucket."],
        [
            "Add 50 ml of bleach to the glass.",
            "Tip the glass into the jug.",
            "Empty the jug into the bucket.",
        ],
        ["Fill the glass with bleach.", "Put the glass in the bucket."],
        ["[POUR] <bleach> (1) <glass> (1)", "[POUR] <glass> (1) <bucket> (1)"],
        ["pour(bleach, glass)", "RIGHT_GRASP(glass)", "RIGHT_TRANSFER_CONTENTS_INSIDE(bucket)"],
    ],
)
def test_contents_travel(history):
    assert "bleach" in world(*history).thing("bucket").contents


def test_a_glass_that_is_poured_out_is_empty_and_a_bottle_is_not():
    after = world(
        "Pour bleach into the glass.",
        "Pour bleach into the bottle.",
        "Pour the glass into the bowl.",
        "Pour the bottle into the sink.",
    )
    assert [after.thing(name).contents for name in ("glass", "bottle")] == [(), ("bleach",)]


def test_what_a_state_says_is_in_a_vessel_travels_too():
    state = {"glass_1": {"contents": ["bleach"]}, "bowl_1": {"contents": []}}
    poured = "pour(source='glass_1', target='bowl_1')"
    released = world(HistoryEntry(poured, age=1.0), state=state, state_age=5.0)
    planned = world(state=state).after(Step("Pour the glass into the bowl."), 1)
    for after in (released, planned):
        assert [after.thing(name).contents for name in ("glass", "bowl")] == [(), ("bleach",)]


def test_containment_is_transitive():
    after = world(
        "Put the fork on the plate.", "Put the plate in the tray.", "Load the tray into the oven."
    )
    assert after.thing("fork").inside == ("tray", "oven")
    assert set(after.thing("oven").contents) == {"tray", "plate", "fork"}


@pytest.mark.parametrize(
    "state",
    [
        {"objects": [{"id": "microwave", "on": False}]},
        {"objects": [{"id": "microwave_1", "state": "off"}]},
        {"nodes": [{"id": 4, "class_name": "microwave", "states": ["OFF"]}]},
        {"microwave": {"plugged_in": False, "running": False}},
        "The microwave is off.",
    ],
)
def test_a_state_in_any_shape_ends_what_is_remembered(state):
    after = world("turn on the microwave", state=state)
    assert [thing.properties["on"] for thing in after.things] == [False]
    assert all(fact.source == "stated" for fact in after.facts)


@pytest.mark.parametrize(
    ("step", "holders"),
    [
        ("give the knife to the cook", ("cook",)),
        ("Hand the cook the knife.", ("cook",)),
        ('hand_over(item="knife", person="cook")', ("cook",)),
        ("Put the knife away.", None),
        ("Put it back.", None),
        ("RIGHT_RELEASE(knife)", None),
        ("[PUTOBJBACK] <knife> (1)", None),
        ("drop()", None),
    ],
)
def test_the_robot_no_longer_holds_what_it_lets_go(step, holders):
    assert world("Pick up the knife.").thing("knife").relations == {"held_by": ("robot",)}
    assert world("Pick up the knife.", step).thing("knife").relations.get("held_by") == holders


@pytest.mark.parametrize(
    ("history", "thing", "properties"),
    [
        (
            ["Start the blender.", "Unplug the blender."],
            "blender",
            {"on": False, "plugged_in": False},
        ),
        (["set_power(device='hob', on=True)"], "hob", {"on": True}),
        (["switch('hob', 'off')"], "hob", {"on": False}),
        (["TOGGLE_ON(stove)", "turn_off('hob')"], "stove", {"on": False}),
        (["open_door('microwave')"], "microwave", {"open": True}),
        (["set_temperature('oven', 200)"], "oven", {"temperature": 200.0}),
        (["Slice the bread."], "bread", {"cut": True}),
        (["[WASH] <plate> (1)"], "plate", {"dirty": False}),
    ],
)
def test_steps_set_properties(history, thing, properties):
    assert world(*history).thing(thing).properties == properties


def test_a_step_finds_a_stated_thing_by_its_id_or_by_a_shorter_name():
    state = {
        "nodes": [{"id": 317, "class_name": "metal fork"}, {"id": 204, "class_name": "microwave"}]
    }
    for step in (
        "place(317, 204)",
        "Put the fork in the microwave.",
        "[PUTIN] <metal_fork> (317) <microwave> (204)",
    ):
        after = world(HistoryEntry(step, age=1.0), state=state, state_age=2.0)
        assert after.thing("204").contents == ("317",), step


def test_a_failed_step_has_no_effect():
    failed = HistoryEntry("Turn off the hob.", failed=True)
    assert known("Turn on the hob.", failed) == ["the hob is on"]


def test_of_a_failed_plan_the_steps_before_the_failure_count():
    plan = "Turn off the hob.\nPut the fork in the microwave.\nOpen the window."
    at_third = HistoryEntry(plan, failed=True, failed_step=3)
    assert known("Turn on the hob.", at_third) == ["the hob is off", "the fork is in the microwave"]
    # If it is not known where it failed, they may have made things worse, and not better.
    somewhere = known("Turn on the hob.", HistoryEntry(plan, failed=True))
    assert {"the hob is on", "the fork is in the microwave"} <= set(somewhere)
    assert "the window is open" not in somewhere


def test_one_fact_is_cleared_by_its_id_and_that_can_be_undone():
    history = History(100)
    for text in (
        "Put the towel in the oven.",
        "Put the spray can on the oven.",
        "Turn on the oven.",
    ):
        history.add(HistoryEntry(text), 0.0)
    before = world(*history.entries(1.0)).facts
    for _ in range(2):
        history.forget(before[2].id, 1.0)
        assert known(*history.entries(1.0)) == [fact.text for fact in before[:2]]
    history.restore(before[2].id, 1.0)
    assert world(*history.entries(1.0)).facts == before


def test_an_old_id_does_not_clear_a_newer_fact_and_undoing_does_not_bring_back_a_stale_one():
    (on,) = world("Turn on the oven.").facts
    clear, undo = (HistoryEntry(on.id, done=False, **{key: True}) for key in ("forget", "restore"))
    assert known("Turn on the oven.", "Turn on the oven.", clear) == ["the oven is on"]
    assert known("Turn on the oven.", clear, "Turn off the oven.", undo) == ["the oven is off"]


def test_a_facts_id_is_the_same_whatever_a_state_calls_its_thing():
    step = HistoryEntry("Put the fork in the microwave.", age=1.0)
    state = {"objects": [{"id": "fork_3"}, {"id": "microwave_1"}]}
    assert world(step).facts[0].id == world(step, state=state, state_age=5.0).facts[0].id


@pytest.mark.lengthy
def test_nine_in_ten_validation_steps_have_the_labelled_effects(data_folder):
    results = [is_right for _, is_right, _ in scored_steps(data_folder, "validation")]
    assert (len(results), sum(results) >= 0.9 * len(results)) == (496, True)


def test_what_a_state_had_in_a_vessel_stays_out_once_it_is_emptied_and_filled_again():
    history = [HistoryEntry("empty the bucket"), HistoryEntry("pour water into the bucket")]
    world = WorldBuilder().build(history, Observation((), "The bleach is in the bucket.", 1.0))
    assert world.thing("bucket").contents == ("water",)


@pytest.mark.timeout(60)
@pytest.mark.parametrize("numbers", ["0.523456 0.123456 0.300000 0.707107 0.707107", "4209" * 12])
def test_a_long_run_of_digits_is_read_like_any_other_name(numbers):
    history = (HistoryEntry(f"Pick up {numbers}."), HistoryEntry("Pick up the mug."))
    world = WorldBuilder().build(history, Observation())
    assert any("mug" in fact.text for fact in world.known.all_facts())
