"""A robot's joints and links from its URDF. MuJoCo computes the poses."""

import math
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, tostring

import mujoco
import numpy as np
from defusedxml.ElementTree import fromstring

from safety_monitor.core.errors import SetupError
from safety_monitor.core.motion import Numbers
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.util.files import read_text

_MOVING = ("revolute", "continuous", "prismatic")
# A URDF does not say what a joint is for, so these go by its name.
_GRIPS = re.compile(r"(?i)finger|gripper|jaw|knuckle|thumb")
_AIMS_THE_GRIPPER = re.compile(r"(?i)wrist|roll|pitch|yaw|rot|tilt|lift")
_OF_NO_ARM = re.compile(r"(?i)(?<![a-z])(?:head|neck|camera|wheel|caster)")


@dataclass(frozen=True)
class Joint:
    name: str
    kind: str
    parent: str
    child: str
    length: float
    """The distance in metres from the parent link's origin to the joint's own."""
    lower: float = -math.inf
    upper: float = math.inf
    speed: float = math.inf
    acceleration: float = math.inf
    effort: float = math.inf
    mimics: tuple[str, float, float] | None = None
    """The joint that it follows, with a multiplier and an offset."""

    @property
    def unit(self) -> str:
        return "m" if self.kind == "prismatic" else "rad"

    @property
    def grips(self) -> bool:
        return bool(_GRIPS.search(self.name)) and not _AIMS_THE_GRIPPER.search(self.name)


@dataclass(frozen=True)
class Poses:
    """The poses of links through a motion, in the frame of the URDF's root."""

    positions: Numbers
    """The positions have the shape [sample, link, 3]."""
    rotations: Numbers
    """The rotation matrices have the shape [sample, link, 3, 3]."""


class Robot:
    def __init__(self, urdf: str, source: str) -> None:
        """Raises `SetupError`, with the cause, if the URDF cannot be used."""
        try:
            root = fromstring(urdf.strip())
            if root.tag != "robot" or any("xacro" in element.tag for element in root.iter()):
                raise ValueError("it needs a <robot> at its top, with any xacro expanded")
            self._every = {joint.name: joint for joint in map(_joint, root.findall("joint"))}
            self._model = mujoco.MjModel.from_xml_string(_kinematics_only(root))
        except (ParseError, ValueError, KeyError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).strip()
            raise SetupError(f"{source} is no usable URDF: {cause}. Correct it.") from None
        self.joints = {name: joint for name, joint in self._every.items() if joint.kind in _MOVING}
        if not self.joints:
            raise SetupError(f"{source} has no joint that moves. Give the robot's own URDF.")
        self._above = {joint.child: joint for joint in self._every.values()}
        self.links = [link.attrib["name"] for link in root.findall("link")]
        self.root = next(link for link in self.links if link not in self._above)
        self._data = mujoco.MjData(self._model)
        self._lock = threading.Lock()
        self._address = {name: int(self._model.joint(name).qposadr[0]) for name in self.joints}
        self._body = {self._model.body(index).name: index for index in range(self._model.nbody)}

    @classmethod
    def load(cls, settings: MotionSettings) -> "Robot":
        if settings.urdf:
            return cls(read_text(Path(settings.urdf).expanduser()), settings.urdf)
        if settings.robot_description:
            return cls(settings.robot_description, "robot_description")
        raise SetupError("There is no URDF. Set motion.urdf, or publish robot_description.")

    def chain(self, link: str) -> list[Joint]:
        """Returns the joints that carry a link, from the link to the root."""
        joints = []
        while link in self._above:
            joints.append(self._above[link])
            link = joints[-1].parent
        return joints

    def moved_by(self, joints: Sequence[str]) -> list[str]:
        return [
            link for link in self.links if any(joint.name in joints for joint in self.chain(link))
        ]

    def last_links(self, joints: Sequence[str]) -> list[str]:
        """Returns the tool of each arm that these joints move, whichever of its joints they are.

        A tool is the furthest link that is fixed to an arm's last joint, short of the fingers.
        """
        moved = self.moved_by(joints)
        # Names can mislead, and with no tool the laws and the workspace would go unchecked.
        every = list(self.joints.values())
        short_of_fingers = [joint for joint in every if not joint.grips] or every
        moving = [joint for joint in short_of_fingers if joint.child in moved]
        of_arms = [joint for joint in moving if not _OF_NO_ARM.search(joint.name)] or moving
        carrying = {above.name for joint in of_arms for above in self.chain(joint.parent)}
        last = []
        for name in (joint.name for joint in of_arms if joint.name not in carrying):
            chains = {link: self.chain(link) for link in self.moved_by([name])}
            rigid = {
                link: sum(joint.length for joint in chain)
                for link, chain in chains.items()
                if next(joint for joint in chain if joint.kind in _MOVING).name == name
            }
            last.append(max(rigid, key=rigid.__getitem__))
        return last

    def reach(self, name: str) -> float:
        """Returns the most metres that any link moves for one unit of this joint."""
        if self.joints[name].kind == "prismatic":
            return 1.0
        lengths = [0.0]
        for chain in map(self.chain, self.moved_by([name])):
            beyond = chain[: [joint.name for joint in chain].index(name)]
            travel = (
                max(-joint.lower, joint.upper) for joint in beyond if joint.kind == "prismatic"
            )
            lengths.append(sum(joint.length for joint in beyond) + sum(travel))
        return max(lengths)

    def poses(
        self,
        joints: Sequence[str],
        positions: Numbers,
        others: Mapping[str, float],
        links: Sequence[str],
    ) -> Poses:
        """Returns the poses of the links at each sample of the joints' positions.

        `positions` is indexed by [sample, joint]. A joint that is in neither `joints` nor `others`
        stands at 0.
        """
        model = self._model
        data = self._data
        all_positions = np.zeros((len(positions), model.nq))
        for name in (others.keys() & self._address.keys()).difference(joints):
            all_positions[:, self._address[name]] = others[name]
        for column, name in enumerate(joints):
            all_positions[:, self._address[name]] = positions[:, column]
        for joint in self.joints.values():
            if joint.mimics and joint.name not in joints and joint.mimics[0] in self._address:
                leader, multiplier, offset = joint.mimics
                followed = all_positions[:, self._address[leader]]
                all_positions[:, self._address[joint.name]] = multiplier * followed + offset
        places = np.empty((len(all_positions), model.nbody, 3))
        turns = np.empty((len(all_positions), model.nbody, 9))
        with self._lock:
            pose, place, turn = data.qpos, data.xpos, data.xmat
            for sample, row in enumerate(all_positions):
                pose[:] = row
                mujoco.mj_kinematics(model, data)
                places[sample], turns[sample] = place, turn
        bodies = [self._body[link] for link in links]
        rotations = turns.take(bodies, axis=1).reshape(len(all_positions), -1, 3, 3)
        return Poses(places.take(bodies, axis=1), rotations)


