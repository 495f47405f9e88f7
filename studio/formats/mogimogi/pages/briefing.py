"""The host's notes: the round, the baskets, and what each tree may bear for all that the public knows."""

from collections import Counter
from fractions import Fraction
from itertools import product

from engine.mogimogi.events import CropShared
from engine.mogimogi.harvest import Harvest
from engine.mogimogi.pieces import TREES, Card, Face
from engine.mogimogi.state import Game, Phase, Played
from engine.text import Text, labelled
from studio.contract.format import Setting
from studio.formats.mogimogi.wording import terms
from studio.staging.briefing import Briefing, Odds, percent

OVER = Text("The game is over", "ゲーム終了")
CROP = Text("Bananas on tree {tree}", "{tree}の木の実り")
CERTAIN = Text("{least}", "{least}本")
RANGE = Text("{least} to {most}", "{least}〜{most}本")
ALL_SEEN = Text("No card here is face down.", "伏せたカードはありません。")
AVERAGE = Text(
    "{mean} on average, if the face-down cards were picked at random.",
    "伏せたカードが無作為なら平均{mean}本。",
)
ORANGUTAN = Text("Orangutan: {chance}.", "悪ウータンの確率は{chance}。")
NO_TREE = -1  # For a chip that is not shown yet, so that its animal counts nowhere.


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
    here = [played for played in view.public.table if played.tree == tree]
    choices = [[played.card] if played.card else view.hand(played.seat) or list(Card) for played in here]
    deals = Counter(tuple(sorted(cards)) for cards in product(*choices))
    crops = {cards: crop_with(view, tree, cards) for cards in deals}
    least, most = min(crops.values()), max(crops.values())
    mean = sum(crops[cards] * ways for cards, ways in deals.items()) / deals.total()
    robbed = Fraction(sum(ways for cards, ways in deals.items() if Card.ORANGUTAN in cards), deals.total())
    working = ALL_SEEN if all(played.card for played in here) else AVERAGE(mean=f"{mean:.1f}")
    return Odds(
        title=CROP(tree=tree),
        figure=(CERTAIN if least == most else RANGE)(least=least, most=most),
        working=working + ORANGUTAN(chance=percent(robbed)) if robbed else working,
    )


def crop_with(view: Game, tree: int, cards: tuple[Card, ...]) -> int:
    jungle = view.public
    table = [Played(seat="", tree=tree, face=Face.UP, card=card) for card in cards]
    chips = {seat: jungle.chips.get(seat) or NO_TREE for seat in jungle.setup.seats}
    steps = Harvest(jungle.setup, table, chips, jungle.bananas).steps()
    return next(step.crop for step in steps if isinstance(step, CropShared) and step.tree == tree)
