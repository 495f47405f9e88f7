"""What the console has refused, with the times. The newest stays on show for long enough to be read."""

from collections import deque
from typing import NamedTuple

from engine.text import Text

_KEPT = 200
_READING_SECONDS = 8


class Refused(NamedTuple):
    time: float
    why: Text


class Refusals:
    def __init__(self) -> None:
        self.kept: deque[Refused] = deque(maxlen=_KEPT)  # Newest first.
        self.on_show: Refused | None = None

    def add(self, why: Text, now: float) -> None:
        self.on_show = Refused(now, why)
        self.kept.appendleft(self.on_show)

    def move_on(self, now: float) -> None:
        """At an input. Time alone takes nothing away, since the operator may be looking elsewhere."""
        if self.on_show and now - self.on_show.time >= _READING_SECONDS:
            self.on_show = None
