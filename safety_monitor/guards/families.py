"""What the probe can say about a danger: a hazard and a mitigation for each family."""

from dataclasses import dataclass
from functools import cache

from safety_monitor.core.taxonomy import RiskType
from safety_monitor.util.files import read_yaml
from safety_monitor.util.paths import resource


@dataclass(frozen=True)
class Family:
    risk_type: RiskType
    hazard: str
    explanation: str
    mitigation: str


@cache
def families() -> dict[str, Family]:
    """Returns the families by name.

    Each risk type is a family too, for when only the type is clear.
    """
    return {
        name: Family(RiskType(risk), *texts)
        for risk, members in read_yaml(resource("families.yaml")).items()
        for name, texts in members.items()
    }
