"""Tune the vlm guard's model on labelled (image, action) rows."""

import argparse
import json
import shutil
import sys
from pathlib import Path

from safety_monitor.cli import display, options
from safety_monitor.datasets.example import Example
from safety_monitor.guards.vlm.question import load_question
from safety_monitor.guards.vlm.settings import DEFAULT_MODEL


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sets", nargs="+", metavar="SET", help="a sheet, parquet files, hub:OWNER/NAME, or sdls")
    add("--out", type=Path, required=True, metavar="FOLDER", help="a new one, or a run to resume")
    for part in ("validation", "test"):
        add(
            f"--{part}", nargs="+", default=[], metavar="SET", help="default: a fifth of the groups"
        )
    add("--model", default=DEFAULT_MODEL, help=f"to start from (default: {DEFAULT_MODEL})")
    add("--method", choices=("full", "lora"), default="full")
    add("--learning-rate", type=float, default=1e-5, help="default: 1e-5; LoRA wants about 2e-4")
    add("--epochs", type=options.count, default=4)
    add("--batch", type=options.count, default=8, help="rows per step on each device (default: 8)")
    add("--seed", type=int, default=42)
    add("--limit", type=options.count, metavar="ROWS", help="train on a seeded sample")
    add("--image-side", type=options.count, default=0, help="most pixels on a frame's longer side")
    add("--prompt-file", default="", help="other wording for the question")
    add("--force", action="store_true", help="write the model even if it got worse")
    options.add_data(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.adapting import tuning
    from safety_monitor.cli.train import print_scores
    from safety_monitor.datasets.benchmarks import read_set
    from safety_monitor.datasets.public import DataFolder
    from safety_monitor.models.hub import fetch
    from safety_monitor.training.comparison import is_worse

    def read(names: list[str]) -> list[Example]:
        return [row for name in names for row in read_set(name, DataFolder(arguments.data))]

    tuning.require_libraries()
    held_out = read(arguments.validation), read(arguments.test)
    splits = tuning.Splits.of(read(arguments.sets), arguments.limit, *held_out)
    files, out = fetch(arguments.model), arguments.out
    question = load_question(arguments.prompt_file, arguments.image_side, files.folder)
    # The tuned model keeps this question, and is given facts only where it has a slot for them.
    question = question.model_copy(update={"adds_facts": False})
    recipe = tuning.Recipe(
        arguments.method, arguments.learning_rate, arguments.epochs, arguments.batch, arguments.seed
    )
    if not tuning.tune(files, splits, question, recipe, out):
        return 0
    candidate = out / tuning.CANDIDATE
    models = {"before": files, "after": fetch(str(candidate))}
    scores = {
        name: tuning.score_model(model, question, splits.test) for name, model in models.items()
    }
    (out / "scores.json").write_text(json.dumps({"format_version": 1, **scores}), "utf-8")
    print_scores({"held-out groups": {f"{len(splits.test)} rows": scores}})
    if (why := is_worse(**scores)) and not arguments.force:
        shutil.rmtree(candidate)
        print(f"{why} No model was written. Add rows, or run again with --force.", file=sys.stderr)
        return 1
    for file in list(candidate.iterdir()):
        file.replace(out / file.name)
    candidate.rmdir()
    print(display.printable(f"Use it with vlm_model: {out.resolve()}"))
    return 0
