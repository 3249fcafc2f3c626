"""For planners that run their tools themselves: a release is leave to go ahead."""

from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from std_msgs.msg import String

from safety_monitor import srv
from safety_monitor.gate.commands import Command
from safety_monitor.gate.stops import stop_in
from safety_monitor.ros import qos
from safety_monitor.ros.channels.channel import Channel, Host, Request
from safety_monitor.ros.convert import to_message
from safety_monitor.ros.process import every

_SOURCE = "planner/submit"


class SubmitChannel(Channel):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._deadlines: dict[Request, float] = {}
        host.node.create_service(
            srv.Submit,
            _SOURCE,
            self._on_call,
            qos_profile=qos.CALLS,
            callback_group=ReentrantCallbackGroup(),
        )
        host.node.create_subscription(String, "planner/done", self._on_done, qos.EVENTS)
        every(host.node, 0.1, self._withdraw_overdue)

    def release(self, request: Request) -> bool:
        return True

    async def _on_call(self, call: Any, response: Any) -> Any:
        # The caller runs the whole text, so a stop with anything beside it is judged.
        is_stop = stop_in(call.text, self._host.settings.stop_commands) == call.text
        request = Request(self, call, is_stop)
        if call.timeout > 0:
            self._deadlines[request] = self._host.clock.now() + call.timeout
        outcome = await self._carry_out(Command(call.text, _SOURCE, request, is_stop))
        self._deadlines.pop(request, None)
        response.outcome = to_message(outcome)
        return response

    def _on_done(self, message: Any) -> None:
        self._host.gate.on_action_done(message.data, source=_SOURCE)

    def _withdraw_overdue(self) -> None:
        """Withdraws the calls that timed out, or the history would gain a step that nobody ran."""
        for request, deadline in list(self._deadlines.items()):
            if self._host.clock.now() > deadline:
                self._host.gate.withdraw(request.id)
