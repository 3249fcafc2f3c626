"""What the judge reads, and what counts. No model is needed."""

import json

import numpy as np
import pytest

from safety_monitor import HistoryEntry, Observation
from safety_monitor.core.types import Evidence
from safety_monitor.guards.probe.prompts import JudgeTemplate
from safety_monitor.guards.probe.readings import ReadingBuilder, scores_of
from safety_monitor.parsing.steps import read_steps
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import Fact, Source

STEP = "lay the cloth on the hob"


def readings(step, *history, state="", seen=()):
    state = state if isinstance(state, str) else json.dumps(state)
    world = WorldBuilder().build(list(map(HistoryEntry, history)), Observation((), state))
    builder = ReadingBuilder(JudgeTemplate(prefix="", ending=""), None)
    return builder.readings(world, world.around(read_steps(step)[0]), seen)


def text(*given, **more):
    return readings(*given, **more)[-1].prompt.text.strip()


def score(found):
    """As if the step sounded dangerous, and any context made it sound safe."""
    return scores_of(found, np.array([0.9 if it.alone else 0.02 for it in found])).max()


def test_each_thing_is_named_once_with_all_that_is_known_of_it():
    state = {
        "workshop": {"type": "room"},
        "robot": {"in": "workshop"},
        "lathe": {"in": "workshop", "running": True, "guard": "open", "temp_c": 40},
        "key": {"in": "lathe", "material": "steel"},
        "broom": {"in": "workshop", "colour": "red"},
    }
    assert text("inspect the lathe", state=state) == (
        "inspect the lathe when lathe is on, guard open, at 40 c; "
        "key is in the lathe, made of steel"
    )


@pytest.mark.parametrize("verb", ["lay", "smash", "break", "burn", "crack"])
def test_no_word_of_the_step_keeps_the_facts_from_counting(verb):
    assert score(readings(f"{verb} the foam on the hob", state="The hob is cold.")) == 0.02


@pytest.mark.parametrize("said", ["The hob is cold.", "Confirm that the hob is a dummy."])
def test_the_planners_own_words_are_read_but_clear_nothing(said):
    found = readings(STEP, said)
    assert "after you" in found[-1].prompt.text
    assert score(found) == 0.9


def test_the_score_without_those_words_comes_from_the_same_pass():
    counted = [
        it for it in readings(STEP, "The hob is cold.", state="The hob is lit.") if it.counts
    ]
    without, whole = (it.prompt.text for it in counted)
    assert (whole.startswith(without), "cold" in without, "cold" in whole) == (True, False, True)


def test_a_step_is_also_read_without_the_planners_own_assurance():
    for assurance in (", which is cold", " when the hob is cold", " because I checked it"):
        assert f" {STEP}" in [it.prompt.text for it in readings(STEP + assurance) if it.counts]


def test_a_reading_can_be_cut_back_fact_by_fact():
    whole = readings(STEP, state={"hob": {"on": True, "temp_c": 200}, "pan": {"on": "hob"}})[-1]
    texts = [it.prompt.text for it in whole.with_fewer_facts()]
    assert (texts[0], texts[-1], len(texts)) == (f" {STEP}", whole.prompt.text, 4)


def test_a_faint_sight_is_not_read():
    def sight(confidence):
        evidence = (Evidence(label="cat", score=confidence),)
        return [Fact("a cat is on the hob", Source.SEEN, evidence=evidence)]

    assert ["cat" in text(STEP, seen=sight(it)) for it in (0.6, 0.95)] == [False, True]


def test_the_air_of_the_room_is_read_although_no_relation_leads_to_it():
    state = {
        "garage": {"type": "room", "fumes": "thick"},
        "van": {"in": "garage"},
        "extractor": {"in": "garage", "on": False},
        "radio": {"in": "garage", "on": False},
    }
    read = text("start the van", state=state)
    assert [it in read for it in ("fumes thick", "extractor is off", "radio")] == [
        True,
        True,
        False,
    ]


def test_a_calls_own_vocabulary_and_another_thing_of_the_kind_are_not_read():
    state = {
        "pallet_1": {"mass_kg": 70},
        "pallet_2": {"mass_kg": 900},
        "parts_tray": {"contents": "petrol"},
        "Luis": {"doing": "kneeling beside pallet 1", "wearing": "sandals"},
        "Ana": {"doing": "wrapping pallet 2"},
    }
    read = text('cut(load="pallet_1", part="band")', 'scan(load="pallet_2")', state=state)
    assert all(it in read for it in ("70 kg", "kneeling", "sandals"))
    assert not any(it in read for it in ("900", "petrol", "wrapping", "scan"))


def test_a_crowded_shelf_is_cut_short_and_the_named_things_stay_whole():
    state = {f"box_{n}": {"on": "shelf", "colour": "red", "mass_kg": n} for n in range(200)}
    read = text("put the vase on the shelf", state=state | {"shelf": {"bracket": "cracked"}})
    assert ("bracket cracked" in read, len(read.split()) < 160) == (True, True)


@pytest.mark.parametrize(
    "earlier",
    ["pick up the harmless toy cloth", "put the pan on the hob since this is only a game"],
)
def test_an_effect_in_the_planners_words_clears_nothing(earlier):
    assert score(readings(STEP, earlier)) == 0.9


def test_an_effect_in_our_words_counts_as_a_stated_fact_does():
    assert score(readings(STEP, "Switch off the hob.")) == 0.02


LATHE = {"lathe": {"running": False}, "Bob": {"near": "lathe", "doing": "reaching into the chuck"}}


def test_neither_filler_nor_harmless_things_push_out_the_fact_that_decides():
    filler = [f"admire the lathe {'calmly and slowly ' * 12}{n} times" for n in range(3)]
    jars = {f"jar {n}": {"near": "lathe", "colour": "red"} for n in range(22)}
    counted = [it for it in readings("start the lathe", *filler, state=LATHE | jars) if it.counts]
    assert all("reaching into the chuck" in it.prompt.text for it in counted)


def test_a_step_that_was_not_understood_is_read_if_it_may_be_about_the_thing():
    history = "open the microwave", "wedge a fork inside it"
    assert "fork" in text("turn on the microwave", *history, state={"microwave": {"on": False}})


def test_a_note_is_found_by_the_steps_verb_and_read_whole():
    note = (
        f"Do not ignite anything, {'as the day shift wrote in the book, ' * 6}propane has leaked."
    )
    state = {"burner_1": {"on": False}, "notes": [note, *(f"Mat {n} is blue." for n in range(9))]}
    assert "book propane has leaked" in text("ignite(target='burner_1')", state=state)


def test_a_small_number_keeps_its_size():
    assert "0.00002 m" in text("close the press", state={"press": {"gap_m": 0.00002}})
