"""The floor as one side sees it from its seat: cells, arrow keys and lamps."""

from collections.abc import Iterable

from engine.seifukuou.board import PLAIN, Board
from engine.seifukuou.squares import SQUARES, Facing, Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind
from engine.text import Text
from hardware.devices import Key, Lamp

SIDE_LAMPS = {Side.SPALCIA: Lamp.RED, Side.GAIAS: Lamp.BLUE}
KING_LAMPS = {Side.SPALCIA: Lamp.RED_BLINK, Side.GAIAS: Lamp.BLUE_BLINK}
AMBUSHER = Lamp.MAGENTA
ADVICE = Lamp.MAGENTA_BLINK
OPEN = Lamp.GREEN
ROUTE = Lamp.WHITE
CHOSEN = Lamp.WHITE_BLINK
PUT_ON = Lamp.GREEN_BLINK
TAKE_OFF = Lamp.YELLOW_BLINK

_NORTHWARD = {Key.UP: Facing.N, Key.RIGHT: Facing.E, Key.DOWN: Facing.S, Key.LEFT: Facing.W}
_WAYS = {
    Key.UP: Text("ahead", "前"),
    Key.RIGHT: Text("right", "右"),
    Key.DOWN: Text("back", "後ろ"),
    Key.LEFT: Text("left", "左"),
}


def way_for(side: Side, facing: Facing) -> Text:
    """A facing, as that side's guest would say it."""
    seen = facing if side.forward is Facing.N else facing.opposite
    return next(_WAYS[key] for key, way in _NORTHWARD.items() if way is seen)


class Outlook:
    def __init__(self, side: Side, board: Board) -> None:
        northward = side.forward is Facing.N
        self.side = side
        self.squares = SQUARES if northward else SQUARES[::-1]  # By cell.
        self.cells = {square: cell for cell, square in enumerate(self.squares)}
        self.facings = {key: way if northward else way.opposite for key, way in _NORTHWARD.items()}
        self.arrows = {facing: key for key, facing in self.facings.items()}
        self._ground = [ground_lamp(board, square) for square in self.squares]

    def way(self, facing: Facing) -> Text:
        return way_for(self.side, facing)

    def is_plain(self, square: Square) -> bool:
        return self._ground[self.cells[square]] is Lamp.OFF

    def lit(self, lamp: Lamp, squares: Iterable[Square]) -> dict[int, Lamp]:
        return {self.cells[square]: lamp for square in squares}

    def position(self, view: Game) -> list[Lamp]:
        """Terrain and visible units. The lamp under a unit of the side goes out once it has moved."""
        lamps, field = self._ground.copy(), view.public
        for at, unit in field.units.items():
            own = unit.side is self.side
            colours = KING_LAMPS if unit.kind is Kind.KING and not own else SIDE_LAMPS
            lamps[self.cells[at]] = Lamp.OFF if own and at in field.moved else colours[unit.side]
        return lamps


def ground_lamp(board: Board, square: Square) -> Lamp:
    ground = board.ground(square)
    if square in board.castles.values():
        return Lamp.CYAN_BLINK
    if not ground.passable:
        return Lamp.CYAN
    return Lamp.OFF if ground == PLAIN else Lamp.YELLOW
