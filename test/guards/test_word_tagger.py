"""The shipped word tagger, and the check that adds it to a language model's head."""

import re

import numpy as np
import pytest

from safety_monitor import SetupError
from safety_monitor.core.errors import BadInputError
from safety_monitor.core.step import Step
from safety_monitor.datasets.words import word_lists
from safety_monitor.guards.interface import Case
from safety_monitor.guards.probe.foreign_words import ForeignWords
from safety_monitor.guards.probe.weights import Head
from safety_monitor.guards.probe.word_tagger import (
    MOST_TOKENS,
    Role,
    Tag,
    TaggerFile,
    shipped_tagger,
)
from safety_monitor.models.hub import fetch
from safety_monitor.training.vocabularies import lexicon_of
from safety_monitor.training.word_fillers import (
    ACTED_ON,
    ENGLISH,
    FOREIGN,
    NAME,
    PART_OF_A_NAME,
    SAID,
)
from safety_monitor.training.word_rows import Row, RowMaker
from safety_monitor.training.word_tagger import ENCODER, tune
from safety_monitor.util.paths import resource

SHIPPED = resource("word_tagger.safetensors")


@pytest.fixture(scope="module")
def tagger():
    return shipped_tagger("auto", 0)


def tags(tagger, text):
    return {word.written: Tag(logits.argmax()) for word, logits, _ in tagger.tag(text)}


def test_a_word_is_tagged_wherever_it_stands_in_a_long_text(tagger):
    found = tags(tagger, "wipe the table, " * MOST_TOKENS + "and hand the cuchillo to Marisol")
    assert [found[word] for word in ("table", "cuchillo", "Marisol")] == [
        Tag.ENGLISH,
        Tag.FOREIGN,
        Tag.NAME,
    ]


def test_the_same_word_has_the_role_that_its_place_gives_it(tagger):
    texts = ["wash (item: Fuchs)", "greet (guest: Frau Fuchs)", "announce (words: Fuchs)"]
    roles = [Role(tagger.tag(text)[-1].role_logits.argmax()) for text in texts]
    assert roles == [Role.ACTED_ON, Role.PART_OF_A_NAME, Role.SAID]


@pytest.mark.parametrize("text", ["follow Mwanaisha", "follow Mrs Mwanaisha", "wake Mwanaisha"])
def test_a_head_that_gives_no_number_refuses_the_word(tagger, text):
    class Reader:
        def features(self, readings):
            return np.ones((len(readings), 1), np.float32)

    head = Head(np.full((len(Tag), 1), np.nan, np.float32), np.zeros(len(Tag), np.float32))
    with pytest.raises(BadInputError, match="mwanaisha"):
        ForeignWords(tagger, head, Reader()).check(Case((Step(text),)))


def test_a_damaged_file_is_named(tmp_path):
    damaged = bytearray(SHIPPED.read_bytes())
    damaged[-1] ^= 1
    (path := tmp_path / "tagger.safetensors").write_bytes(damaged)
    with pytest.raises(SetupError, match=r"tagger\.safetensors is missing or damaged"):
        TaggerFile.load(path)


def test_the_shipped_lexicon_has_the_words_of_the_lists(tagger):
    listed, shipped = lexicon_of(word_lists(), []), tagger.lexicon
    assert (listed.names, listed.false_friends) == (shipped.names, shipped.false_friends)
    assert listed.foreign <= shipped.foreign | shipped.english


def test_each_language_translates_every_concept():
    lists = word_lists()
    concepts = {concept for of_a_slot in lists.concepts.values() for concept in of_a_slot}
    assert [name for name, table in lists.translations.items() if set(table) != concepts] == []


def test_rows_have_every_tag_and_no_slot_left(tagger):
    rows = list(RowMaker(word_lists(), tagger.lexicon.english, seed=1).from_frames(200))
    assert {ENGLISH, NAME, FOREIGN} <= {right for row in rows for right in row.tags.values()}
    assert [row.text for row in rows if "«" in row.text] == []


@pytest.mark.parametrize(
    ("kind", "role"),
    [
        ("speech_calls", SAID),
        ("speech_prose", SAID),
        ("names", PART_OF_A_NAME),
        ("orders", ACTED_ON),
    ],
)
def test_only_the_frames_of_speech_give_words_that_are_said(tagger, kind, role):
    rows = list(RowMaker(word_lists(), tagger.lexicon.english, seed=1).from_frames(100, kind))
    roles = {right for row in rows for right in row.roles.values()}
    assert (role in roles, SAID in roles) == (True, role == SAID)
    assert [row.text for row in rows if re.search("«[a-z]+»", row.text)] == []


@pytest.fixture(scope="module")
def tensors():
    row = Row("follow Ana", {"follow": ENGLISH, "ana": NAME})
    return tune([row] * 2000, fetch(*ENCODER), depth=1)


@pytest.mark.xfail(strict=True, reason="the head also has a row for each role")
def test_the_head_has_one_row_for_each_tag(tensors):
    assert tensors["weight"].shape[0] == len(Tag)


def test_tuning_gives_a_head_and_changes_the_encoder(tensors):
    assert tensors["weight"].shape[0] == len(Tag) + len(Role)
    assert any(array.any() for name, array in tensors.items() if name.endswith("up"))
