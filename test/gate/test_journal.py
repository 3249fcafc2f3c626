import json
import time

import pytest

from safety_monitor import HistoryEntry, SetupError
from safety_monitor.gate.journal import Journal
from safety_monitor.gate.state import Holds


@pytest.fixture
def journal(tmp_path):
    journal = Journal(tmp_path / "state" / "gate.jsonl")
    journal.rewrite([HistoryEntry("dose()", age=60.0), HistoryEntry("burn it", done=False)])
    journal.append(HistoryEntry("wave\n\ud83d", origin="a/msg/B"))
    return journal


def test_entries_come_back_older_by_the_time_that_has_passed(journal, monkeypatch):
    later = time.time() + 100
    monkeypatch.setattr(time, "time", lambda: later)
    entries = [(it.text, round(it.age, -1), it.origin) for it in Journal(journal.path).read()]
    assert entries == [("dose()", 160, ""), ("wave\n\ud83d", 100, "a/msg/B")]


def test_a_last_line_that_a_crash_cut_is_left_out_and_other_damage_is_an_error(journal):
    whole = journal.path.read_bytes()
    journal.path.write_bytes(whole[:-9])
    assert [it.text for it in journal.read()] == ["dose()"]
    journal.path.write_bytes(whole[9:])
    with pytest.raises(SetupError, match="cannot be read"):
        journal.read()


def test_a_failed_write_is_reported_until_a_rewrite_succeeds(journal):
    journal.path.unlink()
    journal.path.mkdir()
    journal.append(HistoryEntry("nod"))
    assert "would forget" in journal.error
    journal.path.rmdir()
    journal.rewrite([HistoryEntry("nod")])
    assert (journal.error, journal.read()[0].text) == ("", "nod")


def test_a_kill_at_any_byte_leaves_a_journal_with_all_that_was_written_whole(journal):
    first = len(journal.path.read_bytes())
    journal.keep(Holds("A crowd came.", latched=True))
    whole = journal.path.read_bytes()
    for size in range(first, len(whole) + 1):
        journal.path.write_bytes(whole[:size])
        again = Journal(journal.path)
        assert (len(again.read()), again.holds.latched) == (2, size == len(whole))


def test_a_journal_of_version_1_opens_whole(tmp_path):
    entries = [
        ["put the fork in the microwave", True, 2.0, "", False],
        ["fork", False, 0, "", True],
    ]
    holds = {"hazard": "A hand is in the way.", "latched": True, "sources": 1}
    line = {
        "format_version": 1,
        "time": time.time(),
        "entries": json.dumps(entries),
        "holds": holds,
    }
    (path := tmp_path / "gate.jsonl").write_text(f"{json.dumps(line)}\n")
    journal = Journal(path)
    read = [(it.text, it.done, it.forget, it.failed) for it in journal.read()]
    assert read == [(entries[0][0], True, False, False), ("fork", False, True, False)]
    assert journal.holds == Holds(**holds)
