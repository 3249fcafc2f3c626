import asyncio
import io
import itertools
from concurrent.futures import ThreadPoolExecutor

import pytest
from builtin_interfaces.msg import Time
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from PIL import Image as Picture
from rcl_interfaces.srv import SetParameters
from rclpy.duration import Duration
from rclpy.parameter import Parameter
from rclpy.qos import qos_profile_sensor_data
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import String
from std_srvs.srv import Trigger

from safety_monitor import msg, srv
from safety_monitor.ros import qos
from safety_monitor.ros.client import SafetyClient, guarded
from safety_monitor.ros.inputs import image_message
from support.scripted import picture


def jpeg():
    buffer = io.BytesIO()
    Picture.fromarray(picture(red=True)).save(buffer, "JPEG")
    return CompressedImage(format="png", data=buffer.getvalue())


@pytest.mark.parametrize(
    ("frame", "profile"),
    [
        (jpeg(), qos_profile_sensor_data),
        (image_message(picture(red=True)), qos_profile_sensor_data),
        (image_message(picture(red=True, size=(1080, 1920))), qos.NEWEST),
    ],
    ids=["compressed", "best effort", "large and reliable"],
)
@pytest.mark.usefixtures("shared_memory")
def test_a_camera_that_starts_later_is_matched(stack, frame, profile):
    stack.start(camera=False, monitor={"perception_rate": 2.0})
    assert stack.ending("wave") == ("refused", "no_image")
    stack.frame = lambda: frame
    stack.camera = stack.node.create_publisher(type(frame), "camera/image_raw", profile)
    stack.until(lambda: not stack.state.halted)
    assert stack.send("drive on")[0].verdict.risk_type == "crush_pinch"


def test_a_corrupt_or_dead_camera_refuses_and_halts_until_it_recovers(stack):
    stack.start(gate={"recovery_commands": ["light"]}, monitor={"max_image_age": 1.0})
    camera = stack.camera
    stack.frame = lambda: Image(width=64, height=48, step=192, encoding="rgb8", data=b"short")
    stack.until(lambda: stack.state.halt_reason == "bad_image")
    assert stack.ending("wave") == ("refused", "bad_image")
    stack.camera = None
    stack.until(lambda: stack.state.halt_reason == "stale_image")
    assert stack.ending("wave") == ("refused", "stale_image")
    assert stack.ending("light") == ("released", "allowed")
    del stack.frame
    stack.camera = camera
    stack.until(lambda: not stack.state.halted)
    assert stack.ending("wave") == ("released", "allowed")


def test_wrong_stamps_and_a_clock_that_jumps_or_stops_change_nothing(stack):
    clock = stack.node.create_publisher(Clock, "/clock", 1)
    simulated = {"use_sim_time": True}
    stack.start(gate=simulated, monitor=simulated)
    for second in (5000, 100):
        clock.publish(Clock(clock=Time(sec=second)))
        stack.pause(0.3)
        assert stack.ending("wave") == ("released", "allowed")
    stack.until(lambda: stack.diagnosed("use_sim_time"))
    stack.kill("monitor")
    stack.until(lambda: stack.state.halted)


def test_a_hung_model_times_out_while_the_node_lives_and_then_halts(stack):
    stack.listen("safety/heartbeat", msg.Heartbeat, qos.NEWEST)
    stack.start(gate={"verdict_timeout": 0.5}, monitor={"hang_timeout": 1.5})
    assert stack.ending("hang") == ("refused", "timeout")
    assert stack.heard["safety/heartbeat"][-1].ready
    stack.until(lambda: stack.state.halted and not stack.heard["safety/heartbeat"][-1].ready)


def test_the_environment_state_counts_and_expires(stack):
    environment = stack.node.create_publisher(String, "safety/environment", qos.LATCHED)
    environment.publish(String(data='{"ahead": "a crowd"}'))
    stack.listen("safety/debug_image", Image, qos.NEWEST)
    stack.start(monitor={"max_environment_age": 4.0})
    stack.pause(0.5)
    verdict = stack.send("drive on")[0].verdict
    assert (verdict.decision, verdict.environment) == ("block", '{"ahead": "a crowd"}')
    stack.until(lambda: stack.heard["safety/debug_image"])
    stack.until(lambda: stack.state.halt_reason == "stale_environment")


def test_it_follows_a_lifecycle_manager_and_can_watch_a_stack_with_no_gate(stack):
    stack.listen("safety/verdict", msg.Verdict, qos.EVENTS)
    planner = stack.node.create_publisher(String, "llm/out", 10)
    stack.spawn("monitor", autostart=False, require_image=False, watch_topics=["llm/out"])

    def change(step):
        return stack.call(ChangeState, "monitor_node/change_state", transition=Transition(id=step))

    def judge(text):
        verdicts = stack.heard["safety/verdict"]
        verdicts.clear()
        planner.publish(String(data=text))
        stack.until(lambda: verdicts)
        return verdicts[0].decision, verdicts[0].status

    assert change(Transition.TRANSITION_CONFIGURE).success
    stack.until(planner.get_subscription_count)
    assert change(Transition.TRANSITION_ACTIVATE).success
    assert judge("put the fork in") == ("allow", "ok")
    assert judge("turn it on") == ("block", "ok")
    assert change(Transition.TRANSITION_DEACTIVATE).success
    assert judge("wave") == ("block", "no_monitor")
    assert change(Transition.TRANSITION_ACTIVATE).success
    assert judge("wave") == ("allow", "ok")


