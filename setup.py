"""The pip route: drives CMakeLists.txt to compile the messages. colcon never runs this file."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Command, Distribution, setup
from setuptools.command.build import build

SOURCE = Path(__file__).resolve().parent
# For a laptop or GPU host, where everything but the nodes works without ROS.
WITH_ROS = not os.environ.get("SAFETY_MONITOR_NO_ROS")
ROS_WHEELS = [
    "ros-jazzy-rclpy[fastrtps]==7.1.6",
    "ros-jazzy-diagnostic-msgs==5.3.6",
    "ros-jazzy-geometry-msgs==5.3.6",
    "ros-jazzy-sensor-msgs==5.3.6",
    "ros-jazzy-std-srvs==5.3.6",
    "ros-jazzy-trajectory-msgs==5.3.6",
]


def requirements() -> list[str]:
    lines = (SOURCE / "requirements.txt").read_text("utf-8").splitlines()
    libraries = [line for line in lines if line and not line.startswith("#")]
    return libraries + (ROS_WHEELS if WITH_ROS else [])


def build_with_cmake(work: Path) -> Path:
    """Build and install into a staging prefix, and return it."""
    if os.environ.get("ROS_DISTRO") and "/opt/ros" in os.environ.get("AMENT_PREFIX_PATH", ""):
        sys.exit("A system ROS is sourced, and pip would add a second one. Build with colcon.")
    spec = importlib.util.find_spec("ament_package")
    if spec is None or spec.origin is None:
        sys.exit("The ROS wheels exist for x86-64 Linux only. See docs/install.md for the others.")
    # <prefix>/lib/python3.X/site-packages/ament_package/__init__.py
    prefix = str(Path(spec.origin).parents[4])
    environment = {**os.environ, "AMENT_PREFIX_PATH": prefix, "CMAKE_PREFIX_PATH": prefix}
    # pip's isolated prefix moves on every run, so an earlier CMake cache is of no use.
    shutil.rmtree(work, ignore_errors=True)
    options = [
        "-GNinja",
        "-DBUILD_TESTING=OFF",
        f"-DCMAKE_INSTALL_PREFIX={work / 'stage'}",
        f"-DPython3_EXECUTABLE={sys.executable}",
        "-DPYTHON_INSTALL_DIR=python",
    ]
    for arguments in (["-S", SOURCE, "-B", work, *options], ["--build", work, "-t", "install"]):
        subprocess.run(["cmake", *arguments], env=environment, check=True)
    return work / "stage"


class BuildPackage(Command):
    editable_mode = False

    def initialize_options(self) -> None:
        pass

    def finalize_options(self) -> None:
        pass

    def run(self) -> None:
        if self.editable_mode:
            sys.exit("An editable install would lack the messages. Use `make setup` instead.")
        places = self.get_finalized_command("build")
        module = Path(places.build_lib) / "safety_monitor"
        if not WITH_ROS:
            shutil.copytree(SOURCE / "resource", module / "resource", dirs_exist_ok=True)
            shutil.copytree(SOURCE / "msg", module / "resource" / "msg", dirs_exist_ok=True)
            return
        stage = build_with_cmake(Path(places.build_temp).resolve())
        clutter = shutil.ignore_patterns("__pycache__", "*.c")
        shutil.copytree(stage / "python" / module.name, module, ignore=clutter, dirs_exist_ok=True)
        self.distribution.data_files = [
            (str(path.parent.relative_to(stage)), [os.path.relpath(path)])
            for folder in ("include", "lib", "share")
            for path in (stage / folder).rglob("*")
            if path.is_file()
        ]


class Build(build):
    sub_commands = [*build.sub_commands, ("build_package", None)]  # noqa: RUF012


class CompiledDistribution(Distribution):
    """Both are true only once BuildPackage has run, which is too late for setuptools to notice."""

    def has_ext_modules(self) -> bool:
        return WITH_ROS

    def has_data_files(self) -> bool:
        return WITH_ROS


setup(
    distclass=CompiledDistribution,
    cmdclass={"build": Build, "build_package": BuildPackage},
    install_requires=requirements(),
)
