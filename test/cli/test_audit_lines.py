"""What `audit` prints for a record."""

import pytest

from safety_monitor.gate.audit import AuditLog

REFUSAL = {"decision": "block", "action": "light the hob", "hazard": "a fire"}
FAULT = {"decision": "block", "explanation": "The state is old."}


@pytest.mark.parametrize(
    ("event", "fields", "line"),
    [
        (
            "verdict",
            {"id": "b-1", "verdict": REFUSAL},
            "verdict: would be refused  light the hob  a fire  b-1",
        ),
        ("verdict", {"id": "b-2", "verdict": FAULT}, "would be refused  The state is old.  b-2"),
        ("verdict", {"id": "b-3", "verdict": {"decision": "allow"}}, "would be released  b-3"),
        ("mission", {"action": "begin", "name": "tea", "ended": "lunch"}, 'mission  begin "tea"'),
        ("mission", {"action": "end", "name": "", "ended": "tea"}, 'mission  end "tea"'),
        ("failed", {"command": "open the door"}, "failed  open the door"),
    ],
)
def test_a_line_says_what_happened(cli, tmp_path, event, fields, line):
    audit = AuditLog(tmp_path / "audit.jsonl", 1000, 1)
    audit.write(event, fields)
    assert cli("audit", "--log", audit.path)[1].endswith(f"{line}\n")
