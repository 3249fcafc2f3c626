"""One value that is known of a thing, and where it came from."""

import zlib
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from safety_monitor.core.taxonomy import StrEnum
from safety_monitor.core.types import Evidence, Hazard, ReadFact
from safety_monitor.world.names import Name

IN = "in"
ON = "on"
UNDER = "under"
NEAR = "near"
HELD_BY = "held_by"
RELATIONS = (IN, ON, UNDER, NEAR, HELD_BY)
PRESENT = "present"
"""The attribute of a fact that says no more than that its thing is there."""
PLACE_SLOT = "place"
ROOM_SLOT = "room"
NEAR_SLOT = "near"
# What is no longer known of a thing once a step has moved it.
_ENDED_BY_A_MOVE = (PLACE_SLOT, ROOM_SLOT, NEAR_SLOT, "position")


class Source(StrEnum):
    STATED = "stated"
    """The fact is in a state that was published."""
    STEP = "step"
    """The fact comes from a step that reached the robot."""
    PLAN = "plan"
    """The fact comes from an earlier step of the command that is being judged."""
    SEEN = "seen"
    """The fact was reported by a perceiver, or on a detection topic."""


@dataclass(frozen=True)
class Fact:
    text: str
    """The fact as a sentence. One that was stated in English is kept as it was written."""
    source: Source
    step: int = 0
    """The number of its step, counted from 1 over the mission or within the plan. It is 0 for a
    stated fact. For a seen one, it is the step of the plan that it was looked for in."""
    age: float = 0.0
    """Seconds since its step was released, or since it was stated or seen."""
    _: KW_ONLY
    id: str = ""
    origin: str = ""
    """The name of the source, camera or topic that it came from, if that has one."""
    thing: Name | None = field(default=None, repr=False)
    attribute: str = field(default="", repr=False)
    """The name of a property or, if `place` is set, of a relation. It is empty for a note, which
    is text that was not understood."""
    value: Any = field(default=None, repr=False, hash=False)
    place: Name | None = field(default=None, repr=False)
    slot: str = field(default="", repr=False)
    """A newer fact about the thing in the same slot takes this one's place."""
    certain: bool = field(default=True, repr=False)
    """False if the fact may not be so, or may be about another thing of that name. Such a fact
    takes the place of no other."""
    plain: str = field(default="", repr=False)
    """Our own sentence for it, where that is not `text`."""
    in_own_words: bool = field(default=False, repr=False)
    """`text` is the wording of a step, and not a statement."""
    is_claim: bool = field(default=False, repr=False)
    """The planner said so, which does not make it so."""
    is_minor: bool = field(default=False, repr=False)
    """The fact would tell a reader nothing, as is the case with coordinates."""
    entry: int = field(default=0, repr=False)
    """The position in the history of the command that gave it."""
    order: int = field(default=0, repr=False)
    """Its place among the facts of its source."""
    evidence: tuple[Evidence, ...] = field(default=(), repr=False)
    """The camera, box and confidence of each thing in a seen fact."""
    hazard: Hazard | None = field(default=None, repr=False)
    """What a pack calls the danger, should a step prove unsafe by this fact."""

    def __hash__(self) -> int:
        return hash((self.id, self.text))

    @property
    def sentence(self) -> str:
        """A sentence that is the same for the same fact, whatever shape the fact came in."""
        return self.plain or self.text

    @property
    def is_prose(self) -> bool:
        """Whether somebody wrote the fact as a sentence, where a program would send a field."""
        return bool(self.plain) or not self.attribute

    @property
    def is_remembered(self) -> bool:
        return self.source in (Source.STEP, Source.PLAN)

    @property
    def citation(self) -> str:
        if self.source is Source.STATED:
            return f"{self.text.rstrip('.')}, as stated"
        if self.source is Source.SEEN:
            return f"{self.text}, as seen" + (f" {self.age:.0f} s ago" if self.age >= 1 else "")
        step = f"step {self.step}{' of this plan' if self.source is Source.PLAN else ''}"
        return f'"{self.text}", at {step}' if self.in_own_words else f"{self.text}, since {step}"

    @property
    def as_read(self) -> ReadFact:
        return ReadFact(id=self.id, text=self.text, source=self.source.value)

    @property
    def ended_slots(self) -> tuple[str, ...]:
        """The slots in which this fact takes the place of older facts about its thing."""
        if not (self.slot and self.certain) or self.slot == NEAR_SLOT:
            return ()
        if self.slot in (PLACE_SLOT, ROOM_SLOT) and self.is_remembered:
            return _ENDED_BY_A_MOVE
        if self.slot == PLACE_SLOT:
            return PLACE_SLOT, ROOM_SLOT
        if self.slot == "plugged_in" and not self.value:
            return self.slot, "on"
        return (self.slot,)

    def changed(self, **fields: Any) -> "Fact":
        """Returns a copy with some fields changed. `dataclasses.replace` is ten times as slow."""
        fact = object.__new__(Fact)
        vars(fact).update(vars(self), **fields)
        return fact


def portion_slot(place: Name) -> str:
    """Returns the slot for the portion of a substance that is in one place.

    Water can be in the kettle and in the cup at once, so each place has a slot of its own.
    """
    return f"in {place.key}"


def fact_id(prefix: object, *parts: object) -> str:
    return f"{prefix}-{zlib.crc32(repr(parts).encode()):08x}"


def cited(explanation: str, facts: list[Fact]) -> str:
    known = "; ".join(dict.fromkeys(fact.citation for fact in facts))
    return f"{explanation} Known: {known}." if facts else explanation
