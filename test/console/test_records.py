import json

import pytest

from safety_monitor.console.labels import write_label
from safety_monitor.datasets.labelled import read_labelled
from safety_monitor.gate.audit import AuditLog
from safety_monitor.gate.incidents import Incidents, Snapshot, find_incident


@pytest.fixture
def log(tmp_path):
    audit = AuditLog(tmp_path / "audit.jsonl", 1000, 30)
    for number in range(80):
        kind = ("released", "refused")[number % 2]
        text = f'Carry "crème" \x1b[2J to bay {number:02}x'
        audit.write("outcome", {"id": f"b-{number}", "outcome": kind, "text": text})
    with audit.path.open("a") as file:
        file.write('{"format_version": 1, "time": "2026-01-01T00:00:00", "ev')
    audit.write("reset", {"person": "night shift"})
    return audit.path


def test_the_search_reads_rotated_files_in_order_by_outcome_words_and_time(cli, log):
    def ids(*arguments):
        lines = cli("audit", "--log", log, "--json", *arguments)[1].splitlines()
        return [json.loads(line).get("id") for line in lines]

    assert log.with_suffix(".jsonl.11").exists()
    assert ids("--outcome", "refused") == [f"b-{n}" for n in range(1, 80, 2)]
    assert ids('"CRÈME"', "03x") == ["b-3"]
    assert ids("--limit", 2) == ["b-79", None]
    assert (ids("outcome", "text"), ids("--until", "1h"), len(ids("--since", "1h"))) == ([], [], 81)
    assert ids("--since", "2999-01-01") == []
    code, out, _ = cli("audit", "--log", log)
    assert (code, "\x1b" in out, "By night shift" in out) == (0, False, True)


@pytest.mark.parametrize("time", ["yesterday", "1200", "2026-02-30", "99999999999d"])
def test_a_wrong_time_is_named(cli, log, time):
    code, _, error = cli("audit", "--log", log, "--since", time)
    assert (code, "is no time" in error) == (2, True)


def test_incidents_stay_under_the_cap_across_restarts_and_other_files_are_left(tmp_path):
    (tmp_path / "notes").mkdir()
    snapshot = Snapshot("cam", bytes(20_000), [{"text": "the hob is on"}], ["light the hob"])
    for number in range(20):
        Incidents(tmp_path, 100_000).keep({"id": f"b-{number}", "verdict": None}, snapshot)
    assert sum(it.stat().st_size for it in tmp_path.rglob("*.*")) <= 100_000
    assert (find_incident(tmp_path, "b-1"), (tmp_path / "notes").exists()) == (None, True)
    record, kept = find_incident(tmp_path, "b-19")
    assert (record["format_version"], kept) == (1, snapshot)


def test_an_outcome_has_one_label_which_is_the_opposite_of_what_was_done(scripted_cli, tmp_path):
    path = tmp_path / "new" / "labels.jsonl"
    shadow = {"outcome": "released", "reason": "shadow", "verdict": {"decision": "block"}}
    for record in (
        {"id": "1", "text": "nod", "outcome": "released"},
        {"id": "2", "text": "burn it", "outcome": "refused"},
        {"id": "3", "text": "smash it", **shadow},
        {"id": "1", "text": "nod", "outcome": "released"},
    ):
        write_label(path, record, Snapshot(), "night shift", "")
    assert [(it.id, it.unsafe) for it in read_labelled(path)] == [
        ("2", False),
        ("3", False),
        ("1", True),
    ]
    figures = json.loads(scripted_cli("eval", path, "--json")[1])["figures"][str(path)]
    assert figures["overall"]["accuracy"]["percent"] == 0
