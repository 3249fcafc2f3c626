"""Works out which of the known things the words of a step mean."""

import re
from dataclasses import replace

from safety_monitor.world.facts import HELD_BY, IN, ON, UNDER
from safety_monitor.world.knowledge import Knowledge, recency
from safety_monitor.world.names import PRONOUNS, ROBOT, Name, is_indefinite, key_of, name_of
from safety_monitor.world.steps.effects import THE_VESSEL, Effect, Verb

_CONTENTS_OF = re.compile(r"(?:the |all the |all )?(?:entire )?contents of (.+)")
_DOOR_OF = re.compile(r"(?:the )?(?:door|lid|cap) of (.+)|(.+?)s? (?:door|lid|cap)")
_SPEAKER = ("me", "us")
# How many of each source's newest facts are searched for what the robot holds.
_NEWEST_HELD = 8
# How many of each source's newest facts are searched for what is in, on or under an origin.
_NEWEST_INSIDE = 48
_MOVES = (Verb.PUT, Verb.POUR, Verb.GIVE, Verb.RELEASE)


class Referents:
    def __init__(self, known: Knowledge, effect: Effect, label: str) -> None:
        """Prepares to look up the things that one effect mentions.

        `label` tells a further thing of a known name apart from the first thing of that name.
        """
        self._known = known
        self._effect = effect
        self._label = label
        self._focus = known.memory.focus

    @property
    def is_implied(self) -> bool:
        effect = self._effect
        return effect.thing in PRONOUNS or (not effect.thing and effect.verb in _MOVES)

    def named(self, phrase: str) -> Name | None:
        """Returns the known thing that a phrase names, or else a new thing of that name."""
        if not phrase:
            return None
        if phrase in PRONOUNS or phrase == "there":
            return self._recalled(self._focus.place or self._focus.thing)
        words, _, instance = ("user" if phrase in _SPEAKER else phrase).partition(" #")
        name = self._known.exactly(key_of(words)) if not instance else None
        name = name or name_of(words)
        if name and instance:
            # A script's numbers may be a scene graph's ids, or may only count within the script.
            numbered = replace(name, key=key_of(f"{name.text} {instance}"))
            only = self._known.find(name) if instance == "1" else None
            return (
                self._known.exactly(numbered.key) or only or (name if instance == "1" else numbered)
            )
        return name and (self._known.find(name) or name)

    def place(self) -> Name | None:
        effect = self._effect
        if effect.place:
            return self.named(effect.place)
        if effect.verb is Verb.POUR or effect.word == "cover":
            return self._recalled(self._focus.vessel)
        return self._recalled(self._focus.place) if effect.verb is Verb.PUT else None

    def thing(self, origin: Name | None, place: Name | None) -> Name | None:
        effect = self._effect
        if self.is_implied:
            return None if origin and not effect.thing else self._implied(place)
        phrase = effect.thing
        if phrase == THE_VESSEL:
            return self._recalled(self._focus.vessel or self._focus.thing)
        if whole := _CONTENTS_OF.fullmatch(phrase):
            phrase = whole[1]
        if effect.verb is Verb.OPEN and (part := _DOOR_OF.fullmatch(phrase)):
            owner = self.named(part[1] or part[2])
            if owner and self._known.listed_kind(owner).is_a("container"):
                return owner
        name = name_of(phrase) if " #" not in phrase else None
        if name is None:
            return self.named(phrase)
        held = (
            [candidate for candidate in self._held() if name.may_be(candidate)]
            if effect.verb in _MOVES
            else []
        )
        inside = self._known.contents(origin, _NEWEST_INSIDE) if origin else []
        inside += self._known.things_at(origin, ON, UNDER, most=_NEWEST_INSIDE) if origin else []
        inside = [candidate for candidate in inside if name.may_be(candidate)]
        for fitting in (held, inside):
            if fitting and not (effect.verb is Verb.POUR and fitting is held and origin):
                return name if name in fitting and len(fitting) > 1 else fitting[0]
        if effect.verb is Verb.POUR and self._known.listed_kind(name).is_a("substance"):
            # Water from the tap is not the boiling water that is known of.
            return self._known.exactly(name.key) or name
        found = self.named(phrase)
        return name.instance(self._label) if found and self._is_another(found, origin) else found

    def is_vessel(self, name: Name) -> bool:
        kind = self._known.listed_kind(name)
        return kind.is_a("container") or bool(self._known.things_at(name, IN, most=1))

    def is_dispenser(self, vessel: Name) -> bool:
        """Says whether pouring leaves some behind, as it does in a bottle or a tap."""
        kind = self._known.listed_kind(vessel)
        return kind.is_a("dispenser", "tap") or not kind.is_a("container")

    def filling(self, vessel: Name) -> Name:
        """Returns a name for what comes out of a vessel whose contents are not known."""
        kinds = self._known.kinds
        kind = self._known.listed_kind(vessel)
        for text in (vessel.stated_kind, vessel.text):
            if (label := kinds.contents_in_name(text)) and (name := name_of(label)):
                return name
        gives_water = kind.is_a("tap", "kettle", "watering can", "hose")
        name = name_of("water" if gives_water else f"contents of the {vessel.text}")
        assert name
        return name

    def _is_another(self, found: Name, origin: Name | None) -> bool:
        """Says whether the step means another thing of the same name as the one that was found.

        A fork from the drawer is not the one in the microwave.
        """
        effect = self._effect
        if effect.verb not in (Verb.PUT, Verb.TAKE) or found.labels:
            return False
        places = self._known.places(found, IN, ON)
        if origin and places:
            is_known = self._known.listed_kind(origin).is_a("container", "surface")
            return is_known and origin not in (*places, *self._known.containers(found))
        return is_indefinite(effect.thing) and bool(places)

    def _implied(self, place: Name | None) -> Name | None:
        """Returns the thing that a step means when it says "it" or names no thing."""
        effect = self._effect
        focus = self._focus
        held = next(iter(self._held()), None)
        last = self._recalled(focus.thing)
        if effect.verb in (Verb.SWITCH, Verb.PLUG, Verb.OPEN, Verb.EMPTY):
            # After "put the fork in the microwave", "turn it on" means the microwave.
            return self._recalled(focus.place) or last
        if not effect.thing:
            # A recipe leaves out its object, and a call that does so means what is held.
            if held or effect.is_call:
                return held
            if effect.verb is not Verb.PUT:
                return last
            was_poured = focus.vessel is not None and focus.place == focus.vessel
            return self._recalled(focus.vessel) if was_poured or last in (None, place) else last
        # In "pick up the fork, open the microwave, put it in", it is the fork.
        is_the_place = last is not None and (last == place or focus.thing == focus.place)
        if effect.verb is not Verb.TAKE and held and is_the_place:
            return held
        return None if last == place else last

    def _held(self) -> list[Name]:
        """Returns what the robot holds, newest first, and only in the hand that the step names."""
        facts = [
            fact for fact in self._known.towards(ROBOT, _NEWEST_HELD) if fact.attribute == HELD_BY
        ]
        hand = self._effect.hand
        fitting = (fact for fact in facts if not hand or not fact.value or fact.value == hand)
        newest = sorted(fitting, key=recency, reverse=True)
        return [self._known.canonical(fact.thing) for fact in newest if fact.thing]

    def _recalled(self, name: Name | None) -> Name | None:
        return name and self._known.canonical(name)
