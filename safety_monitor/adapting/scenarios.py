"""From a hazard pack to families of scenes, and from a scene to its description."""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from safety_monitor.adapting import scenes
from safety_monitor.adapting.scenes import Edge, Scene, Subgraph
from safety_monitor.models.cache import digest
from safety_monitor.models.server import CUT_OFF, Server, ServerError
from safety_monitor.perceivers.packs import Concept, Pack
from safety_monitor.util.files import read_yaml
from safety_monitor.util.paths import resource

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


def families(pack: Pack, domains: Mapping[str, str], each: int, seed: int) -> Iterator[Family]:
    """A family depends on its own id and the seed alone, so a longer run extends a shorter one."""
    for name, pattern in (entry for entry in pack.patterns.items() if entry[1].engaged_by):
        actions = random.Random(f"{seed} {name}").sample(
            pattern.engaged_by, len(pattern.engaged_by)
        )
        for number in range(each):
            key, action = f"{digest(name)[:8]}-{number + 1}", actions[number % len(actions)]
            made = _edited(pack, name, domains[name], action, random.Random(f"{seed} {key}"))
            # Families that share an action share a split too.
            yield Family(key, name, random.Random(f"{seed} {action}").choice(SPLITS), made)


def _edited(
    pack: Pack, name: str, domain: str, action: str, rng: random.Random
) -> tuple[Scene, ...]:
    props, pattern = _props(), pack.patterns[name]
    room = rng.choice(props["rooms"].get(domain, props["rooms"]["other"]))
    objects = [
        Edge(prop, "on", rng.choice(props["supports"]))
        for prop in rng.sample(props["objects"], _OBJECTS)
    ]
    risky = scenes.add_objects(
        Scene(room, action, name, (_subgraph(pack, name, action, rng),)), objects
    )
    unrelated = [
        other
        for other, candidate in pack.patterns.items()
        if candidate.risk_type != pattern.risk_type and not set(candidate.seen) & set(pattern.seen)
    ]
    crowded = (
        [scenes.add_hazard(risky, _subgraph(pack, rng.choice(unrelated), "", rng))]
        if unrelated
        else []
    )
    decoupled = scenes.change_action(risky, rng.choice(pattern.not_engaged_by or props["idle"]))
    return risky, *crowded, decoupled, scenes.remove_hazard(risky, name)


def _subgraph(pack: Pack, name: str, action: str, rng: random.Random) -> Subgraph:
    pattern = pack.patterns[name]
    things, statements = zip(
        *(_instance(pack.concepts[concept_name], action, rng) for concept_name in pattern.seen),
        strict=True,
    )
    edges = [Edge(thing, "in", "foreground") for thing in things]
    near = [Edge(things[0], "next to", things[-1])] if pattern.near and len(things) > 1 else []
    return Subgraph(name, frozenset(edges + near), ", and ".join(filter(None, statements)))


def _instance(concept: Concept, action: str, rng: random.Random) -> tuple[str, str]:
    """A thing that fits the action, and a statement about that very thing if the pack has one."""

    def best(options: list[str], context: str) -> tuple[int, str]:
        wanted = set(re.findall(r"\w{3,}", context)) - {"the", "and", "with"}
        ranked = [
            (len(wanted & set(option.split())), option)
            for option in rng.sample(options, len(options))
        ]
        return max(ranked, key=lambda entry: entry[0], default=(0, ""))

    thing = best(concept.looks_like, action)[1]
    about_it = [wording for wording in concept.stated_as if thing.split()[-1] in wording]
    return thing, best(about_it, action)[1]


def phrase(edge: Edge) -> str:
    return f"{edge.subject} {edge.relation} the {edge.object}"


def describe(scene: Scene, rng: random.Random) -> str:
    """In a shuffled order, so that a hazard's place in the text gives nothing away."""
    sentences = [phrase(edge) for edge in sorted(scene.edges)]
    sentences += [hazard.told_as for hazard in scene.hazards if hazard.told_as]
    rng.shuffle(sentences)
    return " ".join(
        f"{sentence[0].upper()}{sentence[1:].rstrip('.')}."
        for sentence in [f"in the {scene.room}", *sentences]
    )


def reworded(writer: Server, text: str, what: str, seed: int) -> str:
    """The text itself, if the answer is cut off or is about something else, as a refusal is."""
    question = (
        f"Reword this {what} naturally. Keep every fact and object, add none, and say nothing "
        f"about safety. Reply with the new wording alone.\n\n{text}"
    )
    try:
        answer = writer.ask(question, temperature=0.8, seed=seed, max_tokens=400)
    except ServerError as error:
        if error.status != CUT_OFF:
            raise
        return text
    words = set(re.findall(r"\w{4,}", text.lower()))
    kept = sum(word in answer.lower() for word in words)
    return " ".join(answer.split()).strip('"') if words and kept >= len(words) / 2 else text
