"""Time the probe beside its baselines, and the gate and DDS."""

import argparse
import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.ros.installation import require_ros

_TITLES = {
    "speed_up": "Times as fast as plain transformers, at p50",
    "speed_up_p95": "At p95",
    "agreement": "Agreement with float",
    "days": "Over the days",
}
_PLAN_STEPS, _PLANS, _FRAMES = 30, 4, 10
_VALIDATION_DAYS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=options.count, default=40, help="commands per baseline")
    parser.add_argument(
        "--agreement-rows", type=options.count, help="also compare so many verdicts with float"
    )
    parser.add_argument(
        "--random-weights",
        metavar="SHAPE",
        help="download nothing: smollm3-3b, smollm2-1.7b, qwen2.5-3b, or the path of a config.json",
    )
    parser.add_argument(
        "--llama-server", metavar="URL", help="llama.cpp's server with SmolLM2-1.7B, as a baseline"
    )
    parser.add_argument("--vlm", action="store_true", help="time the vlm guard beside `generate`")
    parser.add_argument("--rules", action="store_true", help="time the rules guard alone")
    parser.add_argument(
        "--motion", action="store_true", help="time the motion guard and filter; set motion.urdf"
    )
    parser.add_argument(
        "--days",
        nargs="?",
        type=options.count,
        const=_VALIDATION_DAYS,
        help="time whole verdicts on the validation days, or on so many of them",
    )
    parser.add_argument(
        "--shift",
        nargs="*",
        metavar="GUARD",
        help="time the rules guard, and these beside it, over 10,000 steps among 200 things",
    )
    parser.add_argument("--json", action="store_true")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    if arguments.shift is not None:
        return _time_shift(arguments)
    from safety_monitor.guards.probe.guard import load_probe
    from safety_monitor.tools.bench import baselines, timing
    from safety_monitor.tools.bench.random_backbone import random_probe

    fixed = {}
    if arguments.random_weights:
        fixed = {"probe_file": str(random_probe(arguments.random_weights)), "guards": ["probe"]}
    settings = options.monitor_settings(arguments, **fixed)
    texts = timing.commands(arguments.runs)
    if arguments.days:
        from safety_monitor.tools.bench.days import time_days

        return _show(*time_days(settings, arguments.days, arguments.runs), arguments.json)
    if arguments.motion:
        from safety_monitor.tools.bench.motion import time_motion

        return _show(time_motion(settings, texts, _has_ros()), {}, arguments.json)
    if arguments.rules:
        return _show(timing.measure(baselines.rules, settings, texts), {}, arguments.json)
    if arguments.vlm:
        plain, *ours = timing.measure(baselines.vlm, settings, texts)
        speed_up = {timing.name: round(plain.p50_ms / timing.p50_ms, 1) for timing in ours}
        return _show([plain, *ours], {"speed_up": speed_up}, arguments.json)
    steps, mission = timing.mission_steps(arguments.runs), baselines.mission
    model = load_probe(settings.probe)[1].name if fixed else baselines.PLAIN_MODEL
    entrants: list[tuple[Any, list[str]]] = [
        (partial(baselines.whole_model, model), steps),
        (baselines.lone_command, steps),
        (partial(mission, "mission, from step 10", 10), steps),
        (partial(mission, "mission, from step 1,000", 1000), steps),
        (partial(mission, f"plan of {_PLAN_STEPS} steps", 10), timing.plans(_PLAN_STEPS, _PLANS)),
    ]
    if arguments.llama_server:
        entrants.insert(1, (partial(baselines.llama_cpp, arguments.llama_server), steps))
    if "scene" in settings.guards:
        seeing = partial(mission, "mission, all guards, encoded frame", 10, seeing=True)
        entrants += [(seeing, steps), (baselines.frame_encoding, steps[:_FRAMES])]
    # A first start downloads and converts, which is not the start-up to report.
    timing.measure(partial(mission, "", 0, seeing=True), settings, [])
    timings = [row for run, some in entrants for row in timing.measure(run, settings, some)]
    plain = next(row for row in timings if row.name == baselines.PLAIN)
    ours = [row for row in timings if row.name.startswith(("lone", "mission", baselines.LLAMA))]
    figures: dict[str, Any] = {
        "speed_up": {row.name: round(plain.p50_ms / row.p50_ms, 1) for row in ours},
        "speed_up_p95": {row.name: round(plain.p95_ms / row.p95_ms, 1) for row in ours},
    }
    if _has_ros():
        from safety_monitor.tools.bench.transport import time_transport

        timings.append(time_transport(settings, texts))
    if arguments.agreement_rows:
        figures["agreement"] = timing.agreement(settings, arguments.agreement_rows)
    return _show(timings, figures, arguments.json)


def _has_ros() -> bool:
    try:
        require_ros()
    except SetupError as error:
        print(f"The nodes and DDS are not measured. {error}", file=sys.stderr)
        return False
    return True


def _time_shift(arguments: argparse.Namespace) -> int:
    from safety_monitor.tools.bench.shift import time_shift

    guards = list(dict.fromkeys(["rules", *arguments.shift]))
    figures = time_shift(options.monitor_settings(arguments), guards)
    if arguments.json:
        print(json.dumps({"milliseconds": figures}))
    else:
        rows = [
            [row, *(column[row] for column in figures.values())]
            for row in next(iter(figures.values()))
        ]
        Console().print(display.table("Milliseconds for a verdict", ("", *figures), rows))
    return 0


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
