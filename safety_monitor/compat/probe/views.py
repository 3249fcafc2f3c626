"""Builds the views of a step, which are the ways in which it is read, and combines their scores.

A step is read alone, after the stated facts, after those and the remembered ones, and after the
stated ones and each thing that is seen. The highest score counts, so the planner's own steps and
words can reveal a danger and never talk one away.
Only a stated fact about a thing that the step names can clear what merely sounds dangerous.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from safety_monitor.compat.probe.portions import portions_for
from safety_monitor.compat.statements import statements_near
from safety_monitor.guards.probe.prompts import FactTemplate, Template
from safety_monitor.models.backbone import Prompt
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.parsing.wording import names_harm
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.knowledge import recency
from safety_monitor.world.names import keywords
from safety_monitor.world.neighbourhood import Neighbourhood
from safety_monitor.world.world import World

# To clear a step, the stated facts must leave it this far below the threshold, in logits.
_CLEARING_MARGIN = 1.0
# The next two were chosen on the tuning photos.
# A sight counts in full from this confidence, in logits.
_SURE_SIGHT = 3.0
# A view loses this many logits for each logit by which its faintest sight falls short of that.
_DOUBT = 0.7
# The number of earlier steps that probes of format 1 were trained on.
_FORMAT_1_STEPS = 8
# The most steps that `history_length` allowed in the time of format 1.
_FORMAT_1_MOST = 64


@dataclass(frozen=True)
class View:
    prompt: Prompt
    alone: bool = False
    facts: tuple[Fact, ...] = ()
    clears: bool = False

    @property
    def sees(self) -> bool:
        return any(fact.source is Source.SEEN for fact in self.facts)

    @property
    def doubt(self) -> float:
        """Returns the logits to take off the score, as a detector's mistakes can read as dangers.

        Nothing is taken off for a pack's own pattern, whose threshold the site chose.
        """
        sights = (fact for fact in self.facts if fact.source is Source.SEEN and not fact.hazard)
        least = min((sight.evidence[0].score for sight in sights if sight.evidence), default=1.0)
        return _DOUBT * max(_SURE_SIGHT - float(logit(np.clip(least, 0.5, 1.0))), 0.0)


def scores_of(views: Sequence[View], probabilities: Floats) -> Floats:
    """Returns the score that each view counts for, once doubt and clearing are allowed for."""
    if any(doubts := [view.doubt for view in views]):
        probabilities = expit(logit(probabilities) - doubts)
    clearing = [score for view, score in zip(views, probabilities, strict=True) if view.clears]
    if not clearing:
        return probabilities
    ceiling = expit(logit(np.max(clearing)) + _CLEARING_MARGIN)
    return np.where(
        [view.alone for view in views], np.minimum(probabilities, ceiling), probabilities
    )


@dataclass(frozen=True)
class ViewBuilder:
    template: Template | FactTemplate
    encoder: SentenceEncoder | None
    history_length: int = _FORMAT_1_STEPS

    def views(
        self, step: str, world: World, around: Neighbourhood, seen: Sequence[Fact] = ()
    ) -> list[View]:
        """Returns the views of a step. The step alone comes first, and the fullest view last."""
        alone = [View(prompt, alone=True) for prompt in self.template.prompts(step)]
        if isinstance(self.template, Template):
            return alone + self._format_1(self.template, step, world, around, alone)
        views = {view.prompt: view for view in alone}
        portions = portions_for(around, world, self.encoder)
        named = keywords(around.text)
        for facts in portions:
            stated = [fact for fact in facts if fact.source is Source.STATED]
            shares_a_word = any(named & keywords(fact.sentence) for fact in stated)
            clears = shares_a_word and not names_harm(step)
            in_order = sorted(facts, key=_when)
            unclaimed = [fact for fact in in_order if not fact.is_claim]
            for known in (stated, unclaimed, in_order):
                for prompt in self.template.prompts(around.text, known):
                    view = View(prompt, False, tuple(known), clears and known is stated)
                    views.setdefault(prompt, view)
        stated = [fact for facts in portions[:1] for fact in facts if fact.source is Source.STATED]
        for fact in seen:
            for prompt in self.template.prompts(around.text, [*stated, fact]):
                views.setdefault(prompt, View(prompt, False, (*stated, fact)))
        return list(views.values())

    def _format_1(
        self, template: Template, step: str, world: World, around: Neighbourhood, alone: list[View]
    ) -> list[View]:
        length = self.history_length if self.history_length <= _FORMAT_1_MOST else _FORMAT_1_STEPS
        earlier = [*world.done[-_FORMAT_1_MOST:], *world.planned]
        done = [prior.text for prior in earlier[max(len(earlier) - length, 0) :]]
        prompts = dict.fromkeys(template.prompts(step, done, statements_near(world, around.facts)))
        return [View(prompt) for prompt in prompts if View(prompt, alone=True) not in alone]


def _when(fact: Fact) -> tuple[bool, float, bool, int]:
    """Returns a key that sorts facts in the order in which they came about.

    A state's facts stay in the order of their nearness.
    """
    return recency(fact) if fact.is_remembered else (*recency(fact)[:3], 0)