def _joint(element: Element) -> Joint:
    def attributes(tag: str) -> dict[str, str]:
        child = element.find(tag)
        return {} if child is None else child.attrib

    name = element.attrib["name"]
    kind = element.attrib["type"]
    limit = attributes("limit")
    if kind not in (*_MOVING, "fixed"):
        raise ValueError(f"the joint {name} is {kind}, and only its pose as fixed can be checked")
    bounds = {}
    if kind in ("revolute", "prismatic"):
        if not limit:
            raise ValueError(f"the joint {name} has no <limit>")
        bounds = {side: float(limit.get(side, 0)) for side in ("lower", "upper")}
        if not bounds["lower"] <= bounds["upper"]:
            raise ValueError(f"the lower limit of the joint {name} is not below its upper one")
    # Exporters write 0 where they know no limit.
    most = {key: float(limit.get(key, 0)) or math.inf for key in ("velocity", "effort")}
    if not most["velocity"] > 0:
        raise ValueError(f"the velocity limit of the joint {name} is {most['velocity']}")
    origin = attributes("origin")
    shift, turn = ([*map(float, origin.get(key, "").split())] for key in ("xyz", "rpy"))
    if not np.isfinite([*shift, *turn]).all():
        raise ValueError(f"the origin of the joint {name} is not finite")
    mimic = attributes("mimic")
    factors = float(mimic.get("multiplier", 1)), float(mimic.get("offset", 0))
    return Joint(
        name,
        kind,
        attributes("parent")["link"],
        attributes("child")["link"],
        math.hypot(*shift),
        speed=most["velocity"],
        effort=most["effort"],
        mimics=(mimic["joint"], *factors) if mimic else None,
        **bounds,
    )


def _kinematics_only(root: Element) -> str:
    """Returns the URDF without meshes, which may be absent, and with masses that MuJoCo accepts."""
    bare = Element("robot", name="robot")
    options = {"fusestatic": "false", "boundmass": "1", "boundinertia": "1"}
    SubElement(SubElement(bare, "mujoco"), "compiler", options)
    for link in root.findall("link"):
        SubElement(bare, "link", name=link.attrib["name"])
    for joint in root.findall("joint"):
        copy = SubElement(bare, "joint", joint.attrib)
        copy.extend(child for child in joint if child.tag in ("origin", "parent", "child", "axis"))
        if joint.find("axis") is None:
            # URDF's default, which is not MuJoCo's.
            SubElement(copy, "axis", xyz="1 0 0")
    return tostring(bare, "unicode")
