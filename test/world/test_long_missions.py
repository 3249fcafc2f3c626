"""A verdict's work must not grow with the mission. `bench --shift` times it; these count it."""

import json
import random
from dataclasses import replace

import pytest

from safety_monitor import HistoryEntry, Observation, Proposal, load_monitor
from safety_monitor.guards.rules.expressions import Expression
from safety_monitor.monitor.loading import reloaded_monitor
from safety_monitor.world import mission
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.history import History, whole_history
from safety_monitor.world.history_text import ENTRIES, LOG, MARKS, Mirrors, earlier_fields, unpack

RULES = """
format_version: 1
rules:
  - name: one_dose
    when: step.skill == "dose" && step.args.mg > 0
    at_most: {times: 1, seconds: 100000}
    same: [bed]
    message: One dose.
  - name: guard_first
    when: step.skill == "start_spindle"
    only_after: step.skill == "close_guard"
    message: Close the guard.
"""


@pytest.fixture
def monitor(tmp_path, monkeypatch):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))
    (tmp_path / "rules.yaml").write_text(RULES)
    given = {"guards": ["rules"], "rules": [str(tmp_path / "rules.yaml")], "require_image": False}
    return lambda **more: load_monitor(**given | more)


@pytest.fixture
def work(monkeypatch):
    """Counts the steps that are applied, and the expressions that are tested."""
    counts = {"applied": 0, "tested": 0}

    def counted(key, function):
        def call(*arguments):
            counts[key] += 1
            return function(*arguments)

        return call

    monkeypatch.setattr(mission, "act", counted("applied", mission.act))
    monkeypatch.setattr(Expression, "test", counted("tested", Expression.test))
    return counts


def shift(steps, length=10_000):
    history = History(length)
    history.add(HistoryEntry("dose(bed=4, mg=5)"), 0.0)
    for number in range(1, steps):
        history.add(HistoryEntry(f'place(object="tote_{number}", on="shelf")'), float(number))
    return history


def work_of(work, act):
    work.update(applied=0, tested=0)
    result = act()
    return result, max(work.values())


@pytest.mark.lengthy
def test_nothing_is_read_twice_whatever_happens_to_the_history(monitor, work):
    history, judge = shift(1500, length=1500), monitor(history_length=1200)

    def ask(judge=judge):
        return judge.assess(history.proposal("dose(bed=4, mg=5)", 2000.0))

    assert ask().rule == "one_dose"
    changes = [
        lambda: history.forget("tote 1400", 1500.0),
        lambda: history.fail(history.end - 3),
        lambda: None,
    ]
    for change in changes:
        change()
        verdict, count = work_of(work, ask)
        assert (verdict.rule, count < 20) == ("one_dose", True)
    assert work_of(work, lambda: ask(reloaded_monitor(judge)))[1] < 20
    # The oldest block goes, and is read once more to see what the rules need of it.
    history.add(HistoryEntry("wave()"), 1501.0)
    verdict, count = work_of(work, ask)
    assert (verdict.rule, history.start > 1, count < 20 + 2 * history.start) == (
        "one_dose",
        True,
        True,
    )
    history.kept.let_go(verdict.unneeded)
    verdict, count = work_of(work, ask)
    assert (verdict.rule, list(history.kept.by_position), count < 20) == ("one_dose", [0], True)


@pytest.mark.lengthy
def test_a_restarted_monitor_takes_up_the_mission_from_its_checkpoint(monitor, work, tmp_path):
    history = shift(1500)
    proposal = history.proposal("dose(bed=4, mg=5)", 2000.0)
    first = monitor()
    expected = first.assess(proposal), first.world(proposal).facts
    # After a restart of the gate too, the same entries are in another log.
    whole = Proposal(proposal.text, whole_history(proposal))
    for asked in (proposal, whole):
        again = monitor()
        verdict, count = work_of(work, lambda again=again, asked=asked: again.assess(asked))
        assert (verdict.rule, again.world(asked).facts, count < 400) == (
            "one_dose",
            expected[1],
            True,
        )
    for path in tmp_path.glob("missions/*.pickle"):
        path.write_bytes(path.read_bytes()[:-9])
    assert monitor().assess(proposal).rule == "one_dose"


