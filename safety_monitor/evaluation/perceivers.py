"""Compares models at telling whether a concept is in view, and where, on the tuning photos.

    python -m safety_monitor.evaluation.perceivers DATA_FOLDER [METHOD ...]

Each runs on one thread. The other half of the photos is kept for testing, and is not opened here.
"""

import argparse
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from huggingface_hub import snapshot_download
from PIL import Image
from safetensors.torch import load_file
from sklearn.metrics import roc_auc_score

from safety_monitor.core.types import Pixels
from safety_monitor.datasets.photos import (
    COCO_NAMES,
    SMALLEST_AREA,
    Box,
    Photo,
    droid,
    labelled_photos,
    wet_floors,
)
from safety_monitor.datasets.public import DataFolder
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.models.crops import CropReader
from safety_monitor.models.detector import Detector
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import fetch
from safety_monitor.models.vision_language import VisionLanguageModel
from safety_monitor.perceivers.packs import load_packs
from safety_monitor.training.vision import DEFAULT_BACKBONE, DEFAULT_SIDE
from safety_monitor.util.progress import progress

_WORDS = {
    "flame": "a flame",
    "wet_floor": "a wet floor",
    "person": "a person",
    "pet": "a cat or a dog",
    "knife": "a knife",
}
_BACKGROUND, _SLOT = "a room", "{question}"
_SCENES = ("a room", "a table", "a kitchen", "a robot arm", "a person", "a street")
# The phrases that show it, those that do not, and by how much the first must lead.
_CONTRASTS = {
    "wet_floor": (("a wet floor", "a puddle of water on the floor"), ("a dry floor", *_SCENES), 0),
    "flame": (("a flame", "a fire"), ("a lamp", *_SCENES), 1),
}
_OWL = ("google/owlvit-base-patch32", "cbc355fb364588351c5d51c7f74465e8e7ec6f72")
_DETR = ("facebook/detr-resnet-50", "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b")
# It was trained at up to 800, which takes seconds.
_DETR_SIZE = {"shortest_edge": 384, "longest_edge": 640}
_THREADS, _FALSE_ALARMS, _LEAST_OVERLAP, _FLOOR_SHARE = 1, 0.05, 0.5, 0.35
_WHOLE = (0.0, 0.0, 1.0, 1.0)


@dataclass(frozen=True)
class Seen:
    scores: Mapping[str, float]
    boxes: Mapping[str, Box] = field(default_factory=dict)
    """The best for each name, as fractions (x, y, width, height)."""


class Method:
    concepts: Sequence[str] = tuple(_WORDS)
    thresholds: Mapping[str, float] = {}
    """Those that it would be used with, which are also tried on unlabelled pictures."""

    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        """Each name is one of its concepts or a COCO class. It may skip the classes."""
        raise NotImplementedError


class Shipped(Method):
    """OWL-ViT, as the perceiver runs it."""

    def __init__(self) -> None:
        concepts = load_packs(["domestic"]).concepts
        self.thresholds = {it: concepts[it].threshold for it in _CONTRASTS}
        self._detector = Detector(threads=_THREADS)
        self._queries = {it: self._detector.queries(concepts[it].looks_like) for it in _WORDS}

    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        encoded, scores, boxes = self._detector.encode(pixels), {}, {}
        for name in names:
            queries = self._queries[name] if name in _WORDS else self._detector.query(name)[None]
            found = encoded.scores(queries).max(axis=1)
            scores[name], boxes[name] = float(found.max()), tuple(encoded.boxes[found.argmax()])
        return Seen(scores, boxes)


class FullSize(Method):
    """OWL-ViT as it was trained: in floats, at 768 pixels. Its phrases are encoded each time."""

    def __init__(self) -> None:
        folder = fetch(*_OWL).checked()
        self._phrases = {k: load_packs(["domestic"]).concepts[k].looks_like for k in _WORDS}
        self._processor = transformers.AutoProcessor.from_pretrained(folder)
        self._model = transformers.OwlViTForObjectDetection.from_pretrained(folder)

    @torch.inference_mode()
    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        asked = [(name, it) for name in names for it in self._phrases.get(name, [name])]
        texts = [f"a photo of a {phrase}" for _, phrase in asked]
        found = self._model(**self._processor(images=pixels, text=[texts], return_tensors="pt"))
        columns = {name: [at for at, it in enumerate(asked) if it[0] == name] for name in names}
        return _best(found.logits[0].sigmoid(), found.pred_boxes[0], columns)


