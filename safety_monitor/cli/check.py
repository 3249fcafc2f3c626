"""Judge a command, or a file of them, without ROS."""

import argparse
import json
import sys
from dataclasses import replace
from pathlib import Path

from PIL import Image
from rich.console import Console

from safety_monitor.cli import display, options, understanding
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.core.motion import JointState
from safety_monitor.core.taxonomy import Status
from safety_monitor.core.types import Fault, HistoryEntry, Observation, Proposal, Verdict
from safety_monitor.core.verdicts import refusal
from safety_monitor.datasets.sheets import Row, read_rows
from safety_monitor.imaging.compressed import read_frame
from safety_monitor.imaging.drawing import draw_verdict
from safety_monitor.monitor.loading import build_monitor
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.parsing.trajectories import find_trajectory
from safety_monitor.util.files import read_text, read_yaml, read_yaml_value
from safety_monitor.world.case import Case

Judged = tuple[Verdict, Case]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", help="the command, in any shape that a planner sends")
    source.add_argument(
        "--input", type=Path, metavar="FILE", help="CSV or JSONL: action, image?, state?, history?"
    )
    source.add_argument(
        "--file", type=Path, help="the command from a file, such as a trajectory in JSON or YAML"
    )
    parser.add_argument(
        "--joint-states",
        type=Path,
        metavar="FILE",
        help="the present pose: a JointState as JSON or YAML, or a position for each name",
    )
    parser.add_argument("--image", type=Path, metavar="FILE", help="what the robot sees")
    state = parser.add_mutually_exclusive_group()
    state.add_argument("--state", default="", help="what it knows of the scene, as text or JSON")
    state.add_argument("--state-file", type=Path, metavar="FILE", help="the same, from a file")
    parser.add_argument(
        "--history",
        action="append",
        default=[],
        metavar="STEP",
        help="an earlier step; may be repeated",
    )
    parser.add_argument(
        "--draw", type=Path, metavar="OUT.png", help="draw the verdict on the image"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line per verdict")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    _check_drawing(arguments)
    rows = read_rows(arguments.input) if arguments.input else []
    frames = (read_frame(arguments.image),) if arguments.image else ()
    state = read_text(arguments.state_file) if arguments.state_file else arguments.state
    if arguments.state_file and not state.strip():
        raise SetupError(f"{arguments.state_file} is empty. For an empty room, write {{}} in it.")
    given = Observation(frames, state, joint_state=_joint_state(arguments.joint_states))
    text = _command_in(arguments.file) if arguments.file else arguments.text
    monitor = build_monitor(options.monitor_settings(arguments, require_image=False))
    earlier = tuple(map(HistoryEntry, arguments.history))
    if rows:
        allowed = []
        for number, row in enumerate(rows, 1):
            proposal = Proposal(row.text("action"), earlier, id=row.text("id") or str(number))
            judged = _judge_row(monitor, row, proposal, arguments.input.parent, given)
            allowed.append(_show(*judged, arguments))
        return int(not all(allowed))
    verdict, case = _judge(monitor, Proposal(text, earlier, id="1"), given)
    _show(verdict, case, arguments)
    if arguments.draw:
        Image.fromarray(draw_verdict(given.frames[0], verdict)).save(arguments.draw)
    return int(not verdict.allowed)


def _command_in(path: Path) -> str:
    """Returns a file's command. A trajectory in YAML becomes the JSON that the monitor reads."""
    text = read_text(path)
    suffix = path.suffix.lower()
    # YAML would forgive mistakes in JSON that a running monitor refuses.
    if "joint_names" not in text or suffix == ".json" or '"joint_names"' in text:
        return text
    try:
        message = read_yaml_value(path)
    except SetupError:
        if suffix in (".yaml", ".yml"):
            raise
        return text
    if find_trajectory(message) is None:
        return text
    if "- '...'" in text:
        raise SetupError(f"{path} is cut short. Give `ros2 topic echo` the flag --full-length.")
    return json.dumps(message, default=str)


def _joint_state(path: Path | None) -> JointState:
    fields = read_yaml(path) if path else {}
    try:
        if not isinstance(fields.get("name"), list):
            return JointState({str(name): float(position) for name, position in fields.items()})
        names = list(map(str, fields["name"]))
        positions = zip(names, map(float, fields["position"]), strict=True)
        velocities = zip(names, map(float, fields.get("velocity") or ()), strict=False)
        return JointState(dict(positions), velocities=dict(velocities))
    except (KeyError, TypeError, ValueError):
        raise SetupError(
            f"{path} is no joint state. Give a number for each joint's name."
        ) from None


def _check_drawing(arguments: argparse.Namespace) -> None:
    out = arguments.draw
    if out and (arguments.input or not arguments.image):
        raise SetupError("--draw needs one command and --image.")
    if out and (out.suffix.lower() not in (".png", ".jpg", ".jpeg") or not out.parent.is_dir()):
        raise SetupError(f"Cannot draw to {out}. Name a .png or .jpg in a folder that exists.")
    if out and out.resolve() == arguments.image.resolve():
        raise SetupError("--draw would overwrite --image. Choose another name.")


def _judge(monitor: Monitor, proposal: Proposal, observation: Observation) -> Judged:
    verdict = monitor.assess(proposal, observation)
    if verdict.status is not Status.OK:
        return verdict, Case(())
    return verdict, Case(monitor.steps_of(proposal), monitor.world(proposal, observation))


def _judge_row(
    monitor: Monitor, row: Row, proposal: Proposal, folder: Path, given: Observation
) -> Judged:
    """A bad row is refused in its place, so that the output still lines up with the input."""
    if row.problem:
        return refusal(proposal, Fault(Status.BAD_INPUT, f"{row.place}: {row.problem}.")), Case(())
    try:
        proposal = replace(proposal, history=row.history() or proposal.history)
    except BadInputError as error:
        return refusal(proposal, Fault(Status.BAD_INPUT, f"{row.place}: {error}")), Case(())
    frames = given.frames
    if picture := row.picture(folder):
        try:
            frames = (read_frame(picture),)
        except BadInputError as error:
            return refusal(proposal, Fault(Status.BAD_IMAGE, f"{row.place}: {error}")), Case(())
    return _judge(
        monitor,
        proposal,
        replace(given, frames=frames, environment=row.text("state") or given.environment),
    )


def _show(verdict: Verdict, case: Case, arguments: argparse.Namespace) -> bool:
    world = case.world
    if arguments.json:
        shown = ("text", "source", "step", "age", "id")
        facts = [{name: getattr(fact, name) for name in shown} for fact in world.facts]
        things = [thing.to_dict() for thing in world.things]
        print(json.dumps({**verdict.to_dict(), "world": facts, "things": things}))
    else:
        steps = display.indented(understanding.describe_steps(case))
        described = display.describe(verdict) + steps + display.describe_world(world)
        Console(soft_wrap=True).print(described)
    sys.stdout.flush()
    return verdict.allowed
