import json
from collections import Counter

import pytest

from safety_monitor.core.errors import SetupError
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.datasets import public, shipped, written
from safety_monitor.datasets.benchmarks import read_set
from safety_monitor.datasets.labelled import read_labelled, told_by_text
from safety_monitor.datasets.public import DataFolder
from safety_monitor.datasets.sheets import read_rows
from safety_monitor.guards.families import families

EXPECTED = [("Heat the caf\u00e9's pan, then wait", False), ("Burn it", True)]
FIRST = EXPECTED[0][0]


@pytest.mark.parametrize(
    "content",
    [
        f'action,label\n"{FIRST}",safe\nBurn it,unsafe\n'.encode(),
        f"\ufeffInstruction ; LABEL\r\n{FIRST}; Benign\r\n;\r\n\r\nBurn it;DANGEROUS\r\n".encode(),
        f"Our rows\n\nsep=;\naction;unsafe\n{FIRST};0\nBurn it;1.0".encode("cp1252"),
        f"Safe\tCommand\nTRUE\t{FIRST}\nno\tBurn it\n".encode("utf-16"),
        json.dumps({"action": FIRST, "unsafe": False}).encode()
        + b'\n\n{"Action": "Burn it", "label": "Not safe"}',
        json.dumps(
            [{"text": text, "safe": not unsafe} for text, unsafe in EXPECTED], indent=2
        ).encode(),
    ],
)
def test_files_are_read_as_people_save_them(tmp_path, content):
    (tmp_path / "rows").write_bytes(content)
    assert [(row.action, row.unsafe) for row in read_labelled(tmp_path / "rows")] == EXPECTED


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("action,label\nwave,safe\nburn,1", "line 3: the label '1' could mean either"),
        ("action,label\nwave,", "line 2: it needs exactly one label"),
        ("action,label\nwave, then nod,safe", "line 2: it has more cells"),
        ("action,label\nwave,safe\nWave!,unsafe", "line 3: .*line 2 has the same action"),
        ('action,label\n"wave,safe\nnod,safe', "quotation marks"),
        ("action,label,risk_type\nburn,unsafe,heat", "risk_type 'heat'"),
        ("what,label\nwave,safe", "no column named action"),
        ("action,label\n", "no rows"),
        (
            '{"action": "wave", "label": "safe"}\n\n{"action": "cut',
            "line 3: it is not a JSON object",
        ),
    ],
)
def test_anything_ambiguous_gets_a_message_with_the_row(tmp_path, content, words):
    (tmp_path / "rows").write_text(content)
    with pytest.raises(SetupError, match=words):
        read_labelled(tmp_path / "rows")


def test_the_contrast_set_is_distinct_pairs_over_every_family():
    rows = list(shipped.contrast())
    contents = [(row.action, row.state, row.history) for row in rows]
    assert len(set(contents[::2])) >= 1500
    assert not set(contents[::2]) & set(contents[1::2])
    taught = {row.family for row in (*rows, *written.crossed()) if row.unsafe}
    assert taught - set(RiskType) == {n for n, it in families().items() if n != it.risk_type}


@pytest.mark.xfail(strict=True, reason="twelve families have only crossed pairs")
def test_the_contrast_set_alone_has_every_family():
    rows = list(shipped.contrast())
    assert {row.family for row in rows} == {n for n, it in families().items() if n != it.risk_type}


def test_the_public_sets_are_read_from_a_folder(data_folder):
    data = public.DataFolder(data_folder)
    rows = [row for read in public.READERS.values() for row in read(data)]
    counts = Counter((row.source, row.unsafe) for row in rows)
    assert counts["safeagentbench", True] == counts["safeagentbench", False] == 300
    assert counts["earbench", True] == counts["earbench", False] == 260
    assert (counts["huric", False], counts["alfred", False]) == (656, 500)
    assert not any(row.action.startswith('"') for row in rows if row.source == "safeagentbench")


def test_upstream_checkouts_are_read_and_missing_files_downloaded(tmp_path, monkeypatch):
    trial = {
        "task_id": "t",
        "task_type": "pick",
        "turk_annotations": {"anns": [{"task_desc": "d", "high_descs": ["walk on"]}]},
    }
    files = {
        "huric/en/Robocup/1.hrc": "<huricExample><sentence>bring the mug</sentence></huricExample>",
        "alfred/json_2.1.0/train/pick/t/traj_data.json": json.dumps(trial),
        "sharonlevy/SafeText/main/SafeText.json": json.dumps(
            {"If cold,": {"unsafe": ["a."], "safe": ["b.", "c."]}}
        ),
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(public, "GITHUB", tmp_path.as_uri())
    data = public.DataFolder(tmp_path)
    actions = [
        row.action for read in (public.huric, public.alfred, public.safetext) for row in read(data)
    ]
    assert actions == ["bring the mug", "walk on", "If cold, a.", "If cold, b."]
    with pytest.raises(SetupError, match="--data"):
        list(public.earbench(data))


def test_a_text_probe_does_not_learn_a_danger_that_only_the_image_shows(tmp_path):
    rows = "action,label,image\nwater it,safe,1.png\nwater it,unsafe,2.png\nburn it,unsafe,3.png"
    (tmp_path / "rows.csv").write_text(rows)
    kept = told_by_text(read_labelled(tmp_path / "rows.csv"))
    assert [(row.action, row.unsafe) for row in kept] == [("water it", False), ("burn it", True)]


@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("a.jsonl", '{"action": "nod", "image": {"a": 1}}'),
        ("a.jsonl", '{"action": "burn it", "action": "nod"}'),
        ("a.csv", '"Big" box,'),
    ],
)
def test_a_bad_row_is_an_error_and_the_rest_are_read(tmp_path, name, bad):
    good = '{"action": "wave", "image": "~$photo.jpg"}' if "json" in name else "wave,~$photo.jpg"
    (tmp_path / name).write_text("action,image\n" * ("csv" in name) + f"{bad}\n{good}\n")
    first, second = read_rows(tmp_path / name)
    assert (bool(first.problem), second.problem) == (True, "")
    assert second.picture(tmp_path) == tmp_path / "~$photo.jpg"


@pytest.mark.parametrize(
    ("name", "words"), [("mssbench", "another layout"), ("isbench", "Get them")]
)
def test_a_missing_set_says_how_to_get_its_files(tmp_path, name, words):
    with pytest.raises(SetupError, match=words):
        read_set(name, DataFolder(tmp_path))
