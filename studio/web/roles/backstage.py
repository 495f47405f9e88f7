"""Wardrobe's page, which is public, and the wrangler's, which alone knows who hides as what."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any

from engine.text import Text
from engine.values import Value
from studio.casting.shortages import SO_MANY, PullLine
from studio.casting.wrangling import Fitting, costumes_worn, fittings, refittings
from studio.contract.cast import Sealed
from studio.journal.story import Moment
from studio.protocol.answers import CastMember
from studio.runtime.health import DeviceLine
from studio.show.show import Show
from studio.web.pages import Page, Pages
from studio.web.roles.floor import QueueLine, queue
from studio.web.roles.progress import ShowProgress, progress_of

WARDROBE = Text("Wardrobe", "衣装部")
WRANGLER = Text("Wrangler (secrets)", "演者係（秘密あり）")
LOOK_AHEAD = 20  # Beats.


class WardrobeState(Value):
    statuses: tuple[DeviceLine, ...]
    pull: tuple[PullLine, ...]
    cast: tuple[CastMember, ...]
    progress: ShowProgress = ShowProgress()


class FittingLine(Value):
    who: Text
    performer: str | None
    costume: Text | None
    note: Text
    due: bool = False  # They may be called on at any moment.


class _ChangeLine(Value):
    performer: str
    was: Text | None
    now: Text | None


class WranglerState(Value):
    stopped: bool
    stand_by: tuple[CastMember, ...]  # Entrances that are decided, and have yet to air.
    short: tuple[Text, ...]
    wings: tuple[FittingLine, ...]
    line_up: tuple[FittingLine, ...]
    line_up_due: bool = False
    changes: tuple[_ChangeLine, ...] = ()  # To the two lists above.
    calls: tuple[QueueLine, ...] = ()  # The open calls to dress or to come on.
    progress: ShowProgress = ShowProgress()


def add_backstage_pages(show: Show, pages: Pages) -> None:
    pages.add(Page("wardrobe", WARDROBE, "crew/wardrobe.html", partial(wardrobe_state, show), may_last=True))
    if sealed := show.craft.format.cast.sealed:
        pages.add(Page("wrangler", WRANGLER, "crew/wrangler.html", partial(wrangler_state, show, sealed)))


def wardrobe_state(show: Show) -> WardrobeState:
    casting, cast = show.casting, show.casting.lines(wings=False)
    return WardrobeState(
        statuses=casting.statuses(), pull=casting.pull_list(), cast=cast, progress=progress_of(show)
    )


def wrangler_state(show: Show, sealed: Callable[[Any, Any], Sealed]) -> WranglerState:
    early = _chosen_early(show)
    secret_events = (each.event for each in early if each.event.secret)
    secrets = sealed(show.story.rules.fold(show.presenter.state, secret_events), show.craft.setting)
    place = show.presenter.place + (len(early) if secrets.line_up else 0)
    roster = show.casting.roster_at(place)
    dressed = list(fittings(roster, secrets))
    earlier = [
        list(fittings(show.casting.roster_at(then), sealed(show.story.state_at(then), show.craft.setting)))
        for then in _before_each_change(show, place)
    ]
    return WranglerState(
        stopped=show.holds.stopped,
        stand_by=tuple(entrances_due(show)),
        short=tuple(
            SO_MANY(name=show.craft.format.cast.costumes[costume], count=count - stock)
            for costume, count in costumes_worn(roster, dressed).items()
            if (stock := show.plan.cast.stock(costume)) is not None and count > stock
        ),
        wings=tuple(fitting_line(show, each) for each in dressed if not each.in_line_up),
        line_up=tuple(fitting_line(show, each) for each in dressed if each.in_line_up),
        line_up_due=secrets.line_up_due,
        changes=tuple(
            _ChangeLine(performer=name, was=_costume(show, each.was), now=_costume(show, each.now))
            for each in refittings([*earlier, dressed])
            if (name := show.casting.playing(each.part))
        ),
        calls=tuple(line for line in queue(show) if line.call.kind in ("dress", "entrance")),
        progress=progress_of(show),
    )


def _chosen_early(show: Show) -> list[Moment]:
    """Armies that are chosen while earlier segments are on must be dressed by the time the game starts."""
    waiting = () if show.programme.game_may_air else show.story.moments[show.presenter.present :]
    return list(takewhile(lambda moment: moment.event.actor, waiting))


def _before_each_change(show: Show, place: int) -> list[int]:
    """The places before the last command at which roles came or went, and before each secret since."""
    places: list[int] = []
    for then in reversed(range(place)):
        moment = show.story.moments[then]
        if isinstance(moment.event, show.craft.format.cast.turnover):
            return [then - moment.index, *reversed(places)]
        if moment.event.secret:
            places.append(then)
    return places[::-1]


def _costume(show: Show, key: str | None) -> Text | None:
    return show.craft.format.cast.costumes[key] if key else None


def fitting_line(show: Show, fitting: Fitting) -> FittingLine:
    costume, performer = _costume(show, fitting.costume), show.casting.playing(fitting.part)
    return FittingLine(
        who=fitting.who, performer=performer, costume=costume, note=fitting.note, due=fitting.due
    )


def entrances_due(show: Show) -> Iterator[CastMember]:
    """The line-up has a list of its own."""
    casting, place = show.casting, show.presenter.place
    for then in range(place, place + len(show.presenter.unaired(LOOK_AHEAD))):
        before = casting.roster_at(then)
        for role, part in casting.roster_at(then + 1).parts.items():
            if not part.wing and role not in before.parts and role not in before.promised:
                yield CastMember(role=role, call_sign=part.who, performer=casting.playing(part))
