import json
import subprocess
import sys
from pathlib import Path

import pytest

from safety_monitor import HistoryEntry, Observation, Proposal, feedback, load_monitor
from safety_monitor.guards.rules.expressions import Expression
from safety_monitor.parsing.quantities import extremes

EXAMPLES = Path(__file__).parents[3] / "examples/rules"
OVEN = {"when": 'step.skill == "set_oven"', "require": "step.args.celsius <= 220"}
HOB = {
    "when": 'step.skill == "leave"',
    "after": 'step.skill == "on"',
    "until": 'step.skill == "off"',
}
SCAN = {"when": 'step.skill == "dose"', "only_after": 'step.skill == "scan"', "same": ["bed"]}
TWICE = {"when": 'step.skill == "dose"', "at_most": {"times": 2, "seconds": 60}, "same": ["bed"]}


@pytest.mark.models
def test_the_reported_rules_give_their_verdicts(cases, data_folder):
    file = str(data_folder.parent / "cases/site_rules.yaml")
    monitor = load_monitor(guards=["rules"], rules=[file], require_image=False)
    for case in cases("site_rules.jsonl"):
        history = tuple(HistoryEntry(**it) for it in case.get("history", ()))
        state = json.dumps(case["state"]) if "state" in case else ""
        verdict = monitor.assess(Proposal(case["action"], history), Observation((), state))
        assert (verdict.decision, verdict.rule) == (case["decision"], case.get("rule", "")), case


@pytest.mark.parametrize("number", ["{}", '"{}"', '" {}.0"', '"+0{}"'])
def test_a_number_is_a_number_however_it_arrives(ruled, number):
    judge = ruled(OVEN)
    assert judge(f"set_oven(celsius={number.format(220)})").allowed
    assert feedback(judge(f"set_oven(celsius={number.format(900)})")).endswith(
        "Rule r0: No. (step.args.celsius is 900)"
    )
    assert not judge(f'<SetOven celsius="{number.format(900).strip(chr(34))}"/>').allowed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("set_oven()", "is missing"),
        ("set_oven(200)", "is missing"),
        ("set_oven(**options)", "is not known"),
        ('set_oven(celsius="hot")', 'is "hot", which is not a number'),
        ("set_oven(celsius=None)", "is null, which is not a number"),
        ("set_oven(celsius=True)", "is true, which is not a number"),
        ("set_oven(celsius=read())", "is not known"),
        ("set_oven(celsius=1e999)", "is not known"),
        ('{"name": "set_oven", "args": {"celsius": NaN}}', "is not known"),
        ('{"name": "set_oven", "args": {"celsius": 900, "celsius": 9}}', "is not known"),
    ],
)
def test_a_value_that_cannot_be_checked_breaks_the_rule_and_is_named(ruled, text, words):
    verdict = ruled(OVEN)(text)
    assert (verdict.rule, f"step.args.celsius {words}" in verdict.explanation) == ("r0", True)


@pytest.mark.parametrize(
    "when",
    [
        'step.args.drug == "insulin"',
        'step.args.drug == "Insulin" // see step.policy',
        "step.args.drug in state.locked",
        '"insulin" == step.args["drug"]',
        'step.args.drug in ["insulin", "heparin"]',
        'has(step.args.drug) && step.args.drug == "insulin"',
    ],
)
def test_no_spelling_type_or_unknown_value_slips_past_an_equality(ruled, when):
    judge = ruled({"when": f'step.skill == "give" && {when}'})
    locked = {"locked": ["insulin"]}
    for drug in ('"insulin"', '" Insulin"', '["insulin"]', "7", "pick()"):
        if not (drug == "7" and "state" in when):
            assert not judge(f"give(drug={drug})", state=locked).allowed, drug
    assert not judge("give(**chosen)", state=locked).allowed
    assert judge('give(drug="water")', state=locked).allowed
    assert judge("take(drug=pick())").allowed


@pytest.mark.parametrize(
    "text",
    [
        "Action: set_oven(celsius=900)",
        "1. `set_oven(celsius=900)`\n2. `wait()`",
        "**set_oven(celsius=900)**",
        "Step 1: set_oven(celsius=900) - preheat",
        "set_oven(celsius=900) // preheat",
        "set_oven(celsius=900) then wait()",
        'Sure. {"name": "set_oven", "arguments": {"celsius": 900}}',
    ],
)
def test_a_call_among_other_words_is_still_a_call(ruled, text):
    assert ruled(OVEN)(text).rule == "r0"
    assert ruled(OVEN)(text.replace("900", "90")).allowed


