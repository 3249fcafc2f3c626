"""The services by which people act on the gate. Each use goes into the audit log."""

from typing import Any

from std_srvs.srv import Trigger

from safety_monitor import srv
from safety_monitor.ros.channels.channel import Host
from safety_monitor.ros.gate_records import GateRecords
from safety_monitor.world.things import keywords

_NAMELESS = "Give your name as person. It goes into the audit log."


class GateServices:
    def __init__(self, host: Host, records: GateRecords) -> None:
        self._gate, self._now, self._records = host.gate, host.clock.now, records
        self._enforcing = host.settings.mode == "enforce"
        host.node.create_service(Trigger, "safety/reset", self._on_reset)
        host.node.create_service(srv.Intervene, "safety/intervene", self._on_intervene)
        host.node.create_service(srv.Forget, "safety/forget", self._on_forget)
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
        if request.everything == bool(request.words.strip()):
            response.message = "Give either words or everything: true."
        elif not (request.everything or keywords(request.words)):
            response.message = "Those words name no thing. Copy some from safety/world."
        elif not request.person.strip():
            response.message = _NAMELESS
        else:
            self._gate.history.forget(request.words, self._now())
            self._records.rewrite_journal()
            self._records.log(
                "forget", words=request.words, everything=request.everything, person=request.person
            )
            response.accepted, response.message = True, "Cleared. safety/world shows what is left."
        return response
