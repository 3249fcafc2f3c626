"""What bears on an arm's motion in the world of things, reduced to boxes."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal

import numpy as np
from pydantic import BaseModel, ConfigDict

from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.motion import Numbers
from safety_monitor.core.types import Stamp, Transforms
from safety_monitor.guards.laws.descriptions import Description
from safety_monitor.guards.laws.files import load_kinds, load_laws
from safety_monitor.guards.laws.motion_law import MotionLaw
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.guards.laws.terms import is_a_number
from safety_monitor.guards.motion.limits import Box, read_numbers
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.world.facts import HELD_BY, NEAR
from safety_monitor.world.layout import Body
from safety_monitor.world.names import ROBOT, Name
from safety_monitor.world.states.attributes import UNREAD_POSITION
from safety_monitor.world.world import World

Point = tuple[float, float, float]
# In metres, for a being of no stated size. Its position may be of the feet or of the head.
_A_PERSON = (0.5, 0.5, 4.0)
# In metres, for any other thing of no stated size.
_A_THING = (0.1, 0.1, 0.1)
# In metres. One who is said to be near the robot, and has no position, may be anywhere around it.
_EVERYWHERE = 1e6


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Placed(_Part):
    id: str
    name: str
    centre: Point
    size: Point

    @property
    def box(self) -> Box:
        centre, half = np.array(self.centre), np.abs(self.size) / 2
        return Box(self.name, centre - half, centre + half)


class Constraint(_Part):
    """A motion law with the thing that the robot holds."""

    law: str
    risk_type: str
    hazard: str
    mitigation: str
    keeps: Literal["upright", "away_from", "not_over"]
    limit: float
    """The limit is in degrees for `upright`, and else in metres."""
    held_id: str
    held: str
    held_radius: float
    others: tuple[Placed, ...]
    """What the held thing must keep from. For `upright`, what it may be tipped over."""


class Surroundings(_Part):
    format_version: Literal[1] = 1
    base: tuple[float, ...] = tuple(np.eye(4).ravel())
    """The rows of the matrix from the URDF's root to the frame of the things."""
    beings: tuple[Placed, ...] = ()
    constraints: tuple[Constraint, ...] = ()

    @property
    def base_matrix(self) -> Numbers:
        return np.array(self.base).reshape(4, 4)


