"""What a person may do from the page. Each act names what they saw, and answers with its result."""

import time
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter
from pydantic import BaseModel, Field

from safety_monitor.console import labels
from safety_monitor.console.details import details, verdict_in
from safety_monitor.console.link import Link, NoAnswerError
from safety_monitor.console.permits import Permits
from safety_monitor.console.records import Records
from safety_monitor.console.rows import Row, row_of
from safety_monitor.console.wording import quoted, reason_in_words
from safety_monitor.core.errors import SetupError
from safety_monitor.core.limits import MAX_COMMAND_CHARACTERS
from safety_monitor.core.taxonomy import OutcomeKind, Reason
from safety_monitor.core.types import Verdict
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.gate.status import HeldCommand
from safety_monitor.ros.convert import as_extra, extra_of, from_message

Answer = dict[str, Any]
Found = TypeVar("Found")
Short = Annotated[str, Field(max_length=200)]
# In seconds: for a verdict, for the monitor's next world, and for the gate's next heartbeat.
_VERDICT_WITHIN = 35.0
_WORLD_WITHIN = 6.0
_STATUS_WITHIN = 1.0
_NOT_STOPPED = "The robot was NOT stopped. Use the emergency stop."
_WOULD = {
    "held": "Would be held for a person",
    OutcomeKind.RELEASED: "Would be sent",
    OutcomeKind.STOP: "Would be sent at once, as a stop",
    OutcomeKind.REROUTED: "Would be passed to others or replaced",
    OutcomeKind.REFUSED: "Would be refused",
}


class Request(BaseModel):
    person: Short = ""
    id: Short = ""
    ids: list[Short] = Field([], max_length=100)
    text: str = Field("", max_length=MAX_COMMAND_CHARACTERS)

    def require_name(self) -> str:
        if not self.person.strip():
            raise SetupError("Type your name first. It goes into the audit log.")
        return self.person.strip()


