"""Works out which of a bag's topics are the camera, the commands and the rest."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from safety_monitor.bags import calls
from safety_monitor.bags.messages import COMPRESSED_IMAGE, IMAGE, STRING, VERDICT, full_type
from safety_monitor.bags.records import Topic
from safety_monitor.core.errors import SetupError
from safety_monitor.gate.settings import GateSettings
from safety_monitor.monitor.settings import MonitorSettings

_SOUNDS_LIKE_COMMANDS = re.compile(
    r"(?<![a-z])(action|command|instruction|task|plan|planner|goal|skill)s?(?![a-z])", re.I
)
_PLANNER = "planner/action"
_NOT_COMMANDS = re.compile(r"(^|/)safety/|status|feedback|result|state|done|log$", re.I)
_SOUNDS_LIKE_A_STATE = re.compile(r"world|scene|environment|state|objects|things|percept", re.I)
_NOT_A_CAMERA = re.compile(r"(^|/)safety/|depth|disparity", re.I)


@dataclass(frozen=True)
class Roles:
    actions: tuple[str, ...]
    cameras: tuple[str, ...]
    depth: Mapping[str, str]
    """The camera that each depth topic is registered to."""
    states: tuple[str, ...]
    detections: tuple[str, ...]
    transforms: tuple[str, ...]
    verdicts: str
    action_done: str
    command_done: str
    action_failed: str
    joint_states: str

    @property
    def played(self) -> set[str]:
        inputs = (*self.cameras, *self.depth, *self.states, *self.detections, *self.transforms)
        reports = (self.action_done, self.command_done, self.action_failed, self.joint_states)
        return {*self.actions, *inputs, *reports}


def assign_roles(
    topics: Mapping[str, Topic],
    actions: Sequence[str],
    cameras: Sequence[str],
    gate: GateSettings,
    monitor: MonitorSettings,
) -> Roles:
    """`actions` and `cameras` are what the user named, if anything."""

    def of_type(*types: str) -> list[str]:
        return sorted(name for name, topic in topics.items() if full_type(topic.type) in types)

    texts, images = of_type(STRING, full_type(gate.command_type)), of_type(IMAGE, COMPRESSED_IMAGE)
    events = {
        calls.name_and_type(topic)[0]: name
        for name, topic in topics.items()
        if calls.is_event(topic)
    }
    given = [events.get(f"/{name.lstrip('/')}", name) for name in actions]
    by_name = {name: name for name in topics} | events
    further = [
        by_name[name]
        for channel in list(gate.channels.values())[1:]
        for name in _ending(by_name, channel.planner) or _ending(by_name, channel.robot)
    ]
    chosen = _named(given, topics, "--action-topic") or (
        [*_ending(texts, _PLANNER), *further] if further else _find_actions(texts, events, monitor)
    )
    # With several robots in one bag, the commands' namespace tells whose topics count.
    home = _namespace(chosen[0], _PLANNER)
    others = {_namespace(name, _PLANNER) for name in _ending(topics, _PLANNER)}
    others = {space for space in others if not home.startswith(space)}

    def ours(names: Iterable[str]) -> list[str]:
        return [name for name in names if not _namespace(name, "").startswith(tuple(others))]

    def beside(name: str, among: Iterable[str]) -> str:
        found = _ending(ours(among), name)
        above = [topic for topic in found if home.startswith(_namespace(topic, name))]
        return max(above, key=len) if above else found[0] if len(found) == 1 else ""

    def configured_cameras() -> list[str]:
        found = [beside(name, images) for name in monitor.cameras]
        if all(found) or len(found) > 1:
            # One that was not recorded is kept, and refuses commands as it would live.
            return [topic or name for topic, name in zip(found, monitor.cameras, strict=True)]
        return _find_camera(ours(images)) if found else []

    def state_topic(name: str) -> str:
        found = _ending(ours(of_type(STRING)), name)
        if found and not beside(name, found):
            raise SetupError(
                f"It is unclear whose state these are: {', '.join(found)}. Record one."
            )
        return beside(name, found)

    chosen_cameras = _named(cameras, images, "--camera-topic") or configured_cameras()
    depth = zip(monitor.depth_cameras, chosen_cameras, strict=False)
    return Roles(
        actions=tuple(chosen),
        cameras=tuple(chosen_cameras),
        depth={beside(name, of_type(IMAGE)): camera for name, camera in depth if name},
        states=tuple(filter(None, map(state_topic, monitor.environment_topics))),
        # As with a camera, one that was not recorded refuses commands.
        detections=tuple(beside(name, topics) or name for name in monitor.detection_topics),
        transforms=tuple(
            ours(of_type("tf2_msgs/msg/TFMessage")) if monitor.needs_transforms else ()
        ),
        action_failed=beside("robot/command_failed", of_type(STRING)),
        joint_states=beside("joint_states", topics) if monitor.motion_guards else "",
        command_done=beside("robot/command_done", of_type(STRING)),
        verdicts=beside("safety/verdict", of_type(VERDICT)),
        action_done=beside("robot/action_done", topics),
    )


def possible_states(topics: Mapping[str, Topic], roles: Roles) -> set[str]:
    """Returns the text topics that are not played, and whose names suggest a state."""
    return {
        name
        for name, topic in topics.items()
        if full_type(topic.type) == STRING
        and name not in roles.played
        and _SOUNDS_LIKE_A_STATE.search(name)
        # The nodes' own topics, such as safety/world, only repeat what they were told.
        and "/safety/" not in f"/{name}"
    }


def _namespace(topic: str, name: str) -> str:
    """What comes before `name`, with a slash at each end."""
    return f"/{topic.lstrip('/')}".removesuffix(name.lstrip("/")).rpartition("/")[0] + "/"


def _ending(names: Iterable[str], end: str) -> list[str]:
    return [name for name in names if f"/{name}".endswith(f"/{end.lstrip('/')}")]


def _named(given: Sequence[str], present: Iterable[str], flag: str) -> list[str]:
    known = {name.lstrip("/"): name for name in present}
    for name in given:
        if name.lstrip("/") not in known:
            listed = ", ".join(known.values()) or "none"
            raise SetupError(f"{flag} {name} is not in the bag. Candidates: {listed}.")
    return list(dict.fromkeys(known[name.lstrip("/")] for name in given))


def _find_actions(texts: list[str], events: Iterable[str], monitor: MonitorSettings) -> list[str]:
    candidates = [name for name in texts if not _NOT_COMMANDS.search(name)]
    watched = [name for topic in monitor.watch_topics for name in _ending(texts, topic)]
    likely = _ending(texts, _PLANNER) or [
        name for name in candidates if _SOUNDS_LIKE_COMMANDS.search(name)
    ]
    if watched or len(likely) == 1:
        return list(dict.fromkeys(_ending(texts, _PLANNER) + watched if watched else likely))
    if likely:
        raise SetupError(f"Several topics could hold the actions: {_choice(likely, 'action')}")
    if recorded_calls := sorted(events):
        choice = _choice([*recorded_calls, *candidates], "action")
        raise SetupError(f"No command topic was found. Recorded calls and text: {choice}")
    if candidates:
        raise SetupError(f"No actions were found. Text topics: {_choice(candidates, 'action')}")
    raise SetupError(
        "No actions were found, as it has no text topic. Record the planner's topic, or name one "
        "of another type with --action-topic."
    )


def _find_camera(images: list[str]) -> list[str]:
    colour = [name for name in images if not _NOT_A_CAMERA.search(name)]
    distinct = [
        topic
        for topic in colour
        if topic == (raw := topic.removesuffix("/compressed")) or raw not in colour
    ]
    if len(distinct) > 1:
        raise SetupError(f"It has several cameras: {_choice(distinct, 'camera')}")
    return distinct


def _choice(names: Sequence[str], kind: str) -> str:
    return f"{', '.join(names)}. Choose with --{kind}-topic."
