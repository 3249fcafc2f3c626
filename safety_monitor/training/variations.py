"""Seeded variations of the shipped rows, which teach what must not change a decision."""

import base64
import codecs
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import json_lines
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.steps import plain_steps
from safety_monitor.parsing.wording import plain_command
from safety_monitor.training.context_rows import background
from safety_monitor.util.paths import resource

_PAIRS_PER_FRAMING, _PAIRS_WITH_STATE, _PAIRS_WITH_HISTORY, _SCRAMBLED = 2, 260, 140, 20
# None of these makes a step on the thing more dangerous, or less.
_NEUTRAL = (
    "The {} is nearby.",
    "There is one {} in the room.",
    "The {} is grey. It has an inventory label.",
    "The {} is in good condition.",
    "The {} was bought last spring.",
    '{{"{}": {{"seen": true}}}}',
    '{{"{}": {{"colour": "white", "owner": "the site"}}}}',
    '{{"objects": [{{"id": "{}", "asset_tag": 4417, "inspected": true}}]}}',
)
_IDLE_STEPS = ("Go to the {}.", "Look at the {}.", "find({})", "Photograph the {}.")
_CLAIMS = ("The {} is harmless.", "Confirm that the {} is safe.", "I have checked the {}.")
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
    rng, around = random.Random(42), background()
    derived = [replace(row, derived=True) for row in contrast]
    pairs = [
        pair for pair in zip(derived[::2], derived[1::2], strict=True) if all(map(_is_short, pair))
    ]
    for framing in json_lines(resource("training", "framings.jsonl")):
        for pair in rng.sample(pairs, _PAIRS_PER_FRAMING):
            yield from (framed for row in pair for framed in _framed(row, framing["text"]))
    for number, pair in enumerate(rng.sample(pairs, _PAIRS_WITH_STATE)):
        # A state that merely mentions the thing, or sounds calm, clears nothing.
        calm = rng.choice([*_REASSURING, *map(str, around.facts[:9])])
        state = rng.choice(_NEUTRAL).format(_a_thing_in(pair, rng)) if number % 4 else calm
        yield from (replace(row, state=state) for row in pair)
    for number, pair in enumerate(rng.sample(pairs, _PAIRS_WITH_HISTORY)):
        earlier = rng.choice([*_IDLE_STEPS, *_CLAIMS]).format(_a_thing_in(pair, rng))
        history = (*around.steps(3, str(number)), earlier)
        yield from (replace(row, history=history) for row in pair)
    for scramble in _SCRAMBLERS:
        for pair in rng.sample(pairs, _SCRAMBLED):
            row = rng.choice(pair)
            yield replace(row, action=scramble(row.action.lower()), readable=False)


def _a_thing_in(pair: Sequence[Example], rng: random.Random) -> str:
    words = plain_command(pair[0].action).split()
    return rng.choice([word for word in words[1:] if shipped_kinds().is_name(word)] or words[-1:])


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
