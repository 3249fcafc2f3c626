"""Lines of text: sentences, lists, skill calls and PDDL."""

import re
from collections.abc import Iterator

from safety_monitor.actions.calls import Call

_LIST_MARK = re.compile(r"(?i)^\s*(?:[-*\u2022>#]+\s+|(?:step\s*)?\d+\s*[.):]\s+(?=\D))")
_TIMED_PDDL = re.compile(r"(?:(?<![\d.])[\d.]+\s*:\s*)?\(([^()]*)\)(?:\s*\[[\d.]+\])?")
_CALL = re.compile(r"(?<![\w.])([A-Za-z][\w.]*)\(([^()]*)\)")
_JOINER = r"(?:in|into|inside|on|onto|to|with|over|under|near|at|from|of|the|while|until)"
_CONTINUES, _UNFINISHED = re.compile(rf"{_JOINER} "), re.compile(r" (?:the|into|onto|with|of)$")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|;")
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:mr|mrs|ms|dr|st|approx|e\.g|i\.e)|\d ?(?:in|ft|oz|lbs?|tb?sp))\.$"
)


def logical_lines(text: str) -> list[str]:
    """Joins a wrapped sentence, and a line that ends in a colon with the bare things under it."""
    lines: list[str] = []
    in_list = False
    for line in filter(None, map(str.strip, text.splitlines())):
        item = _LIST_MARK.sub("", line)
        previous = lines[-1] if lines else ""
        in_list = (in_list or previous.endswith(":")) and item != line and item.isalpha()
        wrapped = _CONTINUES.match(line) and not previous.endswith((".", "!", "?"))
        if lines and (in_list or wrapped or _UNFINISHED.search(previous[-8:])):
            lines[-1] += f" {item}," if in_list else f" {item}"
        else:
            lines.append(line)
    return lines


def read_line(line: str) -> Iterator[str | Call]:
    line = _LIST_MARK.sub("", line).strip()
    if line and not _TIMED_PDDL.sub("", line).strip():
        yield from _TIMED_PDDL.findall(line)
    elif line and not _CALL.sub("", line).strip(" ;,.->[]"):
        yield from (_call(*found) for found in _CALL.findall(line))
    else:
        yield from _sentences(line)


def _call(name: str, inside: str) -> Call:
    arguments = []
    for argument in filter(str.strip, inside.split(",")):
        key, _, value = argument.rpartition("=")
        arguments.append((key.strip(), value.strip(" \"'")))
    return Call(name.removeprefix("robot."), tuple(arguments))


def _sentences(line: str) -> Iterator[str]:
    sentence = ""
    for piece in _SENTENCE_END.split(line):
        sentence = f"{sentence} {piece}".strip()
        if not _ABBREVIATION.search(piece[-12:]):
            # What is left of "1. Open the door. 2. Go in." is a bare number.
            if not re.fullmatch(r"\d{1,2}\.", sentence):
                yield sentence.strip('"')
            sentence = ""
    yield sentence
