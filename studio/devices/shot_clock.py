"""Moves the shot clock on the podiums' displays, in steps, because a real board takes 300 ms to redraw."""

import math
from collections.abc import Callable

from engine.text import NOTHING, Text
from studio.runtime.clock import Alarm
from studio.show.show import Show

_STEPS = ((60, 10), (10, 5), (-math.inf, 1))  # With more than so many seconds left, the seconds in a step.
_SECONDS = Text("{seconds}s", "{seconds}秒")


class BoardClock:
    def __init__(self, show: Show, display: Callable[[Text], None]) -> None:
        self._show, self._display = show, display
        self._alarm = Alarm(show.clock, self.follow)

    def follow(self) -> None:
        """Display what the clock says now, and wake when it will say something else."""
        self._alarm.cancel()
        face = self._show.shot_clock.face
        if face is None:
            self._display(NOTHING)
            return
        left = face.left(self._show.clock.wall())
        least = max(0.0, left - Alarm.PRECISION_SECONDS)
        step = next(step for above, step in _STEPS if least > above)
        shown = math.ceil(least / step) * step
        self._display(_SECONDS(seconds=shown))
        if face.ends_at and shown:
            self._alarm.set(left - (shown - step))

    def close(self) -> None:
        self._alarm.cancel()
