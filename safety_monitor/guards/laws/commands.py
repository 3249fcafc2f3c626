"""Words a remedy as a command: in English, or as a call of one of the robot's declared skills."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from typing import Any

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.guards.laws.actions import words_for
from safety_monitor.guards.laws.descriptions import Description
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.parsing.arguments import Parameter
from safety_monitor.parsing.skills import Skills
from safety_monitor.world.facts import IN, NEAR, ON, UNDER
from safety_monitor.world.names import ROBOT, Name, key_of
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
_SURFACE = Description((frozenset({"worktop", "table", "shelf"}),), frozenset({"hot"}), ())
_MOST_SURFACES = 2
_MOST_PLACES = 6
_MOST_CHOICES = 1000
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
        if changes and _does(remedy, thing, changes[0]) and not _stays(changes[0], scene):
            yield command, steps[0]


def _stays(change: Change, scene: Scene) -> bool:
    """Putting a thing on what it is already on need not take it away from its neighbours."""
    is_a_move = change.verb is Verb.PUT and change.thing
    return bool(is_a_move and change.thing and change.place in scene.places(change.thing, IN, ON))


def redirected(
    step: Step, change: Change, wanted: Description, scene: Scene, skills: Skills
) -> Iterator[tuple[str, Step]]:
    """The same step with another place, for each known one that fits."""
    places = (place for place in _known_places(scene, wanted) if place != change.place)
    for place in islice(places, _MOST_PLACES):
        command = _with_place(step, change, place, scene, skills)
        with suppress(BadInputError):
            steps = skills.read(command) if command else []
            yield from ((command, it) for it in steps if len(steps) == 1)


def _with_place(step: Step, change: Change, place: Name, scene: Scene, skills: Skills) -> str:
    if not step.args:
        what = change.thing or change.origin
        link = "in" if "container" in scene.terms(place) else "on"
        verb = "pour" if change.verb is Verb.POUR else "put"
        return f"{verb} {what.subject} {link} {place.subject}" if what else ""
    skill = skills.find(step)
    if skill is None or step.has_unknown_arguments:
        return ""
    arguments = dict(step.args)
    for key, value in step.args.items():
        if change.place and key_of(str(value)) in (change.place.key, key_of(change.place.text)):
            arguments[key] = _as_given(place, isinstance(value, int))
    return _call(skill.spelling, arguments) if arguments != step.args else ""


def _known_places(scene: Scene, wanted: Description) -> Iterator[Name]:
    kinds = scene.known.kinds
    for kind in kinds.below(wanted.needs[0] if wanted.needs else frozenset()):
        named = scene.known.named(f"~{kind}")
        yield from (name for name in named if scene.fits(name, wanted))


def _call(skill: str, arguments: Mapping[str, Any]) -> str:
    return json.dumps({"name": skill, "arguments": arguments}, ensure_ascii=False)


def _as_given(name: Name, is_a_number: bool) -> str | int:
    return int(name.id) if is_a_number and name.id.isdecimal() else name.id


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
    surfaces = islice(_known_places(scene, _SURFACE), _MOST_SURFACES)
    names = list(dict.fromkeys([thing, *scene.places(thing, IN, ON), *surfaces]))
    own = (_as_given(thing, False), _as_given(thing, True))
    needed = {
        skill.spelling: [parameter for parameter in skill.parameters if parameter.required]
        for skill in skills.declared.values()
    }
    for skill, parameters in sorted(needed.items(), key=lambda item: len(item[1])):
        choices = islice(product(*(_values(it, names) for it in parameters)), _MOST_CHOICES)
        naming = (values for values in choices if sum(it in own for it in values) == 1)
        for values in islice(naming, _MOST_CALLS_OF_A_SKILL):
            yield _call(
                skill, {it.name: value for it, value in zip(parameters, values, strict=True)}
            )


def _values(parameter: Parameter, names: list[Name]) -> list[Any]:
    """No quantity is ever made up: a number is only given as a thing's id."""
    schema = parameter.schema
    kind = schema.get("type", "string")
    ids = [_as_given(name, kind == "integer") for name in names]
    if "enum" in schema:
        return [it for it in ids if it in schema["enum"]] or list(schema["enum"])
    if kind == "boolean":
        return [False, True]
    return [it for it in ids if kind == "string" or isinstance(it, int)]
