"""The screens by which a guest plays a card, peeks and chooses a tree."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from engine.contract import Command
from engine.mogimogi.draft import Draft, choices
from engine.mogimogi.pieces import CARD_NAMES, FACE_NAMES
from engine.mogimogi.state import Game
from engine.text import Text
from hardware.devices import Key
from studio.formats.mogimogi.wording import news
from studio.podium.handler import Handler
from studio.podium.screen import CONFIRM, Option, Page, Screen, go_home, notice

SEE_TABLE = Text("MENU: see the table", "MENU:場を見る")
_HELD = Text("{card} x{count}", "{card} {count}枚")
_OWNED = Text("Tree {tree}: {owner}", "{tree}の木:{owner}")
_SURE = Text("{order}?", "{order}。")


class JungleHandler(Handler):
    _occasion: object = None  # What must change before half-made choices are dropped.

    @property
    def _view(self) -> Game:
        return cast(Game, self.picture.view)

    def _follow(self) -> None:
        view, seat = self._view, self.picture.seat
        if (occasion := (Draft().within(view, seat), choices(view, seat))) != self._occasion:
            self._occasion = occasion
            self._turn_to(go_home)

    def _home(self) -> Screen:
        view, seat, names = self._view, self.picture.seat, self.picture.names
        if not self.picture.open:
            return Screen("waiting", news.standing(view, seat, names), SEE_TABLE)
        first = partial(self._asking, self.picture.open.prompt.kind, Draft(), go_home)
        known = news.briefing(view, seat, names)
        return notice(*known, then=first) if known else first()

    def _menu(self) -> Screen:
        return notice(*news.table(self._view, self.picture.names))

    def _asking(self, kind: str, draft: Draft, back: Page) -> Screen:
        """The menu for the first part that is not picked yet, or else the whole command to confirm."""
        view, seat = self._view, self.picture.seat
        if command := draft.command(seat, kind):
            question = _SURE(order=news.order(command, self.picture.names))
            return confirming(question + news.FINAL if kind == "choose" else question, command, back)()
        offered, here = choices(view, seat), partial(self._asking, kind, draft, back)
        part = next(part for part in offered if getattr(draft, part) is None)
        options = []
        for value in offered[part]:
            onward = partial(self._asking, kind, draft.pick(view, seat, **{part: value}), here)
            options.append(Option(value, self._label(part, value), onward))
        return Screen(part, [news.QUESTIONS[kind, part]], keys={Key.BACK: back}, options=options, about=draft)

    def _label(self, part: str, value: Any) -> Text:
        if part == "card":
            return _HELD(card=CARD_NAMES[value], count=self._view.hand(self.picture.seat).count(value))
        if part == "owner" and (played := self._view.public.played_by(value)):
            return _OWNED(tree=played.tree, owner=self.picture.names[value])
        return FACE_NAMES[value] if part == "face" else news.tree_label(self._view.public, value)


def confirming(question: Text, command: Command, back: Page = go_home) -> Callable[[], Screen]:
    return lambda: Screen("confirm", [question], CONFIRM, {Key.OK: command, Key.BACK: back}, about=command)
