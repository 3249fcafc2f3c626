"""Builds a monitor from settings."""

import copy
import logging
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import OnUnsafe
from safety_monitor.guards.interface import Guard, GuardSettings
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.registry import guard_class
from safety_monitor.guards.rules.guard import RulesGuard
from safety_monitor.guards.vlm.settings import VlmSettings
from safety_monitor.monitor.monitor import Monitor, NamedGuard
from safety_monitor.monitor.settings import BUILT_IN, MonitorSettings
from safety_monitor.parsing.calls import parse_templates
from safety_monitor.util.progress import doing

_LOG = logging.getLogger(__name__)


def build_monitor(settings: MonitorSettings) -> Monitor:
    """Raises `SetupError` if a guard cannot start."""
    return _assemble(settings, _start)


def rebuild_monitor(settings: MonitorSettings, old: Monitor, *, reread_rules: bool) -> Monitor:
    """With other thresholds or rules, and the models that are loaded. `old` stays as it is."""

    def reuse(name: str, kind: type[Guard], own: GuardSettings) -> NamedGuard:
        if reread_rules and issubclass(kind, RulesGuard):
            return _start(name, kind, own)
        named = next(it for it in old.guards if it.name == name)
        if settings.type_of(name.partition(":")[0]) not in BUILT_IN:
            return named
        guard = copy.copy(named.guard)
        guard.settings = own
        return replace(named, guard=guard)

    return _assemble(settings, reuse)


def _assemble(settings: MonitorSettings, start: Callable[..., NamedGuard]) -> Monitor:
    templates = parse_templates(settings.skill_templates)
    if settings.rules.files and "rules" not in settings.guards:
        raise SetupError("rules names files, but rules is not in guards. Add it there.")
    guards = [start(*instance) for instance in _instances(settings)]
    rules = [it.guard for it in guards if isinstance(it.guard, RulesGuard)]
    for permit in (permit for it in rules for permit in it.permits):
        for name in set(permit.spec.guards) - {it.name for it in guards} - set(BUILT_IN):
            raise SetupError(f"{permit.place}: there is no guard {name}. Name one of guards.")
    _require_a_judge_of_sights(guards)
    if all(guard.on_unsafe is OnUnsafe.ADVISE for guard in guards):
        _LOG.warning("Every guard only advises, so no hazard is refused. Set one to block.")
    return Monitor(
        guards,
        templates=templates,
        require_image=settings.require_image,
        history_length=settings.history_length,
        waivers=[it.waive for it in rules],
    )


def _require_a_judge_of_sights(guards: list[NamedGuard]) -> None:
    enforcing = [it.guard for it in guards if not it.advises]
    if not any(getattr(it, "reads_seen_facts", False) for it in enforcing):
        for name in (name for it in enforcing for name in getattr(it, "left_to_the_probe", ())):
            raise SetupError(
                f"The pattern {name} has no engaged_by, so only a probe of format 2 or later can "
                "judge it. Add probe to guards and let it block, or give the pattern wordings."
            )


def _instances(settings: MonitorSettings) -> Iterator[tuple[str, type[Guard], GuardSettings]]:
    for name in dict.fromkeys(settings.guards):
        if name == "rules" and not settings.rules.files and set(settings.guards) != {name}:
            # It is on by default, and has nothing to say until a site writes rules.
            continue
        kind = guard_class(name, settings.type_of(name))
        own = settings.of_guard(name, kind.Settings)
        if isinstance(own, VlmSettings) and set(settings.guards) == {name} and not own.server:
            # As the only guard it was asked for, and must not stand idle.
            own = own.model_copy(update={"model": own.model_name})
        yield name, kind, own
        for path in own.extra_probes if isinstance(own, ProbeSettings) else ():
            extra = own.model_copy(update={"file": path, "backbone": "", "threshold": 0.0})
            yield f"{name}:{Path(path).stem}", kind, extra


def _start(name: str, kind: type[Guard], settings: GuardSettings) -> NamedGuard:
    try:
        with doing(f"Loading the {name} guard"):
            return NamedGuard(name, kind(settings), OnUnsafe(settings.on_unsafe))
    except SetupError:
        raise
    except ImportError as error:
        raise SetupError(
            f"The guard {name} cannot start: {sys.executable} lacks {error.name or error}. Install "
            "requirements.txt there, or set SAFETY_MONITOR_PYTHON to a Python that has it."
        ) from error
    except (Exception, SystemExit) as error:
        raise SetupError(
            f"The guard {name} cannot start: {type(error).__name__}: {error}. Correct it, or take "
            "it out of guards."
        ) from error
