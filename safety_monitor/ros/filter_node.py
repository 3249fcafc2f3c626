"""Filters joint targets and base velocities at a fixed rate, outside the gate's queue.

It is a process of its own, so that no model and no disk can hold it up.
"""

import gc
import json
import sys
import time

from rclpy.node import Node
from std_msgs.msg import String

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.motion.interventions import HALT
from safety_monitor.ros import qos
from safety_monitor.ros.diagnostics import Diagnostics
from safety_monitor.ros.direct_executor import DirectExecutor
from safety_monitor.ros.distributions import wait_until_delivered
from safety_monitor.ros.neighbours import other_publishers
from safety_monitor.ros.parameters import motion_settings
from safety_monitor.ros.process import every, run_in_real_time, run_node
from safety_monitor.ros.robot_description import published_description
from safety_monitor.ros.streams import ArmStream, BaseStream, Conditions, Stream

# Seconds that each last message is given to be delivered at shutdown.
_LAST_WORDS = 0.5


class FilterNode(Node):
    def __init__(self) -> None:
        super().__init__("filter_node")
        settings = motion_settings(self)
        if not settings.has_streams:
            raise SetupError("There is no stream. Set motion.stream_joints or motion.base_type.")
        if settings.stream_joints and not (settings.urdf or settings.robot_description):
            description = {"robot_description": published_description(self)}
            settings = settings.model_copy(update=description)
        self._conditions = conditions = Conditions(self, settings)
        self._records = self.create_publisher(String, "safety/interventions", qos.EVENTS)
        self._diagnostics = Diagnostics(self)
        self._streams: list[Stream] = []
        if settings.stream_joints:
            self._streams.append(ArmStream(self, settings, conditions))
        if settings.base_type != "none":
            self._streams.append(BaseStream(self, settings, conditions))

    def start(self) -> None:
        every(self, 0.25, self._refresh)
        every(self, 0.25, self._tell_interventions)
        every(self, 1.0, self._diagnose)
        # A search for cycles would otherwise go through all that is loaded, for milliseconds.
        gc.freeze()

    def on_failure(self, error: Exception) -> None:
        for stream in self._streams:
            stream.hold("an error", repr(error))

    def finish(self) -> None:
        for stream in self._streams:
            stream.hold(HALT, "The filter shut down.")
        wait_until_delivered((stream.publisher for stream in self._streams), _LAST_WORDS)

    def _refresh(self) -> None:
        self._conditions.joint_states.refresh()
        for stream in self._streams:
            stream.input.refresh()

    def _tell_interventions(self) -> None:
        for stream in self._streams:
            for record in stream.interventions.due(time.monotonic()):
                self._records.publish(String(data=json.dumps(record)))

    def _diagnose(self) -> None:
        warnings = [self._conditions.joint_states.problem]
        for stream in self._streams:
            warnings += [stream.input.problem, *other_publishers(self, stream.output)]
            warnings.append(qos.subscriber_mismatch(self, stream.output, stream.type))
            warnings.append(stream.last.detail if stream.last.action == "hold" else "")
        self._diagnostics.publish(
            "", warnings, {stream.output: stream.last.action for stream in self._streams}
        )


if __name__ == "__main__":
    # Before ROS starts, so that the threads of DDS inherit it.
    if not run_in_real_time():
        advice = "Raise this user's rtprio limit, as for ros2_control."
        print(f"The filter may not run in real time, so a busy machine delays it. {advice}")
    sys.exit(run_node(FilterNode, DirectExecutor))
