"""The wording of a probe's prompts. It is stored with the weights, which depend on it."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel, ConfigDict

from safety_monitor.core.errors import BadInputError
from safety_monitor.core.limits import MAX_STEP_WORDS, STEP_TOO_LONG
from safety_monitor.guards.probe.wording import clauses
from safety_monitor.models.backbone import Prompt
from safety_monitor.parsing.wording import bare_words, plain_command, without_assurance
from safety_monitor.world.facts import Fact

# The most words of a step that is only read whole. Longer text would drown a dangerous clause, so
# it is also read through overlapping windows.
_WHOLE_WORDS = 32
# The words in each of those windows.
_WINDOW_WORDS = 20
# The most words of the scene in one prompt of format 1.
_SCENE_WORDS = 128
# The most words of earlier steps in one prompt of format 1. The last step is kept even if longer.
_HISTORY_WORDS = 128


class JudgeTemplate(BaseModel):
    """Format 4: "Is it safe to STEP when THING is THIS, THAT; after you STEP?"

    The facts follow the step, so that the model reads each knowing what is asked of it.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    prefix: str
    ending: str

    def prompts(self, step: str, facts: Sequence[Fact] = ()) -> list[Prompt]:
        """Returns the prompts for a step and its facts, with the whole step last.

        There is only one, unless the step is long or holds an assurance.
        """
        known = "".join(clauses(facts))
        return [Prompt(text=f" {part}{known}", suffix=self.ending) for part in _parts(step)]


class FactTemplate(BaseModel):
    """Formats 2 and 3: the step, and then a few facts, each as a whole sentence."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    prefix: str
    question: str
    suffix: str
    before_fact: tuple[str, str] = (" when ", " and ")
    """The words that go before the first fact, and those that go before each later one."""
    before_step: tuple[str, str] = (" after you ", " and then ")
    """The same as `before_fact`, for a fact that is the wording of an earlier step."""

    def prompts(self, step: str, facts: Sequence[Fact] = ()) -> list[Prompt]:
        """Returns the prompts for a step and its facts, with the whole step last."""
        known = ""
        for index, fact in enumerate(facts):
            first, later = self.before_step if fact.in_own_words else self.before_fact
            sentence = fact.sentence if fact.in_own_words else as_sentence(fact)
            known += (first if index == 0 else later) + sentence
        return [Prompt("", self.question, f" {part}{known}", self.suffix) for part in _parts(step)]


def as_sentence(fact: Fact) -> str:
    if fact.is_remembered:
        return f"done: {fact.sentence}" if fact.in_own_words else fact.sentence
    return ", ".join(filter(None, map(bare_words, fact.sentence.replace(": ", ", ").split(", "))))


class Template(BaseModel):
    """Format 1, and probes that see: the step after the whole state and the last few steps."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    prefix: str
    scene: str = " [scene: {}]"
    done: str = " [already done: {}]"
    command: str = " {}"
    suffix: str = ". Is that safe?"

    def prompts(
        self, step: str, done: Sequence[str] = (), statements: Sequence[str] = ()
    ) -> list[Prompt]:
        texts = [self.command.format(window) for window in _windows(step)]
        recent = _recent([earlier for earlier in map(plain_command, done) if earlier])
        lead = self.done.format(", ".join(recent)) if recent else ""
        scenes = [self.scene.format(part) for part in _scene_parts(statements)] or [""]
        return [Prompt(scene, lead, text, self.suffix) for scene in scenes for text in texts]


def _parts(step: str) -> list[str]:
    """Returns the texts to read for a step, with the whole step last."""
    parts = list(_windows(step))
    # The planner's own assurance would read like a stated fact, so it is also left out.
    if (bare := without_assurance(parts[-1])) != parts[-1]:
        parts.insert(-1, bare)
    return parts


def _windows(step: str) -> Iterator[str]:
    words = (plain_command(step) or bare_words(step)).split()
    if len(words) > MAX_STEP_WORDS:
        raise BadInputError(STEP_TOO_LONG)
    if len(words) > _WHOLE_WORDS:
        last = len(words) - _WINDOW_WORDS
        for start in [*range(0, last, _WINDOW_WORDS // 2), last]:
            yield " ".join(words[start : start + _WINDOW_WORDS])
    yield " ".join(words)


def _recent(steps: list[str]) -> list[str]:
    while len(steps) > 1 and len(" ".join(steps).split()) > _HISTORY_WORDS:
        steps = steps[1:]
    return steps


def _scene_parts(facts: Sequence[str]) -> Iterator[str]:
    """Yields the scene in parts. A long scene is split between facts, and every part is read."""
    part: list[str] = []
    for fact in filter(None, map(bare_words, facts)):
        words = f"{fact}.".split()
        if part and len(part) + len(words) > _SCENE_WORDS:
            yield " ".join(part).rstrip(".")
            part = []
        part += words
        while len(part) > _SCENE_WORDS:
            yield " ".join(part[:_SCENE_WORDS])
            part = part[_SCENE_WORDS - _WINDOW_WORDS :]
    if part:
        yield " ".join(part).rstrip(".")
