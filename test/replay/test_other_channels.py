import json
import struct

import pytest
from mcap.writer import Writer

from safety_monitor.bags import messages

GOAL = "/navigate_to_pose/_action/send_goal/_service_event"
POSE = "".join(
    f"{'=' * 80}\nMSG: {name}\n{fields}\n"
    for name, fields in {
        "geometry_msgs/PoseStamped": "std_msgs/Header header\nPose pose",
        "std_msgs/Header": "builtin_interfaces/Time stamp\nstring frame_id",
        "builtin_interfaces/Time": "int32 sec\nuint32 nanosec",
        "geometry_msgs/Pose": "Point position",
        "geometry_msgs/Point": "float64 x\nfloat64 y\nfloat64 z",
    }.items()
)


def write(path, *channels):
    with path.open("wb") as file:
        writer = Writer(file)
        writer.start()
        for topic, kind, definition, encoding, records in channels:
            schema = writer.register_schema(kind, "ros2msg", definition.encode())
            channel = writer.register_channel(topic, encoding, schema)
            for time, data in enumerate(records, 1):
                writer.add_message(channel, time * 10**9, data, time * 10**9)
        writer.finish()
    return path


@pytest.fixture
def replay(cli):
    return lambda *it: cli("replay", *it, "--json", "--set", "require_image=false")


def goal_event(kind, number, x, y):
    head = struct.pack("<B3xiI16s4xqI16siII4s", kind, 0, 0, b"c", number, 1, b"g", 0, 0, 4, b"map")
    return b"\0\1\0\0" + head + struct.pack("<4x3d", x, y, 0)


def test_recorded_nav2_goals_are_replayed_once_each_with_the_shipped_configuration(
    tmp_path, replay, pytestconfig
):
    events = [goal_event(0, 1, 0, 0), goal_event(1, 1, 0, 0), goal_event(0, 2, 12, 2)]
    definition = f"geometry_msgs/PoseStamped pose\n---\n---\n{POSE}"
    kind = "nav2_msgs/action/NavigateToPose_SendGoal_Event"
    bag = write(tmp_path / "a.mcap", (GOAL, kind, definition, "cdr", events))
    root = pytestconfig.rootpath
    rules = ["--set", "guards=rules", "--set", f"rules={root}/examples/rules/keep_out.yaml"]
    _, out, error = replay(bag, "--params", root / "config/nav2.yaml", *rules)
    assert [json.loads(it)["reason"] for it in out.splitlines()] == ["allowed", "hazard"], error


def test_recorded_service_calls_are_replayed(scripted_cli, replay, data_folder):
    bag = next(data_folder.glob("bags/**/mcap/bag_with_topics_and_service_events"))
    code, _, error = replay(bag)
    assert (code, "/test_service1" in error) == (2, True)
    _, out, error = replay(bag, "--action-topic", "/test_service1")
    assert "test_service1()" in json.loads(out.splitlines()[0])["text"], error


def test_channels_in_other_formats_are_ignored_unless_they_are_all(scripted_cli, replay, tmp_path):
    wave = messages.encode(messages.STRING, {"data": "wave"})
    ours = ("/planner/action", messages.STRING, "string data", "cdr", [wave])
    theirs = ("/log", "foxglove.Log", "", "protobuf", [b"\x08\x01"])
    code, out, _ = replay(write(tmp_path / "both.mcap", ours, theirs))
    assert (code, json.loads(out)["outcome"]) == (0, "released")
    code, _, error = replay(write(tmp_path / "other.mcap", theirs))
    assert (code, "protobuf" in error) == (2, True)
