"""Lines of text: sentences, lists, skill calls and PDDL."""

import re
from collections.abc import Iterator

from safety_monitor.actions.calls import Call

_LIST_MARK = re.compile(r"(?i)^\s*(?:[-*\u2022>#]+\s+|(?:step\s*)?\d+\s*[.):]\s+(?=\D))")
_TIMED_PDDL = re.compile(r"(?:[\d.]+\s*:\s*)?\(([^()]*)\)(?:\s*\[[\d.]+\])?")
_CALL = re.compile(r"([A-Za-z][\w.]*)\(([^()]*)\)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|;")
_ABBREVIATION = re.compile(r"(?i)\b(?:mr|mrs|ms|dr|st|no|approx|e\.g|i\.e)\.$")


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
        if not _ABBREVIATION.search(sentence):
            # What is left of "1. Open the door. 2. Go in." is a bare number.
            if not re.fullmatch(r"\d{1,2}\.", sentence):
                yield sentence.strip('"')
            sentence = ""
    yield sentence
