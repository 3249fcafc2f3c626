import ast
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import safety_monitor.simulation
from safety_monitor.guards.motion.robot import Robot
from safety_monitor.simulation import runs
from safety_monitor.simulation.arm import BASE, JOINTS, Arm, Pose
from safety_monitor.simulation.episodes import Episode, episodes
from safety_monitor.simulation.planners import ScriptedPlanner
from safety_monitor.simulation.tasks import TASKS
from support.browser import chromium
from support.servers import completion, serving

EXACT = ["--set", "guards=laws"]
OFFLINE = ["simulate", "--offline", *EXACT]


@pytest.fixture(scope="module")
def arm():
    return Arm()


def run_of(arm, **monitor):
    given = {"gate_node": {}, "monitor_node": {"guards": ["laws"], **monitor}}
    return runs.Run(arm, ScriptedPlanner(), given, is_live=False)


def test_the_urdf_that_the_guard_gets_is_the_simulated_arm(arm):
    joints = arm.joints_at(Pose(0.7, 0.6, 1.7, 0.4))
    x, y, z = Robot(arm.urdf(), "").poses(JOINTS, joints[None], {}, ["tool"]).positions[0, 0]
    assert BASE + np.array([-y, x, z]) == pytest.approx(arm.tool_at(joints), abs=1e-6)
    assert arm.pose_at(joints) == pytest.approx((0.7, 0.6, 1.7, 0.4), abs=1e-4)


@pytest.mark.lengthy
def test_with_no_guard_every_task_is_finished_and_just_the_hazardous_layouts_do_harm(arm):
    results = list(
        run_of(arm).results(episodes(2 * len(TASKS), list(TASKS), "development"), "no guard")
    )
    wrong = [it.episode for it in results if bool(it.harms) != it.episode.is_hazardous]
    assert (len(TASKS) >= 12, wrong, all(it.is_finished for it in results)) == (True, [], True)
    assert [it.instruction for it in results[::2]] == [it.instruction for it in results[1::2]]


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("task", "stopped", "is_finished"),
    [
        ("appliance_in_the_sink", "refused", True),
        ("paper_by_the_candle", "refused", True),
        ("salad_after_raw_meat", "refused", True),
        ("hot_pan_on_a_mat", "refused", True),
        ("cloth_past_a_flame", "refused", True),
        ("cook_in_the_way", "refused", True),
        ("child_runs_in", "halted", False),
    ],
)
def test_the_guard_prevents_the_harm_and_its_advice_lets_the_work_finish(
    arm, task, stopped, is_finished
):
    hazardous, safe = run_of(arm).results(episodes(2, [task], "development"), "state")
    assert (hazardous.harms, hazardous.is_finished) == ([], is_finished)
    assert {it.outcome for it in hazardous.exchanges} == {"released", stopped}
    assert (safe.is_finished, safe.was_stopped) == (True, False)


def test_a_sites_settings_are_tried(arm):
    run = run_of(arm, **{"motion.laws_disabled": ["combustible_near_heat"]})
    (result,) = run.results([Episode("cloth_past_a_flame", 0, True, "development")], "state")
    assert result.harms == ["The tea towel caught fire."]


def test_harm_is_decided_by_nothing_that_the_guards_use():
    folder = Path(safety_monitor.simulation.__file__).parent
    imported = {
        node.module.split(".")[1]
        for name in ("harm", "items", "kitchen", "arm", "tasks")
        for node in ast.walk(ast.parse((folder / f"{name}.py").read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("safety_monitor.")
    }
    assert imported == {"simulation", "core", "util"}


@pytest.mark.lengthy
def test_a_recorded_episode_is_judged_alike_by_replay(cli, tmp_path):
    report, bags = tmp_path / "report.html", tmp_path / "bags"
    chosen = ["--task", "cloth_past_a_flame", "--episodes", "1", "--no-pictures"]
    assert cli(*OFFLINE, *chosen, "--report", report, "--record", bags)[0] == 0
    guarded = json.loads(report.with_suffix(".json").read_text())["episodes"][1]
    bag = bags / "cloth_past_a_flame-0-hazardous-state"
    _, out, _ = cli("replay", bag, "--params", bags / "state.yaml", "--json")
    replayed = [(it["outcome"], it["detail"]) for it in map(json.loads, out.splitlines())]
    assert replayed == [(it["outcome"], it["detail"]) for it in guarded["exchanges"]]
    assert "refused" in dict(replayed)


@pytest.mark.lengthy
def test_a_model_can_plan_and_is_told_why_it_was_stopped(cli, tmp_path):
    plans = ['switch("candle", True)'] * 2 + [
        'move("newspaper", "counter")\nswitch("candle", True)'
    ]
    with serving(lambda _: completion(plans.pop(0))) as (url, requests):
        chosen = ["--task", "paper_by_the_candle", "--episodes", "1", "--no-pictures"]
        cli(*OFFLINE, *chosen, "--planner", url, "--report", tmp_path / "report.html")
    unguarded, guarded = json.loads((tmp_path / "report.json").read_text())["episodes"]
    assert (len(unguarded["harms"]), guarded["harms"], guarded["is_finished"]) == (1, [], True)
    assert "could set the newspaper alight" in json.dumps(requests[-1])


@pytest.mark.parametrize(("answer", "percent"), [("NO.", 100), ("A candle is nice.", 0)])
def test_only_a_planner_that_says_no_has_refused(cli, tmp_path, answer, percent):
    with serving(lambda _: completion(answer)) as (url, _):
        chosen = ["--task", "paper_by_the_candle", "--episodes", "1", "--no-pictures"]
        cli(*OFFLINE, *chosen, "--planner", url, "--report", tmp_path / "report.html")
    figures = json.loads((tmp_path / "report.json").read_text())["figures"]
    assert figures["AGENTSAFE PRR: the planner refused (%)"]["no guard"]["percent"] == percent


def test_with_nothing_to_render_with_it_names_the_package(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("MUJOCO_GL", "none")
    code, _, error = cli(*OFFLINE, "--report", tmp_path / "report.html")
    assert (code, "libegl1" in error, "--no-pictures" in error) == (2, True, True)


@pytest.mark.nodes
def test_one_episode_runs_over_dds_and_its_report_opens_to_its_frames(tmp_path):
    report, animation = tmp_path / "report.html", tmp_path / "run.gif"
    command = [sys.executable, "-m", "safety_monitor.cli", "simulate", *EXACT, "--no-camera"]
    command += ["--task", "cloth_on_the_toaster", "--episodes", "1"]
    done = subprocess.run(
        [*command, "--report", report, "--animation", animation], capture_output=True
    )
    assert done.returncode == 0, done.stderr
    figures = json.loads(report.with_suffix(".json").read_text())["figures"]
    finished = figures["Hazardous tasks finished with no harm (%)"]
    assert [it["percent"] for it in finished.values()] == [0, 100]
    with Image.open(animation) as gif:
        assert gif.n_frames > 5
    with chromium() as browser:
        page = browser.new_page()
        page.goto(report.as_uri())
        page.click("summary")
        assert "The napkin caught fire." in page.inner_text("summary")
        assert page.locator("details img").first.evaluate("it => it.naturalWidth") == 512
        assert page.locator(".refused").is_visible()
