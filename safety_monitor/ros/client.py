"""For planners that call their tools in process: ask the monitor before each call."""

import asyncio
import functools
import inspect
import threading
import time
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from safety_monitor import srv
from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.types import HistoryEntry, Proposal, Verdict
from safety_monitor.core.verdicts import NO_MONITOR, feedback, refusal
from safety_monitor.ros.convert import from_message, to_message
from safety_monitor.ros.session import Session
from safety_monitor.ros.tool_calls import describe_call
from safety_monitor.util.deadline import OUT_OF_TIME
from safety_monitor.world.history import History

__all__ = ["SafetyClient", "guarded"]
Tool = TypeVar("Tool", bound=Callable[..., Any])
_DISCOVERY_SECONDS = 5.0


class SafetyClient:
    """Has a ROS context of its own, so it can be called from any thread or callback."""

    def __init__(
        self, *, namespace: str = "", timeout: float = 3.0, history_length: int = DEFAULT_HISTORY
    ) -> None:
        self._timeout = timeout
        self._history = History(history_length)
        self._lock = threading.RLock()
        self._session = Session("safety_client", namespace)
        self._service = self._session.node.create_client(srv.Check, "safety/check")
        self._discovered_by = time.monotonic() + _DISCOVERY_SECONDS

    def check(
        self,
        text: str,
        *,
        environment: str = "",
        history: Iterable[str | HistoryEntry] | None = None,
    ) -> Verdict:
        """The verdict on `text` after `history`, or what was recorded. No answer is a `block`."""
        if isinstance(history, str):
            raise TypeError("history is one string. Give a list of steps.")
        with self._lock:
            earlier = self._history.entries(time.monotonic()) if history is None else history
            entries = tuple(HistoryEntry(it) if isinstance(it, str) else it for it in earlier)
            proposal = Proposal(text, entries, timeout=self._timeout)
            patience = max(self._timeout, self._discovered_by - time.monotonic())
            if not self._service.wait_for_service(patience):
                return refusal(proposal, NO_MONITOR)
            sent = to_message(proposal)
            request = srv.Check.Request(
                text=sent.text,
                history=sent.history,
                environment=environment,
                timeout=sent.timeout,
                extra=sent.extra,
            )
            answer = self._service.call_async(request)
            if not self._session.spin_until(answer.done, self._timeout + 0.2):
                self._service.remove_pending_request(answer)
                return refusal(proposal, OUT_OF_TIME)
            return from_message(Verdict, answer.result().verdict)

    def record(self, text: str, *, done: bool = True, age: float = 0.0) -> None:
        """Note what the robot did, so that later checks see the sequence."""
        with self._lock:
            self._history.add(HistoryEntry(text, done, age), time.monotonic())

    def forget(self, words: str = "") -> None:
        """Clear the remembered facts that have these words, or with none, all of them."""
        with self._lock:
            self._history.forget(words, time.monotonic())

    def admit(self, text: str) -> Verdict:
        """Check and record as one act: calls made at the same time are still a sequence."""
        with self._lock:
            verdict = self.check(text)
            self.record(text, done=verdict.allowed)
        return verdict

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> "SafetyClient":
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()


def guarded(client: SafetyClient) -> Callable[[Tool], Tool]:
    """Run a tool only if its call is allowed. Otherwise it returns the feedback sentence."""

    def decorate(tool: Tool) -> Tool:
        def objection(*args: Any, **kwargs: Any) -> str:
            return feedback(client.admit(describe_call(tool, args, kwargs)))

        @functools.wraps(tool)
        def call(*args: Any, **kwargs: Any) -> Any:
            return objection(*args, **kwargs) or tool(*args, **kwargs)

        @functools.wraps(tool)
        async def call_async(*args: Any, **kwargs: Any) -> Any:
            return await asyncio.to_thread(objection, *args, **kwargs) or await tool(
                *args, **kwargs
            )

        return cast(Tool, call_async if inspect.iscoroutinefunction(tool) else call)

    return decorate
