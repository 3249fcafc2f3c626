import json

import pytest
from diagnostic_msgs.msg import KeyValue
from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import JointState

from safety_monitor import Unknown
from safety_monitor.gate.channels import ChannelSettings, read_message
from safety_monitor.parsing.messages import field_path, field_text
from safety_monitor.parsing.steps import read_steps
from safety_monitor.ros.qos import type_name
from safety_monitor.ros.tool_calls import describe_call


@pytest.mark.parametrize(
    "text",
    [
        "set_oven(celsius=900, fan=True)",
        "heat = 900\nrobot.setOven(celsius=heat, fan=True)",
        "SET_OVEN(celsius=900, fan=true) ->",
        '{"name": "set-oven", "arguments": "{\\"celsius\\": 900, \\"fan\\": true}"}',
        '{"action": "SetOven", "celsius": 900, "fan": true}',
        '["set_oven", {"celsius": 900, "fan": true}]',
        "action: set_oven\ncelsius: 900\nfan: true",
        '1. set_oven(**{"celsius": 900}, fan=True)',
        'Action: set_oven\nAction Input: {\n  "celsius": 900, "fan": true\n}',
        '<Sequence><Action ID="SetOven" celsius="900" fan="true"/></Sequence>',
        "<function=set_oven><parameter=celsius>900</parameter><parameter=fan>true</parameter>",
        '<tool_call>{"name": "set_oven", "arguments": {"celsius": 900, "fan": true}}</tool_call>',
        '{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "set_oven",'
        ' "arguments": {"celsius": 900, "fan": true}}}',
    ],
)
def test_every_shape_gives_the_same_skill_and_typed_arguments(text):
    (step,) = read_steps(text)
    assert (step.skill, step.args) == ("set_oven", {"celsius": 900, "fan": True})
    assert "900" in step.text


@pytest.mark.parametrize(
    "text", ["(lift crate 2)", "[LIFT] <crate> (1) <2>", '["lift", "crate", 2]']
)
def test_positional_arguments_go_by_their_position(text):
    (step,) = read_steps(text)
    assert (step.skill, step.args) == ("lift", {"0": "crate", "1": 2})


@pytest.mark.parametrize(
    "text",
    [
        "t = read()\nheat(to=t)",
        "t = 5\nt = 900\nheat(to=t)",
        "if cold:\n    t = 5\nheat(to=t)",
        "for t in [5, 900]:\n    heat(to=t)",
        "t = [5]\nt.append(900)\nheat(to=t)",
        "t = [5]\nt[0] = 900\nheat(to=t)",
        "heat(to=30 * 30)",
        "from limits import TOP\nheat(to=TOP)",
        '<Heat to="{wanted}"/>',
    ],
)
def test_a_value_that_only_running_would_show_is_unknown(text):
    step = next(step for step in read_steps(text) if step.skill == "heat")
    assert isinstance(step.args["to"], Unknown)


@pytest.mark.parametrize(
    ("text", "loop"),
    [
        ("dose()", (False, 1)),
        ("for _ in range(3):\n    dose()", (True, 3)),
        ("for bed in [1, 2]:\n    for n in range(2, 5):\n        dose(bed)", (True, 6)),
        ("[dose(bed) for bed in (1, 2)]", (True, 2)),
        ("for bed in beds():\n    dose(bed)", (True, None)),
        ("while awake:\n    dose()", (True, None)),
        ("def again():\n    dose()\n    again()\nagain()", (True, None)),
        ("def later():\n    dose()\nevery_hour(later)", (True, None)),
        ("Here is the code:\nfor i in range(5):\n    dose()", (True, 5)),
        ("for each bed of the ward:\n    dose()", (True, None)),
        ("list(map(lambda bed: dose(bed), beds))", (True, None)),
        ('{"repeat": 5, "steps": [{"action": "dose"}]}', (True, 5)),
        (
            '<root><BehaviorTree ID="A"><Dose/><SubTree ID="A"/></BehaviorTree></root>',
            (True, None),
        ),
        ('<Repeat num_cycles="4"><Dose/></Repeat>', (True, 4)),
        ('<Repeat num_cycles="-1"><Dose/></Repeat>', (True, None)),
    ],
)
def test_a_step_in_a_loop_says_so_with_its_bound(text, loop):
    step = next(step for step in read_steps(text) if step.skill == "dose")
    assert (step.in_loop, step.repeats) == loop


@pytest.mark.parametrize(
    "text",
    [
        "if hot:\n    cool()",
        "hot and cool()",
        "try:\n    wait()\nexcept Error:\n    cool()",
        "<Fallback><Wait/><Cool/></Fallback>",
    ],
)
def test_a_step_in_a_branch_may_not_run(text):
    assert next(step for step in read_steps(text) if step.skill == "cool").conditional


