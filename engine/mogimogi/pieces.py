"""The trees, cards and animals, with their numbers, their names and what each does."""

from engine.text import Text
from engine.values import Word

TREES = (3, 4, 5)  # Each is named by its base crop.
ROUNDS = 5
MONKEY_TAKES = 2
ELEPHANT_TAKES = 1
ORANGUTAN_TAKES = 2
VULTURE_GAINS = 1


class Card(Word):
    DRUMMING = "drumming"
    GROWTH = "growth"
    MONKEY = "monkey"
    ORANGUTAN = "orangutan"


class Face(Word):
    UP = "up"
    DOWN = "down"


class Animal(Word):
    RACCOON = "raccoon"
    ELEPHANT = "elephant"
    VULTURE = "vulture"
    OWL = "owl"
    SLOTH = "sloth"


FULL_HAND = (Card.DRUMMING, Card.DRUMMING, Card.GROWTH, Card.MONKEY, Card.ORANGUTAN)

TREE_NAME = Text("Tree {tree}", "{tree}の木")
FACE_NAMES = {Face.UP: Text("face up", "表向き"), Face.DOWN: Text("face down", "伏せ札")}
CARD_NAMES = {
    Card.DRUMMING: Text("drumming", "ドラミング"),
    Card.GROWTH: Text("growth", "成長促進薬"),
    Card.MONKEY: Text("monkey", "子ザル"),
    Card.ORANGUTAN: Text("orangutan", "悪ウータン"),
}
ANIMAL_NAMES = {
    Animal.RACCOON: Text("raccoon", "アライグマ"),
    Animal.ELEPHANT: Text("elephant", "アジアゾウ"),
    Animal.VULTURE: Text("vulture", "ハゲタカ"),
    Animal.OWL: Text("owl", "フクロウ"),
    Animal.SLOTH: Text("sloth", "ナマケモノ"),
}
EFFECTS: dict[Card | Animal, Text] = {
    Card.DRUMMING: Text("Does nothing: a bluff.", "効果なし。はったり用です。"),
    Card.GROWTH: Text("Adds the tree's starting crop again.", "木のバナナが最初の本数だけ増えます。"),
    Card.MONKEY: Text("Takes {n} bananas from the tree.", "木からバナナを{n}本取ります。")(n=MONKEY_TAKES),
    Card.ORANGUTAN: Text("Robs {n} from each who chose the tree.", "その木を選んだ全員から{n}本奪います。")(
        n=ORANGUTAN_TAKES
    ),
    Animal.RACCOON: Text("Chases one monkey from the tree it chose.", "選んだ木の子ザルを1匹追い払います。"),
    Animal.ELEPHANT: Text(
        "Takes {n} off the next bigger tree than the one it chose.",
        "選んだ木より1つ大きい木を{n}本減らします。",
    )(n=ELEPHANT_TAKES),
    Animal.VULTURE: Text(
        "Gains {n} if any sharing leaves a remainder.", "山分けで余りが出ると{n}本もらえます。"
    )(n=VULTURE_GAINS),
    Animal.OWL: Text("Looks at one face-down card.", "伏せ札を1枚のぞけます。"),
    Animal.SLOTH: Text(
        "Chooses a tree after seeing the others' choices.", "全員の選択を見てから木を選べます。"
    ),
}
