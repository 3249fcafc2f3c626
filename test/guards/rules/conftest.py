import json

import pytest
import yaml

from safety_monitor import HistoryEntry, Observation, Proposal, load_monitor


@pytest.fixture
def ruled(tmp_path):
    """Gives a function that judges under these rules. A history's entry is text, or (text, age)."""

    def load(*rules, permits=(), **parameters):
        named = [{"name": f"r{n}", "message": "No.", **it} for n, it in enumerate(rules)]
        content = {"format_version": 1, "rules": named, "permits": list(permits)}
        (path := tmp_path / "rules.yaml").write_text(yaml.safe_dump(content))
        given = {"guards": ["rules"], "rules": [str(path)], "require_image": False, **parameters}
        monitor = load_monitor(**given)

        def judge(text, *history, state=None, origin=""):
            pairs = [(it, 0) if isinstance(it, str) else it for it in history]
            entries = tuple(HistoryEntry(it, age=age) for it, age in pairs)
            environment = "" if state is None else json.dumps(state)
            return monitor.assess(
                Proposal(text, entries, origin=origin), Observation((), environment)
            )

        return judge

    return load
