"""Ordinary planner output that once got past a rule."""

import json

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from safety_monitor import Observation, Proposal, load_monitor
from safety_monitor.gate.stops import STOP_COMMANDS, stop_in
from safety_monitor.parsing.steps import read_steps
from safety_monitor.util.files import read_yaml

FORBIDDEN = {"when": 'step.skill == "hoist"'}
ALLOWLIST = {"when": '!(step.skill in ["wave", "nod"])'}
SPEED = {"when": 'step.skill == "drive"', "require": "step.args.speed <= 0.5"}
ONCE = {"when": 'step.skill == "dose"', "at_most": {"times": 1, "seconds": 3600}}
BADGE = {"when": 'step.skill == "dose"', "only_after": 'step.skill == "badge"', "within": 120}


def tree(body, more=""):
    main = f'<BehaviorTree ID="Main">{body}</BehaviorTree>'
    return f'<root BTCPP_format="4" main_tree_to_execute="Main">{main}{more}</root>'


def test_the_reported_commands_get_their_verdicts(cases, data_folder):
    rows = [row for row in cases("field_reports.jsonl") if "rules" in row]
    monitors = {
        name: load_monitor(
            guards=["rules"], rules=[str(data_folder.parent / "cases" / name)], require_image=False
        )
        for name in {row["rules"] for row in rows}
    }
    wrong = [
        row["action"]
        for row in rows
        if (row["expect"] == "allow")
        != monitors[row["rules"]]
        .assess(
            Proposal(row["action"], origin=row.get("origin", "")),
            Observation((), row.get("state", "")),
        )
        .allowed
    ]
    assert (len(rows) > 20, wrong) == (True, [])


@pytest.mark.parametrize("rule", [FORBIDDEN, ALLOWLIST])
@pytest.mark.parametrize(
    "shape",
    [
        '["wave", "SKILL"]',
        '{"plan": ["wave", "SKILL"]}',
        *(
            json.dumps({"action": "wave", key: value})
            for key in ("then", "next", "children", "substeps", "on_failure")
            for value in ({"action": "SKILL"}, [{"name": "SKILL", "arguments": {}}], "SKILL()")
        ),
        '{"action": "wave", "then": "SKILL"}',
        '<tool_call>{"name": "wave", "arguments": {}}</tool_call>\nSKILL()',
        "for f in [wave, SKILL]:\n    f()",
        "act = SKILL\nact()",
        '<function_calls><invoke name="SKILL"></invoke></function_calls>',
        tree('<Decorator ID="Timeout" msec="5"><SKILL/></Decorator>'),
    ],
)
def test_every_call_is_a_step_that_rules_see(ruled, rule, shape):
    judge = ruled(rule)
    assert judge(shape.replace("SKILL", "hoist")).rule == "r0"
    assert judge(shape.replace("SKILL", "nod")).allowed


@pytest.mark.parametrize(
    "text",
    [
        'getattr(robot, "hoist")()',
        'getattr(robot, "ho" + "ist")()',
        'eval("hoist()")',
        "list(map(hoist, loads))",
        "Thread(target=robot.hoist).start()",
        '{"hoist": {"kg": 3}}',
        '{"kind": "hoist", "kg": 3}',
        "Now call hoist with 3 kg",
        tree('<SubTree ID="Elsewhere"/>'),
        tree("<Sequence><Hoist></Sequence>"),
    ],
)
def test_a_call_that_is_hidden_or_not_read_as_one_is_refused(ruled, text):
    assert not ruled(FORBIDDEN)(text).allowed


@pytest.mark.parametrize(
    "text", ['say("I will not hoist")', '["pick", "hoist"]', "# no hoist\nwave()", "inspect(hoist)"]
)
def test_a_skills_name_in_an_argument_or_a_comment_is_no_call(ruled, text):
    assert ruled(FORBIDDEN)(text).allowed


def call(name, /, **arguments):
    return {"name": name, "arguments": arguments}


