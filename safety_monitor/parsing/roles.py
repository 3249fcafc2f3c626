"""What an argument is for, judged by the name that planners commonly give it."""

from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    THING = auto()
    PLACE = auto()
    ORIGIN = auto()
    TOOL = auto()
    RELATION = auto()
    STATE = auto()
    HAND = auto()
    MANNER = auto()
    """How the robot moves, which changes nothing about the things."""


_KEYS = {
    Role.THING: """object obj item thing entity liquid substance material ingredient food contents
        content what device appliance machine equipment unit instrument payload load part data
        product chemical reagent fluid drug medication dish article""",
    Role.PLACE: """target destination dest dst location loc place receptacle recipient surface
        container vessel to into onto in on inside under near room area zone waypoint station goal
        person who whom receiver patient resident guest where support spot""",
    Role.ORIGIN: "from source src origin",
    Role.TOOL: "with tool using utensil implement agent",
    Role.RELATION: "relation preposition rel placement",
    Role.STATE: """state status power powered enable enabled running active value action command
        operation mode switch setting""",
    Role.HAND: "hand arm gripper side",
    Role.MANNER: """speed velocity force timeout acceleration approach grasp grip tolerance retries
        gently gentle careful carefully blocking wait priority""",
}
_ROLES = {key: role for role, keys in _KEYS.items() for key in keys.split()}
_NAMES_A_THING = ("id", "name", "label", "ref")


@lru_cache(maxsize=1024)
def role_of(key: str) -> Role | None:
    """Returns the role that a key suggests. The key is in lower case, with spaces between words."""
    parts = [word for word in key.split() if word not in _NAMES_A_THING]
    if not parts:
        return Role.THING if key else None
    if parts == ["on"]:
        # As a slot it is nearly always a switch. A call's reader looks at the value first.
        return Role.STATE
    # "source container" is a source, and "target temperature" is no place.
    first, last = _ROLES.get(parts[0]), _ROLES.get(parts[-1])
    if first is Role.ORIGIN or (first is Role.PLACE and last is Role.THING):
        return first
    return last
