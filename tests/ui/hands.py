"""An operator's hands and eyes: the real console, connected to a real core."""

import asyncio
from contextlib import asynccontextmanager

import shiboken6
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QListWidget

from engine.seifukuou.squares import Square
from studio.console.state import console_state
from tests.clock import until
from tests.rigs import enter, rehearsal
from ui.buttons import Button
from ui.desk import Desk
from ui.link import Link
from ui.window import Window

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def untimed(state):
    """The timecode moves on by itself, and reaches the console only with the next heartbeat."""
    return state and state.but(clocks=state.clocks.but(timecode=""))


def in_front(widget):
    """Qt hides a covered panel by moving it out of the window."""
    return widget.isVisible() and widget.mapTo(widget.window(), widget.rect().center()).x() >= 0


class Operator:
    def __init__(self, production, link, folder):
        self.production, self.ended = production, False
        self.desk = Desk(link)
        self.desk.now = production.show.clock.wall
        settings = QSettings(str(folder / "console.ini"), QSettings.Format.IniFormat)
        self.window = Window(self.desk, settings, end_show=lambda: setattr(self, "ended", True))
        self.window.showNormal()
        self.window.resize(1366, 768)

    @property
    def game(self):
        return self.production.show.story.state

    @property
    def stage(self):
        return self.window.stage

    @property
    def notice(self):
        return self.window.findChild(QLabel, "notice").text()

    def reading(self):
        """All the words in the window's labels, lists and buttons."""
        window = self.window
        labels = [
            label.text() for label in window.findChildren(QLabel) if label.isVisible() and label.width() > 1
        ]
        rows = [rows.item(n).text() for rows in window.findChildren(QListWidget) for n in range(rows.count())]
        buttons = [button.words for button in window.findChildren(Button) if button.isVisible()]
        return "\n".join([*labels, *rows, *buttons])

    async def settled(self):
        """Until every request is answered and the console shows the core's present."""
        await until(
            lambda: (
                not self.desk._requests
                and untimed(self.desk.state) == untimed(console_state(self.production))
            )
        )
        await asyncio.sleep(0)

    async def given(self, *lines):
        for line in lines:
            assert enter(self.production, line) is None
        await self.settled()

    def button(self, name):
        (found,) = (button for button in self.window.findChildren(Button, name) if in_front(button))
        return found

    async def click(self, *names):
        for name in names:
            assert self.button(name).isEnabled(), name
            QTest.mouseClick(self.button(name), LEFT)
            await self.settled()

    async def click_at(self, widget, place, button=LEFT, modifier=PLAIN):
        QTest.mouseClick(widget, button, modifier, place.center().toPoint())
        await self.settled()

    async def squares(self, names, button=LEFT, modifier=PLAIN):
        for name in names.split():
            await self.click_at(
                self.stage.map, self.stage.map.grid.rect(Square.parse(name)), button, modifier
            )

    @property
    def focused(self):
        return self.window.focusWidget() or self.window

    async def type(self, words, then="Return"):
        """Anything but ASCII arrives as it does from an input method."""
        if words.isascii():
            QTest.keyClicks(self.focused, words)
        else:
            composed = QInputMethodEvent()
            composed.setCommitString(words)
            QApplication.sendEvent(self.focused, composed)
        await self.press(then)

    def tap(self, key):
        combination = QKeySequence(key)[0]
        QTest.keyClick(self.focused, combination.key(), combination.keyboardModifiers())

    async def press(self, keys):
        for key in keys.split():
            self.tap(key)
            await self.settled()


@asynccontextmanager
async def console_of(production, folder, url=None):
    link = Link(url or production.console_url)
    operator = Operator(production, link, folder)
    try:
        async with link.connected():
            await operator.settled()
            yield operator
    finally:
        operator.window.remember()
        operator.window.hide()
        operator.desk.changed.disconnect()
        shiboken6.delete(operator.window)  # Or every later test would restyle it too.
        shiboken6.delete(operator.desk)  # Its timer must not be left to another thread's garbage collection.


@asynccontextmanager
async def operating(show, folder, **options):
    async with rehearsal(show, folder, **options) as production, console_of(production, folder) as operator:
        yield operator