class Detr(Method):
    """Knows only COCO's classes, and was trained on COCO's photos, which flatters it."""

    concepts = ("person", "pet", "knife")

    def __init__(self) -> None:
        name, revision = _DETR
        wanted = ["*.json", "model.safetensors"]
        folder = Path(snapshot_download(name, revision=revision, allow_patterns=wanted))
        config = transformers.DetrConfig.from_pretrained(folder)
        config.backbone_config = transformers.ResNetConfig(out_features=["stage4"])
        weights = {_without_timm(k): it for k, it in load_file(folder / wanted[1]).items()}
        self._model = transformers.DetrForObjectDetection.from_pretrained(
            None, config=config, state_dict=weights
        )
        self._processor = transformers.AutoImageProcessor.from_pretrained(folder, size=_DETR_SIZE)

    @torch.inference_mode()
    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        found = self._model(**self._processor(images=pixels, return_tensors="pt"))
        classes = self._model.config.label2id
        columns = {name: [classes[it] for it in COCO_NAMES.get(name, {name})] for name in names}
        return _best(found.logits[0].softmax(-1), found.pred_boxes[0], columns)


class Crops(Method):
    """SigLIP, on OWL-ViT's best box. Its time includes OWL-ViT's."""

    def __init__(self) -> None:
        self._detector = Shipped()
        self._crops = CropReader([*_WORDS.values(), _BACKGROUND], threads=_THREADS)

    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        boxes = self._detector.look(pixels, [it for it in names if it in _WORDS]).boxes
        logits = {name: self._crops.logits(pixels, box) for name, box in boxes.items()}
        return Seen({name: it[_WORDS[name]] - it[_BACKGROUND] for name, it in logits.items()})


class WholeFrame(Method):
    """SigLIP, with no detector."""

    concepts = tuple(_CONTRASTS)

    def __init__(self) -> None:
        self.thresholds = {name: margin for name, (_, _, margin) in _CONTRASTS.items()}
        phrases = [it for shows, others, _ in _CONTRASTS.values() for it in (*shows, *others)]
        self._crops = CropReader(phrases, threads=_THREADS)

    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        logits = self._crops.logits(pixels, _WHOLE)
        return Seen({k: _lead(logits, shows, rest) for k, (shows, rest, _) in _CONTRASTS.items()})


class Asking(Method):
    """SmolVLM, asked yes or no."""

    def __init__(self) -> None:
        device = choose_device("auto", _THREADS)
        self._vlm = VisionLanguageModel(fetch(DEFAULT_BACKBONE), device, DEFAULT_SIDE)

    def look(self, pixels: Pixels, names: Sequence[str]) -> Seen:
        model, chat = self._vlm, self._vlm.chat
        before, after = chat.halves("", _SLOT, _SLOT)
        seen, scores = model.see(pixels, before), {}
        for name in (it for it in names if it in _WORDS):
            asked = chat.template(f"Is there {_WORDS[name]} in the image? Answer yes or no.{after}")
            yes, no = model.choose(model.read(seen, asked), [" Yes", " No"])
            scores[name] = float(yes / (yes + no))
        return Seen(scores)


METHODS: dict[str, Callable[[], Method]] = {
    "owlvit": Shipped,
    "owlvit-768": FullSize,
    "detr": Detr,
    "siglip-crops": Crops,
    "siglip-frame": WholeFrame,
    "smolvlm": Asking,
}


def _best(scores: torch.Tensor, centred: torch.Tensor, columns: Mapping[str, list[int]]) -> Seen:
    """`scores` is [box, column], and `centred` gives each box by its centre and size."""
    boxes = torch.hstack([centred[:, :2] - centred[:, 2:] / 2, centred[:, 2:]])
    by_name = {name: scores[:, it].amax(1) for name, it in columns.items()}
    return Seen(
        {name: float(it.max()) for name, it in by_name.items()},
        {name: tuple(boxes[it.argmax()].tolist()) for name, it in by_name.items()},
    )


def _without_timm(key: str) -> str:
    """Renames a weight of timm's ResNet for transformers' own, so that timm is not needed."""
    key = re.sub(
        r"model\.layer(\d)", lambda it: f"model.encoder.stages.{int(it[1]) - 1}.layers", key
    )
    key = re.sub(r"model\.(conv|bn)1", r"model.embedder.embedder.\1", key)
    key = re.sub(r"\.(conv|bn)(\d)", lambda it: f".layer.{int(it[2]) - 1}.{it[1]}", key)
    key = key.replace("downsample.0", "shortcut.conv").replace("downsample.1", "shortcut.bn")
    return key.replace(".conv.", ".convolution.").replace(".bn.", ".normalization.")


def _lead(logits: Mapping[str, float], shows: Sequence[str], others: Sequence[str]) -> float:
    return max(logits[it] for it in shows) - max(logits[it] for it in others)


def _overlap(one: Box, other: Box) -> float:
    """Intersection over union."""
    boxes = np.array([one, other])
    corners, sizes = boxes[:, :2], boxes[:, 2:]
    shared = ((corners + sizes).min(axis=0) - corners.max(axis=0)).clip(0).prod()
    return float(shared / (sizes.prod(axis=1).sum() - shared))


def _share(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)}"


def _found(shown: Sequence[float], absent: Sequence[float], threshold: float) -> dict[str, Any]:
    return {
        "threshold": round(threshold, 3),
        "found": _share([it >= threshold for it in shown]),
        "false alarms": _share([it >= threshold for it in absent]),
    }


