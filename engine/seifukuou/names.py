"""What people call the sides, the units and the directions."""

from engine.seifukuou.squares import Facing, Side
from engine.seifukuou.units import Kind, Unit
from engine.text import BLUE, EAST, NORTH, RED, SOUTH, WEST, Text

SIDES = {Side.SPALCIA: Text("Spalcia", "スパルキア"), Side.GAIAS: Text("Gaias", "ガイアス")}
COLOURS = {Side.SPALCIA: RED, Side.GAIAS: BLUE}
KINDS = {
    Kind.KING: Text("king", "王"),
    Kind.LIGHT_INFANTRY: Text("light infantry", "軽装歩兵"),
    Kind.HEAVY_INFANTRY: Text("heavy infantry", "重装歩兵"),
    Kind.LIGHT_CAVALRY: Text("light cavalry", "軽装騎兵"),
    Kind.HEAVY_CAVALRY: Text("heavy cavalry", "重装騎兵"),
}
FACINGS = {Facing.N: NORTH, Facing.E: EAST, Facing.S: SOUTH, Facing.W: WEST}


def unit_at(unit: Unit) -> Text:
    """As in "light cavalry at C5"."""
    return Text("{kind} at {at}", "{at}の{kind}")(kind=KINDS[unit.kind], at=unit.at)


def call_sign(unit: Unit) -> Text:
    """As in "Red heavy cavalry 2"."""
    numbered = unit.number and unit.kind is not Kind.KING
    name = (
        Text("{colour} {kind} {n}", "{colour}の{kind}{n}")
        if numbered
        else Text("{colour} {kind}", "{colour}の{kind}")
    )
    return name(colour=COLOURS[unit.side], kind=KINDS[unit.kind], n=unit.number)
