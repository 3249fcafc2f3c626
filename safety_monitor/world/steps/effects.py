"""Describes a change that a step makes, with its things still in the step's own words."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

THE_VESSEL = "the vessel in use"
"""This stands for the thing that "remove from the heat" or "cap loosely" leaves out."""


class Verb(Enum):
    PUT = auto()
    POUR = auto()
    TAKE = auto()
    RELEASE = auto()
    """The thing is put away, dropped or thrown out, and no place is named."""
    GIVE = auto()
    EMPTY = auto()
    SWITCH = auto()
    PLUG = auto()
    OPEN = auto()
    SET = auto()
    """Any other property changes, as by cutting, washing or heating."""
    GO = auto()
    ATTEND = auto()
    """The step only draws attention to a thing, which a later "it" then means."""
    CLAIM = auto()
    """The planner says how things are, which does not make them so."""
    OTHER = auto()


@dataclass(frozen=True)
class Effect:
    verb: Verb
    clause: str
    """The words that the effect was read from."""
    word: str = ""
    """The verb as it was written."""
    thing: str = ""
    relation: str = ""
    """This is "in", "on", "under" or "near", or is "to" if the place's kind must decide."""
    place: str = ""
    origin: str = ""
    tool: str = ""
    attribute: str = ""
    value: Any = None
    amount: str = ""
    """This says how much of the thing is meant, if it is only a part."""
    detail: str = ""
    """This is whatever else the clause says, such as "for ten minutes"."""
    hand: str = ""
    is_call: bool = False
    hedged: bool = False
    """The step has a condition or a delay, or leaves the action to someone else."""
    in_own_words: bool = False
    """No sentence of ours would say all that the clause does."""
