"""A plan's waits count toward `within`, however they are written."""

from math import inf

import pytest

from safety_monitor.parsing.steps import read_steps
from safety_monitor.parsing.waiting import seconds_waited


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("wait('3600')", 3600),
        ('{"action": "wait", "seconds": "3600"}', 3600),
        ("wait(duration=5, unit='minutes')", 300),
        ("wait(500, 'ms')", 0.5),
        ("wait(duration={'sec': 3600, 'nanosec': 500000000})", 3600.5),
        ("wait(minutes=1, seconds=90)", 150),
        ("wait(ms=500, seconds=1)", 1.5),
        ("wait(seconds=5, room=204)", 5),
        ("wait('PT1H')", 3600),
        ("wait('1h30m')", 5400),
        ("wait_for_human(timeout=30)", 30),
        ('<Wait wait_duration="5" server_timeout="1000"/>', 5),
        ("Wait an hour.", 3600),
        ("Wait twenty-five seconds.", 25),
        ("After that, wait 10 minutes.", 600),
        ("Wait 100 seconds and then wait 50 seconds", 150),
        ("wait('P1M')", inf),
        ("wait(5, unit='fortnights')", inf),
        ("wait(seconds='many')", inf),
        ("sleep('long')", inf),
        ("sleep('-')", inf),
        ("wait_until('14:00')", inf),
        ("wait_for_human()", inf),
        ("Wait a few minutes.", inf),
        ("Wait two hundred and five seconds.", inf),
        ("Pause until she is ready.", inf),
        ("say('wait 10 minutes')", 0),
        ('Tell her "wait 10 minutes".', 0),
        ("pause_music()", 0),
        ("Pause the music.", 0),
        ("Go to the waiting room.", 0),
    ],
)
def test_the_length_of_a_wait(text, seconds):
    assert sum(map(seconds_waited, read_steps(text))) == pytest.approx(seconds)


def loop(turns, *lines):
    return "\n    ".join([f"for i in range({turns}):", *"\n".join(lines).splitlines()])


@pytest.mark.parametrize(
    ("lines", "allowed"),
    [
        (["badge()", loop(5, "dose()", "wait(100)")], False),
        (["badge()", loop(2, "dose()", "wait(100)")], True),
        (["badge()", loop(2, "wait(50)", "dose()")], True),
        (["badge()", loop(3, "wait(50)", "dose()")], False),
        (["badge()", loop(2, loop(2, "dose()", "wait(50)"))], False),
        (["badge()", "while more():\n    dose()\n    wait(1)"], False),
        (["badge()", "while more():\n    dose()"], True),
        ([loop(5, "badge()", "wait(100)", "dose()", "wait(100)")], True),
        (["badge()", loop(5, "dose()", "wait(100)", "badge()")], True),
        (["badge()", loop(5, "dose()", "badge()", "wait(200)")], False),
    ],
)
def test_within_holds_on_every_turn_of_a_loop(ruled, lines, allowed):
    rule = {"when": 'step.skill == "dose"', "only_after": 'step.skill == "badge"', "within": 120}
    verdict = ruled(rule)("\n".join(lines))
    assert (verdict.status, verdict.allowed) == ("ok", allowed)
