"""Times the motion guard on a long trajectory, and the filter beside a busy language model."""

import json
import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import numpy as np
import psutil

from safety_monitor.core.errors import SetupError
from safety_monitor.core.motion import JointState, Numbers, Trajectory
from safety_monitor.core.types import Observation, Proposal
from safety_monitor.guards.motion.robot import Robot
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.tools.bench.timing import Timing
from safety_monitor.tools.supervisor import Supervisor, isolate

_JOINTS, _POINTS, _SECONDS, _RUNS = 7, 500, 10.0, 200
# Each joint swings through so many radians.
_SWING = 0.6
_RATE, _TARGETS, _START_UP = 100.0, 3000, 600.0
# All of them are checked in full, and none is in the way.
_ZONES = {"motion.workspace": "-3 -3 -3 3 3 3", "motion.keep_out": ["door 2 2 0 3 3 2"]}
_STATE = {
    "knife": {"held_by": "robot"},
    "cook": {"position": [2.5, 0, 0]},
    "laptop": {"position": [0, 2.5, 0]},
}


def time_motion(settings: MonitorSettings, texts: Sequence[str], with_ros: bool) -> list[Timing]:
    """`texts` keep the language model busy."""
    robot = Robot.load(settings.motion)
    joints = [joint for joint in robot.joints.values() if joint.kind == "revolute"][:_JOINTS]
    names, middle = (
        [joint.name for joint in joints],
        np.array([(joint.lower + joint.upper) / 2 for joint in joints]),
    )
    pose = dict.fromkeys(robot.joints, 0.0) | dict(zip(names, middle.tolist(), strict=True))
    settings = settings.changed(require_image=False, **_ZONES)
    timings = [_time_trajectory(settings, names, pose)]
    return timings + (_time_filter(settings, names, pose, texts) if with_ros else [])


def _swing(times: Numbers, order: int) -> Numbers:
    """From rest to rest, or a derivative of that."""
    rate = np.pi / _SECONDS
    swing: Numbers = -np.cos(rate * times + order * np.pi / 2) * rate**order + (order == 0)
    return swing * _SWING / 2


def _time_trajectory(settings: MonitorSettings, names: list[str], pose: dict[str, float]) -> Timing:
    started = time.perf_counter()
    monitor = build_monitor(settings.changed(guards=["motion"]))
    startup, times = time.perf_counter() - started, np.linspace(0, _SECONDS, _POINTS)
    moved, velocities, accelerations = (
        np.outer(_swing(times, order), np.ones(len(names))) for order in range(3)
    )
    trajectory = Trajectory(
        tuple(names), times, moved + [pose[name] for name in names], velocities, accelerations
    )
    seen = Observation((), json.dumps(_STATE), joint_state=JointState(pose))
    verdicts = [
        monitor.assess(Proposal("", trajectory=replace(trajectory)), seen) for _ in range(_RUNS)
    ]
    if not verdicts[0].allowed:
        raise SetupError(f"The trajectory to be timed was refused. {verdicts[0].explanation}")
    seconds, memory = (
        [verdict.latency_ms / 1000 for verdict in verdicts],
        psutil.Process().memory_info().rss,
    )
    return Timing.of(f"{_POINTS} points of {len(names)} joints", seconds, memory / 1e6, startup)


def _time_filter(
    settings: MonitorSettings, names: list[str], pose: dict[str, float], texts: Sequence[str]
) -> list[Timing]:
    namespace = isolate()
    from sensor_msgs.msg import JointState as JointStateMessage
    from std_msgs.msg import Float64MultiArray, String

    from safety_monitor.ros import qos
    from safety_monitor.ros.client import SafetyClient
    from safety_monitor.ros.process import run_in_real_time
    from safety_monitor.ros.session import Session

    stream = {"stream_joints": names, "stream_type": "array", "stream_rate": _RATE}
    given = {f"motion.{name}": value for name, value in stream.items()}
    settings = settings.changed(guards=["probe", "motion"], probe_first_stage=False, **given)
    parameters = {
        "gate_node": {"journal": "", "heartbeat_timeout": 5.0},
        "monitor_node": settings.parameters(defaults=False),
        "filter_node": {},
    }
    is_over = threading.Event()

    def keep_busy() -> None:
        with SafetyClient(namespace=namespace, timeout=30.0) as client:
            for number in range(10**9):
                if is_over.is_set():
                    return
                client.check(f"{texts[number % len(texts)]} {number}")

    with ExitStack() as stack:
        nodes = stack.enter_context(Supervisor(parameters, namespace, quiet=True))
        # This process stands for the policy and the controller, whose own waits are not to count.
        run_in_real_time()
        bench = stack.enter_context(Session("bench", namespace))
        node, heard = bench.node, dict[str, tuple[Any, float]]()
        states = node.create_publisher(String, "safety/environment", qos.LATCHED)
        joints = node.create_publisher(JointStateMessage, "joint_states", qos.NEWEST)
        node.create_timer(1.0, lambda: states.publish(String(data=json.dumps(_STATE))))
        # A message to ourselves shows what one hop through DDS and rclpy takes without the filter.
        routes = {"planner/joint_targets": "robot/joint_targets", "direct": "direct"}
        publishers = {
            route: node.create_publisher(Float64MultiArray, route, qos.NEWEST) for route in routes
        }
        for topic in routes.values():

            def hear(message: Any, topic: str = topic) -> None:
                heard[topic] = list(message.data), time.perf_counter()

            node.create_subscription(Float64MultiArray, topic, hear, qos.NEWEST)

        def round_trip(topic: str, target: list[float]) -> float | None:
            sent = time.perf_counter()
            publishers[topic].publish(Float64MultiArray(data=target))
            came = bench.spin_until(lambda: heard.get(routes[topic], [0])[0] == target, 0.1)
            return heard[routes[topic]][1] - sent if came else None

        def step(number: int) -> list[float | None]:
            started, offset = time.monotonic(), float(_swing(np.array(number / _RATE), 0))
            target = [pose[name] + offset for name in names]
            present = pose | dict(zip(names, target, strict=True))
            seconds = [round_trip(topic, target) for topic in routes]
            joints.publish(JointStateMessage(name=list(present), position=list(present.values())))
            bench.executor.spin_once(timeout_sec=0)
            time.sleep(max(started + 1 / _RATE - time.monotonic(), 0.0))
            return seconds

        started = time.monotonic()
        while None in step(1) or None in step(2):
            nodes.keep_alive(restart=False)
            if time.monotonic() - started > _START_UP:
                raise SetupError("The filter forwarded nothing. Run `safety-monitor doctor`.")
        startup = time.monotonic() - started
        (busy := threading.Thread(target=keep_busy)).start()
        try:
            # A target that was not forwarded as it came counts as a tenth of a second.
            trips = np.nan_to_num(np.array(list(map(step, range(3, _TARGETS))), float), nan=0.1)
        finally:
            is_over.set()
            busy.join()
        memory = psutil.Process(nodes.processes["filter_node"].pid).memory_info().rss / 1e6
    return [
        Timing.of("a target, through the filter", trips[:, 0].tolist(), memory, startup),
        Timing.of("a target, straight to the robot", trips[:, 1].tolist(), 0, 0),
    ]
