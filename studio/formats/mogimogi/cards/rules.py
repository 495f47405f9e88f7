"""The rule cards, made from the engine's figures and the animals at this table."""

from collections.abc import Iterator

from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, EFFECTS, FULL_HAND, TREES
from engine.mogimogi.pieces import Card as Played
from engine.mogimogi.state import Jungle
from engine.text import Text
from studio.contract.cards import SoFar
from studio.formats.mogimogi.wording.terms import capitalised
from studio.staging.cards import Card, Item, drawing, pages

_ANIMALS_ON_A_CARD = 3
_ROUND = (
    Item(
        name=Text("Play a card", "カードを置く"),
        note=Text("Face up or down.", "表でも裏でも、好きな木に。"),
        drawing=drawing("hand"),
        rank=1,
    ),
    Item(
        name=Text("Pick a tree", "木を選ぶ"),
        note=Text("In secret.", "誰にも見せず、こっそりと。"),
        drawing=drawing("trees", trees=TREES),
        rank=2,
    ),
    Item(
        name=Text("Share its crop", "実りを分ける"),
        note=Text("Alone, you get it all.", "同じ木なら山分け。ひとりなら独り占め。"),
        drawing=drawing("basket"),
        rank=3,
    ),
)


def cards(so_far: SoFar) -> Iterator[Card]:
    jungle: Jungle = so_far.view.public
    goal = Text("Most bananas after round {last} wins.", "全{last}ラウンド。バナナが最も多い人の勝ち。")
    heading = Text("Each round", "ラウンドの流れ")
    yield Card(kind="lineup", heading=heading, lines=(goal(last=jungle.last_round),), items=_ROUND)
    hand = [
        Item(
            name=capitalised(CARD_NAMES[card]),
            note=EFFECTS[card],
            drawing=drawing("cards", kind=card.value, count=FULL_HAND.count(card)),
        )
        for card in Played
    ]
    once = Text("Each is played once.", "どのカードも使えるのは1回だけ。")
    yield Card(kind="lineup", heading=Text("The cards", "手札"), lines=(once,), items=hand)
    animals = [
        Item(
            name=capitalised(ANIMAL_NAMES[player.animal]),
            note=EFFECTS[player.animal],
            drawing=drawing("animal", kind=player.animal.value),
            seat=player.seat,
        )
        for player in jungle.setup.players
        if player.animal
    ]
    for page in pages(animals, _ANIMALS_ON_A_CARD):
        yield Card(kind="lineup", heading=Text("The partners", "相棒の動物"), items=page)
