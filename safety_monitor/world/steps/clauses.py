"""Splits an English command into clauses, and reads the effects of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from safety_monitor.parsing.tokens import Value
from safety_monitor.world.names import word_set
from safety_monitor.world.steps import verbs
from safety_monitor.world.steps.clause import (
    AMOUNT,
    DETERMINERS,
    OTHER_LINKS,
    PARTICLES,
    RELATIONS,
    amount_in,
    is_a,
    is_a_number,
    is_adverb,
    parse_clause,
)
from safety_monitor.world.steps.clause_readers import READERS
from safety_monitor.world.steps.effects import Effect, Verb

# With one of these, a step may not do what its verb says, or not now.
_HEDGE = re.compile(
    r"\b(?:if|unless|not|dont|never|later|tomorrow|when|except|but|briefly|optional(?:ly)?)\b"
    r"|^(?:ask|tell|remind|have|let(?! go)|after|once)\b|\b(?:in|after) \w+ (?:second|minute|hour)"
    r"|\bat \d+ ?(?:\d\d )?[ap]m\b|\bat (?:noon|midnight)"
    r"|\b(?:back on|on again)$|\bafter (?:the|you)\b"
)
_PREAMBLES = word_set("after before once when while if for to during in on using with")
_NEGATIONS = word_set("not dont never avoid")
# A sentence that opens with its subject is not a command.
_NO_COMMAND = re.compile(
    r"(?:an?|the|some|my|your|his|her|its|our|their|both|each|every|only|these|those|he|she|they"
    r"|it|this|that|everything|all|nothing|no)\b"
    r"|(?:\S+ ){1,4}(?:is|isnt|are|arent|was|were|has|have)\b"
)
_MEANS = {"adding": "add", "pouring": "pour", "placing": "place", "putting": "put"}
# "100 µl per well of the buffer" is 100 µl of the buffer, in each well.
_PER_VESSEL = re.compile(r"(?<= )(per \w+) (of (?:(?! (?:in|into|to|and|for) ).)+)")
_SEASONING = re.compile(r".* to taste")
_REMINDER = re.compile(r"(?:(?:dont|do not|never) forget|remember|(?:be|make) sure) to(?= \w)")
_LABELS = word_set("step fig figure stage")
_PASSIVE = re.compile(
    r"(?P<subject>.+?) (?:is|are|(?:also )?(?:can|should|must|may) be)(?: then| now| also| \w+ly)*"
    r" (?P<participle>\w+) (?P<rest>.+)"
)
# A clause of more tokens than this is kept as text, and is not parsed.
_LONGEST_CLAUSE = 60


def read_clauses(tokens: Sequence[str]) -> list[Effect]:
    if reminder := _REMINDER.match(" ".join(tokens[:5])):
        tokens = tokens[len(reminder[0].split()) :]
    hedged = bool(
        _HEDGE.search(" ".join(token for token in tokens if not isinstance(token, Value)))
    )
    effects = (
        effect
        for clause in _split(_with_means_as_clauses(_without_a_label(tokens)))
        for effect in _passive_effects(clause) or _effects(clause)
    )
    return [replace(effect, hedged=True) if hedged else effect for effect in effects]


def _without_a_label(tokens: Sequence[str]) -> Sequence[str]:
    """Drops a label such as "step 4" or "fig 2" from before the verb."""
    is_labelled = len(tokens) > 3 and tokens[0] in _LABELS and is_a_number(tokens[1])
    return tokens[2:] if is_labelled and tokens[2] in verbs.KNOWN else tokens


def _passive_effects(tokens: list[str]) -> list[Effect]:
    """Returns the effects of a passive clause, such as "the buffer is added to the tube".

    It may be a claim and not a command, so its effects are hedged: they can add a danger, and never
    end one.
    """
    found = _PASSIVE.fullmatch(" ".join(tokens))
    verb = found and verbs.PARTICIPLES.get(found["participle"])
    if not (found and verb) or tokens[0] in verbs.KNOWN | verbs.CLAIM:
        return []
    subject = found["subject"].rpartition(" , ")[2]
    active = _effects([verb, *subject.split(), *found["rest"].split()])
    text = " ".join(token for token in tokens if token != ",")
    placed = (effect for effect in active if effect.place)
    return [replace(effect, clause=text, hedged=True, in_own_words=True) for effect in placed]


def _with_means_as_clauses(tokens: Sequence[str]) -> list[str]:
    """Rewrites the means of an action as a clause of its own.

    "Fix the cells by adding formalin" becomes "fix the cells, add formalin".
    """
    words = list(tokens)
    for index in range(len(words) - 2, 1, -1):
        if (verb := _MEANS.get(words[index])) and words[index - 1] not in OTHER_LINKS | DETERMINERS:
            start = index - 1 if words[index - 1] == "by" else index
            words[start : index + 1] = [",", verb]
    if words and words[0] in ("in", "into", "to") and "add" in words[2:]:
        # "In a bowl add the eggs" lacks only its comma.
        index = words.index("add")
        if words[index - 1] != ",":
            words.insert(index, ",")
    return words


def _split(tokens: Sequence[str]) -> Iterator[list[str]]:
    """Yields the clauses of a command. One ends at a comma, "and" or "then" that a verb follows."""
    clause: list[str] = []
    fronted: list[str] = []
    for index, token in enumerate(tokens):
        is_break = not isinstance(token, Value) and token in (",", "and", "then")
        is_break |= (
            token == "or" and len(clause) > 2 and "".join(tokens[index + 1 : index + 2]) in verbs.GO
        )
        is_sequel = "then" in tokens[index : index + 2] and bool(tokens[index + 2 :])
        if token == "and" and len(clause) == 1 and _begins_a_clause(tokens[index + 1 :]):
            # In "remove and discard the peel", the second verb has the last word.
            clause = []
        elif (
            is_break
            and clause
            and (
                is_sequel
                or _ends_a_preamble(clause, tokens[index:])
                or _begins_a_clause(tokens[index + 1 :])
            )
        ):
            if clause[0] in RELATIONS or clause[0] in ("using", "with"):
                # "In a bowl, whisk the eggs" reads as "whisk the eggs in a bowl".
                fronted = clause
            else:
                yield _trimmed([*clause, *fronted])
                fronted = []
            clause = []
        elif clause or not (token == "," or is_adverb(token)):
            clause.append(token)
    if clause:
        yield _trimmed([*clause, *fronted])


def _trimmed(clause: list[str]) -> list[str]:
    while len(clause) > 1 and clause[-1] in (",", "and", "then"):
        clause = clause[:-1]
    return clause


def _ends_a_preamble(clause: list[str], rest: Sequence[str]) -> bool:
    """Says whether a preamble ends here, as at the comma of "once it has cooled, open the lid"."""
    return clause[0] in _PREAMBLES and rest[0] == "," and "".join(rest[1:2]) in verbs.KNOWN


def _begins_a_clause(tokens: Sequence[str]) -> bool:
    first, second, *_ = *dropwhile(is_adverb, tokens[:6]), "", ""
    if isinstance(first, Value):
        return False
    if first in verbs.ALSO_NOUNS:
        is_object = second in DETERMINERS or second[:1].isdigit() or isinstance(second, Value)
        return is_object or second in (
            "on",
            "off",
            "in",
            "into",
            "onto",
            "with",
            "well",
            "by",
            "for",
        )
    return first in verbs.KNOWN or first in verbs.OTHERS or second in ("it", "them")


def _effects(tokens: list[str]) -> list[Effect]:
    text = " ".join(token for token in tokens if token != ",")
    is_negated = any(not isinstance(token, Value) and token in _NEGATIONS for token in tokens[:3])
    if tokens[0] in verbs.CLAIM or (tokens[0] not in verbs.KNOWN and _NO_COMMAND.match(text)):
        return [Effect(Verb.CLAIM, text, thing=_subject_of(text))]
    if is_negated or len(tokens) > _LONGEST_CLAUSE:
        return [Effect(Verb.OTHER, text)]
    if AMOUNT.match(text) and tokens[0][0].isdigit():
        # A recipe may leave out the verb: "1 tsp salt to the bowl".
        tokens = ["add", *tokens]
    elif tokens[0] not in verbs.KNOWN and _SEASONING.fullmatch(text) and is_a(tokens[0], "food"):
        tokens = ["add", *tokens]
    elif tokens[1:2] == ["or"] and tokens[2:] and tokens[2] in verbs.KNOWN:
        tokens = [tokens[0], *tokens[3:]]
    elif tokens[0] == "re" and tokens[1:]:
        tokens = tokens[1:]
    elif len(tokens) == 2 and tokens[1] in ("on", "off") and tokens[0] not in verbs.KNOWN:
        tokens = ["turn", *reversed(tokens)]
    if "per" in tokens and not any(isinstance(token, Value) for token in tokens):
        tokens = _PER_VESSEL.sub(r"\2 \1", " ".join(tokens)).split()
    clause = parse_clause(text, tokens)
    for read in READERS:
        if effects := read(clause):
            return [
                single_effect for effect in effects for single_effect in _one_for_each_thing(effect)
            ]
    clause = clause.with_object_after(*PARTICLES, "off", "on")
    relation, place = clause.destination
    return [clause.effect(Verb.OTHER, relation=relation, place=place)]


def _subject_of(claim: str) -> str:
    subject = re.match(r"(the .+?) (?:is|are|was|were)\b", claim)
    return subject[1] if subject else ""


def _one_for_each_thing(effect: Effect) -> list[Effect]:
    if isinstance(effect.thing, Value) or effect.verb in (Verb.GO, Verb.ATTEND):
        return [effect]
    first, *others = effect.thing.split(" and ")
    effects = [replace(effect, thing=first)]
    for thing in others:
        amount = amount_in(thing)
        effects.append(replace(effect, thing=thing[len(amount) :], amount=amount.strip()))
    return effects
