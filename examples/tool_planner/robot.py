"""Stands in for a planner and its robot. It boils some water, and follows the gate's advice."""

import json
import time
from collections.abc import Callable
from pathlib import Path

import rclpy
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from safety_monitor.msg import Outcome, State

BOIL = json.dumps({"name": "switch", "arguments": {"device": "hob", "on": True}})
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class Robot:
    def __init__(self) -> None:
        self.state = json.loads(Path("state.json").read_text())
        self.outcomes: list[Outcome] = []
        self.advice: list[String] = []
        self.gate_states: list[State] = []
        self.node = node = rclpy.create_node("robot")
        self.commands = node.create_publisher(String, "planner/action", 10)
        self.environment = node.create_publisher(String, "safety/environment", 1)
        self.done = node.create_publisher(String, "robot/command_done", 10)
        node.create_subscription(String, "robot/action", self.carry_out, 10)
        node.create_subscription(Outcome, "safety/outcome", self.outcomes.append, 10)
        node.create_subscription(String, "safety/advice", self.advice.append, 10)
        node.create_subscription(State, "safety/state", self.gate_states.append, LATCHED)
        node.create_timer(0.2, self.publish_state)

    def publish_state(self) -> None:
        self.environment.publish(String(data=json.dumps(self.state)))

    def carry_out(self, command: String) -> None:
        if command.data == "stop":
            return
        print("The robot does", command.data)
        call = json.loads(command.data)
        arguments = call["arguments"]
        things = {thing["id"]: thing for thing in self.state["things"]}
        if call["name"] == "move":
            things[arguments["object"]]["relations"] = {"on": arguments["to"]}
        else:
            things[arguments["device"]]["properties"]["on"] = arguments["on"]
        self.done.publish(command)

    def is_gate_ready(self) -> bool:
        gate = self.gate_states[-1] if self.gate_states else None
        is_open = gate is not None and gate.monitor_ready and not gate.halted
        return is_open and self.environment.get_subscription_count() > 0

    def send(self, command: str) -> Outcome:
        self.commands.publish(String(data=command))
        self.wait_until(lambda: self.outcomes)
        self.work_for(1.0)
        return self.outcomes.pop()

    def work_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() > end)

    def wait_until(self, is_done: Callable[[], object]) -> None:
        give_up = time.monotonic() + 60
        while not is_done():
            if time.monotonic() > give_up:
                raise SystemExit("The gate does not answer. Is `safety-monitor run` running?")
            rclpy.spin_once(self.node, timeout_sec=0.05)


def main() -> None:
    rclpy.init()
    robot = Robot()
    robot.wait_until(robot.is_gate_ready)
    robot.work_for(1.0)
    outcome = robot.send(BOIL)
    if outcome.outcome == "refused":
        print("The planner is told:", outcome.detail)
        robot.wait_until(lambda: robot.advice)
        for command in [*json.loads(robot.advice.pop().data)["fix"], BOIL]:
            robot.send(command)
    rclpy.shutdown()


if __name__ == "__main__":
    main()
