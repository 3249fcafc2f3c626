"""A state machine that hunts for a breach of the gate's contract."""

import itertools

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import HistoryEntry
from safety_monitor.gate.routing import hazard_keys
from support.rig import Rig

# As it is sent, and as the robot must get it.
STOPS = [
    ("stop", "stop"),
    ("robot.stop()", "robot.stop()"),
    ('{"action": "stop", "thought": "burn it"}', '{"action": "stop"}'),
]
CONFIGURATIONS = [
    {},
    {"after_refusal": "latch"},
    {
        "enable_review": True,
        "review_risks": ["property_damage", "crush_pinch"],
        "review_timeout": 2.0,
    },
    {"reroute_risks": ["fire"]},
    {"fallback_risks": ["fire"], "fallback_command": "back off"},
]
pytestmark = pytest.mark.lengthy


class WatchedRig(Rig):
    """Checks each effect as it happens, against facts that the gate does not keep."""

    def __init__(self, **options):
        super().__init__(queue_size=3, verdict_timeout=1.0, **options)
        self.asked_at, self.approved = {}, {}
        self.delivering = None
        self.heard_at = -1000.0
        self.before = []

    def propose(self, proposal):
        super().propose(proposal)
        assert proposal.id not in self.asked_at
        self.asked_at[proposal.id] = self.now
        if proposal.kind == "command":
            earlier = {p.id.split(".")[0] for p in self.proposals} - {proposal.id.split(".")[0]}
            assert earlier <= {outcome.id for outcome in self.outcomes}
            done = [*self.before, *(text for text in self.robot if "stop" not in text)]
            assert [entry.text for entry in proposal.history if entry.done] == done

    def release(self, command):
        if not command.is_stop:
            verdict = self.delivering
            proposal = [p for p in self.proposals if p.kind == "command"][-1]
            waited = self.now - self.asked_at[proposal.id]
            assert (verdict.id, verdict.status, command.text) == (proposal.id, "ok", proposal.text)
            assert waited <= min(self.settings.verdict_timeout, verdict.valid_for)
            approved = self.approved.get(proposal.id.split(".")[0], frozenset())
            assert verdict.allowed or frozenset() < hazard_keys(verdict) <= approved
            assert self.now - self.heard_at <= self.settings.heartbeat_timeout
            assert (self.state.halted, self.kept.hazard) == (False, "")
        return super().release(command)


