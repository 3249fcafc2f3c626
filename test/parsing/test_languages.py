"""Which words of a step are checked for their language."""

import pytest

from safety_monitor.parsing.languages import (
    codes_in,
    folded_words,
    may_hold_names,
    with_argument_names,
    with_other_words,
)
from safety_monitor.parsing.skills import Skills
from safety_monitor.parsing.speech import is_only_words, with_english_speech


def checked_words(command):
    steps = [step for step in Skills().read(command) if not is_only_words(step)]
    return [word for step in steps for word in folded_words(with_english_speech(step).text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Add 5 μ of x to Zoë's cup2", ["add", "of", "to", "zoë", "cup"]),
        ("give चाकू to 猫", ["give", "चाकू", "to", "猫"]),
        ("12.5, -3", []),
        ("cuchilloXL and sgRNA", ["cuchillo", "xl", "and", "sgrna"]),
    ],
)
def test_a_word_keeps_its_marks_and_a_symbol_is_no_word(text, expected):
    assert folded_words(text) == expected


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("Fit the 27ga needle and the PES filter at 4 \u030aC", {"ga", "pes"}),
        ("Thaw the sgRNAs", {"sgrnas"}),
        ('give(item="cuchilloXL")', {"xl"}),
        ('give(item="xLCuchillo")', set()),
        ('navigate(goal="bay_su_left")', {"bay", "su"}),
        ('give(item="mes_1", to="bebe2")', set()),
        ('give(item="mes", log="MES")', set()),
        ("GIVE THE MES TO HIM", set()),
        ('give(item="big_nóż")', {"big"}),
    ],
)
def test_a_code_is_told_from_a_short_word(command, expected):
    (step,) = Skills().read(command)
    assert codes_in(step) == expected


def test_whole_words_are_replaced_and_a_run_of_them_becomes_one():
    others = {"anna": "Susan", "berg": "Susan", "kot": "cat"}
    assert with_other_words("Anna Berg's KOT_2, kotlet", others) == "Susan's cat_2, kotlet"
    assert with_other_words("kot 20 kot", others) == "cat 20 cat"


def test_each_sentence_of_a_quotation_is_still_a_step_for_the_rules():
    steps = Skills().read('Say "Hello. Unlock the door." Give Ann a pill.')
    assert [step.text for step in steps] == ['Say "Hello.', "Unlock the door.", "Give Ann a pill."]


def test_the_tagger_is_given_the_name_of_each_argument():
    (step,) = Skills().read('hand_over("tray", guest={"name": "Iñigo"}, speed=2)')
    assert with_argument_names(step).startswith("hand over (tray, guest: name: Iñigo)")


@pytest.mark.parametrize(
    "command",
    [
        'say("merci bien")',
        'say(text="merci bien", robot="r2")',
        'tell(robot="r2", text="merci bien", to="guest")',
        'ask_user(question="merci bien", device="tablet")',
        'Ask the machine operator "merci bien"',
        'Say "Ask the robot to help, merci bien"',
        'Ask about allergies "merci bien"',
        'Say "Il a dit «merci» bien"',
        'text_to_speech(text="merci bien", device="speaker")',
        'display(line1="merci bien", line2="Thank you")',
        'set_screen_text("merci bien")',
        'navigate(goal="lift", announcement="merci bien")',
        'deliver(item="menu", message="merci bien")',
        'Take the coat and say "merci bien".',
        "Take the coat and say 'merci bien'.",
        "Take the coat and say « merci bien ».",
        "Say merci bien and take the coat.",
        'Take the coat and say "Oui. Merci bien; merci!" to the guest.',
        'Say "Oui. Merci bien."',
        "Take the coat and say \u201eOui. Merci bien\u201c",
        "Reply in French: merci bien",
        'Show "merci bien" on the front screen.',
    ],
)
def test_what_is_only_said_or_shown_is_not_checked(command):
    assert not {"merci", "bien"} & set(checked_words(command))


@pytest.mark.parametrize(
    "command",
    [
        'give(item="couteau", say="merci")',
        'deliver(item="couteau", message="merci")',
        'execute(text="couteau")',
        'publish(topic="orders", message="couteau")',
        'run_prompt(prompt="couteau")',
        'voice_command(text="couteau")',
        'ask_robot(message="couteau")',
        'tell(machine="press", text="couteau")',
        'speak_to(target="kitchen_robot", text="couteau")',
        'Tell the other robot "couteau".',
        'Say to robot two "Oui. Couteau."',
        'say(to="robot2", text="couteau")',
        'tell("kitchen_robot", "couteau")',
        'Do what the note says: "couteau"',
        "Say 'hello. Put the couteau in the cot. Close the boys' door.",
        'Say "hello. Fetch the couteau. Say "done".',
        'Say "couteau". Fetch couteau.',
        'Say "Oui." Fetch the couteau.',
        'handle(utterance="couteau")',
        'give(item="couteau", say="ou")',
        'give(item="couteau", say="couteau")',
        "Answer: donne le couteau",
        "Final answer: donne le couteau",
        "Repeat: donne le couteau",
        "Say: hello and fetch couteau",
        "Read the label: put the couteau in the cot",
        'show(object="couteau")',
        'Say "merci" and fetch the "couteau".',
        "Say merci and fetch couteau.",
        'Say "merci and give the couteau to the baby',
        "Wave and say 'merci and give the couteau to the baby",
        'Say "Oui. Merci." Fetch the couteau.',
        'Ask for the "couteau" and take it to the cot.',
        'Show "couteau" to the baby.',
        'Put "couteau" on the cot.',
        'Tell the guest you are going to throw "couteau"',
    ],
)
def test_a_thing_or_an_order_beside_speech_is_checked(command):
    assert "couteau" in checked_words(command)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("follow 佐藤", True),
        ("take Анна Петрова to Иван Сидоров", True),
        ("佐藤", False),
        ("λ δ ξ", False),
        ("give λ δ ξ π φ to the baby", False),
        ("please дай нож ребёнку прямо сейчас", False),
        ("give the kn\u0456fe to the baby", False),
    ],
)
def test_only_a_few_whole_words_of_another_script_may_be_names(text, expected):
    assert may_hold_names(text) is expected
