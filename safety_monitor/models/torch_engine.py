"""Runs any Hugging Face decoder in torch, without the layers above the last one tapped."""

import inspect
import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers

from safety_monitor.core.errors import SetupError
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import INDEX, ModelFiles, is_above, shards_of
from safety_monitor.models.packing import Batch, Tokens

# Keys and values for each layer, each [1, head, token, width].
TorchKvCache = list[tuple[torch.Tensor, torch.Tensor]]


def quieten_transformers() -> None:
    """Silences transformers, which would list the weights left out on purpose at every start."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


def load_lower_layers(files: ModelFiles, depth: int, dtype: torch.dtype | str) -> Any:
    """Loads the decoder's first `depth` layers. The rest, and the output head, are never read."""
    quieten_transformers()
    config = transformers.AutoConfig.from_pretrained(files.folder)
    if not 1 <= depth <= config.num_hidden_layers:
        raise SetupError(
            f"{files.name} has layers 1 to {config.num_hidden_layers}, so layer {depth} does not "
            "exist. Choose another layer."
        )
    if getattr(config, "layer_types", None):
        config.layer_types = config.layer_types[:depth]
    config.num_hidden_layers = depth
    with _up_to(files.checked(), depth) as folder:
        model, report = transformers.AutoModel.from_pretrained(
            folder, config=config, dtype=dtype, use_safetensors=True, output_loading_info=True
        )
    if missing := [key for key in report["missing_keys"] if not is_above(f"model.{key}", depth)]:
        raise SetupError(f"{files.name} lacks weights, such as {min(missing)}.")
    return model.eval().requires_grad_(False)


@contextmanager
def _up_to(folder: Path, depth: int) -> Iterator[Path]:
    """Yields a folder from which the first `depth` layers can be loaded.

    transformers opens every file that the index lists, and only some may have been downloaded.
    """
    if all((folder / shard).is_file() for shard in shards_of(folder, 0)):
        yield folder
        return
    shards = shards_of(folder, depth)
    index = json.loads((folder / INDEX).read_text("utf-8"))
    index["weight_map"] = {
        name: shard for name, shard in index["weight_map"].items() if shard in shards
    }
    with tempfile.TemporaryDirectory() as partial:
        Path(partial, INDEX).write_text(json.dumps(index), "utf-8")
        for shard in shards:
            Path(partial, shard).symlink_to((folder / shard).resolve())
        yield Path(partial)


def decoder_layers(model: Any) -> torch.nn.ModuleList:
    depth = model.config.num_hidden_layers
    for module in model.modules():
        if isinstance(module, torch.nn.ModuleList) and len(module) == depth:
            return module
    raise SetupError(f"{type(model).__name__} has no stack of decoder layers. Use a decoder model.")


def cache_argument(model: Any) -> str:
    """Returns the name of the argument by which the model takes its cache.

    Releases of transformers differ on that name, and swallow the one they do not know.
    """
    return "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"


class TorchEngine:
    name = "float"

    def __init__(self, model: Any, layers: Sequence[int], prefix: Tokens) -> None:
        self._model = model
        self._layers = tuple(layers)
        self._cache_argument = cache_argument(model)
        self._tapped: dict[int, torch.Tensor] = {}
        # Hooks, because `last_hidden_state` has passed the norm meant for the top layer.
        for layer in self._layers:
            decoder_layers(model)[layer - 1].register_forward_hook(self._tap(layer))
        self.prefix: TorchKvCache = self.extend([], prefix) if prefix else []

    def extend(self, kv_cache: TorchKvCache, tokens: Tokens) -> TorchKvCache:
        batch = Batch.chain(tokens, kv_cache[0][0].shape[2] if kv_cache else 0)
        _, cache = self._forward(kv_cache, *self._tensors(batch))
        return [(layer.keys, layer.values) for layer in cache.layers]

    def run(self, kv_cache: TorchKvCache, batch: Batch) -> Floats:
        states, _ = self._forward(kv_cache, *self._tensors(batch))
        return states.cpu().numpy()

    def _tap(self, layer: int) -> Any:
        tapped = self._tapped

        def hook(_module: Any, _inputs: Any, output: Any) -> None:
            tapped[layer] = (output[0] if isinstance(output, tuple) else output)[0]

        return hook

    def _tensors(self, batch: Batch) -> list[torch.Tensor]:
        arrays = (batch.ids, batch.positions, batch.visible)
        return [torch.from_numpy(array).to(self._model.device) for array in arrays]

    @torch.no_grad()
    def _forward(
        self,
        kv_cache: TorchKvCache,
        ids: torch.Tensor,
        positions: torch.Tensor,
        visible: torch.Tensor,
    ) -> tuple[torch.Tensor, Any]:
        cache = transformers.DynamicCache()
        for index, (keys, values) in enumerate(kv_cache):
            cache.update(keys, values, index)
        embedded = self._model.get_input_embeddings()(ids[None])
        mask = torch.zeros_like(visible, dtype=embedded.dtype)
        mask.masked_fill_(~visible, torch.finfo(embedded.dtype).min)
        self._model(
            inputs_embeds=embedded,
            position_ids=positions[None],
            attention_mask=mask[None, None],
            use_cache=True,
            **{self._cache_argument: cache},
        )
        return torch.stack([self._tapped[layer] for layer in self._layers]).float(), cache
