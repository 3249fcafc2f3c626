"""The upper layers of a decoder with low-rank adapters, run on the states of the lower ones."""

import math
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray

from safety_monitor.models.adapter import DOWN, UP
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.int8_convert import input_statistics
from safety_monitor.models.packing import Batch, Tokens
from safety_monitor.models.runtime import runtime_is_installed
from safety_monitor.models.torch_engine import TorchEngine, cache_argument, load_lower_layers
from safety_monitor.training.int8_linear import Int8Linear
from safety_monitor.util.progress import progress

RANK, _SCALE = 8, 4.0


class _LowRank(torch.nn.Module):
    def __init__(self, frozen: torch.nn.Module, inputs: int, outputs: int) -> None:
        super().__init__()
        self.frozen = frozen
        bound = 1 / math.sqrt(inputs)
        self.down = torch.nn.Parameter(torch.empty(RANK, inputs).uniform_(-bound, bound))
        self.up = torch.nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows = inputs.flatten(0, -2)
        narrow = rows @ self.down.to(rows.dtype).T
        outputs: torch.Tensor = self.frozen(rows)
        outputs = outputs.addmm(narrow, self.up.to(rows.dtype).T, alpha=_SCALE)
        return outputs.view(*inputs.shape[:-1], -1)


class UpperLayers(torch.nn.Module):
    def __init__(
        self, files: ModelFiles, frozen: int, depth: int, prefix: Tokens, engine: str, threads: int
    ) -> None:
        """The layers above the first `frozen`, up to `depth`."""
        super().__init__()
        self.device = choose_device(engine, threads)
        in_int8 = self.device.type == "cpu" and engine != "float" and runtime_is_installed()
        self._dtype = torch.bfloat16 if self.device.type == "cuda" else torch.float32
        model = load_lower_layers(files, depth, "auto" if in_int8 else self._dtype).to(self.device)
        statistics = input_statistics(model, Vocabulary(files).sample()) if in_int8 else {}
        self._prefix = TorchEngine(model, [1], prefix).prefix
        self._rotary, self.width = model.rotary_emb, model.config.hidden_size
        self.layers = torch.nn.ModuleDict(
            {str(at): model.layers[at] for at in range(frozen, depth)}
        )
        for parent in progress(list(self.layers.modules()), "Preparing the upper layers"):
            for name, child in parent.named_children():
                if isinstance(child, torch.nn.Linear):
                    product = Int8Linear(child, statistics, threads) if in_int8 else child
                    adapted = _LowRank(product, child.in_features, child.out_features)
                    setattr(parent, name, adapted.to(self.device))

    def forward(self, lower: NDArray[Any], batch: Batch, wanted: NDArray[Any]) -> torch.Tensor:
        """From [token, width] at the last frozen layer to the states of the `wanted` tokens."""
        states = torch.from_numpy(lower).to(self.device, self._dtype)[None]
        positions = self._rotary(states, torch.from_numpy(batch.positions).to(self.device)[None])
        visible = torch.from_numpy(batch.visible).to(self.device)[None, None]
        cache = transformers.DynamicCache()
        for index, (keys, values) in enumerate(self._prefix):
            cache.update(keys, values, index)
        layers: list[Any] = list(self.layers.values())
        for layer in layers:
            attention, normed = layer.self_attn, layer.input_layernorm(states)
            given = {cache_argument(attention): cache}
            states = states + attention(normed, positions, visible, **given)[0]
            if layer is layers[-1]:
                states = states[:, wanted]
            states = states + layer.mlp(layer.post_attention_layernorm(states))
        return states[0].float()

    def adapter(self) -> dict[str, NDArray[Any]]:
        tensors = {}
        for name, module in self.named_modules():
            if isinstance(module, _LowRank):
                tensors[name + UP], tensors[name + DOWN] = module.up * _SCALE, module.down
        return {
            name: tensor.detach().cpu().numpy().astype(np.float16)
            for name, tensor in tensors.items()
        }
