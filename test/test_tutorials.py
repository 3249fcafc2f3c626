"""Each tutorial's `sh` blocks are run in one shell, and print what the `text` block after says."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
BLOCKS = re.compile(r"(?ms)^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?")
NEXT = "the next block begins"


@pytest.mark.lengthy
@pytest.mark.parametrize(
    "name", [pytest.param("planner", marks=pytest.mark.nodes), "nav2_and_arm", "false_stop"]
)
def test_a_tutorial_prints_what_it_says(name, tmp_path):
    blocks = BLOCKS.findall((ROOT / f"docs/tutorials/{name}.md").read_text())
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    shell = subprocess.Popen(
        ["bash", "-ec", f"echo {NEXT}\n".join(commands for commands, _ in blocks)],
        cwd=tmp_path,
        env={**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    try:
        printed = shell.communicate(timeout=300)[0]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(shell.pid, 15)
    assert shell.returncode == 0, printed
    for (_, promised), output in zip(blocks, printed.split(NEXT), strict=True):
        assert [
            line for line in promised.splitlines() if line not in " ".join(output.split())
        ] == []
