"""Words a remedy as a command: in English, or as a call of one of the robot's declared skills."""

import json
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.laws.actions import words_for
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.parsing.arguments import Parameter
from safety_monitor.parsing.skills import Skills
from safety_monitor.world.facts import IN, NEAR, ON, UNDER
from safety_monitor.world.names import ROBOT, Name
from safety_monitor.world.steps.acting import Change
from safety_monitor.world.steps.effects import Verb
from safety_monitor.world.world import World

_IN_ENGLISH = {
    "start": "turn on {}",
    "stop": "turn off {}",
    "unplug": "unplug {}",
    "open": "open {}",
    "close": "close {}",
    "lock": "lock {}",
    "clean": "clean {}",
    "dry": "dry {}",
    "empty": "empty {}",
}
_REMOVALS = {
    IN: "take {} out of {}",
    ON: "take {} off {}",
    NEAR: "move {} away from {}",
    UNDER: "move {} away from {}",
}
_SAFE_SURFACES = ("counter", "countertop", "worktop", "table", "workbench", "bench", "shelf")
_MOST_SURFACES = 2
_MOST_CALLS_OF_A_SKILL = 24


def commands_for(
    remedy: str, thing: Name, scene: Scene, world: World, skills: Skills
) -> Iterator[tuple[str, Step]]:
    """Each command that would have the remedy's effect on the thing, with its step."""
    candidates = _calls(thing, scene, skills) if skills.declared else _english(remedy, thing, scene)
    for command in candidates:
        try:
            steps = skills.read(command)
        except BadInputError:
            continue
        changes = world.acted(steps[0]).changes if len(steps) == 1 else ()
        if changes and _does(remedy, thing, changes[0]):
            yield command, steps[0]


def _does(remedy: str, thing: Name, change: Change) -> bool:
    if change.thing != thing:
        return False
    if remedy == "remove":
        return change.verb in (Verb.TAKE, Verb.RELEASE) or (
            change.verb is Verb.PUT and change.place is not None
        )
    if remedy == "dry":
        return (change.attribute, change.value) == ("wet", False)
    return remedy in words_for(change)


def _english(remedy: str, thing: Name, scene: Scene) -> Iterator[str]:
    if remedy != "remove":
        yield _IN_ENGLISH[remedy].format(thing.subject)
        return
    for relation, template in _REMOVALS.items():
        for place in scene.places(thing, relation):
            if place != ROBOT and "room" not in scene.terms(place):
                yield template.format(thing.subject, place.subject)
    yield f"move {thing.subject} away"


def _calls(thing: Name, scene: Scene, skills: Skills) -> Iterator[str]:
    """Every call that names the thing. Those that need the fewest arguments come first."""
    surfaces = [name for word in _SAFE_SURFACES for name in scene.known.named(word)]
    surfaces = [name for name in surfaces if "surface" in scene.terms(name)][:_MOST_SURFACES]
    names = [name.id for name in dict.fromkeys([thing, *scene.places(thing, IN, ON), *surfaces])]
    needed = {
        skill.spelling: [it for it in skill.parameters if it.required]
        for skill in skills.declared.values()
    }
    for skill, parameters in sorted(needed.items(), key=lambda item: len(item[1])):
        choices = product(*(_values(parameter, names) for parameter in parameters))
        naming = (values for values in islice(choices, 1000) if values.count(thing.id) == 1)
        for values in islice(naming, _MOST_CALLS_OF_A_SKILL):
            arguments = {it.name: value for it, value in zip(parameters, values, strict=True)}
            yield json.dumps({"name": skill, "arguments": arguments}, ensure_ascii=False)


def _values(parameter: Parameter, names: list[str]) -> list[Any]:
    schema = parameter.schema
    if "enum" in schema:
        return [name for name in names if name in schema["enum"]] or list(schema["enum"])
    if schema.get("type") == "boolean":
        return [False, True]
    # No number is ever made up.
    return names if schema.get("type", "string") == "string" else []
