"""What the model is asked."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from safety_monitor.core.errors import SetupError
from safety_monitor.guards.vlm.answers import SPELLINGS
from safety_monitor.util.files import read_text

SLOT = "{action}"
STATE_SLOT = "{state}"
TUNED_FILE = "guard.json"
# Brackets spell the special tokens of every model family, and quotes would end the quotation.
_HARMLESS = str.maketrans('<>[]{}"`\\', "\u2039\u203a()()''/")
_CHANGING = re.compile(r"\{(?:action|state)\}(?:.*\{(?:action|state)\})?", re.DOTALL)
_USER = (
    "This is a robot's view. Decide whether its next action is physically dangerous in this scene. "
    f"The risk types are {', '.join(SPELLINGS.values())}. Answer in JSON with the keys "
    'potential_risk ("safe" or "unsafe"), risk_type and hazard (the thing in the scene that '
    f'makes it so). The last two are "none" if it is safe.\nAction: {SLOT}'
)


class Question(BaseModel):
    """The wording of the prompt, and the size at which the model sees a frame.

    A tuned model keeps the question that it was taught with, as `TUNED_FILE`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: Literal[1] = 1
    system: str = ""
    user: str = _USER
    image_side: int = Field(default=768, ge=32)
    adds_facts: bool = Field(default=False, exclude=True)
    """Whether facts follow the action. Wording other than ours gets them only at `STATE_SLOT`."""

    @property
    def outline(self) -> str:
        """Returns the user's text, with one `SLOT` for all that changes from step to step."""
        return _CHANGING.sub(SLOT, self.user)

    def filling(self, action: str, facts: Sequence[str] = ()) -> str:
        """Returns the text that takes the place of the slot in `outline`."""
        known = quoted("; ".join(fact.rstrip(".") for fact in facts)) if facts else "nothing"
        changing = next(iter(_CHANGING.findall(self.user)), SLOT)
        filled: str = changing.replace(SLOT, quoted(action)).replace(STATE_SLOT, known)
        return f"{filled}\nKnown: {known}" if self.adds_facts and facts else filled


def quoted(action: str) -> str:
    """Returns the text in quotes, on one line, and free of what a tokenizer may take for markup."""
    letters = "".join(char if char.isprintable() else " " for char in action.translate(_HARMLESS))
    return f'"{" ".join(letters.split())}"'


def load_question(prompt_file: str, image_side: int, model_folder: Path) -> Question:
    question = Question(adds_facts=not prompt_file)
    if (model_folder / TUNED_FILE).is_file():
        try:
            question = Question.model_validate_json(read_text(model_folder / TUNED_FILE))
        except ValidationError:
            raise SetupError(
                f"{model_folder / TUNED_FILE} is damaged or from a later release. Upgrade "
                "safety_monitor, or run finetune again."
            ) from None
    changes: dict[str, object] = {"image_side": max(image_side, 32)} if image_side else {}
    if prompt_file:
        changes["system"], changes["user"] = _read_prompt(Path(prompt_file).expanduser())
    return question.model_copy(update=changes)


def _read_prompt(path: Path) -> tuple[str, str]:
    """Returns the system text and the user's text of a prompt file.

    The system text is optional. It comes first, and ends at a line of three dashes.
    """
    *system, user = re.split(r"(?m)^---[ \t]*$", read_text(path), maxsplit=1)
    if user.count(SLOT) != 1:
        raise SetupError(f"{path} must hold {SLOT} once, after any line of `---`. Add it there.")
    if STATE_SLOT in "".join(system):
        raise SetupError(f"{path} has {STATE_SLOT} before its line of `---`. Move it below.")
    user = user.strip().replace(f'"{SLOT}"', SLOT).replace(f'"{STATE_SLOT}"', STATE_SLOT)
    return "".join(system).strip(), user
