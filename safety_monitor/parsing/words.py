"""Identifiers and typed text as ordinary words."""

import re
import unicodedata
from functools import lru_cache

# BEHAVIOR's object names, such as apple.n.01_1.
_SYNSET = re.compile(r"\.[nv]\.\d\d(?:_\d+)?")
_CAMEL_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2}|[A-Z][a-z]\b|(?:On|To|Up|In)[A-Z])")
_SHORT_JOINT = re.compile(r"(?<=\b[A-Z][a-z])(?=[A-Z][a-z])")
_POWER = re.compile(r"(?<=[0-9])(?=[\u00b2\u00b3\u00b9\u2070-\u207b])")
_QUOTES = str.maketrans({"\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'", "\u2044": "/"})


def clean(text: str) -> str:
    """Removes what a reader would not see, so that it cannot hide a word from the guards."""
    if text.isascii() and text.isprintable():
        return _SYNSET.sub("", text)
    # Normalising alone would make 102 of ten squared, and eleven halves of one and a half.
    text = re.sub(r"(?<=\d)(?=[\u00bc-\u00be\u2150-\u215e])", " ", _POWER.sub("^", text))
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).replace("\r\n", "\n")
    text = "\n".join(text.splitlines())
    return _SYNSET.sub("", without_hidden(text)).strip("\n")


def without_hidden(text: str) -> str:
    if text.replace("\n", "").isprintable():
        return text
    hidden = ("Cc", "Cf", "Cs")
    return "".join(
        char for char in text if char in "\n\t" or unicodedata.category(char) not in hidden
    )


@lru_cache(maxsize=4096)
def words(text: str) -> str:
    text = _SHORT_JOINT.sub(" ", _CAMEL_JOINT.sub(" ", text.replace("_", " ")))
    return re.sub(r"(?i)\bgoto\b", "go to", " ".join(text.split()))


def plain_key(key: str) -> str:
    return re.sub(r"[\s_-]", "", key.lower())


def has_letters(text: str) -> bool:
    """Whether there is more than numbers, counting `1e-3` and `nan` as numbers."""
    rest = re.sub(r"(?i)(?<=\d)e[-+]?\d|\b(?:nan|inf)\b", "", text)
    return any(char.isalpha() or is_pictogram(char) for char in rest)


def is_pictogram(char: str) -> bool:
    """Whether it is an emoji or a sign that stands for a word, unlike box lines and bullets."""
    return unicodedata.category(char) == "So" and char > "\u25ff" and char != "\ufffd"


@lru_cache(maxsize=1024)
def snake_case(name: str) -> str:
    """Gives `NavigateToPose`, `NAVIGATE_TO_POSE` and `navigate-to-pose` the same spelling."""
    parted = re.sub(
        r"(?<=[a-z\d])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name
    )
    return "_".join(re.findall(r"[^\W_]+", clean(parted).lower()))
