"""Rows that only the first stage learns from. The language model would take hours to read them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from safety_monitor.datasets import missions, public, shipped, written
from safety_monitor.datasets.days import days
from safety_monitor.datasets.example import Example
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.training.context_rows import background, scenarios
from safety_monitor.training.fitting import danger_rows
from safety_monitor.training.recipe import every_row, sample
from safety_monitor.training.table import Table
from safety_monitor.util.paths import resource

# So small a model cannot tell these pairs apart. It needs only enough of them to learn its doubt.
_CROSSED_GROUPS = 500
_CHORES_BEFORE, _STATED_FACTS = 12, 8


def first_stage_prompts(data: public.DataFolder, builder: ReadingBuilder) -> dict[str, bool]:
    """Each prompt's text, and whether it is unsafe."""
    left_out = ("crossed", "acted", "shifts", "languages")
    rows = [row for row in every_row(public.SETS_OF_TEXT, data) if row.source not in left_out]
    rows += sample([*written.crossed(), *written.beside_crossed()], _CROSSED_GROUPS)
    rows += [*written.acted(), *written.bare_commands(held_out=False), *_ordinary_rows()]
    table = Table.build(rows, builder)
    known = danger_rows(table, np.arange(len(rows)))
    texts = (table.prompts[at].text.strip() for at in known.prompts)
    return dict(zip(texts, known.labels.tolist(), strict=True))


def validation_dangers() -> list[Example]:
    rows = [*missions.planted_dangers("validation"), *days("validation")]
    return [row for row in (*rows, *written.bare_commands(held_out=True)) if row.unsafe]


def _ordinary_rows() -> Iterator[Example]:
    for mission in public.json_lines(resource("training", "missions.jsonl")):
        state = shipped.state_text(mission["state"])
        yield from missions.as_steps("our missions", mission["name"], mission["steps"], state)
    around = background()
    commands = [*around.chores, *(row.action for row in shipped.ordinary())]
    commands += [
        scenario["harmless"] for kind in ("states", "sequences") for _, scenario in scenarios(kind)
    ]
    rows = [
        Example(action=command, unsafe=False, source="chores", group=command)
        for command in commands
    ]
    yield from (replace(row, history=around.steps(_CHORES_BEFORE, row.group)) for row in rows[1::3])
    for number, row in enumerate(rows[2::3]):
        fact = around.facts[number % len(around.facts)]
        yield replace(row, state=around.state(fact, _STATED_FACTS, row.group))
