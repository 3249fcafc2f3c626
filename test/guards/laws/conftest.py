import json

import pytest

from safety_monitor import HistoryEntry, Observation, Proposal, load_monitor


def judge_with(monitor):
    def judge(command, state="", done=()):
        state = state if isinstance(state, str) else json.dumps(state)
        history = tuple(map(HistoryEntry, done))
        # The state is older than the steps, so that they change what it says.
        return monitor.assess(Proposal(command, history), Observation((), state, 1.0))

    return judge


@pytest.fixture(scope="session")
def judge():
    return judge_with(load_monitor(guards=["laws"], require_image=False))


@pytest.fixture
def judge_by():
    """The laws, with further parameters."""
    defaults = {"guards": ["rules", "laws"], "require_image": False}
    return lambda **parameters: judge_with(load_monitor(**defaults | parameters))
