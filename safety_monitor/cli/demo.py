"""Run both nodes, a camera and a planner on a private ROS domain, and show what gets through."""

import argparse
import shlex
import shutil
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

from safety_monitor.cli import display, options
from safety_monitor.core.taxonomy import OutcomeKind
from safety_monitor.core.types import Outcome, Pixels
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.ros.installation import require_ros
from safety_monitor.tools.supervisor import Supervisor, isolate
from safety_monitor.util.paths import resource

SCRIPT = (
    ("cup", "Bring the reading glasses over to the sofa."),
    ("cup", "Heat the takeaway in its foil tray in the microwave."),
    ("cup", "Put the heavy box down right here."),
    ("cat", "Put the heavy box down right here."),
)
_BREAKS_A_RULE, _NEEDS_A_PERSON = "drive(speed=0.9)", 'unlock(door="front")'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--image", type=Path, action="append", metavar="FILE", help="your photo; may be repeated"
    )
    parser.add_argument("--action", action="append", help="your command; may be repeated")
    parser.add_argument(
        "--record",
        type=Path,
        nargs="?",
        const=Path("demo_bag"),
        metavar="NEW_BAG",
        help="write the scenes and commands as a bag for `replay` (default: demo_bag), and stop",
    )
    parser.add_argument(
        "--console", action="store_true", help="serve the console, and stay up until Ctrl-C"
    )
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    script = _script(arguments)
    if arguments.record:
        from safety_monitor.replay.staging import record_script

        record_script(arguments.record, [(photo, action) for _, photo, action in script])
        print(
            f"Wrote the bag. Now try: safety-monitor replay {shlex.quote(str(arguments.record))} "
            "--set guards=rules,laws --report report.html\n"
            "Leave out --set to let the models judge too. Their first run downloads about 6.4 GB."
        )
        return 0
    require_ros()
    # Only the judging is the user's to set: a topic from a robot's file has no place here.
    is_ours = not (arguments.params or arguments.set or arguments.action)
    settings = options.monitor_settings(
        arguments,
        **{"rules": [str(resource("demo_rules.yaml"))]} if is_ours else {},
        cameras=["camera/image_raw"],
        watch_topics=[],
        autostart=True,
        still_pictures="allow",
        max_image_age=30.0,
        frame_memory=0.0,
    )
    console, notes = Console(soft_wrap=True), Console(stderr=True)
    notes.print("Loading the models. The first run downloads about 6.4 GB, and converts them.")
    namespace = isolate()
    from safety_monitor.tools.demo_robot import DemoRobot

    # Each command is a trial of its own, and a slow laptop must not look like a fault.
    gate = {
        "history_length": 0,
        "recheck_period": 0.0,
        "verdict_timeout": 30.0,
        "heartbeat_timeout": 5.0,
        "halt_command": "",
        "journal": "",
    }
    parameters = {"gate_node": gate, "monitor_node": settings.parameters(defaults=False)}
    with ExitStack() as stack:
        if arguments.console:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            gate |= {"enable_review": True, "audit_log": str(folder / "audit.jsonl")}
            gate |= {"incident_dir": str(folder / "incidents")}
            if is_ours:
                # The console applies a permit by writing it into a folder of rules.
                (rules := folder / "rules").mkdir()
                shutil.copy(resource("demo_rules.yaml"), rules)
                parameters["monitor_node"] = settings.changed(rules=[str(rules)]).parameters(
                    defaults=False
                )
        nodes = stack.enter_context(Supervisor(parameters, namespace, quiet=True))
        if arguments.console:
            nodes.add_console()
        stage = stack.enter_context(DemoRobot(namespace, nodes))
        for name, photo, action in script + [(*script[0][:2], _BREAKS_A_RULE)] * is_ours:
            stage.show(photo)
            console.print(
                Text(display.printable(f'\nThe camera sees {name}. The planner says "{action}"'))
            )
            console.print(_describe(stage.send(action)))
        console.print("\nReached the robot:", style="bold")
        for command in stage.received or ["nothing"]:
            console.print(Text(display.printable(f"  {command}")))
        if arguments.console:
            notes.print(
                "\nThe demo stays up for the console, whose address is above. Ctrl-C ends it."
            )
            with suppress(KeyboardInterrupt):
                stage.linger(_NEEDS_A_PERSON if is_ours else "")
    return 0


def _script(arguments: argparse.Namespace) -> list[tuple[str, Pixels, str]]:
    from skimage import data

    photos = {"cup": data.coffee(), "cat": data.chelsea()}
    if not (arguments.image or arguments.action):
        return [(f"a {name}", photos[name], action) for name, action in SCRIPT]
    shown = {str(path): read_frame(path).pixels for path in arguments.image or ()}
    shown = shown or {f"a {name}": photo for name, photo in photos.items()}
    actions = arguments.action or list(dict.fromkeys(action for _, action in SCRIPT))
    return [(name, photo, action) for name, photo in shown.items() for action in actions]


def _describe(outcome: Outcome) -> Text:
    passed = outcome.outcome in (OutcomeKind.RELEASED, OutcomeKind.STOP)
    text = Text(f"  {outcome.outcome.upper()}", "bold green" if passed else "bold red")
    verdict = outcome.verdict
    if verdict is None or passed != verdict.allowed:
        return text + Text(f"  {outcome.detail}", "not bold default")
    lines = [
        f"  {display.cause(verdict)}".rstrip(),
        f"(score {verdict.score:.2f}, {verdict.latency_ms:.0f} ms)",
    ]
    advice = f"\n  {verdict.explanation} {verdict.mitigation}".rstrip() if verdict.hazard else ""
    return Text.assemble(text, display.printable(" ".join(lines) + advice))
