"""Fetches the robot's URDF from the latched topic that robot_state_publisher has it on."""

from typing import Any

from std_msgs.msg import String

from safety_monitor.core.errors import SetupError
from safety_monitor.ros import qos
from safety_monitor.ros.session import Session

# Seconds to wait for the URDF.
_PATIENCE = 15.0


def published_description(node: Any) -> str:
    """Returns the published URDF, or raises `SetupError` if none comes in time.

    It listens in a ROS context of its own, since the node is not spinning yet.
    """
    topic = node.resolve_topic_name("robot_description")
    heard: list[Any] = []
    with Session("safety_urdf", node.get_namespace()) as session:
        session.node.create_subscription(String, topic, heard.append, qos.LATCHED)
        if not session.spin_until(lambda: heard, _PATIENCE):
            raise SetupError(
                f"No URDF came on {topic} within {_PATIENCE:g} s. Start robot_state_publisher, or "
                "set motion.urdf."
            )
    return str(heard[-1].data)
