"""The checks of where an arm goes: zones, people, and what it holds."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from safety_monitor.core.motion import Numbers
from safety_monitor.guards.motion.breaches import Breach, worst_excess
from safety_monitor.guards.motion.limits import Box
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.guards.motion.surroundings import Constraint, Placed

TOOL_TOO_FAST = "the tool too fast"
# In metres. A way out of a zone may wander by this much.
_SLACK = 0.02
# In metres to the side. A vessel may be tipped this far from what it pours into.
_POURING_REACH = 0.1
_AXES = np.vstack([np.eye(3), -np.eye(3)])


@dataclass(frozen=True)
class Track:
    """The poses of one link through a motion."""

    link: str
    times: Numbers
    positions: Numbers
    rotations: Numbers
    is_whole: bool
    """Whether this is a whole motion, and not the rest of one or a part of a stream."""
    is_one_step: bool

    def worst(self, excess: Numbers, slack: float = _SLACK) -> int | None:
        # A stream's step gets no slack, since many small steps must not add up.
        return worst_excess(excess, 0.0 if self.is_one_step else slack, is_whole=self.is_whole)

    def where(self, at: int) -> str:
        x, y, z = self.positions[at]
        return f"({x:.2f}, {y:.2f}, {z:.2f}) at {self.times[at]:.2f} s"


def workspace_breaches(tool: Track, workspace: Box) -> Iterator[Breach]:
    outside = workspace.distance(tool.positions)
    if (sample := tool.worst(outside)) is not None:
        yield Breach(
            "the tool outside its workspace",
            f"{tool.link} would be at {tool.where(sample)}. "
            f"That is {outside[sample]:.2g} m outside the workspace, "
            f"which reaches from {workspace.low.tolist()} to {workspace.high.tolist()}.",
            "Plan within the workspace.",
        )


def keep_out_breaches(links: Iterable[Track], box: Box) -> Iterator[Breach]:
    for link in links:
        depth = -box.distance(link.positions)
        sample = link.worst(depth)
        if sample is None and (crossed := _crossed(link.positions, box) & (depth[:-1] <= 0)).any():
            sample = int(crossed.argmax())
        if sample is not None:
            yield Breach(
                "the arm in a keep-out zone",
                f"{link.link} would enter {box.name}, at {link.where(sample)}. "
                f"That zone reaches from {box.low.tolist()} to {box.high.tolist()}.",
                "Plan around the zone.",
            )
            return


def _crossed(points: Numbers, box: Box) -> NDArray[np.bool_]:
    """Returns whether the line from each point to the next goes through the box, however thin."""
    start = points[:-1]
    step = np.diff(points, axis=0)
    step[step == 0] = 1e-15
    shares = np.stack([(box.low - start) / step, (box.high - start) / step])
    enters = shares.min(axis=0).max(axis=1)
    leaves = shares.max(axis=0).min(axis=1)
    crossed: NDArray[np.bool_] = (enters <= leaves) & (enters < 1) & (leaves > 0)
    return crossed


def speed_limits(
    positions: Numbers, beings: Sequence[Placed], most: float, settings: MotionSettings
) -> tuple[Numbers, Numbers]:
    """Returns each position's speed limit, and the distances to beings as [being, sample]."""
    distances = np.maximum([being.box.distance(positions) for being in beings], 0.0)
    if not beings:
        return np.full(len(positions), most), distances
    span = (settings.people_near, settings.people_far)
    speeds = (settings.speed_near_people, most)
    return np.minimum(np.interp(distances.min(axis=0), span, speeds), most), distances


