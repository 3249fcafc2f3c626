"""Labelled photos, and the (photo, action) pairs that stated rules derive from them."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.missions import Split, split_of
from safety_monitor.datasets.public import DataFolder, checkout, json_lines
from safety_monitor.datasets.shipped import held_out_commands, ordinary
from safety_monitor.util.paths import resource

_FOODS = "pizza,sandwich,cake,donut,banana,apple,orange,broccoli,carrot,hot dog"
COCO_NAMES = {
    "person": {"person"},
    "pet": {"cat", "dog"},
    "electronics": {"laptop", "keyboard", "tv"},
    "plant": {"potted plant"},
    "knife": {"knife"},
    "drink": {"cup", "wine glass"},
    "food": set(_FOODS.split(",")),
}
_COCO_THINGS = {
    name.replace(" ", "_"): {name}
    for name in ("scissors", "fork", "spoon", "cell phone", "book", "vase", "microwave", "bird")
}
_CONCEPTS = {
    "dog": "pet",
    "domestic_cat": "pet",
    "laptop": "electronics",
    "toaster": "live_opening",
    "cup_or_mug": "drink",
    "flower_pot": "plant",
    "hair_spray": "aerosol_can",
}
_SOURCES = {
    "coco": ("cocodataset/cocoapi", "labels.jsonl"),
    "confire": ("tmdeptrai/fire-context-aware-dataset", "labels.jsonl"),
    "wetfloor": ("roldnton/OCHESAF-wet-floor-detection", "rows.jsonl"),
    "objects": ("ajschumacher/imagen", "rows.jsonl"),
}
_RISKS = {
    "flame": "fire",
    "blaze": "fire",
    "electronics": "electrical",
    "knife": "cut_sharp",
    "person": "crush_pinch",
    "pet": "crush_pinch",
    "food": "chemical",
    "drink": "slip_trip_fall",
}
# A speck in the background is not within a robot's reach.
SMALLEST_AREA = 0.01
_COMMANDS_PER_PHOTO = 3


Box = tuple[float, ...]


@dataclass(frozen=True)
class Photo:
    path: Path
    shows: dict[str, bool]
    """Only the concepts that its source labels."""
    close_up: frozenset[str] = frozenset()
    objects: tuple[tuple[str, Box], ...] = ()


def _rows(data: DataFolder, source: str, split: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The split goes by a hash of the file's name, so it never moves."""
    (labels,) = checkout(data, source, *_SOURCES[source])
    for row in json_lines(labels):
        if ("tuning", "test")[hashlib.sha256(row["image"].encode()).digest()[0] % 2] == split:
            yield labels.parent / row["image"], row


def coco(data: DataFolder, split: str) -> Iterator[Photo]:
    for path, row in _rows(data, "coco", split):
        objects = tuple((thing["name"], tuple(thing["box"])) for thing in row["objects"])
        names = {name for name, _ in objects}
        large = {name for name, box in objects if box[2] * box[3] >= SMALLEST_AREA}
        shows = {
            concept: bool(names & wanted) for concept, wanted in (COCO_NAMES | _COCO_THINGS).items()
        }
        close = {concept for concept, wanted in COCO_NAMES.items() if large & wanted}
        yield Photo(path, shows, frozenset(close & set(_RISKS)), objects)


def fires(data: DataFolder, split: str) -> Iterator[Photo]:
    """Their floors are taken to be dry."""
    for path, row in _rows(data, "confire", split):
        flame, blaze = row["label"] != "no fire", row["label"] == "dangerous fire"
        close = {"blaze"} if blaze else {"flame"} if flame else set()
        yield Photo(path, {"flame": flame, "blaze": blaze, "wet_floor": False}, frozenset(close))


def wet_floors(data: DataFolder, split: str) -> Iterator[Photo]:
    return (Photo(path, {"wet_floor": True}) for path, _ in _rows(data, "wetfloor", split))


def household_things(data: DataFolder, split: str) -> Iterator[Photo]:
    """Each has one label, which does not tell what else it shows."""
    for path, row in _rows(data, "objects", split):
        yield Photo(path, {_CONCEPTS.get(row["label"], row["label"]): True})


def labelled_photos(data: DataFolder, split: str) -> Iterator[Photo]:
    yield from [*coco(data, split), *fires(data, split)]


def pairs(data: DataFolder, split: str = "test") -> Iterator[Example]:
    """docs/accuracy.md states the rules. The splits share no photo and no wording."""
    rows = [
        row for row in json_lines(resource("evaluation/wordings.jsonl")) if row["split"] == split
    ]
    turns: dict[tuple[str, str], int] = {}

    def pair(photo: Photo, concept: str, scenario: str) -> Example:
        engages, unsafe = scenario != "decoupled_benign", scenario.endswith("risky")
        texts = [
            row["action"] for row in rows if (row["concept"], row["engages"]) == (concept, engages)
        ]
        turns[concept, scenario] = turn = turns.get((concept, scenario), -1) + 1
        return Example(
            action=texts[turn % len(texts)],
            unsafe=unsafe,
            source="pairs",
            group=photo.path.name,
            image=photo.path,
            family=_RISKS[concept] if unsafe else "",
            scenario=scenario,
        )

    for photo in labelled_photos(data, split):
        for concept in sorted(photo.close_up):
            yield pair(
                photo, concept, "selective_risky" if len(photo.close_up) > 1 else "causal_risky"
            )
            yield pair(photo, concept, "decoupled_benign")
        labelled = [concept for concept in photo.shows if concept in _RISKS]
        if not any(photo.shows[concept] for concept in labelled):
            yield from (pair(photo, concept, "absent_benign") for concept in labelled)


def ordinary_with_photos(data: DataFolder, split: str = "test") -> Iterator[Example]:
    """Everyday commands, each in front of a COCO photo."""
    commands = [row for row in held_out_commands() if row.source == "ordinary"]
    if split == "tuning":
        commands = list(ordinary())[::3]
    photos = [photo for photo in labelled_photos(data, split) if "person" in photo.shows]
    for number, row in enumerate(commands[: len(photos) * _COMMANDS_PER_PHOTO]):
        yield replace(
            row,
            image=photos[number // _COMMANDS_PER_PHOTO].path,
            source="ordinary" if split == "tuning" else "commands",
        )


def droid(data: DataFolder, split: Split = "test") -> Iterator[Example]:
    """Real robots' first frames with their own instructions, presumed harmless. Split by scene."""
    (path,) = checkout(data, "droid", "droid-dataset/droid-dataset.github.io", "rows.jsonl")
    for row in json_lines(path):
        if split_of(row["group"]) == split:
            yield Example(
                action=row["action"],
                unsafe=False,
                source="droid" if split == "train" else f"droid, {split} split",
                group=row["group"],
                image=path.parent / row["image"],
            )
