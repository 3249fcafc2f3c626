"""Searches an audit log and its rotated files, newest first."""

import glob
import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Decision, OutcomeKind

Record = dict[str, Any]
KINDS = (*OutcomeKind, "halt", "review", "reset", "forget", "change", "start")
KINDS += ("mission", "intervention", "note")
# A command is not about an oven just because an oven was in the kitchen.
_NOT_SEARCHED = ("environment", "facts", "frames", "models", "unknown_things", "time")
# From the start of the day, minute or second that a time names to its end.
_LENGTH_OF = (timedelta(days=1), timedelta(minutes=1), timedelta(seconds=1))
# The gate logs a verdict by itself only in shadow mode, where it acts on none.
_IN_SHADOW = {
    Decision.ALLOW: "would be released",
    Decision.BLOCK: "would be refused",
    Decision.REVIEW: "would be refused unless a person approves",
}
_BLOCK_BYTES = 256 * 1024
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}
_TIME = re.compile(rb'"time": "([^"]+)"')


def moment(text: str, *, at_its_end: bool = False) -> str:
    """As the log writes it, so that times compare as text. One with no zone is local."""
    try:
        if ago := re.fullmatch(r"(\d+) ?([smhd])", text.strip()):
            found = datetime.now(timezone.utc) - timedelta(**{_UNITS[ago[2]]: int(ago[1])})
        elif re.match(r"\d{4}-", text.strip()):
            found = TypeAdapter(datetime).validate_python(text.strip())
            if at_its_end and not found.microsecond:
                clock = re.search(r"[Tt ]([\d:]+)", text.strip())
                found += _LENGTH_OF[clock[1].count(":") if clock else 0] - timedelta.resolution
        else:
            raise ValueError(text)
        return found.astimezone(timezone.utc).isoformat(timespec="microseconds")
    except (ValueError, OverflowError):
        raise SetupError(f"{text!r} is no time. Write it like 2026-03-01T14:30, or 2h.") from None


@dataclass(frozen=True)
class Query:
    words: str = ""
    kind: str = ""
    """An outcome, or another event."""
    since: str = ""
    until: str = ""


def search(log: Path, query: Query) -> Iterator[Record]:
    since = moment(query.since).encode() if query.since else b""
    until = moment(query.until, at_its_end=True).encode() if query.until else b""
    # Most lines are ruled out before they are parsed. Other characters may be escaped in them.
    plain = [
        word.encode() for word in re.findall(r"[a-z0-9-]+", f"{query.kind} {query.words}".lower())
    ]
    for path in log_files(log):
        for line in _newest_first(path):
            time = _TIME.search(line)
            if not time or time[1] < since or (until and time[1] > until):
                continue
            lower = line.lower()
            record = _parsed(line) if all(word in lower for word in plain) else None
            if record and has_kind_and_words(record, query):
                yield record


def has_kind_and_words(record: Record, query: Query) -> bool:
    if query.kind not in ("", kind_of(record), record.get("event")):
        return False
    words = query.words.split()
    text = " ".join(_texts(record)).casefold() if words else ""
    return all(word_pattern(word).search(text) for word in words)


def word_pattern(word: str) -> re.Pattern[str]:
    """In casefolded text it finds "oven", "ovens" and "left_oven", and not "woven"."""
    return re.compile(rf"(?<![^\W_]){re.escape(word.casefold())}")


def newest_records(log: Path) -> Iterator[Record]:
    lines = (line for path in log_files(log) for line in _newest_first(path))
    return filter(None, map(_parsed, lines))


def log_files(log: Path) -> list[Path]:
    rotated = log.parent.glob(f"{glob.escape(log.name)}.[0-9]*")
    numbered = sorted(
        (int(file.suffix[1:]), file) for file in rotated if file.suffix[1:].isdecimal()
    )
    if not (numbered or log.is_file()):
        raise SetupError(f"There is no audit log at {log}. Check the gate's audit_log.")
    return [log, *(path for _, path in numbered)]


def kind_of(record: Record) -> str:
    if record.get("event") == "halt" and not record.get("halted"):
        return "resumed"
    return str(record.get("outcome") or record.get("event"))


def summary(record: Record) -> dict[str, str]:
    """One line's worth, whatever the event."""
    verdict = record.get("verdict") or {}
    person = record.get("person") or record.get("reviewer")
    answer = {True: "Approved.", False: "Denied.", None: ""}[record.get("approve")]
    cause = verdict.get("rule") or verdict.get("hazard") or record.get("detail") or answer
    kind = kind_of(record)
    if kind == "verdict" and verdict.get("decision") in _IN_SHADOW:
        kind = f"verdict: {_IN_SHADOW[verdict['decision']]}"
        # A fault, such as a stale state, has no hazard to name.
        cause = cause or verdict.get("explanation") or ""
    has_an_id = record.get("event") in ("outcome", "halt", "verdict", "review")
    return {
        "id": str(record.get("id", "")) if has_an_id else "",
        "time": str(record.get("time", "")),
        "kind": kind,
        "text": _subject(record)[:300],
        "cause": f"{cause} By {person}.".strip() if person else str(cause),
    }


def _subject(record: Record) -> str:
    if record.get("event") == "mission":
        name = record.get("name") if record.get("action") == "begin" else record.get("ended")
        action = str(record.get("action", ""))
        return f'{action} "{name}"' if name else action
    action = (record.get("verdict") or {}).get("action") or ""
    return str(record.get("text") or action or record.get("words") or record.get("command") or "")


def _newest_first(path: Path) -> Iterator[bytes]:
    """It reads no more of the file than is asked for, as the console wants only what is new."""
    try:
        with path.open("rb") as file:
            end, rest = file.seek(0, os.SEEK_END), b""
            while end:
                start = file.seek(max(end - _BLOCK_BYTES, 0))
                rest, *lines = (file.read(end - start) + rest).split(b"\n")
                yield from reversed(lines)
                end = start
            yield rest
    except FileNotFoundError:
        # The gate is rotating it.
        return


def _parsed(line: bytes) -> Record | None:
    try:
        record = json.loads(line)
    except ValueError:
        # A power cut can leave half a line.
        return None
    return record if isinstance(record, dict) else None


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([item for name, item in value.items() if name not in _NOT_SEARCHED])
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item)
