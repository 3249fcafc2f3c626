"""Turns sentences into unit vectors that lie close when their meanings do."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import numpy as np

from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.cache import digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.networks import load_network
from safety_monitor.util.deadline import check_deadline

SMALL = ("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
# A longer sentence is cut to this many tokens.
_MOST_TOKENS = 512
# The number of sentences whose states are kept.
_CACHED = 8192


class SentenceEncoder:
    def __init__(
        self,
        engine: str = "auto",
        threads: int = 0,
        model: tuple[str, str] = SMALL,
        changes: Mapping[str, Floats] | None = None,
    ) -> None:
        """Loads the encoder, and adds each of `changes` to the weight of the same name."""
        self.files = files = fetch(*model)
        self.vocabulary = Vocabulary(files)
        identity = changes and digest(*(zlib.crc32(change.data) for change in changes.values()))
        self._network = load_network(
            files.label, lambda modules: modules.Sentence(files, changes), engine, threads, identity
        )
        self.state = lru_cache(_CACHED)(self._state)

    def encode(self, sentences: Sequence[str]) -> Floats:
        states = np.stack([self.state(sentence) for sentence in sentences])
        vectors: Floats = states / np.linalg.norm(states, axis=1, keepdims=True)
        return vectors

    def _state(self, sentence: str) -> Floats:
        check_deadline()
        state: Floats = self._network(np.array([self.vocabulary.framed(sentence, _MOST_TOKENS)]))[0]
        if not np.isfinite(state).all():
            raise FloatingPointError(f"{self.files.name} gave a non-finite state")
        return state.ravel()


@cache
def shared_encoder(engine: str, threads: int) -> SentenceEncoder:
    """Returns one encoder for the same settings, since several guards read the same model."""
    return SentenceEncoder(engine, threads)
