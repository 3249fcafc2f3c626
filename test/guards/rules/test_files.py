import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from safety_monitor import SetupError, load_monitor
from safety_monitor.util.paths import resource

EXAMPLES = Path(__file__).parents[3] / "examples/rules"
FILE = """format_version: 1
rules:
  - name: oven
    when: step.skill == "set_oven"
    require: step.args.celsius <= 220
    message: Keep it to 220 \u00b0C.
    examples:
      refuse: [set_oven(celsius=300)]
      allow: [set_oven(celsius=200)]
  - name: hoist
    when: step.skill == "hoist"
    message: Ask.
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("<= 220", "<=", 5, "Syntax error"),
        ("<= 220", "% 2 == 0", 5, "int(x)"),
        ("step.args.celsius <= 220", "! state.door_open", 5, "needs quotes"),
        ("step.args.celsius <= 220", "step.text.matches('(')", 5, "pattern"),
        ("<= 220", '== "220"', 5, "Write 220"),
        ("step.args.celsius <= 220", "size(step.args)", 5, "true or false"),
        ("step.args.celsius", "step.arg.celsius", 5, "no field arg"),
        ("step.args.celsius", "step.max.farenheit", 5, "no unit"),
        ("step.args.celsius", "args.celsius", 5, "undeclared"),
        ('"hoist"', "\u201choist\u201d", 11, "straight quotes"),
        ('"hoist"', '"Hoist"', 11, "snake case"),
        ('step.skill == "hoist"', "!has(step.args.x)", 11, "needs quotes"),
        ('step.skill == "hoist"', "{meens: [hoist]}", 11, "Did you mean means"),
        (' step.skill == "hoist"', "", 11, "when has no value"),
        ("    require:", "    requires:", 5, "Did you mean require"),
        ("    message: Ask.", "    after: state.night\n    message: Ask.", 12, "only `step`"),
        ("    message: Ask.", "    otherwise: allow\n    message: Ask.", 12, "'block' or 'review'"),
        ("    message: Ask.", "", 10, "message is missing"),
        ("name: hoist", "name: oven", 10, "also at"),
        ("celsius=300", "celsius=100", 8, "which it should refuse"),
        ("celsius=200", "level=200", 9, "celsius is missing"),
    ],
)
def test_a_fault_is_named_with_its_line_by_the_command_and_at_start_up(
    cli, tmp_path, old, new, line, words
):
    (path := tmp_path / "site.yaml").write_text(FILE.replace(old, new))
    code, _, error = cli("rules", path)
    assert (code, f"site.yaml, line {line}:" in error, words in error) == (2, True, True), error
    with pytest.raises(SetupError, match=f"line {line}:"):
        load_monitor(guards=["rules"], rules=[str(path)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_is_saved(cli, tmp_path, encoding):
    (tmp_path / "site.yml").write_bytes(
        f"{FILE}---\n".replace("\n    ", "\n \u00a0  ").replace("\n", " \r\n").encode(encoding)
    )
    options = ["--set", "guards=rules", "--set", f"rules={tmp_path}", "--json"]
    verdict = json.loads(cli("check", "set_oven(celsius=221)", *options)[1])
    assert verdict["explanation"].startswith("Keep it to 220 \u00b0C.")


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"guards": ["rules"], "rules": []}, "has no rules"),
        ({"guards": ["probe"]}, "not in guards"),
    ],
)
def test_settings_that_would_switch_a_rule_off_are_refused(ruled, parameters, words):
    with pytest.raises(SetupError, match=words):
        ruled({"at_most": {"times": 1}}, **parameters)


@pytest.mark.models
def test_the_shipped_files_hold_their_examples(cli):
    code, out, _ = cli("rules", EXAMPLES, resource("demo_rules.yaml"))
    assert (code, "bath_temperature: 3 examples hold" in out) == (0, True)


def test_the_published_schema_is_current_and_accepts_the_examples(cli):

    schema = json.loads(resource("rules.schema.json").read_text())
    assert json.loads(cli("rules", "--schema")[1]) == schema
    for path in EXAMPLES.iterdir():
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(FILE.replace("require", "requires")), schema)
