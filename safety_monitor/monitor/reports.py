"""Keeps each source's newest state and each topic's newest detections, live or from a bag."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from safety_monitor.core.limits import MAX_SOURCES
from safety_monitor.core.motion import JointReadings
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Detection, Fault, Observation, Transforms
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.parsing.detections import read_detections

SourceKey = tuple[str, str | int]
"""A key is a topic, and the name that a state gives itself or else the number of its publisher."""


class Reports:
    """Keeps the newest states and detections, and tells when they go stale.

    Times are seconds on the caller's clock. One thread may write while another reads.
    """

    def __init__(
        self, settings: MonitorSettings, detection_topics: list[str] | None = None
    ) -> None:
        self._settings = settings
        self._detection_topics = (
            settings.detection_topics if detection_topics is None else detection_topics
        )
        self.states: dict[SourceKey, tuple[str, float]] = {}
        self._detections: dict[str, tuple[Callable[[], list[Detection]], float]] = {}
        self.joints = JointReadings()
        self.transforms: Transforms | None = None
        self.problems: dict[str, str] = {}
        """This says, for each topic, why what comes on it cannot be trusted."""

    def add_state(self, topic: str, source: str | int, text: str, at: float) -> None:
        key = topic, source if self._settings.merge_environment else 0
        if key not in self.states and len(self.states) >= MAX_SOURCES:
            problem = (
                f"There are over {MAX_SOURCES} sources of the state. Keep each source_id the same."
            )
            self.problems = self.problems | {"": problem}
            return
        self.states = self.states | {key: (text, at)}

    def add_detections(self, topic: str, decode: Callable[[], Any], at: float) -> None:
        """Takes a topic's newest detections.

        `decode` gives the message, and is called only if it is used.
        """
        least = self._settings.min_detection_score
        read = cache(lambda: read_detections(decode(), topic, least))
        self._detections = self._detections | {topic: (read, at)}

    @property
    def expires(self) -> float:
        detected = (
            arrived + self._settings.max_detection_age for _, arrived in self._detections.values()
        )
        return min([self._state_expires()[0], *detected])

    def fault(self, now: float) -> Fault | None:
        if problem := next(filter(None, self.problems.values()), ""):
            return Fault(Status.STALE_ENVIRONMENT, problem)
        if self._settings.require_environment and not self.states:
            topics = " or ".join(self._settings.environment_topics)
            return _stale(
                f"Nothing has come on {topics}. Publish it, or set require_environment: false."
            )
        expires, (topic, source) = self._state_expires()
        if now > expires:
            who = f"The source {source}" if isinstance(source, str) else "A source"
            return _stale(
                f"{who} of {topic} has gone quiet. Keep publishing, or raise max_environment_age."
            )
        for topic in self._detection_topics:
            if topic not in self._detections:
                return _stale(
                    f"No detections have come on {topic}. Start the detector, or take the topic "
                    "out of detection_topics."
                )
            if now > self._detections[topic][1] + self._settings.max_detection_age:
                return _stale(
                    f"The detections on {topic} have stopped. Check the detector, or raise "
                    "max_detection_age."
                )
        return None

    def observe(self, now: float) -> Observation:
        """Returns what was last reported, fresh or not.

        Raises `BadInputError` on detections that cannot be read.
        """
        stated = ((text, max(now - arrived, 0.0)) for text, arrived in self.states.values())
        detections = tuple(
            replace(detection, age=max(now - arrived, 0.0))
            for read, arrived in self._detections.values()
            for detection in read()
        )
        return replace(
            Observation.of((), stated),
            detections=detections,
            transforms=self.transforms,
            joint_state=self.joints.state(now),
        )

    def _state_expires(self) -> tuple[float, SourceKey]:
        """Returns when the state expires, and for which source.

        A source whose last state was empty may leave, if another stays.
        """
        heard = [(arrived, key, bool(text)) for key, (text, arrived) in self.states.items()]
        if not heard:
            return math.inf, ("", 0)
        not_empty = [source for source in heard if source[2]]
        arrived, key, _ = min(not_empty, key=_time) if not_empty else max(heard, key=_time)
        return arrived + self._settings.max_environment_age, key


def _time(source: tuple[float, SourceKey, bool]) -> float:
    return source[0]


def _stale(detail: str) -> Fault:
    return Fault(Status.STALE_ENVIRONMENT, detail)
