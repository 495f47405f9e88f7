"""A stand-in for one seat of Mogimogi. It guesses what its view hides, and plays each guess out."""

import random
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from engine.contract import Command
from engine.mogimogi.commands import Choose, Peek, Play
from engine.mogimogi.harvest import Harvest
from engine.mogimogi.pieces import MONKEY_TAKES, ORANGUTAN_TAKES, TREES, Card, Face
from engine.mogimogi.state import Game, Phase, Played

Option = TypeVar("Option")

GUESSES_FOR_A_CARD = 6
GUESSES_FOR_A_TREE = 30
SPITE = 0.5  # What a banana for each rival costs, against one's own.
WHIM = 0.5  # In bananas. Options this close are a toss-up, which keeps seats from thinking alike.
LEAST_APPEAL = 0.3  # A rival may pick even the worst tree.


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
    """Every card must be played in the end, so a placing is measured against the same card's others."""
    seed = rng.random()
    edges: dict[Played, float] = {}
    for card in dict.fromkeys(view.hand(seat)):
        placings = [Played(seat=seat, tree=tree, face=face, card=card) for tree in TREES for face in Face]
        # The same guesses for every placing, so that luck favours none.
        values = {placing: placing_value(view, placing, random.Random(seed)) for placing in placings}
        usual = fmean(values.values())
        edges |= {placing: value - usual for placing, value in values.items()}
    return Play.model_validate(dict(best(edges, rng)))


def placing_value(view: Game, placing: Played, rng: random.Random) -> float:
    values = []
    for _ in range(GUESSES_FOR_A_CARD):
        table = [placing, *guess_cards(view, placing.seat, rng)]
        known = appeals(table, insider=placing.seat)
        chips = guess_chips(view, table, rng) | {placing.seat: max(known, key=known.__getitem__)}
        values.append(outcome(view, placing.seat, table, chips))
    return fmean(values)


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
            table.append(played.but(card=view.card_of(played) or rng.choice(view.hand(rival))))
    return table


def guess_chips(view: Game, table: Sequence[Played], rng: random.Random) -> dict[str, int]:
    """Each seat's tree: as shown, or else drawn by how good the trees look to that seat."""
    chips = {}
    for seat in view.public.setup.seats:
        weights = [max(appeal, LEAST_APPEAL) for appeal in appeals(table, insider=seat).values()]
        chips[seat] = view.chip_of(seat) or rng.choices(TREES, weights)[0]
    return chips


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
