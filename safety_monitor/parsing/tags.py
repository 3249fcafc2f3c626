"""Tool calls and reasoning that a local model leaves in its text, between tags or markers."""

import re
from collections.abc import Iterator

from safety_monitor.parsing.calls import Argument, Call, as_commentary
from safety_monitor.parsing.data import Record, parse_data
from safety_monitor.parsing.records import ReadText, read_data

_TAG = re.compile(
    r"<(tool_call|think|thinking)>|<(function)=([\w.-]+)>|\[TOOL_CALLS\]|<\|python_tag\|>"
)
_PARAMETER = re.compile(r"<parameter=([\w.-]+)>")


def has_tags(text: str) -> bool:
    return bool(_TAG.search(text))


def read_tags(text: str, read_text: ReadText) -> Iterator[Call]:
    """The words around a tool call are commentary. Those around reasoning are the command."""
    around: list[Call] = []
    called, at = False, 0
    while tag := _TAG.search(text, at):
        around += read_text(text[at : tag.start()])
        closing = f"</{tag[1] or tag[2]}>"
        end = text.find(closing, tag.end())
        end = len(text) if end < 0 else end
        body, at = text[tag.end() : end], end + len(closing)
        if tag[1] in ("think", "thinking"):
            yield from as_commentary(read_text(body))
        else:
            called = True
            yield from _function(tag[3], body, read_text) if tag[2] else read_text(body)
    around += read_text(text[at:])
    yield from as_commentary(around) if called else around


def _function(name: str, body: str, read_text: ReadText) -> Iterator[Call]:
    if (data := parse_data(body)) is not None:
        yield from read_data(Record([("name", name), ("arguments", data)]), read_text)
        return
    loose, *parts = (part.replace("</parameter>", " ").strip() for part in _PARAMETER.split(body))
    pairs = [*zip(parts[::2], parts[1::2], strict=True), *([("", loose)] if loose else [])]
    yield Call(name, tuple(Argument.untyped(*pair) for pair in pairs))
