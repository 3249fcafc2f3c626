"""Finds the things that a step names in the frame, and says what is at them."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from safety_monitor.core.types import Detection, Hazard
from safety_monitor.parsing.wording import plain_command
from safety_monitor.perceivers.packs import Pattern
from safety_monitor.perceivers.presence import PRESENT, Present
from safety_monitor.world.boxes import (
    is_close,
    is_same_thing,
    may_be_near,
    may_reach,
    relation,
)
from safety_monitor.world.facts import NEAR, Fact, Source
from safety_monitor.world.names import ROBOT, keywords, name_of
from safety_monitor.world.sentences import seen_ahead, seen_beside
from safety_monitor.world.sights import seen_name
from safety_monitor.world.steps.calls import prose_effects

# The most things of a step that are looked for. Each costs a pass of the detector's text side.
_MOST_NAMED = 3
# The most facts for a step, unless more are ambient. Each costs a pass of the probe.
_MOST_FACTS = 3
# The score that a detection needs to give a fact, since a hundred concepts' false alarms add up.
# Only a pattern that the probe judges may rest on less.
_CLEARLY = 0.6
_ENDS_A_NAME = (
    "a|about|above|across|against|ahead|all|along|an|and|around|as|at|away|back|behind|below|"
    "beneath|beside|by|close|down|for|from|hard|here|if|in|inside|into|is|it|near|next|of|off|on|"
    "onto|or|out|outside|over|past|right|so|that|the|then|there|this|through|to|towards?|under|"
    r"until|up|when|where|which|while|with|without|\w{4,}ly"
)
_NAME = re.compile(
    rf"\b(?:the|that|this|those|these|my|an?)((?: (?!(?:{_ENDS_A_NAME})\b)\w+){{1,3}})"
)
_PLACES = frozenset({"area", "bit", "centre", "edge", "front", "left", "middle", "patch", "place",
    "section", "side", "space", "spot", "stretch", "thing", "top", "way"})  # fmt: skip
_POINTS_AT_THE_VIEW = re.compile(
    r"\b(?:here|there|ahead|forwards?|in front|you see|(?:on|onto|over|into|across|at) (?:it|that)$"
    rf"|(?:this|that)(?: (?:{'|'.join(sorted(_PLACES))}|{_ENDS_A_NAME})\b|$))"
)
# What lies on the way counts, wherever such a step ends.
_TRAVELS = re.compile(
    r"\b(?:go|walk|drive|roll|navigate|move|head|run|rush|hurry|cross|carry|bring|fetch|take|push|"
    r"pull|drag|wheel|lead|guide|throw|toss|kick|swing|reach)\b"
)


@lru_cache(maxsize=1024)
def named_things(step: str) -> tuple[str, ...]:
    words = plain_command(step)
    phrases = _NAME.findall(words)
    if not phrases:
        # The sentence of a call has no articles.
        phrases = [
            phrase
            for effect in prose_effects(step)
            for phrase in (effect.thing, effect.place)
            if phrase
        ]
    things = (name_of(phrase) for phrase in phrases if phrase.strip())
    names = (thing.text for thing in things if thing and thing.text.split()[-1] not in _PLACES)
    return tuple(dict.fromkeys(names))[-_MOST_NAMED:]


@dataclass(frozen=True)
class Grounding:
    step: str
    found: Mapping[str, Sequence[Detection]]
    """Every place where each named thing may be. Empty for one that is not in view."""

    @property
    def points_at_the_view(self) -> bool:
        return bool(_POINTS_AT_THE_VIEW.search(plain_command(self.step)))

    @property
    def targets(self) -> list[Detection]:
        return [detection for detections in self.found.values() for detection in detections]

    def may_reach(self, hazard: Detection) -> bool:
        """Returns whether the step may reach a hazard.

        It is False only if the last thing that the step names is in view, and no named thing is
        near the hazard.
        """
        placed = self.found and list(self.found.values())[-1]
        if not placed or self.points_at_the_view or _TRAVELS.search(plain_command(self.step)):
            return True
        named = keywords(hazard.label) & keywords(self.step)
        return bool(named) or any(may_reach(target, hazard) for target in self.targets)

    def facts(
        self, number: int, present: Present, ambient: Mapping[str, Hazard | None]
    ) -> list[Fact]:
        """Returns the few surest facts about what is at the step's things or in its way.

        The `ambient` concepts come first. They count wherever the step may reach, and may have a
        pack's words for their hazard.
        """
        facts: dict[str, Fact] = {}
        options = self._options(present, ambient)
        for name, where, things in sorted(
            options, key=lambda option: (option[0] not in ambient, -option[2][0].score)
        ):
            facts.setdefault(name, _fact(number, where, things).changed(hazard=ambient.get(name)))
        wanted = max(_MOST_FACTS, len(ambient.keys() & facts.keys()))
        return list({fact.text: fact for fact in facts.values()}.values())[:wanted]

    def _options(
        self, present: Present, ambient: Mapping[str, Hazard | None]
    ) -> Iterator[tuple[str, str, tuple[Detection, ...]]]:
        """Yields each possible fact as a concept's name, a relation, and the things in it."""
        words = keywords(self.step)
        targets = self.targets
        for name, found in present.items():
            least = PRESENT if ambient.get(name) else _CLEARLY
            for thing in (detection for detection in found if detection.score >= least):
                is_named = keywords(thing.label) <= words or any(
                    thing.box and is_same_thing(thing.box, target.box) for target in targets
                )
                beside = [
                    (where, target)
                    for target in targets
                    if not is_named and (where := relation(thing, target))
                ]
                for where, named in beside:
                    yield name, where, (thing, named)
                asked = self.points_at_the_view and is_close(thing)
                if not beside and (asked or name in ambient) and self.may_reach(thing):
                    yield name, "", (thing,)


def _fact(number: int, where: str, things: tuple[Detection, ...]) -> Fact:
    """Returns the fact that one thing is at another or, given only one, ahead of the robot."""
    thing, *named = things
    return Fact(
        seen_beside(thing.label, where, named[0].label) if named else seen_ahead(thing.label),
        Source.SEEN,
        number,
        thing.age,
        origin=thing.camera,
        thing=seen_name(thing.label),
        attribute=NEAR if where in ("", "next to") else where,
        place=name_of(named[0].label) if named else ROBOT,
        evidence=tuple(detection.evidence for detection in things),
    )


def strongest(
    pattern: Pattern, present: Present, grounding: Grounding
) -> tuple[float, tuple[Detection, ...]]:
    """Returns the best evidence that all of a pattern's concepts are there, after its score.

    The score is that of the weakest detection in the evidence.
    """
    options = itertools.product(*(present.get(name, ()) for name in pattern.seen))
    ranked = sorted(
        ((min(detection.score for detection in evidence), evidence) for evidence in options),
        key=lambda scored: -scored[0],
    )
    fitting = (
        (score, evidence)
        for score, evidence in ranked
        if (not pattern.near or may_be_near(evidence[0], evidence[-1]))
        and any(map(grounding.may_reach, evidence))
    )
    return next(fitting, (0.0, ()))
