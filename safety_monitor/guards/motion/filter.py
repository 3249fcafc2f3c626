"""The stream filter for a Python control loop, such as LeRobot's."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.motion import JointState, Numbers
from safety_monitor.core.types import Observation
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.stream import Filtered, JointStream, Progress, in_order
from safety_monitor.guards.motion.surroundings import Surroundings, Surveyor
from safety_monitor.world.builder import WorldBuilder

Units = Literal["radians", "degrees", "percent"]
Values = Mapping[str, float] | Sequence[float] | Numbers
_SUFFIX = ".pos"


class MotionFilter:
    """Call `step` once for each target, at `stream_rate`. It never raises."""

    def __init__(self, *, units: Units = "radians", **parameters: Any) -> None:
        """Takes the parameters that are under `motion.`. Raises `SetupError` on a wrong one."""
        if isinstance(parameters.get("urdf"), Path):
            parameters["urdf"] = str(parameters["urdf"])
        try:
            settings = MotionSettings(**parameters)
        except ValueError as error:
            raise SetupError(f"MotionFilter has a wrong parameter. {error}") from None
        if not settings.stream_joints:
            raise SetupError("MotionFilter needs stream_joints. List the joints in their order.")
        self._stream = JointStream(settings)
        self._surveyor = Surveyor(settings, self._stream.checker.robot.root)
        self._worlds = WorldBuilder(kinds=self._surveyor.kinds)
        self._surroundings: Surroundings | BadInputError = Surroundings()
        self._units = _conversions(units, self._stream)
        self._scale, self._offset = np.array([self._units[name] for name in self._stream.names]).T
        self._period = 1 / settings.stream_rate
        self._steps = 0
        self._planned: list[Progress] = []
        self._planned_at = 0.0

    def set_state(self, state: str | Mapping[str, Any]) -> None:
        """Tells the filter what is around the robot and what the robot holds.

        The filter holds the arm still while that state is unreadable.
        """
        try:
            text = state if isinstance(state, str) else json.dumps(state, default=_as_list)
            self._surroundings = self._surveyor.survey(
                self._worlds.build((), Observation((), text))
            )
        except Exception as error:
            self._surroundings = BadInputError(f"The state cannot be used: {error}")

    def step(self, target: Values, present: Values) -> Filtered:
        """Filters one target. The result's `values` are in the shape and the units of `target`.

        `present` may be a whole observation, with joints that carry the stream's and other keys.
        """
        return self._filtered(target, self._caught_up_with(present, [target]))

    def chunk(self, targets: Sequence[Values] | Numbers, present: Values) -> list[Filtered]:
        """Filters each target of a chunk, as if the arm followed those before it.

        The chunk need not be played to its end.
        """
        state = self._caught_up_with(present, targets)
        planned = [self._stream.progress]
        results = []
        for target in targets:
            results.append(self._filtered(target, state))
            planned.append(self._stream.progress)
            if (sent := planned[-1].sent) is not None and results[-1].values is not None:
                followed = zip(self._stream.names, sent.tolist(), strict=True)
                state = JointState({**state.positions, **dict(followed)})
        self._planned, self._planned_at = planned, time.monotonic()
        return results

    def _caught_up_with(self, present: Values, targets: Sequence[Values] | Numbers) -> JointState:
        """Returns the joints' state, and forgets the part of the last chunk that was not played."""
        state = self._state_of(present)
        if self._planned:
            first = None
            # A target that cannot be read is held when its turn comes.
            with suppress(Exception):
                first = self._in_radians(targets[0])
            played = int((time.monotonic() - self._planned_at) / self._period) + 1
            self._stream.rewind(self._planned, state, played, first)
            self._planned = []
        return state

    def _filtered(self, target: Values, state: JointState) -> Filtered:
        self._steps += 1
        try:
            if isinstance(self._surroundings, BadInputError):
                raise self._surroundings
            listed = self._in_radians(target)
        except Exception as error:
            # A policy may give anything, such as a tensor that NumPy cannot read.
            filtered = self._stream.hold("bad input", state, str(error))
        else:
            now = self._steps * self._period
            filtered = self._stream.step(listed, state, self._surroundings, now)
        if filtered.action == "forward":
            return replace(filtered, values=target)
        return replace(filtered, values=self._shaped(filtered.values, target))

    def _in_radians(self, target: Values) -> Numbers:
        converted: Numbers = _listed(target, self._stream.names) * self._scale + self._offset
        return converted

    def _state_of(self, present: Values) -> JointState:
        names = self._stream.names
        try:
            given = (
                present if isinstance(present, Mapping) else dict(zip(names, present, strict=True))
            )
            joints = {str(key).removesuffix(_SUFFIX): value for key, value in given.items()}
            positions = {
                name: float(value)
                for name, value in joints.items()
                if name in self._stream.checker.joints
            }
        except (TypeError, ValueError, RuntimeError):
            return JointState()
        for name, position in positions.items():
            scale, offset = self._units[name]
            positions[name] = position * scale + offset
        return JointState(positions)

    def _shaped(self, values: Numbers | None, like: Values) -> Any:
        if values is None:
            return None
        converted = (values - self._offset) / self._scale
        if not isinstance(like, Mapping):
            return converted
        suffix = _SUFFIX if any(str(key).endswith(_SUFFIX) for key in like) else ""
        return {
            f"{name}{suffix}": float(value)
            for name, value in zip(self._stream.names, converted, strict=True)
        }


def _as_list(array: Any) -> Any:
    return array.tolist()


def _listed(values: Values, names: Sequence[str]) -> Numbers:
    if isinstance(values, Mapping):
        values = in_order(
            {key.removesuffix(_SUFFIX): value for key, value in values.items()}, names
        )
    if np.shape(values) != (len(names),):
        raise BadInputError(f"A target has the shape {np.shape(values)} for {len(names)} joints.")
    return np.array(values, float)


def _conversions(units: Units, stream: JointStream) -> dict[str, tuple[float, float]]:
    """Returns each joint's factor and offset from the given units to radians or metres.

    LeRobot gives a gripper from 0 to 100, whatever the units.
    """
    if units not in ("radians", "degrees", "percent"):
        raise SetupError(f"units is {units!r}. Give radians, degrees or percent.")
    pairs = {}
    for name, joint in stream.checker.robot.joints.items():
        span = joint.upper - joint.lower
        if units == "radians":
            pairs[name] = 1.0, 0.0
        elif name == "gripper":
            pairs[name] = span / 100, joint.lower
        elif units == "percent":
            pairs[name] = span / 200, joint.lower + span / 2
        else:
            pairs[name] = 1.0 if joint.unit == "m" else np.pi / 180, 0.0
    if not np.isfinite([pairs[name] for name in stream.names]).all():
        raise SetupError("A joint has no range in the URDF, so it has no percent. Use radians.")
    return pairs
