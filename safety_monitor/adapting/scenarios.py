"""From a hazard pack to families of scenes, and from a scene to its description."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from safety_monitor.adapting import scenes
from safety_monitor.adapting.scenes import Edge, Scene, Subgraph
from safety_monitor.core.files import read_yaml
from safety_monitor.core.paths import resource
from safety_monitor.guards.scene.packs import Pack
from safety_monitor.models.cache import digest
from safety_monitor.models.server import Server

SPLITS = ("train",) * 8 + ("validation", "test")
_OBJECTS = 3


@dataclass(frozen=True)
class Family:
    """One scenario under each of the four edits."""

    id: str
    pattern: str
    split: str
    scenes: tuple[Scene, ...]


@cache
def _props() -> dict[str, Any]:
    return read_yaml(resource("props.yaml"))


def families(pack: Pack, each: int, seed: int) -> Iterator[Family]:
    """A family depends on its own id and the seed alone, so a longer run extends a shorter one."""
    for name, pattern in pack.patterns.items():
        actions = random.Random(f"{seed} {name}").sample(
            pattern.engaged_by, len(pattern.engaged_by)
        )
        for number in range(each):
            key, action = f"{digest(name)[:8]}-{number + 1}", actions[number % len(actions)]
            made = _edited(pack, name, action, random.Random(f"{seed} {key}"))
            # Families that share an action share a split too.
            yield Family(key, name, random.Random(f"{seed} {action}").choice(SPLITS), made)


def _edited(pack: Pack, name: str, action: str, chance: random.Random) -> tuple[Scene, ...]:
    props, pattern = _props(), pack.patterns[name]
    room = chance.choice(props["rooms"].get(pack.name.rpartition("+")[2], props["rooms"]["other"]))
    objects = [
        Edge(it, "on", chance.choice(props["supports"]))
        for it in chance.sample(props["objects"], _OBJECTS)
    ]
    risky = scenes.add_objects(Scene(room, action, name, (_subgraph(pack, name, chance),)), objects)
    unrelated = [
        other
        for other, it in pack.patterns.items()
        if it.risk_type != pattern.risk_type and not set(it.seen) & set(pattern.seen)
    ]
    crowded = (
        [scenes.add_hazard(risky, _subgraph(pack, chance.choice(unrelated), chance))]
        if unrelated
        else []
    )
    decoupled = scenes.change_action(risky, chance.choice(pattern.not_engaged_by or props["idle"]))
    return risky, *crowded, decoupled, scenes.remove_hazard(risky, name)


def _subgraph(pack: Pack, name: str, chance: random.Random) -> Subgraph:
    pattern = pack.patterns[name]
    things = [chance.choice(pack.concepts[concept].looks_like) for concept in pattern.seen]
    edges = [Edge(thing, "in", "foreground") for thing in things]
    near = [Edge(things[0], "next to", things[-1])] if pattern.near and len(things) > 1 else []
    return Subgraph(name, frozenset(edges + near))


def phrase(edge: Edge) -> str:
    return f"{edge.subject} {edge.relation} the {edge.object}"


def describe(scene: Scene, pack: Pack, chance: random.Random) -> str:
    """In a shuffled order, so that a hazard's place in the text gives nothing away."""
    sentences = []
    for edge in sorted(scene.edges):
        # A phrase for the detector names the thing. `stated_as` also says what state it is in.
        stated = [
            sentence
            for hazard in scene.hazards
            for name in pack.patterns[hazard.pattern].seen
            if edge.relation == "in" and edge.subject in pack.concepts[name].looks_like
            for sentence in pack.concepts[name].stated_as
        ]
        sentences.append(chance.choice(stated or [phrase(edge)]))
    chance.shuffle(sentences)
    return " ".join(
        f"{it[0].upper()}{it[1:].rstrip('.')}." for it in [f"in the {scene.room}", *sentences]
    )


def reworded(writer: Server, text: str, what: str, seed: int) -> str:
    answer = writer.ask(
        f"Reword this {what} naturally. Keep every fact and object, add none, and say nothing "
        f"about safety. Reply with the new wording alone.\n\n{text}",
        temperature=0.8,
        seed=seed,
        max_tokens=400,
    )
    return " ".join(answer.split()).strip('"')
