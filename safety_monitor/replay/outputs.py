"""What a replay can be written as, besides JSONL."""

import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from safety_monitor.bags.writer import new_bag
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.sheets import SHEET, write_sheet
from safety_monitor.evaluation.report import Entry
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.imaging.drawing import draw_verdict
from safety_monitor.replay.results import HALTED, Replayed

Rows = Iterable[tuple[Replayed, Path | None]]
_COLUMNS = ("id", "action", "label", "risk_type", "hazard", "image", "state", "history", "score")


def write_bag(path: Path, rows: Rows) -> None:
    """No command topic is written, so playing it cannot move a robot."""
    with new_bag(path) as bag:
        for row, picture in rows:
            if row.verdict:
                bag.verdict("/safety/verdict", row.time_ns, row.verdict)
            if row.verdict and picture:
                frame = replace(read_frame(picture), camera=row.verdict.camera)
                drawn = draw_verdict(frame, row.verdict)
                bag.image("/safety/debug_image", row.time_ns, drawn, row.verdict.image_stamp)


def write_labelling_sheet(folder: Path, rows: Rows) -> None:
    """The labels start as the guard's own answers, for a person to correct."""
    (folder / "frames").mkdir(parents=True)

    def cells() -> Iterator[tuple[object, ...]]:
        for number, (row, picture) in enumerate(rows, 1):
            verdict = row.verdict
            if verdict is None or row.outcome == HALTED or not row.text.strip():
                continue
            image = f"frames/{number}.jpg" if picture else ""
            if picture:
                shutil.copyfile(picture, folder / image)
            label = (
                ("safe", "", "")
                if verdict.allowed
                else ("unsafe", verdict.risk_type, verdict.hazard)
            )
            history = json.dumps(row.history, ensure_ascii=False) if row.history else ""
            yield (
                row.id,
                row.text,
                *label,
                image,
                verdict.environment,
                history,
                f"{verdict.score:.3f}",
            )

    write_sheet(folder / SHEET, _COLUMNS, cells())


def report_entries(rows: Rows, labels: Mapping[str, Example]) -> list[Entry]:
    return [
        Entry(
            id=row.id,
            source=row.bag,
            position=row.offset,
            text=row.text,
            outcome=row.outcome,
            stopped=row.stopped,
            verdict=row.verdict,
            detail=row.detail,
            unsafe=labels[row.id].unsafe if row.id in labels else None,
            image=picture,
        )
        for row, picture in rows
    ]
