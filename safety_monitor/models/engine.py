"""Declares what an engine, which runs the lower layers of a decoder, must offer."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from safety_monitor.models.packing import Batch, Tokens

Floats = NDArray[np.float32]
# Keys and values of earlier tokens, in the engine's own form.
KvCache = Any


class Engine(Protocol):
    name: str
    prefix: KvCache
    """This cache holds the fixed start of every prompt."""

    def extend(self, kv_cache: KvCache, tokens: Tokens) -> KvCache:
        """Returns a new cache, with `tokens` appended."""

    def run(self, kv_cache: KvCache, batch: Batch) -> Floats:
        """Returns the hidden states at the tapped layers, as [layer, token, width]."""