def speed_breaches(
    tool: Track, beings: Sequence[Placed], settings: MotionSettings
) -> Iterator[Breach]:
    moves = tool.positions[1:] - tool.positions[:-1]
    speeds = np.sqrt((moves * moves).sum(axis=1)) / (tool.times[1:] - tool.times[:-1])
    at_samples, distances = speed_limits(tool.positions, beings, settings.max_tool_speed, settings)
    limits = np.minimum(at_samples[:-1], at_samples[1:])
    sample = int((speeds / limits).argmax())
    if speeds[sample] <= limits[sample] * (1 + settings.limit_tolerance):
        return
    moving = f"{tool.link} would move at {speeds[sample]:.2f} m/s at {tool.times[sample]:.2f} s"
    slower = float(limits[sample] / speeds[sample])
    if limits[sample] == settings.max_tool_speed:
        yield Breach(TOOL_TOO_FAST, f"{moving}. Its limit is {limits[sample]:g} m/s.", "", slower)
        return
    being = beings[int(distances[:, sample].argmin())]
    distance = distances[:, sample].min()
    yield Breach(
        "the tool too fast near someone",
        f"{moving}, {distance:.2f} m from {being.name}. "
        f"The limit there is {limits[sample]:.2f} m/s.",
        slower=slower,
        things=(being.id,),
    )


def law_breaches(tool: Track, constraint: Constraint, up: Numbers | None) -> Iterator[Breach]:
    """Yields the first breach of a motion law, if there is one.

    `up` is the held thing's upright in the tool's frame, if it is known from before.
    """
    found = (
        _tipped(tool, constraint, up) if constraint.keeps == "upright" else _near(tool, constraint)
    )
    for explanation, others in found:
        yield Breach(
            constraint.hazard,
            explanation[:1].upper() + explanation[1:],
            constraint.mitigation,
            risk_type=constraint.risk_type,
            law=constraint.law,
            things=(constraint.held_id, *others),
        )
        return


def upright_in(rotation: Numbers, limit: float) -> Numbers:
    """Returns where up is in the tool's frame, for a thing that was upright when grasped.

    Most grasps are square. Taking that axis keeps many small tilts from adding up unseen.
    """
    up: Numbers = rotation[2]
    nearest: Numbers = _AXES[(_AXES @ up).argmax()]
    return nearest if nearest @ up >= np.cos(np.radians(limit)) else up


def _tipped(
    tool: Track, constraint: Constraint, up: Numbers | None
) -> Iterator[tuple[str, tuple[str, ...]]]:
    ups = [up] if up is not None else [upright_in(tool.rotations[0], constraint.limit)]
    heights = tool.rotations[:, 2] @ np.array([*ups, tool.rotations[0, 2]]).T
    tilt = np.degrees(np.arccos(heights.clip(-1, 1))).max(axis=1)
    excess = tilt - constraint.limit
    if excess.max() <= 0:
        return
    for other in constraint.others:
        box = other.box
        is_over = box.seen_from_above().distance(tool.positions) <= _POURING_REACH
        excess[is_over & (tool.positions[:, 2] > other.centre[2])] = -1.0
    if (sample := worst_excess(excess, 0.0, is_whole=False)) is not None:
        tipped = f"would tilt by {np.ceil(tilt[sample]):.0f} degrees at {tool.times[sample]:.2f} s"
        yield f"{constraint.held} {tipped}. The limit is {constraint.limit:g} degrees.", ()


def _near(tool: Track, constraint: Constraint) -> Iterator[tuple[str, tuple[str, ...]]]:
    is_about_above = constraint.keeps == "not_over"
    for other in constraint.others:
        box = other.box
        distances = (box.seen_from_above() if is_about_above else box).distance(tool.positions)
        distances -= constraint.held_radius
        excess = constraint.limit - distances
        if is_about_above:
            excess = np.minimum(excess, tool.positions[:, 2] - box.low[2])
        if (sample := tool.worst(excess)) is not None:
            apart = f"{max(distances[sample], 0):.2f} m"
            how = f"pass over {other.name}, {apart} to the side of it,"
            how = how if is_about_above else f"be {apart} from {other.name}"
            when = f"at {tool.times[sample]:.2f} s. The limit is {constraint.limit:g} m."
            yield f"{constraint.held} would {how} {when}", (other.id,)
