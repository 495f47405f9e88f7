"""The host's notes: the round, the baskets, and what each tree may bear for all that the public knows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from engine.mogimogi.events import Cause, CropShared
from engine.mogimogi.harvest import Harvest
from engine.mogimogi.pieces import ANIMAL_NAMES, TREES, Animal, Card, Face
from engine.mogimogi.setup import Setup
from engine.mogimogi.state import Game, Phase, Played
from engine.text import Text, labelled, listed
from studio.contract.format import Setting
from studio.formats.mogimogi.wording import terms
from studio.staging.briefing import Briefing, Odds, percent

OVER = Text("The game is over", "ゲーム終了")
CROP = Text("Bananas on tree {tree}", "{tree}の木の実り")
CERTAIN = Text("{least}", "{least}本")
RANGE = Text("{least} to {most}", "{least}〜{most}本")
ALL_SEEN = Text("No card here is face down.", "伏せたカードはありません。")
AVERAGE = Text(
    "{mean} on average, if {unknowns} were picked at random.", "{unknowns}が無作為なら平均{mean}本。"
)
_FACE_DOWN = Text("the face-down cards", "伏せたカード")
_UNPLAYED = Text("the cards still to be played", "これから置くカード")
_UNCHOSEN = Text("the {animal}'s tree", "{animal}の選ぶ木")
ORANGUTAN = Text("Orangutan: {chance}.", "悪ウータンの確率は{chance}。")
NO_TREE = -1  # For a chip that can change no crop.
# Only these can change a crop. Leaving the rest out keeps the harvests to be tried few.
_CARDS = {card for card in Card if card.value in set(Cause)}
_ANIMALS = [animal for animal in Animal if animal.value in set(Cause)]

_Cards = tuple[Card, ...]
_Chips = tuple[tuple[str, int], ...]  # Seats and their trees.


def briefing(view: Game, setting: Setting) -> Briefing:
    jungle = view.public
    leaders = sorted(jungle.bananas.items(), key=lambda holding: -holding[1])
    undecided = jungle.phase not in (Phase.HARVEST, Phase.OVER)
    return Briefing(
        stage=OVER
        if jungle.phase is Phase.OVER
        else terms.ROUND_OF(round=jungle.round, last=jungle.last_round),
        standings=tuple(labelled(setting.names[seat], CERTAIN(least=count)) for seat, count in leaders),
        odds=tuple(prospect(view, tree) for tree in TREES if undecided),
    )


def prospect(view: Game, tree: int) -> Odds:
    """The rules harvest every way in which the round could still go."""
    jungle = view.public
    chances = [_chances(view, seat, tree) for seat in jungle.setup.seats]
    deals, all_chips = _deals(chances), list(_all_chips(view))
    crops = {
        (cards, chips): _crops(jungle.setup, cards, chips)[tree] for cards in deals for chips in all_chips
    }
    least, most = min(crops.values()), max(crops.values())
    mean = sum(crop * float(deals[cards]) for (cards, _), crop in crops.items()) / len(all_chips)
    robbed = Fraction(1 - prod(1 - chance.get(Card.ORANGUTAN, 0) for chance in chances))
    unknowns = list(_unknowns(view, tree, crops))
    working = AVERAGE(mean=f"{mean:.1f}", unknowns=listed(unknowns)) if unknowns else ALL_SEEN
    return Odds(
        title=CROP(tree=tree),
        figure=(CERTAIN if least == most else RANGE)(least=least, most=most),
        working=working + ORANGUTAN(chance=percent(robbed)) if robbed else working,
    )


def _chances(view: Game, seat: str, tree: int) -> dict[Card, Fraction]:
    """Of each card being the one that the seat has on this tree at the harvest."""
    played = view.public.played_by(seat)
    if played and played.tree != tree:
        return {}
    cards = [played.card] if played and played.card else view.hand(seat) or list(Card)
    ways = len(cards) * (1 if played else len(TREES))
    return {card: Fraction(count, ways) for card, count in Counter(cards).items()}


def _deals(chances: list[dict[Card, Fraction]]) -> dict[_Cards, Fraction]:
    """Each set of cards that could change a tree's crop, with its chance."""
    deals: dict[_Cards, Fraction] = {(): Fraction(1)}
    for chance in chances:
        adds: dict[_Cards, Fraction] = {(card,): share for card, share in chance.items() if card in _CARDS}
        adds[()] = Fraction(1) - sum(adds.values())
        before, deals = deals, {}
        for (cards, so_far), (more, share) in product(before.items(), adds.items()):
            if share:
                deal = tuple(sorted(cards + more))
                deals[deal] = deals.get(deal, 0) + so_far * share
    return deals


def _all_chips(view: Game) -> Iterator[_Chips]:
    jungle = view.public
    seats = filter(None, map(jungle.setup.seat_of, _ANIMALS))
    return product(
        *([(seat, tree) for tree in TREES if jungle.chips.get(seat) in (None, tree)] for seat in seats)
    )


@lru_cache(maxsize=1024)
def _crops(setup: Setup, cards: _Cards, chips: _Chips) -> dict[int, int]:
    """What each tree would bear under these cards. No tree's cards bear on another."""
    table = [Played(seat="", tree=tree, face=Face.UP, card=card) for tree in TREES for card in cards]
    trees = dict.fromkeys(setup.seats, NO_TREE) | dict(chips)
    steps = Harvest(setup, table, trees, dict.fromkeys(setup.seats, 0)).steps()
    return {step.tree: step.crop for step in steps if isinstance(step, CropShared)}


def _unknowns(view: Game, tree: int, crops: Mapping[tuple[_Cards, _Chips], int]) -> Iterator[Text]:
    """An animal is named only where its choice could change this crop."""
    jungle = view.public
    if any(played.tree == tree and not played.card for played in jungle.table):
        yield _FACE_DOWN
    if len(jungle.table) < len(jungle.setup.seats):
        yield _UNPLAYED
    for animal in _ANIMALS:
        seat = jungle.setup.seat_of(animal)
        by_the_rest = {
            ((cards, *(chip for chip in chips if chip[0] != seat)), crop)
            for (cards, chips), crop in crops.items()
        }
        if len(by_the_rest) > len(dict(by_the_rest)):
            yield _UNCHOSEN(animal=ANIMAL_NAMES[animal])
