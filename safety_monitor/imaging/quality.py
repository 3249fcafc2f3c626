"""Tells a picture from the lack of one."""

import numpy as np

from safety_monitor.core.limits import MAX_IMAGE_PIXELS
from safety_monitor.core.types import Pixels

# The fewest pixels that a picture may have along a side.
_SMALLEST_SIDE = 16
# A picture is black if nearly all of it is below this level, out of 255.
_DARK = 16
# A picture is saturated if nearly all of it is above this level.
_BRIGHT = 245
# A picture is one flat colour if nearly all of it lies within this many levels.
_FLAT = 3
# A picture can be mere noise only if the mean of every patch is below this level.
_DIM = 48


def picture_problem(pixels: Pixels) -> str:
    """Returns why nothing could be seen in these pixels, or "" if something could."""
    if pixels.dtype != np.uint8 or pixels.ndim != 3 or pixels.shape[2] != 3:
        return "is not RGB bytes. Give a uint8 array of [height, width, 3]"
    height, width = pixels.shape[:2]
    if min(height, width) < _SMALLEST_SIDE or height * width > MAX_IMAGE_PIXELS:
        return (
            f"is {width}x{height}. Send at least {_SMALLEST_SIDE} pixels a side, and at most "
            f"{MAX_IMAGE_PIXELS:,} in all"
        )
    sample = pixels[:: max(height // 64, 1), :: max(width // 64, 1)].reshape(-1, 3)
    low, high = np.percentile(sample, [2, 98], axis=0)
    if high.max() < _DARK:
        return "is black. Uncover the lens or turn on a light"
    if low.min() > _BRIGHT:
        return "is saturated. Lower the exposure or turn the camera from the light"
    if (high - low).max() < _FLAT:
        return "is one flat colour. Uncover the lens and check the driver"
    # Noise averages out over a patch, and a scene does not.
    grey = sample.mean(axis=1).reshape(len(range(0, height, max(height // 64, 1))), -1)
    patches = [
        patch.mean() for row in np.array_split(grey, 8) for patch in np.array_split(row, 8, 1)
    ]
    if max(patches) < _DIM and np.ptp(patches) < max(_FLAT, grey.std()):
        return "is only the sensor's noise. Uncover the lens or turn on a light"
    return ""
