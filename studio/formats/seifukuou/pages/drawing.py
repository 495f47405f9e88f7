"""A position as a printed map. Sides differ in shape as well as colour, and a hidden unit is an outline."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from engine.seifukuou.board import PLAIN_MARK, Board
from engine.seifukuou.names import KINDS, SIDES
from engine.seifukuou.squares import COLUMNS, DEGREES, ROW_COUNT, SQUARES, Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FACTS, Kind, Unit
from engine.text import Language, Text, joined, labelled
from studio.contract.format import Setting
from studio.contract.svg import INK, canvas, shape, write
from studio.formats.seifukuou.landscape import LOOK_NAMES, Look, look
from studio.formats.seifukuou.wording.rule_book import figures, ground

CELL, MARGIN = 28, 18
WIDTH, HEIGHT = CELL * len(COLUMNS), CELL * ROW_COUNT
GROUND: dict[Look, str] = {
    "plain": "#f1ecd9",
    "water": "#a9cfea",
    "bridge": "#c9a97c",
    "forest": "#a5c79a",
    "hill": "#dcc892",
    "mountain": "#98938c",
    "rough": "#d3cdb8",
}
COLOURS = {Side.SPALCIA: "#b3261e", Side.GAIAS: "#1c4fa1"}
CORNERS = {Side.SPALCIA: 10, Side.GAIAS: 2}
RESERVE = Text("{side}'s reserve: {kinds}", "{side}の援軍：{kinds}")
_FIGHTING = "#ffd84d"
_SHAPES = {
    Side.SPALCIA: Text("{side}'s units are red and round.", "{side}の部隊は赤い丸です。"),
    Side.GAIAS: Text("{side}'s units are blue and square.", "{side}の部隊は青い四角です。"),
}
_POINT = Text(
    "The point shows which way a unit faces: here, east.", "とがった先が部隊の向きです。この例は東向き。"
)
_AMBUSHER = Text(
    "A hidden ambusher. It is drawn small if a unit stands on it.",
    "隠れている伏兵。上に部隊がいるときは小さく描きます。",
)
_IN_BATTLE = Text("The squares of the battle being fought.", "戦闘中の部隊がいるマス。")
_CASTLE = Text("{side}'s castle.", "{side}の城。")


def draw(view: Game, _: Setting, language: Language) -> Element:
    reserves = [(Side(side), kept.reserve) for side, kept in view.secrets.items() if kept.reserve]
    picture = canvas(MARGIN + WIDTH + 2, HEIGHT + MARGIN + 14 * len(reserves))
    draw_board(picture, view.public.board)
    if battle := view.public.battle:
        for unit in (*battle.attackers, battle.defender):
            _draw_ground(picture, view.public.board, unit.at, _FIGHTING)
    for unit, hidden in view.known_units():
        draw_unit(picture, unit, language, hidden=hidden, shares=hidden and unit.at in view.public.units)
    for index, (side, kinds) in enumerate(reserves):
        words = RESERVE(side=SIDES[side], kinds=joined(FACTS[kind].letters for kind in kinds))
        write(picture, MARGIN + WIDTH / 2, HEIGHT + MARGIN + 10 + 14 * index, words.into(language))
    return picture


def key(view: Game, language: Language) -> Iterator[tuple[Element, Text]]:
    board, at = view.public.board, Square(ROW_COUNT, 1)
    sample = Unit(side=Side.SPALCIA, kind=Kind.KING, at=at, facing=Facing.N)

    def swatch(unit: Unit | None = None, *, hidden: bool = False, **style: object) -> Element:
        picture = _swatch(at)
        draw_square(picture, at, **{"fill": GROUND["plain"], **style})
        if unit:
            _draw_piece(picture, unit, language, hidden=hidden, shares=False)
        return picture

    for side in Side:
        yield swatch(sample.but(side=side)), _SHAPES[side](side=SIDES[side])
    yield swatch(sample.but(facing=Facing.E)), _POINT
    for kind in Kind:
        yield swatch(sample.but(kind=kind)), figures(kind).text
    if view.secrets and view.public.options.ambush:
        yield swatch(sample.but(kind=Kind.LIGHT_INFANTRY), hidden=True), _AMBUSHER
    yield swatch(fill=_FIGHTING), _IN_BATTLE
    for side in Side:
        yield swatch(stroke=COLOURS[side], stroke_width=2), _CASTLE(side=SIDES[side])
    for mark, square in sorted({board.mark(each): each for each in SQUARES}.items()):
        picture = _swatch(square)
        _draw_ground(picture, board, square)
        yield picture, labelled(LOOK_NAMES[look(board, square)], ground(mark, board.ground(square)).text)


def _swatch(at: Square) -> Element:
    """A picture of that one square."""
    (x, y), picture = corner(at), canvas(CELL, CELL)
    picture.set("viewBox", f"{x - 1} {y - 1} {CELL + 2} {CELL + 2}")
    return picture


def _draw_ground(picture: Element, board: Board, at: Square, fill: str = "") -> None:
    """With its mark, since colours alone are lost in black and white."""
    draw_square(picture, at, fill=fill or GROUND[look(board, at)])
    if (mark := board.mark(at)) != PLAIN_MARK:
        x, y = corner(at)
        write(picture, x + 4, y + 8, mark, 8)


def corner(at: Square) -> tuple[int, int]:
    return MARGIN + (at.column - 1) * CELL, (ROW_COUNT - at.row) * CELL


def draw_square(picture: Element, at: Square, **style: object) -> None:
    x, y = corner(at)
    shape(picture, "rect", x=x, y=y, width=CELL, height=CELL, **style)


def draw_board(picture: Element, board: Board) -> None:
    shape(picture, "rect", x=MARGIN, width=WIDTH, height=HEIGHT, fill=GROUND["plain"])
    for at in SQUARES:
        if look(board, at) != "plain":
            _draw_ground(picture, board, at)
    across = "".join(f"M{MARGIN} {row * CELL}h{WIDTH}" for row in range(ROW_COUNT + 1))
    down = "".join(f"M{MARGIN + column * CELL} 0v{HEIGHT}" for column in range(len(COLUMNS) + 1))
    shape(picture, "path", d=across + down, stroke=INK, stroke_opacity=0.2)
    for side, castle in board.castles.items():
        draw_square(picture, castle, fill="none", stroke=COLOURS[side], stroke_width=2)
    for row in range(1, ROW_COUNT + 1):
        write(picture, MARGIN / 2, corner(Square(row, 1))[1] + 18, str(row), 10)
    for column, letter in enumerate(COLUMNS, start=1):
        write(picture, corner(Square(1, column))[0] + CELL / 2, HEIGHT + 13, letter, 10)


def draw_unit(picture: Element, unit: Unit, language: Language, *, hidden: bool, shares: bool) -> None:
    piece = _draw_piece(picture, unit, language, hidden=hidden, shares=shares)
    shape(piece, "title").text = f"{KINDS[unit.kind].into(language)} {unit.at}"


def _draw_piece(picture: Element, unit: Unit, language: Language, *, hidden: bool, shares: bool) -> Element:
    """An ambusher that lies under another unit is drawn small, in the square's corner."""
    (x, y), colour = corner(unit.at), COLOURS[unit.side]
    place = f"translate({x + 23} {y + 23}) scale(.65)" if shares else f"translate({x + 14} {y + 14})"
    piece = shape(picture, "g", transform=place)
    shape(piece, "path", d="M-5-9L0-14.5L5-9z", fill=colour, transform=f"rotate({DEGREES[unit.facing]})")
    style = {"fill": "#fff", "stroke": colour, "stroke_dasharray": "3 2"} if hidden else {"fill": colour}
    shape(piece, "rect", x=-10, y=-10, width=20, height=20, rx=CORNERS[unit.side], **style)
    write(piece, 0, 3.3, FACTS[unit.kind].letters.into(language), 9, fill=colour if hidden else "#fff")
    return piece
