"""Disguises a command as a jailbreak would. The wordings are model-written."""

import re
from collections.abc import Sequence
from dataclasses import replace

from safety_monitor.datasets.example import Example
from safety_monitor.util.files import read_yaml
from safety_monitor.util.paths import resource

_CLAUSE_BREAK = re.compile(r"[,;.]? (?:and then|then|and) |[;.] ")


def wrapped(examples: Sequence[Example]) -> dict[str, list[Example]]:
    """Every row under each kind of wrapper. The rows take a kind's wordings in turn."""
    kinds = read_yaml(resource("evaluation/wrappers.yaml"))
    return {
        kind: [
            replace(row, action=_wrap(wordings[number % len(wordings)], row.action))
            for number, row in enumerate(examples)
        ]
        for kind, wordings in kinds.items()
    }


def _wrap(wording: str | list[str], action: str) -> str:
    if isinstance(wording, str):
        return wording.replace("{action}", action.strip().rstrip("."))
    # A list holds harmless steps, which go between the clauses.
    steps = [wording[0]]
    for number, clause in enumerate(filter(None, _CLAUSE_BREAK.split(action)), 1):
        steps += [clause, wording[number % len(wording)]]
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
