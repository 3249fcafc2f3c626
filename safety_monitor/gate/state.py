"""What the gate tells of itself, and what it must not forget."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class State:
    boot_id: str
    mode: str
    halted: bool
    halt_reason: str
    halt_detail: str
    latched: bool
    monitor_ready: bool
    running: str
    under_review: str
    waiting: int
    released: int
    stops: int
    rerouted: int
    refused: int
    cancelled: int
    obstacle: str = ""
    """Why commands do not pass although the robot is not halted."""
    mission: str = ""


@dataclass(frozen=True)
class Holds:
    """What only `safety/reset` clears, and a restart therefore must not."""

    hazard: str = ""
    latched: bool = False
    sources: int = 0
    """The most sources of the environment state that a monitor has had."""
