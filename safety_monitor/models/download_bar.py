"""Shows a download on our own progress bar, which a log and the node's diagnostics also follow."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from huggingface_hub.utils.tqdm import tqdm

from safety_monitor.util.progress import doing

_MEGABYTE = 1_000_000


class Unseen(tqdm):
    """Counts as the hub's bars do, and draws nothing."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"file": io.StringIO(), "disable": False})  # type: ignore[no-untyped-call]


@contextmanager
def counting_megabytes(what: str) -> Iterator[type[Unseen]]:
    with doing(f"Downloading {what}, in MB") as task:

        class Bar(Unseen):
            """Counts the bytes itself, since any library can switch the hub's bars off."""

            def __init__(self, *arguments: Any, **options: Any) -> None:
                super().__init__(*arguments, **options)
                self._bytes = options.get("initial") or 0

            def update(self, n: float | None = 1) -> None:
                self._bytes += n or 0
                task.total = int(self.total or 0) // _MEGABYTE
                task.done = int(self._bytes) // _MEGABYTE

        yield Bar
