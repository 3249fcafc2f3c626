"""The gate's state machine with recorded ports and a clock that the test moves."""

from dataclasses import replace

from safety_monitor.core.types import Frame, Observation
from safety_monitor.gate.commands import Command
from safety_monitor.gate.gate import Gate
from safety_monitor.gate.settings import GateSettings
from safety_monitor.gate.state import Latches
from safety_monitor.gate.stops import stop_in
from safety_monitor.monitor.settings import MonitorSettings
from support.scripted import picture, scripted_monitor

MONITOR = scripted_monitor(MonitorSettings(require_image=False))


class Rig:
    def __init__(self, **settings):
        self.settings = GateSettings(**settings)
        fallback = self.settings.fallback_command
        self.gate = Gate(self.settings, self, Command(fallback) if fallback else None)
        self.now = 100.0
        self.listening = True
        self.proposals, self.robot, self.rerouted, self.outcomes, self.feedback = [], [], [], [], []
        self.stops, self.kept, self.warnings, self.sources = 0, Latches(), [], 0

    def propose(self, proposal):
        self.proposals.append(proposal)

    def release(self, command):
        if self.listening or command.is_stop:
            self.robot.append(command.payload or command.text)
        return self.listening

    def reroute(self, command):
        self.rerouted += [command.text] * self.listening
        return self.listening

    def report(self, outcome, command):
        self.outcomes.append(outcome)

    def tell_planner(self, sentence):
        self.feedback.append(sentence)

    def stop_robot(self):
        self.stops += 1

    def keep(self, latches):
        self.kept = latches

    def warn(self, event, detail):
        self.warnings.append(event)

    def wait(self, seconds, *, alive=True, fault=None):
        for _ in range(round(seconds / 0.05)):
            self.now += 0.05
            if alive:
                self.gate.on_heartbeat(self.now, True, fault, self.sources)
            self.gate.tick(self.now)
        return self

    def send(self, *texts):
        for text in texts:
            stop = stop_in(text, self.settings.stop_commands)
            command_id = self.gate.submit(
                Command(text, payload=stop, is_stop=stop is not None), self.now
            )
        return command_id

    def verdict(self, proposal=None, *, red=False, seed=0, environment="", **changes):
        observation = Observation((Frame(picture(red, seed), "camera"),), environment)
        verdict = MONITOR.assess(proposal or self.proposals[-1], observation)
        return replace(verdict, **{"latency_ms": 0.0, **changes})

    def answer(self, **options):
        self.gate.on_verdict(self.verdict(**options), self.now)

    @property
    def endings(self):
        return [(outcome.text, outcome.outcome.value, outcome.reason) for outcome in self.outcomes]

    @property
    def state(self):
        return self.gate.state(self.now)


def ready(**settings):
    return Rig(**settings).wait(1)
