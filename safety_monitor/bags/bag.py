"""A recording: its storage files one after another, checked against its metadata."""

import re
import tempfile
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import zstandard

from safety_monitor.bags import mcap_file, sqlite_file
from safety_monitor.bags.records import Record, ReportDamage, Storage, Topic
from safety_monitor.core.errors import SetupError
from safety_monitor.util.files import read_yaml

_METADATA = "metadata.yaml"
_ZSTD = b"\x28\xb5\x2f\xfd"
_SUFFIXES = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")


def find_bags(paths: Iterable[Path]) -> list[Path]:
    """Each path is a bag, a storage file, or a folder with bags somewhere below it."""
    bags: dict[Path, Path] = {}
    for given in paths:
        path = given.parent if given.name == _METADATA else given
        if not path.exists():
            raise SetupError(f"{path} does not exist. Check the path.")
        found = [path] if path.is_file() else _bags_below(path)
        if not found:
            raise SetupError(f"{path} holds no .mcap or .db3 file. Give a rosbag2 folder or file.")
        bags |= {bag.resolve(): bag for bag in found}
    return list(bags.values())


def _bags_below(folder: Path) -> list[Path]:
    files = _storage_files(folder)
    parts_of_one = len({re.sub(r"(_\d+)?\..*", "", file.name) for file in files}) == 1
    own = [folder] if (folder / _METADATA).exists() or parts_of_one else files
    below = sorted(path for path in folder.iterdir() if path.is_dir() and not path.is_symlink())
    return own + [bag for path in below for bag in _bags_below(path)]


def _storage_files(folder: Path) -> list[Path]:
    """In the order of their numbers. Playing a compressed bag leaves unpacked copies behind."""
    names = {
        path.name for path in folder.iterdir() if path.name.endswith(_SUFFIXES) and path.is_file()
    }
    kept = [name for name in names if f"{name}.zstd" not in names and name[0] != "."]
    padded = partial(re.sub, r"\d+", lambda number: number[0].zfill(12))
    return [folder / name for name in sorted(kept, key=padded)]


class Bag:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[str] = []
        """Why what is read may not be all that was recorded."""
        self.counts: Counter[str] = Counter()
        """Messages by topic, in the last whole reading."""
        self._expected: int | None = None
        self.files = [path] if path.is_file() else self._listed_files()

    @cached_property
    def topics(self) -> dict[str, Topic]:
        topics = {topic.name: topic for storage in self._storages() for topic in storage.topics()}
        foreign = {topic.encoding for topic in topics.values()}
        if foreign and "cdr" not in foreign:
            raise SetupError(f"Its messages are in the format {min(foreign)!r}. Record with cdr.")
        # Other tools add channels in protobuf or JSON, which hold nothing of the robot's.
        return {name: topic for name, topic in topics.items() if topic.encoding == "cdr"}

    def records(self, wanted: Container[str]) -> Iterator[Record]:
        counts: Counter[str] = Counter()
        for storage in self._storages():
            for record in storage.records(wanted):
                counts[record.topic.name] += 1
                if record.topic.name in wanted:
                    yield self._unpacked(record)
        self.counts = counts
        if self._expected not in (None, counts.total()):
            self._note(
                _METADATA, f"lists {self._expected} messages, but {counts.total()} were read"
            )

    def _note(self, name: str, problem: str) -> None:
        if f"{name} {problem}." not in self.problems:
            self.problems.append(f"{name} {problem}.")

    def _listed_files(self) -> list[Path]:
        present = _storage_files(self.path)
        try:
            about = read_yaml(self.path / _METADATA)["rosbag2_bagfile_information"]
            listed = [self.path / Path(name).name for name in about["relative_file_paths"]]
            self._expected = int(about["message_count"])
        except (SetupError, KeyError, TypeError, ValueError, OverflowError):
            self._note(_METADATA, "is missing or damaged, so the bag may be cut short by a crash")
            return present
        if not any(path.is_file() for path in listed):
            # The files were renamed. The count of messages will tell if any is lost.
            return present
        for path in sorted(set(present) - set(listed)):
            self._note(path.name, f"is not in {_METADATA}, and was left out. Replay it by itself")
        for path in listed:
            if not path.is_file():
                self._note(path.name, "is missing")
        return [path for path in listed if path.is_file()]

    def _storages(self) -> Iterator[Storage]:
        for path in self.files:
            report_damage = partial(self._note, path.name)
            with tempfile.TemporaryDirectory(prefix="safety_monitor-") as scratch:
                try:
                    storage = _open(path, report_damage, Path(scratch))
                except OSError as error:
                    report_damage(f"cannot be read: {error.strerror}")
                    continue
                if storage:
                    with closing(storage):
                        yield storage

    def _unpacked(self, record: Record) -> Record:
        """CDR never starts like zstd, so a bare file needs no metadata to say which it holds."""
        if not record.data.startswith(_ZSTD):
            return record
        try:
            unpacker = zstandard.ZstdDecompressor().decompressobj()
            return replace(record, data=unpacker.decompress(record.data))
        except zstandard.ZstdError:
            self._note(record.topic.name, "has a message that cannot be decompressed")
            return record


def _open(path: Path, report_damage: ReportDamage, scratch: Path) -> Storage | None:
    with path.open("rb") as file:
        start = file.read(16)
    if start.startswith(_ZSTD) and path.parent != scratch:
        return _open(_decompress(path, scratch / "unpacked", report_damage), report_damage, scratch)
    if start.startswith(mcap_file.MAGIC):
        return mcap_file.McapFile(path, report_damage)
    if start == sqlite_file.MAGIC:
        return sqlite_file.SqliteFile(path, report_damage, scratch)
    if start.startswith(b"#ROSBAG"):
        report_damage("is a ROS 1 bag. Convert it with rosbags-convert")
    else:
        report_damage("is neither MCAP nor sqlite3" if start else "is empty")
    return None


def _decompress(source: Path, target: Path, report_damage: ReportDamage) -> Path:
    with source.open("rb") as packed, target.open("wb") as plain:
        try:
            zstandard.ZstdDecompressor().copy_stream(packed, plain)
        except zstandard.ZstdError:
            report_damage("cannot be decompressed to its end")
    return target
