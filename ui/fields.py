"""Text to type. A field has the keyboard only from a click or `focus` until Enter or Esc."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from engine.text import NOTHING, Text
from ui.actions import key_name
from ui.desk import Desk

LONGEST = 500  # What the core accepts as a reason.


class Field(QLineEdit):
    """An input method keeps the Enter and Esc that end a composition, so those never get here."""

    entered = Signal(str)
    cancelled = Signal()

    def __init__(self, desk: Desk, hint: Text = NOTHING, *, name: str = "") -> None:
        super().__init__()
        self._desk = desk
        self._hint = hint
        self.setObjectName(name)
        self.setMaxLength(LONGEST)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        desk.changed.connect(self._word_hint)
        self._word_hint()

    def hint(self, hint: Text) -> None:
        self._hint = hint
        self._word_hint()

    def focus(self) -> None:
        """Take the keyboard. What is typed next replaces what is there."""
        self.setFocus()
        self.selectAll()

    def give_back(self) -> None:
        if self.window().focusWidget() is self:
            self.window().setFocus()

    def offer(self, words: str) -> None:
        """Show these words, unless somebody is typing here."""
        if self.window().focusWidget() is not self and words != self.text():
            self.setText(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key not in ("Return", "Esc"):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():  # The Enter that opened a question must not answer it.
            self.give_back()
            words = self.text().strip()
            self._desk.perform(self.cancelled.emit if key == "Esc" else lambda: self.entered.emit(words))

    def hideEvent(self, _: QHideEvent) -> None:
        self.give_back()

    def _word_hint(self) -> None:
        self.setPlaceholderText(self._desk.say(self._hint))
        self.setAccessibleName(self.placeholderText())


class Passage(QPlainTextEdit):
    """A field of many lines, in which Shift+Enter starts a new one."""

    textEdited = Signal(str)  # As a QLineEdit names it.

    def __init__(self, *, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textChanged.connect(lambda: self.textEdited.emit(self.toPlainText()))

    def focus(self) -> None:
        """What is typed next goes after what is there, which may have been a lot of work."""
        self.setFocus()
        self.moveCursor(QTextCursor.MoveOperation.End)

    def offer(self, words: str) -> None:
        if self.window().focusWidget() is not self and words != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in ("Return", "Esc"):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.window().setFocus()

    def hideEvent(self, _: QHideEvent) -> None:
        if self.window().focusWidget() is self:
            self.window().setFocus()
