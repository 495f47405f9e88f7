"""What each part of the studio believes of a Seifukuou position, read from where it ends up."""

from contextlib import suppress

from engine.seifukuou.squares import SQUARES
from studio.formats.seifukuou.cues.levels import Square as SquareLevel
from tests.clock import until

SIDES = {"spalcia": "r", "gaias": "b"}  # With the colour of their lamps.
STATE = "/seifukuou/state/"


def pieces(units):
    return {str(unit.at): f"{unit.side}/{unit.kind} {unit.facing}" for unit in units}


def level(production, name, kind=None):
    """As a graphics machine last heard it, over UDP."""
    heard = [params for address, *params in production.osc.messages if address == STATE + name]
    return dict(zip(kind.model_fields, heard[-1], strict=True)) if kind else heard[-1][0]


def on_graphics(production):
    latest = {address: params for address, *params in production.osc.messages if "/state/square/" in address}
    squares = [dict(zip(SquareLevel.model_fields, params, strict=True)) for params in latest.values()]
    assert len(squares) == len(SQUARES)
    return {at["square"]: "{side}/{kind} {facing}".format(**at) for at in squares if at["side"] != "none"}


def on_floor(production):
    return {mark.place: f"{mark.costume} {mark.pose}" for mark in production.show.crew.marks.values()}


def squares_by_cell(side):
    """Gaias sits at the north end."""
    return [str(at) for at in (SQUARES if side == "spalcia" else SQUARES[::-1])]


def on_podium(production, side):
    """The squares on which its own pieces stand, and those whose lamps show an enemy."""
    podium, squares = production.devices.sim_podiums[side], squares_by_cell(side)
    (enemy,) = (lamp for other, lamp in SIDES.items() if other != side)
    lit = {squares[cell] for cell, lamp in enumerate(podium.frame.lamps) if lamp.lower() == enemy}
    return {squares[cell] for cell in podium.occupied}, lit


def for_podium(position, side):
    own = {at for at, piece in position.items() if piece.startswith(side)}
    return own, set(position) - own


async def agree(operator, game, *, air=None, floor=None, podiums=tuple(SIDES)):
    """Everything shows `game`, but for the parts that are told to show something else."""
    production = operator.production
    air = game if air is None else air
    wanted = {"engine": game, "console": air, "graphics": air, "floor": air if floor is None else floor}
    wanted |= {side: for_podium(game, side) for side in podiums}

    def found():
        return {
            "engine": pieces(operator.game.public.units.values()),
            "console": pieces(piece.unit for piece in operator.stage.map.scene.pieces),
            "graphics": on_graphics(production),
            "floor": on_floor(production),
            **{side: on_podium(production, side) for side in podiums},
        }

    with suppress(TimeoutError):  # The assertion says what differs.
        await until(lambda: found() == wanted)
    assert found() == wanted
    await operator.settled()