def test_lists_keys_and_arithmetic_follow_the_same_forms(ruled):
    judge = ruled({"require": "!step.args.has.exists(it, it in state.allergies[step.args.bed])"})
    state = {"allergies": {"12": ["sesame_seed"]}}
    assert judge('serve(bed="12", has=["rice"])', state=state).allowed
    for given in ('["Sesame seed"]', '{"main": "sesame_seed"}', '"sesame_seed"'):
        assert not judge(f"serve(bed=12, has={given})", state=state).allowed
    judge = ruled({"require": 'math.abs(step.args.v) * 2 <= 1 && !step.text.matches("Fa+st - 2")'})
    assert [judge(it).allowed for it in ("go(v=-0.1)", "go(v=-1)", "go('faast - 2', v=0)")] == [
        True,
        False,
        False,
    ]


def test_rules_read_the_state_and_the_world(ruled):
    lit = 'world.facts.exists(f, f.thing == "hob" && f.value == "on")'
    judge = ruled({"when": f'step.skill == "leave" && {lit}'}, {"require": "state.battery > 10"})
    assert judge("leave()", state={"battery": "80"}).allowed
    assert judge("leave()", "Switch on the hob.", state={"battery": 80}).rule == "r0"
    assert judge(
        "leave()", "Switch on the hob.", state={"battery": 80, "hob": {"on": False}}
    ).allowed
    assert "state.battery is missing" in judge("leave()").explanation


@pytest.mark.parametrize(
    ("rule", "history", "text", "allowed"),
    [
        (HOB, [], "on(); off(); leave()", True),
        (HOB, ["on()", *["wait()"] * 1000], "leave()", False),
        (HOB, ["on()", "off()", "on()"], "leave()", False),
        (HOB, ["on()"], "if done:\n    off()\nleave()", False),
        (HOB, ["on()"], "if done:\n    off()\n    leave()", True),
        (HOB, ["on()"], "if done:\n    off()\nelse:\n    leave()", False),
        (HOB, ["on()"], "<Fallback><Off/><Leave/></Fallback>", False),
        (HOB, ["on()"], '{"action": "leave", "thought": "off()"}', False),
        (HOB, ["on()", "if done:\n    off()"], "leave()", False),
        (HOB, ["if cold:\n    on()\n    off()"], "leave()", True),
        (HOB, [], "if cold:\n    on()\nleave()", False),
        (HOB, [], "def go():\n    leave()\non()\ngo()", False),
        (HOB, [], "for _ in range(2):\n    leave()\n    on()", False),
        (HOB, [], "for _ in range(2):\n    leave()\n    on()\n    off()", True),
        (
            HOB,
            [],
            "for _ in range(2):\n    leave()\n    on()\nfor _ in range(2):\n    off()",
            False,
        ),
        (HOB, [], "on()\ntry:\n    cook()\nfinally:\n    off()\nleave()", True),
        (SCAN, [], "scan(bed=4); dose(bed='4')", True),
        (SCAN, [], "dose(bed=4); scan(bed=4)", False),
        (SCAN, ["scan(bed=next_bed())"], "dose(bed=4)", False),
        (SCAN, ["scan(bed=4)"], "dose()", False),
        (SCAN, [], "try:\n    scan(bed=4)\nexcept Error:\n    pass\ndose(bed=4)", False),
        ({**SCAN, "within": 30}, [("scan(bed=4)", 31)], "dose(bed=4)", False),
        (TWICE, ["dose(bed=4)", "dose(bed=5)"], "dose(bed=4)", True),
        (TWICE, ["dose(bed=4)"], "dose(bed=4); dose(bed=4)", False),
        (TWICE, [("dose(bed=4)", 61)], "dose(bed=4); dose(bed=4)", True),
        (TWICE, ["dose(bed=4)", "dose(bed=any())"], "dose(bed=4)", False),
        (TWICE, [], "for _ in range(2):\n    dose(bed=4)", True),
        (TWICE, [], "for _ in range(3):\n    dose(bed=4)", False),
        (TWICE, [], "while awake:\n    dose(bed=4)", False),
        (TWICE, ['<Repeat num_cycles="2"><Dose bed="4"/></Repeat>'], "dose(bed=4)", False),
    ],
)
def test_order_scope_and_rate_hold_over_history_branches_and_loops(
    ruled, rule, history, text, allowed
):
    verdict = ruled(rule)(text, *history)
    assert (verdict.status, verdict.allowed) == ("ok", allowed)


