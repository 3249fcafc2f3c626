"""The gate's clock, which notices when the process itself has not been running."""

import time
from collections.abc import Callable


class StallWatch:
    def __init__(self, limit: float, on_stall: Callable[[str, float], None]) -> None:
        self._limit = limit
        self._on_stall = on_stall
        self._last: float | None = None
        self._stall = (0.0, 0.0)

    def now(self) -> float:
        """Returns the steady time, and reports a stall if the last call was too long ago.

        Call it more often than `limit`, and never from within the gate.
        """
        last, now = self._last, time.monotonic()
        self._last = now
        if last is not None and now - last > self._limit:
            self._stall = time.time() - (now - last), time.time()
            detail = f"The gate was stalled for {now - last:.1f} s, and commands may be lost."
            self._on_stall(f"{detail} Free some CPU and memory.", now)
        return now

    def was_stalled(self, wall_time: float) -> bool:
        return self._stall[0] < wall_time < self._stall[1]
