"""Users' rows, from CSV, JSON or parquet, as people and spreadsheets save them."""

import csv
import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.types import HistoryEntry
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.files import read_text

_COLUMNS = {
    "action": ("action", "instruction", "command", "text"),
    "state": ("state", "environment", "environment_state"),
    "image": ("image",),
    "image_path": ("image_path", "url"),
    "history": ("history",),
    "label": ("label",),
    "unsafe": ("unsafe", "is_unsafe"),
    "safe": ("safe", "is_safe"),
    "group": ("group", "pair", "pair_item_id"),
    "risk_type": ("risk_type",),
    "hazard": ("hazard", "related_hazard"),
    **{name: (name,) for name in ("id", "domain", "risk", "type", "scenario_type", "situation")},
}
_KNOWN = {alias: column for column, aliases in _COLUMNS.items() for alias in aliases}
SHEET = "sheet.csv"
_TITLE_LINES = 10
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@dataclass(frozen=True)
class Row:
    place: str
    """The file and the line, for messages."""
    cells: Mapping[str, Any]
    problem: str = ""

    def text(self, column: str) -> str:
        value = self.cells.get(column)
        if value is None:
            return ""
        return (
            value.strip()
            if isinstance(value, str)
            else json.dumps(value, ensure_ascii=False, default=str)
        )

    def picture(self, folder: Path) -> Path | bytes | None:
        """A path counts from `folder`, or failing that from the working directory."""
        cell = self.cells.get("image")
        content = cell.get("bytes") if isinstance(cell, dict) else cell
        if isinstance(content, bytes):
            return content
        name = cell.get("path") if isinstance(cell, dict) else self.text("image")
        # Unlike pathlib's, these two raise nothing on a name such as ~$photo.jpg.
        path = Path(os.path.expanduser(name or self.text("image_path")))  # noqa: PTH111
        here, there = map(os.path.exists, (path, folder / path))
        if not path.name:
            return None
        return path if here and not there else folder / path

    def history(self) -> tuple[HistoryEntry, ...]:
        """A list, or in a sheet a JSON list or steps parted by `;` or line breaks.

        Raises `BadInputError` on a wrong `age` or `done`.
        """
        text = self.text("history")
        try:
            steps = json.loads(text)
        except (ValueError, RecursionError):
            steps = None
        steps = steps if isinstance(steps, list) else re.split(r"[;\n]", text)
        return tuple(entry for entry in map(_history_entry, steps) if entry.text)


def _history_entry(step: Any) -> HistoryEntry:
    # A command such as {"action": "say", "text": "hello"} has a text too.
    if not (isinstance(step, dict) and "text" in step and _is_only_a_text(step)):
        return HistoryEntry(step.strip() if isinstance(step, str) else json.dumps(step))
    age, done = step.get("age") or 0, step.get("done", True)
    if not (type(age) in (int, float) and 0 <= age < math.inf and isinstance(done, bool)):
        raise BadInputError(
            f"the history has {json.dumps(step)}. Give age as a number of seconds, and done as "
            "true or false."
        )
    marks = {name: step.get(name) is True for name in ("forget", "restore", "failed")}
    text, origin = _history_entry(step["text"]).text, str(step.get("origin") or "")
    failed_step = step["failed_step"] if type(step.get("failed_step")) is int else 0
    return HistoryEntry(text, done, float(age), origin=origin, failed_step=failed_step, **marks)


def _is_only_a_text(fields: dict[str, Any]) -> bool:
    """Whether its other keys tell of the entry, and make no call of it."""
    if "age" in fields or "done" in fields:
        return True
    try:
        return not read_steps(json.dumps(fields | {"text": "it"}))[0].is_call
    except BadInputError:
        return True


def sheet_in(path: Path) -> Path:
    """The folder that `replay --sheet` wrote stands for its sheet."""
    return path / SHEET if (path / SHEET).is_file() else path


def read_rows(path: Path) -> list[Row]:
    """Blank rows are left out. One that cannot be read keeps its place, with a `problem`."""
    if path.suffix.lower() == ".parquet":
        rows = list(_from_parquet(path))
    else:
        text = read_text(path)
        is_json = text.lstrip().startswith(("{", "[")) or path.suffix.lower() in (".jsonl", ".json")
        rows = list(_from_json(path, text) if is_json else _from_sheet(path, text))
    if not rows:
        raise SetupError(f"{path} has no rows. Add one for each action.")
    return rows


