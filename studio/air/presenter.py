"""Releases decided events to air, one beat at a time: on GO, after a wait, or when the floor is set.

`place` counts the events that have aired. In a pick-up the outputs follow an earlier place, and the
present waits where it is.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from engine.contract import AnyState
from engine.text import Text
from studio.air.crew import Crew
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.cues.sender import CueSender
from studio.journal.entries import Aired, Entry, PickedUp, Returned, Rewound
from studio.journal.story import Moment
from studio.runtime.clock import Clock, Timer
from studio.staging.beats import Beat


@dataclass(slots=True)
class PickUp:
    first: int
    last: int
    take: int
    place: int


class Presenter:
    def __init__(
        self, core: Core, craft: Stagecraft, crew: Crew, cues: CueSender, clock: Clock, *, pace: float
    ) -> None:
        self.present = 0
        self.pick_up: PickUp | None = None
        self.last_take = 1
        self.beats_aired = 0  # Public ones, in every take: it changes whenever a new beat is to be shown.
        self.waits_for_go = True
        self.on_wake: Callable[[], None] = lambda: None
        self._main_take = 1
        self._owed: Entry | None = None  # An entry whose crew calls are not on record yet.
        self._dwell: Timer | None = None
        self._core, self._story = core, core.story
        self._craft, self._crew, self._cues, self._clock, self._pace = craft, crew, cues, clock, pace
        core.readers.append(self._follow)

    @property
    def place(self) -> int:
        return self.pick_up.place if self.pick_up else self.present

    @property
    def take(self) -> int:
        return self.pick_up.take if self.pick_up else self._main_take

    @property
    def state(self) -> AnyState:
        """The position on air, secrets and all."""
        return self._story.state_at(self.place)

    @property
    def line(self) -> Text:
        return self._craft.told(islice(self.aired(), 1))

    @property
    def caught_up(self) -> bool:
        return not self.pick_up and self.present == len(self._story.moments)

    @property
    def dwelling(self) -> bool:
        return self._dwell is not None

    def aired(self) -> Iterator[Moment]:
        """The public events that have aired, the newest first."""
        moments = (self._story.moments[place] for place in reversed(range(self.place)))
        return (moment for moment in moments if not moment.event.secret)

    def unaired(self, most: int) -> list[Moment]:
        end = self.pick_up.last if self.pick_up else len(self._story.moments)
        return self._story.moments[self.place : min(end, self.place + most)]

    def beat_of(self, moment: Moment) -> Beat:
        beat = self._craft.beat(moment)
        if self.pick_up and self.pick_up.place == self.pick_up.first:
            return Beat(beat.label, beat.dwell, on_go=True, after_floor=True, marker=beat.marker)
        return beat

    def advance(self) -> None:
        """Air whatever needs nobody's word. A secret event takes no time, or the wait would tell."""
        while upcoming := self.unaired(1):
            if not upcoming[0].event.secret:
                beat = self.beat_of(upcoming[0])
                if self.dwelling or (beat.on_go and self.waits_for_go) or self.floor_delays(beat):
                    return
            self.air_next()

    def floor_delays(self, beat: Beat) -> bool:
        return beat.after_floor and not self._crew.is_set

    def air_next(self) -> None:
        (moment,) = self.unaired(1)
        beat = None if moment.event.secret else self.beat_of(moment)
        aired = Aired(entry=moment.entry, event=moment.index, take=self.take, marker=beat and beat.marker)
        self._core.note(aired, "show")
        self._cues.air(moment.event, moment.before, moment.after)
        if beat:
            self._wait(beat.dwell * self._pace)
            self._crew.call_for(moment.event, moment.after)

    def jump(self) -> None:
        """Bring the outputs and the floor to a place that no beat led to."""
        self._wait(0)
        self._cues.cancel_pending()
        self._cues.show(self.state)
        self._crew.call_back(self.state)

    def recover(self) -> None:
        """After a replay: send the levels, and make any calls that a kill cut off."""
        self._cues.show(self.state)
        if self._owed and not isinstance(self._owed.body, Aired):
            self._crew.call_back(self.state)
        elif self._owed and not (moment := self._story.moments[self.place - 1]).event.secret:
            self._crew.call_for(moment.event, moment.after)

    def close(self) -> None:
        self._wait(0)

    def _wait(self, seconds: float) -> None:
        if self._dwell:
            self._dwell.cancel()
        self._dwell = self._clock.call_later(seconds, self._wake) if seconds else None

    def _wake(self) -> None:
        self._dwell = None
        self.on_wake()

    def _follow(self, entry: Entry) -> None:
        self._owed = entry
        match entry.body:
            case Aired():
                self.beats_aired += not self._story.moments[self.place].event.secret
                if self.pick_up:
                    self.pick_up.place += 1
                else:
                    self.present += 1
            case Rewound(take=take):
                self.present = min(self.present, len(self._story.moments))
                self.last_take = self._main_take = take
            case PickedUp(first=first, last=last, take=take):
                self.pick_up, self.last_take = PickUp(first, last, take, place=first), take
            case Returned():
                self.pick_up = None
            case _:
                self._owed = None
