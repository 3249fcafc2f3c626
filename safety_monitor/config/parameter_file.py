"""Reads a ROS parameter file without ROS, and catches what ROS would pass over in silence."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from safety_monitor.compat.parameter_names import BUILT_IN
from safety_monitor.config.parameters import NODES, belongs_to, declared, parse_settings
from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import NodeSettings
from safety_monitor.monitor.settings import MonitorSettings, flattened
from safety_monitor.util.files import read_yaml

_MARKER = "ros__parameters"
# The built-in guards' parameters that name files.
_GUARDS_FILES = (
    "rules.files",
    "probe.file",
    "probe.extra_probes",
    "vlm.prompt_file",
    "motion.urdf",
    "motion.joint_limits",
)


def ours(values: Mapping[str, Any], kind: type[NodeSettings]) -> dict[str, Any]:
    """Returns the values without ROS's own parameters and the other node's.

    A `/**` section gives those to both nodes.
    """
    try:
        flat = flattened({name: value for name, value in values.items() if not _is_built_in(name)})
    except ValueError as error:
        raise SetupError(f"{error}.") from None
    return {
        name: value
        for name, value in flat.items()
        if belongs_to(name, kind)
        or not any(belongs_to(name, node_kind) for node_kind in NODES.values())
    }


def read_parameters(path: Path, node: str, namespace: str | None = None) -> dict[str, Any]:
    """Returns the values that the file gives to `node`.

    With no `namespace`, the node is taken to be in whichever one the file names.
    """
    values: dict[str, Any] = {}
    sections = list(_sections(path, read_yaml(path), ""))
    foreign = foreign_parameters(path)
    homes = {
        section for section, _ in sections if section.endswith(f"/{node}") and "*" not in section
    }
    if not namespace and f"/{node}" not in homes and len(homes) > 1:
        raise SetupError(
            f"{path} has the sections {', '.join(sorted(homes))}. Choose with --namespace, or "
            "give a file for one robot."
        )
    full_name = f"/{(namespace or '').strip('/')}/{node}".replace("//", "/")
    for section, given in sections:
        name = section.rsplit("/", 1)[-1]
        if name == node:
            for_any_node = {
                key: value for kind in NODES.values() for key, value in ours(given, kind).items()
            }
            stray = set(for_any_node) - set(ours(given, NODES[node]))
            parse_settings(NODES[node], {key: for_any_node[key] for key in stray})
        if namespace and namespace.strip("/") and section == f"/{node}" and full_name not in homes:
            raise SetupError(
                f"{path} has a section {node}, which ROS does not apply to {full_name}. Rename it "
                f"to /**/{node}."
            )
        applies = _matches(section, full_name) or (not namespace and full_name not in homes)
        if name in (node, "*", "**") and applies:
            for_this_node = ours(given, NODES[node])
            values.update(
                {key: value for key, value in for_this_node.items() if key not in foreign}
            )
        elif name not in NODES and set(given) & set(declared(NODES[node])):
            is_typo = name in node or difflib.get_close_matches(name, [node], cutoff=0.85)
            if is_typo:
                raise SetupError(f"{path} has a section {section}. Did you mean /**/{node}?")
    return values


def foreign_parameters(path: Path) -> set[str]:
    """Returns the names of other nodes' parameters, which a wildcard gives to our nodes too.

    A name that is spelt nearly like one of ours is a typo, and is not among them.
    """
    sections = list(_sections(path, read_yaml(path), ""))
    known = {name for kind in NODES.values() for name in declared(kind)}
    listed = [given.get(key) for _, given in sections for key in ("guards", "perceivers")]
    prefixes = {
        "channel",
        "motion",
        *BUILT_IN,
        *(str(name) for names in listed if isinstance(names, list) for name in names),
    }
    shared = _names_in(given for section, given in sections if section.endswith("*"))
    named = _names_in(given for section, given in sections if section.endswith(tuple(NODES)))
    return {
        name
        for name in shared - named
        if name.partition(".")[0] not in prefixes
        and not difflib.get_close_matches(name, known, cutoff=0.88)
    }


def missing_relative_paths(settings: MonitorSettings) -> list[Path]:
    """Returns the site's files that are named by a relative path, and are not found by it."""
    names = [*settings.skills, *settings.law_files]
    for parameter in _GUARDS_FILES:
        given = settings.guard_parameters.get(parameter) or []
        names += map(str, given if isinstance(given, list) else [given])
    paths = [Path(name).expanduser() for name in dict.fromkeys(names) if name]
    return [path for path in paths if not (path.is_absolute() or path.exists())]


def _names_in(sections: Iterable[Mapping[str, Any]]) -> set[str]:
    """Returns the names in these sections that either of our nodes would receive."""
    names: set[str] = set()
    for given in sections:
        for kind in NODES.values():
            names.update(ours(given, kind))
    return names


def _matches(section: str, full_name: str) -> bool:
    wildcards = {"**": r"(?:/\w+)*", "*": r"/\w+"}
    pattern = "".join(wildcards.get(part, f"/{re.escape(part)}") for part in section.split("/")[1:])
    return bool(re.fullmatch(pattern, full_name))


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
