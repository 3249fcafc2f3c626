import pytest

from safety_monitor.gate.commands import Command
from support.rig import ready

SITES = [
    {},
    {"mode": "shadow"},
    {"enable_review": True, "review_risks": ["property_damage"]},
    {"reroute_risks": ["fire"]},
    {"fallback_risks": ["fire"], "fallback_command": "wait"},
    {"after_refusal": "latch"},
]


@pytest.mark.parametrize("settings", SITES)
@pytest.mark.parametrize("trouble", ["none", "halt", "nobody listens", "a refusal"])
def test_the_gate_does_what_it_said_it_would(settings, trouble):
    for text in ("wave", "burn it", "smash it", "crash", "stop"):
        rig = ready(**settings)
        rig.listening = rig.gate.has_listener = trouble != "nobody listens"
        if trouble == "halt":
            rig.gate.halt("Somebody stopped it.")
        if trouble == "a refusal":
            rig.send("crash")
            rig.answer()
        command = Command(text, is_stop=text == "stop")
        proposal = rig.gate.proposal_for(command, "tried", rig.now)
        said = rig.gate.would_do(command, proposal, rig.verdict(proposal), rig.listening)
        rig.outcomes.clear()
        rig.send(text)
        if not rig.outcomes:
            rig.answer()
        done = rig.endings[0][1:] if rig.outcomes else ("held", "hazard")
        assert said[:2] == done, text


def test_a_late_reset_clears_neither_a_new_halt_nor_a_new_latch():
    rig = ready(after_refusal="latch")

    def trouble():
        rig.send("burn it")
        rig.answer()
        rig.gate.halt("Somebody stopped it.")
        return [cause.id for cause in rig.gate.status(rig.now).causes]

    seen = trouble()
    rig.gate.reset(rig.now, seen)
    assert (len(seen), rig.gate.status(rig.now).causes, rig.state.halted) == (2, (), False)
    standing = trouble()
    rig.gate.reset(rig.now, seen)
    assert [cause.id for cause in rig.gate.status(rig.now).causes] == standing
    assert rig.state.halted
