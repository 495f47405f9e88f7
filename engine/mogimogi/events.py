"""What happens in a game. Each event carries its result and its working, and is one beat on air."""

from collections.abc import Mapping

from engine.contract import Event
from engine.mogimogi.pieces import Card
from engine.mogimogi.state import Phase, Played
from engine.values import Word, heirs_in


class Deed(Event):
    """A seat's own doing."""

    seat: str

    @property
    def actor(self) -> str:
        return self.seat


class CardHidden(Deed):
    secret = True
    card: Card


class CardPlayed(Deed):
    played: Played


class Peeked(Deed):
    owner: str


class CardGlimpsed(Deed):
    secret = True
    card: Card


class ChipHidden(Deed):
    secret = True
    tree: int


class ChipPlaced(Deed):
    pass


class PhaseBegan(Event):
    phase: Phase


class ChipsShown(Event):
    chips: Mapping[str, int]


class SlothChose(Deed):
    tree: int


class CardsTurned(Event):
    table: tuple[Played, ...]


class Cause(Word):
    GROWTH = "growth"
    RACCOON = "raccoon"
    MONKEY = "monkey"
    ELEPHANT = "elephant"


class CropChanged(Event):
    tree: int
    cause: Cause
    count: int  # How many cards did it.
    before: int
    after: int


class CropShared(Event):
    tree: int
    crop: int
    each: int
    remainder: int
    holdings: Mapping[str, int]  # Of those who chose the tree, afterwards.


class VultureFed(Event):
    seat: str
    holding: int


class Robbed(Event):
    tree: int
    orangutans: int
    losses: Mapping[str, int]
    holdings: Mapping[str, int]


class HarvestEnded(Event):
    crop: Mapping[int, int]


class RoundBegan(Event):
    round: int


class Ended(Event):
    winners: tuple[str, ...]
    bananas: int


class Ruled(Event):
    """The operator's correction."""


class BananasRuled(Ruled):
    seat: str
    holding: int


class RoundRuled(Ruled):
    round: int
    spent: Mapping[str, tuple[Card, ...]]


class LastRoundCalled(Ruled):
    round: int


EVENTS = heirs_in(globals(), Event)
