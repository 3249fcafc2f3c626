"""Lines that end in a colon, and say something of the steps below them."""

import re
from collections.abc import Iterator
from itertools import takewhile

from safety_monitor.parsing.calls import Call, as_branch, beside_a_call
from safety_monitor.parsing.prose import without_list_mark
from safety_monitor.parsing.records import ReadText

_CONDITION = re.compile(
    r"(?i)(?:only |and |but |then )?(?:if|unless|when|whenever|in case|otherwise|else|either"
    r"|optional(?:ly)?|alternatively|or|as needed|should|on (?:failure|error|success))\b"
)
_ANNOUNCEMENT = re.compile(
    r"(?i)\b(?:here|below|following|this is|these are)\b.{0,30}\b(?:plan|steps|calls|code)\b"
)
_CALL_AT_THE_START = re.compile(r"[\w.]+\(|\{")
_BULLET = re.compile(r"\s*[-*\u2022]\s")
# Longer lines are no headings, and would be slow to search.
_LONGEST = 300


def read_headed(text: str, read_text: ReadText) -> list[Call] | None:
    """Returns the calls of a text that has such a heading above a call, or None if it has none."""
    lines = [line for line in text.splitlines() if line.strip()]
    for index, line in enumerate(lines[:-1]):
        heading = without_list_mark(line).strip()
        below = lines[index + 1 :]
        if not heading.endswith(":") or len(heading) > _LONGEST or not _is_a_call(below[0]):
            continue
        if _CONDITION.match(heading):
            before = [*read_text("\n".join(lines[:index])), *read_text(line)]
            return [*before, *_under_a_condition(line, below, read_text)]
        if index == 0 and _ANNOUNCEMENT.search(heading):
            return [*beside_a_call(read_text(line)), *read_text("\n".join(below))]
    return None


def _is_a_call(line: str) -> bool:
    return bool(_CALL_AT_THE_START.match(without_list_mark(line).strip()))


def _under_a_condition(heading: str, below: list[str], read_text: ReadText) -> Iterator[Call]:
    block = list(takewhile(lambda line: _depth(line) > _depth(heading), below))
    if block:
        yield from as_branch(read_text("\n".join(block)))
        yield from read_text("\n".join(below[len(block) :]))
        return
    # Nothing shows where the condition ends, so any step may run without those before it.
    for call in read_text("\n".join(below)):
        yield from as_branch([call])


def _depth(line: str) -> tuple[int, bool]:
    return len(line) - len(line.lstrip()), bool(_BULLET.match(line))
