"""The floor crew's queue of calls, and the marks that they have confirmed.

A call is at GO once no earlier open call needs its role, its performer or any place on its route. So walks
that do not cross go together, and nobody is sent to a square that has not been left. Under STOP no call is
at GO, and none can be confirmed.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.contract import AnyState, Event
from engine.text import NOTHING, Text
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.journal.entries import Arrived, Called, Entry, ModeSet, Reopened
from studio.staging.calls import Call, Mark, carry_out

NOT_OPEN = Text("That call is no longer open.", "その指示はすでに終わっています。")
NOT_GONE = Text(
    "That call is on standby: an earlier one is in its way.",
    "その指示は待機中です。先の指示が終わっていません。",
)
UNDER_STOP = Text("No call can be confirmed during a STOP.", "ストップ中は、指示を完了にできません。")
_NOTHING_TO_UNDO = Text("There is no such confirmation to undo.", "取り消せる完了報告はありません。")
_UNDO_IN_ORDER = Text(
    "A later call for {who} has been confirmed. Undo that one first.",
    "{who}は、その後の指示も完了しています。先にそちらを取り消してください。",
)
_UNDONE = Text("Confirmation undone.", "完了報告を取り消しました。")
ARRIVALS_KEPT = 8
_CONFIRMATIONS_KEPT = 200  # Calls. It is more than any line-up.
_CASTING = 2  # See `Called.casting`.


@dataclass(frozen=True, slots=True)
class OpenCall:
    id: str
    call: Call
    since: float  # Seconds since the epoch.


@dataclass(frozen=True, slots=True)
class _Confirmed:
    call: OpenCall
    entry: int
    mark_before: Mark | None


class Crew:
    def __init__(self, core: Core, craft: Stagecraft) -> None:
        self.open: dict[str, OpenCall] = {}
        self.arrived: deque[OpenCall] = deque(maxlen=ARRIVALS_KEPT)
        self.marks: dict[str, Mark] = craft.marks(core.story.opening)  # As confirmed.
        self._planned = dict(self.marks)  # Once every open call is done.
        # Casting sets these: who has an open call, and new calls with the changes of costume that they need.
        self.performer_called: Callable[[str], str | None] = lambda _: None
        self.with_dressing: Callable[[Called], Called] = lambda called: called
        self._order: list[str] = []  # Of the queue. Confirmed calls stay in it, since they may come back.
        self._confirmed: deque[_Confirmed] = deque(maxlen=_CONFIRMATIONS_KEPT)
        self._issued = 0
        self._stopped = False
        self._core = core
        self._craft = craft
        core.readers.append(self._follow)

    @property
    def is_set(self) -> bool:
        return not self.open

    @property
    def last_confirmed(self) -> tuple[str, ...]:
        """The calls of the latest confirmation that stands."""
        return tuple(each.call.id for each in self._confirmed if each.entry == self._confirmed[-1].entry)

    def going(self) -> list[OpenCall]:
        return [] if self._stopped else list(self._clear_to_go())

    def in_the_way_of(self, waiting: OpenCall) -> OpenCall | None:
        """The last of the earlier calls that keep this one on standby."""
        needs = self._needs(waiting)
        earlier = takewhile(lambda each: each is not waiting, self.open.values())
        blocking = [each for each in earlier if needs & self._needs(each)]
        return blocking[-1] if blocking else None

    def call_for_props(self) -> None:
        """The show's first calls, for the props that the game opens with."""
        people = {role: mark for role, mark in self.marks.items() if mark.costume}
        if calls := self._craft.calls(None, people, self._core.story.opening):
            self.issue(Called(calls=calls, floor=tuple(people.values())))

    def call_for(self, event: Event, after: AnyState) -> None:
        if calls := self._craft.calls(event, self._planned, after):
            self.issue(self.with_dressing(Called(calls=calls)))

    def call_back(self, state: AnyState) -> None:
        self.issue(self.with_dressing(self.way_back(state)))

    def issue(self, called: Called) -> None:
        self._core.note(called.but(casting=_CASTING), "show")

    def way_back(self, state: AnyState) -> Called:
        """What puts the floor on another position's marks. Whoever was told to go is taken to have gone.

        A call for one person comes from a swap, which still stands, so it is made again.
        """
        wanted, floor = self._craft.marks(state), dict(self.marks)
        for each in self._clear_to_go():
            if not each.call.performer and wanted.get(each.call.mark.role) != each.call.mark:
                carry_out(each.call, floor)
        personal, then = [each.call for each in self.open.values() if each.call.performer], dict(floor)
        for call in personal:
            carry_out(call, then)
        return Called(calls=(*personal, *self._craft.calls(None, then, state)), floor=tuple(floor.values()))

    def confirm(self, ids: Sequence[str], source: str) -> Text | None:
        if self._stopped:
            return UNDER_STOP
        going = {each.id for each in self.going()}
        for call_id in ids:
            if call_id not in going:
                return NOT_GONE if call_id in self.open else NOT_OPEN
        self._core.note(Arrived(calls=tuple(dict.fromkeys(ids))), source)
        return None

    def confirm_all(self, source: str, seen: Sequence[str] | None = None) -> Text | None:
        if self._stopped:
            return UNDER_STOP
        if calls := tuple(each for each in self.open if seen is None or each in seen):
            self._core.note(Arrived(calls=calls), source)
        return None

    def undo_objection(self, ids: Sequence[str]) -> Text | None:
        """A role's confirmations are undone from its last, or its mark would be lost."""
        if not ids or not {each.call.id for each in self._confirmed}.issuperset(ids):
            return _NOTHING_TO_UNDO
        roles = set[str]()
        for each in (confirmed.call for confirmed in self._confirmed):
            if each.id in ids:
                roles.add(each.call.mark.role)
            elif each.call.mark.role in roles:
                return _UNDO_IN_ORDER(who=each.call.mark.who)
        return None

    def undo(self, ids: Sequence[str], source: str) -> Text | None:
        if objection := self.undo_objection(ids):
            return objection
        undone = [each.call for each in self._confirmed if each.call.id in ids]
        line = _UNDONE + sum((each.call.text for each in undone), NOTHING)
        self._core.note(Reopened(calls=tuple(each.id for each in undone)), source, line)
        return None

    def _needs(self, each: OpenCall) -> set[tuple[str, str]]:
        needs = {("role", each.call.mark.role), *(("place", place) for place in each.call.route)}
        performer = self.performer_called(each.id)
        return needs | {("performer", performer)} if performer else needs

    def _clear_to_go(self) -> Iterator[OpenCall]:
        taken = set[tuple[str, str]]()
        for each in self.open.values():
            needs = self._needs(each)
            if taken.isdisjoint(needs):
                yield each
            taken |= needs

    def _follow(self, entry: Entry) -> None:
        match entry.body:
            case ModeSet(mode=mode):
                self._stopped = mode == "stopped"
            case Called() as called:
                self._add(called, entry.time)
            case Arrived(calls=ids):
                for call_id in ids:
                    each = self.open.pop(call_id)
                    self.arrived.append(each)
                    self._confirmed.append(
                        _Confirmed(each, entry.number, self.marks.get(each.call.mark.role))
                    )
                    carry_out(each.call, self.marks)
            case Reopened(calls=ids):
                for confirmed in [each for each in reversed(self._confirmed) if each.call.id in ids]:
                    self._reopen(confirmed)
                self._sort()

    def _add(self, called: Called, time: float) -> None:
        if called.floor is not None:
            self.marks = {mark.role: mark for mark in called.floor}
            self.open, self._planned, self._order = {}, dict(self.marks), []
            self._confirmed.clear()
        for call in called.calls:
            self._issued += 1
            call_id = str(self._issued)
            self.open[call_id] = OpenCall(call_id, call, time)
            if called.before:
                self._order.insert(self._order.index(called.before), call_id)
            else:
                self._order.append(call_id)
                carry_out(call, self._planned)
        if called.before:
            self._sort()

    def _reopen(self, confirmed: _Confirmed) -> None:
        each = confirmed.call
        self._confirmed.remove(confirmed)
        if each in self.arrived:
            self.arrived.remove(each)
        self.open[each.id] = each
        if confirmed.mark_before:
            self.marks[each.call.mark.role] = confirmed.mark_before
        else:
            self.marks.pop(each.call.mark.role, None)

    def _sort(self) -> None:
        self.open = {call_id: self.open[call_id] for call_id in self._order if call_id in self.open}
