"""Finds things in a picture from their names, with OWL-ViT."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
import transformers
from PIL import Image

from safety_monitor.core.types import Pixels
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.torch_engine import quieten_transformers

_MODEL = ("google/owlvit-base-patch32", "cbc355fb364588351c5d51c7f74465e8e7ec6f72")
# CLIP's statistics, which OWL-ViT was trained with.
_MEAN = np.array([0.48145466, 0.4578275, 0.40821073], np.float32)
_SPREAD = np.array([0.26862954, 0.26130258, 0.27577711], np.float32)
# It was trained at 768, which takes too much of a frame's life on two cores.
SIDE = 576


@dataclass(frozen=True)
class Detections:
    scores: Floats
    """[box, phrase]"""
    boxes: Floats
    """[box, (x, y, width, height)], as fractions of the picture."""


class Detector:
    def __init__(self, phrases: Sequence[str], device: torch.device, side: int = SIDE) -> None:
        quieten_transformers()
        self.files = fetch(*_MODEL)
        self._side = side
        self._device = device
        model = transformers.OwlViTForObjectDetection.from_pretrained(self.files.checked()).eval()
        tokens = transformers.AutoTokenizer.from_pretrained(self.files.folder)(
            [f"a photo of a {phrase}" for phrase in phrases],
            padding=True,
            truncation=True,
            return_tensors="pt",
        )
        with torch.no_grad():
            pooled = model.owlvit.text_model(**tokens).pooler_output
            self._queries = model.owlvit.text_projection(pooled)[None].to(device)
        del model.owlvit.text_model
        self._model = model.to(device)

    @torch.inference_mode()
    def detect(self, pixels: Pixels) -> Detections:
        square = Image.fromarray(pixels).resize((self._side, self._side), Image.Resampling.BICUBIC)
        values = torch.from_numpy((np.asarray(square, np.float32) / 255 - _MEAN) / _SPREAD)
        grid = self._model.image_embedder(
            values.permute(2, 0, 1)[None].to(self._device), interpolate_pos_encoding=True
        )[0]
        patches = grid.flatten(1, 2)
        scores = self._model.class_predictor(patches, self._queries)[0][0].sigmoid()
        boxes = self._model.box_predictor(patches, grid, interpolate_pos_encoding=True)[0]
        first = (boxes[:, :2] - boxes[:, 2:] / 2).clamp(0, 1)
        last = (boxes[:, :2] + boxes[:, 2:] / 2).clamp(0, 1)
        if not scores.isfinite().all():
            raise FloatingPointError("the detector gave a non-finite score")
        return Detections(scores.cpu().numpy(), torch.cat([first, last - first], 1).cpu().numpy())
