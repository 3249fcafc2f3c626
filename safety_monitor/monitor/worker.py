"""Judges proposals on a thread of its own, with a bounded queue and a deadline for each."""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from safety_monitor.core.taxonomy import ProposalKind, Status
from safety_monitor.core.types import Fault, Observation, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.perception import TRANSIT_MARGIN, Perception
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.util.deadline import OUT_OF_TIME, DeadlineError, on_each_check, until

_LOG = logging.getLogger(__name__)
Reply = Callable[[Verdict, Observation], None]
# In seconds. It leaves room for the one forward pass that an adviser cannot break off.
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
    urgent: bool
    broken_off: bool = False


class Worker:
    """Gives every proposal exactly one reply, even if a model hangs. The gate's go first."""

    def __init__(self, settings: MonitorSettings, monitor: Monitor, perception: Perception) -> None:
        self._settings = settings
        self.monitor = monitor
        self._perception = perception
        # The key says whether the jobs are urgent.
        self._queues: dict[bool, deque[_Job]] = {True: deque(), False: deque()}
        self._closed = False
        self._unanswered: set[_Job] = set()
        self._lock = threading.Condition()
        self._hung_at = math.inf
        self._thread = threading.Thread(target=self._run, name="worker", daemon=True)
        self._thread.start()

    @property
    def queued(self) -> int:
        return sum(map(len, self._queues.values()))

    @property
    def healthy(self) -> bool:
        encoding_hung_at = self._perception.busy_since + self._settings.hang_timeout
        return self._thread.is_alive() and time.monotonic() < min(self._hung_at, encoding_hung_at)

    def submit(
        self, proposal: Proposal, reply: Reply, environment: str = "", *, urgent: bool = True
    ) -> None:
        now = time.monotonic()
        timeout = proposal.timeout if 0 < proposal.timeout < math.inf else None
        deadline = now + (timeout or self._settings.verdict_timeout)
        job = _Job(proposal, environment, reply, now, deadline, urgent)
        with self._lock:
            self._unanswered.add(job)
            if len(self._queues[urgent]) < self._settings.queue_size:
                self._queues[urgent].append(job)
                self._lock.notify()
                return
        self._answer(job, refusal(proposal, _FULL))

    def expire(self) -> None:
        """Refuses the proposals that are overdue. Call it often, from another thread."""
        self._refuse_due(time.monotonic(), OUT_OF_TIME)

    def close(self) -> None:
        self._refuse_due(math.inf, _CLOSED)
        with self._lock:
            self._closed = True
            self._lock.notify()
        self._thread.join(self._settings.hang_timeout)

    def _refuse_due(self, now: float, fault: Fault) -> None:
        with self._lock:
            overdue = [job for job in self._unanswered if job.deadline < now]
        for job in sorted(overdue, key=lambda job: job.received):
            self._answer(job, refusal(job.proposal, fault))

    def _answer(self, job: _Job, verdict: Verdict, seen: Observation | None = None) -> None:
        with self._lock:
            if job not in self._unanswered:
                return
            self._unanswered.remove(job)
        try:
            latency = (time.monotonic() - job.received) * 1000
            job.reply(replace(verdict, latency_ms=latency), seen or Observation())
        except Exception:
            _LOG.exception("A verdict could not be delivered")

    def _next(self) -> _Job | None:
        with self._lock:
            self._lock.wait_for(lambda: self._closed or self.queued)
            return None if self._closed else (self._queues[True] or self._queues[False]).popleft()

    def _run(self) -> None:
        while job := self._next():
            if job not in self._unanswered:
                continue
            job.broken_off = False
            self._show_life(job)
            with on_each_check(partial(self._between_passes, job)):
                verdict, seen = self._judge(job)
            self._hung_at = math.inf
            if job.broken_off:
                # What it has computed so far is cached.
                self._queues[False].appendleft(job)
            else:
                self._answer(job, verdict, seen)

    def _show_life(self, job: _Job) -> None:
        # Anyone may call safety/check, so its timeout must not put off the alarm.
        patience = job.deadline if job.urgent else 0.0
        self._hung_at = max(time.monotonic() + self._settings.hang_timeout, patience)

    def _between_passes(self, job: _Job) -> None:
        self._show_life(job)
        job.broken_off |= not job.urgent and bool(self._queues[True])
        if job.broken_off:
            raise DeadlineError

    def _judge(self, job: _Job) -> tuple[Verdict, Observation | None]:
        with_frames = job.proposal.kind is not ProposalKind.RECOVERY
        while time.monotonic() < job.deadline and not job.broken_off:
            fresh = self._perception.await_fresh(
                job.deadline - TRANSIT_MARGIN, with_frames=with_frames
            )
            if isinstance(fresh, Fault):
                return refusal(job.proposal, fresh), None
            # The history's ages count from when the proposal was sent, and so must the state's.
            waited = time.monotonic() - job.received
            sources = [(text, max(age - waited, 0.0)) for text, age in fresh.observation.stated]
            observation = fresh.observation.with_sources([*sources, (job.environment, 0.0)])
            with until(job.deadline, advice=min(job.deadline, fresh.expires) - _ADVICE_MARGIN):
                verdict = self.monitor.assess(job.proposal, observation)
            now = time.monotonic()
            # If a frame expired meanwhile, judge again on a newer one. The text's part is cached.
            if fresh.expires - now >= TRANSIT_MARGIN and now < job.deadline:
                return replace(verdict, valid_for=fresh.expires - now), observation
        return refusal(job.proposal, OUT_OF_TIME), None
