"""Options that several verbs share."""

import argparse
from pathlib import Path
from typing import Any

import yaml

from safety_monitor.core.errors import SetupError
from safety_monitor.core.parameter_file import NODES, ours, read_parameters
from safety_monitor.core.settings import GateSettings, MonitorSettings, parse_settings


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--params", type=Path, metavar="FILE", help="a ROS parameter file")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="one parameter, such as operating_point=cautious; may be repeated",
    )


def add_namespace(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="", help="the namespace of the nodes")


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def node_parameters(arguments: argparse.Namespace) -> dict[str, dict[str, Any]]:
    """What --params and --set give to each node, checked."""
    given = dict(map(_assignment, arguments.set))
    parameters = {}
    for node, kind in NODES.items():
        from_file = read_parameters(arguments.params, node) if arguments.params else {}
        parameters[node] = {**from_file, **ours(given, kind)}
        parse_settings(kind, parameters[node])
    return parameters


def monitor_settings(arguments: argparse.Namespace, **fixed: Any) -> MonitorSettings:
    return parse_settings(MonitorSettings, {**node_parameters(arguments)["monitor_node"], **fixed})


def _assignment(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise SetupError(f"--set {text} has no value. Write it like --set threads=2.")
    field = (GateSettings.model_fields | MonitorSettings.model_fields).get(name)
    if field and isinstance(field.default, str):
        return name, value
    try:
        parsed = yaml.safe_load(value)
    except yaml.YAMLError:
        raise SetupError(f"--set {text} cannot be read. Write a list like [a, b].") from None
    wants_list = field and isinstance(field.default, list) and not value.startswith("[")
    return name, [
        item.strip() for item in value.split(",") if item.strip()
    ] if wants_list else parsed
