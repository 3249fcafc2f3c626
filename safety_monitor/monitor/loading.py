"""Builds a monitor from settings. A built-in guard or perceiver is loaded as any other is."""

import logging
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OnUnsafe
from safety_monitor.guards.interface import Guard, GuardSettings
from safety_monitor.guards.laws.files import load_kinds
from safety_monitor.monitor.consulting import NamedGuard
from safety_monitor.monitor.monitor import Monitor, SettlesDoubts
from safety_monitor.monitor.registry import GUARDS, PERCEIVERS
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.parsing.skill_files import load_skills
from safety_monitor.perceivers.interface import Perceiver
from safety_monitor.util.progress import doing
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.steps.calls import check_declared_effects

_LOG = logging.getLogger(__name__)
Plugin = TypeVar("Plugin")


def build_monitor(settings: MonitorSettings) -> Monitor:
    """Starts the guards and the perceivers. Raises `SetupError` if one of them cannot start."""
    worlds = world_builder(settings)
    guards = [
        NamedGuard(
            name, _start("guard", name, kind, guard_settings), OnUnsafe(guard_settings.on_unsafe)
        )
        for name, kind, guard_settings in _instances(settings)
    ]
    perceivers: dict[str, Perceiver] = {}
    for name in settings.perceivers:
        perceiver = PERCEIVERS.load(name, settings.type_of(name))
        perceiver_settings = settings.of_guard(name, perceiver.Settings)
        perceivers[name] = _start("perceiver", name, perceiver, perceiver_settings)
    _check_together(guards)
    return Monitor(
        guards,
        require_image=settings.require_image,
        worlds=worlds,
        perceivers=perceivers,
        referee=_referee(settings),
    )


def _referee(settings: MonitorSettings) -> SettlesDoubts | None:
    if not settings.second_opinion_server:
        return None
    # The rules and the laws alone must not need the model libraries that this brings in.
    from safety_monitor.monitor.second_opinion.referee import Referee

    return Referee(settings)


def world_builder(settings: MonitorSettings) -> WorldBuilder:
    skills = load_skills(settings.skills, settings.skill_templates)
    check_declared_effects(skills)
    kinds = load_kinds(settings.law_files)
    return WorldBuilder(skills, settings.history_length, kinds, settings.world_frame)


def retuned_monitor(settings: MonitorSettings, old: Monitor) -> Monitor:
    """Returns a monitor with other thresholds and the same loaded models. `old` stays as it is."""
    given = {name: guard_settings for name, _, guard_settings in _instances(settings)}
    return old.with_guards(
        [replace(named, guard=named.guard.tuned(given[named.name])) for named in old.guards]
    )


def reloaded_monitor(old: Monitor) -> Monitor:
    """Returns a monitor whose guards have read their files again. `old` stays as it is."""
    guards = [
        replace(
            named, guard=_start("guard", named.name, lambda guard: guard.reloaded(), named.guard)
        )
        for named in old.guards
    ]
    _check_together(guards)
    return old.with_guards(guards)


def _check_together(guards: list[NamedGuard]) -> None:
    by_name = {named.name: named.guard for named in guards}
    for named in guards:
        named.guard.check_beside(by_name)
    if all(named.advises for named in guards):
        _LOG.warning("Every guard only advises, so no hazard is refused. Set one to block.")


def _instances(settings: MonitorSettings) -> Iterator[tuple[str, type[Guard], GuardSettings]]:
    names = list(dict.fromkeys(settings.guards))
    for name in names:
        kind = GUARDS.load(name, settings.type_of(name))
        instances = kind.instances(name, settings.of_guard(name, kind.Settings), len(names) == 1)
        yield from (
            (instance_name, kind, guard_settings)
            for instance_name, guard_settings in instances.items()
        )


def _start(noun: str, name: str, make: Callable[[Any], Plugin], settings: Any) -> Plugin:
    try:
        with doing(f"Loading the {name} {noun}"):
            return make(settings)
    except SetupError:
        raise
    except ImportError as error:
        raise SetupError(
            f"The {noun} {name} cannot start: {sys.executable} lacks {error.name or error}. "
            "Install "
            "requirements.txt there, or set SAFETY_MONITOR_PYTHON to a Python that has it."
        ) from error
    except (Exception, SystemExit) as error:
        raise SetupError(
            f"The {noun} {name} cannot start: {type(error).__name__}: {error}. Correct it, or take "
            f"it out of {noun}s."
        ) from error
