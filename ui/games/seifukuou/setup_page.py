"""What Seifukuou's set-up pages share: the draft's options and map, and a view of that map."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent

from engine.seifukuou.board import Board
from engine.seifukuou.names import SIDES
from engine.seifukuou.setup import Options
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.units import CHEAPEST
from engine.text import Text, verbatim
from studio.protocol.answers import SetupPart
from ui.drawing import box, inset, painting, placed, stroke
from ui.games.seifukuou.map_view import MapView
from ui.games.seifukuou.pieces import IVORY, SIDE_COLOURS, token_shape
from ui.games.seifukuou.scene import Scene
from ui.panels.ready.draft import SetupPage

UNSAVED = Text("not saved", "未保存")
NO_AMBUSHER = Text("With these options no side can buy its ambusher.", "この設定では伏兵を購入できません。")
NO_HIDING = Text(
    "{side} has no passable square near its castle for its ambusher.",
    "{side}の城の近くに伏兵を置けるマスがありません。",
)


class BattlePage(SetupPage):
    @property
    def seats(self) -> Sequence[str]:
        return list(Side)

    @property
    def options(self) -> Options:
        return Options.model_validate(self.draft.chosen.setup["options"])

    @property
    def board(self) -> Board:
        return Board.model_validate(self.draft.chosen.setup["map"])

    @property
    def maps(self) -> dict[str, dict[str, object]]:
        return {part.name: part.table for part in self.draft.chosen.parts if part.key == "map"}

    @property
    def map_name(self) -> str | None:
        return next(
            (name for name, table in self.maps.items() if table == self.draft.chosen.setup["map"]), None
        )

    @property
    def map_words(self) -> Text:
        return verbatim(name) if (name := self.map_name) else UNSAVED

    def keep_map(self, name: str, table: dict[str, object]) -> None:
        """It goes first, since a map goes by the first name that it has."""
        others = (part for part in self.draft.chosen.parts if (part.key, part.name) != ("map", name))
        self.draft.chosen = self.draft.chosen.but(
            parts=(SetupPart(key="map", name=name, table=table), *others)
        )

    def problem(self) -> Text | None:
        options, board = self.options, self.board
        if not options.ambush:
            return None
        if options.budget < CHEAPEST or not options.allows(1):
            return NO_AMBUSHER
        return next((NO_HIDING(side=SIDES[side]) for side in Side if not board.ambush_squares(side)), None)


class PlanView(MapView):
    dragged = Signal(object)  # The square under a held button.

    def __init__(self) -> None:
        super().__init__()
        self._entry = Board().entry
        self._under_brush: Square | None = None

    def show_plan(self, board: Board, cursor: Square | None = None) -> None:
        self._entry, self._under_brush = board.entry, cursor
        self.show_scene(board, Scene(), cursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and (square := self.grid.square_at(event.position())):
            self.dragged.emit(square)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        grid = self.grid
        with painting(self) as painter:
            if self._under_brush:
                stroke(painter, box(inset(grid.rect(self._under_brush), 1), 4), IVORY, grid.side * 0.05)
            for side, squares in self._entry.items():
                for at in squares:
                    with placed(painter, grid.centre(at), grid.side):
                        stroke(painter, token_shape(side, 0.2), QColor(SIDE_COLOURS[side]).lighter(125), 0.06)
