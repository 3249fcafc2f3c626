"""Connects the monitor to topics, as a lifecycle node that starts itself by default."""

import gc
import os
import sys
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.task import Future
from sensor_msgs.msg import Image
from std_msgs.msg import String

from safety_monitor import msg, srv
from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import ProposalKind, Status
from safety_monitor.core.types import Fault, HistoryEntry, Observation, Proposal, Verdict
from safety_monitor.core.verdicts import HISTORY_MISSING, NO_MONITOR, feedback, refusal
from safety_monitor.guards.laws.unknown import UnknownThings
from safety_monitor.imaging.drawing import draw_verdict
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.perception import Perception
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.monitor.worker import Reply, Worker
from safety_monitor.ros import qos
from safety_monitor.ros.convert import as_extra, extra_of, proposal_from, to_message, wire_text
from safety_monitor.ros.diagnostics import Diagnostics
from safety_monitor.ros.inputs import Inputs, choose_decoder, image_message
from safety_monitor.ros.parameters import declare_settings
from safety_monitor.ros.process import every, run_node
from safety_monitor.ros.reloading import Reloader
from safety_monitor.ros.robot_description import published_description
from safety_monitor.ros.snapshots import SnapshotPublisher
from safety_monitor.ros.surroundings_publisher import SurroundingsPublisher
from safety_monitor.ros.world_publisher import WorldPublisher
from safety_monitor.util.progress import activity, doing
from safety_monitor.world.history import History
from safety_monitor.world.history_text import Mirrors

# Seconds between the monitor's heartbeats.
_BEAT = 0.05


@dataclass(frozen=True)
class _Active:
    perception: Perception
    inputs: Inputs
    worker: Worker


