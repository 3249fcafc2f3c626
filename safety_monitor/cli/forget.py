"""Clear a remembered fact that is no longer true, or undo that."""

import argparse

from safety_monitor.cli import display, options
from safety_monitor.ros.installation import require_ros


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("fact", nargs="?", help="its id, or words that each fact to clear has")
    which.add_argument("--everything", action="store_true", help="all remembered facts")
    parser.add_argument("--undo", action="store_true", help="bring back what the same call cleared")
    options.add_person(parser)
    options.add_namespace(parser)


def execute(arguments: argparse.Namespace) -> int:
    require_ros()
    from safety_monitor.tools.gate_calls import forget

    answer = forget(
        arguments.namespace,
        arguments.fact or "",
        options.person(arguments),
        everything=arguments.everything,
        undo=arguments.undo,
    )
    print(display.printable(answer))
    return 0
