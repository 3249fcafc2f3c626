"""Lines that end in a colon, and say something of the calls below them."""

import re
from collections.abc import Iterator
from itertools import takewhile

from safety_monitor.parsing.calls import Call, as_branch, beside_a_call, each_as_branch
from safety_monitor.parsing.prose import without_list_mark
from safety_monitor.parsing.records import ReadText

_IF_NEEDED = r"optional(?:ly)?|(?:if|when|as) (?:needed|necessary|required)"
_CONDITION = re.compile(
    rf"(?i)(?:only |and |but |then )?(?:{_IF_NEEDED}|if|unless|in case|otherwise|else|or|should"
    r"|alternatively|option|in the event|on (?:failure|error|success))\b"
)
_APART = re.compile(
    r"(?i)\b(?:either|in parallel|in any order|at the same time|simultaneously|(?:one|any) of)\b"
)
_OPTIONAL_STEP = re.compile(rf"(?i)\((?:{_IF_NEEDED})\)\W{{0,3}}$")
_PLAN = r"(?:(?:the|my|an?) )?(?:\w+ )?(?:plan|steps|calls|code)"
# Only these words announce calls and order nothing themselves.
_ANNOUNCEMENT = re.compile(
    rf"(?i)(?:(?:sure|ok|okay|certainly)[,.!] )?(?:here(?:'s| is| are)|below (?:is|are)) {_PLAN}"
    r"(?: (?:to|for) (?:(?!\b(?:and|then|after|first)\b)[^,.;])*)?:"
)
_TITLE = re.compile(r"(?i)(?:(?:the|my) )?(?:plan|steps):")
_CALL_AT_THE_START = re.compile(r"`?[\w.]+\(|\[?\s*\{|\[$")
# Longer lines are no headings, and would be slow to search.
_LONGEST = 300


def has_headings(text: str) -> bool:
    lines = _lines_of(text)
    return any(map(_is_a_call, lines)) and (_is_announced(lines) or any(map(_may_not_run, lines)))


def read_headed(text: str, read_text: ReadText) -> Iterator[Call]:
    """Yields the calls of a text that `has_headings`."""
    lines = _lines_of(text)
    if _is_announced(lines):
        yield from beside_a_call(read_text(lines[0]))
        yield from read_text("\n".join(lines[1:]))
        return
    start = 0
    for index, line in enumerate(lines):
        if index < start or not _may_not_run(line):
            continue
        yield from read_text("\n".join(lines[start:index]))
        start = index + 1
        if not _heading(line):
            yield from as_branch(read_text(line))
            continue
        yield from read_text(line)
        block = _block_under(line, lines[start:])
        is_apart = not block or _APART.search(line)
        # Where nothing shows the end of a condition, any later step may run without the others.
        block = block or list(takewhile(lambda other: not _may_not_run(other), lines[start:]))
        calls = read_text("\n".join(block))
        yield from each_as_branch(calls) if is_apart else as_branch(calls)
        start += len(block)
    yield from read_text("\n".join(lines[start:]))


def _lines_of(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _heading(line: str) -> str:
    """Returns a heading without its marks, or "" for another line."""
    bare = without_list_mark(line).strip(" *_")
    return bare if bare.endswith(":") and len(bare) <= _LONGEST else ""


def _is_announced(lines: list[str]) -> bool:
    first = _heading(lines[0]) if _mark_of(lines[0]) == "" else ""
    is_a_title = _TITLE.fullmatch(first) and all(map(_is_a_call, lines[1:]))
    return bool(is_a_title or _ANNOUNCEMENT.fullmatch(first)) and any(map(_is_a_call, lines[1:2]))


def _may_not_run(line: str) -> bool:
    heading = _heading(line)
    return bool(_CONDITION.match(heading) or _APART.search(heading) or _OPTIONAL_STEP.search(line))


def _is_a_call(line: str) -> bool:
    return bool(_CALL_AT_THE_START.match(without_list_mark(line).strip()))


def _block_under(heading: str, below: list[str]) -> list[str]:
    """Returns the lines that are indented further, or that are listed as the heading is not."""

    def belongs(line: str) -> bool:
        deeper = _indent(line) - _indent(heading)
        return deeper > 0 or (deeper == 0 and _mark_of(line) not in ("", _mark_of(heading)))

    return list(takewhile(belongs, below))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _mark_of(line: str) -> str:
    """Returns "number" or "bullet" for an item of a list, and else ""."""
    mark = line.removesuffix(without_list_mark(line)).strip()
    if any(map(str.isdigit, mark)):
        return "number"
    return "bullet" if mark.strip("#") else ""
