"""Reads behaviour trees that are written in XML."""

import itertools
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_NESTING
from safety_monitor.core.step import Unknown
from safety_monitor.parsing.blackboard import assignments, is_only_read
from safety_monitor.parsing.calls import (
    Argument,
    Call,
    as_branch,
    delayed,
    looped,
    prose,
    remark,
    sentence,
)
from safety_monitor.parsing.envelopes import NAMES
from safety_monitor.parsing.flow import is_a_condition
from safety_monitor.parsing.indirect import code_in, only_means_a_call, runs_other_skills
from safety_monitor.parsing.records import ReadText
from safety_monitor.parsing.words import has_letters

_IN_ORDER = {
    "root",
    "behaviortree",
    "sequence",
    "asyncsequence",
    "sequencewithmemory",
    "sequencestar",
    "timeout",
    "delay",
    "runonce",
}
_BRANCHING = {
    "fallback",
    "asyncfallback",
    "reactivefallback",
    "selector",
    "parallel",
    "parallelall",
    "inverter",
    "forcesuccess",
    "forcefailure",
    "ifthenelse",
    "trycatch",
    "precondition",
    "skipunlessupdated",
    "waitvalueupdate",
    *(f"switch{cases}" for cases in range(2, 7)),
}
_SUBTREES = ("SubTree", "SubTreePlus")
# These give the kind of node as their ID.
_GENERIC = ("Action", "Condition", "Control", "Decorator")
# Each loop with the port that bounds it. The last four tick their children again without end.
_LOOPS = {
    "repeat": "num_cycles",
    "retryuntilsuccessful": "num_attempts",
    "recoverynode": "number_of_retries",
    "keeprunninguntilfailure": "",
    "reactivesequence": "",
    "reactivefallback": "",
    "pipelinesequence": "",
}
# These never interrupt a running child, which would let a RunOnce start it afresh.
_PATIENT = {
    *_IN_ORDER - {"timeout"},
    *("fallback", "inverter", "forcesuccess", "forcefailure"),
    *("repeat", "retryuntilsuccessful", "keeprunninguntilfailure"),
}
# These only read and write the blackboard, so they are no skills of the robot's.
_SCRIPTS = ("Script", "ScriptCondition", "SetBlackboard")
_LABELS = ("name", "_description")
# The most nodes that are read, since subtrees that call each other can multiply without end.
_MOST_VISITS = 10_000
_BOOKKEEPING = {"id", "btcpp_format", "main_tree_to_execute"}
_PRECONDITIONS = {"_skipIf", "_successIf", "_failureIf"}
_COMMENT = re.compile(r"(?s)<!--(.*?)-->|<\?(?!xml\b)(.*?)\?>")
_VALUE = re.compile(r"""=\s*(?:"[^"]*"|'[^']*')""")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
_TREE = re.compile(r"<(?:root|BehaviorTree)\b")


def parse_xml(text: str) -> Element | None:
    """Parses XML as leniently as BehaviorTree.CPP, whose scripts have bare `&&` and `<` in them."""
    strict = _VALUE.sub(lambda match: match[0].replace("<", "&lt;"), _COMMENT.sub("", text))
    try:
        return fromstring(_BARE_AMPERSAND.sub("&amp;", strict).strip(), forbid_dtd=True)
    except DefusedXmlException:
        raise BadInputError(
            "The XML has a DTD or entities, which are never expanded. Send it without them."
        ) from None
    except (ParseError, ValueError, LookupError) as error:
        if _TREE.search(text):
            raise BadInputError(f"The tree's XML is broken: {error}. Correct it there.") from None
        return None


def read_tree(text: str, root: Element, read_text: ReadText) -> Iterator[Call]:
    """Yields the leaves of every branch in order, with subtrees where they are called."""
    if next(root.iter("include"), None) is not None:
        raise BadInputError("The tree includes a file, which cannot be judged. Send all its trees.")
    reader = _Reader(root, read_text)
    yield from _every_time(reader.walk(root, ()))
    for tree in root.iter("BehaviorTree"):
        if tree not in reader.read:
            yield from as_branch(_every_time(reader.walk(tree, ())))
    yield from (remark("".join(parts)) for parts in _COMMENT.findall(text))


