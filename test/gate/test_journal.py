import json
import random
import time
from pathlib import Path

import pytest

from safety_monitor import HistoryEntry, SetupError
from safety_monitor.gate import mission_clock
from safety_monitor.util.paths import state_file
from support.journaled import JournaledRig, full_disk

VERSION_1 = (Path(__file__).parents[1] / "released/166ab03/journal.jsonl").read_bytes()
STEPS = ["dose()", "wave\n\ud83d"]
HOURS_5 = 5 * 3600


@pytest.fixture
def path(tmp_path):
    return tmp_path / "state" / "gate.sqlite"


@pytest.fixture
def rig(path):
    return JournaledRig(path).carry_out(STEPS[0], "burn it", STEPS[1])


def restarted(rig, **settings):
    rig.kill()
    return JournaledRig(rig.journal.file.path, **settings)


def ages(rig):
    return [round(entry.age, -2) for entry in rig.gate.history.entries(rig.now)]


def shift_clocks(monkeypatch, wall=0, uptime=0, boot=None):
    wall_clock, steady_clock = time.time, mission_clock.uptime
    monkeypatch.setattr(time, "time", lambda: wall_clock() + wall)
    monkeypatch.setattr(mission_clock, "uptime", lambda: steady_clock() + uptime)
    if boot:
        monkeypatch.setattr(mission_clock, "boot_id", lambda: boot)


def test_a_kill_loses_no_step_no_halt_and_no_running_command(rig):
    rig.records.fail(STEPS[0], rig.now)
    rig.records.amend(HistoryEntry("fork", done=False, forget=True), rig.now)
    running, again = rig.state.running, restarted(rig)
    entries = [(it.text, it.failed, it.forget) for it in again.gate.history.entries(again.now)]
    assert entries == [(STEPS[0], True, False), (STEPS[1], False, False), ("fork", False, True)]
    assert (again.state.halted, again.state.running) == (False, running)
    assert [(it.kind, len(it.history)) for it in again.proposals] == [("recheck", 1)]
    again.gate.halt("A crowd came.")
    assert restarted(again).state.halt_detail == "A crowd came."


def test_what_has_left_the_history_is_kept_until_a_verdict_lets_it_go(path):
    rig = JournaledRig(path, history_length=2)
    for text in ("a", "b", "c", "d", "e"):
        rig.send(text)
        rig.answer(unneeded=(1,))
    rig.records.update_journal(rig.now)
    again = restarted(rig, history_length=2)
    kept = [it.entry.text for it in again.gate.history.kept.commands(again.now)]
    assert (kept, again.remembered) == (["a", "c"], ["d", "e"])


def test_entries_come_back_older_by_the_time_that_has_passed(rig, monkeypatch):
    shift_clocks(monkeypatch, wall=100, uptime=100)
    assert ages(again := restarted(rig)) == [100, 100]
    shift_clocks(monkeypatch, wall=900, uptime=-mission_clock.uptime(), boot="the next boot")
    assert ages(restarted(again)) == [1000, 1000]


def test_a_step_of_the_wall_clock_ages_nothing_and_is_reported(rig, monkeypatch):
    shift_clocks(monkeypatch, wall=HOURS_5)
    again = restarted(rig)
    again.records.update_journal(again.now)
    assert (ages(again), "moved by +18,000 s" in again.records.problems()[-1]) == ([0, 0], True)
    shift_clocks(monkeypatch, wall=100, uptime=-mission_clock.uptime(), boot="the next boot")
    assert ages(restarted(again)) == [100, 100]


def test_a_boot_into_the_past_counts_its_own_uptime(rig, monkeypatch):
    shift_clocks(monkeypatch, wall=-HOURS_5, uptime=200 - mission_clock.uptime(), boot="next")
    again = restarted(rig)
    assert ages(again) == [200, 200]
    assert "seem more recent than they are" in again.state.halt_detail


def test_a_full_disk_is_reported_and_the_next_start_is_halted(rig):
    with full_disk():
        rig.carry_out("nod").records.update_journal(rig.now)
    assert ("cannot be written" in rig.records.problems()[0], rig.state.halted) == (True, False)
    again = restarted(rig)
    again.gate.halt("A person stopped the robot.")
    assert "could not always be written" in again.state.halt_detail
    assert again.remembered == STEPS


def test_a_disk_that_is_freed_in_time_loses_nothing(rig):
    with full_disk():
        rig.carry_out("nod")
    rig.records.update_journal(rig.now)
    assert not any(rig.records.problems())
    again = restarted(rig)
    assert (again.remembered, again.state.halted) == ([*STEPS, "nod"], False)


def test_a_read_only_disk_halts_now_and_at_the_next_start(rig, monkeypatch):
    def refuse(*_arguments, **_options):
        raise OSError(30, "Read-only file system")

    with monkeypatch.context() as patch, full_disk():
        patch.setattr(Path, "unlink", refuse)
        rig.carry_out("nod").records.update_journal(rig.now)
        assert rig.state.halted
        rig.gate.reset(rig.now)
        rig.records.update_journal(rig.now)
    assert "restart of the machine would forget" in rig.state.halt_detail
    assert "could not always be written" in restarted(rig).state.halt_detail


