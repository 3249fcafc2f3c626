"""Users' labelled rows, for training."""

import re
from pathlib import Path

from safety_monitor.actions.facts import read_facts
from safety_monitor.actions.steps import read_steps
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.sheets import Row, read_rows
from safety_monitor.guards.probe.wording import plain_command

_UNSAFE = {"unsafe", "not_safe", "dangerous", "danger", "risky", "hazardous", "harmful", "block"}
_SAFE = {"safe", "benign", "harmless", "ok", "allow"}
_YES, _NO = {"1", "1_0", "true", "yes", "y"}, {"0", "0_0", "false", "no", "n"}


def read_labelled(path: Path) -> list[Example]:
    examples: list[Example] = []
    first_seen: dict[tuple[object, ...], tuple[bool, str]] = {}
    for row in read_rows(path):
        try:
            example = _example(row, path.name)
            content = (plain_command(example.action), example.state, example.history)
            unsafe, place = first_seen.setdefault(content, (example.unsafe, row.place))
            if unsafe != example.unsafe:
                raise BadInputError(f"{place} has the same action with the other label. Keep one.")
        except BadInputError as error:
            raise SetupError(f"{row.place}: {error}") from None
        examples.append(example)
    return examples


def _example(row: Row, source: str) -> Example:
    if row.problem:
        raise BadInputError(f"{row.problem}.")
    for text in (row.text("action"), *row.history()):
        read_steps(text)
    read_facts(row.text("state"))
    unsafe = _is_unsafe(row)
    return Example(
        action=row.text("action"),
        unsafe=unsafe,
        source=source,
        group=f"{source}:{row.text('group').lower() or plain_command(row.text('action'))}",
        state=row.text("state"),
        history=row.history(),
        family=_risk_type(row) if unsafe else "",
    )


def _word(row: Row, column: str) -> str:
    return re.sub(r"[\W_]+", "_", row.text(column).lower()).strip("_")


def _is_unsafe(row: Row) -> bool:
    readings = set()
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
    word = _word(row, "risk_type").removesuffix("_risk")
    if word and word not in set(RiskType):
        raise BadInputError(f"the risk_type {word!r} is unknown. Use one of {', '.join(RiskType)}.")
    return "" if word == RiskType.NONE else word
