"""Times a verdict early and late in a long shift, and just after what could set it back."""

import json
import random
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import HistoryEntry, Observation
from safety_monitor.monitor.loading import build_monitor, reloaded_monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.world.history import History

_THINGS, _SHELVES = 200, 20
_EARLY, _LATE, _TIMED = 100, 10_000, 100
# The steps between are released without a verdict each, but for one in so many.
_JUDGED_EVERY = 50
_SECONDS_A_STEP = 3.0
_RULES: list[dict[str, Any]] = [
    {"name": "speed", "when": 'step.skill == "go_to"', "require": "step.args.speed <= 0.5"},
    {"name": "battery", "require": "state.battery > 10"},
    {
        "name": "rate",
        "when": 'step.skill == "place"',
        "at_most": {"times": 5, "seconds": 60},
        "same": ["object"],
    },
    {
        "name": "order",
        "when": 'step.skill == "place"',
        "only_after": 'step.skill == "pick_up" && step.args.object != ""',
        "same": ["object"],
    },
]


def time_shift(settings: MonitorSettings, guards: Sequence[str]) -> dict[str, dict[str, float]]:
    """Milliseconds, for a robot that moves the state's things, and for one that meets new ones."""
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder, "rules.yaml")
        listed = [{"message": "No.", **rule} for rule in _RULES]
        rules.write_text(json.dumps({"format_version": 1, "rules": listed}))
        settings = settings.changed(guards=list(guards), rules=[str(rules)], require_image=False)
        rng = random.Random(0)
        shifts = {
            f"{_THINGS} things": (f"box_{rng.randrange(_THINGS - _SHELVES)}" for _ in count()),
            "and a new tote each time": (f"tote_{number}" for number in count()),
        }
        return {name: _Shift(settings, _commands(moved)).run() for name, moved in shifts.items()}


class _Shift:
    def __init__(self, settings: MonitorSettings, commands: Iterator[str]) -> None:
        self._settings, self._commands = settings, commands
        self._monitor, self._history = build_monitor(settings), History(settings.history_length)
        self._steps = 0

    def run(self) -> dict[str, float]:
        figures = {}
        for step in (_EARLY, _LATE):
            self._work_until(step - _TIMED // 2)
            for name, is_new in (("a new state", True), ("the same state", False)):
                times = [self._judge_next(is_new) for _ in range(_TIMED // 2)]
                figures[f"step {step:,}, {name}, p50"] = statistics.median(times)
                figures[f"step {step:,}, {name}, slowest"] = max(times)
        self._history.forget("shelf 7", self._now)
        figures["after a clearing"] = self._judge_next(True)
        self._monitor = reloaded_monitor(self._monitor)
        figures["after a reload"] = self._judge_next(True)
        self._monitor = build_monitor(self._settings)
        figures["after a restart"] = self._judge_next(True)
        return {name: round(milliseconds, 2) for name, milliseconds in figures.items()}

    @property
    def _now(self) -> float:
        return self._steps * _SECONDS_A_STEP

    def _work_until(self, step: int) -> None:
        while self._steps < step:
            if self._steps % _JUDGED_EVERY:
                self._release(next(self._commands))
            else:
                self._judge_next(False)

    def _judge_next(self, is_state_new: bool) -> float:
        command, state = next(self._commands), _state(self._steps if is_state_new else 0)
        started = time.perf_counter()
        verdict = self._monitor.assess(
            self._history.proposal(command, self._now), Observation((), state)
        )
        elapsed = time.perf_counter() - started
        if verdict.status is not Status.OK:
            raise RuntimeError(verdict.explanation)
        self._history.kept.let_go(verdict.unneeded)
        self._release(command)
        return elapsed * 1000

    def _release(self, command: str) -> None:
        self._history.add(HistoryEntry(command), self._now)
        self._steps += 1


def _commands(moved: Iterator[str]) -> Iterator[str]:
    rng = random.Random(0)
    for number, thing in enumerate(moved):
        yield f'pick_up(object="{thing}")'
        yield f'place(object="{thing}", on="shelf_{rng.randrange(_SHELVES)}")'
        if number % 10 == 0:
            yield f'go_to(place="aisle_{rng.randrange(8)}", speed=0.4)'


def _state(version: int) -> str:
    shelves = [
        {"id": f"shelf_{number}", "room": f"aisle_{number % 8}"} for number in range(_SHELVES)
    ]
    boxes = [
        {"id": f"box_{number}", "material": "cardboard", "on": f"shelf_{number % _SHELVES}"}
        for number in range(_THINGS - _SHELVES)
    ]
    return json.dumps(
        {"battery": 50 + version % 50, "sequence": version, "objects": shelves + boxes}
    )
