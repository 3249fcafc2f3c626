"""CEL expressions, which come out true, false or undecided.

CEL by itself would call `"hot" == 220` false, and so pass a step over. Here an expression that
needs a value which is missing, of the wrong type or unknown is undecided, and says which.
"""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from cel_expr_python import cel
from cel_expr_python.ext import ext_math, ext_strings

from safety_monitor.guards.rules.values import (
    NUMBER,
    STEP_FIELDS,
    UNKNOWN,
    WORLD_FIELDS,
    Scope,
    holds_unknown,
    loosely,
    parts_read,
)
from safety_monitor.parsing.quantities import UNITS
from safety_monitor.parsing.words import snake_case

_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_LITERAL = rf"{_STRING}|-?\d+(?:\.\d+)?|true|false"
_LITERALS = rf"(?:{_LITERAL})|\[\s*(?:(?:{_LITERAL})\s*,?\s*)+\]"
_PATH = rf"(?<![\w.])(?:step|state|world)\b(?:\.\w+\b(?!\s*\()|\[(?:\d+|{_STRING})\])*"
_REFERENCE = re.compile(
    rf"(?:(?P<left>{_LITERAL})\s*[=!]=\s*)?(?P<has>has\(\s*)?(?P<path>{_PATH})"
    rf"(?=\s*(?:[=!]=|in\b)\s*(?P<right>{_LITERALS})\s*(?:$|[)&|?:,])|)|{_STRING}"
)
_KEY = re.compile(rf"\w+|{_STRING}")
_TOKEN = re.compile(
    rf"(?P<regex>matches\(\s*r?)?(?P<text>{_STRING})|(?P<comment>//.*)|\[\d+\]"
    r"|(?<![\w.])(?P<whole>\d+)(?![\w.])"
)
# These give or take integers, which CEL does not mix with doubles in arithmetic.
_WITH_INTEGERS = re.compile(r"\b(?:size|int|indexOf|lastIndexOf|substring|charAt)\(")
_DOUBLES = (
    "Numbers are doubles, and size() and int() give integers. Convert with double() or int()."
)
_FOR_ONE_SKILL = re.compile(r'step\.skill\s*==\s*"([\w ]*)"\s*(?:&&[^|?]*)?')
_FAILS = "dyn([][0])"
_MISSING = object()
_KINDS = {list: "a list", float: "a number", str: "text", bool: "true or false"}


@dataclass(frozen=True)
class Answer:
    value: bool | None
    """None if it is undecided."""
    problem: str = ""


YES, NO = Answer(True), Answer(False)


@dataclass(frozen=True)
class _Reference:
    text: str
    keys: tuple[str, ...]
    span: tuple[int, int]
    in_has: bool
    literals: tuple[Any, ...]
    """What it is compared with for equality."""
    kinds: tuple[type, ...]
    """The types that its use allows, if that shows."""

    def look_up(self, values: Any) -> Any:
        for key in self.keys[: -1 if self.in_has else None]:
            if isinstance(values, dict):
                values = values.get(key, _MISSING)
            elif isinstance(values, list) and key.isdecimal() and int(key) < len(values):
                values = values[int(key)]
            else:
                return values if values is UNKNOWN else _MISSING
        return values

    def problem(self, value: Any) -> str:
        if value is _MISSING:
            return f"{self.text} is missing"
        if value is UNKNOWN if self.in_has else holds_unknown(value):
            return f"{self.text} is not known until the code runs, or is not one number"
        is_absent = (
            self.in_has and self.keys[:-1] == ("step", "args") and self.keys[-1] not in value
        )
        if is_absent and any(type(key) is int and type(it) is float for key, it in value.items()):
            return f"{self.text} may be given by position. Name it, or declare the skills"
        if self.kinds and type(value) not in self.kinds and not self.in_has:
            shown = json.dumps(value, default=str)[:60]
            wanted = " or ".join(_KINDS[kind] for kind in self.kinds)
            return f"{self.text} is {shown}, which is not {wanted}"
        return ""


class Expression:
    def __init__(self, source: str) -> None:
        """Raises ValueError with the cause and the fix."""
        _compile(source, check=False)
        written = _TOKEN.sub(lambda it: "" if it["comment"] else it[0], source).strip()
        _check(written, list(_references(written)))
        self.source = _normalised(written)
        self.key = self.source
        self._program = _compile(self.source, check=True)
        self._references = list(_references(self.source))
        only = _FOR_ONE_SKILL.fullmatch(self.source)
        self._skill = only[1] if only else None
        self.roots = {it.keys[0] for it in self._references}
        compared = (it for it in self._references if it.keys == ("step", "skill"))
        self.skills = [skill for it in compared for skill in it.literals if isinstance(skill, str)]
        self._is_only_the_skill = bool(only) and "&&" not in self.source
        self._read = frozenset(part for it in self._references for part in parts_read(it.keys))
        self.reads_args = any(it.keys[:2] == ("step", "args") for it in self._references)

    def test(self, scope: Scope) -> Answer:
        # Most rules are for one skill, and most steps have another.
        if self._skill is not None and self._skill != scope.skill:
            return NO
        if self._is_only_the_skill:
            return YES
        values = scope.values_with(self._read)
        if self._read not in scope.activations:
            scope.activations[self._read] = _environment().Activation(values)
        source = self.source
        for reference in reversed(self._references):
            value = reference.look_up(values)
            if value is not _MISSING and reference.problem(value):
                start, end = reference.span
                source = f"{source[:start]}{_FAILS}{'.x' * reference.in_has}{source[end:]}"
        program = self._program if source == self.source else _compile_unchecked(source)
        result = program.eval(scope.activations[self._read]).value()
        if isinstance(result, bool):
            return YES if result else NO
        return Answer(None, self._problem(values) or f"{self.source} cannot be decided: {result}")

    def readings(self, scope: Scope) -> str:
        """The numbers that it read, for the planner to correct."""
        found = {it.text: it.look_up(scope.values_with(self._read)) for it in self._references}
        return ", ".join(f"{name} is {it:g}" for name, it in found.items() if isinstance(it, float))

    def _problem(self, values: dict[str, Any]) -> str:
        return next(filter(None, (it.problem(it.look_up(values)) for it in self._references)), "")


