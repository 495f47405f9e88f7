"""A panel's heading. Panels that share a place show as tabs, in as many rows as they need."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.actions import Action
from ui.buttons import Button
from ui.desk import Desk
from ui.drawing import box, fill, inset, painting, write
from ui.theme import em

TEXT_SIZE = 0.93
ROW_HEIGHT = 1.9


class Tab(Button):
    alone = False

    def sizeHint(self) -> QSize:
        words = QFontMetrics(theme.font(em(TEXT_SIZE))).horizontalAdvance(self.words)
        return QSize(words + em(0.85), em(ROW_HEIGHT))

    def paintEvent(self, _: QPaintEvent) -> None:
        lit = self.action.chosen and not self.alone
        with painting(self) as painter:
            if lit or (self.underMouse() and not self.alone):
                fill(
                    painter, box(inset(QRectF(self.rect()), 2), em(0.3)), theme.EDGE if lit else theme.RAISED
                )
            write(painter, QRectF(self.rect()), self.words, em(TEXT_SIZE), theme.INK if lit else theme.DIM)


class Tabs(QWidget):
    """Qt's own tabs have one row, so the style sheet hides them."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(autoFillBackground=True)
        self._desk = desk
        self._tabs: list[Tab] = []
        self._height = 0
        self._drawn: object = None

    def offer(self, actions: Sequence[Action]) -> None:
        actions = [action for action in actions if action.label.en or len(actions) > 1]
        if [action.name for action in actions] != [tab.action.name for tab in self._tabs]:
            self._renew(actions)
        for tab, action in zip(self._tabs, actions, strict=True):
            tab.offer(action)
            tab.words = tab.words or "GO"
        drawn = ([(tab, tab.words, tab.action.chosen) for tab in self._tabs], em())
        if drawn != self._drawn:
            self._drawn = drawn
            self._flow()

    def sizeHint(self) -> QSize:
        return QSize(em(4), self._height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._flow()

    def paintEvent(self, _: QPaintEvent) -> None:
        if len(self._tabs) > 1:
            with painting(self) as painter:
                painter.fillRect(0, self.height() - 1, self.width(), 1, theme.EDGE)

    def _renew(self, actions: Sequence[Action]) -> None:
        for tab in self._tabs:
            tab.hide()
            tab.deleteLater()
        self._tabs = [Tab(self._desk, action) for action in actions]
        for tab in self._tabs:
            tab.alone = len(actions) == 1
            tab.setToolTip(tab.action.key)
            tab.setParent(self)
            tab.show()

    def _flow(self) -> None:
        margin = em(0.3) if len(self._tabs) > 1 else 0
        place = QPoint(margin, margin)
        for tab in self._tabs:
            # The tab in front is the handle by which its panel is dragged.
            tab.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, tab.action.chosen)
            tab.resize(tab.sizeHint())
            if place.x() > margin and place.x() + tab.width() > self.width():
                place = QPoint(margin, place.y() + em(ROW_HEIGHT))
            tab.move(place)
            place.setX(place.x() + tab.width())
        height = place.y() + margin + em(ROW_HEIGHT if self._tabs else 0.4)
        if height != self._height:
            self._height = height
            self.updateGeometry()
