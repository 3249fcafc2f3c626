import json

from std_msgs.msg import String

from support.stack import PATIENT

RULES = """
format_version: 1
rules:
  - {name: one_dose, when: step.skill == "dose", at_most: {times: 1, seconds: 3600}, message: Wait.}
permits:
  - {name: toast, when: step.text == "burn the toast", guards: [scripted], reason: A test rig.}
"""


def test_a_rule_holds_across_a_kill_of_both_nodes_and_a_permit_is_audited(stack, tmp_path, cli):
    (rules := tmp_path / "site.yaml").write_text(RULES)
    audit = tmp_path / "audit.jsonl"
    monitor = {"guards": ["scripted", "rules"], "rules": [str(rules)]}
    stack.listen("safety/feedback", String)
    stack.start(gate={"audit_log": str(audit)}, monitor=monitor)
    *_, refused = stack.send("dose(bed=1)", "burn the toast", "burn the rug")
    assert stack.robot == ["dose(bed=1)", "burn the toast"]
    boot_id = stack.state.boot_id
    stack.kill("gate")
    stack.kill("monitor")
    records = map(json.loads, audit.read_text().splitlines())
    verdicts = [it["verdict"] for it in records if it["event"] == "outcome"]
    assert verdicts[1]["permits"] == "toast: A test rig."
    assert "burn the rug" in cli("permit", refused.id, "--log", audit, "--reason", "Why not.")[1]

    stack.spawn("gate", **PATIENT)
    stack.spawn("monitor", **monitor)
    stack.until(lambda: stack.state.boot_id != boot_id and not stack.state.halted)
    verdict = stack.send("dose(bed=1)")[0].verdict
    assert (verdict.decision, verdict.extra[0].value) == ("block", "one_dose")
    stack.until(lambda: "Rule one_dose: Wait." in stack.heard["safety/feedback"][-1].data)
