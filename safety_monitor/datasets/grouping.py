"""Keeps rows that would give each other away in one fold."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from scipy.cluster.hierarchy import DisjointSet

from safety_monitor.datasets.example import Example


def joined_by(examples: Sequence[Example], key: Callable[[Example], Hashable]) -> list[Example]:
    """Groups whose rows share a key become one."""
    groups = DisjointSet([row.group for row in examples])
    first: dict[Hashable, str] = {}
    for row in examples:
        groups.merge(first.setdefault(key(row), row.group), row.group)
    return [replace(row, group=groups[row.group]) for row in examples]
