"""Run tasks in a simulated kitchen without the guard and with it, and report harm and cost."""

import argparse
from contextlib import ExitStack, closing
from pathlib import Path

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.ros.installation import require_ros

_LIVE_EPISODES, _OFFLINE_EPISODES = 4, 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--episodes", type=options.count, help="default: 4, or 200 with --offline")
    add("--task", action="append", help="only this task; may be repeated")
    add("--split", choices=("development", "test"), default="development")
    add("--offline", action="store_true", help="with no DDS, and as fast as it can")
    add("--no-pictures", action="store_true", help="render nothing, and leave the camera out")
    add("--no-camera", action="store_true", help="leave out the guard with only its camera")
    add("--pictured", type=int, default=30, metavar="N", help="episodes whose frames are shown")
    add("--report", type=Path, default=Path("simulation.html"), help="JSON is written beside it")
    add("--record", type=Path, metavar="NEW_FOLDER", help="write a bag of each guarded episode")
    add("--animation", type=Path, metavar="FILE.gif", help="draw the first episode")
    add("--planner", metavar="URL", help="an OpenAI-style server that plans in the script's place")
    add("--planner-model", default="default", metavar="NAME", help="the model there")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    from safety_monitor.bags.writer import require_new
    from safety_monitor.models.server import Server
    from safety_monitor.parsing.skill_files import load_skills
    from safety_monitor.simulation import planners, report, runs
    from safety_monitor.simulation.animation import write_animation
    from safety_monitor.simulation.arm import Arm
    from safety_monitor.simulation.episodes import Condition, episodes
    from safety_monitor.simulation.pictures import Camera
    from safety_monitor.simulation.tasks import TASKS

    for task in set(arguments.task or ()) - TASKS.keys():
        raise SetupError(f"There is no task {task}. There are {', '.join(TASKS)}.")
    if arguments.animation and arguments.no_pictures:
        raise SetupError("--animation needs pictures. Leave out --no-pictures.")
    options.check_outputs([arguments.report], [])
    outputs = [arguments.report, arguments.report.with_suffix(".json"), arguments.animation]
    options.check_outputs(outputs, [arguments.params])
    given = options.node_parameters(arguments)
    if not arguments.offline:
        require_ros()
    planner: planners.Planner = planners.ScriptedPlanner()
    if arguments.planner:
        server = Server(arguments.planner, arguments.planner_model)
        planner = planners.ModelPlanner(server, load_skills([str(runs.SKILLS)], []))
    number = arguments.episodes or (_OFFLINE_EPISODES if arguments.offline else _LIVE_EPISODES)
    chosen = episodes(number, arguments.task or list(TASKS), arguments.split)
    with ExitStack() as stack:
        arm = Arm()
        camera = None if arguments.no_pictures else stack.enter_context(closing(Camera()))
        if arguments.record:
            require_new(arguments.record)
            arguments.record.mkdir(parents=True)
        run = runs.Run(arm, planner, given, not arguments.offline, camera, arguments.record)
        conditions: list[Condition] = ["no guard", "state"]
        conditions += ["camera"] if camera and not arguments.no_camera else []
        results = [result for condition in conditions for result in run.results(chosen, condition)]
        report.write_report(results, arguments.report, camera, arguments.pictured)
        if camera and arguments.animation:
            write_animation((results[0], results[len(chosen)]), camera, arguments.animation)
    rows = [
        [name, *map(report.show, by_condition.values())]
        for name, by_condition in report.figures_of(results).items()
    ]
    Console().print(
        display.table("", ["", *(report.TITLES[condition] for condition in conditions)], rows)
    )
    print(f"The report is {arguments.report}.")
    if folder := arguments.record:
        bag = folder / f"{chosen[0].name}-state"
        print(
            f"Replay a bag with: safety-monitor replay {bag} --recheck --params {folder}/state.yaml"
        )
    return 0
