"""What the judge reads for one step: the step, and then its facts, in one pass.

What has the planner's words in it comes last, so the same pass also gives the score without it. The
highest counts: those words can reveal a danger, and never talk one away.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from safety_monitor.core.types import Frame
from safety_monitor.guards.context.choice import context_of
from safety_monitor.guards.probe.prompts import JudgeTemplate
from safety_monitor.guards.probe.wording import clauses
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.world.facts import Fact
from safety_monitor.world.neighbourhood import Neighbourhood
from safety_monitor.world.world import World


@dataclass(frozen=True)
class Reading:
    """A point of the pass at which the model's state is taken."""

    prompt: Prompt
    facts: tuple[Fact, ...] = ()
    counts: bool = field(default=True, compare=False)
    """False for the bare step when trusted facts follow. It only shows if it is English."""
    frame: Frame | None = None
    """For a probe that sees."""

    @property
    def alone(self) -> bool:
        return not self.facts

    def with_facts(self, facts: Sequence[Fact]) -> "Reading":
        step = self.prompt.text.removesuffix("".join(clauses(self.facts)))
        return Reading(replace(self.prompt, text=step + "".join(clauses(facts))), tuple(facts))

    def with_fewer_facts(self) -> list["Reading"]:
        """With none of its facts, with the first, and so on up to all. They share one pass."""
        if self.alone:
            return [self]
        return [self.with_facts(self.facts[:count]) for count in range(len(self.facts) + 1)]


def scores_of(readings: Sequence[Reading], probabilities: Floats) -> Floats:
    return np.where([it.counts for it in readings], probabilities, 0.0)


@dataclass(frozen=True)
class ReadingBuilder:
    template: JudgeTemplate
    encoder: SentenceEncoder | None

    def readings(
        self, world: World, around: Neighbourhood, seen: Sequence[Fact] = ()
    ) -> list[Reading]:
        """The bare step comes first, and the whole step with all its facts last."""
        stages = context_of(around, world.known, self.encoder, seen).stages
        return [
            Reading(prompt, some, counts=some in stages)
            for some in dict.fromkeys([(), *stages])
            for prompt in self.template.prompts(around.text, some)
        ]
