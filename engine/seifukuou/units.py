"""The kinds of unit, with every fact about each in one table, and a unit on the floor."""

from typing import NamedTuple

from engine.seifukuou.squares import Facing, Side, Square
from engine.text import Text
from engine.values import Value, Word


class Figures(NamedTuple):
    strength: int
    move: int
    cost: int


class Kind(Word):
    KING = "king"
    LIGHT_INFANTRY = "light_infantry"
    HEAVY_INFANTRY = "heavy_infantry"
    LIGHT_CAVALRY = "light_cavalry"
    HEAVY_CAVALRY = "heavy_cavalry"

    @property
    def strength(self) -> int:
        return FIGURES[self].strength

    @property
    def move(self) -> int:
        return FIGURES[self].move

    @property
    def cost(self) -> int:
        return FIGURES[self].cost


class _Facts(NamedTuple):
    name: Text
    letters: Text  # For a printed map.
    figures: Figures
    heavy: bool = False


FACTS = {
    Kind.KING: _Facts(Text("king", "王"), Text("K", "王"), Figures(7, 3, 0)),
    Kind.LIGHT_INFANTRY: _Facts(Text("light infantry", "軽装歩兵"), Text("LI", "軽歩"), Figures(3, 3, 20)),
    Kind.HEAVY_INFANTRY: _Facts(
        Text("heavy infantry", "重装歩兵"), Text("HI", "重歩"), Figures(5, 2, 40), heavy=True
    ),
    Kind.LIGHT_CAVALRY: _Facts(Text("light cavalry", "軽装騎兵"), Text("LC", "軽騎"), Figures(4, 5, 60)),
    Kind.HEAVY_CAVALRY: _Facts(
        Text("heavy cavalry", "重装騎兵"), Text("HC", "重騎"), Figures(6, 4, 80), heavy=True
    ),
}
FIGURES = {kind: facts.figures for kind, facts in FACTS.items()}
FOR_SALE = tuple(kind for kind in Kind if kind is not Kind.KING)
CHEAPEST = min(kind.cost for kind in FOR_SALE)


class Unit(Value):
    side: Side
    kind: Kind
    at: Square
    facing: Facing
    # Counts a side's units of one kind in the order they are first seen, so that no gap betrays
    # an ambusher. It is 0 while the unit is secret.
    number: int = 0
