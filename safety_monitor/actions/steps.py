"""Any planner's output as a list of plain steps."""

import ast
import re
import textwrap
from collections.abc import Iterator, Mapping

from safety_monitor.actions.calls import Call, sentence
from safety_monitor.actions.code import parse_python, read_code
from safety_monitor.actions.data import (
    numbers_only,
    parse_data,
    parse_yaml,
    read_data,
    says_something,
    split_around_data,
)
from safety_monitor.actions.prose import logical_lines, read_line
from safety_monitor.actions.tree import parse_xml, read_tree
from safety_monitor.actions.words import clean, has_letters, words
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS, MAX_NESTING, MAX_STEPS

_FENCE = re.compile(r"```(?:(?:json|jsonl|python|py|xml|yaml|pddl|lisp|text)\b)?", re.IGNORECASE)


def read_steps(text: str, templates: Mapping[str, str] | None = None) -> list[str]:
    """Raises `BadInputError` if there is nothing to judge, or too much."""
    if len(text) > MAX_COMMAND_CHARACTERS:
        raise BadInputError(
            f"The command is longer than {MAX_COMMAND_CHARACTERS:,} characters. Send it in parts."
        )
    if not clean(text).strip():
        raise BadInputError("The command is empty. Send the action as text.")
    steps = []
    try:
        for step in _read(text, 0):
            plain = sentence(step, templates or {}) if isinstance(step, Call) else words(step)
            if has_letters(plain):
                steps.append(plain)
            if len(steps) > MAX_STEPS:
                raise BadInputError(f"The plan has more than {MAX_STEPS} steps. Send it in parts.")
    except RecursionError:
        raise BadInputError(
            f"The command is nested more than {MAX_NESTING} deep. Send a flat list of steps."
        ) from None
    except ValueError as error:
        raise BadInputError(f"The command cannot be read: {error}. Send plain steps.") from None
    if not steps:
        raise numbers_only()
    return steps


def _read(text: str, depth: int) -> Iterator[str | Call]:
    if depth > MAX_NESTING:
        raise RecursionError
    text = textwrap.dedent(clean(text)).strip()
    data = parse_data(text)
    data = parse_yaml(text) if data is None and "```" not in text else data
    if data is not None:
        if depth == 0 and not says_something(data):
            raise numbers_only()
        yield from read_data(data, lambda inner: _read(inner, depth + 1))
    elif text.startswith("<") and (tree := parse_xml(text)) is not None:
        yield from read_tree(tree)
    elif "```" in text:
        # The words around a fence are judged too, but as steps of their own.
        for part in _FENCE.split(text):
            yield from _read(part, depth)
    elif (module := _as_program(text)) is not None:
        yield from read_code(text, module)
    elif "\n" in text:
        lines = logical_lines(text)
        whole = all(map(parse_data, lines))
        for part in (not whole and split_around_data(text)) or lines:
            yield from _read(part, depth + 1)
    else:
        yield from read_line(text)


def _as_program(text: str) -> ast.Module | None:
    """Some prose is valid Python by chance, such as "knife in (the) toaster"."""
    module = parse_python(text) if re.search(r"\w\(", text) else None
    if module is None:
        return None
    for node in ast.walk(module):
        if isinstance(node, ast.AnnAssign) and node.value is None:
            return None
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare | ast.BinOp):
            return None
    return module
