import io
import json
import subprocess

import numpy as np
import pytest
from PIL import Image
from skimage import data

from safety_monitor.core.errors import BadInputError
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.quality import picture_problem
from safety_monitor.imaging.raw import decode_raw

PHOTO = data.coffee()[100:164, 200:296]
HEIGHT, WIDTH = PHOTO.shape[:2]
BAYER = [f"bayer_{pattern}8" for pattern in ("rggb", "bggr", "gbrg", "grbg")]
COLOUR = ["rgb8", "bgr8", "rgba8", "bgra8", "rgb16", "yuv422", "yuv422_yuy2", *BAYER]


def encoded(encoding):
    """The photo's rows as bytes, little-endian."""
    name = encoding.rstrip("168")
    if name.startswith("yuv"):
        red, green, blue = np.moveaxis(PHOTO.astype(float), 2, 0)
        luma = 16 + 0.257 * red + 0.504 * green + 0.098 * blue
        chroma = 128 - 0.148 * red - 0.291 * green + 0.439 * blue
        chroma[:, 1::2] = (128 + 0.439 * red - 0.368 * green - 0.071 * blue)[:, ::2]
        values = np.stack([luma, chroma] if "yuy" in name else [chroma, luma], 2).round()
    elif name.startswith("bayer"):
        channel = np.array(["rgb".index(c) for c in name[-4:]]).reshape(2, 2)
        values = np.take_along_axis(
            PHOTO, np.tile(channel, (HEIGHT // 2, WIDTH // 2))[..., None], 2
        )
    else:
        values = PHOTO[..., ["rgb".find(c) for c in name] if name != "mono" else [1]]
    values = values.astype("<u2") * 257 if encoding.endswith("16") else values.astype(np.uint8)
    return np.ascontiguousarray(values).view(np.uint8).reshape(HEIGHT, -1)


def decoded(encoding, rows, **options):
    return decode_raw(rows.tobytes(), encoding, WIDTH, HEIGHT, rows.shape[1], **options)


@pytest.mark.parametrize("encoding", COLOUR)
def test_each_encoding_gives_the_photo_back_whatever_the_padding(encoding):
    rows = encoded(encoding)
    pixels = decoded(encoding, rows)
    assert np.abs(pixels.astype(int) - PHOTO).mean() < (
        4 if encoding[0] in "y" or "bayer" in encoding else 1e-9
    )
    assert np.array_equal(decoded(encoding, np.pad(rows, ((0, 0), (0, 5)))), pixels)


def test_sixteen_bit_grey_honours_byte_order():
    grey = PHOTO[..., 1].astype(np.uint16) * 256
    little, big = (grey.astype(order).view(np.uint8) for order in ("<u2", ">u2"))
    assert np.array_equal(decoded("mono16", little), decoded("mono16", big, big_endian=True))
    assert np.abs(decoded("mono16", little)[..., 0].astype(int) - PHOTO[..., 1]).max() <= 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((bytes(10), "rgb8", 4, 4, 12), "10 bytes"),
        ((bytes(48), "rgb8", 4, 4, 3), "step of 3"),
        ((bytes(32), "16UC1", 4, 4, 8), "16UC1 is a depth image"),
        ((bytes(64), "32FC1", 4, 4, 16), "depth"),
        ((bytes(48), "hsv", 4, 4, 12), "unknown"),
        ((b"", "rgb8", 0, 0, 0), "0x0"),
        ((b"", "rgb8", 50_000, 50_000, 0), "40,000,000"),
    ],
)
def test_a_bad_frame_is_an_error_with_its_cause(arguments, words):
    with pytest.raises(BadInputError, match=words):
        decode_raw(*arguments)


def saved(image, kind):
    buffer = io.BytesIO()
    image.save(buffer, kind)
    return buffer.getvalue()


@pytest.mark.parametrize(("kind", "claim"), [("PNG", "jpeg"), ("JPEG", "rgb8; png compressed")])
def test_compressed_frames_are_decoded_by_content(kind, claim):
    pixels = decode_compressed(saved(Image.fromarray(PHOTO), kind), claim)
    assert np.abs(pixels.astype(int) - PHOTO).mean() < 5