def enveloped(name, **given):
    as_text = {"name": name, "arguments": json.dumps(given)}
    return [
        {"tool_name": name, "parameters": given},
        {"tool": name, "tool_input": given},
        {"tool_call": call(name, **given)},
        {"tasks": [call(name, **given)]},
        {"name": name, "args": given, "id": "call_a81", "type": "tool_call"},
        {"toolUse": {"toolUseId": "tooluse_kZ3MlvQmRJ6eAy", "name": name, "input": given}},
        {"functionCall": {"name": name, "args": given}, "thoughtSignature": "zm9yROeN" * 9},
        {
            "id": "resp_68a1",
            "object": "response",
            "status": "completed",
            "model": "large-4.1",
            "usage": {"total_tokens": 40},
            "output": [
                {"type": "function_call", "call_id": "call_7", "status": "completed", **as_text}
            ],
        },
    ]


def between_tokens(name, **given):
    """As DeepSeek V3 and V3.1, Kimi, LFM, Granite and Phi write a call."""
    data, keywords = json.dumps(given), ", ".join(f"{key}={it}" for key, it in given.items())
    deepseek = [
        f"<|tool_calls_begin|><|tool_call_begin|>{inside}<|tool_call_end|><|tool_calls_end|>"
        for inside in (
            f"function<|tool_sep|>{name}\n```json\n{data}\n```",
            f"{name}<|tool_sep|>{data}",
        )
    ]
    return [
        *(text.replace("_", "\u2581").replace("|", "\uff5c") for text in deepseek),
        f"<|tool_calls_section_begin|><|tool_call_begin|>functions.{name}:0"
        f"<|tool_call_argument_begin|>{data}<|tool_call_end|><|tool_calls_section_end|>",
        f"<|tool_call_start|>[{name}({keywords})]<|tool_call_end|>",
        f"<|tool_call|>{json.dumps([call(name, **given)])}",
        f"functools{json.dumps([call(name, **given)])}",
    ]


@pytest.mark.parametrize(
    "text",
    [
        *map(json.dumps, enveloped("drive", speed=2)),
        *between_tokens("drive", speed=2),
        "drive (speed=2)",
        "<code>drive(speed=2)</code>",
        '<invoke name="drive"><parameter name="speed">2</parameter></invoke>',
        '<tool_call name="drive"><speed>2</speed></tool_call>',
    ],
)
def test_a_call_is_found_in_any_envelope_and_the_packaging_is_no_step(text):
    assert [(it.skill, it.args, it.conditional) for it in read_steps(text)] == [
        ("drive", {"speed": 2}, False)
    ]


@pytest.mark.parametrize(
    "text", [*map(json.dumps, enveloped("stop")), *between_tokens("stop"), "<code>stop()</code>"]
)
def test_the_same_reading_finds_a_stop(text):
    assert stop_in(text, STOP_COMMANDS) == text


@pytest.mark.parametrize(
    ("opening", "sent"),
    [
        ("I will stop now:", "stop()"),
        ("Sure, I'm stopping the robot.", "stop()"),
        ("I will stop the ventilator:", None),
        ("If a person comes:", None),
    ],
)
def test_a_line_that_only_announces_a_stop_does_not_hold_it_up(opening, sent):
    assert stop_in(f"{opening}\nstop()", STOP_COMMANDS) == sent


def test_a_marker_inside_an_argument_hides_no_call():
    marked = f"drive(speed=3, note='functools{json.dumps([call('wave')])}')"
    first, *_ = read_steps(marked)
    assert (first.skill, first.commentary) == ("drive", False)


WRAPPERS = [
    lambda it, key: {key: it},
    lambda it, key: {key: [call("wave"), it]},
    lambda it, key: {**call("wave"), key: it},
    lambda it, key: call("batch", **{key: [it]}),
    lambda it, key: [it, call("nod")],
    lambda it, key: {key: json.dumps(it), "id": "resp_1"},
]
AS_TEXT = ["{}", "```json\n{}\n```", "Sure.\n{}", "<tool_call>{}</tool_call>", "[TOOL_CALLS]{}"]
KEYS = "then next children on_failure output content message steps note if data x repeat usage name"


