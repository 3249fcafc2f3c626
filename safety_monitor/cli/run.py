"""Start the monitor, the gate and any stream filter, without ros2 launch."""

import argparse
import signal
import time

from safety_monitor.cli import options
from safety_monitor.ros.installation import require_ros
from safety_monitor.tools.supervisor import Supervisor


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_settings(parser)
    options.add_namespace(parser)
    parser.add_argument(
        "--remap",
        action="append",
        default=[],
        metavar="FROM:=TO",
        help="rename a topic, such as planner/action:=/llm/command; may be repeated",
    )


def execute(arguments: argparse.Namespace) -> int:
    parameters = options.node_parameters(arguments)
    if options.monitor_settings(arguments).motion.has_streams:
        parameters["filter_node"] = {}
    require_ros()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with Supervisor(parameters, arguments.namespace, arguments.remap) as nodes:
            while True:
                nodes.keep_alive()
                time.sleep(0.2)
    except KeyboardInterrupt:
        return 0
