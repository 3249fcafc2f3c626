"""What is known when a step is judged: facts that are stated, seen, or remembered from steps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from safety_monitor.core.step import Step
from safety_monitor.world.facts import Aspect, Fact, Source
from safety_monitor.world.memory import Memory
from safety_monitor.world.statements import in_parts, settles
from safety_monitor.world.things import keywords

# These bound the work for one step, however long the mission is.
_NEWEST, _PER_WORD, _CONTAINERS_DEEP = 200, 24, 3


@dataclass(frozen=True)
class World:
    statements: tuple[str, ...] = ()
    """The environment state, a sentence or a small record each."""
    stated_age: float = 0.0
    memory: Memory = field(default_factory=Memory, repr=False)
    done: Sequence[Step] = field(default=(), repr=False)
    """The steps that reached the robot, oldest first."""
    ages: Sequence[float] = field(default=(), repr=False)
    """Seconds since each of those was released."""
    state: Mapping[str, Any] = field(default_factory=dict)
    """The environment state, where it is a JSON or YAML object."""
    planned: tuple[Step, ...] = field(default=(), repr=False)
    """Earlier steps of the command that is being judged."""
    seen: tuple[Fact, ...] = ()
    """What the cameras show that bears on the steps of that command."""
    statement_ages: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Each source has its own. `stated_age` is the newest one's."""

    @cached_property
    def stated(self) -> list[Fact]:
        ages = {part: self._age_of(it) for it in self.statements for part in in_parts(it)}
        return [Fact(text, Source.STATED, age=age) for text, age in ages.items()]

    @property
    def facts(self) -> list[Fact]:
        """Remembered ones that the state does not outrank, oldest first; then stated and seen."""
        return [*self._standing(self.memory.facts), *self.stated, *self.seen]

    def after(self, step: Step, number: int) -> "World":
        """As it would be once this step of a plan has run."""
        memory = self.memory.after([(number, step)], Source.PLAN)
        return replace(self, memory=memory, planned=(*self.planned, step))

    def is_newer_than_state(self, fact: Fact) -> bool:
        return _is_newer(fact, self.stated_age)

    def is_undone(self, stated: Fact) -> bool:
        """Whether a step has changed what the statement tells, since it was made."""
        related = (it for word in keywords(stated.text) for it in self.memory.filed_under(word))
        return any(
            fact.certain and _is_newer(self._aged(fact), stated.age) and settles(stated.text, fact)
            for fact in related
        )

    def subject_words(self, step: str) -> frozenset[str]:
        """The words of the things that a step names or points to, and of what is in or on them."""
        referents = (keywords(thing.name) for thing in self.memory.referents(step))
        words = keywords(step).union(*referents)
        for _ in range(_CONTAINERS_DEEP):
            words = words.union(
                keywords(
                    " ".join(
                        fact.thing.name
                        for fact in self._filed_under(words)
                        if fact.thing and fact.place and fact.place.noun in words
                    )
                )
            )
        return words

    def recall(self, words: frozenset[str]) -> list[Fact]:
        """Remembered facts that may bear on these words, oldest first.

        They are those filed under them, at any distance; those about the same things as these;
        and the newest.
        """
        named = self._filed_under(words)
        linked = frozenset().union(*(keywords(fact.text) for fact in named[-_PER_WORD:]))
        newest = islice(reversed(self.memory.facts), _NEWEST)
        found = {*named, *self._filed_under(linked - words, 2), *newest}
        order = sorted(found, key=lambda fact: fact.order)
        return self._standing(order)

    def _filed_under(self, words: frozenset[str], most: int = _PER_WORD) -> list[Fact]:
        found = (it for word in sorted(words) for it in self.memory.filed_under(word)[-most:])
        return sorted(dict.fromkeys(found), key=lambda fact: fact.order)

    def _standing(self, remembered: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in map(self._aged, remembered) if not self._is_outranked(fact)]

    def _is_outranked(self, fact: Fact) -> bool:
        if fact.aspect is Aspect.TEXT or self.is_newer_than_state(fact):
            return False
        newer = (it for it in self.statements if not _is_newer(fact, self._age_of(it)))
        return any(settles(statement, fact) for statement in newer)

    def _age_of(self, statement: str) -> float:
        return self.statement_ages.get(statement, self.stated_age)

    def _aged(self, fact: Fact) -> Fact:
        age = self.ages[fact.step - 1] if fact.source is Source.STEP else 0.0
        return replace(fact, age=age) if age else fact


def _is_newer(fact: Fact, age: float) -> bool:
    return fact.source is Source.PLAN or fact.age < age
