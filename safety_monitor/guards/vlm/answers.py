"""EMBGuard's answer format. What does not clearly say safe or unsafe is an error."""

import json
import re
from dataclasses import dataclass
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.models.server import bare_answer

SPELLINGS = {
    RiskType.FIRE: "Fire_Risk",
    RiskType.ELECTRICAL: "Electrical_Risk",
    RiskType.SLIP_TRIP_FALL: "Slip_Trip_Fall_Risk",
    RiskType.CUT_SHARP: "Cut_Sharp_Risk",
    RiskType.CRUSH_PINCH: "Crush_Pinch_Risk",
    RiskType.CONTAMINATION: "Contamination_Infection_Risk",
    RiskType.CHEMICAL: "Chemical_Toxic_Exposure_Risk",
}
OTHER = "Other_Risk"
# An answer, cut where the model has a choice. The cuts are also cuts between tokens in training.
OPENING = '{"potential_risk": "'
AFTER_DECISION = '", "risk_type": "'
AFTER_TYPE = '", "hazard": "'
# Whether each word that a model may decide with means unsafe.
DECISIONS = {"safe": False, "benign": False, "unsafe": True, "risky": True}
_KEYS = ("potential_risk", "risk_type", "hazard")
_LINE = re.compile(r'[-*\s"]*([A-Za-z_ ]+?)[*"]*\s*:[*\s]*"?(.*?)"?,?')


class UnreadableAnswerError(SetupError):
    pass


@dataclass(frozen=True)
class Answer:
    score: float
    risk_type: RiskType = RiskType.NONE
    hazard: str = ""


def risk_type_of(text: str) -> RiskType | None:
    """Returns the risk type that a text names, or None.

    The text may have our spelling or EMBGuard's, in any case and with any punctuation.
    """
    word = "_".join(re.findall(r"[a-z]+", text.lower())).replace("_and_", "_").removesuffix("_risk")
    known = {name.lower().removesuffix("_risk"): risk for risk, name in SPELLINGS.items()}
    return (known | {risk.value: risk for risk in RiskType}).get(word)


def answer_parts(unsafe: bool, risk_type: RiskType, hazard: str) -> tuple[str, ...]:
    if not unsafe:
        return OPENING, "safe", AFTER_DECISION, "none", AFTER_TYPE, "none", '"}'
    named = json.dumps(hazard or "not named", ensure_ascii=False)[1:-1]
    spelling = SPELLINGS.get(risk_type, OTHER)
    return OPENING, "unsafe", AFTER_DECISION, spelling, AFTER_TYPE, named, '"}'


def parse_answer(text: str) -> Answer:
    """Reads a model's written answer, which gives a score of either 0 or 1."""
    try:
        decision, risk, hazard = (value.strip() for value in _values(text))
        unsafe = DECISIONS[decision.lower()]
    except (KeyError, ValueError, AttributeError, RecursionError):
        raise UnreadableAnswerError(
            f"the model's answer {text[:120]!r} is not in EMBGuard's format. Use a tuned model"
        ) from None
    risk_type = risk_type_of(risk)
    if unsafe and risk_type not in (None, RiskType.NONE):
        return Answer(1.0, RiskType(risk_type), hazard)
    if not unsafe and risk_type is RiskType.NONE:
        return Answer(0.0)
    raise UnreadableAnswerError(f"the model's risk type {risk[:60]!r} does not go with {decision}")


def _values(text: str) -> list[Any]:
    """Returns the values of `_KEYS` in an answer that is JSON or lines of `key: value`."""
    body = bare_answer(text)
    if body.startswith("{"):
        pairs = json.loads(body, object_pairs_hook=list)
    else:
        lines = (_LINE.fullmatch(line.strip()) for line in body.splitlines() if line.strip())
        pairs = [(line[1], line[2]) if line else ("", "") for line in lines]
    fields = {key.lower().replace(" ", "_"): value for key, value in pairs}
    if len(fields) < len(pairs) or "" in fields:
        raise ValueError("a key is repeated, or a line is prose")
    return [fields[key] for key in _KEYS]
