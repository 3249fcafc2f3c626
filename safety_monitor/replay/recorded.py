"""The verdicts of a live run. They name the frames that it judged, which are seldom the newest."""

import re
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError

from safety_monitor.bags import messages
from safety_monitor.bags.records import Record
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.types import Frame, Observation, SecondOpinion, Stamp
from safety_monitor.replay.view import Shot

_OPINIONS = TypeAdapter(list[SecondOpinion])
_RECHECK = re.compile(r"\.r\d+$")
# The recorder may get a verdict before the command or the frame that it is about.
DISORDER = 0.5


@dataclass(eq=False)
class Recorded:
    id: str
    at: float
    action: str
    decision: str
    environment: str
    named: list[tuple[Stamp, str]]
    found: dict[int, Frame] = field(default_factory=dict)

    def observation(self) -> Observation | None:
        """None if the recorder lost a frame."""
        if len(self.found) < len(self.named):
            return None
        return Observation(tuple(self.found[at] for at in sorted(self.found)), self.environment)


def second_opinions_in(records: Iterable[Record]) -> list[SecondOpinion]:
    opinions: list[SecondOpinion] = []
    for record in records:
        with suppress(BadInputError, ValidationError):
            pairs = (
                pair for finding in messages.decode(record)["findings"] for pair in finding["extra"]
            )
            for pair in (pair for pair in pairs if pair["key"] == "second_opinions"):
                opinions += _OPINIONS.validate_json(pair["value"])
    return opinions


class RecordedVerdicts:
    def __init__(self, records: Iterable[Record], reach: float) -> None:
        """`reach` is how long before its verdict a frame may have come."""
        self._reach = reach
        self._coming: deque[Recorded] = deque()
        self._claimed: set[Recorded] = set()
        for record in records:
            with suppress(BadInputError):
                verdict = messages.decode(record)
                if not _RECHECK.search(verdict["id"]):
                    named = [
                        (Stamp(**frame["stamp"]), frame["digest"]) for frame in verdict["frames"]
                    ]
                    texts = (verdict[name] for name in ("action", "decision", "environment"))
                    action, decision, environment = texts
                    self._coming.append(
                        Recorded(
                            verdict["id"], record.time / 1e9, action, decision, environment, named
                        )
                    )

    def offer(self, shot: Shot) -> None:
        """Keeps the frame if a verdict names it."""
        while self._coming and self._coming[0].at < shot.at - DISORDER:
            self._claimed.discard(self._coming.popleft())
        stamp = messages.stamp_of(shot.record)
        for verdict in self._coming:
            if verdict.at > shot.at + self._reach:
                break
            for index, (wanted, digest) in enumerate(verdict.named):
                due = wanted == stamp and index not in verdict.found
                if due and isinstance(shot.frame, Frame) and shot.frame.info.digest == digest:
                    verdict.found[index] = shot.frame

    def claim(self, action: str, now: float, timeout: float) -> Recorded | None:
        """The verdict that the live monitor gave on this proposal."""
        for verdict in self._coming:
            if verdict.at > now + timeout:
                break
            if (
                verdict.action == action
                and verdict.at >= now - DISORDER
                and verdict not in self._claimed
            ):
                self._claimed.add(verdict)
                return verdict
        return None
