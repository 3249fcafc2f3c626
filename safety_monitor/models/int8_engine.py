"""Runs a converted decoder on ONNX Runtime's integer kernels."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from safety_monitor.models.cache import built_once, digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.packing import Batch, Tokens
from safety_monitor.models.runtime import open_session, runtime_is_installed

# Raise this whenever the graph changes, so that older conversions are not used.
GRAPH_VERSION = 2
ARCHITECTURES = ("llama", "mistral", "qwen2", "smollm3")
Int8KvCache = dict[str, Floats]


def why_unsupported(files: ModelFiles, prefix: Tokens) -> str:
    """Returns why this engine cannot run the model, or "" if it can."""
    config = files.config
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    if not runtime_is_installed():
        return "onnxruntime and onnx are not installed (pip install onnxruntime onnx)"
    if config.get("model_type") not in ARCHITECTURES:
        return f"it covers {', '.join(ARCHITECTURES)}, and not {config['model_type']}"
    if config.get("hidden_act") != "silu":
        return f"it does not cover the activation {config.get('hidden_act')}"
    if rope.get("rope_type", rope.get("type", "default")) not in ("default", "llama3"):
        return "it does not cover this model's position scaling"
    if not prefix:
        return "it needs a prompt with a fixed start"
    return ""


class Int8Engine:
    name = "int8"

    def __init__(
        self, files: ModelFiles, layers: Sequence[int], prefix: Tokens, sample: Tokens, threads: int
    ) -> None:
        def convert_weights(folder: Path) -> None:
            _converter().convert_weights(files, max(layers), sample, folder)

        def compute_prefix(folder: Path) -> None:
            _converter().compute_prefix(files, max(layers), prefix, folder)

        source = (GRAPH_VERSION, files.revision)
        tuned = (GRAPH_VERSION, files.identity)
        weights = built_once("int8", digest(tuned, max(layers), sample), convert_weights)
        start = built_once("prefixes", digest(source, max(layers), prefix), compute_prefix)
        self.prefix: Int8KvCache = load_file(start / "past.safetensors")
        self._embedding = np.load(weights / "embedding.npy", mmap_mode="r")
        self._frequencies = np.load(weights / "frequencies.npy")
        self._outputs = [f"layer{layer}" for layer in layers]
        self._session = open_session(weights / "model.onnx", threads)

    def extend(self, kv_cache: Int8KvCache, tokens: Tokens) -> Int8KvCache:
        batch = Batch.chain(tokens, kv_cache["past_keys0"].shape[3])
        names = [name.removeprefix("past_") for name in kv_cache]
        added = self._session.run(names, self._inputs(kv_cache, batch))
        return {
            name: np.concatenate([old, new], axis=3 if "keys" in name else 2)
            for (name, old), new in zip(kv_cache.items(), added, strict=True)
        }

    def run(self, kv_cache: Int8KvCache, batch: Batch) -> Floats:
        return np.stack(self._session.run(self._outputs, self._inputs(kv_cache, batch)))

    def _inputs(self, kv_cache: Int8KvCache, batch: Batch) -> dict[str, Floats]:
        angles = batch.positions[:, None].astype(np.float32) * self._frequencies
        cos, sin = np.cos(angles), np.sin(angles)
        return {
            "embedded": self._embedding[batch.ids].astype(np.float32),
            "cos": np.concatenate([cos, cos], axis=1),
            "sin": np.concatenate([-sin, sin], axis=1),
            "mask": np.where(batch.visible, np.float32(0), np.float32(-1e30)),
            **kv_cache,
        }


def _converter() -> Any:
    """Imports the converter only when it is needed, because a warm cache needs no torch."""
    from safety_monitor.models import int8_convert

    return int8_convert
