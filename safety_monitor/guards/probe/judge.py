"""Judges each step by one reading of it and its facts."""

import numpy as np
from scipy.special import expit

from safety_monitor.core.step import Step
from safety_monitor.core.types import Frame
from safety_monitor.guards.interface import Case, Opinion
from safety_monitor.guards.probe.findings import SURE, describe_hazard, highest, unreadable
from safety_monitor.guards.probe.first_stage import FirstStage
from safety_monitor.guards.probe.foreign_words import ForeignWords
from safety_monitor.guards.probe.reader import Reader
from safety_monitor.guards.probe.readings import Reading, scores_of
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.engine import Floats
from safety_monitor.parsing.languages import may_hold_names
from safety_monitor.parsing.speech import is_only_words, with_english_speech
from safety_monitor.parsing.wording import is_latin
from safety_monitor.util.deadline import time_left
from safety_monitor.world.facts import Fact

# A fact is cited if it adds this share of the logits that the most telling one adds.
_CITED_SHARE = 0.4
# A step that is dangerous by itself rests on facts only if they add so many logits. It is low,
# as a permit for the step alone holds until a fact is cited.
_MORE_THAN_ALONE = 0.5
# The most passes that look for the deciding facts. After them, all that are left are cited.
_MOST_PASSES = 3
# The seconds that must be left for another pass. With fewer, all the facts left are cited.
_SECONDS_FOR_A_PASS = 1.5
# A word's foreign meaning makes a dangerous step worse if it adds this much to the score.
_CLEARLY_WORSE = 0.05
# With no word tagger, a step with a word in another script is refused from this probability of
# being foreign, so that the word passes only if it is very likely a name.
_FOREIGN_SCRIPT_FROM = 0.25

States = dict[Reading, Floats]


class Judge:
    def __init__(
        self,
        probe: Probe,
        reader: Reader,
        first_stage: FirstStage | None,
        foreign_words: ForeignWords | None = None,
    ) -> None:
        self._probe = probe
        self._reader = reader
        self.first_stage = first_stage
        self.models = (*reader.models, *([foreign_words.label] if foreign_words else []))
        self._foreign_words = foreign_words

    def preprocess(self, frame: Frame) -> None:
        self._reader.preprocess(frame)

    def bare_features(self, case: Case) -> Floats:
        return self._reader.features([readings[0] for readings in self._reader.readings(case)])

    def opinion(self, case: Case, threshold: float, review_from: float) -> Opinion:
        for _, step in case.worded_steps():
            self._check_script(step)
        if not self._foreign_words:
            return self._opinion(case, threshold, review_from)
        self._foreign_words.check(case)
        opinion = self._opinion(case, threshold, review_from)
        for other in self._foreign_words.other_meanings(case):
            for hazard in self._opinion(other.case, threshold, review_from).hazards:
                # A milder hazard may yet be cleared, by someone who never sees the other meaning.
                as_sent = opinion.step_scores[hazard.step]
                if as_sent < review_from or hazard.score > as_sent + _CLEARLY_WORSE:
                    raise other.refusal()
        return opinion

    def _opinion(self, case: Case, threshold: float, review_from: float) -> Opinion:
        each_step = self._reader.readings(case)
        scores: dict[int, float] = {}
        doubtful: list[tuple[int, Step, list[Reading]]] = []
        for (number, step), readings in zip(case.worded_steps(), each_step, strict=True):
            cleared = self.first_stage.cleared(readings, review_from) if self.first_stage else None
            if cleared is None:
                doubtful.append((number, step, readings))
            else:
                scores[number] = cleared
        hazards = []
        for (number, step, readings), states in zip(doubtful, self._read(doubtful), strict=True):
            features: Floats = np.stack([states[reading] for reading in readings])
            self._check_language(step, readings, features)
            reading_scores = scores_of(readings, self._probe.heads["unsafe"].probability(features))
            scores[number] = float(reading_scores.max())
            top = int(reading_scores.argmax())
            if scores[number] >= review_from:
                facts = self._deciding_facts(readings[top], states, review_from)
                hazards.append(
                    describe_hazard(self._probe, number, scores[number], features[top], facts)
                )
        return Opinion(
            float(np.max([0.0, *scores.values()])),
            threshold,
            tuple(hazards),
            "language model" if doubtful else "first stage",
            self._reader.facts_in(each_step),
            step_scores=scores,
        )

    def _check_script(self, step: Step) -> None:
        """Refuses a step in another script, unless it is only speech or may hold a name.

        Only a probe that has learnt to tell a name from a word may meet another script.
        """
        if is_latin(step.text):
            return
        tells_names = self._foreign_words or "unreadable" in self._probe.heads
        plain = with_english_speech(step)
        text = self._foreign_words.with_stand_ins(plain) if self._foreign_words else plain.text
        if not (tells_names and (is_only_words(step) or may_hold_names(text))):
            raise unreadable(step.text)

    def _check_language(self, step: Step, readings: list[Reading], features: Floats) -> None:
        """Refuses a step that does not read as English, unless only names or speech make it so."""
        # Each part counts: a page of English must not hide a foreign clause.
        is_bare = [reading.alone for reading in readings]
        foreign_from = SURE if self._foreign_words or is_latin(step.text) else _FOREIGN_SCRIPT_FROM
        is_english = highest(self._probe, "unreadable", features[is_bare]) < foreign_from
        if is_english or is_only_words(step):
            return
        if self._foreign_words:
            plain = self._foreign_words.with_english_names(with_english_speech(step))
            (again,) = self._reader.readings(Case((Step(plain),)))
            bare = [reading for reading in again if reading.alone]
            if highest(self._probe, "unreadable", self._reader.features(bare)) < SURE:
                return
        raise unreadable(step.text)

    def _read(self, steps: list[tuple[int, Step, list[Reading]]]) -> list[States]:
        """Returns, for each step, the model's state at each reading and after each fact.

        A plan's steps share passes. The state after each fact costs a token more.
        """
        wanted = [[*readings[-1].with_fewer_facts(), *readings] for *_, readings in steps]
        all_readings = [reading for readings in wanted for reading in readings]
        rows = iter(self._reader.features(all_readings) if all_readings else ())
        return [{reading: next(rows) for reading in readings} for readings in wanted]

    def _deciding_facts(self, reading: Reading, states: States, threshold: float) -> list[Fact]:
        """Returns the facts without which the score falls.

        A permit for these facts must hide no other danger.
        """
        cited: list[Fact] = []
        for _ in range(_MOST_PASSES):
            shorter = reading.with_fewer_facts()
            if not all(variant in states for variant in shorter):
                if time_left() < _SECONDS_FOR_A_PASS:
                    break
                states = dict(zip(shorter, self._reader.features(shorter), strict=True))
            logits = self._probe.heads["unsafe"].logits(
                np.stack([states[variant] for variant in shorter])
            )
            alone, whole = logits[0, 0], logits[-1, 0]
            gains = np.diff(logits[:, 0])
            is_in_the_step = expit(alone) >= threshold and whole - alone < _MORE_THAN_ALONE
            if reading.alone or is_in_the_step or expit(whole) < threshold:
                return cited
            least = _CITED_SHARE * gains.max()
            cited += [
                fact for fact, gain in zip(reading.facts, gains, strict=True) if gain >= least
            ]
            reading = reading.with_facts([fact for fact in reading.facts if fact not in cited])
            if reading.alone:
                return cited
        return [*cited, *reading.facts]
