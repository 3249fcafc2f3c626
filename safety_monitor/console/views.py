"""What the page may read."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from itertools import islice, takewhile
from typing import Any

from fastapi import APIRouter

from safety_monitor.console.details import details, picture, verdict_in
from safety_monitor.console.labels import correction_of, saved_label
from safety_monitor.console.link import Link
from safety_monitor.console.permits import Permits
from safety_monitor.console.records import Records
from safety_monitor.console.rows import row_of
from safety_monitor.console.things import things_by_place
from safety_monitor.console.wording import headline, shown_cause
from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Verdict
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.tools.audit_search import Query

Answer = dict[str, Any]
_MOST_FOUND = 200
_COMMONEST_CAUSES = 5


class Views:
    def __init__(self, link: Link, records: Records, permits: Permits) -> None:
        self._link, self._records, self._permits = link, records, permits
        self._refusal: tuple[str, Verdict | None] = "", None
        self.router = APIRouter(prefix="/api")
        for view in (self.status, self.frame, self.activity, self.outcome, self.things, self.audit):
            self.router.add_api_route(f"/{view.__name__}", view, methods=["GET"])

    async def status(self) -> Answer:
        """It does not run on a worker thread, so that it never waits behind a search."""
        status = self._link.status
        return {
            **headline(status),
            "causes": list(map(shown_cause, status.causes)) if status else [],
            "held": asdict(status.held) if status and status.held else None,
            "mission": status.mission if status else None,
            "mission_id": status.mission_id if status else "",
        }

    def frame(self, id: str) -> Answer:
        """The picture of a held command, which has no record yet."""
        return picture(self._link.snapshots.get(id, Snapshot()), [])

    def activity(self, count: int = 50, only_stopped: bool = False) -> Answer:
        rows = self._records.rows()
        shadowed = [row for row in rows if row.is_shadow]
        unchecked = sum(row.tone == "plain" for row in shadowed)
        stopped = Counter(row.note for row in shadowed if row.tone == "stopped")
        chosen = [
            row for row in rows if row.tone == "stopped" or row.cleared_fact or not only_stopped
        ]
        return {
            "rows": list(map(asdict, chosen[:count])),
            "has_older": len(chosen) > count,
            "commands": len(shadowed) - unchecked,
            "unchecked": unchecked,
            "stopped": stopped.total(),
            "commonest": stopped.most_common(_COMMONEST_CAUSES),
        }

    def outcome(self, id: str) -> Answer:
        record, snapshot = self._records.find(id)
        verdict, saved = verdict_in(record), saved_label(self._records.labels, id)
        answer = details(row_of(record), record, snapshot) | {
            "correction": correction_of(record),
            "earlier_commands": len(snapshot.history),
            "has_state": bool(verdict and verdict.environment),
            "label": saved and {name: saved.get(name) for name in ("label", "labelled_by", "note")},
        }
        if verdict:
            with suppress(SetupError):
                answer["permit"] = self._permits.preview(verdict, "Safe here")
        return answer

    def things(self, words: str = "", id: str = "") -> Answer:
        """What decided the record with this id comes first, or else what decided the last stop."""
        if (world := self._link.world) is None:
            return {"places": [], "left_out": 0, "is_unknown": True}
        this_mission = takewhile(lambda row: not row.is_of_a_mission, self._records.rows())
        stopped = (row.id for row in this_mission if row.tone == "stopped" and row.id)
        if (wanted := id or next(stopped, "")) != self._refusal[0]:
            self._refusal = wanted, verdict_in(self._records.record(wanted) or {})
        return things_by_place(world, words, self._refusal[1])

    def audit(self, words: str = "", kind: str = "", since: str = "", until: str = "") -> Answer:
        found = list(
            islice(self._records.search(Query(words, kind, since, until)), _MOST_FOUND + 1)
        )
        return {"rows": list(map(asdict, found[:_MOST_FOUND])), "more": len(found) > _MOST_FOUND}
