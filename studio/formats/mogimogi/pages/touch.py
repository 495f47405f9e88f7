"""Mogimogi Gorilla on a podium page: the table as one seat knows it, and its card, peek and tree."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from engine.mogimogi.draft import Draft, choices
from engine.mogimogi.pieces import (
    CARD_NAMES,
    EFFECTS,
    FACE_NAMES,
    TREE_NAME,
    TREES,
    Animal,
    Card,
    Face,
)
from engine.mogimogi.state import Game, Phase
from engine.text import NOTHING, Text, joined, listed, verbatim
from engine.values import Value
from studio.formats.mogimogi.wording import news, terms
from studio.podium.touch import Button, Confirm, Group, Panel, Screen, TouchKit, button
from studio.staging.seats import SeatPicture

FACE_HELP = {
    Face.UP: Text("Everybody sees it.", "全員に見えます。"),
    Face.DOWN: Text("Hidden until the harvest.", "収穫まで隠します。"),
}
AIM = Text(
    "Cards change the harvest. Then everybody picks a tree. The most bananas wins.",
    "カードで収穫が変わります。そのあと全員が木を選びます。バナナが最も多い人の勝ちです。",
)
SHARING = Text(
    "Those who choose the same tree share its bananas equally, after its cards have acted.",
    "カードの効果のあと、同じ木を選んだ人どうしでバナナを山分けします。",
)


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
        self.draft = draft.within(self.view, self.seat)

    def screen(self) -> Screen:
        panels = {"play": self._playing, "peek": self._peeking, "choose": self._choosing, None: self._waiting}
        jungle = self.jungle
        status = [
            terms.ROUND_OF(round=jungle.round, last=jungle.last_round),
            Text("Your bananas: {n}", "バナナ{n}本")(n=jungle.bananas[self.seat]),
        ]
        panel = panels[self.task]()
        if command := self.draft.command(self.seat, self.task):
            panel = panel.but(confirm=Confirm(label=news.order(command, self.names), command=command))
        return Screen(draft=self.draft, status=status, scene=self._scene(), panel=panel)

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
        guide = [GuideLine(art=card, name=CARD_NAMES[card], help=EFFECTS[card]) for card in Card]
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

    def _buttons(self, part: str) -> list[Button]:
        return [self._button(part, value) for value in choices(self.view, self.seat)[part]]

    def _button(self, part: str, value: Any) -> Button:
        then, chosen = self.draft.pick(self.view, self.seat, **{part: value}), getattr(self.draft, part)
        made = partial(button, f"{part}:{value}", then=then, chosen=value == chosen)
        if part == "card":
            held = terms.HELD(card=CARD_NAMES[value], count=self.view.hand(self.seat).count(value))
            return made(held, art=value, detail=EFFECTS[value])
        if part == "owner" and (played := self.jungle.played_by(value)):
            return made(self.names[value], art="back", detail=TREE_NAME(tree=played.tree))
        if part == "face":
            return made(FACE_NAMES[value], detail=FACE_HELP[value])
        return made(TREE_NAME(tree=value))

    def _playing(self) -> Panel:
        groups = [
            Group(
                name="shop" if part == "card" else "row",
                title=joined((number, news.QUESTIONS["play", part]), verbatim(". ")),
                buttons=self._buttons(part),
            )
            for number, part in enumerate(choices(self.view, self.seat), 1)
        ]
        return Panel(title=Text("Play a card", "カードを置く"), notes=[AIM], groups=groups)

    def _peeking(self) -> Panel:
        return Panel(
            title=Text("Whose card will your owl peek at?", "フクロウでどのカードをのぞきますか"),
            notes=[Text("Only you will see what it is.", "カードの中身はあなたにだけ見えます。")],
            groups=[Group(name="owners", buttons=self._buttons("owner"))],
        )

    def _choosing(self) -> Panel:
        late = Text("The others' choices are shown under the trees.", "ほかの人の選択は木の下に出ています。")
        secret = Text(
            "Your choice is secret until the chips are shown.", "選んだ木は、チップの公開まで秘密です。"
        )
        notes = [
            *self._glimpse(),
            SHARING,
            (late if self.jungle.phase is Phase.SLOTH else secret) + news.FINAL,
        ]
        trees = Group(name="row", buttons=self._buttons("tree"))
        return Panel(title=news.QUESTIONS["choose", "tree"], notes=notes, groups=[trees])

    def _glimpse(self) -> list[Text]:
        card, owner = self.view.secrets[self.seat].glimpsed, self.jungle.peeked_at
        seen = Text("Your owl saw the card of {owner}: {card}.", "フクロウが見た{owner}の札は、{card}です。")
        return [seen(owner=self.names[owner], card=CARD_NAMES[card])] if card and owner else []

    def _waiting(self) -> Panel:
        if self.jungle.phase is Phase.OVER:
            winners = listed(self.names[seat] for seat in self.jungle.winners)
            why = Text("The most bananas wins: {most}.", "バナナが最も多い人（{most}本）の勝ちです。")
            most = max(self.jungle.bananas.values())
            return Panel(title=terms.WINNERS(winners=winners), notes=[why(most=most)])
        _score, *done, awaited = news.standing(self.view, self.seat, self.names)
        return Panel(title=awaited, notes=[*done, *self._glimpse()])


def gift(animal: Animal | None) -> Text:
    return terms.described(animal) if animal else NOTHING


TOUCH = TouchKit(draft=Draft, screen=lambda picture, draft: Table(picture, draft).screen())