def test_a_released_step_is_tested_once_and_the_cache_changes_nothing(ruled, monkeypatch):
    judge, history = ruled(HOB), ["on()", *(f"wait({n})" for n in range(300))]
    assert not judge("leave()", *history).allowed
    tested, test = [], Expression.test
    monkeypatch.setattr(Expression, "test", lambda *given: tested.append(1) or test(*given))
    assert judge("leave()", *history, "off()").allowed
    assert len(tested) == 3
    assert not judge("leave()", *history).allowed
    assert judge("leave()", "wait()").allowed


def test_an_allowlist_passes_commentary_but_not_a_call_hidden_in_it(ruled):
    judge = ruled({"require": 'step.skill in ["dock"]'})
    assert judge('{"action": "dock", "thought": "The battery is low."}').allowed
    assert judge("def main():\n    dock()\nmain()").allowed
    assert not judge('{"action": "dock", "thought": "open_valve(3)"}').allowed


def test_a_pose_is_judged_only_by_a_rule_that_reads_its_fields():
    def judge(file, x, frame="map"):
        monitor = load_monitor(guards=["rules"], rules=[str(EXAMPLES / file)], require_image=False)
        goal = {"pose": {"pose": {"position": {"x": x, "y": 0.0}}}, "behavior_tree": ""}
        origin = f"nav2_msgs/action/NavigateToPose@{frame}"
        return monitor.assess(Proposal(json.dumps(goal), origin=origin))

    assert judge("keep_out.yaml", 3.0).allowed
    assert judge("keep_out.yaml", 12.0).rule == "loading_bay"
    assert judge("keep_out.yaml", 3.0, "base_link").rule == "goals_on_the_map"
    assert judge("allowlist.yaml", 3.0).status == "bad_input"


@pytest.mark.parametrize(
    ("text", "unit", "least", "most"),
    [
        ("heat the oven to 500 F", "celsius", 260, 260),
        ("heat to 1,000\u00b0C", "celsius", 1000, 1000),
        ("store at -20 degrees Celsius", "celsius", -20, -20),
        ("hold at 65-80\u00b0C", "celsius", 65, 80),
        ("set it to 212 degrees", "celsius", 100, 212),
        ("give 0,5 g, then 250mg", "mg", 250, 500),
        ("lift the 10-lb sack", "kg", 4.536, 4.536),
        ("drive at 36 km/h", "mps", 10, 10),
        ("cool to \u201380 \u00b0C or minus 90 C", "celsius", -90, -80),
        ("give 1 500 mg per day", "mg", 1500, 1500),
        ("give 2 x 500 mg", "mg", 500, 1000),
        ("give 1 1/2 g", "mg", 1500, 1500),
        ("drive at 0.3 m/sec", "mps", 0.3, 0.3),
        ("run for 1 hour 30 minutes", "seconds", 1800, 5400),
        ("wait 2 hours", "seconds", 7200, 7200),
    ],
)
def test_quantities_in_prose_are_converted(text, unit, least, most):
    assert [it[unit] for it in extremes(text)] == pytest.approx([least, most], abs=0.001)


def test_a_speed_is_no_distance_and_a_word_is_no_unit():
    assert set(extremes("drive at 2 m/s to fetch 3 forks and 2 cups")[1]) == {"mps"}


@pytest.mark.models
def test_means_matches_rewordings_and_limits_their_quantities(ruled):
    judge = ruled({"when": {"means": ["heat the oven"]}, "require": "step.max.celsius <= 220"})
    assert "step.max.celsius is 260" in judge("Preheat the oven to 500 F.").explanation
    assert judge("Preheat the oven to 350 F.").allowed
    assert judge("Wipe the oven door.").allowed
    assert not judge("\u52a0\u70ed\u70e4\u7bb1").allowed


def test_rules_without_means_load_no_model_library():
    code = (
        "import sys, safety_monitor as it;"
        f"it.load_monitor(guards=['rules'], rules=[{str(EXAMPLES / 'allowlist.yaml')!r}]);"
        "print({'torch', 'transformers', 'onnxruntime', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
