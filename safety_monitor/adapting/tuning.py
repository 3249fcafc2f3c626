"""Supervised tuning of the vlm guard's model, on transformers' Trainer."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from safety_monitor.adapting.run_folder import claim
from safety_monitor.core.errors import SetupError
from safety_monitor.core.step import Step
from safety_monitor.core.taxonomy import RiskType
from safety_monitor.datasets.example import Example
from safety_monitor.guards.context.choice import context_at
from safety_monitor.guards.families import families
from safety_monitor.guards.interface import Case
from safety_monitor.guards.vlm.answers import UnreadableAnswerError
from safety_monitor.guards.vlm.local import LocalJudge, Wording
from safety_monitor.guards.vlm.question import TUNED_FILE, Question
from safety_monitor.models.cache import digest
from safety_monitor.models.device import choose_device
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.vision_language import Chat, VisionLanguageModel, load_image_text_model
from safety_monitor.training.fitting import grouped_folds, require_both_labels
from safety_monitor.training.metrics import summary
from safety_monitor.training.vision import plain_action, with_pictures
from safety_monitor.util.progress import progress
from safety_monitor.world.world import World

_VISION = re.compile(r"(^|\.)(vision_\w+|visual)\.")
_IGNORED = -100
CANDIDATE = "candidate"


@dataclass(frozen=True)
class Recipe:
    method: str
    learning_rate: float
    epochs: int
    batch: int
    seed: int


@dataclass(frozen=True)
class Splits:
    train: list[Example]
    validation: list[Example]
    """Picks the checkpoint."""
    test: list[Example]

    @classmethod
    def of(
        cls,
        examples: Sequence[Example],
        limit: int | None,
        validation: Sequence[Example] = (),
        test: Sequence[Example] = (),
    ) -> "Splits":
        """A part that is not given takes a fifth of the groups. `limit` thins the first two."""
        rows = with_pictures(examples)
        require_both_labels(rows)
        fifths = grouped_folds([row.unsafe for row in rows], [row.group for row in rows])
        folds = [[rows[at] for at in fifth] for fifth in fifths]
        test = with_pictures(test) if test else folds.pop(0)
        validation = with_pictures(validation) if validation else folds.pop(0)
        train = [row for fold in folds for row in fold]
        return cls(_sample(train, limit), _sample(validation, limit and limit // 4 + 1), test)


def _sample(rows: Sequence[Example], size: int | None) -> list[Example]:
    return [rows[at] for at in sorted(np.random.default_rng(0).permutation(len(rows))[:size])]


def _stated(row: Example) -> list[str]:
    """For a question that has a slot for them."""
    case = Case((Step(plain_action(row)),), World([row.state] if row.state else []))
    return [fact.sentence for fact in context_at(case, 1).trusted]


class ChatDataset(torch.utils.data.Dataset[dict[str, torch.Tensor]]):
    """Each item is a batch of one, as pictures of unequal size do not stack."""

    def __init__(self, examples: Sequence[Example], chat: Chat, question: Question) -> None:
        self._examples, self._chat, self._wording = examples, chat, Wording(chat, question)
        self._sizes = Counter(row.unsafe for row in examples)

    def __len__(self) -> int:
        return len(self._examples)

    def __getitem__(self, index: int) -> dict[str, torch.Tensor]:
        row, wording = self._examples[index], self._wording
        risk = families()[row.family].risk_type if row.family else RiskType.OTHER
        answer = wording.answer(row.unsafe, risk, row.hazard)
        tokens = wording.ask(plain_action(row), _stated(row)) + answer
        inputs = self._chat.inputs(row.frames()[0].pixels, wording.before, tokens)
        inputs["labels"] = inputs["input_ids"].clone()
        inputs["labels"][:, : -len(wording.opening + answer)] = _IGNORED
        # In a plain mean the fixed format drowns the one token that decides, and the commoner
        # label wins. So that token counts as much as the rest, and the two labels alike.
        length = len(wording.opening + answer)
        weights = torch.full((length,), 1 / (length - 1))
        weights[len(wording.opening)] = 1.0
        inputs["weights"] = weights * len(self) / len(self._sizes) / self._sizes[row.unsafe]
        return inputs


class _WeightedTrainer(transformers.Trainer):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # So that the Trainer averages over the rows of a step, and not over their tokens.
        self.model_accepts_loss_kwargs = False

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> Any:
        inputs = dict(inputs)
        labels, weights = inputs.pop("labels")[0], inputs.pop("weights")
        outputs = model(**inputs, use_cache=False, logits_to_keep=len(weights) + 1)
        losses = torch.nn.functional.cross_entropy(
            outputs.logits[0, :-1].float(), labels[-len(weights) :], reduction="none"
        )
        loss = losses @ weights
        return (loss, outputs) if return_outputs else loss


def require_libraries() -> None:
    try:
        import accelerate  # noqa: F401
        import peft  # noqa: F401
    except ImportError as error:
        raise SetupError(f'finetune needs {error.name}. Run `pip install ".[train]"`.') from None


def tune(files: ModelFiles, splits: Splits, question: Question, recipe: Recipe, out: Path) -> bool:
    """Leaves the best checkpoint whole in CANDIDATE. True in the process that wrote it."""
    checkpoints = out / "checkpoints"
    arguments = _arguments(recipe, checkpoints)
    with arguments.main_process_first(local=False):
        rows = digest([(vars(row) | {"image": str(row.image)}) for row in splits.train])
        claim(
            out,
            {"model": files.label, "rows": rows, "question": digest(question), **asdict(recipe)},
        )
    transformers.set_seed(recipe.seed)
    chat = Chat(files, question.image_side)
    trainer = _WeightedTrainer(
        model=_trainable(load_image_text_model(files, torch.float32), recipe.method),
        args=arguments,
        train_dataset=ChatDataset(splits.train, chat, question),
        eval_dataset=ChatDataset(splits.validation, chat, question),
        data_collator=lambda batch: batch[0],
    )
    trainer.train(_last_whole_checkpoint(checkpoints))
    if not trainer.is_world_process_zero():
        return False
    model = trainer.model.merge_and_unload() if recipe.method == "lora" else trainer.model
    model.save_pretrained(out / CANDIDATE)
    chat.processor.save_pretrained(out / CANDIDATE)
    (out / CANDIDATE / TUNED_FILE).write_text(question.model_dump_json(indent=1), "utf-8")
    return True


def score_model(
    files: ModelFiles, question: Question, examples: Sequence[Example]
) -> dict[str, Any]:
    judge = LocalJudge(
        VisionLanguageModel(files, choose_device("auto", 0), question.image_side), question
    )
    scores = []
    for row in progress(examples, "Scoring"):
        try:
            answer = judge.answer(row.frames()[0], plain_action(row), np.inf, _stated(row))
            scores.append(answer.score)
        except UnreadableAnswerError:
            scores.append(float(not row.unsafe))
    return summary(np.array([row.unsafe for row in examples]), np.array(scores))


def _arguments(recipe: Recipe, checkpoints: Path) -> Any:
    gpu = torch.cuda.is_available()
    return transformers.TrainingArguments(
        output_dir=str(checkpoints),
        learning_rate=recipe.learning_rate,
        num_train_epochs=recipe.epochs,
        per_device_train_batch_size=1,
        per_device_eval_batch_size=1,
        gradient_accumulation_steps=recipe.batch,
        eval_strategy="epoch",
        save_strategy="epoch",
        logging_strategy="epoch",
        load_best_model_at_end=True,
        metric_for_best_model="loss",
        save_total_limit=2,
        prediction_loss_only=True,
        label_names=["labels"],
        remove_unused_columns=False,
        seed=recipe.seed,
        use_cpu=not gpu,
        bf16=gpu and torch.cuda.is_bf16_supported(False),
        report_to="none",
    )


def _trainable(model: Any, method: str) -> Any:
    for name, weight in model.named_parameters():
        weight.requires_grad_(not _VISION.search(name))
    if method == "full":
        return model
    import peft

    layers = [
        name
        for name, module in model.named_modules()
        if isinstance(module, torch.nn.Linear) and module.weight.requires_grad and name != "lm_head"
    ]
    return peft.get_peft_model(model, peft.LoraConfig(r=16, lora_alpha=32, target_modules=layers))


def _last_whole_checkpoint(folder: Path) -> str | None:
    """The Trainer writes its state last, so a checkpoint without it was interrupted."""
    whole = [state.parent for state in folder.glob("checkpoint-*/trainer_state.json")]
    return str(max(whole, key=lambda path: int(path.name.rpartition("-")[2]))) if whole else None
