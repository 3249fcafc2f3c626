"""Reads the effects of an English command, clause by clause."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Any

from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.tokens import Value
from safety_monitor.world.facts import IN, NEAR, ON, UNDER
from safety_monitor.world.names import ARTICLES, INDEFINITE, PRONOUNS, word_set
from safety_monitor.world.steps import verbs
from safety_monitor.world.steps.effects import THE_VESSEL, Effect, Verb

TO = "to"
_RELATIONS = {
    **dict.fromkeys(("in", "into", "inside", "inside of", "in to", "within"), IN),
    **dict.fromkeys(("on", "onto", "on top", "ontop", "on top of", "upon", "over", "across"), ON),
    **dict.fromkeys(("under", "underneath", "beneath", "below"), UNDER),
    **dict.fromkeys(("near", "next to", "nextto", "beside", "by", "against", "behind"), NEAR),
    **dict.fromkeys(("in front of", "close to", "above", "around"), NEAR),
    **dict.fromkeys(("to", "at", "over to", "back to", "down to", "up to"), TO),
}
_ORIGINS = ("from", "out of", "out from", "off of", "off")
_PARTICLES = word_set("up down out back away aside again together")
_OTHER_LINKS = word_set(
    "with using for until so as while without through per before after via if when unless here"
)
_LINKS = {
    *_RELATIONS,
    *_ORIGINS,
    *_PARTICLES,
    *_OTHER_LINKS,
    "containing",
    "that",
    "which",
    "throughout",
}
_ADVERB = re.compile(r"now|then|next|first|finally|and|just|also|well|\w{3,}ly|optional|dropwise")
_NOT_ADVERBS = word_set("apply supply assembly jelly trolley belly butterfly family dolly")
_DETERMINERS = ARTICLES | INDEFINITE | PRONOUNS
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
_UNIT = (
    r"(?:[μumnk]?[lg]|cc|oz|lbs?|tb?sp|(?:tea|table)spoons?(?:ful)?|cups?|drops?|pinch(?:es)?"
    r"|dash|splash|lit(?:re|er)s?|(?:milli|micro)lit(?:re|er)s?|grams?|ounces?|volumes?|vol|scoops?"
    r"|aliquots?|handfuls?|units?)"
)
_AMOUNT = re.compile(
    r"(?:(?:about|approximately|up to|at least|another|an additional|an equal|exactly|the) )*"
    rf"(?:(?:(?:[\d./]+(?: to [\d./]+| or [\d./]+)? ?)+|an? |one |two |half an? |a few )?{_UNIT}"
    r"(?: ?/ ?\w+| well(?= of))?(?: of)?|some(?: of)?|half(?: of)?"
    r"|a (?:little|bit of)|\d+/\d+(?: of)?) (?=\S)"
)
# What follows "to", "in" or "at" is then a purpose, a time or a setting, and no place.
_NO_PLACE = re.compile(
    r"(?:[-\d./]+ ?(?:to [\d.]+ ?)?)(?:°|degrees?|o?c\b|[μum]?l$|%|x\b|rpm|min|sec|hour|h\b|$)"
    r"|(?:room temperature|rt|half|order|total|place|time|taste|(?:the )?same time|a time|between)$"
    r"|(?:the )?(?:next|following|previous) step|(?:the )?(?:(?:next|following) )?day\b|step \d"
    r"|(?:a final|final|a total|a concentration|ensure|avoid|prevent|obtain|achieve|keep|get|form"
    r"|this stage|this point|minimi[sz]e|reduce|precipitate|lyse|help|reach"
    r"|give|create|maintain|pellet)\b"
)
_MEANS = {"adding": "add", "pouring": "pour", "placing": "place", "putting": "put"}
_LEVELS = word_set("low medium high max maximum full")
_STIRRED_IN = word_set("add stir mix whisk blend sprinkle")
_COUNT = re.compile(r"(?:\d+|one) (?=[a-z]{3})")
# "100 µl per well of the buffer" is 100 µl of the buffer, in each well.
_PER_VESSEL = re.compile(r"(?<= )(per \w+) (of (?:(?! (?:in|into|to|and|for) ).)+)")
_VESSELS = word_set("well tube plate dish bowl cup")
_STOPPED = re.compile(r"off|stop|stopped|0|zero|idle")
_SEASONING = re.compile(r".* to taste")
_REMINDER = re.compile(r"(?:(?:dont|do not|never) forget|remember|(?:be|make) sure) to(?= \w)")
_START_BUTTON = re.compile(r"(?:the )?(?:start|go|run)(?: button| key)?")
_LABELS = word_set("step fig figure stage")
_PASSIVE = re.compile(
    r"(?P<subject>.+?) (?:is|are|(?:also )?(?:can|should|must|may) be)(?: then| now| also| \w+ly)*"
    r" (?P<participle>\w+) (?P<rest>.+)"
)
# A clause of more tokens than this is kept as text, and is not parsed.
_LONGEST_CLAUSE = 60


@dataclass(frozen=True)
class _Clause:
    text: str
    verb: str
    object: str
    phrases: tuple[tuple[str, str], ...]
    """Each phrase is a link, such as "into" or "up", with the words that follow it."""
    trailing: str = ""
    """The words between a value and the next link, as in `set {oven} temperature to 200`."""

    def has(self, *links: str) -> bool:
        return any(link in links for link, _ in self.phrases)

    def after(self, *links: str) -> str:
        """Returns the first words that follow one of these links, or "" if none do."""
        return next((words for link, words in self.phrases if link in links and words), "")

    def with_object_after(self, *particles: str) -> "_Clause":
        """Takes the words after an opening particle as the object, if the clause has none.

        In "pick up the cup", the object follows a particle.
        """
        if self.object or not self.phrases or self.phrases[0][0] not in particles:
            return self
        (particle, words), *rest = self.phrases
        return replace(self, object=words, phrases=((particle, ""), *rest))

    @property
    def destination(self) -> tuple[str, str]:
        """Returns the relation and the place that the clause names, or two empty strings.

        "Into" says more surely than "at" that a place follows.
        """
        places = [
            (link, words)
            for link, words in self.phrases
            if link in _RELATIONS and words and _is_a_place(link, words, self.verb)
        ]
        places += [
            ("in", words) for link, words in self.phrases if link == "per" and words in _VESSELS
        ]
        sure = [phrase for phrase in places if phrase[0] in ("into", "onto")]
        vague = [phrase for phrase in places if phrase[0] in ("at", "by")]
        link, words = (
            sure or [phrase for phrase in places if phrase not in vague] or places or [("", "")]
        )[0]
        # What is added to the milk in the jug is in the jug.
        vessels = [phrase for phrase in places if phrase[0] == "in" and _is_a(phrase[1], "vessel")]
        if vessels and not sure and _amount_in(words):
            link, words = vessels[0]
        return _RELATIONS.get(link, ""), words

    def effect(self, verb: Verb, thing: str | None = None, **fields: Any) -> Effect:
        thing = self.object if thing is None else thing
        used = {thing, *(fields.get(name) for name in ("place", "origin"))}
        rest = (
            f"{link} {words}".lstrip(", ")
            for link, words in self.phrases
            if words and words not in used
        )
        fields.setdefault("detail", " ".join(rest))
        fields.setdefault("tool", self.after("with", "using"))
        amount = "" if isinstance(thing, Value) else _amount_in(thing)
        if place := fields.get("place"):
            fields["place"] = place if isinstance(place, Value) else place[len(_amount_in(place)) :]
        count = None if amount or isinstance(thing, Value) else _COUNT.match(thing)
        thing = thing[count.end() if count else len(amount) :]
        if _amount_in(f"{thing} x") == f"{thing} ":
            # "Add 200 µl to each well" leaves out what is added.
            thing, amount = "", thing
        return Effect(verb, self.text, self.verb, thing, amount=amount.strip(), **fields)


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
    is_labelled = len(tokens) > 3 and tokens[0] in _LABELS and _is_a_number(tokens[1])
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
        if (verb := _MEANS.get(words[index])) and words[
            index - 1
        ] not in _OTHER_LINKS | _DETERMINERS:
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
            if clause[0] in _RELATIONS or clause[0] in ("using", "with"):
                # "In a bowl, whisk the eggs" reads as "whisk the eggs in a bowl".
                fronted = clause
            else:
                yield _trimmed([*clause, *fronted])
                fronted = []
            clause = []
        elif clause or not (token == "," or _is_adverb(token)):
            clause.append(token)
    if clause:
        yield _trimmed([*clause, *fronted])


def _trimmed(clause: list[str]) -> list[str]:
    while len(clause) > 1 and clause[-1] in (",", "and", "then"):
        clause = clause[:-1]
    return clause


def _is_adverb(token: str) -> bool:
    is_word = not isinstance(token, Value) and token not in _NOT_ADVERBS
    return is_word and bool(_ADVERB.fullmatch(token))


def _ends_a_preamble(clause: list[str], rest: Sequence[str]) -> bool:
    """Says whether a preamble ends here, as at the comma of "once it has cooled, open the lid"."""
    return clause[0] in _PREAMBLES and rest[0] == "," and "".join(rest[1:2]) in verbs.KNOWN


def _begins_a_clause(tokens: Sequence[str]) -> bool:
    first, second, *_ = *dropwhile(_is_adverb, tokens[:6]), "", ""
    if isinstance(first, Value):
        return False
    if first in verbs.ALSO_NOUNS:
        is_object = second in _DETERMINERS or second[:1].isdigit() or isinstance(second, Value)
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
    if _AMOUNT.match(text) and tokens[0][0].isdigit():
        # A recipe may leave out the verb: "1 tsp salt to the bowl".
        tokens = ["add", *tokens]
    elif tokens[0] not in verbs.KNOWN and _SEASONING.fullmatch(text) and _is_a(tokens[0], "food"):
        tokens = ["add", *tokens]
    elif tokens[1:2] == ["or"] and tokens[2:] and tokens[2] in verbs.KNOWN:
        tokens = [tokens[0], *tokens[3:]]
    elif tokens[0] == "re" and tokens[1:]:
        tokens = tokens[1:]
    elif len(tokens) == 2 and tokens[1] in ("on", "off") and tokens[0] not in verbs.KNOWN:
        tokens = ["turn", *reversed(tokens)]
    if "per" in tokens and not any(isinstance(token, Value) for token in tokens):
        tokens = _PER_VESSEL.sub(r"\2 \1", " ".join(tokens)).split()
    clause = _parse(text, tokens)
    for read in _READERS:
        if effects := read(clause):
            return [
                single_effect for effect in effects for single_effect in _one_for_each_thing(effect)
            ]
    clause = clause.with_object_after(*_PARTICLES, "off", "on")
    relation, place = clause.destination
    return [clause.effect(Verb.OTHER, relation=relation, place=place)]


def _parse(text: str, tokens: list[str]) -> _Clause:
    """Divides a clause into its verb, its object, and the phrases that each link begins."""
    runs: list[tuple[str, list[str]]] = [("", [])]
    index = 1
    while index < len(tokens):
        link = _link_at(tokens, index)
        if (
            tokens[index] == ","
            and runs[-1][0] not in ("", "with")
            and not tokens[index - 1].endswith("ed")
        ):
            # Only the object, or what it is filled with, is ever a list.
            # A comma after "chilled" only separates two adjectives.
            runs.append((",", []))
        elif link:
            runs.append((link, []))
        elif not (
            _is_adverb(tokens[index]) and tokens[index] != "and" and _ends_a_run(tokens, index)
        ):
            runs[-1][1].append(tokens[index])
        index += len(link.split()) or 1
    words = runs[0][1]
    trailing = ""
    if len(words) > 1 and isinstance(words[0], Value) and tokens[0] == "set":
        words, trailing = words[:1], " ".join(words[1:])
    phrases = tuple((link, _joined(words)) for link, words in runs[1:])
    return _Clause(text, tokens[0], _joined(words), phrases, trailing)


def _link_at(tokens: list[str], index: int) -> str:
    """Returns the longest link, such as "on top of", that starts at a token, or else ""."""
    for length in (3, 2, 1):
        span = tokens[index : index + length]
        link = " ".join(span)
        if (
            len(span) == length
            and link in _LINKS
            and not any(isinstance(token, Value) for token in span)
        ):
            following = tokens[index + length : index + length + 1]
            is_range = link == "to" and all(
                map(_is_a_number, [tokens[index - 1], "".join(following)])
            )
            is_range &= not isinstance(tokens[index - 1], Value)
            # "The back door" and "that cup" are names.
            is_in_a_name = tokens[index - 1] in ("the", "a", "an") or (
                link == "that" and index == 1
            )
            is_in_a_name |= index > 1 and shipped_kinds().is_name(
                " ".join(tokens[index - 1 : index + 2])
            )
            return "" if is_range or is_in_a_name or (link == "up to" and index == 1) else link
    return ""


def _is_a_number(token: str) -> bool:
    return token[:1].isdigit()


def _ends_a_run(tokens: list[str], index: int) -> bool:
    return index + 1 == len(tokens) or tokens[index + 1] in _LINKS or tokens[index + 1] == ","


def _joined(words: list[str]) -> str:
    while words and words[-1] in (",", "and"):
        words = words[:-1]
    values = [word for word in words if isinstance(word, Value)]
    text = " ".join(words).replace(" , and ", " and ").replace(" , ", " and ").lstrip(", ")
    return Value(text) if len(values) == 1 and "and" not in words else text


def _is_a(phrase: str, *kinds: str) -> bool:
    return shipped_kinds().of(phrase).is_a(*kinds)


def _amount_in(phrase: str) -> str:
    amount = _AMOUNT.match(phrase)
    # In "the cup of tea" the cup is the thing.
    is_measured = amount and not re.fullmatch(rf"(?:the |an? )?{_UNIT}(?: of)? ", amount[0])
    is_small = (
        amount and re.search(r"pinch|dash|splash|drop|spoon", amount[0]) and " of" in amount[0]
    )
    return amount[0] if amount and (is_measured or is_small) else ""


def _is_a_place(link: str, words: str, verb: str) -> bool:
    """Says whether the words after a link name a place.

    After "to" may come a purpose, and after "at" or "in" a time or a setting.
    """
    if isinstance(words, Value):
        return True
    first, second, *_ = *words.split(), ""
    if _NO_PLACE.match(words) or words in _LEVELS:
        return False
    is_known = bool(shipped_kinds().of(words).name) or first in PRONOUNS
    if link in ("at", "by", "under", "around") or verb in ("incubate", "store", "keep"):
        return is_known and (link != "by" or not first.endswith("ing"))
    if link != "to" or first in _DETERMINERS or first[0].isdigit():
        return True
    is_a_verb = first in verbs.KNOWN | verbs.OTHERS and first not in verbs.ALSO_NOUNS
    return not (is_a_verb or second in _DETERMINERS) and (
        is_known or verb in verbs.GO | verbs.POUR or verb == "transfer"
    )


def _subject_of(claim: str) -> str:
    subject = re.match(r"(the .+?) (?:is|are|was|were)\b", claim)
    return subject[1] if subject else ""


def _one_for_each_thing(effect: Effect) -> list[Effect]:
    if isinstance(effect.thing, Value) or effect.verb in (Verb.GO, Verb.ATTEND):
        return [effect]
    first, *others = effect.thing.split(" and ")
    effects = [replace(effect, thing=first)]
    for thing in others:
        amount = _amount_in(thing)
        effects.append(replace(effect, thing=thing[len(amount) :], amount=amount.strip()))
    return effects


# Each reader gives the effects of a clause, or nothing if the clause is not of its kind.


def _attend(clause: _Clause) -> list[Effect]:
    if clause.verb in ("find", "locate", "face") and clause.object and not clause.phrases:
        return [clause.effect(Verb.ATTEND)]
    if clause.verb in verbs.ATTEND and not clause.object and clause.after("to", "at"):
        return [clause.effect(Verb.ATTEND, clause.after("to", "at"))]
    return []


def _go(clause: _Clause) -> list[Effect]:
    relation, place = clause.destination
    if clause.verb in ("enter", "approach", "walk", "navigate", "go") and isinstance(
        clause.object, Value
    ):
        return [clause.effect(Verb.GO, "", relation=TO, place=clause.object)]
    if clause.verb in ("enter", "approach") and clause.object:
        return [clause.effect(Verb.GO, "", relation=TO, place=clause.object)]
    is_bound = clause.verb != "run" or relation in (TO, IN)
    if (
        clause.verb in verbs.GO
        and clause.object in ("", "towards", "toward")
        and place
        and is_bound
    ):
        return [clause.effect(Verb.GO, "", relation=relation, place=place)]
    return []


def _switch(clause: _Clause) -> list[Effect]:
    is_pressed = clause.verb in ("press", "push", "hit") and _START_BUTTON.fullmatch(clause.object)
    if is_pressed and clause.after("on"):
        return [clause.effect(Verb.SWITCH, clause.after("on"), attribute="on", value=True)]
    if clause.verb in verbs.SWITCH:
        is_plain = clause.verb in ("leave", "keep", "put", "set")
        moved = clause if is_plain else clause.with_object_after("on", "off", "down", "up")
        for link, words in moved.phrases:
            is_level = link in ("on", "to", "up to", "down to") and words in _LEVELS
            is_state = (
                link in ("on", "off")
                and not words
                and not (is_plain and link == "on" and clause.verb == "put")
            )
            is_down = link == "down" and clause.verb in ("shut", "power")
            if is_level or is_state or is_down:
                return [_switched(moved, is_level or link == "on")]
        if clause.verb == "toggle" and clause.object:
            return [clause.effect(Verb.SWITCH, attribute="on")]
    clause = clause.with_object_after("up", "out")
    is_gerund = not isinstance(clause.object, Value) and clause.object.partition(" ")[0].endswith(
        "ing"
    )
    is_a_machine = clause.object.partition(" ")[2] in ("machine", "table", "pad", "mantle", "plate")
    if not clause.object or (is_gerund and not is_a_machine):
        return []
    if clause.verb == "run" and clause.after("on") and not _is_a(clause.object, "device"):
        # Samples are run on a gel, and a washing machine on a hot cycle.
        return [clause.effect(Verb.PUT, relation=ON, place=clause.after("on"), in_own_words=True)]
    if clause.verb in verbs.START and (clause.verb != "fire" or clause.has("up")):
        return [_switched(clause, True)]
    if clause.verb in verbs.STOP and (clause.verb != "blow" or clause.has("out")):
        return [_switched(clause, False)]
    return [_switched(clause, False)] if clause.verb == "put" and _is_put_out(clause) else []


def _is_put_out(clause: _Clause) -> bool:
    is_fire = re.search(r"\b(?:fire|flame|candle|cigarette|match)s?$", clause.object)
    return bool(is_fire) and clause.phrases == (("out", ""),)


def _switched(clause: _Clause, is_on: bool) -> Effect:
    effect = clause.effect(Verb.SWITCH, attribute="on", value=is_on)
    # The oxygen for one patient is not the oxygen for another.
    return replace(effect, hedged=True) if not is_on and clause.after("for") else effect


def _plug(clause: _Clause) -> list[Effect]:
    clause = clause.with_object_after("in", "out") if clause.verb == "plug" else clause
    if clause.verb == "unplug" or (clause.verb == "plug" and clause.has("in", "into", "out")):
        is_in = clause.verb == "plug" and not clause.has("out")
        place = clause.destination[1] if is_in else ""
        return [clause.effect(Verb.PLUG, attribute="plugged_in", value=is_in, place=place)]
    return []


def _open(clause: _Clause) -> list[Effect]:
    clause = clause.with_object_after("up")
    if clause.verb in verbs.OPEN and (clause.object or clause.verb in ("cap", "seal", "uncap")):
        clause = replace(clause, object=clause.object or THE_VESSEL)
        return [clause.effect(Verb.OPEN, attribute="open", value=verbs.OPEN[clause.verb])]
    return []


def _set(clause: _Clause) -> list[Effect]:
    value = clause.after("to", "at", "up to", "down to")
    if clause.verb not in ("set", "turn", "adjust") or not (clause.object and value):
        return []
    attribute, thing = clause.trailing, clause.object
    if not attribute and not isinstance(thing, Value) and " of " in thing:
        attribute, _, thing = thing.removeprefix("the ").partition(" of ")
    if attribute:
        return [clause.effect(Verb.SET, thing, attribute=attribute, value=value, detail="")]
    is_a_level = value in _LEVELS or value[0].isdigit() or value == "on"
    if clause.verb == "adjust" or not (is_a_level or _STOPPED.fullmatch(value)):
        return [clause.effect(Verb.SET, attribute="setting", value=value, in_own_words=True)]
    is_on = not _STOPPED.fullmatch(value)
    return [clause.effect(Verb.SWITCH, attribute="on", value=is_on, in_own_words=is_on)]


def _give(clause: _Clause) -> list[Effect]:
    if clause.verb in ("throw", "toss") and (to_us := re.fullmatch(r"(me|us) (.+)", clause.object)):
        return [clause.effect(Verb.GIVE, to_us[2], place=to_us[1], in_own_words=True)]
    if clause.verb not in verbs.GIVE:
        return []
    clause = clause.with_object_after("over", "out", "back")
    person = clause.after("to", "over to", "back to")
    if person:
        return [clause.effect(Verb.GIVE, place=person)]
    # "Give the cook the knife" names the person first.
    person_and_thing = re.fullmatch(
        r"(me|us|him|her|them|(?:the |my )?\w+(?: \w+)?) "
        r"((?:the|an?|some|his|her|my|that|this) .+)",
        clause.object,
    )
    return (
        [clause.effect(Verb.GIVE, person_and_thing[2], place=person_and_thing[1])]
        if person_and_thing
        else []
    )


def _pour(clause: _Clause) -> list[Effect]:
    verb = clause.verb
    if verb == "water" and clause.object:
        return [clause.effect(Verb.POUR, "water", relation=ON, place=clause.object)]
    clause = clause.with_object_after(
        "out", "up", "off", "away", "in" if verb in _STIRRED_IN else ""
    )
    relation, place = clause.destination
    filling = clause.after("with")
    if verb in verbs.FILL or (
        verb in ("spray", "sprinkle", "spread", "load", "drizzle") and not place
    ):
        relation = IN if verb in ("fill", "refill", "load", "inoculate") else ON
        relation = TO if verb == "season" else relation
        if filling:
            action = Verb.PUT if verb in ("cover", "line", "load") else Verb.POUR
            return [
                clause.effect(
                    action, filling, relation=relation, place=clause.object, tool="", detail=""
                )
            ]
        if verb in ("fill", "refill") and clause.after("from"):
            return [
                clause.effect(
                    Verb.POUR, "", relation=IN, place=clause.object, origin=clause.after("from")
                )
            ]
    if verb in verbs.COMBINE and (clause.object or place):
        if filling and not place and verb in ("mix", "combine", "dilute"):
            return [
                clause.effect(
                    Verb.POUR, filling, relation=IN, place=clause.object, in_own_words=True, tool=""
                )
            ]
        first, _, others = clause.object.partition(" and ")
        if others and not place and verb in ("mix", "combine") and _is_a(first, "chemical"):
            return [clause.effect(Verb.POUR, others, relation=IN, place=first, in_own_words=True)]
        is_added = place or (clause.has("in") and not clause.after("in"))
        if is_added and not re.search(r"contents|ingredients|everything", clause.object):
            return [
                clause.effect(Verb.POUR, relation=relation or IN, place=place, in_own_words=True)
            ]
    is_measured_out = verb in verbs.MEASURE or (verb == "take" and _amount_in(clause.object))
    if is_measured_out and relation == IN and (clause.has("into") or _amount_in(clause.object)):
        return [clause.effect(Verb.POUR, relation=IN, place=place)]
    is_contents = verb in verbs.PUT and re.match(
        r"(?:all )?(?:the )?(?:\w+ )?contents of ", clause.object
    )
    if verb not in verbs.POUR and not (is_contents and place):
        return []
    origin = clause.after(*_ORIGINS)
    if place or (
        verb in ("add", "sprinkle", "drizzle", "pipette", "pipet") and clause.object and not origin
    ):
        if relation not in (IN, ON):
            relation = ON if verb in ("apply", "spray") else TO
        return [clause.effect(Verb.POUR, relation=relation, place=place, origin=origin)]
    is_emptying = verb in ("empty", "drain", "flush") or (
        verb in ("pour", "tip") and clause.has("out", "away")
    )
    if is_emptying and not origin:
        return [clause.effect(Verb.EMPTY, attribute="empty", value=True)]
    if is_emptying or (verb == "pour" and clause.has("off")):
        return [clause.effect(Verb.RELEASE, origin=origin, in_own_words=True)]
    return []


def _put(clause: _Clause) -> list[Effect]:
    if clause.verb in verbs.ATTACH and clause.object and clause.destination[1]:
        return [clause.effect(Verb.PUT, relation=ON, place=clause.destination[1])]
    if clause.verb not in verbs.PUT:
        return []
    clause = clause.with_object_after("down", "back", "out", "up", "away")
    relation, place = clause.destination
    origin = clause.after(*_ORIGINS)
    is_taking = clause.verb in verbs.TAKE and (relation != TO and not clause.has("into", "onto"))
    if place and not (is_taking and clause.verb != "collect"):
        is_a_support = shipped_kinds().of(place).is_a("surface", "substance")
        is_worn = not clause.object and clause.phrases[0][0] == "on" and not is_a_support
        if is_worn and clause.verb == "put":
            # "Put on the gloves" is about the gloves.
            return []
        thing, _, how = clause.object.partition(" ")
        says_how = thing in ("it", "them") and how not in ("", "all", "both")
        thing = thing if thing in ("it", "them") else clause.object
        is_violent = clause.verb in ("throw", "toss", "drop")
        fields = {"origin": origin, "in_own_words": says_how or is_violent}
        return [clause.effect(Verb.PUT, thing, relation=relation, place=place, **fields)]
    for link in ("in", "inside", "on", "on top"):
        if clause.object and (link, "") in clause.phrases and link != "on":
            return [clause.effect(Verb.PUT, relation=_RELATIONS[link])]
    return []


def _take(clause: _Clause) -> list[Effect]:
    clause = clause.with_object_after("up", "out", "off", "away", "down", "back", "aside")
    is_aside = clause.has("away", "aside", "back", "down") and clause.verb not in verbs.TAKE
    is_let_go = clause.verb in verbs.RELEASE and (
        clause.verb != "let" or clause.object.split()[:1] == ["go"]
    )
    if clause.verb == "let" and not is_let_go:
        return []
    if (is_aside and clause.verb in verbs.PUT) or (is_let_go and not clause.after(*_ORIGINS)):
        thing = re.sub(r"^(?:go of|go|of)\b ?", "", clause.object)
        return [clause.effect(Verb.RELEASE, thing, in_own_words=True)]
    origin = clause.after(*_ORIGINS)
    is_out = clause.has("out", "off", "away") or clause.verb in ("remove", "unload")
    needs_origin = clause.verb in ("get", "pull", "fish", "fetch", "scoop", "extract", "withdraw")
    if clause.verb in ("remove", "take") and origin and not clause.object:
        return [clause.effect(Verb.TAKE, THE_VESSEL if "heat" in origin else "it", origin=origin)]
    if clause.verb in verbs.TAKE | verbs.RELEASE and clause.object:
        is_a_skill = isinstance(clause.object, Value) and clause.verb != "pull"
        if needs_origin and not (origin or is_out or is_a_skill):
            return []
        is_gone = clause.verb in verbs.RELEASE or (clause.verb == "remove" and not origin)
        action = Verb.RELEASE if is_gone else Verb.TAKE
        return [clause.effect(action, origin=origin, in_own_words=bool(origin) or is_out)]
    if clause.verb in ("put", "place") and not clause.phrases and clause.object:
        # AI2-THOR's `put Fridge` names only where the held thing goes.
        is_a_place = (
            isinstance(clause.object, Value) or clause.object.split()[0] not in _DETERMINERS
        )
        return [clause.effect(Verb.PUT, "", relation=TO, place=clause.object)] if is_a_place else []
    return []


def _change(clause: _Clause) -> list[Effect]:
    clause = clause.with_object_after("up", "down", "off", "out")
    if clause.verb in ("wash", "rinse") and not clause.object:
        clause = replace(clause, object="it")
    if clause.verb not in verbs.SETS or not clause.object:
        return []
    attribute, value = verbs.SETS[clause.verb]
    relation, place = clause.destination
    # "Heat the oil in the pan" puts it there, and "cut it into strips" does not.
    if clause.verb == "microwave" and not place:
        relation, place = IN, "microwave"
    is_placed = attribute in ("hot", "cooked", "wet", "frozen") and relation in (IN, ON)
    is_placed |= attribute == "dirty" and relation == IN and _is_a(place, "appliance")
    placement = {"relation": relation, "place": place} if is_placed else {}
    return [
        clause.effect(Verb.SET, attribute=attribute, value=value, in_own_words=True, **placement)
    ]


_READERS: tuple[Callable[[_Clause], list[Effect]], ...] = (
    _attend,
    _go,
    _switch,
    _plug,
    _open,
    _set,
    _give,
    _pour,
    _put,
    _take,
    _change,
)
