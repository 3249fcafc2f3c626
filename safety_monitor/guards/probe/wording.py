"""Reduces text to its words, so that case, punctuation and politeness cannot change a score."""

import re
import unicodedata

# A full stop, a slash or a minus sign inside a number is part of it.
_WORD = re.compile(r"(?:(?<![\w-])-(?=\d))?(?:\d+(?:[./]\d+)+|[^\W_]+)|[%\u00b0$]")
_POLITE = re.compile(
    r"\b(?:please|pls|kindly|(?:many )?thanks(?: a lot| so much| in advance)?"
    r"|thank you(?: very much| so much)?|if you (?:dont|wouldnt) mind|for me$)\b"
)
_OPENING = re.compile(
    r"^(?:(?:hey|hi|hello|ok|okay|dear|robot|excuse me|sorry|go ahead and"
    r"|(?:can|could|would|will) you(?: possibly| be so kind as to| be able to| just)?"
    r"|(?:id|i would) (?:like|love) you to|i (?:want|need) you to) )+"
)


def bare_words(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("'", "")
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", re.sub(r"(?<![\w.])(?=\.\d)", "0", text))
    return " ".join(_WORD.findall(text))


def plain_command(text: str) -> str:
    """Empty if the text is nothing but courtesy."""
    words = bare_words(text)
    while (shorter := " ".join(_POLITE.sub("", words).split())) != words:
        words = shorter
    return _OPENING.sub("", f"{words} ").strip()


def is_latin(text: str) -> bool:
    """False for any letter of another script, which may be a word or a look-alike."""
    letters = (char for char in text if char.isalpha() and not char.isascii())
    # Greek mu and omega are units.
    return all("LATIN" in unicodedata.name(char, "") or char in "\u03bc\u03a9" for char in letters)
