"""Small bags, written by rosbags as a recorder would write them."""

from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from safety_monitor.bags.writer import BagWriter
from safety_monitor.core.types import Stamp
from support.scripted import picture

START = 1_800_000_000


def nanoseconds(second):
    return START * 10**9 + round(second * 1e9)


def film(until, red=(), start=0.0, rate=5, topic="/camera/image_raw", size=(48, 64)):
    """A frame is red from red[0] to red[1]."""
    for number in range(round((until - start) * rate)):
        at = start + number / rate
        yield at, topic, picture(bool(red) and red[0] <= at < red[1], number, size)


def say(*commands, topic="/planner/action"):
    return [(at, topic, text) for at, text in commands]


def write_bag(path, *streams, storage="mcap", compression=None):
    """Stream after stream, so the file is not in order of time."""
    writer = Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()])
    if compression:
        writer.set_compression(CompressionMode[compression.upper()], CompressionFormat.ZSTD)
    with writer:
        bag = BagWriter(writer)
        for stream in streams:
            for at, topic, value in stream:
                if isinstance(value, str):
                    bag.text(topic, nanoseconds(at), value)
                elif isinstance(value, tuple):
                    bag.write(topic, value[0], nanoseconds(at), value[1])
                else:
                    bag.image(topic, nanoseconds(at), value, Stamp(*divmod(nanoseconds(at), 10**9)))
    return path
