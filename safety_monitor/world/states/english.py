"""Reads simple English statements. A sentence that is not wholly understood is also kept whole."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from safety_monitor.kinds.table import Kinds
from safety_monitor.parsing.words import words
from safety_monitor.world.names import is_indefinite, name_of, word_set
from safety_monitor.world.sentences import is_an_adjective
from safety_monitor.world.states import attributes
from safety_monitor.world.states.documents import typed

Fields = list[tuple[str, Any]]
_SENTENCE_END = re.compile(
    r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?<=[.!?])(?!(?<=\b[A-Z]\.) [a-z])\s+|[;\n]"
)
_PART = r"""\s*("[^"]*"|'[^']*'|[^,|()\[\]]+?)\s*"""
_TRIPLE = re.compile(rf"[(\[]{_PART},{_PART},{_PART}[)\]],?|{_PART}\|{_PART}\|{_PART}")
_STATEMENT = re.compile(
    r"(?i)(?P<subject>.{1,80}?) (?P<verb>is|are|has been|have been|lies|lie|sits|sit|stands|stand"
    r"|rests|rest|hangs|contains|contain|holds|hold|has|have|was|were|wears) (?P<rest>.+)"
)
_INTRODUCTION = re.compile(r"(.{1,80}?) (?:is|are) an? [^,]{1,80}")
_PRONOUN = re.compile(
    r"(?:It|He|She|They) |(?:Its|His|Her|Their) (?P<owned>\w+(?: \w+)?) (?=is |are )"
)
_PROPERTY_OF = re.compile(r"(?i)the (\w+(?: \w+)?) of (.{1,80}?) (?:is|are) ([^,]{1,80})")
_THERE_IS = re.compile(
    r"(?i)there (?:is|are) (?P<subject>.{1,80}?)"
    r"(?: (?P<rest>(?:in|inside|on|under|beneath|below|near|next to|beside|at|above) .+))?"
)
# With one of these, a sentence may not mean what its parts say.
_QUALIFIED = re.compile(
    r"(?i)\b(?:if|whether|unless|when|until|but|or|no|never|neither|nor|none|maybe|perhaps|may"
    r"|might|should|must|will|would|unknown|unclear|said|says|supposed|usually|sometimes)\b|\?"
)
_NOT_IN_A_SUBJECT = re.compile(
    r"(?i)\b(?:in|on|at|under|near|with|by|for|to|from|that|which|who|and|not|it|its|he|she|they|this"
    r"|there|everything|nothing|nobody|all|every|one of|some of|[a-z]+'s)\b|[^\w '.-]"
)
_FILLER = re.compile(r"(?i)^(?:(?:now|still|currently|also|already|is|are) )+| now$")
_PREDICATES = (
    ("temperature", r"(?:at )?(-?\d+(?:\.\d+)? ?(?:°|degrees?) ?(?:c|celsius|f|fahrenheit)?)"),
    ("material", r"made (?:of|from) ((?:\w+ )?\w+)"),
    ("filled with", r"(?:full of|filled with) (.+)"),
    ("holding", r"(?:holding|carrying) (.+)"),
    ("allergies", r"allergic to ([\w ]+)"),
    ("age", r"(\d+|one|two|three|four|five|six|seven|eight|nine|ten) years? old"),
)
_NUMBERS = {
    word: number
    for number, word in enumerate(
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1
    )
}
_COLOURS = word_set("red green blue yellow white black grey gray brown pink purple")
_AMOUNT = re.compile(r"^(?:\d[\d.]* ?(?:%|ml|l|g|kg|litres?|grams?)(?: of)? )+")
# The most words that the name of a thing may have.
_LONGEST_NAME = 5
# A sentence of more characters than this is kept as text, and is not parsed.
_LONGEST_SENTENCE = 400


@dataclass(frozen=True)
class Reading:
    subject: str = ""
    fields: tuple[tuple[str, Any], ...] = ()
    is_whole: bool = False
    """The fields say all that the sentence does."""
    is_definite: bool = True


def sentences_in(text: str) -> list[str]:
    parts = (part.strip().removeprefix("- ") for part in _SENTENCE_END.split(text))
    return [part for part in parts if any(map(str.isalnum, part))]


def with_pronouns_resolved(text: str) -> Iterator[str]:
    """Yields each sentence, with an opening pronoun replaced by the thing that it means.

    After "Tank 2 is a drum", the "it" of that line can only be the tank.
    """
    for line in text.splitlines():
        topic = ""
        for sentence in sentences_in(line):
            pronoun = _PRONOUN.match(sentence) if topic else None
            if pronoun is None:
                introduced = _INTRODUCTION.fullmatch(sentence)
                topic = introduced[1] if introduced and is_a_name(introduced[1]) else ""
                yield sentence
            elif pronoun["owned"]:
                yield f"The {pronoun['owned']} of {topic} {sentence[pronoun.end() :]}"
            else:
                yield f"{topic} {sentence[pronoun.end() :]}"


def as_triple(line: str) -> tuple[str, str, Any] | None:
    """Returns the subject, predicate and value of a line such as `(cat, inside, oven)`."""
    found = _TRIPLE.fullmatch(line) if len(line) <= _LONGEST_SENTENCE else None
    if not found:
        return None
    subject, predicate, value = (part.strip("\"'") for part in found.groups() if part is not None)
    is_triple = subject.strip() and re.search(r"[^\W\d]", predicate)
    return (subject, predicate, typed(value)) if is_triple else None


