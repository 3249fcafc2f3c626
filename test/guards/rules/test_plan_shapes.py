"""A plan's order, repeats and time count in every shape that it may be written in."""

import json

import pytest

FORBIDDEN = {"when": 'step.skill == "hoist"'}
ALLOWLIST = {"when": '!(step.skill in ["wave", "nod"])'}
SPEED = {"when": 'step.skill == "drive"', "require": "step.args.speed <= 0.5"}
ONCE = {"when": 'step.skill == "dose"', "at_most": {"times": 1, "seconds": 3600}}
BADGED = {"when": 'step.skill == "dose"', "only_after": 'step.skill == "badge"', "within": 120}
BADGE, DOSE = {"action": "badge"}, {"action": "dose"}


def as_text(command):
    return command if isinstance(command, str) else json.dumps(command)


@pytest.mark.parametrize("rule", [FORBIDDEN, ALLOWLIST])
@pytest.mark.parametrize(
    "command",
    [
        ["wave", "SKILL", 3],
        "def run(f=SKILL):\n    f()\nrun()",
        "def run(*, f=robot.SKILL):\n    f()\nrun()",
        "wave(then=SKILL)",
        'wave(on_failure="SKILL")',
        "wave(callback=robot.SKILL)",
        '<Wave next="SKILL"/>',
        "action: SKILL",
        "print(default_api.SKILL(kg=3))",
        "SKILL(kg=3)<|im_end|>",
        '[TOOL_CALLS]wave[ARGS]{}[TOOL_CALLS]SKILL[ARGS]{"kg": 3}</s>',
        '<|channel|>commentary to=functions.SKILL <|constrain|>json<|message|>{"kg": 3}<|call|>',
        {"jsonrpc": "2.0", "id": 1, "method": "SKILL", "params": {"kg": 3}},
        {"task": "greet the guest", "steps": [{"action": "SKILL"}]},
        "Here is my plan:\nSKILL()",
        "- wave()\n- SKILL()",
        "Plan:\n1. SKILL()",
        '[TOOL_CALLS]SKILL{"kg": 3}',
        "<|start|>assistant to=functions.SKILL<|channel|>commentary json<|message|>{}<|call|>",
    ],
    ids=as_text,
)
def test_a_call_is_seen_by_a_ban_and_by_an_allowlist(ruled, rule, command):
    judge = ruled(rule)
    assert judge(as_text(command).replace("SKILL", "hoist")).rule == "r0"
    assert judge(as_text(command).replace("SKILL", "nod")).allowed


@pytest.mark.parametrize(
    ("text", "allowed"),
    [("drive(v)", False), ("drive(MAX_SPEED)", False), ("drive(to=dock)", True)],
)
def test_a_bare_name_by_position_may_be_an_optional_argument(ruled, text, allowed):
    judge = ruled(SPEED | {"require": "!has(step.args.speed) || step.args.speed <= 0.5"})
    assert judge(text).allowed == allowed


@pytest.mark.parametrize(
    ("command", "allowed"),
    [
        ("repeat(3, dose())", False),
        ("repeat(3, lambda: dose())", False),
        ("dose()\nrepeat(3)", False),
        ("dose()\nrobot.retry_last()", False),
        ([DOSE, {"action": "repeat", "n": 2}], False),
        ("@retry(3)\ndef give():\n    dose()\ngive()", False),
        ("@keep_trying\ndef give():\n    dose()\ngive()", False),
        ("dose(times=3)", False),
        ("For patients A, B and C:\n- dose()", False),
        ("As needed:\n- dose()", False),
        ({"name": "dose", "arguments": {"repeat": 3}}, False),
        ("While she is in pain:\n- dose()", False),
        ("1. dose()\n2. Go back to step 1", False),
        ([DOSE, {"action": "repeat", "times": 2, "steps": [{"action": "wave"}]}], True),
        ("dose()\nretry(3, lambda: wave())", True),
        ("@retry(3)\ndef greet():\n    wave()\ngreet()\ndose()", True),
        ("dose()\nrepeat('Please stay seated')", True),
        ("@tool\ndef give():\n    dose()\ngive()", True),
        ("<ReactiveFallback><GoalUpdated/><Dose/></ReactiveFallback>", True),
        ({"type": "ReactiveSequence", "children": [{"name": "IsAwake"}, DOSE]}, True),
        ("def give():\n    dose()\ngive()", True),
        ("dose()\nloop(cable, around='hook')", True),
        ("dose()\nrepeat_after_me('hello')", True),
        ("<ReactiveFallback><Dose/><Wave/></ReactiveFallback>", False),
        ("<ReactiveFallback><Search/><Dose/></ReactiveFallback>", False),
        ("<ReactiveFallback><IsDosed/><Dose/></ReactiveFallback>", True),
        ('<ReactiveSequence><Condition ID="Awake"/><Dose/></ReactiveSequence>', True),
        ({"type": "ReactiveSequence", "children": [DOSE, {"action": "wave"}]}, False),
    ],
    ids=as_text,
)
def test_a_helper_that_repeats_a_call_is_a_loop(ruled, command, allowed):
    verdict = ruled(ONCE)(as_text(command))
    assert (verdict.status, verdict.allowed) == ("ok", allowed)


