"""Painting a map, with its terrain, castles and entry squares, and saving it as a file."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.seifukuou.board import PLAIN_MARK, Board
from engine.seifukuou.squares import SQUARES, Facing, Side, Square
from engine.text import NOTHING, Text
from studio.formats.seifukuou.landscape import CONVENTIONAL_MARKS
from studio.protocol.answers import Saved
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import SavePart
from studio.staging import terms
from ui import theme
from ui.actions import Action
from ui.buttons import Buttons
from ui.desk import Desk, Question
from ui.drawing import around, box, fill, placed, stroke
from ui.games.seifukuou import brushes, terrain
from ui.games.seifukuou.brushes import CASTLE, ENTRY, USUAL
from ui.games.seifukuou.pieces import token_shape
from ui.games.seifukuou.setup_page import BattlePage, PlanView
from ui.games.seifukuou.wording import GROUND, IMPASSABLE
from ui.panels.ready.draft import Draft
from ui.panels.ready.page import beside, column
from ui.widgets import Label, scrolling

ARROWS = {"Up": Facing.N, "Right": Facing.E, "Down": Facing.S, "Left": Facing.W}
COSTS, DEFENCES = range(1, 10), range(-9, 10)
FLOORS = {**terrain.FLOORS, "water": "#27506b", "bridge": "#27506b"}

HEADING = Text("Map: {name}", "地図：{name}")
PLACES = {CASTLE: Text("Castle", "城"), ENTRY: Text("Entry", "出撃")}
OWN_MARK = Text('Mark "{mark}"', "記号「{mark}」")
CURSOR = Text("Move the cursor", "カーソルを動かす")
PAINT = Text("Paint the square", "このマスを塗る")
COST = Text("Cost {sign}", "移動コスト{sign}")
DEFENCE = Text("Defence {sign}", "防御{sign}")
MIRROR = Text("Paint both halves", "両陣を対称に塗る")
CLEAR = Text("Clear the map", "白紙に戻す")
SAVE = Text("Save the map", "地図を保存")
NAME_IT = Text("Save the map under what name?", "地図の名前は？")
NAME = Text("A name for the file", "ファイル名")
REPLACE = Text("Replace", "置き換える")
REALLY_REPLACE = Text(
    "There is a map named {name}. Replace it?", "{name}という地図があります。置き換えますか。"
)


def swatch(brush: str, painter: QPainter, place: QRectF) -> None:
    look = CONVENTIONAL_MARKS.get(brush, "plain" if brush in PLACES else "rough")
    with placed(painter, place.center(), place.height() * 0.72):
        fill(painter, box(around(0, 0, 0.5), 0.1), FLOORS.get(look, terrain.GRASS))
        terrain.FEATURES[look](painter, terrain.dice_for(SQUARES[0]))
        if brush == CASTLE:
            terrain.castle(painter, Side.SPALCIA)
        elif brush == ENTRY:
            stroke(painter, token_shape(Side.SPALCIA, 0.25), QColor(theme.RED).lighter(125), 0.08)


class MapPainter(BattlePage):
    title = Text("Map", "地図")
    key = "Ctrl+M"

    def __init__(self, desk: Desk, draft: Draft) -> None:
        super().__init__(desk, draft)
        self._brush, self._cursor, self._mirrored = "f", SQUARES[len(SQUARES) // 2], False
        self._adding = True  # Whether this stroke makes entry squares, or takes them away.
        self._earlier: list[Board] = []
        self._before_stroke = Board()
        self._news = NOTHING
        self.map = PlanView()
        self.map.clicked.connect(lambda at, _: desk.perform(partial(self._begin_stroke, at)))
        self.map.dragged.connect(self._drag)
        self._groups = (Buttons(desk, 2), Buttons(desk, 2, keyed=False), Buttons(desk))
        self._figures = Label(desk, 0.95, theme.DIM)
        self._told = Label(desk, 0.9, theme.GREEN)
        palette, steppers, commands = self._groups
        tools = scrolling(column(palette, self._figures, steppers, commands, self._told))
        self.lay_out_form(beside((self.map, 2), (tools, 1)))

    def opened(self) -> None:
        self._earlier.clear()  # Another map may have been chosen meanwhile.
        super().opened()

    def offers(self, state: ConsoleState) -> Sequence[Action]:
        return [
            *(action for group in self._grouped() for action in group),
            *(
                Action(f"cursor-{key}", CURSOR, key, partial(self._move, way), repeats=True)
                for key, way in ARROWS.items()
            ),
            Action("paint", PAINT, "Return", lambda: self._begin_stroke(self._cursor)),
            *super().offers(state),
        ]

    def draw(self, state: ConsoleState) -> None:
        super().draw(state)
        if self._brush not in self._brushes():
            self._brush = PLAIN_MARK
        self.heading.say(HEADING(name=self.map_words))
        self.map.show_plan(self.board, self._cursor)
        self._figures.say(self._brush_figures())
        self._told.say(self._news if self.map_name else NOTHING)
        for buttons, actions in zip(self._groups, self._grouped(), strict=True):
            buttons.offer(actions)

    def _brushes(self) -> dict[str, Text]:
        own = {mark: OWN_MARK(mark=mark) for mark in self.board.terrain if mark not in USUAL}
        return {**{mark: name for mark, (name, _) in USUAL.items()}, **PLACES, **own}

    def _brush_figures(self) -> Text:
        name = self._brushes()[self._brush]
        if self._brush in PLACES:
            return brushes.BACK_ROW if self._brush == CASTLE else brushes.IN_TERRITORY
        ground = brushes.figures(self.board, self._brush)
        wording = GROUND if ground.passable else IMPASSABLE
        return wording(at=name, cost=ground.cost, defence=f"{ground.defence:+}")

    def _grouped(self) -> tuple[list[Action], ...]:
        palette = [
            Action(
                f"brush-{brush}",
                name,
                str(number) if number < 10 else "",
                partial(setattr, self, "_brush", brush),
                chosen=brush == self._brush,
                icon=partial(swatch, brush),
            )
            for number, (brush, name) in enumerate(self._brushes().items(), 1)
        ]
        adjustable = (
            self._brush not in (PLAIN_MARK, *PLACES) and brushes.figures(self.board, self._brush).passable
        )
        steppers = [
            Action(
                f"{figure}{sign}",
                label(sign=sign),
                f"Alt+{shift}{letter}",
                partial(self._adjust, figure, values, step),
                adjustable,
            )
            for figure, label, letter, values in (
                ("cost", COST, "C", COSTS),
                ("defence", DEFENCE, "D", DEFENCES),
            )
            for sign, shift, step in (("−", "Shift+", -1), ("+", "", 1))
        ]
        commands = [
            Action("mirror", MIRROR, "Alt+Y", self._switch_mirror, chosen=self._mirrored),
            Action("undo-paint", terms.UNDO, "Backspace", self._undo, bool(self._earlier), repeats=True),
            Action("clear-map", CLEAR, "Del", partial(self._change, Board())),
            Action("save-map", SAVE, "Alt+W", partial(self.desk.ask_reason, NAME_IT, SAVE, self._name, NAME)),
        ]
        return palette, steppers, commands

    def _move(self, way: Facing) -> None:
        if self._cursor.step(way) in SQUARES:
            self._cursor = self._cursor.step(way)

    def _switch_mirror(self) -> None:
        self._mirrored = not self._mirrored

    def _begin_stroke(self, at: Square) -> None:
        self._before_stroke, self._adding = self.board, not brushes.is_entry(self.board, at)
        self._paint(at)

    def _drag(self, at: Square) -> None:
        if at != self._cursor:
            self.desk.perform(partial(self._paint, at))

    def _paint(self, at: Square) -> None:
        self._cursor = at
        board = self._painted(self.board, at)
        if self._mirrored and isinstance(board, Board):
            board = self._painted(board, brushes.opposite(at))
        self._change(board, self._before_stroke)

    def _painted(self, board: Board, at: Square) -> Board | Text:
        if self._brush == CASTLE:
            return brushes.with_castle(board, at)
        if self._brush == ENTRY:
            return brushes.with_entry(board, at, self._adding)
        return brushes.with_ground(board, at, self._brush)

    def _adjust(self, figure: str, values: range, step: int) -> None:
        ground = brushes.figures(self.board, self._brush)
        value = min(max(getattr(ground, figure) + step, values[0]), values[-1])
        self._change(brushes.with_figures(self.board, self._brush, ground.but(**{figure: value})))

    def _change(self, board: Board | Text, before: Board | None = None) -> None:
        """A whole stroke is undone at once."""
        if isinstance(board, Text):
            self.desk.refusal = board
        elif board != self.board:
            before = before or self.board
            if not self._earlier or self._earlier[-1] is not before:
                self._earlier.append(before)
            self.draft.set(map=board.model_dump(mode="json"))

    def _undo(self) -> None:
        self.draft.set(map=self._earlier.pop().model_dump(mode="json"))

    def _name(self, name: str) -> None:
        if name in self.maps:
            self.desk.question = Question(
                REALLY_REPLACE(name=name), REPLACE, partial(self._save, name, replace=True)
            )
        else:
            self._save(name, replace=False)

    def _save(self, name: str, *, replace: bool) -> None:
        chosen = self.draft.chosen

        def saved(answer: Saved) -> None:
            self.keep_map(name, chosen.setup["map"])
            self._news = terms.SAVED(path=answer.path)

        self.desk.ask(
            SavePart(show=chosen.show, setup=chosen.setup, key="map", name=name, replace=replace), saved
        )
