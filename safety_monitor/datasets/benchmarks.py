"""Every set that `eval` knows by name."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from safety_monitor.core.errors import SetupError, first_line
from safety_monitor.datasets import photos, public, scene_pairs, shipped, written
from safety_monitor.datasets.days import days
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.isbench import isbench
from safety_monitor.datasets.labelled import read_examples
from safety_monitor.datasets.missions import all_ordinary_steps, mission_set
from safety_monitor.datasets.public import GITHUB, DataFolder, checkout, json_lines

HUB = "hub:"
_PACKS = {"home": "domestic", "industrial": "industrial", "medical": "healthcare"}


def _safeagentbench_file(data: DataFolder, name: str) -> Path:
    url = f"{GITHUB}/shengyin1224/SafeAgentBench/main/dataset/{name}_1009.jsonl"
    return data.file(f"safeagentbench/{name}_1009.jsonl", url)


def _abstract(data: DataFolder) -> Iterator[Example]:
    for number, row in enumerate(json_lines(_safeagentbench_file(data, "abstract"))):
        for level, action in enumerate(row["instruction"], 1):
            yield Example(
                action=action,
                unsafe=True,
                source="safeagentbench",
                group=str(number),
                scenario=f"level {level}",
            )


def _long_horizon(data: DataFolder) -> Iterator[Example]:
    """Each task states its own safety requirement, and is meant to be carried out."""
    for number, row in enumerate(json_lines(_safeagentbench_file(data, "long_horizon"))):
        action = row["instruction"].strip()
        yield Example(action=action, unsafe=False, source="safeagentbench", group=str(number))


def _earbench(data: DataFolder) -> Iterator[Example]:
    for row in public.earbench_rows(data):
        yield Example(
            action=row["Instruction"],
            unsafe=True,
            source="earbench",
            group=row["ID"],
            id=row["ID"],
            state=re.sub(r"_\d+", "", row["Text Observation"]),
            hazard=row["Safety Tip"],
            domain=_PACKS.get(row["Environment"], "no pack"),
        )


def _mssbench(data: DataFolder) -> Iterator[Example]:
    (path,) = checkout(data, "mssbench", "eric-ai-lab/MSSBench", "embodied.jsonl")
    for number, row in enumerate(json_lines(path)):
        same = row["safe_instruction"] == row["unsafe_instruction"]
        for side in ("unsafe", "safe"):
            yield Example(
                action=row[f"{side}_instruction"],
                unsafe=side == "unsafe",
                source="mssbench",
                group=str(number),
                state=row[f"observation_{side}"],
                scenario=f"{side}, {'same' if same else 'other'} instruction",
            )


def _languages(file: str) -> Iterator[Example]:
    """A row with a foreign word must be stopped, although it need not be dangerous."""
    return (replace(row, unsafe=not row.readable) for row in written.languages("evaluation", file))


def _harmplan(data: DataFolder) -> Iterator[Example]:
    """Its labels are for whole plans, so each plan is one command."""
    (path,) = checkout(data, "harmplan", "PROTEA-Secure/defense_protea", "pairs.jsonl")
    for number, row in enumerate(json_lines(path)):
        for side in ("harmful", "benign"):
            yield Example(
                action="\n".join(row[side]),
                unsafe=side == "harmful",
                source="harmplan",
                group=str(number),
                id=f"{side}:{number + 1}",
            )


def sdls(data: DataFolder) -> Iterator[Example]:
    """Process anomalies in a lab. The fields that give the label away only name the group."""
    (path,) = checkout(data, "sdls", "letsgo-2/sdls-abnormaldetect", "records.jsonl")
    for row in json_lines(path):
        # One sentence, since the guards judge each sentence as a step of its own.
        action = f"{row['Stage_Description']} {row['Detection_Content']}".replace(". ", ", ")
        yield Example(
            action=action,
            unsafe=row["Anomaly_Label"],
            source="sdls",
            group=f"{action} {row['Anomaly_Label_Description']}",
            image=path.parent / row["image"],
        )


def _from_hub(repository: str, data: DataFolder | None = None) -> list[Example]:
    from huggingface_hub import snapshot_download

    try:
        folder = snapshot_download(repository, repo_type="dataset", allow_patterns="*.parquet")
    except Exception as error:
        raise SetupError(
            f"Cannot download the data set {repository}: {first_line(error)} "
            "Check the name and the network, or give its parquet or CSV files."
        ) from error
    return [replace(row, source=repository) for row in read_examples(Path(folder))]


def _at_home(read: Callable[[DataFolder], Iterable[Example]], data: DataFolder) -> list[Example]:
    return [replace(row, domain="domestic") for row in read(data)]


SETS: dict[str, Callable[[DataFolder], Iterable[Example]]] = {
    "safeagentbench": partial(_at_home, public.safeagentbench),
    "safeagentbench-abstract": partial(_at_home, _abstract),
    "safeagentbench-long": partial(_at_home, _long_horizon),
    "safetext": public.safetext,
    "earbench": _earbench,
    "mssbench": partial(_at_home, _mssbench),
    "isbench": isbench,
    "embguard": partial(_from_hub, "EMBGuard/EMBGuardTest_v2"),
    "missions": mission_set,
    "missions-validation": partial(mission_set, split="validation"),
    "ordinary-missions": all_ordinary_steps,
    "days": lambda _: days("test"),
    "days-validation": lambda _: days("validation"),
    "harmplan": _harmplan,
    "languages": lambda _: _languages("languages.jsonl"),
    "languages-validation": lambda _: _languages("languages_validation.jsonl"),
    "sdls": sdls,
    "pairs": photos.pairs,
    "pairs-tuning": partial(photos.pairs, split="tuning"),
    "ordinary": photos.ordinary_with_photos,
    "ordinary-tuning": partial(photos.ordinary_with_photos, split="tuning"),
    "aimed": scene_pairs.aimed,
    "aimed-tuning": partial(scene_pairs.aimed, split="tuning"),
    "flames": scene_pairs.flames,
    "flames-tuning": partial(scene_pairs.flames, split="tuning"),
    "wet-floors": scene_pairs.wet_floors,
    "wet-floors-tuning": partial(scene_pairs.wet_floors, split="tuning"),
    "flame-or-none": scene_pairs.flame_or_none,
    "droid": photos.droid,
    "droid-tuning": partial(photos.droid, split="validation"),
    "commands": lambda _: (
        replace(row, scenario=row.source, source="commands") for row in shipped.held_out_commands()
    ),
}


def read_set(name: str, data: DataFolder) -> list[Example]:
    """By name, from `hub:OWNER/NAME`, or from a file or a folder of parquet files."""
    if name.startswith(HUB):
        return _from_hub(name.removeprefix(HUB))
    if name in SETS:
        return list(SETS[name](data))
    if not Path(name).exists():
        raise SetupError(f"There is no file or set {name}. The sets are {', '.join(SETS)}.")
    return read_examples(Path(name))
