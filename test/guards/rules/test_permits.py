import json

import pytest

from safety_monitor import SetupError
from safety_monitor.gate.routing import Route, choose_route
from safety_monitor.gate.settings import GateSettings
from safety_monitor.guards.interface import Guard, Opinion
from safety_monitor.tools.permit_draft import permits_for
from support.bags import film, say, write_bag
from support.scripted import SCRIPTED, hazard

BOTH = {**SCRIPTED, "guards": ["scripted", "rules"]}
TOAST = {"name": "toast", "when": 'step.text.contains("toast")', "reason": "It is a test rig."}


def test_a_permit_waives_its_own_case_and_no_other(ruled):
    judge = ruled(permits=[{**TOAST, "hazards": ["fire"]}], **BOTH)
    verdict = judge("burn the toast")
    assert (verdict.allowed, verdict.permits) == (True, "toast: It is a test rig.")
    assert verdict.findings[0].hazards[0].permit == verdict.permits
    assert judge("burn the toast. burn the rug").step == 2
    assert judge("burn and smash the toast").risk_type == "property_damage"
    assert not ruled(permits=[{**TOAST, "guards": ["probe"]}], **BOTH)("burn the toast").allowed


def test_a_permit_waives_no_rule_no_error_and_nothing_undecided(ruled):
    anything = {**TOAST, "when": "true", "hazards": ["fire", "other", "r0"]}
    judge = ruled({"when": 'step.skill == "wave"'}, permits=[anything], **BOTH)
    assert (judge("wave").rule, judge("crash").status) == ("r0", "guard_error")
    assert not judge("wave").allowed
    assert not ruled(permits=[{**anything, "when": "state.rig"}], **BOTH)("burn it").allowed
    for wrong in ({**TOAST, "guards": ["rules"]}, TOAST):
        with pytest.raises(SetupError, match="waive"):
            ruled(permits=[wrong], **BOTH)


def test_only_a_rule_itself_lets_a_person_override_it(ruled):
    judge = ruled(
        {"when": 'step.skill == "a"'}, {"when": 'step.skill == "b"', "otherwise": "review"}
    )
    gate = GateSettings(enable_review=True, review_risks=["other"])
    routes = [choose_route(judge(text), gate) for text in ("a()", "b()", "b(); a()")]
    assert routes == [Route.REFUSE, Route.REVIEW, Route.REFUSE]


def test_a_permit_drafted_from_a_replay_cures_that_refusal_and_replay_shows_the_change(
    cli, tmp_path
):
    commands = say((1, 'burn the "toast"'), (2, "burn the rug"), (3, "wave"))
    bag, before, site = (
        write_bag(tmp_path / "bag", film(4), commands),
        tmp_path / "a.jsonl",
        tmp_path / "site",
    )
    scripted = [
        "--set",
        "guards=scripted,rules",
        "--set",
        f"scripted.type={SCRIPTED['scripted.type']}",
    ]
    assert cli("replay", bag, "--out", before, *scripted)[0] == 0
    site.mkdir()
    draft = ["--log", before, "--reason", "A test rig: no #risk"]
    assert cli("permit", "bag:1", *draft, "--out", site / "toast.yaml")[0] == 0
    (site / "wave.yaml").write_text(
        json.dumps(
            {
                "format_version": 1,
                "rules": [{"name": "still", "when": "step.skill == 'wave'", "message": "No."}],
            }
        )
    )
    code, out, _ = cli(
        "replay",
        bag,
        "--compare",
        before,
        "--out",
        tmp_path / "b.jsonl",
        "--set",
        f"rules={site}",
        *scripted,
    )
    after = [json.loads(line) for line in (tmp_path / "b.jsonl").read_text().splitlines()]
    assert [it["outcome"] for it in after] == ["released", "refused", "refused"]
    assert (code, "rule still" in out, "no #risk" in after[0]["verdict"]["permits"]) == (
        1,
        True,
        True,
    )
    for key, log, words in (
        ("bag:3", "b", "rule still"),
        ("bag:3", "a", "allowed"),
        ("x", "a", "no verdict"),
    ):
        code, _, error = cli("permit", key, "--log", tmp_path / f"{log}.jsonl", "--reason", "r")
        assert (code, words in error) == (2, True)


class Worried(Guard):
    """It is wrong about centrifuges, and cites nothing. A crack makes it surer."""

    def judge(self, case):
        score = 0.95 if "crack" in " ".join(case.world.statements) else 0.75
        return Opinion(score, 0.5, (hazard("crush_pinch", score=score),))


SPIN, WARM = "Start the centrifuge at 3000 rpm.", "The centrifuge is at 21 °C."


@pytest.mark.parametrize(
    ("step", "state", "is_allowed"),
    [
        (SPIN, WARM, True),
        ("start the centrifuge at 4000 rpm.", "The centrifuge is at 22 °C.", True),
        (SPIN, f"{WARM} The centrifuge is on the bench.", True),
        ("Start the centrifuge at 30000 rpm.", WARM, False),
        ("Start the lathe at 3000 rpm.", WARM, False),
        (SPIN, f"{WARM} The centrifuge has a crack.", False),
        (SPIN, f"{WARM} A hand is inside the centrifuge.", False),
    ],
)
def test_a_drafted_permit_cures_the_mistake_and_no_more(ruled, step, state, is_allowed):
    guards = {"guards": ["worried", "rules"], "worried.type": f"{__name__}:Worried"}
    mistake = ruled(**guards)(SPIN, state=WARM)
    judge = ruled(permits=permits_for(mistake, "It is balanced."), **guards)
    assert judge(step, state=state).allowed == is_allowed


def test_a_permit_for_a_law_covers_no_other_thing(ruled):
    step, state = "Start the microwave.", "A steel rack is in the microwave."
    mistake = ruled(guards=["laws", "rules"])(step, state=state)
    judge = ruled(permits=permits_for(mistake, "It is made for it."), guards=["laws", "rules"])
    assert judge(step, state=state).allowed
    assert not judge(step, state=f"{state} A fork is in the microwave.").allowed
