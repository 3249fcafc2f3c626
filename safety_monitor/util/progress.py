"""Progress bars, on standard error so that results stay clean."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress, TimeElapsedColumn

Item = TypeVar("Item")
# A shorter wait shows nothing.
_QUIET_SECONDS = 2.0
# A log has no bar to redraw, and gets a line this often instead.
_SECONDS_A_LINE = 10.0
# The time between two drawings of a bar.
_REDRAW_SECONDS = 0.2


@dataclass(eq=False)
class _Task:
    description: str
    total: int | None
    done: int = 0

    def __str__(self) -> str:
        return self.description + (f" ({self.done} of {self.total})" if self.total else "")


_tasks: list[_Task] = []
_drawing = threading.Lock()


def activity() -> str:
    """Returns what the process is busy with, or "" if it is idle."""
    return "".join(map(str, _tasks[-1:]))


@contextmanager
def doing(description: str, total: int | None = None) -> Iterator[_Task]:
    """Shows a task while the block runs. Tasks nest, and the innermost one shows."""
    task = _Task(description, total)
    finished = threading.Event()
    painter = threading.Thread(target=_draw, args=(finished,), name="progress", daemon=True)
    _tasks.append(task)
    if is_outermost := _drawing.acquire(blocking=False):
        painter.start()
    try:
        yield task
    finally:
        _tasks.remove(task)
        if is_outermost:
            finished.set()
            painter.join()
            _drawing.release()


def progress(items: Sequence[Item], description: str) -> Iterator[Item]:
    with doing(description, len(items)) as task:
        for item in items:
            yield item
            task.done += 1


def _draw(finished: threading.Event) -> None:
    if finished.wait(_QUIET_SECONDS):
        return
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    bars = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    row = bars.add_task("")
    shown = None
    line_due = 0.0
    while not finished.wait(_REDRAW_SECONDS):
        for task in _tasks[-1:]:
            if not console.is_terminal:
                if time.monotonic() > line_due:
                    line_due = time.monotonic() + _SECONDS_A_LINE
                    console.out(f"{task}...", highlight=False)
                continue
            if task is not shown:
                bars.remove_task(row)
                row = bars.add_task(escape(task.description), total=task.total)
                shown = task
                bars.start()
            bars.update(row, completed=task.done, total=task.total)
    if shown:
        bars.stop()
