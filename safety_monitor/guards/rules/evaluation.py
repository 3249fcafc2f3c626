"""Evaluates a CEL syntax tree over a planner's values.

CEL by itself calls `"hot" == 220` false, and would so pass a step over. Here, reading and comparing
values is ours, and raises `UndecidedError` on one that is missing, unknown or of the wrong type.
That spreads as CEL's own errors do. Every other function is the CEL library's.
"""

import json
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from cel_expr_python import cel

from safety_monitor.guards.rules.comparisons import (
    A_LIST,
    A_NUMBER,
    A_TRUTH,
    are_equal,
    in_order,
    kind_of,
)
from safety_monitor.guards.rules.names import Name, has_words, pattern_for
from safety_monitor.guards.rules.syntax import Node, Text, environment
from safety_monitor.guards.rules.values import (
    MISSING,
    UNKNOWN,
    Arguments,
    Numeral,
    as_value,
    look_up,
    loosely,
)
from safety_monitor.util.deadline import check_deadline

_ORDERS = {"_<_": operator.lt, "_<=_": operator.le, "_>_": operator.gt, "_>=_": operator.ge}
_ARITHMETIC = ("_+_", "_-_", "_*_", "_/_")
ON_PARTS = ("contains", "startsWith", "endsWith")
# These functions ignore case, underscores and spacing, as comparisons of text do.
_ON_LOOSE_TEXT = (*ON_PARTS, "indexOf", "lastIndexOf", "split", "replace")
_ON_TEXT = (*_ON_LOOSE_TEXT, "matches", "size", "substring", "charAt", "lowerAscii", "upperAscii")
# The parser expands these two macros to functions that have no name in the language.
_MACROS = {"math.@max": "math.greatest", "math.@min": "math.least"}
# The most characters of a value that a message shows.
_LONGEST_SHOWN = 60


class UndecidedError(Exception):
    """An expression cannot be decided. The message says which value is at fault."""


class Evaluation:
    def __init__(self, roots: Mapping[str, Any], *, divides_whole_numbers: bool = False) -> None:
        self._variables = dict(roots)
        self._divides_whole_numbers = divides_whole_numbers
        self.numbers: dict[str, float] = {}
        """The numbers that have been read from the step and the state, by name."""

    def of(self, node: Node) -> Any:
        """Returns the value of a node, or raises `UndecidedError`."""
        value = _BY_KIND[node.kind](self, node)
        if value is MISSING:
            raise UndecidedError(f"{node.name} is missing")
        if value is UNKNOWN:
            raise _unknown(node)
        if isinstance(value, float) and node.root in ("step", "state"):
            self.numbers[node.name] = value
        return value

    def truth(self, node: Node) -> bool:
        value = self.of(node)
        if not isinstance(value, bool):
            raise _wrong_type(node, value, A_TRUTH)
        return value

    def _constant(self, node: Node) -> Any:
        return node.value

    def _variable(self, node: Node) -> Any:
        if node.value not in self._variables:
            # The name of a type, as in `type(x) == list`.
            return library(node.value)
        if isinstance(value := self._variables[node.value], UndecidedError):
            raise value
        return value

    def _field(self, node: Node) -> Any:
        fields = _BY_KIND[node.parts[0].kind](self, node.parts[0])
        return UNKNOWN if fields is UNKNOWN else look_up(fields, node.value)

    def _has(self, node: Node) -> bool:
        fields = self.of(node.parts[0])
        if not isinstance(fields, Mapping):
            raise _wrong_type(node.parts[0], fields, "a map")
        return _has_key(fields, node.value, node.name, node.root)

    def _list(self, node: Node) -> list[Any]:
        return [self.of(part) for part in node.parts]

    def _map(self, node: Node) -> dict[Any, Any]:
        values = self._list(node)
        return dict(zip(map(str, values[::2]), values[1::2], strict=True))

    def _loop(self, node: Node) -> Any:
        check_deadline()
        variable, accumulator = node.value
        source, start, condition, step, result = node.parts
        items = self.of(source)
        # A loop over a map goes through its keys, which would pass over what an argument holds.
        takes_a_map = not _is_an_argument(source)
        if not (isinstance(items, list) or (isinstance(items, Mapping) and takes_a_map)):
            raise _wrong_type(source, items, A_LIST)
        outer = self._variables
        self._variables = variables = outer | {accumulator: self.of(start)}
        try:
            for item in items:
                if not self.of(condition):
                    break
                variables[variable] = as_value(item)
                try:
                    variables[accumulator] = self.of(step)
                except UndecidedError as error:
                    # A later item may still decide `exists` or `all`.
                    variables[accumulator] = error
            return self.of(result)
        finally:
            self._variables = outer

    def _call(self, node: Node) -> Any:
        function, parts = node.value, node.parts
        if function in ("_&&_", "_||_"):
            return self._either(parts, deciding=function == "_||_")
        if function == "!_":
            return not self.truth(parts[0])
        if function == "_?_:_":
            return self.of(parts[1] if self.truth(parts[0]) else parts[2])
        if function == "@not_strictly_false":
            try:
                return self.of(parts[0]) is not False
            except UndecidedError:
                return True
        values = self._list(node)
        if function in ("_==_", "_!=_"):
            return _equal(parts, values) == (function == "_==_")
        if function in _ORDERS:
            return _ORDERS[function](*_ordered(parts, values))
        if function == "@in":
            return _is_in(parts, values)
        if function == "_[_]":
            return look_up(*values)
        if function == "_+_" and all(isinstance(value, list) for value in values):
            return values[0] + values[1]
        if function in _ON_TEXT:
            return self._on_text(node, values)
        return self._by_library(node, values)

    def _on_text(self, node: Node, values: list[Any]) -> Any:
        values = [value.written if isinstance(value, Numeral) else value for value in values]
        if node.value not in (*ON_PARTS, "matches"):
            return self._by_library(node, values)
        text, part = values
        # XML makes a number of "101". One that does not match is still of the wrong type.
        is_whole = isinstance(text, float) and text.is_integer()
        if is_whole and self._by_library(node, [f"{text:.0f}", part]):
            return True
        if self._by_library(node, values):
            return True
        if not isinstance(text, Name):
            return False
        if node.value != "matches":
            return has_words(text, part, node.value)
        return (pattern := pattern_for(text, part)) != part and matches(text, pattern)

    def _either(self, parts: Sequence[Node], deciding: bool) -> bool:
        """Evaluates `&&` or `||`. One side can decide, whatever is wrong with the other."""
        first_error = None
        for part in parts:
            try:
                if self.truth(part) is deciding:
                    return deciding
            except UndecidedError as error:
                first_error = first_error or error
        if first_error:
            raise first_error
        return not deciding

    def _by_library(self, node: Node, values: list[Any]) -> Any:
        function = _MACROS.get(node.value, node.value)
        values = [_as_plain(value, part) for value, part in zip(values, node.parts, strict=True)]
        if function == "matches":
            return matches(*values)
        if function in _ON_LOOSE_TEXT:
            values = list(map(loosely, values))
        if function in _ARITHMETIC and {kind_of(value) for value in values} == {A_NUMBER}:
            is_decimal = function == "_/_" and not self._divides_whole_numbers
            if is_decimal or any(isinstance(value, float) for value in values):
                values = list(map(float, values))
        try:
            result = library(_source_of_call(function, len(values), node.kind == "method"), *values)
        except UndecidedError as error:
            operands = (
                f"{part.name} is {_shown(value)}"
                for part, value in zip(node.parts, values, strict=True)
            )
            raise UndecidedError(f"{next(operands)}: {error}") from None
        # Only NaN differs from itself.
        return UNKNOWN if result != result else result


