"""Gives each role on air its performer.

The story fixes each role's chair, so a rewind gives a risen unit its chair back. A swap changes who
sits in two chairs, and no rewind undoes it.
"""

from collections.abc import Callable

from engine.contract import PUBLIC, AnyState, Event
from engine.text import Text
from engine.values import as_typed
from studio.air.crew import Crew
from studio.air.presenter import Presenter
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
        empty, opening = Roster(len(self.performers), self._kit.second_troupe), core.story.opening
        self._rosters = [self._holding(empty.staging(craft.marks(opening).values()), None, opening)]
        self._last_parts = dict(self._rosters[0].parts)  # With roles that have gone, and may yet walk off.
        self._called: dict[str, Part] = {}  # By open call.
        core.readers.append(self._follow)

    @property
    def roster(self) -> Roster:
        return self.roster_at(self._presenter.place)

    def roster_at(self, place: int) -> Roster:
        for moment in self._core.story.moments[len(self._rosters) - 1 : place]:
            self._rosters.append(self._after(self._rosters[-1], moment))
        return self._rosters[place]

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
        return self.playing(self.roster.parts.get(role) or self._last_parts.get(role))

    def performer_called(self, call_id: str) -> str | None:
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
        self._changed()
        return failure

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

    def _demand(self) -> Demand:
        wings = {part.wing for part in self.roster.parts.values() if part.wing}
        return self._kit.demand(self._presenter.state.view(PUBLIC), wings)

    def _after(self, roster: Roster, moment: Moment) -> Roster:
        if moment.event.secret or not isinstance(moment.event, self._kit.turnover):
            return roster
        wing, more = self._kit.entrance(moment.event, moment.before.view(PUBLIC)) or (None, False)
        roster = roster.staging(self._craft.marks(moment.after).values(), wing)
        if wing and not more:
            roster = roster.releasing(wing)
        return self._holding(roster, moment.event, moment.after)

    def _holding(self, roster: Roster, event: Event | None, state: AnyState) -> Roster:
        for wing in self._kit.wings(event, state.view(PUBLIC)):
            roster = roster.holding(wing)
        return roster

    def _follow(self, entry: Entry) -> None:
        match entry.body:
            case Rewound():
                del self._rosters[len(self._core.story.moments) + 1 :]
            case Called():
                self._last_parts.update(self.roster.parts)
                self._called = {
                    call_id: part
                    for call_id, each in self._crew.open.items()
                    if (part := self._called.get(call_id) or self._last_parts.get(each.call.mark.role))
                }
            case Noted(topic="performer_swapped", detail={"performer": name, "chair": chair}):
                exchange = {chair: self._chairs[name], self._chairs[name]: chair}
                self._chairs = {each: exchange.get(had, had) for each, had in self._chairs.items()}
