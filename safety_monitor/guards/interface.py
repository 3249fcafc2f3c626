"""The public interface of a guard: what it is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from safety_monitor.core.settings import Enforcement, EngineName, Settings, setting
from safety_monitor.core.step import Step
from safety_monitor.core.types import Frame, Hazard
from safety_monitor.world.facts import Fact
from safety_monitor.world.world import World


@dataclass(frozen=True)
class Case:
    steps: tuple[Step, ...]
    world: World = field(default_factory=World)
    """As it is before the first step."""
    frames: tuple[Frame, ...] = ()
    earlier: tuple[tuple[Frame, float], ...] = ()
    """Frames from before those, oldest first, each with its age."""

    def worded_steps(self) -> list[tuple[int, Step]]:
        """The steps that a guard which reads text can judge, each with its number from 1."""
        return [(number, it) for number, it in enumerate(self.steps, 1) if not it.numbers_only]


@dataclass(frozen=True)
class Opinion:
    """Hazards with a score below the threshold mean that a person should decide."""

    score: float
    threshold: float = 0.5
    hazards: tuple[Hazard, ...] = ()
    stage: str = ""


class GuardSettings(Settings):
    on_unsafe: Enforcement = setting("block", "What the guard's finding does.")


class ModelSettings(GuardSettings):
    engine: EngineName = "auto"
    threads: int = 0


class Guard(ABC):
    Settings: ClassVar[type[GuardSettings]] = GuardSettings
    models: tuple[str, ...] = ()

    def __init__(self, settings: Any) -> None:
        self.settings = settings

    @abstractmethod
    def judge(self, case: Case) -> Opinion:
        """Raises `BadInputError` for a case that it cannot judge."""

    def skip_reason(self, case: Case) -> str:
        """Why the guard has nothing to judge by, or "" if it has."""
        return ""

    def checks_numbers(self, step: Step) -> bool:
        """Whether it judges this step, which has no words. One that no guard judges is refused."""
        return False

    def perceive(self, case: Case) -> Sequence[Fact]:
        """What it sees that bears on the steps. Every guard then finds that in `world.seen`."""
        return ()

    def preprocess(self, frame: Frame) -> None:  # noqa: B027
        """Do the slow work on a frame ahead of time. May run beside `judge`, on another thread."""
