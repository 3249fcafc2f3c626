"""One step of a planner's command."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from safety_monitor.core.motion import Trajectory

ANY_KEYWORDS = "**"
"""The key of `**options` in a step's arguments. Any other key may then be among them."""


@dataclass(frozen=True)
class Unknown:
    """An argument whose value is not known until the planner's code runs."""

    source: str

    @property
    def is_repeated_key(self) -> bool:
        return self.source.endswith("given twice")


class BareName(str):
    """A name that the planner's code never assigns, such as the `cup` of `pick(cup)`.

    It stands for itself, although the robot's interpreter may have a value for it.
    """

    __slots__ = ()


def holds_unknown(value: Any) -> bool:
    if isinstance(value, Mapping | list | tuple):
        return any(map(holds_unknown, value.values() if isinstance(value, Mapping) else value))
    return isinstance(value, Unknown)


@dataclass(frozen=True)
class Step:
    text: str
    """The step as a plain sentence."""
    skill: str = ""
    """The skill's name in snake case. It is empty for prose."""
    args: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The arguments by keyword, or by position as "0", "1" and so on."""
    receiver: str = ""
    """The `oven` of `oven.turn_on()`."""
    loops: tuple[int, ...] = field(default=(), compare=False)
    """The loops that it is in, outermost first. The numbers only tell them apart."""
    repeats: int | None = 1
    """The most times that it runs. None if its loop has no known bound."""
    branches: tuple[int, ...] = field(default=(), compare=False)
    """The branches that it is in, outermost first. The numbers only tell them apart."""
    commentary: bool = False
    """Whether it is only words beside the action, such as the planner's reasoning."""
    numbers_only: bool = False
    """Whether it has no words to judge, like a pose."""
    frame: str = ""
    """The `frame_id` in the headers of its message. Several are parted by commas."""
    is_call: bool = field(default=False, compare=False, repr=False)
    """Whether it was written as a call. A lone word has a skill too, but may be prose."""
    among_words: bool = field(default=False, compare=False, repr=False)
    """Whether it is a call that was found inside a line of prose."""
    instances: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The number that a VirtualHome script gives to each argument."""
    does: tuple[tuple[str, ...], ...] | None = field(default=None, compare=False, repr=False)
    """The words of each effect that its skill is declared to have. None if nothing is declared."""

    without_speech: str = field(default="", compare=False, repr=False, kw_only=True)
    """For a sentence with quoted speech, its text with a stand-in for that.

    The quotation may have begun in an earlier sentence, and may end in a later one.
    """
    other_skills: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """Words or phrases that may be steps of their own, as in the list `["wave", "hoist"]`."""
    is_unseen_tree: bool = field(default=False, compare=False, repr=False)
    """Whether it runs a behaviour tree that the command does not hold."""
    is_held_tree: bool = field(default=False, compare=False, repr=False)
    """Whether it runs a behaviour tree of the command's own, whose steps follow it."""
    delay: float = field(default=0.0, compare=False, repr=False)
    """Seconds that its plan's timing puts between the step before and this one."""
    is_timed: bool = field(default=False, compare=False, repr=False)
    """Whether its plan says when each step starts, so that its own length adds nothing."""
    trajectory: Trajectory | None = field(default=None, compare=False, repr=False)
    """Its numbers, if it is a joint trajectory and a guard reads those."""

    @property
    def has_unknown_arguments(self) -> bool:
        return holds_unknown(self.args)

    @property
    def in_loop(self) -> bool:
        return bool(self.loops)

    @property
    def conditional(self) -> bool:
        """Whether the step is in a branch, and so might not run."""
        return bool(self.branches)

    def runs_whenever(self, other: "Step") -> bool:
        """Whether the other step is in every branch that this step is in."""
        return self.branches == other.branches[: len(self.branches)]
