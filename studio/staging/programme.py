"""How an episode stands, as the console, the gallery and the host are shown it."""

from typing import Literal

from engine.text import NOTHING, Text
from engine.values import Value

# What is on air in place of a segment: a break's bumper, or the story so far on the way back from it.
Interlude = Literal["break", "recap"]


class Countdown(Value):
    """A clock's face that does not change as it runs, so that no message need be sent to move it."""

    ends_at: float | None = None  # Seconds since the epoch. None while it is stopped.
    stopped_with: float = 0.0  # The seconds left, while it is stopped.

    def left(self, now: float) -> float:
        """Below zero once it has run out."""
        return self.stopped_with if self.ends_at is None else self.ends_at - now


class SegmentLine(Value):
    id: str
    title: Text
    status: Literal["aired", "on_air", "next", "later", "skipped"]
    planned: float  # Seconds.
    actual: float | None = None  # Of its latest take, once that has ended.
    take: int = 0
    game: bool = False
    timed: bool = False  # The next one starts when its length is up.
    script: Text = NOTHING


class Timetable(Value):
    segments: tuple[SegmentLine, ...]
    interlude: Interlude | None = None
    ended: bool = False
    card: int = 0  # Which of the segment's cards is up, from 0.
    cards: int = 0
    clock: Countdown = Countdown()  # Of the segment on air.
    spent: bool = False  # That segment has nothing more to show, whatever its clock says.
    to_come: float = 0.0  # The planned seconds after it.
    drift: float = 0.0  # How far over the show will be if that segment ends on time.
    hard_out: float | None = None

    def with_status(self, status: str) -> SegmentLine | None:
        return next((line for line in self.segments if line.status == status), None)

    def over(self, now: float) -> float:
        """Seconds over the planned length, or below zero if under."""
        return self.drift + self._still_to_run(now) - self.clock.left(now)

    def expected_end(self, now: float) -> float:
        return now + self._still_to_run(now) + self.to_come

    def _still_to_run(self, now: float) -> float:
        return 0.0 if self.spent else max(0.0, self.clock.left(now))


class WaitLine(Value):
    """What one kind of beat waits for."""

    kind: str
    label: Text
    wait: Literal["go", "floor"] | float


class Person(Value):
    """Somebody who can have a name plate."""

    key: str  # A seat, "adviser/SEAT" or "host".
    name: Text
    caption: Text = NOTHING


def minutes(seconds: float) -> str:
    """As in 2:05."""
    whole, rest = divmod(round(abs(seconds)), 60)
    return f"{whole}:{rest:02}"
