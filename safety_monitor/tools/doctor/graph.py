"""The doctor's checks of the running ROS graph."""

from collections.abc import Iterator
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.qos import ReliabilityPolicy

from safety_monitor.core.errors import SetupError
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.gate.settings import GateSettings
from safety_monitor.guards.laws import unknown
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros import qos
from safety_monitor.ros.channels.channel import parameter_of
from safety_monitor.ros.codec import Field, load_interface
from safety_monitor.ros.session import Session
from safety_monitor.tools.doctor.check import Check, Level

# Discovery can take 3 s, and the nodes report once a second.
_LISTEN_SECONDS = 4.5
# Discovery is over by then, so a new client finds its server at once.
_SERVICE_SECONDS = 1.0
_NODES = ("gate_node", "monitor_node")


def check_graph(namespace: str, monitor: MonitorSettings, gate: GateSettings) -> list[Check]:
    reports: dict[str, Any] = {}

    def on_diagnostics(array: Any) -> None:
        reports.update({status.name: status for status in array.status})

    with Session("safety_doctor", namespace) as session:
        node = session.node
        node.create_subscription(DiagnosticArray, "/diagnostics", on_diagnostics, 50)
        session.spin_until(lambda: False, _LISTEN_SECONDS)
        ours = {name: reports.get(f"{node.get_namespace().rstrip('/')}/{name}") for name in _NODES}
        # The nodes know their own remapping, so their word on a topic's name comes first.
        facts = {
            item.key: item.value for report in ours.values() if report for item in report.values
        }
        return [
            *(_node_check(name, report) for name, report in ours.items()),
            *check_channels(node, gate, facts),
            *check_cameras(node, monitor, facts),
            _clock_check(node, facts),
            *_unknown_things_check(facts.get("unknown things", "")),
        ]


def _node_check(name: str, report: Any) -> Check:
    if report is None:
        return Check(name, Level.WARN, "Not running in this namespace and ROS_DOMAIN_ID.")
    levels = {DiagnosticStatus.OK: Level.OK, DiagnosticStatus.WARN: Level.WARN}
    return Check(name, levels.get(report.level, Level.FAIL), report.message)


def _unknown_things_check(names: str) -> Iterator[Check]:
    if names:
        yield Check("things", Level.WARN, f"Of no known kind: {names}. {unknown.ADVICE}")


def check_channels(node: Any, gate: GateSettings, facts: dict[str, str]) -> Iterator[Check]:
    """Checks that the gate can open each channel, and that the robot is at its other end."""
    for name, channel in gate.channels.items():
        is_built_in = name == "action"
        type_name = facts.get("command_type", channel.type) if is_built_in else channel.type
        try:
            interface = _interface(name, channel, type_name)
        except SetupError as error:
            yield Check(f"channel {name}", Level.FAIL, str(error))
            continue
        if channel.kind != "msg":
            yield _server_check(node, name, channel, interface)
            continue
        planner = facts.get(f"{channel.planner} topic", channel.planner)
        robot = facts.get(f"{channel.robot} topic", channel.robot)
        # The gate always has this channel, even where the site uses only others.
        if is_built_in and len(gate.channels) > 1 and _is_unused(node, planner, robot):
            yield Check(planner, Level.OK, "Not in use. The gate has other channels.")
        else:
            yield from _topic_checks(node, planner, robot, interface)


def _interface(name: str, channel: ChannelSettings, type_name: str) -> Any:
    """Returns a channel's ROS type. Raises `SetupError` if it or a named field is missing."""
    interface = load_interface(type_name, channel.kind, parameter_of(name, "type"))
    message_type = interface
    if channel.kind != "msg":
        message_type = interface.Goal if channel.kind == "action" else interface.Request
    for setting in ("field", "stop_field", "kind_field"):
        Field(message_type, getattr(channel, setting), parameter_of(name, setting))
    return interface


