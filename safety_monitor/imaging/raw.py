"""The encodings of sensor_msgs/Image."""

import io
import re
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_IMAGE_PIXELS
from safety_monitor.core.types import Pixels, Stamp

_ALIASES = {
    "8uc1": "mono8",
    "8uc3": "bgr8",
    "8uc4": "bgra8",
    "yuv422": "uyvy",
    "yuv422_yuy2": "yuyv",
    "yuy2": "yuyv",
}
_DEPTH = ("16uc1", "16sc1", "32fc1", "64fc1")
_DEPTH_UNITS = {"16uc1": ("u2", 0.001), "mono16": ("u2", 0.001), "32fc1": ("f4", 1.0)}
_VIDEO = ("h264", "h265", "hevc")
_FILE_STARTS = {b"\x89PNG", *(b"\xff\xd8\xff" + bytes([marker]) for marker in range(0xC0, 0xFF))}
_LAYOUT = re.compile(r"(rgb|bgr|rgba|bgra|mono|bayer_(?:rggb|bggr|gbrg|grbg))(8|16)")


def decode_raw(
    data: Any, encoding: str, width: int, height: int, step: int, big_endian: bool = False
) -> Pixels:
    """Returns the RGB pixels of a raw image.

    `data` is any buffer of bytes, and `step` is the length of a row with its padding.
    """
    name = _ALIASES.get(encoding.lower(), encoding.lower())
    if name in _DEPTH:
        raise BadInputError(f"{encoding} is a depth image. Use the camera's colour topic.")
    if not 0 < width * height <= MAX_IMAGE_PIXELS:
        raise BadInputError(
            f"The frame is {width}x{height}. Send from 1 to {MAX_IMAGE_PIXELS:,} pixels."
        )
    if name in _VIDEO:
        raise BadInputError(video_advice(encoding))
    if bytes(memoryview(data)[:4]) in _FILE_STARTS and _looks_compressed(data):
        raise BadInputError(
            f"The frame says {encoding}, but holds a JPEG or PNG. Correct the driver's pixel "
            "format, or use its compressed topic."
        )
    if name in ("nv12", "nv21", "nv24"):
        return _from_planes(data, name, width, height, step)
    if name in ("uyvy", "yuyv"):
        return _from_yuv(_rows(data, width * 2, height, step), name)
    match = _LAYOUT.fullmatch(name)
    if not match:
        raise BadInputError(
            f"The encoding {encoding!r} is unknown. Send rgb, bgr, mono, Bayer, UYVY, YUYV or NV12."
        )
    order = match[1]
    bytes_per_value = int(match[2]) // 8
    channels = len(order) if order[:3] in ("rgb", "bgr") else 1
    values = _rows(data, width * channels * bytes_per_value, height, step)
    if bytes_per_value == 2:
        wide = np.ascontiguousarray(values).view(">u2" if big_endian else "<u2")
        values = to_eight_bits(wide)
    if order.startswith("bayer"):
        return from_bayer(values, order[-4:])
    picks = [0, 0, 0] if order == "mono" else [order.index(colour) for colour in "rgb"]
    pixels = values.reshape(height, width, channels)
    return np.ascontiguousarray(pixels if order == "rgb" else pixels[..., picks])


def decode_depth(
    data: Any, encoding: str, width: int, height: int, step: int, big_endian: bool = False
) -> NDArray[np.float32]:
    """Returns a depth image in metres. As in REP 118, integers are read as millimetres."""
    kind, scale = _DEPTH_UNITS.get(encoding.lower(), ("", 0.0))
    if not kind or not 0 < width * height <= MAX_IMAGE_PIXELS:
        raise BadInputError(f"It is {encoding!r}, {width}x{height}. Send 16UC1 or 32FC1.")
    rows = np.ascontiguousarray(_rows(data, width * int(kind[1]), height, step))
    return rows.view((">" if big_endian else "<") + kind).astype(np.float32) * np.float32(scale)


def stamp_in(serialised: bytes) -> Stamp:
    """Returns the stamp of a message that starts with a header, without decoding the rest."""
    if len(serialised) < 12:
        return Stamp()
    return Stamp(*struct.unpack_from("<iI" if serialised[1] & 1 else ">iI", serialised, 4))


def to_eight_bits(wide: NDArray[Any]) -> Pixels:
    """Scales 16-bit values to bytes, from the narrowest of 10, 12 or 16 bits that holds them.

    Many drivers put 10 or 12 bits into 16, and do not say so.
    """
    highest = int(wide.max())
    full = next((limit for limit in (1023, 4095) if highest <= limit), 65535)
    return _bytes(wide.astype(np.float32) * np.float32(255 / full))


def video_advice(codec: str) -> str:
    return (
        f"The camera sends {codec} video, whose frames cannot be read one by one. Use its raw or "
        "JPEG topic, or decode it with `image_transport republish`."
    )


def _looks_compressed(data: Any) -> bool:
    """Returns whether the data opens as a JPEG or PNG. A pixel may spell a signature by chance."""
    try:
        Image.open(io.BytesIO(memoryview(data)[:65536]), formats=("JPEG", "PNG"))
    except (OSError, Image.DecompressionBombError):
        return False
    return True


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
    if rows.shape[1] % 4:
        raise BadInputError(f"A {order} frame needs an even width. Check the camera's driver.")
    u, v = (np.repeat(rows[:, order.index(channel) :: 4], 2, 1) for channel in "uv")
    return _to_rgb(rows[:, order.index("y") :: 2], u, v)


def _from_planes(data: Any, name: str, width: int, height: int, step: int) -> Pixels:
    """Returns the RGB pixels of an NV12, NV21 or NV24 image.

    It holds the brightness, and then the two colours in turn, at half the size unless it is NV24.
    """
    scale = 1 if name == "nv24" else 2
    if width % scale or height % scale:
        raise BadInputError(f"An {name} frame needs even sides. Check the camera's driver.")
    buffer = np.frombuffer(data, np.uint8)
    # Some drivers give the whole buffer's length for each row of the picture.
    step = width if (step or width) * height >= len(buffer) else step or width
    luma = _rows(buffer, width, height, step)
    both = _rows(buffer[step * height :], width * 2 // scale, height // scale, step * 2 // scale)
    first, second = (both[:, offset::2].repeat(scale, 0).repeat(scale, 1) for offset in (0, 1))
    return _to_rgb(luma, second, first) if name == "nv21" else _to_rgb(luma, first, second)


def _to_rgb(y: Pixels, blue: Pixels, red: Pixels) -> Pixels:
    """Converts YUV to RGB by BT.601 with studio swing, as OpenCV assumes."""
    luma = 1.164 * np.maximum(y.astype(np.float32) - 16, 0)
    u, v = blue.astype(np.float32) - 128, red.astype(np.float32) - 128
    colours = [luma + 1.596 * v, luma - 0.391 * u - 0.813 * v, luma + 2.018 * u]
    return _bytes(np.stack(colours, axis=-1))


def from_bayer(mosaic: Pixels, pattern: str) -> Pixels:
    """Converts a Bayer mosaic to RGB. Each missing colour is the mean of its nearest samples."""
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
