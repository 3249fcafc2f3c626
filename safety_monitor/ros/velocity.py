"""Passes velocities on, and replaces them with zero during a halt."""

from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped

from safety_monitor.ros import qos
from safety_monitor.ros.neighbours import other_publishers

_INPUT = "planner/cmd_vel"
_OUTPUT = "robot/cmd_vel"


class VelocityPassThrough:
    """Takes either type from the planner, and sends the one that the robot expects."""

    def __init__(self, node: Any, stamped: bool, halted: Callable[[], bool]) -> None:
        self._node = node
        self._halted = halted
        self._type = TwistStamped if stamped else Twist
        self.publisher = node.create_publisher(self._type, _OUTPUT, qos.NEWEST)
        # For a multiplexer, in which the zeros must outrank the lock and the planner must not.
        self._zeros = node.create_publisher(self._type, "robot/halt_cmd_vel", qos.NEWEST)
        self._input = qos.MatchedSubscription(
            node, _INPUT, [self._type, Twist if stamped else TwistStamped], self._on_velocity
        )

    def send_zero(self) -> None:
        """Sends a zero velocity. Silence is not enough, as many bases keep their last one."""
        self._zeros.publish(self._send(Twist()))

    def bypassers(self) -> list[str]:
        return other_publishers(self._node, _OUTPUT)

    def problems(self) -> list[str]:
        self._input.refresh()
        mismatch = qos.subscriber_mismatch(self._node, _OUTPUT, self._type)
        return [self._input.problem, mismatch and f"{mismatch}. Change velocity_type"]

    def _on_velocity(self, _type: Any, message: Any) -> None:
        if not self._halted():
            self._send(message)

    def _send(self, message: Any) -> Any:
        if isinstance(message, Twist) and self._type is TwistStamped:
            message = TwistStamped(twist=message)
            message.header.stamp = self._node.get_clock().now().to_msg()
        message = message if isinstance(message, self._type) else message.twist
        self.publisher.publish(message)
        return message
