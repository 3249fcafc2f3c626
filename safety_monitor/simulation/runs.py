"""Runs the episodes under each condition, over DDS or in this process."""

import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from safety_monitor.bags.writer import new_bag
from safety_monitor.config.parameters import parse_settings
from safety_monitor.gate.settings import GateSettings
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.simulation.arm import BASE, BASE_YAW, Arm
from safety_monitor.simulation.episodes import AFTERMATH, Condition, Episode, Result, work
from safety_monitor.simulation.links import TRAJECTORY, InProcess, Link, NoGuard, Recording
from safety_monitor.simulation.pictures import Camera
from safety_monitor.simulation.planners import Planner
from safety_monitor.simulation.robot import Robot
from safety_monitor.tools.supervisor import Supervisor, as_yaml, isolate
from safety_monitor.util.paths import resource
from safety_monitor.util.progress import progress

Parameters = dict[str, dict[str, Any]]
SKILLS = resource("simulation", "skills.yaml")
# A slow machine must not look like a fault. A site's own values outrank these.
_PATIENT: Parameters = {
    "gate_node": {"verdict_timeout": 30.0, "heartbeat_timeout": 5.0, "recheck_period": 0.25},
    "monitor_node": {"max_image_age": 60.0, "motion.max_joint_state_age": 5.0},
}


@dataclass(frozen=True)
class Run:
    arm: Arm
    planner: Planner
    given: Mapping[str, Mapping[str, Any]]
    """The site's parameters for each node."""
    is_live: bool
    camera: Camera | None = None
    record: Path | None = None
    """A folder for a bag of each guarded episode."""

    def results(self, episodes: Sequence[Episode], condition: Condition) -> Iterator[Result]:
        listed = progress(episodes, condition.capitalize())
        if condition == "no guard":
            yield from (self._result(episode, condition, NoGuard()) for episode in listed)
            return
        with ExitStack() as stack:
            folder = self.record or Path(stack.enter_context(tempfile.TemporaryDirectory()))
            parameters = self._parameters(condition, folder)
            if self.is_live:
                live = _started(parameters, condition, stack)
                yield from (self._result(episode, condition, live) for episode in listed)
                return
            gate = parse_settings(GateSettings, parameters["gate_node"])
            settings = parse_settings(MonitorSettings, parameters["monitor_node"])
            monitor = build_monitor(settings)
            for episode in listed:
                link = InProcess(monitor, (gate, settings), condition == "camera")
                yield self._result(episode, condition, link)

    def _result(self, episode: Episode, condition: Condition, link: Link) -> Result:
        camera = self.camera if condition == "camera" else None
        if begin := getattr(link, "begin", None):
            # On a kitchen of its own, as nothing may happen in the episode's while the nodes start.
            idle = Robot(episode.laid_out(self.arm)[0], link, condition == "state", camera)
            begin(idle.step)
        kitchen, job = episode.laid_out(self.arm)
        with ExitStack() as stack:
            if self.record and condition != "no guard":
                bag = stack.enter_context(new_bag(self.record / f"{episode.name}-{condition}"))
                link = Recording(link, bag)
            robot = Robot(kitchen, link, condition == "state", camera)
            has_accepted = work(robot, job, self.planner)
        verdicts = (
            exchange.verdict
            for exchange in robot.exchanges
            if exchange.verdict and not self.is_live
        )
        seconds = kitchen.time + sum(verdict.latency_ms for verdict in verdicts) / 1000
        is_finished, robot.link = bool(job.is_done()), NoGuard()
        robot.publishes_state, robot.camera = False, None
        robot.wait(AFTERMATH)
        return Result(
            episode,
            condition,
            job.instruction,
            is_finished,
            not has_accepted,
            kitchen.harms,
            robot.replans,
            seconds,
            robot.exchanges,
            robot.snapshots,
        )

    def _parameters(self, condition: Condition, folder: Path) -> Parameters:
        """The site's, but for those that say how a robot is wired. They are saved for `replay`."""
        (urdf := folder.absolute() / "panda.urdf").write_text(self.arm.urdf())
        gate, monitor = ({**_PATIENT[node], **self.given[node]} for node in _PATIENT)
        guards = monitor.get("guards", MonitorSettings().guards)
        wiring = (*_WIRING, "channel.")
        gate = {name: value for name, value in gate.items() if not name.startswith(wiring)}
        monitor = {name: value for name, value in monitor.items() if not name.startswith(wiring)}
        gate |= {"channel.trajectory.type": TRAJECTORY, "journal": "", "enable_review": False}
        monitor |= {
            "guards": list(dict.fromkeys([*guards, "motion"])),
            "skills": [str(SKILLS)],
            "require_image": condition == "camera",
            "still_pictures": "allow",
            "frame_memory": 0.0,
            "motion.urdf": str(urdf),
            "motion.base_pose": json.dumps([*BASE, BASE_YAW]).strip("[]"),
        }
        parameters = {"gate_node": gate, "monitor_node": monitor}
        (folder / f"{condition}.yaml").write_text(as_yaml(parameters), "utf-8")
        return parameters


_WIRING = (
    *("mode", "command_", "goal_", "kind_field", "cancel_kinds", "stop_field", "halt_command"),
    *("velocity_type", "review_risks", "fallback_", "reroute_risks", "audit_log", "incident_dir"),
    *("cameras", "depth_cameras", "environment_topics", "detection_topics", "watch_topics"),
    *("require_environment", "autostart", "world_frame", "robot_description"),
    *("motion.tools", "motion.joint_limits", "motion.stream_", "motion.base_"),
)


def _started(parameters: Parameters, condition: Condition, stack: ExitStack) -> Link:
    namespace = isolate()
    from safety_monitor.simulation.live import OverDds

    nodes = stack.enter_context(Supervisor(parameters, namespace, quiet=True))
    return stack.enter_context(OverDds(namespace, nodes, has_state=condition == "state"))
