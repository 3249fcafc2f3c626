"""Check the installation, the models and the running ROS graph."""

import argparse

from rich.console import Console
from rich.text import Text

from safety_monitor.cli import display, options
from safety_monitor.config.parameters import parse_settings
from safety_monitor.core.errors import SetupError
from safety_monitor.gate.settings import GateSettings
from safety_monitor.ros.installation import require_ros
from safety_monitor.tools.doctor.check import Check, Level

_COLOURS = {Level.OK: "green", Level.WARN: "yellow", Level.FAIL: "red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_settings(parser)
    options.add_namespace(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.tools.doctor.models import check_models, check_python

    settings = options.monitor_settings(arguments)
    gate = parse_settings(GateSettings, options.node_parameters(arguments)["gate_node"])
    checks = [*check_python(), *check_models(settings)]
    try:
        require_ros()
    except SetupError as error:
        checks.append(Check("ROS", Level.FAIL, str(error)))
    else:
        from safety_monitor.tools.doctor.graph import check_graph

        checks += check_graph(arguments.namespace, settings, gate)
    rows = [
        (Text(check.level, _COLOURS[check.level]), check.subject, check.detail) for check in checks
    ]
    Console().print(display.table("", ("", "check", "result"), rows))
    return int(any(check.level is Level.FAIL for check in checks))
