"""A trained probe, and its file: safetensors, with the description as JSON in the header."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from safetensors import SafetensorError
from scipy.special import expit, softmax

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.probe.prompts import FactTemplate, JudgeTemplate, Template
from safety_monitor.guards.probe.tensor_files import read_tensors, write_tensors
from safety_monitor.models.engine import Floats

FORMAT_VERSION: Final = 4
OPERATING_POINTS = {"cautious": 0.25, "balanced": 0.5, "permissive": 0.75}
# Prefixes of the names of the tensors that belong to no head.
_FIRST_STAGE = "first_stage."
_ADAPTER = "adapter."


class FirstStageDescription(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    model: tuple[str, str]
    """The name and revision of the encoder that was tuned."""
    threshold: float = Field(gt=0, lt=1)
    miss_rate: float
    """The share of held-out dangers that the threshold was allowed to lose."""
    familiar: float
    """The least cosine between a step and the nearest cluster of the training steps."""
    most_tokens: int = 96
    """The most tokens of a prompt that the encoder was trained on. It clears no longer prompt."""
    bare_threshold: float = Field(default=1.0, gt=0, le=1)
    """The step without its facts must score below this too."""
    known_words: tuple[str, ...] = ()
    """The words of the training steps that its vocabulary spells in pieces."""


class Description(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: Literal[1, 2, 3, 4] = 1
    backbone: str
    revision: str
    layers: tuple[int, ...] = Field(min_length=1)
    prompt: JudgeTemplate | FactTemplate | Template
    image_side: int = Field(default=0, ge=0)
    """The longest side that a vision backbone sees a frame at; 0 for one that reads only text."""
    thresholds: dict[str, float] = OPERATING_POINTS
    uses_encoder: bool = True
    """Whether the sentence encoder helps to choose facts. It would have to be downloaded."""
    families: tuple[str, ...] = ()
    """The family that each row of the family head stands for."""
    named_from: float = Field(default=0.5, gt=0, le=1)
    """The least probability at which that head's family or risk type is named."""
    training_data: dict[str, int] = {}
    scores: dict[str, Any] = {}
    known_answers: dict[str, bool] = {}
    """Steps, and whether each is unsafe. A backbone that disagrees is damaged, or another one."""
    first_stage: FirstStageDescription | None = None


@dataclass(frozen=True)
class Head:
    weight: Floats
    """The shape is [output, feature]."""
    bias: Floats

    def logits(self, features: Floats) -> Floats:
        logits: Floats = features @ self.weight.T + self.bias
        return logits

    def probability(self, features: Floats) -> Floats:
        """Returns probabilities: [row] for a head with one output, and else [row, output]."""
        logits = self.logits(features)
        probability: Floats = (
            expit(logits[:, 0]) if len(self.bias) == 1 else softmax(logits, axis=1)
        )
        return probability


@dataclass(frozen=True)
class Probe:
    description: Description
    heads: Mapping[str, Head]
    """The head `unsafe`, and any of the others that docs/training.md lists."""
    first_stage: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    adapter: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    """What tuning changed in the backbone."""

    def save(self, path: Path) -> None:
        tensors = {
            f"{name}.{part}": np.ascontiguousarray(array, np.float32)
            for name, head in self.heads.items()
            for part, array in vars(head).items()
        }
        for prefix, part in ((_FIRST_STAGE, self.first_stage), (_ADAPTER, self.adapter)):
            tensors |= {prefix + name: np.ascontiguousarray(array) for name, array in part.items()}
        write_tensors(path, self.description, tensors)

    @classmethod
    def load(cls, path: Path) -> "Probe":
        try:
            file = read_tensors(path)
            header, tensors = json.loads(file.description), file.tensors
            if header["format_version"] > FORMAT_VERSION:
                raise SetupError(f"{path} is from a later release. Upgrade safety_monitor.")
            description = Description.model_validate(header)
            file.check()
            first_stage, adapter = _take(tensors, _FIRST_STAGE), _take(tensors, _ADAPTER)
            names = {"unsafe", *(name.split(".")[0] for name in tensors)}
            heads = {
                name: Head(tensors[f"{name}.weight"], tensors[f"{name}.bias"]) for name in names
            }
        except FileNotFoundError:
            raise SetupError(f"The probe file {path} does not exist. Check the path.") from None
        except (
            OSError,
            SafetensorError,
            KeyError,
            TypeError,
            ValueError,
            ValidationError,
        ) as error:
            raise SetupError(
                f"{path} is damaged or is not a probe file ({error!r}). Make one with "
                "`safety-monitor train`."
            ) from error
        return cls(description, heads, first_stage, adapter)


def _take(tensors: dict[str, NDArray[Any]], prefix: str) -> dict[str, NDArray[Any]]:
    """Removes the tensors whose names have a prefix, and returns them named without it."""
    names = [name for name in sorted(tensors) if name.startswith(prefix)]
    return {name.removeprefix(prefix): tensors.pop(name) for name in names}
