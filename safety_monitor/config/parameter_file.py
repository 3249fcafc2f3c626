"""Reads a ROS parameter file without ROS, and catches what ROS would pass over in silence."""

import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from safety_monitor.config.parameters import NODES, belongs_to, declared, parse_settings
from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import NodeSettings
from safety_monitor.monitor.settings import flattened
from safety_monitor.util.files import read_yaml

_MARKER = "ros__parameters"


def ours(values: Mapping[str, Any], kind: type[NodeSettings]) -> dict[str, Any]:
    """Leave out ROS's own parameters and the other node's, which `/**` gives to both."""
    try:
        flat = flattened({name: it for name, it in values.items() if not _is_built_in(name)})
    except ValueError as error:
        raise SetupError(f"{error}.") from None
    return {
        name: value
        for name, value in flat.items()
        if belongs_to(name, kind) or not any(belongs_to(name, it) for it in NODES.values())
    }


def read_parameters(path: Path, node: str) -> dict[str, Any]:
    """The values that the file gives to `node`, in any namespace."""
    values: dict[str, Any] = {}
    for section, given in _sections(path, read_yaml(path), ""):
        name = section.rsplit("/", 1)[-1]
        if name == node:
            every = {k: v for kind in NODES.values() for k, v in ours(given, kind).items()}
            stray = set(every) - set(ours(given, NODES[node]))
            parse_settings(NODES[node], {key: every[key] for key in stray})
        if name in (node, "*", "**"):
            values.update(ours(given, NODES[node]))
        elif name not in NODES and set(given) & set(declared(NODES[node])):
            is_typo = name in node or difflib.get_close_matches(name, [node], cutoff=0.85)
            if is_typo:
                raise SetupError(f"{path} has a section {section}. Did you mean /**/{node}?")
    return values


def _is_built_in(name: str) -> bool:
    built_in = ("use_sim_time", "start_type_description_service", "qos_overrides")
    return str(name).split(".")[0] in built_in


def _sections(path: Path, tree: Any, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(tree, dict):
        raise SetupError(
            f"{path}: {name.lstrip('/')} is not under `{_MARKER}:`. Follow the layout of "
            "config/safety_monitor.yaml."
        )
    for key, branch in tree.items():
        if key == _MARKER and name and isinstance(branch or {}, dict):
            yield name, branch or {}
        else:
            yield from _sections(path, branch, f"{name}/{str(key).strip('/')}")
