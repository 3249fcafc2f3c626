"""Which entries of a behaviour tree's blackboard have one known value."""

import re
from xml.etree.ElementTree import Element

_ASSIGNMENT = re.compile(r"\s*(\w+)\s*:?=\s*(?:'([^']*)'|(-?\d+(?:\.\d+)?|true|false))\s*")


def assignments(node: Element, kind: str) -> dict[str, str]:
    """The literals that a node writes."""
    if kind == "setblackboard" and "{" not in node.get("value", "{"):
        return {node.get("output_key", "").strip("{}"): node.get("value", "")}
    statements = node.get("code", "").split(";") if kind == "script" else []
    found = (_ASSIGNMENT.fullmatch(statement) for statement in statements)
    return {it[1]: it[2] or it[3] or "" for it in found if it}


def is_only_read(key: str, root: Element, writer: Element) -> bool:
    """Whether nothing else can change it. Any port may be an output, so one alone may have it."""
    word, ports = re.compile(rf"\b{re.escape(key)}\b"), set()
    if len(word.findall(writer.get("code", ""))) > 1:
        return False
    for node in (it for it in root.iter() if it is not writer):
        for port, value in node.attrib.items():
            is_script = port in ("code", "output_key", "key", "if") or port.startswith("_")
            if port in ("_autoremap", "__autoremap", "__shared_blackboard") or value == "{=}":
                return False
            if is_script and word.search(value):
                return False
            if value in (f"{{{key}}}", f"{{@{key}}}"):
                ports.add((node.tag, node.get("ID"), port))
    return len(ports) <= 1
