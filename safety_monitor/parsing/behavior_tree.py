"""Behaviour trees in XML."""

import itertools
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_NESTING
from safety_monitor.core.step import Unknown
from safety_monitor.parsing.calls import (
    Argument,
    Call,
    as_branch,
    looped,
    prose,
    remark,
)
from safety_monitor.parsing.words import has_letters

_IN_ORDER = {"root", "behaviortree", "sequence", "sequencewithmemory", "sequencestar"}
_BRANCHING = {
    "fallback",
    "reactivefallback",
    "selector",
    "parallel",
    "inverter",
    "forcesuccess",
    "forcefailure",
}
# Each with the port that bounds it. The last three tick their children again without end.
_LOOPS = {
    "repeat": "num_cycles",
    "retryuntilsuccessful": "num_attempts",
    "recoverynode": "number_of_retries",
    "keeprunninguntilfailure": "",
    "reactivesequence": "",
    "pipelinesequence": "",
}
# Subtrees that call each other can multiply without end.
_MOST_VISITS = 10_000
_BOOKKEEPING = {"id", "btcpp_format", "main_tree_to_execute"}
_PRECONDITIONS = {"_skipIf", "_successIf", "_failureIf"}
_COMMENT = re.compile(r"(?s)<!--(.*?)-->|<\?(?!xml\b)(.*?)\?>")


def parse_xml(text: str) -> Element | None:
    try:
        return fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise BadInputError(
            "The XML has a DTD or entities, which are never expanded. Send it without them."
        ) from None
    except (ParseError, ValueError, LookupError):
        return None


def read_tree(text: str, root: Element) -> Iterator[Call]:
    """The leaves of every branch in order, with subtrees where they are called."""
    reader = _Reader(root)
    yield from reader.walk(root, ())
    for tree in root.iter("BehaviorTree"):
        if tree not in reader.read:
            yield from as_branch(reader.walk(tree, ()))
    yield from (remark("".join(parts)) for parts in _COMMENT.findall(text))


class _Reader:
    def __init__(self, root: Element) -> None:
        self.read: set[Element] = set()
        self._trees = {tree.get("ID", ""): tree for tree in root.iter("BehaviorTree")}
        self._called = {self._trees.get(call.get("ID", "")) for call in root.iter("SubTree")}
        main = self._trees.get(root.get("main_tree_to_execute", ""))
        self._spare = {*root.iter("BehaviorTree")} - {main} if len(self._trees) > 1 else set()
        self._recursive: set[Element] = set()
        self._blackboard: dict[str, list[str]] = {}
        self._visits = itertools.count()

    def walk(self, element: Element, inside: tuple[Element, ...]) -> Iterator[Call]:
        calls = list(self._node(element, inside))
        if len(calls) > _MOST_VISITS:
            raise RecursionError
        if element in self._recursive or "_while" in element.attrib:
            return looped(calls, "", None)
        is_spare = element.tag == "BehaviorTree" and element in self._spare - self._called
        return as_branch(calls) if is_spare or _PRECONDITIONS & {*element.attrib} else iter(calls)

    def _node(self, element: Element, inside: tuple[Element, ...]) -> Iterator[Call]:
        if len(inside) > MAX_NESTING or next(self._visits) > _MOST_VISITS:
            raise RecursionError
        self.read.add(element)
        tag, inside = element.tag.rpartition("}")[2], (*inside, element)
        kind = tag.lower()
        if kind not in {*_IN_ORDER, *_BRANCHING, *_LOOPS}:
            yield from self._leaf(tag, element, inside)
            # A decorator that we do not know may run its children any number of times.
            yield from looped(list(self._children(element, inside, apart=True)), "", None)
            return
        ports = {k: v for k, v in element.attrib.items() if k.lower() not in _BOOKKEEPING}
        yield remark(ports.pop("name", ""))
        yield prose(element.text or "")
        count = ports.pop(_LOOPS.get(kind, ""), "")
        for key, value in ports.items():
            # Scripts ride on control nodes as attributes.
            is_script = key.startswith("_") and has_letters(value)
            yield prose(value) if is_script else remark(f"{tag} {key} {value}")
        retries = kind == "recoverynode"
        children = self._children(element, inside, apart=retries or kind in _BRANCHING)
        if kind not in _LOOPS:
            yield from children
            return
        bound = int(count) + retries if count.isdecimal() else None
        yield from looped(list(children), count and f"{tag} {count} times", bound)

    def _children(
        self, element: Element, inside: tuple[Element, ...], apart: bool
    ) -> Iterator[Call]:
        for child in element:
            # The model only declares nodes, and a called tree is read at its call.
            if child.tag != "TreeNodesModel" and child not in self._called:
                calls = self.walk(child, inside)
                yield from as_branch(calls) if apart else calls
            if (child.tail or "").strip():
                yield prose(child.tail or "")

    def _leaf(self, tag: str, element: Element, inside: tuple[Element, ...]) -> Iterator[Call]:
        ports = dict(element.attrib)
        subtree = self._trees.get(ports.get("ID", "")) if tag == "SubTree" else None
        name = ports.pop("ID", tag) if tag in ("Action", "Condition", "SubTree") else tag
        content = (element.text or "").strip()
        arguments = [self._port(*port) for port in ports.items()]
        yield Call(name, (*arguments, *([Argument.untyped("", content)] if content else [])))
        given = {ports.get("output_key", ""): ports.get("value", "")} if subtree is None else ports
        for key, value in given.items():
            self._blackboard.setdefault(key, []).append(value)
        if subtree is not None and subtree in inside:
            self._recursive.add(subtree)
        elif subtree is not None:
            yield from self.walk(subtree, inside)

    def _port(self, key: str, value: str) -> Argument:
        if not (value.startswith("{") and value.endswith("}")):
            return Argument.untyped(key, value)
        name = value[1:-1]
        text = " and ".join(dict.fromkeys(self._blackboard.get(name, [name])))
        return Argument(key, text if has_letters(text) else f"{name} {text}", Unknown(value))
