"""Replays many bags: here, in several processes or on Ray. Finished ones are not done again."""

import json
import multiprocessing
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from safety_monitor import __version__
from safety_monitor.core.errors import SetupError
from safety_monitor.models.cache import digest
from safety_monitor.monitor.monitor import Monitor
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.replay.job import ROWS, SUMMARY, Job, frame_file, replay_bag
from safety_monitor.replay.results import Replayed, Summary, read_results
from safety_monitor.util.paths import resource

Builder = Callable[[MonitorSettings], Monitor]


@dataclass(frozen=True)
class Task:
    path: Path
    name: str
    folder: Path

    def summary(self) -> Summary:
        return Summary.model_validate_json((self.folder / SUMMARY).read_text("utf-8"))

    @property
    def done(self) -> bool:
        """A guard's failure may pass, so it is not kept."""
        return (self.folder / SUMMARY).exists() and not self.summary().guard_errors

    def rows(self) -> Iterator[tuple[Replayed, Path | None]]:
        """Each with its frame's file, in order of time."""
        for row in sorted(read_results(self.folder / ROWS), key=lambda row: row.offset):
            frame = frame_file(self.folder, row)
            yield row, frame if frame.exists() else None


def plan(bags: Sequence[Path], job: Job, work: Path) -> list[Task]:
    """A task's folder is named for everything that could change its result."""
    settings = job.monitor
    used = [settings.probe.file or resource("probe.safetensors"), *settings.probe.extra_probes]
    used += [*settings.rules.files, *settings.skills, *settings.law_files]
    used += [resource("laws"), resource("kinds")]
    used += [*settings.scene.packs, resource("packs"), settings.vlm.model, settings.vlm.prompt_file]
    models = [_fingerprint(Path(name).expanduser()) for name in used if name]
    return [
        Task(
            path.resolve(), name, work / digest(__version__, job, models, name, _fingerprint(path))
        )
        for path, name in zip(bags, _names(bags), strict=True)
    ]


def _fingerprint(path: Path) -> list[tuple[str, int, int]]:
    files = [
        file for file in (sorted(path.iterdir()) if path.is_dir() else [path]) if file.is_file()
    ]
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def _names(bags: Sequence[Path]) -> list[str]:
    """The end of each path, and more of it only where two would be alike."""
    parts, depths = [path.resolve().parts for path in bags], [1] * len(bags)
    while True:
        names = [
            "/".join(path_parts[-depth:]) for path_parts, depth in zip(parts, depths, strict=True)
        ]
        counts = Counter(names)
        if len(counts) == len(names):
            return [name.encode(errors="backslashreplace").decode() for name in names]
        depths = [depth + (counts[name] > 1) for name, depth in zip(names, depths, strict=True)]


def run(
    tasks: Sequence[Task], job: Job, build: Builder, jobs: int = 1, ray: str = ""
) -> Iterator[Task]:
    """Yields each task, in order, once it is done."""
    left = [task for task in tasks if not task.done]
    jobs = min(jobs, len(left))
    if jobs > 1 and not (ray or job.monitor.threads):
        share = max((os.cpu_count() or 1) // jobs, 1)
        job = replace(job, monitor=job.monitor.model_copy(update={"threads": share}))
    if ray and left:
        done = _on_ray(left, job, build, ray)
    elif jobs > 1:
        done = _in_processes(left, job, build, jobs)
    else:
        done = map(partial(_replay, job, build), left)
    for task in tasks:
        if task in left:
            next(done)
        yield task
    next(done, None)


@lru_cache(maxsize=1)
def _monitor(build: Builder, settings: str) -> Monitor:
    return build(MonitorSettings(**json.loads(settings)))


def _replay(job: Job, build: Builder, task: Task) -> None:
    monitor = partial(_monitor, build, job.monitor.model_dump_json())
    replay_bag(task.path, task.name, job, monitor, task.folder)


def _in_processes(tasks: Sequence[Task], job: Job, build: Builder, jobs: int) -> Iterator[None]:
    # A forked process would inherit the model libraries' locks without their threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(partial(_replay, job, build), tasks)
    except BrokenProcessPool:
        raise SetupError("A replay process died, most likely for memory. Lower --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _replay_elsewhere(job: Job, build: Builder, task: Task) -> dict[str, bytes] | SetupError:
    """The cluster's machines share the bags with the caller, but not its output folder."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            if not task.path.exists():
                raise SetupError(f"A Ray worker cannot see {task.path}. Mount it on every node.")
            _replay(job, build, replace(task, folder=Path(folder)))
        except SetupError as error:
            return error
        return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def _on_ray(tasks: Sequence[Task], job: Job, build: Builder, address: str) -> Iterator[None]:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    local: dict[str, Any] = {}
    if address == "local":
        # Ray reads this on import. Without it, it listens on the machine's outer address.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
        local = {"include_dashboard": False, "_node_ip_address": "127.0.0.1"}
    try:
        import ray
    except ImportError:
        raise SetupError('--ray needs Ray. Install it with `pip install ".[ray]"`.') from None
    job = replace(job, monitor=job.monitor.model_copy(update={"threads": job.monitor.threads or 1}))
    try:
        ray.init(address, log_to_driver=False, logging_level="ERROR", **local)
        remote = ray.remote(num_cpus=job.monitor.threads)(_replay_elsewhere)
        results = [remote.remote(job, build, task) for task in tasks]
        for task in tasks:
            files = ray.get(results.pop(0))
            if isinstance(files, SetupError):
                raise files
            task.folder.mkdir(parents=True, exist_ok=True)
            for name in sorted(files, key=lambda name: name == SUMMARY):
                (task.folder / name).write_bytes(files[name])
            yield None
    except (ConnectionError, ValueError, ray.exceptions.RayError) as error:
        raise SetupError(f"Ray at {address} failed: {error}") from error
    finally:
        ray.shutdown()
