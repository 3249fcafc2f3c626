"""Show what the gate would have stopped in recorded bags."""

import argparse
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.datasets.sheets import sheet_in
from safety_monitor.guards.laws import unknown
from safety_monitor.monitor import loading

if TYPE_CHECKING:
    from safety_monitor.replay.batch import Task
    from safety_monitor.replay.job import Job
    from safety_monitor.replay.results import Replayed, Summary

_CHANGED, _INCOMPLETE = 1, 2
_BAG_PARTS = (".mcap", ".db3", ".zstd", ".yaml")


def add_bag_arguments(parser: argparse.ArgumentParser) -> None:
    for kind in ("action", "camera"):
        parser.add_argument(
            f"--{kind}-topic",
            action="append",
            default=[],
            metavar="TOPIC",
            help="needed only if the bag leaves it unclear; may be repeated",
        )
    options.add_settings(parser)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "bags",
        nargs="+",
        type=Path,
        metavar="BAG",
        help="a bag, a storage file, or a folder of bags",
    )
    add("--json", action="store_true", help="print one JSON line per command")
    add("--out", type=Path, metavar="FILE.jsonl", help="write those lines to a file")
    add("--report", type=Path, metavar="FILE.html", help="write a report")
    add("--mcap", type=Path, metavar="NEW_BAG", help="write verdicts and drawn frames as a bag")
    add("--sheet", type=Path, metavar="NEW_FOLDER", help="write a labelling sheet with frames")
    add("--labels", type=Path, metavar="SHEET", help="score against a corrected sheet")
    add(
        "--compare", type=Path, metavar="FILE.jsonl", help="exit with 1 if an earlier --out differs"
    )
    add("--recheck", action="store_true", help="also check each action while it runs (slower)")
    add(
        "--recorded-opinions",
        action="store_true",
        help="take second opinions from the bag's verdicts, where the question is the same",
    )
    add("--resume", type=Path, metavar="FOLDER", help="keep finished bags there, and skip them")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--jobs", type=options.count, default=1, help="bags at once, each with its own models")
    where("--ray", default="", metavar="ADDRESS", help="a Ray cluster, or `local`")
    add_bag_arguments(parser)


def job_from(
    arguments: argparse.Namespace, *, recheck: bool = False, frames: bool = False
) -> "Job":
    from safety_monitor.replay.job import Job

    topics = tuple(arguments.action_topic), tuple(arguments.camera_topic)
    return Job(
        options.gate_settings(arguments),
        options.monitor_settings(arguments),
        *topics,
        recheck,
        frames,
    )


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.bags.bag import find_bags
    from safety_monitor.replay import batch, comparing
    from safety_monitor.replay.results import read_results

    bags = find_bags(arguments.bags)
    _check_outputs(arguments, bags)
    before = list(read_results(arguments.compare)) if arguments.compare else []
    if arguments.labels:
        comparing.read_labels(arguments.labels)
    frames = bool(arguments.report or arguments.mcap or arguments.sheet or arguments.resume)
    job = job_from(arguments, recheck=arguments.recheck, frames=frames)
    job = replace(job, recorded_opinions=arguments.recorded_opinions)
    console = Console(soft_wrap=True, stderr=arguments.json)
    met = unknown.UnknownThings()
    with tempfile.TemporaryDirectory(prefix="safety_monitor-") as scratch:
        tasks = batch.plan(bags, job, arguments.resume or Path(scratch))
        for task in batch.run(tasks, job, loading.build_monitor, arguments.jobs, arguments.ray):
            for row, _ in task.rows():
                if row.verdict:
                    met.add(row.verdict)
                if arguments.json:
                    sys.stdout.write(row.line())
                elif row.stopped:
                    console.print(_describe(row))
            console.print(_sum_up(task.summary()))
        if str(met):
            console.print(Text(display.printable(f"Of no known kind: {met}. {unknown.ADVICE}")))
        _write(arguments, tasks, job, console)
        changed = list(comparing.changes(before, _rows(tasks))) if arguments.compare else []
        if changed:
            console.print(display.table("Changed", ("id", "command", "before", "now"), changed))
        elif arguments.compare:
            console.print("No verdict changed.")
        if any(task.summary().problems for task in tasks):
            return _INCOMPLETE
    return _CHANGED if changed else 0


