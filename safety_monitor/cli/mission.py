"""Begin or end a mission. The running gate then forgets the steps of the last one."""

import argparse

from safety_monitor.cli import display, options
from safety_monitor.ros.installation import require_ros


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("begin", "end"))
    parser.add_argument("name", nargs="?", default="", help="of the mission that begins")
    options.add_person(parser)
    options.add_namespace(parser)


def execute(arguments: argparse.Namespace) -> int:
    require_ros()
    from safety_monitor.tools.gate_calls import change_mission

    person = options.person(arguments)
    answer = change_mission(arguments.namespace, arguments.action, arguments.name, person)
    print(display.printable(answer))
    return 0