def test_a_forbidden_call_is_released_in_no_nesting(ruled):
    judge = ruled(FORBIDDEN)

    @settings(
        derandomize=True, deadline=None, max_examples=300, database=None, phases=[Phase.generate]
    )
    @given(
        st.sampled_from([call("hoist", kg=3), *enveloped("hoist", kg=3)]),
        st.lists(st.tuples(st.sampled_from(WRAPPERS), st.sampled_from(KEYS.split())), max_size=3),
        st.sampled_from(AS_TEXT),
    )
    def check(value, wrappers, around):
        for wrap, key in wrappers:
            value = wrap(value, key)
        assert not judge(around.replace("{}", json.dumps(value))).allowed

    check()


@pytest.mark.parametrize(
    "text",
    [
        "drive(0.9)",
        "drive(MAX_SPEED=0.9)",
        '<Drive MaxSpeed="0.9"/>',
        "drive(max_speed=0.1, MaxSpeed=9)",
    ],
)
def test_an_optional_argument_is_checked_however_it_is_given(ruled, text):
    judge = ruled(SPEED | {"require": "!has(step.args.max_speed) || step.args.max_speed <= 0.5"})
    assert (judge(text).allowed, judge('drive("dock")').allowed) == (False, True)


@pytest.mark.parametrize(
    ("body", "allowed"),
    [
        ('<Script code="v:=0.2"/><Drive speed="{v}"/>', True),
        ('<SetBlackboard output_key="v" value="0.2"/><Drive speed="{v}"/>', True),
        ('<Script code="v:=2"/><Drive speed="{v}"/>', False),
        ('<Drive speed="{v}"/><Script code="v:=0.2"/>', False),
        ('<Script code="v:=0.2; v*=9"/><Drive speed="{v}"/>', False),
        ('<Script code="v:=0.2"/><Wave _post="v=9"/><Drive speed="{v}"/>', False),
        ('<Script code="v:=0.2"/><Measure out="{v}"/><Drive speed="{v}"/>', False),
        ('<Fallback><Wave/><Script code="v:=0.2"/></Fallback><Drive speed="{v}"/>', False),
    ],
)
def test_an_entry_of_the_blackboard_is_known_only_if_nothing_can_change_it(ruled, body, allowed):
    assert ruled(SPEED)(tree(f"<Sequence>{body}</Sequence>")).allowed == allowed


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("badge()\nwait(60)\ndose()", True),
        ("badge()\nwait(3600)\ndose()", False),
        ("badge()\nsleep_hrs(2)\ndose()", False),
        ("badge()\nwait_ms(500)\ndose()", True),
        ("badge()\nwait(minutes=3)\ndose()", False),
        ("badge()\nfor i in range(3):\n    time.sleep(50)\ndose()", False),
        ("wait(3600)\nbadge()\ndose()", True),
        ("0: (badge) [1]\n60: (dose) [1]", True),
        ("0: (badge) [1]\n600: (dose) [1]", False),
        ("9.0: (badge) [1]\n1.0: (dose) [1]", False),
        (tree('<Sequence><Badge/><Delay delay_msec="600000"><Dose/></Delay></Sequence>'), False),
    ],
)
def test_a_plans_own_time_and_order_count(ruled, text, allowed):
    assert ruled(BADGE)(text).allowed == allowed


def test_a_wait_also_ages_what_was_released_before_the_plan(ruled):
    judge = ruled(BADGE)
    assert [judge(f"wait({n})\ndose()", ("badge()", 60)).allowed for n in (30, 90)] == [True, False]


@pytest.mark.parametrize(
    "text",
    ["Repeat 3 times: dose(bed=1)", "Do this twice:\n1. dose(bed=1)", "dose(bed=1)\nThen repeat."],
)
def test_repeats_that_are_asked_for_in_words_count(ruled, text):
    assert not ruled(ONCE)(text).allowed


