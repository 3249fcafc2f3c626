"""The facts that steps have brought about, and what a later "it" would mean."""

import re
from dataclasses import dataclass, field, replace

from safety_monitor.world.facts import Fact, Source
from safety_monitor.world.index import ABOUT, ID, SLOT, STEP, WORD, FactIndex
from safety_monitor.world.names import Name, keywords

_FACT_ID = re.compile(r"\d+-[0-9a-f]{8}")
# The number of the latest clearings that can still be undone.
_CLEARINGS_KEPT = 32
# Of a step that is repeated, the last two times are enough to show that it was.
_REPEATS_KEPT = 2
# The number of the newest facts under a word that are searched for a repeat.
_SEARCHED_FOR_REPEATS = 64


def is_fact_id(text: str) -> bool:
    """Returns whether a text has the form of a remembered fact's id. No other can be cleared."""
    return bool(_FACT_ID.fullmatch(text))


@dataclass(frozen=True)
class Focus:
    thing: Name | None = None
    """The thing that was named last."""
    place: Name | None = None
    """Where that thing was put, or what was last opened, switched or gone to."""
    vessel: Name | None = None
    """What was last poured into or worked on, for a bare "add salt"."""


@dataclass(frozen=True)
class Memory:
    """Holds the facts that steps have brought about. It never changes: methods return another."""

    index: FactIndex = field(default_factory=FactIndex)
    focus: Focus = Focus()
    added: int = 0
    last_step: int = 0
    """The number of the last released step that gave a fact."""
    clearings: tuple[tuple[str, FactIndex], ...] = ()
    """What a person typed, and the facts that this cleared, so that it can be undone."""

    def adding(self, fact: Fact) -> "Memory":
        fact = fact.changed(order=self.added + 1)
        replaced = [*self._ended_by(fact), *self._repeats_of(fact)]
        # Added first, so that its thing's name is never dropped and filed again.
        index = self.index.adding(fact)
        for earlier in replaced:
            index = index.removing(earlier)
        last_step = fact.step if fact.source is Source.STEP else self.last_step
        return Memory(index, self.focus, fact.order, last_step, self.clearings)

    def removing(self, *facts: Fact) -> "Memory":
        index = self.index
        for fact in facts:
            index = index.removing(fact)
        return Memory(index, self.focus, self.added, self.last_step, self.clearings)

    def focused(self, focus: Focus) -> "Memory":
        return Memory(self.index, focus, self.added, self.last_step, self.clearings)

    def expiring(self, step: int) -> "Memory":
        facts = self.index.under(STEP, Source.STEP, step)
        return self.removing(*facts) if facts else self

    def clearing(self, text: str) -> "Memory":
        """Returns the memory without the fact of this id, or the facts with all these words.

        With no text, every fact is cleared.
        """
        if not text:
            memory, cleared = Memory(added=self.added), self.index
        elif facts := self._named_by(text):
            memory, cleared = self.removing(*facts), FactIndex.of(facts)
        else:
            return self
        return replace(memory, clearings=(*self.clearings, (text, cleared))[-_CLEARINGS_KEPT:])

    def restoring(self, text: str) -> "Memory":
        """Undoes the last clearing by this text. A fact that a step has replaced stays out."""
        for position, (typed, cleared) in reversed(list(enumerate(self.clearings))):
            if typed == text:
                index = self.index
                for fact in cleared.all_facts():
                    if not self._is_replaced(fact):
                        index = index.adding(fact)
                rest = self.clearings[:position] + self.clearings[position + 1 :]
                return replace(self, index=index, clearings=rest)
        return self

    def _named_by(self, text: str) -> list[Fact]:
        if is_fact_id(text):
            return list(self.index.under(ID, text))
        wanted = keywords(text)
        rarest = min((self.index.under(WORD, word) for word in wanted), key=len, default=())
        return [fact for fact in rarest if wanted <= keywords(fact.text)]

    def _ended_by(self, fact: Fact) -> list[Fact]:
        key = fact.thing.key if fact.thing else ""
        return [older for slot in fact.ended_slots for older in self.index.under(SLOT, key, slot)]

    def _repeats_of(self, fact: Fact) -> list[Fact]:
        if fact.ended_slots:
            return []
        filed = (self.index.under(WORD, word) for word in sorted(keywords(fact.text)))
        rarest = min(filed, key=len, default=())[-_SEARCHED_FOR_REPEATS:]
        same = [other for other in rarest if other.text == fact.text and other.thing == fact.thing]
        return same[: 1 - _REPEATS_KEPT]

    def _is_replaced(self, fact: Fact) -> bool:
        others = self.index.under(ABOUT, fact.thing.key) if fact.thing else ()
        return any(other.order > fact.order and fact.slot in other.ended_slots for other in others)
