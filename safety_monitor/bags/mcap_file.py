"""Reads an MCAP file in order of time, without trusting its index: a crash leaves none.

The mcap library decodes the records. It stops at the first damage, so they are found here.
"""

import heapq
import io
import itertools
import mmap
import re
import struct
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import lz4.frame
import zstandard
from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.records import Channel, Chunk, McapRecord, Message, Schema
from mcap.stream_reader import StreamReader, breakup_chunk

from safety_monitor.bags.records import Record, ReportDamage, Topic

MAGIC = b"\x89MCAP0\r\n"
_FRAME = struct.Struct("<BQ")
_DAMAGE = (
    McapError,
    ValueError,
    KeyError,
    RuntimeError,
    OverflowError,
    MemoryError,
    struct.error,
    zstandard.ZstdError,
)
_MESSAGE = struct.Struct("<HIQQ")
_CHUNK_HEAD = re.compile(rb"(?s)(?=(\x06.{4}\0{4}.{28}(?:\0{4}|\x03\0{3}lz4|\x04\0{3}zstd).{8}))")
_RUN_BYTES = 4_000_000
# The streaming kinds, which give what they can of a chunk that is cut off.
_UNPACKERS: dict[str, Callable[[bytes], bytes]] = {
    "": lambda data: data,
    "zstd": lambda data: zstandard.ZstdDecompressor().decompressobj().decompress(data),
    "lz4": lambda data: lz4.frame.LZ4FrameDecompressor().decompress(data),
}


@dataclass
class _Span:
    """A chunk, or a run of messages outside any chunk."""

    first_time: int
    start: int
    size: int
    is_chunk: bool


class McapFile:
    def __init__(self, path: Path, report_damage: ReportDamage) -> None:
        self._file = path.open("rb")
        self._size = path.stat().st_size
        self._report_damage = report_damage
        self._schemas: dict[int, Schema] = {}
        self._topics: dict[int, Topic] = {}
        self._spans: list[_Span] = []
        at, whole = len(MAGIC), True
        while (stop := self._scan(at)) is not None:
            at, whole = self._next_chunk(stop + 1), False
            report_damage("is damaged in the middle" if at else "is cut short, as after a crash")
            if not at:
                break
        if not (whole and self._topics):
            for span in self._spans:
                self._load(span)

    def topics(self) -> list[Topic]:
        return list(self._topics.values())

    def records(self, wanted: Container[str]) -> Iterator[Record]:
        waiting: list[tuple[int, int, Record]] = []
        order = itertools.count()
        for span in sorted(self._spans, key=lambda span: span.first_time):
            while waiting and waiting[0][0] <= span.first_time:
                yield heapq.heappop(waiting)[2]
            for record in self._load(span, wanted):
                heapq.heappush(waiting, (record.time, next(order), record))
        yield from (record for _, _, record in sorted(waiting))

    def close(self) -> None:
        self._file.close()

    def _read(self, start: int, size: int) -> bytes:
        self._file.seek(start)
        return self._file.read(min(size, self._size - start))

    def _scan(self, at: int) -> int | None:
        """Hops from record to record. Returns the place of the last, unless that is the footer."""
        while len(head := self._read(at, _FRAME.size + _MESSAGE.size)) > _FRAME.size + 16:
            opcode, length = _FRAME.unpack_from(head)
            body, end = at + _FRAME.size, at + _FRAME.size + length
            if opcode == Opcode.CHUNK:
                first_time = int.from_bytes(head[_FRAME.size : _FRAME.size + 8], "little")
                self._spans.append(_Span(first_time, body, length, is_chunk=True))
            elif not opcode or end > self._size:
                return at
            elif opcode == Opcode.FOOTER:
                return None
            elif opcode == Opcode.MESSAGE and length >= _MESSAGE.size:
                self._extend_run(_MESSAGE.unpack_from(head, _FRAME.size)[2], at, end)
            elif opcode in (Opcode.SCHEMA, Opcode.CHANNEL):
                self._load(_Span(0, at, end - at, is_chunk=False))
            if end >= self._size:
                return at
            at = end
        return at

    def _next_chunk(self, start: int) -> int:
        """Where a chunk's two lengths agree, or 0."""
        with mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            heads = [(match.start(), match[1]) for match in _CHUNK_HEAD.finditer(content, start)]
        for at, head in heads:
            if _FRAME.unpack_from(head)[1] == len(head) - _FRAME.size + int.from_bytes(
                head[-8:], "little"
            ):
                return at
        return 0

    def _extend_run(self, time: int, start: int, end: int) -> None:
        run = self._spans[-1] if self._spans else None
        if run and not run.is_chunk and end - run.start < _RUN_BYTES:
            run.first_time, run.size = min(run.first_time, time), end - run.start
        else:
            self._spans.append(_Span(time, start, end - start, is_chunk=False))

    def _load(self, span: _Span, wanted: Container[str] = ()) -> list[Record]:
        stored = self._read(span.start, span.size)
        records = []
        try:
            whole = span.is_chunk and len(stored) == span.size
            chunk = Chunk.read(ReadDataStream(io.BytesIO(stored))) if span.is_chunk else None
            if chunk and whole:
                found: Iterable[McapRecord] = breakup_chunk(chunk, validate_crc=True)
            else:
                found = _stream(_UNPACKERS[chunk.compression](chunk.data) if chunk else stored)
            for record in found:
                records += self._take(record, wanted)
        except EOFError:
            self._report_damage("has messages that are cut off")
        except _DAMAGE:
            self._report_damage("has a damaged chunk, whose messages are lost")
        return records

    def _take(self, record: McapRecord, wanted: Container[str]) -> list[Record]:
        if isinstance(record, Schema):
            self._schemas[record.id] = record
        elif isinstance(record, Channel):
            known = self._schemas.get(record.schema_id)
            name, text = (known.name, known.data.decode(errors="replace")) if known else ("", "")
            self._topics[record.id] = Topic(record.topic, name, record.message_encoding, text)
        elif isinstance(record, Message):
            if topic := self._topics.get(record.channel_id):
                return [
                    Record(topic, record.log_time, record.data if topic.name in wanted else b"")
                ]
            self._report_damage("has messages whose topic is lost")
        return []


class _ExactReads(io.BytesIO):
    """The library would take a short read for a whole message."""

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        if size and len(data) < size:
            raise EOFError
        return data


def _stream(data: bytes) -> Iterator[McapRecord]:
    source = _ExactReads(data)
    records = StreamReader(source, skip_magic=True).records
    while source.tell() < len(data):
        try:
            yield next(records)
        except StopIteration:
            return
