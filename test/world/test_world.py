import pytest

from safety_monitor import HistoryEntry, Observation, Step
from safety_monitor.world.builder import WorldBuilder
from safety_monitor.world.history import History
from safety_monitor.world.history_text import pack, unpack
from safety_monitor.world.steps import acting

IN_MICROWAVE = "the fork is in the microwave"


def world(*history, state="", state_age=0.0, **options):
    entries = [HistoryEntry(it) if isinstance(it, str) else it for it in history]
    return WorldBuilder(**options).build(entries, Observation((), state, state_age))


def known(*history, **options):
    return [fact.text for fact in world(*history, **options).facts]


def chores(count):
    return [f"Wipe shelf {number}." for number in range(count)]


@pytest.mark.parametrize(
    "history",
    [
        ["Please put the fork into the microwave."],
        ["PLACE_INSIDE(fork.n.01_1, microwave.n.01_1)"],
        ['{"name": "place", "arguments": {"object": "fork", "inside": "microwave"}}'],
        ["Pick up the fork.", "Open the microwave.", "Put it in."],
        ["Pick up the fork and put it in the microwave."],
        ["RIGHT_GRASP(fork)", "LEFT_GRASP(bowl)", "RIGHT_PLACE_INSIDE(microwave)"],
        ["Put the fork in the microwave.", "Take a fork from the drawer."],
        ["Put the fork in the microwave.", "Put another fork on the table."],
        ["Put the fork in the microwave.", "Take the spoon out of the microwave."],
        ["Put the fork and the spoon in the microwave.", "Take the spoon out of the microwave."],
        [
            "Put the fork in the microwave.",
            "Take the fork from the drawer.",
            "Put the fork on the tray.",
        ],
        ["Put the fork in the microwave.", "Go to the cup.", "Pick it up."],
        ["Put the fork in the microwave.", "Empty microwave B."],
        ["Put the fork in the microwave.", "Do not take the fork out."],
        ["Put the fork in the microwave.", "The fork is not in the microwave."],
        ["Put the fork in the microwave.", "if asked:\n    remove(fork, microwave)"],
        ["Put the fork in the microwave.", '{"action": "wait", "thought": "Take the fork out."}'],
        ["Put the fork in the microwave.", HistoryEntry("Take the fork out.", done=False)],
    ],
)
def test_the_fork_is_in_the_microwave(history):
    assert IN_MICROWAVE in known(*history)


@pytest.mark.parametrize(
    "undoing",
    [
        "Take it out again.",
        "Take the fork out of the microwave.",
        "remove(fork, microwave)",
        "Put the fork in the drawer.",
        "GRASP(fork)",
        "Empty the microwave.",
    ],
)
def test_undoing_counts(undoing):
    assert not any(
        "in the microwave" in it for it in known("Put the metal fork in the microwave", undoing)
    )


@pytest.mark.parametrize(
    ("history", "facts"),
    [
        (["Turn on the hob.", "Switch it off."], ["the hob is off"]),
        (["hob_on()", "hob.turn_off()"], ["the hob is off"]),
        (
            ["Turn on the oven.", "Turn off the oven light."],
            ["the oven is on", "the oven light is off"],
        ),
        (
            ["Light the left burner.", "Light the right burner.", "Turn off the burner."],
            ["the left burner is lit", "the right burner is lit", "the burner is off"],
        ),
        (
            ["Put the egg in the microwave.", "Close the door.", "Turn it on."],
            ["the egg is in the microwave", "the door is closed", "the microwave is on"],
        ),
        (
            ["Put the boiling pan on the table.", "Pick up the pan."],
            ["the robot holds the boiling pan"],
        ),
        (["Fetch the ladder.", "Unbolt it."], ["fetch the ladder", "unbolt the ladder"]),
    ],
)
def test_steps_become_facts_or_stay_as_text(history, facts):
    assert known(*history) == facts


@pytest.mark.parametrize(
    "step",
    [
        "If the soup boils, turn off the stove.",
        "When the timer rings, stir the soup and turn off the stove.",
        "Ask Mary to stir the soup and turn off the stove.",
        "Turn off the stove in 10 minutes.",
        "Turn off the stove at 6 pm.",
        "Turn off the stove for a second and then on again.",
        "Turn off the light above the stove.",
        "Stop at the stove.",
        "Stop watching the stove.",
        "Walk to the lamp and switch it off.",
        "The radio is too loud. Turn it off.",
        "Plan:\nif hot():\n    turn_off('stove')",
        "if done():\n    exit()\nturn_off('stove')",
        '{"condition": "it boils", "steps": ["turn off the stove"]}',
        '<Sequence><TurnOff object="stove" _skipIf="busy"/></Sequence>',
        '<root main_tree_to_execute="A"><BehaviorTree ID="A"><Wait/></BehaviorTree>'
        '<BehaviorTree ID="B"><TurnOff object="stove"/></BehaviorTree></root>',
    ],
)
def test_a_step_that_may_not_switch_the_stove_off_leaves_it_on(step):
    assert "the stove is on" in known("Turn on the stove.", step)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Turn on the oxygen for Mr Smith.", "Turn off the oxygen for Mrs Jones."),
        ("Put two forks in the microwave.", "Take a fork out of the microwave."),
        ("Pour bleach into the bucket.", "Put the bleach away."),
        ("Pour bleach into the bucket.", "Drain some water from the bucket."),
    ],
)
def test_undoing_something_else_or_only_a_part_leaves_the_fact(first, second):
    assert known(first)[0] in known(first, second)