def _server_check(node: Any, name: str, channel: ChannelSettings, interface: Any) -> Check:
    if channel.kind == "action":
        # Only an action's server publishes its status.
        answers = bool(node.get_publishers_info_by_topic(f"{channel.robot}/_action/status"))
    else:
        answers = node.create_client(interface, channel.robot).wait_for_service(_SERVICE_SECONDS)
    if answers:
        detail = f"A server answers on {channel.robot}. The planner must call {channel.planner}."
        return Check(f"channel {name}", Level.OK, detail)
    advice = "Start it, or give the channel its name."
    return Check(f"channel {name}", Level.WARN, f"No server answers on {channel.robot}. {advice}")


def _is_unused(node: Any, planner: str, robot: str) -> bool:
    ends = [
        *node.get_publishers_info_by_topic(planner),
        *node.get_publishers_info_by_topic(robot),
        *node.get_subscriptions_info_by_topic(robot),
    ]
    return all(end.node_name == "gate_node" for end in ends)


def _topic_checks(node: Any, planner: str, robot: str, message_type: Any) -> Iterator[Check]:
    mismatch = qos.publisher_mismatch(node, planner, message_type)
    if mismatch:
        yield Check(planner, Level.FAIL, f"{mismatch}.")
    elif node.get_publishers_info_by_topic(planner):
        yield Check(planner, Level.OK, "A planner publishes.")
    else:
        yield Check(planner, Level.WARN, "No planner publishes. Remap its output to this topic.")
    names = [offer.node_name for offer in node.get_publishers_info_by_topic(robot)]
    if "gate_node" in names:
        names.remove("gate_node")
    mismatch = qos.subscriber_mismatch(node, robot, message_type)
    if names:
        advice = f"bypassing the gate. Remap that to {planner}."
        yield Check(robot, Level.WARN, f"{', '.join(names)} publishes here, {advice}")
    elif mismatch:
        yield Check(robot, Level.FAIL, f"{mismatch}.")
    elif node.get_subscriptions_info_by_topic(robot):
        yield Check(robot, Level.OK, "The robot listens, and nothing bypasses the gate.")
    else:
        yield Check(robot, Level.WARN, "Nothing listens, so every command will be refused.")


def check_cameras(node: Any, monitor: MonitorSettings, facts: dict[str, str]) -> Iterator[Check]:
    for name in monitor.cameras:
        topic = facts.get(f"{name} topic", name)
        yield _camera_check(node, topic, is_required=monitor.require_image)


def _camera_check(node: Any, topic: str, *, is_required: bool) -> Check:
    offers = node.get_publishers_info_by_topic(topic)
    if not (offers or is_required):
        return Check(topic, Level.OK, "No camera publishes, and require_image is false.")
    if not offers:
        return Check(topic, Level.WARN, "No camera publishes. Start it, or remap the topic.")
    kind = offers[0].topic_type
    if kind not in ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"):
        return Check(
            topic, Level.FAIL, f"It carries {kind}. Use an Image or CompressedImage topic."
        )
    lossy = any(offer.qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT for offer in offers)
    if lossy and kind.endswith("/Image"):
        advice = "Publish reliably or compressed, or use config/fastdds_large_images.xml."
        return Check(topic, Level.WARN, f"Best effort drops frames over 0.5 MB. {advice}")
    return Check(topic, Level.OK, f"{kind}, {'best effort' if lossy else 'reliable'}.")


def _clock_check(node: Any, facts: dict[str, str]) -> Check:
    simulated = bool(node.get_publishers_info_by_topic("/clock"))
    follows = facts.get("use_sim_time")
    if follows and (follows == "True") != simulated:
        source = "is" if simulated else "is not"
        advice = "Verdicts are not affected, but stamps are."
        return Check(
            "clock",
            Level.WARN,
            f"/clock {source} published, and use_sim_time is {follows}. {advice}",
        )
    skews = [f"{key}: {value}" for key, value in facts.items() if "skew" in key]
    return Check("clock", Level.OK, "; ".join(["Simulated" if simulated else "System", *skews]))
