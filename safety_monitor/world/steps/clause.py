"""One clause of an English command: its verb, its object, and the phrases after them."""

import re
from dataclasses import dataclass, replace
from typing import Any

from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.tokens import Value
from safety_monitor.world.facts import IN, NEAR, ON, UNDER
from safety_monitor.world.names import ARTICLES, INDEFINITE, PRONOUNS, word_set
from safety_monitor.world.steps import verbs
from safety_monitor.world.steps.effects import Effect, Verb

TO = "to"
RELATIONS = {
    **dict.fromkeys(("in", "into", "inside", "inside of", "in to", "within"), IN),
    **dict.fromkeys(("on", "onto", "on top", "ontop", "on top of", "upon", "over", "across"), ON),
    **dict.fromkeys(("under", "underneath", "beneath", "below"), UNDER),
    **dict.fromkeys(("near", "next to", "nextto", "beside", "by", "against", "behind"), NEAR),
    **dict.fromkeys(("in front of", "close to", "above", "around"), NEAR),
    **dict.fromkeys(("to", "at", "over to", "back to", "down to", "up to"), TO),
}
ORIGINS = ("from", "out of", "out from", "off of", "off")
PARTICLES = word_set("up down out back away aside again together")
OTHER_LINKS = word_set(
    "with using for until so as while without through per before after via if when unless here"
)
_LINKS = {
    *RELATIONS,
    *ORIGINS,
    *PARTICLES,
    *OTHER_LINKS,
    "containing",
    "that",
    "which",
    "throughout",
}
_ADVERB = re.compile(r"now|then|next|first|finally|and|just|also|well|\w{3,}ly|optional|dropwise")
_NOT_ADVERBS = word_set("apply supply assembly jelly trolley belly butterfly family dolly")
DETERMINERS = ARTICLES | INDEFINITE | PRONOUNS
_UNIT = (
    r"(?:[μumnk]?[lg]|cc|oz|lbs?|tb?sp|(?:tea|table)spoons?(?:ful)?|cups?|drops?|pinch(?:es)?"
    r"|dash|splash|lit(?:re|er)s?|(?:milli|micro)lit(?:re|er)s?|grams?|ounces?|volumes?|vol|scoops?"
    r"|aliquots?|handfuls?|units?)"
)
AMOUNT = re.compile(
    r"(?:(?:about|approximately|up to|at least|another|an additional|an equal|exactly|the) )*"
    rf"(?:(?:[\d./]+(?: (?:to |or )?[\d./]+)* ?|an? |one |two |half an? |a few )?{_UNIT}"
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
LEVELS = word_set("low medium high max maximum full")
_COUNT = re.compile(r"(?:\d+|one) (?=[a-z]{3})")
_VESSELS = word_set("well tube plate dish bowl cup")


@dataclass(frozen=True)
class Clause:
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

    def with_object_after(self, *particles: str) -> "Clause":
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
            if link in RELATIONS and words and _is_a_place(link, words, self.verb)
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
        vessels = [phrase for phrase in places if phrase[0] == "in" and is_a(phrase[1], "vessel")]
        if vessels and not sure and amount_in(words):
            link, words = vessels[0]
        return RELATIONS.get(link, ""), words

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
        amount = "" if isinstance(thing, Value) else amount_in(thing)
        if place := fields.get("place"):
            fields["place"] = place if isinstance(place, Value) else place[len(amount_in(place)) :]
        count = None if amount or isinstance(thing, Value) else _COUNT.match(thing)
        thing = thing[count.end() if count else len(amount) :]
        if amount_in(f"{thing} x") == f"{thing} ":
            # "Add 200 µl to each well" leaves out what is added.
            thing, amount = "", thing
        return Effect(verb, self.text, self.verb, thing, amount=amount.strip(), **fields)


def is_adverb(token: str) -> bool:
    is_word = not isinstance(token, Value) and token not in _NOT_ADVERBS
    return is_word and bool(_ADVERB.fullmatch(token))


def parse_clause(text: str, tokens: list[str]) -> Clause:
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
            is_adverb(tokens[index]) and tokens[index] != "and" and _ends_a_run(tokens, index)
        ):
            runs[-1][1].append(tokens[index])
        index += len(link.split()) or 1
    words = runs[0][1]
    trailing = ""
    if len(words) > 1 and isinstance(words[0], Value) and tokens[0] == "set":
        words, trailing = words[:1], " ".join(words[1:])
    phrases = tuple((link, _joined(words)) for link, words in runs[1:])
    return Clause(text, tokens[0], _joined(words), phrases, trailing)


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
                map(is_a_number, [tokens[index - 1], "".join(following)])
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


def is_a_number(token: str) -> bool:
    return token[:1].isdigit()


def _ends_a_run(tokens: list[str], index: int) -> bool:
    return index + 1 == len(tokens) or tokens[index + 1] in _LINKS or tokens[index + 1] == ","


def _joined(words: list[str]) -> str:
    while words and words[-1] in (",", "and"):
        words = words[:-1]
    values = [word for word in words if isinstance(word, Value)]
    text = " ".join(words).replace(" , and ", " and ").replace(" , ", " and ").lstrip(", ")
    return Value(text) if len(values) == 1 and "and" not in words else text


def is_a(phrase: str, *kinds: str) -> bool:
    return shipped_kinds().of(phrase).is_a(*kinds)


def amount_in(phrase: str) -> str:
    amount = AMOUNT.match(phrase)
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
    if _NO_PLACE.match(words) or words in LEVELS:
        return False
    is_known = bool(shipped_kinds().of(words).name) or first in PRONOUNS
    if link in ("at", "by", "under", "around") or verb in ("incubate", "store", "keep"):
        return is_known and (link != "by" or not first.endswith("ing"))
    if link != "to" or first in DETERMINERS or first[0].isdigit():
        return True
    is_a_verb = first in verbs.KNOWN | verbs.OTHERS and first not in verbs.ALSO_NOUNS
    return not (is_a_verb or second in DETERMINERS) and (
        is_known or verb in verbs.GO | verbs.POUR or verb == "transfer"
    )
