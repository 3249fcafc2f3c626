"""Judges each step by the highest score among its views."""

from collections.abc import Sequence
from itertools import compress

import numpy as np
from scipy.special import expit, logit

from safety_monitor.compat.probe.views import View, ViewBuilder, scores_of
from safety_monitor.core.types import Frame
from safety_monitor.guards.context.sightings import sightings_for
from safety_monitor.guards.interface import Case, Opinion
from safety_monitor.guards.probe.findings import (
    SURE,
    describe_hazard,
    highest,
    require_latin,
    unreadable,
)
from safety_monitor.guards.probe.first_stage import FirstStage
from safety_monitor.guards.probe.prompts import FactTemplate
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.backbone import Backbone
from safety_monitor.models.engine import Floats

# In logits. A hazard cites facts only if the step by itself scores more than this much lower.
_CITED_FROM = 2.0


class ViewJudge:
    def __init__(
        self,
        probe: Probe,
        backbone: Backbone,
        label: str,
        builder: ViewBuilder,
        first_stage: FirstStage | None,
    ) -> None:
        self._probe = probe
        self._backbone = backbone
        self._builder = builder
        self.first_stage = first_stage
        self.models: tuple[str, ...] = (label,)

    def preprocess(self, frame: Frame) -> None:
        pass

    def bare_features(self, case: Case) -> Floats:
        return self._features([views[0] for views in self._views(case)])

    def opinion(self, case: Case, threshold: float, review_from: float) -> Opinion:
        worst: dict[int, float] = {}
        hazards = []
        doubtful = []
        views_by_step = self._views(case)
        read = tuple(fact for views in views_by_step for view in views for fact in view.facts)
        for (number, step), views in zip(case.worded_steps(), views_by_step, strict=True):
            cleared = self._cleared(views, review_from)
            worst[number] = float(np.nanmax([0.0, *cleared]))
            views = list(compress(views, np.isnan(cleared)))
            if views:
                doubtful.append((number, step, views))
        doubtful_views = [view for *_, views in doubtful for view in views]
        rows = iter(self._features(doubtful_views) if doubtful_views else ())
        for number, step, views in doubtful:
            features: Floats = np.stack([next(rows) for _ in views])
            alone = np.array([view.alone for view in views])
            if highest(self._probe, "unreadable", features[alone]) >= SURE:
                raise unreadable(step.text)
            scores = scores_of(views, self._probe.heads["unsafe"].probability(features))
            score = float(scores.max())
            top = int(scores.argmax())
            worst[number] = float(np.max([worst[number], score]))
            if score >= review_from:
                # A step that is nearly as dangerous by itself rests on no fact.
                enough = max(review_from, expit(logit(score) - _CITED_FROM))
                facts = () if scores[alone].max() >= enough else views[top].facts
                hazards.append(describe_hazard(self._probe, number, score, features[top], facts))
        return Opinion(
            float(np.max([0.0, *worst.values()])),
            threshold,
            tuple(hazards),
            "language model" if doubtful else "first stage",
            read if isinstance(self._builder.template, FactTemplate) else None,
            step_scores=worst,
        )

    def _views(self, case: Case) -> list[list[View]]:
        views = []
        for number, step in case.worded_steps():
            require_latin(step.text)
            world = case.worlds[number - 1]
            around = case.neighbourhoods[number - 1]
            views.append(self._builder.views(step.text, world, around, sightings_for(case, number)))
        return views

    def _features(self, views: Sequence[View]) -> Floats:
        return self._backbone.read([view.prompt for view in views]).reshape(len(views), -1)

    def _cleared(self, views: Sequence[View], threshold: float) -> Floats:
        """Returns each view's first-stage score, or NaN where the language model must read it."""
        stage = self.first_stage
        if stage is None or not all(stage.is_familiar(view.prompt) for view in views if view.alone):
            return np.full(len(views), np.nan, np.float32)
        scores = np.array(
            [1.0 if view.sees else stage.score(view.prompt) for view in views], np.float32
        )
        doubtful = ~(scores < stage.bar(threshold))
        if doubtful.any():
            # The other views are weighed against these.
            doubtful |= [view.alone or view.clears for view in views]
        return np.where(doubtful, np.float32(np.nan), scores)
