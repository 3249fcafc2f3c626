import json
import resource
import signal

import pytest

from safety_monitor.core.errors import SetupError
from safety_monitor.gate.audit import AuditLog


def records(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_it_rotates_and_keeps_the_newest_records_in_order(tmp_path):
    log = AuditLog(tmp_path / "audit.jsonl", 1000, 2)
    for number in range(100):
        log.write("outcome", {"number": number})
    names = ["audit.jsonl.2", "audit.jsonl.1", "audit.jsonl"]
    numbers = [record["number"] for name in names for record in records(tmp_path / name)]
    assert numbers == list(range(numbers[0], 100))
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(names)
    assert all(path.stat().st_size <= 1000 for path in tmp_path.iterdir())


def test_half_a_line_from_a_power_cut_does_not_spoil_the_next(tmp_path):
    path = tmp_path / "audit.jsonl"
    path.write_text('{"event": "outc')
    AuditLog(path, 1000, 1).write("start", {})
    assert json.loads(path.read_text().splitlines()[1])["format_version"] == 1


def test_a_full_disk_leaves_whole_lines_and_a_count_of_what_was_lost(tmp_path):
    path = tmp_path / "audit.jsonl"
    log = AuditLog(path, 10**6, 1)
    log.write("start", {})
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 20, limits[1]))
    try:
        log.write("outcome", {})
        log.write("outcome", {})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "2 records lost" in log.error
    log.write("reset", {})
    assert [(it["event"], it.get("lost_before")) for it in records(path)] == [
        ("start", None),
        ("reset", 2),
    ]


def test_an_unusable_path_stops_start_up(tmp_path):
    with pytest.raises(SetupError, match="audit_log"):
        AuditLog(tmp_path, 1000, 1)