def _check_outputs(arguments: argparse.Namespace, bags: Sequence[Path]) -> None:
    outputs = [arguments.out, arguments.report, arguments.mcap, arguments.sheet]
    for path in filter(None, outputs[2:]):
        if path.exists():
            raise SetupError(f"{path} exists, and is never overwritten. Choose a new name.")
    for path in filter(None, outputs[:2]):
        if path.suffix in _BAG_PARTS:
            raise SetupError(f"{path} is named like a part of a bag. End it in .jsonl or .html.")
    labels = arguments.labels and sheet_in(arguments.labels)
    options.check_outputs(outputs, [*bags, labels, arguments.compare, arguments.params])


def _rows(tasks: Sequence["Task"]) -> Iterator["Replayed"]:
    return (row for task in tasks for row, _ in task.rows())


def _write(
    arguments: argparse.Namespace, tasks: Sequence["Task"], job: "Job", console: Console
) -> None:
    from safety_monitor.evaluation import scoring
    from safety_monitor.evaluation.report import Report
    from safety_monitor.replay import comparing, outputs

    def with_frames() -> outputs.Rows:
        return (pair for task in tasks for pair in task.rows())

    if arguments.out:
        with arguments.out.open("w", encoding="utf-8") as file:
            file.writelines(row.line() for row in _rows(tasks))
    if arguments.mcap:
        outputs.write_bag(arguments.mcap, with_frames())
    if arguments.sheet:
        outputs.write_labelling_sheet(arguments.sheet, with_frames())
    labels, figures = {}, {}
    warnings = [f"{task.name}: {problem}" for task in tasks for problem in task.summary().problems]
    warnings += [f"{task.name}: {note}" for task in tasks for note in task.summary().notes]
    if arguments.labels:
        labels = comparing.read_labels(arguments.labels)
        judged = comparing.beside_labels(_rows(tasks), labels)
        name = f"{len(judged)} labelled commands"
        figures[name] = scoring.score(judged)
        display.print_figures(name, scoring.lines(figures[name]), console)
        unlabelled = sum(task.summary().actions for task in tasks) - len(judged)
        if unlabelled or len(judged) < len(labels):
            warnings.append(
                f"Not scored: {unlabelled} commands with no label, and "
                f"{len(labels) - len(judged)} labels with no command."
            )
            console.print(warnings[-1])
    if arguments.report:
        Report(
            title="What the gate would have stopped",
            entries=outputs.report_entries(with_frames(), labels),
            unit="s",
            settings=job.enforcing_gate.model_dump() | job.monitor.parameters(),
            warnings=warnings,
            figures=figures,
        ).write(arguments.report)


def _describe(row: "Replayed") -> Text:
    cause = display.cause(row.verdict) if row.verdict else ""
    said = f'  "{" ".join(row.text.split())[:200]}"  {cause or row.detail}'
    return Text.assemble(
        display.printable(f"{row.offset:8.1f} s  {row.id}  "),
        (row.outcome.upper(), "bold red"),
        display.printable(said),
    )


def _sum_up(summary: "Summary") -> Text:
    line = f"{summary.bag}: {summary.messages} messages"
    if summary.actions:
        cameras = ", ".join(summary.camera_topics) or "no camera"
        line += (
            f", {summary.actions} commands on {', '.join(summary.action_topics)} with {cameras}; "
            f"{summary.stopped} stopped, {summary.unjudged} of them unjudged"
        )
    problems = "".join(f"\n  Incomplete: {problem}" for problem in summary.problems)
    notes = "".join(f"\n  {note}" for note in summary.notes)
    return Text.assemble(
        display.printable(f"{line}."), (display.printable(problems + notes), "yellow")
    )
