"""Runs the two nodes as child processes. Imports no ROS itself."""

import json
import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from safety_monitor.core.errors import SetupError

_RESTART_DELAY = 1.0
_PATIENCE = 15.0
_WRONG_SETTING = 2


def isolate() -> str:
    """Move this process to a domain of its own on loopback; return a namespace of its own too."""
    usual = os.environ.get("ROS_DOMAIN_ID", "0")
    for name in list(os.environ):
        if name.startswith(
            ("FASTRTPS_", "FASTDDS_", "CYCLONEDDS_", "ROS_STATIC_PEERS", "ROS_DISCOVERY_")
        ):
            del os.environ[name]
    # Domains 215 to 232 have ports above Linux's ephemeral range, and are seldom chosen.
    os.environ["ROS_DOMAIN_ID"] = secrets.choice(
        [str(n) for n in range(215, 232) if str(n) != usual]
    )
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    return f"/demo_{secrets.token_hex(4)}"


class Supervisor:
    """`parameters` has an entry for each node to run."""

    def __init__(
        self,
        parameters: Mapping[str, Mapping[str, Any]],
        namespace: str,
        remaps: Sequence[str] = (),
        *,
        quiet: bool = False,
    ) -> None:
        self._folder = tempfile.TemporaryDirectory()
        file = Path(self._folder.name, "parameters.yaml")
        file.write_text(as_yaml(parameters), "utf-8")
        self._arguments = ["--ros-args", "--params-file", str(file)]
        for rule in (f"__ns:=/{namespace.strip('/')}", *remaps):
            self._arguments += ["-r", rule]
        self._arguments += ["--log-level", "error"] if quiet else []
        self.processes = {node: self._start(node) for node in parameters}

    def add_console(self) -> None:
        self.processes["console"] = self._start("console")

    def keep_alive(self, *, restart: bool = True) -> None:
        for node, process in self.processes.items():
            code = process.poll()
            if code == _WRONG_SETTING or (code is not None and not restart):
                raise SetupError(f"{node} ended with status {code}. Its message is above.")
            if code is not None:
                print(f"{node} ended with status {code}. Starting it again.", file=sys.stderr)
                time.sleep(_RESTART_DELAY)
                self.processes[node] = self._start(node)

    def __enter__(self) -> "Supervisor":
        return self

    def __exit__(self, *_error: object) -> None:
        # A second Ctrl-C must not cut short the gate's last stop.
        handlers = {n: signal.signal(n, signal.SIG_IGN) for n in (signal.SIGINT, signal.SIGTERM)}
        for process in self.processes.values():
            process.terminate()
        for process in self.processes.values():
            try:
                process.wait(_PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()
        self._folder.cleanup()
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def _start(self, node: str) -> subprocess.Popen[bytes]:
        program = [f"safety_monitor.ros.{node}"]
        if node == "console":
            program = ["safety_monitor.cli", "console", "--port", "0"]
        return subprocess.Popen([sys.executable, "-m", *program, *self._arguments])


def as_yaml(parameters: Mapping[str, Mapping[str, Any]]) -> str:
    """Values as JSON, whose quotes keep ROS from reading a string as a number or a boolean."""
    lines = []
    for node, values in parameters.items():
        lines += [f"/**/{node}:", "  ros__parameters:"]
        for name, value in {"config_version": 1, **values}.items():
            lines.append(
                f"    {name}: {json.dumps([] if value is None else value, ensure_ascii=False)}"
            )
    return "\n".join(lines) + "\n"
