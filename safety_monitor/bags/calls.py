"""Service calls and action goals, which rosbag2 records as events."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from safety_monitor.bags import messages
from safety_monitor.bags.records import Record, Topic
from safety_monitor.core.errors import SetupError

_EVENT = re.compile(r"(\w+)/(?:(srv)/(\w+)|(action)/(\w+)_SendGoal)_Event")
_SUFFIX = re.compile(r"(?:/_action/send_goal)?/_service_event$")
_RULE = "=" * 80
# Only what comes before the response is declared, which is all that is read.
_HEAD = (
    "uint8 event_type\nint32 sec\nuint32 nanosec\nuint8[16] client\nint64 number\nuint32 requests\n"
)
_REQUEST_EVENTS = (0, 1)


def is_event(topic: Topic) -> bool:
    return bool(_EVENT.fullmatch(topic.type))


def name_and_type(topic: Topic) -> tuple[str, str]:
    """Of the service or action, or of the topic if it is an ordinary one."""
    found = _EVENT.fullmatch(topic.type)
    kind = "/".join(filter(None, found.groups())) if found else messages.full_type(topic.type)
    return _SUFFIX.sub("", topic.name), kind


class Calls:
    def __init__(self) -> None:
        self._seen: set[tuple[str, bytes, int]] = set()

    def request_in(self, record: Record) -> dict[str, Any] | None:
        """None for a response, and for a request that the other end has reported too."""
        head = messages.decode_start(replace(record, topic=_as_message(record.topic, False)))
        key = record.topic.name, head["client"].tobytes(), head["number"]
        if head["event_type"] not in _REQUEST_EVENTS or key in self._seen:
            return None
        if not head["requests"]:
            raise SetupError(
                f"{record.topic.name} has no contents. Set the introspection to CONTENTS, and "
                "record again."
            )
        self._seen.add(key)
        whole = messages.decode_start(replace(record, topic=_as_message(record.topic, True)))
        request: dict[str, Any] = whole["request"]
        return {
            name: value for name, value in request.items() if not name.startswith("structure_needs")
        }


@cache
def _as_message(topic: Topic, with_request: bool) -> Topic:
    package, kind, _ = name_and_type(topic)[1].split("/")
    head = replace(topic, type=f"{package}/msg/RecordedCall", definition=_HEAD)
    if not with_request:
        return head
    own, *others = topic.definition.split(_RULE)
    if not re.search(r"(?m)^---", own):
        raise SetupError(
            f"The bag does not define {topic.type}, the type of {topic.name}. Record it as MCAP."
        )
    request = f"\nMSG: {package}/RecordedRequest\n" + re.split(r"(?m)^---", own)[0]
    goal_id = "uint8[16] goal_id\n" * (kind == "action")
    parts = [f"{_HEAD}{goal_id}RecordedRequest request\n", request, *others]
    return replace(head, definition=_RULE.join(parts))
