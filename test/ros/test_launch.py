"""Needs the real `ros2 launch`, which the ROS wheels do not have."""

import shutil
import signal
import subprocess

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("ros2"), reason="ros2 launch is not installed")


def test_arguments_outrank_the_parameter_file(stack, tmp_path):
    file = tmp_path / "parameters.yaml"
    file.write_text(
        "/**: {ros__parameters: {guards: [probe]}}\n"
        "/**/gate_node: {ros__parameters: {mode: shadow}}\n"
    )
    arguments = [f"namespace:={stack.namespace}", f"params_file:={file}", "mode:=enforce"]
    launch = subprocess.Popen(
        ["ros2", "launch", "safety_monitor", "safety_monitor.launch.py", *arguments]
    )
    try:
        stack.until(lambda: stack.state and stack.state.monitor_ready, 600)
        assert (stack.state.mode, stack.state.halt_reason in ("no_monitor", "no_image")) == (
            "enforce",
            True,
        )
    finally:
        launch.send_signal(signal.SIGINT)
    assert launch.wait(30) == 0
