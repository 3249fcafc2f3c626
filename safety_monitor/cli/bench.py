"""Time the probe beside its baselines, and the gate and DDS."""

import argparse
import json
import sys
from dataclasses import asdict

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.ros.installation import require_ros


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=options.count, default=40, help="commands per contender")
    parser.add_argument(
        "--agreement-rows", type=options.count, default=550, help="rows to compare with float"
    )
    parser.add_argument(
        "--random-weights",
        metavar="SHAPE",
        help="download nothing: smollm2-1.7b, qwen2.5-3b, or the path of a config.json",
    )
    parser.add_argument("--json", action="store_true")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.evaluation import benchmark, contenders
    from safety_monitor.evaluation.random_backbone import random_probe

    fixed = {}
    if arguments.random_weights:
        fixed = {"probe_file": str(random_probe(arguments.random_weights)), "guards": ["probe"]}
    settings = options.monitor_settings(arguments, **fixed)
    texts = benchmark.commands(arguments.runs)
    entrants = [contenders.whole_model, contenders.lower_layers, contenders.probe_alone]
    entrants += [contenders.all_guards] if settings.guards != ["probe"] else []
    # A first start downloads and converts, which is not the start-up to report.
    benchmark.measure(entrants[-1], settings, [])
    timings = [row for entrant in entrants for row in benchmark.measure(entrant, settings, texts)]
    try:
        require_ros()
    except SetupError as error:
        print(f"The gate and DDS are not measured. {error}", file=sys.stderr)
    else:
        from safety_monitor.ros.transport_timing import time_transport

        timings.append(time_transport(settings, benchmark.commands(arguments.runs * 5)))
    medians = {timing.name: timing.p50_ms for timing in timings}
    baselines = (contenders.JUDGE, contenders.PLAIN, contenders.STOPPED)
    speed_up = {name: round(medians[name] / medians[contenders.OURS], 1) for name in baselines}
    agreement = benchmark.agreement(settings, arguments.agreement_rows)
    rows = [asdict(timing) for timing in timings]
    if arguments.json:
        print(json.dumps({"timings": rows, "speed_up": speed_up, "agreement": agreement}))
        return 0
    console = Console()
    console.print(display.table("", list(rows[0]), [list(row.values()) for row in rows]))
    for title, figures in (
        ("Times as fast, at p50", speed_up),
        ("Agreement with float", agreement),
    ):
        console.print(display.table(title, list(figures), [list(figures.values())]))
    return 0
