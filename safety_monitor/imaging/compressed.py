"""JPEG, PNG and other picture files, told apart by their content."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_IMAGE_PIXELS
from safety_monitor.core.types import Frame, Pixels

_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "PPM", "GIF")


def decode_compressed(data: bytes, described_as: str = "") -> Pixels:
    """`described_as` is a CompressedImage's `format`, which is trusted only to name depth."""
    if "compresseddepth" in described_as.lower() or described_as.upper().startswith(
        ("16UC", "32F")
    ):
        raise BadInputError(f"{described_as} is a depth image. Use the camera's colour topic.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height > MAX_IMAGE_PIXELS:
            raise Image.DecompressionBombError
        if picture.mode.startswith("I"):
            grey = (np.asarray(picture).astype(np.uint32) + 128) // 257
            return np.repeat(grey.astype(np.uint8)[..., None], 3, axis=2)
        return np.asarray(ImageOps.exif_transpose(picture).convert("RGB"))
    except Image.DecompressionBombError:
        raise BadInputError(
            f"The picture has more than {MAX_IMAGE_PIXELS:,} pixels. Scale it down."
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadInputError("The picture is damaged or is no picture. Use a JPEG or PNG.") from None


def encode_jpeg(pixels: Pixels, longest_side: int) -> bytes:
    picture, data = Image.fromarray(pixels), io.BytesIO()
    picture.thumbnail((longest_side, longest_side), Image.Resampling.BICUBIC)
    picture.save(data, "JPEG", quality=90)
    return data.getvalue()


def read_frame(path: Path | bytes) -> Frame:
    """From a picture file, or from its content."""
    if isinstance(path, bytes):
        return Frame(decode_compressed(path))
    try:
        return Frame(decode_compressed(path.read_bytes()), camera=str(path))
    except OSError as error:
        raise BadInputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
