"""JPEG, PNG and other picture files, told apart by their content."""

import io
import re
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_IMAGE_PIXELS
from safety_monitor.core.types import Frame, Pixels
from safety_monitor.imaging.raw import from_bayer, to_eight_bits, video_advice

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "PPM", "GIF")
_BAYER = re.compile(r"bayer_(rggb|bggr|gbrg|grbg)")
_VIDEO = re.compile(r"(?i)h\.?26[45]|hevc|av1|vp[89]|theora")


def decode_compressed(data: bytes, described_as: str = "") -> Pixels:
    """Returns the RGB pixels of a picture file's content.

    `described_as` is a CompressedImage's `format`, which tells what the content cannot.
    """
    if "compresseddepth" in described_as.lower() or described_as.upper().startswith(
        ("16UC", "32F")
    ):
        raise BadInputError(f"{described_as} is a depth image. Use the camera's colour topic.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height > MAX_IMAGE_PIXELS:
            raise Image.DecompressionBombError
        if picture.mode.startswith("I"):
            picture = Image.fromarray(to_eight_bits(np.asarray(picture)))
        if picture.format == "JPEG" and _ends_in_filler(np.asarray(picture)):
            raise BadInputError("The JPEG is cut short. Check the camera's cable and bandwidth.")
        if picture.mode == "L" and (mosaic := _BAYER.match(described_as.lower())):
            return from_bayer(np.asarray(picture), mosaic[1])
        return np.asarray(ImageOps.exif_transpose(picture).convert("RGB"))
    except Image.DecompressionBombError:
        raise BadInputError(
            f"The picture has more than {MAX_IMAGE_PIXELS:,} pixels. Scale it down."
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        if _VIDEO.search(described_as) or data.startswith((b"\0\0\0\1", b"\0\0\1")):
            raise BadInputError(video_advice(described_as or "H.264")) from None
        raise BadInputError("The picture is damaged or is no picture. Use a JPEG or PNG.") from None


def _ends_in_filler(pixels: Pixels) -> bool:
    """Returns whether the last tenth of a picture's rows is exactly mid grey.

    The decoder paints what is missing in that colour, and reports nothing.
    """
    return bool((pixels[-max(len(pixels) // 10, 1) :] == 128).all())


def encode_jpeg(pixels: Pixels, longest_side: int) -> bytes:
    picture = Image.fromarray(pixels)
    data = io.BytesIO()
    picture.thumbnail((longest_side, longest_side), Image.Resampling.BICUBIC)
    picture.save(data, "JPEG", quality=90)
    return data.getvalue()


def read_frame(path: Path | bytes) -> Frame:
    """Reads a frame from a picture file, or from the content of one."""
    if isinstance(path, bytes):
        return Frame(decode_compressed(path))
    try:
        return Frame(decode_compressed(path.read_bytes()), camera=str(path))
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
