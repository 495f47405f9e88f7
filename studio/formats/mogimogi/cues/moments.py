"""Mogimogi's one-shot cues."""

from typing import Annotated

from engine.mogimogi.events import Cause
from engine.mogimogi.pieces import Face
from engine.mogimogi.state import Phase
from studio.cues.catalogue import OneShot, number, word
from studio.formats.mogimogi.cues.fields import KnownCard, OfPlayer, OfWinners, SeenCard, TreeNumber

Holding = Annotated[int, number("the player's bananas afterwards", 7)]


class CardHidden(OfPlayer, OneShot):
    """Which card a player is about to lay face down."""

    secret = True
    card: KnownCard


class CardPlayed(OfPlayer, OneShot):
    """A card is laid at a tree."""

    tree: TreeNumber
    face: Annotated[str, word("how it lies", Face)]
    card: SeenCard


class Peeked(OfPlayer, OneShot):
    """The owl looks at a face-down card."""

    owner: Annotated[int, number("the place of the card's owner", 2)]


class CardGlimpsed(OfPlayer, OneShot):
    """What the owl saw."""

    secret = True
    card: KnownCard


class ChipHidden(OfPlayer, OneShot):
    """Which tree a player has chosen."""

    secret = True
    tree: TreeNumber


class ChipPlaced(OfPlayer, OneShot):
    """A player has chosen a tree, and nobody sees which."""


class PhaseBegan(OneShot):
    """The round moves on."""

    phase: Annotated[str, word("the new phase", (Phase.PEEK, Phase.CHIPS, Phase.SLOTH))]


class ChipsShown(OneShot):
    """The chips are shown."""


class ChipShown(OfPlayer, OneShot):
    """One for each chip, after `chips_shown`."""

    tree: TreeNumber


class SlothChose(OfPlayer, OneShot):
    """The sloth chooses last, in the open."""

    tree: TreeNumber


class CardsTurned(OneShot):
    """The harvest begins, and the face-down cards are turned."""


class CardTurned(OfPlayer, OneShot):
    """One for each card that lay face down, after `cards_turned`."""

    tree: TreeNumber
    card: KnownCard


class CropChanged(OneShot):
    """Cards or an animal act on a tree's crop."""

    tree: TreeNumber
    cause: Annotated[str, word("what acts; the raccoon stops a monkey", Cause)]
    count: Annotated[int, number("how many cards did it")]
    before: Annotated[int, number("the crop before", 3)]
    after: Annotated[int, number("the crop after", 6)]


class CropShared(OneShot):
    """A tree's crop is shared out."""

    tree: TreeNumber
    crop: Annotated[int, number("the crop", 5)]
    pickers: Annotated[int, number("how many chose the tree", 2)]
    each: Annotated[int, number("what each gets", 2)]
    remainder: Annotated[int, number("what cannot be divided")]


class BananasGained(OfPlayer, OneShot):
    """One for each picker, after `crop_shared`."""

    gained: Annotated[int, number("the share, which may be 0", 2)]
    bananas: Holding


class VultureFed(OfPlayer, OneShot):
    """The vulture takes a banana from the remainders."""

    bananas: Holding


class Robbed(OneShot):
    """Orangutans rob a tree's pickers."""

    tree: TreeNumber
    orangutans: Annotated[int, number("how many")]


class BananasLost(OfPlayer, OneShot):
    """One for each picker, after `robbed`."""

    lost: Annotated[int, number("what was taken, which may be 0", 2)]
    bananas: Holding


class HarvestEnded(OneShot):
    """The harvest is over, and the table is cleared."""

    round: Annotated[int, number("the round that has ended")]


class RoundBegan(OneShot):
    """The second or a later round begins."""

    round: Annotated[int, number("2 to 5", 2)]


class GameOver(OfWinners, OneShot):
    """The game ends."""

    bananas: Annotated[int, number("the winning score", 14)]


class PlayerWon(OfPlayer, OneShot):
    """One for each winner, after `game_over`."""


MOMENTS = tuple(cue for cue in OneShot.__subclasses__() if cue.__module__ == __name__)
