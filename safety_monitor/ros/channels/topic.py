"""Guards a topic. A stop overtakes a backlog of commands."""

import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any

from safety_monitor.core.errors import SetupError
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.gate.commands import Command
from safety_monitor.ros import qos
from safety_monitor.ros.channels.channel import Channel, Host, Reader, Request, parameter_of
from safety_monitor.ros.codec import load_interface
from safety_monitor.ros.distributions import publisher_count, subscribe_with_info, take
from safety_monitor.ros.neighbours import Senders, other_publishers

# Reading a command costs far less than answering it, so reading runs well ahead. Both are
# bounded per turn, so that heartbeats and the halt keep their pace during a flood.
_READ_PER_TURN = 400
_ANSWERED_PER_TURN = 10
# Seconds without a backlog after which the drain at shutdown ends.
_QUIET_AFTER = 0.4
# The most seconds for which that drain goes on reading.
_LONGEST_DRAIN = 4.0


class TopicChannel(Channel):
    def __init__(self, host: Host, name: str, spec: ChannelSettings) -> None:
        super().__init__(host)
        self._spec = spec
        node = host.node
        self.type = load_interface(spec.type, "msg", parameter_of(name, "type"))
        self.reader = Reader(name, spec, self.type, host)
        if node.resolve_topic_name(spec.planner) == node.resolve_topic_name(spec.robot):
            raise SetupError(f"{spec.planner} and {spec.robot} are one topic. Give each its own.")
        self._backlog: deque[Command] = deque()
        self._overtaken = 0
        self._senders = Senders()
        self.publisher = node.create_publisher(self.type, spec.robot, qos.COMMANDS)
        self._more = node.create_guard_condition(self._turn)
        self._subscription = subscribe_with_info(
            node, self.type, spec.planner, self._on_message, qos.COMMANDS
        )

    def has_listener(self) -> bool:
        return bool(self.publisher.get_subscription_count())

    def release(self, request: Request) -> bool:
        if not (request.is_stop or self.has_listener()):
            return False
        self.publisher.publish(request.message)
        return True

    def stop(self, *, halt: bool) -> None:
        if halt and self.reader.halt_message:
            self.publisher.publish(self.reader.halt_message)
        if not halt:
            self._overtaken = len(self._backlog)

    def problems(self) -> list[str]:
        return [
            qos.publisher_mismatch(self._host.node, self._spec.planner, self.type),
            qos.subscriber_mismatch(self._host.node, self._spec.robot, self.type),
        ]

    def bypassers(self) -> list[str]:
        return other_publishers(self._host.node, self._spec.robot)

    def drain(self) -> None:
        """Gives an outcome to every command that was sent before a shutdown."""
        started = heard = time.monotonic()
        while (now := time.monotonic()) < min(heard + _QUIET_AFTER, started + _LONGEST_DRAIN):
            self._turn()
            if self._backlog:
                heard = now
            else:
                time.sleep(0.01)
        while self._backlog:
            self._host.gate.submit(self._backlog.popleft(), now)

    def _on_message(self, message: Any, info: Any) -> None:
        self._accept(message, info)
        self._turn()

    def _turn(self) -> None:
        for message, info in self._taken():
            self._accept(message, info)
        for _ in range(min(_ANSWERED_PER_TURN, len(self._backlog))):
            if self._overtaken:
                self._overtaken -= 1
                self._host.gate.cancel_overtaken(self._backlog.popleft())
            else:
                self._host.gate.submit(self._backlog.popleft(), self._host.clock.now())
        if self._backlog:
            self._more.trigger()

    def _taken(self) -> Iterator[tuple[Any, Any]]:
        for _ in range(min(_READ_PER_TURN, qos.COMMANDS.depth - len(self._backlog))):
            taken = take(self._subscription)
            if taken is None:
                return
            yield taken

    def _accept(self, message: Any, info: Any) -> None:
        host, topic = self._host, self._spec.planner
        now = host.clock.now()
        publishers = partial(publisher_count, host.node, self._subscription)
        _, lost = self._senders.identify(info, publishers)
        if lost:
            detail = f"{lost} commands on {topic} never reached the gate, and have no outcome."
            host.warn("loss", f"{detail} Send more slowly.")
        reading = self.reader.read(message)
        if not reading.is_command:
            if reading.cancels and host.settings.mode == "enforce":
                self._overtaken = len(self._backlog)
                host.gate.withdraw_all(topic)
            self.publisher.publish(message)
            return
        late = host.clock.was_stalled(info["source_timestamp"] / 1e9)
        command = self.reader.command(reading, Request(self, message), late=late)
        if command.is_stop and host.settings.mode == "enforce":
            host.gate.submit(command, now)
        else:
            self._backlog.append(command)
