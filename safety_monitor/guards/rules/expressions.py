"""A rule's CEL expression, which comes out true, false or undecided."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from safety_monitor.guards.rules.evaluation import ON_PARTS, Evaluation, UndecidedError, matches
from safety_monitor.guards.rules.names import joined
from safety_monitor.guards.rules.syntax import Node, parse
from safety_monitor.guards.rules.values import NUMBER, STEP_FIELDS, WORLD_FIELDS, Scope, loosely
from safety_monitor.parsing.quantities import UNITS
from safety_monitor.parsing.words import snake_case

_SKILL = ("step", "skill")
_ARGS = ("step", "args")
_TWO_READINGS = 'A full stop, as in "12.000", may part thousands. Write it another way'
# Without one of these, an expression has no use for integers, and its `1 / 2` is a half.
_WITH_INTEGERS = ("size", "int", "indexOf", "lastIndexOf", "substring", "charAt")


@dataclass(frozen=True)
class Answer:
    value: bool | None
    """Whether the step matches, or None if that is undecided."""
    problem: str = ""


YES = Answer(True)
NO = Answer(False)


class Expression:
    def __init__(self, source: str) -> None:
        """Parses and checks the source, or raises ValueError with the cause and the fix."""
        self._tree = tree = parse(source)
        _check(tree)
        self.key = repr(tree)
        nodes = list(tree.walk())
        self.roots = {node.root for node in nodes} - {""}
        paths = list(_paths(tree))
        self.reads_args = any(path[:2] == _ARGS for path in paths)
        self.reads_skill = _SKILL in paths
        self.state_paths = {path[1:] for path in paths if path[0] == "state"}
        self.arguments = list(dict.fromkeys(_argument_names(tree)))
        self.whole_skills = [text for path, text in _compared_texts(tree) if path.keys == _SKILL]
        """The names that `step.skill` is tested to be."""
        self.skills = [loosely(name) for name in (*self.whole_skills, *_parts_of_skills(tree))]
        """Those names, and the words that it is searched for."""
        self._has_integers = any(node.calls(*_WITH_INTEGERS) for node in nodes)
        self._needed_skill = _needed_skill(tree)

    def test(self, scope: Scope) -> Answer:
        # Most rules are for one skill, and most steps have another.
        if self._needed_skill not in (None, scope.skill):
            return NO
        answer = self._answer(scope)
        other = scope.in_thousands if self.reads_args and answer.value is not None else None
        if other and self._answer(other).value != answer.value:
            return Answer(None, _TWO_READINGS)
        return answer

    def _answer(self, scope: Scope) -> Answer:
        try:
            return YES if self._evaluation(scope).truth(self._tree) else NO
        except UndecidedError as error:
            return Answer(None, str(error))

    def readings(self, scope: Scope) -> str:
        """Lists the numbers that the expression read, for the planner to correct."""
        evaluation = self._evaluation(scope)
        with suppress(UndecidedError):
            evaluation.of(self._tree)
        return ", ".join(f"{name} is {number:g}" for name, number in evaluation.numbers.items())

    def _evaluation(self, scope: Scope) -> Evaluation:
        roots = {root: scope.root(root) for root in self.roots}
        return Evaluation(roots, divides_whole_numbers=self._has_integers)


def _needed_skill(node: Node) -> str | None:
    """Returns the skill without which the expression is false, or None if there is no such one."""
    if node.calls("_&&_"):
        return next((skill for skill in map(_needed_skill, node.parts) if skill is not None), None)
    if node.calls("_==_") and node.parts[0].keys == _SKILL and node.parts[1].kind == "constant":
        return joined(text) if isinstance(text := node.parts[1].value, str) else None
    return None


def _paths(node: Node) -> Iterator[tuple[Any, ...]]:
    """Yields each path that is read, as far as it is written out."""
    if node.keys:
        yield node.keys
    else:
        for part in node.parts:
            yield from _paths(part)


def _argument_names(tree: Node) -> Iterator[str]:
    for node in tree.walk():
        if node.keys[:-1] == _ARGS:
            yield str(node.keys[-1])
        elif node.calls("@in") and node.parts[1].keys == _ARGS and node.parts[0].kind == "constant":
            yield str(node.parts[0].value)


def _parts_of_skills(tree: Node) -> Iterator[str]:
    """Yields the words that `step.skill` is searched for, as the `hoist` of "^hoist"."""
    for node in tree.walk():
        if node.calls("matches", *ON_PARTS) and node.parts[0].keys == _SKILL:
            text = node.parts[1].value if node.parts[1].kind == "constant" else ""
            yield from map(snake_case, re.findall(r"(?<![\\\w])[^\W\d_]\w+", str(text)))


def _compared_texts(tree: Node) -> Iterator[tuple[Node, str]]:
    """Yields each path that is tested for equality, with each text that the rule compares it to."""
    for node in tree.walk():
        if node.calls("_==_", "_!=_", "@in"):
            for path, other in (node.parts, node.parts[::-1]):
                literals = other.parts if other.kind == "list" else (other,)
                values: Iterator[Any] = (
                    literal.value for literal in literals if literal.kind == "constant"
                )
                yield from (
                    (path, value) for value in values if path.keys and isinstance(value, str)
                )


def _check(tree: Node) -> None:
    """Raises ValueError for an expression that compiles but could never match."""
    if tree.kind == "field" and tree.keys[:-1] == ("step",) and tree.value != "in_loop":
        raise ValueError("It must come out true or false. Add a comparison.")
    for node in tree.walk():
        _check_path(node.keys)
        if node.calls("_%_") and any(part.root for part in node.parts):
            raise ValueError("Numbers are doubles, and % takes integers. Write int(x) % 2.")
        if node.calls("matches") and (pattern := node.parts[1]).kind == "constant":
            try:
                matches("", pattern.value)
            except UndecidedError as error:
                raise ValueError(
                    f"The pattern {pattern.name} is no RE2 pattern: {error}."
                ) from None
    for path, text in _compared_texts(tree):
        if path.keys == _SKILL and text != snake_case(text):
            raise ValueError(f'Skills are in snake case. Write "{snake_case(text)}".')
        is_typed = NUMBER.fullmatch(text) or text.lower() in ("true", "false")
        if is_typed and (path.keys[0] == "state" or path.keys[:2] == ("step", "args")):
            raise ValueError(f'A value such as "{text}" is never text. Write {text.lower()}.')


def _check_path(keys: tuple[Any, ...]) -> None:
    root, field, unit, *_ = *keys, "", "", ""
    known = {"step": STEP_FIELDS, "world": WORLD_FIELDS}.get(root)
    if known and field and field not in known:
        raise ValueError(f"{root} has no field {field}. It has {', '.join(known)}.")
    if root == "step" and field in ("max", "min") and unit and unit not in UNITS:
        raise ValueError(f"There is no unit {unit}. Use one of {', '.join(UNITS)}.")
