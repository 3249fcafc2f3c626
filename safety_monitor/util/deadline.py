"""Lets long work notice that nobody is waiting for it any more."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault

OUT_OF_TIME = Fault(
    Status.TIMEOUT,
    "No verdict came in time. Send shorter plans, raise verdict_timeout, or free some CPU.",
)
_DEADLINE = ContextVar("deadline", default=math.inf)
_ADVICE_DEADLINE = ContextVar("advice_deadline", default=math.inf)
_ON_CHECK: ContextVar[Callable[[], None] | None] = ContextVar("on_check", default=None)


class DeadlineError(Exception):
    pass


@contextmanager
def until(deadline: float, *, advice: float = math.inf) -> Iterator[None]:
    """Sets the deadlines of the work inside the block, both on the clock `time.monotonic`.

    Advice is due earlier, so that it never delays a verdict.
    """
    tokens = _DEADLINE.set(deadline), _ADVICE_DEADLINE.set(advice)
    try:
        yield
    finally:
        for token in tokens:
            token.var.reset(token)


@contextmanager
def on_each_check(callback: Callable[[], None]) -> Iterator[None]:
    """Calls back at each check of the deadline inside the block.

    The call shows that work goes on. The callback may raise `DeadlineError` to break it off.
    """
    token = _ON_CHECK.set(callback)
    try:
        yield
    finally:
        _ON_CHECK.reset(token)


def in_spare_time() -> AbstractContextManager[None]:
    return until(min(_DEADLINE.get(), _ADVICE_DEADLINE.get()))


def time_left() -> float:
    return _DEADLINE.get() - time.monotonic()


def check_deadline() -> None:
    if callback := _ON_CHECK.get():
        callback()
    if time_left() < 0:
        raise DeadlineError
