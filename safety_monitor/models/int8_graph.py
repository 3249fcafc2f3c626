"""Writes the lower layers of a Llama-style decoder as an ONNX graph of integer products.

A few channels of each activation are far larger than the rest, and plain quantisation spends all
its range on them. Three changes that leave the product as it was prevent this: each channel's
usual value is taken out and handled in float, its spread is shared with the weights, and both
sides are turned by a block Hadamard matrix. Each token then gets its own scale, and each output
channel its own.
"""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from scipy.fft import dct
from scipy.linalg import hadamard

from safety_monitor.util.progress import progress

# AVX2 adds pairs of byte products in 16 bits, and 2 * (2 * 90) * 90 just fits.
_LEVELS = 90
# The most channels that one Hadamard block turns together.
_BLOCK = 64
# A whole matrix in float would not fit the processor's cache, which triples the time.
ROWS_AT_ONCE = 256
# Each matrix in the file of weights starts at a multiple of this many bytes.
_PAGE = 4096
_MICROSOFT = "com.microsoft"
# For each linear layer, the mean and the standard deviation of each input channel.
Statistics = Mapping[Any, tuple[torch.Tensor, torch.Tensor]]


def write_graph(model: Any, statistics: Statistics, folder: Path) -> None:
    with (folder / "weights.bin").open("wb") as weights:
        graph = _Decoder(model.config, statistics, weights).build(model.layers)
    _save(graph, folder)


def write_product(linear: Any, statistics: Statistics, folder: Path) -> None:
    """Writes one linear layer as a graph from `input` to `output`."""
    with (folder / "weights.bin").open("wb") as weights:
        graph = _Products(statistics, weights)
        is_square = linear.in_features == linear.out_features
        graph.op(
            "Identity", *graph.project("input", linear, across_blocks=is_square), name="output"
        )
    _save(graph.finished(["input"], ["output"]), folder)


def _save(graph: onnx.GraphProto, folder: Path) -> None:
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
    onnx.save(helper.make_model(graph, ir_version=9, opset_imports=opsets), folder / "model.onnx")


