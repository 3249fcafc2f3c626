"""Search the audit log and its rotated files, by time, outcome and words."""

import argparse
import json
from itertools import islice
from pathlib import Path

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.tools.audit_search import KINDS, Query, search, summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="*", help="all must be in a record, in any letter case")
    add("--log", type=Path, metavar="FILE", help="default: audit_log, from --params")
    add("--outcome", choices=list(map(str, KINDS)), default="", help="or another event")
    add("--since", default="", metavar="TIME", help="such as 2026-03-01T14:30, or 2h")
    add("--until", default="", metavar="TIME")
    add("--limit", type=options.count, default=100, help="the newest so many (default: 100)")
    add("--json", action="store_true", help="print the records whole")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    log = arguments.log or options.gate_settings(arguments).audit_log
    if not log:
        raise SetupError("Give --log, or --params with the gate's audit_log.")
    query = Query(" ".join(arguments.words), arguments.outcome, arguments.since, arguments.until)
    records = list(islice(search(Path(log).expanduser(), query), arguments.limit))
    for record in reversed(records):
        line = summary(record)
        cells = (line[key].replace("\n", " ") for key in ("time", "kind", "text", "cause", "id"))
        shown = display.printable("  ".join(filter(None, cells)))
        print(json.dumps(record) if arguments.json else shown)
    return int(not records)
