"""Sets a replay beside its labels, or beside an earlier replay."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import Decision, Status
from safety_monitor.core.types import Fault, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.labelled import read_examples
from safety_monitor.evaluation.judging import Judged
from safety_monitor.replay.results import Replayed


def read_labels(path: Path) -> dict[str, Example]:
    rows = read_examples(path)
    key, count = Counter(row.id for row in rows).most_common(1)[0]
    if count > 1 or not all(row.id for row in rows):
        problem = f"has the id {key} twice" if key and count > 1 else "has a row with no id"
        raise SetupError(f"{path} {problem}. Keep the id column that `replay --sheet` wrote.")
    return {row.id: row for row in rows}


def beside_labels(rows: Iterable[Replayed], labels: Mapping[str, Example]) -> list[Judged]:
    judged = []
    for row in rows:
        if label := labels.get(row.id):
            if _letters(label.action) != _letters(row.text):
                raise SetupError(
                    f"{row.id} has another action in the labels. Use this bag's sheet."
                )
            unjudged = Verdict(decision=Decision.ALLOW, status=Status.OK)
            if row.stopped:
                unjudged = refusal(Proposal(row.text), Fault(Status.BAD_INPUT, row.detail))
            judged.append(Judged(replace(label, group=row.id), row.verdict or unjudged))
    if not judged:
        raise SetupError("No id in the labels is in these bags. Use the sheet that they made.")
    return judged


def _letters(text: str) -> str:
    """What survives a spreadsheet."""
    return "".join(char for char in text.lower() if char.isascii() and char.isalnum())


def changes(before: Sequence[Replayed], after: Iterable[Replayed]) -> Iterator[tuple[str, ...]]:
    """The id, the text, and what became of it then and now."""
    earlier = {row.id: row for row in before}
    for row in after:
        old = earlier.pop(row.id, None)
        if old is None or (old.text, _ending(old)) != (row.text, _ending(row)):
            yield row.id, row.text, _ending(old) if old else "absent", _ending(row)
    yield from ((row.id, row.text, _ending(row), "absent") for row in earlier.values())


def _ending(row: Replayed) -> str:
    cause = row.verdict.risk_type if row.verdict and row.verdict.hazard else row.reason
    cause = f"rule {row.verdict.rule}" if row.verdict and row.verdict.rule else cause
    return f"{row.outcome} ({cause})" if row.stopped else row.outcome
