"""Lays many prompts out as one sequence, so that tokens they share are computed once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]


@dataclass(frozen=True)
class Batch:
    """Holds the inputs of one forward pass.

    Token i attends to column j of [cache, batch] where `visible[i, j]`.
    """

    ids: NDArray[np.int64]
    positions: NDArray[np.int64]
    visible: NDArray[np.bool_]

    @classmethod
    def chain(cls, tokens: Tokens, kv_cache: int) -> "Batch":
        tree = PromptTree(kv_cache)
        tree.add(tokens, kv_cache)
        return tree.batch()


class PromptTree:
    """Holds prompts as a trie, where a token attends to its ancestors and to part of the cache."""

    def __init__(self, kv_cache: int) -> None:
        self._cached = kv_cache
        self._rows: dict[tuple[int, int, int], int] = {}

    def __len__(self) -> int:
        return len(self._rows)

    def add(self, tokens: Tokens, sees: int) -> list[int]:
        """Adds a prompt that follows the first `sees` tokens of the cache, and returns its rows."""
        rows: list[int] = []
        for token in tokens:
            key = (sees, rows[-1] if rows else -1, token)
            rows.append(self._rows.setdefault(key, len(self._rows)))
        return rows

    def batch(self) -> Batch:
        size = len(self._rows)
        ids = np.empty(size, np.int64)
        positions = np.empty(size, np.int64)
        visible = np.zeros((size, self._cached + size), np.bool_)
        for (sees, parent, token), row in self._rows.items():
            ids[row] = token
            if parent < 0:
                positions[row] = sees
                visible[row, :sees] = True
            else:
                positions[row] = positions[parent] + 1
                visible[row] = visible[parent]
            visible[row, self._cached + row] = True
        return Batch(ids, positions, visible)
