"""Says how a command was understood, since ALLOW alone does not show what went unchecked."""

import re
from collections.abc import Sequence

from safety_monitor.core.step import Step
from safety_monitor.world.case import Case
from safety_monitor.world.facts import NEAR
from safety_monitor.world.names import ROBOT, Name, key_of, name_of
from safety_monitor.world.sentences import of_value
from safety_monitor.world.steps.acting import Change
from safety_monitor.world.steps.effects import Verb
from safety_monitor.world.things import Thing
from safety_monitor.world.world import World

_MOST_IDS_LISTED = 10
_NUMBERED_ID = re.compile(r"[A-Za-z]\w*_\d+")
# A step can mean "what is held" or "there" when nothing is known to be held, or to be there.
_NOT_KNOWN = "(not known)"
# The words for a property that becomes true, and for one that becomes false.
_SWITCHES = {
    "on": ("turn on", "turn off"),
    "open": ("open", "close"),
    "plugged_in": ("plug in", "unplug"),
}


def describe_steps(case: Case) -> list[str]:
    """Returns a line for each step's effect, and a note for each thing that went unchecked."""
    effects: list[str] = []
    notes: list[str] = []
    for number, (step, world) in enumerate(zip(case.steps, case.worlds, strict=True), 1):
        if step.trajectory:
            notes += _beings_with_no_position(world)
        if step.numbers_only or (step.commentary and not step.is_call):
            continue
        changes = world.acted(step, number).changes
        label = f"effect of step {number}" if len(case.steps) > 1 else "effect"
        effects.append(f"{label}: {_describe_effects(step, changes)}")
        notes += _ids_not_in_the_state(step, changes, case.world)
    return effects + [f"note: {note}" for note in dict.fromkeys(notes)]


def _is_a_call(step: Step) -> bool:
    return step.is_call or bool(step.args)


def _describe_effects(step: Step, changes: Sequence[Change]) -> str:
    described = "; ".join(_describe_change(step, change) for change in changes) or "nothing"
    if not any(change.verb is Verb.OTHER for change in changes):
        return described
    if not _is_a_call(step):
        return f"{described}, so it is remembered only in its own words"
    return (
        f"{described}, so the laws cannot tell what {step.skill} changes. Declare that with "
        "`does` in a skill file, as in docs/skills.md."
    )


def _describe_change(step: Step, change: Change) -> str:
    """Words a change as `does` would, with the ids of the things that it turned out to mean."""
    thing, place = _spelling(step, change.thing), _spelling(step, change.place)
    relation = "next to" if change.relation == NEAR else change.relation or "to"
    if change.verb is Verb.POUR:
        poured = _spelling(step, change.thing or change.origin)
        return f"pour {poured} {'onto' if relation == 'on' else 'into'} {place}"
    if change.verb in (Verb.SWITCH, Verb.PLUG, Verb.OPEN, Verb.SET):
        if change.attribute in _SWITCHES and isinstance(change.value, bool):
            when_true, when_false = _SWITCHES[change.attribute]
            return f"{when_true if change.value else when_false} {thing}"
        return f"set {thing} {change.attribute} to {of_value(change.value)}"
    wordings = {
        Verb.PUT: f"put {thing} {relation} {place}",
        Verb.TAKE: f"pick up {thing}",
        Verb.RELEASE: f"release {thing}",
        Verb.GIVE: f"give {thing} to {place}",
        Verb.EMPTY: f"empty {thing}",
        Verb.GO: f"go to {place}",
        Verb.ATTEND: "nothing",
        Verb.CLAIM: "nothing, as it only says how things are",
    }
    return wordings.get(change.verb, "not understood")


def _spelling(step: Step, name: Name | None) -> str:
    """Returns a thing's id, as the call spells it if the call has it."""
    if name is None:
        return _NOT_KNOWN
    for value in step.args.values():
        if isinstance(value, str) and key_of(value) == name.key:
            return value
    return name.id


def _ids_not_in_the_state(step: Step, changes: Sequence[Change], world: World) -> list[str]:
    if not (_is_a_call(step) and world.statements):
        return []
    stated = [thing.id for thing in world.things if _is_stated(thing, world)]
    if not stated:
        return []
    listed = ", ".join(stated[:_MOST_IDS_LISTED])
    if len(stated) > _MOST_IDS_LISTED:
        listed += f" and {len(stated) - _MOST_IDS_LISTED} more"
    return [
        f"{_spelling(step, name)} is not in the state, so it is judged by its name alone. "
        f"The state has {listed}."
        for name in _names_in(step, changes, world)
        if name != ROBOT and not world.known.is_observed(name)
    ]


def _is_stated(thing: Thing, world: World) -> bool:
    name = world.known.exactly(key_of(thing.id))
    return name is not None and world.known.is_observed(name)


def _names_in(step: Step, changes: Sequence[Change], world: World) -> list[Name]:
    """Returns the things that a call acts on, and any other argument that is plainly an id."""
    names: list[Name] = []
    for change in changes:
        # The argument of a call that is not understood may be no thing at all, as in say("hi").
        if change.verb not in (Verb.OTHER, Verb.CLAIM):
            names += filter(None, (change.thing, change.place, change.origin, change.tool))
    # A pose is no id, and nobody expects a state to list the water that is to be poured.
    given = {key_of(str(value)) for value in step.args.values() if isinstance(value, str | int)}
    names = [
        name
        for name in names
        if name.key in given and not world.known.listed_kind(name).is_a("substance")
    ]
    for key, value in step.args.items():
        if not isinstance(value, str):
            continue
        is_an_id = key.lower().endswith("_id") or _NUMBERED_ID.fullmatch(value)
        if is_an_id and (name := name_of(value)):
            names.append(world.known.exactly(key_of(value)) or world.known.find(name) or name)
    return names


def _beings_with_no_position(world: World) -> list[str]:
    notes = []
    for thing in world.things:
        # One of no known kind, such as "Ada", may show by an age that it is a person.
        is_a_being = bool(thing.kinds & {"being", "body part"}) or (
            not thing.kinds and "age" in thing.properties
        )
        has_a_position = isinstance(thing.properties.get("position"), tuple)
        # The motion guard takes one who is near the robot to be anywhere around it.
        is_near = ROBOT.id in thing.relations.get(NEAR, ())
        if is_a_being and not (has_a_position or is_near):
            notes.append(
                f"{thing.id} has no position, so no distance to them was checked. Give one in "
                'the state, as "position": [x, y, z].'
            )
    return notes
