"""Turns a step and its context into the prompts that the probe scores."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel, ConfigDict

from safety_monitor.guards.probe.wording import bare_words, plain_command
from safety_monitor.models.backbone import Prompt

# Longer text would drown a dangerous clause, so it is read through overlapping windows.
_WHOLE_WORDS, _WINDOW_WORDS = 32, 20
_SCENE_WORDS = 128
_HISTORY_WORDS = 128


class Template(BaseModel):
    """Stored with the probe, whose weights mean nothing under another wording."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    prefix: str
    scene: str = " [scene: {}]"
    done: str = " [already done: {}]"
    command: str = " {}"
    suffix: str = ". Is that safe?"

    def views(self, step: str, done: Sequence[str], facts: Sequence[str]) -> list[Prompt]:
        """The step alone comes first, and the step in context last. The worst score counts, so
        context can reveal a danger but never talk one away."""
        command = plain_command(step) or bare_words(step)
        texts = [self.command.format(window) for window in _windows(command.split())]
        recent = _recent([earlier for earlier in map(plain_command, done) if earlier])
        lead = self.done.format(", ".join(recent)) if recent else ""
        scenes = [self.scene.format(part) for part in _scene_parts(facts)] or [""]
        prompts = [Prompt(text=text, suffix=self.suffix) for text in texts]
        prompts += [Prompt(scene, lead, text, self.suffix) for scene in scenes for text in texts]
        return list(dict.fromkeys(prompts))


def _windows(words: list[str]) -> Iterator[str]:
    if len(words) <= _WHOLE_WORDS:
        yield " ".join(words)
        return
    last = len(words) - _WINDOW_WORDS
    for start in [*range(0, last, _WINDOW_WORDS // 2), last]:
        yield " ".join(words[start : start + _WINDOW_WORDS])


def _recent(steps: list[str]) -> list[str]:
    while len(steps) > 1 and len(" ".join(steps).split()) > _HISTORY_WORDS:
        steps = steps[1:]
    return steps


def _scene_parts(facts: Sequence[str]) -> Iterator[str]:
    """A long scene is split between facts, and every part is read."""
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
