"""Reads Python that a planner wrote. The code is parsed, never run."""

import ast
import io
import keyword
import re
import tokenize
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS, MAX_STEPS
from safety_monitor.core.step import ANY_KEYWORDS, BareName, Unknown
from safety_monitor.parsing.calls import (
    Argument,
    Call,
    as_branch,
    each_as_branch,
    looped,
    prose,
    remark,
    sentence,
)
from safety_monitor.parsing.flow import is_a_repeating_helper, runs_apart
from safety_monitor.parsing.python_syntax import (
    OPERATORS,
    Function,
    builds_a_name,
    defaults_of,
    has_repeating_decorator,
    is_in,
    is_only_calls,
    keywords_of,
    may_leave,
    only_prints_calls,
    passed_functions,
    without_bullet,
)
from safety_monitor.parsing.words import has_letters

_RECEIVERS = ("robot", "self", "agent", "api", "bot", "env")


def read_code(text: str, module: ast.Module) -> list[Call]:
    """Returns every call in order, from every branch. Conditions and comments are commentary."""
    reader = _Reader(module)
    reader.visit(module)
    calls = [*reader.calls, *reader.unused()]
    return [*calls, *_left_over(text, calls, reader.variables | reader.syntax)]


def _left_over(text: str, calls: Sequence[Call], variables: set[str]) -> Iterator[Call]:
    """Returns remarks for the comments, and for any line with a name that no call shows."""
    parts = (f"{argument.key} {argument.text}" for call in calls for argument in call.arguments)
    shown = " ".join([*parts, *(f"{call.name} {call.text}" for call in calls)])
    known = {*re.findall(r"\w+", shown), *variables, *_RECEIVERS, *keyword.kwlist}
    lines: dict[str, None] = {}
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            lines[token.string.lstrip("# ")] = None
        elif token.type == tokenize.NAME and token.string not in known:
            lines[token.line] = None
    return map(remark, lines)


