"""Parsing Python without running it, and questions about its syntax tree."""

import ast
import re
import warnings
from typing import Any

from safety_monitor.core.step import ANY_KEYWORDS

OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.MatMult: "matrix times",
    ast.Div: "over",
    ast.FloorDiv: "floor over",
    ast.Mod: "modulo",
    ast.Pow: "power",
    ast.LShift: "shifted left",
    ast.RShift: "shifted right",
    ast.BitAnd: "bitwise and",
    ast.BitOr: "bitwise or",
    ast.BitXor: "bitwise xor",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "not ",
    ast.Invert: "inverse of ",
    ast.UAdd: "+",
    ast.USub: "-",
    ast.Eq: "equals",
    ast.NotEq: "differs from",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}
# Python's own functions that call another, each with the position of that argument.
_CALLERS = dict.fromkeys(
    ("map", "filter", "partial", "submit", "to_thread", "call_soon"), 0
) | dict.fromkeys(("Thread", "Timer", "call_later", "run_in_executor"), 1)
_REPEATING = re.compile(r"(?i)try|retri|repeat|loop|every|period|backoff|times|timer|schedul|again")
Function = ast.FunctionDef | ast.AsyncFunctionDef


def parse_python(text: str) -> ast.Module | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError, MemoryError):
            return None


def keywords_of(word: ast.keyword) -> list[tuple[str, ast.expr]]:
    """Returns the names and values that a keyword argument passes: `**{"a": 1}` is `a=1`."""
    if word.arg is None and isinstance(word.value, ast.Dict):
        keys = [getattr(key, "value", None) for key in word.value.keys]
        if all(isinstance(key, str) for key in keys):
            return list(zip(map(str, keys), word.value.values, strict=True))
    return [(word.arg or ANY_KEYWORDS, word.value)]


def defaults_of(declared: ast.arguments) -> list[tuple[str, ast.expr]]:
    """Returns each parameter that has a default, with that default."""
    by_position = zip(
        [*declared.posonlyargs, *declared.args][::-1], declared.defaults[::-1], strict=False
    )
    by_keyword = zip(declared.kwonlyargs, declared.kw_defaults, strict=True)
    return [(name.arg, default) for name, default in (*by_position, *by_keyword) if default]


def only_prints_calls(call: ast.Call) -> bool:
    """Whether it is the `print` that Gemini puts around a tool call."""
    is_print = getattr(call.func, "id", "") == "print" and not call.keywords
    return is_print and bool(call.args) and all(isinstance(part, ast.Call) for part in call.args)


def has_repeating_decorator(function: Function) -> bool:
    return any(_REPEATING.search(ast.unparse(decorator)) for decorator in function.decorator_list)


def without_bullet(node: ast.expr) -> ast.expr:
    """Returns the call of a listed line such as "- wave()", which Python takes for a negation."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return node.operand if is_only_calls(node.operand) else node
    return node


def may_leave(node: ast.AST) -> bool:
    """Whether the statement may leave its block, so that those after it might not run."""
    return not isinstance(node, Function) and any(
        isinstance(part, ast.Return | ast.Raise | ast.Break | ast.Continue | ast.Assert)
        or (isinstance(part, ast.Call) and _name_of(part.func) in ("exit", "quit"))
        for part in ast.walk(node)
    )


def builds_a_name(call: ast.Call) -> bool:
    """Whether a call runs code, or looks up a function, by text that may be made as it runs."""
    name = getattr(call.func, "id", "")
    is_looked_up = name == "getattr" and not all(
        isinstance(argument, ast.Constant) for argument in call.args[1:2]
    )
    return is_looked_up or name in ("eval", "exec", "globals", "locals", "vars", "__import__")


def passed_functions(call: ast.Call) -> list[ast.expr]:
    """Returns the functions that a call will itself call, like `hoist` in `map(hoist, loads)`."""
    if _name_of(call.func) not in _CALLERS:
        return []
    keyed = (
        keyword.value
        for keyword in call.keywords
        if keyword.arg in ("target", "function", "func", "callback")
    )
    position = _CALLERS[_name_of(call.func)]
    given = (*call.args[position : position + 1], *keyed)
    return [argument for argument in given if isinstance(argument, ast.Name | ast.Attribute)]


def _name_of(node: ast.expr) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def is_in(node: ast.AST, field: Any) -> bool:
    return node is field or (isinstance(field, list) and node in field)


def is_only_calls(node: ast.AST) -> bool:
    if isinstance(node, ast.List | ast.Tuple):
        return all(map(is_only_calls, node.elts))
    if isinstance(node, ast.Await):
        return is_only_calls(node.value)
    return is_only_calls(node.elt) if isinstance(node, ast.ListComp) else isinstance(node, ast.Call)
