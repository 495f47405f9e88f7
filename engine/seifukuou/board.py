"""A map: terrain, castles and entry areas."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, StrictBool, StrictInt, ValidationInfo, field_validator, model_validator

from engine.seifukuou.squares import COLUMNS, ROW_COUNT, SQUARES, Side, Square
from engine.text import Text
from engine.values import Invalid, Value

PLAIN_MARK = "."
CASTLE_COLUMN = COLUMNS.index("F") + 1
AMBUSH_RANGE = range(1, 6)

_ROW_COUNT = Text(
    "a map has {needed} rows, and this has {count}", "地図は{needed}行にしてください。今は{count}行です"
)
_ROW_LENGTH = Text(
    "row {row} has {count} marks, and needs {needed}",
    "地図の行{row}の記号が{count}個です。{needed}個にしてください",
)
_LONG_MARK = Text(
    "a mark is one character, and {mark!r:.40} is not", "記号は1文字です。{mark!r:.40}は使えません"
)
_ALWAYS_PLAIN = Text(
    'the mark "{mark}" is always plain ground. Use another mark',
    "記号「{mark}」は常に平地です。別の記号を使ってください",
)
_STRAY_CASTLE = Text(
    "{side}'s castle is at {at}, and must be on row {row}",
    "{side}の城が{at}にあります。行{row}に置いてください",
)
_STRAY_ENTRY = Text("{at} is outside {side}'s territory", "{at}は{side}の陣地の外です")
_ENTRY_TWICE = Text("{at} is listed twice for {side}", "{side}に{at}が2回書かれています")
_UNKNOWN_MARK = Text(
    'the mark "{mark}" at {at} is not listed under terrain', "{at}の記号「{mark}」がterrainにありません"
)
_CASTLE_CUT_OFF = Text(
    "{side}'s castle at {at} is on impassable ground", "{side}の城（{at}）が通行できない地形の上にあります"
)


class Terrain(Value):
    cost: Annotated[StrictInt, Field(ge=1)] = 1
    defence: StrictInt = 0
    passable: StrictBool = True


PLAIN = Terrain()


class Board(Value):
    rows: tuple[str, ...] = (PLAIN_MARK * len(COLUMNS),) * ROW_COUNT  # Row 13 first, as it is drawn.
    terrain: Mapping[str, Terrain] = {}
    castles: Mapping[Side, Square] = Field(default={}, validate_default=True)
    entry: Mapping[Side, tuple[Square, ...]] = Field(default={}, validate_default=True)

    def mark(self, square: Square) -> str:
        return self.rows[ROW_COUNT - square.row][square.column - 1]

    def ground(self, square: Square) -> Terrain:
        return self.terrain.get(self.mark(square), PLAIN)

    def territory(self, side: Side) -> list[Square]:
        """The side's passable squares."""
        return [square for square in SQUARES if square.row in side.rows and self.ground(square).passable]

    def ambush_squares(self, side: Side) -> list[Square]:
        return [at for at in self.territory(side) if at.distance_to(self.castles[side]) in AMBUSH_RANGE]

    @field_validator("rows")
    @classmethod
    def _rows_fill_the_floor(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        if len(rows) != ROW_COUNT:
            raise Invalid(_ROW_COUNT(needed=ROW_COUNT, count=len(rows)))
        for index, row in enumerate(rows):
            if len(row) != len(COLUMNS):
                raise Invalid(_ROW_LENGTH(row=ROW_COUNT - index, count=len(row), needed=len(COLUMNS)))
        return rows

    @field_validator("terrain")
    @classmethod
    def _marks_are_usable(cls, terrain: Mapping[str, Terrain]) -> Mapping[str, Terrain]:
        for mark in terrain:
            if len(mark) != 1:
                raise Invalid(_LONG_MARK(mark=mark))
        if terrain.get(PLAIN_MARK, PLAIN) != PLAIN:
            raise Invalid(_ALWAYS_PLAIN(mark=PLAIN_MARK))
        return terrain

    @field_validator("castles")
    @classmethod
    def _castles_stand_on_back_rows(cls, given: Mapping[Side, Square]) -> Mapping[Side, Square]:
        castles = {side: given.get(side, Square(side.back_row, CASTLE_COLUMN)) for side in Side}
        for side, castle in castles.items():
            if castle.row != side.back_row:
                raise Invalid(_STRAY_CASTLE(side=side, at=castle, row=side.back_row))
        return castles

    @field_validator("entry")
    @classmethod
    def _entries_lie_in_territory(
        cls, given: Mapping[Side, tuple[Square, ...]], info: ValidationInfo
    ) -> Mapping[Side, tuple[Square, ...]]:
        for side, squares in given.items():
            for index, square in enumerate(squares):
                if square.row not in side.rows:
                    raise Invalid(_STRAY_ENTRY(at=square, side=side))
                if square in squares[:index]:
                    raise Invalid(_ENTRY_TWICE(at=square, side=side))
        castles = info.data.get("castles", {}).values()
        open_squares = [square for square in SQUARES if square not in castles]
        return {
            side: given.get(side, tuple(at for at in open_squares if at.row == side.back_row))
            for side in Side
        }

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for square in SQUARES:
            if self.mark(square) not in (PLAIN_MARK, *self.terrain):
                raise Invalid(_UNKNOWN_MARK(mark=self.mark(square), at=square))
        for side, castle in self.castles.items():
            if not self.ground(castle).passable:
                raise Invalid(_CASTLE_CUT_OFF(side=side, at=castle))
        return self