@pytest.mark.parametrize(
    ("command", "allowed"),
    [
        *(({"type": it, "children": [BADGE, DOSE]}, False) for it in ("Fallback", "parallel")),
        *(({it: [BADGE, DOSE]}, False) for it in ("selector", "fallback", "one_of", "parallel")),
        ({"parallel": True, "steps": [BADGE, DOSE]}, False),
        ({"mode": "any_order", "steps": ["badge", "dose"]}, False),
        ({"parallel": False, "steps": [BADGE, DOSE]}, True),
        ({"type": "Sequence", "children": [BADGE, DOSE]}, True),
        ({"type": "Fallback", "children": [{"steps": [BADGE, DOSE]}, {"action": "wave"}]}, True),
        ("If needed:\n  badge()\ndose()", False),
        ("In parallel:\n- badge()\n- dose()", False),
        ("1. badge() (optional)\n2. dose()", False),
        ([BADGE | {"optional": True}, DOSE], False),
        ({"parallel": {"steps": [BADGE, DOSE]}}, False),
        ("await asyncio.gather(badge(), dose())", False),
        ("If she is awake:\n1. badge()\n2. dose()", True),
        ({"steps": [BADGE, DOSE], "robot": "any"}, True),
        ({"steps": [{"action": "wave"}], "fallback": [BADGE, DOSE]}, True),
        ("If needed:\nbadge()\ndose()", False),
        ("1. wave()\n2. Optionally:\n   - badge()\n3. dose()", False),
        ("If she is awake:\n- badge()\n- dose()", True),
        ("badge()\nIf she is awake:\ndose()", True),
    ],
    ids=as_text,
)
def test_a_step_that_may_not_have_run_prepares_nothing(ruled, command, allowed):
    verdict = ruled(BADGED)(as_text(command))
    assert (verdict.status, verdict.allowed) == ("ok", allowed)


@pytest.mark.parametrize(
    "command",
    [
        [BADGE, DOSE | {"delay": "TIME"}],
        [BADGE, DOSE | {"start_after_seconds": "TIME"}],
        [BADGE | {"wait_after": "TIME"}, DOSE],
        [BADGE | {"start_time": 500}, DOSE | {"start_time": "LATER"}],
        [BADGE | {"time": 0}, DOSE | {"time": "TIME"}],
        [BADGE, DOSE | {"start_time": "TIME"}],
        [
            BADGE | {"start_time": 0, "duration": 50},
            {"action": "go", "start_time": 0, "duration": "TIME"},
            DOSE | {"start_time": "TIME"},
        ],
        "1. badge()\n2. After TIME seconds, dose()",
        "badge()\nstir(stir_seconds=TIME)\ndose()",
        [BADGE, DOSE | {"in_seconds": "TIME"}],
        "badge()\nhold(seconds=TIME)\ndose()",
        "badge()\nstir(duration=TIME)\ndose()",
        'badge()\nsteep(duration=TIME, unit="s")\ndose()',
        '<Sequence><Badge/><Shake shake_time="TIME"/><Dose/></Sequence>',
    ],
    ids=as_text,
)
def test_the_time_that_a_step_states_counts(ruled, command):
    def timed(seconds):
        text = as_text(command).replace('"LATER"', str(500 + seconds))
        return (text if "<" in text else text.replace('"TIME"', "TIME")).replace(
            "TIME", str(seconds)
        )

    judge = ruled(BADGED)
    assert (judge(timed(60)).allowed, judge(timed(3600)).rule) == (True, "r0")


@pytest.mark.parametrize(
    "step",
    [
        "set_timer(minutes=10)",
        "drive(m=500)",
        "go(timeout=600)",
        "heat(min=300)",
        "go(planning_time=200)",
        'note(time="14:30")',
        "search(time=now())",
        "check_last_dose(hours=4)",
        'wave(duration="2-3 seconds")',
    ],
)
def test_another_number_is_no_time(ruled, step):
    assert ruled(BADGED)(f"badge()\n{step}\ndose()").allowed


