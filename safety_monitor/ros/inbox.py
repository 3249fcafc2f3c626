"""Takes the planner's commands, and lets a stop overtake a backlog of them."""

from collections import deque
from collections.abc import Callable
from typing import Any

from safety_monitor.gate.commands import Command
from safety_monitor.ros import qos

# Reading a command costs far less than answering it, so reading runs well ahead. Both are
# bounded per turn, so that heartbeats and the halt keep their pace during a flood.
_READ_PER_TURN, _ANSWERED_PER_TURN = 400, 10


class Inbox:
    def __init__(
        self,
        node: Any,
        topic: str,
        message_type: Any,
        *,
        read: Callable[[Any], Command],
        submit: Callable[[Command], object],
        overtaken: Callable[[Command], object] | None,
    ) -> None:
        """`overtaken` gets the commands that a stop went past. With None, order is kept."""
        self._type = message_type
        self._read, self._submit, self._overtaken = read, submit, overtaken
        self._backlog: deque[Command] = deque()
        self._overtaken_count = 0
        self._more = node.create_guard_condition(self._turn)
        self._subscription = node.create_subscription(message_type, topic, self._turn, qos.COMMANDS)

    def drain(self) -> list[Command]:
        commands, self._overtaken_count = list(self._backlog), 0
        self._backlog.clear()
        return commands

    def _turn(self, message: Any = None) -> None:
        if message is not None:
            self._accept(message)
        for _ in range(min(_READ_PER_TURN, qos.COMMANDS.depth - len(self._backlog))):
            # rclpy has no public way to take a message outside the executor.
            with self._subscription.handle:
                taken = self._subscription.handle.take_message(self._type, False)
            if taken is None:
                break
            self._accept(taken[0])
        for _ in range(min(_ANSWERED_PER_TURN, len(self._backlog))):
            if self._overtaken and self._overtaken_count:
                self._overtaken_count -= 1
                self._overtaken(self._backlog.popleft())
            else:
                self._submit(self._backlog.popleft())
        if self._backlog:
            self._more.trigger()

    def _accept(self, message: Any) -> None:
        command = self._read(message)
        if command.is_stop and self._overtaken:
            self._overtaken_count = len(self._backlog)
            self._submit(command)
        else:
            self._backlog.append(command)