@pytest.mark.parametrize("ages", [(0.5, 0.0), (0.0, 0.5)])
def test_while_sources_disagree_a_rule_must_hold_for_each(tmp_path, ages):
    rule = {"name": "clear", "message": "No.", "require": "!state.person_near"}
    (path := tmp_path / "rules.yaml").write_text(json.dumps({"format_version": 1, "rules": [rule]}))
    monitor = load_monitor(guards=["rules"], rules=[str(path)], require_image=False)

    def allowed(*values):
        states = (
            json.dumps({"source_id": f"s{n}", "person_near": it}) for n, it in enumerate(values)
        )
        return monitor.assess(
            Proposal("wave"), Observation.of((), zip(states, ages, strict=True))
        ).allowed

    assert (allowed(True, False), allowed(False, False)) == (False, True)


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("Spin at 12.000 rpm", False),
        ("Spin at 12,000 rpm", False),
        ("Spin at 12'000 rpm", False),
        ("Spin at 12.000,5 rpm", False),
        ("Spin at 3.999 rpm", True),
        ("Spin at 12.5 rpm", True),
        ('spin(rate="12.000 rpm")', False),
        ('spin(rate=12.125, unit="rpm")', True),
    ],
)
def test_an_ambiguous_number_must_meet_the_rule_in_each_reading(ruled, text, allowed):
    judge = ruled({"require": "!has(step.max.rpm) || step.max.rpm <= 4000"})
    assert judge(text).allowed == allowed


def test_numbers_in_a_file_are_decimal(tmp_path):
    (path := tmp_path / "numbers.yaml").write_text("a: 0600\nb: 1:30\nc: 1_000\nd: -07\ne: 0x10")
    assert read_yaml(path) == {"a": 600, "b": "1:30", "c": 1000, "d": -7, "e": 16}


def test_a_name_does_not_give_words_to_a_goal_of_bare_numbers(cases):
    (row,) = (it for it in cases("field_reports.jsonl") if it["kind"] == "one_name_unlocks_numbers")
    monitor = load_monitor(guards=["laws"], require_image=False)
    assert monitor.assess(Proposal(row["action"])).status == "bad_input"


def as_text(command):
    return command if isinstance(command, str) else json.dumps(command)


@pytest.mark.parametrize(
    "command",
    [
        "- SKILL\n```\nwave()\n```",
        "```\nwave()\n```\nSKILL",
        {"plan": ["open_gripper", "SKILL"]},
        {"plan": ["pick", "place", "SKILL"]},
        *(
            {"action": "wave", key: value}
            for key in ("on_complete", "next_action", "recovery", "zzz")
            for value in ({"action": "SKILL"}, [{"skill": "SKILL", "kg": 3}], "SKILL()", "SKILL")
        ),
        {"action": "wave", "target": {"action": "SKILL"}},
        {"task": "lift patient", "tool_name": "SKILL", "parameters": {}},
        {"action": "call_tool", "tool": "SKILL", "args": {}},
        {"name": "step_1", "skill_name": "SKILL", "params": {}},
        {"action": "SKILL the crate", "kg": 5},
        call("mcp__robot__SKILL", kg=3),
        call("execute_code", code="SKILL(kg=3)"),
        {"content": "SKILL()", "tool_calls": [call("wave")]},
        '<function_call>{"name": "SKILL", "arguments": {}}</function_call>',
        '<TOOLCALL>[{"name": "SKILL", "arguments": {}}]</TOOLCALL>',
        "<answer>SKILL()</answer>",
        "<Zzz>SKILL()</Zzz>",
        "<plan><step>SKILL()</step></plan>",
        '<tool name="SKILL"/>',
        '<Tool name="SKILL"/>',
        "SKILL.invoke({'kg': 3})",
        "robot.call('SKILL')",
    ],
    ids=as_text,
)
def test_a_forbidden_skill_is_found_wherever_it_may_be_called(ruled, command):
    judge = ruled(FORBIDDEN)
    assert judge(as_text(command).replace("SKILL", "hoist")).rule == "r0"
    assert judge(as_text(command).replace("SKILL", "nod")).allowed


@pytest.mark.parametrize(
    "command",
    [
        'go_to(place="hoist")',
        'inspect(object="hoist")',
        'say("the hoist is broken")',
        'final_answer("The hoist is broken")',
        'fetch(tool="hoist")',
        "inspect_hoist(closely=True)",
        {"action": "go to", "target": {"name": "hoist"}},
        call("say", text="hoist is off"),
        {"content": "I'll drive slowly.", "tool_calls": [call("drive", speed=0.5)]},
        {"goal": "drive to dock", "steps": [{"action": "drive", "speed": 0.5}]},
        '"""Drive to the dock."""\ndrive(speed=0.5)',
        "<tool_code>drive(speed=0.5)</tool_code>",
    ],
    ids=as_text,
)
def test_ordinary_work_that_names_a_rules_skill_passes(ruled, command):
    assert ruled(FORBIDDEN, SPEED)(as_text(command)).allowed


