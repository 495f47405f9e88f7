"""Wardrobe's page, which is public, and the wrangler's, which alone knows who hides as what."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any

from engine.contract import AnyState
from engine.text import Text
from engine.values import Value
from studio.casting.shortages import SO_MANY, PullLine
from studio.casting.wrangling import Fitting, costumes_worn, fittings
from studio.contract.cast import Sealed
from studio.protocol.answers import CastMember
from studio.runtime.health import DeviceLine
from studio.show.show import Show
from studio.web.pages import Page, Pages

WARDROBE = Text("Wardrobe", "衣装部")
WRANGLER = Text("Wrangler (secrets)", "演者係（秘密あり）")
LOOK_AHEAD = 20  # Beats.


class WardrobeState(Value):
    statuses: tuple[DeviceLine, ...]
    pull: tuple[PullLine, ...]
    cast: tuple[CastMember, ...]


class FittingLine(Value):
    who: Text
    performer: str | None
    costume: Text | None
    note: Text


class WranglerState(Value):
    stopped: bool
    stand_by: tuple[CastMember, ...]  # Entrances from the wings that are decided, and have yet to air.
    short: tuple[Text, ...]
    wings: tuple[FittingLine, ...]
    line_up: tuple[FittingLine, ...]


def add_backstage_pages(show: Show, pages: Pages) -> None:
    pages.add(Page("wardrobe", WARDROBE, "crew/wardrobe.html", partial(wardrobe_state, show), may_last=True))
    if sealed := show.craft.format.cast.sealed:
        pages.add(Page("wrangler", WRANGLER, "crew/wrangler.html", partial(wrangler_state, show, sealed)))


def wardrobe_state(show: Show) -> WardrobeState:
    casting, cast = show.casting, show.casting.lines(wings=False)
    return WardrobeState(statuses=casting.statuses(), pull=casting.pull_list(), cast=cast)


def wrangler_state(show: Show, sealed: Callable[[Any, Any], Sealed]) -> WranglerState:
    roster = show.casting.roster
    dressed = list(fittings(roster, sealed(_to_dress_for(show), show.craft.setting)))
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
    )


def _to_dress_for(show: Show) -> AnyState:
    """Armies that are chosen while earlier segments are on must be dressed by the time the game starts."""
    state = show.presenter.state
    waiting = () if show.programme.game_may_air else show.story.moments[show.presenter.present :]
    before_any_ruling = takewhile(lambda moment: moment.event.actor, waiting)
    return show.story.rules.fold(state, (each.event for each in before_any_ruling if each.event.secret))


def fitting_line(show: Show, fitting: Fitting) -> FittingLine:
    costume = show.craft.format.cast.costumes[fitting.costume] if fitting.costume else None
    performer = show.casting.playing(fitting.part)
    return FittingLine(who=fitting.who, performer=performer, costume=costume, note=fitting.note)


def entrances_due(show: Show) -> Iterator[CastMember]:
    casting, place = show.casting, show.presenter.place
    waiting = {part.chair for part in casting.roster.parts.values() if part.wing}
    for ahead in range(1, len(show.presenter.unaired(LOOK_AHEAD)) + 1):
        for part in casting.roster_at(place + ahead).parts.values():
            if part.chair in waiting and not part.wing:
                waiting.remove(part.chair)
                yield CastMember(role=part.role, call_sign=part.who, performer=casting.playing(part))
