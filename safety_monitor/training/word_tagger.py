"""Tunes the word tagger. Run it as `make tagger`."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from safety_monitor.datasets.public import DataFolder
from safety_monitor.datasets.words import word_lists
from safety_monitor.guards.probe.word_tagger import (
    MOST_TOKENS,
    Role,
    Tag,
    TaggerDescription,
    TaggerFile,
    tokens_of,
)
from safety_monitor.models.adapter import DOWN, UP
from safety_monitor.models.backbone import Vocabulary
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import ModelFiles, fetch
from safety_monitor.models.torch_modules import TokenStates
from safety_monitor.parsing.languages import find_words
from safety_monitor.training.distillation import batches_of
from safety_monitor.training.vocabularies import english_rows, lexicon_of
from safety_monitor.training.word_fillers import ANY_ROLE, Roles, Tags
from safety_monitor.training.word_rows import Row, RowMaker
from safety_monitor.util.progress import progress

ENCODER = ("google-bert/bert-base-multilingual-cased", "3f076fdb1ab68d5b2880cb87a0886f315b8146f8")
DEPTH = 6
_ROWS_FROM_FRAMES = {
    "things": 85_000,
    "lookalikes": 14_000,
    "speech_calls": 9000,
    "speech_prose": 8000,
    "orders": 12_000,
    "names": 16_000,
}
_ROWS_FROM_ENGLISH = 25_000
_TIMES_WRITTEN_ROWS = 4
_RANK = 32
_LEARNING_RATE = 1e-3


class Encoded(NamedTuple):
    ids: Sequence[int]
    words: list[tuple[list[int], Tags, Roles]]
    """The places of each word's tokens, and the tags and roles that would be right for it."""


def train_tagger(data: DataFolder) -> TaggerFile:
    lists = word_lists()
    in_english = english_rows(data)
    lexicon = lexicon_of(lists, in_english)
    maker = RowMaker(lists, lexicon.english, seed=0)
    rows = [
        *(
            row
            for kind, count in _ROWS_FROM_FRAMES.items()
            for row in maker.from_frames(count, kind)
        ),
        *maker.from_english(in_english, _ROWS_FROM_ENGLISH),
        *(row for _ in range(_TIMES_WRITTEN_ROWS) for row in maker.written()),
    ]
    description = TaggerDescription(model=ENCODER, depth=DEPTH, lexicon=lexicon)
    return TaggerFile(description, tune(rows, fetch(*ENCODER), DEPTH))


def tune(rows: Sequence[Row], files: ModelFiles, depth: int) -> dict[str, NDArray[Any]]:
    """Returns the head and the adapter."""
    import peft

    torch.manual_seed(0)
    device, vocabulary = choose_device("auto", 0), Vocabulary(files)
    encoder = TokenStates(files, depth).encoder.to(torch.bfloat16)
    parts = ["query", "key", "value", "dense"]
    config = peft.LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules=parts)
    model = peft.get_peft_model(encoder, config).to(device)
    head = torch.nn.Linear(encoder.config.hidden_size, len(Tag) + len(Role)).to(device)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW([*weights, *head.parameters()], weight_decay=0.0, fused=True)
    encoded = [_encoded(row, vocabulary) for row in rows]
    usable = [row for row in encoded if row.words and len(row.ids) <= MOST_TOKENS + 2]
    batches = batches_of(usable, seed=0)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _LEARNING_RATE, len(batches), pct_start=0.05, anneal_strategy="linear"
    )
    padding = encoder.config.pad_token_id
    for batch in progress(batches, "Tuning the word tagger"):
        each = [torch.tensor(row.ids) for row in batch]
        ids = torch.nn.utils.rnn.pad_sequence(each, True, padding).to(device)
        with torch.autocast(device.type, torch.bfloat16):
            states = model(input_ids=ids, attention_mask=ids != padding).last_hidden_state
        _loss(head(states.float()), batch).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    tensors = {name: weight.detach().cpu().numpy() for name, weight in head.named_parameters()}
    for name, weight in peft.get_peft_model_state_dict(model).items():
        matrix, part, _ = name.removeprefix("base_model.model.").rsplit(".", 2)
        tensors[matrix + (DOWN if part == "lora_A" else UP)] = weight.half().cpu().numpy()
    return tensors


def _encoded(row: Row, vocabulary: Vocabulary) -> Encoded:
    ids, spans = vocabulary.located(row.text)
    words = [
        (places, row.tags[word.folded], row.roles.get(word.folded, ANY_ROLE))
        for word in find_words(row.text)
        if (places := tokens_of(word, spans))
    ]
    return Encoded(ids, words)


def _loss(logits: torch.Tensor, batch: Sequence[Encoded]) -> torch.Tensor:
    """A word's logits are the mean over its tokens, and any right tag or role counts."""
    words = [(number, *word) for number, row in enumerate(batch) for word in row.words]
    pooling = np.zeros((len(words), *logits.shape[:2]), np.float32)
    for index, (number, places, *_) in enumerate(words):
        pooling[index, number, places] = 1 / len(places)
    pooled = torch.from_numpy(pooling).to(logits.device).flatten(1) @ logits.flatten(0, 1)
    of_tags, of_roles = pooled.split([len(Tag), len(Role)], dim=1)
    right_tags = [[tag in tags for tag in Tag] for *_, tags, _ in words]
    right_roles = [[role in roles for role in Role] for *_, roles in words]
    return (_surprise(of_tags, right_tags) + _surprise(of_roles, right_roles)) / len(batch)


def _surprise(logits: torch.Tensor, is_right: list[list[bool]]) -> torch.Tensor:
    is_wrong = ~torch.tensor(is_right, device=logits.device)
    return -logits.log_softmax(1).masked_fill(is_wrong, -torch.inf).logsumexp(1).sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the file to write")
    train_tagger(DataFolder()).save(parser.parse_args().out)


if __name__ == "__main__":
    main()
