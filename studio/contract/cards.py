"""What a game gives the full-frame cards of an episode. With none of it, the cards are plain."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.contract import Event
from engine.text import NOTHING, Text
from studio.staging.cards import Card, Drawing
from studio.staging.results import EarlierEpisode


@dataclass(frozen=True)
class SoFar:
    """All that a card may be made from. It holds no secret, and nothing that has yet to air."""

    view: Any  # The public's.
    events: Sequence[Event]  # The public ones, oldest first.
    names: Mapping[str, Text]  # By seat, in the order of play.
    series: Sequence[EarlierEpisode]


@dataclass(frozen=True)
class CardKit:
    tagline: Text = NOTHING  # Under the title.
    legend: Sequence[Card] = ()  # The stock story. A segment's own text takes the place of its words.
    tonight: Callable[[SoFar], Iterable[Card]] = lambda _: ()  # What follows the legend.
    # How the series stands, with tonight's result once it has aired. By default, a league table.
    series: Callable[[SoFar], Iterable[Card]] | None = None
    mascot: Drawing | None = None  # For a guest in the league table.
    introduce: Callable[[Card, str, SoFar], Card] = lambda card, *_: card  # Dresses a seat's plain card.
    rules: Callable[[SoFar], Iterable[Card]] | None = None  # By default, the rule book.
    standing: Callable[[SoFar], Card | None] = lambda _: None  # For the story so far.
    verdict: Callable[[SoFar], Iterable[Card]] | None = None  # Of a game that is over.
    deciding: Callable[[SoFar], Iterable[int]] = lambda _: ()  # Which of its `events` to show again.
    farewell: Text = NOTHING
