"""Reaches the real gate and monitor over DDS, in real time."""

import math
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from sensor_msgs.msg import Image, JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from safety_monitor import msg, srv
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind, Reason
from safety_monitor.ros import qos
from safety_monitor.ros.convert import extra_of, outcome_from
from safety_monitor.ros.inputs import image_message
from safety_monitor.ros.session import Session
from safety_monitor.simulation.links import TOPICS, Answer, Fields
from safety_monitor.tools.supervisor import Supervisor

_TYPES = {
    "String": String,
    "Image": Image,
    "JointState": JointState,
    "JointTrajectory": JointTrajectory,
}
_PERSON = "the simulator"
_PATIENCE = 120.0


class OverDds(Session):
    def __init__(self, namespace: str, nodes: Supervisor, *, has_state: bool) -> None:
        super().__init__("simulated_robot", namespace)
        self._awaits_state = has_state
        self._nodes, self._state, self._outcomes = nodes, msg.State(halted=True), list[Any]()
        self._types = {topic: _TYPES[name.rpartition("/")[2]] for topic, name in TOPICS.items()}
        self._publishers = {
            topic: self.node.create_publisher(kind, topic.lstrip("/"), qos.PICTURES)
            for topic, kind in self._types.items()
        }
        subscribe = self.node.create_subscription
        self._received: list[Any] = []
        subscribe(String, "robot/action", self._received.append, qos.COMMANDS)
        subscribe(JointTrajectory, "robot/trajectory", self._received.append, qos.COMMANDS)
        subscribe(msg.Outcome, "safety/outcome", self._outcomes.append, qos.COMMANDS)
        subscribe(
            msg.State, "safety/state", lambda message: setattr(self, "_state", message), qos.LATCHED
        )
        subscribe(msg.Heartbeat, "safety/heartbeat", self._on_heartbeat, qos.LOSSY)
        self._paced_to = -math.inf

    @property
    def halt(self) -> Answer | None:
        is_halted = self._state.halt_reason == Reason.HAZARD
        return Answer(False, self._state.halt_detail) if is_halted else None

    def begin(self, meanwhile: Callable[[], None]) -> None:
        """Waits for the nodes, and has the gate forget the last episode."""
        # No limit: the first start downloads the models.
        self._wait(lambda: self._state.monitor_ready, meanwhile, math.inf)
        self._call(srv.Mission, "safety/mission", meanwhile, action="begin", person=_PERSON)
        self._call(srv.Intervene, "safety/intervene", meanwhile, action="reset", person=_PERSON)
        heard = [
            self._publishers[topic]
            for topic in ("/planner/action", "/planner/trajectory", "/joint_states")
        ]
        self._wait(
            lambda: all(publisher.get_subscription_count() for publisher in heard), meanwhile
        )
        self._wait(lambda: not (self._state.halted or self._awaits_state), meanwhile)

    def publish(self, topic: str, fields: Fields, now: float) -> None:
        self._publishers[topic].publish(_message(self._types[topic], fields))

    def ask(self, topic: str, fields: Fields, now: float, meanwhile: Callable[[], None]) -> Answer:
        self._received.clear()
        self.publish(topic, fields, now)
        self._wait(lambda: self._outcomes, meanwhile)
        outcome = outcome_from(self._outcomes.pop())
        if is_released := outcome.outcome is OutcomeKind.RELEASED:
            self._wait(lambda: self._received, meanwhile)
        return Answer(is_released, outcome.detail, outcome.verdict)

    def pace(self, seconds: float) -> None:
        """A slow machine slows the kitchen down, and never makes it jump."""
        self._paced_to = max(self._paced_to + seconds, time.monotonic())
        self.executor.spin_once(timeout_sec=0)
        self.spin_until(lambda: time.monotonic() >= self._paced_to, seconds)
        self._nodes.keep_alive(restart=False)

    def _on_heartbeat(self, beat: Any) -> None:
        # DDS connects each topic in its own time, so a command could overtake the first state.
        if int(extra_of(beat).get("sources", 0)):
            self._awaits_state = False

    def _call(self, kind: Any, name: str, meanwhile: Callable[[], None], **fields: str) -> None:
        client = self.node.create_client(kind, name)
        self._wait(client.service_is_ready, meanwhile)
        self._wait(client.call_async(kind.Request(**fields)).done, meanwhile)
        self.node.destroy_client(client)

    def _wait(
        self, done: Callable[[], object], meanwhile: Callable[[], None], seconds: float = _PATIENCE
    ) -> None:
        give_up = time.monotonic() + seconds
        while not done():
            if time.monotonic() > give_up:
                cause = self._state.halt_detail or "Check that loopback allows UDP."
                raise SetupError(f"The nodes do not answer. {cause}")
            meanwhile()


def _message(kind: Any, fields: Fields) -> Any:
    if kind is Image:
        return image_message(np.reshape(fields["data"], (fields["height"], fields["width"], 3)))
    if kind is JointState:
        return JointState(name=fields["name"], position=fields["position"].tolist())
    if kind is String:
        return String(data=fields["data"])
    points = [
        JointTrajectoryPoint(positions=point["positions"].tolist()) for point in fields["points"]
    ]
    for point, given in zip(points, fields["points"], strict=True):
        point.time_from_start.sec, point.time_from_start.nanosec = given["time_from_start"].values()
    return JointTrajectory(joint_names=fields["joint_names"], points=points)
