"""Show a live table of verdicts."""

import argparse
import contextlib
import time
from collections import deque
from typing import Any

from rich.console import Console
from rich.live import Live

from safety_monitor.cli import display, options
from safety_monitor.core.types import Verdict
from safety_monitor.ros.installation import require_ros

_COLUMNS = ("time", "decision", "action", "cause", "score", "ms")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_namespace(parser)


def execute(arguments: argparse.Namespace) -> int:
    require_ros()
    from safety_monitor.tools.watcher import watch

    console = Console()
    rows: deque[tuple[Any, ...]] = deque(maxlen=max((console.height - 5) // 2, 1))
    title = "Waiting for the gate"
    with Live(console=console, auto_refresh=False) as live, contextlib.suppress(KeyboardInterrupt):
        for event in watch(arguments.namespace):
            if isinstance(event, Verdict):
                rows.append(_row(event))
            else:
                title = event
            if console.is_terminal:
                live.update(display.table(title, _COLUMNS, rows), refresh=True)
            else:
                cells = rows[-1] if isinstance(event, Verdict) else [title]
                print(display.printable("  ".join(map(str, cells))), flush=True)
    return 0


def _row(verdict: Verdict) -> tuple[Any, ...]:
    return (
        time.strftime("%H:%M:%S"),
        display.decision(verdict),
        "; ".join(verdict.action.splitlines())[:120],
        display.cause(verdict),
        f"{verdict.score:.2f}",
        f"{verdict.latency_ms:.0f}",
    )
