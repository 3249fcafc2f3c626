"""What every kind of storage file yields."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import Protocol

ReportDamage = Callable[[str], None]
"""Takes a sentence about damage. Reading goes on."""


@dataclass(frozen=True)
class Topic:
    name: str
    type: str
    encoding: str = "cdr"
    definition: str = ""
    """The type's .msg or IDL text. Older bags have none."""


@dataclass(frozen=True)
class Record:
    topic: Topic
    time: int
    """When the recorder received it, in nanoseconds."""
    data: bytes


class Storage(Protocol):
    def topics(self) -> list[Topic]: ...

    def records(self, wanted: Container[str]) -> Iterator[Record]:
        """Every message in order of time. Those of other topics may come without their data."""

    def close(self) -> None: ...
