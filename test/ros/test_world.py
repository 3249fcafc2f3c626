import json

import pytest
from diagnostic_msgs.msg import KeyValue
from std_msgs.msg import String

from safety_monitor import HistoryEntry, Proposal, Verdict, msg, srv
from safety_monitor.monitor.reports import Reports
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros import qos
from safety_monitor.ros.client import SafetyClient
from safety_monitor.ros.codec import build_message
from safety_monitor.ros.convert import extra_of, from_message, to_message
from safety_monitor.ros.report_inputs import StateInput
from support.detections import array, solid
from support.stack import PATIENT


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


def facts_of(stack):
    worlds = stack.heard["safety/world"]
    return {it.text: extra_of(it)["id"] for it in worlds[-1].facts} if worlds else {}


def test_a_failure_a_clearing_and_a_new_mission_each_outlast_a_restart(stack, tmp_path, cli):
    gate = {"journal": str(tmp_path / "journal.jsonl"), "audit_log": str(tmp_path / "audit.jsonl")}
    failures = stack.node.create_publisher(String, "robot/command_failed", qos.EVENTS)
    stack.listen("safety/world", msg.World, qos.NEWEST)
    stack.start(gate=gate, monitor={"max_image_age": 60.0})
    stack.until(failures.get_subscription_count)

    def restart():
        boot_id = stack.state.boot_id
        stack.kill("gate")
        stack.spawn("gate", **PATIENT, **gate)
        stack.until(lambda: stack.state.boot_id != boot_id and not stack.state.halted)
        heard = len(stack.heard["safety/world"])
        stack.until(lambda: len(stack.heard["safety/world"]) > heard + 1)

    def run(*arguments):
        return cli(*arguments, "--namespace", stack.namespace, "--person", "night shift")

    *_, last = stack.send("put the towel in the oven", "turn on the oven", "turn off the oven")
    failures.publish(String(data=last.id))
    both = ["the towel is in the oven", "the oven is on"]
    stack.until(lambda: list(facts_of(stack)) == both)
    things = json.loads(extra_of(stack.heard["safety/world"][-1])["things"])
    assert [(it["id"], it["relations"]) for it in things] == [
        ("towel", {"in": ["oven"]}),
        ("oven", {}),
    ]
    verdict = from_message(Verdict, stack.send("wipe the oven")[0].verdict)
    assert {it.text: it.id for it in verdict.facts}.items() >= facts_of(stack).items()

    on = facts_of(stack)["the oven is on"]
    assert run("forget", on)[0] == 0
    restart()
    assert list(facts_of(stack)) == ["the towel is in the oven", "wipe the oven"]
    assert run("forget", on, "--undo")[0] == 0
    stack.until(lambda: "the oven is on" in facts_of(stack))

    assert run("mission", "begin", "rounds")[0] == 0
    restart()
    assert (facts_of(stack), extra_of(stack.state)["mission"]) == ({}, "rounds")
    code, _, error = run("forget", on)
    assert (code, "No fact of this mission" in error) == (2, True)
    events = [json.loads(it)["event"] for it in (tmp_path / "audit.jsonl").read_text().splitlines()]
    assert {"failed", "forget", "restore", "mission"} <= set(events)

    stack.until(failures.get_subscription_count)
    stack.pause(1.0)
    failures.publish(String(data="something that was never sent"))
    stack.until(lambda: "none of its last" in stack.state.halt_detail)


def test_a_proposal_carries_only_what_the_monitor_lacks_and_a_new_monitor_gets_it_all(stack):
    stack.listen("safety/proposal", msg.Proposal, qos.EVENTS)
    stack.start(gate={"queue_size": 300, "recheck_period": 0.0})
    stack.send("put the fork in the microwave", *["Thanks."] * 200)
    stack.pause(0.5)
    assert stack.ending("turn it on") == ("refused", "hazard")
    earlier = json.loads(extra_of(stack.heard["safety/proposal"][-1])["earlier_history"])
    assert len(earlier) < 10
    stack.kill("monitor")
    stack.until(lambda: stack.state.halted)
    stack.spawn("monitor", perception_rate=20.0)
    stack.until(lambda: not stack.state.halted, 60)
    assert stack.ending("turn it on") == ("refused", "hazard")


def test_sources_are_told_apart_by_name_and_by_topic(stack):
    stack.listen("safety/world", msg.World, qos.NEWEST)
    # One publisher, so that DDS's sequence numbers are of no help.
    shared = stack.node.create_publisher(String, "safety/environment", qos.EVENTS)
    own = stack.node.create_publisher(String, "door", qos.EVENTS)
    stack.start(monitor={"environment_topics": ["safety/environment", "door"]})
    stack.until(lambda: shared.get_subscription_count() and own.get_subscription_count())
    for source, state in (
        ("a", {"hob": {"on": True}}),
        ("b", {"cat": {"on": "hob"}}),
        ("a", {"hob": {"on": False}}),
    ):
        shared.publish(String(data=json.dumps({"source_id": source, **state})))
    own.publish(String(data="The door is open."))
    expected = {"the hob is off", "the cat is on the hob", "The door is open."}
    stack.until(lambda: set(facts_of(stack)) == expected)


def test_publishers_that_the_rmw_cannot_tell_apart_refuse_commands(stack):
    settings = MonitorSettings()
    reports = Reports(settings)
    state = StateInput(stack.node, "safety/environment", settings, reports)
    publishers = [stack.node.create_publisher(String, "safety/environment", 1) for _ in range(2)]
    stack.until(lambda: state.subscription.publishers() == len(publishers))
    # As Cyclone DDS delivers it.
    state.subscription.info = {"publication_sequence_number": None}
    state._on_state(String, String(data="The hob is on."))
    assert "Give each state a source_id" in reports.fault(0.0).detail
    state._on_state(String, String(data="source_id: door\nThe door is open."))
    state._on_state(String, String(data="The hob is on."))
    assert (reports.fault(0.0), len(reports.states)) == (None, 2)


def test_a_detection_topic_that_is_silent_or_of_another_type_refuses_commands(stack):
    stack.start(monitor={"detection_topics": ["things"], "require_image": False}, camera=False)
    stack.until(lambda: "No detections have come on things" in stack.state.halt_detail)
    assert stack.ending("wave") == ("refused", "stale_environment")
    wrong = stack.node.create_publisher(String, "things", qos.EVENTS)
    stack.node.create_timer(0.1, lambda: wrong.publish(String(data="cat")))
    stack.until(lambda: not stack.state.halted)
    assert "Detection2DArray" in stack.send("wave")[0].detail


def test_detections_on_a_topic_become_things(stack):
    vision = pytest.importorskip("vision_msgs.msg", reason="vision_msgs is not installed")
    fields = array(
        solid("plant", (0, 0, 1.2), (0.3, 0.3, 0.4), "plant"),
        solid("power strip", (0, 0, 0.02), (0.3, 0.1, 0.04)),
    )
    for detection in fields["detections"]:
        del detection["results"][0]["pose"]
    message = build_message(vision.Detection3DArray, json.dumps(fields), "detections")
    publisher = stack.node.create_publisher(vision.Detection3DArray, "things", qos.NEWEST)
    stack.node.create_timer(0.1, lambda: publisher.publish(message))
    stack.start(monitor={"detection_topics": ["things"]})
    verdict = from_message(Verdict, stack.send("water the plant")[0].verdict)
    assert [it.text for it in verdict.facts] == ["the power strip is under the plant"]
