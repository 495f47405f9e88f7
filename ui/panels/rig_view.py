"""The simulated dice rig's tray."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.text import Text
from studio.protocol.messages import SimRigLine
from ui import theme
from ui.desk import Desk
from ui.drawing import LEFT, around, box, disc, fill, painting, placed, write
from ui.theme import em

THROWS = Text("Throws: {throws}", "投数：{throws}")
ROLLING = Text("Rolling…", "回転中…")
DICE = ((Text("● Red", "● 赤"), theme.RED), (Text("■ Blue", "■ 青"), theme.BLUE))

CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def draw_die(painter: QPainter, face: int, colour: str) -> None:
    """A face of 0 is blank."""
    fill(painter, box(around(0, 0, 2), 0.6), colour)
    for x, y in (*CORNERS[: face - face % 2], *[(0, 0)] * (face % 2)):
        fill(painter, disc(x * 1.05, y * 1.05, 0.38), "white")


class RigView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.rig: SimRigLine | None = None
        self._drawn: object = None

    def show_rig(self, rig: SimRigLine | None) -> None:
        if (drawn := (rig, self._desk.language)) != self._drawn:
            self.rig, self._drawn = rig, drawn
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(10), em(5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not (rig := self.rig):
            return
        faces = rig.faces if rig.faces and not rig.rolling else (0, 0)
        with painting(self) as painter:
            for index, ((name, colour), face) in enumerate(zip(DICE, faces, strict=True)):
                left = em(5 * index)
                with placed(painter, QPointF(left + em(2.2), em(1.8)), em(3) / 4, 20 * rig.rolling):
                    draw_die(painter, face, colour)
                write(painter, QRectF(left, em(3.6), em(4.4), em(1.3)), self._desk.say(name), em(0.9))
            words, colour = (ROLLING, theme.AMBER) if rig.rolling else (THROWS(throws=rig.throws), theme.DIM)
            write(painter, QRectF(em(10.5), 0, em(9), em(3.6)), self._desk.say(words), em(), colour, LEFT)
