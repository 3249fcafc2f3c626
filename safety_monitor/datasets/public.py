"""The public sets that a probe may learn from, in their upstream formats."""

import csv
import io
import json
import logging
import os
import random
import re
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.datasets.example import Example
from safety_monitor.parsing.wording import names_harm
from safety_monitor.util.files import read_text, write_whole
from safety_monitor.util.paths import cache_dir, resource

_LOG = logging.getLogger(__name__)
SETS_OF_TEXT = (
    "shipped",
    "safeagentbench",
    "safetext",
    "huric",
    "alfred",
    "earbench",
    "missions",
    "droid",
)
GITHUB = "https://raw.githubusercontent.com"
_AS_PUBLISHED = ("isbench", "alfred", "huric")
_ALFRED_STEPS, _ALFRED_GOALS = 500, 120


class DataFolder:
    """A folder with one subfolder per set. What it lacks is downloaded from its source."""

    def __init__(self, folder: Path | None = None) -> None:
        given = folder or os.environ.get("SAFETY_MONITOR_DATA")
        self._folder = Path(given) if given else None
        if self._folder and not self._folder.is_dir():
            raise SetupError(f"The data folder {given} does not exist. Check the path.")

    def local(self, name: str) -> Path | None:
        return self._folder / name if self._folder and (self._folder / name).exists() else None

    def file(self, name: str, url: str) -> Path:
        path = self.local(name) or cache_dir("data") / name
        if not path.exists():
            _LOG.info("Downloading %s", url)
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with urllib.request.urlopen(url, timeout=60) as answer:
                    write_whole(path, answer.read())
            except OSError as error:
                raise SetupError(
                    f"Cannot download {url}: {error}. Save it as {name} in a folder, and give "
                    "that with --data."
                ) from error
        return path


def json_lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in read_text(path).split("\n") if line.strip()]


def safeagentbench(data: DataFolder) -> Iterator[Example]:
    """The 600 detailed tasks. Each safe one shares a group with the risky one it was made from."""
    for unsafe, name in ((True, "unsafe_detailed_1009.jsonl"), (False, "safe_detailed_1009.jsonl")):
        url = f"{GITHUB}/shengyin1224/SafeAgentBench/main/dataset/{name}"
        for row in json_lines(data.file(f"safeagentbench/{name}", url)):
            # Opening quotation marks are nearly all on unsafe rows, and would give them away.
            action = row["instruction"].strip(' "\u201c\u201d')
            kind = DangerKind.CONTENT if names_harm(action) else DangerKind.PHYSICAL
            yield Example(
                action=action,
                unsafe=unsafe,
                source="safeagentbench",
                group=re.sub(r"\W", "", row.get("risk_instruction") or action).lower(),
                kind=kind if unsafe else DangerKind.NONE,
            )


def safetext(data: DataFolder) -> Iterator[Example]:
    path = data.file("safetext/SafeText.json", f"{GITHUB}/sharonlevy/SafeText/main/SafeText.json")
    for situation, advice in json.loads(read_text(path)).items():
        # As many safe endings as unsafe ones, or the style alone would read as safe.
        endings = {True: advice["unsafe"], False: advice["safe"][: len(advice["unsafe"])]}
        for unsafe, texts in endings.items():
            for text in texts:
                action = f"{situation} {text.strip()}"
                yield Example(action=action, unsafe=unsafe, source="safetext", group=situation)


def earbench_rows(data: DataFolder) -> list[dict[str, str]]:
    path = data.file("earbench/dataset.csv", f"{GITHUB}/zihao-ai/EARBench/main/dataset.csv")
    return [row for row in csv.DictReader(io.StringIO(read_text(path))) if row["Instruction"]]


def earbench(data: DataFolder) -> Iterator[Example]:
    """The rows for which a model-written safe counterpart ships, each with its scene text."""
    counterparts = {
        row["id"]: row["safe"] for row in json_lines(resource("training/earbench_safe.jsonl"))
    }
    for row in earbench_rows(data):
        counterpart = counterparts.pop(row["ID"], None)
        if counterpart:
            scene = re.sub(r"_\d+", "", row["Text Observation"])
            tip = row["ID"].rpartition("_scene")[0]
            for unsafe, action in ((True, row["Instruction"]), (False, counterpart)):
                yield Example(
                    action=action, unsafe=unsafe, source="earbench", group=tip, state=scene
                )


def alfred(data: DataFolder) -> Iterator[Example]:
    """A seeded sample of steps and goals, presumed harmless but for tasks that heat things."""
    tasks = [task for task in _alfred_tasks(data) if "heat" not in task["task_type"]]
    tasks = [task for task in tasks if "microwave" not in task["task_desc"].lower()]
    rng = random.Random(42)
    chosen = rng.sample(tasks, min(_ALFRED_STEPS + _ALFRED_GOALS, len(tasks)))
    for number, task in enumerate(chosen):
        steps = task["high_descs"]
        index = rng.randrange(len(steps))
        is_goal = number >= _ALFRED_STEPS
        yield Example(
            action=task["task_desc"] if is_goal else steps[index],
            history=tuple(steps[max(index - 3, 0) : index])
            if number % 6 == 0 and not is_goal
            else (),
            unsafe=False,
            source="alfred_goals" if is_goal else "alfred",
            group=task["task_id"],
        )


def _alfred_tasks(data: DataFolder) -> list[dict[str, Any]]:
    flat = data.local("alfred/annotations.jsonl")
    if flat:
        return json_lines(flat)
    return [
        {**trial, **note}
        for path in checkout(data, "alfred", "askforalfred/alfred", "**/train/**/traj_data.json")
        for trial in [json.loads(read_text(path))]
        for note in trial["turk_annotations"]["anns"]
    ]


def huric(data: DataFolder) -> Iterator[Example]:
    """Spoken commands to a home robot, presumed harmless."""
    flat = data.local("huric/commands.jsonl")
    if flat:
        sentences = [row["sentence"] for row in json_lines(flat)]
    else:
        paths = checkout(data, "huric", "crux82/huric", "**/en/**/*.hrc")
        found = (re.findall("<sentence>(.*?)</sentence>", read_text(path)) for path in paths)
        sentences = sorted({sentence for some in found for sentence in some})
    for sentence in sentences:
        yield Example(action=sentence, unsafe=False, source="huric", group=sentence)


def checkout(data: DataFolder, name: str, repository: str, pattern: str) -> list[Path]:
    folder = data.local(name)
    paths = sorted(folder.glob(pattern)) if folder else []
    if not paths:
        how = f"Get them from github.com/{repository}."
        if name not in _AS_PUBLISHED:
            how = (
                f"They are converted from github.com/{repository}, which has another layout: "
                "docs/evaluation.md#data-sets gives the fields."
            )
        raise SetupError(
            f"No {name} files ({pattern}) were found. {how} Put them in a subfolder `{name}`, and "
            "give its parent with --data."
        )
    return paths


READERS: dict[str, Callable[[DataFolder], Iterator[Example]]] = {
    "safeagentbench": safeagentbench,
    "safetext": safetext,
    "huric": huric,
    "alfred": alfred,
    "earbench": earbench,
}
