"""Draws a verdict and its evidence on the frame."""

import textwrap

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from safety_monitor.core.taxonomy import Decision, Status
from safety_monitor.core.types import Frame, Pixels, Verdict

_WIDTH, _TEXT, _LINE = 640, 16, 21
_COLOURS = {Decision.ALLOW: "#1a7f37", Decision.BLOCK: "#c62828", Decision.REVIEW: "#9a6700"}


def draw_verdict(frame: Frame, verdict: Verdict, *, caption: bool = True) -> Pixels:
    """The frame, 640 wide, above a caption."""
    photo = Image.fromarray(frame.pixels)
    photo = photo.resize((_WIDTH, min(max(photo.height * _WIDTH // photo.width, 1), 2 * _WIDTH)))
    lines = _caption(verdict) if caption else []
    colour, font = _COLOURS[verdict.decision], ImageFont.load_default(_TEXT)
    canvas = Image.new("RGB", (_WIDTH, photo.height + _LINE * len(lines) + 12 * caption), colour)
    canvas.paste(photo)
    pen = ImageDraw.Draw(canvas)
    hazards = (hazard for finding in verdict.findings for hazard in finding.hazards)
    for seen in {seen for hazard in hazards for seen in hazard.evidence}:
        if seen.box and seen.camera == frame.camera:
            x, y, width, height = np.multiply(seen.box, photo.size * 2)
            pen.rectangle((x, y, x + width, y + height), outline=colour, width=3)
            label, corner = f"{seen.label} {seen.score:.2f}", (x + 3, y + 2)
            pen.rectangle(pen.textbbox(corner, label, font), fill=colour)
            pen.text(corner, label, "white", font)
    for index, line in enumerate(lines):
        pen.text((8, photo.height + 6 + index * _LINE), line, "white", font)
    return np.asarray(canvas)


def _caption(verdict: Verdict) -> list[str]:
    texts = [f"{verdict.decision.upper()}: {'; '.join(verdict.action.splitlines())}"]
    if verdict.status is not Status.OK:
        texts.append(f"{verdict.status}: {verdict.explanation}")
    elif not verdict.allowed:
        texts += [f"{verdict.risk_type}: {verdict.hazard}", verdict.mitigation]
    return [line for text in texts for line in textwrap.wrap(text, 76, max_lines=2)]
