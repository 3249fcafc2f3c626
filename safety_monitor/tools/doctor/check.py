"""The result of one of the doctor's checks."""

from dataclasses import dataclass

from safety_monitor.core.taxonomy import StrEnum


class Level(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "fail"


@dataclass(frozen=True)
class Check:
    subject: str
    level: Level
    detail: str
