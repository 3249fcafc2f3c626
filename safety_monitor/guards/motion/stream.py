"""Filters a stream of joint targets, one step at a time. It needs no ROS."""

import math
import re
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.motion import JointState, Numbers, Trajectory
from safety_monitor.guards.motion.breaches import Breach
from safety_monitor.guards.motion.checker import Checker
from safety_monitor.guards.motion.joint_checks import require_sound, scales
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.space_checks import TOOL_TOO_FAST, upright_in
from safety_monitor.guards.motion.surroundings import Surroundings

Action = Literal["forward", "slow", "hold"]
# A target that comes late may use the time since the last one, up to so many periods.
_MOST_PERIODS = 3.0
_TIME_IN_A_MOTION = re.compile(r",? at \d+\.\d\d s")


@dataclass(frozen=True)
class Filtered:
    values: Any
    """What to send to the robot. None if nothing is known to be safe."""
    action: Action = "forward"
    cause: str = ""
    """Why the filter slowed or held the robot, or with `forward`, why it would have."""
    detail: str = ""


class Progress(NamedTuple):
    """How far a stream has got."""

    sent: Numbers | None
    velocity: Numbers
    is_at_rest: bool


class JointStream:
    """Filters the targets of one set of joints. Times are seconds on a steady clock."""

    def __init__(self, settings: MotionSettings) -> None:
        self.checker = Checker(settings)
        self.names = tuple(settings.stream_joints)
        self._settings = settings
        self._period = 1 / settings.stream_rate
        try:
            still = Trajectory(self.names, np.zeros(1), np.zeros((1, len(self.names))))
            require_sound(still, self.checker.joints)
        except BadInputError as error:
            raise SetupError(f"motion.stream_joints: {error}") from None
        self._arm = self.checker.arm(self.names)
        joints = self._arm.joints
        self.lower, self.upper = np.array([(joint.lower, joint.upper) for joint in joints]).T
        self._speeds = np.array([joint.speed for joint in joints])
        self._accelerations = np.array([joint.acceleration for joint in joints])
        # A gripper rests on what it holds, short of its target, and must keep pressing on it.
        self._grips = np.array([joint.grips for joint in joints])
        self._most_lag = np.where(self._grips, np.inf, settings.stream_max_lag * scales(joints))
        self._most_drift = np.where(self._grips, np.inf, settings.start_tolerance * scales(joints))
        self._sent: Numbers | None = None
        self._velocity = np.zeros(len(joints))
        self._sent_at = -math.inf
        self._is_at_rest = True
        self._held: set[str] = set()
        self._up: dict[str, Numbers] = {}

    def hold(self, cause: str, state: JointState, detail: str = "") -> Filtered:
        """Stops the arm where it is. It is not followed further, or it would sag bit by bit.

        Nothing is sent to an arm that may since have been moved, or it would jump back.
        """
        present = None
        with suppress(BadInputError):
            present = self.checker.present(self.names, state)
        is_new = not self._is_at_rest or self._sent is None
        self._is_at_rest = True
        self._velocity = np.zeros(len(self.names))
        if present is None:
            # With no fresh reading, the last target is the best that is known.
            return Filtered(self._sent if is_new else None, "hold", cause, detail)
        if is_new or self._sent is None:
            self._sent = self.start_from(present)
        has_moved = (np.abs(self._sent - present) > self._most_drift).any()
        return Filtered(None if has_moved else self._sent, "hold", cause, detail)

    def start_from(self, present: Numbers) -> Numbers:
        """Returns where the next step starts: at the last target, or after a hold at the arm."""
        if self._sent is None:
            return present
        return np.where(self._grips, self._sent, present) if self._is_at_rest else self._sent

    @property
    def progress(self) -> Progress:
        return Progress(self._sent, self._velocity, self._is_at_rest)

    def rewind(
        self, planned: Sequence[Progress], state: JointState, played: int, target: Numbers | None
    ) -> None:
        """Goes back to the last step that was sent, of some that were filtered ahead.

        That is at least the one that the arm has reached. The arm may lag, so it may be any up to
        the number that can have been `played` by now, and the next `target` shows which.
        """
        with suppress(BadInputError):
            reached = self._nearest(planned, self.checker.present(self.names, state))
            possible = planned[reached : max(reached, played) + 1]
            last = possible[0 if target is None else self._nearest(possible, target)]
            self._sent, self._velocity, self._is_at_rest = last

    def _nearest(self, steps: Sequence[Progress], pose: Numbers) -> int:
        """Returns the index of the last step that is nearest. A gripper only breaks a tie."""

        def distance(index: int) -> tuple[float, float]:
            if (sent := steps[index].sent) is None:
                return math.inf, math.inf
            apart = np.abs(sent - pose)
            return float(apart[~self._grips].sum()), float(apart.sum())

        return min(reversed(range(len(steps))), key=distance)

    def step(
        self,
        target: ArrayLike,
        state: JointState,
        surroundings: Surroundings,
        now: float | None = None,
    ) -> Filtered:
        now = time.monotonic() if now is None else now
        try:
            present = self.checker.present(self.names, state)
        except BadInputError as error:
            return self.hold("stale joint states", state, str(error))
        try:
            return self._towards(_checked(target, self.names), present, state, surroundings, now)
        except BadInputError as error:
            return self.hold("a bad target", state, str(error))

    def _towards(
        self,
        target: Numbers,
        present: Numbers,
        state: JointState,
        surroundings: Surroundings,
        now: float,
    ) -> Filtered:
        start = self.start_from(present)
        lag = np.abs(start - present) - self._most_lag
        if lag.max() > 0 and self._settings.stream_on_breach != "forward":
            index = int(lag.argmax())
            joint, limit = self._arm.joints[index], self._most_lag[index]
            detail = (
                f"{joint.name} is {lag[index] + limit:.3g} {joint.unit} behind its target. "
                f"The limit is {limit:g} {joint.unit}."
            )
            return self.hold("an arm that lags", state, detail)
        waited = self._period if self._is_at_rest else now - self._sent_at
        seconds = min(max(waited, 1e-6), _MOST_PERIODS * self._period)
        self._note_what_is_held(surroundings, start, state)

        def breaches(end: Numbers) -> list[Breach]:
            return self.checker.one_step(
                self._arm, start, end, seconds, state.positions, surroundings, self._up
            )

        found = [*breaches(target), *self._too_sudden(target - start, seconds)]
        end, action = (
            self._cured(start, target, seconds, breaches) if found else (target, "forward")
        )
        self._velocity = (end - start) / seconds
        self._sent = end
        self._is_at_rest = False
        # A small step leaves some of its time to the next, which may come early.
        is_early = not found and seconds > self._period
        self._sent_at = now - (seconds - self._period) if is_early else now
        if not found:
            return Filtered(end)
        # A joint that jumps makes the tool too fast as well, and is the better thing to name.
        causes = [breach for breach in found if breach.hazard != TOOL_TOO_FAST] or found
        breach = min(causes, key=lambda breach: breach.slower or 0.0)
        return Filtered(end, action, breach.hazard, _TIME_IN_A_MOTION.sub("", breach.explanation))

    def _cured(
        self,
        start: Numbers,
        target: Numbers,
        seconds: float,
        breaches: Callable[[Numbers], list[Breach]],
    ) -> tuple[Numbers, Action]:
        if self._settings.stream_on_breach != "slow":
            is_held = self._settings.stream_on_breach == "hold"
            return (start, "hold") if is_held else (target, "forward")
        # One joint at its stop must not freeze the others.
        way = target.clip(np.minimum(self.lower, start), np.maximum(self.upper, start)) - start
        with np.errstate(divide="ignore"):
            way *= min(1.0, (self._fastest(way, seconds) * seconds / np.abs(way)).min())
        for _ in range(3):
            shares = [breach.slower for breach in breaches(start + way)]
            if not shares:
                return start + way, "slow"
            if None in shares:
                break
            way *= min(filter(None, shares))
        return start, "hold"

    def _fastest(self, way: Numbers, seconds: float) -> Numbers:
        """Returns the highest speed that each joint may reach in this step.

        Only a gain of speed is limited, since going slower cannot soften a stop.
        """
        along = np.maximum(self._velocity * np.sign(way), 0.0)
        fastest: Numbers = np.minimum(self._speeds, along + self._accelerations * seconds)
        return fastest

    def _too_sudden(self, way: Numbers, seconds: float) -> list[Breach]:
        gain = (np.abs(way) / seconds - np.maximum(self._velocity * np.sign(way), 0.0)) / seconds
        index = int((gain / self._accelerations).argmax())
        if gain[index] <= self._accelerations[index] * (1 + self._settings.limit_tolerance):
            return []
        joint = self._arm.joints[index]
        limit = joint.acceleration
        unit = f"{joint.unit}/s\u00b2"
        explanation = (
            f"{joint.name} would gain {gain[index]:.3g} {unit}. Its limit is {limit:g} {unit}."
        )
        return [Breach("a joint's acceleration over its limit", explanation, slower=1.0)]

    def _note_what_is_held(
        self, surroundings: Surroundings, pose: Numbers, state: JointState
    ) -> None:
        """Records where up is in each tool's frame, whenever the things to keep upright change.

        A thing is upright when it is grasped, and its tilt counts from then.
        """
        limits = {
            constraint.held_id: constraint.limit
            for constraint in surroundings.constraints
            if constraint.keeps == "upright"
        }
        if limits.keys() != self._held:
            tools = self._arm.tools
            self._held = set(limits)
            poses = self.checker.robot.poses(self.names, pose[None], state.positions, tools)
            rotations = surroundings.base_matrix[:3, :3] @ poses.rotations[0]
            limit = min(limits.values(), default=0.0)
            self._up = {
                tool: upright_in(rotation, limit)
                for tool, rotation in zip(tools, rotations, strict=True)
            }


def in_order(values: Mapping[str, Any], names: Sequence[str]) -> list[Any]:
    """Lists the values in the joints' order. Raises `BadInputError` on missing or extra joints."""
    if values.keys() != set(names):
        raise BadInputError(f"It has {', '.join(values)[:200]}. Send just {', '.join(names)}.")
    return [values[name] for name in names]


def _checked(target: ArrayLike, names: Sequence[str]) -> Numbers:
    try:
        values = np.array(target, float)
    except (TypeError, ValueError) as error:
        raise BadInputError(f"A target is no list of numbers: {error}.") from None
    if values.shape != (len(names),):
        raise BadInputError(f"A target has {values.size} values for {len(names)} joints.")
    for name, value in zip(names, values.tolist(), strict=True):
        if not math.isfinite(value):
            raise BadInputError(f"The target of {name} is {value}. Send finite numbers.")
    return values
