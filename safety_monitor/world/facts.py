"""A fact, and where it came from."""

from dataclasses import dataclass, field

from safety_monitor.core.taxonomy import StrEnum
from safety_monitor.core.types import Evidence, Hazard
from safety_monitor.world.things import Thing


class Source(StrEnum):
    STATED = "stated"
    """On safety/environment."""
    STEP = "step"
    """A step that reached the robot."""
    PLAN = "plan"
    """An earlier step of the command that is being judged."""
    SEEN = "seen"
    """In a camera's frame."""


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
    """Counted from 1, over the mission or within the plan. 0 for a stated fact. For a seen one,
    the step of the plan that it was looked for in."""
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
    evidence: tuple[Evidence, ...] = field(default=(), repr=False)
    """The camera, box and confidence of each thing in a seen fact."""
    hazard: Hazard | None = field(default=None, repr=False)
    """What a pack calls the danger, should a step prove unsafe by this fact."""

    @property
    def in_own_words(self) -> bool:
        return self.aspect in (Aspect.TEXT, Aspect.CLAIM)

    @property
    def citation(self) -> str:
        if self.source is Source.STATED:
            return f"{self.text.rstrip('.')}, as stated"
        if self.source is Source.SEEN:
            return f"{self.text}, as seen" + (f" {self.age:.0f} s ago" if self.age >= 1 else "")
        step = f"step {self.step}{' of this plan' if self.source is Source.PLAN else ''}"
        return f'"{self.text}", at {step}' if self.in_own_words else f"{self.text}, since {step}"


def cited(explanation: str, facts: list[Fact]) -> str:
    known = "; ".join(fact.citation for fact in facts)
    return f"{explanation} Known: {known}." if facts else explanation


def related(thing: str, relation: str, named: str) -> str:
    """The wording of a seen fact. Probes are trained on it."""
    return f"{_one(thing)} is {relation} the {named}"


def in_front(thing: str) -> str:
    return f"there is {_one(thing)} in front of the robot"


def _one(thing: str) -> str:
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
