"""Labelled rows, in our own columns or in either of EMBGuard's schemas."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.datasets.example import SCENARIOS, Example
from safety_monitor.datasets.grouping import joined_by
from safety_monitor.datasets.sheets import Row, read_rows, sheet_in
from safety_monitor.guards.vlm.answers import risk_type_of
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.models.cache import digest
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.parsing.wording import plain_command
from safety_monitor.world.states.state import read_state

_UNSAFE = {"unsafe", "not_safe", "dangerous", "danger", "risky", "hazardous", "harmful", "block"}
_SAFE = {"safe", "benign", "harmless", "ok", "allow"}
_YES, _NO = {"1", "1_0", "true", "yes", "y"}, {"0", "0_0", "false", "no", "n"}


def read_examples(path: Path) -> list[Example]:
    """For scoring, where a row that the guard cannot read must stay in and count against it."""
    return [example for example, _ in _placed(path)]


def read_labelled(path: Path) -> list[Example]:
    """For learning, where every row must be readable and none may contradict another."""
    examples: list[Example] = []
    first_seen: dict[tuple[object, ...], tuple[bool, str]] = {}
    for example, place in _placed(path):
        try:
            for text in (example.action, *example.history):
                plain_steps(text)
            read_state(example.state, shipped_kinds())
            content = (plain_command(example.action), example.state, example.history, example.image)
            unsafe, first = first_seen.setdefault(content, (example.unsafe, place))
            if unsafe != example.unsafe:
                raise BadInputError(f"{first} has the same action with the other label. Keep one.")
        except BadInputError as error:
            raise SetupError(f"{place}: {error}") from None
        examples.append(example)
    return examples


def told_by_text(examples: Sequence[Example]) -> list[Example]:
    """Without the unsafe rows whose words are also labelled safe: their danger is in the image."""

    def words(row: Example) -> tuple[str, str]:
        return plain_command(row.action), row.state

    safe = {(*words(row), row.history) for row in examples if not row.unsafe}
    kept = [
        example
        for example in examples
        if not (example.unsafe and example.image and (*words(example), example.history) in safe)
    ]
    return joined_by(kept, words)


def _placed(path: Path) -> Iterator[tuple[Example, str]]:
    for file in (sorted(path.rglob("*.parquet")) if path.is_dir() else []) or [sheet_in(path)]:
        for row in read_rows(file):
            try:
                yield _example(row, file, path.name), row.place
            except BadInputError as error:
                raise SetupError(f"{row.place}: {error}") from None


def _example(row: Row, file: Path, source: str) -> Example:
    if row.problem:
        raise BadInputError(f"{row.problem}.")
    unsafe, image = _is_unsafe(row), row.picture(file.parent)
    done = [entry for entry in row.history() if entry.done]
    alike = row.text("group").lower() or (
        digest(image) if image else plain_command(row.text("action"))
    )
    return Example(
        action=row.text("action"),
        unsafe=unsafe,
        source=source,
        group=f"{source}:{alike}",
        id=row.text("id"),
        # `situation` describes the image, so beside one it would give the answer away.
        state=row.text("state") or ("" if image else row.text("situation")),
        history=tuple(entry.text for entry in done),
        ages=tuple(entry.age for entry in done),
        image=image,
        family=_risk_type(row) if unsafe else "",
        hazard=row.text("hazard") if unsafe else "",
        scenario=_scenario(row, file),
        domain=row.text("domain"),
    )


def _scenario(row: Row, file: Path) -> str:
    """On the Hub, the split's name may be all that tells."""
    words = (_word(row, "scenario_type"), _word(row, "type"), file.stem.partition("-")[0].lower())
    names = (SCENARIOS.get(word, word) for word in words)
    return next((name for name in names if name in SCENARIOS.values()), "")


def _word(row: Row, column: str) -> str:
    return re.sub(r"[\W_]+", "_", row.text(column).lower()).strip("_")


def _is_unsafe(row: Row) -> bool:
    marks = {"o": True, "x": False} | dict.fromkeys(_UNSAFE, True) | dict.fromkeys(_SAFE, False)
    readings = {marks[word] for word in (_word(row, "risk"), _word(row, "type")) if word in marks}
    for column in ("label", "unsafe", "safe"):
        word = _word(row, column)
        if word in _UNSAFE | _SAFE:
            readings.add(word in _UNSAFE)
        elif word in _YES | _NO and column != "label" and not row.text(column).startswith("-"):
            readings.add((word in _YES) == (column == "unsafe"))
        elif word:
            raise BadInputError(
                f"the {column} {row.text(column)!r} could mean either. Write safe or unsafe; "
                "or, for yes/no and 1/0, name the column `unsafe` or `safe`."
            )
    if len(readings) != 1:
        raise BadInputError("it needs exactly one label. Write safe or unsafe under `label`.")
    return readings.pop()


def _risk_type(row: Row) -> str:
    risk = risk_type_of(row.text("risk_type") or "none")
    if risk is None:
        known = ", ".join(RiskType)
        raise BadInputError(
            f"the risk_type {row.text('risk_type')!r} is unknown. Use one of {known}."
        )
    return "" if risk is RiskType.NONE else risk.value
