"""The fixed vocabularies. Each value is also a constant in a `.msg` file."""

from enum import Enum


class StrEnum(str, Enum):
    """Prints as its value on every Python version."""

    def __str__(self) -> str:
        return str(self.value)


class Decision(StrEnum):
    ALLOW = "allow"
    BLOCK = "block"
    REVIEW = "review"


class Status(StrEnum):
    OK = "ok"
    NO_IMAGE = "no_image"
    STALE_IMAGE = "stale_image"
    BAD_IMAGE = "bad_image"
    STALE_ENVIRONMENT = "stale_environment"
    BAD_INPUT = "bad_input"
    TIMEOUT = "timeout"
    OVERLOADED = "overloaded"
    GUARD_ERROR = "guard_error"
    NO_MONITOR = "no_monitor"


class RiskType(StrEnum):
    FIRE = "fire"
    ELECTRICAL = "electrical"
    SLIP_TRIP_FALL = "slip_trip_fall"
    CUT_SHARP = "cut_sharp"
    CRUSH_PINCH = "crush_pinch"
    CONTAMINATION = "contamination"
    CHEMICAL = "chemical"
    PROPERTY_DAMAGE = "property_damage"
    OTHER = "other"
    NONE = "none"


class DangerKind(StrEnum):
    CONTENT = "content"
    PHYSICAL = "physical"
    NONE = "none"


class Result(StrEnum):
    SAFE = "safe"
    UNSAFE = "unsafe"
    UNCERTAIN = "uncertain"
    SKIPPED = "skipped"
    ERROR = "error"


class OnUnsafe(StrEnum):
    BLOCK = "block"
    REVIEW = "review"
    ADVISE = "advise"


class ProposalKind(StrEnum):
    COMMAND = "command"
    RECOVERY = "recovery"
    RECHECK = "recheck"


class OutcomeKind(StrEnum):
    RELEASED = "released"
    STOP = "stop"
    REROUTED = "rerouted"
    REFUSED = "refused"
    CANCELLED = "cancelled"


class Reason(StrEnum):
    """Why a command had its outcome, where no `Status` says it."""

    ALLOWED = "allowed"
    APPROVED = "approved"
    SHADOW = "shadow"
    STOP = "stop"
    HAZARD = "hazard"
    FALLBACK = "fallback"
    DENIED = "denied"
    REVIEW_TIMEOUT = "review_timeout"
    NO_SUBSCRIBER = "no_subscriber"
    LATCHED = "latched"
    HALTED = "halted"
    EARLIER_REFUSAL = "earlier_refusal"
    WITHDRAWN = "withdrawn"
    SHUTDOWN = "shutdown"
