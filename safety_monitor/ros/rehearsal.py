"""Says what the gate would do with a command, and does none of it."""

import itertools
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import String

from safety_monitor import srv
from safety_monitor.core.types import Proposal, Verdict
from safety_monitor.core.verdicts import NO_MONITOR, feedback, refusal
from safety_monitor.gate.commands import Command
from safety_monitor.gate.stops import stop_in
from safety_monitor.ros import qos
from safety_monitor.ros.channels.channel import Host, Request
from safety_monitor.ros.channels.topic import TopicChannel
from safety_monitor.ros.convert import as_extra, to_message, wire_text
from safety_monitor.ros.process import every
from safety_monitor.util.deadline import OUT_OF_TIME

# The monitor judges proposals from this source only when no real command waits.
_SOURCE = "safety/check"


class Rehearsal:
    def __init__(
        self,
        host: Host,
        channel: TopicChannel,
        propose: Callable[[Proposal], None],
        can_reroute: Callable[[], bool],
    ) -> None:
        """A tried command is read as if it had come on `channel`."""
        self._host = host
        self._channel = channel
        self._propose = propose
        self._can_reroute = can_reroute
        self._numbers = itertools.count(1)
        self._waiting: dict[str, tuple[Proposal, Any, float]] = {}
        host.node.create_service(
            srv.Check,
            "safety/rehearse",
            self._on_call,
            qos_profile=qos.CALLS,
            callback_group=ReentrantCallbackGroup(),
        )
        every(host.node, 0.1, self._expire)

    def on_verdict(self, verdict: Verdict) -> None:
        if waiting := self._waiting.pop(verdict.id, None):
            _, answer, _ = waiting
            answer.set_result(verdict)

    async def _on_call(self, request: Any, response: Any) -> Any:
        gate = self._host.gate
        command = self._command(request.text)
        now = self._host.clock.now()
        state = gate.state(now)
        proposal = gate.proposal_for(command, f"{state.boot_id}-try{next(self._numbers)}", now)
        verdict = refusal(proposal, NO_MONITOR)
        if state.monitor_ready:
            answer = Future()
            self._waiting[proposal.id] = proposal, answer, time.monotonic() + proposal.timeout
            self._propose(replace(proposal, source=_SOURCE))
            verdict = await answer
        outcome, reason, detail = gate.would_do(command, proposal, verdict, self._can_reroute())
        response.verdict, response.feedback = to_message(verdict), wire_text(feedback(verdict))
        response.extra = as_extra(outcome=outcome, reason=reason, detail=detail)
        return response

    def _command(self, text: str) -> Command:
        if self._channel.type is String:
            reader, message = self._channel.reader, String(data=text)
            return reader.command(reader.read(message), Request(self._channel, message))
        return Command(text, is_stop=stop_in(text, self._host.settings.stop_commands) is not None)

    def _expire(self) -> None:
        for proposal, _, deadline in list(self._waiting.values()):
            if time.monotonic() > deadline:
                self.on_verdict(refusal(proposal, OUT_OF_TIME))
