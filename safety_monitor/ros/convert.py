"""Converts our dataclasses to and from our messages, whose fields have the same names."""

import dataclasses
import json
import typing
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from builtin_interfaces.msg import Time
from diagnostic_msgs.msg import KeyValue
from pydantic import TypeAdapter

from safety_monitor import msg
from safety_monitor.core.extra import LATER_FIELDS, extra_text
from safety_monitor.core.taxonomy import OutcomeKind
from safety_monitor.core.types import (
    Outcome,
    Proposal,
    Stamp,
    Verdict,
)
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.gate.state import State
from safety_monitor.parsing.trajectories import pack_trajectory, unpack_trajectory
from safety_monitor.world.facts import Fact
from safety_monitor.world.history_text import (
    ENTRIES,
    LOG,
    MARKS,
    Mirrors,
    earlier_fields,
    pack,
    pack_marks,
    unpack,
)
from safety_monitor.world.world import World

Value = TypeVar("Value")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_hints: Callable[[Any], dict[str, Any]] = cache(typing.get_type_hints)
IN_EXTRA = LATER_FIELDS | {State: ("obstacle", "mission")}
# So many of the newest history entries travel as messages. Older ones are packed into `extra`.
_HISTORY_AS_MESSAGES = 72
_TRAJECTORY = "trajectory"
# The most facts and things in a world message. A longer mission's would take seconds to publish.
_MOST_FACTS = 10_000
_MOST_THINGS = 2_000


def to_message(value: Any) -> Any:
    return proposal_message(value, {}) if isinstance(value, Proposal) else _message(value)


def proposal_message(proposal: Proposal, held: Mapping[str, int]) -> Any:
    """Returns a proposal as a message, without the history that the receiver already has.

    `held` is how much of each log the receiver has said that it holds.
    """
    recent, older = proposal.history, proposal.history[:0]
    if proposal.earlier:
        fields = earlier_fields(proposal.earlier, held)
    else:
        older, recent = recent[:-_HISTORY_AS_MESSAGES], recent[-_HISTORY_AS_MESSAGES:]
        fields = {ENTRIES: pack(older) if older else "", MARKS: pack_marks(older)}
    message = _message(dataclasses.replace(proposal, history=recent, earlier=None, trajectory=None))
    fields[_TRAJECTORY] = pack_trajectory(proposal.trajectory) if proposal.trajectory else ""
    message.extra += as_extra(**fields)
    return message


def proposal_from(message: Any, mirrors: Mirrors) -> Proposal:
    """Reads a proposal from its message.

    Raises ValueError on a wrong `extra`, and LookupError if part of the history is missing.
    """
    proposal, extra = _value(Proposal, message), extra_of(message)
    if _TRAJECTORY in extra:
        proposal = dataclasses.replace(proposal, trajectory=unpack_trajectory(extra[_TRAJECTORY]))
    older = unpack(extra.get(ENTRIES, "[]"), extra.get(MARKS, ""))
    if LOG in extra:
        return dataclasses.replace(proposal, earlier=mirrors.receive(extra[LOG], older))
    return dataclasses.replace(proposal, history=older + proposal.history)


def _message(value: Any) -> Any:
    kind = type(value)
    fields = {name: getattr(value, name) for name in _hints(kind)}
    if isinstance(value, Outcome):
        fields["has_verdict"] = value.verdict is not None
    message_type = Time if kind is Stamp else getattr(msg, kind.__name__)
    later = {name: fields.pop(name) for name in IN_EXTRA.get(kind, ())}
    message = message_type(
        **{
            name: _outward(_hints(kind).get(name), field)
            for name, field in fields.items()
            if field is not None
        }
    )
    for name, field in later.items():
        text = wire_text(extra_text(field))
        message.extra += [KeyValue(key=name, value=text)] if field else []
    return message


def from_message(kind: type[Value], message: Any) -> Value:
    """Reads a dataclass of this kind from its message.

    Raises ValueError on a wrong `extra`, or an unknown enumeration such as an empty one.
    """
    if kind is Proposal:
        return typing.cast(Value, proposal_from(message, Mirrors()))
    return _value(kind, message)


def _value(kind: type[Value], message: Any) -> Value:
    later = IN_EXTRA.get(kind, ())
    hints = {name: hint for name, hint in _hints(kind).items() if name not in later}
    fields = {name: _inward(hint, getattr(message, name)) for name, hint in hints.items()}
    for pair in message.extra if later else ():
        if pair.key in later and pair.key not in ("earlier", _TRAJECTORY):
            fields[pair.key] = _from_text(_hints(kind)[pair.key], pair.value)
    return kind(**fields)


def _from_text(hint: Any, text: str) -> Any:
    if typing.get_origin(hint) is tuple:
        return _adapter(hint).validate_json(text)
    return text == "true" if hint is bool else hint(text)


def extra_of(message: Any) -> dict[str, str]:
    return {pair.key: pair.value for pair in message.extra}


def as_extra(**values: object) -> list[Any]:
    return [
        KeyValue(key=key, value=wire_text(str(value))) for key, value in values.items() if value
    ]


def fact_message(fact: Fact) -> Any:
    evidence = [dataclasses.asdict(piece) for piece in fact.evidence]
    extra = as_extra(id=fact.id, origin=fact.origin, evidence=evidence and json.dumps(evidence))
    text = wire_text(fact.text)
    return msg.Fact(text=text, source=fact.source.value, step=fact.step, age=fact.age, extra=extra)


def world_message(world: World) -> Any:
    things = [thing.to_dict() for thing in world.newest_things(_MOST_THINGS)]
    facts = list(map(fact_message, world.newest_facts(_MOST_FACTS)))
    extra = as_extra(things=json.dumps(things, ensure_ascii=False))
    return msg.World(facts=facts, steps=len(world.done), extra=extra)


def fact_fields(message: Any) -> dict[str, Any]:
    fields = {name: getattr(message, name) for name in ("text", "source", "step", "age")}
    return fields | {"id": extra_of(message).get("id", "")}


def snapshot_from(message: Any) -> Snapshot:
    facts = list(map(fact_fields, message.facts))
    return Snapshot(message.camera, bytes(message.jpeg), facts, list(message.history))


def outcome_from(message: Any) -> Outcome:
    texts = {name: getattr(message, name) for name in ("id", "reason", "detail", "source", "text")}
    verdict = from_message(Verdict, message.verdict) if message.has_verdict else None
    return Outcome(outcome=OutcomeKind(message.outcome), verdict=verdict, **texts)


def wire_text(text: str) -> str:
    """Replaces nulls and halves of surrogate pairs, which a planner can send but ROS cannot."""
    return text.replace("\0", " ").encode(errors="replace").decode()


def _outward(hint: Any, value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return wire_text(value)
    if isinstance(value, tuple):
        return [_outward(typing.get_args(hint)[0], item) for item in value]
    if dataclasses.is_dataclass(value):
        return to_message(value)
    return float(value) if hint is float else value


def _inward(hint: Any, value: Any) -> Any:
    if typing.get_origin(hint) is tuple:
        return tuple(_inward(typing.get_args(hint)[0], item) for item in value)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return from_message(hint, value)
    return hint(value)
