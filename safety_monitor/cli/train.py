"""Fit a probe on the public sets, the shipped rows or your own."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import SETS_OF_TEXT, DataFolder

if TYPE_CHECKING:
    from safety_monitor.guards.probe.weights import Probe
    from safety_monitor.models.hub import ModelFiles
    from safety_monitor.training.trainer import Trainer

# Or a sheet of dozens would drown among thousands of rows.
_OWN_WEIGHT = 5.0


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--backbone",
        help="a Hugging Face model or a folder (default: SmolLM3-3B, or SmolVLM-256M for images)",
    )
    options.add_data(parser)
    parser.add_argument("--engine", choices=("auto", "int8", "float", "cuda"), default="auto")
    parser.add_argument("--threads", type=options.count, default=0)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, help="your rows: CSV or JSONL with action and label"
    )
    parser.add_argument("--out", type=Path, required=True, help="the probe file to write")
    parser.add_argument(
        "--force", action="store_true", help="replace --out, and write a probe that is worse"
    )
    parser.add_argument(
        "--sets",
        nargs="+",
        choices=("all", *SETS_OF_TEXT, "sdls", "flame-or-none"),
        help="sets to learn from (default: all, or none if you give files)",
    )
    parser.add_argument(
        "--layers", nargs="+", type=options.count, default=[], help="counted from 1"
    )
    parser.add_argument(
        "--sweep", action="store_true", help="try --layers, or all, and keep the best 3"
    )
    parser.add_argument(
        "--tune",
        nargs="?",
        type=options.positive,
        const=1.0,
        metavar="EFFORT",
        help="first tune an adapter on the sets: over an hour on two cores, times EFFORT",
    )
    parser.add_argument("--evaluate", action="store_true", help="also score it on held-out rows")
    parser.add_argument(
        "--no-first-stage", action="store_true", help="distil none, although all sets are given"
    )
    parser.add_argument("--image-side", type=options.count, default=0, help="for a vision probe")
    add_model_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.datasets.labelled import read_labelled
    from safety_monitor.models.hub import fetch
    from safety_monitor.training import comparison, recipe, vision

    options.check_outputs([arguments.out], arguments.files)
    options.refuse_to_replace(arguments)
    own = [row for path in arguments.files for row in read_labelled(path)]
    sets = _sets(arguments, own)
    is_tuned = bool(arguments.tune) or not _is_another_model(arguments)
    others = recipe.gather(sets, DataFolder(arguments.data), is_tuned)
    sees = not set(sets) & set(SETS_OF_TEXT) and any(row.image for row in own + others)
    default = (vision.DEFAULT_BACKBONE, None) if sees else recipe.DEFAULT_BACKBONE
    # The shipped probe's layers are all that is downloaded, unless others are asked for.
    is_usual = not (_is_another_model(arguments) or sees)
    name, revision = (arguments.backbone, None) if arguments.backbone else default
    files = fetch(name, revision, depth=recipe.DEFAULT_DEPTH if is_usual else 0)
    if "vision_config" in files.config:
        probe = _vision_probe(arguments, own + others, files)
    else:
        probe = _text_probe(arguments, own, others, files)
    print_scores(probe.description.scores)
    if (why := comparison.regression(probe.description.scores)) and not arguments.force:
        print(f"{why} Nothing was written. Add rows, or add --force.", file=sys.stderr)
        return 1
    probe.save(arguments.out)
    layers = ", ".join(map(str, probe.description.layers))
    rows = sum(probe.description.training_data.values())
    use = "extra_probes, beside the text probe" if probe.description.image_side else "probe_file"
    print(f"Wrote {arguments.out}: {rows} rows, layers {layers}. Use it as {use}.")
    return 0


def _is_another_model(arguments: argparse.Namespace) -> bool:
    return bool(arguments.backbone or arguments.layers or arguments.sweep)


def _sets(arguments: argparse.Namespace, own: list[Example]) -> list[str]:
    named = arguments.sets or ([] if own else ["all"])
    return [set_name for name in named for set_name in (SETS_OF_TEXT if name == "all" else [name])]


def _vision_probe(
    arguments: argparse.Namespace, rows: list[Example], files: "ModelFiles"
) -> "Probe":
    from safety_monitor.training.vision import train_vision_probe

    if arguments.sweep:
        raise SetupError("--sweep is for text probes. Compare a few --layers with --evaluate.")
    if arguments.tune:
        raise SetupError("--tune is for text probes. Use `finetune` for a model that sees.")
    return train_vision_probe(
        rows,
        files,
        layers=arguments.layers,
        side=arguments.image_side,
        evaluate=arguments.evaluate,
        engine=arguments.engine,
        threads=arguments.threads,
    )


def _text_probe(
    arguments: argparse.Namespace, own: list[Example], others: list[Example], files: "ModelFiles"
) -> "Probe":
    from safety_monitor.datasets.labelled import told_by_text
    from safety_monitor.training.comparison import before_and_after, hold_out
    from safety_monitor.training.fitting import can_learn_from

    engine, threads = arguments.engine, arguments.threads
    trainer = _trainer(arguments, own, files)
    told = told_by_text(own)
    if len(told) < len(own):
        print(f"Left out {len(own) - len(told)} unsafe rows whose danger only the image shows.")
    own = [replace(row, weight=_OWN_WEIGHT) for row in told] if others else told
    # On a narrow set it would learn to clear whatever that set lacks.
    distils = set(SETS_OF_TEXT) <= set(_sets(arguments, own)) and not arguments.no_first_stage
    probe = trainer.fit(
        own + others,
        arguments.layers,
        sweep=arguments.sweep,
        evaluate=arguments.evaluate,
        first_stage=DataFolder(arguments.data) if distils else None,
    )
    kept, held = hold_out(own)
    if not own or (not others and (arguments.force or not can_learn_from(kept))):
        return probe
    trial = trainer.fit(kept + others, probe.description.layers)
    compared = before_and_after(trial, trainer.files, held, engine, threads, general=bool(others))
    scores = {**probe.description.scores, "held_out_before_and_after": compared}
    return replace(probe, description=probe.description.model_copy(update={"scores": scores}))


def _trainer(arguments: argparse.Namespace, own: list[Example], files: "ModelFiles") -> "Trainer":
    """With a new adapter, with the shipped one, or for another model or other layers with none."""
    from safety_monitor.guards.probe.foreign_words import FOREIGN_WORD
    from safety_monitor.guards.probe.guard import load_probe
    from safety_monitor.guards.probe.settings import ProbeSettings
    from safety_monitor.training import recipe
    from safety_monitor.training.trainer import Trainer

    teaches_families = any(row.family for row in own)
    trainer = Trainer(files, arguments.engine, arguments.threads, fits_families=teaches_families)
    if arguments.tune:
        sets = _sets(arguments, own)
        if arguments.sweep or not sets:
            raise SetupError(
                "--tune learns from the sets, at fixed layers. Add --sets all, and drop --sweep."
            )
        rows = recipe.tuning_rows(sets, DataFolder(arguments.data), arguments.tune)
        return trainer.tuned(rows, sorted(set(arguments.layers or recipe.default_layers(files))))
    if _is_another_model(arguments):
        return trainer
    shipped, tuned = load_probe(ProbeSettings())
    family_head = shipped.heads["family"], shipped.description.families
    word_head = shipped.heads[FOREIGN_WORD]
    return replace(trainer, files=tuned, family_head=family_head, foreign_word_head=word_head)


def print_scores(scores: Mapping[str, Any]) -> None:
    for title, section in scores.items():
        columns = ("rows", "model", "accuracy %", "recall %", "FPR %", "AUC")
        Console().print(display.table(title, columns, _score_rows(section)))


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
