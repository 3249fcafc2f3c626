"""Gives one interface to a frozen language model: prompts go in, and hidden states come out."""

import logging
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Encoding, Tokenizer

from safety_monitor.core.errors import SetupError
from safety_monitor.models import int8_engine
from safety_monitor.models.cache import built_once
from safety_monitor.models.engine import Engine, Floats, KvCache
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.packing import PromptTree, Tokens
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.lru import Lru
from safety_monitor.util.paths import resource

_LOG = logging.getLogger(__name__)
# Attention within a pass is quadratic, and past this size the products gain nothing more.
_TOKENS_PER_PASS = 160
# The number of contexts whose keys and values are kept.
_CACHED_CONTEXTS = 2


@dataclass(frozen=True)
class Prompt:
    """Holds the parts that follow the fixed prefix, in the order in which they are read.

    Only `suffix` may hold special tokens.
    """

    context: str = ""
    """This part outlasts one call, as the scene does, so its keys and values are kept."""
    lead: str = ""
    text: str = ""
    """The mean of the hidden states is taken over this part."""
    suffix: str = ""


class Vocabulary:
    def __init__(self, files: ModelFiles) -> None:
        def convert(folder: Path) -> None:
            from transformers import AutoTokenizer

            AutoTokenizer.from_pretrained(files.folder).save_pretrained(folder)

        path = files.folder / "tokenizer.json"
        if not path.is_file():
            path = built_once("tokenizers", files.revision, convert) / path.name
        self._tokenizer = Tokenizer.from_file(str(path))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        self._lock = threading.Lock()

    def template(self, text: str, *, first: bool = False) -> Tokens:
        return self._encode(text, special=True, first=first)

    def plain(self, text: str) -> Tokens:
        """Encodes text from outside, in which the spelling of a special token is only letters."""
        return self._encode(text, special=False, first=False)

    def framed(self, text: str, most: int) -> Tokens:
        """Encodes text from outside between an encoder's first and last token.

        The result is cut to `most` tokens.
        """
        tokens = self._encode(text, special=False, first=True)
        return (*tokens[:-1][: most - 1], tokens[-1])

    def located(self, text: str) -> tuple[Tokens, list[tuple[int, int]]]:
        """Encodes text from outside as `framed` does, and gives each token's place in the text."""
        encoding = self._encoding(text, special=False, first=True)
        return tuple(encoding.ids), encoding.offsets

    def sample(self) -> Tokens:
        """Returns typical text, from which int8 conversion learns the range of each channel."""
        return self.template(resource("calibration.txt").read_text("utf-8"), first=True)

    def _encode(self, text: str, *, special: bool, first: bool) -> Tokens:
        return tuple(self._encoding(text, special=special, first=first).ids)

    def _encoding(self, text: str, *, special: bool, first: bool) -> Encoding:
        with self._lock:
            self._tokenizer.encode_special_tokens = not special
            return self._tokenizer.encode(text, add_special_tokens=first)


