"""What a game tells casting, wardrobe and the wrangler."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.contract import Event
from engine.text import Text
from studio.staging.calls import Call, Mark


@dataclass(frozen=True)
class Wing:
    """Performers kept out of sight for one secret. Its size is the most that the rules allow."""

    key: str
    title: Text
    size: int
    # For each place, the costumes that may wait in it. A costume's places fill in order, and no secret needs
    # one twice, so who goes on tells nothing of who stays. With none, each entrance has a call to dress.
    costumes: tuple[frozenset[str], ...] = ()


class Span(NamedTuple):
    """How many are needed, as far as the public can tell."""

    least: int
    most: int


@dataclass(frozen=True)
class Demand:
    people: Span
    costumes: Mapping[str, Span]


@dataclass(frozen=True)
class Hidden:
    """One who waits in a wing, and will be needed."""

    costume: str
    note: Text
    due: bool = False  # They may be called on at any moment.


@dataclass(frozen=True)
class Sealed:
    """What only the wrangler knows."""

    line_up: tuple[Mark, ...]  # Those who will come on together when the game opens.
    wings: Mapping[str, tuple[Hidden, ...]]
    line_up_due: bool = False  # Nothing but GO is needed for it.


def _hand_over(mark: Mark, _setting: object) -> Call:
    return Call(kind="exit", mark=mark, task=Text("leave the floor.", "フロアから退場する。"), route=())


def _take_over(mark: Mark, _setting: object) -> Call:
    return Call(kind="entrance", mark=mark, task=Text("go to your mark.", "立ち位置につく。"), route=())


@dataclass(frozen=True)
class CastKit:
    """All but `sealed` are given the public's view. A role, a wing and a costume begin with their troupe."""

    costumes: Mapping[str, Text] = field(default_factory=dict)
    # From a view, and the wings that are still held.
    demand: Callable[[Any, Collection[str]], Demand] = lambda _view, _wings: Demand(Span(0, 0), {})
    turnover: tuple[type[Event], ...] = ()  # The events at which roles come or go.
    second_troupe: str | None = None  # It is cast from the foot of the list, and all else from the head.
    # The wings that an event fills or, with no event, those that are filled at the start.
    wings: Callable[[Any, Any], Iterable[Wing]] = lambda _event, _view: ()
    # The wing that an event's newcomers come from, and whether anybody may be left in it.
    entrance: Callable[[Any, Any], tuple[str, bool] | None] = lambda _event, _view_before: None
    sealed: Callable[[Any, Any], Sealed] | None = None  # From a whole state and the show's setting.
    leads: tuple[str, ...] = ()  # Roles for which a performer is kept, however short the cast.
    line_up_roles: tuple[str, ...] = ()  # Those that a line-up may have, each troupe's likeliest first.
    # A swap's calls, from a mark and the show's setting.
    leave: Callable[[Mark, Any], Call] = _hand_over
    enter: Callable[[Mark, Any], Call] = _take_over
