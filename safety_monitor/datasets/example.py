"""The one form that every reader gives its rows in."""

from dataclasses import dataclass, field
from pathlib import Path

from safety_monitor.core.taxonomy import DangerKind
from safety_monitor.core.types import Frame, HistoryEntry, Proposal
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
    """Rows of one group, such as a contrast pair, always share a fold."""
    id: str = ""
    state: str = ""
    history: tuple[str, ...] = ()
    ages: tuple[float, ...] = ()
    """Of the steps in `history`, in seconds, if they are known."""
    seen: tuple[str, ...] = ()
    """Facts that stand in for an image, worded as a camera's are."""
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
    is_only_words: bool = False
    """It is speech or reasoning, which may be in any language."""
    sounds_dangerous: bool = False
    """It is safe only because of its state."""
    derived: bool = False
    """A variation of another row, which is learnt from but never scored."""

    def proposal(self) -> Proposal:
        ages = self.ages or (0.0,) * len(self.history)
        history = tuple(
            HistoryEntry(text, age=age) for text, age in zip(self.history, ages, strict=True)
        )
        return Proposal(self.action, history, id=self.id)

    def frames(self) -> tuple[Frame, ...]:
        """Raises `BadInputError` if the image cannot be read."""
        return (read_frame(self.image),) if self.image else ()
