"""Where the joints are between a trajectory's points.

As in ros2_control, they move in straight lines if only positions are given, along cubics if
velocities are too, and along quintics if accelerations are as well.
"""

from dataclasses import dataclass

import numpy as np

from safety_monitor.core.motion import Numbers, Trajectory

# The number of samples that the segments of a curved path share between them.
_SAMPLES = 1500
# The fewest parts that one curved segment is cut into, however many segments there are.
_FEWEST_IN_A_SEGMENT = 4
# The most parts that one curved segment is cut into, however few segments there are.
_MOST_IN_A_SEGMENT = 128
# In seconds. Within a shorter segment, a spline's peak of acceleration is an artefact of sampling.
_LONG_SEGMENT = 0.25
# So many parts show a curved segment's peak speed to within a percent.
_PARTS_FOR_A_PEAK = 16
# In seconds. No arm changes its speed much in less.
_SHORTEST_PART = 0.02
# A path of few segments shares so many parts between them, however short they are.
_PARTS_TO_SPARE = 400
_BOTH_ENDS = np.array([0.0, 1.0])
# From the values at a segment's ends (position, velocity, acceleration) to its polynomial.
_LINEAR = np.array([[1.0, 0], [-1, 1]])
_CUBIC = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [-3, 3, -2, -1], [2, -2, 1, 1]])
_QUINTIC = np.array(
    [
        [1, 0, 0, 0, 0, 0],
        [0, 0, 1, 0, 0, 0],
        [0, 0, 0, 0, 0.5, 0],
        [-10, 10, -6, -4, -1.5, 0.5],
        [15, -15, 8, 7, 1.5, -1],
        [-6, 6, -3, -3, -0.5, 0.5],
    ]
)


@dataclass(frozen=True)
class Samples:
    times: Numbers
    values: Numbers
    """The values are indexed by [sample, joint]."""


class Path:
    def __init__(self, trajectory: Trajectory) -> None:
        """The trajectory needs two points or more, whose times rise."""
        self.trajectory = trajectory
        self._spans = spans = np.diff(trajectory.times)
        given = [trajectory.positions, trajectory.velocities, trajectory.accelerations]
        ends = []
        for order, values in enumerate(given):
            if values is None:
                break
            ends += [part * spans[:, None] ** order for part in (values[:-1], values[1:])]
        self.is_linear = len(ends) == 2
        matrix = {2: _LINEAR, 4: _CUBIC, 6: _QUINTIC}[len(ends)]
        self._coefficients: Numbers = _weighted(matrix, np.array(ends))
        """The coefficients are indexed by [power, segment, joint]."""
        count = min(max(_SAMPLES // len(spans), _FEWEST_IN_A_SEGMENT), _MOST_IN_A_SEGMENT)
        self._shares = _BOTH_ENDS if self.is_linear else np.linspace(0, 1, count + 1)
        self._positions = self._sampled(0)

    def positions(self) -> Samples:
        return self._positions

    def velocities(self) -> Samples:
        return self._sampled(1)

    def accelerations(self) -> Samples:
        trajectory = self.trajectory
        spans = self._spans
        times = trajectory.times
        middles = trajectory.times[:-1] + spans / 2
        mean_velocities = np.diff(trajectory.positions, axis=0) / spans[:, None]
        parts = [(times[1:-1], np.diff(mean_velocities, axis=0) / np.diff(middles)[:, None])]
        if trajectory.velocities is not None:
            # However a segment is interpolated, no lower acceleration joins its two ends.
            change = np.diff(trajectory.velocities, axis=0)
            detour = 2 * np.abs(mean_velocities - trajectory.velocities[:-1] - change / 2)
            parts.append((middles, (detour + np.hypot(detour, change)) / spans[:, None]))
            within = self._sampled(2)
            is_long = np.repeat(spans > _LONG_SEGMENT, len(self._shares))
            parts.append((within.times[is_long], within.values[is_long]))
        if trajectory.accelerations is not None:
            parts.append((times, trajectory.accelerations))
        return Samples(*(np.concatenate(part) for part in zip(*parts, strict=True)))

    def fewest_parts(self) -> Numbers:
        """Returns, for each segment, into how many parts it must be cut to show its peak speed."""
        most = min(len(self._shares) - 1, _PARTS_FOR_A_PEAK)
        parts: Numbers = np.floor(self._spans / _SHORTEST_PART)
        return parts.clip(min=max(_PARTS_TO_SPARE // len(self._spans), 1)).clip(max=most)

    def travel(self, reaches: Numbers) -> Numbers:
        """Returns, for each segment, the most metres that any link can move in it."""
        values = self.positions().values.reshape(len(self._spans), len(self._shares), -1)
        travel: Numbers = np.abs(np.diff(values, axis=1)).sum(axis=1) @ reaches
        return travel

    def divided(self, counts: Numbers) -> Samples:
        """Returns the positions, with each segment cut into its given number of even parts."""
        parts = counts.astype(int)
        segments = np.append(np.repeat(np.arange(len(parts)), parts), len(parts) - 1)
        shares = (np.arange(len(segments)) - (np.cumsum(parts) - parts)[segments]) / parts[segments]
        powers = shares ** np.arange(len(self._coefficients))[:, None]
        values = np.einsum("ps,psj->sj", powers, self._coefficients[:, segments])
        return Samples(self.trajectory.times[segments] + shares * self._spans[segments], values)

    def _sampled(self, order: int) -> Samples:
        """Returns the derivative of this order at both ends of each segment, and evenly between."""
        coefficients = self._coefficients
        for _ in range(order):
            factors = np.arange(1, len(coefficients))[:, None, None]
            coefficients = coefficients[1:] * factors / self._spans[:, None]
        powers = self._shares[:, None] ** np.arange(len(coefficients))
        values = _weighted(powers, coefficients).transpose(1, 0, 2)
        times = self.trajectory.times[:-1, None] + self._shares * self._spans[:, None]
        return Samples(times.ravel(), values.reshape(times.size, -1))


def _weighted(weights: Numbers, arrays: Numbers) -> Numbers:
    """Returns a sum of the arrays for each row of weights. `np.tensordot` is slow on small ones."""
    return (weights @ arrays.reshape(len(arrays), -1)).reshape(len(weights), *arrays.shape[1:])
