"""What a game tells casting, wardrobe and the wrangler."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.contract import Event
from engine.text import Text
from studio.staging.calls import Mark


@dataclass(frozen=True)
class Wing:
    """Performers kept out of sight for one secret. Its size is the most that the rules allow."""

    key: str
    title: Text
    size: int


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


@dataclass(frozen=True)
class Sealed:
    """What only the wrangler knows."""

    line_up: tuple[Mark, ...]  # Those who will come on together when the game opens.
    wings: Mapping[str, tuple[Hidden, ...]]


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
