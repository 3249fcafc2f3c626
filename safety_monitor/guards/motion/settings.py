"""The settings of the motion guard, which the stream filter shares."""

from typing import Literal

from safety_monitor.core.settings import setting
from safety_monitor.guards.interface import GuardSettings


class MotionSettings(GuardSettings):
    urdf: str = setting("", "A URDF file. Empty takes `robot_description`.")
    joint_limits: list[str] = setting(
        [], "Files laid out like MoveIt's `joint_limits.yaml`. The tightest limit counts."
    )
    tools: list[str] = setting([], "The links that work and hold. Empty takes each arm's last.")
    base_pose: str = setting("", "`x y z yaw` of the URDF's root in the frame of the things.")
    workspace: str = setting("", "A box that the tool must stay in: `x y z x y z` of two corners.")
    keep_out: list[str] = setting([], "Boxes that no link may enter, each `name x y z x y z`.")
    max_tool_speed: float = setting(2.0, "In m/s, with nobody near.", 0.001, 100.0)
    speed_near_people: float = setting(0.25, "The most m/s within `people_near`.", 0.001, 100.0)
    people_near: float = setting(0.3, "Metres from a person or an animal.", 0.0, 100.0)
    people_far: float = setting(1.5, "Metres from which nobody slows the robot.", 0.0, 100.0)
    laws_disabled: list[str] = setting([], "The ids of motion laws that are turned off.")
    require_joint_states: bool = setting(
        True, "If false, a trajectory may pass while no joint state has come."
    )
    max_joint_state_age: float = setting(
        0.5, "Seconds until a joint's reading expires.", 0.01, 600.0
    )
    start_tolerance: float = setting(
        0.05,
        "Radians that a start, or a jump in speed, may be off the path; a fifth of it in metres.",
        0.0,
        10.0,
    )
    limit_tolerance: float = setting(
        0.02, "The share by which a speed or an acceleration may pass its limit.", 0.0, 1.0
    )

    stream_joints: list[str] = setting(
        [], "The joints of the stream, in order. Empty filters none."
    )
    stream_type: Literal["trajectory", "array", "joint_state"] = setting(
        "trajectory", "What the robot takes: JointTrajectory, Float64MultiArray or JointState."
    )
    stream_rate: float = setting(100.0, "Targets a second. Give the policy's own.", 1.0, 100.0)
    stream_timeout: float = setting(0.25, "Seconds of silence that bring a hold.", 0.02, 10.0)
    stream_on_breach: Literal["slow", "hold", "forward"] = setting(
        "slow", "`slow` holds only where slowing is no cure. `forward` only reports."
    )
    stream_max_lag: float = setting(
        0.5, "Radians that the arm may lag its target; a fifth of it in metres.", 0.01, 10.0
    )
    stream_uses_world: bool = setting(True, "Hold unless the monitor tells what is around.")
    base_type: Literal["none", "twist", "twist_stamped"] = setting(
        "none", "Filter `planner/cmd_vel`, and send this type on `robot/cmd_vel`."
    )
    max_base_speed: float = setting(1.0, "In m/s, with nobody near.", 0.001, 100.0)
    max_base_turn: float = setting(1.5, "In rad/s.", 0.001, 100.0)

    robot_description: str = ""
    law_files: list[str] = []  # noqa: RUF012
    skill_files: list[str] = []  # noqa: RUF012
    skill_templates: list[str] = []  # noqa: RUF012

    @property
    def has_streams(self) -> bool:
        return bool(self.stream_joints) or self.base_type != "none"
