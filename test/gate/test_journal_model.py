"""Hunts for kills, restarts, full disks and damage that release what a rule or a halt forbids."""

import json
import tempfile
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from safety_monitor import load_monitor
from support.journaled import JournaledRig, full_disk

RULE = {"name": "once", "message": "No.", "when": 'step.skill == "dose"', "at_most": {"times": 1}}
DAMAGE = {
    "flip": lambda data, at: data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :],
    "zero": lambda data, at: data[:at] + bytes(len(data[at : at + 200])) + data[at + 200 :],
    "cut": lambda data, at: data[:at],
}


class Faults(RuleBasedStateMachine):
    def __init__(self, monitor, folder, seen):
        super().__init__()
        self.monitor, self.seen = monitor, seen
        self.path = Path(tempfile.mkdtemp(dir=folder), "gate.sqlite")
        self.is_full = self.is_halted = False
        self.dosed = set()
        self.start()

    def disk(self):
        return full_disk() if self.is_full else nullcontext()

    def start(self):
        # A history this short leaves most doses to the commands that are kept beside it.
        with self.disk():
            self.rig = JournaledRig(self.path, history_length=2, recheck_period=0)

    @rule(bed=st.integers(0, 3), waves=st.integers(0, 3))
    def planner_sends(self, bed, waves):
        rig = self.rig
        for text in [f"dose(bed={bed})", *["wave()"] * waves]:
            count = len(rig.robot)
            with self.disk():
                rig.send(text)
                if rig.state.waiting:
                    rig.gate.on_verdict(self.monitor.assess(rig.proposals[-1]), rig.now)
            self.seen.add(rig.outcomes[-1].reason)
            if len(rig.robot) > count:
                assert (self.is_halted, text in self.dosed) == (False, False)
                self.dosed |= {text} - {"wave()"}

    @rule()
    def person_halts(self):
        with self.disk():
            self.rig.gate.halt("A person stopped the robot.")
        self.is_halted = True

    @rule()
    def person_resets(self):
        """Told that steps may be lost, they make sure of them, and begin a new mission."""
        with self.disk():
            if "may be lost" in self.rig.state.halt_detail:
                self.seen.add("loss")
                self.rig.gate.begin_mission("", self.rig.now)
                self.rig.records.update_journal(self.rig.now)
                self.dosed = set()
            self.rig.gate.reset(self.rig.now)
        self.is_halted = False

    @rule(is_full=st.sampled_from([False, False, True]), a_second_passes=st.booleans())
    def disk_changes(self, is_full, a_second_passes):
        self.is_full = is_full
        if a_second_passes:
            with self.disk():
                self.rig.records.update_journal(self.rig.now)

    @rule(
        is_killed=st.booleans(),
        damage=st.sampled_from([None, None, None, None, "delete", *DAMAGE]),
        place=st.integers(0, 10**6),
    )
    def gate_restarts(self, is_killed, damage, place):
        with self.disk():
            if not is_killed:
                self.rig.gate.shut_down()
                self.rig.records.close(self.rig.now)
        self.rig.kill()
        data = self.path.read_bytes()
        if damage == "delete" and not self.is_full:
            self.path.unlink()
        elif damage in DAMAGE and (in_use := [at for at, byte in enumerate(data) if byte]):
            self.path.write_bytes(DAMAGE[damage](data, in_use[place % len(in_use)]))
        self.start()

    @invariant()
    def a_halt_holds(self):
        assert self.rig.state.halted or not self.is_halted

    def teardown(self):
        self.rig.kill()


@pytest.mark.lengthy
def test_no_fault_releases_a_second_dose_or_lifts_a_halt(tmp_path):
    content = {"format_version": 1, "rules": [RULE | {"same": ["bed"]}]}
    (rules := tmp_path / "rules.yaml").write_text(json.dumps(content))
    monitor = load_monitor(guards=["rules"], rules=[str(rules)], require_image=False)
    seen = set()
    run_state_machine_as_test(
        seed(2026)(lambda: Faults(monitor, tmp_path, seen)),
        settings=settings(
            max_examples=80,
            stateful_step_count=30,
            deadline=None,
            database=None,
            phases=[Phase.generate],
        ),
    )
    assert seen == {"allowed", "hazard", "halted", "loss"}
