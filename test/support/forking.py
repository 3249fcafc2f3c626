"""Runs a module as `python -m` would, in a process that is forked from one that has its imports.

Imports are half of what a test of the nodes costs. ROS itself is loaded only after the fork. The
tests of the commands and of the tutorials still start the nodes as users do.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["support.preloaded"])


class ForkedProcess:
    """It has as much of `subprocess.Popen` as the tests use."""

    def __init__(self, module, arguments, log_path, **more_environment):
        given = module, arguments, log_path, {**os.environ, **more_environment}
        self._process = _CONTEXT.Process(target=_run, args=given)
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)


def _run(module, arguments, log_path, environment):
    os.environ.clear()
    os.environ.update(environment)
    log = os.open(log_path, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(log, stream)
    sys.argv = [module, *arguments]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
