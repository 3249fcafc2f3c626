"""Real node processes, and a plain rclpy node that plays planner, camera and robot."""

import itertools
import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections import defaultdict

from diagnostic_msgs.msg import DiagnosticArray
from sensor_msgs.msg import Image
from std_msgs.msg import Bool, String

from safety_monitor import msg
from safety_monitor.ros import qos
from safety_monitor.ros.inputs import image_message
from safety_monitor.ros.session import Session
from support.forking import ForkedProcess
from support.scripted import SCRIPTED, picture

MODULES = {
    "gate": "safety_monitor.ros.gate_node",
    "filter": "safety_monitor.ros.filter_node",
    "monitor": "safety_monitor.ros.monitor_node",
    "real_monitor": "safety_monitor.ros.monitor_node",
}
# A loaded test machine must not look like a dead monitor, except where a test sets this itself.
PATIENT = {"heartbeat_timeout": 1.5, "resume_after": 0.2}


class Stack(Session):
    def __init__(self):
        self.namespace = f"/test_{secrets.token_hex(4)}"
        super().__init__("tester", self.namespace)
        self.processes, self.logs, self.heard = {}, {}, defaultdict(list)
        self._every_log = []
        self.forks = True
        """A test of how Python itself ends sets this to False."""
        self.red = False
        self.camera = self.planner = None
        self._seeds = itertools.count()
        self.listen("safety/outcome", msg.Outcome)
        self.listen("safety/state", msg.State, qos.LATCHED)
        self.listen("safety/halt", Bool, qos.NEWEST)
        self.listen("/diagnostics", DiagnosticArray, 50)
        self.node.create_timer(0.05, self._film)

    def listen(self, topic, kind, profile=qos.COMMANDS):
        return self.node.create_subscription(kind, topic, self.heard[topic].append, profile)

    def spawn(self, role, *arguments, **parameters):
        command = ["--ros-args", "-r", f"__ns:={self.namespace}"]
        parameters = SCRIPTED | parameters if role == "monitor" else parameters
        for name, value in parameters.items():
            command += ["-p", f"{name}:={json.dumps(value)}"]
        return self.run_module(role, MODULES[role], [*command, *arguments])

    def run_module(self, role, module, arguments, **environment):
        self.logs[role] = log = tempfile.NamedTemporaryFile("w+")  # noqa: SIM115
        self._every_log.append(log)
        if self.forks:
            self.processes[role] = ForkedProcess(module, arguments, log.name, **environment)
        else:
            command = [sys.executable, "-m", module, *arguments]
            self.processes[role] = subprocess.Popen(
                command, stdout=log, stderr=log, env=os.environ | environment
            )
        return self.processes[role]

    def start(self, *, gate=None, monitor=None, camera=True, kind=String, role="monitor"):
        self.planner = self.node.create_publisher(kind, "planner/action", qos.COMMANDS)
        self.driver = self.listen("robot/action", kind)
        if camera:
            self.camera = self.node.create_publisher(Image, "camera/image_raw", qos.NEWEST)
        self.spawn("gate", **{**PATIENT, **(gate or {})})
        fast = {"perception_rate": 20.0} if role == "monitor" else {}
        self.spawn(role, **{**fast, **(monitor or {})})
        self.until(lambda: self.state and self.state.monitor_ready, 600)
        self.until(self.planner.get_subscription_count)
        if camera:
            halts = self.heard["safety/halt"]
            self.until(lambda: not self.state.halted and halts and not halts[-1].data)
        # Each topic is discovered apart, and only a halt that has ended shows that all were.
        if not camera or self.state.mode == "shadow":
            # The gate may have found the monitor seconds before this node does.
            self.until(lambda: self.node.count_publishers("safety/verdict"))
            self.pause(1.0)
        return self

    def until(self, done, timeout=20):
        def crashed():
            return any((it.poll() or 0) > 0 for it in self.processes.values())

        in_time = self.spin_until(lambda: crashed() or done(), timeout)
        assert in_time, "\n".join(map(self.log, self.logs))
        assert not crashed(), "\n".join(map(self.log, self.logs))

    def pause(self, seconds):
        self.spin_until(lambda: False, seconds)

    def send(self, *commands):
        """Publish in a burst, and return the outcomes."""
        outcomes, start = self.heard["safety/outcome"], len(self.heard["safety/outcome"])
        for command in commands:
            self.planner.publish(String(data=command) if isinstance(command, str) else command)
        self.until(lambda: len(outcomes) >= start + len(commands), 60)
        self.pause(0.05)
        return outcomes[start:]

    def ending(self, command):
        outcome = self.send(command)[0]
        return outcome.outcome, outcome.reason

    def call(self, kind, name, **fields):
        client = self.node.create_client(kind, name)
        self.until(client.service_is_ready)
        answer = client.call_async(kind.Request(**fields))
        self.until(answer.done)
        return answer.result()

    def log(self, role):
        self.logs[role].seek(0)
        return self.logs[role].read()

    def diagnosed(self, words):
        statuses = (status for array in self.heard["/diagnostics"] for status in array.status)
        return any(words in it.message and it.name.startswith(self.namespace) for it in statuses)

    @property
    def state(self):
        return self.heard["safety/state"][-1] if self.heard["safety/state"] else None

    @property
    def robot(self):
        return [message.data for message in self.heard["robot/action"]]

    def kill(self, role):
        self.processes[role].kill()
        self.processes[role].wait()

    def close(self):
        for process in self.processes.values():
            process.terminate()
        for role, process in self.processes.items():
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:
                self.kill(role)
        for log in self._every_log:
            log.close()
        super().close()

    def _film(self):
        if self.camera:
            self.camera.publish(self.frame())

    def frame(self):
        return image_message(picture(self.red, next(self._seeds)))
