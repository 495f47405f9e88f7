"""A simulated operator, who presses GO whenever it is ready."""

from studio.runtime.clock import Timer
from studio.show.show import Show

SOURCE = "auto GO"
REACTION_SECONDS = 0.6
RETRY_SECONDS = 1.0


class Autopilot:
    def __init__(self, show: Show, *, instant: bool) -> None:
        self.on = False
        self._show, self._instant = show, instant
        self._press: Timer | None = None
        self.switch(False)
        show.watch(self._review)

    def switch(self, on: bool, *, beats_anyway: bool = False) -> None:
        """With `beats_anyway`, beats air by themselves while dawn and the dice are left to somebody else."""
        self.on = on
        self._show.presenter.waits_for_go = not (on or beats_anyway or self._instant)

    def close(self) -> None:
        self.on = False
        if self._press:
            self._press.cancel()

    def _review(self) -> None:
        if not self._press and self._ready():
            self._press = self._show.clock.call_later(0 if self._instant else REACTION_SECONDS, self._go)

    def _ready(self) -> bool:
        """Segments are left to the programme, which gives each card its time."""
        show = self._show
        due = self.on and not (show.presenter.dwelling or show.programme.offer())
        return due and show.go.offer().action is not None

    def _go(self) -> None:
        failed = self._ready() and self._show.go.perform(self._show.go.offer(), SOURCE)
        self._press = self._show.clock.call_later(RETRY_SECONDS, self._go) if failed else None
        self._review()
