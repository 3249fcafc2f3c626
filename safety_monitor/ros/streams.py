"""The filter node's streams. A target goes out as it comes, and a timer fills the gaps."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np
from geometry_msgs.msg import Twist, TwistStamped, Vector3
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, String

from safety_monitor import msg
from safety_monitor.core.errors import BadInputError, StaleInputError
from safety_monitor.core.motion import JointReadings, Numbers
from safety_monitor.guards.motion.base_stream import STILL, filter_velocity
from safety_monitor.guards.motion.interventions import HALT, SILENCE, Interventions
from safety_monitor.guards.motion.path import Samples
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.stream import Filtered, JointStream
from safety_monitor.guards.motion.surroundings import Surroundings
from safety_monitor.ros import qos
from safety_monitor.ros.joint_targets import TYPES, chunk_in, target_message
from safety_monitor.ros.process import every

# Seconds of silence from the gate, which publishes at 25 Hz, after which nothing may move.
_GATE_SILENCE = 0.5
# Seconds after which the surroundings, which the monitor publishes at 10 Hz, count as unknown.
_MONITOR_SILENCE = 1.0
# In periods. The timer waits so long after a target, so that a late or lost one is not repeated
# just before the next, which would then seem too fast.
_PATIENCE = 2.5
# The same, at a rate so low that a longer wait would put off a hold.
_LEAST_PATIENCE = 1.5


class Conditions:
    """What the gate, the monitor and the robot have last said."""

    def __init__(self, node: Any, settings: MotionSettings) -> None:
        self._uses_world = settings.stream_uses_world
        self.joints = JointReadings()
        self.surroundings = Surroundings()
        self.on_halt: list[Callable[[], None]] = []
        """These are called as a halt begins."""
        self._is_halted = True
        self._is_latched = False
        self._gate_heard_at = self._surveyed_at = -math.inf
        self.joint_states = qos.MatchedSubscription(
            node, "joint_states", [JointState], self._on_joint_state, depth=10
        )
        node.create_subscription(Bool, "safety/halt", self._on_halt, qos.NEWEST)
        node.create_subscription(msg.State, "safety/state", self._on_gate_state, qos.LATCHED)
        if self._uses_world:
            node.create_subscription(String, "safety/surroundings", self._on_survey, qos.NEWEST)

    def reason_to_hold(self, now: float) -> tuple[str, str] | None:
        """Returns why nothing may move, as a cause and a detail, or else None."""
        if now - self._gate_heard_at > _GATE_SILENCE:
            return HALT, "The gate is silent."
        if self._is_halted or self._is_latched:
            return HALT, "The gate has halted the robot."
        if self._uses_world and now - self._surveyed_at > _MONITOR_SILENCE:
            advice = "Add motion to its guards, or set motion.stream_uses_world: false."
            return "unknown surroundings", f"The monitor does not tell what is around. {advice}"
        return None

    def _on_halt(self, message: Any) -> None:
        self._gate_heard_at = time.monotonic()
        self._note_gate(message.data, self._is_latched)

    def _on_gate_state(self, state: Any) -> None:
        self._note_gate(self._is_halted, state.latched and state.mode == "enforce")

    def _note_gate(self, is_halted: bool, is_latched: bool) -> None:
        was_free = not (self._is_halted or self._is_latched)
        self._is_halted, self._is_latched = is_halted, is_latched
        if was_free and (is_halted or is_latched):
            for callback in self.on_halt:
                callback()

    def _on_survey(self, message: Any) -> None:
        self.surroundings = Surroundings.model_validate_json(message.data)
        self._surveyed_at = time.monotonic()

    def _on_joint_state(self, _type: Any, message: Any) -> None:
        self.joints.add(dict(zip(message.name, message.position, strict=False)), time.monotonic())


class Stream(ABC):
    def __init__(
        self,
        node: Any,
        settings: MotionSettings,
        conditions: Conditions,
        name: str,
        types: list[Any],
    ) -> None:
        """The stream takes messages of any of `types`, and sends the first of them."""
        self._node = node
        self._settings = settings
        self._conditions = conditions
        self._period = 1 / settings.stream_rate
        self.output = f"robot/{name}"
        self.type = types[0]
        self.interventions = Interventions(name)
        self.last = Filtered(None)
        self._chunk: Samples | None = None
        self._came_at = -math.inf
        periods_to_a_hold = min(settings.stream_timeout, _GATE_SILENCE) / self._period
        self._patience = _PATIENCE if periods_to_a_hold >= _PATIENCE else _LEAST_PATIENCE
        self._timer = every(node, self._period, self._fill_gap)
        conditions.on_halt.append(self._fill_gap)
        self.publisher = node.create_publisher(self.type, self.output, qos.NEWEST)
        self.input = qos.MatchedSubscription(node, f"planner/{name}", types, self._on_message)

    def hold(self, cause: str, detail: str) -> None:
        """Holds the robot still, and drops the rest of the chunk so that it is not resumed."""
        self._chunk = None
        if self._came_at > -math.inf:
            self._send(self._held(cause, detail))

    def _on_message(self, _type: Any, message: Any) -> None:
        self._came_at = now = time.monotonic()
        try:
            self._chunk = chunk = self._read(message)
        except BadInputError as error:
            is_stale = isinstance(error, StaleInputError)
            self.hold("stale joint states" if is_stale else "a bad target", str(error))
            return
        self._advance(now)
        # While targets come in time the timer never fires, so none has to wait behind it.
        self._set_timer(self._patience if len(chunk.times) == 1 else 1.0)

    def _fill_gap(self) -> None:
        if self._timer.timer_period_ns != round(self._period * 1e9):
            self._set_timer(1.0)
        self._advance(time.monotonic())

    def _set_timer(self, periods: float) -> None:
        self._timer.timer_period_ns = round(periods * self._period * 1e9)
        self._timer.reset()

    def _advance(self, now: float) -> None:
        chunk, elapsed = self._chunk, now - self._came_at
        if reason := self._conditions.reason_to_hold(now):
            self.hold(*reason)
        elif chunk is None or elapsed > chunk.times[-1] + self._settings.stream_timeout:
            self.hold(SILENCE, "")
        elif elapsed >= chunk.times[-1]:
            self._send(self._filtered(chunk.values[-1], now))
        else:
            target = np.array(
                [np.interp(elapsed, chunk.times, column) for column in chunk.values.T]
            )
            self._send(self._filtered(target, now))

    def _send(self, filtered: Filtered) -> None:
        if filtered.values is not None:
            self.publisher.publish(self._message(filtered.values))
        self.last = filtered
        self.interventions.add(filtered)

    @abstractmethod
    def _read(self, message: Any) -> Samples: ...

    @abstractmethod
    def _filtered(self, target: Numbers, now: float) -> Filtered: ...

    @abstractmethod
    def _held(self, cause: str, detail: str) -> Filtered: ...

    @abstractmethod
    def _message(self, values: Numbers) -> Any: ...


class ArmStream(Stream):
    def __init__(self, node: Any, settings: MotionSettings, conditions: Conditions) -> None:
        self._joints = JointStream(settings)
        types = list(dict.fromkeys([TYPES[settings.stream_type], *TYPES.values()]))
        super().__init__(node, settings, conditions, "joint_targets", types)

    def _read(self, message: Any) -> Samples:
        joints = self._joints
        chunk = chunk_in(message, joints.names, self._period)
        if chunk.times[0] <= 0:
            return chunk
        # As a controller would, the arm takes the first point's whole time to get there.
        present = joints.checker.present(joints.names, self._conditions.joints.state(self._came_at))
        times = np.append(-self._period, chunk.times)
        return Samples(times, np.vstack([joints.start_from(present), chunk.values]))

    def _filtered(self, target: Numbers, now: float) -> Filtered:
        conditions = self._conditions
        return self._joints.step(target, conditions.joints.state(now), conditions.surroundings, now)

    def _held(self, cause: str, detail: str) -> Filtered:
        return self._joints.hold(cause, self._conditions.joints.state(time.monotonic()), detail)

    def _message(self, values: Numbers) -> Any:
        return target_message(self.type, self._joints.names, values, self._period)


class BaseStream(Stream):
    def __init__(self, node: Any, settings: MotionSettings, conditions: Conditions) -> None:
        types = [Twist, TwistStamped] if settings.base_type == "twist" else [TwistStamped, Twist]
        super().__init__(node, settings, conditions, "cmd_vel", types)

    def _read(self, message: Any) -> Samples:
        twist = getattr(message, "twist", message)
        values = [getattr(part, axis) for part in (twist.linear, twist.angular) for axis in "xyz"]
        return Samples(np.zeros(1), np.array([values]))

    def _filtered(self, target: Numbers, now: float) -> Filtered:
        return filter_velocity(target, self._conditions.surroundings, self._settings)

    def _held(self, cause: str, detail: str) -> Filtered:
        return Filtered(STILL, "hold", cause, detail)

    def _message(self, values: Numbers) -> Any:
        linear, angular = (Vector3(x=x, y=y, z=z) for x, y, z in values.reshape(2, 3).tolist())
        twist = Twist(linear=linear, angular=angular)
        if self.type is Twist:
            return twist
        message = TwistStamped(twist=twist)
        message.header.stamp = self._node.get_clock().now().to_msg()
        return message
