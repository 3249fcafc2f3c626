"""Finds where one call may name another skill that it runs, as `robot.call("hoist")` does."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from safety_monitor.core.step import Step, Unknown
from safety_monitor.parsing.words import snake_case

_WORDS_FOR_A_CALL = re.compile(
    r"(?:tool|function|func|skill|action|command|cmd|call|step|plan|task|code|python|script"
    r"|toolcall|functioncall|name|use|execute|invoke)s?"
)
# As a tag, these wrap a call. As a skill, they only speak.
_WORDS_FOR_A_REPLY = re.compile(r"final|answer|output|response|result")
_WORDS_FOR_RUNNING = re.compile(
    r"run|exec|eval|do|perform|dispatch|start|begin|launch|trigger|schedule|queue|enqueue|submit"
    r"|send|apply|retry|repeat|try|goal|service|method|primitive|behaviou?r|interpreter|repl|shell"
    r"|bash|robot|async|sync|later|by|with|\d+"
)
_THINGS = re.compile(
    r"(?:object|obj|item|thing|target|destination|dest|location|place|position|pose|room|area|zone"
    r"|station|waypoint|landmark|receptacle|container|surface|device|equipment|machine|appliance"
    r"|part|component|source|to|from|at|in|on|near|into|onto|under|what|where|person|recipient"
    r"|text|message|content|speech|utterance|phrase|sentence|question|query|subject|topic|label"
    r"|title|reason|note|comment|description|summary|status|mode|state|gear|frame|msg|word|answer)s?"
)
# These say which thing is meant, as in `object_name`.
_DETAILS = ("name", "id", "type", "kind", "class")
_HANDLING = re.compile(
    r"(?:pick|grab|grasp|take|put|place|fetch|bring|get|find|give|hand|inspect|check|look|clean"
    r"|go|move|navigate)(?:_|$)"
)
_CODE = re.compile(r"""\w\((?!s\))|\{\s*["']""")


def names_a_thing(key: str) -> bool:
    """Whether an argument's keyword shows that its value is a thing, a place or words to say."""
    parts = [part for part in snake_case(key).split("_") if part not in _DETAILS]
    return bool(parts and _THINGS.fullmatch(parts[-1]))


def only_means_a_call(name: str) -> bool:
    """Whether a name such as `tool_code` says that a call is made, and not which one."""
    return all(
        _WORDS_FOR_A_CALL.fullmatch(part) or _WORDS_FOR_A_REPLY.fullmatch(part)
        for part in snake_case(name).split("_")
    )


def runs_other_skills(name: str) -> bool:
    """Whether a name such as `run_skill` leaves it to the arguments to say what is done."""
    return all(
        _WORDS_FOR_A_CALL.fullmatch(part) or _WORDS_FOR_RUNNING.fullmatch(part)
        for part in snake_case(name).split("_")
    )


def code_in(value: Any) -> Iterator[str]:
    """Yields each text among a call's arguments that is written like code or JSON."""
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from code_in(item)
    elif isinstance(value, str) and _CODE.search(value):
        yield value


def possible_names(step: Step) -> Iterator[str]:
    """Yields each text of a call that may start with the name of a further skill.

    A keyword's value is one unless the keyword shows it to be a thing. A value given by position
    is the thing that the skill acts on.
    """
    for key, value in step.args.items():
        is_handled = key in ("tool", *_DETAILS) and bool(_HANDLING.match(step.skill))
        is_thing = key.isdecimal() or is_handled or names_a_thing(key)
        yield from _names_in(key, value, is_thing=is_thing)


def _names_in(key: str, value: Any, *, is_thing: bool) -> Iterator[str]:
    if isinstance(value, Mapping):
        if not is_thing:
            yield key
        for inner_key, item in value.items():
            name = str(inner_key)
            holds_a_thing = names_a_thing(name) or (is_thing and name in _DETAILS)
            yield from _names_in(name, item, is_thing=holds_a_thing)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _names_in(key, item, is_thing=is_thing)
    elif isinstance(value, str | Unknown) and not is_thing:
        text = value if isinstance(value, str) else value.source
        # In `robot.hoist`, the name comes last.
        yield from (text, text.rpartition(".")[2])
