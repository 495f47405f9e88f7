"""A rehearsal that plays itself for somebody to watch, and gives everything back when it is stopped."""

from collections.abc import Mapping
from contextlib import ExitStack
from typing import Literal

from studio.rehearsal.autopilot import Autopilot
from studio.rehearsal.crew import SimulatedCrew
from studio.rehearsal.guest import SimulatedGuest
from studio.show.show import Show

_SOURCE = "demo"
_PACE = 0.75  # Any faster, and the cards could not be read.
_WALKING_SPEED = 4.0
_LEAD_IN_SECONDS = 4.0  # For a browser to open before the titles.


class Demo:
    def __init__(
        self, show: Show, autopilot: Autopilot, crew: SimulatedCrew, guests: Mapping[str, SimulatedGuest]
    ) -> None:
        self._show, self._autopilot, self._crew, self._guests = show, autopilot, crew, guests
        self._undo: ExitStack | None = None

    @property
    def status(self) -> Literal["offered", "playing"] | None:
        show = self._show
        if self._undo:
            return "playing"
        begun = show.story.decisions or show.programme.progress.takes
        return None if begun or show.switches.show_mode or self._autopilot.on else "offered"

    def switch(self, on: bool) -> None:
        if on and not self._undo:
            self._start()
        elif self._undo and not on:
            self._undo.close()
            self._undo = None

    def _start(self) -> None:
        """None of it is journalled, so a resumed show has its own pace again."""
        show, crew, pace = self._show, self._crew, self._show.presenter.pace
        self._undo = undo = ExitStack()
        for part, name, value in (
            *((guest, "playing", True) for guest in self._guests.values()),
            (crew, "on", True),
            (crew, "speed", _WALKING_SPEED),
            (show.programme, "brisk", True),
            (pace, "factor", _PACE),
        ):
            undo.callback(_put_back, part, name, value, getattr(part, name))
            setattr(part, name, value)
        undo.callback(self._autopilot.switch, False)
        undo.callback(show.clock.call_later(pace.scaled(_LEAD_IN_SECONDS / _PACE), self._roll).cancel)
        show.hold("live", _SOURCE)

    def _roll(self) -> None:
        self._autopilot.switch(True)
        self._show.settle()


def _put_back(part: object, name: str, the_demos: object, before: object) -> None:
    """What the operator has set meanwhile stays."""
    if getattr(part, name) == the_demos:
        setattr(part, name, before)
