"""The doctor's findings on a site's settings, with a stand-in for the ROS graph."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from safety_monitor.gate.settings import GateSettings
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.tools.doctor.graph import check_cameras, check_channels
from safety_monitor.tools.doctor.models import check_models

TOOLS = Path(__file__).resolve().parents[2] / "examples/tool_planner/tools.json"


def graph(*published):
    def publishers(topic):
        return [SimpleNamespace(node_name="robot")] if topic in published else []

    return SimpleNamespace(
        get_publishers_info_by_topic=publishers,
        get_subscriptions_info_by_topic=lambda _: [],
        resolve_topic_name=lambda name: name,
    )


def levels(checks):
    return {check.subject: check.level for check in checks}


def test_a_site_with_declared_skills_passes():
    settings = MonitorSettings(guards=["rules", "laws"], skills=[str(TOOLS)])
    assert levels(check_models(settings))["models"] == "ok"


@pytest.mark.parametrize(("require_image", "level"), [(True, "warn"), (False, "ok")])
def test_a_missing_camera_matters_only_if_a_frame_is_required(require_image, level):
    checks = check_cameras(graph(), MonitorSettings(require_image=require_image), {})
    assert levels(checks) == {"camera/image_raw": level}


@pytest.mark.parametrize(
    ("channel", "published", "level"),
    [
        ({"type": "absent_msgs/action/Go"}, [], "fail"),
        ({"type": "test_msgs/action/NestedMessage", "field": "absent"}, [], "fail"),
        ({"type": "test_msgs/action/NestedMessage"}, [], "warn"),
        ({"type": "test_msgs/action/NestedMessage"}, ["robot/go/_action/status"], "ok"),
    ],
)
def test_each_configured_channel_is_checked(channel, published, level):
    gate = GateSettings(**{f"channel.go.{name}": value for name, value in channel.items()})
    checks = check_channels(graph(*published), gate, {})
    assert levels(checks) == {"planner/action": "ok", "channel go": level}


def test_the_only_channel_must_have_a_planner_and_a_robot():
    checks = check_channels(graph(), GateSettings(), {})
    assert levels(checks) == {"planner/action": "warn", "robot/action": "warn"}
