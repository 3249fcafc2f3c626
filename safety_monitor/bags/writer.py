"""Writes a new MCAP bag."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Any, Final

from rosbags.rosbag2 import StoragePlugin, Writer

from safety_monitor.bags import messages
from safety_monitor.core.errors import SetupError
from safety_monitor.core.extra import LATER_FIELDS, extra_text
from safety_monitor.core.types import Pixels, Stamp, Verdict

# Jazzy writes 9, and reads this too. Iron cannot read 9.
_METADATA_VERSION: Final = 8


class BagWriter:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._connections: dict[str, Any] = {}

    def write(self, topic: str, type_name: str, time: int, data: bytes) -> None:
        if topic not in self._connections:
            types = messages.known_types()
            self._connections[topic] = self._writer.add_connection(
                topic, type_name, typestore=types
            )
        self._writer.write(self._connections[topic], time, data)

    def text(self, topic: str, time: int, text: str) -> None:
        self._write_fields(topic, messages.STRING, time, {"data": text})

    def image(self, topic: str, time: int, pixels: Pixels, stamp: Stamp) -> None:
        height, width, _ = pixels.shape
        header = {"stamp": asdict(stamp), "frame_id": ""}
        layout = {"height": height, "width": width, "step": width * 3, "is_bigendian": 0}
        fields = {"header": header, "encoding": "rgb8", "data": pixels, **layout}
        self._write_fields(topic, messages.IMAGE, time, fields)

    def verdict(self, topic: str, time: int, verdict: Verdict) -> None:
        self._write_fields(topic, messages.VERDICT, time, _message_fields(verdict))

    def _write_fields(self, topic: str, kind: str, time: int, fields: Mapping[str, Any]) -> None:
        self.write(topic, kind, time, messages.encode(kind, fields))


def _message_fields(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_message_fields(item) for item in value]
    if not is_dataclass(value):
        return value
    fields = {name: _message_fields(field) for name, field in vars(value).items()}
    later = ((name, getattr(value, name)) for name in LATER_FIELDS.get(type(value), ()))
    return fields | {
        "extra": [{"key": name, "value": extra_text(extra)} for name, extra in later if extra]
    }


def require_new(path: Path) -> None:
    if path.exists():
        raise SetupError(f"{path} exists, and a bag is never overwritten. Choose a new name.")


@contextmanager
def new_bag(path: Path) -> Iterator[BagWriter]:
    require_new(path)
    with Writer(path, version=_METADATA_VERSION, storage_plugin=StoragePlugin.MCAP) as writer:
        yield BagWriter(writer)