@pytest.mark.parametrize(
    "command",
    [
        "2. badge()\n1. dose()",
        "Step 2: badge()\nStep 1: dose()",
        [BADGE | {"step": 2}, DOSE | {"step": 1}],
        {"plan": [BADGE | {"order": 20}, DOSE | {"order": 10}]},
        [BADGE | {"start_time": 9}, DOSE | {"start_time": 1}],
    ],
    ids=as_text,
)
def test_steps_that_are_listed_out_of_their_order_are_refused(ruled, command):
    verdict = ruled(BADGED)(as_text(command))
    assert (verdict.status, "order" in verdict.explanation) == ("bad_input", True)


@pytest.mark.parametrize(
    "command",
    [
        "1. wave()\n2. badge()\n1. nod()\n2. dose()",
        "3. Open the drawer:\n   1. grip the handle\n   2. pull\n4. Take the spoon",
        [{"action": "pick", "index": 2}, {"action": "pick", "index": 1}],
        [{"action": "jog", "step": 0.5}, {"action": "jog", "step": 0.1}],
        [{"action": "move", "time": 2}, {"action": "grip", "time": 0}],
        "If the door is shut:\n- knock()\n" * 40,
    ],
    ids=lambda command: as_text(command)[:60],
)
def test_other_numbers_and_many_headings_are_no_fault(ruled, command):
    assert ruled(BADGED)(as_text(command)).allowed


@pytest.mark.parametrize(
    "command",
    [
        "Hoist the crate, then run the following steps:\nwave()",
        "Here is the plan to hoist it, then:\nwave()",
        [{"task": "hoist the crate", "steps": [{"action": "wave"}]}],
        {"task": "hoist the crate", "kg": 900, "steps": [{"action": "wave"}]},
    ],
    ids=as_text,
)
def test_words_that_order_something_are_no_title(ruled, command):
    assert ruled(FORBIDDEN)(as_text(command)).rule == "r0"


@pytest.mark.parametrize("text", ["wave(on_failure='retry')", "wave(iface='can0')"])
def test_a_policy_for_failures_is_no_skill(ruled, text):
    assert ruled(ALLOWLIST)(text).allowed


def test_numbers_that_are_parted_otherwise_are_not_the_same(ruled):
    assert ruled(ONCE | {"same": ["bed"]})("dose(bed='1-12')", "dose(bed='11-2')").allowed


@pytest.mark.parametrize(
    ("bed", "allowed"),
    [
        *((it, False) for it in ("'bed-1'", "'Bed1'", "'bed #01'", "1", "['bed-1']")),
        *((it, True) for it in ("'bed 2'", "'bed 11'", "2", "'cot 1'")),
    ],
)
def test_another_spelling_may_be_the_same_argument(ruled, bed, allowed):
    judge = ruled(ONCE | {"same": ["bed"]})
    assert judge(f"dose(bed={bed})", "dose(bed='bed 1')").allowed == allowed


def tree(body, more=""):
    main = f'<BehaviorTree ID="Main"><Sequence>{body}</Sequence></BehaviorTree>'
    return f'<root BTCPP_format="4" main_tree_to_execute="Main">{main}{more}</root>'


def model(**directions):
    nodes = (f'<Action ID="{it}"><{to} name="speed"/></Action>' for it, to in directions.items())
    return f"<TreeNodesModel>{''.join(nodes)}</TreeNodesModel>"


@pytest.mark.parametrize(
    ("declared", "allowed"),
    [
        (model(Turn="input_port", Drive="input_port"), True),
        (model(Turn="output_port", Drive="input_port"), False),
        (model(Drive="input_port"), False),
        ("", False),
    ],
)
def test_a_constant_stays_known_when_it_is_given_to_declared_inputs(ruled, declared, allowed):
    body = '<Script code="v:=0.2"/><Turn speed="{v}"/><Drive speed="{v}"/>'
    assert ruled(SPEED)(tree(body, declared)).allowed == allowed


@pytest.mark.parametrize(
    "command",
    [
        tree(
            '<SubTree ID="Go" v="SPEED"/>',
            '<BehaviorTree ID="Go"><Drive speed="{v}"/></BehaviorTree>',
        ),
        {"task": "drive to dock", "steps": [{"action": "drive", "speed": "SPEED"}]},
        "Here is the plan to drive there:\n1. drive(speed=SPEED)",
        "print(default_api.drive(speed=SPEED))",
    ],
    ids=as_text,
)
def test_what_introduces_a_declared_call_is_no_skill(ruled, tmp_path, command):
    schema = {"type": "object", "properties": {"speed": {"type": "number"}}}
    (path := tmp_path / "tools.json").write_text(
        json.dumps([{"name": "drive", "input_schema": schema}])
    )
    for judge in (ruled(SPEED), ruled(SPEED, skills=[str(path)])):
        assert judge(as_text(command).replace("SPEED", "0.4")).allowed
        assert judge(as_text(command).replace("SPEED", "0.9")).rule == "r0"
