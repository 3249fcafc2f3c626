"""Tells whether a scene has changed enough to be worth encoding again."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from safety_monitor.core.types import Frame

# The number of cells along each side of a frame. Each cell averages a sensor's noise away, and is
# still smaller than what the detector can find.
_CELLS = 96
# A cell has changed if one of its colours differs by this many levels, out of 255.
_LEVELS = 10


class ChangeDetector:
    """Compares each frame with the last one that differed, so that a slow drift adds up."""

    def __init__(self) -> None:
        self._reference: tuple[Frame, NDArray[np.int16]] | None = None

    def marked(self, frame: Frame) -> Frame:
        """Returns the frame, with `same_as` set if nothing has changed."""
        small = Image.fromarray(frame.pixels).resize((_CELLS, _CELLS), Image.Resampling.BOX)
        cells = np.asarray(small, np.int16)
        if self._reference and np.abs(cells - self._reference[1]).max() < _LEVELS:
            return replace(frame, same_as=self._reference[0])
        self._reference = frame, cells
        return frame
