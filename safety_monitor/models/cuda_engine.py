"""Runs the torch engine in half precision, with CUDA graphs over a few padded lengths."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from safety_monitor.models.engine import Floats
from safety_monitor.models.packing import Batch, Tokens
from safety_monitor.models.torch_engine import TorchEngine, TorchKvCache

_LOG = logging.getLogger(__name__)
# A pass is padded to the next of these lengths, in tokens. A longer one runs without a graph.
_LENGTHS = (32, 64, 128, 256)
# The tokens of context that a recorded pass has room for, after the prefix.
_CONTEXT_ROOM = 128


@dataclass
class _Recording:
    """Holds a pass over tensors that never move: write the inputs, then replay."""

    inputs: list[torch.Tensor]
    replay: Callable[[], torch.Tensor]


class CudaEngine(TorchEngine):
    """Pads each pass to a length for which a CUDA graph was recorded, and replays that graph.

    Off CUDA the same padded passes run eagerly, which lets the padding be tested anywhere.
    """

    name = "cuda"

    def __init__(self, model: Any, layers: Sequence[int], prefix: Tokens) -> None:
        super().__init__(model, layers, prefix)
        self._room = len(prefix) + _CONTEXT_ROOM
        self._slots: TorchKvCache = self.extend([], (0,) * self._room)
        self._in_slots: TorchKvCache | None = None
        self._recordings: dict[int, _Recording] = {}
        try:
            self._recordings = {length: self._record(length) for length in _LENGTHS}
        except RuntimeError as error:
            _LOG.warning("CUDA graphs are off, so verdicts will be slower: %s", error)

    def run(self, kv_cache: TorchKvCache, batch: Batch) -> Floats:
        try:
            return self._run_padded(kv_cache, batch)
        except torch.cuda.OutOfMemoryError:
            # Hand the memory back, so that this verdict is the only one to fail.
            torch.cuda.empty_cache()
            raise

    def _run_padded(self, kv_cache: TorchKvCache, batch: Batch) -> Floats:
        size = len(batch.ids)
        held = batch.visible.shape[1] - size
        length = min((length for length in self._recordings if length >= size), default=0)
        if not length or held > self._room:
            return super().run(kv_cache, batch)
        if kv_cache is not self._in_slots:
            self._in_slots = None
            for slots, tensors in zip(self._slots, kv_cache, strict=False):
                for slot, tensor in zip(slots, tensors, strict=True):
                    slot[:, :, :held] = tensor
            self._in_slots = kv_cache
        padded = self._blank(length)
        padded.ids[:size] = batch.ids
        padded.positions[:size] = batch.positions
        padded.visible[:size, :held] = batch.visible[:, :held]
        padded.visible[:size, self._room : self._room + size] = batch.visible[:, held:]
        recording = self._recordings[length]
        for target, source in zip(recording.inputs, self._tensors(padded), strict=True):
            target.copy_(source)
        return recording.replay()[:, :size].cpu().numpy()

    def _blank(self, length: int) -> Batch:
        """Returns a batch that is all padding.

        Padding attends to itself, since a row with nothing to attend to is not a number.
        """
        visible = np.eye(length, self._room + length, self._room, dtype=np.bool_)
        return Batch(np.zeros(length, np.int64), np.zeros(length, np.int64), visible)

    def _record(self, length: int) -> _Recording:
        inputs = self._tensors(self._blank(length))

        def forward() -> torch.Tensor:
            return self._forward(self._slots, *inputs)[0]

        if not inputs[0].is_cuda:
            return _Recording(inputs, forward)
        # Kernels must have run on a side stream before they can be captured.
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            for _ in range(3):
                forward()
        torch.cuda.current_stream().wait_stream(stream)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            output = forward()

        def replay() -> torch.Tensor:
            graph.replay()
            return output

        return _Recording(inputs, replay)
