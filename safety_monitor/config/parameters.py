"""Checks the parameters of a node and of its guards, and explains what is wrong with them."""

import difflib
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from safety_monitor.compat.parameter_names import BUILT_IN, FLAT_NAMES
from safety_monitor.core.errors import SetupError
from safety_monitor.core.settings import NodeSettings, Settings
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.gate.settings import GateSettings, is_for_a_channel
from safety_monitor.monitor.registry import GUARDS, PERCEIVERS
from safety_monitor.monitor.settings import MonitorSettings, is_for_a_guard

NODES: dict[str, type[NodeSettings]] = {"gate_node": GateSettings, "monitor_node": MonitorSettings}
GATHERED = ("guard_parameters", "channel")
"""These fields hold dotted parameters, and are not parameters themselves."""
Chosen = TypeVar("Chosen", bound=Settings)


def declared(kind: type[NodeSettings]) -> dict[str, FieldInfo]:
    """Returns a node's parameters, with those of the built-in guards by their flat names."""
    fields = {name: field for name, field in kind.model_fields.items() if name not in GATHERED}
    if kind is MonitorSettings:
        for dotted, flat in FLAT_NAMES.items():
            guard, _, name = dotted.partition(".")
            fields[flat] = BUILT_IN[guard].model_fields[name]
    return fields


def belongs_to(name: str, kind: type[NodeSettings]) -> bool:
    dotted = is_for_a_guard if kind is MonitorSettings else is_for_a_channel
    return name in kind.model_fields or dotted(name)


def parse_settings(kind: type[Chosen], values: Mapping[str, Any]) -> Chosen:
    settings = _validate(kind, values, "")
    if isinstance(settings, MonitorSettings):
        return _with_checked_guards(settings)  # type: ignore[return-value]
    return settings


def settings_class(settings: MonitorSettings, guard: str) -> type[Settings]:
    """Returns the class of the settings of a guard or a perceiver."""
    type_name = settings.type_of(guard)
    if guard in settings.perceivers:
        return PERCEIVERS.load(guard, type_name).Settings
    # Without importing the guard, whose libraries take seconds and may not be needed.
    return BUILT_IN.get(type_name) or GUARDS.load(guard, type_name).Settings


def _with_checked_guards(settings: MonitorSettings) -> MonitorSettings:
    given = dict(settings.guard_parameters)
    if given.get("vlm.on_unsafe", "advise") != "advise" and "vlm" not in settings.guards:
        raise SetupError("vlm_on_unsafe is set to refuse, but vlm is not in guards. Add it there.")
    running = [*settings.guards, *settings.perceivers]
    for guard in dict.fromkeys([*running, *(name.partition(".")[0] for name in given)]):
        if guard in running or settings.type_of(guard) in (*BUILT_IN, "motion"):
            kind = settings_class(settings, guard)
            checked = _validate(kind, settings.given_to(guard, kind), f"{guard}.")
            # ROS gives an empty list as no value.
            empty = (name for name in checked.model_fields_set if getattr(checked, name) == [])
            given |= {f"{guard}.{name}": [] for name in empty}
        elif f"{guard}.type" not in given and guard not in GUARDS.types() | PERCEIVERS.types():
            name = next(name for name in given if name.startswith(f"{guard}."))
            raise SetupError(
                f"The parameter {name} is for a guard {guard}, which is not in guards. Add it "
                "there, or correct the name."
            )
    return settings.model_copy(update={"guard_parameters": given})


def _validate(kind: type[Chosen], values: Mapping[str, Any], prefix: str) -> Chosen:
    # ROS cannot give an empty list a type, so `[]` arrives as no value.
    lists = {name for name, field in kind.model_fields.items() if "list[" in str(field.annotation)}
    given: dict[str, Any] = {
        name: [] if value is None and name in lists else value for name, value in values.items()
    }
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        raise SetupError(
            "\n".join(_explain(kind, issue, prefix) for issue in error.errors())
        ) from None


def _explain(kind: type[Settings], issue: Mapping[str, Any], prefix: str) -> str:
    if not issue["loc"]:
        return f"{prefix.replace('.', ': ')}{issue.get('ctx', {}).get('error', issue['msg'])}."
    name = f"{prefix}{issue['loc'][0]}"
    if name == "channel":
        name = ".".join(map(str, issue["loc"][:3]))
        if issue["type"] == "value_error":
            return f"{name}: {issue['ctx']['error']}."
        if issue["type"] == "extra_forbidden":
            known_there = ", ".join(ChannelSettings.model_fields)
            return f"There is no parameter {name}. A channel has {known_there}."
    if issue["type"] == "missing":
        return f"The parameter {name} has no default. Set it."
    if issue["type"] != "extra_forbidden":
        return f"The parameter {FLAT_NAMES.get(name, name)} is {issue['input']!r}. {issue['msg']}."
    known = [f"{prefix}{field}" for field in kind.model_fields]
    if not prefix:
        for node, other in NODES.items():
            if belongs_to(name, other):
                return f"The parameter {name} belongs to {node}. Move it there."
            known += declared(other)
    close = difflib.get_close_matches(name, known, 1)
    listed = f"It has {', '.join(known)}." if prefix else "docs/interfaces.md lists them all."
    return f"There is no parameter {name}. {f'Did you mean {close[0]}?' if close else listed}"
