"""The screens by which a guest plays a card, peeks and chooses a tree."""

from functools import partial
from typing import cast

from engine.contract import Command
from engine.mogimogi.commands import Choose, Peek, Play
from engine.mogimogi.pieces import CARD_NAMES, TREES, Card, Face
from engine.mogimogi.state import Game, Phase
from engine.text import Text
from hardware.devices import Key
from studio.formats.mogimogi.wording import news
from studio.podium.handler import Handler
from studio.podium.screen import CONFIRM, Option, Page, Screen, go_home, notice

SEE_TABLE = Text("MENU: see the table", "MENU:場を見る")


class JungleHandler(Handler):
    _occasion: object = None  # What must change before half-made choices are dropped.

    @property
    def _view(self) -> Game:
        return cast(Game, self.picture.view)

    def _follow(self) -> None:
        seat, jungle = self.picture.seat, self._view.public
        own = (self._view.hand(seat), self._view.chip_of(seat), jungle.peeked_at)
        choices = jungle.peekable() if jungle.phase is Phase.PEEK else None
        if (occasion := (jungle.round, jungle.phase, own, choices)) != self._occasion:
            self._occasion = occasion
            self._turn_to(go_home)

    def _home(self) -> Screen:
        asked = self.picture.open
        if not asked:
            standing = news.standing(self._view, self.picture.seat, self.picture.names)
            return Screen("waiting", standing, SEE_TABLE)
        return {"play": self._cards, "peek": self._owners, "choose": self._briefing}[asked.prompt.kind]()

    def _menu(self) -> Screen:
        return notice(*news.table(self._view, self.picture.names))

    def _cards(self) -> Screen:
        hand = self._view.hand(self.picture.seat)
        label = Text("{card} x{count}", "{card} {count}枚")
        options = [
            Option(card, label(card=CARD_NAMES[card], count=hand.count(card)), partial(self._faces, card))
            for card in dict.fromkeys(hand)
        ]
        return Screen("card", [Text("Play which card?", "どの札を出しますか")], options=options)

    def _faces(self, card: Card) -> Screen:
        options = [Option(face, news.FACES[face], partial(self._card_trees, card, face)) for face in Face]
        return Screen("face", [Text("Which way up?", "表ですか、伏せますか")], options=options, about=(card,))

    def _card_trees(self, card: Card, face: Face) -> Screen:
        def option(tree: int) -> Option:
            question = Text("Play {card}, {face}, on tree {tree}?", "{tree}の木に{card}を{face}で出しますか")
            asked = question(card=CARD_NAMES[card], face=news.FACES[face], tree=tree)
            play = Play(seat=self.picture.seat, card=card, tree=tree, face=face)
            page = confirming(asked, play, back=partial(self._card_trees, card, face))
            return Option(tree, news.tree_label(self._view.public, tree), page)

        title, back = Text("On which tree?", "どの木に置きますか"), partial(self._faces, card)
        options = [option(tree) for tree in TREES]
        return Screen("tree", [title], keys={Key.BACK: back}, options=options, about=(card, face))

    def _owners(self) -> Screen:
        def option(owner: str, tree: int) -> Option:
            name = self.picture.names[owner]
            asked = Text("Peek at the card of {owner}?", "{owner}の札をのぞきますか")(owner=name)
            label = Text("Tree {tree}: {owner}", "{tree}の木:{owner}")(tree=tree, owner=name)
            return Option(owner, label, confirming(asked, Peek(seat=self.picture.seat, owner=owner)))

        jungle = self._view.public
        options = [
            option(played.seat, played.tree) for played in jungle.table if played.seat in jungle.peekable()
        ]
        return Screen("owner", [Text("Peek at which card?", "どの札をのぞきますか")], options=options)

    def _briefing(self) -> Screen:
        known = news.briefing(self._view, self.picture.seat, self.picture.names)
        return notice(*known, then=self._chip_trees) if known else self._chip_trees()

    def _chip_trees(self) -> Screen:
        def option(tree: int) -> Option:
            asked = Text(
                "Harvest from tree {tree}? This is final.", "{tree}の木で収穫しますか。変更はできません。"
            )
            page = confirming(asked(tree=tree), Choose(seat=self.picture.seat, tree=tree), self._chip_trees)
            return Option(tree, news.tree_label(self._view.public, tree), page)

        title = Text("Harvest which tree?", "どの木で収穫しますか")
        return Screen("tree", [title], options=[option(tree) for tree in TREES])


def confirming(question: Text, command: Command, back: Page = go_home) -> Page:
    return lambda: Screen("confirm", [question], CONFIRM, {Key.OK: command, Key.BACK: back}, about=command)
