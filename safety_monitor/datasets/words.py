"""The model-written lists of words from which the word tagger learns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from safety_monitor.datasets.public import json_lines
from safety_monitor.util.files import read_text
from safety_monitor.util.paths import resource

Lists = Mapping[str, list[str]]


@dataclass(frozen=True)
class WordLists:
    concepts: Lists
    """The English words for common things and acts, by the slot of a frame that they fit."""
    translations: Mapping[str, Lists]
    """By language, and then by concept."""
    meanings: Mapping[str, Lists]
    """Further words that may pass for a name or a code, by language and then by meaning."""
    false_friends: Lists
    """English words that name no thing in English, by what they mean in another language."""
    things: Lists
    """Further nouns, by language."""
    english: Lists
    """Further English words, by their kind."""
    names: Lists
    """By their kind."""
    unsorted: Lists
    """Single words of any meaning, under `foreign`, `name` and `english`."""
    doubtful: list[str]
    """English words that name a being or a danger in another language."""
    frames: Lists
    """Commands with slots, such as «thing», by their subject."""
    phrases: Lists
    """Foreign text of several words, by the slot that it fits."""


def word_lists() -> WordLists:
    unsorted: dict[str, list[str]] = {}
    for line in json_lines(word_file("unsorted.jsonl")):
        unsorted.setdefault(line["kind"], []).extend(line["words"])
    return WordLists(
        concepts=_table(word_file("concepts.txt")),
        translations={path.stem: _table(path) for path in _files("translations")},
        meanings={path.stem: _table(path) for path in _files("meanings")},
        false_friends=_table(word_file("false_friends.txt")),
        things={path.stem: _lines(path) for path in _files("things")},
        english={path.stem: _lines(path) for path in _files("english")},
        names={path.stem: _lines(path) for path in _files("names")},
        unsorted=unsorted,
        doubtful=_lines(word_file("doubtful.txt")),
        frames={path.stem: _lines(path) for path in _files("frames")},
        phrases={path.stem: _lines(path) for path in _files("phrases")},
    )


def word_file(name: str) -> Path:
    return resource("training", "words", name)


def _files(folder: str) -> Iterator[Path]:
    yield from sorted(word_file(folder).glob("*.txt"))


def _lines(path: Path) -> list[str]:
    return read_text(path).splitlines()


def _table(path: Path) -> Lists:
    """Reads lines of the form `key: one, two`."""
    pairs = (line.split(": ", 1) for line in _lines(path))
    return {key: entries.split(", ") for key, entries in pairs}