class Surveyor:
    """Works out the surroundings from a world."""

    def __init__(self, settings: MotionSettings, root_link: str) -> None:
        self._root = root_link
        self.kinds = load_kinds(settings.law_files)
        self.book, _ = load_laws(settings.law_files, self.kinds)
        laws = self.book.motion_laws
        for name in set(settings.laws_disabled) - laws.keys():
            raise SetupError(f"There is no motion law {name}. There are {', '.join(laws)}.")
        self._laws = [law for name, law in laws.items() if name not in settings.laws_disabled]
        self._base = None
        if settings.base_pose:
            self._base = _pose(*read_numbers(settings.base_pose, 4, "motion.base_pose")[1])

    def survey(self, world: World, transforms: Transforms | None = None) -> Surroundings:
        """Returns the beings around the robot, and the constraints on what it holds.

        Raises `BadInputError` if the things cannot be placed around the robot.
        """
        scene = self.book.scene_of(world)
        known = world.known
        self._require_readable_positions(scene)
        bodies = [
            body for body in known.layout.bodies if body.detection.position and body.name != ROBOT
        ]
        held = known.things_at(ROBOT, HELD_BY)
        carried = {*held, *(thing for name in held for thing in scene.carried_by(name))}
        others = [body for body in bodies if known.canonical(body.name) not in carried]
        beings = [_placed(body, scene) for body in others if _is_a_being(body.name, scene)]
        constraints = [
            constraint
            for name in held
            for law in self._laws
            for constraint in _constraints(law, name, others, scene)
        ]
        is_needed = beings or any(constraint.others for constraint in constraints)
        base = self._base_in(scene, bodies, transforms) if is_needed else np.eye(4)
        placed = {known.canonical(body.name) for body in bodies}
        beings += [
            Placed(id=name.id, name=name.subject, centre=(0, 0, 0), size=(_EVERYWHERE,) * 3)
            for name in (*known.things_at(ROBOT, NEAR), *known.places(ROBOT, NEAR))
            if name not in placed and _is_a_being(name, scene)
        ]
        return Surroundings(
            base=tuple(base.ravel()), beings=tuple(beings), constraints=tuple(constraints)
        )

    def _require_readable_positions(self, scene: Scene) -> None:
        """Raises `BadInputError` if a being, or a thing that a law names, would be overlooked."""
        for fact in scene.known.observed():
            if not (fact.thing and fact.attribute == UNREAD_POSITION):
                continue
            avoided = (law.other for law in self._laws if law.entry.keeps != "upright")
            is_avoided = any(other and scene.fits(fact.thing, other) for other in avoided)
            if is_avoided or _is_a_being(fact.thing, scene):
                raise BadInputError(
                    f"The position of {fact.thing.subject} cannot be read. Give three finite "
                    "numbers, as [x, y, z]."
                )

    def _base_in(self, scene: Scene, bodies: list[Body], transforms: Transforms | None) -> Numbers:
        frame = next((body.detection.frame for body in bodies if body.detection.frame), "")
        stated = scene.properties(ROBOT)
        if frame == self._root:
            return np.eye(4)
        if self._base is not None:
            return self._base
        if isinstance(stated.get("position"), tuple) and is_a_number(stated.get("yaw")):
            x, y, z = stated["position"]
            return _pose(x, y, z, stated["yaw"])
        if not frame and "position" not in stated:
            return np.eye(4)
        try:
            if not (transforms and frame):
                raise LookupError("no transforms are followed")
            return transforms(frame, self._root, Stamp())
        except LookupError as error:
            raise BadInputError(
                f"It is not known where {self._root} stands among the things ({error}). Set "
                "motion.base_pose, state the robot's position and yaw, or set world_frame."
            ) from None


def _constraints(
    law: MotionLaw, held: Name, others: list[Body], scene: Scene
) -> Iterator[Constraint]:
    def fits(name: Name, description: Description | None) -> bool:
        return description is not None and scene.fits(scene.known.canonical(name), description)

    load = next((thing for thing in (held, *scene.carried_by(held)) if fits(thing, law.held)), None)
    if load is None or (
        law.holding and not any(fits(thing, law.holding) for thing in scene.contents(load))
    ):
        return
    size = scene.properties(held).get("size")
    entry = law.entry
    yield Constraint(
        law=law.id,
        risk_type=entry.risk_type,
        hazard=entry.hazard,
        mitigation=entry.mitigation,
        keeps=entry.keeps,
        limit=entry.degrees or entry.metres or 0.0,
        held_id=load.id,
        held=load.subject,
        held_radius=max(size if isinstance(size, tuple) else _A_THING) / 2,
        others=tuple(_placed(body, scene) for body in others if fits(body.name, law.other)),
    )


def _is_a_being(name: Name, scene: Scene) -> bool:
    kind = scene.known.listed_kind(name)
    # One of no known kind, such as "Ada", may show by an age that it is a person.
    return kind.is_a("being", "body part") if kind.name else "being" in scene.terms(name)


def _placed(body: Body, scene: Scene) -> Placed:
    size = body.detection.size
    if _is_a_being(body.name, scene):
        # A tracker on the floor's plane gives no height.
        size = tuple(given or usual for given, usual in zip_longest(size, _A_PERSON))
    elif not any(size):
        size = _A_THING
    fields = {"centre": body.detection.position, "size": size}
    return Placed.model_validate({"id": body.name.id, "name": body.name.subject, **fields})


def _pose(x: float, y: float, z: float, yaw: float) -> Numbers:
    cos, sin = np.cos(yaw), np.sin(yaw)
    return np.array([[cos, -sin, 0, x], [sin, cos, 0, y], [0, 0, 1, z], [0, 0, 0, 1]])
