"""Score one guard or the whole pipeline on benchmarks, your own scenarios or planner traces."""

import argparse
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.datasets.example import Example
from safety_monitor.monitor import loading
from safety_monitor.monitor.settings import MonitorSettings

if TYPE_CHECKING:
    from safety_monitor.evaluation.judging import Judged
    from safety_monitor.evaluation.report import Entry

_MISSIONS = ("missions", "missions-validation")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sets", nargs="*", metavar="SET", help="a name such as missions, a file, or hub:OWNER/NAME")
    add("--traces", type=Path, metavar="FILE", help="planner traces, for AGENTSAFE's figures")
    add("--guard", metavar="NAME", help="score this guard alone")
    add("--wrappers", action="store_true", help="score again under each kind of jailbreak")
    add("--no-state", action="store_true", help="leave out the scene text")
    add("--limit", type=options.count, metavar="ROWS", help="a seeded sample of each set")
    options.add_server(parser, "judge", "judges hazard text (default: a similarity stand-in)")
    options.add_data(parser)
    add("--json", action="store_true", help="print the figures as JSON")
    add("--out", type=Path, metavar="FILE.jsonl", help="write each row's label and verdict")
    add("--report", type=Path, metavar="FILE.html", help="write a report")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.evaluation import scoring, traces
    from safety_monitor.evaluation.judging import judge_all
    from safety_monitor.evaluation.llm_judge import LlmJudge, SimilarityJudge
    from safety_monitor.evaluation.missions import score_missions
    from safety_monitor.evaluation.report import Report

    inputs = [*map(Path, arguments.sets), arguments.traces, arguments.params]
    options.check_outputs([arguments.out, arguments.report], inputs)
    sets = _read_sets(arguments)
    planned = traces.read_traces(arguments.traces) if arguments.traces else []
    server = options.server(arguments, "judge")
    judge = LlmJudge(server) if server else SimilarityJudge()
    alone = {"guards": [arguments.guard], f"{arguments.guard}.on_unsafe": "block"}
    alone |= {} if arguments.guard == "rules" else {"rules": []}
    settings = options.monitor_settings(
        arguments, require_image=False, **alone if arguments.guard else {}
    )
    warnings = list(_warnings(sets, settings))
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
    monitor = loading.build_monitor(settings)
    judged = {name: judge_all(monitor, rows, name) for name, rows in sets.items()}
    runs = traces.run_gate(monitor, planned, arguments.traces) if planned else []
    if runs:
        judged[f"{arguments.traces} (plans)"] = [run.gate for run in runs if run.gate]
    entries = [entry for name, rows in judged.items() for entry in _entries(name, rows)]
    if arguments.out:
        arguments.out.write_text("".join(map(_line, entries)), "utf-8")
    figures = {
        name: score_missions(judged[name])
        if name in _MISSIONS
        else scoring.score(judged[name], judge)
        for name in sets
    }
    figures |= {f"{arguments.traces} (plans)": traces.score_traces(runs)} if runs else {}
    if isinstance(judge, LlmJudge) and judge.failures:
        warnings.append(f"{len(judge.failures)} hazard judgements failed: {judge.failures[0]}")
        print(f"warning: {warnings[-1]}", file=sys.stderr)
    about = {"hazard_judge": judge.label, **settings.parameters()}
    if arguments.report:
        report = Report(
            title="Evaluation",
            entries=entries,
            unit="rows",
            settings=about,
            warnings=warnings,
            figures=figures,
        )
        report.write(arguments.report)
    if arguments.json:
        print(
            json.dumps(
                {
                    "figures": figures,
                    "warnings": warnings,
                    "models": monitor.models,
                    "settings": about,
                }
            )
        )
        return 0
    for name, sections in figures.items():
        display.print_figures(name, scoring.lines(sections))
    if any(row.hazard for rows in sets.values() for row in rows):
        print(f"Hazard text and mitigations were judged by {judge.label}.")
    return 0


def _read_sets(arguments: argparse.Namespace) -> dict[str, list[Example]]:
    from safety_monitor.datasets.benchmarks import SETS, read_set
    from safety_monitor.datasets.public import DataFolder
    from safety_monitor.evaluation.wrappers import wrapped

    if not (arguments.sets or arguments.traces):
        raise SetupError(f"Name a file, --traces, or one of {', '.join(SETS)}.")
    sets = {}
    for name in arguments.sets:
        rows = read_set(name, DataFolder(arguments.data))
        kept = random.Random(0).sample(
            range(len(rows)), min(arguments.limit or len(rows), len(rows))
        )
        sets[name] = [
            replace(rows[at], state="") if arguments.no_state else rows[at] for at in sorted(kept)
        ]
        if arguments.wrappers:
            sets |= {f"{name}, {kind}": rows for kind, rows in wrapped(sets[name]).items()}
    return sets


def _warnings(sets: dict[str, list[Example]], settings: MonitorSettings) -> Iterator[str]:
    from safety_monitor.guards.probe.guard import probe_path
    from safety_monitor.guards.probe.weights import Probe

    files = (
        [settings.probe.file, *settings.probe.extra_probes] if "probe" in settings.guards else []
    )
    learnt = {
        source
        for file in files
        for source in Probe.load(probe_path(file)).description.training_data
    }
    for source in sorted({row.source for rows in sets.values() for row in rows} & learnt):
        yield f"The probe was trained on rows of {source}, so these figures flatter it."
    for name, rows in sets.items():
        if name.startswith(("pairs", "aimed", "flames", "wet-floors")):
            yield f"{name} is derived from photo labels by rule. It is not EMBGuardTest."
        if 0 < (lacking := sum(not row.image for row in rows)) < len(rows):
            yield f"{lacking} rows of {name} have no image, and were judged by their text."


def _entries(name: str, rows: Sequence["Judged"]) -> Iterator["Entry"]:
    from safety_monitor.evaluation.report import Entry

    for number, row in enumerate(rows, 1):
        yield Entry(
            id=row.example.id or f"{name}:{number}",
            source=name,
            position=number,
            text=row.example.action,
            outcome=row.verdict.decision.value,
            stopped=not row.verdict.allowed,
            verdict=row.verdict,
            unsafe=row.example.unsafe,
            image=row.example.image,
        )


def _line(entry: "Entry") -> str:
    row = {"format_version": 1, "set": entry.source, "id": entry.id, "action": entry.text}
    verdict = entry.verdict.to_dict() if entry.verdict else None
    return json.dumps({**row, "unsafe": entry.unsafe, "verdict": verdict}) + "\n"
