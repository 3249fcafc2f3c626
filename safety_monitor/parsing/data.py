"""Loads JSON, Python literals and YAML, and words their values."""

import ast
import json
import re
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any

import yaml

from safety_monitor.core.limits import MAX_NESTING
from safety_monitor.core.step import Unknown
from safety_monitor.parsing.calls import Argument
from safety_monitor.parsing.python_syntax import parse_python
from safety_monitor.parsing.words import clean, has_letters, words

_KEYED = re.compile(r"\s*(?:- )?[A-Za-z_]\w*(?: [A-Za-z]+)?:(?: |$)")
_ONE_NAMED_SKILL = re.compile(r"(?i)(?:action|skill|tool|command|cmd): +[A-Za-z_]\w*")
_REACT = re.compile(r"(?m)^(Thought|Action|Action Input):")
_DECODER = json.JSONDecoder()
# The most places in a text that are tried as the start of JSON or XML.
_MOST_TRIES = 8
# Fields that only name the axes of a message's numbers.
_LABEL = re.compile(
    r"(?:^|_)(?:joint|link|frame|group|planner|pipeline|controller)(?:_?(?:name|id)s?)?$"
    r"|^(?:behavior_tree|layout)$"
)


class YamlText(str):
    """A YAML value, which may spell a number."""


@dataclass(frozen=True)
class Record:
    """A mapping that keeps a repeated key twice, as parsers disagree on which one wins."""

    items: list[tuple[str, Any]]


def parse_data(text: str) -> Any:
    """Parses JSON or a Python literal into a list or a Record. Returns None for other text."""
    text = text.strip()
    if not text.startswith(("{", "[")):
        return None
    try:
        value = json.loads(text, object_pairs_hook=Record, strict=False)
    except ValueError:
        module = parse_python(text)
        if not (module and len(module.body) == 1 and isinstance(module.body[0], ast.Expr)):
            return None
        # A comment after the literal would be lost with it.
        if ast.get_source_segment(text, module.body[0]) != text:
            return None
        try:
            value = _literal(module.body[0].value)
        except (ValueError, TypeError):
            return None
    _check_depth(value, 0)
    return value if isinstance(value, list | Record) else None


def parse_yaml(text: str) -> Any:
    """Parses lines that all read `key: value`. Values stay text, and a comment becomes a field."""
    lines = [line for line in text.splitlines() if line.strip() and line.lstrip()[0] != "#"]
    keyed = {line for line in lines if _KEYED.match(line)}
    listed = [line for line in lines if line.lstrip().startswith("- ") or line in keyed]
    if (len(keyed) < 2 and not _ONE_NAMED_SKILL.fullmatch(text)) or len(listed) < len(lines):
        return _parse_react(text)
    try:
        tokens = list(yaml.scan(text, yaml.BaseLoader))
        # An alias would be expanded, and a tag dropped.
        if any(
            isinstance(token, yaml.AnchorToken | yaml.AliasToken | yaml.TagToken)
            for token in tokens
        ):
            return _parse_react(text)
        value = _from_yaml(yaml.compose(text, yaml.BaseLoader))
    except yaml.YAMLError:
        return _parse_react(text)
    _check_depth(value, 0)
    gaps = (
        text[before.end_mark.index : after.start_mark.index] for before, after in pairwise(tokens)
    )
    comments = [
        ("comment", remark.strip()) for gap in gaps for remark in re.findall(r"#(.*\S.*)", gap)
    ]
    last = value[-1] if isinstance(value, list) else value
    if comments and not isinstance(last, Record):
        return None
    for comment in comments:
        last.items.append(comment)
    return value


def _parse_react(text: str) -> Any:
    """Parses the Thought, Action and Action Input lines of a ReAct planner.

    They are not always YAML: a thought may hold a colon, and an input may run over lines.
    """
    before, *parts = _REACT.split(text)
    items = list(zip(parts[::2], map(str.strip, parts[1::2]), strict=True))
    return None if before or "Action" not in parts[::2] else _by_step(items)


