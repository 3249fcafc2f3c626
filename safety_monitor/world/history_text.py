"""A history as text, for the wire and for the journal."""

import json
from collections import OrderedDict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from safety_monitor.core.types import Earlier, HistoryEntry
from safety_monitor.world.history import Log, earlier_entries

ENTRIES, MARKS, LOG = "earlier_history", "earlier_marks", "earlier_log"
"""Keys in a proposal's `extra`."""
_MOST_MIRRORS = 8


def pack(entries: Iterable[HistoryEntry]) -> str:
    """As JSON, which crosses DDS far faster than as many messages."""
    return json.dumps([[it.text, it.done, it.age, it.origin, it.forget] for it in entries])


def pack_marks(entries: Iterable[HistoryEntry]) -> str:
    """What the five fields of `pack` cannot say, for the few entries that need it."""
    marked = ((at, it) for at, it in enumerate(entries) if it.restore or it.failed)
    marks = [[at, entry.restore, entry.failed, entry.failed_step] for at, entry in marked]
    return json.dumps(marks) if marks else ""


def unpack(text: str, marks: str = "") -> tuple[HistoryEntry, ...]:
    """Raises ValueError on anything that `pack` and `pack_marks` did not write."""
    try:
        entries = [
            HistoryEntry(
                str(words), bool(done), float(age), origin=str(origin), forget=bool(forget)
            )
            for words, done, age, origin, forget in json.loads(text)
        ]
        for at, restore, failed, step in json.loads(marks or "[]"):
            entries[at] = replace(
                entries[at], restore=bool(restore), failed=bool(failed), failed_step=int(step)
            )
    except (TypeError, IndexError, RecursionError, OverflowError) as error:
        raise ValueError(f"not a history: {error}") from error
    return tuple(entries)


def earlier_fields(earlier: Earlier, held: Mapping[str, int]) -> dict[str, str]:
    """The keys for a receiver that holds each of these logs up to some position.

    One that has told of none gets the whole history, as every receiver did in earlier releases.
    """
    sent_from = min(max(held.get(earlier.log.id, 0), earlier.start, earlier.log.start), earlier.end)
    entries = earlier_entries(earlier, sent_from)
    log = [earlier.log.id, earlier.start, sent_from, earlier.now]
    return {ENTRIES: pack(entries), MARKS: pack_marks(entries), LOG: json.dumps(log)}


def read_held(text: str) -> dict[str, int]:
    """What `Mirrors.held` wrote. Anything else reads as nothing held."""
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
        """Raises LookupError if the sender counted on entries that are not here."""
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
