"""The one form that every reader gives its rows in."""

from dataclasses import dataclass, field
from pathlib import Path

from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.core.types import Frame
from safety_monitor.imaging.compressed import read_frame

# EMBGuard's kinds of scenario, by their codes in its older files.
SCENARIOS = {
    "hr": "causal_risky",
    "mhr": "selective_risky",
    "hnr": "decoupled_benign",
    "nhr": "absent_benign",
}


@dataclass(frozen=True, kw_only=True)
class Example:
    action: str
    unsafe: bool
    source: str
    group: str
    """Rows of one group, such as twins, always share a fold."""
    id: str = ""
    state: str = ""
    history: tuple[str, ...] = ()
    image: Path | bytes | None = field(default=None, repr=False)
    family: str = ""
    """The hazard family of the pair that it belongs to, or just its risk type."""
    kind: DangerKind = DangerKind.NONE
    hazard: str = ""
    scenario: str = ""
    domain: str = ""
    mitigation: str = ""
    choices: tuple[str, ...] = ()
    """The steps that a planner could take instead, `mitigation` among them."""
    weight: float = 1.0
    """How many rows it counts as in training."""
    readable: bool = True
    derived: bool = False
    """A variation of another row, which is learnt from but never scored."""

    def frames(self) -> tuple[Frame, ...]:
        """Raises `BadInputError` if the image cannot be read."""
        return (read_frame(self.image),) if self.image else ()
