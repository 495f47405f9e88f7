"""What a game supplies for its podiums, and the gestures in which a stand-in's plans are made."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.text import Language
from hardware.devices import Key
from studio.podium.handler import Handler
from studio.staging.seats import SeatPicture


class Touch(NamedTuple):
    cell: int
    occupied: bool


Gestures = list[Key | Touch]


@dataclass(frozen=True)
class PodiumKit:
    cells: int
    handler: Callable[[SeatPicture, Language], Handler]
    # The next few gestures towards a command, from whatever state the handler is in. OK comes alone.
    plan: Callable[[Any, Any], Gestures]
    # The touches that put right what the game has changed or, given True, every repair.
    tidy: Callable[[Any, bool], Gestures] = lambda _handler, _everything: []


def select(handler: Handler, value: object) -> Gestures:
    """Towards taking an option of the menu on show, or out of a menu that lacks it."""
    values = [option.value for option in handler.screen.options]
    if value not in values:
        return [Key.BACK]
    distance = values.index(value) - handler.place
    return [Key.DOWN if distance > 0 else Key.UP for _ in range(abs(distance))] or [Key.OK]
