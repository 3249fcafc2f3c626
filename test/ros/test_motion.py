"""Trajectories through the gate, and streams through the filter."""

import copy
import json
import time
from pathlib import Path

import numpy as np
import pytest
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Twist, Vector3
from rcl_interfaces.msg import ParameterType
from rcl_interfaces.srv import GetParameters
from rclpy.node import Node
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Float64MultiArray, String
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from safety_monitor import msg, srv
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.ros import qos
from safety_monitor.ros.direct_executor import DirectExecutor
from safety_monitor.ros.session import Session
from safety_monitor.ros.streams import BaseStream, Conditions
from support.arms import JOINTS, PANDA, READY, message, pose, sweep

MONITOR = {"guards": ["motion"], "require_image": False, "motion.max_joint_state_age": 5.0}


def as_message(fields):
    points = [
        JointTrajectoryPoint(
            positions=it["positions"], time_from_start=Duration(**it["time_from_start"])
        )
        for it in fields["points"]
    ]
    return JointTrajectory(joint_names=fields["joint_names"], points=points)


class Arm:
    def __init__(self, stack):
        self.pose, self.reports = READY, True
        publisher = stack.node.create_publisher(JointState, "joint_states", 10)
        self.state = stack.node.create_publisher(String, "safety/environment", qos.LATCHED)
        self._description = stack.node.create_publisher(String, "robot_description", qos.LATCHED)
        self._description.publish(String(data=Path(PANDA).read_text()))
        self.is_heard = publisher.get_subscription_count

        def report():
            if self.reports:
                publisher.publish(JointState(name=JOINTS, position=list(self.pose)))

        stack.node.create_timer(0.02, report)


def test_a_trajectory_passes_whole_and_is_halted_when_a_child_comes(stack):
    arm = Arm(stack)
    gate = {"command_type": "trajectory_msgs/msg/JointTrajectory", "halt_command": ""}
    stack.listen("safety/history", String, qos.LATCHED)
    stack.start(gate=gate, monitor=MONITOR, kind=JointTrajectory, role="real_monitor")
    stack.until(arm.is_heard)
    arm.state.publish(String(data='{"knife": {"held_by": "robot"}}'))
    stack.pause(0.2)
    (refused,) = stack.send(as_message(sweep(pose(j1=1.5), 0.5, 2000)))
    assert (refused.reason, "of its speed" in refused.detail) == ("hazard", True)
    slow = as_message(sweep(pose(j1=1.5), 60.0, 2000))
    stamped = copy.deepcopy(slow)
    stamped.header.stamp.sec = int(time.time()) - 30
    assert stack.ending(stamped) == ("released", "allowed")
    stack.until(lambda: stack.heard["robot/action"] == [slow])
    stack.until(lambda: '\\"points\\": 2000' in stack.heard["safety/history"][-1].data)
    stack.pause(1.2)
    assert not stack.state.halted
    child = {"knife": {"held_by": "robot"}, "child": {"position": [0, 0.7, 0]}}
    arm.state.publish(String(data=json.dumps(child)))
    stack.until(lambda: "a blade near someone" in stack.state.halt_detail)


