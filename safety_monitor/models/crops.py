"""Tells which of some phrases fits a part of a picture, with SigLIP."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from safety_monitor.core.types import Pixels
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.cache import built_once, digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.networks import load_network

_MODEL = ("google/siglip-base-patch16-224", "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed")
# The side of the model's square input, in pixels.
_SIDE = 224
# Each phrase is cut or padded to this many tokens.
_TOKENS = 64
_PAD_TOKEN = 1
# A thing's state needs its surroundings, so a crop adds this fraction of the box on each side.
_MARGIN = 0.25
# The smallest such margin, as a fraction of the picture.
_LEAST_MARGIN = 0.1


class CropReader:
    def __init__(self, phrases: Sequence[str], engine: str = "auto", threads: int = 0) -> None:
        self.files = files = fetch(*_MODEL)
        self._phrases = list(dict.fromkeys(phrases))

        def encode(folder: Path) -> None:
            from safety_monitor.models.torch_modules import siglip_phrases

            vocabulary = Vocabulary(files)
            rows = (
                vocabulary.framed(f"a photo of {phrase.lower()}", _TOKENS)
                for phrase in self._phrases
            )
            ids = np.array([(*tokens, *[_PAD_TOKEN] * (_TOKENS - len(tokens))) for tokens in rows])
            np.save(folder / "queries.npy", siglip_phrases(files, ids))

        folder = built_once("queries", digest(files.revision, self._phrases), encode)
        self._queries: Floats = np.load(folder / "queries.npy")
        self._image = load_network(
            files.label, lambda modules: modules.SiglipImage(files), engine, threads
        )

    def logits(self, pixels: Pixels, box: Sequence[float]) -> dict[str, float]:
        corner, size = np.array(box[:2]), np.array(box[2:])
        margin = np.maximum(size * _MARGIN, _LEAST_MARGIN)
        picture = Image.fromarray(pixels)
        edges = np.r_[corner - margin, corner + size + margin].clip(0, 1) * (picture.size * 2)
        crop = picture.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC, tuple(edges))
        values = np.asarray(crop, np.float32).transpose(2, 0, 1)[None] / 127.5 - 1
        vector = self._image(np.ascontiguousarray(values))[0][0]
        logits = self._queries @ vector / np.linalg.norm(vector)
        if not np.isfinite(logits).all():
            raise FloatingPointError(f"{self.files.name} gave a non-finite score")
        return dict(zip(self._phrases, logits.tolist(), strict=True))
