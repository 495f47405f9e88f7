"""A simulated floor crew, which confirms each call after the time that it would take."""

from functools import partial

from studio.runtime.clock import Timer
from studio.show.show import Show

SOURCE = "simulated crew"
REACTION_SECONDS = 0.7
SECONDS_A_SQUARE = 0.4


class SimulatedCrew:
    def __init__(self, show: Show, *, instant: bool) -> None:
        self.on = True
        self.speed = 1.0
        self._show, self.instant = show, instant
        self._walking: dict[str, Timer] = {}
        show.watch(self._review)

    def close(self) -> None:
        self.on = False
        self._review()

    def _review(self) -> None:
        show = self._show
        working = self.on and not show.holds.stopped
        if working and self.instant and show.crew.open:
            show.crew.confirm_all(SOURCE)
            show.settle()
        going = {each.id: each.call for each in show.crew.going()} if working else {}
        for call_id in self._walking.keys() - going.keys():
            self._walking.pop(call_id).cancel()
        for call_id, call in going.items():
            if call_id not in self._walking:
                seconds = (REACTION_SECONDS + SECONDS_A_SQUARE * len(call.route)) / self.speed
                self._walking[call_id] = show.clock.call_later(seconds, partial(self._arrive, call_id))

    def _arrive(self, call_id: str) -> None:
        del self._walking[call_id]
        if self.on:
            self._show.confirm([call_id], SOURCE)