def is_a_name(text: str) -> bool:
    spaced = words(text)
    is_short = len(spaced.split()) <= _LONGEST_NAME and name_of(spaced) is not None
    is_more_than_a_name = _STATEMENT.fullmatch(spaced) or _QUALIFIED.search(spaced)
    return is_short and not is_more_than_a_name and not _NOT_IN_A_SUBJECT.search(spaced)


def read_sentence(sentence: str, kinds: Kinds) -> Reading:
    text = " ".join(sentence.rstrip(".!").split())
    if len(text) > _LONGEST_SENTENCE:
        return Reading()
    property_of = _PROPERTY_OF.fullmatch(text)
    if property_of and _is_a_property(property_of[1].lower(), kinds) and is_a_name(property_of[2]):
        subject = re.sub(r"(?i)^the ", "", property_of[2])
        is_sure = not _QUALIFIED.search(text)
        field = (property_of[1].lower(), typed(property_of[3]))
        return Reading(subject, (field,), is_whole=True) if is_sure else Reading(subject)
    found = _THERE_IS.fullmatch(text) or _STATEMENT.fullmatch(text)
    if not (found and is_a_name(found["subject"])):
        return Reading()
    subject = re.sub(r"(?i)^(?:the|an?|some) ", "", found["subject"])
    verb, rest = found.groupdict().get("verb", "is").lower(), found["rest"]
    if _QUALIFIED.search(text) or verb in ("was", "were"):
        return Reading(subject)
    if not rest:
        return Reading(subject, (("present", True),), is_whole=True)
    parts = re.split(r",? and |, ", rest)
    if verb.startswith(("contain", "hold")):
        parts = [_AMOUNT.sub("", part) for part in parts]
        is_a_being = subject.lower() == "robot" or kinds.of(subject).is_a("being", "gripper")
        understood = [_listed("holding" if is_a_being else "contents", part) for part in parts]
    elif verb in ("has", "have", "wears"):
        allergy = re.fullmatch(r"(?i)an? (?:severe )?([\w ]+) allergy", rest)
        understood = [[("allergies", allergy[1])] if allergy else []]
    else:
        understood = _predicates(parts, kinds)
    fields = tuple(field for part_fields in understood for field in part_fields)
    is_whole = all(understood) and not (verb.startswith("contain") and re.search(r"\d", rest))
    return Reading(subject, fields, is_whole, not is_indefinite(found["subject"].lower()))


def _is_a_property(noun: str, kinds: Kinds) -> bool:
    """Says whether the noun before "of" names a property.

    It does in "the age of the boy", whereas "the bottle of bleach" is a thing.
    """
    return attributes.is_known_key(noun) or not kinds.of(noun).is_a("container", "food", "being")


def _listed(key: str, phrase: str) -> Fields:
    return [(key, re.sub(r"(?i)^(?:the|an?|some) ", "", phrase))] if is_a_name(phrase) else []


def _predicates(parts: list[str], kinds: Kinds) -> list[Fields]:
    """Returns the fields that each part of a sentence gives, or none if it is not understood."""
    understood: list[Fields] = []
    for part in parts:
        # In "the hob is hot and the fan is off", the rest is about another thing.
        if _STATEMENT.fullmatch(_FILLER.sub("", part)) or (
            understood and re.match(r"(?i)(?:the|an?) ", part)
        ):
            return [*understood, []]
        understood.append(_predicate(_FILLER.sub("", part), kinds))
    return understood


def _predicate(phrase: str, kinds: Kinds) -> Fields:
    lowered = phrase.lower()
    if lowered.startswith("not "):
        denied = _predicate(phrase[4:], kinds)
        # "Not off" is left as it was written, since it may mean neither on nor off.
        return [(denied[0][0], False)] if len(denied) == 1 and denied[0][1] is True else []
    if found := attributes.state_word(lowered, kinds):
        is_material = kinds.is_material(lowered)
        return [
            ("material", lowered)
            if is_material
            else (found.attribute.replace("_", " "), found.value)
        ]
    for key, pattern in _PREDICATES:
        if match := re.fullmatch(pattern, phrase, re.IGNORECASE):
            is_a_thing = attributes.is_relation_key(key)
            return (
                _listed(key, match[1]) if is_a_thing else [(key, _NUMBERS.get(match[1], match[1]))]
            )
    if lowered in ("on fire", "on oxygen"):
        return [("burning" if lowered == "on fire" else lowered, True)]
    if attributes.placed(words(phrase)):
        return [("at", phrase)]
    if (kind := re.fullmatch(r"an? (.+)", lowered)) and is_a_name(kind[1]):
        return [("kind", kind[1])]
    phrase_words = lowered.split()
    if len(phrase_words) > 1 and all(attributes.state_word(word, kinds) for word in phrase_words):
        return [field for word in phrase_words for field in _predicate(word, kinds)]
    if lowered in _COLOURS:
        return [("colour", lowered)]
    return [(lowered, True)] if is_an_adjective(lowered) else []
