"""One step of a planner's command."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

ANY_KEYWORDS = "**"
"""The key of `**options` in a step's arguments. Any other key may then be among them."""


@dataclass(frozen=True)
class Unknown:
    """An argument whose value is not known until the planner's code runs."""

    source: str


@dataclass(frozen=True)
class Step:
    text: str
    """The step as a plain sentence."""
    skill: str = ""
    """In snake case. Empty for prose."""
    args: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """By keyword, or by position as "0", "1" and so on."""
    receiver: str = ""
    """The `oven` of `oven.turn_on()`."""
    loops: tuple[int, ...] = field(default=(), compare=False)
    """The loops that it is in, outermost first. The numbers only tell them apart."""
    repeats: int | None = 1
    """The most times that it runs. None if its loop has no known bound."""
    branches: tuple[int, ...] = field(default=(), compare=False)
    """The branches that it is in, outermost first. Likewise numbered."""
    commentary: bool = False
    """Words beside the action, such as the planner's reasoning."""
    numbers_only: bool = False
    """It has no words to judge, like a pose."""
    frame: str = ""
    """The `frame_id` in the headers of its message. Several are parted by commas."""

    @property
    def in_loop(self) -> bool:
        return bool(self.loops)

    @property
    def conditional(self) -> bool:
        """It may not run."""
        return bool(self.branches)

    def runs_whenever(self, other: "Step") -> bool:
        """Whether it is in no branch that the other is not in too."""
        return self.branches == other.branches[: len(self.branches)]
