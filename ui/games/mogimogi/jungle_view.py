"""The jungle: three trees with their cards and chips, and the seats beneath. Each can be clicked."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.mogimogi.pieces import ANIMAL_NAMES, CARD_NAMES, FACE_NAMES, TREE_NAME, TREES, Face
from engine.mogimogi.setup import Player
from engine.mogimogi.state import Game, Played
from engine.text import NOTHING, Text, joined
from ui import theme
from ui.desk import Desk
from ui.drawing import CENTRE, LEFT, RIGHT, box, fill, inset, painting, placed, stroke, write
from ui.games.mogimogi.art import BANANA, draw_banana, draw_emblem, draw_tree

PEEKED = Text("{owner} (peeked at)", "{owner}（のぞき済み）")
CHIP_DOWN = Text("chip placed", "チップ済み")
CARD_DOWN = Text("card played", "カード済み")
WINNER = Text("★ Messiah", "★ メシア")
CHIPS = Text("◎ {names}", "◎ {names}")

HEIGHT = 34  # The picture's height, in units that are each about a line of text.
WIDTH = 27  # Its least width.
SEAT_HEIGHT = 1.9
CARD_HEIGHT = 2.15
CARDS_TOP = 13.2


class JungleView(QWidget):
    tree_clicked = Signal(int)
    seat_clicked = Signal(str)
    card_clicked = Signal(str)  # Its owner.

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.view: Game | None = None
        self._seat: str | None = None
        self._tree: int | None = None

    def show_jungle(self, view: Game, seat: str | None, tree: int | None) -> None:
        self.view, self._seat, self._tree = view, seat, tree
        self.update()

    @property
    def _unit(self) -> float:
        return min(self.height() / HEIGHT, self.width() / WIDTH)

    @property
    def _spare(self) -> float:
        """The height that a narrow picture leaves over, which goes to the sky."""
        return self.height() - HEIGHT * self._unit

    def tree_place(self, tree: int) -> QRectF:
        width, height = self.width() / len(TREES), self.height() - (5 * SEAT_HEIGHT + 0.3) * self._unit
        return inset(QRectF(TREES.index(tree) * width, 0, width, height), self._unit * 0.15)

    def card_place(self, view: Game, played: Played) -> QRectF:
        unit, column = self._unit, self.tree_place(played.tree)
        index = [other for other in view.public.table if other.tree == played.tree].index(played)
        top = self._spare + (CARDS_TOP + index * CARD_HEIGHT) * unit
        return inset(QRectF(column.left(), top, column.width(), CARD_HEIGHT * unit), unit * 0.12)

    def seat_place(self, index: int) -> QRectF:
        height = SEAT_HEIGHT * self._unit
        return inset(QRectF(0, self.height() - (5 - index) * height, self.width(), height), self._unit * 0.12)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (view := self.view):
            return
        targets: list[tuple[QRectF, Callable[[], None]]] = [
            *(
                (self.card_place(view, card), partial(self.card_clicked.emit, card.seat))
                for card in view.public.table
            ),
            *((self.tree_place(tree), partial(self.tree_clicked.emit, tree)) for tree in TREES),
            *(
                (self.seat_place(n), partial(self.seat_clicked.emit, seat))
                for n, seat in enumerate(view.public.setup.seats)
            ),
        ]
        for place, report in targets:
            if place.contains(event.position()):
                report()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not (view := self.view):
            return
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            for tree in TREES:
                self._draw_tree(painter, view, tree)
            for played in view.public.table:
                self._draw_card(painter, view, played)
            for index, player in enumerate(view.public.setup.players):
                self._draw_seat(painter, view, player, self.seat_place(index))

    def _draw_tree(self, painter: QPainter, view: Game, tree: int) -> None:
        unit, place, crop, say = self._unit, self.tree_place(tree), view.public.on_trees[tree], self._desk.say
        dusk = QLinearGradient(place.topLeft(), place.bottomLeft())
        dusk.setStops([(0, QColor("#14232b")), (0.45, QColor("#1d3428")), (1, QColor("#161f19"))])
        painter.fillPath(box(place, unit * 0.4), dusk)
        if tree == self._tree:
            stroke(painter, box(place, unit * 0.4), theme.GREEN, 2)
        size, foot = min(place.width() * 1.05, unit * 10) * (0.6 + 0.08 * tree), self._spare + unit * 10.6
        with placed(painter, QPointF(place.center().x(), foot - 0.56 * size), size):
            draw_tree(painter, crop)
        top = QRectF(place.left() + unit / 2, place.top() + unit * 0.2, place.width() - unit, unit * 2)
        write(painter, top, say(TREE_NAME(tree=tree)), unit, theme.INK, LEFT)
        self._draw_count(painter, top, crop, 1.6)
        pickers = [seat for seat in view.public.setup.seats if view.chip_of(seat) == tree]
        secret = any(view.public.chips[seat] is None for seat in pickers)
        names = CHIPS(names=joined(map(self._desk.name_of, pickers))) if pickers else NOTHING
        strip = QRectF(top.left(), foot + unit * 0.7, top.width(), unit * 1.9)
        painter.setFont(theme.font(unit * (0.95 if len(pickers) < 3 else 0.72)))
        painter.setPen(QColor(theme.SECRET if secret else BANANA))
        painter.drawText(strip, CENTRE | Qt.TextFlag.TextWordWrap, say(names))

    def _draw_card(self, painter: QPainter, view: Game, played: Played) -> None:
        unit, place, card = self._unit, self.card_place(view, played), view.card_of(played)
        shape, turned = box(place, unit * 0.25), played.card is not None
        fill(painter, shape, "#efe6cf" if turned else "#33304a")
        if not turned:
            stroke(painter, shape, theme.SECRET if card else "#635e8a", 1.5, dashed=bool(card))
        corner = QRectF(place.left(), place.top(), place.height(), place.height())
        if card:
            draw_emblem(card, painter, corner)
        else:
            write(painter, corner, "?", unit * 1.3, "#a59fd6", bold=True)
        name = CARD_NAMES[card] if card else FACE_NAMES[Face.DOWN]
        owner = self._desk.name_of(played.seat)
        owner = PEEKED(owner=owner) if played.seat == view.public.peeked_at else owner
        row = QRectF(
            corner.right(), place.top() + unit * 0.08, place.width() - corner.width() - 3, unit * 0.9
        )
        ink = theme.BACK if turned else theme.INK
        write(painter, row, self._desk.say(name), unit * 0.8, ink, LEFT, bold=True)
        write(
            painter,
            row.translated(0, unit * 0.85),
            self._desk.say(owner),
            unit * 0.72,
            ink,
            LEFT,
        )

    def _draw_seat(self, painter: QPainter, view: Game, player: Player, place: QRectF) -> None:
        unit, seat, say = self._unit, player.seat, self._desk.say
        fill(painter, box(place, unit * 0.25), theme.PANEL)
        if seat == self._seat:
            stroke(painter, box(place, unit * 0.25), theme.GREEN, 2)

        def column(start: float, width: float) -> QRectF:
            return QRectF(
                place.left() + place.width() * start, place.top(), place.width() * width, place.height()
            )

        write(painter, column(0.02, 0.25), say(self._desk.name_of(seat)), unit * 0.95, theme.INK, LEFT)
        animal = ANIMAL_NAMES[player.animal] if player.animal else NOTHING
        write(painter, column(0.28, 0.16), say(animal), unit * 0.75, theme.DIM, LEFT)
        for index, card in enumerate(view.hand(seat)):
            draw_emblem(card, painter, column(0.45 + index * 0.046, 0.046))
        write(painter, column(0.69, 0.17), say(progress(view, seat)), unit * 0.75, theme.DIM, LEFT)
        self._draw_count(painter, column(0.86, 0.125), view.public.bananas[seat], 1.15)

    def _draw_count(self, painter: QPainter, place: QRectF, bananas: int, size: float) -> None:
        height = self._unit * size
        with placed(painter, QPointF(place.right() - height * 0.35, place.center().y()), height * 0.9):
            draw_banana(painter)
        write(painter, place.adjusted(0, 0, -height * 0.8, 0), str(bananas), height, BANANA, RIGHT, bold=True)


def progress(view: Game, seat: str) -> Text:
    jungle = view.public
    if seat in jungle.winners:
        return WINNER
    if seat in jungle.chips:
        return CHIP_DOWN
    return CARD_DOWN if jungle.played_by(seat) else NOTHING
