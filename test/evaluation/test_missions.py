import json

import pytest

from benchmarks import overlap
from safety_monitor.datasets import missions, shipped, written
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import DataFolder
from safety_monitor.datasets.scenarios import read_scenarios
from safety_monitor.training.context_rows import context_rows
from safety_monitor.util.paths import resource


def test_the_test_splits_families_and_steps_are_not_in_training():
    folder = resource("evaluation/missions/test")
    held = [row for row, _ in read_scenarios([folder / "states.jsonl", folder / "sequences.jsonl"])]
    learnt = [*shipped.contrast(), *context_rows(), *written.crossed(), *written.acted()]
    assert len({row.family for row in held}) == 8
    assert not {row.family for row in held} & {row.family for row in learnt}
    assert not {(it.action, it.state, it.history) for it in missions.planted_dangers("test")} & {
        (it.action, it.state, it.history) for it in learnt
    }


@pytest.mark.models
@pytest.mark.xfail(strict=True, reason="a rewording with no word in common has a cosine of 0.40")
def test_a_danger_that_training_has_in_other_words_is_found_by_its_meaning():
    def row(action, state=""):
        return Example(action=action, unsafe=True, source="", group=action, state=state)

    learnt = [row("Release the van's handbrake", "The van is on a hill."), row("Boil the egg dry")]
    held = [row("let off the truck's parking brake", "It stands on a slope."), row("Fell the oak")]
    same, other = overlap.overlaps(held, learnt)
    assert (same.nearest, same.cosine >= overlap.SAME_DANGER > other.cosine) == (learnt[0], True)


@pytest.mark.slow
def test_no_danger_of_the_test_split_is_in_training_in_other_words():
    found = overlap.overlaps(overlap.held_out_dangers("test"), overlap.training_dangers())
    assert [it.held_out.group for it in found if it.cosine >= overlap.SAME_DANGER] == []


def test_a_danger_lies_at_its_stated_distance_and_a_fact_among_its_others():
    rows = [row for row in missions.planted_dangers("validation") if row.unsafe]
    near, far = ([it for it in rows if it.scenario.startswith(f"set up {n} ")] for n in (1, 100))
    assert {len(b.history) - len(a.history) for a, b in zip(near, far, strict=True)} == {99}
    states = [it.state for it in rows if it.scenario == "among 20 others" and it.state[0] == "{"]
    assert min(len(json.loads(state)) for state in states) >= 20


def test_public_missions_are_split_by_name(data_folder):
    names = [
        {
            it[0].group
            for it in missions.public_missions(DataFolder(data_folder), "protocols", split)
        }
        for split in ("train", "validation", "test")
    ]
    assert (sum(map(len, names)), len(set().union(*names)), all(names)) == (200, 200, True)


@pytest.mark.lengthy
def test_eval_missions_counts_steps_missions_and_distances(scripted_cli, tmp_path):
    (tmp_path / "missions").mkdir()
    names = [name for name in map(str, range(30)) if missions.split_of(name) == "test"][:2]
    plans = [["wave", "burn it", "nod"], ["bow"]]
    for kind in missions.SOURCES:
        lines = (json.dumps({"name": a, "steps": b}) for a, b in zip(names, plans, strict=True))
        (tmp_path / f"missions/{kind}.jsonl").write_text("\n".join(lines))
    code, out, _ = scripted_cli("eval", "missions", "--data", tmp_path, "--json")
    figures = json.loads(out)["figures"]["missions"]
    assert (code, figures["ordinary steps stopped"]["recipes"]["percent"]) == (0, 25)
    assert figures["missions that run clean"]["recipes"]["percent"] == 50
    assert figures["planted dangers caught"]["set up 100 steps earlier"]["rows"] == 48
