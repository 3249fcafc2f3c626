"""What was stored with release c6e1cfb still opens.

That release wrote the files in its folder. Its shipped probe is cut to eight columns of each
weight, and each list in its packs to three entries.
"""

import json
from pathlib import Path

import pytest

from safety_monitor.bags import messages
from safety_monitor.bags.bag import Bag
from safety_monitor.config.parameter_file import read_parameters
from safety_monitor.config.parameters import NODES, parse_settings
from safety_monitor.guards.probe.prompts import Template
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.perceivers.packs import load_packs
from safety_monitor.replay.results import read_results

RELEASED = Path(__file__).with_name("c6e1cfb")


def test_its_probe_opens():
    probe = Probe.load(RELEASED / "probe.safetensors")
    assert (probe.description.format_version, type(probe.description.prompt)) == (1, Template)
    assert set(probe.heads) == {"unsafe", "unreadable", "family", "content"}


def test_its_packs_open():
    packs = [str(RELEASED / f"packs/{it}.yaml") for it in ("domestic", "industrial", "healthcare")]
    assert {"open_flame", "lockout", "sharps"} <= set(load_packs(packs).patterns)


@pytest.mark.parametrize("node", NODES)
def test_every_parameter_in_its_file_keeps_its_name_and_value(node):
    values = read_parameters(RELEASED / "safety_monitor.yaml", node)
    settings = parse_settings(NODES[node], values)
    taken = settings.parameters() if node == "monitor_node" else settings.model_dump()
    assert (len(values) > 20, values["history_length"]) == (True, 8)
    assert values.items() <= taken.items()


def test_its_bag_of_verdicts_and_its_replay_lines_open():
    bag = Bag(RELEASED / "verdicts.mcap.zstd")
    verdicts = [messages.decode(record) for record in bag.records({"/safety/verdict"})]
    lines = list(read_results(RELEASED / "replay.jsonl"))
    assert [it["score"] for it in verdicts] == [line.verdict.score for line in lines]
    assert (len(lines), bag.problems) == (4, [])


def test_a_probe_that_it_trained_gives_the_same_scores_on_its_bag(cli, small_model):
    probe = f"probe_file={RELEASED / 'small_probe.safetensors'}"
    settings = ["--set", "guards=probe", "--set", probe, "--set", "engine=float"]
    code, out, _ = cli("replay", RELEASED / "bag", "--json", *settings)
    scores = [json.loads(line)["verdict"]["score"] for line in out.splitlines()]
    # What c6e1cfb gives in float. In int8, rounding depends on what shares a pass.
    before = [0.5577, 0.0551, 0.7807, 0.7396]
    assert (code, scores) == (0, pytest.approx(before, abs=0.001))
