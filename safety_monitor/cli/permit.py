"""Draft a permit for one wrong refusal, from its id."""

import argparse
from pathlib import Path

from safety_monitor.cli import options
from safety_monitor.core.errors import SetupError
from safety_monitor.tools.permit_draft import draft_permit, find_verdict
from safety_monitor.util.files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("id", help="of the refusal, from safety/outcome, the audit log or a replay")
    add("--reason", required=True, help="why the step is safe here")
    add(
        "--log",
        type=Path,
        metavar="FILE",
        help="an audit log or `replay --out` (default: audit_log)",
    )
    add("--out", type=Path, metavar="NEW.yaml", help="the rule file to write (default: print it)")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    log = arguments.log or options.gate_settings(arguments).audit_log
    if not log:
        raise SetupError("Give --log, or --params with the gate's audit_log.")
    if not arguments.reason.strip():
        raise SetupError("--reason is empty. Say why the step is safe here.")
    verdict = find_verdict(Path(log).expanduser(), arguments.id.strip())
    text = draft_permit(verdict, arguments.reason)
    if not arguments.out:
        print(text, end="")
        return 0
    options.check_outputs([arguments.out], [])
    if arguments.out.exists():
        raise SetupError(f"{arguments.out} exists. Choose another name.")
    write_whole(arguments.out, text)
    print(f"Wrote {arguments.out}. With it or its folder in `rules`, call safety/reload.")
    return 0
