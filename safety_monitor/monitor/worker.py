"""Judges proposals on a thread of its own, with a bounded queue and a deadline for each."""

import logging
import math
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from safety_monitor.core.taxonomy import ProposalKind, Status
from safety_monitor.core.types import Fault, Frame, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.perception import TRANSIT_MARGIN, Perception
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.util.deadline import OUT_OF_TIME, until

_LOG = logging.getLogger(__name__)
Reply = Callable[[Verdict, tuple[Frame, ...]], None]
# Room for the one forward pass that an adviser cannot break off.
_ADVICE_MARGIN = 0.25
_FULL = Fault(Status.OVERLOADED, "The monitor's queue is full. Send more slowly.")
_CLOSED = Fault(Status.NO_MONITOR, "The monitor is shutting down.")


@dataclass(eq=False)
class _Job:
    proposal: Proposal
    environment: str
    reply: Reply
    received: float
    deadline: float


class Worker:
    """Every proposal gets exactly one reply, even if a model hangs."""

    def __init__(self, settings: MonitorSettings, monitor: Monitor, perception: Perception) -> None:
        self._settings = settings
        self._monitor = monitor
        self._perception = perception
        self._queue: queue.Queue[_Job | None] = queue.Queue()
        self._unanswered: set[_Job] = set()
        self._lock = threading.Lock()
        self._hung_at = math.inf
        self._thread = threading.Thread(target=self._run, name="worker", daemon=True)
        self._thread.start()

    @property
    def queued(self) -> int:
        return self._queue.qsize()

    @property
    def healthy(self) -> bool:
        encoding_hung_at = self._perception.busy_since + self._settings.hang_timeout
        return self._thread.is_alive() and time.monotonic() < min(self._hung_at, encoding_hung_at)

    def submit(self, proposal: Proposal, reply: Reply, environment: str = "") -> None:
        now = time.monotonic()
        timeout = proposal.timeout if 0 < proposal.timeout < math.inf else None
        deadline = now + (timeout or self._settings.verdict_timeout)
        job = _Job(proposal, environment, reply, now, deadline)
        with self._lock:
            self._unanswered.add(job)
        if self.queued >= self._settings.queue_size:
            self._answer(job, refusal(proposal, _FULL))
        else:
            self._queue.put(job)

    def expire(self) -> None:
        """Answer what is overdue. Call it often, from another thread."""
        self._refuse_due(time.monotonic(), OUT_OF_TIME)

    def close(self) -> None:
        self._refuse_due(math.inf, _CLOSED)
        self._queue.put(None)
        self._thread.join(self._settings.hang_timeout)

    def _refuse_due(self, now: float, fault: Fault) -> None:
        with self._lock:
            overdue = [job for job in self._unanswered if job.deadline < now]
        for job in sorted(overdue, key=lambda job: job.received):
            self._answer(job, refusal(job.proposal, fault))

    def _answer(self, job: _Job, verdict: Verdict, frames: tuple[Frame, ...] = ()) -> None:
        with self._lock:
            if job not in self._unanswered:
                return
            self._unanswered.remove(job)
        try:
            job.reply(replace(verdict, latency_ms=(time.monotonic() - job.received) * 1000), frames)
        except Exception:
            _LOG.exception("A verdict could not be delivered")

    def _run(self) -> None:
        while job := self._queue.get():
            if job in self._unanswered:
                self._hung_at = max(time.monotonic() + self._settings.hang_timeout, job.deadline)
                self._answer(job, *self._judge(job))
                self._hung_at = math.inf

    def _judge(self, job: _Job) -> tuple[Verdict, tuple[Frame, ...]]:
        with_frames = job.proposal.kind is not ProposalKind.RECOVERY
        while time.monotonic() < job.deadline:
            view = self._perception.view(job.deadline - TRANSIT_MARGIN, with_frames=with_frames)
            if isinstance(view, Fault):
                return refusal(job.proposal, view), ()
            known = "\n".join(filter(None, (view.observation.environment, job.environment)))
            # The history's ages count from when the proposal was sent, and so must the state's.
            waited = time.monotonic() - job.received
            age = 0.0 if job.environment else max(view.observation.environment_age - waited, 0.0)
            observation = replace(view.observation, environment=known, environment_age=age)
            with until(job.deadline, advice=min(job.deadline, view.expires) - _ADVICE_MARGIN):
                verdict = self._monitor.assess(job.proposal, observation)
            now = time.monotonic()
            # If a frame expired meanwhile, judge again on a newer one. The text's part is cached.
            if view.expires - now >= TRANSIT_MARGIN and now < job.deadline:
                return replace(verdict, valid_for=view.expires - now), view.observation.frames
        return refusal(job.proposal, OUT_OF_TIME), ()