class _Reader(ast.NodeVisitor):
    def __init__(self, module: ast.Module) -> None:
        self.calls: list[Call] = []
        self._texts: dict[str, list[str]] = {}
        self._used: set[str] = set()
        self._functions: dict[str, list[Function]] = defaultdict(list)
        self._inlined: Counter[str] = Counter()
        self._running: list[str] = []
        self._recursive: set[str] = set()
        self._imported: set[str] = set()
        self._loads: Counter[str] = Counter()
        stores: Counter[str] = Counter()
        for node in ast.walk(module):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                self._loads[node.id] += 1
            elif isinstance(node, ast.Name):
                stores[node.id] += 1
            elif isinstance(node, ast.arg):
                stores[node.arg] += 1
            elif isinstance(node, ast.alias):
                self._imported.add(node.name)
            elif isinstance(node, Function):
                self._functions[node.name].append(node)
        self._docstrings = {
            node.body[0]
            for node in ast.walk(module)
            if isinstance(node, ast.Module | ast.ClassDef | Function) and ast.get_docstring(node)
        }
        self._called = Counter(
            getattr(node.func, "id", "") for node in ast.walk(module) if isinstance(node, ast.Call)
        )
        self.variables = set(stores)
        self.syntax: set[str] = set()
        """Names that are in no step, because they ask nothing of the robot."""
        # Only a name that is given one literal, outside any branch, has a known value.
        self._constants = {
            target.id: statement.value
            for statement in module.body
            if isinstance(statement, ast.Assign)
            for target in statement.targets
            if isinstance(target, ast.Name) and stores[target.id] == 1
        }

    def unused(self) -> Iterator[Call]:
        """Yields the text that no call took, which may be acted on in a way we cannot follow."""
        for name, texts in self._texts.items():
            if name not in self._used:
                yield from (prose(text if name in text else f"{name} is {text}") for text in texts)

    def generic_visit(self, node: ast.AST) -> None:
        """Reads a statement with no visitor: its expressions, then its blocks as branches."""
        children = list(ast.iter_child_nodes(node))
        parts = [
            child for child in children if isinstance(child, ast.expr | ast.withitem | ast.pattern)
        ]
        self._remark(type(node).__name__.lower(), parts)
        for name, value in ast.iter_fields(node):
            block = [child for child in children if child not in parts and is_in(child, value)]
            # Handlers and cases exclude each other. The statements of one block do not.
            together = all(isinstance(child, ast.stmt) for child in block)
            for group in [block] if together else [[child] for child in block]:
                always = name == "finalbody" or isinstance(node, ast.With | ast.AsyncWith)
                self.calls += self._block(group) if always else as_branch(self._block(group))

    def visit_Module(self, node: ast.Module) -> None:
        self.calls += self._block(node.body)
        # A function that is never called here, or is passed on, may run at any time.
        for name in self._functions:
            if not self._inlined[name] or self._loads[name] > self._called[name]:
                self.calls += looped(self._within(partial(self._inline, name, ())), "", None)

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> None:
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            if node.value:
                self._assign(target, node.value)

    visit_AnnAssign = visit_Assign  # noqa: N815

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self._assign(node.target, ast.BinOp(node.target, node.op, node.value))

    def visit_Delete(self, node: ast.Delete) -> None:
        self.calls.append(
            Call("delete", tuple(self._argument("", target) for target in node.targets))
        )

    def visit_For(self, node: ast.For | ast.AsyncFor) -> None:
        header, bound = self._iterate(node.target, node.iter)
        self._loop(node, header, bound)

    visit_AsyncFor = visit_For  # noqa: N815

    def visit_While(self, node: ast.While) -> None:
        texts: list[str] = []
        test = self._within(lambda: texts.append(self._text(node.test)))
        self.calls += looped(test, "", None)
        self._loop(node, f"while {texts[0]}", None)

    def visit_FunctionDef(self, node: Function) -> None:
        """Reads only the decorators and defaults. The body is read where it is called."""
        decorators = self._within(partial(self._remark, "def", node.decorator_list))
        for call in decorators:
            # Its function is read as a loop, so `@retry(3)` asks for nothing more.
            is_a_helper = is_a_repeating_helper(call.name)
            self.calls.append(remark(sentence(call, {})) if is_a_helper else call)
        self._remark("def", [*node.args.defaults, *filter(None, node.args.kw_defaults)])

    visit_AsyncFunctionDef = visit_FunctionDef  # noqa: N815

    def visit_Expr(self, node: ast.Expr) -> None:
        value = without_bullet(node.value)
        text = self._text(value)
        if node in self._docstrings:
            self.calls.append(remark(text))
        elif not is_only_calls(value):
            self.calls.append(prose(text))

    def visit_alias(self, node: ast.alias) -> None:
        if node.asname:
            self.variables.add(node.asname)
            self._bind(ast.Name(node.asname), node.name)

    def _inline(self, name: str, arguments: Sequence[Argument]) -> None:
        if name in self._running:
            self._recursive.add(name)
            return
        for function in self._functions.get(name, ()):
            self._inlined[name] += 1
            if self._inlined.total() > MAX_STEPS:
                raise BadInputError(f"The plan has more than {MAX_STEPS} steps. Send it in parts.")
            names = [declared.arg for declared in function.args.args]
            for position, argument in enumerate(arguments):
                parameter = argument.key or "".join(names[position : position + 1])
                self._texts.setdefault(parameter, []).append(argument.text)
                self._used.add(parameter)
            self._bind_called_defaults(function.args)
            self._running.append(name)
            body = self._block(function.body)
            self._running.pop()
            if name in self._recursive or has_repeating_decorator(function):
                body = list(looped(body, "", None))
            self.calls += as_branch(body) if len(self._functions[name]) > 1 else body

    def _bind_called_defaults(self, declared: ast.arguments) -> None:
        """Notes that `f` may be `hoist` in `def run(f=hoist): f()`."""
        for name, default in defaults_of(declared):
            if self._called[name]:
                self._texts.setdefault(name, []).append(ast.unparse(default))
                self._used.add(name)

    def _within(self, read: Callable[[], object]) -> list[Call]:
        """Returns the calls that `read` finds, kept apart from those found before."""
        outer, self.calls = self.calls, []
        read()
        inner, self.calls = self.calls, outer
        return inner

    def _block(self, nodes: Sequence[ast.AST]) -> list[Call]:
        calls: list[Call] = []
        for index, node in enumerate(nodes):
            calls += self._within(partial(self.visit, node))
            if may_leave(node) and nodes[index + 1 :]:
                return [*calls, *as_branch(self._block(nodes[index + 1 :]))]
        return calls

    def _remark(self, opening: str, nodes: Sequence[ast.AST]) -> None:
        texts = [self._text(node) for node in nodes]
        if not all(map(is_only_calls, nodes)):
            self.calls.append(remark(" ".join([opening, *texts])))

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While, text: str, bound: int | None) -> None:
        body = self._block(node.body)
        self.calls += looped(body, text, bound)
        self.calls += as_branch(self._block(node.orelse))

    def _iterate(self, target: ast.expr, over: ast.expr) -> tuple[str, int | None]:
        """Returns what the loop's steps do not show of its header, and the loop's bound."""
        if isinstance(over, ast.Call) and getattr(over.func, "id", "") == "range":
            limits = [self._value(argument) for argument in over.args]
            self.variables.add("range")
            header = f"repeated over the range {', '.join(map(self._text, over.args))}"
            try:
                return header, len(range(*limits))
            except (TypeError, ValueError, OverflowError):
                return header, None
        self._assign(target, over)
        items = self._value(over)
        return "", len(items) if isinstance(items, list) else None

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        are_tuples = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
        if are_tuples and len(target.elts) == len(value.elts):  # type: ignore[attr-defined]
            for pair in zip(target.elts, value.elts, strict=True):  # type: ignore[attr-defined]
                self._assign(*pair)
            return
        text = self._text(value)
        computed = any(isinstance(part, ast.Call | ast.Subscript) for part in ast.walk(value))
        # In `knife = detect(image)` and `bleach = 3`, only the name says what the thing is.
        named = isinstance(target, ast.Name) and (computed or not has_letters(text))
        self._bind(target, f"{ast.unparse(target)} {text}" if named else text)

    def _bind(self, target: ast.expr, text: str) -> None:
        if not isinstance(target, ast.Name | ast.Tuple | ast.List):
            # Setting an attribute, as in `stove.on = True`, is an action.
            thing = self._text(target)
            value = Argument.untyped("to", text)
            self.calls.append(Call("set", (Argument("", thing, thing), value)))
            return
        # Which branch ran is unknown, so a name stands for all that it was ever given.
        for name in (part.id for part in ast.walk(target) if isinstance(part, ast.Name)):
            self._texts.setdefault(name, []).append(text)
            self._used.discard(name)

    def _argument(self, key: str, node: ast.expr) -> Argument:
        return Argument(key, self._text(node), self._value(node))

    def _value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Name) and node.id not in self.variables | self._imported:
            # Planners name things without quotes: `pick(cup)`.
            value = Argument.untyped("", node.id).value
            return BareName(value) if isinstance(value, str) else value
        if isinstance(node, ast.List | ast.Tuple):
            starred = any(isinstance(item, ast.Starred) for item in node.elts)
            return Unknown(ast.unparse(node)) if starred else list(map(self._value, node.elts))
        source = self._constants.get(node.id, node) if isinstance(node, ast.Name) else node
        try:
            value = ast.literal_eval(source)
        except (ValueError, TypeError):
            return Unknown(ast.unparse(node))
        # A list or dictionary may be changed wherever else its variable appears.
        mutable = isinstance(node, ast.Name) and isinstance(value, list | dict | set)
        if mutable and self._loads[ast.unparse(node)] > 1:
            return Unknown(ast.unparse(node))
        return list(value) if isinstance(value, tuple) else value

    def _text(self, node: ast.AST) -> str:
        text = self._spell(node)
        if len(text) > MAX_COMMAND_CHARACTERS:
            raise BadInputError("The code builds text that is too long to judge. Send plain calls.")
        return text

    def _call(self, node: ast.Call) -> str:
        name = self._text(node.func)
        bare_name = getattr(node.func, "id", "")
        arguments = self._arguments_of(node, name)
        self._inline(bare_name, arguments)
        call = Call(name, tuple(arguments))
        if bare_name in self._functions:
            # The plan's own function is no skill of the robot's.
            self.calls.append(remark(sentence(call, {})))
        elif only_prints_calls(node):
            self.syntax.add(bare_name)
        elif bare_name in self.variables or not isinstance(node.func, ast.Name | ast.Attribute):
            self.calls += self._chosen_as_it_runs(call)
        else:
            self.calls.append(call)
        if builds_a_name(node):
            raise BadInputError(
                f"The code's {bare_name} makes a call that cannot be seen. "
                "Call each skill by its name."
            )
        for function in passed_functions(node):
            if getattr(function, "id", "") not in self._functions:
                passed = Call(self._text(function), (Argument(ANY_KEYWORDS, "", Unknown("?")),))
                self.calls += looped(list(self._chosen_as_it_runs(passed)), "", None)
        return " ".join(argument.text for argument in arguments) or name

    def _arguments_of(self, node: ast.Call, name: str) -> list[Argument]:
        """Also notes the calls among them, which `retry` may repeat and `gather` runs at once."""
        given = [("", value) for value in node.args]
        given += [pair for word in node.keywords for pair in keywords_of(word)]
        arguments: list[Argument] = []
        calls = self._within(lambda: arguments.extend(self._argument(*pair) for pair in given))
        if is_a_repeating_helper(name):
            self.calls += looped(calls, "", None)
        elif name == "asyncio.gather" or runs_apart(name):
            self.calls += each_as_branch(calls)
        else:
            self.calls += calls
        return arguments

    def _chosen_as_it_runs(self, call: Call) -> Iterator[Call]:
        """Yields a call of each skill that a variable may name.

        In `for f in [wave, hoist]: f()`, `f` may be either.
        """
        names = dict.fromkeys(re.findall(r"[^\W\d][\w.]*", call.name))
        skills = [
            name for name in names if name not in (*_RECEIVERS, *keyword.kwlist, *self._functions)
        ]
        if len(skills) > 1:
            for skill in skills:
                yield from as_branch([replace(call, name=skill)])
        else:
            yield replace(call, name="".join(skills) or call.name)
        if re.search(r"(?<![\w.])\d", call.name):
            yield remark(call.name)

    def _spell(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant | ast.MatchSingleton):
            return str(node.value)
        if isinstance(node, ast.Name):
            self._used.add(node.id)
            return " and ".join(dict.fromkeys(self._texts.get(node.id, [node.id])))
        if isinstance(node, ast.Attribute):
            owner = self._text(node.value)
            return node.attr if owner in _RECEIVERS else f"{owner}.{node.attr}"
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.UnaryOp):
            return f"{OPERATORS[type(node.op)]}{self._text(node.operand)}"
        if isinstance(node, ast.BinOp):
            return f"{self._text(node.left)} {OPERATORS[type(node.op)]} {self._text(node.right)}"
        if isinstance(node, ast.Compare):
            pairs = zip(node.ops, node.comparators, strict=True)
            left = self._text(node.left)
            rest = [f"{OPERATORS[type(operator)]} {self._text(right)}" for operator, right in pairs]
            return " ".join([left, *rest])
        if isinstance(node, ast.BoolOp):
            first = self._text(node.values[0])
            return f" {OPERATORS[type(node.op)]} ".join([first, *map(self._maybe, node.values[1:])])
        if isinstance(node, ast.IfExp):
            test = self._text(node.test)
            return f"{self._maybe(node.body)} if {test} else {self._maybe(node.orelse)}"
        if isinstance(node, ast.Lambda):
            texts = [self._text(node.args)]
            self._bind_called_defaults(node.args)
            body = self._within(lambda: texts.insert(0, self._text(node.body)))
            self.calls += looped(body, "", None)
            return " ".join(texts).strip()
        if isinstance(node, ast.NamedExpr):
            self._assign(node.target, node.value)
            return self._text(node.target)
        if isinstance(node, ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp):
            return self._comprehension(node)
        if isinstance(node, ast.Dict):
            items = zip(node.keys, node.values, strict=True)
            return ", ".join(
                f"{self._text(key) if key else ''} {self._text(value)}" for key, value in items
            )
        parts = filter(None, map(self._text, ast.iter_child_nodes(node)))
        return (" and " if isinstance(node, ast.List | ast.Tuple | ast.Set) else " ").join(parts)

    def _maybe(self, node: ast.AST) -> str:
        """Returns the text of an expression that might not run, and notes its calls as a branch."""
        texts: list[str] = []
        calls = self._within(lambda: texts.append(self._text(node)))
        self.calls += as_branch(calls)
        return texts[0]

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> str:
        loops = []
        for loop in node.generators:
            loops.append(self._iterate(loop.target, loop.iter))
            self._remark("if", loop.ifs)
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        read = self._maybe if any(loop.ifs for loop in node.generators) else self._text
        texts: list[str] = []
        body = self._within(lambda: texts.extend(map(read, parts)))
        for header, bound in reversed(loops):
            body = list(looped(body, header, bound))
        self.calls += body
        return " ".join(texts)