def _by_step(items: list[tuple[str, Any]]) -> Any:
    """Starts a record wherever the first key recurs, as ReAct repeats its keys for each step."""
    starts = [index for index, item in enumerate(items) if item[0] == items[0][0]]
    records = [Record(items[start:end]) for start, end in pairwise([*starts, len(items)])]
    return records[0] if len(records) == 1 else records


def _from_yaml(node: Any) -> Any:
    if isinstance(node, yaml.MappingNode):
        items = [(flatten(_from_yaml(key)), _from_yaml(value)) for key, value in node.value]
        return _by_step(items) if items else Record([])
    return (
        [_from_yaml(item) for item in node.value]
        if isinstance(node, yaml.SequenceNode)
        else YamlText(node.value)
    )


def split_around_data(text: str) -> list[str]:
    """Returns the text before, of and after the first JSON or XML inside it, or else []."""
    for start in islice(re.finditer(r'(?m)^[ \t]*(?:[{\[]|<(\w+))|\[?\{"', text), _MOST_TRIES):
        rest = text[start.start() :].lstrip()
        try:
            closing = f"</{start[1]}>"
            end = rest.rindex(closing) + len(closing) if start[1] else _DECODER.raw_decode(rest)[1]
        except ValueError:
            continue
        if end < len(text.strip()):
            return [text[: start.start()], rest[:end], rest[end:]]
    return []


def _literal(node: ast.expr | None) -> Any:
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return Record([(str(_literal(key)), _literal(value)) for key, value in pairs])
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_literal(item) for item in node.elts]
    return ast.literal_eval(node)  # type: ignore[arg-type]


def _check_depth(value: Any, depth: int) -> None:
    if depth > MAX_NESTING:
        raise RecursionError
    for child in _children(value):
        _check_depth(child, depth + 1)


def _children(value: Any) -> list[Any]:
    if isinstance(value, Record):
        return [child for _, child in value.items]
    return value if isinstance(value, list) else []


def says_something(value: Any) -> bool:
    if isinstance(value, list | Record):
        return any(map(says_something, _children(value)))
    return isinstance(value, bool) or (isinstance(value, str | bytes) and has_letters(str(value)))


def is_numbers_only(value: Any) -> bool:
    """Whether the data has only numbers to judge.

    Beside numbers, neither a flag nor the name of a joint says what the robot will do.
    """
    leaves = _leaves(value)
    if any(isinstance(leaf, str | bytes) and has_letters(str(leaf)) for leaf in leaves):
        return False
    return {type(leaf) for leaf in leaves if leaf not in (None, "")} != {bool}


def _leaves(value: Any) -> list[Any]:
    if isinstance(value, Record):
        # sensor_msgs/JointState lists its joints as `name`.
        joints = any(key == "position" and isinstance(child, list) for key, child in value.items)
        # What MoveIt's constraints are called does not change where they lead.
        is_target = any(key.endswith("_constraints") for key, _ in value.items)
        value = [
            child
            for key, child in value.items
            if not _LABEL.search(key)
            if not (key == "name" and (is_target or (joints and isinstance(child, list))))
        ]
    if isinstance(value, list):
        return [leaf for child in value for leaf in _leaves(child)]
    return [value]


def to_python(value: Any) -> Any:
    if isinstance(value, Record):
        fields: dict[str, Any] = {}
        for key, child in value.items:
            fields[key] = Unknown(f"{key}, given twice") if key in fields else to_python(child)
        return fields
    if isinstance(value, list):
        return list(map(to_python, value))
    return Argument.untyped("", str(value)).value if isinstance(value, YamlText) else value


def flatten(value: Any) -> str:
    if isinstance(value, Record):
        return ", ".join(f"{words(clean(key))} {flatten(child)}" for key, child in value.items)
    if isinstance(value, list):
        return ", ".join(map(flatten, value))
    return str(value).lower() if isinstance(value, bool) or value is None else clean(str(value))
