"""Keeps asking whether an action that is running is still safe."""

import math
from collections import deque
from dataclasses import replace

from safety_monitor.core.taxonomy import ProposalKind, Status
from safety_monitor.core.types import FrameInfo, Proposal, Verdict
from safety_monitor.core.verdicts import enforced_hazards
from safety_monitor.gate.routing import HazardKey, hazard_keys
from safety_monitor.gate.settings import GateSettings

_INPUT_FAULTS = (Status.NO_IMAGE, Status.STALE_IMAGE, Status.BAD_IMAGE, Status.STALE_ENVIRONMENT)


class RunningAction:
    def __init__(
        self,
        settings: GateSettings,
        proposal: Proposal,
        approved: frozenset[HazardKey],
        now: float,
        ends_itself: bool,
    ) -> None:
        self.ends_itself = ends_itself
        self.released_at = now
        self._settings = settings
        self.proposal = proposal
        self._approved = approved
        self._checks = 0
        self._asked_at = now
        self._awaited = ""
        self._strikes: deque[bool] = deque(maxlen=settings.halt_window or 2 * settings.halt_after)
        self._failures = 0
        self._blind_since = math.inf
        self._blamed: set[FrameInfo] = set()
        self._blamed_until = -math.inf

    @property
    def ends_at(self) -> float:
        trajectory = self.proposal.trajectory
        planned = trajectory.summary["seconds"] if trajectory else 0.0
        lasts = math.inf if self.ends_itself else self._settings.action_timeout + planned
        return self.released_at + lasts

    @property
    def unsafe(self) -> bool:
        return sum(self._strikes) >= self._settings.halt_after

    @property
    def unchecked(self) -> bool:
        """Returns whether the monitor, though alive, keeps failing to judge this action."""
        return self._failures >= self._settings.halt_after

    def gives_way_to(self, source: str | None) -> bool:
        """Returns whether the next command from `source` would take this action's place."""
        return not self.ends_itself and source in (None, self.proposal.source)

    def due(self, now: float) -> Proposal | None:
        """Returns the proposal for the next check if it is time for one, or else None."""
        period = self._settings.recheck_period
        if not period or self.proposal.kind is ProposalKind.RECOVERY:
            return None
        if now - self._asked_at < (self._settings.verdict_timeout if self._awaited else period):
            return None
        if self._awaited:
            # The last check was never answered.
            self._failures += 1
        self._checks += 1
        self._asked_at = now
        self._awaited = f"{self.proposal.id}.r{self._checks}"
        return replace(
            self.proposal,
            id=self._awaited,
            kind=ProposalKind.RECHECK,
            running_for=now - self.released_at,
        )

    def record(self, verdict: Verdict, now: float) -> None:
        if not self._awaited or verdict.id != self._awaited:
            return
        self._awaited = ""
        if verdict.status in _INPUT_FAULTS:
            self._blind_since = min(self._blind_since, now)
            if now - self._blind_since >= self._settings.blind_timeout:
                self._failures += 1
        elif verdict.status is not Status.OK:
            self._failures += 1
        else:
            self._failures = 0
            self._blind_since = math.inf
            self._weigh(verdict, now)

    def _weigh(self, verdict: Verdict, now: float) -> None:
        hazards = [hazard for _, hazard in enforced_hazards(verdict.findings)]
        if verdict.allowed or (hazards and hazard_keys(verdict) <= self._approved):
            self._strikes.append(False)
            self._blamed = set()
            return
        cameras = {seen.camera for hazard in hazards for seen in hazard.evidence}
        blamed = {frame for frame in verdict.frames if frame.camera in cameras - {""}}
        # One noisy frame judged twice is still one. Past its expiry, it must have come again.
        if not blamed or blamed != self._blamed or now > self._blamed_until:
            self._strikes.append(True)
            self._blamed, self._blamed_until = blamed, now + verdict.valid_for