_BY_KIND: dict[str, Callable[[Evaluation, Node], Any]] = {
    "constant": Evaluation._constant,
    "variable": Evaluation._variable,
    "field": Evaluation._field,
    "has": Evaluation._has,
    "list": Evaluation._list,
    "map": Evaluation._map,
    "loop": Evaluation._loop,
    "call": Evaluation._call,
    "method": Evaluation._call,
}


def library(source: str, *values: Any) -> Any:
    """Evaluates an expression over the variables a, b, c and d with the CEL library."""
    result = _program(source).eval(data=dict(zip("abcd", values, strict=False)))
    if result.type() == cel.Type.ERROR:
        raise UndecidedError(str(result.value()).partition(": ")[2])
    return _as_text(result.plain_value())


def matches(text: Any, pattern: Any) -> bool:
    """Returns whether a pattern matches a text, in any case, and also with `_` as a space.

    That is how all text is compared.
    """
    if not (isinstance(text, str) and isinstance(pattern, str)):
        raise UndecidedError(f"{_shown(text)} is not text, so no pattern can match it")
    text, pattern = str(text), str(pattern)
    if library('a.matches("(?i)" + b)', text, pattern):
        return True
    spaced = " ".join(text.replace("_", " ").split()), pattern.replace("_", " ")
    try:
        return spaced != (text, pattern) and bool(library('a.matches("(?i)" + b)', *spaced))
    except UndecidedError:
        # Its `_` was syntax, as in the name of a group.
        return False


@cache
def _program(source: str) -> Any:
    return environment(tuple("abcd")).compile(source)


def _source_of_call(function: str, count: int, is_method: bool) -> str:
    """Returns the CEL source that applies a function or an operator to the variables a to d."""
    names = list("abcd"[:count])
    if "_" in function:
        return function.replace("_", "{}").format(*names)
    receiver = f"{names.pop(0)}." if is_method else ""
    return f"{receiver}{function}({', '.join(names)})"


