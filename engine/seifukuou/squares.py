"""Squares, directions and the two sides' places on the floor."""

from typing import Any, NamedTuple

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from engine.text import Text
from engine.values import Invalid, Word, as_typed

COLUMNS = "ABCDEFGHIJK"
ROW_COUNT = 13

_NO_SQUARE = Text(
    "{name} is not a square. Squares run from A1 to K13",
    "{name}というマスはありません。マスはA1からK13までです",
)


class Facing(Word):
    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def opposite(self) -> "Facing":
        return _OPPOSITES[self]


DEGREES = {Facing.N: 0, Facing.E: 90, Facing.S: 180, Facing.W: 270}
_OPPOSITES = {Facing.N: Facing.S, Facing.E: Facing.W, Facing.S: Facing.N, Facing.W: Facing.E}
_STEPS = {Facing.N: (1, 0), Facing.E: (0, 1), Facing.S: (-1, 0), Facing.W: (0, -1)}
_DIRECTIONS = {step: facing for facing, step in _STEPS.items()}


class Square(NamedTuple):
    """Sorts by row, then column: the order that the rules use to break ties."""

    row: int  # 1 to 13, south to north
    column: int  # 1 to 11, west to east

    def __str__(self) -> str:
        return f"{COLUMNS[self.column - 1]}{self.row}"

    @classmethod
    def parse(cls, name: object) -> "Square":
        if isinstance(name, Square):
            return name
        square = isinstance(name, str) and (_NAMED.get(name) or _NAMED.get(as_typed(name).upper()))
        if not square:
            raise Invalid(_NO_SQUARE(name=f"{name!r:.40}"))
        return square

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        as_name = core_schema.to_string_ser_schema(when_used="always")
        return core_schema.no_info_plain_validator_function(cls.parse, serialization=as_name)

    @property
    def neighbours(self) -> tuple["Square", ...]:
        return _NEIGHBOURS[self]

    def step(self, facing: Facing) -> "Square":
        """The next square that way, which may be off the floor."""
        rows, columns = _STEPS[facing]
        return Square(self.row + rows, self.column + columns)

    def distance_to(self, other: "Square") -> int:
        return abs(self.row - other.row) + abs(self.column - other.column)

    def direction_to(self, neighbour: "Square") -> Facing:
        return _DIRECTIONS[neighbour.row - self.row, neighbour.column - self.column]


SQUARES = tuple(Square(row + 1, column + 1) for row in range(ROW_COUNT) for column in range(len(COLUMNS)))
_NAMED = {str(at): at for at in SQUARES}
_ON_FLOOR = frozenset(SQUARES)
_NEIGHBOURS = {at: tuple(sorted(_ON_FLOOR.intersection(map(at.step, Facing)))) for at in SQUARES}


class Side(Word):
    SPALCIA = "spalcia"
    GAIAS = "gaias"

    @property
    def enemy(self) -> "Side":
        return Side.GAIAS if self is Side.SPALCIA else Side.SPALCIA

    @property
    def forward(self) -> Facing:
        return Facing.N if self is Side.SPALCIA else Facing.S

    @property
    def back_row(self) -> int:
        return 1 if self is Side.SPALCIA else ROW_COUNT

    @property
    def rows(self) -> range:
        """The side's territory."""
        return range(1, 6) if self is Side.SPALCIA else range(9, 14)
