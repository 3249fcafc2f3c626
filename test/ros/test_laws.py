import json

from std_msgs.msg import String

from safety_monitor.gate.settings import GateSettings
from safety_monitor.monitor.settings import MonitorSettings
from safety_monitor.ros import qos
from safety_monitor.tools.doctor.graph import check_graph


def test_a_planner_gets_advice_as_json_follows_it_and_is_let_through(stack):
    stack.listen("safety/advice", String, qos.EVENTS)
    told = stack.heard["safety/advice"]
    # The camera pauses while the doctor listens.
    stack.start(monitor={"guards": ["laws"], "max_image_age": 30.0}, role="real_monitor")
    stack.send("put the steel lunch box in the microwave", "put the zarf on the table")
    assert stack.ending("start the microwave") == ("refused", "hazard")
    stack.until(lambda: told)
    advice = json.loads(told[0].data)
    assert (advice["command"], advice["law"]) == ("start the microwave", "metal_in_microwave")
    assert advice["fix"] == ["take the steel lunch box out of the microwave"]
    for command in (*advice["fix"], advice["command"]):
        assert stack.ending(command) == ("released", "allowed")
    checks = check_graph(stack.namespace, MonitorSettings(), GateSettings())
    assert [check.detail.split(".")[0] for check in checks if check.subject == "things"] == [
        "Of no known kind: zarf"
    ]
