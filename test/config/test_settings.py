import pytest

from safety_monitor.config.parameter_file import read_parameters
from safety_monitor.config.parameters import parse_settings
from safety_monitor.core.errors import SetupError
from safety_monitor.gate.settings import GateSettings
from safety_monitor.monitor.settings import MonitorSettings


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [
        (GateSettings, {"verdict_timout": 1.0}, "verdict_timout. Did you mean verdict_timeout"),
        (GateSettings, {"mode": "off"}, "mode is 'off'"),
        (GateSettings, {"queue_size": 0}, "queue_size is 0"),
        (GateSettings, {"verdict_timeout": float("nan")}, "verdict_timeout"),
        (GateSettings, {"enable_review": "no"}, "enable_review"),
        (GateSettings, {"max_image_age": 1.0}, "belongs to monitor_node"),
        (GateSettings, {"review_risks": ["fire"]}, "needs enable_review"),
        (GateSettings, {"config_version": 2}, "config_version"),
        (MonitorSettings, {"guards": []}, "guards is empty"),
        (MonitorSettings, {"guards": ["probe"], "vlm_on_unsafe": "block"}, "vlm is not in guards"),
        (GateSettings, {"channel.arm.type": "Trigger"}, "package/msg/Name"),
        (GateSettings, {"channel.arm.type": "a/srv/B", "channel.arm.feild": ""}, "A channel has"),
        (GateSettings, {"kind_field": "type"}, "go together"),
    ],
)
def test_a_wrong_setting_is_named(kind, values, words):
    with pytest.raises(SetupError, match=words):
        parse_settings(kind, values)


def written(tmp_path, text):
    path = tmp_path / "parameters.yaml"
    path.write_text(text, "utf-8-sig")
    return path


def test_each_node_gets_its_own_part_of_a_shared_file(tmp_path):
    path = written(
        tmp_path,
        "/**: {ros__parameters: {mode: shadow, threads: 1, use_sim_time: true}}\n"
        "robot: {gate_node: {ros__parameters: {queue_size: 4}}}\n"
        "amcl: {ros__parameters: {queue_size: 9}}\n",
    )
    assert read_parameters(path, "gate_node") == {"mode": "shadow", "queue_size": 4}
    assert read_parameters(path, "monitor_node") == {"threads": 1}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("gate_nod: {ros__parameters: {queue_size: 4}}", "Did you mean /../gate_node"),
        ("gate_nod: {ros__parameters: {mode: shadow}}", "Did you mean /../gate_node"),
        ("gate_node: {ros_parameters: {queue_size: 4}}", "not under `ros__parameters:`"),
        ("gate_node: {ros__parameters: {threads: 4}}", "belongs to monitor_node"),
        (
            "gate_node:\n  ros__parameters:\n    mode: shadow\n    mode: enforce",
            "line 4: mode appears twice",
        ),
        ("", "must hold a YAML mapping"),
    ],
)
def test_what_ros_would_ignore_in_a_file_is_an_error(tmp_path, text, words):
    with pytest.raises(SetupError, match=words):
        read_parameters(written(tmp_path, text), "gate_node")


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n"
    for a, b in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize("text", [BOMB, "a: &a {b: *a}", "a: " + "[" * 1000, "a: 2026-02-30"])
def test_yaml_that_would_hang_or_raise_gets_a_message(tmp_path, text):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(SetupError, match=r"bad\.yaml"):
        read_parameters(tmp_path / "bad.yaml", "gate_node")
