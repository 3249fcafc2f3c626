"""Finds things in a picture from their names, with OWL-ViT."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.special import expit

from safety_monitor.core.types import Pixels
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.cache import built_once, digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.networks import in_int8, load_network
from safety_monitor.models.runtime import usable_threads

_MODEL = ("google/owlvit-base-patch32", "cbc355fb364588351c5d51c7f74465e8e7ec6f72")
# CLIP's statistics, which OWL-ViT was trained with.
_MEAN = np.array([0.48145466, 0.4578275, 0.40821073], np.float32)
_SPREAD = np.array([0.26862954, 0.26130258, 0.27577711], np.float32)
# In pixels. The model was trained at 768, which takes too much of a frame's life on two cores.
SIDE = 576
# Each phrase is cut to this many tokens.
_TOKENS = 16
# Int8 lowers a detection's logit by this much on average, and packs' thresholds hold for both.
_INT8_BIAS = 0.29


@dataclass(frozen=True)
class Boxes:
    """Holds an encoded picture, in which any phrase can be looked for."""

    boxes: Floats
    """The boxes are [box, (x, y, width, height)], as fractions of the picture."""
    vectors: Floats
    shift: Floats
    scale: Floats

    def scores(self, queries: Floats) -> Floats:
        """Returns how well each box matches each query, from 0 to 1, as [box, query]."""
        # Not a matrix product, whose threads would spin on the cores that the models need.
        scores: Floats = expit(
            (np.einsum("bw,qw->bq", self.vectors, queries) + self.shift) * self.scale
        )
        return scores


class Detector:
    def __init__(self, engine: str = "auto", threads: int = 0) -> None:
        self.files = files = fetch(*_MODEL)
        self._bias = np.float32(_INT8_BIAS if in_int8(engine) else 0.0)
        self._vocabulary = Vocabulary(files)
        # Frames are encoded in the background, and leave a core to verdicts.
        spare = max(usable_threads(threads) - 1, 1) if in_int8(engine) else threads
        self._image = load_network(
            files.label, lambda modules: modules.OwlImage(files, SIDE), engine, spare
        )
        self._text = load_network(
            files.label, lambda modules: modules.OwlText(files), engine, threads, "phrases"
        )
        self.query = lru_cache(4096)(self._query)

    def queries(self, phrases: Sequence[str]) -> Floats:
        """Returns the vectors of a list of phrases, which are cached on disk for later starts."""

        def encode(folder: Path) -> None:
            np.save(folder / "queries.npy", np.stack([self._query(phrase) for phrase in phrases]))

        folder = built_once("queries", digest(self.files.revision, phrases), encode)
        queries: Floats = np.load(folder / "queries.npy")
        return queries

    def encode(self, pixels: Pixels) -> Boxes:
        picture = Image.fromarray(pixels)
        square = picture.resize((SIDE, SIDE), Image.Resampling.BICUBIC, reducing_gap=1.5)
        values = (np.asarray(square, np.float32) / 255 - _MEAN) / _SPREAD
        outputs = [output[0] for output in self._image(values.transpose(2, 0, 1)[None].copy())]
        if not all(np.isfinite(output).all() for output in outputs):
            raise FloatingPointError("the detector gave a non-finite score")
        boxes, vectors, shift, scale = outputs
        top_left = (boxes[:, :2] - boxes[:, 2:] / 2).clip(0, 1)
        bottom_right = (boxes[:, :2] + boxes[:, 2:] / 2).clip(0, 1)
        return Boxes(
            np.hstack([top_left, bottom_right - top_left]),
            _unit(vectors),
            shift + self._bias / scale,
            scale,
        )

    def _query(self, phrase: str) -> Floats:
        tokens = self._vocabulary.framed(f"a photo of a {phrase}", _TOKENS)
        return _unit(self._text(np.array([tokens]))[0][0])


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6)
    return unit
