"""Which entries of a behaviour tree's blackboard have one known value."""

import re
from xml.etree.ElementTree import Element

_ASSIGNMENT = re.compile(r"\s*(\w+)\s*:?=\s*(?:'([^']*)'|(-?\d+(?:\.\d+)?|true|false))\s*")
# These ports give a subtree the blackboard of its parent.
_SHARING = ("_autoremap", "__autoremap", "__shared_blackboard")


def assignments(node: Element, kind: str) -> dict[str, str]:
    """Returns the literal values that a node writes to the blackboard, by their keys."""
    if kind == "setblackboard" and "{" not in node.get("value", "{"):
        return {node.get("output_key", "").strip("{}"): node.get("value", "")}
    statements = node.get("code", "").split(";") if kind == "script" else []
    found = (_ASSIGNMENT.fullmatch(statement) for statement in statements)
    return {match[1]: match[2] or match[3] or "" for match in found if match}


def is_only_read(key: str, root: Element, writer: Element) -> bool:
    """Whether nothing but the writer's one assignment can change this entry of the blackboard.

    A port may be an output unless the tree's model says otherwise, so the entry may be given to
    declared inputs, or else to one kind of port only.
    """
    word = re.compile(rf"\b{re.escape(key)}\b")
    ports = set()
    inputs, outputs = _declared(root, "input_port"), _declared(root, "output_port", "inout_port")
    if len(word.findall(writer.get("code", ""))) > 1:
        return False
    for node in root.iter():
        for port, value in node.attrib.items():
            if node is writer and port in ("code", "output_key", key, *_SHARING):
                continue
            is_script = port in ("code", "output_key", "key", "if") or port.startswith("_")
            if port in _SHARING or value.strip() == "{=}":
                return False
            if (is_script or ":=" in value) and word.search(value):
                return False
            if port not in ("name", "ID") and _entry_of(port, value) == key:
                ports.add((node.get("ID", node.tag), port))
    is_read_by_one = len(ports) <= 1 and ports.isdisjoint(outputs)
    return is_read_by_one or ports <= inputs - outputs


def _declared(root: Element, *directions: str) -> set[tuple[str, str]]:
    """Returns the ports of these directions in the tree's model, each after its kind of node."""
    return {
        (node.get("ID", ""), port.get("name", ""))
        for node in root.iterfind("TreeNodesModel/*")
        if node.tag != "SubTree"
        for port in node
        if port.tag in directions
    }


def _entry_of(port: str, value: str) -> str:
    """Returns the entry that a port writes to if it is an output.

    Versions of BehaviorTree.CPP take `{v}`, `${v}`, `{@v}` and a bare `v`, and `=` for the port's
    own name.
    """
    entry = value.strip("${@} \t\n")
    return port if entry == "=" else entry
