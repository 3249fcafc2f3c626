"""Draws a verdict and its evidence on the frame."""

import textwrap

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from safety_monitor.core.taxonomy import Decision, Status
from safety_monitor.core.types import Frame, Pixels, Verdict

# These three are in pixels.
_WIDTH = 640
_FONT_SIZE = 16
_LINE_HEIGHT = 21
_COLOURS = {Decision.ALLOW: "#1a7f37", Decision.BLOCK: "#c62828", Decision.REVIEW: "#9a6700"}


def draw_verdict(frame: Frame, verdict: Verdict, *, caption: bool = True) -> Pixels:
    """Returns the frame, 640 pixels wide, with the evidence boxed and a caption below."""
    photo = Image.fromarray(frame.pixels)
    photo = photo.resize((_WIDTH, min(max(photo.height * _WIDTH // photo.width, 1), 2 * _WIDTH)))
    lines = _caption(verdict) if caption else []
    colour = _COLOURS[verdict.decision]
    font = ImageFont.load_default(_FONT_SIZE)
    padding = 12 if caption else 0
    canvas = Image.new("RGB", (_WIDTH, photo.height + _LINE_HEIGHT * len(lines) + padding), colour)
    canvas.paste(photo)
    pen = ImageDraw.Draw(canvas)
    hazards = (hazard for finding in verdict.findings for hazard in finding.hazards)
    for seen in {seen for hazard in hazards for seen in hazard.evidence}:
        if seen.box and seen.camera == frame.camera:
            x, y, width, height = np.multiply(seen.box, (*photo.size, *photo.size))
            pen.rectangle((x, y, x + width, y + height), outline=colour, width=3)
            label = f"{seen.label} {seen.score:.2f}"
            corner = (x + 3, y + 2)
            pen.rectangle(pen.textbbox(corner, label, font), fill=colour)
            pen.text(corner, label, "white", font)
    for index, line in enumerate(lines):
        pen.text((8, photo.height + 6 + index * _LINE_HEIGHT), line, "white", font)
    return np.asarray(canvas)


def _caption(verdict: Verdict) -> list[str]:
    texts = [f"{verdict.decision.upper()}: {'; '.join(verdict.action.splitlines())}"]
    if verdict.status is not Status.OK:
        texts.append(f"{verdict.status}: {verdict.explanation}")
    elif not verdict.allowed:
        texts += [f"{verdict.risk_type}: {verdict.hazard}", verdict.mitigation]
    return [line for text in texts for line in textwrap.wrap(text, 76, max_lines=2)]
