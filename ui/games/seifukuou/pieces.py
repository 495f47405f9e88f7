"""Draws the pieces. Red ones are round and blue ones square; the point shows the facing."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from engine.seifukuou.squares import DEGREES, Facing, Side
from engine.seifukuou.units import FACTS, Kind
from ui import theme
from ui.drawing import around, box, disc, fill, line, painting, placed, polygon, stroke, write
from ui.games.seifukuou.scene import Bearing, Piece

SIDE_COLOURS = {Side.SPALCIA: theme.RED, Side.GAIAS: theme.BLUE}
IVORY, GOLD, SHADOW = "#fbf3df", "#ffd45e", "#14161a"

# fmt: off
CROWN = ((-8, 6), (-10, -6), (-4.5, -1), (0, -9), (4.5, -1), (10, -6), (8, 6))
SWORD = ((0, -12), (2.2, -8.5), (1.8, 4), (6, 4), (6, 6), (1.2, 6), (1.2, 11), (-1.2, 11), (-1.2, 6), (-6, 6),
         (-6, 4), (-1.8, 4), (-2.2, -8.5))
SHIELD = ((0, -10), (4, -8.4), (8, -8), (8, 0), (6.6, 4.4), (3.8, 8), (0, 10.5), (-3.8, 8), (-6.6, 4.4),
          (-8, 0), (-8, -8), (-4, -8.4))
HORSE = ((-5, 9.5), (-4, 5), (-0.5, 0), (-3.5, 0.3), (-7, 2.8), (-9.6, 0), (-5, -6), (-2.6, -7.6), (-2, -11),
         (0.8, -8.2), (4.4, -6.4), (7.2, -2), (8, 3), (7.6, 9.5))
# fmt: on
EYE = ((-3, -4), (-2.8, -4))
EMBLEMS: dict[Kind, tuple[tuple[tuple[float, float], ...], ...]] = {  # An outline, then the lines cut in it.
    Kind.KING: (CROWN, ((-8, 3), (8, 3))),
    Kind.LIGHT_INFANTRY: (SWORD,),
    Kind.HEAVY_INFANTRY: (SHIELD, ((0, -6), (0, 6.5)), ((-4.6, -2), (4.6, -2))),
    Kind.LIGHT_CAVALRY: (HORSE, EYE),
    Kind.HEAVY_CAVALRY: (HORSE, EYE, ((-2, 3), (8, 0)), ((-4, 6.5), (8, 4))),
}


def token_shape(side: Side, reach: float) -> QPainterPath:
    return disc(0, 0, reach) if side is Side.SPALCIA else box(around(0, 0, reach * 0.92), reach * 0.2)


def draw_token(painter: QPainter, side: Side, kind: Kind, bearing: Bearing = "ready") -> None:
    """Heavy units are dark, with a thick rim."""
    body = token_shape(side, 0.34)
    colour = QColor(SIDE_COLOURS[side]).darker(150 if FACTS[kind].heavy else 100)
    metal = GOLD if kind is Kind.KING else IVORY
    stroke(painter, body, SHADOW, 0.1)
    fill(painter, body, colour)
    if bearing == "hidden":
        stroke(painter, body, theme.SECRET, 0.07, dashed=True)
    else:
        stroke(painter, body, metal, 0.06 if FACTS[kind].heavy or kind is Kind.KING else 0.02)
    outline, *engravings = EMBLEMS[kind]
    with placed(painter, QPointF(), 0.0225, 40 * (outline is SWORD)):
        fill(painter, polygon(*outline), metal)
        for engraving in engravings:
            stroke(painter, line(*engraving), colour, 1.6)


def draw_icon(side: Side, kind: Kind, painter: QPainter, place: QRectF) -> None:
    with placed(painter, place.center(), place.height()):
        draw_token(painter, side, kind)


@lru_cache(maxsize=512)
def sprite(side: Side, kind: Kind, facing: Facing, number: int, bearing: Bearing, pixels: int) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with painting(picture) as painter:
        middle = QPointF(pixels / 2, pixels / 2)
        with placed(painter, middle, pixels, DEGREES[facing]):
            point = polygon((-0.29, -0.2), (0, -0.52), (0.29, -0.2))
            stroke(painter, point, SHADOW, 0.04)
            fill(painter, point, GOLD if kind is Kind.KING else IVORY)
        with placed(painter, middle, pixels * 0.88):
            draw_token(painter, side, kind, bearing)
        if bearing == "moved":
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(picture.rect(), theme.faded(SHADOW, 0.5))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            badge(painter, around(pixels * 0.17, pixels * 0.83, pixels * 0.15), "✓")
        if number and kind is not Kind.KING:
            badge(painter, around(pixels * 0.83, pixels * 0.83, pixels * 0.15), str(number))
    return picture.copy()  # The original keeps its paint engine, which is larger than its pixels.


def badge(painter: QPainter, place: QRectF, words: str) -> None:
    fill(painter, box(place, place.width() / 2), SHADOW)
    write(painter, place, words, place.height() * 0.88, IVORY, bold=True)


def draw_piece(painter: QPainter, place: QRectF, piece: Piece) -> None:
    unit, pixels = piece.unit, round(place.width() * painter.device().devicePixelRatioF())
    picture = sprite(unit.side, unit.kind, unit.facing, unit.number, piece.bearing, pixels)
    painter.setOpacity(0.8 if piece.bearing == "planned" else 1)
    painter.drawPixmap(place, picture, QRectF(picture.rect()))
    painter.setOpacity(1)
