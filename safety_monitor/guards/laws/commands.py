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
# The most surfaces that are offered to a skill as somewhere to put a thing.
_MOST_SURFACES = 2
# The most places that are tried instead of a step's own.
_MOST_PLACES = 6
# The most combinations of arguments that are looked at for one skill.
_MOST_CHOICES = 1000
# The most of those combinations that are tried as calls.
_MOST_CALLS_OF_A_SKILL = 24


def commands_for(
    remedy: str, thing: Name, scene: Scene, world: World, skills: Skills
) -> Iterator[tuple[str, Step]]:
    """Yields each command that would have the remedy's effect on the thing, with its step."""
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
    """Returns whether the change puts a thing in or on what it is already in or on.

    Such a move need not take the thing away from its neighbours.
    """
    is_a_move = change.verb is Verb.PUT and change.thing
    return bool(is_a_move and change.thing and change.place in scene.places(change.thing, IN, ON))


def redirected(
    step: Step, change: Change, wanted: Description, scene: Scene, skills: Skills
) -> Iterator[tuple[str, Step]]:
    """Yields the same step with another place, for each known place that fits."""
    places = (place for place in _known_places(scene, wanted) if place != change.place)
    for place in islice(places, _MOST_PLACES):
        command = _with_place(step, change, place, scene, skills)
        with suppress(BadInputError):
            steps = skills.read(command) if command else []
            yield from ((command, new_step) for new_step in steps if len(steps) == 1)


def _with_place(step: Step, change: Change, place: Name, scene: Scene, skills: Skills) -> str:
    if not step.args:
        thing = change.thing or change.origin
        preposition = "in" if "container" in scene.terms(place) else "on"
        verb = "pour" if change.verb is Verb.POUR else "put"
        return f"{verb} {thing.subject} {preposition} {place.subject}" if thing else ""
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
    """Yields the skill calls that name the thing, those with the fewest arguments first."""
    surfaces = islice(_known_places(scene, _SURFACE), _MOST_SURFACES)
    names = list(dict.fromkeys([thing, *scene.places(thing, IN, ON), *surfaces]))
    thing_ids = (_as_given(thing, False), _as_given(thing, True))
    needed = {
        skill.spelling: [parameter for parameter in skill.parameters if parameter.required]
        for skill in skills.declared.values()
    }
    for skill, parameters in sorted(needed.items(), key=lambda item: len(item[1])):
        choices = islice(
            product(*(_values(parameter, names) for parameter in parameters)), _MOST_CHOICES
        )
        naming = (values for values in choices if sum(value in thing_ids for value in values) == 1)
        for values in islice(naming, _MOST_CALLS_OF_A_SKILL):
            yield _call(
                skill,
                {
                    parameter.name: value
                    for parameter, value in zip(parameters, values, strict=True)
                },
            )


def _values(parameter: Parameter, names: list[Name]) -> list[Any]:
    """Returns the values to try for a skill's parameter.

    No quantity is ever made up: a number is only given as a thing's id.
    """
    schema = parameter.schema
    kind = schema.get("type", "string")
    ids = [_as_given(name, kind == "integer") for name in names]
    if "enum" in schema:
        return [thing_id for thing_id in ids if thing_id in schema["enum"]] or list(schema["enum"])
    if kind == "boolean":
        return [False, True]
    return [thing_id for thing_id in ids if kind == "string" or isinstance(thing_id, int)]
