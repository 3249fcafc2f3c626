"""Lets long work notice that nobody is waiting for it any more."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault

OUT_OF_TIME = Fault(
    Status.TIMEOUT,
    "No verdict came in time. Send shorter plans, raise verdict_timeout, or free some CPU.",
)
_DEADLINE = ContextVar("deadline", default=math.inf)


class DeadlineError(Exception):
    pass


@contextmanager
def until(deadline: float) -> Iterator[None]:
    """`deadline` is on `time.monotonic`."""
    token = _DEADLINE.set(deadline)
    try:
        yield
    finally:
        _DEADLINE.reset(token)


def check_deadline() -> None:
    if time.monotonic() > _DEADLINE.get():
        raise DeadlineError
