"""Gives each role on air its performer.

The story fixes each role's chair, so a rewind gives a risen unit its chair back. A swap changes who
sits in two chairs, and no rewind undoes it.
"""

from collections.abc import Callable
from dataclasses import replace

from engine.contract import PUBLIC, AnyState, Event
from engine.text import Text
from engine.values import as_typed
from studio.air.crew import Crew
from studio.air.presenter import Presenter
from studio.casting.changes import Changes, Handover
from studio.casting.roster import Part, Roster
from studio.casting.shortages import PullLine, costume_status, performer_status, pull_list
from studio.contract.cast import Demand
from studio.contract.format import Stagecraft
from studio.core.core import Core
from studio.journal.entries import Called, Entry, Noted, Rewound
from studio.journal.story import Moment
from studio.protocol.answers import CastMember
from studio.runtime.health import DeviceLine

NO_SUCH_ROLE = Text("Nobody plays {role} now.", "{role}という役は今ありません。")
NO_SUCH_PERFORMER = Text("{name} is not in the cast list.", "{name}は配役表にいません。")
HAS_IT = Text("{name} plays {who} already.", "{who}はすでに{name}が演じています。")
TAKES_OVER = Text("{name} now plays {who}.", "{who}は{name}に交代します。")


class Casting:
    def __init__(
        self, core: Core, craft: Stagecraft, presenter: Presenter, crew: Crew, changed: Callable[[], None]
    ) -> None:
        self._changed = changed
        self._core, self._craft, self._presenter, self._crew = core, craft, presenter, crew
        self._kit, self.cast_list = craft.format.cast, core.journal.header.plan.cast
        self.performers = self.cast_list.performers
        self._chairs = {name: chair for chair, name in enumerate(self.performers)}
        self._first_rules = False  # The journal was cast by the first release.
        self._rosters = [self._opening()]
        self._last_parts = dict(self._rosters[0].parts)  # With roles that have gone, and may yet walk off.
        self._called: dict[str, Part | None] = {}  # By call.
        self._personal: dict[str, str | None] = {}  # The calls that no swap passes on.
        self._changes = Changes(craft, crew, self._cast_as)
        self._uncalled: list[Handover] = []  # A swap whose calls are not on record yet.
        crew.performer_called, crew.with_dressing = self.performer_called, self._changes.with_dressing
        core.readers.append(self._follow)

    @property
    def roster(self) -> Roster:
        return self.roster_at(self._presenter.place)

    def roster_at(self, place: int) -> Roster:
        for moment in self._core.story.moments[len(self._rosters) - 1 : place]:
            self._rosters.append(self._after(self._rosters[-1], moment))
        return self._rosters[place]

    @property
    def before_the_line_up(self) -> bool:
        """Everybody is with the wrangler, so that nobody can be counted."""
        return bool(self._kit.sealed) and all(part.wing for part in self.roster.parts.values())

    def lines(self, *, wings: bool = True) -> tuple[CastMember, ...]:
        """The roles on air and the places in the wings. None of it depends on a secret."""
        return tuple(
            CastMember(role=part.role, call_sign=part.who, performer=self.playing(part))
            for part in sorted(self.roster.parts.values(), key=lambda part: part.role)
            if wings or not part.wing
        )

    def playing(self, part: Part | None) -> str | None:
        return next((name for name, chair in self._chairs.items() if part and chair == part.chair), None)

    def part_of(self, performer: str) -> Part | None:
        chair = self._chairs[performer]
        return next((part for part in self.roster.parts.values() if part.chair == chair), None)

    def performer_of(self, role: str) -> str | None:
        return self._cast_as(role)[1]

    def performer_called(self, call_id: str) -> str | None:
        if call_id in self._personal:
            return self._personal[call_id]
        return self.playing(self._called.get(call_id))

    def swap(self, role: str, performer_name: str, source: str) -> Text | None:
        """The two change places, so the one who is relieved gets the other's role, if there was one."""
        part = self.roster.parts.get(role)
        name = next((each for each in self.performers if as_typed(each) == as_typed(performer_name)), None)
        if part is None:
            return NO_SUCH_ROLE(role=role[:100])
        if name is None:
            return NO_SUCH_PERFORMER(name=performer_name[:100])
        if (relieved := self.playing(part)) == name:
            return HAS_IT(name=name, who=part.who)
        line = TAKES_OVER(name=name, who=part.who)
        if relieved and (other := self.part_of(name)):
            line += TAKES_OVER(name=relieved, who=other.who)
        detail = {"role": role, "performer": name, "chair": part.chair}
        failure = self._core.commit(Noted(topic="performer_swapped", detail=detail), source, line)
        self.recover()
        self._changed()
        return failure

    def recover(self) -> None:
        """Make the calls of a swap that has none yet, as after a kill."""
        called = self._changes.for_swap(self._uncalled, unseen=self.before_the_line_up)
        if called.calls:
            self._crew.issue(called)

    def pull_list(self) -> tuple[PullLine, ...]:
        return pull_list(self._kit.costumes, self._demand(), self.cast_list)

    def statuses(self) -> tuple[DeviceLine, ...]:
        """A line for the performers and one for the costumes, if the show file lists them."""
        lines = []
        if self.performers:
            taken = set(self._chairs.values())
            uncast = [part for part in self.roster.parts.values() if part.chair not in taken]
            lines.append(performer_status(len(self.performers), self._demand().people, uncast))
        if self.cast_list.costumes:
            lines.append(costume_status(self.pull_list()))
        return tuple(lines)

    def _cast_as(self, role: str) -> tuple[Part | None, str | None]:
        part = self.roster.parts.get(role) or self._last_parts.get(role)
        return part, self.playing(part)

    def _opening(self) -> Roster:
        kit, opening = self._kit, self._core.story.opening
        empty = Roster(len(self.performers), kit.second_troupe, leads=() if self._first_rules else kit.leads)
        roster = self._holding(empty.staging(self._craft.marks(opening).values()), None, opening)
        return roster.sharing_out(kit.line_up_roles)

    def _demand(self) -> Demand:
        wings = {part.wing for part in self.roster.parts.values() if part.wing}
        return self._kit.demand(self._presenter.state.view(PUBLIC), wings)

    def _after(self, roster: Roster, moment: Moment) -> Roster:
        if moment.event.secret and self._kit.sealed and not self._first_rules:
            return roster.promising(self._kit.sealed(moment.after, self._craft.setting).line_up)
        if moment.event.secret or not isinstance(moment.event, self._kit.turnover):
            return roster
        wing, more = self._kit.entrance(moment.event, moment.before.view(PUBLIC)) or (None, False)
        roster = roster.staging(self._craft.marks(moment.after).values(), wing)
        if wing and not more:
            roster = roster.releasing(wing)
        return self._holding(roster, moment.event, moment.after)

    def _holding(self, roster: Roster, event: Event | None, state: AnyState) -> Roster:
        for wing in self._kit.wings(event, state.view(PUBLIC)):
            roster = roster.holding(
                replace(wing, costumes=()) if self._first_rules and wing.size > 1 else wing
            )
        return roster

    def _follow(self, entry: Entry) -> None:
        self._uncalled = []
        match entry.body:
            case Rewound():
                del self._rosters[len(self._core.story.moments) + 1 :]
            case Called(casting=rules):
                if rules == 1 and not self._first_rules:
                    self._first_rules = True
                    self._rosters = [self._opening()]
                self._give_out_calls()
            case Noted(topic="performer_swapped", detail={"performer": name, "chair": chair}):
                self._exchange(chair, self._chairs[name])
        self._changes.follow(entry)

    def _give_out_calls(self) -> None:
        self._last_parts.update(self.roster.parts)
        for each in self._crew.open.values():
            self._called.setdefault(each.id, self._last_parts.get(each.call.mark.role))
            if each.call.performer:
                self._personal[each.id] = each.call.performer

    def _exchange(self, one: int, other: int) -> None:
        """One whose role has gone still falls and walks off in person."""
        for each in self._crew.open.values():
            if each.call.mark.role not in self.roster.parts:
                self._personal[each.id] = self.performer_called(each.id)
        parts = {part.chair: part for part in self.roster.parts.values()}
        names, exchange = {chair: name for name, chair in self._chairs.items()}, {one: other, other: one}
        self._uncalled = [Handover(parts.get(a), names.get(a), names.get(b)) for a, b in exchange.items()]
        self._chairs = {each: exchange.get(had, had) for each, had in self._chairs.items()}
        self._changes.swapped(self._uncalled, unseen=self.before_the_line_up)
