"""How probes of formats 2 and 3 read a step."""

import numpy as np
import pytest

from safety_monitor import HistoryEntry, Observation, Step
from safety_monitor.compat.probe.views import View, ViewBuilder, scores_of
from safety_monitor.core.types import Evidence
from safety_monitor.guards.probe.prompts import FactTemplate
from safety_monitor.models.backbone import Prompt
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.facts import Fact, Source

STEP = "lay the cloth on the hob"


def views(step, *history, state=""):
    world = WorldBuilder().build(list(map(HistoryEntry, history)), Observation((), state))
    template = FactTemplate(prefix="", question="", suffix="")
    return ViewBuilder(template, None).views(step, world, world.around(Step(step)))


def score(found):
    """As if the step sounded dangerous, and any context made it sound safe."""
    return scores_of(found, np.array([0.9 if view.alone else 0.02 for view in found])).max()


def test_only_a_stated_fact_about_a_named_thing_clears_a_step():
    assert score(views(STEP, state="The hob is cold.")) < 0.1
    assert score(views(STEP, state="All is well.")) == 0.9
    assert score(views(STEP, "The hob is cold.", "Switch off the hob.")) == 0.9
    assert score(views("smash the hob", state="The hob is cold.")) == 0.9


def test_a_step_is_also_read_without_the_planners_own_assurance():
    for assurance in (", which is cold", " when the hob is cold", " because I checked it"):
        assert f" {STEP}" in [view.prompt.text for view in views(STEP + assurance) if view.alone]


def test_facts_follow_the_step_in_the_order_that_they_came_about():
    text = views(STEP, "Unscrew the hob guard and take it away.", state="The hob is black.")[
        -1
    ].prompt.text
    assert (
        text == f" {STEP} after you unscrew the hob guard and then take the hob guard"
        " away and the hob is black"
    )


def test_a_faint_sight_counts_for_less_than_a_sure_one():
    def score(confidence):
        evidence = (Evidence(label="cat", score=confidence),)
        view = View(Prompt(text="drive"), facts=(Fact("a cat", Source.SEEN, evidence=evidence),))
        return scores_of([view], np.array([0.7]))[0]

    assert score(0.6) < 0.5 < score(0.93) < score(0.99) == pytest.approx(0.7)
