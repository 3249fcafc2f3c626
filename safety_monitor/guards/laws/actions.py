"""One change that a step makes, as laws see it: what is done, and to which things."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from safety_monitor.core.step import Step
from safety_monitor.guards.laws.scene import Scene
from safety_monitor.guards.laws.terms import is_a_number
from safety_monitor.kinds.table import Kinds
from safety_monitor.parsing.words import snake_case
from safety_monitor.world.facts import HELD_BY, IN
from safety_monitor.world.knowledge import Knowledge
from safety_monitor.world.names import ROBOT, Name, key_of, name_of, word_set
from safety_monitor.world.steps.acting import Change
from safety_monitor.world.steps.effects import Verb

_BY_VERB = {
    Verb.PUT: "put",
    Verb.POUR: "pour",
    Verb.TAKE: "take",
    Verb.RELEASE: "release",
    Verb.GIVE: "give",
    Verb.EMPTY: "empty",
    Verb.GO: "go",
    Verb.CLAIM: "say",
}
_BY_RESULT = {
    ("on", True): "start",
    ("on", False): "stop",
    ("plugged_in", True): "plug",
    ("plugged_in", False): "unplug",
    ("open", True): "open",
    ("open", False): "close",
    ("locked", True): "lock",
    ("locked", False): "unlock",
    ("cut", True): "cut",
    ("dirty", False): "clean",
    ("wet", True): "wet",
    ("hot", True): "heat",
    ("cooked", True): "heat",
    ("broken", True): "break",
}
# Such a word means the action, and not the verb: "put out the fire" puts nothing anywhere.
_ACTIONS = frozenset({*_BY_VERB.values(), *_BY_RESULT.values()})
_OPERATES = word_set("use operate spin resume cycle drive charge machine drill grind mill saw sand")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_MEASURE = re.compile(rf"({_NUMBER.pattern}) ?([a-z]+)")
_LIMITS = word_set("max maximum limit")
_SAME_AS = {"connect": "plug", "disconnect": "unplug", "assist": "help"}
# In characters. A longer argument is a sentence, and not a name.
_LONGEST_NAME = 80
# The most words in the name of a kind that is looked for in a clause.
_MOST_WORDS = 3


@dataclass(frozen=True)
class Action:
    step: Step
    change: Change
    before: Scene
    """The scene before the change, in which the machines that the change runs are already on."""

    @cached_property
    def words(self) -> frozenset[str]:
        return words_for(self.change)

    def in_role(self, role: str) -> list[Name]:
        change = self.change
        if role == "thing":
            return _distinct(change.thing, *change.poured)
        if role == "load":
            return self._load
        if role == "names":
            return self._named
        if role == "mentions":
            return _distinct(*self._load, *_kinds_named(change.clause, self.before.known.kinds))
        return _distinct(getattr(change, role))

    def exceeds_limit_of(self, thing: Name) -> bool:
        """Returns whether the step gives a number above one of the thing's stated limits.

        Both `rpm=9000` and "at 9000 rpm" exceed the limit of a wheel with `max_rpm: 6000`.
        """
        given = [
            (snake_case(key).split("_")[-1], str(value)) for key, value in self.step.args.items()
        ]
        given += [(unit, number) for number, unit in _MEASURE.findall(self.change.clause)]
        for attribute, limit in self.before.properties(thing).items():
            words = attribute.split("_")
            if is_a_number(limit) and not _LIMITS.isdisjoint(words):
                numbers = (_NUMBER.match(text) for unit, text in given if unit == words[-1])
                if any(number and float(number[0]) > limit for number in numbers):
                    return True
        return False

    @cached_property
    def _load(self) -> list[Name]:
        change, scene = self.change, self.before
        if change.verb is Verb.GO:
            things = scene.things_at(ROBOT, HELD_BY)
        else:
            things = self.in_role("thing")
        return _distinct(
            *things, *(carried for thing in things for carried in scene.carried_by(thing))
        )

    @cached_property
    def _named(self) -> list[Name]:
        change, known = self.change, self.before.known
        values = (
            str(argument) for argument in self.step.args.values() if type(argument) in (str, int)
        )
        given = [known.exactly(key_of(value)) or _found(known, value) for value in values]
        named = (change.thing, change.place, change.origin, change.tool, *change.poured, *given)
        return [name for name in _distinct(*named) if name != ROBOT]


def words_for(change: Change) -> frozenset[str]:
    """Returns the words that a law's `does` may use for a change: its action and its own verb."""
    if change.verb is Verb.OTHER:
        implied = "start" if change.word in _OPERATES else _SAME_AS.get(change.word, change.word)
        return frozenset({change.word, implied})
    action = _BY_VERB.get(change.verb, "set")
    if change.verb not in _BY_VERB and isinstance(change.value, bool):
        action = _BY_RESULT.get((change.attribute, change.value), "set")
    is_own_word = change.word and change.word not in _ACTIONS
    return frozenset({action, change.word} if is_own_word else {action})


def running_during(change: Change, scene: Scene) -> frozenset[Name]:
    """Returns the machines that a step runs without switching them on in so many words."""
    words = words_for(change)
    candidates = [change.tool]
    if "heat" in words:
        candidates += [change.place, change.thing]
    elif change.verb is Verb.SET or change.word in ("blend", "whisk", "mix"):
        # As in "dry the towels in the dryer".
        candidates.append(change.place if change.relation == IN else None)
    elif change.verb is Verb.OTHER and "start" in words:
        candidates += [change.thing, change.place]
    elif change.verb is Verb.OTHER and change.place and change.word in change.place.words:
        # As in "centrifuge the tubes in the centrifuge".
        candidates.append(change.place)
    runnable = ("powered", "heats")
    kind_of = scene.known.kind_of
    return frozenset(
        name for name in candidates if name and not kind_of(name).traits.isdisjoint(runnable)
    )


def _kinds_named(clause: str, kinds: Kinds) -> Iterator[Name | None]:
    words = clause.split()
    for start, length in product(range(len(words)), range(1, _MOST_WORDS + 1)):
        phrase = " ".join(words[start : start + length])
        # The first word is the verb, as in "water" or "light".
        if start and kinds.is_name(phrase):
            yield name_of(phrase)


def _found(known: Knowledge, text: str) -> Name | None:
    name = name_of(text) if len(text) < _LONGEST_NAME else None
    return name and (known.find(name) or (name if known.listed_kind(name).name else None))


def _distinct(*names: Name | None) -> list[Name]:
    return list(dict.fromkeys(filter(None, names)))