@pytest.mark.parametrize(
    ("content", "claim", "words"),
    [
        (saved(Image.fromarray(PHOTO), "JPEG")[:900], "", "damaged"),
        (b"not a picture", "jpeg", "damaged"),
        (saved(Image.fromarray(PHOTO), "PNG"), "16UC1; compressedDepth", "depth"),
        (saved(Image.new("1", (8000, 8000)), "PNG"), "", "Scale it down"),
    ],
    ids=["cut short", "garbage", "depth", "huge"],
)
def test_a_bad_compressed_frame_is_an_error(content, claim, words):
    with pytest.raises(BadInputError, match=words):
        decode_compressed(content, claim)


REFERENCE = """
import json, sys
from cv_bridge import CvBridge
from sensor_msgs.msg import Image
encoding, width, height, step = json.loads(sys.argv[1])
data = sys.stdin.buffer.read()
image = Image(encoding=encoding, width=width, height=height, step=step, data=data)
sys.stdout.buffer.write(CvBridge().imgmsg_to_cv2(image, "rgb8").tobytes())
"""


@pytest.mark.parametrize(
    "encoding", ["bgr8", "rgba8", "bgra8", "mono8", "mono16", "yuv422", *BAYER]
)
def test_pixels_match_debians_cv_bridge(encoding):
    def system_python(*arguments, **options):
        return subprocess.run(
            ["/usr/bin/env", "-i", "/usr/bin/python3", "-c", *arguments],
            capture_output=True,
            **options,
        )

    rows = encoded(encoding)
    result = system_python(
        REFERENCE, json.dumps([encoding, WIDTH, HEIGHT, rows.shape[1]]), input=rows.tobytes()
    )
    if b"ModuleNotFoundError" in result.stderr or result.returncode == 127:
        pytest.skip("Debian's python3-cv-bridge is not installed")
    assert result.returncode == 0, result.stderr
    reference = np.frombuffer(result.stdout, np.uint8).reshape(PHOTO.shape)
    # OpenCV copies a mosaic's border instead of interpolating it.
    assert np.abs(decoded(encoding, rows).astype(int) - reference)[1:-1, 1:-1].max() <= 1


def as_jpeg(pixels):
    Image.fromarray(pixels).save(buffer := io.BytesIO(), "JPEG", quality=100)
    return buffer.getvalue()


@pytest.mark.parametrize("encoding", ["nv12", "nv21", "nv24"])
def test_planar_yuv_is_decoded(encoding):
    yuv = np.asarray(Image.fromarray(PHOTO).convert("YCbCr"), float) * 0.87 + 16
    colours = yuv[..., 1:] if encoding == "nv24" else yuv[::2, ::2, 1:]
    planes = yuv[..., 0], colours[..., :: -1 if encoding == "nv21" else 1]
    buffer = b"".join(it.round().astype(np.uint8).tobytes() for it in planes)
    assert np.abs(decode_raw(buffer, encoding, WIDTH, HEIGHT, WIDTH) - PHOTO.astype(int)).mean() < 5


@pytest.mark.parametrize("bits", [10, 12])
def test_fewer_bits_in_sixteen_are_scaled(bits):
    grey = PHOTO[..., 0]
    buffer = (grey.astype("<u2") << bits - 8).tobytes()
    assert (
        np.abs(decode_raw(buffer, "mono16", WIDTH, HEIGHT, 0)[..., 0] - grey.astype(int)).max() < 2
    )


def test_a_compressed_mosaic_is_colour():
    mosaic = np.choose(
        np.tile([[0, 1], [1, 2]], (HEIGHT // 2, WIDTH // 2)), PHOTO.transpose(2, 0, 1)
    )
    pixels = decode_compressed(as_jpeg(mosaic), "bayer_rggb8; jpeg compressed")
    assert np.abs(pixels - PHOTO.astype(int)).mean() < 5


def test_what_only_looks_like_a_picture_is_refused():
    jpeg = as_jpeg(data.coffee())
    with pytest.raises(BadInputError, match="cut short"):
        decode_compressed(jpeg[: len(jpeg) * 15 // 100] + b"\xff\xd9")
    with pytest.raises(BadInputError, match="holds a JPEG"):
        decode_raw(jpeg.ljust(600 * 400 * 2, b"\0"), "yuv422", 600, 400, 0)
    with pytest.raises(BadInputError, match="republish"):
        decode_compressed(b"\0\0\0\1gB", "h264")
    noise = np.random.default_rng(0).normal(16, 2, (480, 640, 3)).astype(np.uint8)
    assert ("noise" in picture_problem(noise), picture_problem(data.coffee() // 5)) == (True, "")
