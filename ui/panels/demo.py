"""The one button that has a rehearsal play itself, with the overhead picture in a browser, and stops it."""

from functools import partial

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QDesktopServices

from engine.text import Text
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import SetDemo
from ui import theme
from ui.actions import Action
from ui.buttons import Button
from ui.desk import Desk
from ui.theme import em

_KEY = "Ctrl+T"
_WATCH = Text("▶ Watch a demo", "▶ デモを見る")
_TAKE_OVER = Text("■ Stop and take over", "■ デモを止めて操作")


class DemoButton(Button):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, Action("demo", _WATCH, _KEY, lambda: None))
        self.hide()

    def sizeHint(self) -> QSize:
        return QSize(em(15.5), em(3.1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def offers(self, state: ConsoleState) -> list[Action]:
        if not (state.rehearsal and state.rehearsal.demo):
            return []
        if state.rehearsal.demo == "playing":
            return [
                Action("demo", _TAKE_OVER, _KEY, partial(self.desk.send, SetDemo(on=False)), tone=theme.GREEN)
            ]
        watch = partial(self.desk.send, SetDemo(on=True), partial(_open_in_browser, state.rehearsal.overhead))
        return [Action("demo", _WATCH, _KEY, watch, chosen=True, tone=theme.GREEN)]

    def draw(self, state: ConsoleState) -> None:
        actions = self.offers(state)
        self.setVisible(bool(actions))
        if actions:
            self.offer(actions[0])


def _open_in_browser(address: str) -> None:
    QDesktopServices.openUrl(QUrl(address))
