"""A list of segments in columns, which tabs part: a mark, a title that takes the spare room, and figures."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from engine.text import NOTHING, Text, joined, verbatim
from ui import theme
from ui.desk import Desk
from ui.drawing import LEFT, RIGHT, Colour, painting, write
from ui.panels.ready.picker import Picker
from ui.theme import em

_ROW_HEIGHT = 1.7  # In ems, as the widths are.
_MARK_WIDTH = 1.8
_FIGURE_WIDTH = 3.5


def cells(mark: str, title: Text, *figures: object) -> Text:
    one_line = Text(" ".join(title.en.split()), " ".join(title.ja.split()))
    return joined((mark, one_line, *figures), verbatim("\t"))


class SegmentList(Picker):
    def __init__(self, desk: Desk, name: str, clicked: Callable[[], object] = lambda: None) -> None:
        super().__init__(desk, name, clicked)
        self.setItemDelegate(_Columns(self))


class Headings(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._words = desk, ""

    def say(self, *figures: Text) -> None:
        self.setFixedHeight(em(1.1))
        if (words := self._desk.say(cells("", NOTHING, *figures))) != self._words:
            self._words = words
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._words:
            with painting(self) as painter:
                _write_cells(painter, QRectF(self.rect()), self._words, em(0.8), theme.DIM)


class _Columns(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, em(_ROW_HEIGHT))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        place = QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(place, theme.RAISED)
            painter.fillRect(QRectF(place.left(), place.top(), em(0.25), place.height()), theme.AMBER)
        _write_cells(painter, place, index.data(), em(), index.data(Qt.ItemDataRole.ForegroundRole).color())


def _write_cells(painter: QPainter, place: QRectF, words: str, size: int, colour: Colour) -> None:
    mark, title, *figures = words.split("\t")
    right = place.right() - em(0.4)
    for figure in reversed(figures):
        right -= em(_FIGURE_WIDTH)
        write(
            painter,
            QRectF(right, place.top(), em(_FIGURE_WIDTH), place.height()),
            figure,
            size,
            colour,
            RIGHT,
        )
    left = place.left() + em(_MARK_WIDTH)
    write(
        painter, QRectF(place.left(), place.top(), em(_MARK_WIDTH + 0.2), place.height()), mark, size, colour
    )
    write(
        painter, QRectF(left, place.top(), right - left, place.height()), title, size, colour, LEFT, least=1
    )
