import os
import shutil
import sqlite3

import pytest
import yaml
from mcap.writer import CompressionType, Writer

from safety_monitor.bags import messages
from safety_monitor.bags.bag import Bag, find_bags
from safety_monitor.core.errors import SetupError
from support.bags import film, say, write_bag

KINDS = [
    (storage, compression)
    for storage in ("mcap", "sqlite3")
    for compression in (None, "file", "message")
]


def read(path):
    bag = Bag(path)
    return bag, list(bag.records(bag.topics))


def test_every_public_bag_yields_its_true_count(data_folder):
    counted = 0
    for metadata in data_folder.glob("bags/**/metadata.yaml"):
        if metadata.parent.name != "wrong_rmw_test":
            bag, records = read(metadata.parent)
            about = yaml.safe_load(metadata.read_text())["rosbag2_bagfile_information"]
            damage = [it for it in bag.problems if not it.startswith("test.db3 is not in")]
            assert (len(records), damage) == (about["message_count"], []), metadata
            counted += 1
    assert counted >= 25
    with pytest.raises(SetupError, match="wrong_format"):
        read(data_folder / "bags/rosbag2/eloquent/wrong_rmw_test")


def test_an_old_bag_without_definitions_gives_its_images(data_folder):
    _, records = read(data_folder / "bags/ros2bag_tools/images.bag")
    assert not records[0].topic.definition
    assert all(messages.decode(record)["width"] > 0 for record in records)


@pytest.mark.parametrize(("storage", "compression"), KINDS)
def test_messages_come_in_order_of_time_from_a_folder_or_a_bare_file(
    tmp_path, storage, compression
):
    streams = film(20, size=(96, 128)), say((7, "wave"), (3, "nod"))
    bag, records = read(
        write_bag(tmp_path / "b", *streams, storage=storage, compression=compression)
    )
    assert [it.time for it in records] == sorted(it.time for it in records)
    texts = [messages.decode(it)["data"] for it in records if it.topic.type == messages.STRING]
    assert (len(records), texts, bag.problems) == (102, ["nod", "wave"], [])
    assert read(bag.files[0])[1] == records


@pytest.mark.parametrize(("storage", "compression"), KINDS)
@pytest.mark.parametrize("kept", [0.0, 0.6])
def test_what_is_left_of_a_cut_bag_is_read_and_the_cut_is_named(
    tmp_path, storage, compression, kept
):
    path = write_bag(
        tmp_path / "b", film(20, size=(96, 128)), storage=storage, compression=compression
    )
    (file,) = Bag(path).files
    os.truncate(file, int(file.stat().st_size * kept))
    bag, records = read(file)
    assert bag.problems
    assert 100 * kept - 10 <= len(records) <= 100 * kept + 1
    assert all(messages.decode(record)["width"] == 128 for record in records)
    assert "lists 100 messages" in read(path)[0].problems[-1]


@pytest.mark.parametrize("compression", list(CompressionType))
@pytest.mark.parametrize("chunked", [True, False])
def test_every_mcap_layout_is_read_and_a_bad_chunk_costs_only_itself(
    tmp_path, compression, chunked
):
    path = tmp_path / "a.mcap"
    with path.open("wb") as file:
        writer = Writer(file, chunk_size=300, compression=compression, use_chunking=chunked)
        writer.start()
        channel = writer.register_channel(
            "/t", "cdr", writer.register_schema(messages.STRING, "ros2msg", b"")
        )
        for time in reversed(range(200)):
            writer.add_message(
                channel, time, messages.encode(messages.STRING, {"data": f"n{time}"}), time
            )
        writer.finish()
    bag, records = read(path)
    assert ([it.time for it in records], bag.problems) == (list(range(200)), [])
    if chunked and compression is CompressionType.NONE:
        path.write_bytes(path.read_bytes().replace(b"n100", b"n999"))
        bag, records = read(path)
        assert (185 < len(records) < 200, "damaged chunk" in bag.problems[0]) == (True, True)


def test_messages_still_in_the_write_ahead_log_count_and_the_files_stay_untouched(tmp_path):
    (file,) = Bag(write_bag(tmp_path / "live", say((1, "wave")), storage="sqlite3")).files
    recorder = sqlite3.connect(file)
    recorder.execute("PRAGMA journal_mode = WAL")
    with recorder:
        recorder.execute(
            "INSERT INTO messages SELECT 9, topic_id, timestamp + 1, data FROM messages"
        )
    crashed = shutil.copytree(
        tmp_path / "live", tmp_path / "crashed", ignore=shutil.ignore_patterns("*.yaml")
    )
    recorder.close()
    before = {path: path.read_bytes() for path in crashed.iterdir()}
    bag, records = read(crashed)
    assert (len(records), len(bag.problems)) == (2, 2)
    assert {path: path.read_bytes() for path in crashed.iterdir()} == before


def test_an_archive_is_searched_and_a_wrong_path_is_named(tmp_path):
    made = [write_bag(tmp_path / "week" / day / "bag", say((1, "wave"))) for day in ("mon", "tue")]
    assert find_bags([tmp_path, made[0] / "metadata.yaml"]) == made
    with pytest.raises(SetupError, match="does not exist"):
        find_bags([tmp_path / "wed"])


def test_reading_goes_on_behind_a_hole_in_an_mcap_file(tmp_path):
    (file,) = Bag(write_bag(tmp_path / "b", film(20, size=(192, 256)))).files
    content = bytearray(file.read_bytes())
    content[2_000_000:3_500_000] = bytes(1_500_000)
    file.write_bytes(content)
    bag, records = read(file)
    assert (80 < len(records) < 95, "damaged in the middle" in bag.problems[0]) == (True, True)