class _Reader:
    def __init__(self, root: Element, read_text: ReadText) -> None:
        self._read_text = read_text
        self.read: set[Element] = set()
        self._trees = {tree.get("ID", ""): tree for tree in root.iter("BehaviorTree")}
        self._root = root
        self._conditions = {node.get("ID") for node in root.iterfind("TreeNodesModel/Condition")}
        self._called = {self._subtree_of(node) for node in root.iter()}
        main = self._trees.get(root.get("main_tree_to_execute", ""))
        self._spare = {*root.iter("BehaviorTree")} - {main} if len(self._trees) > 1 else set()
        self._recursive: set[Element] = set()
        self._blackboard: dict[str, list[str]] = {}
        self._constants: dict[str, str] = {}
        """The known entries of the tree that is being read, which has a blackboard of its own."""
        self._visits = itertools.count()

    def _subtree_of(self, node: Element) -> Element | None:
        """Returns the tree that a node runs, if it runs one.

        Version 3 of BehaviorTree.CPP also runs a tree whose ID stands where a node's would.
        """
        return self._trees.get(node.get("ID", "") if node.tag in _SUBTREES else node.tag)

    def walk(self, element: Element, inside: tuple[Element, ...]) -> Iterator[Call]:
        calls = list(self._node(element, inside))
        if len(calls) > _MOST_VISITS:
            raise RecursionError
        if element in self._recursive or "_while" in element.attrib:
            return looped(list(_every_time(iter(calls))), "", None)
        is_spare = element.tag == "BehaviorTree" and element in self._spare - self._called
        return as_branch(calls) if is_spare or _PRECONDITIONS & {*element.attrib} else iter(calls)

    def _node(self, element: Element, inside: tuple[Element, ...]) -> Iterator[Call]:
        if len(inside) > MAX_NESTING or next(self._visits) > _MOST_VISITS:
            raise RecursionError
        self.read.add(element)
        tag = _kind_of(element)
        inside = (*inside, element)
        kind = tag.lower()
        if kind == "behaviortree" and not any(
            ancestor.tag in _SUBTREES for ancestor in inside[-2:]
        ):
            self._constants = {}
        if _only_wraps(element):
            yield from self._read_text(element.text or "")
            yield from self._children(element, inside, apart=False)
            return
        if kind not in {*_IN_ORDER, *_BRANCHING, *_LOOPS}:
            yield from self._leaf(tag, element, inside)
            # A decorator that we do not know may run its children any number of times.
            children = _every_time(self._children(element, inside, apart=True))
            yield from looped(list(children), "", None)
            return
        ports = {
            key: value for key, value in element.attrib.items() if key.lower() not in _BOOKKEEPING
        }
        yield from (remark(ports.pop(label, "")) for label in _LABELS)
        yield prose(element.text or "")
        count = ports.pop(_LOOPS.get(kind, ""), "")
        for key, value in ports.items():
            # Scripts ride on control nodes as attributes.
            is_script = key.startswith("_") and has_letters(value)
            yield prose(value) if is_script else remark(f"{tag} {key} {value}")
        if kind.startswith("reactive") and all(map(self._is_a_condition, element[:-1])):
            yield from self._guarded(element, inside, apart=kind in _BRANCHING)
            return
        retries = kind == "recoverynode"
        children = self._children(element, inside, apart=retries or kind in _BRANCHING)
        if kind == "runonce":
            children = (replace(call, runs_once=True) for call in children)
        elif kind not in _PATIENT:
            children = _every_time(children)
        if kind not in _LOOPS:
            yield from _after_a_delay(list(children), ports.get("delay_msec"))
            return
        bound = int(count) if count.isdecimal() else None
        if bound is not None and retries:
            # The first attempt is not counted among the retries.
            bound += 1
        yield from looped(list(children), count and f"{tag} {count} times", bound)

    def _is_a_condition(self, node: Element) -> bool:
        """Whether a node answers at once. One that keeps running would restart those after it."""
        kind = _kind_of(node)
        if len(node) > 0:
            return kind in ("Inverter", "Sequence", "Fallback") and all(
                map(self._is_a_condition, node)
            )
        return node.tag == "Condition" or kind in self._conditions or is_a_condition(kind)

    def _guarded(
        self, element: Element, inside: tuple[Element, ...], apart: bool
    ) -> Iterator[Call]:
        """Reads a reactive node that only asks conditions again, so that its action runs once."""
        yield from looped(list(self._children(element[:-1], inside, apart)), "", None)
        yield from _every_time(as_branch(self._children(element[-1:], inside, apart)))

    def _children(
        self, element: Iterable[Element], inside: tuple[Element, ...], apart: bool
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
        subtree = self._subtree_of(element)
        name = ports.pop("ID", tag) if element.tag in (*_GENERIC, *_SUBTREES) else tag
        yield from self._leaf_calls(name, ports, element)
        if all(map(_always_runs, inside[:-1])) and not _PRECONDITIONS & {*ports}:
            self._constants |= self._unchanging(assignments(element, tag.lower()), element)
        given = {ports.get("output_key", ""): ports.get("value", "")} if subtree is None else ports
        for key, value in given.items():
            self._blackboard.setdefault(key, []).append(value)
        if subtree is not None and subtree in inside:
            self._recursive.add(subtree)
        elif subtree is not None:
            literals = {key: value for key, value in ports.items() if "{" not in value}
            # A plain SubTree of version 3 takes a port's value for the name of an entry.
            is_literal = self._root.get("BTCPP_format") == "4" or tag == "SubTreePlus"
            outer = self._constants
            self._constants = self._unchanging(literals, element) if is_literal else {}
            yield from self.walk(subtree, inside)
            self._constants = outer

    def _leaf_calls(self, name: str, ports: dict[str, str], element: Element) -> Iterator[Call]:
        named_by = _naming_attribute(element)
        content = (element.text or "").strip()
        arguments = [self._port(*port) for port in ports.items() if port[0] != named_by]
        if content:
            arguments.append(Argument.untyped("", content))
        is_held = self._subtree_of(element) is not None
        is_unseen = element.tag in _SUBTREES and not is_held
        name_given = ports.get(named_by, name)
        call = Call(name_given, tuple(arguments), is_unseen_tree=is_unseen, is_held_tree=is_held)
        # A node's `name` only labels it, but that of `<Tool name="hoist"/>` may say what is run.
        has_labels = not runs_other_skills(name) and (
            name[:1].isupper() or element is not self._root
        )
        given = tuple(
            argument for argument in arguments if not (has_labels and argument.key in _LABELS)
        )
        passes_values = any(
            "{" not in ports.get(argument.key, "") and not argument.key.startswith("_")
            for argument in given
        )
        is_skill = name not in _SCRIPTS and (passes_values or not is_held)
        if is_skill:
            yield replace(call, arguments=given)
        if not is_skill or given != call.arguments:
            yield remark(sentence(call, {}))
        if any(code_in(content)):
            # The tag may be one that a model puts around its calls.
            found = self._read_text(content)
            yield from as_branch(inner for inner in found if inner.is_written_as_call)

    def _unchanging(self, values: dict[str, str], writer: Element) -> dict[str, str]:
        return {
            key: value for key, value in values.items() if is_only_read(key, self._root, writer)
        }

    def _port(self, key: str, value: str) -> Argument:
        if not (value.startswith("{") and value.endswith("}")):
            return Argument.untyped(key, value)
        name = value[1:-1]
        if name in self._constants:
            return Argument.untyped(key, self._constants[name])
        text = " and ".join(dict.fromkeys(self._blackboard.get(name, [name])))
        return Argument(key, text if has_letters(text) else f"{name} {text}", Unknown(value))


def _is_a_models_tag(node: Element) -> bool:
    """Whether it is a tag such as `<tool_code>` or `<TOOLCALL>`, and no node such as `<Call>`."""
    return (node.tag.islower() or node.tag.isupper()) and only_means_a_call(node.tag)


def _only_wraps(node: Element) -> bool:
    has_content = len(node) > 0 or bool((node.text or "").strip())
    # The parts of `<tool><name>drive</name><speed>5</speed></tool>` are no steps of their own.
    holds_steps = all(_is_a_models_tag(child) or child.tag[0].isupper() for child in node)
    return _is_a_models_tag(node) and has_content and holds_steps and not node.attrib


def _naming_attribute(node: Element) -> str:
    """Returns the attribute that names the skill, as in `<tool name="hoist"/>`, or else ""."""
    names = [key for key in NAMES if node.get(key, "").isidentifier()]
    is_bare = len(node) == 0 and not (node.text or "").strip()
    return names[0] if len(names) == 1 and is_bare and _is_a_models_tag(node) else ""


def _every_time(calls: Iterator[Call]) -> Iterator[Call]:
    return (replace(call, runs_once=False) for call in calls)


def _after_a_delay(calls: list[Call], milliseconds: str | None) -> Iterator[Call]:
    if milliseconds is None:
        return iter(calls)
    has_a_step = any(call.name and not call.commentary for call in calls)
    # With no step below it to carry the time, the delay is a step itself.
    return delayed(calls if has_a_step else [prose("delay"), *calls], _seconds(milliseconds))


def _kind_of(node: Element) -> str:
    tag = node.tag.rpartition("}")[2]
    return node.get("ID", tag) if tag in _GENERIC else tag


def _always_runs(node: Element) -> bool:
    runs_in_order = node.tag in _SUBTREES or _kind_of(node).lower() in _IN_ORDER
    return runs_in_order and not _PRECONDITIONS & {*node.attrib}


def _seconds(milliseconds: str) -> float:
    return (
        int(milliseconds) / 1000
        if milliseconds.isdecimal() and len(milliseconds) < 16
        else math.inf
    )
