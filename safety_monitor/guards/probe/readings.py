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
    """Whether its score counts. That of the bare step does not when trusted facts follow.

    The bare step then only shows whether the step is English.
    """
    frame: Frame | None = None
    """The frame that is read, for a probe that sees."""

    @property
    def alone(self) -> bool:
        return not self.facts

    def with_facts(self, facts: Sequence[Fact]) -> "Reading":
        step = self.prompt.text.removesuffix("".join(clauses(self.facts)))
        return Reading(replace(self.prompt, text=step + "".join(clauses(facts))), tuple(facts))

    def with_fewer_facts(self) -> list["Reading"]:
        """Returns this reading with none of its facts, with the first, and so on up to all.

        These readings share one pass of the model.
        """
        if self.alone:
            return [self]
        return [self.with_facts(self.facts[:count]) for count in range(len(self.facts) + 1)]


def scores_of(readings: Sequence[Reading], probabilities: Floats) -> Floats:
    """Returns the probability of each reading that counts, and 0 for the others."""
    return np.where([reading.counts for reading in readings], probabilities, 0.0)


@dataclass(frozen=True)
class ReadingBuilder:
    template: JudgeTemplate
    encoder: SentenceEncoder | None

    def readings(
        self, world: World, around: Neighbourhood, seen: Sequence[Fact] = ()
    ) -> list[Reading]:
        """Returns a step's readings: the bare step first, and the whole with all its facts last."""
        stages = context_of(around, world.known, self.encoder, seen).stages
        return [
            Reading(prompt, facts, counts=facts in stages)
            for facts in dict.fromkeys([(), *stages])
            for prompt in self.template.prompts(around.text, facts)
        ]
