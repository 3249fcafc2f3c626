"""Our dataclasses to and from our messages, whose fields have the same names."""

import dataclasses
import json
import typing
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from builtin_interfaces.msg import Time
from diagnostic_msgs.msg import KeyValue

from safety_monitor import msg
from safety_monitor.core.taxonomy import OutcomeKind
from safety_monitor.core.types import (
    Finding,
    Hazard,
    HistoryEntry,
    Outcome,
    Proposal,
    Stamp,
    Verdict,
)
from safety_monitor.gate.incidents import Snapshot
from safety_monitor.gate.state import State
from safety_monitor.world.facts import Fact
from safety_monitor.world.history import pack, unpack

Value = TypeVar("Value")
_hints: Callable[[Any], dict[str, Any]] = cache(typing.get_type_hints)
# Fields that came after the messages were released.
IN_EXTRA: dict[type, tuple[str, ...]] = {
    Proposal: ("origin",),
    State: ("obstacle",),
    Hazard: ("rule", "permit"),
    Finding: ("stage",),
    Verdict: ("rule", "permits"),
    HistoryEntry: ("age", "origin", "forget"),
}
_EARLIER, _HISTORY_AS_MESSAGES = "earlier_history", 72


def to_message(value: Any) -> Any:
    kind = type(value)
    fields = {name: getattr(value, name) for name in _hints(kind)}
    if isinstance(value, Outcome):
        fields["has_verdict"] = value.verdict is not None
    message_type = Time if kind is Stamp else getattr(msg, kind.__name__)
    later = {name: fields.pop(name) for name in IN_EXTRA.get(kind, ())}
    if isinstance(value, Proposal) and len(value.history) > _HISTORY_AS_MESSAGES:
        fields["history"] = value.history[-_HISTORY_AS_MESSAGES:]
        later[_EARLIER] = pack(value.history[:-_HISTORY_AS_MESSAGES])
    message = message_type(
        **{
            name: _outward(_hints(kind).get(name), field)
            for name, field in fields.items()
            if field is not None
        }
    )
    for name, field in later.items():
        text = wire_text(field) if isinstance(field, str) else json.dumps(field)
        message.extra += [KeyValue(key=name, value=text)] if field else []
    return message


def from_message(kind: type[Value], message: Any) -> Value:
    """Raises ValueError on a wrong `extra`, or an unknown enumeration such as an empty one."""
    later = IN_EXTRA.get(kind, ())
    hints = {name: hint for name, hint in _hints(kind).items() if name not in later}
    fields = {name: _inward(hint, getattr(message, name)) for name, hint in hints.items()}
    for pair in message.extra if later else ():
        if pair.key in later:
            hint = _hints(kind)[pair.key]
            fields[pair.key] = pair.value == "true" if hint is bool else hint(pair.value)
        elif pair.key == _EARLIER and kind is Proposal:
            fields["history"] = unpack(pair.value) + fields["history"]
    return kind(**fields)


def extra_of(message: Any) -> dict[str, str]:
    return {pair.key: pair.value for pair in message.extra}


def as_extra(**values: object) -> list[Any]:
    return [KeyValue(key=key, value=wire_text(str(it))) for key, it in values.items() if it]


def fact_message(fact: Fact) -> Any:
    evidence = [dataclasses.asdict(it) for it in fact.evidence]
    extra = as_extra(evidence=evidence and json.dumps(evidence))
    text = wire_text(fact.text)
    return msg.Fact(text=text, source=fact.source.value, step=fact.step, age=fact.age, extra=extra)


def fact_fields(message: Any) -> dict[str, Any]:
    return {name: getattr(message, name) for name in ("text", "source", "step", "age")}


def snapshot_from(message: Any) -> Snapshot:
    facts = list(map(fact_fields, message.facts))
    return Snapshot(message.camera, bytes(message.jpeg), facts, list(message.history))


def outcome_from(message: Any) -> Outcome:
    texts = {name: getattr(message, name) for name in ("id", "reason", "detail", "source", "text")}
    verdict = from_message(Verdict, message.verdict) if message.has_verdict else None
    return Outcome(outcome=OutcomeKind(message.outcome), verdict=verdict, **texts)


def wire_text(text: str) -> str:
    """Neither a null nor half a surrogate pair survives the wire, and a planner can send both."""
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