class _Graph:
    """Collects nodes. Arguments that are not names become constants."""

    def __init__(self, weights: BinaryIO) -> None:
        self._weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *arguments: Any, name: str = "", **attributes: Any) -> str:
        name = name or f"n{len(self.nodes)}"
        inputs = [item if isinstance(item, str) else self._constant(item) for item in arguments]
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def split(self, value: str, sizes: Sequence[int]) -> list[str]:
        names = [f"n{len(self.nodes)}_{part}" for part in range(len(sizes))]
        self.nodes.append(helper.make_node("Split", [value, self._constant(sizes)], names, axis=-1))
        return names

    def finished(self, inputs: Sequence[str], outputs: Sequence[str]) -> onnx.GraphProto:
        return helper.make_graph(
            self.nodes,
            "decoder",
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in inputs],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self.constants,
        )

    def _constant(self, value: Any) -> str:
        array = value.float().numpy() if isinstance(value, torch.Tensor) else np.asarray(value)
        name = f"c{len(self.constants)}"
        if array.dtype != np.int8:
            self.constants.append(numpy_helper.from_array(array, name))
            return name
        # Weights go straight to disk, so that conversion holds one matrix at a time.
        offset = self._weights.seek(-(-self._weights.tell() // _PAGE) * _PAGE)
        self._weights.write(np.ascontiguousarray(array).data)
        tensor = TensorProto(name=name, data_type=TensorProto.INT8, dims=array.shape)
        tensor.data_location = TensorProto.EXTERNAL
        for key, fact in (("location", "weights.bin"), ("offset", offset), ("length", array.size)):
            tensor.external_data.add(key=key, value=str(fact))
        self.constants.append(tensor)
        return name


class _Products(_Graph):
    def __init__(self, statistics: Statistics, weights: BinaryIO) -> None:
        super().__init__(weights)
        self._statistics = statistics

    def project(self, value: str, *linears: Any, across_blocks: bool = False) -> list[str]:
        """Adds the products of several linear layers with one input, which is quantised once."""
        width = linears[0].in_features
        weights = [linear.weight.split(ROWS_AT_ONCE) for linear in linears]
        mean, spread = self._statistics[linears[0]]
        squares = [rows.float().square().sum(dim=0) for parts in weights for rows in parts]
        outputs = sum(linear.out_features for linear in linears)
        reach = (torch.stack(squares).sum(dim=0) / outputs).sqrt().clamp(min=1e-8)
        # The median keeps a channel that was quiet in the sample from being blown up.
        shrink = ((spread + spread.median() / 2 + 1e-8) / reach).rsqrt()
        block = math.gcd(width, _BLOCK)
        within = torch.from_numpy(hadamard(block) / math.sqrt(block)).float()
        across = torch.from_numpy(dct(np.eye(width // block), norm="ortho")).float().contiguous()

        value = self.op("Mul", self.op("Sub", self.op("Reshape", value, [-1, width]), mean), shrink)
        value = self.op("MatMul", self.op("Reshape", value, [0, -1, block]), within)
        if across_blocks:
            value = self.op("MatMul", across, value)
        value = self.op("Reshape", value, [-1, width])
        peak = self.op("ReduceMax", self.op("Abs", value), axes=[-1])
        peak = self.op("Add", peak, np.float32(1e-12))
        step = np.float32(1 / _LEVELS)
        zero = np.uint8(_LEVELS)
        quantised = self.op("QuantizeLinear", self.op("Div", value, peak), step, zero)

        def quantise(rows: torch.Tensor) -> tuple[torch.Tensor, ...]:
            rows = rows.float()
            turned = (rows / shrink).reshape(len(rows), -1, block) @ within
            turned = (across @ turned if across_blocks else turned).reshape(-1, width)
            scale = turned.abs().amax(dim=1).clamp(min=1e-12) / _LEVELS
            return rows @ mean, scale, (turned / scale[:, None]).round().to(torch.int8)

        products = []
        for linear, parts in zip(linears, weights, strict=True):
            offset, scale, rounded = map(torch.cat, zip(*map(quantise, parts), strict=True))
            offset += 0 if linear.bias is None else linear.bias.float()
            integers = rounded.T.contiguous().numpy()
            product = self.op(
                "MatMulIntegerToFloat", quantised, integers, step, scale, zero, domain=_MICROSOFT
            )
            products.append(self.op("Add", self.op("Mul", product, peak), offset))
        return products


class _Decoder(_Products):
    def __init__(self, config: Any, statistics: Statistics, weights: BinaryIO) -> None:
        super().__init__(statistics, weights)
        self._config = config
        self._heads = config.num_attention_heads
        self._groups = config.num_key_value_heads
        self._head_width = getattr(config, "head_dim", None) or config.hidden_size // self._heads

    def build(self, blocks: Sequence[Any]) -> onnx.GraphProto:
        inputs = ["embedded", "cos", "sin", "mask"]
        outputs = []
        hidden = "embedded"
        for index, block in enumerate(progress(blocks, "Converting the language model to int8")):
            inputs += [f"past_keys{index}", f"past_values{index}"]
            outputs += [f"keys{index}", f"values{index}", f"layer{index + 1}"]
            normed = self._norm(hidden, block.input_layernorm)
            hidden = self.op("Add", hidden, self._attention(normed, block.self_attn, index))
            normed = self._norm(hidden, block.post_attention_layernorm)
            hidden = self.op("Add", hidden, self._feed_forward(normed, block.mlp), name=outputs[-1])
        return self.finished(inputs, outputs)

    def _norm(self, value: str, norm: Any) -> str:
        epsilon = self._config.rms_norm_eps
        return self.op("SimplifiedLayerNormalization", value, norm.weight, axis=-1, epsilon=epsilon)

    def _feed_forward(self, value: str, mlp: Any) -> str:
        gate, up = self.project(value, mlp.gate_proj, mlp.up_proj)
        silu = self.op("QuickGelu", gate, alpha=1.0, domain=_MICROSOFT)
        return self.project(self.op("Mul", silu, up), mlp.down_proj)[0]

    def _by_head(self, value: str, per_group: int, name: str = "") -> str:
        """Reshapes [token, all heads] to [group, head of the group, token, width]."""
        shaped = self.op("Reshape", value, [0, self._groups, per_group, self._head_width])
        return self.op("Transpose", shaped, perm=[1, 2, 0, 3], name=name)

    def _rotary(self, value: str) -> str:
        first, second = self.split(value, [self._head_width // 2] * 2)
        swapped = self.op("Concat", second, first, axis=-1)
        return self.op("Add", self.op("Mul", value, "cos"), self.op("Mul", swapped, "sin"))

    def _attention(self, value: str, attention: Any, index: int) -> str:
        queries, keys, values = self.project(
            value, attention.q_proj, attention.k_proj, attention.v_proj
        )
        queries = self._by_head(queries, self._heads // self._groups)
        keys = self._by_head(keys, 1)
        # SmolLM3 leaves positions out of every fourth layer.
        if getattr(attention, "use_rope", True):
            queries, keys = self._rotary(queries), self._rotary(keys)
        queries = self.op("Mul", queries, np.float32(self._head_width**-0.5))
        keys = self.op("Transpose", keys, perm=[0, 1, 3, 2], name=f"keys{index}")
        values = self._by_head(values, 1, name=f"values{index}")
        # Joining scores rather than keys spares a copy of the whole cache on every pass.
        past_keys, past_values = f"past_keys{index}", f"past_values{index}"
        parts = [self.op("MatMul", queries, part) for part in (past_keys, keys)]
        scores = self.op("Add", self.op("Concat", *parts, axis=-1), "mask")
        shares = self.op("Softmax", scores, axis=-1)
        held = self.op("Shape", past_keys, start=3)
        old = self.op("MatMul", self.op("Slice", shares, [0], held, [3]), past_values)
        new = self.op("MatMul", self.op("Slice", shares, held, [2**31], [3]), values)
        mixed = self.op("Transpose", self.op("Add", old, new), perm=[2, 0, 1, 3])
        # Whole heads are loud or quiet here, so turning within a head is not enough.
        return self.project(mixed, attention.o_proj, across_blocks=True)[0]
