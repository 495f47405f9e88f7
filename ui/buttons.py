"""Buttons that show their keys. They never take the focus, so Space is always GO."""

from collections.abc import Sequence

import shiboken6
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from engine.text import NOTHING, Text
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.drawing import CENTRE, LEFT, RIGHT, box, fill, inset, painting, stroke, write
from ui.theme import em

KEY_SIZE = 0.8

_SECOND_CLICK = Text("A double click counts as one click.", "ダブルクリックは1回と数えます。")


class Button(QAbstractButton):
    def __init__(self, desk: Desk, action: Action, *, keyed: bool = True) -> None:
        super().__init__()
        self.desk = desk
        self._keyed = keyed
        self._look: object = None
        self.setObjectName(action.name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._run)
        self.offer(action)

    def offer(self, action: Action) -> None:
        self.action = action
        self.words = self.desk.say(action.label)
        self.cap = self.desk.keyed(action).key_cap if self._keyed else ""
        look = (self.words, self.cap, action.enabled, action.chosen, action.tone, em())
        if look != self._look:
            self._look = look
            self.setAccessibleName(self.words)
            self.setEnabled(action.enabled)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        words = QFontMetrics(theme.font(em())).horizontalAdvance(self.words)
        return QSize(words + self._cap_width() + em(1.4), em(2.5 if self.action.icon else 2.15))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(2), self.sizeHint().height())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would do the thing twice, or press whatever has taken the first button's place."""
        action, desk = self.action, self.desk
        if (action.tallies or action.repeats) and desk.last_clicked == action.name:
            super().mouseDoubleClickEvent(event)
        elif desk.refusal == NOTHING:
            desk.refusal = _SECOND_CLICK
            desk.changed.emit()

    def paintEvent(self, _: QPaintEvent) -> None:
        action = self.action
        ink = theme.BACK if action.chosen else (action.tone or theme.INK) if action.enabled else theme.FAINT
        inside = QRectF(self.rect()).adjusted(em(0.6), 0, -em(0.5), 0)
        with painting(self) as painter:
            self.paint_face(painter)
            if action.icon:
                action.icon(painter, QRectF(em(0.2), 0, self.height(), self.height()))
                inside.setLeft(self.height() + em(0.4))
            write(painter, inside, self.cap, em(KEY_SIZE), theme.DIM if ink == theme.INK else ink, RIGHT)
            inside.setRight(inside.right() - self._cap_width())
            write(painter, inside, self.words, em(), ink, LEFT if self.cap else CENTRE)

    def paint_face(self, painter: QPainter) -> None:
        action, shape = self.action, box(inset(QRectF(self.rect()), 0.5), em(0.3))
        if action.chosen:
            fill(painter, shape, action.tone or theme.INK)
        elif action.enabled:
            fill(painter, shape, theme.EDGE if self.underMouse() and not self.isDown() else theme.RAISED)
        stroke(painter, shape, (action.tone or theme.EDGE) if action.enabled else theme.RAISED, 1)

    def _cap_width(self) -> int:
        return QFontMetrics(theme.font(em(KEY_SIZE))).horizontalAdvance(self.cap) + em(0.5) if self.cap else 0

    def _run(self) -> None:
        self.desk.last_clicked = self.action.name
        self.desk.perform(self._act, at_once=self.action.at_once)

    def _act(self) -> None:
        """A click that has waited does what the button does by now, if it is still there."""
        self.desk.act(self.action, offered=shiboken6.isValid(self) and self.isVisible())


class Buttons(QWidget):
    """A grid of equal columns, or with `columns=0` one row. A button keeps its meaning while it is held."""

    def __init__(self, desk: Desk, columns: int = 1, *, keyed: bool = True) -> None:
        super().__init__()
        self._desk = desk
        self._columns = columns
        self._keyed = keyed
        self._buttons: dict[str, Button] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(em(0.3))
        for column in range(columns):
            self._grid.setColumnStretch(column, 1)

    def offer(self, actions: Sequence[Action]) -> None:
        if [action.name for action in actions] != list(self._buttons):
            self._lay_out(actions)
        for action in actions:
            self._buttons[action.name].offer(action)
        self.setVisible(bool(actions))

    def _lay_out(self, actions: Sequence[Action]) -> None:
        old, self._buttons = self._buttons, {}
        for button in old.values():
            self._grid.removeWidget(button)
        for index, action in enumerate(actions):
            button = (
                old.pop(action.name) if action.name in old else Button(self._desk, action, keyed=self._keyed)
            )
            if self._columns:
                button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._buttons[action.name] = button
            self._grid.addWidget(button, *divmod(index, self._columns or len(actions)))
            button.show()
        for button in old.values():
            button.hide()
            button.deleteLater()
