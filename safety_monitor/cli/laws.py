"""List the laws in force, and check a site's files of kinds and laws."""

import argparse
import json
from pathlib import Path

from rich.console import Console

from safety_monitor.cli import display, options
from safety_monitor.guards.laws.guard import LawsGuard
from safety_monitor.guards.laws.schema import LawFile
from safety_monitor.guards.laws.settings import LawsSettings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="default: those in law_files")
    add("--schema", action="store_true", help="print the format's JSON Schema, for editors")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    if arguments.schema:
        print(json.dumps(LawFile.model_json_schema(), indent=1))
        return 0
    given = {"law_files": list(map(str, arguments.files))} if arguments.files else {}
    settings = options.monitor_settings(arguments, **given).of_guard("laws", LawsSettings)
    guard = LawsGuard(settings)
    laws = [law for law in guard.book.laws.values() if law.place or not arguments.files]
    rows = [
        (law.id, "review" if law.id in settings.review else settings.on_unsafe, law.entry.hazard)
        for law in laws
    ]
    Console().print(display.table("", ("id", "does", "hazard"), rows))
    print(f"{len(guard.book.laws)} laws and {len(guard.kinds):,} kinds are in force.")
    return 0