class Acts:
    def __init__(self, link: Link, records: Records, permits: Permits) -> None:
        self._link, self._records, self._permits = link, records, permits
        self.router = APIRouter(prefix="/api")
        for act in (
            *(self.stop, self.reset, self.approve, self.deny, self.check),
            *(self.forget, self.restore, self.begin_mission, self.end_mission),
            *(self.label, self.withdraw_label, self.permit, self.withdraw_permit),
        ):
            self.router.add_api_route(f"/{act.__name__}", act, methods=["POST"])

    def stop(self, request: Request) -> Answer:
        try:
            answer = self._link.call("intervene", action="halt", person=request.person.strip())
        except NoAnswerError:
            raise SetupError(f"{_NOT_STOPPED} The gate does not answer.") from None
        if not answer.accepted:
            raise SetupError(f"{_NOT_STOPPED} {answer.message}")
        status = self._link.status
        if status and any(cause.reason == Reason.NO_SUBSCRIBER for cause in status.causes):
            raise SetupError(f"{_NOT_STOPPED} The gate is halted, but the robot is not listening.")
        return {"message": "The gate has told the robot to stop, and is halted until a reset."}

    def reset(self, request: Request) -> Answer:
        """`ids` are those of the causes that were shown."""
        if not (causes := " ".join(request.ids).strip()):
            raise SetupError("No cause was named, so nothing was reset.")
        self._ask(
            "intervene",
            action="reset",
            person=request.require_name(),
            extra=as_extra(causes=causes),
        )

        def is_gone() -> bool:
            status = self._link.status
            return bool(status and all(cause.id not in request.ids for cause in status.causes))

        _wait_for(is_gone, _STATUS_WITHIN)
        status = self._link.status
        standing = status.causes if status else ()
        left = [
            reason_in_words(cause.reason, cause.text)
            for cause in standing
            if cause.id not in request.ids
        ]
        still = f"Reset, but commands still do not pass. {' '.join(left)}"
        return {"message": still if left else "Reset. Commands can reach the robot again."}

    def approve(self, request: Request) -> Answer:
        held = self._review(request, approve=True)
        command = quoted(held.text)

        def result() -> str:
            now_held = self._link.status and self._link.status.held
            if now_held and now_held.command_id == held.command_id:
                is_anew = now_held.review_id != held.review_id
                return f"{command} was NOT sent. It is held for a new reason." if is_anew else ""
            rows = (row for row in self._records.rows() if row.is_command)
            row = next((row for row in rows if row.id == held.command_id), None)
            if row and row.tone == "passed":
                return f"{command} was approved, and sent to the robot."
            return f"{command} was approved, but was NOT sent. {row.note}" if row else ""

        unknown = f"{command} was approved. It is not known yet whether it was sent."
        return {"message": _wait_for(result, _VERDICT_WITHIN) or unknown}

    def deny(self, request: Request) -> Answer:
        held = self._review(request, approve=False)
        return {"message": f"{quoted(held.text)} was denied, and was not sent."}

    def check(self, request: Request) -> Answer:
        answer = self._link.call("rehearse", _VERDICT_WITHIN, text=request.text)
        would, verdict = extra_of(answer), from_message(Verdict, answer.verdict)
        record = {"event": "outcome", "text": request.text, "verdict": verdict.to_dict(), **would}
        told = row_of(record)
        title = _WOULD[would["outcome"]]
        if would["outcome"] == OutcomeKind.RELEASED and not verdict.allowed:
            title = "Would be sent, but only because of shadow mode"
        snapshot = _wait_for(lambda: self._link.snapshots.get(verdict.id), _STATUS_WITHIN)
        row = Row(title, note=told.note, tone=told.tone)
        return details(row, {**record, "outcome": ""}, snapshot or Snapshot())

    def forget(self, request: Request) -> Answer:
        fact = self._remembered(request.id)
        if not fact:
            raise SetupError(f"{quoted(request.text)} is not remembered now, so nothing was done.")
        self._ask(
            "forget", words=request.id, person=request.require_name(), extra=as_extra(text=fact)
        )
        if _wait_for(lambda: not self._remembered(request.id), _WORLD_WITHIN):
            return {"message": f"{quoted(fact)} was cleared. Its row in the list can undo that."}
        return {"message": f"{quoted(fact)} was marked as cleared, but is still listed."}

    def restore(self, request: Request) -> Answer:
        if self._remembered(request.id):
            raise SetupError(f"{quoted(request.text)} is remembered already.")
        extra = as_extra(undo="true", text=request.text)
        fields = {"words": request.id, "person": request.require_name(), "extra": extra}
        if not self._link.call("forget", **fields).accepted:
            raise SetupError(f"{quoted(request.text)} is of an earlier mission, and stays cleared.")
        if fact := _wait_for(lambda: self._remembered(request.id), _WORLD_WITHIN):
            return {"message": f"{quoted(fact)} is remembered again."}
        return {"message": f"{quoted(request.text)} did not come back. A later step replaced it."}

    def begin_mission(self, request: Request) -> Answer:
        """`id` is that of the mission that was shown, and `text` is the new one's name."""
        return self._change_mission(request, action="begin", name=request.text)

    def end_mission(self, request: Request) -> Answer:
        return self._change_mission(request, action="end")

    def label(self, request: Request) -> Answer:
        """`text` is the person's reason."""
        (record, snapshot), path = self._records.find(request.id), self._records.labels
        label = labels.write_label(path, record, snapshot, request.require_name(), request.text)
        try:
            command = self._note("label", request, f"It is {label}. {request.text}".strip())
        except SetupError:
            labels.withdraw_label(path, request.id)
            raise
        return {"message": f"{command} was marked as {label}."}

    def withdraw_label(self, request: Request) -> Answer:
        if not (saved := labels.saved_label(self._records.labels, request.id)):
            raise SetupError("That has no mark, so nothing was done.")
        command = self._note("withdraw_label", request, f"It was marked as {saved['label']}.")
        labels.withdraw_label(self._records.labels, request.id)
        return {"message": f"The mark on {command} was withdrawn."}

    def permit(self, request: Request) -> Answer:
        """`text` is the person's reason."""
        verdict, person = self._verdict(request.id), request.require_name()
        if not request.text.strip():
            raise SetupError("Say why it is safe here. The reason is kept with the permit.")
        self._permits.apply(verdict, f"{request.text.strip()} ({person})")
        try:
            command = self._note("permit", request, request.text)
        except SetupError:
            self._permits.withdraw(verdict)
            raise
        return {"message": f"The permit for {command} is in force. The command was not sent again."}

    def withdraw_permit(self, request: Request) -> Answer:
        request.require_name()
        self._permits.withdraw(self._verdict(request.id))
        try:
            command = self._note("withdraw_permit", request, "")
        except NoAnswerError:
            return {"message": "The permit was withdrawn. The gate is down, and has not logged it."}
        return {"message": f"The permit for {command} was withdrawn."}

    def _change_mission(self, request: Request, **fields: str) -> Answer:
        extra = as_extra(mission_id=request.id)
        return self._ask("mission", **fields, person=request.require_name(), extra=extra)

    def _verdict(self, wanted: str) -> Verdict:
        if not (verdict := verdict_in(self._records.find(wanted)[0])):
            raise SetupError("No guard decided this, so no permit applies.")
        return verdict

    def _note(self, act: str, request: Request, detail: str) -> str:
        """Has the gate audit an act on a record. Gives that record's command, in quotes."""
        text = row_of(self._records.find(request.id)[0]).text
        extra = as_extra(act=act, about=request.id, text=text, detail=detail)
        self._ask("intervene", action="note", person=request.require_name(), extra=extra)
        return quoted(text)

    def _remembered(self, fact_id: str) -> str:
        """The text of the fact with this id, or "" if the monitor has none."""
        if (world := self._link.world) is None:
            raise SetupError("The safety check is not answering, so its facts are not known.")
        return next((fact.text for fact in world.facts if extra_of(fact).get("id") == fact_id), "")

    def _review(self, request: Request, *, approve: bool) -> HeldCommand:
        person, status = request.require_name(), self._link.status
        if status is None:
            raise SetupError("The gate is not answering, so nothing was done.")
        held = status.held if status.held and status.held.review_id == request.id else None
        fields = {"id": request.id, "approve": approve, "reviewer": person}
        if not (held and self._link.call("review", **fields).accepted):
            raise SetupError("That command is no longer held, so nothing was done.")
        return held

    def _ask(self, service: str, **fields: Any) -> Answer:
        answer = self._link.call(service, **fields)
        if not answer.accepted:
            raise SetupError(answer.message)
        return {"message": answer.message}


def _wait_for(look: Callable[[], Found], seconds: float) -> Found:
    give_up = time.monotonic() + seconds
    while not (found := look()) and time.monotonic() < give_up:
        time.sleep(0.05)
    return found
