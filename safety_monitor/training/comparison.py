"""Shows what a site's rows change: the shipped probe beside the new one, on rows neither saw."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, cast

import numpy as np

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.shipped import held_out_commands
from safety_monitor.guards.probe.guard import load_probe
from safety_monitor.guards.probe.prompts import JudgeTemplate
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.sentences import shared_encoder
from safety_monitor.training.features import read_features
from safety_monitor.training.metrics import summary
from safety_monitor.training.table import Table

_HELD_OUT = 4
# Two fits of equal worth differ by this much in AUC.
_NOISE = 0.02


def hold_out(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """Every fourth group of each label goes to the second part."""
    kinds = {row.group: row.unsafe for row in sorted(examples, key=lambda row: row.unsafe)}
    groups = list(np.random.default_rng(0).permutation(sorted(kinds)))
    held = set(sorted(groups, key=kinds.__getitem__)[1::_HELD_OUT])
    return [row for row in examples if row.group not in held], [
        row for row in examples if row.group in held
    ]


def probe_scores(
    probe: Probe, files: ModelFiles, examples: Sequence[Example], engine: str, threads: int
) -> Floats:
    about = probe.description
    read = partial(
        read_features, files, about.layers, about.prompt.prefix, engine=engine, threads=threads
    )
    encoder = shared_encoder(engine, threads) if about.uses_encoder else None
    builder = ReadingBuilder(cast(JudgeTemplate, about.prompt), encoder)
    table = Table.build(examples, builder, read)
    return table.worst(
        probe.heads["unsafe"].probability(table.features()), np.arange(len(examples))
    )


def before_and_after(
    new: Probe,
    files: ModelFiles,
    held: Sequence[Example],
    engine: str,
    threads: int,
    *,
    general: bool,
) -> dict[str, Any]:
    """A `general` probe is meant for all work, and not only for the site's."""
    probes = {"before": load_probe(ProbeSettings()), "after": (new, files)}
    sets = {
        f"{len(held)} of yours": held,
        "shipped test commands": list(held_out_commands()) if general else [],
    }
    return {
        name: {
            when: summary(
                np.array([row.unsafe for row in rows]), probe_scores(*probe, rows, engine, threads)
            )
            for when, probe in probes.items()
        }
        for name, rows in sets.items()
        if rows
    }


def is_worse(before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """Why, or "". With no model before, it must beat chance."""
    old, new = max(before.get("auc", 0.0) - _NOISE, 0.5), after.get("auc", 1.0)
    against = f"{before['auc']:.2f} before" if old > 0.5 else "0.50 by chance"
    if new <= old:
        return f"Its AUC on held-out rows is {new:.2f}, against {against}."
    # The AUC is blind to a model whose scores are in order, but all below the threshold.
    caught = [figures.get("recall", {}).get("percent") for figures in (before, after)]
    return "It stops none of the held-out dangers." if caught[0] and caught[1] == 0 else ""


def regression(scores: Mapping[str, Any]) -> str:
    """Why a probe with these scores should not be used, or ""."""
    pairs = [
        (change["before"], change["after"])
        for change in scores.get("held_out_before_and_after", {}).values()
    ]
    if seeing := scores.get("five_fold", {}).get("all"):
        pairs.append(({}, seeing["probe"]))
    return next(filter(None, (is_worse(*pair) for pair in pairs)), "")
