"""Defines the small networks as torch modules of one input, and exports them to ONNX."""

import logging
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray

from safety_monitor.models.adapter import merge
from safety_monitor.models.device import choose_device
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.torch_engine import quieten_transformers


class Exportable(torch.nn.Module):
    example: torch.Tensor
    any_length = False
    in_int8: tuple[str, ...] = ("MatMul",)
    """The ONNX operators whose weights are converted."""
    kept_in_float: tuple[str, ...] | None = ()
    """A layer stays in float if its name holds one of these. None keeps every layer in float."""


def _load(kind: Any, files: ModelFiles) -> Any:
    quieten_transformers()
    return kind.from_pretrained(files.checked(), attn_implementation="eager")


class Sentence(Exportable):
    """Gives the mean of an encoder's states, after any changes to its weights."""

    example = torch.full((1, 9), 1000)
    any_length = True

    def __init__(self, files: ModelFiles, changes: Mapping[str, Floats] | None = None) -> None:
        super().__init__()
        self.encoder = _load(transformers.AutoModel, files)
        for name, change in (changes or {}).items():
            self.encoder.get_parameter(name).data += torch.from_numpy(change)

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.encoder(input_ids=ids).last_hidden_state.mean(1),)


class TokenStates(Exportable):
    """Gives the state of each token after an encoder's lower layers, with an adapter merged in."""

    example = torch.full((1, 9), 1000)
    any_length = True
    # Nearly all of a multilingual encoder is its table of tokens.
    in_int8 = ("MatMul", "Gather")

    def __init__(
        self, files: ModelFiles, depth: int, adapter: Mapping[str, NDArray[Any]] | None = None
    ) -> None:
        super().__init__()
        self.encoder = _load(transformers.AutoModel, files)
        del self.encoder.encoder.layer[depth:]
        self.encoder.pooler = None
        merge(self.encoder, adapter or {})

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.encoder(input_ids=ids).last_hidden_state,)


class OwlText(Exportable):
    example = torch.arange(9)[None]
    any_length = True
    # Int8 ruins this network.
    kept_in_float = None

    def __init__(self, files: ModelFiles) -> None:
        super().__init__()
        owl = _load(transformers.OwlViTForObjectDetection, files).owlvit
        self.text = owl.text_model
        self.projection = owl.text_projection

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.projection(self.text(input_ids=ids).pooler_output),)


class OwlImage(Exportable):
    """Computes what does not depend on the phrases.

    That is each box, its vector, and how to shift and scale a match.
    """

    # Their inputs have outliers, or their outputs need every digit.
    kept_in_float = ("fc2", "head")

    def __init__(self, files: ModelFiles, side: int) -> None:
        super().__init__()
        self.owl = _load(transformers.OwlViTForObjectDetection, files)
        del self.owl.owlvit.text_model
        self.example = torch.zeros(1, 3, side, side)

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor, ...]:
        grid = self.owl.image_embedder(pixels, interpolate_pos_encoding=True)[0]
        patches = grid.flatten(1, 2)
        head = self.owl.class_head
        boxes = self.owl.box_predictor(patches, grid, interpolate_pos_encoding=True)
        scale = head.elu(head.logit_scale(patches)) + 1
        return boxes, head.dense0(patches), head.logit_shift(patches), scale


class SiglipImage(Exportable):
    example = torch.zeros(1, 3, 224, 224)
    kept_in_float = ("fc2", "head")

    def __init__(self, files: ModelFiles) -> None:
        super().__init__()
        self.vision = _load(transformers.SiglipModel, files).vision_model

    def forward(self, pixels: torch.Tensor) -> tuple[torch.Tensor]:
        return (self.vision(pixel_values=pixels).pooler_output,)


@torch.inference_mode()
def siglip_phrases(files: ModelFiles, ids: NDArray[Any]) -> Floats:
    """Returns the phrases' vectors.

    They are scaled, so that a product with a picture's unit vector is a logit.
    """
    model = _load(transformers.SiglipModel, files)
    vectors = model.text_model(input_ids=torch.from_numpy(ids)).pooler_output
    return np.asarray(torch.nn.functional.normalize(vectors) * model.logit_scale.exp())


def on_device(module: Exportable, engine: str, threads: int) -> Any:
    device = choose_device(engine, threads)
    module.eval().to(device)

    @torch.inference_mode()
    def run(values: NDArray[Any]) -> list[Floats]:
        outputs = module(torch.from_numpy(np.array(values)).to(device))
        return [output.cpu().numpy() for output in outputs]

    return run


def export(module: Exportable, path: Path) -> None:
    import onnx
    from onnxruntime.quantization import quantize_dynamic

    in_float = path.with_name("float.onnx")
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            (module.example,),
            in_float,
            input_names=["input"],
            dynamic_axes={"input": {1: "tokens"}} if module.any_length else None,
            opset_version=17,
            dynamo=False,
        )
    if module.kept_in_float is None:
        in_float.rename(path)
        return
    names = [node.name for node in onnx.load(in_float).graph.node]
    logging.root.addFilter(quiet := logging.Filter("safety_monitor"))
    try:
        # Seven bits, since eight overflow on a CPU without VNNI.
        quantize_dynamic(
            in_float,
            path,
            list(module.in_int8),
            per_channel=True,
            reduce_range=True,
            nodes_to_exclude=[
                name for name in names if any(part in name for part in module.kept_in_float)
            ],
        )
    finally:
        logging.root.removeFilter(quiet)
    in_float.unlink()
