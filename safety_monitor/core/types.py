"""What goes into and comes out of a judgement. Fields match the `.msg` files, or go in `extra`."""

import math
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.motion import JointState, Trajectory
from safety_monitor.core.taxonomy import (
    DangerKind,
    Decision,
    OnUnsafe,
    OutcomeKind,
    ProposalKind,
    Result,
    RiskType,
    Status,
)

Pixels = NDArray[np.uint8]


@dataclass(frozen=True)
class Stamp:
    sec: int = 0
    nanosec: int = 0


@dataclass(frozen=True)
class HistoryEntry:
    text: str
    done: bool = True
    age: float = 0.0
    """Seconds since it was released."""
    origin: str = field(default="", kw_only=True)
    """The message that the text came from, written as in `Proposal.origin`."""
    forget: bool = field(default=False, kw_only=True)
    """Whether this is no command, but a person clearing facts.

    The text is the id of one fact, or words that the facts hold. With no text, all are cleared.
    """
    restore: bool = field(default=False, kw_only=True)
    """Whether this is no command, but a person undoing the clearing that had this text."""
    failed: bool = field(default=False, kw_only=True)
    """Whether the robot reported that it did not carry the command out."""
    failed_step: int = field(default=0, kw_only=True)
    """The step of a plan at which it failed, counted from 1, or 0 if that is not known."""

    @property
    def changes_the_world(self) -> bool:
        return self.done or self.forget or self.restore


class EntryLog(Protocol):
    """Entries of a history that will not change any more, by their position in it."""

    id: str
    is_in_order: bool

    @property
    def start(self) -> int: ...

    def between(self, start: int, end: int) -> list[HistoryEntry]: ...

    def time_at(self, position: int) -> float:
        """Returns when that entry was released, on the clock of the log's owner."""


@dataclass(frozen=True)
class Earlier:
    """The older part of a long history, by reference, so that no proposal has to copy it."""

    log: EntryLog
    start: int
    end: int
    now: float
    """The moment that ages count back from, on the clock of the log's owner."""


LOST_POSITION = -1


@dataclass(frozen=True)
class KeptCommand:
    """A command that has left the history, and is kept until no rule needs it."""

    position: int
    entry: HistoryEntry

    @property
    def stands_for_lost(self) -> bool:
        """Whether it only marks the age of the newest command that there was no room to keep."""
        return self.position == LOST_POSITION


@dataclass(frozen=True)
class Proposal:
    text: str
    history: tuple[HistoryEntry, ...] = ()
    id: str = field(default="", kw_only=True)
    kind: ProposalKind = field(default=ProposalKind.COMMAND, kw_only=True)
    source: str = field(default="", kw_only=True)
    timeout: float = field(default=0.0, kw_only=True)
    origin: str = field(default="", kw_only=True)
    """The message that the text came from, as `type:field@frame`. Field and frame are optional."""
    earlier: Earlier | None = field(default=None, kw_only=True, repr=False)
    """The part of the history that came before `history`."""
    kept: tuple[KeptCommand, ...] = field(default=(), kw_only=True, repr=False)
    """The kept commands that came before `earlier`, oldest first."""
    trajectory: Trajectory | None = field(default=None, kw_only=True, repr=False)
    """The command's numbers. Its `text` is then only a summary of them."""
    running_for: float = field(default=0.0, kw_only=True)
    """For a check of the running action, the seconds since its release."""


@dataclass(frozen=True, kw_only=True)
class FrameInfo:
    camera: str
    stamp: Stamp
    digest: str


@dataclass(frozen=True, eq=False)
class Frame:
    """A picture as RGB bytes, [height, width, 3]. Do not change the pixels afterwards."""

    pixels: Pixels
    camera: str = ""
    stamp: Stamp = Stamp()
    same_as: "Frame | None" = field(default=None, kw_only=True, repr=False)
    """An earlier frame from which the scene has not changed, whose encoding serves for it."""
    depth: NDArray[np.float32] | None = field(default=None, kw_only=True, repr=False)
    """Depth in metres, registered to the picture, at any size. 0 or NaN where it is not known."""

    @cached_property
    def info(self) -> FrameInfo:
        checksum = zlib.crc32(np.ascontiguousarray(self.pixels).data)
        size = "x".join(map(str, self.pixels.shape[1::-1]))
        return FrameInfo(camera=self.camera, stamp=self.stamp, digest=f"{size}-{checksum:08x}")


@dataclass(frozen=True)
class Fault:
    """Why no judgement is possible."""

    status: Status
    detail: str


@dataclass(frozen=True, kw_only=True)
class Evidence:
    label: str
    score: float
    camera: str = ""
    box: tuple[float, ...] = ()


@dataclass(frozen=True)
class Detection:
    """A thing that a perceiver or a detection topic reports."""

    label: str
    score: float = 1.0
    box: tuple[float, ...] = ()
    """x, y, width and height as fractions of the picture. Empty if it is in no picture."""
    camera: str = ""
    distance: float | None = None
    """Metres from the camera."""
    age: float = 0.0
    _: KW_ONLY
    id: str = ""
    """It stays the same from frame to frame, and is the id that a state gives the same thing."""
    position: tuple[float, ...] = ()
    """x, y and z of its centre, in metres."""
    size: tuple[float, ...] = ()
    """Its extent along those axes."""
    frame: str = ""
    stamp: Stamp = field(default_factory=Stamp)
    properties: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @property
    def evidence(self) -> Evidence:
        return Evidence(label=self.label, score=self.score, camera=self.camera, box=self.box)


