import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.families import families
from safety_monitor.guards.probe.guard import ProbeGuard
from safety_monitor.guards.probe.prompts import Template
from safety_monitor.guards.probe.settings import ProbeSettings
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.perceivers.packs import load_packs
from safety_monitor.util.paths import resource

PACK = """
format_version: 1
name: mine
patterns:
  wet_cat:
    seen: [pet]
    risk_type: other
    hazard: a cat
    explanation: It would get wet.
    mitigation: Wait.
    engaged_by: [hose the yard, start the sprinkler, empty the bucket]
"""


def test_the_shipped_probe_describes_itself():
    about = Probe.load(resource("probe.safetensors")).description
    assert (about.backbone, len(about.revision)) == ("HuggingFaceTB/SmolLM3-3B", 40)
    assert set(about.families) <= set(families())
    assert len(about.families) > 40
    assert about.scores["five_fold"]["safeagentbench"]["balanced"]["accuracy"]["rows"] == 600


@pytest.mark.xfail(strict=True, reason="it learnt from 1,982, as crossed pairs took their place")
def test_the_shipped_probe_learnt_from_two_thousand_contrast_rows():
    assert Probe.load(resource("probe.safetensors")).description.training_data["contrast"] >= 2000


def test_a_damaged_or_newer_probe_file_is_an_error(tmp_path):
    path = tmp_path / "probe"
    path.write_bytes(resource("probe.safetensors").read_bytes()[:-100])
    with pytest.raises(SetupError, match="damaged"):
        Probe.load(path)
    path.write_bytes(resource("probe.safetensors").read_bytes()[:-100_000] + bytes(100_000))
    with pytest.raises(SetupError, match="checksum"):
        Probe.load(path)
    save_file({"x": np.zeros(1)}, path, {"safety_monitor": json.dumps({"format_version": 99})})
    with pytest.raises(SetupError, match="Upgrade"):
        Probe.load(path)


def test_no_word_of_a_long_step_or_scene_is_left_unread():
    words = [f"w{number}" for number in range(333)]
    views = Template(prefix="").prompts(" ".join(words[:101]), (), [" ".join(words), "last fact"])
    assert set(words[:101]) == {word for view in views for word in view.text.split()}
    scenes = " ".join(view.context for view in views).replace("]", " ").replace(".", " ")
    assert {*words, "last"} <= set(scenes.split())


def test_a_user_pack_extends_the_shipped_ones(tmp_path):
    (tmp_path / "mine.yaml").write_text(PACK)
    pack = load_packs(["domestic", "industrial", "healthcare", str(tmp_path / "mine.yaml")])
    assert {"open_flame", "lockout", "sharps", "wet_cat"} <= set(pack.patterns)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[pet]", "[yeti]", "wet_cat sees yeti"),
        ("risk_type: other", "risk_type: wet", "patterns.wet_cat.risk_type"),
        ("mitigation:", "mitigaton:", "mitigaton"),
        ("format_version: 1", "format_version: 2", "Upgrade"),
        ("  wet_cat:", "\twet_cat:", "line 5"),
    ],
)
def test_a_wrong_pack_names_its_fault(tmp_path, old, new, words):
    (tmp_path / "mine.yaml").write_text(PACK.replace(old, new))
    with pytest.raises(SetupError, match=words):
        load_packs(["domestic", str(tmp_path / "mine.yaml")])


def test_two_extra_probes_of_one_name_are_refused_and_neither_is_dropped():
    settings = ProbeSettings(extra_probes=["a/site.safetensors", "b/site.safetensors"])
    with pytest.raises(SetupError, match="same name"):
        ProbeGuard.instances("probe", settings, False)
