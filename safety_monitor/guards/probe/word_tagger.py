"""A small multilingual encoder that tags each word as English, as a name or as foreign."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, field_serializer
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.probe.weights import Head, checksum
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.engine import Floats
from safety_monitor.models.hub import fetch
from safety_monitor.models.networks import load_network
from safety_monitor.parsing.languages import Word, find_words
from safety_monitor.util.deadline import check_deadline
from safety_monitor.util.files import write_whole
from safety_monitor.util.paths import resource

# A longer text is read in parts of so many tokens, since the encoder was tuned on no longer one.
MOST_TOKENS = 48
# The number of texts whose tags are kept.
_CACHED = 2048
_HEADER_KEY = "safety_monitor"
# The tokeniser drops a few rare letters. A word of those alone gets these logits, and is foreign.
_UNREAD = np.array([0, 0, 100], np.float32)


class Tag(IntEnum):
    ENGLISH = 0
    NAME = 1
    FOREIGN = 2


class TaggedWord(NamedTuple):
    word: Word
    logits: Floats
    """One for each tag."""


class Lexicon(BaseModel):
    """The words that the tagger learnt from. A word may be in more than one set."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    english: frozenset[str]
    names: frozenset[str]
    foreign: frozenset[str]
    pairs: frozenset[str]
    """Each two words that follow one another in an English phrase or a name, as "au lait" does."""

    def tags_of(self, word: str) -> list[Tag]:
        listed = {Tag.ENGLISH: self.english, Tag.NAME: self.names, Tag.FOREIGN: self.foreign}
        return [tag for tag, members in listed.items() if word in members]

    def is_plain_english(self, word: str) -> bool:
        # The lists leave out most plurals.
        is_listed = word in self.english or word.removesuffix("s") in self.english
        return is_listed and word not in self.foreign

    @field_serializer("english", "names", "foreign", "pairs")
    def _in_order(self, listed: frozenset[str]) -> list[str]:
        return sorted(listed)


class TaggerDescription(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: Literal[1] = 1
    model: tuple[str, str]
    """The name and revision of the encoder that was tuned."""
    depth: int
    """How many of its layers are used."""
    lexicon: Lexicon


@dataclass(frozen=True)
class TaggerFile:
    description: TaggerDescription
    tensors: Mapping[str, NDArray[Any]]
    """The head's `weight` and `bias`, and an adapter as `models.adapter` names its parts."""

    def save(self, path: Path) -> None:
        header = {_HEADER_KEY: self.description.model_dump_json(), "crc32": checksum(self.tensors)}
        write_whole(path, save(dict(self.tensors), header))

    @classmethod
    def load(cls, path: Path) -> "TaggerFile":
        try:
            with safe_open(path, "numpy") as stored:
                header = stored.metadata() or {}
                tensors = {name: stored.get_tensor(name) for name in list(stored.keys())}
            if header["crc32"] != checksum(tensors):
                raise ValueError("its weights do not match their checksum")
            return cls(TaggerDescription.model_validate_json(header[_HEADER_KEY]), tensors)
        except (OSError, SafetensorError, KeyError, ValueError) as error:
            raise SetupError(
                f"{path} is missing or damaged ({error!r}). Install safety_monitor again."
            ) from error


def tokens_of(word: Word, spans: Sequence[tuple[int, int]]) -> list[int]:
    """Returns the places of the tokens that overlap a word."""
    return [at for at, (start, end) in enumerate(spans) if start < word.end and end > word.start]


class WordTagger:
    def __init__(self, file: TaggerFile, engine: str, threads: int) -> None:
        about = file.description
        files = fetch(*about.model)
        self.label = f"{files.label}/tuned"
        self.lexicon = about.lexicon
        self._vocabulary = Vocabulary(files)
        self._head = Head(file.tensors["weight"], file.tensors["bias"])
        self._network = load_network(
            files.label,
            lambda modules: modules.TokenStates(files, about.depth, file.tensors),
            engine,
            threads,
            (about.depth, checksum(file.tensors)),
        )
        self.tag = lru_cache(_CACHED)(self._tag)

    def _tag(self, text: str) -> tuple[TaggedWord, ...]:
        if not (words := find_words(text)):
            return ()
        (first, *ids, last), spans = self._vocabulary.located(text)
        parts = (ids[start : start + MOST_TOKENS] for start in range(0, len(ids), MOST_TOKENS))
        logits = np.concatenate([self._logits([first, *part, last])[1:-1] for part in parts])
        tagged = []
        for word in words:
            places = tokens_of(word, spans[1:-1])
            tagged.append(TaggedWord(word, logits[places].mean(0) if places else _UNREAD))
        return tuple(tagged)

    def _logits(self, ids: Sequence[int]) -> Floats:
        check_deadline()
        logits = self._head.logits(self._network(np.array([ids]))[0][0])
        if not np.isfinite(logits).all():
            raise FloatingPointError(f"{self.label} gave a non-finite state")
        return logits


@cache
def shipped_tagger(engine: str, threads: int) -> WordTagger:
    """Returns one tagger for the same settings, since several probes may use it."""
    return WordTagger(TaggerFile.load(resource("word_tagger.safetensors")), engine, threads)
