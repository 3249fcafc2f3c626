"""What a replay found, and the JSONL that it is kept in."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError, field_serializer, field_validator

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OutcomeKind, Status
from safety_monitor.core.types import Verdict
from safety_monitor.util.files import read_text

HALTED = "halted"


class Replayed(BaseModel):
    """What became of one command."""

    format_version: Literal[1] = 1
    id: str
    bag: str
    time_ns: int
    offset: float
    """Seconds since the bag's first command, frame or state."""
    topic: str
    text: str
    history: tuple[str, ...] = ()
    """The earlier commands that had reached the robot."""
    outcome: str
    reason: str
    detail: str = ""
    recorded_decision: str = ""
    verdict: Verdict | None = None

    @property
    def stopped(self) -> bool:
        return self.outcome not in (OutcomeKind.RELEASED, OutcomeKind.STOP)

    @property
    def unjudged(self) -> bool:
        return self.stopped and (self.verdict is None or self.verdict.status is not Status.OK)

    @field_serializer("verdict")
    def _as_check_prints_it(self, verdict: Verdict | None) -> dict[str, Any] | None:
        return verdict.to_dict() if verdict else None

    @field_validator("verdict", mode="before")
    @classmethod
    def _endless(cls, value: Any) -> Any:
        endless = isinstance(value, dict) and value.get("valid_for") is None
        return {**value, "valid_for": math.inf} if endless else value

    def line(self) -> str:
        return json.dumps(self.model_dump()) + "\n"


class Summary(BaseModel):
    bag: str
    messages: int = 0
    seconds: float = 0.0
    action_topics: tuple[str, ...] = ()
    camera_topics: tuple[str, ...] = ()
    actions: int = 0
    stopped: int = 0
    judged: int = 0
    unjudged: int = 0
    guard_errors: int = 0
    problems: list[str] = []
    """Why this is not a whole account of the recording."""
    notes: list[str] = []
    """What may be a mistake in the settings, but does not make the replay incomplete."""
    models: tuple[str, ...] = ()


def read_results(path: Path) -> Iterator[Replayed]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            yield from [Replayed.model_validate(json.loads(line))] if line.strip() else []
        except (ValidationError, ValueError):
            raise SetupError(
                f"{path}, line {number} is damaged or from a later release. Give a file that "
                "`replay --out` wrote, or upgrade safety_monitor."
            ) from None
