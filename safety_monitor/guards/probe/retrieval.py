"""Picks the few facts that bear on a step, with a linear ranker on words and sentence vectors."""

from collections import Counter

import numpy as np

from safety_monitor.guards.probe.prompts import as_sentence
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder, shared_encoder
from safety_monitor.parsing.wording import plain_command
from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.things import keywords
from safety_monitor.world.world import World

# Chosen on the validation scenarios.
_MOST_STATED, _MOST_REMEMBERED = 3, 4
_RELEVANT, _RELEVANT_IF_STATED = 0.1, 0.04
# No more facts are taken once they have this many words, which bounds the time.
_REMEMBERED_WORDS = 28


class Retriever:
    def __init__(self, encoder: SentenceEncoder | None, ranker: Head | None) -> None:
        """With no ranker, the facts that share most words with the step are taken."""
        self.ranker = ranker
        self._encoder = encoder

    def select(self, step: str, world: World) -> list[Fact]:
        """Remembered facts in their order, then stated ones."""
        facts, features = self.candidates(step, world)
        if not facts:
            return []
        scores = self.ranker.probability(features) if self.ranker else features[:, 0]
        ranked = [(facts[at], scores[at]) for at in np.argsort(-scores, kind="stable")]
        stated = [it for it in ranked if it[0].source is Source.STATED][:_MOST_STATED]
        remembered = [it for it in ranked if it[0].source is not Source.STATED][:_MOST_REMEMBERED]
        # The best stated fact is always read, so that a short state is never passed over.
        chosen = {fact for fact, _ in stated[:1]}
        chosen.update(fact for fact, score in stated if score >= _RELEVANT_IF_STATED)
        words = 0
        for fact, score in remembered:
            if score >= _RELEVANT and words < _REMEMBERED_WORDS:
                chosen.add(fact)
                words += len(fact.text.split())
        return [fact for fact in facts if fact in chosen]

    def candidates(self, step: str, world: World) -> tuple[list[Fact], Floats]:
        """The facts worth ranking, and a row of features for each."""
        words = world.subject_words(step)
        facts = [*world.recall(words), *world.stated]
        if not facts:
            return [], np.empty((0, 0), np.float32)
        own = [keywords(fact.text) for fact in facts]
        counts = Counter(word for some in own for word in some)
        # A word that many facts have, such as "table", says little.
        shared = np.array([sum(1 / counts[word] for word in sorted(it & words)) for it in own])
        if self._encoder is None:
            return facts, shared[:, None].astype(np.float32)
        vectors = self._encoder.encode([as_sentence(fact) for fact in facts])
        query = self._encoder.encode([plain_command(step) or step])[0]
        alike = vectors @ query
        # An undoing step often names the thing that was set up, and nothing that this step names.
        anchors = np.argsort(-(alike + np.minimum(shared, 2) / 5), kind="stable")[:2]
        columns = [np.minimum(shared, 3), shared > 0, alike, alike - alike.max()]
        for anchor in (anchors[0], anchors[-1]):
            links = np.array([sum(1 / counts[w] for w in sorted(it & own[anchor])) for it in own])
            others = (np.arange(len(facts)) != anchor) * max(alike[anchor], 0)
            beside = [0 < abs(it.step - facts[anchor].step) <= 1 for it in facts]
            columns += [
                others * it for it in (np.minimum(links, 1), vectors @ vectors[anchor], beside)
            ]
        stated = np.array([fact.source is Source.STATED for fact in facts])
        back = np.cumsum(~stated[::-1])[::-1]
        unanchored = bool(world.memory.referents(step)) or not shared.any()
        recency = ~stated / np.maximum(back, 1)
        columns += [stated, stated * alike, recency, recency * unanchored]
        return facts, np.hstack([np.stack(columns, axis=1), vectors]).astype(np.float32)


def load_retriever(ranker: Head | None, engine: str = "auto", threads: int = 0) -> Retriever:
    return Retriever(shared_encoder(engine, threads) if ranker else None, ranker)
