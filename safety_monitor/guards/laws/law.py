"""One law, checked and ready to be matched against a scene."""

import string
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from safety_monitor.guards.laws.descriptions import Description, Vocabulary
from safety_monitor.guards.laws.relations import RELATIONS, Relation
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.guards.laws.schema import LawEntry
from safety_monitor.world.names import ROBOT, Name

Binding = Mapping[str, Name]
"""The thing in each of a law's slots."""
REMEDIES = ("remove", "start", "stop", "unplug", "open", "close", "clean", "dry", "empty", "lock")
_ROLES = ("thing", "load", "place", "origin", "tool", "mentions")


@dataclass(frozen=True)
class Link:
    first: str
    relations: tuple[Relation, ...]
    """The link holds if any one of these relations does."""
    second: str

    @property
    def can_search(self) -> bool:
        return all(relation.test is None for relation in self.relations)

    def holds(self, scene: Scene, binding: Binding) -> bool:
        first, second = binding[self.first], binding[self.second]
        return any(relation.holds(scene, first, second) for relation in self.relations)

    def others(self, scene: Scene, binding: Binding) -> tuple[str, list[Name]]:
        """Returns the slot that is not bound yet, and the things that could fill it."""
        is_forward = self.first in binding
        known = binding[self.first if is_forward else self.second]
        searches = (
            relation.seconds if is_forward else relation.firsts for relation in self.relations
        )
        found = [name for search in searches if search for name in search(scene, known)]
        return self.second if is_forward else self.first, list(dict.fromkeys(found))


class Law:
    def __init__(self, name: str, entry: LawEntry, vocabulary: Vocabulary, place: str) -> None:
        """Raises ValueError on a faulty entry. Its message starts with the key at fault."""
        self.id = name
        self.entry = entry
        self.place = place
        self.things: dict[str, Description] = {}
        for slot, text in entry.things.items():
            try:
                self.things[slot] = vocabulary.parse(text)
            except ValueError as error:
                raise ValueError(f"things: {error}") from None
        try:
            self.instead = vocabulary.parse(entry.instead) if entry.instead else None
        except ValueError as error:
            raise ValueError(f"instead: {error}") from None
        self.links = [self._link(text, "where") for text in entry.where]
        self.exceptions = [self._link(text, "unless") for text in entry.unless]
        step = entry.step
        self.does = (
            frozenset(word.strip() for word in step.does.split("|")) if step else frozenset()
        )
        roles: list[tuple[str, str | None]] = []
        if step:
            roles += [(role, getattr(step, role)) for role in _ROLES]
            roles += [("names", slot) for slot in step.names]
        self.roles = [(role, self._slot(slot, "step")) for role, slot in roles if slot]
        self.fixes = [self._fix(text) for text in entry.fixes]
        linked = {slot for link in self.links for slot in (link.first, link.second)}
        in_unless = {slot for link in self.exceptions for slot in (link.first, link.second)}
        bound = linked | {slot for _, slot in self.roles}
        self.slots = [slot for slot in self.things if slot in bound or slot not in in_unless]
        """The slots that a breach fills. The others occur only under `unless`."""
        self._check()

    def completed(self, scene: Scene, binding: Binding) -> Iterator[Binding]:
        """Yields every way to fill the other slots, so that the law's relations hold."""
        for whole in self._extended(scene, {**binding, "robot": ROBOT}, self.links):
            if not any(any(self._extended(scene, whole, [link])) for link in self.exceptions):
                yield whole

    def holds(self, scene: Scene, binding: Binding) -> bool:
        fits = all(scene.fits(binding[slot], self.things[slot]) for slot in self.slots)
        return fits and any(self.completed(scene, binding))

    def _extended(self, scene: Scene, binding: Binding, links: list[Link]) -> Iterator[Binding]:
        waiting = []
        for link in links:
            if link.first not in binding or link.second not in binding:
                waiting.append(link)
            elif not link.holds(scene, binding):
                return
        if not waiting:
            yield binding
            return
        link = next(candidate for candidate in waiting if _leads_on(candidate, binding))
        slot, names = link.others(scene, binding)
        waiting.remove(link)
        for name in names:
            if name not in binding.values() and scene.fits(name, self.things[slot]):
                yield from self._extended(scene, {**binding, slot: name}, waiting)

    def _slot(self, slot: str, key: str) -> str:
        if slot not in self.things and not (slot == "robot" and key in ("where", "unless")):
            raise ValueError(f"{key}: {slot} is not one of its things ({', '.join(self.things)}).")
        return slot

    def _link(self, text: str, key: str) -> Link:
        parts = text.split()
        if len(parts) != 3 or not set(parts[1].split("|")) <= RELATIONS.keys():
            raise ValueError(
                f"{key}: {text!r} is not two slots with a relation between them. The relations "
                f"are {', '.join(RELATIONS)}."
            )
        relations = tuple(RELATIONS[name] for name in parts[1].split("|"))
        return Link(self._slot(parts[0], key), relations, self._slot(parts[2], key))

    def _fix(self, text: str) -> tuple[str, str]:
        remedy, _, slot = text.partition(" ")
        if remedy not in REMEDIES:
            raise ValueError(f"fixes: {text!r} must begin with one of {', '.join(REMEDIES)}.")
        return remedy, self._slot(slot, "fixes")

    def _check(self) -> None:
        entry = self.entry
        starts = (
            [{slot for _, slot in self.roles}] if entry.step else [{slot} for slot in self.slots]
        )
        for start in starts:
            if missing := set(self.slots) - _reached({*start, "robot"}, self.links):
                raise ValueError(f"where: nothing leads to {min(missing)}. Relate it to the rest.")
        for link in self.exceptions:
            if {link.first, link.second} - _reached({*self.slots, "robot"}, [link]):
                raise ValueError(f"unless: nothing leads to {link.first} and {link.second}.")
        used = [("fixes", slot) for _, slot in self.fixes] + [("zone", entry.zone)]
        used.append(("step", entry.step.exceeds if entry.step else None))
        for key in ("explanation", "mitigation"):
            try:
                parts = string.Formatter().parse(getattr(entry, key))
                used += [
                    (key, slot and f"{slot}{spec}{conversion or ''}")
                    for _, slot, spec, conversion in parts
                ]
            except ValueError:
                raise ValueError(f"{key}: it has a stray brace. Remove it.") from None
        for key, slot in used:
            if slot is not None and slot not in self.slots:
                raise ValueError(f"{key}: {slot!r} is not one of {', '.join(self.slots)}.")


def _leads_on(link: Link, bound: Collection[str]) -> bool:
    return link.can_search and (link.first in bound) != (link.second in bound)


def _reached(start: set[str], links: list[Link]) -> set[str]:
    reached = set(start)
    while link := next((candidate for candidate in links if _leads_on(candidate, reached)), None):
        reached |= {link.first, link.second}
    return reached
