"""Stands in front of a ROS service, and lets through the calls that the gate releases."""

from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup

from safety_monitor.core.types import Outcome
from safety_monitor.gate.channels import ChannelSettings
from safety_monitor.ros import qos
from safety_monitor.ros.channels.channel import Channel, Host, Reader, Request, parameter_of
from safety_monitor.ros.codec import load_interface


class ServiceChannel(Channel):
    def __init__(self, host: Host, name: str, spec: ChannelSettings) -> None:
        super().__init__(host)
        self._spec = spec
        self._type = load_interface(spec.type, "srv", parameter_of(name, "type"))
        self._reader = Reader(name, spec, self._type.Request, host)
        self._reader.refusal(self._type.Response)
        self._client = host.node.create_client(self._type, spec.robot, qos_profile=qos.CALLS)
        host.node.create_service(
            self._type,
            spec.planner,
            self._on_call,
            qos_profile=qos.CALLS,
            callback_group=ReentrantCallbackGroup(),
        )

    def has_listener(self) -> bool:
        return bool(self._client.service_is_ready())

    def release(self, request: Request) -> bool:
        if not self._client.service_is_ready():
            return False
        request.sent = True
        self._client.call_async(request.message).add_done_callback(
            lambda answer: request.end(answer.result())
        )
        return True

    def problems(self) -> list[str]:
        if self._client.service_is_ready():
            return []
        for request in self.open_requests:
            if request.sent:
                request.end(
                    self._reader.refusal(self._type.Response, "The robot's server is gone.")
                )
        return [f"No service answers on {self._spec.robot}"]

    async def _on_call(self, message: Any, _response: Any) -> Any:
        command = self._reader.command(self._reader.read(message), Request(self, message))
        answer = await self._carry_out(command)
        if isinstance(answer, Outcome):
            return self._reader.refusal(self._type.Response, answer.detail)
        return answer
