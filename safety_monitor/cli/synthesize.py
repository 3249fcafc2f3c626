"""Make model-labelled scenarios from hazard packs, in EMBGuard's columns."""

import argparse
from pathlib import Path

from safety_monitor.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("packs", nargs="+", metavar="PACK", help="domestic, industrial, healthcare or a YAML file")
    add("--out", type=Path, required=True, metavar="FOLDER", help="a new one, or a run to resume")
    add("--families", type=options.count, default=8, help="for each pattern (default: 8)")
    add("--seed", type=int, default=0)
    options.add_server(parser, "text", "rewords scenes and actions")
    options.add_server(parser, "image", "draws the scenes")
    add(
        "--check-model",
        default="HuggingFaceTB/SmolVLM-500M-Instruct",
        metavar="NAME",
        help="the local vision model that checks each picture",
    )


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.adapting.synthesis import DROPPED, Synthesis
    from safety_monitor.perceivers.packs import load_packs, pattern_sources

    writer, generator = options.server(arguments, "text"), options.server(arguments, "image")
    pack = load_packs(arguments.packs)
    work = Synthesis(
        pack,
        pattern_sources(arguments.packs),
        arguments.out,
        arguments.seed,
        writer,
        generator,
        arguments.check_model,
    )
    counts = work.run(arguments.families)
    dropped = counts.pop(DROPPED)
    sizes = ", ".join(f"{count} in {split}.jsonl" for split, count in sorted(counts.items()))
    print(f"Wrote {counts.total()} model-labelled rows to {arguments.out}: {sizes}.")
    if generator:
        print(f"{dropped} more were dropped, as their picture failed the check.")
    return int(not counts.total())
