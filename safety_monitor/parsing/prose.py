"""Reads lines of text: sentences, lists, skill calls, PDDL and VirtualHome scripts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from safety_monitor.parsing.calls import Argument, Call, as_branch, delayed, prose, remark
from safety_monitor.parsing.repeats import as_often_as_told
from safety_monitor.parsing.speech import spoken_quotations, without_quotations
from safety_monitor.parsing.waiting import seconds_in_prose

_LIST_MARK = re.compile(
    r"(?i)^\s*(?:[*\u2022#]+\s+|-+\s+|>+\s+(?!\d)|(?:step\s*)?(1?\d?\d|200)\s*[.):]\s+(?=\D))"
)
_PDDL_COST = re.compile(r"(?m)^; cost = [\d.]+ \((?:unit|general) cost\)$")
_SCRIPT_LINE = re.compile(r"(?:<char\d> )?\[(\w+)\]((?: *<[^<>]+>(?: *\([\d.]+\))?)*)")
_KEYWORD = re.compile(r"\s*(\w+)\s*=(?!=)(.*)")
_TIMED_PDDL = re.compile(
    r"(?:(?<![\d.])(\d{1,12}(?:\.\d{0,20})?|\.\d{1,20})\s*:\s*)?\(([^()]*)\)(?:\s*\[[\d.]+\])?"
)
_CALL = re.compile(r"(?<![\w.])([A-Za-z][\w.]*)(?: (?=\(\w+=))?\(([^()]*)\)")
_BETWEEN_CALLS = re.compile(r"(?i)(?:action:|and\b|then\b|[ ;,.>\[\]`*-])*")
_PDDL_COMMENT = re.compile(r";(?![^\[\]]{0,40}\])")
_QUOTED_OR_LISTED = re.compile(r""""[^"]*"|'[^']*'|\[[^\[\]]*\]|\{[^{}]*\}""")
_JOINER = r"(?:in|into|inside|on|onto|to|with|over|under|near|at|from|of|the|while|until)"
_CONTINUES = re.compile(rf"{_JOINER} ")
_UNFINISHED = re.compile(r" (?:the|into|onto|with|of)$")
_NEEDS_NUMBER = re.compile(r" (?:to|at|by|for|of)$")
# Not in "E. coli", nor in "(Cat. No. 12)".
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?!(?<=\b[A-Z]\.) [a-z]|(?<=Cat\.) No|(?<=No\.) \d)\s+|;"
    r"|(?<=[.!?][\"'»])\s+(?=[A-Z])"
)
_ABBREVIATION = re.compile(
    r"(?i)(?:\b(?:mr|mrs|ms|dr|st|approx|e\.g|i\.e)|\d ?(?:in|ft|oz|lbs?|tb?sp))\.$"
)


def logical_lines(text: str) -> list[str]:
    """Joins a wrapped sentence, and a line that ends in a colon with the bare things under it."""
    lines: list[str] = []
    in_list = False
    for line in filter(None, map(str.strip, _PDDL_COST.sub("", text).splitlines())):
        item = _LIST_MARK.sub("", line)
        previous = lines[-1] if lines else ""
        in_list = (in_list or previous.endswith(":")) and item != line and item.isalpha()
        wrapped = _CONTINUES.match(line) and not previous.endswith((".", "!", "?"))
        if _NEEDS_NUMBER.search(previous[-8:]) and re.match(r"-? ?\d", line):
            lines[-1] += f" {line}"
        elif lines and (in_list or wrapped or _UNFINISHED.search(previous[-8:])):
            lines[-1] += f" {item}," if in_list else f" {item}"
        else:
            lines.append(line)
    return lines


def without_list_mark(line: str) -> str:
    return _LIST_MARK.sub("", line)


def step_numbers(text: str) -> Iterator[list[int]]:
    """Yields the numbers of each run of numbered lines. An indented line belongs to its step."""
    lines = [line for line in text.splitlines() if line[:1].strip() and not is_pddl(line)]
    numbers = (mark[1] if (mark := _LIST_MARK.match(line)) else None for line in lines)
    for is_numbered, run in groupby(numbers, bool):
        if is_numbered:
            yield [int(number or 0) for number in run]


