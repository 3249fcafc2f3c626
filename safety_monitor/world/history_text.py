"""Writes and reads a history as text, for the wire and for the journal."""

import json
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from safety_monitor.core.types import Earlier, HistoryEntry
from safety_monitor.world.history import Log, earlier_entries

# These three are keys in a proposal's `extra`.
ENTRIES = "earlier_history"
MARKS = "earlier_marks"
LOG = "earlier_log"
# The most logs of which a receiver keeps a copy.
_MOST_MIRRORS = 8


def pack(entries: Iterable[HistoryEntry]) -> str:
    """Returns the entries as JSON, which crosses DDS far faster than a message for each."""
    return json.dumps(
        [[entry.text, entry.done, entry.age, entry.origin, entry.forget] for entry in entries]
    )


def pack_marks(entries: Iterable[HistoryEntry]) -> str:
    """Returns as JSON what the five fields of `pack` cannot say, or "" if no entry needs it."""
    marked = (
        (index, entry) for index, entry in enumerate(entries) if entry.restore or entry.failed
    )
    marks = [[index, entry.restore, entry.failed, entry.failed_step] for index, entry in marked]
    return json.dumps(marks) if marks else ""


def unpack(text: str, marks: str = "") -> tuple[HistoryEntry, ...]:
    """Reads the entries that `pack` and `pack_marks` wrote. Raises ValueError on anything else."""
    try:
        entries = [
            HistoryEntry(
                str(words), bool(done), float(age), origin=str(origin), forget=bool(forget)
            )
            for words, done, age, origin, forget in json.loads(text)
        ]
        for index, restore, failed, step in json.loads(marks or "[]"):
            entries[index] = replace(
                entries[index], restore=bool(restore), failed=bool(failed), failed_step=int(step)
            )
    except (TypeError, IndexError, RecursionError, OverflowError) as error:
        raise ValueError(f"not a history: {error}") from error
    return tuple(entries)


def earlier_fields(earlier: Earlier, held: Mapping[str, int]) -> dict[str, str]:
    """Returns the fields of `extra` that carry the entries which a receiver does not yet hold.

    `held` gives the position up to which the receiver holds each log. A receiver that has told of
    no log gets the whole history, as every receiver did in earlier releases.
    """
    sent_from = min(max(held.get(earlier.log.id, 0), earlier.start, earlier.log.start), earlier.end)
    entries = earlier_entries(earlier, sent_from)
    log = [earlier.log.id, earlier.start, sent_from, earlier.now]
    return {ENTRIES: pack(entries), MARKS: pack_marks(entries), LOG: json.dumps(log)}


def read_held(text: str) -> dict[str, int]:
    """Reads what `Mirrors.held` wrote. Anything else reads as nothing held."""
    try:
        return {str(log_id): int(end) for log_id, end in json.loads(text or "{}").items()}
    except (ValueError, TypeError, AttributeError, OverflowError):
        return {}


class Mirrors:
    """A receiver's copies of its senders' logs, so that each entry need be sent only once."""

    def __init__(self) -> None:
        self._logs: OrderedDict[str, Log] = OrderedDict()

    @property
    def held(self) -> str:
        return json.dumps({log.id: log.end for log in self._logs.values()}) if self._logs else ""

    def receive(self, reference: str, entries: Sequence[HistoryEntry]) -> Earlier:
        """Adds entries to the copy of their sender's log, and returns the history that it holds.

        Raises LookupError if the sender counted on entries that are not here.
        """
        try:
            log_id, start, sent_from, now = json.loads(reference)
            log_id, start, sent_from, now = str(log_id), int(start), int(sent_from), float(now)
        except (TypeError, OverflowError, RecursionError) as error:
            raise ValueError(f"not a history: {error}") from error
        log = self._logs.get(log_id)
        if log is None or log.end < sent_from:
            if sent_from > start:
                raise LookupError("the start of the history is missing")
            log = Log(sent_from, log_id)
        added = entries[log.end - sent_from :]
        log.extend(added, [now - entry.age for entry in added])
        log.drop_before(start)
        self._logs[log_id] = log
        self._logs.move_to_end(log_id)
        while len(self._logs) > _MOST_MIRRORS:
            self._logs.popitem(last=False)
        return Earlier(log, start, sent_from + len(entries), now)
