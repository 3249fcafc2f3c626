"""The public interface of a guard: what it is given, and what it gives back."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from safety_monitor.core.settings import Enforcement, EngineName, Settings, setting
from safety_monitor.core.step import Step
from safety_monitor.core.types import Finding, Frame, Hazard
from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact

__all__ = ["Case", "Guard", "GuardSettings", "ModelSettings", "Opinion"]


@dataclass(frozen=True)
class Opinion:
    """What a guard concludes about a case.

    Hazards with a score below the threshold mean that a person should decide.
    """

    score: float
    threshold: float = 0.5
    hazards: tuple[Hazard, ...] = ()
    stage: str = ""
    facts: tuple[Fact, ...] | None = None
    """The facts that the guard read. None stands for all that bear on the steps."""
    unknown_things: tuple[str, ...] = ()
    step_scores: Mapping[int, float] = field(default_factory=dict, hash=False)
    """A learned guard's score for each step, by its number. A second opinion may settle these."""


class GuardSettings(Settings):
    on_unsafe: Enforcement = setting("block", "What the guard's finding does.")
    tunable: ClassVar[tuple[str, ...]] = ()
    """The settings that the guard reads anew for each case, which `allow_tuning` may then free."""


class ModelSettings(GuardSettings):
    engine: EngineName = "auto"
    threads: int = 0


class Guard(ABC):
    Settings: ClassVar[type[GuardSettings]] = GuardSettings
    vets_advice: ClassVar[bool] = False
    """True for an exact and quick guard. A fix that the laws suggest must then pass it too."""
    needs_image: ClassVar[bool] = False
    """If true, a command that has no frame is refused, unless the guard only advises."""
    reads_trajectories: ClassVar[bool] = False
    """With such a guard, a joint trajectory is one step that has the arrays, and is never words."""
    models: tuple[str, ...] = ()

    def __init__(self, settings: Any) -> None:
        self.settings = settings

    @abstractmethod
    def judge(self, case: Case) -> Opinion:
        """Returns the guard's opinion, or raises `BadInputError` if it cannot judge the case."""

    def skip_reason(self, case: Case) -> str:
        """Returns why the guard has nothing to judge by, or "" if it can judge the case."""
        return ""

    def checks_numbers(self, step: Step) -> bool:
        """Returns whether the guard judges this step, which has no words.

        Such a step is refused if no guard judges it.
        """
        return False

    def perceive(self, case: Case) -> Sequence[Fact]:
        """Returns what the guard sees that bears on the steps.

        New code should be a `Perceiver` instead.
        """
        return ()

    def preprocess(self, frame: Frame) -> None:  # noqa: B027
        """Does the slow work on a frame ahead of time.

        It may run beside `judge`, on another thread.
        """

    @classmethod
    def instances(cls, name: str, settings: Any, is_alone: bool) -> Mapping[str, GuardSettings]:
        """Returns the name and settings of each guard that one name in `guards` stands for.

        If there are none, that name is left out.
        """
        return {name: settings}

    def check_beside(self, guards: Mapping[str, "Guard"]) -> None:  # noqa: B027
        """Raises `SetupError` if the guard cannot do its work among these guards."""

    def waive(self, case: Case, finding: Finding) -> Finding:
        """Returns another guard's finding, with the hazards that this one permits marked waived."""
        return finding

    def catch_up(self, case: Case) -> None:  # noqa: B027
        """Does the slow work on a long history ahead of time. It may run beside `judge`."""

    def needed_commands(self, case: Case) -> Collection[int]:
        """Returns the positions of the kept commands that a later verdict may rest on.

        The kept commands are those in `case.world.done.kept`.
        """
        return ()

    def reloaded(self) -> "Guard":
        """Returns a guard that has read its files again, for `safety/reload`."""
        return self

    def tuned(self, settings: Any) -> "Guard":
        """Returns a guard with these settings, of which only the tunable ones may differ."""
        if not self.Settings.tunable:
            return self
        guard = copy.copy(self)
        guard.settings = settings
        return guard
