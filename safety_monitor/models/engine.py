"""What a way of running the lower layers of a decoder must offer."""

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
    """The cache that holds the fixed start of every prompt."""

    def extend(self, kv_cache: KvCache, tokens: Tokens) -> KvCache:
        """A new cache, with `tokens` appended."""

    def run(self, kv_cache: KvCache, batch: Batch) -> Floats:
        """Hidden states at the tapped layers: [layer, token, width]."""