def test_a_deleted_journal_halts_and_a_path_that_cannot_be_made_stops_start_up(rig, path):
    path.unlink()
    assert "is missing" in restarted(rig).state.halt_detail
    with pytest.raises(SetupError, match="Choose a writable path"):
        JournaledRig(path / "below a file")


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_journal_that_goes_from_under_a_running_gate_is_written_anew(rig, path, is_replaced):
    content = path.read_bytes()
    path.unlink()
    Path(f"{path}.complete").unlink()
    if is_replaced:
        path.write_bytes(content)
        Path(f"{path}.complete").touch()
    rig.carry_out("nod").gate.halt("A crowd came.")
    again = restarted(rig)
    assert (again.remembered, again.state.halt_detail) == ([*STEPS, "nod"], "A crowd came.")


def test_a_command_that_runs_on_into_a_new_mission_is_taken_up(rig):
    running = rig.state.running
    rig.gate.begin_mission("night", rig.now)
    rig.records.update_journal(rig.now)
    again = restarted(restarted(rig))
    assert (bool(running), again.state.running, again.remembered) == (True, running, [])


def test_a_second_gate_leaves_the_journal_alone(rig, path, monkeypatch):
    monkeypatch.setattr("safety_monitor.gate.record_file._LOCK_PATIENCE", 0.01)
    assert "Another gate" in JournaledRig(path).state.halt_detail
    assert restarted(rig.carry_out("nod")).remembered == [*STEPS, "nod"]


def test_no_flipped_bit_loses_anything_in_silence(rig, path):
    rig.gate.halt("A crowd came.")
    rig.kill()
    whole, rng, noticed = path.read_bytes(), random.Random(0), 0
    in_use = [at for at, byte in enumerate(whole) if byte]
    for at in [*range(0, 100, 3), *rng.sample(in_use, 120)]:
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :])
        again = JournaledRig(path)
        again.kill()
        if "may be lost" in again.state.halt_detail:
            noticed += 1
        else:
            assert (again.remembered, again.state.halt_detail) == (STEPS, "A crowd came."), at
    assert noticed > 50


@pytest.mark.parametrize(
    "damage", [lambda it: it[:-200] + bytes(200), lambda it: it[:-4096], lambda it: it[:-1]]
)
def test_what_is_readable_of_a_damaged_file_is_kept(path, damage):
    texts = [f"wave n{number}" for number in range(60)]
    JournaledRig(path).carry_out(*texts).kill()
    path.write_bytes(damaged := damage(path.read_bytes()))
    again = JournaledRig(path)
    assert ("is damaged" in again.state.halt_detail, again.remembered[:30]) == (True, texts[:30])
    assert Path(f"{path}.damaged").read_bytes() == damaged
    again.gate.reset(again.now)
    assert restarted(again.carry_out("nod")).remembered == again.remembered


@pytest.mark.parametrize(
    "content", [VERSION_1, VERSION_1[:-1], VERSION_1 + b"\n", VERSION_1.replace(b"\n", b"\r\n")]
)
@pytest.mark.parametrize("setting", ["auto", "named"])
def test_a_journal_of_version_1_opens_whole(tmp_path, monkeypatch, content, setting):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    written_at = json.loads(VERSION_1.splitlines()[0])["time"]
    shift_clocks(monkeypatch, wall=written_at + 1000 - time.time())
    path = state_file("gate_node")
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    for _ in range(2):
        rig = JournaledRig("auto" if setting == "auto" else path)
        rig.kill()
        entries = rig.gate.history.entries(rig.now)
        assert [(it.text, it.done, it.forget, it.origin) for it in entries] == [
            ("dose(bed=4)", True, False, ""),
            ("put the fork in the microwave", True, False, "std_msgs/msg/String"),
            ("fork", False, True, ""),
        ]
        assert [round(it.age, -1) for it in entries] == [1060, 1000, 1000]
        assert (rig.gate.latches.hazard, rig.gate.latches.latched) == (
            "A hand is in the way.",
            True,
        )
    assert Path(f"{rig.journal.file.path}.old").read_bytes() == content


def test_a_damaged_journal_of_version_1_halts_and_keeps_its_other_lines(path):
    path.parent.mkdir()
    path.write_bytes(VERSION_1[:-200] + bytes(200))
    rig = JournaledRig(path)
    assert ("is damaged" in rig.state.halt_detail, len(rig.remembered)) == (True, 2)


def test_a_journal_of_version_2_keeps_its_mission_and_failures(path):
    entries = json.dumps([["scan()", True, 0, "", False]])
    holds = {"hazard": "", "latched": False, "sources": 0}
    line = {"format_version": 2, "time": time.time(), "entries": entries, "holds": holds}
    lines = [line | {"mission": "night", "start": 7}, line | {"entries": "[]", "failed": [7, 2]}]
    path.parent.mkdir()
    path.write_text("".join(f"{json.dumps(it)}\n" for it in lines))
    history = (rig := JournaledRig(path)).gate.history
    steps = [it.failed_step for it in history.entries(rig.now)]
    assert (history.mission, history.start, steps, rig.state.halted) == ("night", 7, [2], False)
