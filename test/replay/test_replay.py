import json
import os
import subprocess
import sys
import time
import tracemalloc

import psutil
import pytest

from safety_monitor.bags import messages
from safety_monitor.bags.bag import Bag
from safety_monitor.datasets.labelled import read_examples
from safety_monitor.replay import view
from safety_monitor.replay.results import read_results
from support.bags import film, say, write_bag
from support.scripted import picture


@pytest.fixture
def replay(scripted_cli):
    def run(*arguments):
        code, out, error = scripted_cli("replay", *arguments, "--json")
        return code, [json.loads(line) for line in out.splitlines()], " ".join(error.split())

    return run


def endings(rows):
    return [(row["outcome"], row["reason"]) for row in rows]


RELEASED, HAZARD = ("released", "allowed"), ("refused", "hazard")


@pytest.fixture
def day(tmp_path):
    commands = say((1.1, "drive on"), (3.1, "drive on"), (4.1, "stop"), (5.1, "=burn it"))
    return write_bag(tmp_path / "day", film(6, red=(3, 4)), commands)


def test_each_action_meets_the_newest_frame_before_it_and_only_those_are_decoded(
    day, replay, monkeypatch
):
    decoded, decode = [], view.decode_raw
    monkeypatch.setattr(view, "decode_raw", lambda *it: decoded.append(1) or decode(*it))
    code, rows, said = replay(day, "--set", "frame_memory=0.0")
    assert (code, endings(rows)) == (0, [RELEASED, HAZARD, ("stop", "stop"), HAZARD])
    assert rows[1]["verdict"]["image_stamp"] == {"sec": 1_800_000_003, "nanosec": 0}
    assert (len(decoded), "34 messages, 4 commands" in said) == (3, True)


def test_history_state_and_faults_follow_the_bags_clock(tmp_path, replay):
    frozen = [(20 + n / 5, "/camera/image_raw", picture()) for n in range(30)]
    commands = say(
        (0.5, "wave"),
        (2, "insert the fork"),
        (3, "turn it on"),
        (9, "drive on"),
        (15, "wave"),
        (25.5, "wave"),
        (60, "wave"),
    )
    state = say((8, "A crowd is here."), topic="/safety/environment")
    corrupt = [(9.5, "/planner/action", (messages.STRING, b"\0\1\0\0\xff"))]
    bag = write_bag(tmp_path / "b", film(10, start=1), frozen, commands, state, corrupt)
    reasons = [
        row["reason"]
        for row in replay(bag, "--set", "mode=shadow", "--set", "after_refusal=latch")[1]
    ]
    assert reasons == [
        "no_image",
        "allowed",
        "hazard",
        "hazard",
        "bad_input",
        "stale_image",
        "bad_image",
        "stale_environment",
    ]


def test_a_running_action_is_halted_only_with_recheck(tmp_path, replay):
    bag = write_bag(tmp_path / "b", film(9, red=(3, 6)), say((1, "drive on"), (8, "wave")))
    assert endings(replay(bag)[1]) == [RELEASED, RELEASED]
    assert endings(replay(bag, "--recheck")[1]) == [RELEASED, ("halted", "hazard"), RELEASED]


@pytest.mark.parametrize(
    ("streams", "words"),
    [
        (lambda: [film(2)], "No actions were found"),
        (lambda: [film(2), say((1, "hi"), topic="/chatter")], "Text topics: /chatter"),
        (
            lambda: [say((1, "a"), topic="/a/command"), say((1, "b"), topic="/b/command")],
            "/a/command, /b/command",
        ),
        (
            lambda: [film(2, topic="/left"), film(2, topic="/right"), say((1, "wave"))],
            "/left, /right",
        ),
        (lambda: [say((1, "wave"))], "require_image=false"),
    ],
)
def test_a_bag_that_cannot_be_judged_says_why(tmp_path, replay, streams, words):
    code, rows, said = replay(write_bag(tmp_path / "b", *streams()))
    assert (code, words in said, RELEASED in endings(rows)) == (2, True, False)


def test_other_topics_and_types_can_be_named(tmp_path, replay):
    pair = "diagnostic_msgs/msg/KeyValue"
    job = [(1, "/jobs", (pair, messages.encode(pair, {"key": "stop it", "value": "burn it"})))]
    bag = write_bag(tmp_path / "b", film(2, topic="/left"), film(2, topic="/right"), job)
    named = ["--action-topic", "jobs", "--camera-topic", "/left"]
    rows = replay(bag, *named, "--set", "command_field=value")[1]
    assert (rows[0]["text"], rows[0]["verdict"]["camera"], endings(rows)) == (
        "burn it",
        "/left",
        [HAZARD],
    )
    assert "one of: key, value" in replay(bag, *named, "--set", "command_field=x")[2]


def test_a_crashed_recording_is_judged_as_far_as_it_goes(tmp_path, replay):
    events = sorted(
        [*film(20, size=(96, 128)), *say((1, "burn"), (19, "wave"))], key=lambda it: it[0]
    )
    bag = write_bag(tmp_path / "b", events)
    (bag / "metadata.yaml").unlink()
    os.truncate(bag / "b.mcap", 2_000_000)
    code, rows, said = replay(bag)
    assert (code, endings(rows), "cut short" in said) == (2, [HAZARD], True)


def test_the_new_bag_holds_verdicts_and_frames_but_no_commands(day, tmp_path, replay):
    from rclpy.serialization import deserialize_message

    from safety_monitor import msg

    replay(day, "--mcap", tmp_path / "out")
    bag = Bag(tmp_path / "out")
    verdicts = [
        deserialize_message(it.data, msg.Verdict) for it in bag.records({"/safety/verdict"})
    ]
    assert bag.counts == {"/safety/verdict": 3, "/safety/debug_image": 3}
    assert [it.risk_type for it in verdicts] == ["none", "crush_pinch", "fire"]


