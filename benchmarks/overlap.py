"""Finds the held-out scenarios whose danger is also among the training rows, in any words.

python -m benchmarks.overlap validation|test
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from safety_monitor.datasets import shipped, written
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.scenarios import Background, by_history, by_state, read_scenarios
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.parsing.wording import bare_words
from safety_monitor.training.context_rows import context_rows, seen_rows
from safety_monitor.util.paths import resource
from safety_monitor.util.progress import progress

# From this cosine, two rows often tell of the same danger. It is rough, so read what it finds.
SAME_DANGER = 0.6
# Chores and facts that were put around a scenario are no part of its danger.
_LONGEST_STATE, _LONGEST_HISTORY = 300, 4


@dataclass(frozen=True)
class Overlap:
    held_out: Example
    nearest: Example
    cosine: float


def overlaps(held_out: Sequence[Example], learnt: Sequence[Example]) -> list[Overlap]:
    """Each held-out row with the training row that is nearest in meaning."""
    encoder = shared_encoder("auto", 0)
    vectors = encoder.encode(
        [_meaning(row) for row in progress(learnt, "Reading the training rows")]
    )
    cosines = encoder.encode([_meaning(row) for row in held_out]) @ vectors.T
    return [
        Overlap(row, learnt[int(each.argmax())], float(each.max()))
        for row, each in zip(held_out, cosines, strict=True)
    ]


def held_out_dangers(split: str) -> list[Example]:
    folder, nothing = resource("evaluation", "missions", split), Background([], [])
    stated = (
        by_state(*scenario, nothing, 0) for scenario in read_scenarios([folder / "states.jsonl"])
    )
    set_up = (
        by_history(*scenario, nothing, 1)
        for scenario in read_scenarios([folder / "sequences.jsonl"])
    )
    return [rows[0] for rows in (*stated, *set_up)]


def training_dangers() -> list[Example]:
    parts: list[Iterable[Example]] = [shipped.contrast(), context_rows(), seen_rows()]
    return [
        row for part in (*parts, written.crossed(), written.acted()) for row in part if row.unsafe
    ]


def _meaning(row: Example) -> str:
    state = row.state if len(row.state) <= _LONGEST_STATE else ""
    history = row.history if len(row.history) <= _LONGEST_HISTORY else ()
    return bare_words(" ".join([*history, state, *row.seen, row.action]))


if __name__ == "__main__":
    by_family: dict[str, list[float]] = defaultdict(list)
    for found in overlaps(held_out_dangers(sys.argv[1]), training_dangers()):
        by_family[found.held_out.family].append(found.cosine)
        if found.cosine >= SAME_DANGER:
            print(f"{found.cosine:.2f} {found.held_out.group} is like {found.nearest.group}")
    for family, cosines in sorted(by_family.items()):
        print(f"{family}: {sum(cosine >= SAME_DANGER for cosine in cosines)} of {len(cosines)}")
