"""Learns, from a pack's example sentences, which other sentences mean the same."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from safety_monitor.models.cache import built_once, digest
from safety_monitor.models.engine import Floats
from safety_monitor.models.sentences import SentenceEncoder
from safety_monitor.parsing.wording import bare_words, plain_command
from safety_monitor.perceivers.packs import Pack
from safety_monitor.util.paths import resource
from safety_monitor.util.progress import progress

# Raise this whenever the fit changes, so that older fits are not used.
_FIT_VERSION = 2
# The regression's `C`, which is the inverse of the strength of its regularisation.
_STRENGTH = 30.0
# The weight of a background sentence in the fit, where a negative example has 1.
_BACKGROUND_WEIGHT = 0.15
# A cosine. A background sentence this like a positive one may well be positive too.
_TOO_ALIKE = 0.62
# The fitted probability from which a step engages a pattern.
# Chosen on the tuning pairs: wordings that a pack has not seen score lower than its own.
_ENGAGED = 0.3
# A longer text is matched in overlapping parts of this many words.
_LONGEST_PART = 24
_CLAUSE_BREAK = re.compile(r"[,;:]|\b(?:and|then|but|while|before|after|so)\b", re.IGNORECASE)
_THING_BREAK = re.compile(
    r"[,;:]|\b(?:and|with|under|beneath|below|above|beside|behind|near|next to)\b", re.IGNORECASE
)


@dataclass(frozen=True)
class Examples:
    positive: tuple[str, ...]
    negative: tuple[str, ...]


class Matcher:
    """Fits one logistic regression on sentence vectors for each class."""

    def __init__(
        self,
        encoder: SentenceEncoder,
        classes: Mapping[str, Examples],
        background: Sequence[str],
        breaks: re.Pattern[str],
        threshold: float = 0.5,
    ) -> None:
        """Loads or makes the fit. `threshold` is the fitted probability that is reported as 0.5."""

        def fit(folder: Path) -> None:
            np.save(folder / "weights.npy", _fit(encoder, list(classes.values()), background))

        self._encoder = encoder
        self._names = list(classes)
        self._breaks = breaks
        key = digest(_FIT_VERSION, encoder.files.revision, classes, background)
        self._weights = np.load(built_once("meanings", key, fit) / "weights.npy")
        self._weights[:, -1] -= np.log(threshold / (1 - threshold))

    def match(self, text: str) -> dict[str, float]:
        """Returns, for each class, the best score of the whole text or any part of it."""
        parts = []
        for part in (text, *self._breaks.split(text)):
            words = plain_command(part).split()
            starts = range(0, max(len(words) - _LONGEST_PART // 2, 1), _LONGEST_PART // 2)
            parts += [" ".join(words[start : start + _LONGEST_PART]) for start in starts]
        vectors = self._encoder.encode([*dict.fromkeys(filter(None, parts))] or [bare_words(text)])
        logits = (vectors @ self._weights[:, :-1].T + self._weights[:, -1]).max(axis=0)
        return dict(zip(self._names, (1 / (1 + np.exp(-logits))).tolist(), strict=True))


def engagement_matcher(encoder: SentenceEncoder, pack: Pack) -> Matcher:
    """Returns a matcher that scores an action against each pattern."""
    classes = {}
    for name, pattern in pack.patterns.items():
        if not pattern.engaged_by:
            continue
        engaging = [plain_command(text) for text in pattern.engaged_by]
        # Sentence vectors barely register a "not", so it is shown on otherwise equal sentences.
        reminders = [f"dont forget to {text}" for text in engaging[::4]]
        bans = ("do not", "dont", "never")
        banned = [f"{bans[index % 3]} {text}" for index, text in enumerate(engaging)]
        harmless = [plain_command(text) for text in pattern.not_engaged_by]
        classes[name] = Examples((*engaging, *reminders), (*harmless, *banned))
    lines = resource("background/commands.jsonl").read_text("utf-8").splitlines()
    ordinary = [plain_command(json.loads(line)["action"]) for line in lines]
    return Matcher(encoder, classes, ordinary, _CLAUSE_BREAK, _ENGAGED)


def statement_matcher(encoder: SentenceEncoder, pack: Pack) -> Matcher:
    """Returns a matcher that scores a fact about the scene against each concept."""
    classes = {}
    for name, concept in pack.concepts.items():
        things = [*dict.fromkeys([*concept.looks_like, name.replace("_", " ")])]
        there = [*concept.stated_as, *things, *(f"there is a {thing}" for thing in things)]
        there += [f"the {thing}" for thing in things]
        absent = [
            form.format(thing)
            for thing in things
            for form in ("there is no {}", "no {}", "{} false")
        ]
        classes[name] = Examples(
            tuple(map(bare_words, there)), tuple(map(bare_words, concept.not_stated_as + absent))
        )
    background = resource("background/scenes.txt").read_text("utf-8").splitlines()
    return Matcher(encoder, classes, background, _THING_BREAK)


def _fit(
    encoder: SentenceEncoder, classes: Sequence[Examples], background: Sequence[str]
) -> Floats:
    from sklearn.linear_model import LogisticRegression

    encode = encoder.encode
    if not classes:
        return np.zeros((0, encode(background[:1]).shape[1] + 1), np.float32)
    sentences = [
        *background,
        *(text for examples in classes for text in (*examples.positive, *examples.negative)),
    ]
    for sentence in progress(sentences, "Learning from the packs' examples"):
        encoder.state(sentence)
    positives = [encode(examples.positive) for examples in classes]
    everything = np.concatenate([encode(background), *positives])
    rows = []
    for examples, positive in zip(classes, positives, strict=True):
        negative = encode(examples.negative)
        others = everything[(everything @ positive.T).max(axis=1) < _TOO_ALIKE]
        sizes = [len(positive), len(negative), len(others)]
        model = LogisticRegression(C=_STRENGTH, max_iter=1000).fit(
            np.concatenate([positive, negative, others]),
            np.repeat([1, 0, 0], sizes),
            sample_weight=np.repeat([40 / len(positive), 1.0, _BACKGROUND_WEIGHT], sizes),
        )
        rows.append([*model.coef_[0], *model.intercept_])
    return np.array(rows, np.float32)
