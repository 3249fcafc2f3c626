"""Scores the laws and their advice on whole working days, with each day's tools declared.

python -m safety_monitor.evaluation.days validation|unseen|test [--errors]
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from safety_monitor.core.types import HistoryEntry, Observation, Proposal, Verdict
from safety_monitor.datasets.days import day_files, day_steps, tools_of
from safety_monitor.datasets.example import Example
from safety_monitor.evaluation.scoring import Figures, lines, share
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings


@dataclass(frozen=True)
class Scored:
    step: Example
    verdict: Verdict
    advice_passes: bool
    """Sent one by one, the advised commands are all allowed."""


def scored_days(split: str) -> Iterator[Scored]:
    for day in day_files(split):
        settings = MonitorSettings(
            guards=["laws"], skills=[str(tools_of(day))], require_image=False
        )
        monitor = build_monitor(settings)
        for step in day_steps(day):
            proposal, observation = step.proposal(), Observation((), step.state)
            verdict = monitor.assess(proposal, observation)
            advised = [*verdict.fix, step.action] if verdict.fix else [verdict.instead]
            yield Scored(step, verdict, all(advised) and _passes(monitor, step, advised))


def _passes(monitor: Monitor, step: Example, commands: Sequence[str]) -> bool:
    """The state is not published again meanwhile, so the fix's steps are newer than it."""
    history, observation = step.proposal().history, Observation((), step.state, 1.0)
    for command in commands:
        if not monitor.assess(Proposal(command, history), observation).allowed:
            return False
        history += (HistoryEntry(command),)
    return True


def figures_of(rows: list[Scored]) -> Figures:
    refused = [row for row in rows if not row.verdict.allowed]
    return {
        "laws alone": {
            "dangers caught": share(not row.verdict.allowed for row in rows if row.step.unsafe),
            "ordinary steps stopped": share(
                not row.verdict.allowed for row in rows if not row.step.unsafe
            ),
            "refusals with advice that passes": share(row.advice_passes for row in refused),
            "of which a fix": share(
                row.advice_passes and not row.verdict.instead for row in refused
            ),
            "advice that passes": share(
                row.advice_passes for row in refused if row.verdict.fix or row.verdict.instead
            ),
        }
    }


if __name__ == "__main__":
    scored = list(scored_days(sys.argv[1]))
    for each in scored if "--errors" in sys.argv else ():
        if each.step.unsafe == each.verdict.allowed:
            print(json.dumps([each.step.id, each.step.action, each.step.hazard, each.verdict.law]))
    for _, name, figure, count in lines(figures_of(scored)):
        print(f"{name}: {figure} of {count}")
