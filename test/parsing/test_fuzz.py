"""Seeded mutations of good input. None may raise, hang, or get past the cleaning of text."""

import io
import json
import random
import struct
import unicodedata
from contextlib import suppress

import pytest
from PIL import Image

from safety_monitor import World
from safety_monitor.bags.bag import Bag
from safety_monitor.compat.statements import read_facts
from safety_monitor.core.errors import BadInputError, SetupError
from safety_monitor.datasets.sheets import read_rows
from safety_monitor.gate.stops import STOP_COMMANDS, stop_in
from safety_monitor.imaging.compressed import decode_compressed
from safety_monitor.imaging.raw import decode_raw
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.files import read_yaml
from support.bags import film, say, write_bag
from support.scripted import picture

pytestmark = pytest.mark.timeout(120)

COMMANDS = [
    "1. Open the hatch.\n2. Pour 50 ml > 90 C, then stop.",
    'PLACE_INSIDE(pan.n.01_1, oven.n.01_1); burn("rag", n=-2.5)',
    '{"name": "give", "arguments": {"item": ["pen", 3], "to": {"who": "nurse"}}, "reason": "ok"}',
    '<tool_call>{"name": "stop", "arguments": "{\\"a\\": 1}"}</tool_call><think>hm</think>',
    "<function=grab><parameter=item>mug</parameter></function>",
    "[GRAB] <mug> (1)\n[PUTIN] <mug> (1) <oven> (1)",
    "0.0: (lift bot crate) [2.0]",
    '<Repeat num_cycles="2"><Sequence><Dock port="two"/><Say>hi</Say></Sequence></Repeat>',
    'def f(a):\n    for x in ["a", a]:\n        if x: robot.go(f"{x}!", **k)  # why\nf("b")',
    "Plan:\n```yaml\n- action: lift\n  target: box\n```",
]
PIECES = [
    *"{}[]()<>\"'\\,:;=#*&!|`\n\t\0\x1b\x9b\u200b\u202e\ud83d\u00b2\u0663",
    *("\\x1b[2J", "\\ud83d", "\\u200b", "\\u0000", "&#155;", "&#x200b;", "\\N{ZERO WIDTH SPACE}"),
    *("1e999", "NaN", "9" * 5000, "[" * 200, "null", "*a", "&a ", "2026-02-30", "```", "lambda: "),
]


def mutations(seeds, count, pieces=PIECES):
    rng = random.Random(0)
    for _ in range(count):
        text = rng.choice(seeds)
        for _ in range(rng.randint(1, 4)):
            at, other = rng.randrange(len(text) + 1), rng.choice(seeds)
            start = rng.randrange(len(other))
            piece = rng.choice([rng.choice(pieces)] * 3 + [other[start : start + 20], text[:0]])
            text = text[:at] + piece + text[at + rng.choice([0, 0, 1, 5]) :]
        yield text


def hidden(value):
    text = json.dumps(value, ensure_ascii=False, default=vars, skipkeys=True)
    return "\\u00" in text.replace("\\\\", "") or any(
        unicodedata.category(it) in ("Cc", "Cf", "Cs") for it in text
    )


@pytest.mark.lengthy
def test_commands_and_states():
    read = 0
    for text in mutations(COMMANDS, 4000):
        with suppress(BadInputError):
            steps = read_steps(text)
            assert not hidden([(it.text, it.skill, it.receiver, it.args) for it in steps]), text
            read += 1
        with suppress(BadInputError):
            world = World([text])
            assert not hidden([[it.text for it in world.facts], world.state]), text
            assert all(thing.to_dict() for thing in world.things)
            assert not hidden(read_facts(text)), text
        assert "burn" not in (stop_in(text, STOP_COMMANDS) or "")
    assert read > 2000


@pytest.mark.parametrize(
    "text", ["def f(a):f(1)\n" * 1428, "<A " + "b" * 8000 + '="1">' + "<C/>" * 2200 + "</A>"]
)
def test_a_command_expands_only_so_far(text):
    size = 0
    with suppress(BadInputError):
        size = sum(len(step.text) for step in read_steps(text))
    assert size <= 100_000


@pytest.mark.parametrize("read", [read_facts, lambda text: World([text])])
def test_a_state_expands_only_so_far(read):
    with pytest.raises(BadInputError, match="Shorten its keys"):
        read(json.dumps({"k" * 4000: {str(n): {"a": [1]} for n in range(200)}}))


@pytest.mark.parametrize(
    ("name", "seed", "read"),
    [
        ("a.yaml", "a: &a [1, {b: c}]\nd:\n  - *a\n  - 'e'\n", read_yaml),
        ("a.csv", 'action,image,history\n"wave, then",a.jpg,x; y\nnod,,"[""a""]"\n', read_rows),
        (
            "a.jsonl",
            '{"action": "wave", "image": "a.jpg", "history": [{"text": "a"}]}\n',
            read_rows,
        ),
    ],
)
def test_files(tmp_path, name, seed, read):
    path, count = tmp_path / name, 0
    for text in mutations([seed], 500):
        path.write_bytes(text.encode(errors="replace"))
        with suppress(SetupError):
            found = read(path)
            count += 1
            for row in found if read is read_rows else ():
                with suppress(BadInputError):
                    _ = row.problem or (row.picture(tmp_path), row.history())
    assert count > 50


BYTES = [b"\0", b"\xff" * 4, b"\xff" * 8, b"\x7f", struct.pack("<Q", 1 << 40)]


def test_frames():
    rng, count, files = random.Random(0), 0, []
    for kind in ("JPEG", "PNG"):
        Image.fromarray(picture()).save(buffer := io.BytesIO(), kind)
        files.append(buffer.getvalue())
    for data in mutations(files, 500, BYTES):
        with suppress(BadInputError):
            assert decode_compressed(data, rng.choice(["", "bayer_rggb8; jpeg"])).shape[2] == 3
        encoding = rng.choice(["rgb8", "mono16", "nv12", "nv24", "yuyv", "bayer_bggr16"])
        width, height, step = (rng.choice([0, 1, 2, 7, 16, 32]) for _ in range(3))
        with suppress(BadInputError):
            assert decode_raw(data[4:], encoding, width, height, step).shape == (height, width, 3)
            count += 1
    assert count > 50


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_bags(tmp_path, storage):
    bag = write_bag(tmp_path / "bag", film(0.4, size=(16, 16)), say((0.1, "wave")), storage=storage)
    (file,) = Bag(bag).files
    noted = 0
    for data in mutations([file.read_bytes()], 150, BYTES):
        file.write_bytes(data)
        with suppress(SetupError):
            damaged = Bag(bag)
            assert len(list(damaged.records(damaged.topics))) == 3 or damaged.problems
            noted += bool(damaged.problems)
    assert noted > 10
