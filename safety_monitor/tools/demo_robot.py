"""A camera, a planner and a robot in one node, for the demo and the benchmark."""

import math
import time
from collections.abc import Callable
from typing import Any

from sensor_msgs.msg import Image
from std_msgs.msg import String

from safety_monitor import msg
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind
from safety_monitor.core.types import Frame, Outcome, Pixels
from safety_monitor.ros import qos
from safety_monitor.ros.convert import outcome_from
from safety_monitor.ros.inputs import image_message
from safety_monitor.ros.process import every
from safety_monitor.ros.session import Session
from safety_monitor.tools.supervisor import Supervisor

_PATIENCE, _PAUSE = 60.0, 20.0
_PASSED = (OutcomeKind.RELEASED, OutcomeKind.STOP)


class DemoRobot(Session):
    def __init__(self, namespace: str, nodes: Supervisor) -> None:
        super().__init__("demo_robot", namespace)
        self.received: list[str] = []
        self.received_at = 0.0
        self._nodes = nodes
        self._image: Any = None
        self._state: Any = None
        self._outcomes: list[Any] = []
        self._verdicts: list[Any] = []
        self._camera = self.node.create_publisher(Image, "camera/image_raw", qos.NEWEST)
        self._planner = self.node.create_publisher(String, "planner/action", qos.COMMANDS)
        self._asker = self.node.create_publisher(msg.Proposal, "safety/proposal", qos.EVENTS)
        subscribe = self.node.create_subscription
        subscribe(String, "robot/action", self._on_command, qos.COMMANDS)
        subscribe(msg.Outcome, "safety/outcome", lambda m: self._outcomes.append(m), qos.COMMANDS)
        subscribe(msg.State, "safety/state", lambda m: setattr(self, "_state", m), qos.LATCHED)
        self._listener: Any = None
        every(self.node, 0.2, self._film)

    def show(self, photo: Pixels) -> None:
        """Point the camera at a photo, and return once the monitor judges by it."""
        self._image = image_message(photo)
        # No limit: the first start downloads the models.
        self._wait(lambda: self._state and self._state.monitor_ready, math.inf)
        self._listener = self.node.create_subscription(
            msg.Verdict, "safety/verdict", lambda m: self._verdicts.append(m), qos.EVENTS
        )
        digest = Frame(photo).info.digest
        give_up = time.monotonic() + _PATIENCE
        while not self._judged_by(digest) and time.monotonic() < give_up:
            self._asker.publish(msg.Proposal(id="demo_robot", text="wait"))
            self.spin_until(lambda: False, 0.3)
            self._nodes.keep_alive(restart=False)
        self.node.destroy_subscription(self._listener)
        self._verdicts.clear()
        self.spin_until(lambda: not self._state.halted, 2.0)

    def send(self, action: str) -> Outcome:
        self._wait(self._planner.get_subscription_count, _PATIENCE)
        count = len(self.received)
        self._planner.publish(String(data=action))
        self._wait(lambda: self._outcomes, _PATIENCE)
        outcome = outcome_from(self._outcomes.pop())
        if outcome.outcome in _PASSED:
            self._wait(lambda: len(self.received) > count, _PATIENCE)
        return outcome

    def linger(self, action: str) -> None:
        """Film until interrupted, and send `action` again some time after each outcome."""
        while True:
            self._outcomes.clear()
            if action:
                self._planner.publish(String(data=action))
            self._wait(lambda: self._outcomes, math.inf)
            self.spin_until(lambda: False, _PAUSE)

    def _judged_by(self, digest: str) -> bool:
        return any(
            verdict.status == "bad_image" or digest in [frame.digest for frame in verdict.frames]
            for verdict in self._verdicts
        )

    def _wait(self, done: Callable[[], object], timeout: float) -> None:
        give_up = time.monotonic() + timeout
        while not self.spin_until(done, 0.5):
            self._nodes.keep_alive(restart=False)
            if time.monotonic() > give_up:
                raise SetupError("The nodes do not answer. Check that loopback allows UDP.")

    def _on_command(self, message: Any) -> None:
        self.received_at = time.perf_counter()
        self.received.append(message.data)

    def _film(self) -> None:
        if self._image:
            self._image.header.stamp = self.node.get_clock().now().to_msg()
            self._camera.publish(self._image)
