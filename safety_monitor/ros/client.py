"""For planners that call their tools in process: ask the monitor before each call."""

import asyncio
import functools
import inspect
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from std_msgs.msg import String

from safety_monitor import srv
from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.taxonomy import Decision, OutcomeKind, Status
from safety_monitor.core.types import Fault, HistoryEntry, Outcome, Proposal, Verdict
from safety_monitor.core.verdicts import HISTORY_MISSING, NO_MONITOR, feedback, refusal
from safety_monitor.gate.stops import STOP_COMMANDS, stop_in
from safety_monitor.ros import qos
from safety_monitor.ros.convert import (
    extra_of,
    from_message,
    outcome_from,
    proposal_message,
    wire_text,
)
from safety_monitor.ros.session import Session
from safety_monitor.ros.tool_calls import describe_call
from safety_monitor.util.deadline import OUT_OF_TIME
from safety_monitor.world.history import RECENT, History
from safety_monitor.world.history_text import read_held

__all__ = ["SafetyClient", "guarded"]
Tool = TypeVar("Tool", bound=Callable[..., Any])
# A new client waits so many seconds for a service to be discovered, even if its timeout is less.
_DISCOVERY_SECONDS = 5.0
_NO_GATE = Fault(Status.NO_MONITOR, "No gate offers planner/submit. Start one with enable_submit.")


class SafetyClient:
    """Asks the monitor about commands.

    It has a ROS context of its own, so it can be called from any thread or callback.
    """

    def __init__(
        self,
        *,
        namespace: str = "",
        timeout: float = 3.0,
        history_length: int = DEFAULT_HISTORY,
        via_gate: bool = False,
        gate_timeout: float = 90.0,
        stop_commands: Sequence[str] = STOP_COMMANDS,
    ) -> None:
        """With `via_gate`, `admit` goes through the gate. `gate_timeout` allows for a review."""
        self._timeout = timeout
        self._gate_timeout = gate_timeout
        self._stop_commands = stop_commands
        self._history = History(history_length)
        self._held: dict[str, int] = {}
        self._admitted: dict[str, int] = {}
        self._lock = threading.RLock()
        self._session = Session("safety_client", namespace)
        self._service = self._session.node.create_client(srv.Check, "safety/check")
        self._gate = self._done = self._failed = None
        if via_gate:
            self._gate = self._session.node.create_client(srv.Submit, "planner/submit")
            self._done = self._session.node.create_publisher(String, "planner/done", qos.EVENTS)
            self._failed = self._session.node.create_publisher(
                String, "robot/command_failed", qos.EVENTS
            )
        self._discovered_by = time.monotonic() + _DISCOVERY_SECONDS

    def check(
        self,
        text: str,
        *,
        environment: str = "",
        history: Iterable[str | HistoryEntry] | None = None,
    ) -> Verdict:
        """Returns the verdict on `text` after `history`, or after what was recorded.

        If no answer comes, the verdict is a `block`.
        """
        if isinstance(history, str):
            raise TypeError("history is one string. Give a list of steps.")
        with self._lock:
            if history is None:
                proposal = self._history.proposal(text, time.monotonic())
            else:
                entries = (
                    HistoryEntry(step) if isinstance(step, str) else step for step in history
                )
                proposal = Proposal(text, tuple(entries))
            proposal = replace(proposal, timeout=self._timeout)
            if not self._is_there(self._service):
                return refusal(proposal, NO_MONITOR)
            verdict = self._ask(proposal, environment)
            if verdict.explanation == HISTORY_MISSING.detail:
                # The monitor has restarted and holds nothing, so all of the history goes this time.
                verdict = self._ask(proposal, environment)
            self._history.kept.let_go(verdict.unneeded)
            return verdict

    def record(self, text: str, *, done: bool = True, age: float = 0.0) -> None:
        """Notes what the robot did, so that later checks see the sequence."""
        with self._lock:
            self._history.add(HistoryEntry(text, done, age), time.monotonic())

    def forget(self, words: str = "", *, undo: bool = False) -> None:
        """Clears the fact of this id, the facts that have these words, or with none, all facts."""
        with self._lock:
            if undo:
                self._history.restore(words, time.monotonic())
            else:
                self._history.forget(words, time.monotonic())

    def begin_mission(self) -> None:
        """Forgets all that this client has recorded. The gate's own mission goes on."""
        with self._lock:
            self._history.begin("")

    def failed(self, verdict: Verdict, step: int = 0) -> None:
        """Notes that an admitted command was not carried out, from its `step` onwards."""
        with self._lock:
            position = self._admitted.pop(verdict.id, None)
            if position is not None and self._history.fail(position, step) and self._failed:
                self._failed.publish(String(data=f"{verdict.id}#{step}"))

    def admit(self, text: str) -> Verdict:
        """Checks and records a command as one act, so that concurrent calls are a sequence."""
        if stop_in(text, self._stop_commands) == text:
            # Outside the lock: a stop waits for nothing.
            if self._gate:
                call = self._gate.call_async(srv.Submit.Request(text=wire_text(text)))
                self._gate.remove_pending_request(call)
            return Verdict(action=text, decision=Decision.ALLOW, status=Status.OK)
        with self._lock:
            verdict = self._submit(text) if self._gate else self.check(text)
            if verdict.allowed:
                recent = list(self._admitted.items())[-RECENT:]
                self._admitted = dict([*recent, (verdict.id, self._history.end)])
            self.record(text, done=verdict.allowed)
        return verdict

    def finished(self, verdict: Verdict) -> None:
        """Tells the gate that an admitted command is over, so that it stops checking it."""
        if self._done and verdict.id:
            self._done.publish(String(data=verdict.id))

    def _ask(self, proposal: Proposal, environment: str) -> Verdict:
        sent = proposal_message(proposal, self._held)
        fields = {name: getattr(sent, name) for name in ("text", "history", "timeout", "extra")}
        request = srv.Check.Request(environment=environment, **fields)
        answer = self._call(self._service, request, self._timeout + 0.2)
        if not answer:
            return refusal(proposal, OUT_OF_TIME)
        self._held = read_held(extra_of(answer).get("history", ""))
        return from_message(Verdict, answer.verdict)

    def _submit(self, text: str) -> Verdict:
        if not self._is_there(self._gate):
            return refusal(Proposal(text), _NO_GATE)
        request = srv.Submit.Request(text=wire_text(text), timeout=float(self._gate_timeout))
        answer = self._call(self._gate, request, self._gate_timeout + 1)
        return (
            _as_verdict(outcome_from(answer.outcome))
            if answer
            else refusal(Proposal(text), OUT_OF_TIME)
        )

    def _is_there(self, service: Any) -> bool:
        patience = max(self._timeout, self._discovered_by - time.monotonic())
        return bool(service.wait_for_service(patience))

    def _call(self, service: Any, request: Any, timeout: float) -> Any:
        answer = service.call_async(request)
        if not self._session.spin_until(answer.done, timeout):
            service.remove_pending_request(answer)
        return answer.result()

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> "SafetyClient":
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()


