"""Does the one-time work behind the int8 engine. Only this half of the engine needs torch."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save_file

from safety_monitor.models.adapter import merge
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.int8_graph import ROWS_AT_ONCE, Statistics, write_graph
from safety_monitor.models.packing import Tokens
from safety_monitor.models.torch_engine import TorchEngine, load_lower_layers
from safety_monitor.util.progress import doing


def convert_weights(files: ModelFiles, depth: int, sample: Tokens, folder: Path) -> None:
    model = load_lower_layers(files, depth, "auto")
    merge(model, files.adapter)
    write_graph(model, input_statistics(model, sample), folder)
    np.save(folder / "embedding.npy", model.embed_tokens.weight.half().numpy())
    np.save(folder / "frequencies.npy", model.rotary_emb.inv_freq.float().numpy())


def compute_prefix(files: ModelFiles, depth: int, prefix: Tokens, folder: Path) -> None:
    """Saves the keys and values of the prefix.

    The prefix runs in float: its first token has activations that no int8 scale can hold.
    """
    model = load_lower_layers(files, depth, "auto")
    with _in_float(model, f"Reading the system prompt with {files.name}"):
        kv_cache = TorchEngine(model, [depth], prefix).prefix
    arrays = {}
    for index, (keys, values) in enumerate(kv_cache):
        arrays[f"past_keys{index}"] = keys[0, :, None].transpose(2, 3).contiguous().numpy()
        arrays[f"past_values{index}"] = values[0, :, None].contiguous().numpy()
    save_file(arrays, folder / "past.safetensors")


def input_statistics(model: Any, sample: Tokens) -> Statistics:
    """Measures the mean and the standard deviation of each linear layer's inputs on a sample.

    It leaves the model computing in float32, whatever its weights are stored in.
    """
    statistics: dict[Any, tuple[torch.Tensor, torch.Tensor]] = {}

    def record(linear: Any, inputs: Any) -> None:
        # Only the float prefix ever holds the first tokens, whose activations are extreme.
        ordinary = inputs[0][0, 8:]
        statistics.setdefault(linear, (ordinary.mean(dim=0), ordinary.std(dim=0)))

    for module in model.modules():
        if isinstance(module, torch.nn.Linear):
            module.register_forward_pre_hook(record)
    with _in_float(model, "Measuring activations for int8"):
        model(input_ids=torch.tensor([sample]), use_cache=False)
    return statistics


@contextmanager
def _in_float(model: Any, description: str) -> Iterator[Any]:
    """Makes the model compute in float32.

    It widens a few rows at a time, so that a small computer can do the conversion.
    """

    def product(linear: Any, inputs: torch.Tensor) -> torch.Tensor:
        parts = [inputs @ rows.float().T for rows in linear.weight.split(ROWS_AT_ONCE)]
        return torch.cat(parts, dim=-1) + (0 if linear.bias is None else linear.bias.float())

    model.embed_tokens.register_forward_hook(lambda _layer, _inputs, output: output.float())
    for module in model.modules():
        if isinstance(module, torch.nn.Linear):
            module.forward = partial(product, module)  # type: ignore[method-assign]
    with doing(description, len(model.layers)) as task:
        for layer in model.layers:
            layer.register_forward_hook(lambda *_: setattr(task, "done", task.done + 1))
        yield model
