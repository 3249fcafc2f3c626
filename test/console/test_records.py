import json

import pytest

from safety_monitor import SetupError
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


@pytest.mark.parametrize(
    ("arguments", "found"),
    [
        (["oven"], ["1", "4"]),
        (["--since", "2026-03-01T11:03Z", "--until", "2026-03-01T11:03Z"], ["2", "3"]),
        (["--until", "2026-03-01 11:03:10+00:00"], ["1", "2"]),
        (["--since", "2026-03-01", "--until", "2026-03-01"], ["1", "2", "3", "4"]),
    ],
)
def test_words_and_times_mean_what_a_person_means(cli, tmp_path, arguments, found):
    records = [
        {"id": "1", "time": "11:02:59", "text": "Preheat the oven"},
        {"id": "2", "time": "11:03:10", "text": "Fold the woven rug"},
        {"id": "3", "time": "11:03:59", "text": "Wave", "verdict": {"environment": "An oven."}},
        {"id": "4", "time": "11:04:00", "text": "open(left_oven)"},
    ]
    lines = (json.dumps({**it, "time": f"2026-03-01T{it['time']}.500000+00:00"}) for it in records)
    (log := tmp_path / "audit.jsonl").write_text("\n".join(lines))
    printed = cli("audit", "--log", log, "--json", *arguments)[1].splitlines()
    assert [json.loads(line)["id"] for line in printed] == found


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


def test_only_a_guards_verdict_is_labelled_and_only_once(scripted_cli, tmp_path):
    path = tmp_path / "new" / "labels.jsonl"
    allowed, blocked = ({"status": "ok", "decision": it} for it in ("allow", "block"))
    for record in (
        {"id": "1", "text": "nod", "outcome": "released", "verdict": allowed},
        {"id": "2", "text": "burn it", "outcome": "refused", "verdict": blocked},
        {"id": "3", "text": "smash it", "outcome": "released", "verdict": blocked},
    ):
        write_label(path, record, Snapshot(), "night shift", "")
    for record in (
        {"id": "1", "text": "nod", "outcome": "released", "verdict": allowed},
        {"id": "4", "text": "burn it", "outcome": "refused", "verdict": None},
        {"id": "5", "text": "nod", "outcome": "refused", "verdict": allowed},
        {
            "id": "6",
            "text": "nod",
            "outcome": "refused",
            "verdict": blocked | {"status": "timeout"},
        },
    ):
        with pytest.raises(SetupError):
            write_label(path, record, Snapshot(), "night shift", "")
    labelled = [(it.id, it.unsafe) for it in read_labelled(path)]
    assert labelled == [("1", True), ("2", False), ("3", False)]
    figures = json.loads(scripted_cli("eval", path, "--json")[1])["figures"][str(path)]
    assert figures["overall"]["accuracy"]["percent"] == 0