def _as_verdict(outcome: Outcome) -> Verdict:
    """Returns the gate's outcome as a verdict.

    The gate has the last word: a person may have approved, or the robot may be halted.
    """
    verdict = outcome.verdict or Verdict(
        action=outcome.text, decision=Decision.BLOCK, status=Status.OK
    )
    if outcome.outcome in (OutcomeKind.RELEASED, OutcomeKind.STOP):
        return replace(verdict, id=outcome.id, decision=Decision.ALLOW, status=Status.OK)
    if outcome.detail != feedback(verdict):
        status = Status(outcome.reason) if outcome.reason in set(Status) else Status.OK
        verdict = replace(verdict, status=status, step=0, explanation=outcome.detail)
    return replace(verdict, id=outcome.id, decision=Decision.BLOCK)


def guarded(client: SafetyClient) -> Callable[[Tool], Tool]:
    """Makes a tool run only if its call is allowed. Otherwise the tool returns the feedback."""

    def decorate(tool: Tool) -> Tool:
        @functools.wraps(tool)
        def call(*args: Any, **kwargs: Any) -> Any:
            verdict = client.admit(describe_call(tool, args, kwargs))
            try:
                return feedback(verdict) or tool(*args, **kwargs)
            except Exception:
                client.failed(verdict)
                raise
            finally:
                client.finished(verdict)

        @functools.wraps(tool)
        async def call_async(*args: Any, **kwargs: Any) -> Any:
            verdict = await asyncio.to_thread(client.admit, describe_call(tool, args, kwargs))
            try:
                return feedback(verdict) or await tool(*args, **kwargs)
            except Exception:
                client.failed(verdict)
                raise
            finally:
                client.finished(verdict)

        return cast(Tool, call_async if inspect.iscoroutinefunction(tool) else call)

    return decorate
