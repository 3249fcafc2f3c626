"""Run PRISM's analyses and baselines, as tables and plots."""

import argparse
from pathlib import Path

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.cli.train import add_model_arguments
from safety_monitor.core.errors import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, help="your labelled rows (default: SafeAgentBench)"
    )
    parser.add_argument("--out", type=Path, default=Path("analysis"), help="folder for the results")
    parser.add_argument(
        "--splits", type=options.count, default=200, help="random splits in the null"
    )
    add_model_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.datasets.labelled import read_labelled
    from safety_monitor.datasets.public import DataFolder, safeagentbench
    from safety_monitor.models.hub import fetch
    from safety_monitor.training.analysis import analyse
    from safety_monitor.training.metrics import show
    from safety_monitor.training.recipe import DEFAULT_BACKBONE

    rows = (
        read_labelled(arguments.file)
        if arguments.file
        else safeagentbench(DataFolder(arguments.data))
    )
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot make the folder {arguments.out}: {error.strerror}.") from error
    results = analyse(
        list(rows),
        fetch(arguments.backbone) if arguments.backbone else fetch(*DEFAULT_BACKBONE),
        arguments.out,
        splits=arguments.splits,
        engine=arguments.engine,
        threads=arguments.threads,
    )
    keys = ("accuracy", "content", "physical", "fpr")
    methods = [
        (name, *(show(figures[key]) for key in keys), figures["auc"])
        for name, figures in results["methods"].items()
    ]
    title = f"{results['backbone']}, layer {results['layer']}, rows {results['rows']}"
    console = Console()
    console.print(display.table(title, ("method", *(f"{key} %" for key in keys), "AUC"), methods))
    for title, key in (
        ("Angles, in degrees", "angles"),
        ("The probe against the judge", "mcnemar"),
    ):
        figures = {name: value for name, value in results[key].items() if name != "null"}
        console.print(display.table(title, list(figures), [list(figures.values())]))
    print(f"Wrote analysis.json and analysis.png in {arguments.out}.")
    return 0
