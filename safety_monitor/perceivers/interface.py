"""The public interface of a perceiver."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from safety_monitor.core.settings import Settings
from safety_monitor.core.types import Detection, Frame
from safety_monitor.world.case import Case
from safety_monitor.world.facts import Fact


class PerceiverSettings(Settings):
    pass


class Perceiver(ABC):
    Settings: ClassVar[type[Settings]] = PerceiverSettings
    models: tuple[str, ...] = ()

    def __init__(self, settings: Any) -> None:
        self.settings = settings

    @abstractmethod
    def perceive(self, case: Case) -> Sequence[Detection | Fact]:
        """Returns what is seen. Each detection becomes a thing, and positions give relations."""

    def preprocess(self, frame: Frame) -> None:  # noqa: B027
        """Does the slow work on a frame early. It may run beside `perceive`, on another thread."""