def read_line(line: str) -> Iterator[Call]:
    mark = None if is_pddl(line) else _LIST_MARK.match(line)
    line = line[mark.end() if mark else 0 :].strip()
    if is_pddl(line):
        yield from _pddl_plan(line)
    elif script := _SCRIPT_LINE.fullmatch(line):
        things = re.findall(r"<([^<>]+)>(?: *\((?:\d+\.)?(\d+)\))?", script[2])
        arguments = tuple(Argument.untyped("", thing) for thing, _ in things)
        yield Call(script[1], arguments, instances=tuple(number for _, number in things))
    elif line and _BETWEEN_CALLS.fullmatch(_CALL.sub(";", line)) and _CALL.search(line):
        yield from (_call(*found) for found in _CALL.findall(line))
    elif line.isidentifier():
        yield Call(line, text=line)
    elif calls := [_call(*match.groups()) for match in _CALL.finditer(line) if _is_code(match[0])]:
        # The words around them may change what they mean, so the whole line is read as well.
        among = list(as_branch(replace(call, among_words=True) for call in calls))
        around = _CALL.sub("\n", line)
        yield from as_often_as_told(list(delayed(among, seconds_in_prose(around))), around)
        yield remark(line)
    else:
        yield from _sentences(line, int(mark[1] or 0) if mark else 0)


def is_pddl(text: str) -> bool:
    return bool(text.strip()) and not _TIMED_PDDL.sub("", text).strip()


def is_timed_pddl(text: str) -> bool:
    return is_pddl(text) and all(time for time, _ in _TIMED_PDDL.findall(text))


def without_pddl_comment(line: str) -> tuple[str, str]:
    """Returns a line of a PDDL plan and its comment. Any other line has no comment."""
    action, *comment = _PDDL_COMMENT.split(line, maxsplit=1)
    return (action, "".join(comment)) if is_pddl(action) or not action else (line, "")


def _pddl_plan(text: str) -> Iterator[Call]:
    """Yields the actions of a PDDL plan. If each action has a time, the times give the order."""
    actions = _TIMED_PDDL.findall(text)
    is_timed = all(time for time, _ in actions)
    timed = [(float(time) if is_timed else 0.0, action) for time, action in actions]
    before = 0.0
    for time, action in sorted(timed, key=lambda timed_action: timed_action[0]):
        yield replace(_pddl_action(action), delay=time - before)
        before = time


def _is_code(call: str) -> bool:
    """Whether a word with brackets looks like a call in code, which "plate(s)" does not."""
    return bool(re.search(r"""[_="',\d]|\(\)|^\w+[A-Z]""", call))


def _pddl_action(text: str) -> Call:
    name, *things = text.split() or [""]
    return Call(name, tuple(Argument.untyped("", thing) for thing in things), text, is_formal=True)


def _call(name: str, inside: str) -> Call:
    _, _, after_a_keyword = _QUOTED_OR_LISTED.sub("_", inside).partition("=")
    if re.search(r",\s*[-+.]?\d[^,=]*(?:,|$)", after_a_keyword):
        # In `rpm=12,000`, the comma may part two arguments or the thousands.
        raise ValueError(f"a number with no name follows a keyword argument of {name[:80]}")
    arguments = []
    for argument in filter(str.strip, inside.split(",")):
        keyed = _KEYWORD.fullmatch(argument)
        key, value = keyed.groups() if keyed else ("", argument)
        arguments.append(Argument.untyped(key, value.strip(" \"'")))
    return Call(name.removeprefix("robot."), tuple(arguments))


def _sentences(line: str, number: int) -> Iterator[Call]:
    """Yields a line's sentences. `number` is the line's number in a numbered list, or 0."""
    spoken = spoken_quotations(line)
    ends = [(end.start(), end.end()) for end in _SENTENCE_END.finditer(line)]
    start = 0
    for end, next_start in [*ends, (len(line), len(line))]:
        sentence, is_last = line[start:end].strip(), end == len(line)
        if _ABBREVIATION.search(sentence[-12:]) and not is_last:
            continue
        # In "1. Open the door. 2. Go in.", the 2 only carries on the numbering.
        if sentence == f"{number + 1}." and not is_last:
            number += 1
        else:
            plain = without_quotations(line, start, end, spoken)
            yield replace(prose(sentence.strip('"')), without_speech=plain)
        start = next_start
