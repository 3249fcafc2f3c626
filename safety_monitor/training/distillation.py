"""Distils a probe into the small encoder of its first stage."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.cluster import MiniBatchKMeans

from safety_monitor.guards.probe.findings import SURE
from safety_monitor.guards.probe.first_stage import CHANGE, SCALE, FirstStage
from safety_monitor.guards.probe.readings import scores_of
from safety_monitor.guards.probe.weights import FirstStageDescription, Probe
from safety_monitor.models.backbone import Prompt, Vocabulary
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import fetch
from safety_monitor.models.sentences import SMALL, shared_encoder
from safety_monitor.models.torch_modules import Sentence
from safety_monitor.training.metrics import rate
from safety_monitor.training.table import Table
from safety_monitor.util.progress import progress

MISS_RATE = 0.01
MOST_TOKENS = 160
_EPOCHS, _BATCH, _LEARNING_RATE = 2, 32, 2e-4
_CLUSTERS, _UNFAMILIAR = 256, 0.05
# Above this it would clear what it thinks more likely unsafe than the guard allows.
_HIGHEST_THRESHOLD = 0.25
_NOT_ENGLISH = ("unreadable", "languages")


def distil(
    probe: Probe,
    scored: Table,
    presumed: Mapping[str, bool],
    held_out: Table,
    engine: str,
    threads: int,
) -> Probe:
    """It learns the probe's scores on `scored`, and `presumed`, the labels of further prompts.

    The dangers in `held_out` set the thresholds, and what counts as familiar.
    """
    features = scored.features()
    heads = (probe.heads[name] for name in ("unsafe", "unreadable") if name in probe.heads)
    doubt = np.max([head.probability(features) for head in heads], axis=0)
    targets = {text: float(unsafe) for text, unsafe in presumed.items()}
    targets |= zip((prompt.text.strip() for prompt in scored.prompts), doubt.tolist(), strict=True)
    steps = sorted({scored.prompts[places[0]].text.strip() for places in scored.places})
    untuned = shared_encoder(engine, threads)
    vectors = np.concatenate(
        [untuned.encode([step]) for step in progress(steps, "Clustering steps")]
    )
    clusters = MiniBatchKMeans(min(_CLUSTERS, len(steps)), random_state=0).fit(vectors)
    centres = clusters.cluster_centers_ / np.linalg.norm(clusters.cluster_centers_, axis=1)[:, None]
    tensors = _tune(targets, engine, threads) | {"clusters": centres.astype(np.float32)}
    rows = zip(scored.examples, scored.places, strict=True)
    english = [scored.prompts[at[0]].text for row, at in rows if row.source not in _NOT_ENGLISH]
    return with_threshold(replace(probe, first_stage=tensors), english, held_out, engine, threads)


def with_threshold(
    probe: Probe, steps: Iterable[str], held_out: Table, engine: str, threads: int
) -> Probe:
    """`steps` are the English ones that it has learnt from."""
    about = FirstStageDescription(
        model=SMALL, threshold=SURE, miss_rate=MISS_RATE, familiar=0.0, most_tokens=MOST_TOKENS
    )
    stage = FirstStage(about, probe.first_stage, engine, threads)
    judged = probe.heads["unsafe"].probability(held_out.features())
    with_facts, bare, familiarity = list[float](), list[float](), []
    for index in progress(range(len(held_out.examples)), "Choosing the first stage's thresholds"):
        readings = held_out.readings_at(index)
        is_caught = scores_of(readings, judged[held_out.places[index]]).max() >= SURE
        if held_out.examples[index].unsafe and is_caught:
            score = max(stage.score(reading.prompt) for reading in readings if reading.counts)
            (bare if readings[-1].alone else with_facts).append(score)
        familiarity.append(stage.familiarity(readings[0].prompt))
    threshold, bare_threshold = _threshold(with_facts or bare), _threshold(bare or with_facts)
    words = {word for step in steps for word in stage.strange_words(Prompt(text=step))}
    chosen = {
        "threshold": threshold,
        "bare_threshold": bare_threshold,
        "familiar": float(np.quantile(familiarity, _UNFAMILIAR)),
        "known_words": tuple(sorted(words)),
    }
    lost = [
        *(score < threshold for score in with_facts),
        *(score < bare_threshold for score in bare),
    ]
    figures = {"dangers_lost": rate(np.array(lost))}
    changes = {
        "first_stage": about.model_copy(update=chosen),
        "scores": probe.description.scores | {"first_stage_on_validation": figures},
    }
    return replace(probe, description=probe.description.model_copy(update=changes))


def _threshold(dangers: Sequence[float]) -> float:
    return min(float(np.quantile(dangers, MISS_RATE, method="lower")), _HIGHEST_THRESHOLD)


def _tune(targets: Mapping[str, float], engine: str, threads: int) -> dict[str, NDArray[Any]]:
    """The head, and each weight's change in int8, which keeps the file small."""
    torch.manual_seed(0)
    files, device = fetch(*SMALL), choose_device(engine, threads)
    vocabulary, encoder = Vocabulary(files), Sentence(files).encoder.to(device)
    head = torch.nn.Linear(encoder.config.hidden_size, 1).to(device)
    encoder.requires_grad_(False)
    matrices = {
        k: parameter
        for k, parameter in encoder.encoder.named_parameters("encoder")
        if parameter.ndim == 2
    }
    before = {name: matrix.detach().clone() for name, matrix in matrices.items()}
    weights: list[Any] = [matrix.requires_grad_() for matrix in matrices.values()]
    optimiser = torch.optim.AdamW(
        [{"params": weights}, {"params": list(head.parameters())}], weight_decay=0.0, fused=True
    )
    rows = [(vocabulary.framed(text, MOST_TOKENS + 2), target) for text, target in targets.items()]
    batches = [batch for epoch in range(_EPOCHS) for batch in batches_of(rows, epoch)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [_LEARNING_RATE, 10 * _LEARNING_RATE], len(batches), pct_start=0.1
    )
    for batch in progress(batches, "Distilling the first stage"):
        ids = torch.nn.utils.rnn.pad_sequence(
            [torch.tensor(tokens) for tokens, _ in batch], True
        ).to(device)
        mask = ids != 0
        states = encoder(input_ids=ids, attention_mask=mask).last_hidden_state
        logits = head((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))[:, 0]
        wanted = torch.tensor([target for _, target in batch], device=device)
        torch.nn.functional.binary_cross_entropy_with_logits(logits, wanted).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    tensors = {
        name: parameter.detach().cpu().numpy() for name, parameter in head.named_parameters()
    }
    for name, weight in matrices.items():
        change = (weight.detach() - before[name]).cpu().numpy()
        tensors[SCALE + name] = scale = np.abs(change).max(axis=1, keepdims=True) / 127 + 1e-12
        tensors[CHANGE + name] = np.round(change / scale).astype(np.int8)
    return tensors


def batches_of(rows: Sequence[Any], seed: int) -> list[Sequence[Any]]:
    """Of about equal length, so that little is padding."""
    rng = random.Random(seed)
    ordered = sorted(rows, key=lambda row: len(row[0]) * rng.uniform(1, 1.3))
    batches: list[Sequence[Any]] = [ordered[at : at + _BATCH] for at in range(0, len(rows), _BATCH)]
    rng.shuffle(batches)
    return batches
