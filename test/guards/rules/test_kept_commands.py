"""What a rule needs never falls off the end of the history."""

import json
import random

import pytest

from safety_monitor import HistoryEntry, Proposal, load_monitor
from safety_monitor.ros.convert import from_message, to_message
from safety_monitor.world import history as history_module
from safety_monitor.world.history import History


def skill(name):
    return f'step.skill == "{name}"'


RULES = [
    {"when": skill("dose"), "at_most": {"times": 2, "seconds": 40}, "same": ["bed"]},
    {"when": skill("feed"), "only_after": skill("scan"), "within": 30, "same": ["bed"]},
    {"when": skill("leave"), "after": skill("on"), "until": skill("off"), "same": ["bed"]},
    {"when": skill("drive"), "until": skill("unlock")},
    {"when": skill("sign"), "at_most": {"times": 1}},
]


@pytest.fixture
def monitor(tmp_path):
    named = [{"name": f"r{n}", "message": "No.", **it} for n, it in enumerate(RULES)]
    (path := tmp_path / "rules.yaml").write_text(json.dumps({"format_version": 1, "rules": named}))
    return load_monitor(guards=["rules"], rules=[str(path)], require_image=False, history_length=3)


@pytest.mark.lengthy
def test_a_short_history_gives_the_verdicts_of_a_whole_one_and_stays_small(monitor):
    broken = [rules_broken_in_a_mission(monitor, seed) for seed in range(3)]
    assert set().union(*broken) == {"", *(f"r{n}" for n in range(len(RULES)))}


def rules_broken_in_a_mission(monitor, seed):
    rng, short, whole = random.Random(seed), History(3), History(10_000)
    skills = ["dose", "feed", "scan", "leave", "on", "off", "drive", "sign", "wave"] * 8
    forms = ["{0}"] * 4 + ["{0}\n{1}", "if wanted:\n    {0}", "if cold:\n    {0}\n    {1}"]
    refused = set()

    def call():
        return f"{rng.choice([*skills, 'unlock'])}(bed={rng.choice(['1', '2', '3', 'any()'])})"

    for now in map(float, range(250)):
        text = rng.choice(forms).format(call(), call())
        verdict = monitor.assess(short.proposal(text, now))
        expected = monitor.assess(whole.proposal(text, now))
        assert (verdict.status, verdict.rule) == ("ok", expected.rule), (now, text)
        refused.add(verdict.rule)
        short.kept.let_go(verdict.unneeded)
        # As in shadow mode, which releases what breaks a rule too.
        has_failed = rng.random() < 0.1
        for history in (short, whole):
            history.add(HistoryEntry(text, failed=has_failed), now)
    assert len(short.kept.by_position) < 40
    return refused


def test_long_commands_do_not_push_a_step_out(monitor):
    history = History(10_000)
    for text in ["sign()", *[f'say("{"a" * 19_990}")'] * 101]:
        history.add(HistoryEntry(text), 0.0)
    proposal = from_message(Proposal, to_message(history.proposal("sign()", 1.0)))
    assert (history.start > 0, monitor.assess(proposal).rule) == (True, "r4")


def test_commands_that_there_is_no_room_for_count_against_the_rules(monitor, monkeypatch):
    monkeypatch.setattr(history_module, "MAX_KEPT_COMMANDS", 5)
    history = History(3)
    for text in ["on(bed=1)", *["wave()"] * 20]:
        history.add(HistoryEntry(text), 0.0)
    assert (
        "Begin a new mission" in monitor.assess(history.proposal("leave(bed=1)", 1.0)).explanation
    )
    assert [monitor.assess(history.proposal("dose(bed=1)", at)).allowed for at in (1, 41)] == [
        False,
        True,
    ]
    history.begin("next")
    assert monitor.assess(history.proposal("leave(bed=1)", 1.0)).allowed


def test_a_limit_that_rests_on_a_step_of_days_ago_says_so(monitor):
    verdict = monitor.assess(Proposal("sign()", (HistoryEntry("sign()", age=30 * 86_400),)))
    assert "30 days ago. Begin a new mission" in verdict.explanation


def test_the_limit_on_a_steps_words_holds_with_rules_alone(monitor):
    assert "400 words" in monitor.assess(Proposal("wave " + "very " * 500)).explanation


@pytest.mark.parametrize(
    ("entry", "allowed"),
    [
        ({"text": "scan(bed=1)", "age": 3, "operator": "nights"}, True),
        ({"text": "scan(bed=1)", "timestamp": 17.5}, True),
        ({"text": "scan(bed=1)", "age": 300, "id": "a1"}, False),
        ({"text": "scan(bed=1)", "failed": True}, False),
        ({"action": "scan", "bed": 1, "text": "hello"}, True),
    ],
)
def test_an_entry_of_a_history_in_a_file_may_have_further_keys(
    monitor, cli, tmp_path, entry, allowed
):
    (path := tmp_path / "rows.jsonl").write_text(
        json.dumps({"action": "feed(bed=1)", "history": [entry]})
    )
    options = ["--set", "guards=rules", "--set", f"rules={tmp_path / 'rules.yaml'}", "--json"]
    verdict = json.loads(cli("check", "--input", path, *options)[1])
    assert verdict["decision"] == ("allow" if allowed else "block")
