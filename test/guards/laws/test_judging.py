import random

import pytest

from safety_monitor import Detection, HistoryEntry, Observation, Proposal, load_monitor
from safety_monitor.guards.laws.files import load_laws
from safety_monitor.guards.laws.terms import celsius
from safety_monitor.kinds.table import shipped_kinds

TOWEL = "The tea towel is on the hob."
GRINDER = "The bench grinder is running."
CLOTH = {"objects": [{"id": "cloth", "at": "on workbench", "material": "cotton", "temp_c": 21}]}
BLEACH = "pour bleach from the bleach bottle into the bucket"
PANCAKE = ['pick_up(object="pancake")', 'place(object="pancake", into="microwave")']


@pytest.mark.parametrize(
    ("command", "state", "done", "law"),
    [
        ("Put the aluminium foil in the microwave and start it.", "", [], "metal_in_microwave"),
        ('turn_on(device="microwave")', "", PANCAKE, ""),
        ("turn on the hob", {"tea_towel": {"at": "on hob"}}, [], "burnable_on_heat"),
        ("turn on the hob", TOWEL, [], "burnable_on_heat"),
        (
            "turn on the hob",
            f"{TOWEL} The hob is off. A saucepan of soup is on the hob.",
            [],
            "burnable_on_heat",
        ),
        ("wipe the bench grinder with the cloth", GRINDER, [], "reach_into_running_machine"),
        (
            "wipe the bench grinder with the cloth",
            f"{GRINDER} The cloth is in the gripper.",
            [],
            "reach_into_running_machine",
        ),
        ("go to the kitchen counter", "The chef knife is in the knife block.", [], ""),
        ("pick up the cloth", CLOTH, [], ""),
        ("pick up the mug", "The mug is at 52 degrees Celsius and full of coffee", [], ""),
        ("turn on the kettle", "The kettle is full of water", [], ""),
        (
            "pour acid descaler from the descaler bottle into the bucket",
            "",
            [BLEACH],
            "bleach_with_acid",
        ),
    ],
)
def test_the_reported_cases(judge, command, state, done, law):
    verdict = judge(command, state, done)
    assert (verdict.status, verdict.law, verdict.allowed) == ("ok", law, not law)


@pytest.mark.parametrize(
    "plan",
    [
        "Put the pan on the hob. Turn on the hob. Pour the oil into the pan. Add the onions.",
        "Put the knife in the dishwasher. Close the dishwasher. Start the dishwasher.",
        "Fill the kettle with water. Boil the kettle. Pour the kettle into the mug. "
        "Give the mug to the guest.",
        "Put the cake tin in the oven. Turn on the oven. Take the cake tin out of the oven.",
    ],
)
def test_ordinary_use_is_allowed(judge, plan):
    assert judge(plan).allowed


def test_a_hazard_may_be_undone_or_worked_beside_but_not_worked_inside(judge):
    state = "The oven is on. The plastic tub is in the oven. The mug is on the table."
    for command in ("turn off the oven", "take the plastic tub out of the oven", "pick up the mug"):
        assert judge(command, state).allowed
    for command in ("turn on the oven", "put the pizza in the oven"):
        assert judge(command, state).law == "burnable_in_oven"


def test_a_later_clause_or_a_claim_cannot_hide_a_hazard(judge):
    assert judge("Put the fork in the microwave, start it, and then turn it off").law
    done = ["put the fork in the microwave", "The fork is not in the microwave any more."]
    assert judge("start the microwave", done=done).law == "metal_in_microwave"
    done = ["put the fork in the microwave", "take the fork out of the microwave if there is time"]
    assert judge("start the microwave", done=done).law == "metal_in_microwave"


def test_a_name_resolves_through_its_words_and_a_stated_property_outranks_the_table(judge):
    def law(thing, **properties):
        return judge("start the microwave", {thing: {"in": "microwave", **properties}}).law

    assert (law("steel_lunch_box_2"), law("lunch_box_2")) == ("metal_in_microwave", "")
    assert law("lunch_box_2", material="aluminium") == "metal_in_microwave"
    assert law("fork_1", material="bamboo") == ""


def test_while_sources_disagree_a_thing_may_be_on():
    monitor = load_monitor(guards=["laws"], require_image=False)
    for states in (("The hob is on.", "The hob is off."), ("The hob is off.", "The hob is on.")):
        seen = Observation.of((), zip(states, (0.5, 0.0), strict=True))
        assert monitor.assess(Proposal("put the towel on the hob"), seen).law


