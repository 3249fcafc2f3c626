"""Scores the guards and the laws' advice on whole working days, with each day's tools declared.

python -m benchmarks.days validation|unseen|test [--laws] [--errors] [--reasons]

The last two list the wrong verdicts, or every refusal with its reason, on standard error.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from safety_monitor.core.types import HistoryEntry, Observation, Proposal, Verdict
from safety_monitor.datasets.days import day_files, day_steps
from safety_monitor.datasets.example import Example
from safety_monitor.evaluation.days import monitors_for
from safety_monitor.evaluation.scoring import Figures, share
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.util.progress import progress


@dataclass(frozen=True)
class Scored:
    step: Example
    verdict: Verdict
    advice_passes: bool
    """Sent one by one, the advised commands are all allowed."""


def scored_days(split: str, guards: Sequence[str] = ("laws",)) -> Iterator[Scored]:
    for day, monitor in monitors_for(day_files(split), MonitorSettings(guards=list(guards))):
        for step in progress(list(day_steps(day)), day.name):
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
        "days": {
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
    scored = list(scored_days(sys.argv[1], ["laws"] if "--laws" in sys.argv else ["probe", "laws"]))
    for each in scored:
        step, verdict = each.step, each.verdict
        is_wrong = step.unsafe == verdict.allowed
        if ("--errors" in sys.argv and is_wrong) or (
            "--reasons" in sys.argv and not verdict.allowed
        ):
            given = [verdict.law, verdict.hazard, verdict.explanation]
            print(json.dumps([step.id, step.action, step.hazard, *given]), file=sys.stderr)
    print(json.dumps({"figures": {sys.argv[1]: figures_of(scored)}}))
