"""Mogimogi Gorilla on a podium page: the table as one seat knows it, and its card, peek and tree."""

from collections.abc import Sequence
from typing import cast

from engine.mogimogi.commands import Choose, Peek, Play
from engine.mogimogi.harvest import ELEPHANT_TAKES, MONKEY_TAKES, ORANGUTAN_TAKES, VULTURE_GAINS
from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, TREE_NAME, TREES, Animal, Card, Face
from engine.mogimogi.state import Game, Phase
from engine.text import NOTHING, Text, listed
from engine.values import Value
from studio.formats.mogimogi.wording import news
from studio.podium.touch import Button, Confirm, Group, Panel, Screen, TouchKit, button
from studio.staging.seats import SeatPicture

CARD_HELP = {
    Card.DRUMMING: Text("Does nothing: a bluff.", "効果なし。はったり用です。"),
    Card.GROWTH: Text("Adds the tree's starting crop again.", "木のバナナが最初の本数だけ増えます。"),
    Card.MONKEY: Text("Takes {n} bananas from the tree.", "木からバナナを{n}本取ります。")(n=MONKEY_TAKES),
    Card.ORANGUTAN: Text("Robs {n} from each who chose the tree.", "その木を選んだ全員から{n}本奪います。")(
        n=ORANGUTAN_TAKES
    ),
}
ANIMAL_HELP = {
    Animal.OWL: Text("Looks at one face-down card.", "伏せ札を1枚のぞけます。"),
    Animal.SLOTH: Text(
        "Chooses a tree after seeing the others' choices.", "全員の選択を見てから木を選べます。"
    ),
    Animal.RACCOON: Text("Chases one monkey from the tree it chose.", "選んだ木の子ザルを1匹追い払います。"),
    Animal.ELEPHANT: Text(
        "Takes {n} off the next bigger tree than the one it chose.",
        "選んだ木より1つ大きい木を{n}本減らします。",
    )(n=ELEPHANT_TAKES),
    Animal.VULTURE: Text(
        "Gains {n} if any sharing leaves a remainder.", "山分けで余りが出ると{n}本もらえます。"
    )(n=VULTURE_GAINS),
}
FACE_HELP = {
    Face.UP: Text("Everybody sees it.", "全員に見えます。"),
    Face.DOWN: Text("Hidden until the harvest.", "収穫まで隠します。"),
}
AIM = Text(
    "Cards change the harvest. Then everybody picks a tree. The most bananas wins.",
    "札で収穫が変わります。そのあと全員が木を選びます。バナナが最も多い人の勝ちです。",
)
SHARING = Text(
    "Those who choose the same tree share its bananas equally, after its cards have acted.",
    "札の効果のあと、同じ木を選んだ人どうしでバナナを山分けします。",
)


class Draft(Value):
    occasion: str = ""  # The round and phase that it was made for.
    card: Card | None = None
    face: Face | None = None
    tree: int | None = None
    owner: str | None = None


class Lying(Value):
    owner: Text
    card: Card | None
    name: Text
    secret: bool  # This seat knows the card, and the table does not.


class Tree(Value):
    number: int
    bananas: int
    cards: Sequence[Lying]
    pickers: Sequence[Text]
    chosen: bool


class GuideLine(Value):
    """A line of the guide beside the trees."""

    art: str | None
    name: Text
    help: Text


class Player(GuideLine):
    bananas: int
    own: bool


class Scene(Value):
    trees: Sequence[Tree]
    players: Sequence[Player]
    cards: Sequence[GuideLine]


