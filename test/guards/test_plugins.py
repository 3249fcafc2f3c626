import re
from pathlib import Path

import pytest
from geometry_msgs.msg import PoseStamped
from rcl_interfaces.srv import GetParameters

from safety_monitor import Guard, Proposal, SetupError, load_monitor
from safety_monitor.config.parameter_file import read_parameters
from safety_monitor.config.parameters import parse_settings
from safety_monitor.monitor.settings import MonitorSettings

YARD = {"type": "geofence:Geofence", "x": [0.0, 10.0], "y": [0.0, 5.0]}


class Unstartable(Guard):
    def __init__(self, settings):
        raise OSError("no map")

    def judge(self, case):
        raise AssertionError


def fenced(**parameters):
    return load_monitor(**{"require_image": False, "guards": ["yard"], "yard": YARD, **parameters})


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("go_to(x=3, y=4)", True),
        ('<GoTo x="3" y="40"/>', False),
        ("go_to(x=far(), y=4)", False),
        ("wave", True),
    ],
)
def test_the_geofence_reads_typed_arguments(text, allowed):
    assert fenced().assess(Proposal(text)).allowed is allowed


def test_named_instances_of_one_type_each_have_their_own_settings():
    bay = {**YARD, "x": [0.0, 2.0], "on_unsafe": "review"}
    verdict = fenced(guards=["yard", "bay"], bay=bay).assess(Proposal("go_to(x=3, y=4)"))
    assert [(it.guard, it.result) for it in verdict.findings] == [
        ("yard", "safe"),
        ("bay", "unsafe"),
    ]
    assert verdict.decision == "review"


def test_bare_numbers_pass_only_if_a_guard_that_can_refuse_checks_them():
    pose = Proposal('{"x": 1.0, "y": 1.0}', origin="nav2_msgs/action/NavigateToPose")
    assert fenced().assess(pose).allowed
    assert fenced().assess(Proposal(pose.text)).status == "bad_input"
    assert fenced(yard={**YARD, "on_unsafe": "advise"}).assess(pose).status == "bad_input"


def test_a_package_adds_a_type_by_an_entry_point(tmp_path, monkeypatch):
    about = tmp_path / "fences-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: fences\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[safety_monitor.guards]\nfence = geofence:Geofence\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert not fenced(yard={**YARD, "type": "fence"}).assess(Proposal("go_to(x=-1, y=0)")).allowed


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"yard": {**YARD, "type": "fense"}}, "unknown type 'fense'"),
        ({"yard": {**YARD, "type": "missing:Guard"}}, "No module named 'missing'"),
        ({"yard": {"type": "json:JSONDecoder"}}, "subclass of safety_monitor.Guard"),
        ({"yard": {"type": "safety_monitor:Guard"}}, "cannot start.*abstract"),
        ({"yard": {"type": f"{__name__}:Unstartable"}}, "yard cannot start: OSError: no map"),
        ({"yard": {**YARD, "skils": ["go"]}}, "Did you mean yard.skills"),
        ({"yard": {**YARD, "x": "far"}}, "yard.x is 'far'"),
        ({"yard": {"type": YARD["type"]}}, "yard.x has no default"),
        ({"yart": {"on_unsafe": "block"}}, "yart, which is not in guards"),
        ({"probe_threshold": 0.2, "probe": {"threshold": 0.3}}, "also set as probe.threshold"),
    ],
)
def test_a_plugin_that_cannot_load_stops_start_up(parameters, words):
    with pytest.raises(SetupError, match=words):
        fenced(**parameters)


def test_a_built_in_guards_setting_has_a_flat_name_and_a_dotted_one(tmp_path):
    path = tmp_path / "parameters.yaml"
    path.write_text(
        "/**: {ros__parameters: {threads: 1, scene: {threshold: 0.3}, packs: [industrial]}}"
    )
    scene = parse_settings(MonitorSettings, read_parameters(path, "monitor_node")).scene
    assert (scene.threshold, scene.packs, scene.threads) == (0.3, ["industrial"], 1)
    assert read_parameters(path, "gate_node") == {}


def test_the_geofence_judges_poses_through_the_live_gate(stack):
    monitor = {"guards": ["yard"], **{f"yard.{name}": value for name, value in YARD.items()}}
    gate = {"command_type": "geometry_msgs/PoseStamped", "halt_command": ""}
    stack.start(gate=gate, monitor=monitor, kind=PoseStamped)
    inside, outside = PoseStamped(), PoseStamped()
    outside.pose.position.x = 11.0
    assert stack.ending(inside) == ("released", "allowed")
    assert "inside the fence" in stack.send(outside)[0].detail
    assert stack.heard["robot/action"] == [inside]
    names = ["yard.x", "probe_threshold"]
    x, threshold = stack.call(GetParameters, "monitor_node/get_parameters", names=names).values
    assert (list(x.double_array_value), threshold.type) == (YARD["x"], 3)


def test_the_manual_shows_the_whole_interface():
    page = (Path(__file__).parents[2] / "docs/plugins.md").read_text()
    shown = set(re.findall(r"def (\w+)\(self", page))
    assert {name for name, it in vars(Guard).items() if callable(it)} - {"Settings"} <= shown
