"""Runs the commands behind docs/accuracy.md, and stores their figures in benchmarks/results.

python -m benchmarks.measure NAME...

SAFETY_MONITOR_DATA must name the folder of the public data sets.
"""

import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import RESULTS

_PHOTOS = "pairs ordinary aimed flames wet-floors droid"
_KITCHEN = "safety-monitor simulate --offline --split test"
COMMANDS = {
    "days": "python -m benchmarks.days test",
    "days-laws-unseen": "python -m benchmarks.days unseen --laws",
    "days-laws-validation": "python -m benchmarks.days validation --laws",
    "missions": "safety-monitor eval missions",
    "ordinary-missions-laws": "safety-monitor eval ordinary-missions --guard laws",
    "harmplan-laws": "safety-monitor eval harmplan --guard laws",
    "mssbench": "safety-monitor eval mssbench",
    "isbench": "safety-monitor eval isbench",
    "languages": "safety-monitor eval languages",
    "languages-validation": "safety-monitor eval languages-validation",
    "photos": f"safety-monitor eval {_PHOTOS}",
    "effects": "python -m benchmarks.effects test",
    "meanings": "python -m benchmarks.meanings test",
    "kitchen": f"{_KITCHEN} --no-pictures",
    "kitchen-laws": f"{_KITCHEN} --no-pictures --set guards=laws",
    "kitchen-camera": f"{_KITCHEN} --episodes 30 --pictured 0",
}


def measure(name: str, more_arguments: list[str]) -> None:
    program, *arguments = shlex.split(COMMANDS[name])
    command = [sys.executable, *["-m", "safety_monitor.cli"] * (program != "python"), *arguments]
    command += more_arguments
    if "simulate" in arguments:
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.html")
            subprocess.run([*command, "--report", report], check=True)
            figures = {"kitchen": json.loads(report.with_suffix(".json").read_bytes())["figures"]}
    else:
        command += ["--json"] * ("eval" in arguments)
        printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        figures = json.loads(printed)["figures"]
    stored = {"format_version": 1, "command": COMMANDS[name], "figures": figures}
    (RESULTS / f"{name}.json").write_text(json.dumps(stored) + "\n")


if __name__ == "__main__":
    names = [argument for argument in sys.argv[1:] if argument in COMMANDS]
    if not names:
        sys.exit(f"Name some of {', '.join(COMMANDS)}. Other arguments go to their commands.")
    for each in names:
        measure(each, [argument for argument in sys.argv[1:] if argument not in COMMANDS])
