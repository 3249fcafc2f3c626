"""Watches the goals on the robot's action server: whose they are, and whether a cancel took."""

import math
import time
from collections.abc import Callable, Iterable
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.qos import qos_profile_action_status_default

from safety_monitor.ros.process import every

_RUNNING = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)
_ACTIVE = (*_RUNNING, GoalStatus.STATUS_CANCELING)
# Seconds between checks of the cancels that are under way.
_PERIOD = 0.1
# Seconds after which an unanswered cancel is sent again. A request that goes out while DDS is
# still discovering the server is lost.
_ASK_AGAIN_AFTER = 0.5
# A goal that came past the gate is reported for so many seconds after its end.
_FOREIGN_REPORTED_FOR = 3.0


class RobotGoals:
    """Follows the goals on one action server. Each goes by its UUID in hexadecimal."""

    def __init__(
        self,
        node: Any,
        action: str,
        cancel_timeout: float,
        on_status: Callable[[dict[str, int]], None],
        alarm: Callable[[str], None],
    ) -> None:
        self._action = action
        self._cancel_timeout = cancel_timeout
        self._on_status = on_status
        self._alarm = alarm
        self.ours: set[str] = set()
        """The goals that this gate has sent or taken up, until the server shows their end."""
        self._statuses: dict[str, int] | None = None
        self._cancelled_at: dict[str, float] = {}
        self._unanswered: dict[str, tuple[Any, float]] = {}
        self._unstoppable: dict[str, str] = {}
        self._foreign_at = -math.inf
        self._client = node.create_client(CancelGoal, f"{action}/_action/cancel_goal")
        node.create_subscription(
            GoalStatusArray,
            f"{action}/_action/status",
            self._on_statuses,
            qos_profile_action_status_default,
        )
        every(node, _PERIOD, self._follow_cancels)

    @property
    def active(self) -> set[str]:
        return {goal for goal, status in (self._statuses or {}).items() if status in _ACTIVE}

    @property
    def has_foreign(self) -> bool:
        is_recent = time.monotonic() - self._foreign_at < _FOREIGN_REPORTED_FOR
        return is_recent or bool(self.active - self.ours)

    @property
    def unstoppable(self) -> str:
        """Returns why a goal that should have ended is still running, or ""."""
        return next(iter(self._unstoppable.values()), "")

    def cancel(self, goals: Iterable[str]) -> None:
        for goal in goals:
            self._cancelled_at.setdefault(goal, time.monotonic())
            self._ask(goal)

    def end(self, goal: str) -> None:
        self._cancelled_at.pop(goal, None)
        self._unstoppable.pop(goal, None)
        self._stop_waiting(goal)
        if self._statuses and goal in self.active:
            # Its result can come before its last status.
            self._statuses[goal] = GoalStatus.STATUS_UNKNOWN

    def forget_the_server(self) -> None:
        """Ends every goal, because the server is gone and will say no more of them."""
        for goal in self.active | set(self._cancelled_at):
            self.end(goal)

    def _on_statuses(self, message: Any) -> None:
        listed = {
            bytes(entry.goal_info.goal_id.uuid).hex(): entry.status for entry in message.status_list
        }
        # The first message also lists goals that ended before we started.
        known = self._statuses or {
            goal: status for goal, status in listed.items() if status not in _ACTIVE
        }
        self._statuses = listed
        if listed.keys() - known.keys() - self.ours:
            self._foreign_at = time.monotonic()
        self._on_status(listed)
        for goal in (listed.keys() | known.keys()) - self.active:
            self.end(goal)
            self.ours.discard(goal)

    def _ask(self, goal: str) -> None:
        self._stop_waiting(goal)
        request = CancelGoal.Request()
        request.goal_info.goal_id.uuid = list(bytes.fromhex(goal))
        answer = self._client.call_async(request)
        self._unanswered[goal] = answer, time.monotonic()
        answer.add_done_callback(lambda done: self._on_answer(goal, done.result()))

    def _stop_waiting(self, goal: str) -> None:
        if goal in self._unanswered:
            self._client.remove_pending_request(self._unanswered.pop(goal)[0])

    def _on_answer(self, goal: str, answer: Any) -> None:
        if answer is None or goal not in self._cancelled_at:
            return
        self._stop_waiting(goal)
        if answer.return_code in (answer.ERROR_GOAL_TERMINATED, answer.ERROR_UNKNOWN_GOAL_ID):
            self.end(goal)
        elif not answer.goals_canceling and (self._statuses or {}).get(goal) in _RUNNING:
            self._raise(goal, f"The server {self._action} refused to cancel a goal")

    def _follow_cancels(self) -> None:
        now = time.monotonic()
        for goal, (_, asked_at) in list(self._unanswered.items()):
            if now - asked_at > _ASK_AGAIN_AFTER:
                self._ask(goal)
        for goal, cancelled_at in list(self._cancelled_at.items()):
            if now - cancelled_at > self._cancel_timeout:
                late = f"{self._cancel_timeout:g} s after it was cancelled"
                self._raise(goal, f"A goal on {self._action} had not ended {late}")

    def _raise(self, goal: str, what: str) -> None:
        if goal not in self._unstoppable:
            self._unstoppable[goal] = (
                f"{what}. THE ROBOT MAY STILL BE MOVING. Stop it by other means."
            )
            self._alarm(self._unstoppable[goal])
