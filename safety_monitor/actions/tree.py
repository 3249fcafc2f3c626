"""Behaviour trees in XML."""

import itertools
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from safety_monitor.actions.calls import Call
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_NESTING

_CONTROL = {
    "root",
    "behaviortree",
    "sequence",
    "sequencewithmemory",
    "reactivesequence",
    "pipelinesequence",
    "fallback",
    "reactivefallback",
    "selector",
    "parallel",
    "inverter",
    "repeat",
    "retryuntilsuccessful",
    "recoverynode",
    "forcesuccess",
    "forcefailure",
}
# Subtrees that call each other can multiply without end.
_MOST_VISITS = 10_000
_BOOKKEEPING = {"id", "name", "btcpp_format", "main_tree_to_execute"}


def parse_xml(text: str) -> Element | None:
    try:
        return fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise BadInputError(
            "The XML has a DTD or entities, which are never expanded. Send it without them."
        ) from None
    except (ParseError, ValueError, LookupError):
        return None


def read_tree(root: Element) -> Iterator[str | Call]:
    """The leaves of every branch in order, with subtrees where they are called."""
    trees = {tree.get("ID", ""): tree for tree in root.iter("BehaviorTree")}
    called = {trees.get(call.get("ID", "")) for call in root.iter("SubTree")}
    blackboard: dict[str, list[str]] = {}
    read: set[Element] = set()

    def port(value: str) -> str:
        return " and ".join(blackboard.get(value.strip("{}"), [value.strip("{}")]))

    def walk(element: Element, inside: tuple[Element, ...]) -> Iterator[str | Call]:
        if len(inside) > MAX_NESTING or next(visits) > _MOST_VISITS:
            raise RecursionError
        read.add(element)
        tag, ports = element.tag.rpartition("}")[2], dict(element.attrib)
        subtree = trees.get(ports.get("ID", "")) if tag == "SubTree" else None
        if tag.lower() in _CONTROL:
            # Scripts ride on control nodes as attributes.
            yield from (value for key, value in ports.items() if key.lower() not in _BOOKKEEPING)
            yield element.text or ""
            yield (
                f"repeat what follows {ports['num_cycles']} times" if "num_cycles" in ports else ""
            )
        else:
            tag = ports.pop("ID", tag) if tag in ("Action", "Condition", "SubTree") else tag
            arguments = [(key, port(value)) for key, value in ports.items()]
            yield Call(tag, (*arguments, ("", (element.text or "").strip())))
            given = (
                {ports.get("output_key", ""): ports.get("value", "")} if subtree is None else ports
            )
            for key, value in given.items():
                blackboard.setdefault(key, []).append(value)
        if subtree is not None and subtree not in inside:
            yield from walk(subtree, (*inside, element))
        for child in element:
            # The model only declares nodes, and a called tree is read at its call.
            if child.tag != "TreeNodesModel" and child not in called:
                yield from walk(child, (*inside, element))
            yield child.tail or ""

    visits = itertools.count()
    yield from walk(root, ())
    for tree in trees.values():
        if tree not in read:
            yield from walk(tree, ())
