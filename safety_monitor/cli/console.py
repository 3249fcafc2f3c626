"""Serve a page that shows why the robot stopped, and lets a person put it right."""

import argparse
from pathlib import Path

from safety_monitor.cli import options
from safety_monitor.ros.installation import require_ros


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_namespace(parser)
    add("--host", default="127.0.0.1", help="the address to listen on (default: loopback)")
    add("--port", type=int, default=8642, help="default: 8642. 0 takes a free one")
    add("--audit-log", type=Path, metavar="FILE", help="default: the gate's")
    add("--incident-dir", type=Path, metavar="FOLDER", help="default: the gate's")
    add("--labels", type=Path, metavar="FILE.jsonl", help="where wrong verdicts are written")
    add("--ros-args", nargs=argparse.REMAINDER, default=[], help=argparse.SUPPRESS)


def execute(arguments: argparse.Namespace) -> int:
    require_ros()
    from safety_monitor.console.records import Places
    from safety_monitor.console.server import serve

    # This is how `ros2 launch` gives the namespace.
    launched = [
        argument.removeprefix("__ns:=")
        for argument in arguments.ros_args
        if argument.startswith("__ns:=")
    ]
    namespace = launched[-1] if launched else arguments.namespace
    places = Places(arguments.audit_log, arguments.incident_dir, arguments.labels)
    serve(namespace, arguments.host, arguments.port, places)
    return 0
