"""Runs a law's own examples."""

import re
from collections.abc import Iterator

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Detection, Observation
from safety_monitor.guards.interface import Case
from safety_monitor.guards.laws.book import LawBook
from safety_monitor.guards.laws.law import Law
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.sights import ahead

_SEEN = re.compile(r"seen: (.+)")


def example_case(example: str, worlds: WorldBuilder) -> Case:
    """Builds a case from `state -> command`, `seen: label -> command`, or a command alone."""
    state, _, command = example.rpartition(" -> ")
    seen = _SEEN.fullmatch(state)
    sights = [ahead(Detection(seen[1]))] if seen else []
    world = worlds.build([], Observation((), "" if seen else state), sights)
    return Case(tuple(worlds.skills.read(command)), world)


def laws_broken(case: Case, book: LawBook) -> set[str]:
    numbered = enumerate(zip(case.steps, case.worlds, strict=True), 1)
    judgements = (book.judge(world, step, number) for number, (step, world) in numbered)
    return {breach.law.id for judgement in judgements for breach in judgement.breaches}


def failed_examples(law: Law, book: LawBook, worlds: WorldBuilder) -> Iterator[str]:
    for examples, should_match in ((law.entry.refuses, True), (law.entry.allows, False)):
        for example in examples:
            try:
                matches = law.id in laws_broken(example_case(example, worlds), book)
            except BadInputError as error:
                yield f"{law.id} has the unreadable example {example!r}. {error}"
                continue
            if matches != should_match:
                verb = "refuses" if matches else "allows"
                yield f"{law.id} {verb} its example {example!r}. Correct the law or the example."
