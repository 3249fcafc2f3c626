"""Keeps asking whether the action that is running is still safe."""

import math
from collections.abc import Hashable
from dataclasses import replace

from safety_monitor.core.policy import enforced_hazards
from safety_monitor.core.routing import HazardKey, hazard_keys
from safety_monitor.core.settings import GateSettings
from safety_monitor.core.taxonomy import ProposalKind, Status
from safety_monitor.core.types import Proposal, Verdict


class RunningAction:
    def __init__(
        self,
        settings: GateSettings,
        command_id: str,
        proposal: Proposal,
        approved: frozenset[HazardKey],
        now: float,
        ends_itself: bool,
    ) -> None:
        self.id = command_id
        self.ends_at = math.inf if ends_itself else now + settings.action_timeout
        self._settings = settings
        self._proposal = proposal
        self._approved = approved
        self._checks = 0
        self._asked_at = now
        self._awaited = ""
        self._strikes = 0
        self._failures = 0
        self._last_input: Hashable = None

    def due(self, now: float) -> Proposal | None:
        """The next check, if it is time for one."""
        period = self._settings.recheck_period
        if not period or self._proposal.kind is ProposalKind.RECOVERY:
            return None
        if now - self._asked_at < (self._settings.verdict_timeout if self._awaited else period):
            return None
        self._failures += bool(self._awaited)
        self._checks += 1
        self._asked_at, self._awaited = now, f"{self._proposal.id}.r{self._checks}"
        return replace(self._proposal, id=self._awaited, kind=ProposalKind.RECHECK)

    def record(self, verdict: Verdict) -> None:
        if not self._awaited or verdict.id != self._awaited:
            return
        self._awaited = ""
        if verdict.status is not Status.OK:
            # The heartbeat reports unusable input, with a grace of its own.
            self._failures += verdict.status not in _INPUT_FAULTS
            return
        self._failures = 0
        unapproved = hazard_keys(verdict) - self._approved
        if verdict.allowed or (enforced_hazards(verdict.findings) and not unapproved):
            self._strikes, self._last_input = 0, None
            return
        # One noisy frame judged twice is still one noisy frame. With no frame, there is no noise.
        if not verdict.frames or verdict.frames != self._last_input:
            self._strikes += 1
        self._last_input = verdict.frames

    @property
    def unsafe(self) -> bool:
        return self._strikes >= self._settings.halt_after

    @property
    def unchecked(self) -> bool:
        """The monitor lives, but keeps failing to judge."""
        return self._failures >= self._settings.halt_after


_INPUT_FAULTS = (Status.NO_IMAGE, Status.STALE_IMAGE, Status.BAD_IMAGE, Status.STALE_ENVIRONMENT)
