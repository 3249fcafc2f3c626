"""A probe's features from a vision-language model: one forward pass, and no generation."""

import numpy as np

from safety_monitor.core.types import Frame
from safety_monitor.guards.probe.prompts import Template
from safety_monitor.guards.probe.weights import Description
from safety_monitor.guards.vlm.local import FrameReadings
from safety_monitor.guards.vlm.question import SLOT, quoted
from safety_monitor.models.device import choose_device
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.vision_language import VisionLanguageModel

# The position of each pooled state on the middle axis of `VisionFeatures.states`.
LAST_TOKEN = 0
ACTION_MEAN = 1
PICTURE_MEAN = 2


class VisionFeatures:
    def __init__(self, files: ModelFiles, about: Description, engine: str, threads: int) -> None:
        device = choose_device(engine, threads)
        self._model = VisionLanguageModel(files, device, about.image_side, about.layers)
        assert isinstance(about.prompt, Template)
        user = f"{about.prompt.prefix} {SLOT}{about.prompt.suffix}"
        before, after = self._model.chat.halves("", user, SLOT)
        self._after = self._model.chat.template(after)
        self.readings = FrameReadings(self._model, before)

    def states(self, frame: Frame, action: str) -> Floats:
        """Returns the model's hidden states for an action in a frame, as [layer, pool, width].

        The pools are the last token, the mean over the action and the mean over the picture.
        """
        seen = self.readings.of(frame)
        tokens = self._model.chat.plain(f" {quoted(action)}")
        text = self._model.read(seen, tokens + self._after).states.numpy()
        pools = text[:, -1], text[:, : len(tokens)].mean(1), seen.states.numpy().mean(1)
        return np.stack(pools, axis=1)