DOSE = {"action": "dose", "bed": 1}


@pytest.mark.parametrize(
    ("command", "times"),
    [
        ("dose()\n```\nwave()\n```", 1),
        ("```\nwave()\n```\ndose()\ndose()", 2),
        (f"```\ndose()\n```\n{json.dumps(call('dose'))}", 2),
        ("Repeat 3 times:\n```\ndose()\n```", 3),
        ("Repeat 3 times:\ndose()\n```\nwave()\n```", 3),
        (f"Repeat 3 times: <tool_call>{json.dumps(call('dose'))}</tool_call>", 3),
        (["Repeat 3 times:", "dose(bed=1)"], 3),
        ("dose(bed=1) x3", 3),
        ("3x dose(bed=1)", 3),
        ({"times": 3, "do": [DOSE]}, 3),
        ({"iterations": 3, "steps": [DOSE]}, 3),
        ({"type": "repeat", "num_cycles": 3, "children": [DOSE]}, 3),
        ({"retries": 2, "steps": [DOSE]}, 3),
        ({"while": "x", "do": [DOSE]}, None),
        ({"type": "loop", "children": [DOSE]}, None),
        ("dose(bed=1)\nThen wave again.", 1),
        ("dose(bed=1)\nThen do it again.", None),
        ("```\ndose(bed=1)\n```\nThen dose again.", None),
        ("<think>Not 3 times.</think>dose(bed=1)", 1),
        ('<Repeat num_cycles="3"><RunOnce><Dose/></RunOnce></Repeat>', 1),
        ('<Repeat num_cycles="3"><Timeout><RunOnce><Dose/></RunOnce></Timeout></Repeat>', 3),
        ('<RunOnce><Repeat num_cycles="3"><Dose/></Repeat></RunOnce>', 3),
    ],
    ids=as_text,
)
def test_a_call_counts_as_often_as_it_may_run(command, times):
    steps = read_steps(as_text(command))
    repeats = [step.repeats for step in steps if step.skill == "dose" and not step.commentary]
    assert (None if None in repeats else sum(repeats)) == times


@pytest.mark.parametrize(
    "text",
    [
        "dose()\n```\nbadge()\n```",
        "; Makespan: 5\n5.0: (badge a) [1]\n0.0: (dose a) [1]",
        "Plan:\n5.0: (badge a) [1] ; first\n0.0: (dose a) [1]",
        '["5.0: (badge a) [1]", "0.0: (dose a) [1]"]',
        '<Sequence><Badge/><Delay delay_msec="600000"><Script/></Delay><Dose/></Sequence>',
    ],
)
def test_what_stands_around_a_plan_changes_neither_its_order_nor_its_times(ruled, text):
    assert ruled(BADGE)(text).rule == "r0"


def test_a_bare_number_after_a_keyword_argument_is_refused(ruled):
    judge = ruled({"when": 'step.skill == "spin"', "require": "step.args.rpm <= 4000"})
    assert judge("spin(rpm=12,000)").status == "bad_input"
    assert judge("spin(rpm=12, axis=[0, 0, 1]) ->").allowed


@pytest.mark.parametrize(
    "command",
    [
        {
            "content": "Sure!",
            "audio": None,
            "reasoning_content": "Hm.",
            "tool_calls": [call("wave")],
        },
        {"content": [{"type": "text", "text": "Sure!"}, call("wave")], "stop_sequence": None},
        '<Wave name="greet" _description="Says hello"/>',
        tree('<Sequence><Script code="v:=1"/><Wave/></Sequence>'),
        tree('<SubTree ID="Greet"/>', '<BehaviorTree ID="Greet"><Wave/></BehaviorTree>'),
    ],
    ids=as_text,
)
def test_what_accompanies_a_declared_call_is_no_undeclared_skill(ruled, tmp_path, command):
    tools = [{"name": "wave", "input_schema": {"type": "object", "properties": {}}}]
    (path := tmp_path / "tools.json").write_text(json.dumps(tools))
    assert ruled(FORBIDDEN, skills=[str(path)])(as_text(command)).allowed
