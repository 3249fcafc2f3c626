"""The states of the frozen layers, read by the quick engine and kept on disk."""

import io
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from safety_monitor.models.backbone import Backbone, Vocabulary, load_backbone
from safety_monitor.models.cache import digest
from safety_monitor.models.hub import ModelFiles
from safety_monitor.models.int8_engine import GRAPH_VERSION
from safety_monitor.models.packing import PromptTree
from safety_monitor.training.lessons import Lesson, packed
from safety_monitor.util.files import write_whole
from safety_monitor.util.paths import cache_dir

# Attention within a pass is quadratic.
_TOKENS_PER_PASS = 110


class LowerLayers:
    def __init__(
        self, files: ModelFiles, depth: int, prefix: str, engine: str, threads: int
    ) -> None:
        self._files, self._depth, self._prefix = files, depth, prefix
        self._engine, self._threads = engine, threads
        self.prefix = Vocabulary(files).template(prefix, first=True)
        self.identity = digest(files.revision, depth, prefix, engine, GRAPH_VERSION)

    def laid_out(self, batch: Sequence[Lesson]) -> tuple[PromptTree, list[list[int]]]:
        """The tree of the lessons' tokens, and the rows of each lesson in it."""
        tree = PromptTree(len(self.prefix))
        return tree, [tree.add(lesson.tokens, len(self.prefix)) for lesson in batch]

    def states(self, batch: Sequence[Lesson]) -> NDArray[Any]:
        """[row of the tree, width]"""
        path = (
            cache_dir("tuning")
            / f"{digest(self.identity, [lesson.tokens for lesson in batch])}.npy"
        )
        if not path.is_file():
            np.save(stored := io.BytesIO(), self._read(batch))
            write_whole(path, stored.getvalue())
        states: NDArray[Any] = np.load(path)
        return states

    def _read(self, batch: Sequence[Lesson]) -> NDArray[Any]:
        whole, engine = PromptTree(len(self.prefix)), self._backbone.engine
        found: dict[int, NDArray[Any]] = {}
        for some in packed(_by_first_tokens(batch), _TOKENS_PER_PASS):
            tree, rows = self.laid_out(some)
            states = engine.run(engine.prefix, tree.batch())[0].astype(np.float16)
            for lesson, own in zip(some, rows, strict=True):
                found |= zip(whole.add(lesson.tokens, len(self.prefix)), states[own], strict=True)
        return np.stack([found[row] for row in range(len(whole))])

    @cached_property
    def _backbone(self) -> Backbone:
        return load_backbone(
            self._files, [self._depth], self._prefix, engine=self._engine, threads=self._threads
        )


def _by_first_tokens(batch: Sequence[Lesson]) -> list[list[Lesson]]:
    """Neighbours that start alike stay in one pass."""
    return [list(some) for _, some in groupby(batch, lambda lesson: lesson.tokens[:3])]