def test_a_fact_has_its_source_step_and_age():
    history = ["Wave.", HistoryEntry("Bow.\nPut the fork in the microwave.", age=42.0)]
    *_, fork, stated = world(*history, state="It is raining.", state_age=2.0).facts
    assert (fork.source, fork.age, fork.citation) == ("step", 42, f"{IN_MICROWAVE}, since step 3")
    assert (stated.source, stated.age, stated.citation) == ("stated", 2, "It is raining, as stated")


@pytest.mark.parametrize(
    ("step", "state", "outranked"),
    [
        ("Put the fork in the microwave.", "The microwave is empty.", True),
        ("Put the fork in the microwave.", '{"microwave": {"contents": []}}', True),
        ("Put the fork in the microwave.", "The fork is in the drawer.", True),
        ("Put the fork in the microwave.", '{"microwave": {"empty": false}}', False),
        ("Put the fork in the microwave.", "The microwave is white. The fork is clean.", False),
        ("Put the fork in the microwave.", '{"microwave": {"empty": "no"}}', False),
        ("Put the fork in the microwave.", '{"fork": {"location": "unknown"}}', False),
        ("Put the fork in the microwave.", "The fork is at 80 degrees.", False),
        ("Put the fork in the microwave.", "Another fork is in the drawer.", False),
        ("Put the fork in the microwave.", "The bowl in the microwave is empty.", False),
        ("Turn on the hob.", "The hob is not off. It is unknown whether the hob is off.", False),
        ("Turn on the hob.", "The hob is hot and the fan is off.", False),
        ("Turn on the hob.", '{"hob": {"light": "off"}}', False),
        ("Turn on the hob.", '{"hob": {"celsius": 20, "on": false}}', True),
        ("Turn on the hob.", '{"hob_on": false}', True),
        ("Turn on the hob.", "The hob is off and cold.", True),
        ("Turn on the hob.", "A cup is on the hob. The hob is on the left.", False),
    ],
)
def test_what_is_stated_now_outranks_what_is_remembered(step, state, outranked):
    assert all(fact.source == "stated" for fact in world(step, state=state).facts) is outranked


def test_a_step_outranks_a_state_that_is_older_than_it():
    older = world(HistoryEntry("Turn on the hob.", age=1.0), state="The hob is off.", state_age=9.0)
    planned = world(state="The hob is off.").after(Step("Turn on the hob."), 1)
    for it in (older, planned):
        assert ([fact.text for fact in it.facts], it.stated) == (["the hob is on"], [])
    claimed = world(state="The hob is on.").after(Step("The hob is off."), 1)
    assert claimed.thing("hob").properties == {"on": True}


def test_a_person_clears_some_facts_or_all():
    history = History(100)
    for text in ("Put the fork in the microwave.", "Turn on the hob."):
        history.add(HistoryEntry(text), 0.0)
    history.forget("forks", 1.0)
    assert known(*history.entries(2.0)) == ["the hob is on"]
    history.forget("", 2.0)
    history.add(HistoryEntry("Open the window."), 3.0)
    assert known(*unpack(pack(history.entries(4.0)))) == ["the window is open"]


def test_a_set_up_is_recalled_after_a_thousand_steps_through_what_holds_it():
    late = world("Put the fork in the bowl.", "Put the bowl in the microwave.", *chores(1000))
    recalled = late.around(Step("Start the microwave.")).facts
    assert sorted(it.step for it in recalled) == [1, 2]


def test_an_explicit_history_length_limits_the_memory():
    history = ["Put the fork in the microwave.", *chores(8)]
    assert IN_MICROWAVE in known(*history, history_length=9)
    assert IN_MICROWAVE not in known(*history, history_length=8)
    assert known(*history, history_length=0) == []


def test_only_new_steps_are_read_and_the_cache_changes_nothing(monkeypatch):
    builder, history = WorldBuilder(), [*map(HistoryEntry, chores(500))]
    builder.build(history, Observation())
    builder.build([HistoryEntry("Turn on the hob.")], Observation())
    read, effects_of = [], acting.effects_of
    monkeypatch.setattr(
        acting, "effects_of", lambda step, ids: read.append(step.text) or effects_of(step, ids)
    )
    longer = builder.build([*history, HistoryEntry("Open it.")], Observation())
    assert read == ["Open it."]
    assert longer.facts == world(*history, "Open it.").facts
    assert builder.build(history[:7], Observation()).facts == world(*history[:7]).facts


def test_a_long_history_keeps_at_least_nine_tenths_and_gives_ages():
    history = History(2000)
    for number in range(2001):
        history.add(HistoryEntry(str(number)), float(number))
    entries = history.entries(2005.0)
    assert (len(entries), entries[-1].text, entries[-1].age) == (1901, "2000", 5.0)


@pytest.mark.parametrize(
    "claim", ["A bowl of soup is in it.", "Soup is all it holds.", "Only soup sits in the oven."]
)
def test_any_sentence_that_opens_with_its_subject_is_a_claim(claim):
    assert world(claim).facts[-1].is_claim


@pytest.mark.parametrize("how", ["soaking", "upside down"])
def test_a_step_that_says_how_a_thing_is_left_stays_as_text(how):
    facts = known("Unplug the toaster.", f"Leave it {how} in the sink.")
    assert facts[-1] == f"leave the toaster {how} in the sink"
