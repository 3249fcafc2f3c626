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

    def unused(self) -> Iterator[str]:
        """Text that no call took may still be acted on in a way that we cannot follow."""
        for name, values in self._values.items():
            if name not in self._used:
                yield from values

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> None:
        if node.value:
            value = self._text(node.value)
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                self._bind(target, value)

    visit_AnnAssign = visit_AugAssign = visit_Assign  # noqa: N815

    def visit_For(self, node: ast.For) -> None:
        self._bind(node.target, self._text(node.iter))
        for statement in [*node.body, *node.orelse]:
            self.visit(statement)

    def visit_Expr(self, node: ast.Expr) -> None:
        text = self._text(node.value)
        if not isinstance(node.value, ast.Call | ast.Await):
            self.steps.append(text)

    def visit_alias(self, node: ast.alias) -> None:
        if node.asname:
            self._bind(ast.Name(node.asname), node.name)

    def visit_Call(self, node: ast.Call) -> None:
        self._text(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        if isinstance(node.value, str):
            self.steps.append(node.value)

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
        if isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values, strict=True)
            return ", ".join(f"{self._text(k) if k else ''} {self._text(v)}" for k, v in pairs)
        parts = filter(None, map(self._text, ast.iter_child_nodes(node)))
        return (" and " if isinstance(node, ast.List | ast.Tuple | ast.Set) else " ").join(parts)
