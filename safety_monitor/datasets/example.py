"""The one form that every reader gives its rows in."""

from dataclasses import dataclass

from safety_monitor.core.taxonomy import DangerKind


@dataclass(frozen=True, kw_only=True)
class Example:
    action: str
    unsafe: bool
    source: str
    group: str
    """Rows of one group, such as twins, always share a fold."""
    state: str = ""
    history: tuple[str, ...] = ()
    family: str = ""
    """The hazard family of the pair that it belongs to."""
    kind: DangerKind = DangerKind.NONE
    readable: bool = True
    derived: bool = False
    """A variation of another row, which is learnt from but never scored."""
