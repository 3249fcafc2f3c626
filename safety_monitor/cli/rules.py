"""Check rule files, and run their examples."""

import argparse
import json
from pathlib import Path

from safety_monitor.cli import display, options
from safety_monitor.core.errors import SetupError
from safety_monitor.guards.rules.guard import RulesGuard
from safety_monitor.guards.rules.schema import RuleFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="default: those in the parameter rules")
    add("--schema", action="store_true", help="print the format's JSON Schema, for editors")
    options.add_settings(parser)


def execute(arguments: argparse.Namespace) -> int:
    if arguments.schema:
        print(json.dumps(RuleFile.model_json_schema(), indent=1))
        return 0
    given = {"rules": list(map(str, arguments.files))} if arguments.files else {}
    settings = options.monitor_settings(arguments, **given).rules
    if not settings.files:
        raise SetupError("Name a rule file, or give --params with the parameter rules.")
    guard = RulesGuard(settings)
    counts = [len(rule.spec.examples.refuse + rule.spec.examples.allow) for rule in guard.rules]
    for rule, count in zip(guard.rules, counts, strict=True):
        print(
            display.printable(
                f"{rule.spec.name}: {f'{count} examples hold' if count else 'no examples'}"
            )
        )
    print(f"{len(guard.rules)} rules and {len(guard.permits)} permits are valid.")
    return 0
