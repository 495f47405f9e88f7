"""A side's unfinished work, which its page keeps between taps."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from engine.seifukuou.commands import Attack, Placement
from engine.seifukuou.squares import SQUARES, Facing, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind
from engine.values import Value

FLOORFUL = Field(max_length=len(SQUARES))


class Activity(StrEnum):
    HOME = auto()
    AMBUSH = auto()
    RESERVE = auto()
    FINISH = auto()
    MOVE = auto()
    RECRUIT = auto()
    REVEAL = auto()
    CALL_RESERVE = auto()
    BATTLES = auto()
    RESIGN = auto()


class Draft(Value):
    """From `facing` on, the fields bear the names that they have in the engine's drafts."""

    occasion: str = ""  # What it was made for: a half-turn, or the deployment that it would replace.
    step: Activity = Activity.HOME
    kind: Kind | None = None  # What the next tap on the map puts there.
    at: Square | None = None  # The square in question.
    traced: bool = False  # The route was last changed by a single step.
    unconfirmed: bool = False  # The army differs from the one confirmed, or did so at dawn.
    facing: Facing | None = None
    route: Annotated[tuple[Square, ...], FLOORFUL] = ()
    attacks: Annotated[tuple[Attack, ...], FLOORFUL] = ()
    units: Annotated[tuple[Placement, ...], FLOORFUL] = ()
    ambush: Placement | None = None
    reserve: Annotated[tuple[Kind, ...], FLOORFUL] = ()


def half_turn(view: Game) -> str:
    """The occasion of a draft that is made after dawn."""
    return f"{view.public.turn} {view.public.active}"
