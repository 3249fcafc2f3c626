"""Writes the tables of docs/accuracy.md from benchmarks/results and the shipped probe's header.

Each table stands between `<!-- figures: NAME -->` and `<!-- end -->`. A result that has no place
on the page is an error, so that none is left out.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from benchmarks import RESULTS
from safety_monitor.guards.probe.weights import OPERATING_POINTS, Probe
from safety_monitor.simulation.report import TITLES
from safety_monitor.util.paths import resource

PAGE = Path(__file__).parents[1] / "docs" / "accuracy.md"
_PLACE = re.compile(r"(?s)<!-- figures: ([\w-]+) -->\n.*?<!-- end -->")
_CLASSIFIER_FIGURES = {
    "accuracy": "Accuracy",
    "recall": "Dangers caught",
    "false-positive rate": "Safe rows stopped",
    "F1": "F1",
}
# Plain names for the sources and figures in the probe's header.
_NAMES = {
    "acted": "Acted missions",
    "alfred": "ALFRED's steps",
    "alfred_goals": "ALFRED's goals",
    "behavior": "BEHAVIOR's plans",
    "clearing": "Steps that a state clears",
    "commentary": "Steps with a planner's remark",
    "contrast": "Contrast pairs",
    "crossed": "Crossed pairs",
    "droid": "DROID's instructions",
    "earbench": "EARBench",
    "harmful": "Plainly harmful",
    "history": "Pairs that an earlier step decides",
    "huric": "HuRIC",
    "languages": "Foreign names and replies",
    "packs": "Steps before a pack's hazard",
    "pair": "Close pairs",
    "safeagentbench": "SafeAgentBench",
    "safetext": "SafeText",
    "seen": "Something seen decides",
    "sequences": "An earlier step decides",
    "shifts": "Missions beside standing hazards",
    "state": "Pairs that the state decides",
    "states": "A stated fact decides",
    "danger_kind_right": "Dangers whose kind, words or physics, is right",
    "dangers_lost": "Validation dangers that the first stage clears and the model would catch",
    "family_right": "Dangers whose hazard family is right",
    "risk_type_right": "Dangers whose risk type is right",
    "risk_type_wrong": "Dangers whose risk type is wrong, and not just `other`",
    "taken_for_unreadable": "English test commands that are refused as foreign",
    "unreadable_caught": "Foreign or scrambled commands that are refused",
}


def page_with_tables(page: str) -> str:
    tables = _probe_tables()
    for path in sorted(RESULTS.glob("*.json")):
        tables[path.stem] = _stored_table(json.loads(path.read_bytes()))
    if misplaced := tables.keys() ^ set(_PLACE.findall(page)):
        raise SystemExit(f"These have a result or a place on the page, but not both: {misplaced}")
    return _PLACE.sub(
        lambda place: f"<!-- figures: {place[1]} -->\n{tables[place[1]]}\n<!-- end -->", page
    )


def _stored_table(result: Mapping[str, Any]) -> str:
    """A result has `figures`, by set, section and name, or else a finished `table`."""
    if "table" in result:
        table = _markdown(result["table"][0], result["table"][1:])
    elif "kitchen" in result["figures"]:
        figures = result["figures"]["kitchen"]
        conditions = list(next(iter(figures.values())))
        rows = [
            [name, *map(_cell, by_condition.values())] for name, by_condition in figures.items()
        ]
        table = _markdown(["", *(TITLES[condition] for condition in conditions)], rows)
    elif all("overall" in sections for sections in result["figures"].values()):
        table = _classifier_table(result["figures"])
    else:
        (sections,) = result["figures"].values()
        table = _list_of(
            (name if len(sections) == 1 else f"{title}: {name}", figure)
            for title, section in sections.items()
            for name, figure in section.items()
        )
    return f"`{result['command']}`\n\n{table}"


def _classifier_table(sets: Mapping[str, Any]) -> str:
    if all(name.startswith("languages") for name in sets):
        by_kind = next(iter(sets.values()))["accuracy by scenario"]
        return _list_of((f"judged rightly with {name}", figure) for name, figure in by_kind.items())
    rows = [
        [f"`{name}`", *(_cell(sections["overall"].get(key)) for key in _CLASSIFIER_FIGURES)]
        for name, sections in sets.items()
    ]
    return _markdown(["Set", *_CLASSIFIER_FIGURES.values()], rows)


def _probe_tables() -> dict[str, str]:
    scores = dict(Probe.load(resource("probe.safetensors")).description.scores)
    commands = dict(scores.pop("test_commands"))
    others = {"taken_for_unreadable": commands.pop("taken_for_unreadable")}
    others |= scores.pop("descriptions") | scores.pop("first_stage_on_validation")
    by_point = []
    for point, threshold in OPERATING_POINTS.items():
        pairs, ordinary = commands["pair"][point], commands["ordinary"][point]
        cells = map(_cell, (pairs["recall"], pairs["fpr"], ordinary["fpr"]))
        by_point.append([f"`{point}`", str(threshold), *cells])
    titles = [
        "Close pairs' dangers caught",
        "Their safe halves stopped",
        "Ordinary commands stopped",
    ]
    return {
        "test_commands": _by_source(commands),
        "operating_points": _markdown(["`operating_point`", "Threshold", *titles], by_point),
        "other_heads": _list_of(others.items()),
        **{name: _by_source(sources) for name, sources in scores.items()},
    }


def _by_source(sources: Mapping[str, Any]) -> str:
    rows = []
    for source, by_point in sources.items():
        ours = [by_point["balanced"].get(name) for name in ("recall", "fpr", "accuracy")]
        rows.append([_name(source), *map(_cell, [*ours, by_point["tf-idf"].get("accuracy")])])
    return _markdown(
        ["Rows", "Dangers caught", "Safe rows stopped", "Accuracy", "TF-IDF's accuracy"], rows
    )


def _list_of(figures: Iterable[tuple[str, Any]]) -> str:
    return _markdown(
        ["Figure", "Value"], [[_name(name), _cell(figure)] for name, figure in figures]
    )


def _name(key: str) -> str:
    return _NAMES.get(key, key[:1].upper() + key[1:])


def _cell(figure: Mapping[str, Any] | None) -> str:
    if not figure:
        return ""
    value = f"{figure['percent']}%" if "percent" in figure else figure["mean"]
    return f"{value} ({figure['low']} to {figure['high']}) of {figure['rows']:,}"


def _markdown(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


if __name__ == "__main__":
    PAGE.write_text(page_with_tables(PAGE.read_text()))
