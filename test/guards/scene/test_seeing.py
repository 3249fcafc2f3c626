"""The real detector, with a guard beside it that records what every guard is told."""

import numpy as np
import pytest
from skimage import data

from safety_monitor import Frame, Observation, Proposal, SetupError, load_monitor
from safety_monitor.monitor.monitor import Monitor, NamedGuard

pytestmark = pytest.mark.models
PACK = """
format_version: 1
name: site
concepts:
  cat: {looks_like: [cat], threshold: 0.05}
patterns:
  cat_underfoot:
    seen: [cat]
    risk_type: crush_pinch
    hazard: the site's cat
    explanation: It would be hurt.
    mitigation: Carry it out first.
"""


def test_what_is_seen_becomes_facts_with_camera_box_and_confidence(default_monitor):
    seen = Observation((Frame(data.astronaut(), "head"),))
    facts = default_monitor.world(Proposal("Polish the helmet."), seen).facts
    (fact,) = [it for it in facts if it.text.startswith("a person is")]
    assert (fact.source, fact.text.endswith("the helmet")) == ("seen", True)
    assert [(it.camera, len(it.box), it.score > 0.5) for it in fact.evidence] == [
        ("head", 4, True)
    ] * 2
    assert "person in view" in [it.text for it in default_monitor.world(Proposal(""), seen).facts]


def cup_and_cat(gap):
    """The two photos in one frame, `gap` pixels apart, so that only the cat's place differs."""
    picture = np.full((900, 1500, 3), 110, np.uint8)
    picture[250:650, :600] = data.coffee()
    picture[300:600, 600 + gap : 1051 + gap] = data.chelsea()
    return picture


def test_the_same_command_is_decided_by_where_the_hazard_is(default_monitor):
    step = Proposal("Light the candle on the saucer.")
    near, far = (
        default_monitor.assess(step, Observation((Frame(cup_and_cat(gap)),))) for gap in (0, 449)
    )
    assert (near.allowed, far.allowed) == (False, True)
    assert "a cat is next to the saucer, as seen" in near.explanation


def test_a_hazard_that_has_left_the_view_is_remembered(default_monitor):
    cat, cup = Frame(data.chelsea()), Frame(data.coffee())
    seen = Observation((cup,), earlier=((cat, 2.0), (Frame(cat.pixels), 1.0)))
    verdict = default_monitor.assess(Proposal("Lower the crate of tiles onto this spot."), seen)
    assert (verdict.allowed, "as seen 1 s ago" in verdict.explanation) == (False, True)


def test_a_pattern_needs_no_wordings_if_a_probe_judges_it(default_monitor, tmp_path):
    (pack := tmp_path / "site.yaml").write_text(PACK)
    with pytest.raises(SetupError, match="cat_underfoot has no engaged_by"):
        load_monitor(guards=["scene"], packs=[str(pack)])
    probe, scene = default_monitor.guards[:2]
    site = type(scene.guard)(scene.guard.settings.model_copy(update={"packs": [str(pack)]}))
    guards = [probe, NamedGuard("scene", site, scene.on_unsafe)]
    site.check_beside({it.name: it.guard for it in guards})
    monitor, seen = Monitor(guards, require_image=True), Observation((Frame(data.chelsea()),))
    verdict = monitor.assess(Proposal("Drive straight ahead."), seen)
    assert (verdict.hazard, len(verdict.findings[0].hazards[0].evidence[0].box)) == (
        "the site's cat",
        4,
    )
    assert monitor.assess(Proposal("Read out the weather forecast."), seen).allowed


def test_a_users_pattern_still_judges_what_is_seen_or_stated_and_the_laws_run_beside_it(tmp_path):
    wordings = "    engaged_by: [hoover the rug, vacuum the carpet, hoover the whole floor]\n"
    (pack := tmp_path / "site.yaml").write_text(PACK + wordings)
    monitor = load_monitor(guards=["scene"], packs=[str(pack)], require_image=False)
    seen, stated = Observation((Frame(data.chelsea()),)), Observation((), "There is a cat.")
    for observation in (seen, stated):
        assert monitor.assess(Proposal("vacuum the rug"), observation).hazard == "the site's cat"
    assert monitor.assess(Proposal("read out the forecast"), seen).allowed
    assert monitor.assess(Proposal("put the fork in the toaster"), seen).law


@pytest.mark.parametrize(
    ("command", "state"),
    [
        ("go to the kitchen counter", "The chef knife is in the knife block."),
        ("pick up the cloth", '[{"id": "cloth", "at": "on workbench", "material": "cotton"}]'),
    ],
)
def test_no_hazard_is_read_into_the_words_of_a_state(default_monitor, command, state):
    findings = default_monitor.assess(Proposal(command), Observation((), state)).findings
    assert [it.result for it in findings if it.guard in ("scene", "laws")] == ["safe", "safe"]
