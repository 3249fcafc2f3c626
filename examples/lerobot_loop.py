"""Puts the motion filter between a LeRobot policy and an SO-101. It needs no ROS."""

import logging
import time
from collections.abc import Callable
from typing import Any

from safety_monitor import MotionFilter

JOINTS = ["shoulder_pan", "shoulder_lift", "elbow_flex", "wrist_flex", "wrist_roll", "gripper"]
RATE = 30.0


def make_filter(urdf: str) -> MotionFilter:
    # Give units="degrees" if the robot is set up with use_degrees.
    return MotionFilter(
        urdf=urdf,
        units="percent",
        stream_joints=JOINTS,
        stream_rate=RATE,
        # Hobby servos trail their targets further than an industrial arm does.
        stream_max_lag=1.0,
    )


def run(robot: Any, policy: Callable[[Any], Any], motion: MotionFilter, steps: int) -> None:
    """`robot` is a connected LeRobot robot, and `policy` gives an action for an observation."""
    for _ in range(steps):
        started = time.monotonic()
        observation = robot.get_observation()
        filtered = motion.step(policy(observation), observation)
        if filtered.cause:
            logging.warning("%s: %s", filtered.action, filtered.detail)
        if filtered.values is not None:
            robot.send_action(filtered.values)
        time.sleep(max(started + 1 / RATE - time.monotonic(), 0.0))
