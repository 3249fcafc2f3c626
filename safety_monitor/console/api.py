"""What the page may ask. Every route needs the token."""

import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from safety_monitor.console.details import details, find
from safety_monitor.console.labels import write_label
from safety_monitor.console.link import Link
from safety_monitor.console.status import headline
from safety_monitor.core.errors import SetupError
from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.tools import audit_search
from safety_monitor.tools.permit_draft import draft_permit, stored_verdict
from safety_monitor.util.paths import state_file

Answer = dict[str, Any]
Text = Annotated[str, Field(max_length=MAX_COMMAND_CHARACTERS)]
_LIVE, _FOUND, _SNAPSHOT_WITHIN = 50, 200, 1.0


class Request(BaseModel):
    person: str = Field("", max_length=200)
    id: str = Field("", max_length=200)
    text: Text = ""

    @property
    def named(self) -> str:
        if not self.person.strip():
            raise SetupError("Type your name first. It goes into the audit log.")
        return self.person.strip()


class Api:
    def __init__(self, link: Link, audit_log: Path | None, labels: Path | None) -> None:
        self._link, self._audit_log, self._labels = link, audit_log, labels
        self.router = APIRouter(prefix="/api")
        for route in (self.status, self.outcome, self.audit):
            self.router.add_api_route(f"/{route.__name__}", route, methods=["GET"])
        for action in (
            self.approve,
            self.deny,
            self.stop,
            self.reset,
            self.forget,
            self.check,
            self.wrong,
        ):
            self.router.add_api_route(f"/{action.__name__}", action, methods=["POST"])

    async def status(self) -> Answer:
        """Not on a worker thread, so that it never waits behind searches."""
        state, gate = self._link.state, self._link.gate
        word, sentence = headline(state)
        held = None
        # Both come from one heartbeat, so the id is that of the text.
        if state and state.under_review and state.under_review == gate.get("review_id"):
            verdict = self._link.verdicts.get(state.under_review)
            held = {
                "id": state.under_review,
                "text": gate.get("review_text", ""),
                "why": verdict.explanation if verdict else "",
                "seconds": max(float(gate.get("review_seconds", 0)) - self._link.since_beat, 0),
            }
        return {
            "state": word,
            "sentence": sentence,
            "held": held,
            "resets": state.halt_detail if state and state.latched else None,
            "outcomes": list(
                map(audit_search.summary, list(self._link.records)[: -_LIVE - 1 : -1])
            ),
            "facts": [[it["text"], it["source"], it["id"]] for it in self._link.facts],
        }

    def outcome(self, id: str) -> Answer:
        return details(*find(self._link, self._log, id))

    def audit(self, words: str = "", kind: str = "", since: str = "", until: str = "") -> Answer:
        if not self._log:
            raise SetupError("The gate keeps no audit log. Set its audit_log.")
        records = audit_search.search(self._log, audit_search.Query(words, kind, since, until))
        found = list(map(audit_search.summary, islice(records, _FOUND + 1)))
        return {"records": found[:_FOUND], "more": len(found) > _FOUND}

    def approve(self, request: Request) -> Answer:
        return self._review(request, True, "Approved. It is checked once more, and then sent.")

    def deny(self, request: Request) -> Answer:
        return self._review(request, False, "Denied.")

    def stop(self, request: Request) -> Answer:
        return self._ask("intervene", action="halt", person=request.person.strip())

    def reset(self, request: Request) -> Answer:
        """`text` is the halt that was shown."""
        state = self._link.state
        if state and state.halt_detail != request.text:
            raise SetupError("The robot is now halted for another cause. Read that first.")
        return self._ask(
            "intervene", action="reset", person=request.named, halt_detail=request.text
        )

    def forget(self, request: Request) -> Answer:
        self._ask("forget", words=request.id or request.text, person=request.named)
        return {"message": "Cleared."}

    def check(self, request: Request) -> Answer:
        verdict = self._link.check(request.text)
        give_up = time.monotonic() + _SNAPSHOT_WITHIN
        while verdict.id not in self._link.snapshots and time.monotonic() < give_up:
            time.sleep(0.02)
        kind = {"allow": "would pass", "review": "would be held", "block": "would be refused"}
        record = {
            "event": kind[verdict.decision],
            "text": request.text,
            "verdict": verdict.to_dict(),
        }
        return details(record, self._link.snapshots.get(verdict.id, Snapshot()))

    def wrong(self, request: Request) -> Answer:
        """`text` is the person's reason."""
        person, (record, snapshot) = request.named, find(self._link, self._log, request.id)
        if "id" not in record:
            raise SetupError("Approve or deny it first.")
        folder = self._link.gate.get("incident_dir")
        default = Path(folder, "labels.jsonl") if folder else state_file("labels")
        path = self._labels or default
        label, permit = write_label(path, record, snapshot, person, request.text), ""
        if label == "safe" and record.get("verdict"):
            with suppress(SetupError):
                reason = f"{request.text.strip() or 'Safe here'} ({person})"
                permit = draft_permit(stored_verdict(record["verdict"]), reason)
        return {"message": f"Saved as {label} in {path}.", "permit": permit}

    @property
    def _log(self) -> Path | None:
        told = self._link.gate.get("audit_log")
        return self._audit_log or (Path(told) if told else None)

    def _review(self, request: Request, approve: bool, message: str) -> Answer:
        fields = {"id": request.id, "approve": approve, "reviewer": request.named}
        if not self._link.call("review", **fields).accepted:
            raise SetupError("That command is no longer held, so nothing was done.")
        return {"message": message}

    def _ask(self, service: str, **fields: Any) -> Answer:
        answer = self._link.call(service, **fields)
        if not answer.accepted:
            raise SetupError(answer.message)
        return {"message": answer.message}
