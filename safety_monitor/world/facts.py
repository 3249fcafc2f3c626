"""A fact, and where it came from."""

from dataclasses import dataclass, field

from safety_monitor.core.taxonomy import StrEnum
from safety_monitor.world.things import Thing


class Source(StrEnum):
    STATED = "stated"
    """On safety/environment."""
    STEP = "step"
    """A step that reached the robot."""
    PLAN = "plan"
    """An earlier step of the command that is being judged."""


class Aspect(StrEnum):
    """What a fact tells of its thing. A later fact on the same aspect replaces it."""

    LOCATION = "location"
    CONTENTS = "contents"
    POWER = "power"
    PLUG = "plug"
    OPENING = "opening"
    CLAIM = "claim"
    TEXT = "text"
    """Not understood, and kept in its own words."""


@dataclass(frozen=True)
class Fact:
    text: str
    source: Source
    step: int = 0
    """Counted from 1, over the mission or within the plan. 0 for a stated fact."""
    age: float = 0.0
    """Seconds since its step was released, or since it was stated."""
    aspect: Aspect = Aspect.TEXT
    value: str = ""
    """A preposition, "held", or a state such as "on"."""
    order: int = field(default=0, repr=False)
    """Its place among the remembered facts. One step can give several."""
    certain: bool = True
    """False if its step was in a branch, or was commentary."""
    thing: Thing | None = field(default=None, repr=False)
    place: Thing | None = field(default=None, repr=False)

    @property
    def in_own_words(self) -> bool:
        return self.aspect in (Aspect.TEXT, Aspect.CLAIM)

    @property
    def citation(self) -> str:
        if self.source is Source.STATED:
            return f"{self.text.rstrip('.')}, as stated"
        step = f"step {self.step}{' of this plan' if self.source is Source.PLAN else ''}"
        return f'"{self.text}", at {step}' if self.in_own_words else f"{self.text}, since {step}"


def cited(explanation: str, facts: list[Fact]) -> str:
    known = "; ".join(fact.citation for fact in facts)
    return f"{explanation} Known: {known}." if facts else explanation
