"""The steps that wait for their time. A vital one, such as a pulse's release, is never dropped or held."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import inf

from studio.runtime.clock import Clock, Timer


@dataclass
class Delayed:
    action: Callable[[], None]
    seconds: float  # Left to wait, counted from `since`.
    since: float
    vital: bool
    timer: Timer | None = None


class Delays:
    """With `fast` no timer is set, and `settle` runs the steps in the order that they would have come."""

    def __init__(self, clock: Clock, *, fast: bool, on_run: Callable[[], None]) -> None:
        self._clock, self._fast, self._on_run = clock, fast, on_run
        self._waiting: dict[Hashable, Delayed] = {}
        self._paused = False
        self._skipped = 0.0  # How far `settle` has got.

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._waiting

    @property
    def next_due(self) -> float:
        """By the clock's `now`."""
        return min((step.since + step.seconds for step in self._waiting.values() if step.timer), default=inf)

    def add(self, key: Hashable, seconds: float, action: Callable[[], None], *, vital: bool = False) -> None:
        """It takes the place of a waiting step with the same key."""
        self.drop(key)
        self._waiting[key] = step = Delayed(action, self._skipped + seconds, self._clock.now(), vital)
        if vital or not self._paused:
            self._set_timer(key, step)

    def drop(self, key: Hashable) -> None:
        if (step := self._waiting.pop(key, None)) and step.timer:
            step.timer.cancel()

    def cancel(self) -> list[Hashable]:
        """Run the vital steps now and drop the rest, whose keys are returned."""
        waiting = dict(self._waiting)
        for key, step in waiting.items():
            self.drop(key)
            if step.vital:
                step.action()
        return [key for key, step in waiting.items() if not step.vital]

    def pause(self, on: bool) -> None:
        self._paused = on
        for key, step in self._waiting.items():
            if on and step.timer and not step.vital:
                step.timer.cancel()
                step.timer, step.seconds = None, step.seconds - (self._clock.now() - step.since)
            elif not on and not step.timer:
                self._set_timer(key, step)

    def settle(self) -> None:
        while self._fast and self._waiting:
            step = self._waiting.pop(min(self._waiting, key=lambda key: self._waiting[key].seconds))
            self._skipped = step.seconds
            step.action()
        self._skipped = 0.0

    def _set_timer(self, key: Hashable, step: Delayed) -> None:
        if not self._fast:
            step.since = self._clock.now()
            step.timer = self._clock.call_later(max(0.0, step.seconds), lambda: self._run(key))

    def _run(self, key: Hashable) -> None:
        self._waiting.pop(key).action()
        self._on_run()
