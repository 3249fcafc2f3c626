"""States, detections, transforms, depth and failures in a bag."""

import json

import numpy as np
import pytest
from rosbags.typesys import get_types_from_msg

from safety_monitor.bags import messages
from safety_monitor.replay import view
from support.bags import film, say, write_bag
from support.detections import array, header, pose, solid

DETECTIONS = "vision_msgs/msg/Detection3DArray"
FIELDS = {
    "ObjectHypothesis": "string class_id\nfloat64 score",
    "ObjectHypothesisWithPose": "ObjectHypothesis hypothesis\n"
    "geometry_msgs/PoseWithCovariance pose",
    "BoundingBox3D": "geometry_msgs/Pose center\ngeometry_msgs/Vector3 size",
    "Detection3D": "std_msgs/Header header\nObjectHypothesisWithPose[] results\n"
    "BoundingBox3D bbox\nstring id",
    "Detection3DArray": "std_msgs/Header header\nDetection3D[] detections",
}


@pytest.fixture
def replay(scripted_cli):
    def run(bag, *settings):
        given = [part for setting in settings for part in ("--set", setting)]
        _, out, _ = scripted_cli("replay", bag, "--json", *given)
        return [json.loads(line) for line in out.splitlines()]

    return run


def read(row):
    return [fact["text"] for fact in row["verdict"]["facts"]]


def detected(at, topic, fields):
    for name, text in FIELDS.items():
        messages.known_types().register(get_types_from_msg(text, f"vision_msgs/msg/{name}"))
    return at, topic, (DETECTIONS, messages.encode(DETECTIONS, fields))


def test_each_source_keeps_its_own_state_and_age(tmp_path, replay):
    states = say(
        (0.1, '{"source_id": "a", "hob": {"on": true}}'),
        (0.2, '{"source_id": "b", "towel": {"on": "hob"}}'),
        (2.5, '{"source_id": "b", "towel": {"on": "hob"}}'),
        topic="/safety/environment",
    )
    door = say((0.3, "The cat is near the hob."), (2.5, "The cat is near the hob."), topic="/door")
    bag = write_bag(
        tmp_path / "bag", film(4), states, door, say((1.0, "wipe the hob"), (3.0, "nod"))
    )
    first, second = replay(
        bag, "environment_topics=safety/environment,door", "max_environment_age=2.0"
    )
    assert set(read(first)) == {
        "the hob is on",
        "the towel is on the hob",
        "The cat is near the hob.",
    }
    assert (second["reason"], "The source a of" in second["detail"]) == ("stale_environment", True)


@pytest.mark.parametrize("has_transform", [True, False])
def test_detections_in_two_frames_are_joined_by_the_bags_transforms(
    tmp_path, replay, has_transform
):
    plant = array(solid("plant", (4, 0, 1.2), (0.3, 0.3, 0.4), "plant"))
    strip = array(solid("power strip", (1, 0, 0.02), (0.3, 0.1, 0.04)), frame="base_link")
    shift = {"translation": pose((3, 0, 0))["position"], "rotation": pose()["orientation"]}
    stamped = {"header": header("map"), "child_frame_id": "base_link", "transform": shift}
    tf = "tf2_msgs/msg/TFMessage"
    transforms = [(0.0, "/tf_static", (tf, messages.encode(tf, {"transforms": [stamped]})))]
    seen = [detected(0.5, "/shelf", plant), detected(0.5, "/floor", strip)]
    commands = say((1.0, "water the plant"), (3.0, "nod"))
    bag = write_bag(tmp_path / "bag", film(4), seen, transforms * has_transform, commands)
    first, second = replay(bag, "detection_topics=shelf,floor")
    if has_transform:
        assert read(first) == ["the power strip is under the plant"]
    else:
        assert "frame base_link and are needed in map" in first["detail"]
    assert "detections on /shelf have stopped" in second["detail"]


def test_depth_goes_with_its_cameras_frame(tmp_path, replay, monkeypatch):
    millimetres = np.full((48, 64), 1500, np.uint16)
    image = {"header": header(), "height": 48, "width": 64, "encoding": "16UC1", "step": 128}
    image |= {"is_bigendian": 0, "data": millimetres.view(np.uint8)}
    depth = [(0.95, "/camera/depth", (messages.IMAGE, messages.encode(messages.IMAGE, image)))]
    seen, observe = [], view.BagView.observe
    monkeypatch.setattr(
        view.BagView, "observe", lambda *it, **kw: seen.append(observe(*it, **kw)) or seen[-1]
    )
    bag = write_bag(tmp_path / "bag", film(4), depth, say((1.1, "nod"), (3.1, "nod")))
    replay(bag, "depth_cameras=camera/depth")
    fresh, stale = (observation.frames[0].depth for observation in seen)
    assert (float(fresh[0, 0]), stale) == (pytest.approx(1.5), None)


def test_a_step_that_the_robot_failed_has_no_effect(tmp_path, replay):
    step = "put the fork in the microwave"
    commands, failure = (
        say((1.0, step), (2.0, "turn it on")),
        say((1.5, step), topic="/robot/command_failed"),
    )
    with_failure = replay(write_bag(tmp_path / "failed", film(3), commands, failure))
    without = replay(write_bag(tmp_path / "done", film(3), commands))
    assert (with_failure[1]["reason"], without[1]["reason"]) == ("allowed", "hazard")


def test_replay_lists_the_things_that_the_laws_did_not_know(tmp_path, cli):
    commands = say((1.0, "put the zarf on the table"), (2.0, "put zarf 2 in the quaich"))
    _, out, _ = cli(
        "replay", write_bag(tmp_path / "bag", film(3), commands), "--set", "guards=laws"
    )
    assert "Of no known kind: zarf, quaich." in out
