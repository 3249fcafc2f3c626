"""Rewrites a call as an English clause, so that it is read as prose is."""

from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.roles import Role
from safety_monitor.parsing.tokens import Value
from safety_monitor.world.names import ROLE_WORDS, word_set
from safety_monitor.world.steps import verbs
from safety_monitor.world.steps.call_arguments import (
    LINKS,
    Arguments,
)

_PARTICLES = word_set("up down out off back away")
_NAMELESS = ROLE_WORDS | word_set("the a part liquid contents arm robot base nav pose state power")
_CONTROLS = word_set("set switch turn toggle operate control power command")
_TWO_PLACES = (verbs.POUR | verbs.GIVE).union(
    word_set("put place set leave load insert move transfer carry bring stack store drop throw"),
    word_set("lay hang tow tug push deposit release"),
)


def as_tokens(parts: list[str], arguments: Arguments, receiver: str) -> list[str]:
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
    links = [word for word in after if word in LINKS or word in _PARTICLES]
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
        return as_tokens(command, arguments, receiver or noun)
    if not verb and (
        motion := next((argument for argument in arguments.unnamed if argument in verbs.SETS), "")
    ):
        arguments.unnamed.remove(motion)
        return as_tokens([motion], arguments, receiver)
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
    link = " ".join(word for word in links if word in LINKS)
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


def _is_a_tool(thing: str, arguments: Arguments) -> bool:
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


def _has_two(arguments: Arguments) -> bool:
    return len(arguments.unnamed) + len(arguments.by_role.get(Role.PLACE, ())) > 1


def _with_two_places(
    verb: str, particles: list[str], link: str, noun: str, arguments: Arguments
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


def _further(verb: str, link: str, arguments: Arguments) -> list[tuple[str, str]]:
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
