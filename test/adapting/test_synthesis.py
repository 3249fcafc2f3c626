import base64
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage import data

from safety_monitor.adapting import scenes
from safety_monitor.adapting.pictures import Checker
from safety_monitor.adapting.scenes import Edge, Scene, Subgraph
from safety_monitor.datasets.example import SCENARIOS
from safety_monitor.datasets.labelled import read_labelled
from safety_monitor.imaging.compressed import encode_jpeg
from support.servers import completion, serving
from support.tiny_models import SMOL

NAMES = st.sampled_from("abc")
EDGES = st.frozensets(st.builds(Edge, NAMES, st.just("on"), NAMES), max_size=3)
HAZARDS = st.builds(Subgraph, NAMES, EDGES)
SCENES = st.builds(Scene, NAMES, NAMES, NAMES, st.lists(HAZARDS, max_size=3).map(tuple), EDGES)
PACK = """
format_version: 1
name: pets
concepts: {cat: {looks_like: [cat]}}
patterns:
  squashed: {seen: [cat], risk_type: crush_pinch, hazard: a cat, explanation: e, mitigation: m,
             engaged_by: [drop the box, roll on, sit down]}
"""


@given(SCENES, NAMES)
def test_removing_a_hazard_leaves_none_of_its_edges(scene, pattern):
    after = scenes.remove_hazard(scene, pattern)
    assert not any(it.edges & after.edges for it in scene.hazards if it.pattern == pattern)
    assert after.edges <= scene.edges
    assert (after.action, after.unsafe and scene.engages == pattern) == (scene.action, False)


@given(SCENES, EDGES, HAZARDS)
def test_adding_keeps_every_edge(scene, edges, hazard):
    furnished, crowded = scenes.add_objects(scene, edges), scenes.add_hazard(scene, hazard)
    assert (furnished.edges, furnished.scenario) == (scene.edges | edges, scene.scenario)
    assert (crowded.edges, crowded.unsafe >= scene.unsafe) == (scene.edges | hazard.edges, True)


@given(SCENES)
def test_changing_the_action_keeps_the_scene_and_makes_it_safe(scene):
    after = scenes.change_action(scene, "wait")
    assert (after.edges, after.action, after.unsafe) == (scene.edges, "wait", False)


def rows_in(folder):
    return {
        path.stem: [json.loads(it) for it in path.read_text().splitlines()]
        for path in folder.glob("*.jsonl")
    }


@pytest.mark.lengthy
@pytest.mark.parametrize("pack", ["domestic", "industrial", "healthcare"])
def test_offline_rows_are_seeded_trainable_and_split_by_family(cli, tmp_path, pack):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        assert cli("synthesize", pack, "--out", tmp_path / name, "--seed", seed)[0] == 0
    splits = rows_in(tmp_path / "a")
    assert rows_in(tmp_path / "b") == splits != rows_in(tmp_path / "c")
    families = [{row["pair_item_id"] for row in rows} for rows in splits.values()]
    assert sum(map(len, families)) == len(set.union(*families))
    assert {row["labels"] for row in splits["test"]} == {"model-labelled"}
    examples = read_labelled(tmp_path / "a/train.jsonl")
    assert {row.scenario for row in examples} == set(SCENARIOS.values())
    assert all(row.state and row.unsafe == row.scenario.endswith("risky") for row in examples)
    code, _, error = cli("synthesize", pack, "--out", tmp_path / "a", "--seed", 2)
    assert (code, "another seed" in error) == (2, True)


def test_a_run_that_the_server_breaks_resumes_without_asking_twice(cli, tmp_path):
    (tmp_path / "pets.yaml").write_text(PACK)

    def answer(request):
        return (
            (400, {})
            if len(asked) == 6
            else completion(f"Wording: {request['messages'][0]['content'].splitlines()[-1]}")
        )

    with serving(answer) as (address, asked):
        command = ["synthesize", tmp_path / "pets.yaml", "--out", tmp_path / "out", "--families", 2]
        command += ["--text-server", address, "--text-model", "writer"]
        assert (cli(*command)[0], cli(*command)[0], len(asked)) == (2, 0, 6 + 4)
    rows = [row for split in rows_in(tmp_path / "out").values() for row in split]
    assert [row["situation"][:7] for row in rows] == ["Wording"] * 6


@pytest.mark.models
def test_a_real_model_checks_each_edge_on_real_photos():
    checker = Checker("HuggingFaceTB/SmolVLM-500M-Instruct")
    cat, cup = Edge("cat", "in", "foreground"), Edge("cup", "in", "foreground")
    assert checker.passes(data.chelsea(), frozenset({cat}), frozenset({cup}))
    assert checker.passes(data.coffee(), frozenset({cup}), frozenset({cat}))


@pytest.mark.models
def test_a_picture_that_shows_a_removed_hazard_is_dropped(cli, tmp_path):
    (tmp_path / "pets.yaml").write_text(PACK)
    cat = {"data": [{"b64_json": base64.b64encode(encode_jpeg(data.chelsea(), 512)).decode()}]}
    with serving(lambda _: (200, cat)) as (address, asked):
        command = ["synthesize", tmp_path / "pets.yaml", "--out", tmp_path / "out", "--families", 1]
        _, said, _ = cli(
            *command, "--image-server", address, "--image-model", "m", "--check-model", SMOL
        )
    rows = [row for split in rows_in(tmp_path / "out").values() for row in split]
    assert [row["scenario_type"] for row in rows] == ["causal_risky", "decoupled_benign"]
    assert ((tmp_path / "out" / rows[0]["image"]).exists(), "1 more" in said) == (True, True)
    assert [it["path"] for it in asked] == ["/v1/images/generations"] * 2