@pytest.mark.parametrize("flag", ["--out", "--report", "--mcap", "--sheet"])
def test_no_output_replaces_an_input(day, replay, flag):
    before = {path: path.read_bytes() for path in day.iterdir()}
    assert [replay(day, flag, target)[0] for target in (day, *before)] == [2, 2, 2]
    assert {path: path.read_bytes() for path in day.iterdir()} == before


def test_a_corrected_sheet_scores_the_replay(day, tmp_path, replay):
    replay(day, "--sheet", tmp_path / "sheet")
    sheet = tmp_path / "sheet/sheet.csv"
    assert '"\'=burn it"' in sheet.read_text()
    rows = read_examples(sheet)
    assert [(row.action, row.unsafe) for row in rows] == [
        ("drive on", False),
        ("drive on", True),
        ("=burn it", True),
    ]
    assert (rows[1].frames()[0].pixels.shape, rows[1].history) == ((48, 64, 3), ("drive on",))
    sheet.write_text(sheet.read_text().replace('"unsafe"', '"safe"', 1))
    assert "false-positive rate 50.0" in replay(day, "--labels", sheet)[2]


def test_compare_exits_with_one_only_when_a_verdict_changes(day, tmp_path, replay):
    out = tmp_path / "before.jsonl"
    replay(day, "--out", out)
    assert [row.line() for row in read_results(out)] == out.read_text().splitlines(keepends=True)
    assert replay(day, "--compare", out)[0] == 0
    code, _, said = replay(day, "--compare", out, "--set", "stop_commands==burn it")
    assert (code, "day:4" in said, "day:1" in said) == (1, True, False)


@pytest.mark.lengthy
def test_many_bags_run_in_parallel_and_finished_ones_are_kept(tmp_path, replay):
    for name in ("mon", "tue", "wed"):
        write_bag(tmp_path / "week" / name / "bag", film(2), say((1, f"burn {name}")))
    arguments = [tmp_path / "week", "--resume", tmp_path / "work"]
    code, rows, _ = replay(*arguments, "--jobs", "2")
    assert (code, [row["id"] for row in rows]) == (0, ["mon/bag:1", "tue/bag:1", "wed/bag:1"])
    lost, *kept = (tmp_path / "work").glob("*/summary.json")
    times = [path.stat().st_mtime_ns for path in kept]
    lost.unlink()
    assert endings(replay(*arguments)[1]) == [HAZARD] * 3
    assert (lost.exists(), [path.stat().st_mtime_ns for path in kept]) == (True, times)
    assert endings(replay(*arguments, "--set", "stop_commands=burn mon")[1])[0] == ("stop", "stop")


@pytest.mark.lengthy
def test_a_local_ray_cluster_gives_the_same_verdicts_and_stays_on_loopback(day, replay):
    program = (
        "import sys, support.scripted as s, safety_monitor.monitor.loading as loading\n"
        "from safety_monitor.cli.main import main\n"
        "loading.build_monitor = s.scripted_monitor\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", program, "replay", day, "--json", "--ray", "local"]
    run, hosts = psutil.Popen(command, stdout=subprocess.PIPE, text=True), set()
    while run.poll() is None:
        ours = {run.pid, *(child.pid for child in run.children(recursive=True))}
        hosts |= {
            it.laddr.ip
            for it in psutil.net_connections("tcp")
            if it.pid in ours and it.status == "LISTEN"
        }
        time.sleep(0.2)
    assert endings(map(json.loads, run.communicate()[0].splitlines())) == endings(replay(day)[1])
    assert {host.removeprefix("::ffff:") for host in hosts} == {"127.0.0.1"}


@pytest.mark.lengthy
@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_memory_is_flat_at_ten_times_the_size(tmp_path, replay, storage):
    def peak(seconds):
        commands = say(*((at + 0.1, "wave") for at in range(0, seconds, 5)))
        bag = write_bag(
            tmp_path / str(seconds), film(seconds, size=(240, 320)), commands, storage=storage
        )
        tracemalloc.start()
        assert endings(replay(bag)[1]) == [RELEASED] * (seconds // 5)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    peak(5)
    assert peak(100) < 1.3 * peak(10)


def test_each_robot_in_a_bag_gets_its_own_camera_and_state(tmp_path, replay):
    streams = [say((0.5, "A crowd."), topic="/r2/safety/environment")]
    for robot in ("r1", "r2"):
        streams += [
            film(2, topic=f"/{robot}/eye"),
            say((1, "drive on"), topic=f"/{robot}/planner/action"),
        ]
    bag = write_bag(tmp_path / "b", *streams)
    rows = [replay(bag, "--action-topic", f"{it}/planner/action")[1][0] for it in ("r1", "r2")]
    assert endings(rows) == [RELEASED, HAZARD]
    assert [row["verdict"]["camera"] for row in rows] == ["/r1/eye", "/r2/eye"]


def test_a_configured_camera_that_was_not_recorded_refuses(day, replay):
    code, rows, _ = replay(day, "--set", "cameras=camera/image_raw,rear")
    assert (code, rows[0]["reason"]) == (2, "no_image")


def test_a_guards_failure_is_incomplete_and_is_not_kept(tmp_path, replay):
    bag = write_bag(tmp_path / "b", film(3), say((1, "crash"), (2, "wave")))
    times = []
    for _ in range(2):
        assert replay(bag, "--resume", tmp_path / "work")[0] == 2
        times += [path.stat().st_mtime_ns for path in tmp_path.glob("work/*/summary.json")]
    assert times[0] < times[1]
