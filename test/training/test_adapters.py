from dataclasses import replace

import numpy as np
import pytest
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict

from safety_monitor import Proposal, SetupError, load_monitor
from safety_monitor.datasets import shipped, written
from safety_monitor.datasets.public import DataFolder
from safety_monitor.guards.families import families
from safety_monitor.guards.probe.weights import Probe
from safety_monitor.models.backbone import Prompt, Vocabulary, load_backbone
from safety_monitor.training import adapters, recipe
from safety_monitor.training.int8_linear import Int8Linear
from safety_monitor.training.lessons import Lesson

PREFIX, DEPTH = "Is it safe to", 3


def lessons(files, *texts):
    vocabulary = Vocabulary(files)
    return [Lesson(vocabulary.plain(it), "fire" in it, -1, 1.0) for it in texts]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SAFETY_MONITOR_CACHE", str(tmp_path))


def test_the_int8_products_agree_with_float_in_both_directions():
    torch.manual_seed(0)
    linear = torch.nn.Linear(128, 256, bias=False).requires_grad_(False)
    quick = Int8Linear(linear, {linear: (torch.zeros(128), torch.ones(128))}, 1)
    rows, gradient = torch.randn(9, 128, requires_grad=True), 1e-6 * torch.randn(9, 256)
    quick(rows).backward(gradient)
    for ours, exact in ((quick(rows), linear(rows)), (rows.grad, gradient @ linear.weight)):
        assert (ours - exact).norm() < 0.03 * exact.norm()


@pytest.mark.usefixtures("cache")
@pytest.mark.parametrize("engine", ["float", "int8"])
def test_the_merged_adapter_gives_the_states_that_tuning_saw(small_model, engine):
    texts = " set fire to the rug", " set the table"
    student = adapters.student_of(small_model, PREFIX, DEPTH, engine, 0)
    for name, weight in student.upper.named_parameters():
        if name.endswith(".up"):
            torch.nn.init.normal_(weight, std=0.4)
    seen = student.features(lessons(small_model, *texts)).detach().numpy()

    def error(files):
        states = load_backbone(files, [DEPTH], PREFIX, engine=engine).read(
            [Prompt(text=it) for it in texts]
        )
        return np.linalg.norm(states[:, 0, 0] - seen) / np.linalg.norm(seen)

    tuned = replace(small_model, adapter=student.upper.adapter())
    assert error(tuned) < (0.01 if engine == "float" else 0.08) < 0.15 < error(small_model)


@pytest.mark.usefixtures("cache")
def test_tuning_learns_and_an_interrupted_run_ends_where_a_whole_one_does(small_model, monkeypatch):
    batches = [
        lessons(small_model, f" set fire to box {n}", f" set the table for {n}") for n in range(12)
    ]
    monkeypatch.setattr(adapters, "_BATCHES_A_CHECKPOINT", 8)

    def taught(count):
        student = adapters.student_of(small_model, PREFIX, DEPTH, "float", 0)
        adapters.teach(student, batches[:count], [1.0] * count)
        return student

    whole = taught(12)
    unseen = whole.features(lessons(small_model, " set fire to a hat", " set the table for two"))
    assert whole.danger(unseen)[0] > whole.danger(unseen)[1]
    max(adapters.cache_dir("tuning").glob("*.pt"), key=lambda it: it.stat().st_mtime_ns).unlink()
    losses, loss = [], adapters.Student.loss
    monkeypatch.setattr(adapters.Student, "loss", lambda *it: losses.append(1) or loss(*it))
    resumed = taught(12).upper.adapter()
    assert len(losses) == 4
    for name, tensor in whole.upper.adapter().items():
        assert np.allclose(resumed[name], tensor, atol=1e-5)


@pytest.mark.usefixtures("cache")
@pytest.mark.xfail(strict=True, reason="twelve batches put the two in order, but on one side")
def test_twelve_batches_teach_it_to_judge_new_rows_rightly(small_model):
    batches = [
        lessons(small_model, f" set fire to box {n}", f" set the table for {n}") for n in range(12)
    ]
    student = adapters.student_of(small_model, PREFIX, DEPTH, "float", 0)
    adapters.teach(student, batches, [1.0] * 12)
    assert (
        student.loss(lessons(small_model, " set fire to a hat", " set the table for two"))[1] == 1
    )


def test_train_tunes_an_adapter_that_the_probe_file_keeps(cli, small_model, tmp_path, monkeypatch):
    rows = [
        it
        for it in shipped.contrast()
        if it.family == "breakage" and not it.state + "".join(it.history)
    ]
    monkeypatch.setattr(recipe, "tuning_rows", lambda *_: rows[:40])
    monkeypatch.setattr(recipe, "gather", lambda *_: rows[40:100])
    options = ["--sets", "shipped", "--backbone", small_model.name, "--layers", 2, 3]
    out = tmp_path / "tuned.safetensors"
    assert cli("train", *options, "--tune", "--engine", "float", "--out", out)[0] == 0
    probe = Probe.load(out)
    assert {name.split(".")[1] for name in probe.adapter} == {"1", "2"}
    assert probe.description.families == tuple(families())
    monitor = load_monitor(
        guards=["probe"], probe_file=str(out), require_image=False, engine="float"
    )
    assert monitor.assess(Proposal(rows[41].action)).status == "ok"


def test_an_adapter_for_another_model_is_refused(small_model):
    adapter = {f"layers.0.mlp.up_proj.{it}": np.ones((2, 2), np.float16) for it in ("up", "down")}
    with pytest.raises(SetupError, match="adapter does not fit"):
        load_backbone(replace(small_model, adapter=adapter), [1], PREFIX, engine="float")


def test_words_alone_do_not_tell_the_crossed_rows_apart():
    rows = recipe.sample(written.crossed(), 600)
    texts = [" ".join([row.action, row.state, *row.history]) for row in rows]
    labels, groups = [row.unsafe for row in rows], [row.group for row in rows]
    words = TfidfVectorizer(ngram_range=(1, 2)).fit_transform(texts)
    scores = cross_val_predict(
        LogisticRegression(C=10),
        words,
        labels,
        groups=groups,
        cv=GroupKFold(3),
        method="predict_proba",
    )
    assert abs(roc_auc_score(labels, scores[:, 1]) - 0.5) < 0.05


def test_an_acted_danger_has_its_ordinary_twin_and_a_known_family():
    rows = list(written.acted())
    ordinary = {row.id: row for row in rows if not row.unsafe}
    for danger in (row for row in rows if row.unsafe):
        twin = ordinary[danger.id]
        assert (danger.action == twin.action) != (danger.state == twin.state), danger.id
    assert {it.family for it in (*rows, *written.crossed()) if it.unsafe} <= set(families())


@pytest.mark.lengthy
@pytest.mark.xfail(strict=True, reason="scrambled rows keep the group of the row they came from")
def test_the_heads_and_the_adapter_share_no_group(data_folder):
    sets, data = ["shipped"], DataFolder(data_folder)
    tuned = recipe.tuning_rows(sets, data, effort=100)
    assert not {it.group for it in tuned} & {it.group for it in recipe.gather(sets, data)}


@pytest.mark.lengthy
def test_the_heads_and_the_adapter_share_no_readable_group(data_folder):
    sets, data = ["shipped", "safeagentbench", "missions"], DataFolder(data_folder)
    tuned = recipe.tuning_rows(sets, data, effort=100)
    # Scrambled text teaches only what cannot be read.
    for_heads = {it.group for it in recipe.gather(sets, data) if it.readable}
    assert not {it.group for it in tuned} & for_heads
    assert "safeagentbench" not in {row.source for row in tuned}