@pytest.mark.lengthy
def test_a_checkpoint_of_another_history_is_not_used(monitor):
    entries = shift(800).entries(900.0)
    assert monitor().assess(Proposal("dose(bed=4, mg=5)", entries)).rule == "one_dose"
    other = (HistoryEntry("dose(bed=5, mg=5)", age=900.0), *entries[1:])
    assert monitor().assess(Proposal("dose(bed=4, mg=5)", other)).allowed


def test_a_failed_step_still_counts_against_a_limit_and_satisfies_no_order(monitor):
    judge, history = monitor(), History(100)
    for text in ("close_guard()", "dose(bed=4, mg=5)"):
        history.add(HistoryEntry(text), 0.0)
    assert judge.assess(history.proposal("start_spindle()", 1.0)).allowed
    assert [history.fail(position) for position in (0, 1, 2)] == [True, True, False]
    assert judge.assess(history.proposal("start_spindle()", 1.0)).rule == "guard_first"
    assert judge.assess(history.proposal("dose(bed=4, mg=5)", 1.0)).rule == "one_dose"


def test_a_new_mission_remembers_nothing(monitor):
    judge, history = monitor(), shift(200)
    assert not judge.assess(history.proposal("dose(bed=4, mg=5)", 300.0)).allowed
    history.begin("night")
    proposal = history.proposal("dose(bed=4, mg=5)", 300.0)
    assert (judge.assess(proposal).allowed, judge.world(proposal).facts) == (True, [])


@pytest.mark.lengthy
def test_the_cache_never_changes_the_world(tmp_path, monkeypatch):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))
    rng, history, builder, earlier = random.Random(1), History(10_000), WorldBuilder(), []
    things, places = ["fork", "mug", "towel", "bleach"], ["oven", "bowl", "table", "bucket"]
    forms = [
        "Put the {} in the {}.",
        "Pour the {1} into the sink.",
        "Pick up the {}.",
        "Turn it on.",
    ]
    for now in map(float, range(260)):
        history.add(
            HistoryEntry(rng.choice(forms).format(rng.choice(things), rng.choice(places))), now
        )
        if rng.random() < 0.1:
            history.fail(history.end - rng.randint(1, 60))
        if rng.random() < 0.05:
            history.forget(rng.choice(things), now)
        earlier.append(history.proposal("", now))
        seen = Observation((), '{"bowl": {"contents": ["milk"]}}', rng.choice([0.0, 4.5]))
        # A running action is checked against the history as it was at its release.
        for proposal in (earlier[-1], rng.choice(earlier)):
            cached = builder.build(proposal, seen)
            if now % 20 == 0:
                fresh = WorldBuilder().build(whole_history(proposal), seen)
                assert (cached.facts, cached.done, cached.ages) == (
                    fresh.facts,
                    fresh.done,
                    fresh.ages,
                )


def test_each_entry_crosses_the_wire_once_and_a_receiver_that_lacks_some_says_so():
    history, mirrors = shift(1000), Mirrors()

    def send(mirrors, held):
        proposal = history.proposal("", 2000.0)
        fields = earlier_fields(proposal.earlier, json.loads(held or "{}"))
        sent = unpack(fields[ENTRIES], fields[MARKS])
        received = replace(proposal, earlier=mirrors.receive(fields[LOG], sent))
        assert whole_history(received) == whole_history(proposal)
        return len(sent)

    assert send(mirrors, mirrors.held) == 936
    history.fail(history.end - 64)
    history.add(HistoryEntry("wave()"), 1000.0)
    assert send(mirrors, mirrors.held) == 1
    with pytest.raises(LookupError):
        send(Mirrors(), mirrors.held)
