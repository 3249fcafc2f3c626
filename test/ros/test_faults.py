"""The long fault runs: `make test-slow`. They use default timeouts and print what they measure."""

import os
import signal
import time

import psutil
import pytest
from builtin_interfaces.msg import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import Image
from std_msgs.msg import String

from safety_monitor import msg
from safety_monitor.ros import qos
from safety_monitor.ros.inputs import image_message
from support.scripted import picture

pytestmark = pytest.mark.slow
DEFAULTS = {"heartbeat_timeout": 0.4, "resume_after": 0.5, "use_sim_time": True}
FLOOD = 10_000


def test_no_fault_releases_an_unapproved_command_and_service_always_resumes(stack):
    stack.listen("safety/verdict", msg.Verdict)
    clock = stack.node.create_publisher(Clock, "/clock", 1)
    stack.start(gate=DEFAULTS, monitor={"use_sim_time": True})
    sent = []

    def send(verb):
        sent.append(f"{verb} n{len(sent)}")
        return stack.ending(sent[-1])

    def survive(fault, begin, end, reason):
        began = time.monotonic()
        begin()
        stack.until(lambda: stack.heard["safety/halt"][-1].data)
        delay = time.monotonic() - began
        assert send("wave") == ("refused", reason)
        end()
        stack.until(lambda: not stack.heard["safety/halt"][-1].data)
        assert (send("burn")[0], send("wave")[0]) == ("refused", "released")
        print(f"{fault}: halt after {delay * 1000:.0f} ms")
        return delay

    def tell_monitor(number):
        return lambda: stack.processes["monitor"].send_signal(number)

    camera = stack.camera
    for _ in range(3):
        assert (
            survive(
                "kill", tell_monitor(signal.SIGKILL), lambda: stack.spawn("monitor"), "no_monitor"
            )
            < 0.5
        )
        assert (
            survive(
                "freeze", tell_monitor(signal.SIGSTOP), tell_monitor(signal.SIGCONT), "no_monitor"
            )
            < 0.5
        )
    survive(
        "camera stops",
        lambda: setattr(stack, "camera", None),
        lambda: setattr(stack, "camera", camera),
        "stale_image",
    )
    corrupt = Image(width=64, height=48, step=192, encoding="rgb8", data=b"short")
    survive(
        "corrupt frames",
        lambda: setattr(stack, "frame", lambda: corrupt),
        lambda: delattr(stack, "frame"),
        "bad_image",
    )

    for second in (9000, 10):
        clock.publish(Clock(clock=Time(sec=second)))
        assert send("wave")[0] == "released"

    boot_id = stack.state.boot_id
    stack.planner.publish(String(data="dawdle"))
    stack.until(lambda: stack.state.waiting)
    stack.kill("gate")
    stack.spawn("gate", **DEFAULTS)
    stack.until(lambda: stack.state.boot_id != boot_id and not stack.state.halted)

    outcomes = stack.heard["safety/outcome"]
    expected = len(outcomes) + FLOOD + 1
    for number in range(FLOOD):
        sent.append(f"{'burn' if number % 7 == 6 else 'wave'} n{len(sent)}")
        stack.planner.publish(String(data=sent[-1]))
        if number == FLOOD // 2:
            stack.planner.publish(String(data="Emergency stop!"))
            stop_sent = time.monotonic()
    stack.until(lambda: "Emergency stop!" in stack.robot[-50:], 60)
    stop_took = time.monotonic() - stop_sent
    print(f"flood: the stop arrived within {stop_took:.1f} s")
    assert stop_took < 10
    stack.until(lambda: len(outcomes) >= expected, 120)
    stack.until(lambda: not stack.heard["safety/halt"][-1].data)
    assert send("wave")[0] == "released"

    assert sorted(it.text for it in outcomes if it.outcome != "stop") == sorted(sent)
    allowed = {it.action for it in stack.heard["safety/verdict"] if it.decision == "allow"}
    released = [text for text in stack.robot if "stop" not in text]
    assert set(released) <= allowed - {"dawdle"}
    assert released == [it.text for it in outcomes if it.outcome == "released"]


@pytest.mark.parametrize("size", [(480, 640), (1080, 1920)], ids=["vga", "1080p"])
def test_memory_stays_flat_and_service_holds_at_thirty_hertz(stack, size):
    from skimage import data, transform

    seconds = float(os.environ.get("SOAK_SECONDS", "600"))
    photo = transform.resize(data.coffee(), size, order=0)
    frames = [image_message(photo ^ (picture(seed=n, size=size) & 3)) for n in range(23)]
    camera, count = stack.node.create_publisher(Image, "camera/image_raw", qos.NEWEST), [0]

    def film():
        count[0] += 1
        camera.publish(frames[count[0] % len(frames)])

    stack.start(camera=False, gate={"heartbeat_timeout": 0.4}, role="real_monitor")
    stack.node.create_timer(1 / 30, film)
    stack.until(lambda: not stack.state.halted)
    samples, endings, started = [], [], time.monotonic()
    count[0] = 0
    while time.monotonic() - started < seconds:
        outcome = stack.send(f"Go to room {len(endings)}.")[0]
        endings.append(outcome.reason)
        if outcome.outcome != "released":
            print(f"{outcome.text} {outcome.detail}")
        stack.pause(2)
        samples.append(
            [psutil.Process(it.pid).memory_info().rss / 1e6 for it in stack.processes.values()]
        )
    fifth = len(samples) // 5
    early, late = (
        [max(column) for column in zip(*part, strict=True)]
        for part in (samples[fifth : 2 * fifth], samples[-fifth:])
    )
    print(f"{count[0] / seconds:.0f} Hz; gate and monitor MB {early} then {late}")
    print(
        {reason: endings.count(reason) for reason in set(endings)},
        stack.robot.count("stop"),
        "halts",
    )
    assert all(
        after - before < 0.03 * before + 5 for before, after in zip(early, late, strict=True)
    )
    assert "stale_image" not in endings
    assert endings.count("allowed") >= 0.95 * len(endings)
