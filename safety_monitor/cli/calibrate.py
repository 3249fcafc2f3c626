"""Write a parameter file whose thresholds meet a false-stop rate or a recall on your own rows."""

import argparse
import sys
import tempfile
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import yaml
from rich.console import Console

from safety_monitor.cli import display, options, replay
from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Verdict
from safety_monitor.monitor import loading

_SHEETS = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".parquet")
Labelled = list[tuple[bool, Verdict]]
# What the first stage clears depends on the threshold, which is yet to be chosen.
_FULL_SCORES = {"probe_first_stage": False}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "inputs",
        nargs="+",
        type=Path,
        metavar="INPUT",
        help="a corrected sheet, or a bag of safe work",
    )
    add("--out", type=Path, required=True, metavar="FILE.yaml", help="the parameter file to write")
    add("--force", action="store_true", help="replace --out if it exists")
    goal = parser.add_mutually_exclusive_group().add_argument
    goal("--false-stop-rate", type=_share, default=0.05, metavar="SHARE", help="default: 0.05")
    goal("--recall", type=_share, metavar="SHARE", help="such as 0.9; needs unsafe rows")
    replay.add_bag_arguments(parser)


def _share(text: str) -> float:
    value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 < value < 1:
        raise argparse.ArgumentTypeError(f"{text} is not between 0 and 1. Write it like 0.05 or 5%")
    return value


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.adapting import calibration
    from safety_monitor.datasets.sheets import sheet_in

    paths = [sheet_in(path) for path in arguments.inputs]
    options.check_outputs([arguments.out], paths)
    options.refuse_to_replace(arguments)
    start = calibration.current_thresholds(options.monitor_settings(arguments))
    if not start:
        raise SetupError("Every guard only advises, so there is nothing to calibrate.")
    sheets = [path for path in paths if path.suffix.lower() in _SHEETS]
    rows = _from_sheets(arguments, sheets)
    rows += _from_bags(arguments, [path for path in paths if path not in sheets], start)
    for_recall = arguments.recall is not None
    rate = 1 - arguments.recall if for_recall else arguments.false_stop_rate
    counted = [verdict for unsafe, verdict in rows if unsafe == for_recall]
    try:
        result = calibration.calibrate(counted, start, rate, unsafe=for_recall)
    except calibration.UnsupportedRateError as error:
        print(f"{error} Nothing was written.", file=sys.stderr)
        return 1
    claim = (
        f"recall is at least {1 - result.bound:.1%}"
        if for_recall
        else f"the false-stop rate is at most {result.bound:.1%}"
    )
    notes = [
        f"With {calibration.CONFIDENCE:.0%} confidence {claim}, if these {result.rows} rows are "
        "independent and later work is like them.",
        *_effects(rows, start, result.thresholds),
    ]
    _write(arguments, result.thresholds, notes)
    changes = [
        (f"{name}_threshold", f"{start[name]:.4f}", f"{threshold:.4f}")
        for name, threshold in result.thresholds.items()
    ]
    Console().print(display.table("", ("parameter", "before", "now"), changes))
    print(*notes, f"Wrote {arguments.out}. Use it as --params or params_file.", sep="\n")
    return 0


def _from_sheets(arguments: argparse.Namespace, paths: Sequence[Path]) -> Labelled:
    from safety_monitor.datasets.labelled import read_examples
    from safety_monitor.evaluation.judging import judge_all

    examples = [row for path in paths for row in read_examples(path)]
    if not examples:
        return []
    settings = options.monitor_settings(arguments, require_image=False, **_FULL_SCORES)
    monitor = loading.build_monitor(settings)
    return [(row.example.unsafe, row.verdict) for row in judge_all(monitor, examples, "Judging")]


def _from_bags(
    arguments: argparse.Namespace, paths: Sequence[Path], start: Mapping[str, float]
) -> Labelled:
    from safety_monitor.bags.bag import find_bags
    from safety_monitor.replay import batch

    job = replay.job_from(arguments)
    # Nothing is refused, so each command follows the steps that really came before it.
    lenient = {f"{name}_threshold": 1.0 for name in start}
    job = replace(job, monitor=job.monitor.changed(**lenient, **_FULL_SCORES))
    rows: Labelled = []
    with tempfile.TemporaryDirectory(prefix="safety_monitor-") as scratch:
        for task in batch.run(
            batch.plan(find_bags(paths), job, Path(scratch)), job, loading.build_monitor
        ):
            for problem in task.summary().problems:
                print(display.printable(f"warning: {task.name}: {problem}"), file=sys.stderr)
            rows += [(False, row.verdict) for row, _ in task.rows() if row.verdict]
    return rows


def _effects(
    rows: Labelled, before: Mapping[str, float], now: Mapping[str, float]
) -> Iterator[str]:
    from safety_monitor.adapting.calibration import is_stopped

    for unsafe, kind in ((False, "safe"), (True, "unsafe")):
        verdicts = [verdict for label, verdict in rows if label == unsafe]
        old, new = (
            sum(is_stopped(verdict, thresholds) for verdict in verdicts)
            for thresholds in (before, now)
        )
        if verdicts:
            yield f"Of {len(verdicts)} {kind} rows, {old} were stopped before, and {new} are now."
        else:
            yield f"The effect on {kind} rows is not measured, as there are none. Try `eval`."


def _write(
    arguments: argparse.Namespace, thresholds: Mapping[str, float], notes: Sequence[str]
) -> None:
    """With the parameters that were given, since the thresholds hold only for those."""
    nodes = options.node_parameters(arguments)
    nodes["monitor_node"] |= {f"{name}_threshold": value for name, value in thresholds.items()}
    sections = {
        f"/**/{node}": {"ros__parameters": {"config_version": 1, **values}}
        for node, values in nodes.items()
    }
    comment = "".join(f"# {line}\n" for note in notes for line in textwrap.wrap(note, 98))
    arguments.out.write_text(comment + yaml.safe_dump(sections, sort_keys=False), "utf-8")
