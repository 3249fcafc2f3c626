"""The encodings of sensor_msgs/Image."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_IMAGE_PIXELS
from safety_monitor.core.types import Pixels

_ALIASES = {
    "8uc1": "mono8",
    "8uc3": "bgr8",
    "8uc4": "bgra8",
    "yuv422": "uyvy",
    "yuv422_yuy2": "yuyv",
    "yuy2": "yuyv",
}
_DEPTH = ("16uc1", "16sc1", "32fc1", "64fc1")
_LAYOUT = re.compile(r"(rgb|bgr|rgba|bgra|mono|bayer_(?:rggb|bggr|gbrg|grbg))(8|16)")


def decode_raw(
    data: Any, encoding: str, width: int, height: int, step: int, big_endian: bool = False
) -> Pixels:
    """`data` is any buffer of bytes, and `step` the length of a row with its padding."""
    name = _ALIASES.get(encoding.lower(), encoding.lower())
    if name in _DEPTH:
        raise BadInputError(f"{encoding} is a depth image. Use the camera's colour topic.")
    if not 0 < width * height <= MAX_IMAGE_PIXELS:
        raise BadInputError(
            f"The frame is {width}x{height}. Send from 1 to {MAX_IMAGE_PIXELS:,} pixels."
        )
    if name in ("uyvy", "yuyv"):
        return _from_yuv(_rows(data, width * 2, height, step), name)
    match = _LAYOUT.fullmatch(name)
    if not match:
        raise BadInputError(
            f"The encoding {encoding!r} is unknown. Send rgb, bgr, mono, Bayer, UYVY or YUYV."
        )
    order, size = match[1], int(match[2]) // 8
    channels = len(order) if order[:3] in ("rgb", "bgr") else 1
    values = _rows(data, width * channels * size, height, step)
    if size == 2:
        wide = np.ascontiguousarray(values).view(">u2" if big_endian else "<u2")
        values = ((wide.astype(np.uint32) + 128) // 257).astype(np.uint8)
    if order.startswith("bayer"):
        return _from_bayer(values, order[-4:])
    picks = [0, 0, 0] if order == "mono" else [order.index(colour) for colour in "rgb"]
    pixels = values.reshape(height, width, channels)
    return np.ascontiguousarray(pixels if order == "rgb" else pixels[..., picks])


def _rows(data: Any, length: int, height: int, step: int) -> Pixels:
    buffer = np.frombuffer(data, np.uint8)
    step = step or length
    if step < length or len(buffer) < step * height:
        raise BadInputError(
            f"The frame needs {height} rows of {length} bytes, but has a step of {step} and "
            f"{len(buffer)} bytes. Check the camera's driver."
        )
    return buffer[: step * height].reshape(height, step)[:, :length]


def _from_yuv(rows: Pixels, order: str) -> Pixels:
    """BT.601 with studio swing, as OpenCV assumes."""
    if rows.shape[1] % 4:
        raise BadInputError(f"A {order} frame needs an even width. Check the camera's driver.")
    luma = 1.164 * np.maximum(rows[:, order.index("y") :: 2].astype(np.float32) - 16, 0)
    u, v = (np.repeat(rows[:, order.index(c) :: 4].astype(np.float32) - 128, 2, 1) for c in "uv")
    colours = [luma + 1.596 * v, luma - 0.391 * u - 0.813 * v, luma + 2.018 * u]
    return _bytes(np.stack(colours, axis=-1))


def _from_bayer(mosaic: Pixels, pattern: str) -> Pixels:
    """Bilinear: each missing colour is the mean of its nearest samples."""
    from scipy.ndimage import convolve

    tent = np.outer([0.5, 1, 0.5], [0.5, 1, 0.5])
    cross = np.array([[0, 0.25, 0], [0.25, 1, 0.25], [0, 0.25, 0]])
    planes = []
    for colour in "rgb":
        plane = np.zeros(mosaic.shape, np.float32)
        for place in (index for index, letter in enumerate(pattern) if letter == colour):
            plane[place // 2 :: 2, place % 2 :: 2] = mosaic[place // 2 :: 2, place % 2 :: 2]
        planes.append(convolve(plane, cross if colour == "g" else tent, mode="mirror"))
    return _bytes(np.stack(planes, axis=-1))


def _bytes(values: NDArray[Any]) -> Pixels:
    pixels: Pixels = np.clip(values + 0.5, 0, 255).astype(np.uint8)
    return pixels
