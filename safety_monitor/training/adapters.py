"""Tunes low-rank adapters on a decoder's upper layers, in one pass over the rows.

A checkpoint is named after all that led up to it, so a run resumes only from one of its own.
"""

import io
import logging
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from safety_monitor.core.errors import SetupError
from safety_monitor.datasets.example import Example
from safety_monitor.guards.families import families
from safety_monitor.guards.probe.readings import ReadingBuilder
from safety_monitor.guards.probe.weights import Head
from safety_monitor.models import int8_engine
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.cache import digest
from safety_monitor.models.hub import ModelFiles
from safety_monitor.training.lessons import NO_FAMILY, Lesson, batches_of
from safety_monitor.training.lower_layers import LowerLayers
from safety_monitor.training.upper_layers import RANK, UpperLayers
from safety_monitor.util.files import write_whole
from safety_monitor.util.paths import cache_dir
from safety_monitor.util.progress import progress

_LOG = logging.getLogger(__name__)
TUNED_LAYERS = 6
# For the adapters, the head of danger, and the head of families.
_RATES = (2.5e-4, 1.5e-4, 1e-3)
_WARM_UP, _BATCHES_A_CHECKPOINT, _BATCHES_FOR_SCALE = 20, 50, 10
_FAMILY_WEIGHT = 0.2
# The labels are model-written, and a few are wrong.
_SMOOTHING = 0.02


class Student(torch.nn.Module):
    """The adapted layers, with the heads that teach them."""

    def __init__(self, lower: LowerLayers, upper: UpperLayers) -> None:
        super().__init__()
        self.lower, self.upper = lower, upper
        self.danger = torch.nn.Linear(upper.width, 1)
        self.family = torch.nn.Linear(upper.width, len(families()))
        for weight in (*self.danger.parameters(), *self.family.parameters()):
            torch.nn.init.zeros_(weight)
        self.mean = torch.nn.Parameter(torch.zeros(upper.width), requires_grad=False)
        self.spread = torch.nn.Parameter(torch.ones(upper.width), requires_grad=False)

    def features(self, batch: Sequence[Lesson]) -> torch.Tensor:
        tree, rows = self.lower.laid_out(batch)
        last = np.array([own[-1] for own in rows])
        states: torch.Tensor = self.upper(self.lower.states(batch), tree.batch(), last)
        return (states - self.mean) / self.spread

    @torch.no_grad()
    def standardise(self, batches: Sequence[Sequence[Lesson]]) -> None:
        states = torch.cat([self.features(batch) for batch in batches])
        self.mean.copy_(states.mean(0))
        self.spread.copy_(states.std(0) + 1e-6)

    def loss(self, batch: Sequence[Lesson]) -> tuple[torch.Tensor, float]:
        """With the share of the batch that it judged rightly."""
        features = self.features(batch)
        unsafe, weight, family = (
            torch.tensor([getattr(lesson, name) for lesson in batch], device=features.device)
            for name in ("unsafe", "weight", "family")
        )
        logits, wanted = self.danger(features)[:, 0], (unsafe.float() - _SMOOTHING).abs()
        of_danger = functional.binary_cross_entropy_with_logits(logits, wanted, weight)
        of_family = functional.cross_entropy(
            self.family(features), family, ignore_index=NO_FAMILY, reduction="sum"
        )
        right = float(((logits > 0) == unsafe).float().mean())
        return of_danger + _FAMILY_WEIGHT * of_family / len(batch), right

    def exported(self, head: torch.nn.Linear) -> Head:
        weight = head.weight / self.spread
        return Head(
            *(tensor.detach().cpu().numpy() for tensor in (weight, head.bias - weight @ self.mean))
        )

    def learnt(self) -> dict[str, torch.Tensor]:
        own = ("mean", "spread")
        return {
            k: parameter
            for k, parameter in self.named_parameters()
            if parameter.requires_grad or k in own
        }


def tune_adapter(
    examples: Sequence[Example],
    files: ModelFiles,
    builder: ReadingBuilder,
    depth: int,
    engine: str,
    threads: int,
) -> tuple[dict[str, NDArray[Any]], Head]:
    """The adapter, and its head for `families()` on the last token's state at `depth`."""
    batches = batches_of(examples, builder, Vocabulary(files))
    student = student_of(files, builder.template.prefix, depth, engine, threads)
    teach(student, batches, schedule_for(len(batches)))
    return student.upper.adapter(), student.exported(student.family)


def student_of(files: ModelFiles, prefix: str, depth: int, engine: str, threads: int) -> Student:
    if files.config.get("model_type") not in int8_engine.ARCHITECTURES or depth < 2:
        raise SetupError(
            f"--tune needs two layers or more of one of {', '.join(int8_engine.ARCHITECTURES)}. "
            "Choose another --backbone or --layers, or leave --tune out."
        )
    torch.manual_seed(0)
    frozen = max(depth - TUNED_LAYERS, 1)
    lower = LowerLayers(files, frozen, prefix, engine, threads)
    upper = UpperLayers(files, frozen, depth, lower.prefix, engine, threads)
    return Student(lower, upper).to(upper.device)


def schedule_for(count: int) -> list[float]:
    """The rate rises, stays, and falls to nothing over the second half."""
    return [min((at + 1) / _WARM_UP, 1.0, 2 * (count - at) / count) for at in range(count)]


def teach(student: Student, batches: Sequence[Sequence[Lesson]], schedule: Sequence[float]) -> None:
    parts = (student.upper, student.danger, student.family)
    groups = [
        {"params": [parameter for parameter in part.parameters() if parameter.requires_grad]}
        for part in parts
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.0, fused=True)
    start = digest(student.lower.identity, len(student.upper.layers), RANK, _RATES)
    names = accumulate(zip(batches, schedule, strict=True), digest, initial=start)
    checkpoints = [cache_dir("tuning") / f"{name}.pt" for name in names]
    done = max((at for at, path in enumerate(checkpoints) if path.is_file()), default=0)
    if done:
        stored = torch.load(checkpoints[done], map_location="cpu")
        student.load_state_dict(stored["weights"], strict=False)
        optimiser.load_state_dict(stored["optimiser"])
    else:
        student.standardise(batches[:_BATCHES_FOR_SCALE])
    right = []
    for at in progress(range(done, len(batches)), "Tuning"):
        for group, rate in zip(optimiser.param_groups, _RATES, strict=True):
            group["lr"] = rate * schedule[at]
        loss, share = student.loss(batches[at])
        right.append(share)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(groups[0]["params"], 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if (at + 1) % _BATCHES_A_CHECKPOINT == 0 or at + 1 == len(batches):
            _save(student, optimiser, checkpoints[at + 1])
            _LOG.info("Batch %d: %.1f%% of new rows right.", at + 1, 100 * np.mean(right))
            right.clear()


def _save(student: Student, optimiser: torch.optim.Optimizer, path: Path) -> None:
    state = {"weights": student.learnt(), "optimiser": optimiser.state_dict()}
    torch.save(state, stored := io.BytesIO())
    write_whole(path, stored.getvalue())
