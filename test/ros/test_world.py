import json

from diagnostic_msgs.msg import KeyValue
from std_msgs.msg import String

from safety_monitor import HistoryEntry, Proposal, msg, srv
from safety_monitor.ros import qos
from safety_monitor.ros.client import SafetyClient
from safety_monitor.ros.convert import from_message, to_message


def test_a_long_history_crosses_the_wire_whole_with_its_ages():
    history = tuple(HistoryEntry(f"step {n}", age=n / 2, origin="a/msg/B") for n in range(1000))
    proposal = Proposal(
        "go", (*history, HistoryEntry("fork", False, forget=True)), origin="a/msg/B"
    )
    message = to_message(proposal)
    assert from_message(Proposal, message) == proposal
    assert (len(message.history), message.history[-2].text) == (72, "step 999")


def test_the_world_is_published_remembered_and_cleared_by_a_named_person(stack, tmp_path):
    stack.listen("safety/world", msg.World, qos.NEWEST)
    environment = stack.node.create_publisher(String, "safety/environment", qos.LATCHED)
    environment.publish(String(data="It is raining."))
    audit = tmp_path / "audit.jsonl"
    # The camera pauses while the client waits.
    stack.start(gate={"audit_log": str(audit), "queue_size": 200}, monitor={"max_image_age": 30.0})
    stack.send("put the fork in the microwave", *["Thanks."] * 100)
    assert stack.ending("turn it on") == ("refused", "hazard")
    worlds = stack.heard["safety/world"]
    stack.until(lambda: worlds and worlds[-1].steps == 101)
    fork, rain = worlds[-1].facts
    assert (fork.text, fork.step, fork.age > 0) == ("the fork is in the microwave", 1, True)
    assert (rain.text, rain.source) == ("It is raining.", "stated")

    assert not stack.call(srv.Forget, "safety/forget", words="fork").accepted
    assert not stack.call(srv.Forget, "safety/forget", person="night shift").accepted
    assert stack.call(srv.Forget, "safety/forget", words="fork", person="night shift").accepted
    assert stack.ending("turn it on") == ("released", "allowed")
    (record,) = [
        it for it in map(json.loads, audit.read_text().splitlines()) if it["event"] == "forget"
    ]
    assert (record["words"], record["person"]) == ("fork", "night shift")

    wrong = [KeyValue(key="earlier_history", value="[1]")]
    assert (
        stack.call(srv.Check, "safety/check", text="wave", extra=wrong).verdict.status
        == "bad_input"
    )
    with SafetyClient(namespace=stack.namespace) as client:
        history = ["put the fork in the oven", *["nod"] * 999]
        assert client.check("turn it on", history=history).hazard
        client.record(history[0])
        client.forget("fork")
        assert client.check("turn it on").allowed
