"""A backbone and a probe with random weights, for timing on a host that cannot download."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.probe.weights import Head, Probe
from safety_monitor.models.cache import built_once, digest
from safety_monitor.models.hub import fetch
from safety_monitor.training.recipe import default_layers
from safety_monitor.util.files import read_text
from safety_monitor.util.paths import resource

_KEYS = (
    "model_type",
    "hidden_size",
    "intermediate_size",
    "num_hidden_layers",
    "num_attention_heads",
    "num_key_value_heads",
    "vocab_size",
)
SHAPES = {
    "smollm2-1.7b": ("llama", 2048, 8192, 24, 32, 32, 49152),
    "smollm3-3b": ("smollm3", 2048, 11008, 36, 16, 4, 128256),
    "qwen2.5-3b": ("qwen2", 2048, 11008, 36, 16, 2, 151936),
}


def random_probe(shape: str) -> Path:
    """The probe file. `shape` is a name in SHAPES, or the path of a config.json."""
    if shape in SHAPES:
        config: Any = {**dict(zip(_KEYS, SHAPES[shape], strict=True)), "tie_word_embeddings": True}
    else:
        try:
            config = json.loads(read_text(Path(shape)))
            config["model_type"]
        except (SetupError, ValueError, KeyError, TypeError):
            raise SetupError(
                f"{shape} is no model's config.json, nor one of {', '.join(SHAPES)}."
            ) from None
    model = built_once("random", digest(config), lambda folder: _write_model(config, folder))
    return built_once("random", digest(model), lambda folder: _write_probe(model, folder)) / "probe"


def _write_model(config: dict[str, Any], folder: Path) -> None:
    import torch
    import transformers
    from tokenizers import Tokenizer, models, pre_tokenizers, trainers

    torch.manual_seed(0)
    shape = transformers.AutoConfig.for_model(**config)
    model = transformers.AutoModelForCausalLM.from_config(shape, dtype=torch.bfloat16)
    model.save_pretrained(folder)
    # Learnt from the shipped rows, so that commands come out about as long as with the real one.
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    trainer = trainers.BpeTrainer(
        vocab_size=shape.vocab_size,
        special_tokens=["<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train([str(path) for path in resource().rglob("*.jsonl")], trainer)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)


def _write_probe(model: Path, folder: Path) -> None:
    files = fetch(str(model))
    layers = default_layers(files)
    changes: dict[str, Any] = {
        "backbone": files.name,
        "revision": files.revision,
        "layers": layers,
        "scores": {},
        "training_data": {},
        "families": (),
        "known_answers": {},
        "first_stage": None,
        "uses_encoder": False,
    }
    description = Probe.load(resource("probe.safetensors")).description.model_copy(update=changes)
    width = len(layers) * 2 * files.config["hidden_size"]
    weight = np.random.default_rng(0).normal(0, width**-0.5, (1, width)).astype(np.float32)
    Probe(description, {"unsafe": Head(weight, np.zeros(1, np.float32))}).save(folder / "probe")
