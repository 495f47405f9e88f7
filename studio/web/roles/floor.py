"""The floor manager's page, with the whole queue, and each performer's, with their own next call."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.contract import PUBLIC
from engine.text import Text, verbatim
from engine.values import Value
from studio.air.crew import OpenCall
from studio.air.holds import LABELS
from studio.show.show import Show
from studio.staging.calls import Call, Mark
from studio.web.pages import Page, Pages

SOURCE = "floor page"
MOST_CALLS = 1000
TITLE = Text("Floor manager", "フロアマネージャー")
WITH_THE_WRANGLER = Text("Wait with the wrangler, out of sight.", "見えない所で、演者係と待機してください。")
OFF_THE_FLOOR = Text("No call. Wait off the floor.", "指示はありません。フロアの外で待機してください。")
STAY = Text("No call. Stay on your mark.", "指示はありません。その場で待機してください。")


class ConfirmCalls(Value):
    do: Literal["arrived"]
    calls: Annotated[tuple[str, ...], Field(min_length=1, max_length=MOST_CALLS)]


class Stop(Value):
    do: Literal["stop"]


REQUESTS: TypeAdapter[ConfirmCalls | Stop] = TypeAdapter(
    Annotated[ConfirmCalls | Stop, Field(discriminator="do")]
)


class QueueLine(Value):
    id: str
    status: Literal["standby", "go"]
    performer: str | None
    call: Call
    after: Text | None = None  # Whose call it waits for.


class FloorState(Value):
    stopped: bool
    hold: Text | None
    queue: tuple[QueueLine, ...]
    arrived: tuple[Text, ...]  # The latest first.
    marks: tuple[Mark, ...]
    chart: object


class PerformerState(Value):
    name: str
    stopped: bool
    who: Text | None
    next: QueueLine | None
    idle: Text
    mark: Mark | None
    chart: object


def add_floor_pages(show: Show, pages: Pages) -> None:
    chart = show.craft.format.chart(show.story.opening.view(PUBLIC), show.craft.setting)
    state, obey = partial(floor_state, show, chart), partial(act, show)
    pages.add(Page("floor", TITLE, "crew/floor.html", state, REQUESTS, obey, expected=True, may_last=True))
    for name in show.casting.performers:
        own = partial(performer_state, show, chart, name)
        pages.add(Page(f"performer/{name}", verbatim(name), "crew/performer.html", own, may_last=True))


def act(show: Show, request: ConfirmCalls | Stop) -> Text | None:
    if isinstance(request, ConfirmCalls):
        return show.confirm(request.calls, SOURCE)
    show.hold("stopped", SOURCE)
    return None


def queue(show: Show, only: str | None = None) -> Iterator[QueueLine]:
    """After a rewind one performer may have two roles to walk, and does them in turn."""
    stopped, going = show.holds.stopped, {each.id for each in show.crew.going()}
    busy: dict[str | None, OpenCall] = {}
    for each in show.crew.open.values():
        performer = show.casting.performer_called(each.id)
        if only not in (None, performer):
            continue
        first = busy.get(performer) if each.id in going else show.crew.in_the_way_of(each)
        other = first.call.mark if first and first.call.mark.role != each.call.mark.role else None
        yield QueueLine(
            id=each.id,
            status="standby" if stopped or first else "go",
            performer=performer,
            call=each.call,
            after=other.who if other and only is None else None,
        )
        if performer:
            busy[performer] = each


def floor_state(show: Show, chart: object) -> FloorState:
    return FloorState(
        stopped=show.holds.stopped,
        hold=None if show.holds.live else LABELS[show.holds.mode],
        queue=tuple(queue(show)),
        arrived=tuple(each.call.text for each in reversed(show.crew.arrived)),
        marks=tuple(show.crew.marks.values()),
        chart=chart,
    )


def performer_state(show: Show, chart: object, name: str) -> PerformerState:
    part = show.casting.part_of(name)
    line = next(queue(show, only=name), None)
    who = line.call.mark if line else None if part and part.wing else part  # Wings are the wrangler's.
    dressing = show.craft.format.cast.sealed and not show.crew.marks and show.crew.is_set
    idle = WITH_THE_WRANGLER if dressing or (part and part.wing) else STAY if part else OFF_THE_FLOOR
    return PerformerState(
        name=name,
        stopped=show.holds.stopped,
        who=who.who if who else None,
        next=line,
        idle=idle,
        mark=show.crew.marks.get(who.role) if who else None,
        chart=chart,
    )
