import json
import time

from rclpy.serialization import serialize_message
from sensor_msgs.msg import Image
from std_msgs.msg import String

from safety_monitor import msg
from safety_monitor.bags.writer import new_bag
from safety_monitor.ros import qos

TOPICS = {
    "camera/image_raw": (Image, "sensor_msgs/msg/Image"),
    "planner/action": (String, "std_msgs/msg/String"),
    "robot/action": (String, "std_msgs/msg/String"),
    "safety/verdict": (msg.Verdict, "safety_monitor/msg/Verdict"),
}


def test_replay_reproduces_a_recorded_live_run(stack, scripted_cli, tmp_path):
    recorded = []
    for topic, (kind, name) in TOPICS.items():

        def record(message, topic=f"{stack.namespace}/{topic}", name=name):
            recorded.append((topic, name, time.time_ns(), serialize_message(message)))

        stack.node.create_subscription(kind, topic, record, qos.EVENTS)
    # Slow perception, so that the frame that is judged is not the newest.
    stack.start(gate={"halt_after": 100}, monitor={"perception_rate": 1.0})
    stack.pause(2)
    for red in (True, False, True):
        stack.red = red
        for _ in range(2):
            stack.pause(0.15)
            stack.send("drive on")
            stack.pause(1.1)
    stack.send("insert the fork", "turn it on", "wave")
    stack.pause(0.3)
    with new_bag(tmp_path / "live") as bag:
        for entry in recorded:
            bag.write(*entry)

    code, out, _ = scripted_cli("replay", tmp_path / "live", "--json")
    rows, live = [json.loads(line) for line in out.splitlines()], stack.heard["safety/outcome"]
    assert code == 0
    assert [(it["text"], it["outcome"]) for it in rows] == [(it.text, it.outcome) for it in live]
    assert [it["verdict"]["frames"][0]["digest"] for it in rows if it["verdict"]] == [
        it.verdict.frames[0].digest for it in live if it.has_verdict
    ]
    assert {it.outcome for it in live} >= {"released", "refused"}