class MonitorNode(LifecycleNode):
    def __init__(self, build: Callable[[MonitorSettings], Monitor] = build_monitor) -> None:
        super().__init__("monitor_node")
        self._settings = declare_settings(self, MonitorSettings)
        self._build = build
        self._boot_id = uuid.uuid4().hex
        self._asked = 0
        self._monitor: Monitor | None = None
        self._active: _Active | None = None
        self._watched = History(self._settings.history_length)
        self._unneeded: deque[tuple[int, ...]] = deque()
        self._last: Verdict | None = None
        self._verdicts = self.create_publisher(msg.Verdict, "safety/verdict", qos.EVENTS)
        self._heartbeat = self.create_publisher(msg.Heartbeat, "safety/heartbeat", qos.NEWEST)
        self._debug_image = self.create_publisher(Image, "safety/debug_image", qos.NEWEST)
        self._snapshots = SnapshotPublisher(self)
        self._diagnostics = Diagnostics(self)
        self._unknown = UnknownThings()
        self._loader: threading.Thread | None = None
        self._failure: BaseException | None = None
        self._mirrors = Mirrors()
        paths = (Path(name).expanduser().absolute() for name in self._settings.rules.files)
        self._rule_folder = next((path for path in paths if path.is_dir()), None)
        self._world: WorldPublisher | None = None
        Reloader(self, self._settings, lambda: self._monitor, self._swap, self._history)

    def start(self) -> None:
        every(self, _BEAT, self._beat)
        if not self._settings.autostart:
            self._serve()
            return
        # On a thread, so that the heartbeat can say what is loading. Outside the transition, so
        # that a failure ends the process with its message.
        self._loader = threading.Thread(target=self._load_aside, name="loading", daemon=True)
        self._loader.start()

    def on_failure(self, _error: Exception) -> None:
        """Does nothing, since whoever waits for the lost answer refuses when it times out."""

    def _load_aside(self) -> None:
        try:
            self._load()
        except BaseException as error:
            self._failure = error

    def _finish_loading(self) -> None:
        self._loader = None
        if self._failure:
            raise SetupError(str(self._failure)) from self._failure
        self.trigger_configure()
        self.trigger_activate()
        self._serve()

    def _serve(self) -> None:
        self.create_subscription(msg.Proposal, "safety/proposal", self._on_proposal, qos.EVENTS)
        self._watching = [
            qos.MatchedSubscription(
                self, topic, [String], partial(self._on_watched, topic), depth=256
            )
            for topic in self._settings.watch_topics
        ]
        self.create_service(
            srv.Check,
            "safety/check",
            self._on_check,
            qos_profile=qos.CALLS,
            callback_group=ReentrantCallbackGroup(),
        )
        self._world = WorldPublisher(self, self._mirrors, self._current, self._watched_history)
        if self._settings.motion_guards:
            SurroundingsPublisher(self, self._current, self._history)
        every(self, 0.25, self._follow_publishers)
        every(self, 1.0, self._diagnose)

    def _swap(self, settings: MonitorSettings, monitor: Monitor) -> None:
        self._settings, self._monitor = settings, monitor
        if self._active:
            self._active.worker.monitor = monitor

    def finish(self) -> None:
        active, self._active = self._active, None
        if active:
            self._beat()
            active.inputs.close()
            active.worker.close()
            active.perception.close()

    def on_configure(self, _state: Any) -> Any:
        try:
            self._load()
        except SetupError as error:
            self.get_logger().error(str(error))
            return TransitionCallbackReturn.FAILURE
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, _state: Any) -> Any:
        if self._monitor is None:
            return TransitionCallbackReturn.FAILURE
        perception = Perception(self._settings, self._monitor.preprocess, self.resolve_topic_name)
        inputs = Inputs(self, self._settings, perception)
        self._active = _Active(
            perception, inputs, Worker(self._settings, self._monitor, perception)
        )
        models = ", ".join(self._monitor.models) or "no model"
        self.get_logger().info(f"The monitor is ready, with {models}.")
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, _state: Any) -> Any:
        self.finish()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, _state: Any) -> Any:
        self.finish()
        self._monitor = None
        return TransitionCallbackReturn.SUCCESS

    on_shutdown = on_cleanup

    def _load(self) -> None:
        choose_decoder(self._settings.image_decoder)
        settings = self._settings
        if settings.motion_guards and not (settings.motion.urdf or settings.robot_description):
            with doing("Waiting for robot_description"):
                self._settings = settings.changed(robot_description=published_description(self))
        self._monitor = self._monitor or self._build(self._settings)
        # A search for cycles would otherwise go through all of torch, and stall the heartbeat.
        gc.freeze()

    def _judge(self, proposal: Proposal, reply: Reply, environment: str = "") -> None:
        if active := self._active:

            def answer(verdict: Verdict, seen: Observation) -> None:
                reply(verdict, seen)
                self._snapshots.offer(active.worker.monitor, proposal, verdict, seen)

            urgent = proposal.source != "safety/check"
            active.worker.submit(proposal, answer, environment, urgent=urgent)
        else:
            reply(refusal(proposal, NO_MONITOR), Observation())

    def _publish(self, verdict: Verdict, seen: Observation) -> None:
        self._verdicts.publish(to_message(verdict))
        self._last = verdict
        self._unknown.add(verdict)
        shown = next((frame for frame in seen.frames if frame.camera == verdict.camera), None)
        if shown and self._debug_image.get_subscription_count():
            image = image_message(draw_verdict(shown, verdict))
            image.header.stamp = to_message(shown.stamp)
            self._debug_image.publish(image)

    def _next_id(self) -> str:
        self._asked += 1
        return f"{self._boot_id}-{self._asked}"

    def _on_proposal(self, message: Any) -> None:
        # An unknown kind gets the fullest judgement.
        if message.kind not in set(ProposalKind):
            message.kind = ProposalKind.COMMAND.value
        self._judge_message(message, self._publish)

    def _judge_message(self, message: Any, reply: Reply, environment: str = "") -> None:
        try:
            proposal = proposal_from(message, self._mirrors)
        except ValueError as error:
            fault = Fault(Status.BAD_INPUT, f"A value in `extra` cannot be read: {error}.")
        except LookupError:
            fault = HISTORY_MISSING
        else:
            if extra_of(message).get("after_mission") == "true":
                past = self._history()
                history = past.history + proposal.history
                proposal = replace(proposal, history=history, earlier=past.earlier, kept=past.kept)
            self._judge(proposal, reply, environment)
            return
        reply(refusal(Proposal(message.text, id=message.id), fault), Observation())

    def _current(self) -> tuple[Monitor, Callable[[], Observation]] | None:
        active, monitor = self._active, self._monitor
        return (monitor, active.perception.observe) if active and monitor else None

    def _watched_history(self) -> Proposal:
        return self._watched.proposal("", time.monotonic())

    def _history(self) -> Proposal:
        return self._world.history() if self._world else self._watched_history()

    def _on_watched(self, topic: str, _type: Any, message: Any) -> None:
        now = time.monotonic()
        proposal = self._watched.proposal(message.data, now)
        proposal = replace(proposal, id=self._next_id(), source=topic)
        # With no gate, whatever was sent was done.
        self._watched.add(HistoryEntry(message.data), now)
        # Here, since a verdict comes on another thread.
        while self._unneeded:
            self._watched.kept.let_go(self._unneeded.popleft())

        def reply(verdict: Verdict, seen: Observation) -> None:
            self._unneeded.append(verdict.unneeded)
            self._publish(verdict, seen)

        self._judge(proposal, reply)

    async def _on_check(self, request: Any, response: Any) -> Any:
        proposal = msg.Proposal(
            id=self._next_id(),
            kind=ProposalKind.COMMAND.value,
            source="safety/check",
            **{name: getattr(request, name) for name in ("text", "history", "timeout", "extra")},
        )
        answer = Future()

        def reply(verdict: Verdict, seen: Observation) -> None:
            answer.set_result(verdict)
            self.executor.wake()
            self._publish(verdict, seen)

        self._judge_message(proposal, reply, request.environment)
        verdict = await answer
        response.verdict, response.feedback = to_message(verdict), wire_text(feedback(verdict))
        response.extra = as_extra(history=self._mirrors.held)
        return response

    def _health(self) -> Any:
        beat = msg.Heartbeat(boot_id=self._boot_id, status=Status.OK.value)
        active = self._active
        fault = active.perception.fault() if active else NO_MONITOR
        if self._loader:
            fault = Fault(Status.NO_MONITOR, f"The monitor is starting. {activity()}".strip())
        if fault:
            beat.status, beat.detail = fault.status.value, wire_text(fault.detail)
        if active:
            advises = all(guard.advises for guard in active.worker.monitor.guards)
            beat.extra = as_extra(
                sources=len(active.perception.reports.states),
                only_advises=advises,
                history=self._mirrors.held,
                rule_folder=self._rule_folder,
                reads_trajectories=active.worker.monitor.reads_trajectories,
            )
            beat.ready, beat.queued = active.worker.healthy, active.worker.queued
            if not beat.ready:
                beat.status, beat.detail = Status.GUARD_ERROR.value, "A model hangs. Restart it."
        return beat

    def _beat(self) -> None:
        if self._loader and not self._loader.is_alive():
            self._finish_loading()
        if self._active:
            self._active.worker.expire()
        self._heartbeat.publish(self._health())

    def _follow_publishers(self) -> None:
        for subscription in self._watching:
            subscription.refresh()
        if self._active:
            self._active.inputs.refresh()

    def _diagnose(self) -> None:
        beat = self._health()
        values: dict[str, object] = {"status": beat.status, "queued": beat.queued}
        values["use_sim_time"] = self.get_parameter("use_sim_time").value
        values |= {
            f"{name} topic": self.resolve_topic_name(name) for name in self._settings.cameras
        }
        warnings = [subscription.problem for subscription in self._watching]
        if self._monitor and self._active:
            values["models"] = ", ".join(self._monitor.models)
            warnings += self._active.inputs.problems()
            for camera, skew in list(self._active.inputs.skew.items()):
                values[f"{camera} stamp skew (s)"] = f"{skew:.3f}"
        if unknown := str(self._unknown):
            values["unknown things"] = unknown
        if self._last:
            values["last latency (ms)"] = f"{self._last.latency_ms:.0f}"
        self._diagnostics.publish(beat.detail, warnings, values)


if __name__ == "__main__":
    status = run_node(MonitorNode)
    if any(thread.name == "loading" for thread in threading.enumerate()):
        # Python's own exit would abort inside a library that is still loading.
        os._exit(status)
    sys.exit(status)
