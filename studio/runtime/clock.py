"""Time, as the show core sees it. Tests put a clock that jumps in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, for intervals. It never goes back."""

    def wall(self) -> float:
        """Seconds since the epoch, for the record."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...


class LoopClock:
    def now(self) -> float:
        return time.monotonic()

    def wall(self) -> float:
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


class Alarm:
    """One timer that can be set again and again."""

    PRECISION_SECONDS = 0.005  # A time this near has come. Two clocks never agree exactly.

    def __init__(self, clock: Clock, ring: Callable[[], object]) -> None:
        self._clock, self._ring = clock, ring
        self._timer: Timer | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float) -> None:
        """In place of any earlier setting. With no time at all it is only cancelled."""
        self.cancel()
        self._timer = self._clock.call_later(seconds, self._rung) if seconds > 0 else None

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _rung(self) -> None:
        self._timer = None
        self._ring()
