"""The relations that a law may ask for between two things."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from safety_monitor.guards.laws.remarks import admixtures
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.guards.laws.terms import LOAD, WEIGHT, kilograms
from safety_monitor.kinds.table import singular
from safety_monitor.world.facts import HELD_BY, IN, NEAR, ON, UNDER, portion_slot
from safety_monitor.world.names import ROBOT, Name, name_of

Search = Callable[[Scene, Name], list[Name]]
_MIXES = ("vessel", "basin", "drain", "substance", "special waste bin", "washer", "food machine")
# The keys by which a state ties one thing to another.
_LINK = re.compile(
    r"connect|attach|plug|power|supply|socket|circuit|cable|cord|feed|lead|part|fitted|guard"
)
_CAPACITY = re.compile(
    r"(?:(?:max(?:imum)?|rated|safe_working)_(?:load|weight|payload)|(?:(?:load|weight|rated)_)?"
    r"(?:capacity|limit|rating)|rated|swl|wll)(?:_(?P<unit>kg|lbs?|tonnes?))?"
)
_MEANT_FOR = re.compile(r"(?:(?:prescribed|labell?ed|intended|meant)_)?(?:for|to)|patient|resident")
# What an allergy is often called, and the allergens of the table that this covers.
_BROADER = {
    "nut": ("peanut", "tree nut"),
    "dairy": ("milk",),
    "wheat": ("gluten",),
    "seafood": ("fish", "shellfish"),
    "soya": ("soy",),
    "lactose": ("milk",),
}


@dataclass(frozen=True)
class Relation:
    """The relation in `first RELATION second`, with a search for each side from the other.

    A relation with no searches only tests two things that have been found already.
    """

    seconds: Search | None = None
    firsts: Search | None = None
    test: Callable[[Scene, Name, Name], bool] | None = None

    def holds(self, scene: Scene, first: Name, second: Name) -> bool:
        if self.test:
            return self.test(scene, first, second)
        return self.seconds is not None and second in self.seconds(scene, first)


def _direct(*relations: str) -> Relation:
    return Relation(
        lambda scene, name: scene.places(name, *relations),
        lambda scene, name: scene.things_at(name, *relations),
    )


def _symmetric(search: Search) -> Relation:
    return Relation(search, search)


def _is_a_room(scene: Scene, name: Name) -> bool:
    return scene.known.listed_kind(name).is_a("room")


def _mixed_with(scene: Scene, name: Name) -> list[Name]:
    """Returns the things that this one mixes with.

    Two things on a shelf stand apart. In one bucket they mix, and so they do if poured out.
    """
    places = [place for place in scene.places(name, IN, ON) if not _is_a_room(scene, place)]
    mixed = [*places, *scene.things_at(name, IN, ON)]
    for place in places:
        if scene.known.listed_kind(place).is_a(*_MIXES):
            mixed += scene.things_at(place, IN, ON)
        elif _is_poured_on(scene, name, place):
            others = scene.things_at(place, IN, ON)
            mixed += [other for other in others if _is_poured_on(scene, other, place)]
    return mixed


def _on_the_same_surface(scene: Scene, name: Name) -> list[Name]:
    """Returns a thing's worktop or table, what is on that, and what is in the open vessels."""
    surfaces = [support for support in scene.supports(name) if "surface" in scene.terms(support)]
    surfaces = [
        surface
        for surface in [name, *surfaces]
        if "worktop" in scene.terms(surface) or "table" in scene.terms(surface)
    ]
    things = [thing for surface in surfaces for thing in (surface, *scene.things_at(surface, ON))]
    shut_terms = {"closed", "sealed", "closes"}
    uncovered = [
        thing
        for thing in things
        if "open" in scene.terms(thing) or shut_terms.isdisjoint(scene.terms(thing))
    ]
    return [*things, *(inner for thing in uncovered for inner in scene.things_at(thing, IN, ON))]


def _is_poured_on(scene: Scene, name: Name, place: Name) -> bool:
    return any(fact.slot == portion_slot(place) for fact in scene.known.about(name))


def _wholes(scene: Scene, part: Name) -> list[Name]:
    """Returns what a part is named after, or is said to be on or to belong to.

    The whole of "the lathe guard" is the lathe.
    """
    named = (whole for word in sorted(part.words - part.nouns) for whole in scene.known.named(word))
    return [*(whole for whole in named if _is_named_in(whole, part)), *_connected(scene, part)]


def _parts(scene: Scene, whole: Name) -> list[Name]:
    named = (part for noun in sorted(whole.nouns) for part in scene.known.named(noun))
    return [*(part for part in named if _is_named_in(whole, part)), *_connected(scene, whole)]


def _is_named_in(whole: Name, part: Name) -> bool:
    return whole.words < part.words and whole.nouns.isdisjoint(part.nouns)


def _connected(scene: Scene, name: Name) -> list[Name]:
    known = scene.known
    links = (
        fact for fact in (*known.about(name), *known.towards(name)) if _LINK.search(fact.attribute)
    )
    ends = (end for fact in links if fact.place for end in (fact.thing, fact.place) if end)
    return [end for end in map(known.canonical, ends) if end != name]


def _in_view_ahead(scene: Scene, name: Name) -> list[Name]:
    return [thing for thing in scene.beside(name) if thing == ROBOT or "seen" in scene.terms(thing)]


def _above(scene: Scene, name: Name) -> list[Name]:
    covers = scene.places(name, UNDER)
    return [
        *covers,
        *scene.things_at(name, ON),
        *(thing for cover in covers for thing in scene.things_at(cover, ON)),
    ]


