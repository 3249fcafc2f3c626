"""Applies low-rank changes to a decoder's weights.

A matrix `layers.N.PART` changes by `layers.N.PART.up @ layers.N.PART.down`. The fixed prefix of a
prompt is always read with the weights as they were, in tuning too.
"""

from collections.abc import Mapping
from typing import Any

import torch
from numpy.typing import NDArray

from safety_monitor.core.errors import SetupError

UP = ".up"
DOWN = ".down"


@torch.no_grad()
def merge(model: Any, adapter: Mapping[str, NDArray[Any]]) -> None:
    """Adds the adapter to the weights in place, so that a recorded CUDA graph sees the change."""
    weights = dict(model.named_parameters())
    for name in (key.removesuffix(UP) for key in adapter if key.endswith(UP)):
        up, down = (torch.tensor(adapter[name + suffix]).float() for suffix in (UP, DOWN))
        weight = weights.get(f"{name}.weight")
        if weight is None or weight.shape != (len(up), down.shape[1]):
            raise SetupError(
                f"The probe's adapter does not fit {name} of this model. Use the backbone that the "
                "probe was tuned on."
            )
        weight.copy_(weight.float() + (up @ down).to(weight.device))
