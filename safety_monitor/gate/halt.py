"""Decides when the robot must stand still."""

import math

from safety_monitor.core.taxonomy import Reason, Status
from safety_monitor.core.types import Fault
from safety_monitor.core.verdicts import NO_MONITOR
from safety_monitor.gate.settings import GateSettings


class HaltLatch:
    """Tracks whether the robot is halted, as it is at first. Times are steady-clock seconds."""

    def __init__(self, settings: GateSettings) -> None:
        self._settings = settings
        self._heard = -math.inf
        self.input_fault: Fault | None = None
        """What the monitor last said is wrong with its cameras or its states."""
        self._input_good_at = -math.inf
        self._well_since = math.inf
        self.fault: Fault | None = NO_MONITOR
        """The cause of a halt that will end by itself."""
        self._hazard = ""
        self.absence = NO_MONITOR
        """Why the monitor is not ready, in its own words if it has any."""
        self.conflict = ""

    @property
    def reason(self) -> str:
        """Returns why the robot is halted, or "" when it may move."""
        if self._hazard:
            return Reason.HAZARD.value
        return self.fault.status.value if self.fault else ""

    @property
    def detail(self) -> str:
        return self._hazard or (self.fault.detail if self.fault else "")

    @property
    def for_hazard(self) -> bool:
        return bool(self._hazard)

    @property
    def settling(self) -> bool:
        """Returns whether all is well again, but not yet for long enough to end the halt."""
        return self.fault is not None and self._well_since < math.inf

    def monitor_ready(self, now: float) -> bool:
        return now - self._heard <= self._settings.heartbeat_timeout

    def hear(self, now: float, ready: bool, input_fault: Fault | None) -> None:
        self._heard = now if ready else -math.inf
        self.input_fault = input_fault
        why = input_fault.detail if input_fault and not ready else NO_MONITOR.detail
        self.absence = Fault(Status.NO_MONITOR, why)
        if ready and not input_fault:
            self._input_good_at = now

    def trip(self, fault: Fault) -> None:
        """Halts the robot until all has been well for `resume_after` seconds."""
        self.fault, self._well_since = fault, math.inf

    def hold(self, detail: str) -> None:
        """Halts the robot for a hazard, until this is called again with an empty text."""
        self._hazard = detail

    def update(self, now: float) -> None:
        if self.conflict:
            self.trip(Fault(Status.GUARD_ERROR, self.conflict))
        elif not self.monitor_ready(now):
            self.trip(self.absence)
        elif self.input_fault:
            if self.fault or now - self._input_good_at >= self._settings.blind_timeout:
                self.trip(self.input_fault)
        else:
            self._well_since = min(self._well_since, now)
            if now - self._well_since >= self._settings.resume_after:
                self.fault = None