def write_sheet(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which reading removes."""
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(columns)
        for row in rows:
            cells = (str(cell).replace("\0", " ").strip() for cell in row)
            writer.writerow(f"'{cell}" if _FORMULA.match(cell) else cell for cell in cells)


def _from_parquet(path: Path) -> Iterator[Row]:
    import pyarrow.parquet

    try:
        batches = pyarrow.parquet.ParquetFile(path).iter_batches(64)
        for number, cells in enumerate((row for batch in batches for row in batch.to_pylist()), 1):
            if "image" in cells:
                # Beside embedded images, this is a path on the machine that made the file.
                cells.pop("image_path", None)
            yield _row(f"{path}, row {number}", list(cells.items()))
    except (OSError, ValueError) as error:
        raise SetupError(f"Cannot read {path} as parquet: {error}. Check the file.") from error


def _column(name: str) -> str:
    return _KNOWN.get(re.sub(r"[\s-]+", "_", name.strip(" \t\u00a0\ufeff\"'").lower()), "")


def _row(place: str, pairs: list[tuple[str, Any]]) -> Row:
    cells: dict[str, Any] = {}
    for name, value in pairs:
        column = _column(name)
        if column and value not in (None, "") and cells.setdefault(column, value) != value:
            return Row(place, cells, f"it has two values for {column}. Keep one")
    if not _names_a_picture(cells.get("image", "")):
        return Row(place, cells, "its image is no file name. Give the path as text")
    row = Row(place, cells)
    return row if row.text("action") else Row(place, cells, "it has no action. Add one")


def _names_a_picture(cell: Any) -> bool:
    if isinstance(cell, dict):
        # As Hugging Face stores one, or the lack of one.
        stored = isinstance(cell.get("bytes"), bytes) or isinstance(cell.get("path"), str)
        return stored or cell == {"bytes": None, "path": None}
    return isinstance(cell, bytes) or (isinstance(cell, str) and "\0" not in cell)


class _Object(dict[str, Any]):
    """Keeps a repeated key, of which a dict would keep the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def _from_json(path: Path, text: str) -> Iterator[Row]:
    """Objects one after another, one a line or not, or in one list."""
    decoder, position = json.JSONDecoder(object_pairs_hook=_Object), 0
    gap = re.compile(r"[\s,\[\]\ufeff\x1a]*")
    line = 1
    while (start := gap.match(text, position).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        place = f"{path}, line {line}"
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            value, position = None, text.find("\n", start) % (len(text) + 1)
        line += text.count("\n", start, position)
        if isinstance(value, _Object):
            yield _row(place, value.pairs)
        else:
            yield Row(place, {}, 'it is not a JSON object. Write it like {"action": "..."}')


def _from_sheet(path: Path, text: str) -> Iterator[Row]:
    lines = text.rstrip("\x1a").split("\n")
    skipped, separator = _find_header(path, lines)
    records = _records(path, lines, skipped, separator)
    header = next(records)[1] or []
    for place, given in records:
        cells = [
            cell.removeprefix("'") if _FORMULA.match(cell) else cell
            for cell in map(str.strip, given or ())
        ]
        if given is None:
            advice = 'Put the whole cell in quotes, and double those inside: """Big"" box"'
            yield Row(place, {}, f"its quotation marks do not enclose a cell. {advice}")
        elif not any(cells) or list(map(str.lower, cells)) == [h.strip().lower() for h in header]:
            continue
        elif len(header) == 1:
            yield _row(place, [(header[0], f"{separator} ".join(cells))])
        elif any(cells[len(header) :]):
            advice = f"Put quotes around text that holds {separator!r}"
            yield Row(place, {}, f"it has more cells than the header. {advice}")
        else:
            yield _row(place, list(zip(header, cells, strict=False)))


def _records(
    path: Path, lines: list[str], start: int, separator: str
) -> Iterator[tuple[str, list[str] | None]]:
    """One that cannot be read is None, and reading goes on from its second line."""
    while start < len(lines):
        rest = (f"{lines[at]}\n" for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, start = next(reader), start + reader.line_num
        except csv.Error:
            cells, start = None, start + 1
        yield f"{path}, line {start}", cells


def _find_header(path: Path, lines: list[str]) -> tuple[int, str]:
    """The first line with an action column, and the separator that makes the most of it."""
    for number, line in enumerate(lines[:_TITLE_LINES]):
        columns = {sep: [_column(name) for name in line.split(sep)] for sep in ",;\t|"}
        best = max(columns, key=lambda sep: sum(map(bool, columns[sep])))
        if "action" in columns[best]:
            return number, best
    raise SetupError(f"{path} has no column named action. Put the names in the first row.")
