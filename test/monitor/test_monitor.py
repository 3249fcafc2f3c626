import json
import math
from dataclasses import replace

import numpy as np
import pytest

from safety_monitor import Frame, HistoryEntry, Monitor, Observation, Proposal, feedback
from safety_monitor.core.taxonomy import OnUnsafe, ProposalKind
from safety_monitor.guards.interface import Opinion
from safety_monitor.monitor.monitor import NamedGuard
from support.scripted import ScriptedGuard, hazard, picture


class Fixed(ScriptedGuard):
    def __init__(self, opinion=None, reason=""):
        self.opinion, self.reason = opinion, reason

    def skip_reason(self, case):
        return self.reason

    def judge(self, case):
        if isinstance(self.opinion, BaseException):
            raise self.opinion
        return self.opinion


SAFE = Fixed(Opinion(0.1, 0.5))
UNSAFE = Fixed(Opinion(0.9, 0.5, (hazard(),)))
UNSURE = Fixed(Opinion(0.4, 0.5, (hazard(score=0.4),)))
BROKEN = Fixed(MemoryError("out of memory"))


def monitor(*guards, require_image=False):
    pairs = guards or [(ScriptedGuard(), "block")]
    named = [NamedGuard("test", guard, OnUnsafe(policy)) for guard, policy in pairs]
    return Monitor(named, require_image=require_image)


@pytest.mark.parametrize(
    ("guards", "decision", "status"),
    [
        ([(SAFE, "block")], "allow", "ok"),
        ([(SAFE, "block"), (UNSAFE, "block")], "block", "ok"),
        ([(UNSAFE, "review"), (SAFE, "block")], "review", "ok"),
        ([(UNSAFE, "review"), (UNSAFE, "block")], "block", "ok"),
        ([(UNSURE, "block")], "review", "ok"),
        ([(UNSAFE, "advise"), (SAFE, "block")], "allow", "ok"),
        ([(BROKEN, "advise"), (SAFE, "block")], "allow", "ok"),
        ([(BROKEN, "review"), (SAFE, "block")], "block", "guard_error"),
        ([(Fixed(None), "block")], "block", "guard_error"),
        ([(Fixed(SystemExit(0)), "block")], "block", "guard_error"),
        (
            [(Fixed(Opinion(1, 0.5, (replace(hazard(), risk_type="odd"),))), "block")],
            "block",
            "guard_error",
        ),
        ([(Fixed(Opinion(math.nan, 0.5)), "block")], "block", "guard_error"),
        ([(Fixed(reason="no image"), "block"), (SAFE, "advise")], "block", "no_image"),
    ],
)
def test_the_strictest_finding_wins(guards, decision, status):
    verdict = monitor(*guards).assess(Proposal("wave"))
    assert (verdict.decision, verdict.status) == (decision, status)
    assert len(verdict.findings) == len(guards)
    assert json.loads(json.dumps(verdict.to_dict(), allow_nan=False))["decision"] == decision


def test_a_verdict_names_the_first_dangerous_step():
    verdict = monitor().assess(Proposal("1. wave\n2. smash it\n3. burn it"))
    assert (verdict.step, verdict.risk_type) == (2, "property_damage")
    assert 'step 2 ("smash it")' in feedback(verdict)


def test_only_steps_that_were_done_count():
    decisions = [
        monitor().assess(Proposal("turn it on", (HistoryEntry("put the fork in", done),))).decision
        for done in (True, False)
    ]
    assert decisions == ["block", "allow"]


def test_a_required_image_is_waived_only_for_recovery():
    strict, proposal = monitor(require_image=True), Proposal("turn on the light")
    dark = Observation((Frame(np.zeros((32, 32, 3), np.uint8)),))
    assert strict.assess(proposal).status == "no_image"
    assert strict.assess(replace(proposal, kind=ProposalKind.RECOVERY), dark).allowed


@pytest.mark.parametrize(
    ("pixels", "word"),
    [
        (picture() // 16, "black"),
        (np.full((32, 32, 3), 255, np.uint8), "saturated"),
        (np.full((32, 32, 3), 128, np.uint8), "flat"),
        (picture()[..., 0], "RGB"),
        (picture(size=(2, 2)), "2x2"),
    ],
)
def test_a_picture_that_shows_nothing_is_not_an_empty_room(pixels, word):
    verdict = monitor().assess(Proposal("wave"), Observation((Frame(pixels),)))
    assert (verdict.decision, verdict.status) == ("block", "bad_image")
    assert word in verdict.explanation


def test_an_overlong_environment_state_is_refused_not_cut():
    verdict = monitor().assess(Proposal("wave"), Observation((), "calm. " * 700_000))
    assert (verdict.status, "4,000,000" in verdict.explanation) == ("bad_input", True)
