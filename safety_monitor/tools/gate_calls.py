"""Calls one of the gate's services from the command line."""

from typing import Any

from safety_monitor import srv
from safety_monitor.core.errors import SetupError
from safety_monitor.ros.convert import as_extra, wire_text
from safety_monitor.ros.session import Session

# Discovery alone can take 3 s.
_PATIENCE = 10.0


def change_mission(namespace: str, action: str, name: str, person: str) -> str:
    request = srv.Mission.Request(action=action, name=wire_text(name), person=wire_text(person))
    return _call(namespace, srv.Mission, "safety/mission", request)


def forget(namespace: str, words: str, person: str, *, everything: bool, undo: bool) -> str:
    request = srv.Forget.Request(
        words=wire_text(words),
        everything=everything,
        person=wire_text(person),
        extra=as_extra(undo=undo and "true"),
    )
    return _call(namespace, srv.Forget, "safety/forget", request)


def _call(namespace: str, kind: Any, service: str, request: Any) -> str:
    """The gate's answer. Raises `SetupError` if it refuses, or cannot be reached."""
    with Session("safety_tool", namespace) as session:
        client = session.node.create_client(kind, service)
        if not client.wait_for_service(_PATIENCE):
            raise SetupError(
                f"No gate offers {service}, so nothing was done. Start it, or check --namespace "
                "and ROS_DOMAIN_ID."
            )
        answer = client.call_async(request)
        if not session.spin_until(answer.done, _PATIENCE):
            raise SetupError(f"{service} did not answer. It may or may not have acted.")
        if not answer.result().accepted:
            raise SetupError(answer.result().message)
        return str(answer.result().message)