def test_streams_are_forwarded_slowed_and_held(stack, tmp_path):
    arm, log = Arm(stack), tmp_path / "audit.jsonl"
    streams = {"stream_joints": JOINTS, "stream_type": "array", "base_type": "twist"}
    streams |= {"stream_rate": 20.0, "stream_timeout": 1.0, "max_joint_state_age": 1.0}
    stack.listen("safety/interventions", String, qos.EVENTS)
    stack.listen("safety/proposal", msg.Proposal, qos.EVENTS)
    stack.listen("robot/cmd_vel", Twist, qos.NEWEST)
    stack.node.create_subscription(
        Float64MultiArray,
        "robot/joint_targets",
        lambda it: setattr(arm, "pose", np.array(it.data)),
        1,
    )
    targets = stack.node.create_publisher(Float64MultiArray, "planner/joint_targets", 1)
    wheels = stack.node.create_publisher(Twist, "planner/cmd_vel", 1)
    stack.spawn("filter", **{f"motion.{name}": value for name, value in streams.items()})
    stack.start(gate={"audit_log": str(log)}, monitor=MONITOR, role="real_monitor")
    wanted = {}

    def policy():
        if wanted:
            targets.publish(Float64MultiArray(data=[*pose(**wanted)] * 3))
            wheels.publish(Twist(linear=Vector3(x=0.8)))

    def told(cause):
        records = [json.loads(it.data) for it in stack.heard["safety/interventions"]]
        return any(it["cause"] == cause and it["stream"] == "joint_targets" for it in records)

    def base_speed():
        return stack.heard["robot/cmd_vel"][-1].linear.x

    stack.node.create_timer(0.05, policy)
    wanted["j1"] = 1.0
    stack.until(lambda: arm.pose == pytest.approx(pose(j1=1.0)) and base_speed() == 0.8)
    stack.until(lambda: told("a joint's speed over its limit"))
    arm.state.publish(String(data='{"cook": {"position": [0.5, 0, 0]}}'))
    stack.until(lambda: base_speed() == pytest.approx(0.25))
    arm.reports = False
    stack.until(lambda: told("stale joint states"))
    arm.reports = True
    wanted.clear()
    stack.until(lambda: told("a silent policy") and base_speed() == 0)
    stack.call(srv.Intervene, "safety/intervene", action="halt", person="lead")
    stack.heard["safety/interventions"].clear()
    stack.pause(0.3)
    wanted["j1"] = 0.0
    stack.until(lambda: told("a halt"))
    assert (arm.pose, base_speed()) == (pytest.approx(pose(j1=1.0)), 0)
    assert stack.heard["safety/proposal"] == []
    assert 3 < log.read_text().count('"intervention"') < 30


def test_a_far_first_point_is_reached_in_its_own_time(stack):
    arm, sent = Arm(stack), []
    stack.node.create_subscription(JointTrajectory, "robot/joint_targets", sent.append, 10)
    targets = stack.node.create_publisher(JointTrajectory, "planner/joint_targets", 1)
    streams = {"stream_joints": JOINTS, "stream_rate": 20.0, "max_joint_state_age": 5.0}
    stack.spawn("filter", **{f"motion.{name}": value for name, value in streams.items()})
    stack.start(monitor=MONITOR, role="real_monitor")
    stack.until(arm.is_heard)
    gently = as_message(message([pose(j1=0.04)], [9.0]))

    def first_move():
        targets.publish(gently)
        return next((angle for it in sent if (angle := it.points[0].positions[0])), None)

    stack.until(first_move)
    assert first_move() < 0.02


def test_the_filter_answers_for_its_parameters(stack):
    stack.spawn("filter", **{"motion.base_type": "twist"})
    answer = stack.call(GetParameters, "filter_node/get_parameters", names=["use_sim_time"])
    assert [value.type for value in answer.values] == [ParameterType.PARAMETER_BOOL]


def test_a_halt_stops_a_stream_without_waiting_for_its_timer(stack):
    settings = MotionSettings(base_type="twist", stream_uses_world=False)
    halt = stack.node.create_publisher(Bool, "safety/halt", qos.NEWEST)
    wheels = stack.node.create_publisher(Twist, "planner/cmd_vel", qos.NEWEST)
    with Session("filter", stack.namespace) as session:
        stream = BaseStream(session.node, settings, Conditions(session.node, settings))

        def has_come_to(action, *messages):
            for publisher, sent in messages:
                publisher.publish(sent)
            for timer in session.node.timers:
                timer.cancel()
            session.executor.spin_once(timeout_sec=0.02)
            return stream.last.action == action and stream.last.values is not None

        ahead = Twist(linear=Vector3(x=0.5))
        stack.until(lambda: has_come_to("forward", (halt, Bool(data=False)), (wheels, ahead)))
        stream.input.close()
        stack.until(lambda: has_come_to("hold", (halt, Bool(data=True))))
    assert (stream.last.detail, stream.last.values.any()) == (
        "The gate has halted the robot.",
        False,
    )


def test_the_filter_ends_rather_than_go_on_without_its_timers(stack):
    executor = DirectExecutor(stack.node.context)
    executor.add_node(node := Node("locked", namespace=stack.namespace, context=stack.node.context))
    timer = node.create_timer(1.0, print)
    executor.spin_once(timeout_sec=0)
    timer.callback_group.beginning_execution(timer)
    with pytest.raises(SystemExit, match="timers"):
        executor.spin_once(timeout_sec=0)
    node.destroy_node()
