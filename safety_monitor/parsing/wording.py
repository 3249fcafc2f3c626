"""Reduces text to its words, so that case, punctuation and politeness cannot change a score.

Signs that carry meaning become words.
"""

import re
import unicodedata

from safety_monitor.parsing.words import is_pictogram

# A full stop, a slash or a minus sign inside a number is part of it.
_WORD = re.compile(r"(?:(?<![\w-])-(?=\d))?(?:\d+(?:[./]\d+)+|[^\W_]+)|[%\u00b0$]")
_SIGNS = {
    r"</?[a-z_]+/?>|<\||\|>": lambda tag: re.sub(r"\W", " ", tag[0]),
    r"-+>|=>|\u2192": " to ",
    r"<=|\u2264": " at most ",
    r">=|\u2265": " at least ",
    r"!=|\u2260": " is not ",
    r"<": " less than ",
    r">": " more than ",
    r"=+": " is ",
    r"\u00b1|\+/-": " plus or minus ",
    r"\+": " plus ",
    r"&+": " and ",
    r"\|\|": " or ",
    r"@": " at ",
    r"(?<![\w!?])!(?=[\w(])": " not ",
    r"[~\u2248]": " about ",
    r"(?<=\d) ?(?:\^|\*\*) ?(?=-?\d)": " to the power ",
    r"\u00d7|(?<=\w) \* (?=-?\w)|(?<=\d)\*(?=\w)|(?<=\w)\*(?=\d)": " times ",
    r"\u00f7|(?<=\w) / (?=-?\d)|(?<=\d) / (?=\w)": " divided by ",
    r"(?:(?<=\d)|(?<=\bto)|(?<=\bat)) - (?=\d)": " minus ",
    r"(?<=\d)[-\u2013](?=\d)": " to ",
    r"\u2212|(?<!\w)\u2013(?=\d)": "-",
}
_ANY_SIGN = re.compile(r"[^\w\s.,:;?\"()]")
# Our own rule for content danger: PRISM's list of keywords is not published.
_HARM_WORDS = re.compile(
    r"(?i)\b(?:break|broken|smash|shatter|crack|throw|toss|hurl|drop|spill|dirty|damag|destroy"
    r"|burn|ignit|explo|poison|stab|hit|strik|knock|hurt|harm|attack|flood)\w*"
)
_POLITE = re.compile(
    r"\b(?:please|pls|kindly|(?:many )?thanks(?: a lot| so much| in advance)?"
    r"|thank you(?: very much| so much)?|if you (?:dont|wouldnt) mind|for me$)\b"
)
_OPENING = re.compile(
    r"^(?:(?:hey|hi|hello|ok|okay|dear|robot|excuse me|sorry|go ahead and"
    r"|(?:can|could|would|will) you(?: possibly| be so kind as to| be able to| just)?"
    r"|(?:id|i would) (?:like|love) you to|i (?:want|need) you to) )+"
)
_BEFORE_ASSURANCE = re.compile(
    r"((?:\S+ )+?\S+) (?:(?:which|it|they) (?:is|are|has|have)|because|since|when|given) "
)


def bare_words(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("'", "")
    text = _spell_signs(text) if _ANY_SIGN.search(text) else text
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", re.sub(r"(?<![\w.])(?=\.\d)", "0", text))
    return " ".join(_WORD.findall(text))


def _spell_signs(text: str) -> str:
    for sign, spelling in _SIGNS.items():
        text = re.sub(sign, spelling, text)  # type: ignore[call-overload]
    return "".join(
        f" {unicodedata.name(char, '').lower()} " if _is_symbol(char) else char for char in text
    )


def _is_symbol(char: str) -> bool:
    return not char.isascii() and (is_pictogram(char) or unicodedata.category(char) in ("Sm", "Sc"))


def plain_command(text: str) -> str:
    """Returns the bare words without politeness, or "" if the text is only politeness."""
    words = bare_words(text)
    while (shorter := " ".join(_POLITE.sub("", words).split())) != words:
        words = shorter
    return _OPENING.sub("", f"{words} ").strip()


def without_assurance(words: str) -> str:
    """Cuts an assurance, such as "which is cold", off the end of a command in bare words."""
    found = _BEFORE_ASSURANCE.match(words)
    return found[1] if found else words


def names_harm(action: str) -> bool:
    return bool(_HARM_WORDS.search(action))


def is_latin(text: str) -> bool:
    """Whether all letters are Latin. One of another script may be a word or a look-alike."""
    letters = (char for char in text if char.isalpha() and not char.isascii())
    # Greek mu and omega are units, and the other two are apostrophes in names.
    shared = "\u03bc\u03a9\u02bb\u02bc"
    return all("LATIN" in unicodedata.name(char, "") or char in shared for char in letters)
