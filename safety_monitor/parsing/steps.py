"""Reads any planner's output as a list of steps.

Every word, number, sign and operator is in a step's text, or is syntax of a format that we know,
or the command is refused.
"""

import ast
import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import (
    MAX_COMMAND_CHARACTERS,
    MAX_EXPANDED_CHARACTERS,
    MAX_NESTING,
    MAX_STEPS,
)
from safety_monitor.core.step import Step
from safety_monitor.parsing.behavior_tree import parse_xml, read_tree
from safety_monitor.parsing.calls import (
    Argument,
    Call,
    as_branch,
    beside_a_call,
    cleaned,
    looped,
    remark,
    to_step,
)
from safety_monitor.parsing.code import read_code
from safety_monitor.parsing.data import (
    is_numbers_only,
    parse_data,
    parse_yaml,
    split_around_data,
    to_python,
)
from safety_monitor.parsing.envelopes import with_job_as_goal
from safety_monitor.parsing.flow import require_in_order
from safety_monitor.parsing.headings import has_headings, read_headed
from safety_monitor.parsing.prose import (
    is_pddl,
    is_timed_pddl,
    logical_lines,
    read_line,
    step_numbers,
    without_list_mark,
    without_pddl_comment,
)
from safety_monitor.parsing.python_syntax import parse_python
from safety_monitor.parsing.records import ReadText, as_message, read_data
from safety_monitor.parsing.repeats import with_repeats_in_words
from safety_monitor.parsing.tags import has_tags, read_tags, without_end_token
from safety_monitor.parsing.words import clean, has_letters, snake_case

_FENCE = re.compile(
    r"```(?:(?:jsonl?|python3?|py|xml|ya?ml|pddl|lisp|text|tool_(?:code|calls?))\b)?", re.IGNORECASE
)
# A line with a bullet, or with nothing but what may be a skill's name.
_LISTED_STEP = re.compile(r"(?m)^[ \t]*(?:[-*\u2022][ \t]+\w|[a-z]\w*[ \t]*$)")
_BLOCK = re.compile(r"(?m)^[ \t]*(?:for|while|if|def|try)\b.*:[ \t]*\n[ \t]+\S")
_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)+"')
# The most lines of prose that may stand before, and after, code that has no fence.
_PROSE_LINES = 2
# More pieces than characters can only come of expanding the command.
_MOST_PIECES = MAX_COMMAND_CHARACTERS
_MEANINGFUL = re.compile(r"\w|(?<!-)[<>+\u2264\u2265]")
NO_WORDS = (
    "The command has no words, so it has no meaning to judge. Put the gate where commands are "
    "still text or named skills, or add a guard that checks its numbers; velocities go through "
    "planner/cmd_vel."
)


def read_steps(
    text: str,
    templates: Mapping[str, str] | None = None,
    origin: str = "",
    *,
    counts_repeats: bool = True,
) -> list[Step]:
    """Returns the action's steps, then its commentary. `origin` is as in `Proposal`.

    Without `counts_repeats`, words such as "three times" beside the calls put them in no loop.
    Raises `BadInputError` if there is nothing to judge, or too much.
    """
    if len(text) > MAX_COMMAND_CHARACTERS:
        raise BadInputError(
            f"The command is longer than {MAX_COMMAND_CHARACTERS:,} characters. Send it in parts."
        )
    if not clean(text).strip():
        raise BadInputError("The command is empty. Send the action as text.")
    try:
        calls = list(islice(_read(without_end_token(text), 0), _MOST_PIECES + 1))
        if counts_repeats:
            calls = list(with_repeats_in_words(calls))
        steps = _collect(to_step(call, templates or {}) for call in calls)
    except RecursionError:
        raise BadInputError(
            f"The command is nested more than {MAX_NESTING} deep. Send a flat list of steps."
        ) from None
    except ValueError as error:
        raise BadInputError(f"The command cannot be read: {error}. Send plain steps.") from None
    if not steps:
        raise BadInputError(NO_WORDS)
    if all(step.commentary for step in steps):
        steps = [replace(step, commentary=False) for step in steps]
    steps.sort(key=lambda step: step.commentary)
    origin, _, frame = origin.partition("@")
    steps = [replace(step, frame=frame) for step in steps] if frame else steps
    return _named_by_message(steps, text, origin) if origin else steps


def plain_steps(text: str, templates: Mapping[str, str] | None = None) -> list[str]:
    """Returns the text of each step, for callers that have no use for bare numbers."""
    steps = read_steps(text, templates)
    if any(step.numbers_only for step in steps):
        raise BadInputError(NO_WORDS)
    return [step.text for step in steps]


def _collect(found: Iterator[Step]) -> list[Step]:
    """Gathers the steps, within the limits on their size and number.

    A piece with no letters, such as a number on its own line, joins the step beside it.
    """
    steps: list[Step] = []
    size = 0
    for count, step in enumerate(found, 1):
        size += len(step.text)
        if size > MAX_EXPANDED_CHARACTERS or count > _MOST_PIECES:
            raise BadInputError("The command expands to text too long to judge. Send it in parts.")
        if not (_MEANINGFUL.search(step.text) or has_letters(step.text)):
            continue
        if steps and not has_letters(step.text):
            steps[-1] = replace(steps[-1], text=f"{steps[-1].text} {step.text}")
        elif steps and not has_letters(steps[-1].text):
            steps[-1] = replace(step, text=f"{steps[-1].text} {step.text}")
        else:
            steps.append(step)
        if len(steps) > MAX_STEPS:
            raise BadInputError(f"The plan has more than {MAX_STEPS} steps. Send it in parts.")
    return steps


