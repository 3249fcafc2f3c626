"""A law on how something that the robot holds may be moved. The motion guard applies it."""

from safety_monitor.guards.laws.descriptions import Vocabulary
from safety_monitor.guards.laws.schema import MotionLawEntry


class MotionLaw:
    def __init__(self, name: str, entry: MotionLawEntry, vocabulary: Vocabulary) -> None:
        """Raises ValueError on a bad description, or on keys that do not fit `keeps`."""
        self.id = name
        self.entry = entry
        self.held = vocabulary.parse(entry.held)
        self.holding = vocabulary.parse(entry.holding) if entry.holding else None
        self.other = vocabulary.parse(entry.other) if entry.other else None
        is_upright = entry.keeps == "upright"
        if (entry.degrees is not None, entry.metres is None) != (is_upright, is_upright):
            raise ValueError("`upright` takes degrees, and the others take metres. Give that one.")
        if not (is_upright or entry.other):
            raise ValueError(f"{entry.keeps} needs `other`. Describe what it keeps from.")