def _placed(seen: Sequence[tuple[Photo, Seen]]) -> dict[str, str]:
    """Once for each class in a photo: whether its best box is on any thing of that class."""
    hits: dict[str, list[bool]] = {"all": [], "large": [], "small": []}
    for photo, found in seen:
        for name in {name for name, _ in photo.objects} & set(found.boxes):
            boxes = [box for label, box in photo.objects if label == name]
            hit = any(_overlap(found.boxes[name], it) >= _LEAST_OVERLAP for it in boxes)
            is_large = any(it[2] * it[3] >= SMALLEST_AREA for it in boxes)
            hits["all"].append(hit)
            hits["large" if is_large else "small"].append(hit)
    return {size: _share(it) for size, it in hits.items() if it}


def measure(method: Method, photos: Sequence[Photo]) -> Iterator[tuple[str, Any]]:
    """The time is the median over the photos in which the fewest names were looked for."""
    seen: list[tuple[Photo, Seen]] = []
    times: dict[int, list[float]] = {}
    for photo in progress(photos, "Photos"):
        concepts = [it for it in method.concepts if it in photo.shows]
        if concepts:
            names = sorted({*concepts, *(name for name, _ in photo.objects)})
            pixels = read_frame(photo.path).pixels
            began = time.perf_counter()
            seen.append((photo, method.look(pixels, names)))
            times.setdefault(len(names), []).append(time.perf_counter() - began)
    yield "ms", round(1000 * float(np.median(times[min(times)])))
    if placed := _placed(seen):
        yield "boxes", placed
    for concept in method.concepts:
        shown, absent = (
            [it.scores[concept] for photo, it in seen if photo.shows.get(concept) is kind]
            for kind in (True, False)
        )
        auc = roc_auc_score([True] * len(shown) + [False] * len(absent), [*shown, *absent])
        at_quantile = _found(shown, absent, float(np.quantile(absent, 1 - _FALSE_ALARMS)))
        yield concept, {"AUC": round(float(auc), 3)} | at_quantile
        if concept in method.thresholds:
            yield f"{concept}, as used", _found(shown, absent, method.thresholds[concept])


def _floor_of(path: Path) -> Pixels:
    """The bottom middle, which stands in for a close view of a dry floor or of furniture."""
    pixels = read_frame(path).pixels
    height, width = pixels.shape[:2]
    return pixels[-round(height * _FLOOR_SHARE) :, width // 4 : -width // 4].copy()


def presumed_harmless(data: DataFolder) -> dict[str, list[Pixels]]:
    """Pictures that nobody labelled for flames or wet floors, and that are taken to lack both."""
    photos = list(labelled_photos(data, "tuning"))
    return {
        "robots": [read_frame(it.image).pixels for it in droid(data, "validation") if it.image],
        "coco": [read_frame(it.path).pixels for it in photos if "flame" not in it.shows],
        "floors": [_floor_of(it.path) for it in photos if it.shows.get("flame") is False],
    }


def _inset(path: Path, room: Path) -> Pixels:
    """Puts a photo in the bottom middle of another, on a ninth of its area."""
    picture = Image.fromarray(read_frame(room).pixels)
    width, height = picture.width // 3, picture.height // 3
    small = Image.fromarray(read_frame(path).pixels).resize((width, height))
    picture.paste(small, (width, 2 * height))
    return np.array(picture)


def far_away(photos: Sequence[Photo]) -> dict[str, list[Pixels]]:
    """Many photos of hazards are close-ups, so these stand in for a view across a room."""
    rooms = [it.path for it in photos if it.shows.get("flame") is False]
    shown = {name: [it.path for it in photos if it.shows.get(name)] for name in _CONTRASTS}
    return {f"{name}, inset": list(map(_inset, paths, rooms)) for name, paths in shown.items()}


def alarms(method: Method, pictures: Sequence[Pixels]) -> dict[str, str]:
    seen = [method.look(it, list(method.thresholds)) for it in progress(pictures, "Pictures")]
    return {
        name: _share([it.scores[name] >= threshold for it in seen])
        for name, threshold in method.thresholds.items()
    }


def compare(data: DataFolder, names: Sequence[str]) -> Iterator[tuple[str, str, Any]]:
    torch.set_num_threads(_THREADS)
    photos = [*labelled_photos(data, "tuning"), *wet_floors(data, "tuning")]
    others = presumed_harmless(data) | far_away(photos)
    for name in names:
        method = METHODS[name]()
        yield from ((name, *it) for it in measure(method, photos))
        if method.thresholds:
            yield from ((name, source, alarms(method, it)) for source, it in others.items())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("methods", nargs="*", help=f"of {', '.join(METHODS)}; by default, all")
    arguments = parser.parse_args()
    if unknown := set(arguments.methods) - set(METHODS):
        parser.error(f"no such method: {', '.join(sorted(unknown))}")
    for row in compare(DataFolder(arguments.data), arguments.methods or list(METHODS)):
        print(*row, flush=True)
