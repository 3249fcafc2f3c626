"""Options that several verbs share."""

import argparse
import getpass
import logging
import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from safety_monitor.compat.parameter_names import FLAT_NAMES
from safety_monitor.config.parameter_file import missing_relative_paths, ours, read_parameters
from safety_monitor.config.parameters import NODES, declared, parse_settings
from safety_monitor.core.errors import SetupError
from safety_monitor.gate.settings import GateSettings
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.monitor.settings import MonitorSettings

if TYPE_CHECKING:
    from safety_monitor.models.server import Server

_LOG = logging.getLogger(__name__)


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


def add_person(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--person", help="your name, for the audit log; by default your login")


def person(arguments: argparse.Namespace) -> str:
    return str(arguments.person or getpass.getuser())


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, help="folder of public sets (or SAFETY_MONITOR_DATA)")


def add_server(parser: argparse.ArgumentParser, role: str, purpose: str) -> None:
    parser.add_argument(f"--{role}-server", metavar="URL", help="an OpenAI-compatible address")
    parser.add_argument(f"--{role}-model", metavar="NAME", help=f"the model there that {purpose}")


def server(arguments: argparse.Namespace, role: str) -> "Server | None":
    from safety_monitor.models.server import Server

    address, model = (getattr(arguments, f"{role}_{part}") for part in ("server", "model"))
    if bool(address) != bool(model):
        raise SetupError(f"--{role}-server and --{role}-model go together. Give both.")
    return Server(address, model) if address else None


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Before the long work, so that none of it is lost."""
    taken = [path.resolve() for path in inputs if path]
    for path in filter(None, outputs):
        place = path.resolve()
        if place in taken or (place.name == "metadata.yaml" and place.exists()):
            raise SetupError(
                f"Writing {path} would overwrite an input or another output. Rename it."
            )
        if path.is_dir() or not os.access(place.parent, os.W_OK):
            raise SetupError(f"Cannot write {path}. Name a file in a folder that exists.")
        taken.append(place)


def refuse_to_replace(arguments: argparse.Namespace) -> None:
    if arguments.out.exists() and not arguments.force:
        raise SetupError(f"{arguments.out} exists. Choose another name, or add --force.")


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)


def node_parameters(arguments: argparse.Namespace) -> dict[str, dict[str, Any]]:
    """What --params and --set give to each node, checked."""
    given = dict(map(_assignment, arguments.set))
    parameters, namespace = {}, getattr(arguments, "namespace", None)
    for node, kind in NODES.items():
        from_file = read_parameters(arguments.params, node, namespace) if arguments.params else {}
        parameters[node] = {**from_file, **ours(given, kind)}
        parse_settings(kind, parameters[node])
    return parameters


def monitor_settings(arguments: argparse.Namespace, **fixed: Any) -> MonitorSettings:
    given = node_parameters(arguments)["monitor_node"]
    settings = parse_settings(MonitorSettings, {**given, **ours(fixed, MonitorSettings)})
    if arguments.params:
        for path in missing_relative_paths(settings):
            _LOG.warning(
                "%s is not in %s. A relative path is read from the current folder, and not from "
                "the parameter file's. Give the full path.",
                path,
                Path.cwd(),
            )
    return settings


def gate_settings(arguments: argparse.Namespace) -> GateSettings:
    return parse_settings(GateSettings, node_parameters(arguments)["gate_node"])


def _assignment(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise SetupError(f"--set {text} has no value. Write it like --set threads=2.")
    fields = declared(GateSettings) | declared(MonitorSettings)
    fields |= {f"motion.{key}": field for key, field in MotionSettings.model_fields.items()}
    field = fields.get(FLAT_NAMES.get(name, name))
    if (field and isinstance(field.default, str)) or name.endswith(".type"):
        return name, value
    try:
        parsed = yaml.safe_load(value)
    except (yaml.YAMLError, ValueError, RecursionError):
        raise SetupError(f"--set {text} cannot be read. Write a list like [a, b].") from None
    wants_list = field and isinstance(field.default, list) and not value.startswith("[")
    return name, [
        item.strip() for item in value.split(",") if item.strip()
    ] if wants_list else parsed
