"""Runs an image-text model so that a frame is encoded once, for any number of questions."""

import copy
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
import transformers
from PIL import Image

from safety_monitor.core.errors import SetupError
from safety_monitor.core.types import Pixels
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.packing import Tokens
from safety_monitor.models.torch_engine import cache_argument, quieten_transformers
from safety_monitor.util.deadline import check_deadline

# A private-use character, which marks where a rendered prompt is to be cut.
_CUT = "\ue000"


class Chat:
    """Formats one user turn, picture first, cut in two where the text from outside goes."""

    def __init__(self, files: ModelFiles, side: int) -> None:
        quieten_transformers()
        if "vision_config" not in files.config:
            raise SetupError(f"{files.name} cannot see. Choose an image-text model.")
        self.processor = _load_processor(files)
        self.tokenizer = self.processor.tokenizer
        self.side = side
        if hasattr(self.processor.image_processor, "max_image_size"):
            self._use_one_tile(files.config)

    def halves(self, system: str, user: str, slot: str) -> tuple[str, str]:
        """Returns the prompt before `slot` in `user`, and the prompt after it up to the answer."""
        parts = [{"type": "image"}, {"type": "text", "text": user.replace(slot, _CUT)}]
        turns = []
        if system:
            turns.append({"role": "system", "content": [{"type": "text", "text": system}]})
        text = self.processor.apply_chat_template(
            [*turns, {"role": "user", "content": parts}], add_generation_prompt=True, tokenize=False
        )
        before, _, after = text.partition(_CUT)
        return before.removesuffix(" "), after

    def answer_marks(self) -> tuple[str, str]:
        """Returns what the chat format puts between the prompt and an answer, and after it."""
        turns = [{"role": "user", "content": [{"type": "text", "text": "?"}]}]
        answer = {"role": "assistant", "content": [{"type": "text", "text": _CUT}]}
        render = self.processor.apply_chat_template
        prompt = render(turns, add_generation_prompt=True, tokenize=False)
        before, _, after = render([*turns, answer], tokenize=False).partition(_CUT)
        return before[len(prompt) :], after.rstrip()

    def inputs(self, pixels: Pixels, text: str, more: Tokens = ()) -> dict[str, torch.Tensor]:
        picture = Image.fromarray(pixels)
        picture.thumbnail((self.side, self.side), Image.Resampling.BICUBIC)
        inputs = dict(
            self.processor(
                text=[text], images=[[picture]], add_special_tokens=False, return_tensors="pt"
            )
        )
        tail = torch.tensor([more], dtype=torch.long)
        tails = {"input_ids": tail, "attention_mask": torch.ones_like(tail)}
        for name, value in inputs.items():
            if name in tails or name.endswith("token_type_ids"):
                inputs[name] = torch.cat([value, tails.get(name, torch.zeros_like(tail))], dim=1)
        return inputs

    def template(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(text, add_special_tokens=False))

    def plain(self, text: str) -> Tokens:
        """Encodes text from outside, in which the spelling of a special token is only letters."""
        encoded = self.tokenizer(text, add_special_tokens=False, split_special_tokens=True)
        return tuple(encoded["input_ids"])

    def _use_one_tile(self, config: Mapping[str, Any]) -> None:
        """Keeps a frame in one tile, where SmolVLM and its kin would blow it up into 17."""
        cell = config["vision_config"]["patch_size"] * config["scale_factor"]
        cells = max(min(self.side, config["vision_config"]["image_size"]) // cell, 1)
        pictures = self.processor.image_processor
        pictures.do_image_splitting = False
        pictures.size = pictures.max_image_size = {"longest_edge": cells * cell}
        self.processor.image_seq_len = cells**2


def _load_processor(files: ModelFiles) -> Any:
    """Loads the processor without its video part.

    That part would need a torchvision that matches the torch build.
    """
    config = transformers.AutoConfig.from_pretrained(files.folder)
    whole = transformers.PROCESSOR_MAPPING.get(type(config), None)
    if whole is None or "video_processor" not in whole.get_attributes():
        return transformers.AutoProcessor.from_pretrained(files.folder)
    parts = [name for name in whole.get_attributes() if name != "video_processor"]
    stills: Any = type(whole.__name__, (whole,), {"get_attributes": staticmethod(lambda: parts)})
    return stills.from_pretrained(files.folder)


@dataclass(frozen=True)
class Reading:
    """Holds the model's state after some text. Going on from it leaves it unchanged."""

    cache: Any
    position_shift: Any
    """Qwen-VL counts a picture as fewer positions than it has tokens."""
    log_chances: torch.Tensor
    """This holds the log probability of each token that could come next."""
    states: torch.Tensor
    """The hidden states are [layer, token, width], for the layers that were asked for."""


def load_image_text_model(files: ModelFiles, dtype: torch.dtype) -> Any:
    model, report = transformers.AutoModelForImageTextToText.from_pretrained(
        files.checked(), dtype=dtype, use_safetensors=True, output_loading_info=True
    )
    if report["missing_keys"]:
        raise SetupError(f"{files.name} lacks weights, such as {min(report['missing_keys'])}.")
    return model


class VisionLanguageModel:
    def __init__(
        self, files: ModelFiles, device: torch.device, side: int, layers: Sequence[int] = ()
    ) -> None:
        self.files = files
        self.chat = Chat(files, side)
        half = device.type == "cuda" and torch.cuda.is_bf16_supported(False)
        model = load_image_text_model(files, torch.bfloat16 if half else torch.float32)
        self.model = model.eval().requires_grad_(False).to(device)
        depth = model.config.get_text_config().num_hidden_layers
        if max(layers, default=0) > depth:
            raise SetupError(f"{files.name} has layers 1 to {depth}. Choose among those.")
        self._layers = tuple(layers)
        self._cache_argument = cache_argument(model)
        self._lock = threading.Lock()

    def see(self, pixels: Pixels, text: str) -> Reading:
        """Reads a picture with a text that marks the picture's place.

        The states that it returns are those of the picture's tokens.
        """
        inputs = self.chat.inputs(pixels, text)
        is_picture = inputs["input_ids"][0] == self.model.config.image_token_id
        return self._forward(inputs, None, is_picture)

    def read(self, start: Reading, tokens: Tokens) -> Reading:
        check_deadline()
        inputs = {"input_ids": torch.tensor([tokens]), self._cache_argument: _fork(start.cache)}
        return self._forward(
            inputs, start.position_shift, torch.ones(len(tokens), dtype=torch.bool)
        )

    def choose(self, start: Reading, options: Sequence[str]) -> torch.Tensor:
        """Returns the probability of each option's first token. They need not add up to 1."""
        first_tokens = [self.chat.template(option)[0] for option in options]
        if len(set(first_tokens)) < len(first_tokens):
            raise ValueError(f"the first token does not tell {', '.join(options)} apart")
        return start.log_chances[first_tokens].double().exp()

    def spell(self, start: Reading, options: Sequence[str]) -> tuple[str, Reading]:
        """Decodes greedily, allowing only the tokens that lead to one of `options`."""
        left = {option: self.chat.template(option) for option in options}
        position = 0
        while len(left) > 1:
            allowed = sorted({tokens[position] for tokens in left.values()})
            best = allowed[int(start.log_chances[allowed].argmax())]
            left = {option: tokens for option, tokens in left.items() if tokens[position] == best}
            if len(left) == 1:
                break
            start = self.read(start, (best,))
            position += 1
        ((option, tokens),) = left.items()
        return option, self.read(start, tokens[position:])

    def write(self, start: Reading, until: str, limit: int) -> str:
        """Decodes greedily, up to any character of `until` or a special token."""
        tokens: list[int] = []
        special = set(self.chat.tokenizer.all_special_ids)
        while len(tokens) < limit and (token := int(start.log_chances.argmax())) not in special:
            tokens.append(token)
            if set(until) & set(self.chat.tokenizer.decode([token])):
                break
            start = self.read(start, (token,))
        text: str = self.chat.tokenizer.decode(tokens)
        return text[: min((text.index(end) for end in until if end in text), default=None)]

    @torch.no_grad()
    def _forward(self, inputs: Mapping[str, Any], shift: Any, kept: torch.Tensor) -> Reading:
        device = self.model.device
        inner = self.model.model
        moved = {
            name: value.to(device) if torch.is_tensor(value) else value
            for name, value in inputs.items()
        }
        # The shift lives on the model, which the frames and the threads share.
        with self._lock:
            inner.rope_deltas = shift
            output = self.model(
                **moved, use_cache=True, logits_to_keep=1, output_hidden_states=bool(self._layers)
            )
            shift = inner.rope_deltas
        log_chances = output.logits[0, -1].float().log_softmax(0).cpu()
        if log_chances.isnan().any():
            raise FloatingPointError(f"{self.files.name} gave a score that is not a number")
        states = [output.hidden_states[layer][0].float().cpu()[kept] for layer in self._layers]
        stacked = torch.stack(states) if states else torch.empty(0)
        return Reading(output[self._cache_argument], shift, log_chances, stacked)


def _fork(cache: Any) -> Any:
    """Copies a cache without copying its tensors.

    A growing cache replaces its tensors and never writes into them, so they can be shared.
    """
    fork = copy.copy(cache)
    fork.layers = [copy.copy(layer) for layer in cache.layers]
    return fork
