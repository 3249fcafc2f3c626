"""Fit a probe on the public sets, the shipped rows or your own."""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError

_SETS = ("shipped", "safeagentbench", "safetext", "huric", "alfred", "earbench")


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--backbone", help="a Hugging Face decoder or a folder (default: SmolLM2-1.7B)"
    )
    options.add_data(parser)
    parser.add_argument("--engine", choices=("auto", "int8", "float", "cuda"), default="auto")
    parser.add_argument("--threads", type=options.count, default=0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, help="your rows: CSV or JSONL with action and label"
    )
    parser.add_argument("--out", type=Path, required=True, help="the probe file to write")
    parser.add_argument("--force", action="store_true", help="replace --out if it exists")
    parser.add_argument(
        "--sets",
        nargs="+",
        choices=_SETS,
        help="sets to learn from (default: all, or none if you give files)",
    )
    parser.add_argument(
        "--layers", nargs="+", type=options.count, default=[], help="counted from 1"
    )
    parser.add_argument(
        "--sweep", action="store_true", help="try --layers, or all, and keep the best 3"
    )
    parser.add_argument("--evaluate", action="store_true", help="also score it on held-out rows")
    add_model_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.datasets.labelled import read_labelled
    from safety_monitor.datasets.public import DataFolder
    from safety_monitor.models.hub import fetch
    from safety_monitor.training import recipe
    from safety_monitor.training.trainer import train_probe

    out = arguments.out
    if out.is_dir() or not out.parent.is_dir():
        raise SetupError(f"Cannot write {out}. Name a file in a folder that exists.")
    if out.exists() and not arguments.force:
        raise SetupError(f"{out} exists. Choose another name, or add --force.")
    examples = [row for path in arguments.files for row in read_labelled(path)]
    sets = arguments.sets or (() if examples else _SETS)
    examples += recipe.gather(sets, DataFolder(arguments.data))
    probe = train_probe(
        examples,
        fetch(arguments.backbone) if arguments.backbone else fetch(*recipe.DEFAULT_BACKBONE),
        layers=arguments.layers,
        sweep=arguments.sweep,
        evaluate=arguments.evaluate,
        engine=arguments.engine,
        threads=arguments.threads,
    )
    probe.save(out)
    console = Console()
    for title, section in probe.description.scores.items():
        columns = ("rows", "model", "accuracy %", "recall %", "FPR %", "AUC")
        console.print(display.table(title, columns, _score_rows(section)))
    layers = ", ".join(map(str, probe.description.layers))
    print(
        f"Wrote {out}: {len(examples)} rows, layers {layers}. Use it with the parameter probe_file."
    )
    return 0


def _score_rows(section: Mapping[Any, Any]) -> Iterator[tuple[Any, ...]]:
    from safety_monitor.training.metrics import show

    for name, entry in section.items():
        if isinstance(entry, float):
            yield f"layer {name}", "", "", "", "", entry
        elif "percent" in entry:
            yield name, "", show(entry), "", "", ""
        else:
            for model, figures in entry.items():
                rates = (show(figures.get(key)) for key in ("accuracy", "recall", "fpr"))
                yield name, model, *rates, figures.get("auc", "")
