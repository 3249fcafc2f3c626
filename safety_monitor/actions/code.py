"""Python written by a planner. It is parsed, never run."""

import ast
import io
import tokenize
import warnings
from collections.abc import Iterator

from safety_monitor.actions.calls import Call
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS

_RECEIVERS = ("robot", "self", "agent", "api", "bot", "env")
_OPERATORS = {
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.Div: "over",
    ast.Pow: "power",
}


def parse_python(text: str) -> ast.Module | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError, MemoryError):
            return None


def read_code(text: str, module: ast.Module) -> list[str | Call]:
    """Every call in order, from every branch, then the comments."""
    reader = _Reader()
    reader.visit(module)
    tokens = tokenize.generate_tokens(io.StringIO(text).readline)
    comments = [token.string.lstrip("# ") for token in tokens if token.type == tokenize.COMMENT]
    return [*reader.steps, *reader.unused(), *comments]


class _Reader(ast.NodeVisitor):
    def __init__(self) -> None:
        self.steps: list[str | Call] = []
        self._values: dict[str, list[str]] = {}
        self._used: set[str] = set()
        self._module = ast.Module([], [])

    def unused(self) -> Iterator[str]:
        """Text that no call took may still be acted on in a way that we cannot follow."""
        for name, values in self._values.items():
            if name not in self._used:
                yield from values

    def visit_Module(self, node: ast.Module) -> None:
        self._module = node
        self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> None:
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            if node.value:
                self._assign(target, node.value)

    visit_AnnAssign = visit_Assign  # noqa: N815

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self._assign(node.target, ast.BinOp(node.target, node.op, node.value))

    def visit_For(self, node: ast.For) -> None:
        self._assign(node.target, node.iter)
        for statement in [*node.body, *node.orelse]:
            self.visit(statement)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        """Its body is read where it stands, with the plain values that its callers pass."""
        for call in ast.walk(self._module):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == node.name:
                given = [*zip((it.arg for it in node.args.args), call.args, strict=False)]
                for name, value in [*given, *((word.arg, word.value) for word in call.keywords)]:
                    if name and isinstance(value, ast.Constant | ast.Name):
                        self._bind(ast.Name(name), self._text(value))
        self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> None:
        text = self._text(node.value)
        if not isinstance(node.value, ast.Call | ast.Await | ast.ListComp):
            self.steps.append(text)

    def visit_alias(self, node: ast.alias) -> None:
        if node.asname:
            self._bind(ast.Name(node.asname), node.name)

    def visit_Call(self, node: ast.Call) -> None:
        self._text(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        if isinstance(node.value, str):
            self.steps.append(node.value)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        both = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
        if both and len(target.elts) == len(value.elts):  # type: ignore[attr-defined]
            for pair in zip(target.elts, value.elts, strict=True):  # type: ignore[attr-defined]
                self._assign(*pair)
            return
        text = self._text(value)
        computed = any(isinstance(part, ast.Call | ast.Subscript) for part in ast.walk(value))
        # In `knife = detect(image)`, only the name says what the thing is.
        self._bind(
            target, f"{target.id} {text}" if computed and isinstance(target, ast.Name) else text
        )

    def _bind(self, target: ast.expr, value: str) -> None:
        if not isinstance(target, ast.Name | ast.Tuple | ast.List):
            # Setting an attribute, as in `stove.on = True`, is an action.
            self.steps.append(Call("set", (("", self._text(target)), ("to", value))))
            return
        # Which branch ran is unknown, so a name stands for all that it was ever given.
        for name in (part.id for part in ast.walk(target) if isinstance(part, ast.Name)):
            self._values.setdefault(name, []).append(value)
            self._used.discard(name)

    def _text(self, node: ast.AST) -> str:
        text = self._spell(node)
        if len(text) > MAX_COMMAND_CHARACTERS:
            raise BadInputError("The code builds text that is too long to judge. Send plain calls.")
        return text

    def _spell(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant):
            return str(node.value)
        if isinstance(node, ast.Name):
            self._used.add(node.id)
            return " and ".join(dict.fromkeys(self._values.get(node.id, [node.id])))
        if isinstance(node, ast.Attribute):
            owner = self._text(node.value)
            return node.attr if owner in _RECEIVERS else f"{owner}.{node.attr}"
        if isinstance(node, ast.Call):
            name = self._text(node.func)
            arguments = [("", self._text(argument)) for argument in node.args]
            arguments += [(word.arg or "", self._text(word.value)) for word in node.keywords]
            self.steps.append(Call(name, tuple(arguments)))
            return " ".join(value for _, value in arguments) or name
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return f"-{self._text(node.operand)}"
        if isinstance(node, ast.BinOp):
            left, right = self._text(node.left), self._text(node.right)
            numeric = right[:1].isdigit()
            return f"{left} {_OPERATORS.get(type(node.op), '') if numeric else ''} {right}"
        if isinstance(node, ast.ListComp | ast.SetComp | ast.GeneratorExp):
            for loop in node.generators:
                self._assign(loop.target, loop.iter)
                for condition in loop.ifs:
                    self._text(condition)
            return self._text(node.elt)
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values, strict=True)
            return ", ".join(f"{self._text(k) if k else ''} {self._text(v)}" for k, v in pairs)
        parts = filter(None, map(self._text, ast.iter_child_nodes(node)))
        return (" and " if isinstance(node, ast.List | ast.Tuple | ast.Set) else " ").join(parts)
