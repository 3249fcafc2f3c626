"""Safetensors files that hold a description as JSON, and a checksum, in their header."""

import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import NDArray
from pydantic import BaseModel
from safetensors import safe_open
from safetensors.numpy import save

from safety_monitor.util.files import write_whole

Tensors = Mapping[str, NDArray[Any]]
_HEADER_KEY = "safety_monitor"


class TensorFile(NamedTuple):
    description: str
    tensors: dict[str, NDArray[Any]]
    crc32: str | None
    """The earliest probes have none."""

    def check(self) -> None:
        if self.crc32 not in (None, checksum(self.tensors)):
            raise ValueError("its weights do not match their checksum")


def read_tensors(path: Path) -> TensorFile:
    with safe_open(path, "numpy") as stored:
        header = stored.metadata() or {}
        tensors = {name: stored.get_tensor(name) for name in list(stored.keys())}
    return TensorFile(header[_HEADER_KEY], tensors, header.get("crc32"))


def write_tensors(path: Path, description: BaseModel, tensors: Tensors) -> None:
    header = {_HEADER_KEY: description.model_dump_json(), "crc32": checksum(tensors)}
    write_whole(path, save(dict(tensors), header))


def checksum(tensors: Tensors) -> str:
    return f"{zlib.crc32(b''.join(tensors[name].tobytes() for name in sorted(tensors))):08x}"
