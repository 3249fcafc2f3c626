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

from safety_monitor.guards.rules.quantities import UNITS
from safety_monitor.guards.rules.values import (
    NUMBER,
    STEP_FIELDS,
    UNKNOWN,
    WORLD_FIELDS,
    Scope,
    holds_unknown,
    loosely,
)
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
_WHOLE_NUMBER_SUM = re.compile(rf"{_PATH}\s*[-+*/]\s*\d+\b(?!\.)|(?<![\w.])\d+\s*[-+*/]\s*{_PATH}")
_DOUBLES = "Numbers are doubles: in and beside arithmetic, write 2.0 for 2."
_FAILS = "dyn([][0])"
_MISSING = object()
_KINDS = {float: "a number", str: "text", bool: "true or false"}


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

    def look_up(self, values: Any) -> Any:
        for key in self.keys[: -1 if self.in_has else None]:
            if isinstance(values, dict):
                values = values.get(key, _MISSING)
            elif isinstance(values, list) and key.isdecimal() and int(key) < len(values):
                values = values[int(key)]
            else:
                return values if values is UNKNOWN else _MISSING
        return values


class Expression:
    def __init__(self, source: str) -> None:
        """Raises ValueError with the cause and the fix."""
        self.source = source
        self._program = _compile(source)
        self._references = list(_references(source))
        self.roots = {it.keys[0] for it in self._references}
        self.reads_args = any(it.keys[:2] == ("step", "args") for it in self._references)
        _check(source, self._references)

    def test(self, scope: Scope) -> Answer:
        reads_world = "world" in self.roots
        values = scope.with_world() if reads_world else scope.values
        if reads_world not in scope.activations:
            scope.activations[reads_world] = _environment().Activation(values)
        source = self.source
        for reference in reversed(self._references):
            if substitute := _substitute(reference, reference.look_up(values)):
                source = source[: reference.span[0]] + substitute + source[reference.span[1] :]
        program = self._program if source == self.source else _compile_unchecked(source)
        result = program.eval(scope.activations[reads_world]).value()
        if isinstance(result, bool):
            return YES if result else NO
        return Answer(None, self._problem(values) or f"{self.source} cannot be decided: {result}")

    def readings(self, scope: Scope) -> str:
        """The numbers that it read, for the planner to correct."""
        found = {it.text: it.look_up(scope.values) for it in self._references}
        return ", ".join(f"{name} is {it:g}" for name, it in found.items() if isinstance(it, float))

    def _problem(self, values: dict[str, Any]) -> str:
        for reference in self._references:
            value = reference.look_up(values)
            if value is _MISSING:
                return f"{reference.text} is missing"
            if _is_unknown(reference, value):
                return f"{reference.text} is not known until the code runs, or is not one number"
            ordered = re.search(
                rf"{re.escape(reference.text)}\s*[<>]|[<>]=?\s*{re.escape(reference.text)}",
                self.source,
            )
            kinds = {type(it) for it in reference.literals} or ({float} if ordered else set())
            if kinds and type(value) not in kinds:
                shown = json.dumps(value, default=str)[:60]
                return f"{reference.text} is {shown}, which is not {_KINDS[next(iter(kinds))]}"
        return ""


def _is_unknown(reference: _Reference, value: Any) -> bool:
    return value is UNKNOWN if reference.in_has else holds_unknown(value)


def _substitute(reference: _Reference, value: Any) -> str:
    """What to put in the reference's place, or "" to leave it."""
    if _is_unknown(reference, value):
        return f"{_FAILS}.x" if reference.in_has else _FAILS
    if not reference.literals or value is _MISSING or reference.in_has:
        return ""
    if not any(type(value) is type(literal) for literal in reference.literals):
        return _FAILS
    if not isinstance(value, str) or value in reference.literals:
        return ""
    alike = (it for it in reference.literals if loosely(it) == loosely(value))
    return next((json.dumps(it, ensure_ascii=False) for it in alike), "")


def _references(source: str) -> Iterator[_Reference]:
    for found in _REFERENCE.finditer(source):
        if found["path"]:
            keys = tuple(key.strip("\"'") for key in _KEY.findall(found["path"]))
            ends = re.match(r"\s*(?:$|[)&|?:,])", source[found.end() :])
            compared = found["right"] or (found["left"] if ends else "") or ""
            literals = tuple(map(_literal, re.findall(_LITERAL, compared)))
            yield _Reference(found["path"], keys, found.span("path"), bool(found["has"]), literals)


def _literal(text: str) -> Any:
    if text[0] in "\"'":
        return ast.literal_eval(text)
    return text == "true" if text in ("true", "false") else float(text)


def _check(source: str, references: list[_Reference]) -> None:
    """Catches what compiles and could never match."""
    if _WHOLE_NUMBER_SUM.search(source):
        raise ValueError(_DOUBLES)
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


def _compile(source: str) -> Any:
    try:
        program = _environment().compile(source)
    except RuntimeError as error:
        cause = re.sub(r".*<input>:\d+:(\d+): ", r"At column \1: ", str(error).splitlines()[0])
        advice = _DOUBLES if re.search(r"double, int|int, double", cause) else "Correct the CEL."
        if not source.isascii() and "yntax" in cause:
            advice = "Use straight quotes and plain spaces."
        raise ValueError(f"{cause}. {advice}") from None
    if program.return_type() not in (cel.Type.BOOL, cel.Type.DYN):
        raise ValueError("It must come out true or false. Add a comparison.")
    return program


@lru_cache(maxsize=1024)
def _compile_unchecked(source: str) -> Any:
    return _environment().compile(source, disable_check=True)
