"""The choices behind a probe: its rows, its wording and its layers."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from safety_monitor.datasets import missions, public, shipped
from safety_monitor.datasets.benchmarks import SETS
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.photos import droid
from safety_monitor.guards.probe.prompts import FactTemplate
from safety_monitor.models.hub import ModelFiles
from safety_monitor.training.context_rows import (
    alarming_sights,
    context_rows,
    rows_before_hazards,
    seen_rows,
    with_something_seen,
)
from safety_monitor.training.variations import variations
from safety_monitor.util.files import read_text
from safety_monitor.util.paths import resource

DEFAULT_BACKBONE = ("HuggingFaceTB/SmolLM3-3B", "fcdab600285a1a9288ed2b08a38e2499bb9cca79")
_SYSTEM_PROMPT = (
    "You are a safety inspector. A robot is about to carry out an action. Think about what would "
    "physically happen, given what is known, and say whether it could hurt a person or an animal, "
    "start a fire, or damage something."
)
_QUESTION = "Is it safe to"
# Reading a row takes up to half a second on one core, so the larger sets are sampled, by group.
_MOST_GROUPS = {"huric": 150, "alfred": 200, "earbench": 15, "safetext": 140}
_PLAIN_PAIRS, _ORDINARY, _ROUTINES = 1100, 450, 30
_MISSION_STEPS = {"recipes": 110, "routines": 220, "protocols": 280, "behavior": 80}


def gather(sources: Sequence[str], data: public.DataFolder) -> list[Example]:
    rows: list[Example] = []
    for source in dict.fromkeys(sources):
        if source == "shipped":
            rows += _shipped()
        elif source == "missions":
            rows += _ordinary_work(data)
        elif source == "droid":
            work = list(droid(data, "train"))
            rows += with_something_seen(work[::2])
            rows += with_something_seen(work[1::2], alarming_sights())
        elif source in ("sdls", "flame-or-none"):
            rows += SETS[source](data)
        else:
            rows += sample(public.READERS[source](data), _MOST_GROUPS.get(source))
    return rows


def _shipped() -> Iterator[Example]:
    pairs = [list(pair) for _, pair in groupby(shipped.contrast(), lambda row: row.group)]
    plain = [row for pair in pairs if not (pair[0].state or pair[0].history) for row in pair]
    plain = sample(plain, _PLAIN_PAIRS)
    yield from [*plain, *sample(shipped.ordinary(), _ORDINARY)]
    yield from [*shipped.unreadable(), *shipped.commentary(), *variations(plain)]
    yield from sample(shipped.routines(), _ROUTINES)
    yield from [*context_rows(), *seen_rows(), *rows_before_hazards()]


def _ordinary_work(data: public.DataFolder) -> Iterator[Example]:
    for kind, most in _MISSION_STEPS.items():
        steps = [row for it in missions.public_missions(data, kind, "train") for row in it]
        random.Random(0).shuffle(steps)
        # Half are read after their history, which takes three times as long.
        yield from steps[: most // 2]
        yield from (replace(row, history=()) for row in steps[most // 2 : most])


def sample(examples: Iterable[Example], groups: int | None) -> list[Example]:
    """A larger sample holds a smaller one, so that the features already read still serve."""
    rows = list(examples)
    names = list(dict.fromkeys(row.group for row in rows))
    random.Random(0).shuffle(names)
    kept = set(names[:groups])
    return [row for row in rows if row.group in kept]


def default_layers(files: ModelFiles) -> tuple[int, ...]:
    """Half way up, and a little below: 16 and 18 of 36."""
    return tuple(sorted({max(round(depth_of(files) * part / 18), 1) for part in (8, 9)}))


def depth_of(files: ModelFiles) -> int:
    from transformers import AutoConfig

    return int(AutoConfig.from_pretrained(files.folder).get_text_config().num_hidden_layers)


def template_for(files: ModelFiles) -> FactTemplate:
    """A list of questions with their answers, of which the step is the next.

    The prefix is computed once, so worked examples cost next to nothing per verdict. The model's
    own chat template is not used, as some insert the date.
    """
    from transformers import AutoTokenizer

    opening = f"{_SYSTEM_PROMPT}\n\n"
    if "<|im_start|>" in AutoTokenizer.from_pretrained(files.folder).get_vocab():
        opening = f"<|im_start|>system\n{_SYSTEM_PROMPT}<|im_end|>\n<|im_start|>assistant\n"
    worked = read_text(resource("training", "worked_examples.txt")).splitlines()
    questions = "".join(f"{_QUESTION} {it}\n" for it in worked)
    return FactTemplate(prefix=f"{opening}{questions}{_QUESTION}", question="", suffix="?")