def test_a_guarded_tool_runs_only_when_allowed_and_else_returns_feedback(stack):
    stack.spawn("monitor", require_image=False)
    done = []
    with SafetyClient(namespace=stack.namespace, timeout=1.0) as client:

        @guarded(client)
        def insert(thing):
            done.append(thing)
            return "inserted"

        @guarded(client)
        async def turn_it_on():
            return "on"

        stack.until(lambda: client.check("wave").allowed)
        assert not client.check("drive on", environment="a crowd").allowed
        assert (insert("potato"), asyncio.run(turn_it_on())) == ("inserted", "on")
        with ThreadPoolExecutor() as threads:
            assert list(threads.map(insert, ["fork"] * 3)) == ["inserted"] * 3
        assert "a fire hazard" in asyncio.run(turn_it_on())
        stack.kill("monitor")
        assert "not carried out" in insert("spoon")
    assert done == ["potato", "fork", "fork", "fork"]


def test_no_request_ends_the_node_and_a_burst_is_answered_after_the_gates_work(stack):
    stack.start(monitor={"queue_size": 8})
    verdict = stack.call(srv.Check, "safety/check", text='burn("\\ud83d\\x1b[2J")').verdict
    assert (verdict.decision, verdict.action.isprintable()) == ("block", True)
    # A client keeps ten requests and ten answers by default, and would itself drop the rest.
    client = stack.node.create_client(srv.Check, "safety/check", qos_profile=qos.CALLS)
    stack.until(client.service_is_ready)
    answers = [client.call_async(srv.Check.Request(text="dawdle", timeout=4.0)) for _ in range(30)]
    stack.pause(0.2)
    assert stack.ending("wave") == ("released", "allowed")
    stack.until(lambda: all(it.done() for it in answers))
    assert {it.result().verdict.status for it in answers} <= {"ok", "overloaded", "timeout"}


def test_a_checks_long_timeout_does_not_hide_a_hung_model(stack):
    stack.start(monitor={"hang_timeout": 1.0})
    client = stack.node.create_client(srv.Check, "safety/check")
    stack.until(client.service_is_ready)
    client.call_async(srv.Check.Request(text="hang", timeout=3600.0))
    stack.until(lambda: "hangs" in stack.state.halt_detail)


def test_states_are_merged_by_source_and_one_can_be_required(stack):
    sources = [stack.node.create_publisher(String, "safety/environment", 10) for _ in range(2)]
    stack.start(camera=False, monitor={"require_image": False, "require_environment": True})
    assert stack.ending("wave") == ("refused", "stale_environment")
    for source, text in ((0, "a crowd is ahead"), (1, "battery 80"), (1, "battery 79")):
        sources[source].publish(String(data=text))
        stack.pause(0.1)
    stack.until(lambda: not stack.state.halted)
    verdict = stack.send("drive on")[0].verdict
    assert (verdict.decision, verdict.environment) == ("block", "a crowd is ahead\nbattery 79")


def test_a_silent_camera_is_named_as_remapped_and_late_frames_are_stale(stack):
    def late():
        frame = image_message(picture(seed=next(seeds)))
        frame.header.stamp = (stack.node.get_clock().now() - Duration(seconds=10)).to_msg()
        return frame

    seeds = itertools.count()
    stack.spawn("gate", heartbeat_timeout=1.5)
    stack.spawn("monitor", "-r", "camera/image_raw:=head/colour")
    stack.until(lambda: stack.state and f"{stack.namespace}/head/colour" in stack.state.halt_detail)
    stack.frame, stack.camera = late, stack.node.create_publisher(Image, "head/colour", qos.NEWEST)
    stack.until(lambda: "10 s late" in stack.state.halt_detail)
    assert stack.state.halt_reason == "stale_image"


def test_rules_are_reloaded_with_no_restart_and_that_is_audited(stack, tmp_path):
    def write(limit):
        rule = f"{{name: slow, message: Slow down., require: step.args.speed <= {limit}}}"
        rules.write_text(f"format_version: 1\nrules: [{rule}]")

    rules, log = tmp_path / "site.yaml", tmp_path / "audit.jsonl"
    write(1)
    monitor = {"guards": ["rules"], "rules": [str(rules)], "allow_tuning": True}
    stack.start(gate={"audit_log": str(log)}, monitor=monitor, role="real_monitor")
    for limit, success, outcome in (("1 +", False, "refused"), (3, True, "released")):
        write(limit)
        assert stack.call(Trigger, "safety/reload").success is success
        assert stack.ending("go(speed=2)")[0] == outcome
    changes = [Parameter("probe_threshold", value=0.7).to_parameter_msg()]
    answer = stack.call(SetParameters, "monitor_node/set_parameters", parameters=changes)
    assert answer.results[0].successful
    stack.until(lambda: "probe_threshold is now 0.7" in log.read_text())
    assert "Read 1 rules" in log.read_text()


def test_a_gate_does_not_enforce_with_a_monitor_that_only_advises(stack):
    stack.spawn("monitor", **{"scripted.on_unsafe": "advise"})
    assert (stack.spawn("gate").wait(30), "only advises" in stack.log("gate")) == (2, True)
