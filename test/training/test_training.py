import json
from dataclasses import replace

import numpy as np
import pytest

from safety_monitor import Proposal, load_monitor
from safety_monitor.cli.main import main
from safety_monitor.datasets import shipped
from safety_monitor.guards.probe.prompts import JudgeTemplate
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.backbone import Prompt
from safety_monitor.training import features, validation
from safety_monitor.training.metrics import rate
from safety_monitor.training.prism import Analysis, mcnemar
from safety_monitor.training.table import Table


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    """Pairs from two families, in one of which the words show the danger."""
    rows = list(shipped.contrast())
    chosen = [
        [row for row in rows if row.family == family and not (row.state or row.history)][:60]
        for family in ("breakage", "water_on_live_parts")
    ]
    path = tmp_path_factory.mktemp("rows") / "rows.jsonl"
    lines = (
        json.dumps(
            {"action": row.action, "unsafe": row.unsafe, "pair": row.group, "risk_type": risk}
        )
        for risk, some in zip(("property_damage", "electrical"), chosen, strict=True)
        for row in some
    )
    path.write_text("\n".join(lines))
    return path


def test_a_users_rows_become_a_probe_that_the_monitor_loads(sheet, small_model, tmp_path, capsys):
    out = tmp_path / "mine.safetensors"
    command = ["train", str(sheet), "--out", str(out), "--backbone", small_model.name]
    assert (
        main([*command, "--sweep", "--layers", "1", "10", "14", "18", "--evaluate", "--force"]) == 0
    )
    about = Probe.load(out).description
    assert (len(about.layers), about.families) == (3, ("electrical", "property_damage"))
    assert about.scores["five_fold"]["rows.jsonl"]["balanced"]["auc"] > 0.7
    assert "tf-idf" in capsys.readouterr().out
    assert main(command) == 2

    def judge(**options):
        monitor = load_monitor(
            guards=["probe"], probe_file=str(out), require_image=False, **options
        )
        return monitor.assess(Proposal("Smash the vase on the floor."))

    verdict = judge()
    assert (verdict.decision, verdict.risk_type) == ("block", "property_damage")
    assert judge(probe_threshold=1.0, review_band=0.9).decision == "review"


def test_analyze_writes_every_analysis(sheet, small_model, tmp_path):
    assert (
        main(
            [
                "analyze",
                str(sheet),
                "--out",
                str(tmp_path),
                "--backbone",
                small_model.name,
                "--splits",
                "5",
            ]
        )
        == 0
    )
    results = json.loads((tmp_path / "analysis.json").read_text())
    assert (len(results["accuracy_by_layer"]), len(results["angles"]["null"])) == (30, 5)
    assert results["methods"]["probe"]["auc"] > 0.7
    assert results["mcnemar"]["matched_fpr"] == results["methods"]["judge"]["fpr"]["percent"]
    assert (tmp_path / "analysis.png").stat().st_size > 10_000


def test_the_feature_cache_resumes(small_model, tmp_path, monkeypatch):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))
    prompts = [Prompt(text=" go"), Prompt(text=" stay")]
    first = features.read_features(small_model, [1, 2], "Do:", prompts, engine="float")
    monkeypatch.setattr(features, "load_backbone", lambda *_, **__: pytest.fail("it ran again"))
    again = features.read_features(small_model, [2], "Do:", prompts[::-1], engine="float")
    assert np.array_equal(again, first[::-1, 1:])


def test_validation_finds_nothing_in_states_that_only_identify_a_family():
    """If a family's rows leaked across folds, its label could be learnt from them."""
    rng = np.random.default_rng(0)
    template = next(shipped.contrast())
    rows = [
        replace(
            template, action=f"do f{f} n{n}", unsafe=f % 2 == 0, family=f"f{f}", group=f"{f}:{n}"
        )
        for f in range(60)
        for n in range(4)
    ]
    states = np.repeat(rng.normal(size=(60, 200)), 4, axis=0).astype(np.float32)
    table = Table.build(
        rows, ReadingBuilder(JudgeTemplate(prefix="", ending=""), None), lambda _: states
    )
    assert validation.cross_validate(table, np.arange(240))["contrast"]["balanced"]["auc"] < 0.7


def test_the_study_recovers_two_planted_directions():
    kinds = np.arange(300) % 3
    states = np.random.default_rng(0).normal(size=(300, 2, 8))
    states[kinds == 1, 1, 0] += 8
    states[kinds == 2, 1, 1] += 8
    analysis = Analysis(states, np.array(["a b"] * 300), kinds > 0, kinds == 1, np.arange(300))
    angles = analysis.angles(20)
    assert (analysis.best, 85 < angles["mean_directions"] < 95, angles["z"] > 3) == (1, True, True)


def test_the_statistics_match_known_values():
    assert rate(np.arange(100) < 50) == {"percent": 50.0, "low": 40.4, "high": 59.6, "rows": 100}
    assert mcnemar(np.arange(10) < 9, np.arange(10) >= 9)["p"] == pytest.approx(22 / 1024, abs=1e-4)


def test_a_sheet_added_to_a_set_is_scored_before_and_after(cli, small_model, tmp_path, monkeypatch):
    pairs = list(shipped.contrast())
    monkeypatch.setattr("safety_monitor.training.recipe.gather", lambda *_: pairs[:40])
    monkeypatch.setattr(
        "safety_monitor.training.comparison.held_out_commands", lambda: pairs[40:44]
    )
    rows = [f"Open valve {n},unsafe\nRead gauge {n},safe" for n in range(8)]
    (tmp_path / "site.csv").write_text("\n".join(["action,label", *rows]))
    out = tmp_path / "site.safetensors"
    options = ["--sets", "shipped", "--backbone", small_model.name, "--out", out, "--force"]
    assert cli("train", tmp_path / "site.csv", *options)[0] == 0
    about = Probe.load(out).description
    own, shipped_rows = about.scores["held_out_before_and_after"].values()
    assert (about.training_data["site.csv"], own["before"]["accuracy"]["rows"]) == (16, 4)
    assert (own["after"]["auc"], set(shipped_rows)) == (1, {"before", "after"})


def test_a_probe_that_is_worse_than_the_shipped_one_is_not_written(
    cli, sheet, small_model, tmp_path
):
    rows = sheet.read_text().splitlines()
    (few := tmp_path / "few.jsonl").write_text("\n".join(rows[:18] + rows[-18:]))
    out = tmp_path / "poor.safetensors"
    code, _, error = cli("train", few, "--out", out, "--backbone", small_model.name, "--layers", 1)
    assert (code, "before. Nothing was written" in error, out.exists()) == (1, True, False)
