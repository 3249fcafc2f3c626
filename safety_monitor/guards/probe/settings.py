"""The probe guard's settings."""

from typing import Literal

from safety_monitor.core.limits import DEFAULT_HISTORY
from safety_monitor.core.settings import setting
from safety_monitor.guards.interface import ModelSettings


class ProbeSettings(ModelSettings):
    tunable = ("threshold", "operating_point", "review_band")

    file: str = setting("", "A probe from `safety-monitor train`. Empty is the shipped one.")
    backbone: str = setting("", "A folder that holds a copy of the probe's language model.")
    extra_probes: list[str] = setting([], "Probe files to run beside `probe_file`.")
    operating_point: Literal["cautious", "balanced", "permissive"] = setting(
        "balanced", "Which of the probe's measured thresholds to use."
    )
    threshold: float = setting(0.0, "Overrides `operating_point`, unless 0.", 0.0, 1.0)
    review_band: float = setting(
        0.0, "Probe scores up to this far below the threshold ask for a review.", 0.0, 1.0
    )
    first_stage: bool = setting(
        True, "Let the probe's small encoder clear plainly ordinary steps by itself."
    )
    history_length: int = DEFAULT_HISTORY
