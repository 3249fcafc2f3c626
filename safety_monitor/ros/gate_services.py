"""The services by which people act on the gate. Each use goes into the audit log."""

import re
from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from std_srvs.srv import Trigger

from safety_monitor import srv
from safety_monitor.core.types import HistoryEntry
from safety_monitor.gate.status import Cause
from safety_monitor.ros.channels.channel import Host
from safety_monitor.ros.convert import extra_of
from safety_monitor.ros.gate_records import GateRecords
from safety_monitor.world.memory import is_fact_id
from safety_monitor.world.names import keywords

_NAMELESS = "Give your name as person. It goes into the audit log."
_OBSERVED_ID = re.compile(r"(?:stated|seen)-[0-9a-f]{8}")
# The most characters in a mission's name.
_LONGEST_NAME = 200
_NOTE_FIELDS = ("act", "about", "text", "detail")


class GateServices:
    def __init__(self, host: Host, records: GateRecords) -> None:
        self._gate = host.gate
        self._now = host.clock.now
        self._records = records
        self._enforcing = host.settings.mode == "enforce"
        host.node.create_service(Trigger, "safety/reset", self._on_reset)
        host.node.create_service(srv.Intervene, "safety/intervene", self._on_intervene)
        host.node.create_service(srv.Forget, "safety/forget", self._on_forget)
        host.node.create_service(srv.Mission, "safety/mission", self._on_mission)
        if host.settings.enable_review:
            host.node.create_service(srv.Review, "safety/review", self._on_review)

    def _causes_named(self, cause_ids: Collection[str] | None) -> list[Cause]:
        standing = (cause for cause in self._gate.status(self._now()).causes if cause.id)
        return [cause for cause in standing if cause_ids is None or cause.id in cause_ids]

    def _reset(self, cause_ids: Collection[str] | None = None, **who: str) -> str:
        self._records.log("reset", causes=list(map(asdict, self._causes_named(cause_ids))), **who)
        self._gate.reset(self._now(), cause_ids)
        self._records.update_journal(self._now())
        remaining = self._gate.state(self._now()).halt_detail
        return f"Reset, but still halted: {remaining}" if remaining else "Reset."

    def _on_reset(self, _request: Any, response: Any) -> Any:
        response.success, response.message = True, self._reset()
        return response

    def _on_intervene(self, request: Any, response: Any) -> Any:
        person = request.person.strip()
        extra = extra_of(request)
        cause_ids = extra["causes"].split() if "causes" in extra else None
        if request.action == "halt" and not self._enforcing:
            response.message = "The gate is in shadow mode, and cannot halt the robot."
        elif request.action == "halt":
            # A halt never waits for a name.
            self._records.log("stop", person=person)
            self._gate.halt(f"{person or 'A person'} stopped the robot.")
            response.accepted, response.message = True, "Halted until a reset."
        elif request.action not in ("reset", "note"):
            response.message = "Give halt or reset as action, or note."
        elif not person:
            response.message = _NAMELESS
        elif request.action == "note":
            fields = {name: extra.get(name, "") for name in _NOTE_FIELDS}
            self._records.log("note", **fields, person=person)
            response.accepted, response.message = True, "Noted."
        elif cause_ids is not None and not self._causes_named(cause_ids):
            response.message = "What you saw had already been reset, so nothing was done."
        elif request.halt_detail not in ("", self._gate.state(self._now()).halt_detail):
            response.message = "The robot is now halted for another cause. Read that first."
        else:
            response.accepted, response.message = True, self._reset(cause_ids, person=person)
        return response

    def _on_review(self, request: Any, response: Any) -> Any:
        answer = (request.id, request.approve, request.reviewer)
        held = self._gate.status(self._now()).held
        response.accepted = self._gate.review(*answer, self._now())
        if response.accepted and held:
            who = {"approve": request.approve, "reviewer": request.reviewer}
            self._records.log("review", id=request.id, text=held.text, **who)
        else:
            response.message = "That command is not under review. See under_review on safety/state."
        return response

    def _on_forget(self, request: Any, response: Any) -> Any:
        words = request.words.strip()
        undo = extra_of(request).get("undo") == "true"
        if problem := self._problem_with(words, request.everything):
            response.message = problem
        elif not request.person.strip():
            response.message = _NAMELESS
        else:
            entry = HistoryEntry(words, done=False, forget=not undo, restore=undo)
            self._records.amend(entry, self._now())
            event = "restore" if undo else "forget"
            what = {"words": request.words, "everything": request.everything}
            text = extra_of(request).get("text", "")
            self._records.log(event, **what, text=text, person=request.person)
            response.accepted = True
            response.message = (
                f"{'Undone' if undo else 'Cleared'}. safety/world shows what is known."
            )
        return response

    def _problem_with(self, words: str, everything: bool) -> str:
        history = self._gate.history
        if everything == bool(words):
            return "Give either words or everything: true."
        if _OBSERVED_ID.fullmatch(words):
            return "That fact is stated or seen, not remembered. Correct it at its source."
        if is_fact_id(words):
            is_ours = history.start < int(words.partition("-")[0]) <= history.end
            return "" if is_ours else "No fact of this mission has that id. See safety/world."
        names_something = everything or keywords(words)
        return "" if names_something else "Those words name no thing. Copy some from safety/world."

    def _on_mission(self, request: Any, response: Any) -> Any:
        name = request.name.strip() if request.action == "begin" else ""
        if request.action not in ("begin", "end"):
            response.message = "Give begin or end as action."
        elif not request.person.strip():
            response.message = _NAMELESS
        elif extra_of(request).get("mission_id", "") not in ("", self._gate.mission_id):
            response.message = "The mission has changed meanwhile, so nothing was done."
        elif len(name) > _LONGEST_NAME:
            response.message = f"Give a name of at most {_LONGEST_NAME} characters."
        else:
            history = self._gate.history
            ended, entries = history.mission, history.end - history.start
            self._gate.begin_mission(name, self._now())
            self._records.update_journal(self._now())
            self._records.log(
                "mission", action=request.action, name=name, ended=ended, person=request.person
            )
            said = (
                "A new mission has begun."
                if request.action == "begin"
                else "The mission has ended."
            )
            response.accepted = True
            response.message = f"{said} The {entries} earlier commands are no longer remembered."
        return response
