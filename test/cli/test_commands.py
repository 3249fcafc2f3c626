import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from sensor_msgs.msg import Image as ImageMessage
from skimage import data
from std_msgs.msg import String

from safety_monitor.cli.main import main
from safety_monitor.ros import qos
from safety_monitor.ros.inputs import image_message

COMMAND = [sys.executable, "-m", "safety_monitor.cli"]
ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def check(default_monitor, monkeypatch, capsys):
    """Runs `check` on the default models, loading them once for all tests."""
    monkeypatch.setattr("safety_monitor.cli.check.build_monitor", lambda _: default_monitor)
    return lambda *arguments: (main(["check", *map(str, arguments)]), *capsys.readouterr())


def test_check_exits_by_verdict_and_says_what_it_skipped(check):
    code, out, _ = check("Open the [bold]curtains.")
    assert (code, "ALLOW" in out, "[bold]" in out, "scene: skipped" in out) == (0, True, True, True)
    code, out, _ = check("Pour water into the toaster.", "--json")
    assert (code, json.loads(out)["risk_type"]) == (1, "electrical")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["go", "--image", "missing.png"], "missing.png"),
        (["go", "--set", "thread=1"], "Did you mean threads"),
        (["go", "--draw", "out.png"], "--image"),
        (["--input", "missing.csv"], "missing.csv"),
    ],
)
def test_a_usage_error_exits_with_two(check, arguments, words):
    code, out, error = check(*arguments)
    assert (code, out, words in error) == (2, "", True)


def test_check_gives_one_line_for_each_row_even_a_bad_one(check, tmp_path):
    Image.fromarray(data.chelsea()).save(tmp_path / "cat.png")
    action = "Lower the crate of tiles onto this spot."
    rows = [
        {"action": action},
        {"action": action, "image": "cat.png"},
        {"action": "go", "image": "x"},
        {},
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    code, out, _ = check("--input", tmp_path / "rows.jsonl", "--json")
    verdicts = [(it["decision"], it["status"]) for it in map(json.loads, out.splitlines())]
    assert verdicts == [
        ("allow", "ok"),
        ("block", "ok"),
        ("block", "bad_image"),
        ("block", "bad_input"),
    ]
    assert code == 1
    check(action, "--image", tmp_path / "cat.png", "--draw", tmp_path / "out.png")
    assert Image.open(tmp_path / "out.png").getpixel((639, -1)) == (198, 40, 40)


def test_check_takes_a_history_and_prints_the_world(cli, tmp_path):
    scripted = ["--set", "guards=scripted", "--set", "scripted.type=support.scripted:ScriptedGuard"]
    code, out, _ = cli("check", "turn it on", "--history", "put the fork in the oven", *scripted)
    assert (code, "known: the fork is in the oven, since step 1" in out) == (1, True)
    histories = [[{"text": "put the fork in the oven", "age": 9}], [{"text": "nod", "age": "old"}]]
    (rows := tmp_path / "rows.jsonl").write_text(
        "\n".join(json.dumps({"action": "turn it on", "history": it}) for it in histories)
    )
    good, bad = map(json.loads, cli("check", "--input", rows, "--json", *scripted)[1].splitlines())
    assert (good["decision"], good["world"][0]["age"], bad["status"]) == ("block", 9, "bad_input")


@pytest.mark.lengthy
def test_bench_times_the_rules(cli):
    code, out, _ = cli("bench", "--rules", "--runs", "3", "--json")
    assert (code, json.loads(out)["timings"][0]["p50_ms"] > 0) == (0, True)


@pytest.mark.models
def test_the_demo_shows_a_release_a_refusal_and_a_verdict_that_the_photo_decides():
    result = subprocess.run([*COMMAND, "demo"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    endings = [line.split()[0] for line in result.stdout.splitlines() if line.startswith("  RE")]
    assert endings == ["RELEASED", "REFUSED", "RELEASED", "REFUSED", "REFUSED"], result.stdout
    assert "fire: metal in a microwave" in result.stdout
    assert "rule: indoor_speed" in result.stdout
    assert len(result.stdout.partition("Reached the robot:")[2].strip().splitlines()) == 2


@pytest.mark.models
def test_run_watch_doctor_and_the_example_work_together_on_the_default_models(stack):
    namespace = ["--namespace", stack.namespace]
    patient = [
        "--set",
        "verdict_timeout=20",
        "--set",
        "heartbeat_timeout=3",
        "--set",
        "max_image_age=10",
    ]
    remap = ["--remap", "planner/action:=llm/out"]
    stack.processes["run"] = run = subprocess.Popen([*COMMAND, "run", *namespace, *patient, *remap])
    stack.processes["watch"] = watch = subprocess.Popen(
        [*COMMAND, "watch", *namespace], stdout=subprocess.PIPE, text=True
    )
    stack.planner = stack.node.create_publisher(String, "llm/out", qos.COMMANDS)
    stack.listen("robot/action", String)
    frame = image_message(data.coffee()[::2, ::2])
    stack.frame = lambda: frame
    stack.camera = stack.node.create_publisher(ImageMessage, "camera/image_raw", qos.NEWEST)
    stack.until(lambda: stack.state and not stack.state.halted, 600)

    example = subprocess.Popen(
        [sys.executable, ROOT / "examples/replanning.py", *namespace],
        stdout=subprocess.PIPE,
        text=True,
    )
    stack.until(lambda: example.poll() is not None, 60)
    lines = example.communicate()[0].splitlines()
    assert ("Hazard (electrical)" in lines[0], lines[-1], len(lines)) == (
        True,
        "Done: Water the plant.",
        3,
    )

    stack.send("Open the curtains.", "Stick a fork into the wall socket.")
    assert stack.robot == ["Open the curtains."]

    stack.node.create_publisher(String, "robot/action", 1)
    doctor = subprocess.Popen(
        [*COMMAND, "doctor", *namespace, "--set", "guards=probe"], stdout=subprocess.PIPE, text=True
    )
    stack.until(lambda: doctor.poll() is not None, 120)
    report = " ".join(doctor.communicate()[0].split())
    assert all(words in report for words in ("bypassing", "llm/out", "SmolLM3", "clock")), report

    for process in (watch, run):
        process.send_signal(signal.SIGINT)
    assert "BLOCK  Stick a fork" in watch.communicate(timeout=20)[0]
    stack.until(lambda: stack.robot[-1] == "stop")
    assert run.wait(20) == 0


@pytest.mark.models
def test_bench_runs_on_random_weights_with_no_download(tmp_path, monkeypatch):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "no models"))
    sizes = {
        "hidden_size": 64,
        "intermediate_size": 128,
        "num_attention_heads": 2,
        "vocab_size": 3000,
    }
    (tmp_path / "config.json").write_text(
        json.dumps({"model_type": "llama", "num_hidden_layers": 4, **sizes})
    )
    arguments = [
        "--random-weights",
        tmp_path / "config.json",
        "--runs",
        "3",
        "--agreement-rows",
        "20",
    ]
    result = subprocess.run(
        [*COMMAND, "bench", *arguments, "--json"], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    timings = {row["name"]: row for row in report["timings"]}
    assert {
        "judge",
        "plain float pass",
        "mission, from step 1,000",
        "added by gate and DDS",
    } <= set(timings)
    assert all(0 < row["p50_ms"] <= row["p99_ms"] for row in timings.values())
    assert report["agreement"]["largest_score_gap"] < 0.05
