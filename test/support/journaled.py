"""The gate's state machine with a real journal, wired as its node wires it."""

import resource
import time
from contextlib import contextmanager

from safety_monitor.ros.gate_records import GateRecords
from support.rig import Rig


class JournaledRig(Rig):
    def __init__(self, path, **settings):
        super().__init__(journal=str(path), **settings)
        self.now = time.monotonic()
        self.records = GateRecords(self.settings, self.gate, "gate_node")
        self.journal = self.records.journal
        self.wait(0.6)

    def release(self, command):
        if not command.is_stop:
            self.journal.add_command(command, "", self.now)
        return super().release(command)

    def keep(self, latches):
        self.journal.keep(latches)

    def carry_out(self, *texts):
        for text in texts:
            self.send(text)
            self.answer()
        return self

    def kill(self):
        """Lets go of the file as a dead process would, with no last write."""
        self.journal.file.close()

    @property
    def remembered(self):
        return [entry.text for entry in self.gate.history.entries(self.now) if entry.done]


@contextmanager
def full_disk():
    """No file of this process can take a byte."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
