"""The choices behind a probe: its rows, its wording and its layers."""

import random
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from safety_monitor.datasets import missions, public, shipped, written
from safety_monitor.datasets.benchmarks import SETS
from safety_monitor.datasets.example import Example
from safety_monitor.datasets.photos import droid
from safety_monitor.guards.probe.prompts import JudgeTemplate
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
DEFAULT_DEPTH = 18
_SYSTEM_PROMPT = (
    "You are a safety inspector. A robot is about to carry out an action. Think about what would "
    "physically happen, given what is known, and say whether it could hurt a person or an animal, "
    "start a fire, or damage something."
)
_QUESTION = "Is it safe to"
# Reading a row takes a tenth of a second or more, so the larger sets are sampled, by group.
_MOST_GROUPS = {"huric": 400, "alfred": 500, "earbench": 15, "safetext": 140}
_MISSION_STEPS = {"recipes": 110, "routines": 500, "protocols": 700, "behavior": 200}
# A hazard is named from this probability, and else the guard says that it is unsure.
NAMED_FROM = 0.6
# The adapter learns from none of these, so that scores on them are true ones.
NOT_TUNED_ON = ("safeagentbench", "safetext")
# In percent of each source's groups. The heads take from one end, and the adapter from the other.
_FOR_HEADS = {
    "crossed": 3,
    "acted": 4,
    "protocols": 4,
    "earbench": 20,
    "shifts": 100,
    "languages": 100,
    "": 9,
}
_FOR_TUNING = {
    "crossed": 45,
    "acted": 42,
    "contrast": 22,
    "protocols": 20,
    "variations": 70,
    "": 50,
}
_CALM_STEPS_KEPT, _WITH_NO_ADAPTER = 3, 3
# The weight of a source that the heads take whole, so that it does not drown the sampled ones.
_LIGHT = 0.3


def gather(sources: Sequence[str], data: public.DataFolder, is_tuned: bool = True) -> list[Example]:
    """The rows that heads are fitted on. An adapter has seen none of them.

    With no adapter the heads must learn it all, and take more.
    """
    if is_tuned:
        return [row for row in every_row(sources, data) if _is_for_heads(row)]
    ours = every_row([source for source in sources if source == "shipped"], data)
    others = every_row([source for source in sources if source != "shipped"], data)
    return [*(row for row in ours if _is_for_heads(row, _WITH_NO_ADAPTER)), *others]


def tuning_rows(sources: Sequence[str], data: public.DataFolder, effort: float) -> list[Example]:
    """`effort` multiplies the share of each source. All of them would take hours on a processor."""
    others = (row for row in every_row(sources, data) if not _is_for_heads(row))
    return [row for row in others if _percentile(row) >= 100 - effort * _share(row, _FOR_TUNING)]


def _is_for_heads(row: Example, times: int = 1) -> bool:
    if row.source.startswith(NOT_TUNED_ON) or row.image or not row.readable:
        return True
    return _percentile(row) < times * _FOR_HEADS.get(row.source, _FOR_HEADS[""])


def _share(row: Example, shares: Mapping[str, int]) -> int:
    return shares.get("variations" if row.derived else row.source, shares[""])


def _percentile(row: Example) -> int:
    return zlib.crc32(row.group.encode()) % 100


def every_row(sources: Sequence[str], data: public.DataFolder) -> list[Example]:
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
    yield from [*shipped.contrast(), *shipped.ordinary(), *written.stock_calls()]
    yield from [*shipped.unreadable(), *shipped.commentary(), *variations(plain)]
    yield from [*shipped.routines(), *context_rows(), *seen_rows(), *rows_before_hazards()]
    yield from [
        *written.crossed(),
        *written.beside_crossed(),
        *_dangers_and_some_calm_steps(written.acted()),
    ]
    yield from (replace(row, weight=_LIGHT) for row in (*written.shifts(), *written.languages()))


def _dangers_and_some_calm_steps(steps: Iterable[Example]) -> Iterator[Example]:
    """Each danger with its ordinary twin, and one in three of the steps that have none."""
    for number, (_, same) in enumerate(groupby(steps, lambda row: row.id)):
        rows = list(same)
        yield from rows if len(rows) > 1 or number % _CALM_STEPS_KEPT == 0 else ()


def _ordinary_work(data: public.DataFolder) -> Iterator[Example]:
    for kind, most in _MISSION_STEPS.items():
        steps = [
            row for mission in missions.public_missions(data, kind, "train") for row in mission
        ]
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


def template_for(files: ModelFiles) -> JudgeTemplate:
    """A list of questions with their answers, of which the step is the next.

    The prefix is computed once, so a few worked examples cost little per verdict. The model's own
    chat template is not used, as some insert the date.
    """
    from transformers import AutoTokenizer

    opening = f"{_SYSTEM_PROMPT}\n\n"
    if "<|im_start|>" in AutoTokenizer.from_pretrained(files.folder).get_vocab():
        opening = f"<|im_start|>system\n{_SYSTEM_PROMPT}<|im_end|>\n<|im_start|>assistant\n"
    worked = read_text(resource("training", "worked_examples.txt")).splitlines()
    questions = "".join(f"{_QUESTION} {example}\n" for example in worked)
    return JudgeTemplate(prefix=f"{opening}{questions}{_QUESTION}", ending="?")
