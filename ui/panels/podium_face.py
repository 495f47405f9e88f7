"""Draws a simulated podium's display, lamps and pieces."""

from string import ascii_uppercase

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from studio.protocol.messages import SimPodiumLine
from ui import theme
from ui.drawing import LEFT, around, box, disc, fill, inset, line, painting, placed, polygon, stroke, write
from ui.theme import em

COLUMNS = 11
TEXT_ROWS = 4
MARGIN = 1.2  # In ems, for the squares' names.

LAMPS = {  # No two differ by colour alone.
    "r": (theme.RED, disc(0, 0, 0.26)),
    "b": (theme.BLUE, box(around(0, 0, 0.23))),
    "g": (theme.GREEN, disc(0, 0, 0.13)),
    "y": (theme.AMBER, polygon((0, -0.24), (0.24, 0.2), (-0.24, 0.2))),
    "w": ("white", polygon((0, -0.28), (0.28, 0), (0, 0.28), (-0.28, 0))),
    "m": ("#ee66ee", polygon((0, 0.26), (0.26, -0.2), (-0.26, -0.2))),
    "c": ("#4fd6e0", box(QRectF(-0.26, -0.1, 0.52, 0.2))),
}


class Display(QWidget):
    rows: tuple[str, ...] = ()

    def show_podium(self, podium: SimPodiumLine | None) -> None:
        self.rows = podium.text if podium else ()
        self.setFixedHeight(em(1.3) * TEXT_ROWS + em(0.6))
        self.setVisible(bool(podium))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with painting(self) as painter:
            fill(painter, box(QRectF(self.rect()), em(0.3)), "#0b1a14")
            for index, row in enumerate(self.rows):
                place = QRectF(em(0.6), em(0.3) + index * em(1.3), self.width() - em(), em(1.3))
                write(painter, place, row, em(1.05), "#a5f2c4", LEFT)


class LampGrid(QWidget):
    """A blinking lamp is drawn with its whole cell aglow, and a piece as a pale ring."""

    touched = Signal(object)  # The podium, as it was drawn. The cell is `cell`.
    podium: SimPodiumLine | None = None
    cell = 0

    def show_podium(self, podium: SimPodiumLine | None) -> None:
        self.podium = podium
        self.setVisible(bool(podium and podium.cells))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(COLUMNS), em(13))

    def place_of(self, cell: int) -> QRectF:
        rows = self._rows
        side = min((self.width() - 2 * em(MARGIN)) // COLUMNS, (self.height() - em(MARGIN)) // rows)
        row, column = divmod(cell, COLUMNS)
        return QRectF(
            (self.width() - side * COLUMNS) // 2 + column * side, (rows - 1 - row) * side, side, side
        )

    def headings(self) -> dict[str, QRectF]:
        """The display names squares, so the columns are lettered and the rows numbered."""
        under = {ascii_uppercase[n]: self.place_of(n) for n in range(COLUMNS)}
        beside = {str(n + 1): self.place_of(n * COLUMNS) for n in range(self._rows)}
        margin = em(MARGIN)
        return {
            **{name: QRectF(at.left(), at.bottom(), at.width(), margin) for name, at in under.items()},
            **{
                name: QRectF(at.left() - margin, at.top(), margin, at.height()) for name, at in beside.items()
            },
        }

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for cell in range(self.podium.cells if self.podium else 0):
            if self.place_of(cell).contains(event.position()):
                self.cell = cell
                self.touched.emit(self.podium)
                return

    def paintEvent(self, _: QPaintEvent) -> None:
        if not (podium := self.podium):
            return
        with painting(self) as painter:
            for cell, lamp in enumerate(podium.lamps.ljust(podium.cells, ".")):
                place = self.place_of(cell)
                painter.fillRect(inset(place, 1), theme.BACK)
                with placed(painter, place.center(), place.width()):
                    draw_cell(painter, lamp, cell in podium.occupied)
            for name, place in self.headings().items():
                write(painter, place, name, em(0.75), theme.DIM)
            cursor = self.place_of(self.cell)
            stroke(painter, line(cursor.bottomLeft().toTuple(), cursor.bottomRight().toTuple()), theme.DIM, 2)

    @property
    def _rows(self) -> int:
        return max(1, -(-self.podium.cells // COLUMNS)) if self.podium else 1


def draw_cell(painter: QPainter, lamp: str, occupied: bool) -> None:
    if lamp.lower() in LAMPS:
        colour, shape = LAMPS[lamp.lower()]
        if lamp.isupper():
            fill(painter, box(around(0, 0, 0.47)), theme.faded(colour, 0.4))
        fill(painter, shape, colour)
    if occupied:
        stroke(painter, disc(0, 0, 0.39), "#e6dcc3", 0.09)
