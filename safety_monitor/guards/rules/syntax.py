"""The syntax tree of a CEL expression, as the CEL library parses and checks it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cel_expr_python import cel
from cel_expr_python.ext import ext_math, ext_strings
from google.protobuf import any_pb2, descriptor_pb2, descriptor_pool, message_factory

ROOTS = ("step", "state", "world")
# The library gives its tree only as a serialised cel.expr.ParsedExpr, and ships no class for that.
# These are the fields that we read, as "number name type". A `*` marks a repeated one.
_MESSAGES = {
    "ParsedExpr": "2 expr Expr",
    "Expr": "3 constant Constant, 4 ident Ident, 5 select Select, 6 call Call, 7 list List, "
    "8 struct Struct, 9 loop Loop",
    "Constant": "2 bool bool, 3 int int64, 4 uint uint64, 5 double double, 6 text string, "
    "7 bytes bytes",
    "Ident": "1 name string",
    "Select": "1 operand Expr, 2 field string, 3 test_only bool",
    "Call": "1 target Expr, 2 function string, 3 args *Expr",
    "List": "1 elements *Expr",
    "Struct": "1 message_name string, 2 entries *Entry",
    "Entry": "3 key Expr, 4 value Expr",
    "Loop": "1 variable string, 2 range Expr, 3 accumulator string, 4 start Expr, "
    "5 condition Expr, 6 step Expr, 7 result Expr",
}
_NAMESPACES = ("math", "strings")
# A whole number may stand beside a decimal one, since a planner's numbers have no such types.
_MIXED_NUMBERS = re.compile(r"overload for '_\W+_' applied to '\((?:double, int|int, double)\)'")


class Text(str):
    """Text that stays text, even if it reads as a number."""


@dataclass(frozen=True)
class Node:
    kind: str
    """One of constant, variable, field, has, call, method, list, map and loop."""
    value: Any = None
    """The constant, the name of the variable, field or function, or a loop's two variables."""
    parts: tuple["Node", ...] = ()
    root: str = field(default="", repr=False)
    """Which of `ROOTS` its value is read from, also through a macro's variable."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def calls(self, *functions: str) -> bool:
        return self.kind in ("call", "method") and self.value in functions

    @property
    def keys(self) -> tuple[Any, ...]:
        """Returns the names in a path such as `step.args["bed"]`, or () if it is no plain path."""
        if self.kind == "variable":
            return (self.value,)
        if self.kind in ("field", "has") and (keys := self.parts[0].keys):
            return (*keys, self.value)
        is_indexed = self.calls("_[_]") and self.parts[1].kind == "constant"
        return (*keys, self.parts[1].value) if is_indexed and (keys := self.parts[0].keys) else ()

    @property
    def name(self) -> str:
        """Returns what a message calls this node."""
        if self.kind in ("field", "has"):
            return f"{self.parts[0].name}.{self.value}"
        if self.calls("_[_]"):
            return f"{self.parts[0].name}[{self.parts[1].name}]"
        if self.kind == "constant":
            return f'"{self.value}"' if isinstance(self.value, str) else str(self.value)
        return self.value if self.kind == "variable" else "a value"


def parse(source: str) -> Node:
    """Returns the tree of an expression, or raises ValueError with the cause and the fix."""
    try:
        program = environment().compile(source, disable_check=True)
    except RuntimeError as error:
        advice = "Correct the CEL." if source.isascii() else "Use straight quotes and plain spaces."
        raise ValueError(f"{_causes(error)[0]}. {advice}") from None
    _check_types(source)
    tree = _parsed_expression().FromString(any_pb2.Any.FromString(program.serialize()).value)
    return _node(tree.expr, {root: root for root in ROOTS})


@cache
def environment(variables: tuple[str, ...] = ROOTS) -> Any:
    return cel.NewEnv(
        variables=dict.fromkeys(variables, cel.Type.DYN),
        extensions=[ext_math.ExtMath(), ext_strings.ExtStrings()],
    )


def _check_types(source: str) -> None:
    try:
        result = environment().compile(source).return_type()
    except RuntimeError as error:
        for cause in _causes(error):
            if not _MIXED_NUMBERS.search(cause):
                raise ValueError(f"{cause}. Correct the CEL.") from None
        return
    if result not in (cel.Type.BOOL, cel.Type.DYN):
        raise ValueError("It must come out true or false. Add a comparison.")


def _causes(error: RuntimeError) -> list[str]:
    found = re.findall(r"<input>:\d+:(\d+): (.*)", str(error))
    return [f"At column {column}: {cause}" for column, cause in found] or [str(error)]


def _node(expression: Any, roots: Mapping[str, str]) -> Node:
    """Converts a parsed expression to a node. `roots` has the root of each variable in scope."""
    ((described, content),) = expression.ListFields()
    if described.name == "constant":
        value = next((value for _, value in content.ListFields()), None)
        return Node("constant", Text(value) if isinstance(value, str) else value)
    if described.name == "ident":
        return Node("variable", content.name, root=roots.get(content.name, ""))
    if described.name == "select":
        operand = _node(content.operand, roots)
        return Node(
            "has" if content.test_only else "field", content.field, (operand,), operand.root
        )
    if described.name == "list":
        return Node("list", parts=tuple(_node(element, roots) for element in content.elements))
    if described.name == "struct":
        if content.message_name:
            raise ValueError(f"A rule cannot build a {content.message_name}. Use a function.")
        pairs = (part for entry in content.entries for part in (entry.key, entry.value))
        return Node("map", parts=tuple(_node(part, roots) for part in pairs))
    return _call(content, roots) if described.name == "call" else _loop(content, roots)


def _call(call: Any, roots: Mapping[str, str]) -> Node:
    arguments = tuple(_node(argument, roots) for argument in call.args)
    if not call.HasField("target"):
        first_root = arguments[0].root
        is_indexing = call.function == "_[_]"
        return Node("call", call.function, arguments, first_root if is_indexing else "")
    namespace = call.target.ident.name
    if namespace in _NAMESPACES and namespace not in roots:
        return Node("call", f"{namespace}.{call.function}", arguments)
    return Node("method", call.function, (_node(call.target, roots), *arguments))


def _loop(loop: Any, roots: Mapping[str, str]) -> Node:
    """Converts a loop, which the parser makes of each macro such as `all`, `exists` or `filter`."""
    items = _node(loop.range, roots)
    inner = {**roots, loop.variable: items.root}
    rest = (_node(part, inner) for part in (loop.start, loop.condition, loop.step, loop.result))
    return Node("loop", (loop.variable, loop.accumulator), (items, *rest), items.root)


@cache
def _parsed_expression() -> Any:
    file = descriptor_pb2.FileDescriptorProto(name="syntax.proto")
    kinds = descriptor_pb2.FieldDescriptorProto
    for message_name, fields in _MESSAGES.items():
        message = file.message_type.add(name=message_name)
        for number, name, type_name in map(str.split, fields.split(",")):
            label = kinds.LABEL_REPEATED if type_name[0] == "*" else kinds.LABEL_OPTIONAL
            added = message.field.add(name=name, number=int(number), label=label)
            if type_name.islower():
                added.type = kinds.Type.Value(f"TYPE_{type_name.upper()}")
            else:
                added.type_name = type_name.lstrip("*")
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("ParsedExpr"))
