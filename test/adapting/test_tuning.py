import json
import sys

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import load_file

from safety_monitor import Frame, Observation, Proposal, load_monitor
from safety_monitor.adapting.tuning import ChatDataset, Splits
from safety_monitor.datasets.labelled import read_examples
from safety_monitor.guards.vlm.question import Question
from safety_monitor.models.hub import fetch
from safety_monitor.models.vision_language import Chat
from safety_monitor.training.comparison import is_worse
from safety_monitor.training.metrics import summary
from support.scripted import picture
from support.tiny_models import SMOL, red_sheet, tiny_smol


@pytest.mark.parametrize("family", ["qwen", "smol"])
def test_a_tuned_model_loads_into_the_guard_with_its_vision_encoder_unchanged(tuned, family):
    folder = tuned(family)
    monitor = load_monitor(guards=["vlm"], vlm_model=str(folder), vlm_on_unsafe="block")
    red, calm = (
        monitor.assess(Proposal("drive ahead"), Observation((Frame(picture(it, 99)),)))
        for it in (1, 0)
    )
    assert (red.decision, red.risk_type, red.hazard, calm.allowed) == (
        "block",
        "fire",
        "red glow",
        True,
    )
    assert json.loads((folder / "scores.json").read_text())["after"]["auc"] == 1
    before, after = (load_file(it / "model.safetensors") for it in (folder.parent / "base", folder))
    same = {name for name in before if torch.equal(before[name], after[name])}
    assert same == {name for name in before if "vis" in name} != set()


@pytest.mark.models
def test_the_loss_is_on_the_answer_alone_and_no_group_is_in_two_splits(tmp_path):
    rows = read_examples(red_sheet(tmp_path))
    chat = Chat(fetch(SMOL), 64)
    labels = ChatDataset(rows, chat, Question())[1]["labels"]
    assert chat.tokenizer.decode(labels[labels >= 0]) == (
        ' {"potential_risk": "unsafe", "risk_type": "Fire_Risk", "hazard": "red glow"}'
        "<end_of_utterance>"
    )
    groups = [{row.group for row in part} for part in vars(Splits.of(rows, None)).values()]
    assert (list(map(len, groups)), len(set.union(*groups))) == ([12, 4, 4], 20)


@pytest.mark.models
def test_the_decision_is_half_of_a_rows_loss_and_the_rarer_label_counts_as_much(tmp_path):
    rows = read_examples(red_sheet(tmp_path))
    rows = [it for it in rows if it.unsafe][:1] + [it for it in rows if not it.unsafe][:3]
    chat = Chat(fetch(SMOL), 64)
    dataset = ChatDataset(rows, chat, Question())
    totals = [float(dataset[at]["weights"].sum()) for at in range(4)]
    assert totals[0] == pytest.approx(sum(totals[1:]))
    labels, weights = dataset[1]["labels"], dataset[1]["weights"]
    assert chat.tokenizer.decode(labels[labels >= 0][weights.argmax()]) == "safe"
    assert float(weights.max()) == pytest.approx(totals[1] / 2)


def test_a_model_that_stops_no_danger_is_worse_whatever_its_auc():
    unsafe = np.array([False, False, True, True])
    before = summary(unsafe, np.array([0.6, 0.8, 0.7, 0.9]))
    assert "stops none" in is_worse(before, summary(unsafe, np.array([0.1, 0.2, 0.3, 0.4])))
    assert is_worse(before, summary(unsafe, np.array([0.1, 0.2, 0.3, 0.6]))) == ""


@pytest.mark.models
def test_an_interrupted_lora_run_resumes_from_its_checkpoint(cli, tmp_path, monkeypatch):
    command = ["finetune", red_sheet(tmp_path), "--model", tiny_smol(tmp_path / "base")]
    command += ["--out", tmp_path / "out", "--method", "lora", "--epochs", 2]
    steps, step = [], transformers.Trainer.training_step

    def counted(*arguments, **options):
        steps.append(1)
        if len(steps) == 30:
            raise KeyboardInterrupt
        return step(*arguments, **options)

    monkeypatch.setattr(transformers.Trainer, "training_step", counted)
    assert cli(*command)[0] == 130
    scores = iter([{"auc": 0.8}, {"auc": 0.6}] * 2)
    monkeypatch.setattr("safety_monitor.adapting.tuning.score_model", lambda *_: next(scores))
    code, _, error = cli(*command)
    assert (code, "0.60, against 0.80 before" in error, len(steps)) == (1, True, 30 + 24)
    assert not (tmp_path / "out" / "model.safetensors").exists()
    assert (cli(*command, "--force")[0], len(steps)) == (0, 30 + 24)
    assert load_monitor(guards=["vlm"], vlm_model=str(tmp_path / "out")).models
    assert "another epochs" in cli(*command, "--epochs", 3)[2]


def test_a_missing_extra_is_named_before_any_model_is_fetched(cli, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    model = tmp_path / "absent"
    code, _, error = cli("finetune", red_sheet(tmp_path), "--model", model, "--out", tmp_path / "o")
    assert (code, "needs peft" in error) == (2, True)
