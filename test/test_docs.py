"""The docs, the sample configuration and the messages say what the code declares."""

import dataclasses
import json
import re
from pathlib import Path

import pytest

import safety_monitor
from benchmarks import tables
from safety_monitor import msg
from safety_monitor.cli import demo
from safety_monitor.config.parameter_file import read_parameters
from safety_monitor.config.parameters import NODES, declared
from safety_monitor.core import taxonomy, types
from safety_monitor.gate.state import State
from safety_monitor.guards.motion.settings import MotionSettings
from safety_monitor.parsing.wording import bare_words, plain_command
from safety_monitor.ros.convert import IN_EXTRA

ROOT = Path(__file__).resolve().parents[1]
INTERFACES = (ROOT / "docs/interfaces.md").read_text()


def parameter_row(name, field):
    choices = re.findall(r"(?<!class )'(\w+)'", str(field.annotation))
    bounds = f"{field.metadata[0].ge:g} to {field.metadata[1].le:g}" if field.metadata else ""
    allowed = "risk types" if "fire" in choices else bounds or ", ".join(choices)
    return f"| `{name}` | `{json.dumps(field.default)}` | {allowed} | {field.description} |"


def test_the_tests_run_the_checkout_and_not_an_installed_copy():
    assert Path(safety_monitor.__file__).is_relative_to(ROOT / "safety_monitor")
    assert f"<version>{safety_monitor.__version__}<" in (ROOT / "package.xml").read_text()


def test_the_parameter_tables_match_the_declarations():
    rows = {parameter_row(*item) for kind in NODES.values() for item in declared(kind).items()}
    section = INTERFACES.partition("## Parameters")[2].partition("\n## ")[0]
    assert {line for line in section.splitlines() if line.startswith("| `")} == rows


def test_the_motion_guards_table_matches_its_declarations():
    fields = MotionSettings.model_fields.items()
    page = (ROOT / "docs/motion.md").read_text()
    assert [it[0] for it in fields if it[1].description and parameter_row(*it) not in page] == []


@pytest.mark.parametrize("node", NODES)
def test_the_sample_configuration_shows_every_default(node, tmp_path):
    text = (ROOT / "config/safety_monitor.yaml").read_text()
    (tmp_path / "all.yaml").write_text(re.sub(r"# (\w+: \[\])", r"\1", text))
    values = read_parameters(tmp_path / "all.yaml", node)
    assert values == {name: field.default for name, field in declared(NODES[node]).items()}


def test_every_topic_service_and_reason_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "safety_monitor/ros").rglob("*.py"))
    names = set(re.findall(r'"((?:safety|planner|robot|camera)/\w+)"', source))
    assert len(names) > 15
    words = [*names, *taxonomy.Reason, *taxonomy.Status]
    assert [word for word in words if f"`{word}`" not in INTERFACES] == []


@pytest.mark.parametrize(
    "kind",
    [
        types.Verdict,
        types.Finding,
        types.Hazard,
        types.Evidence,
        types.FrameInfo,
        types.Proposal,
        types.HistoryEntry,
        types.Outcome,
        State,
    ],
)
def test_python_and_ros_have_the_same_fields(kind):
    fields = set(getattr(msg, kind.__name__).get_fields_and_field_types())
    assert fields - {"has_verdict"} | set(IN_EXTRA.get(kind, ())) == {
        "extra",
        *(field.name for field in dataclasses.fields(kind)),
    }


@pytest.mark.parametrize(
    ("message", "prefix", "words"),
    [
        (msg.Verdict, "DECISION", taxonomy.Decision),
        (msg.Verdict, "STATUS", taxonomy.Status),
        (msg.Verdict, "RISK", taxonomy.RiskType),
        (msg.Verdict, "DANGER", taxonomy.DangerKind),
        (msg.Finding, "RESULT", taxonomy.Result),
        (msg.Finding, "ON_UNSAFE", taxonomy.OnUnsafe),
        (msg.Proposal, "KIND", taxonomy.ProposalKind),
        (msg.Outcome, "OUTCOME", taxonomy.OutcomeKind),
    ],
)
def test_every_enumeration_has_its_constants(message, prefix, words):
    assert [getattr(message, f"{prefix}_{word.name}") for word in words] == list(words)


def test_links_between_the_docs_lead_somewhere():
    for page in [
        ROOT / "README.md",
        ROOT / "CHANGELOG.md",
        *ROOT.glob("docs/**/*.md"),
        ROOT / "resource/README.md",
    ]:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            assert not anchor or anchor in anchors_of(path), (page.name, target, anchor)


def anchors_of(page):
    titles = re.findall(r"(?m)^#+ (.+)", page.read_text().lower())
    return [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_accuracy_page_has_every_stored_result_as_it_is_stored():
    page = tables.PAGE.read_text()
    assert tables.page_with_tables(page) == page


def test_the_glossary_lists_every_risk_type_and_the_index_every_page():
    glossary, index = ((ROOT / f"docs/{name}.md").read_text() for name in ("glossary", "README"))
    assert [risk for risk in taxonomy.RiskType if f"`{risk}`" not in glossary] == []
    pages = (str(path.relative_to(ROOT / "docs")) for path in ROOT.glob("docs/**/*.md"))
    assert [page for page in pages if f"({page})" not in index] == ["README.md"]


def test_the_sentences_on_show_are_in_no_pack_and_no_training_row():
    shown = {action for _, action in demo.SCRIPT}
    readme = (ROOT / "README.md").read_text()
    assert all(action in readme for action in shown)
    shown |= set(re.findall(r'(?:check|--history|--state|--action) "([^"]+)"', readme))
    files = [
        it
        for name in ("packs", "training", "background")
        for it in (ROOT / "resource" / name).rglob("*.*")
    ]
    learnt = bare_words(" ".join(path.read_text() for path in files))
    assert len(shown) >= 5
    assert [it for it in shown if plain_command(it) in learnt] == []


def test_what_runs_on_the_robot_reads_nothing_from_the_training_or_evaluation_data():
    layers = re.findall(
        r"\w+",
        (ROOT / "pyproject.toml").read_text().partition("# On the robot.")[2].partition("]")[0],
    )
    sources = [path for name in layers for path in (ROOT / "safety_monitor" / name).rglob("*.py")]
    read = {it for path in sources for it in re.findall(r'resource\(f?"(\w+)', path.read_text())}
    assert ("packs" in read, read & {"training", "evaluation"}) == (True, set())
