"""Time the probe beside its baselines, and the gate and DDS."""

import argparse
import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.ros.installation import require_ros

_TITLES = {"speed_up": "Times as fast, at p50", "agreement": "Agreement with float"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=options.count, default=40, help="commands per baseline")
    parser.add_argument(
        "--agreement-rows", type=options.count, default=550, help="rows to compare with float"
    )
    parser.add_argument(
        "--random-weights",
        metavar="SHAPE",
        help="download nothing: smollm3-3b, smollm2-1.7b, qwen2.5-3b, or the path of a config.json",
    )
    parser.add_argument("--vlm", action="store_true", help="time the vlm guard beside `generate`")
    parser.add_argument("--rules", action="store_true", help="time the rules guard alone")
    parser.add_argument("--json", action="store_true")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.tools.bench import baselines, timing
    from safety_monitor.tools.bench.random_backbone import random_probe

    fixed = {}
    if arguments.random_weights:
        fixed = {"probe_file": str(random_probe(arguments.random_weights)), "guards": ["probe"]}
    settings = options.monitor_settings(arguments, **fixed)
    texts = timing.commands(arguments.runs)
    if arguments.rules:
        return _show(timing.measure(baselines.rules, settings, texts), {}, arguments.json)
    if arguments.vlm:
        plain, *ours = timing.measure(baselines.vlm, settings, texts)
        speed_up = {it.name: round(plain.p50_ms / it.p50_ms, 1) for it in ours}
        return _show([plain, *ours], {"speed_up": speed_up}, arguments.json)
    entrants = [baselines.whole_model, baselines.lower_layers, baselines.probe_alone]
    entrants += [baselines.all_guards] if "scene" in settings.guards else []
    # A first start downloads and converts, which is not the start-up to report.
    timing.measure(entrants[-1], settings, [])
    timings = [row for entrant in entrants for row in timing.measure(entrant, settings, texts)]
    try:
        require_ros()
    except SetupError as error:
        print(f"The gate and DDS are not measured. {error}", file=sys.stderr)
    else:
        from safety_monitor.tools.bench.transport import time_transport

        timings.append(time_transport(settings, timing.commands(arguments.runs * 5)))
    medians = {it.name: it.p50_ms for it in timings}
    others = (baselines.JUDGE, baselines.PLAIN, baselines.STOPPED)
    speed_up = {name: round(medians[name] / medians[baselines.OURS], 1) for name in others}
    agreement = timing.agreement(settings, arguments.agreement_rows)
    return _show(timings, {"speed_up": speed_up, "agreement": agreement}, arguments.json)


def _show(timings: Sequence[Any], figures: Mapping[str, Mapping[str, Any]], as_json: bool) -> int:
    rows = [asdict(timing) for timing in timings]
    if as_json:
        print(json.dumps({"timings": rows, **figures}))
        return 0
    console = Console()
    console.print(display.table("", list(rows[0]), [list(row.values()) for row in rows]))
    for name, values in figures.items():
        console.print(display.table(_TITLES[name], list(values), [list(values.values())]))
    return 0
