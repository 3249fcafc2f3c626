"""Parses the command line. Verbs import their heavy libraries only when they run."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence

from safety_monitor import __version__
from safety_monitor.cli import (
    analyze,
    audit,
    bench,
    calibrate,
    check,
    console,
    demo,
    doctor,
    finetune,
    forget,
    laws,
    mission,
    permit,
    prepare,
    replay,
    rules,
    run,
    simulate,
    synthesize,
    train,
    watch,
)
from safety_monitor.cli import eval as evaluate
from safety_monitor.core.errors import BadInputError, SetupError

_VERBS = (
    check,
    rules,
    laws,
    permit,
    run,
    watch,
    mission,
    forget,
    console,
    audit,
    demo,
    simulate,
    prepare,
    doctor,
    replay,
    evaluate,
    calibrate,
    train,
    synthesize,
    finetune,
    analyze,
    bench,
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="safety-monitor", description="Stops robots from carrying out dangerous plans."
    )
    parser.add_argument("--version", action="version", version=__version__)
    verbs = parser.add_subparsers(required=True, metavar="COMMAND")
    for verb in _VERBS:
        name = verb.__name__.rpartition(".")[2]
        options = verbs.add_parser(
            name, help=verb.__doc__, description=verb.__doc__, allow_abbrev=False
        )
        verb.add_arguments(options)
        options.set_defaults(verb=verb)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("safety_monitor").setLevel(logging.INFO)
    try:
        return int(arguments.verb.execute(arguments))
    except (SetupError, BadInputError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(
            f"error: {error}. Check the path, its permissions and the free space.", file=sys.stderr
        )
        return 2
