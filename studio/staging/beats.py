"""How one event goes on air."""

from dataclasses import dataclass
from typing import Literal

from engine.contract import Event
from engine.text import Text

# Whether the show is running. Beats air only while it is live.
Mode = Literal["live", "held", "stopped", "break"]
# What an editor, or an operator about to rewind, should know of a beat.
Marker = Literal["turn", "battle", "reveal", "throw", "peek", "ruling", "end"]


@dataclass(frozen=True, slots=True)
class Beat:
    label: Text  # A few words, for the GO button. They do not give the result away.
    dwell: float = 1.0  # Seconds before the next beat may follow by itself.
    on_go: bool = False
    after_floor: bool = False
    marker: Marker | None = None
    pause: float = 0.0  # Seconds before it airs, once nothing else is in its way.


@dataclass(frozen=True, slots=True)
class Teaser:
    """A part of an event that airs ahead of the whole, for suspense: one card turned, or one die."""

    line: Text
    event: Event | None = None  # As much of the event as is known by now, if that changes the position.
    die: tuple[Literal["red", "blue"], int] | None = None
    rolling: bool = False  # The dice start to roll, where no rig is throwing them now.


RULING = Beat(Text("A ruling", "裁定"), dwell=0.2, marker="ruling")
