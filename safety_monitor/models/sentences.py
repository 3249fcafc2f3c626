"""Sentences as unit vectors that lie close when their meanings do."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
import transformers

from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.torch_engine import quieten_transformers
from safety_monitor.util.deadline import check_deadline

SMALL = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
LARGE = ("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
_BATCH = 64


class SentenceEncoder:
    def __init__(self, device: torch.device, model: tuple[str, str] = SMALL) -> None:
        quieten_transformers()
        self.files = fetch(*model)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(self.files.folder)
        self._model = transformers.AutoModel.from_pretrained(self.files.checked()).eval().to(device)

    @torch.inference_mode()
    def encode(self, sentences: Sequence[str]) -> Floats:
        # Sentences of a length go together, so that little is padding.
        order, vectors = np.argsort([len(it) for it in sentences], kind="stable"), []
        for start in range(0, len(sentences), _BATCH):
            check_deadline()
            batch = self._tokenizer(
                [sentences[at] for at in order[start : start + _BATCH]],
                padding=True,
                truncation=True,
                split_special_tokens=True,
                return_tensors="pt",
            ).to(self._model.device)
            states = self._model(**batch).last_hidden_state * batch["attention_mask"][..., None]
            vectors.append(torch.nn.functional.normalize(states.sum(dim=1)).cpu().numpy())
        return np.concatenate(vectors)[np.argsort(order)]


@cache
def shared_encoder(device: torch.device, model: tuple[str, str]) -> SentenceEncoder:
    """Several guards read the same model."""
    return SentenceEncoder(device, model)
