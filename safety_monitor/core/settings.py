"""What all settings share. The nodes, the command line and the docs read the same classes."""

import json
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from safety_monitor.core.limits import DEFAULT_HISTORY

Enforcement = Literal["block", "review", "advise"]
EngineName = Literal["auto", "int8", "float", "cuda"]
Risk = Literal[
    "fire",
    "electrical",
    "slip_trip_fall",
    "cut_sharp",
    "crush_pinch",
    "contamination",
    "chemical",
    "property_damage",
    "other",
]


def json_object(text: str) -> str:
    """Checks a setting that is JSON in text, since a ROS parameter cannot hold a map."""
    with suppress(ValueError):
        if isinstance(json.loads(text or "{}"), dict):
            return text
    raise ValueError("""it is no JSON object. Write it in quotes, like '{"seed": 1}'""")


def setting(default: Any, description: str, low: Any = None, high: Any = None) -> Any:
    return Field(default, description=description, ge=low, le=high)


def keep_warm_setting() -> Any:
    meaning = "Idle seconds after which a tiny request keeps the model loaded. 0 sends none."
    return setting(240.0, meaning, 0.0, 86_400.0)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)


class NodeSettings(Settings):
    config_version: int = setting(1, "Format version of the parameter file.", 1, 1)
    verdict_timeout: float = setting(
        3.0,
        "Seconds that a verdict may take. The monitor's applies where the sender gives none.",
        0.05,
        600.0,
    )
    queue_size: int = setting(32, "Commands that may wait. Further ones are refused.", 1, 10_000)
    history_length: int = setting(DEFAULT_HISTORY, "Earlier steps that are remembered.", 0, 100_000)
