"""The services by which people act on the gate. Each use goes into the audit log."""

import re
from typing import Any

from std_srvs.srv import Trigger

from safety_monitor import srv
from safety_monitor.core.types import HistoryEntry
from safety_monitor.ros.channels.channel import Host
from safety_monitor.ros.convert import extra_of
from safety_monitor.ros.gate_records import GateRecords
from safety_monitor.world.memory import is_fact_id
from safety_monitor.world.names import keywords

_NAMELESS = "Give your name as person. It goes into the audit log."
_OBSERVED_ID = re.compile(r"(?:stated|seen)-[0-9a-f]{8}")
_LONGEST_NAME = 200


class GateServices:
    def __init__(self, host: Host, records: GateRecords) -> None:
        self._gate, self._now, self._records = host.gate, host.clock.now, records
        self._enforcing = host.settings.mode == "enforce"
        host.node.create_service(Trigger, "safety/reset", self._on_reset)
        host.node.create_service(srv.Intervene, "safety/intervene", self._on_intervene)
        host.node.create_service(srv.Forget, "safety/forget", self._on_forget)
        host.node.create_service(srv.Mission, "safety/mission", self._on_mission)
        if host.settings.enable_review:
            host.node.create_service(srv.Review, "safety/review", self._on_review)

    def _reset(self, **who: str) -> str:
        self._records.log("reset", **who)
        self._gate.reset(self._now())
        still = self._gate.state(self._now()).halt_detail
        return f"Reset, but still halted: {still}" if still else "Reset."

    def _on_reset(self, _request: Any, response: Any) -> Any:
        response.success, response.message = True, self._reset()
        return response

    def _on_intervene(self, request: Any, response: Any) -> Any:
        person = request.person.strip()
        if request.action == "halt" and not self._enforcing:
            response.message = "The gate is in shadow mode, and cannot halt the robot."
        elif request.action == "halt":
            # A halt never waits for a name.
            self._records.log("stop", person=person)
            self._gate.halt(f"{person or 'A person'} stopped the robot.")
            response.accepted, response.message = True, "Halted until a reset."
        elif request.action != "reset":
            response.message = "Give halt or reset as action."
        elif not person:
            response.message = _NAMELESS
        elif request.halt_detail not in ("", self._gate.state(self._now()).halt_detail):
            response.message = "The robot is now halted for another cause. Read that first."
        else:
            response.accepted, response.message = True, self._reset(person=person)
        return response

    def _on_review(self, request: Any, response: Any) -> Any:
        answer = (request.id, request.approve, request.reviewer)
        response.accepted = self._gate.review(*answer, self._now())
        if response.accepted:
            self._records.log(
                "review", id=request.id, approve=request.approve, reviewer=request.reviewer
            )
        else:
            response.message = "That command is not under review. See under_review on safety/state."
        return response

    def _on_forget(self, request: Any, response: Any) -> Any:
        words, undo = request.words.strip(), extra_of(request).get("undo") == "true"
        if problem := self._problem_with(words, request.everything):
            response.message = problem
        elif not request.person.strip():
            response.message = _NAMELESS
        else:
            entry = HistoryEntry(words, done=False, forget=not undo, restore=undo)
            self._records.amend(entry, self._now())
            event = "restore" if undo else "forget"
            self._records.log(
                event, words=request.words, everything=request.everything, person=request.person
            )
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
        is_telling = everything or keywords(words)
        return "" if is_telling else "Those words name no thing. Copy some from safety/world."

    def _on_mission(self, request: Any, response: Any) -> Any:
        name = request.name.strip() if request.action == "begin" else ""
        if request.action not in ("begin", "end"):
            response.message = "Give begin or end as action."
        elif not request.person.strip():
            response.message = _NAMELESS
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
