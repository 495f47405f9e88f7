"""A stand-in for one seat of Mogimogi. It guesses what its view hides, and plays each guess out."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import TypeVar

from engine.contract import Command
from engine.mogimogi.commands import Choose, Peek, Play
from engine.mogimogi.harvest import Harvest
from engine.mogimogi.pieces import FULL_HAND, MONKEY_TAKES, ORANGUTAN_TAKES, TREES, Animal, Card, Face
from engine.mogimogi.state import Game, Phase, Played

Option = TypeVar("Option")

GUESSES_FOR_A_CARD = 10
GUESSES_FOR_A_TREE = 30
SPITE = 1.0  # What a banana for each rival costs, against one's own.
WHIM = 0.3  # In bananas. Options this close are a toss-up, which keeps seats from thinking alike.
LEAST_APPEAL = 0.3  # A rival may pick even the worst tree.
# How often each card is the one kept for the last round. Rivals can count, and would share in a growth.
_KEEP = {Card.GROWTH: 1, Card.MONKEY: 3, Card.ORANGUTAN: 3}
_TELL = 0.8  # A face-down card is this much likelier to be growth on the biggest tree than on the middle one.
_NEVER_SHOWN = (Card.DRUMMING, Card.GROWTH)  # Face up, a drum fools nobody and growth draws a crowd.


def choose(view: Game, seat: str, rng: random.Random) -> Command:
    """One legal command for a seat that is awaited."""
    if view.public.phase is Phase.CARDS:
        return play(view, seat, rng)
    if view.public.phase is Phase.PEEK:
        doubts = {owner: doubt(view, owner) for owner in view.public.peekable()}
        return Peek(seat=seat, owner=best(doubts, rng))
    return Choose(seat=seat, tree=best(tree_values(view, seat, rng), rng))


def best(values: Mapping[Option, float], rng: random.Random) -> Option:
    return max(values, key=lambda option: values[option] + WHIM * rng.random())


def play(view: Game, seat: str, rng: random.Random) -> Play:
    """The card is drawn by lot, so that rivals cannot tell it from the round. Its placing is worked out."""
    card, seed = _draw(view, seat, rng), rng.random()
    faces = [Face.DOWN] if card in _NEVER_SHOWN else list(Face)
    placings = [Played(seat=seat, tree=tree, face=face, card=card) for tree in TREES for face in faces]
    # The same guesses for every placing, so that luck favours none.
    values = {placing: placing_value(view, placing, random.Random(seed)) for placing in placings}
    return Play.model_validate(dict(best(values, rng)))


def _draw(view: Game, seat: str, rng: random.Random) -> Card:
    """One card with an effect is kept back, and played in the last round."""
    hand = view.hand(seat)
    telling = [card for card in hand if card is not Card.DRUMMING]
    if telling:
        kept = rng.choices(telling, [_KEEP[card] for card in telling])[0]
        if view.public.round >= view.public.last_round:
            return kept
        hand.remove(kept)
    return rng.choice(hand)


def placing_value(view: Game, placing: Played, rng: random.Random) -> float:
    """What the placing brings with the best tree to go with it. The sloth picks that after the others."""
    seat, values = placing.seat, []
    for _ in range(GUESSES_FOR_A_CARD):
        table = [placing, *guess_cards(view, seat, rng)]
        chips = guess_chips(view, table, rng)
        values.append([outcome(view, seat, table, chips | {seat: tree}) for tree in TREES])
    if view.public.setup.seat_of(Animal.SLOTH) == seat:
        return fmean(map(max, values))
    return max(map(fmean, zip(*values, strict=True)))


def tree_values(view: Game, seat: str, rng: random.Random) -> dict[int, float]:
    own = [played.but(card=view.card_of(played)) for played in view.public.table if played.seat == seat]
    tables = [[*own, *guess_cards(view, seat, rng)] for _ in range(GUESSES_FOR_A_TREE)]
    guesses = [(table, guess_chips(view, table, rng)) for table in tables]
    return {
        tree: fmean(outcome(view, seat, table, chips | {seat: tree}) for table, chips in guesses)
        for tree in TREES
    }


def doubt(view: Game, owner: str) -> float:
    """How widely the owner's face-down card could swing its tree, which is what a peek would settle."""
    (tree,) = (played.tree for played in view.public.table if played.seat == owner)
    effects = [effect(card, tree) for card in view.hand(owner)]
    return max(effects) - min(effects)


def guess_cards(view: Game, seat: str, rng: random.Random) -> list[Played]:
    """The rivals' cards, with a guess for each that is face down or still to come."""
    table = []
    for rival in view.public.setup.seats:
        if rival != seat:
            played = view.public.played_by(rival)
            played = played or Played(seat=rival, tree=rng.choice(TREES), face=Face.DOWN, card=None)
            table.append(played.but(card=view.card_of(played) or _guess_card(view, played, rng)))
    return table


def _guess_card(view: Game, played: Played, rng: random.Random) -> Card:
    """Growth is likelier on a big tree, where it adds most."""
    hand = view.hand(played.seat)
    lean = 1 + _TELL * (played.tree - fmean(TREES))
    return rng.choices(hand, [lean if card is Card.GROWTH else 1 for card in hand])[0]


def guess_chips(view: Game, table: Sequence[Played], rng: random.Random) -> dict[str, int]:
    """Each seat's tree: as shown, or else drawn by how good the trees look to that seat."""
    chips = {}
    hidden = [(played, _suspicion(view, played)) for played in table if played.face is Face.DOWN]
    for seat in view.public.setup.seats:
        crops = appeals(table, insider=seat)
        for played, suspicion in hidden:
            crops[played.tree] += suspicion if played.seat != seat else 0
        weights = [max(crop, LEAST_APPEAL) for crop in crops.values()]
        chips[seat] = view.chip_of(seat) or rng.choices(TREES, weights)[0]
    return chips


def _suspicion(view: Game, played: Played) -> float:
    """What those who count the spent cards expect a face-down card to do. A bluff works on this."""
    return _mean_effect(view.public.spent[played.seat], played.tree)


@cache
def _mean_effect(spent: tuple[Card, ...], tree: int) -> float:
    return fmean(effect(card, tree) for card in (Counter(FULL_HAND) - Counter(spent)).elements())


def appeals(table: Sequence[Played], insider: str) -> dict[int, float]:
    """Roughly what each tree would give a lone picker who knows the face-up cards and their own."""
    crops = {tree: float(tree) for tree in TREES}
    for played in table:
        if played.card and (played.face is Face.UP or played.seat == insider):
            crops[played.tree] += effect(played.card, played.tree)
    return crops


def effect(card: Card, tree: int) -> int:
    return {Card.GROWTH: tree, Card.MONKEY: -MONKEY_TAKES, Card.ORANGUTAN: -ORANGUTAN_TAKES}.get(card, 0)


def outcome(view: Game, seat: str, table: Sequence[Played], chips: Mapping[str, int]) -> float:
    harvest = Harvest(view.public.setup, table, chips, view.public.bananas)
    list(harvest.steps())  # The holdings follow the steps as they are told.
    rivals = [bananas for rival, bananas in harvest.holdings.items() if rival != seat]
    return harvest.holdings[seat] - SPITE * fmean(rivals)
