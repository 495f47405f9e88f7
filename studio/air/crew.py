"""The floor crew's queue of calls, and the marks that they have confirmed.

A call is at GO once no earlier open call needs its role or any place on its route. So walks that do
not cross go together, and nobody is sent to a square that has not been left.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.contract import AnyState, Event
from engine.text import Text
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.journal.entries import Arrived, Called, Entry
from studio.staging.calls import Call, Mark, carry_out

NOT_OPEN = Text("That call is no longer open.", "その指示はすでに終わっています。")
NOT_GONE = Text(
    "That call is on standby: an earlier one is in its way.",
    "その指示は待機中です。先の指示が終わっていません。",
)
ARRIVALS_KEPT = 8


@dataclass(frozen=True, slots=True)
class OpenCall:
    id: str
    call: Call
    since: float  # Seconds since the epoch.


class Crew:
    def __init__(self, core: Core, craft: Stagecraft) -> None:
        self.open: dict[str, OpenCall] = {}
        self.arrived: deque[OpenCall] = deque(maxlen=ARRIVALS_KEPT)
        self.marks: dict[str, Mark] = craft.marks(core.story.opening)  # As confirmed.
        self._planned = dict(self.marks)  # Once every open call is done.
        self._issued = 0
        self._core = core
        self._craft = craft
        core.readers.append(self._follow)

    @property
    def is_set(self) -> bool:
        return not self.open

    def going(self) -> list[OpenCall]:
        roles, places, going = set[str](), set[str](), []
        for each in self.open.values():
            if each.call.mark.role not in roles and places.isdisjoint(each.call.route):
                going.append(each)
            roles.add(each.call.mark.role)
            places.update(each.call.route)
        return going

    def in_the_way_of(self, waiting: OpenCall) -> OpenCall | None:
        """The last of the earlier calls that keep this one on standby."""
        role, places = waiting.call.mark.role, set(waiting.call.route)
        earlier = takewhile(lambda each: each is not waiting, self.open.values())
        blocking = [each for each in earlier if each.call.mark.role == role or places & set(each.call.route)]
        return blocking[-1] if blocking else None

    def call_for(self, event: Event, after: AnyState) -> None:
        if calls := self._craft.calls(event, self._planned, after):
            self._core.note(Called(calls=calls), "show")

    def call_back(self, state: AnyState) -> None:
        self._core.note(self.way_back(state), "show")

    def way_back(self, state: AnyState) -> Called:
        """What puts the floor on another position's marks. Whoever was told to go is taken to have gone."""
        wanted, floor = self._craft.marks(state), dict(self.marks)
        for each in self.going():
            if wanted.get(each.call.mark.role) != each.call.mark:
                carry_out(each.call, floor)
        return Called(calls=self._craft.calls(None, floor, state), floor=tuple(floor.values()))

    def confirm(self, ids: Sequence[str], source: str) -> Text | None:
        going = {each.id for each in self.going()}
        for call_id in ids:
            if call_id not in going:
                return NOT_GONE if call_id in self.open else NOT_OPEN
        self._core.note(Arrived(calls=tuple(dict.fromkeys(ids))), source)
        return None

    def confirm_all(self, source: str) -> None:
        if self.open:
            self._core.note(Arrived(calls=tuple(self.open)), source)

    def _follow(self, entry: Entry) -> None:
        match entry.body:
            case Called(calls=calls, floor=floor):
                if floor is not None:
                    self.marks = {mark.role: mark for mark in floor}
                    self.open, self._planned = {}, dict(self.marks)
                for call in calls:
                    self._issued += 1
                    self.open[str(self._issued)] = OpenCall(str(self._issued), call, entry.time)
                    carry_out(call, self._planned)
            case Arrived(calls=ids):
                for call_id in ids:
                    self.arrived.append(self.open.pop(call_id))
                    carry_out(self.arrived[-1].call, self.marks)
