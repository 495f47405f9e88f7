"""The game's terms that several of its screens use, so that all say them alike."""

from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, EFFECTS, Animal, Card
from engine.text import Text, labelled

ROUND = Text("Round {round}", "第{round}ラウンド")
ROUND_OF = Text("Round {round} of {last}", "第{round}ラウンド（全{last}）")
CARD_ON_TREE = Text("{card} on tree {tree}", "{tree}の木に{card}")
HELD = Text("{card} ×{count}", "{card} ×{count}")
SLOTH_CHOOSES = Text("The sloth chooses", "ナマケモノの番")
WINNERS = Text("Messiah: {winners}", "メシア：{winners}")


def capitalised(name: Text) -> Text:
    return Text(name.en.capitalize(), name.ja)


def described(piece: Card | Animal) -> Text:
    """Its name, and what it does."""
    name = CARD_NAMES[piece] if isinstance(piece, Card) else ANIMAL_NAMES[piece]
    return labelled(capitalised(name), EFFECTS[piece])
