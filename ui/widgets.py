"""Labels, lists and layouts. Whatever they are given stays plain text."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QLabel,
    QListWidget,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from engine.text import Text, joined, verbatim
from ui import theme
from ui.desk import Desk
from ui.drawing import box, fill, painting
from ui.theme import em

_SMALLEST_FITTED = 0.85  # In ems.
_WRAPPED = Qt.TextFlag.TextWordWrap


class Label(QLabel):
    """It takes no room while it has nothing to say."""

    def __init__(self, desk: Desk, size: float = 1, colour: str = theme.INK, *, wrap: bool = True) -> None:
        super().__init__()
        self._desk = desk
        self._size = size
        self._colour = colour
        self._look: object = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(1)  # One long word must not widen the window.

    def say(self, text: Text, colour: str | None = None, *, on: str | None = None) -> None:
        look = (colour or self._colour, on, em())
        if look != self._look:
            self._look = look
            plate = f"background: {on}; border-radius: {em(0.3)}px; padding: {em(0.3)}px;" if on else ""
            face = f"font-family: '{theme.family()}'; font-size: {em(self._size)}px;"
            self.setStyleSheet(f"color: {colour or self._colour}; {face} {plate}")
        self.setText(self._desk.say(text))
        self.setVisible(bool(self.text()))


class Fitted(QLabel):
    """A label whose room never depends on its words. They shrink to fit it, and are then cut short."""

    def __init__(self, desk: Desk, size: float = 1, colour: str = theme.INK, *, height: float = 0) -> None:
        """`height` is in ems. With none, it takes the room that is spare."""
        super().__init__()
        self._desk, self._size, self._colour, self._height = desk, size, colour, height
        self._look: tuple[str, str | None, int] = (colour, None, em())
        self.setTextFormat(Qt.TextFormat.PlainText)
        upright = QSizePolicy.Policy.Fixed if height else QSizePolicy.Policy.Ignored
        self.setSizePolicy(QSizePolicy.Policy.Ignored, upright)

    def say(self, text: Text, colour: str | None = None, *, on: str | None = None) -> None:
        if (look := (colour or self._colour, on, em())) != self._look:
            self._look = look
            self.updateGeometry()
            self.update()
        self.setText(self._desk.say(text))

    def sizeHint(self) -> QSize:
        return QSize(1, em(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _: QPaintEvent) -> None:
        colour, plate, _em = self._look
        room = QRectF(self.rect())
        with painting(self) as painter:
            if plate and self.text():
                fill(painter, box(room, em(0.3)), plate)
                room.adjust(em(0.4), 0, -em(0.4), 0)
            words = self._fit(painter, room)
            painter.setPen(QColor(colour))
            painter.drawText(room, _WRAPPED | Qt.AlignmentFlag.AlignVCenter, words)

    def _fit(self, painter: QPainter, room: QRectF) -> str:
        def overflows(words: str) -> bool:
            needed = painter.boundingRect(room, _WRAPPED, words)
            tallest = max(room.height(), painter.fontMetrics().lineSpacing() + 1)
            return needed.height() > tallest or needed.width() > room.width()

        words = self.text()
        for pixels in range(em(self._size), em(min(self._size, _SMALLEST_FITTED)) - 1, -1):
            painter.setFont(theme.font(pixels))
            if not overflows(words):
                return words
        if not overflows(words := words.replace("\n", "   ")):
            return words
        fitting = bisect_left(range(len(words)), True, key=lambda count: overflows(f"{words[:count]}…"))
        return f"{words[: max(0, fitting - 1)]}…"


class Row(NamedTuple):
    text: Text
    colour: str = theme.INK


class Rows(QListWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: list[tuple[str, str]] = []
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def list_rows(self, rows: Sequence[Row]) -> None:
        shown = [(self._desk.say(row.text), row.colour) for row in rows]
        if shown == self._shown:
            return
        self._shown = shown
        while self.count() > len(shown):
            self.takeItem(self.count() - 1)
        self.addItems([""] * (len(shown) - self.count()))
        for index, (words, colour) in enumerate(shown):
            self.item(index).setText(words)
            self.item(index).setForeground(QColor(colour))
        self.doItemsLayout()  # Left to itself, a list is drawn one frame after the rest of the window.


def lines(*texts: Text) -> Text:
    return joined((text for text in texts if text.en), verbatim("\n"))


def stack(parent: QWidget, *parts: QWidget, grow: QWidget | None = None, across: bool = False) -> QBoxLayout:
    """Lay the parts out in a column or a row. Spare room goes to `grow`, or else to the end."""
    layout = QBoxLayout(
        QBoxLayout.Direction.LeftToRight if across else QBoxLayout.Direction.TopToBottom, parent
    )
    layout.setContentsMargins(em(0.6), em(0.4), em(0.6), em(0.4))
    layout.setSpacing(em(0.5))
    for part in parts:
        layout.addWidget(part, int(part is grow))
    layout.addStretch(0 if grow else 1)
    return layout


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setWidget(content)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setBackgroundRole(QPalette.ColorRole.Window)
    return area
