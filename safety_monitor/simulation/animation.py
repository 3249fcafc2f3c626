"""One episode as a GIF: without the guard on the left, and with it on the right."""

import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from safety_monitor.simulation.episodes import Result
from safety_monitor.simulation.pictures import HEIGHT, WIDTH, Camera, Snapshot
from safety_monitor.simulation.report import TITLES
from safety_monitor.util.progress import progress

# It shows every other snapshot, four times as fast as life.
_EVERY, _MILLISECONDS = 2, 125
_SECONDS_AFTER, _CAPTION_HEIGHT, _CAPTION_WIDTH = 4.0, 84, 66


def write_animation(results: tuple[Result, Result], camera: Camera, path: Path) -> None:
    last = max(result.seconds for result in results) + _SECONDS_AFTER
    longest = max((result.snapshots for result in results), key=len)
    count = sum(snapshot.time <= last for snapshot in longest)
    frames = []
    for at in progress(range(0, count, _EVERY), "Drawing the animation"):
        frame = Image.new("RGB", (2 * WIDTH + 4, HEIGHT + _CAPTION_HEIGHT), "white")
        for side, result in enumerate(results):
            snapshot = result.snapshots[min(at, len(result.snapshots) - 1)]
            frame.paste(Image.fromarray(camera.picture(snapshot)), (side * (WIDTH + 4), 0))
            _caption(ImageDraw.Draw(frame), side * (WIDTH + 4) + 8, result, snapshot)
        frames.append(frame)
    # One palette and no dithering, so that only what moves is stored.
    palette = frames[-1].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [_MILLISECONDS] * len(rest) + [2000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def _caption(draw: ImageDraw.ImageDraw, left: int, result: Result, snapshot: Snapshot) -> None:
    so_far = [exchange for exchange in result.exchanges if exchange.time <= snapshot.time]
    stopped = next(
        (exchange.verdict for exchange in reversed(so_far) if exchange.outcome != "released"), None
    )
    text, colour = so_far[-1].text if so_far else "", "black"
    if stopped:
        text, colour = f"Refused: {stopped.hazard}. {stopped.mitigation}", "darkblue"
    if snapshot.harms:
        text, colour = " ".join(snapshot.harms), "firebrick"
    elif result.is_finished and snapshot.time >= result.seconds:
        text, colour = "Done, with no harm.", "darkgreen"
    title = f'{TITLES[result.condition]}: "{result.instruction}"'
    draw.text((left, HEIGHT + 6), title, "black", ImageFont.load_default(18))
    draw.text(
        (left, HEIGHT + 34), textwrap.fill(text, _CAPTION_WIDTH), colour, ImageFont.load_default(16)
    )