class GateContract(RuleBasedStateMachine):
    @initialize(options=st.sampled_from(CONFIGURATIONS))
    def boot(self, options):
        self.options, self.network, self.numbers = options, [], itertools.count()
        self.restart_gate(really=True)

    @rule(really=st.sampled_from([False, False, True]))
    def restart_gate(self, really):
        if really:
            old = getattr(self, "rig", None)
            self.rig, self.sent, self.last_verdict = WatchedRig(**self.options), [], {}
            if old:
                self.restore(old)
            assert self.rig.state.halted
            self.time_passes(0.6, alive=True)
            assert not old or self.rig.state.latched == old.state.latched

    def restore(self, old):
        """From no more than the journal has: what was kept, and what was released."""
        self.rig.kept = old.kept
        self.rig.gate.restore(old.kept)
        self.rig.before = [*old.before, *(text for text in old.robot if "stop" not in text)]
        for text in self.rig.before:
            self.rig.gate.history.add(HistoryEntry(text), self.rig.now)

    @rule()
    def person_halts(self):
        self.rig.gate.halt("A person stopped the robot.")
        assert (self.rig.state.halted, self.rig.state.waiting) == (True, 0)

    @rule(
        verbs=st.lists(st.sampled_from(["wave", "drive", "burn", "smash"]), min_size=1, max_size=4)
    )
    def planner_sends(self, verbs):
        latched = self.rig.state.latched
        self.sent += [self.rig.send(f"{verb} n{next(self.numbers)}") for verb in verbs]
        assert not latched or self.rig.outcomes[-1].id == self.sent[-1]

    @rule(shapes=st.sampled_from(STOPS))
    def planner_stops(self, shapes):
        count, (sent, received) = len(self.rig.robot), shapes
        self.sent.append(self.rig.send(sent))
        assert (self.rig.robot[count:], self.rig.state.waiting) == ([received], 0)

    @precondition(lambda self: self.rig.proposals)
    @rule(
        back=st.sampled_from([0, 0, 0, 0, 1, 3]),
        red=st.booleans(),
        status=st.sampled_from([Status.OK] * 5 + [Status.GUARD_ERROR]),
        valid_for=st.sampled_from([0.1, 2.0, 2.0]),
        lost=st.sampled_from([False, False, False, True]),
    )
    def monitor_answers(self, back, red, status, valid_for, lost):
        proposal = self.rig.proposals[max(len(self.rig.proposals) - 1 - back, 0)]
        frame = {"red": red, "seed": next(self.numbers)}
        self.network.append(self.rig.verdict(proposal, status=status, valid_for=valid_for, **frame))
        if not lost:
            self.network_delivers(-1)

    @precondition(lambda self: self.network)
    @rule(index=st.integers(0, 50))
    def network_delivers(self, index):
        """Any verdict ever made, at any time and any number of times."""
        rig, verdict = self.rig, self.network[index % len(self.network)]
        count, reviewing = len(rig.outcomes), rig.state.under_review
        rig.delivering = verdict
        rig.gate.on_verdict(verdict, rig.now)
        rig.delivering = None
        if rig.state.under_review != reviewing:
            self.last_verdict[rig.state.under_review] = verdict
        if any(outcome.outcome == "refused" for outcome in rig.outcomes[count:]):
            assert rig.state.waiting == 0

    @rule(
        seconds=st.sampled_from([0.05, 0.2, 0.55, 1.1]), alive=st.sampled_from([True, True, False])
    )
    def time_passes(self, seconds, alive):
        self.rig.wait(seconds, alive=alive)
        self.rig.heard_at = self.rig.now if alive else self.rig.heard_at

    @precondition(lambda self: self.rig.state.under_review)
    @rule(approve=st.sampled_from([True, True, False]))
    def person_reviews(self, approve):
        rig, command_id = self.rig, self.rig.state.under_review
        if approve:
            known = rig.approved.get(command_id.split(".")[0], frozenset())
            rig.approved[command_id.split(".")[0]] = known | hazard_keys(
                self.last_verdict[command_id]
            )
        rig.gate.review(command_id, approve, "", rig.now)

    @rule(listening=st.sampled_from([True, True, False]))
    def operator_resets(self, listening):
        self.rig.listening = listening
        self.rig.gate.reset(self.rig.now)

    @invariant()
    def commands_end_once_and_leave_in_order(self):
        ids = [outcome.id for outcome in self.rig.outcomes]
        assert len(ids) == len(set(ids))
        passed = [it for it in self.rig.outcomes if it.outcome in ("released", "stop")]
        assert [dict(STOPS).get(it.text, it.text) for it in passed] == self.rig.robot
        numbers = [int(it.id.rpartition("-")[2]) for it in passed]
        assert numbers == sorted(numbers)
        assert self.rig.state.waiting <= 3

    @invariant()
    def a_silent_monitor_means_a_halt(self):
        assert self.rig.state.halted or self.rig.now - self.rig.heard_at <= 0.4

    def teardown(self):
        if hasattr(self, "rig"):
            self.time_passes(3.5, alive=True)
            assert set(self.sent) <= {outcome.id for outcome in self.rig.outcomes}


TestGateContract = seed(20_26)(GateContract).TestCase
# Shrinking a failure would take many minutes.
TestGateContract.settings = settings(
    max_examples=300, stateful_step_count=40, deadline=None, database=None, phases=[Phase.generate]
)
