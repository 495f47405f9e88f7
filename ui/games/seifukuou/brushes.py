"""What painting does to a map. Every stroke leaves one that can be played, or is refused."""

from engine.seifukuou.board import PLAIN, PLAIN_MARK, Board, Terrain
from engine.seifukuou.names import SIDES
from engine.seifukuou.squares import COLUMNS, ROW_COUNT, Side, Square
from engine.text import Text

CASTLE, ENTRY = "castle", "entry"  # Any other brush is a terrain's mark.
USUAL = {
    PLAIN_MARK: (Text("Plain", "平地"), PLAIN),
    "f": (Text("Forest", "森"), Terrain(cost=2, defence=1)),
    "h": (Text("Hill", "丘"), Terrain(cost=2, defence=2)),
    "~": (Text("River", "川"), Terrain(cost=2, defence=-1)),
    "=": (Text("Bridge", "橋"), Terrain(cost=1)),
    "^": (Text("Mountain", "山"), Terrain(passable=False)),
}

BACK_ROW = Text("A castle stands on row 1 or row 13.", "城は1行目か13行目に置きます。")
IN_TERRITORY = Text(
    "An entry square lies in a side's territory: rows 1 to 5, or 9 to 13.",
    "出撃エリアは領土（1〜5行、9〜13行）の中に置きます。",
)
IMPASSABLE = Text("The castle at {at} needs passable ground.", "{at}の城は通行できる地形に置きます。")
LAST_ENTRY = Text("{side} needs one entry square at least.", "{side}の出撃エリアには1マス以上必要です。")


def opposite(at: Square) -> Square:
    """The same square, as the other side sees the floor."""
    return Square(ROW_COUNT + 1 - at.row, len(COLUMNS) + 1 - at.column)


def figures(board: Board, mark: str) -> Terrain:
    return board.terrain.get(mark) or USUAL[mark][1]


def is_entry(board: Board, at: Square) -> bool:
    return any(at in squares for squares in board.entry.values())


def with_figures(board: Board, mark: str, terrain: Terrain) -> Board | Text:
    return sound(board.but(terrain={**board.terrain, mark: terrain}))


def with_ground(board: Board, at: Square, mark: str) -> Board | Text:
    rows, place = list(board.rows), ROW_COUNT - at.row
    rows[place] = rows[place][: at.column - 1] + mark + rows[place][at.column :]
    painted = board.but(rows=tuple(rows))
    return painted if mark == PLAIN_MARK else with_figures(painted, mark, figures(board, mark))


def with_castle(board: Board, at: Square) -> Board | Text:
    """If it moves onto an entry square, the square that it leaves becomes one."""
    side = next((side for side in Side if side.back_row == at.row), None)
    if not side:
        return BACK_ROW
    entry = {board.castles[side] if square == at else square for square in board.entry[side]}
    return sound(
        board.but(castles={**board.castles, side: at}, entry={**board.entry, side: tuple(sorted(entry))})
    )


def with_entry(board: Board, at: Square, on: bool) -> Board | Text:
    side = next((side for side in Side if at.row in side.rows), None)
    if not side:
        return IN_TERRITORY
    entry = {*board.entry[side], at} if on else set(board.entry[side]) - {at}
    return (
        board.but(entry={**board.entry, side: tuple(sorted(entry))})
        if entry
        else LAST_ENTRY(side=SIDES[side])
    )


def sound(board: Board) -> Board | Text:
    blocked = (at for at in board.castles.values() if not board.ground(at).passable)
    return next((IMPASSABLE(at=at) for at in blocked), board)
