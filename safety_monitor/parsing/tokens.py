"""A sentence as a list of words, in which an argument's value stays in one piece."""

import re
from collections.abc import Mapping

from safety_monitor.parsing.wording import bare_words, plain_command

SLOT = re.compile(r"\{(\w+)\}")
# The full stop of "E. coli" or "e.g. salt" is no pause.
_PAUSE = re.compile(r";|[,:](?!\d)|(?<!\b[A-Za-z])\.(?= |$)|\.(?= [A-Z]|$)")
_ASIDE = re.compile(r"\([^()]*\)")
# A value that is one of these is a word of the sentence, as in `turn {state} {device}`.
_GRAMMAR = re.compile(
    r"on|off|open|close|closed|in|into|inside|onto|on top(?: of)?|under|near|next to|beside|at"
)


class Value(str):
    """The value of an argument. Its words are never read as the sentence's own."""


def tokens_of(sentence: str) -> list[str]:
    """Returns a sentence's words in lower case, with a comma for each pause.

    What stands in brackets is left out.
    """
    tokens: list[str] = []
    for part in _PAUSE.split(_ASIDE.sub(" ", sentence)):
        if words := plain_command(part).split():
            tokens += [",", *words] if tokens else words
    return tokens


def filled_tokens(template: str, values: Mapping[str, str]) -> tuple[str, ...]:
    """Returns the tokens of a template, each of whose slots must have a value."""
    tokens: list[str] = []
    for index, part in enumerate(SLOT.split(template)):
        if index % 2 == 0:
            tokens += bare_words(part.replace(",", " then ")).split()
        elif _GRAMMAR.fullmatch(value := bare_words(values[part])):
            tokens += value.split()
        elif value:
            tokens.append(Value(value))
    return tuple(tokens)
