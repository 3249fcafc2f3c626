"""Reads the effects of a step: as declared, from a common skill's name, or from its English."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.step import Step, Unknown
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.roles import Role, role_of
from safety_monitor.parsing.skills import Skill, Skills
from safety_monitor.parsing.tokens import SLOT, Value, filled_tokens, tokens_of
from safety_monitor.parsing.wording import bare_words, plain_command
from safety_monitor.parsing.words import snake_case, words
from safety_monitor.world.names import ROLE_WORDS, word_set
from safety_monitor.world.steps import verbs
from safety_monitor.world.steps.clauses import read_clauses
from safety_monitor.world.steps.effects import Effect, Verb

# VirtualHome, BEHAVIOR and others run these words together.
_RUN_TOGETHER = {
    "putin": "put in",
    "putback": "put to",
    "putobjback": "put back",
    "puton": "put on",
    "putoff": "take off",
    "putdown": "put down",
    "switchon": "switch on",
    "switchoff": "switch off",
    "turnon": "turn on",
    "turnoff": "turn off",
    "plugin": "plug in",
    "plugout": "plug out",
    "pickup": "pick up",
    "goto": "go to",
    "moveto": "move to",
    "walkto": "walk to",
    "turnto": "turn to",
    "lookat": "look at",
    "pointat": "point at",
    "ontop": "on top",
    "nextto": "next to",
    "handover": "hand over",
    "nav": "navigate",
}
_LINKS = word_set("in into inside on onto top of next to under near at with from over")
_PARTICLES = word_set("up down out off back away")
_NAMELESS = ROLE_WORDS | word_set("the a part liquid contents arm robot base nav pose state power")
_STATE_VALUES = {
    **dict.fromkeys(("on", "start", "run", "activate", "enable"), ("turn", "on")),
    **dict.fromkeys(("off", "stop", "deactivate", "disable"), ("turn", "off")),
    **dict.fromkeys(("open", "opened"), ("open",)),
    **dict.fromkeys(("close", "closed", "shut"), ("close",)),
}
_BOOLEAN_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "open": (("open",), ("close",)),
    "plugged in": (("plug", "in"), ("unplug",)),
    "locked": (("lock",), ("unlock",)),
}
_CONTROLS = word_set("set switch turn toggle operate control power command")
_PLACE_LINKS = word_set("in into inside on onto under near")
_TWO_PLACES = (verbs.POUR | verbs.GIVE).union(
    word_set("put place set leave load insert move transfer carry bring stack store drop throw"),
    word_set("lay hang tow tug push deposit release"),
)


@dataclass
class _Arguments:
    unnamed: list[str] = field(default_factory=list)
    """These are the arguments whose keys do not tell what they are for, in their order."""
    by_role: dict[Role, list[str]] = field(default_factory=dict)
    is_a_script: bool = False
    link: str = ""
    names_a_part: str = ""
    """This is the "door" of `adjust(target="oven", part="door", position="closed")`."""
    state: tuple[str, ...] = ()
    others: list[str] = field(default_factory=list)
    """These are the numbers and the like, each with its key."""

    def take(self, *roles: Role | None) -> str:
        """Removes and returns the first argument of the first of these roles that has one.

        The role None stands for the unnamed arguments. Returns "" if no role has an argument.
        """
        for role in roles:
            if values := self.unnamed if role is None else self.by_role.get(role):
                return values.pop(0)
        return ""

    def has(self, role: Role) -> bool:
        return bool(self.by_role.get(role))

    @property
    def rest(self) -> str:
        by_role = (values for role, values in self.by_role.items() if role is not Role.HAND)
        left = (value for values in by_role for value in values)
        return " ".join([*self.unnamed, *left, *self.others])


def effects_of(step: Step, ids: frozenset[int] = frozenset()) -> list[Effect]:
    """Returns the effects of a step, with their things still in the step's own words.

    `ids` are the numbers among the step's arguments that are the ids of things.
    """
    if step.numbers_only:
        return []
    if step.does is not None:
        effects = [effect for tokens in step.does if tokens for effect in _declared_effects(tokens)]
        if any(effect.verb is not Verb.OTHER for effect in effects) or not step.does:
            return effects
        return [replace(effect, clause=plain_command(step.text)) for effect in effects[:1]]
    if step.is_call or step.args or "_" in step.skill:
        return _of_call(step, ids)
    return prose_effects(step.text)


def check_declared_effects(skills: Skills) -> None:
    """Raises `SetupError` if the `does` of a declared skill is not a known effect.

    A `does` that is not understood would leave the world wrong with no sign of it.
    """
    for skill in skills.declared.values():
        examples = {
            parameter.name: _example(parameter.name, parameter.schema)
            for parameter in skill.parameters
        }
        for template in skill.does or ():
            values = {slot: examples[slot] for slot in SLOT.findall(template)}
            effects = _declared_effects(filled_tokens(template, values) or ("",))
            if any(effect.verb in (Verb.OTHER, Verb.CLAIM) or effect.hedged for effect in effects):
                raise SetupError(
                    f"The skill {skill.name} does {template!r}, which is not a known effect"
                    f"{_with_choices(skill, values)}. docs/skills.md lists them. For a skill that "
                    "changes nothing, write nothing."
                )


def _declared_effects(tokens: tuple[str, ...]) -> list[Effect]:
    """Reads a filled `does`. In `turn {action} {device}`, start and stop mean on and off."""
    if len(tokens) == 3 and tokens[0] in ("turn", "switch") and not {"on", "off"} & set(tokens):
        verb, first, second = tokens
        for state, thing in ((first, second), (second, first)):
            meaning = _STATE_VALUES.get(state, ())
            if isinstance(state, Value) and meaning[:1] == ("turn",):
                return read_clauses((verb, meaning[1], thing))
    return read_clauses(tokens)


def _with_choices(skill: Skill, values: Mapping[str, str]) -> str:
    """Names the values of an `enum` that were tried, since the fault may lie in them."""
    choices = [
        f"{parameter.name} is {values[parameter.name]!r}"
        for parameter in skill.parameters
        if parameter.name in values and parameter.schema.get("enum")
    ]
    return f" when {' and '.join(choices)}" if choices else ""


def _example(name: str, schema: Mapping[str, Any]) -> str:
    if schema.get("enum"):
        return str(schema["enum"][0])
    if schema.get("type") == "boolean":
        return "open" if "open" in name else "on"
    return {Role.RELATION: "in", Role.STATE: "on"}.get(
        role_of(words(name).lower()) or Role.THING, "thing"
    )


@lru_cache(maxsize=4096)
def prose_effects(text: str) -> list[Effect]:
    tokens = tokens_of(text)
    return read_clauses(tokens) if tokens else []


def _of_call(step: Step, ids: frozenset[int]) -> list[Effect]:
    parts = " ".join(_RUN_TOGETHER.get(word, word) for word in step.skill.split("_")).split()
    hand = parts.pop(0) if len(parts) > 1 and parts[0] in ("left", "right") else ""
    arguments = _sorted_arguments(step, ids)
    hand = hand or arguments.take(Role.HAND)
    tokens = _as_tokens(parts, arguments, words(step.receiver))
    text = plain_command(step.text) or bare_words(step.text)
    effects = read_clauses(tokens) if tokens else []
    if not effects or (
        step.has_unknown_arguments and not any(effect.thing or effect.place for effect in effects)
    ):
        return [Effect(Verb.OTHER, text)]
    rest = arguments.rest
    return [
        replace(
            effect,
            clause=text,
            hand=hand,
            is_call=True,
            detail=f"{effect.detail} {rest}".strip() if effect.verb is not Verb.GO else "",
            amount=effect.amount or (_amount(arguments.others) if effect.verb is Verb.POUR else ""),
        )
        for effect in effects
    ]


def _amount(others: list[str]) -> str:
    return next((argument for argument in others if any(map(str.isdigit, argument))), "")


def _sorted_arguments(step: Step, ids: frozenset[int]) -> _Arguments:
    arguments = _Arguments(is_a_script=bool(step.instances))
    instances = [*step.instances, *[""] * len(step.args)]
    for (raw_key, value), instance in zip(step.args.items(), instances, strict=False):
        key = "" if raw_key.isdecimal() else snake_case(raw_key).replace("_", " ")
        role, text = role_of(key), _text(value)
        if role is Role.MANNER or value is None or not text:
            continue
        if isinstance(value, bool):
            pair = _BOOLEAN_KEYS.get(key.removeprefix("is "))
            pair = pair or (
                (("turn", "on"), ("turn", "off")) if role is Role.STATE or not key else None
            )
            if pair:
                when_true, when_false = pair
                arguments.state = when_true if value else when_false
            else:
                arguments.others.append(f"{key} {text}")
        elif (text in _STATE_VALUES and text != "on") or (
            text == "on" and role is not Role.RELATION and not _is_placing(step)
        ):
            arguments.state = _STATE_VALUES[text]
        elif all(word in _LINKS for word in text.split()):
            arguments.link = text
        elif not text[0].isalpha() and not _is_an_id(value, key, role, ids):
            arguments.others.append(f"{key} {text}".strip())
        else:
            if key in _PLACE_LINKS:
                role, arguments.link = Role.PLACE, key
            if key in ("part", "component", "control"):
                arguments.names_a_part = text
            named = f"{text} #{instance}" if instance else text
            if not text[0].isalpha() and value not in ids and key.split()[0] != "id":
                named = f"{key.split()[0]} {text}"
            if role in (None, Role.RELATION):
                arguments.unnamed.append(named)
            else:
                arguments.by_role.setdefault(role, []).append(named)
    return arguments


def _is_placing(step: Step) -> bool:
    return step.skill.startswith(("put", "place"))


def _is_an_id(value: Any, key: str, role: Role | None, ids: frozenset[int]) -> bool:
    if not isinstance(value, int | str) or not str(value).isdecimal():
        return False
    return role in (Role.THING, Role.PLACE, Role.ORIGIN, Role.TOOL) or (not key and value in ids)


def _text(value: Any) -> str:
    if isinstance(value, Unknown):
        # `knife = detect(image)`: the variable's name is all that is known of the thing.
        return bare_words(words(value.source)) if value.source.isidentifier() else ""
    if isinstance(value, Mapping):
        return " ".join(f"{key} {_text(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return " and ".join(map(_text, value))
    return bare_words(words(str(value)))


def _as_tokens(parts: list[str], arguments: _Arguments, receiver: str) -> list[str]:
    """Rewrites a call as an English clause, in which each argument is one token."""
    if parts[:1] == ["pick"] and "place" in parts:
        parts = ["put"]
    verb_index = next(
        (index for index, word in enumerate(parts) if _is_the_verb(word, parts[index + 1 :])), None
    )
    if parts[-1:] in (["on"], ["off"]) and verb_index is None:
        parts = ["turn", parts[-1], *parts[:-1]]
        verb_index = 0
    verb, before, after = (
        ("", parts, [])
        if verb_index is None
        else (parts[verb_index], parts[:verb_index], parts[verb_index + 1 :])
    )
    links = [word for word in after if word in _LINKS or word in _PARTICLES]
    nouns = [word for word in (*before, *after) if word not in links and word not in _NAMELESS]
    noun = " ".join(nouns)
    if arguments.state and (not verb or verb in _CONTROLS) and not links:
        thing = arguments.take(Role.THING, None, Role.PLACE)
        if arguments.names_a_part and (whole := arguments.take(Role.THING, Role.PLACE, None)):
            thing = f"{whole} {thing}" if thing == arguments.names_a_part else f"{thing} {whole}"
        return [*arguments.state, *_values(thing or noun or receiver)]
    command = "".join(arguments.by_role.get(Role.STATE, ())[:1]).split()
    if (not verb or verb in _CONTROLS) and command[:1] and command[0] in verbs.KNOWN:
        # `operate(device="pump", command="unplug")` has its verb among the arguments.
        arguments.take(Role.STATE)
        return _as_tokens(command, arguments, receiver or noun)
    if not verb and (
        motion := next((argument for argument in arguments.unnamed if argument in verbs.SETS), "")
    ):
        arguments.unnamed.remove(motion)
        return _as_tokens([motion], arguments, receiver)
    if not verb:
        tool = arguments.take(Role.TOOL)
        thing = arguments.take(Role.THING, *([Role.PLACE] if tool else []), None)
        place = arguments.take(Role.PLACE, None)
        further = [
            *(["to", Value(place)] if place else []),
            *(["with", Value(tool)] if tool else []),
        ]
        return [parts[0], *_values(thing), *further] if parts else []
    if verb == "transfer" and "contents" in after:
        verb = "pour"
    link = " ".join(word for word in links if word in _LINKS)
    particles = [word for word in links if word in _PARTICLES]
    if verb == "move" and arguments.is_a_script:
        # VirtualHome's [MOVE] shifts a thing, where a robot's `move` goes somewhere.
        verb = "push"
    is_going = verb in verbs.GO and not arguments.has(Role.THING) and not _has_two(arguments)
    # `move_lift(lift, 180)` moves the lift, and not the robot.
    is_going &= not (verb == "move" and noun and not link)
    if is_going and not (verb == "run" and noun):
        place = arguments.take(Role.PLACE, None)
        place = place or (noun if link else "")
        return (
            ["go", "to", *_values(place)]
            if place and (verb != "run" or not arguments.rest)
            else [verb, *_values(place)]
        )
    if verb in _TWO_PLACES or (verb in verbs.COMBINE and link in ("in", "into")):
        if not noun and verb == "pour":
            noun = receiver
        return _with_two_places(verb, particles, link, noun, arguments)
    thing = arguments.take(Role.THING, None, Role.PLACE, Role.ORIGIN)
    if link == "with" and (arguments.has(Role.PLACE) or _is_a_tool(thing, arguments)):
        arguments.by_role[Role.TOOL] = [thing]
        thing = arguments.take(Role.PLACE, None)
    if verb in ("set", "operate") or (verb in _CONTROLS and arguments.has(Role.STATE)):
        return ["set", *_values(thing or noun), "to", *_values(arguments.take(Role.STATE, None))]
    tokens = [
        verb,
        *([] if link == "with" else links),
        *_values(_whole_name(thing, noun, verb) or receiver),
    ]
    for word, value in _further(verb, link, arguments):
        tokens += [word, Value(value)] if value else []
    return tokens


def _is_a_tool(thing: str, arguments: _Arguments) -> bool:
    """Says whether the first of several arguments is the tool, going by its kind.

    `wipe_with(rag, table)` and `wipe_with(table, rag)` are both common.
    """
    return bool(arguments.unnamed) and shipped_kinds().of(thing).is_a("tool", "fabric")


def _is_the_verb(word: str, following: list[str]) -> bool:
    """Says whether a word of a skill's name is its verb.

    In `light_turn_on` the light is the thing.
    """
    is_noun = word in verbs.ALSO_NOUNS and any(
        next_word in verbs.KNOWN and next_word not in verbs.ALSO_NOUNS
        for next_word in following[:1]
    )
    is_switched = word in ("light", "microwave", "grill", "water") and following in (
        ["on"],
        ["off"],
    )
    return word in verbs.KNOWN and not (is_noun or is_switched)


def _has_two(arguments: _Arguments) -> bool:
    return len(arguments.unnamed) + len(arguments.by_role.get(Role.PLACE, ())) > 1


def _with_two_places(
    verb: str, particles: list[str], link: str, noun: str, arguments: _Arguments
) -> list[str]:
    """Returns the tokens of a call whose verb takes both a thing and a place, as put does."""
    if verb == "set" and not (particles or link):
        thing = arguments.take(Role.THING, None, Role.PLACE)
        value = arguments.take(Role.STATE, None) or "".join(arguments.others[:1]).rpartition(" ")[2]
        arguments.others = arguments.others[1:]
        # `set_temperature(oven, 200)` names the property, and `set_oven(200)` the thing.
        property_words = noun.split() if thing else []
        return ["set", *_values(thing or noun), *property_words, "to", *_values(value)]
    thing = arguments.take(Role.THING)
    if not thing and (
        _has_two(arguments)
        or (
            not link
            and not noun
            and not arguments.has(Role.PLACE)
            and not arguments.has(Role.ORIGIN)
        )
    ):
        thing = arguments.take(None, Role.PLACE)
    origin = arguments.take(Role.ORIGIN)
    if not origin and len(arguments.unnamed) > 1 and verb in verbs.POUR:
        origin = arguments.take(None)
    place = arguments.take(Role.PLACE, None)
    if link and not place and not origin and link not in ("on", "over", "from"):
        # BEHAVIOR's `PLACE_INSIDE(object=oven)` names only the place.
        thing, place = "", thing or arguments.take(None)
    if verb == "release" and place:
        verb = "put"
    thing = thing or noun
    if arguments.is_a_script and link == "on" and not thing:
        return ["wear", Value(place)]
    if not place:
        preposition = [] if link == "to" else link.split()[:1]
        return [verb, *particles, *preposition, *_values(thing or origin)]
    if not thing and origin and verb not in verbs.POUR:
        thing, origin = origin, ""
    link = arguments.link or ("" if link == "over" and verb in verbs.GIVE else link) or "to"
    source = ["from", Value(origin)] if origin else []
    return [verb, *_values(thing), *source, *link.split(), Value(place)]


def _whole_name(thing: str, noun: str, verb: str) -> str:
    """Joins a call's argument and the noun in its skill's name into the name of one thing.

    `close_guard("lathe")` closes the lathe's guard, and `open_valve(3)` opens valve 3.
    """
    if not (thing and noun) or noun in thing or verb in ("run", "start", "clean", "wipe", "scrub"):
        return thing or noun
    return f"{noun} {thing}" if thing[0].isdigit() else f"{thing} {noun}"


def _further(verb: str, link: str, arguments: _Arguments) -> list[tuple[str, str]]:
    """Takes the arguments that follow the verb's object, and returns each with its preposition."""
    if verb in verbs.TAKE or verb == "unplug":
        return [("from", arguments.take(Role.ORIGIN, Role.PLACE, None))]
    if verb == "plug":
        return [("into", arguments.take(Role.PLACE, None))]
    if verb in verbs.FILL:
        return [
            ("with", arguments.take(Role.THING, Role.TOOL, None)),
            ("from", arguments.take(Role.ORIGIN)),
        ]
    place = ("in", arguments.take(Role.PLACE)) if verb not in verbs.OPEN else ("", "")
    is_worked = verb in verbs.SETS or verb in verbs.COMBINE
    return [place, ("with", arguments.take(Role.TOOL, *([None] if is_worked else [])))]


def _values(text: str) -> list[str]:
    """Returns an argument as tokens: a list of things is several, and a pronoun stays a word."""
    if text in ("it", "them"):
        return [text]
    tokens: list[str] = []
    for part in filter(None, text.split(" and ")):
        if tokens:
            tokens.append("and")
        tokens.append(Value(part))
    return tokens
