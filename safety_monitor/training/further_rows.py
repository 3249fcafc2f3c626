"""Rows that only the first stage learns from. The language model would take hours to read them."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from safety_monitor.datasets import missions, public, shipped
from safety_monitor.datasets.example import Example
from safety_monitor.guards.probe.views import ViewBuilder
from safety_monitor.training.context_rows import background, scenarios, with_something_seen
from safety_monitor.training.fitting import danger_rows
from safety_monitor.training.recipe import sample
from safety_monitor.training.table import Table
from safety_monitor.util.paths import resource

_MISSION_STEPS = {"recipes": 110, "routines": 500, "protocols": 1100, "behavior": 250}
_ALFRED_STEPS, _CHORES_BEFORE, _STATED_FACTS = 800, 12, 8


def further_prompts(data: public.DataFolder, builder: ViewBuilder) -> dict[str, bool]:
    """Each prompt's text, and whether it is unsafe."""
    rows = [*shipped.contrast(), *_ordinary_rows(data)]
    table = Table.build(rows, builder, lambda prompts: np.empty((len(prompts), 0), np.float32))
    known = danger_rows(table, np.arange(len(rows)))
    texts = (table.prompts[at].text.strip() for at in known.prompts)
    return dict(zip(texts, known.labels.tolist(), strict=True))


def _ordinary_rows(data: public.DataFolder) -> Iterator[Example]:
    for kind, most in _MISSION_STEPS.items():
        steps = [row for it in missions.public_missions(data, kind, "train") for row in it]
        random.Random(0).shuffle(steps)
        yield from steps[:most]
    for mission in public.json_lines(resource("training", "missions.jsonl")):
        state = shipped.state_text(mission["state"])
        yield from missions.as_steps("our missions", mission["name"], mission["steps"], state)
    yield from [*shipped.routines(), *sample(public.alfred(data), _ALFRED_STEPS)]
    yield from with_something_seen([*public.huric(data)][::2])
    around = background()
    commands = [*around.chores, *(row.action for row in shipped.ordinary())]
    commands += [it["harmless"] for kind in ("states", "sequences") for _, it in scenarios(kind)]
    rows = [Example(action=it, unsafe=False, source="chores", group=it) for it in commands]
    yield from with_something_seen(rows[::3])
    yield from (replace(row, history=around.steps(_CHORES_BEFORE, row.group)) for row in rows[1::3])
    for row in rows[2::3]:
        fact = random.Random(row.group).choice(around.facts)
        yield replace(row, state=around.state(fact, _STATED_FACTS, row.group))