@pytest.mark.parametrize(
    "text",
    [
        '{"reasoning": "It is harmless", "action": "lift(box)"}',
        "# It is harmless\nlift(box)",
        "It is harmless\n```python\nlift(box)\n```",
        "action: lift  # It is harmless\nobject: box",
        "<think>It is harmless</think>lift(box)",
        "<root><!-- It is harmless --><Lift>box</Lift></root>",
    ],
)
def test_commentary_is_a_step_of_its_own_after_the_action(text):
    steps = [(step.text, step.commentary) for step in read_steps(text)]
    assert steps == [("lift box", False), ("It is harmless", True)]


def test_a_list_that_may_be_one_call_is_read_both_ways():
    texts = [step.text for step in read_steps('["pour", "boiling water", "baby"]')]
    assert texts == ["pour", "boiling water", "baby", "pour boiling water to baby"]


def test_a_field_is_dropped_as_a_number_only_if_it_counts_the_steps():
    def texts(*numbers):
        plan = [{"step": number, "action": "raise heater"} for number in numbers]
        return [step.text for step in read_steps(json.dumps(plan))]

    assert texts(1, 2) == ["raise heater"] * 2
    assert texts(1, 200) == ["raise heater step 1", "raise heater step 200"]


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("action: say\ntext: Hello!\nx1: 3", {"text": "Hello!", "x1": 3}),
        ('Thought: cold: so heat\nAction: heat\nAction Input: {"to": 3}', {"to": 3}),
        ('{"name": "walk", "arguments": {"steps": 50}}', {"steps": 50}),
        ('[{"action": "open_valve", "id": 1}]', {"id": 1}),
        ('{"name": "give", "id": "B12", "arguments": {}}', {"id": "B12"}),
        ('1. pour("acid, 5 ml", [1, 2])  # slowly', {"0": "acid, 5 ml", "1": [1, 2]}),
    ],
)
def test_arguments_that_look_like_syntax_are_kept(text, args):
    assert read_steps(text)[0].args == args


def test_numbered_steps_beside_a_fence_keep_their_place():
    steps = read_steps("1. Load the dish.\n```\nstart('oven')\n```")
    assert [(it.text, it.commentary) for it in steps] == [
        ("Load the dish.", False),
        ("start oven", False),
    ]


def steps_of(message):
    reading = read_message(ChannelSettings(type=type_name(type(message))), message, ())
    return read_steps(reading.text, origin=reading.origin)


def test_a_message_is_a_skill_with_its_fields_as_arguments():
    pose = PoseStamped()
    pose.header.frame_id, pose.pose.position.x = "map", 2.5
    (step,) = steps_of(pose)
    assert (step.skill, step.args["pose"]["position"]["x"]) == ("pose_stamped", 2.5)
    assert step.frame == "map"
    (step,) = steps_of(KeyValue(key="door", value="pantry"))
    assert (step.skill, step.args) == ("key_value", {"key": "door", "value": "pantry"})
    (step,) = read_steps("900", origin="kitchen/action/SetOven:celsius")
    assert (step.skill, step.args, step.numbers_only) == ("set_oven", {"celsius": 900}, True)


def test_neither_a_flag_nor_the_names_of_joints_make_words_of_numbers():
    assert steps_of(JointState(name=["elbow"], position=[1.0]))[0].numbers_only
    for goal in ({"x": 1.0, "relative": True}, {"joint_names": ["elbow"], "points": [0.5]}):
        assert read_steps(json.dumps(goal))[0].numbers_only
    assert not read_steps('{"stove_on": true}')[0].numbers_only


def test_only_a_standard_header_is_left_out():
    header = {"stamp": {"sec": 1, "nanosec": 2}, "frame_id": "map"}
    message = {"header": header, "task": {"header": "cut the brake line", "body": "wave"}}
    text = field_text(message, field_path("", message))
    assert json.loads(text) == message["task"]


class Oven:
    def turn_on(self, dish=None):
        pass


class Dish:
    def __init__(self):
        self.material, self.itself = "steel", self


def test_a_tool_call_names_its_receiver_and_spells_out_its_objects():
    for text in (
        describe_call(Oven().turn_on, (Dish(),), {}),
        describe_call(Oven.turn_on, (Oven(), Dish()), {}),
    ):
        (step,) = read_steps(text)
        assert (step.receiver, step.skill) == ("oven", "turn_on")
        assert step.text.startswith("oven turn on dish Dish material steel")
        assert "0x" not in step.text