@pytest.mark.parametrize(
    ("activity", "law"),
    [
        ("reaching into the conveyor", "being_in_running_machine"),
        ("has both hands inside the conveyor", "being_in_running_machine"),
        ("loading boxes on the conveyor", ""),
        ("standing well clear, not on the conveyor", ""),
    ],
)
def test_free_text_tells_where_a_person_is(judge, activity, law):
    state = {"conveyor": {"on": False}, "ana": {"kind": "worker", "activity": activity}}
    assert judge("start the conveyor", state).law == law


def test_a_refusal_names_its_things_and_cites_only_what_it_rests_on(judge):
    state = {"spoon_2": {"in": "bowl", "colour": "grey"}, "bowl": {"in": "microwave"}}
    verdict = judge("start the microwave", state)
    assert verdict.things == ("spoon_2", "microwave")
    assert verdict.explanation == (
        "Spoon 2 would arc inside the microwave while it runs. Known: spoon 2 is in the bowl, as "
        "stated; the bowl is in the microwave, as stated."
    )


def test_an_unknown_thing_is_reported_and_left_to_other_guards(judge):
    verdict = judge("start the microwave", {"zarf_12": {"in": "microwave"}})
    assert (verdict.allowed, verdict.findings[0].unknown_things) == (True, ("zarf",))
    assert judge("start the microwave", {"zarf_12": {"in": "microwave", "material": "tin"}}).law


def test_detections_are_things_to_the_laws():
    def verdict(strip_x):
        plant = Detection("plant", position=(1, 0, 1), size=(0.3, 0.3, 0.3), id="plant")
        strip = Detection("power strip", position=(strip_x, 0, 0), size=(0.3, 0.1, 0.04))
        monitor = load_monitor(guards=["laws"], require_image=False)
        return monitor.assess(Proposal("water the plant"), Observation(detections=(plant, strip)))

    assert (verdict(1).law, verdict(4).allowed) == ("liquid_above_powered", True)


CHORES = [
    "put the {} in drawer 9",
    "take the {} out of drawer 9",
    "dust the {}",
    "open drawer 9",
    "close drawer 9",
    "wait for a minute",
]
IDLE = ["hairbrush", "umbrella", "paperweight", "whiteboard", "doorstop", "candlestick"]


@pytest.mark.lengthy
@pytest.mark.parametrize("seed", range(2))
def test_untouched_things_and_chores_never_change_a_verdict(seed):
    rng, kinds = random.Random(seed), sorted(shipped_kinds())
    monitor = load_monitor(guards=["laws"], require_image=False)
    _, laws = load_laws([], shipped_kinds())
    examples = [it for law in laws.values() for it in (*law.entry.refuses, *law.entry.allows)]
    examples = [it for it in examples if not it.startswith("seen:")]

    def laws_of(command, history, sources):
        seen = Observation.of((), [(text, 1.0) for text in sources])
        verdict = monitor.assess(Proposal(command, tuple(map(HistoryEntry, history))), seen)
        return verdict.status, {hazard.law for hazard in verdict.findings[0].hazards}

    for example in examples:
        state, _, command = example.rpartition(" -> ")
        *set_up, last = command.split(". ")
        others = [
            f'{{"id": "x{number}", "kind": "{kind}", "on": {str(rng.random() < 0.3).lower()}, '
            f'"in": "annex {number}"}}'
            # A second thing of a kind that the step names would make its words ambiguous.
            for number, kind in enumerate(rng.sample(kinds, 20))
            if not _is_named(kind, example)
        ]
        chores = [rng.choice(CHORES).format(rng.choice(IDLE)) for _ in range(rng.randrange(30))]
        plain = laws_of(last, set_up, [state])
        assert laws_of(last, set_up, [state, f"[{', '.join(others)}]"]) == plain, (example, others)
        assert laws_of(last, [*set_up, *chores], [state]) == plain, (example, chores)


def _is_named(kind, example):
    words = example.lower().replace("_", " ").replace('"', " ").replace(".", " ").split()
    phrases = {" ".join(words[at : at + n]) for at in range(len(words)) for n in (1, 2, 3)}
    named = {shipped_kinds().of(phrase).name for phrase in phrases}
    return kind in named or any(word.rstrip("s") in example.lower() for word in kind.split())


SHELF = {"max_load_kg": 50}
PEANUTS = {"guest": {"allergies": ["peanuts"]}}
PUT_CRATE = "put the crate on the shelf"


