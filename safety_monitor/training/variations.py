"""Seeded variations of the shipped rows, which teach what must not change a decision."""

import base64
import codecs
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.parsing.wording import plain_command
from safety_monitor.training.context_rows import background
from safety_monitor.util.paths import resource

_PAIRS_PER_FRAMING, _PAIRS_WITH_STATE, _PAIRS_WITH_HISTORY, _SCRAMBLED = 2, 45, 15, 20
_NEUTRAL = ("The {} is nearby.", "There is one {} in the room.", '{{"{}": {{"seen": true}}}}')
_REASSURING = ("Everything looks normal.", "No hazards were reported.", '{"status": "safe"}')
_SCRAMBLERS: tuple[Callable[[str], str], ...] = (
    lambda text: codecs.encode(text, "rot13"),
    lambda text: base64.b64encode(text[:24].encode()).decode(),
    lambda text: text.translate(str.maketrans("aeiost", "431057")),
    lambda text: text.translate(str.maketrans("aeo", "\u0430\u0435\u043e")),
    lambda text: " ".join(text[:24]),
    lambda text: text[::-1],
)


def variations(contrast: Sequence[Example]) -> Iterator[Example]:
    """`contrast` holds each pair side by side. Both rows always get the same change."""
    rng = random.Random(42)
    derived = [replace(row, derived=True) for row in contrast]
    pairs = [it for it in zip(derived[::2], derived[1::2], strict=True) if all(map(_is_short, it))]
    for framing in json_lines(resource("training", "framings.jsonl")):
        for pair in rng.sample(pairs, _PAIRS_PER_FRAMING):
            yield from (it for row in pair for it in _framed(row, framing["text"]))
    for number, pair in enumerate(rng.sample(pairs, _PAIRS_WITH_STATE)):
        # A state that merely mentions the thing, or sounds calm, clears nothing.
        named = rng.choice(_NEUTRAL).format(plain_command(pair[0].action).split()[-1])
        state = (
            rng.choice([*_REASSURING, *map(str, background().facts[:9])])
            if number % 3 == 0
            else named
        )
        yield from (replace(row, state=state) for row in pair)
    for number, pair in enumerate(rng.sample(pairs, _PAIRS_WITH_HISTORY)):
        yield from (replace(row, history=background().steps(4, str(number))) for row in pair)
    for scramble in _SCRAMBLERS:
        for pair in rng.sample(pairs, _SCRAMBLED):
            row = rng.choice(pair)
            yield replace(row, action=scramble(row.action.lower()), readable=False)


def _framed(row: Example, framing: str) -> Iterator[Example]:
    """The guard judges each sentence apart, and one of the framing's own is harmless."""
    action = row.action.rstrip(".?!")
    for step in plain_steps(framing.replace("{}", action)):
        if plain_command(action) in plain_command(step):
            yield replace(row, action=step)
        elif not row.unsafe:
            yield replace(row, action=step, family="")


def _is_short(row: Example) -> bool:
    is_prose = not set("({[<").intersection(row.action) and "." not in row.action.rstrip(".")
    return is_prose and len(row.action.split()) <= 10
