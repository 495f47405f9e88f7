"""The gallery's page, for the director and the timekeeper: the timings, and what to frame next.

It sees public beats that are decided and have yet to air, so its link never lasts beyond one show.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Literal

from engine.contract import PUBLIC
from engine.text import NOTHING, Text
from engine.values import Value
from studio.air.holds import LABELS
from studio.show.show import Show
from studio.staging.calls import Call, Mark, carry_out
from studio.staging.programme import Countdown, Timetable
from studio.web.pages import Page, Pages

_TITLE = Text("Gallery (ahead of air)", "副調整室（放送前の内容あり）")
_BEATS_SHOWN = 6


class _Subject(Value):
    who: Text  # A call sign.
    performer: str | None


class _Shot(Value):
    """Where the action of a beat is, and who is in it."""

    places: tuple[str, ...]
    people: tuple[_Subject, ...]


class _BeatLine(Value):
    label: Text
    line: Text
    wait: Literal["go", "floor"] | None
    guest: Text | None  # Whose own doing it is.
    shot: _Shot


class _GalleryState(Value):
    hold: Text | None
    break_called: bool
    go: Text
    go_ready: bool
    timetable: Timetable | None
    hard_out: float | None
    shot_clock: Countdown | None
    line: Text  # On air.
    walking: _Shot  # The calls that the floor has yet to finish.
    beats: tuple[_BeatLine, ...]
    chart: object


def add_gallery_page(show: Show, pages: Pages) -> None:
    chart = show.craft.format.chart(show.story.opening.view(PUBLIC), show.craft.setting)
    pages.add(Page("gallery", _TITLE, "crew/gallery.html", partial(_gallery_state, show, chart)))


def _gallery_state(show: Show, chart: object) -> _GalleryState:
    offer, timetable = show.go.offer(), show.rundown.timetable()
    called = [each for each in show.crew.open.values() if each.call.kind != "dress"]
    walking = [(each.call.mark, show.casting.performer_called(each.id)) for each in called]
    return _GalleryState(
        hold=None if show.holds.live else LABELS[show.holds.mode],
        break_called=show.holds.at_clean_point == "break",
        go=offer.label,
        go_ready=offer.action is not None,
        timetable=timetable and _without_scripts(timetable),
        hard_out=show.clocks.hard_out,
        shot_clock=show.shot_clock.face,
        line=show.presenter.line if show.programme.game_may_air else NOTHING,
        walking=_shot(_places(each.call for each in called), walking),
        beats=tuple(islice(_beats_to_come(show), _BEATS_SHOWN)),
        chart=chart,
    )


def _without_scripts(timetable: Timetable) -> Timetable:
    return timetable.but(segments=tuple(line.but(script=NOTHING) for line in timetable.segments))


def _beats_to_come(show: Show) -> Iterator[_BeatLine]:
    """Each with the calls that it will make. Secret events are left out before any are counted."""
    presenter, craft, floor = show.presenter, show.craft, dict(show.crew.marks)
    for each in show.crew.open.values():
        carry_out(each.call, floor)
    public = [
        (place, moment)
        for place, moment in enumerate(presenter.unaired(len(show.story.moments)), start=presenter.place)
        if not moment.event.secret
    ]
    for place, moment in public:
        calls = craft.calls(moment.event, floor, moment.after)
        for call in calls:
            carry_out(call, floor)
        places = _places(calls)
        people = [call.mark for call in calls if call.mark.costume]
        # A beat that moves only props is about whoever stands by them.
        people = people or [mark for mark in floor.values() if mark.costume and mark.place in places]
        beat = presenter.beat_of(moment) if place == public[0][0] else presenter.pace.beat(moment)
        yield _BeatLine(
            label=beat.label,
            line=craft.told([moment]),
            wait="go" if beat.on_go else "floor" if beat.after_floor else None,
            guest=craft.names.get(moment.event.actor or ""),
            shot=_shot(places, [(mark, _performer(show, mark.role, place)) for mark in people]),
        )


def _performer(show: Show, role: str, place: int) -> str | None:
    """One who enters is in the roster after the beat, and one who leaves in the roster before it."""
    casting = show.casting
    part = casting.roster_at(place + 1).parts.get(role) or casting.roster_at(place).parts.get(role)
    return casting.playing(part) if part else casting.performer_of(role)


def _places(calls: Iterable[Call]) -> tuple[str, ...]:
    """Where each call ends, and where a walk begins."""
    ends = (
        (*call.route[:1], call.mark.place) if call.kind == "walk" else (call.mark.place,) for call in calls
    )
    return tuple(dict.fromkeys(place for places in ends for place in places))


def _shot(places: tuple[str, ...], parts: Iterable[tuple[Mark, str | None]]) -> _Shot:
    people = (_Subject(who=mark.who, performer=performer) for mark, performer in parts if mark.costume)
    return _Shot(places=places, people=tuple(dict.fromkeys(people)))