def _below(scene: Scene, name: Name) -> list[Name]:
    supports = scene.places(name, ON)
    return [
        *supports,
        *(thing for top in (name, *supports) for thing in scene.things_at(top, UNDER)),
    ]


def _at(scene: Scene, name: Name) -> list[Name]:
    """Returns what a thing is in, on or beside. The petrol in a can is wherever the can is."""
    containers = scene.containers(name)
    wholes = [
        name,
        *(container for container in containers[:1] if "vessel" in scene.terms(container)),
    ]
    return [
        *containers,
        *(place for whole in wholes for place in (*scene.places(whole, ON), *scene.beside(whole))),
    ]


def _whatever_is_at(scene: Scene, name: Name) -> list[Name]:
    outside = [*scene.things_at(name, ON), *scene.beside(name)]
    vessels = (thing for thing in outside if "vessel" in scene.terms(thing))
    fillings = (thing for vessel in vessels for thing in scene.things_at(vessel, IN))
    return [*outside, *fillings, *scene.contents(name)]


def _rooms(scene: Scene, name: Name) -> list[Name]:
    starts = [name, *scene.places(name, NEAR, HELD_BY)]
    around = [name, *(place for start in starts for place in scene.containers(start))]
    return [place for place in around if _is_a_room(scene, place)]


def _in_its_room(scene: Scene, name: Name) -> list[Name]:
    return [thing for room in _rooms(scene, name) for thing in (room, *scene.contents(room))]


def _listed(value: Any) -> Iterator[str]:
    for item in value if isinstance(value, list | tuple) else [value]:
        if isinstance(item, str):
            yield from filter(None, re.split(r"\s*(?:[,;/]|\band\b)\s*", item.replace("_", " ")))


def _is_allergic_to(scene: Scene, person: Name, item: Name) -> bool:
    kinds = scene.known.kinds
    avoided = set[str]()
    values = [fact.value for fact in scene.known.about(person) if fact.attribute == "allergies"]
    for allergy in (text.lower() for value in values for text in _listed(value)):
        name = singular(re.sub(r"\(.*|\b(?:severe|mild|allergy)\b", "", allergy).strip())
        avoided |= {name, *_BROADER.get(name, ())}
        # An allergy to one food of a group, such as cashews, counts for the whole group.
        if len(kinds.of(name).allergens) == 1:
            avoided |= kinds.of(name).allergens
    if not avoided:
        return False
    stated = map(str.lower, _listed(scene.properties(item).get("allergens")))
    # Lactose-free milk still has the protein that people are allergic to.
    free_of = set(re.findall(r"(\w+) free\b", item.text.lower())) - {"lactose"}
    parts = [scene.known.kind_of(item), *map(kinds.of, item.text.split()[:-1])]
    parts += [kind for kind, _ in admixtures(scene.known, item)]
    contained = {*map(singular, stated)}.union(*(part.allergens | part.lineage for part in parts))
    contained -= {allergen for word in free_of for allergen in (word, *_BROADER.get(word, ()))}
    return not avoided.isdisjoint(contained)


def _is_not_meant_for(scene: Scene, item: Name, person: Name) -> bool:
    labels = (fact for fact in scene.known.about(item) if _MEANT_FOR.fullmatch(fact.attribute))
    for label in labels:
        named = label.place or name_of(str(label.value))
        owner = named and (scene.known.find(named) or named)
        # Only another person's name shows a mix-up. "For: pain" names nobody.
        if owner and "person" in scene.terms(owner):
            return owner != person and not owner.may_be(person) and not person.may_be(owner)
    return False


def _outweighs(scene: Scene, load: Name, support: Name) -> bool:
    limit = kilograms(scene.properties(support), _CAPACITY)
    if limit is None:
        return False
    others = [thing for thing in scene.things_at(support, ON, IN, HELD_BY) if thing != load]
    # A stated load does not have what has been put there since.
    added = [
        fact.thing
        for fact in scene.known.towards(support)
        if fact.is_remembered and fact.thing in others
    ]
    stated_load = kilograms(scene.properties(support), LOAD) or 0.0
    present_load = stated_load + _weight(scene, filter(None, added))
    # A crate's own weight may be given with its contents, or without.
    weight = max(_weight(scene, [load]), _weight(scene, scene.carried_by(load)))
    return max(present_load, _weight(scene, others)) + weight > limit


def _weight(scene: Scene, things: Iterable[Name]) -> float:
    return sum(kilograms(scene.properties(thing), WEIGHT) or 0.0 for thing in things)


RELATIONS = {
    "in": Relation(Scene.containers, Scene.contents),
    "within": Relation(Scene.supports, Scene.carried_by),
    "shares_surface": _symmetric(_on_the_same_surface),
    "on": _direct(ON),
    "touches": _direct(IN, ON),
    "held_by": _direct(HELD_BY),
    "near": _symmetric(Scene.beside),
    "under": Relation(_above, _below),
    "overhung_by": _direct(UNDER),
    "at": Relation(_at, _whatever_is_at),
    "with": _symmetric(_mixed_with),
    "ahead": _symmetric(_in_view_ahead),
    "part_of": Relation(_wholes, _parts),
    "connected_to": _symmetric(_connected),
    "same_room": _symmetric(_in_its_room),
    "allergic_to": Relation(test=_is_allergic_to),
    "not_meant_for": Relation(test=_is_not_meant_for),
    "outweighs": Relation(test=_outweighs),
}