def _as_text(result: Any) -> Any:
    if isinstance(result, list):
        return list(map(_as_text, result))
    if isinstance(result, bytearray):
        return bytes(result)
    return Text(result) if isinstance(result, str) else result


def _as_plain(value: Any, node: Node) -> Any:
    """Converts a value and all that it holds to plain values, which the library can take."""
    if value is UNKNOWN:
        raise _unknown(node)
    if isinstance(value, Mapping):
        return {str(key): _as_plain(as_value(item), node) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_plain(as_value(item), node) for item in value]
    if isinstance(value, Numeral):
        return float(value)
    return str(value) if isinstance(value, str) else value


def _equal(parts: Sequence[Node], values: Sequence[Any]) -> bool:
    """Returns whether two values are equal, or raises `UndecidedError` if their types clash.

    A literal shows which type the rule expects. The world's own values have sound types.
    """
    is_lenient = any(part.root == "world" or part == Node("constant") for part in parts)
    has_literal = any(part.kind == "constant" for part in parts)
    differ_in_kind = kind_of(values[0]) != kind_of(values[1])
    if differ_in_kind and is_lenient and not _hides_a_value(parts, values):
        return False
    equal = are_equal(*values)
    if equal is None or (differ_in_kind and has_literal):
        raise _mismatch(parts, values)
    return equal


def _hides_a_value(parts: Sequence[Node], values: Sequence[Any]) -> bool:
    """Returns whether a list or a map from the planner is compared with a value of the world."""
    return any(
        part.root == "step" and isinstance(value, list | Mapping) and other.root == "world"
        for part, value, other in zip(parts, values, parts[::-1], strict=True)
    )


def _ordered(parts: Sequence[Node], values: Sequence[Any]) -> tuple[Any, Any]:
    if pair := in_order(*values):
        return pair
    raise _mismatch(parts, values)


def _is_in(parts: Sequence[Node], values: Sequence[Any]) -> bool:
    node, source = parts
    value, items = values
    if isinstance(items, Mapping):
        if isinstance(value, list | Mapping | None):
            raise _wrong_type(node, value, "text")
        if _has_key(items, value, f"{source.name}.{value}", source.root):
            return True
        # It may be among the values of an argument, where the rule expects a list.
        held = items.values() if _is_an_argument(source) else ()
        if any(are_equal(value, as_value(item)) is not False for item in held):
            raise _wrong_type(source, items, A_LIST)
        return False
    if not isinstance(items, list):
        raise _wrong_type(source, items, A_LIST)
    items = list(map(as_value, items))
    answers = [are_equal(value, item) for item in items]
    if True in answers:
        return True
    if UNKNOWN in items:
        raise _unknown(source)
    kinds = list(dict.fromkeys(map(kind_of, items)))
    is_written_out = source.kind == "list" and node.root != "world"
    if kinds and kind_of(value) not in kinds and (is_written_out or None in answers):
        raise _wrong_type(node, value, " or ".join(kinds))
    if source.root == "step" and None in answers:
        raise UndecidedError(f"{source.name} is {_shown(items)}, whose items differ in type")
    return False


def _is_an_argument(node: Node) -> bool:
    """Returns whether the planner chose the node's type, as it does for all below `step.args`."""
    return node.root == "step" and node.keys[:-1] != ("step",)


def _has_key(fields: Mapping[Any, Any], key: Any, name: str, root: str) -> bool:
    value = look_up(fields, key)
    # Planners send null for an optional argument that they leave out.
    if value is not MISSING and not (value is None and root == "step"):
        return True
    if isinstance(fields, Arguments) and (doubt := fields.doubt_about(str(key))):
        raise UndecidedError(f"{name} {doubt}. Name it, or declare the skills")
    return False


def _mismatch(parts: Sequence[Node], values: Sequence[Any]) -> UndecidedError:
    """Returns the error for two values that cannot be compared.

    It blames the side that the rule does not spell out.
    """
    only_right_is_from_step = parts[1].root == "step" and parts[0].root != "step"
    blamed = 1 if parts[0].kind == "constant" or only_right_is_from_step else 0
    value, other = values[blamed], values[1 - blamed]
    if kind_of(value) != kind_of(other):
        return _wrong_type(parts[blamed], value, kind_of(other))
    compared = f"{_shown(value)}, which cannot be compared with {_shown(other)}"
    return UndecidedError(f"{parts[blamed].name} is {compared}")


def _wrong_type(node: Node, value: Any, wanted: str) -> UndecidedError:
    return UndecidedError(f"{node.name} is {_shown(value)}, which is not {wanted}")


def _unknown(node: Node) -> UndecidedError:
    return UndecidedError(f"{node.name} is not known until the code runs, or is not one number")


def _shown(value: Any) -> str:
    return json.dumps(value, default=str, ensure_ascii=False)[:_LONGEST_SHOWN]