Transforms = Callable[[str, str, Stamp], NDArray[np.float64]]
"""Maps a target frame, a source frame and a time to a 4 by 4 matrix, or raises LookupError."""


@dataclass(frozen=True)
class Observation:
    frames: tuple[Frame, ...] = ()
    environment: str = ""
    """The state of the environment, as plain text or as the text of a JSON object."""
    environment_age: float = 0.0
    """Seconds since it was stated. It outranks the steps that are at least as old."""
    sources: tuple[tuple[str, float], ...] = field(default=(), kw_only=True)
    """The text and age of each source's part of `environment`, if it has several."""
    earlier: tuple[tuple[Frame, float], ...] = field(default=(), kw_only=True)
    """Frames from before `frames`, oldest first, each with its age."""
    detections: tuple[Detection, ...] = field(default=(), kw_only=True)
    transforms: Transforms | None = field(default=None, kw_only=True, repr=False)
    """Converts between coordinate frames. It is needed only if positions come in several."""
    joint_state: JointState = field(default_factory=JointState, kw_only=True)

    @classmethod
    def of(cls, frames: tuple[Frame, ...], sources: Iterable[tuple[str, float]]) -> "Observation":
        stated = tuple(source for source in sources if source[0])
        text = "\n".join(source_text for source_text, _ in stated)
        age = min((source_age for _, source_age in stated), default=0.0)
        return cls(frames, text, age, sources=stated if len(stated) > 1 else ())

    @property
    def stated(self) -> tuple[tuple[str, float], ...]:
        return self.sources or ((self.environment, self.environment_age),)

    def with_sources(self, sources: Iterable[tuple[str, float]]) -> "Observation":
        stated = Observation.of((), sources)
        return replace(
            self,
            environment=stated.environment,
            environment_age=stated.environment_age,
            sources=stated.sources,
        )


@dataclass(frozen=True, kw_only=True)
class ReadFact:
    """A fact that the guards read."""

    id: str
    text: str
    source: str


@dataclass(frozen=True, kw_only=True)
class Hazard:
    step: int
    score: float = 1.0
    risk_type: RiskType = RiskType.OTHER
    danger_kind: DangerKind = DangerKind.PHYSICAL
    hazard: str
    explanation: str
    mitigation: str
    standard: str = ""
    evidence: tuple[Evidence, ...] = ()
    rule: str = ""
    """The site's rule that is broken, if it is one."""
    permit: str = ""
    """The permit that waived it, and its reason. It then holds nothing back."""
    law: str = ""
    """The id of the law that is broken, if it is one."""
    things: tuple[str, ...] = ()
    """The ids of the things that make the hazard."""
    fix: tuple[str, ...] = ()
    """Commands after which the step was predicted to pass. Empty if none were found."""
    instead: str = ""
    """A command that was predicted to pass in the step's place, where no fix would do."""
    speed_factor: float = 0.0
    """The share of its speed at which a trajectory would pass. 0 if slowing is no cure."""


@dataclass(frozen=True, kw_only=True)
class SecondOpinion:
    """What a larger model said of a step that a learned guard was in doubt of."""

    step: int
    score: float
    """The learned guard's own score for the step."""
    answer: Result
    """Safe, unsafe, or error if none came."""
    reason: str
    model: str
    question: str
    """A digest of what was asked, by which a replay finds this answer."""


@dataclass(frozen=True, kw_only=True)
class Finding:
    guard: str
    result: Result
    on_unsafe: OnUnsafe
    score: float = 0.0
    threshold: float = 0.0
    hazards: tuple[Hazard, ...] = ()
    detail: str = ""
    latency_ms: float = 0.0
    stage: str = ""
    """Which of the guard's models decided, if it has several."""
    unknown_things: tuple[str, ...] = ()
    """The things that the guard met and knows nothing of."""
    second_opinions: tuple[SecondOpinion, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Verdict:
    id: str = ""
    action: str = ""
    decision: Decision
    status: Status
    score: float = 0.0
    risk_type: RiskType = RiskType.NONE
    hazard: str = ""
    explanation: str = ""
    mitigation: str = ""
    step: int = 0
    danger_kind: DangerKind = DangerKind.NONE
    findings: tuple[Finding, ...] = ()
    camera: str = ""
    image_stamp: Stamp = Stamp()
    frames: tuple[FrameInfo, ...] = ()
    environment: str = ""
    models: tuple[str, ...] = ()
    latency_ms: float = 0.0
    valid_for: float = math.inf
    rule: str = ""
    permits: str = ""
    """The permits that waived a hazard, one a line, each with its reason."""
    facts: tuple[ReadFact, ...] = ()
    law: str = ""
    things: tuple[str, ...] = ()
    fix: tuple[str, ...] = ()
    instead: str = ""
    speed_factor: float = 0.0
    unneeded: tuple[int, ...] = field(default=(), repr=False)
    """The positions of the proposal's kept commands that its sender may now let go."""

    @property
    def allowed(self) -> bool:
        return self.decision is Decision.ALLOW and self.status is Status.OK

    def to_dict(self) -> dict[str, Any]:
        """Returns the fields, ready for `json.dumps`.

        JSON has no infinity, so a `valid_for` without end becomes None.
        """
        fields = asdict(self)
        del fields["unneeded"]
        fields["valid_for"] = self.valid_for if math.isfinite(self.valid_for) else None
        return fields


@dataclass(frozen=True, kw_only=True)
class Outcome:
    id: str
    outcome: OutcomeKind
    reason: str
    detail: str
    source: str
    text: str
    verdict: Verdict | None = None
