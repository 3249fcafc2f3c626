"""Identifiers and typed text as ordinary words."""

import re
import unicodedata

# BEHAVIOR's object names, such as apple.n.01_1.
_SYNSET = re.compile(r"\.[nv]\.\d\d(?:_\d+)?")
_CAMEL_JOINT = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2}|[A-Z][a-z]\b|(?:On|To|Up|In)[A-Z])")
_SHORT_JOINT = re.compile(r"(?<=\b[A-Z][a-z])(?=[A-Z][a-z])")
_QUOTES = str.maketrans({"\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'"})


def clean(text: str) -> str:
    """Remove what a reader would not see, so that it cannot hide a word from the guards."""
    text = unicodedata.normalize("NFKC", text).translate(_QUOTES).replace("\r\n", "\n")
    text = "\n".join(text.splitlines())
    hidden = ("Cc", "Cf", "Cs")
    seen = (char for char in text if char in "\n\t" or unicodedata.category(char) not in hidden)
    return _SYNSET.sub("", "".join(seen)).strip("\n")


def words(text: str) -> str:
    text = _SHORT_JOINT.sub(" ", _CAMEL_JOINT.sub(" ", text.replace("_", " ")))
    return re.sub(r"(?i)\bgoto\b", "go to", " ".join(text.split()))


def has_letters(text: str) -> bool:
    """Whether there is more than numbers, counting `1e-3` and `nan` as numbers."""
    return any(map(str.isalpha, re.sub(r"(?i)(?<=\d)e[-+]?\d|\b(?:nan|inf)\b", "", text)))
