"""Makes a bag from photos and commands, so that replay can be tried without a robot."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from safety_monitor.bags.writer import new_bag
from safety_monitor.core.types import Pixels, Stamp

_SECOND = 10**9


def record_script(
    path: Path, script: Sequence[tuple[Pixels, str]], rate: int = 2, seconds: int = 5
) -> None:
    """Each photo is filmed for `seconds`, and its command comes halfway through."""
    start, frames = time.time_ns(), rate * seconds
    with new_bag(path) as bag:
        for scene, (photo, action) in enumerate(script):
            for number in range(frames):
                now = start + (scene * frames + number) * _SECOND // rate
                # One pixel flickers, as a sensor's would, or the camera would count as frozen.
                pixels = np.array(photo)
                pixels[0, 0] = number % 256
                bag.image("/camera/image_raw", now, pixels, Stamp(*divmod(now, _SECOND)))
                if number == frames // 2:
                    bag.text("/planner/action", now + 1, action)