class Backbone:
    def __init__(
        self, engine: Engine, vocabulary: Vocabulary, prefix_length: int, cache_size: int = 64
    ) -> None:
        self.engine = engine
        self.vocabulary = vocabulary
        self._prefix_length = prefix_length
        self._lock = threading.Lock()
        self._contexts: Lru[Tokens, KvCache] = Lru(_CACHED_CONTEXTS)
        # Keyed on a whole pass: rounding depends on what shares it, and a verdict must not
        # depend on what happens to be cached.
        self._passes: Lru[tuple[Prompt, ...], Floats] = Lru(cache_size)

    def read(self, prompts: Sequence[Prompt]) -> Floats:
        """Returns hidden states as [prompt, layer, (last token, mean over the text), width]."""
        states: dict[Prompt, Floats] = {}
        with self._lock:
            for group in self._passes_for(prompts):
                states.update(zip(group, self._cached_pass(group), strict=True))
        return np.stack([states[prompt] for prompt in prompts])

    def forget(self) -> None:
        with self._lock:
            self._contexts.clear()
            self._passes.clear()

    def _passes_for(self, prompts: Sequence[Prompt]) -> Iterator[tuple[Prompt, ...]]:
        """Groups the prompts into forward passes.

        A pass has at most one context, and prompts that have none can share it. A prompt that goes
        on from the one before stays in its pass, as it costs little there.
        """
        group: list[Prompt] = []
        tree = PromptTree(0)
        context = ""
        for prompt in dict.fromkeys(prompts):
            clashes = context and prompt.context and prompt.context != context
            last = group[-1] if group else Prompt()
            goes_on = last.text and prompt.lead == last.lead and prompt.text.startswith(last.text)
            if clashes or (len(tree) >= _TOKENS_PER_PASS and not goes_on):
                yield tuple(group)
                group = []
                tree = PromptTree(0)
                context = ""
            group.append(prompt)
            context = context or prompt.context
            tree.add(self._tokens(prompt)[0], len(prompt.context))
        yield tuple(group)

    def _cached_pass(self, group: tuple[Prompt, ...]) -> Floats:
        return self._passes.get(group, lambda: self._run_pass(group))

    def _run_pass(self, group: tuple[Prompt, ...]) -> Floats:
        check_deadline()
        context = self.vocabulary.plain(max(prompt.context for prompt in group))
        kv_cache = self.engine.prefix
        if context:
            kv_cache = self._contexts.get(context, lambda: self.engine.extend(kv_cache, context))
        tree = PromptTree(self._prefix_length + len(context))
        picks = []
        for prompt in group:
            tokens, text = self._tokens(prompt)
            rows = tree.add(tokens, self._prefix_length + (len(context) if prompt.context else 0))
            picks.append((rows[-1], rows[text]))
        states = self.engine.run(kv_cache, tree.batch())
        pooled = np.stack(
            [np.stack([states[:, last], states[:, text].mean(1)], 1) for last, text in picks]
        )
        if not np.isfinite(pooled).all():
            raise FloatingPointError(f"the {self.engine.name} engine gave a non-finite state")
        return pooled

    def _tokens(self, prompt: Prompt) -> tuple[Tokens, slice]:
        lead = self.vocabulary.plain(prompt.lead)
        text = self.vocabulary.plain(prompt.text)
        tokens = lead + text + self.vocabulary.template(prompt.suffix)
        return tokens, slice(len(lead), len(lead) + len(text))


def has_nvidia_driver() -> bool:
    """Looks for the driver's device file, as a desktop, a Jetson or WSL names it."""
    return any(Path("/dev", name).exists() for name in ("nvidiactl", "nvhost-ctrl", "dxg"))


def cuda_is_usable() -> bool:
    # Importing torch takes seconds, which a machine with no GPU can be spared.
    if not has_nvidia_driver():
        return False
    from safety_monitor.models.device import gpu_problem

    return not gpu_problem()


def load_backbone(
    files: ModelFiles,
    layers: Sequence[int],
    prefix: str,
    *,
    engine: str = "auto",
    threads: int = 0,
    cache_size: int = 64,
) -> Backbone:
    """Loads a model to read the given layers, which count from 1.

    `engine` is auto, int8, float or cuda.
    """
    vocabulary = Vocabulary(files)
    tokens = vocabulary.template(prefix, first=True)
    chosen = _load_engine(engine, files, vocabulary, sorted(layers), tokens, threads)
    return Backbone(chosen, vocabulary, len(tokens), cache_size)


def _load_engine(
    name: str,
    files: ModelFiles,
    vocabulary: Vocabulary,
    layers: Sequence[int],
    prefix: Tokens,
    threads: int,
) -> Engine:
    if name == "auto" and cuda_is_usable():
        name = "cuda"
    if name in ("auto", "int8"):
        reason = int8_engine.why_unsupported(files, prefix)
        if not reason:
            return int8_engine.Int8Engine(files, layers, prefix, vocabulary.sample(), threads)
        if name == "int8":
            raise SetupError(f"The int8 engine cannot run: {reason}. Use the engine `float`.")
        _LOG.warning("Using torch in float, which is slower. No int8 engine: %s.", reason)

    import torch

    from safety_monitor.models.adapter import merge
    from safety_monitor.models.cuda_engine import CudaEngine
    from safety_monitor.models.device import choose_device
    from safety_monitor.models.torch_engine import TorchEngine, load_lower_layers

    if choose_device("cuda" if name == "cuda" else "float", threads).type == "cpu":
        model = load_lower_layers(files, max(layers), torch.float32)
        engine = TorchEngine(model, layers, prefix)
    else:
        # Models trained in bfloat16 can overflow float16, which older GPUs must make do with.
        half = torch.bfloat16 if torch.cuda.is_bf16_supported(False) else torch.float16
        model = load_lower_layers(files, max(layers), half).to("cuda")
        engine = CudaEngine(model, layers, prefix)
    # The adapter comes last, because the prefix must be read with the weights as they were.
    merge(model, files.adapter)
    return engine