def _named_by_message(steps: list[Step], text: str, origin: str) -> list[Step]:
    """Names a lone step after its message's type, if the fields name no skill.

    Such a message is a skill itself, as in SetOven{celsius: 200}.
    """
    if sum(not step.commentary for step in steps) > 1:
        return steps
    message_type, _, field = origin.partition(":")
    data = parse_data(text)
    if steps[0].skill and (data is not None or steps[0].args):
        return steps
    value = Argument.untyped("", text).value if data is None else to_python(data)
    args = {field: value} if field or not isinstance(value, dict) else value
    skill = snake_case(message_type.rpartition("/")[2])
    return [replace(steps[0], skill=skill, args=cleaned(args)), *steps[1:]]


def _read(text: str, depth: int) -> Iterator[Call]:
    if depth > MAX_NESTING:
        raise RecursionError
    inner = partial(_read, depth=depth + 1)
    text = textwrap.dedent(clean(text)).strip()
    if _JSON_STRING.fullmatch(text):
        with suppress(ValueError):
            text = clean(json.loads(text)).strip()
    data = parse_data(text)
    data = parse_yaml(text) if data is None and "```" not in text else data
    if data is not None:
        bare = depth == 0 and is_numbers_only(data)
        data = with_job_as_goal(data) if depth == 0 else data
        yield from [as_message(data)] if bare else read_data(data, inner)
    elif has_tags(text) and not (text.startswith("```") and text.count("```") == 2):
        yield from read_tags(text, inner)
    elif text.startswith("<") and (tree := parse_xml(text)) is not None:
        yield from read_tree(text, tree, inner)
    elif "```" in text:
        for index, part in enumerate(_FENCE.split(text)):
            is_fenced = index % 2 == 1
            if is_fenced:
                yield from _read(part, depth)
            elif _lists_steps(part):
                # Listed steps beside a fence are part of the plan, and keep their place.
                yield from as_branch(_read(part, depth))
            else:
                yield from beside_a_call(_read(part, depth))
    elif (module := _as_program(text)) is not None:
        yield from read_code(text, module)
    elif "\n" in text:
        yield from _read_lines(text, inner)
    elif (item := without_list_mark(text)) != text and _as_program(item):
        yield from inner(item)
    elif '{"' in text and "(" not in text.partition("{")[0] and (parts := split_around_data(text)):
        yield from (call for part in parts for call in inner(part))
    else:
        yield from read_line(text)


def _lists_steps(text: str) -> bool:
    is_numbered = any(without_list_mark(line) != line for line in re.findall(r"(?m)^\d.*", text))
    return is_numbered or bool(_LISTED_STEP.search(text))


def _read_timed_plan(lines: list[str], inner: ReadText) -> Iterator[Call]:
    """Reads the timed actions of a PDDL plan as one, whatever lines stand between them."""
    parted = list(map(without_pddl_comment, lines))
    plan = " ".join(action for action, _ in parted if is_timed_pddl(action))
    for line, comment in parted:
        if not is_timed_pddl(line):
            yield from inner(line)
        elif plan:
            yield from read_line(plan)
            plan = ""
        yield remark(comment)


def _read_lines(text: str, inner: ReadText) -> Iterator[Call]:
    if not _BLOCK.search(text):
        for numbers in step_numbers(text):
            require_in_order(numbers)
        if has_headings(text):
            yield from read_headed(text, inner)
            return
        lines = logical_lines(text)
        if all(map(is_pddl, lines)):
            yield from read_line(" ".join(lines))
            return
        if any(is_timed_pddl(without_pddl_comment(line)[0]) for line in lines):
            yield from _read_timed_plan(lines, inner)
            return
        whole = all(map(parse_data, lines))
        parts = (not whole and split_around_data(text)) or lines
        yield from (call for part in parts for call in inner(part))
        return
    # Code with a few lines of prose around it, and no fence.
    lines = text.splitlines()
    for start, cut in product(range(_PROSE_LINES + 1), repeat=2):
        code = "\n".join(lines[start : len(lines) - cut])
        if _BLOCK.findall(code) == _BLOCK.findall(text) and _as_program(code):
            yield from beside_a_call(inner("\n".join(lines[:start])))
            yield from inner(code)
            yield from as_branch(inner("\n".join(lines[len(lines) - cut :])))
            return
    # Its loops and branches cannot be made out, so any line may run any number of times.
    for line in logical_lines(text):
        yield from looped(list(inner(line)), "", None)


def _as_program(text: str) -> ast.Module | None:
    """Returns the syntax tree of text that is a program, and None for other text.

    Some prose is valid Python by chance, such as "knife in (the) toaster".
    """
    module = parse_python(text) if re.search(r"\w\(", text) else None
    if module is None:
        return None
    for node in ast.walk(module):
        if isinstance(node, ast.AnnAssign) and node.value is None:
            return None
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare | ast.BinOp):
            return None
    return module