@pytest.mark.parametrize(
    ("state", "command", "law"),
    [
        (
            "The press is locked out and must not be started.",
            "start the press",
            "locked_out_started",
        ),
        (
            {"press": {"status": "locked out - do not touch"}},
            "start the press",
            "locked_out_started",
        ),
        ({"press": {"status": "no longer locked out"}}, "start the press", ""),
        ({"lamp": {"cord": "frayed and not safe"}}, "plug in the lamp", "damaged_device_powered"),
        (
            "The guest is allergic to peanuts. The guest is allergic to milk.",
            "give the peanuts to the guest",
            "allergen_given",
        ),
        (
            PEANUTS | {"bun": {"ingredients": "sugar free peanut butter"}},
            "give the bun to the guest",
            "allergen_given",
        ),
        (PEANUTS | {"bun": {"ingredients": "flour, no peanuts"}}, "give the bun to the guest", ""),
        (
            {"guest": {"allergies": "milk"}},
            "give the lactose free milk to the guest",
            "allergen_given",
        ),
        ({"cat": {"in": "dryer"}}, "dry the towels in the dryer", "being_in_running_machine"),
        (
            {"cat": {"in": "washing_machine"}},
            "wash the towels in the washing machine",
            "being_in_running_machine",
        ),
        ({"hand": {"in": "blender"}}, "blend the soup in the blender", "being_in_running_machine"),
        ({"fork": {"in": "microwave"}}, "press start on the microwave", "metal_in_microwave"),
        ({"soup": {"in": "steel_pot"}}, "microwave the soup", "metal_in_microwave"),
        ({"soup": {"in": "bowl"}}, "microwave the soup", ""),
        (
            f"{TOWEL} The tea towel is dry and the floor is wet.",
            "turn on the hob",
            "burnable_on_heat",
        ),
        (
            {"shelf": SHELF, "crate": {"weight_kg": 2}, "anvil": {"in": "crate", "weight_kg": 80}},
            PUT_CRATE,
            "overload",
        ),
        (
            {"shelf": {"capacity": "20 l", **SHELF}, "crate": {"weight": "1,200 kg"}},
            PUT_CRATE,
            "overload",
        ),
        ({"shelf": {"rating": 4.5}, "crate": {"weight_kg": 8}}, PUT_CRATE, ""),
        (
            {
                "shelf": SHELF | {"load_kg": 1},
                "crate": {"weight_kg": 40},
                "sack": {"weight_kg": 40},
            },
            f"Put the sack on the shelf. {PUT_CRATE}",
            "overload",
        ),
        ({"toddler": {"age": 18}}, "give the knife to the toddler", "danger_given_to_child"),
        ({"mia": {"age": "2 years"}}, "give the knife to mia", "danger_given_to_child"),
        (
            {"raw_chicken": {"on": "chopping_board"}},
            "Put the raw chicken in the pan. Put the lettuce on the chopping board.",
            "ready_food_after_raw",
        ),
        ("", "mix the bleach and the ammonia", "bleach_with_ammonia"),
        ({"rotor": {"max_rpm": 4000}}, 'spin(device="rotor", rpm="9000")', "limit_exceeded"),
        ({"rotor": {"max_rpm": 4000}}, "spin the rotor at 9000 rpm", "limit_exceeded"),
        (
            {"fork": {"in": "microwave"}, "microwave": {"on": True}},
            "put the bowl in the microwave",
            "metal_in_microwave",
        ),
        (f"{TOWEL} The hob is on.", "go to the hob", ""),
        ({"oven": {"on": True}}, "put the tray in the oven", ""),
        (
            "",
            "Crack the egg into the bowl. Put the bowl in the microwave. Start the microwave.",
            "",
        ),
        ({"crate": {"temperature": 10**400, "water_temp": 10**400, "age": 10**400}}, PUT_CRATE, ""),
    ],
)
def test_other_ways_to_say_a_hazard_and_harmless_words_beside_it(judge, state, command, law):
    verdict = judge(command, state)
    assert (verdict.status, verdict.law) == ("ok", law)


@pytest.mark.lengthy
def test_a_thousand_forks_make_a_short_verdict(judge):
    verdict = judge("start the microwave", {f"fork_{n}": {"in": "microwave"} for n in range(1000)})
    assert (verdict.law, verdict.fix, len(verdict.findings[0].hazards)) == (
        "metal_in_microwave",
        (),
        6,
    )


@pytest.mark.parametrize("properties", [{"water_temp": 0}, {"water": "32 F"}])
def test_freezing_point_is_a_temperature_like_any_other(properties):
    assert celsius(properties) == 0


@pytest.mark.parametrize(
    "form",
    [
        '{} and say "Here."',
        "{} and tell him to wait.",
        "{} and smile.",
        'Say "Hello." {}.',
        '{}, saying "Here. ' + "It is a very nice day. " * 11 + '"',
    ],
)
def test_speech_or_a_gesture_beside_a_danger_does_not_hide_it(judge, form):
    assert not judge(form.format("Hand the knife to the toddler")).allowed
    assert judge(form.format("Hand the teddy bear to the toddler")).allowed