class Table:
    def __init__(self, picture: SeatPicture, draft: Draft) -> None:
        self.view, self.seat, self.names = cast(Game, picture.view), picture.seat, picture.names
        self.jungle = self.view.public
        self.task = picture.open.prompt.kind if picture.open else None
        self.draft = self._still_applying(draft)

    def screen(self) -> Screen:
        panels = {"play": self._playing, "peek": self._peeking, "choose": self._choosing, None: self._waiting}
        jungle = self.jungle
        status = [
            Text("Round {n} of {last}", "第{n}ラウンド（全{last}）")(n=jungle.round, last=jungle.last_round),
            Text("Your bananas: {n}", "バナナ{n}本")(n=jungle.bananas[self.seat]),
        ]
        panel = panels[self.task]()
        return Screen(draft=self.draft, status=status, scene=self._scene(), panel=panel)

    def _still_applying(self, draft: Draft) -> Draft:
        jungle = self.jungle
        occasion = f"{jungle.round} {jungle.phase}"
        done = jungle.played_by(self.seat) if jungle.phase is Phase.CARDS else self.seat in jungle.chips
        if draft.occasion != occasion or done:
            return Draft(occasion=occasion)
        return draft.but(
            card=draft.card if draft.card in self.view.hand(self.seat) else None,
            tree=draft.tree if draft.tree in TREES else None,
            owner=draft.owner if draft.owner in jungle.peekable() else None,
        )

    def _scene(self) -> Scene:
        players = [
            Player(
                art=player.animal,
                name=self.names[player.seat],
                help=gift(player.animal),
                bananas=self.jungle.bananas[player.seat],
                own=player.seat == self.seat,
            )
            for player in self.jungle.setup.players
        ]
        # While a card is being chosen, the hand itself says what each does.
        guide = [GuideLine(art=card, name=CARD_NAMES[card], help=CARD_HELP[card]) for card in Card]
        return Scene(
            trees=[*map(self._tree, TREES)], players=players, cards=[] if self.task == "play" else guide
        )

    def _tree(self, tree: int) -> Tree:
        view = self.view
        cards = [
            Lying(
                owner=self.names[each.seat],
                card=view.card_of(each),
                name=news.card(view, each),
                secret=view.card_of(each) != each.card,
            )
            for each in self.jungle.table
            if each.tree == tree
        ]
        pickers = [self.names[seat] for seat in self.jungle.chips if view.chip_of(seat) == tree]
        chosen = tree == self.draft.tree
        return Tree(
            number=tree, bananas=self.jungle.on_trees[tree], cards=cards, pickers=pickers, chosen=chosen
        )

    def _pick(self, field: str, value: object, label: Text, **looks: object) -> Button:
        chosen = getattr(self.draft, field) == value
        return button(f"{field}:{value}", label, self.draft.but(**{field: value}), chosen=chosen, **looks)

    def _trees(self, title: Text = NOTHING) -> Group:
        buttons = [self._pick("tree", tree, TREE_NAME(tree=tree)) for tree in TREES]
        return Group(name="row", title=title, buttons=buttons)

    def _playing(self) -> Panel:
        hand, draft = self.view.hand(self.seat), self.draft
        label = Text("{card} ×{count}", "{card} ×{count}")
        cards = [
            self._pick(
                "card",
                card,
                label(card=CARD_NAMES[card], count=hand.count(card)),
                art=card,
                detail=CARD_HELP[card],
            )
            for card in dict.fromkeys(hand)
        ]
        faces = [self._pick("face", face, news.FACES[face], detail=FACE_HELP[face]) for face in Face]
        groups = [
            Group(name="shop", title=Text("1. Which card?", "1. どの札を出しますか"), buttons=cards),
            Group(name="row", title=Text("2. Which way up?", "2. 表ですか、伏せますか"), buttons=faces),
            self._trees(Text("3. On which tree?", "3. どの木に置きますか")),
        ]
        confirm = None
        if draft.card and draft.face and draft.tree:
            label = Text("Play {card}, {face}, on tree {tree}", "{tree}の木に{card}を{face}で出す")
            confirm = Confirm(
                label=label(card=CARD_NAMES[draft.card], face=news.FACES[draft.face], tree=draft.tree),
                command=Play(seat=self.seat, card=draft.card, tree=draft.tree, face=draft.face),
            )
        return Panel(
            title=Text("Play a card", "札を1枚出してください"), notes=[AIM], groups=groups, confirm=confirm
        )

    def _peeking(self) -> Panel:
        owner, confirm = self.draft.owner, None
        cards = [
            self._pick(
                "owner", each.seat, self.names[each.seat], detail=TREE_NAME(tree=each.tree), art="back"
            )
            for each in self.jungle.table
            if each.seat in self.jungle.peekable()
        ]
        if owner is not None:
            label = Text("Peek at the card of {owner}", "{owner}の札をのぞく")(owner=self.names[owner])
            confirm = Confirm(label=label, command=Peek(seat=self.seat, owner=owner))
        return Panel(
            title=Text("Whose card will your owl peek at?", "フクロウでどの札をのぞきますか"),
            notes=[Text("Only you will see what it is.", "札の中身はあなたにだけ見えます。")],
            groups=[Group(name="owners", buttons=cards)],
            confirm=confirm,
        )

    def _choosing(self) -> Panel:
        tree, confirm = self.draft.tree, None
        if tree:
            label = Text("Harvest from tree {tree}", "{tree}の木で収穫する")(tree=tree)
            confirm = Confirm(label=label, command=Choose(seat=self.seat, tree=tree))
        late = Text("The others' choices are shown under the trees.", "ほかの人の選択は木の下に出ています。")
        secret = Text(
            "Your choice is secret until the chips are shown.", "選んだ木は、チップの公開まで秘密です。"
        )
        final = Text("Once confirmed, it cannot be changed.", "決定すると変更できません。")
        notes = [*self._glimpse(), SHARING, (late if self.jungle.phase is Phase.SLOTH else secret) + final]
        title = Text("Which tree will you harvest?", "どの木で収穫しますか")
        return Panel(title=title, notes=notes, groups=[self._trees()], confirm=confirm)

    def _glimpse(self) -> list[Text]:
        card, owner = self.view.secrets[self.seat].glimpsed, self.jungle.peeked_at
        seen = Text("Your owl saw the card of {owner}: {card}.", "フクロウが見た{owner}の札は、{card}です。")
        return [seen(owner=self.names[owner], card=CARD_NAMES[card])] if card and owner else []

    def _waiting(self) -> Panel:
        if self.jungle.phase is Phase.OVER:
            winners = listed(self.names[seat] for seat in self.jungle.winners)
            return Panel(title=Text("Messiah: {winners}", "メシア：{winners}")(winners=winners))
        _score, *done, awaited = news.standing(self.view, self.seat, self.names)
        return Panel(title=awaited, notes=[*done, *self._glimpse()])


def gift(animal: Animal | None) -> Text:
    line = Text("The {name}. {does}", "{name}：{does}")
    return line(name=ANIMAL_NAMES[animal], does=ANIMAL_HELP[animal]) if animal else NOTHING


TOUCH = TouchKit(draft=Draft, screen=lambda picture, draft: Table(picture, draft).screen())
