import functools
import gc
import json
import os
import secrets
import signal
import tempfile
from pathlib import Path

import pytest

# Before rclpy is imported, and inherited by every process that a test starts.
ROOT = Path(__file__).resolve().parents[1]
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_DOMAIN_ID"] = str(30 + secrets.randbelow(60))
# Fast DDS 2 reads the first name, and Fast DDS 3 the second.
DDS_PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
for name in DDS_PROFILE_VARIABLES:
    os.environ[name] = str(ROOT / "test/support/udp_only.xml")
os.environ["XDG_STATE_HOME"] = (STATE := tempfile.TemporaryDirectory()).name
os.environ.pop("ROS_STATIC_PEERS", None)
# Several test processes share the cores, so a thread that waits must sleep and not spin.
os.environ["OMP_WAIT_POLICY"] = "PASSIVE"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["PYTHONPATH"] = os.pathsep.join(
    [
        str(ROOT),
        str(ROOT / "test"),
        str(ROOT / "examples"),
        *filter(None, [os.environ.get("PYTHONPATH")]),
    ]
)
# A shell starts background jobs with Ctrl-C ignored, and the tests' processes would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# With torch and every test loaded, Python's usual searches for cycles are slow.
gc.set_threshold(50_000)

SMALL_MODEL_FIXTURES = {"small_model", "tuned"}
MODEL_FIXTURES = {"default_monitor", *SMALL_MODEL_FIXTURES}
# In one process, the tests of the nodes would end a minute after all the others.
WITH_THE_PAGES = {"test_motion", "test_world"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests of nodes mostly wait, so they run beside those of models, which are loaded once."""
    for item in items:
        if MODEL_FIXTURES.intersection(item.fixturenames):
            item.add_marker("models")
        if "stack" in item.fixturenames:
            item.add_marker("nodes")
        if process := process_for(item):
            item.add_marker(pytest.mark.xdist_group(process))


def pytest_collection_finish():
    gc.freeze()


def process_for(item):
    if item.get_closest_marker("models"):
        is_small = SMALL_MODEL_FIXTURES.intersection(item.fixturenames)
        return "small_models" if is_small or "random_weights" in item.name else "default_models"
    if item.get_closest_marker("nodes"):
        is_of_a_node = item.path.parent.name == "ros" and item.path.stem not in WITH_THE_PAGES
        return "nodes" if is_of_a_node else "pages_and_tools"
    # The rest go to whichever process is free first.
    return ""


@pytest.fixture(scope="session")
def cases(data_folder):
    """Reads a file of reported inputs, from beside the data folder."""
    folder = data_folder.parent / "cases"
    if not folder.is_dir():
        pytest.skip("there is no cases folder beside the data folder")
    return lambda name: [json.loads(line) for line in (folder / name).read_text().splitlines()]


@pytest.fixture(scope="session")
def data_folder():
    folder = os.environ.get("SAFETY_MONITOR_DATA")
    if not folder:
        pytest.skip("SAFETY_MONITOR_DATA does not name a folder of the public data sets")
    return Path(folder)


@pytest.fixture(scope="session")
def small_model():
    from safety_monitor.models.hub import fetch

    return fetch("HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.fixture(scope="session")
def default_monitor():
    from safety_monitor import load_monitor

    return load_monitor(require_image=False)


@pytest.fixture
def stack():
    """Starts real gate and monitor processes in a fresh namespace."""
    from support.stack import Stack

    with Stack() as started:
        yield started


@pytest.fixture
def shared_memory(stack, monkeypatch):
    """Lets the nodes receive through shared memory, as large frames and bursts overflow UDP."""
    for name in DDS_PROFILE_VARIABLES:
        monkeypatch.delenv(name)


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and gives its exit code, output and errors."""
    from safety_monitor.cli.main import main

    return lambda *arguments: (main([*map(str, arguments)]), *capsys.readouterr())


@pytest.fixture
def scripted_cli(cli, monkeypatch):
    from support.scripted import scripted_monitor

    monkeypatch.setattr("safety_monitor.monitor.loading.build_monitor", scripted_monitor)
    return cli


@pytest.fixture(scope="session")
def tuned(tmp_path_factory):
    """Gives the folder of a toy model that `finetune` has taught to fear red pictures."""
    from safety_monitor.cli.main import main
    from support import tiny_models

    @functools.cache
    def tune(family):
        folder = tmp_path_factory.mktemp(family)
        base = getattr(tiny_models, f"tiny_{family}")(folder / "base")
        recipe = ["--learning-rate", "3e-3", "--epochs", "20", "--batch", "2", "--image-side", "64"]
        sheet, out = str(tiny_models.red_sheet(folder)), folder / "tuned"
        assert main(["finetune", sheet, "--model", str(base), "--out", str(out), *recipe]) == 0
        return out

    return tune