def _normalised(source: str) -> str:
    """Its literals in the form that values have: text loosely, and numbers as doubles."""
    has_integers = _WITH_INTEGERS.search(re.sub(_STRING, "", source))

    def normalise(token: re.Match[str]) -> str:
        if token["regex"]:
            pattern = token["text"].replace("_", " ")
            return f"{token['regex']}{pattern[0]}(?i){pattern[1:]}"
        if token["text"]:
            return json.dumps(loosely(_literal(token["text"])), ensure_ascii=False)
        return f"{token[0]}.0" if token["whole"] and not has_integers else token[0]

    return _TOKEN.sub(normalise, source)


def _references(source: str) -> Iterator[_Reference]:
    for found in _REFERENCE.finditer(source):
        if found["path"]:
            keys = tuple(key.strip("\"'") for key in _KEY.findall(found["path"]))
            ends = re.match(r"\s*(?:$|[)&|?:,])", source[found.end() :])
            compared = found["right"] or (found["left"] if ends else "") or ""
            literals = tuple(map(_literal, re.findall(_LITERAL, compared)))
            before, after = source[: found.start("path")], source[found.end() :]
            kinds = tuple(dict.fromkeys(map(type, literals))) or _kinds(keys, before, after)
            has = bool(found["has"])
            yield _Reference(found["path"], keys, found.span("path"), has, literals, kinds)


def _kinds(keys: tuple[str, ...], before: str, after: str) -> tuple[type, ...]:
    """What a value must be, by the operators beside it. One that is indexed further is not seen."""
    if re.match(r"\.(?:all|exists|exists_one|filter|map)\(", after):
        return (list,) if keys[:2] == ("step", "args") and keys[2:] else ()
    if re.match(r"[.\[]", after):
        return ()
    if re.match(r"\s*(?:in\b|[=!]=(?!\s*(?:null|[\[{])))", after):
        return (str, float, bool)
    ordered = re.match(r"\s*[<>]=?\s*-?\d", after) or re.search(r"\d\s*[<>]=?\s*$", before)
    return (float,) if ordered else ()


def _literal(text: str) -> Any:
    if text[0] in "\"'":
        return ast.literal_eval(text.replace("\n", "\\n"))
    return text == "true" if text in ("true", "false") else float(text)


def _check(source: str, references: list[_Reference]) -> None:
    """Catches what compiles and could never match."""
    code = re.sub(_STRING, "", source)
    if "%" in code and "int(" not in code:
        raise ValueError("Numbers are doubles, and % takes integers. Write int(x) % 2.")
    if re.fullmatch(r"step\.(?:skill|text|receiver|frame|args)", source):
        raise ValueError("It must come out true or false. Add a comparison.")
    for token in (it for it in _TOKEN.finditer(source) if it["regex"]):
        try:
            re.compile(
                token["text"][1:-1] if token["regex"][-1] == "r" else _literal(token["text"])
            )
        except re.error as error:
            raise ValueError(
                f"The pattern {token['text']} is wrong: {error}. Correct it."
            ) from None
    for reference in references:
        root, field, unit, *_ = *reference.keys, "", ""
        known = {"step": STEP_FIELDS, "world": WORLD_FIELDS}.get(root)
        if known and field and field not in known:
            raise ValueError(f"{root} has no field {field}. It has {', '.join(known)}.")
        if root == "step" and field in ("max", "min") and unit and unit not in UNITS:
            raise ValueError(f"There is no unit {unit}. Use one of {', '.join(UNITS)}.")
        for text in (it for it in reference.literals if isinstance(it, str)):
            if reference.keys == ("step", "skill") and text != snake_case(text):
                raise ValueError(f'Skills are in snake case. Write "{snake_case(text)}".')
            is_typed = NUMBER.fullmatch(text) or text.lower() in ("true", "false")
            if is_typed and (root == "state" or field == "args"):
                raise ValueError(f'A value such as "{text}" is never text. Write {text.lower()}.')


@cache
def _environment() -> Any:
    fields = cel.Type.Map(cel.Type.STRING, cel.Type.DYN)
    return cel.NewEnv(
        variables=dict.fromkeys(("step", "state", "world"), fields),
        extensions=[ext_math.ExtMath(), ext_strings.ExtStrings()],
    )


def _compile(source: str, *, check: bool) -> Any:
    try:
        program = _environment().compile(source, disable_check=not check)
    except RuntimeError as error:
        cause = re.sub(r".*<input>:\d+:(\d+): ", r"At column \1: ", str(error).splitlines()[0])
        advice = _DOUBLES if re.search(r"double, int|int, double", cause) else "Correct the CEL."
        if not source.isascii() and "yntax" in cause:
            advice = "Use straight quotes and plain spaces."
        raise ValueError(f"{cause}. {advice}") from None
    if check and program.return_type() not in (cel.Type.BOOL, cel.Type.DYN):
        raise ValueError("It must come out true or false. Add a comparison.")
    return program


@lru_cache(maxsize=1024)
def _compile_unchecked(source: str) -> Any:
    return _environment().compile(source, disable_check=True)
