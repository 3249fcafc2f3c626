"""A small cache with a bound."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Lru(Generic[Key, Value]):
    """A cache that drops its least recently used entry when it is full.

    Unlike `functools.lru_cache`, it belongs to one object and keeps no owner alive.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: OrderedDict[Key, Value] = OrderedDict()

    def get(self, key: Key, compute: Callable[[], Value]) -> Value:
        value = self._entries.pop(key) if key in self._entries else compute()
        self.put(key, value)
        return value

    def put(self, key: Key, value: Value) -> None:
        self._entries[key] = value
        while len(self._entries) > self._size:
            self._entries.popitem(last=False)

    def clear(self) -> None:
        self._entries.clear()

    def pop(self, key: Key) -> Value:
        return self._entries.pop(key)

    def __contains__(self, key: Key) -> bool:
        return key in self._entries

    def __len__(self) -> int:
        return len(self._entries)
