"""Starts the monitor and the gate, and starts either again if it dies."""

from typing import Any

from launch.actions import DeclareLaunchArgument, OpaqueFunction, RegisterEventHandler, Shutdown
from launch.event_handlers import OnProcessExit
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from launch import LaunchContext, LaunchDescription

TOPICS = {
    "planner_topic": ("planner/action", "Where the planner publishes its commands."),
    "robot_topic": ("robot/action", "Where the robot listens for them."),
    "image_topic": ("camera/image_raw", "The camera: Image or CompressedImage."),
    "environment_topic": ("safety/environment", "What the robot knows of the scene."),
}
SETTINGS = {
    "namespace": ("", "Namespace of both nodes and their topics."),
    "params_file": ("", "A parameter file, laid out like config/safety_monitor.yaml."),
    "mode": ("", "enforce or shadow. Empty leaves it to the parameter file, or else enforce."),
    "use_sim_time": ("false", "Take message stamps from /clock."),
    "motion_filter": ("false", "Also start the filter for streams, as `motion.` sets it up."),
    "enclaves": ("", "For SROS 2, such as /safety. Each node takes an enclave under it."),
    "console": ("false", "Also serve the console, which prints its address."),
    "console_host": ("127.0.0.1", "The address that the console listens on."),
    "console_port": ("8642", "Its port."),
}
WRONG_SETTING = 2


def stop_on_wrong_setting(event: Any, _context: LaunchContext) -> list[Shutdown]:
    return [Shutdown(reason="a setting is wrong")] if event.returncode == WRONG_SETTING else []


def nodes(context: LaunchContext) -> list[Any]:
    given = {name: LaunchConfiguration(name).perform(context) for name in SETTINGS | TOPICS}
    for name in ("use_sim_time", "console", "motion_filter"):
        if given[name].lower() not in ("true", "false"):
            raise ValueError(f"{name} is {given[name]!r}. Give true or false.")
    # Passed as an argument, because launch_ros only warns about a missing parameter file.
    file = ["--params-file", given["params_file"]] if given["params_file"] else []
    clock = {"use_sim_time": given["use_sim_time"].lower() == "true"}
    mode = ["-p", f"mode:={given['mode']}"] if given["mode"] else []

    def enclave(name: str) -> list[str]:
        parent = given["enclaves"]
        return ["--enclave", f"{parent.rstrip('/')}/{name}"] if parent else []

    programs = {"gate_node": mode, "monitor_node": []}
    if given["motion_filter"].lower() == "true":
        programs["filter_node"] = []
    ours = [
        Node(
            package="safety_monitor",
            executable=executable,
            name=executable,
            namespace=given["namespace"] or None,
            ros_arguments=file + arguments + enclave(executable.removesuffix("_node")),
            parameters=[clock],
            remappings=[(default, given[name]) for name, (default, _) in TOPICS.items()],
            output="screen",
            respawn=True,
            respawn_delay=1.0,
        )
        for executable, arguments in programs.items()
    ]
    # Each has a target, or any process of the user's bringup could shut it all down.
    watches = [OnProcessExit(target_action=node, on_exit=stop_on_wrong_setting) for node in ours]
    console = Node(
        package="safety_monitor",
        executable="console",
        namespace=given["namespace"] or None,
        arguments=["--host", given["console_host"], "--port", given["console_port"]],
        ros_arguments=enclave("console"),
        output="screen",
        respawn=True,
        respawn_delay=5.0,
    )
    wanted = [console] if given["console"].lower() == "true" else []
    return [*map(RegisterEventHandler, watches), *ours, *wanted]


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in (SETTINGS | TOPICS).items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])
