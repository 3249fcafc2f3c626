"""Publishes a node's health on /diagnostics."""

from collections.abc import Iterable, Mapping
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from safety_monitor.ros.convert import wire_text


class Diagnostics:
    def __init__(self, node: Any) -> None:
        self._node = node
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._logged: list[str] = []

    def publish(self, error: str, warnings: Iterable[str], values: Mapping[str, object]) -> None:
        """Publishes the status, leaving out empty texts. A new warning is also logged."""
        warnings = [warning for warning in warnings if warning]
        for warning in warnings:
            if warning not in self._logged:
                self._node.get_logger().warning(warning)
        self._logged = warnings
        level = DiagnosticStatus.WARN if warnings else DiagnosticStatus.OK
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if error else level,
            name=self._node.get_fully_qualified_name(),
            hardware_id="safety_monitor",
            message=wire_text("; ".join(filter(None, [error, *warnings]))) or "OK",
            values=[
                KeyValue(key=key, value=wire_text(str(value))) for key, value in values.items()
            ],
        )
        array = DiagnosticArray(status=[status])
        array.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(array)
