"""What a journal holds: a header, then entries. Released fields keep their names and meanings."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from engine.text import NOTHING, Text
from engine.values import Value
from studio.config.order import Order
from studio.config.plan import Plan
from studio.staging.beats import Marker, Mode
from studio.staging.calls import Call, Mark

DiceSource = Literal["rig", "simulated", "hand"]


class Header(Value):
    show_id: str
    rehearsal: bool
    plan: Plan
    utc_offset: int = Field(default=0, gt=-86400, lt=86400)  # Seconds: the studio's time zone at the start.


class Throw(Value):
    number: int
    source: DiceSource


class Decided(Value):
    """An accepted command, with all that followed from it."""

    kind: Literal["decided"] = "decided"
    command: dict[str, Any]
    events: tuple[tuple[str, dict[str, Any]], ...]  # Each with its class's name.
    throw: Throw | None = None
    sealed: Text = NOTHING  # What the entry's line leaves out because it is secret.


class Aired(Value):
    """Written before the beat's cues go out, so that none is ever sent twice."""

    kind: Literal["aired"] = "aired"
    entry: int
    event: int
    take: int
    marker: Marker | None = None


class Teased(Value):
    """One more part of the next beat has aired. Like `Aired`, it is written before the cues go out."""

    kind: Literal["teased"] = "teased"


class Segued(Value):
    """The programme moves on: to a segment, a break, the story so far, back from those, or to its end."""

    kind: Literal["segued"] = "segued"
    to: Literal["segment", "break", "recap", "back", "end"]
    segment: str = ""
    retake: bool = False  # Out of its turn. The segment that it interrupts is still to be finished.


class OrderSet(Value):
    """The running order from now on, after a move, a skip or an edit of the show file."""

    kind: Literal["order_set"] = "order_set"
    order: Order
    skipped: tuple[str, ...] = ()


class Called(Value):
    kind: Literal["called"] = "called"
    calls: tuple[Call, ...]
    floor: tuple[Mark, ...] | None = None  # If given, open calls are dropped and people are taken to be here.
    before: str | None = None  # An open call that these go ahead of. They leave everybody's mark as it was.
    casting: int = 1  # Which rules gave out the roles, so that a resumed show keeps its cast.


class Arrived(Value):
    kind: Literal["arrived"] = "arrived"
    calls: tuple[str, ...]


class Reopened(Value):
    """Calls that were confirmed by mistake are open again, under the same ids."""

    kind: Literal["reopened"] = "reopened"
    calls: tuple[str, ...]


class ThrowAsked(Value):
    """Written before the rig hears of it."""

    kind: Literal["throw_asked"] = "throw_asked"
    throw: Throw


class ThrowRead(Value):
    """A reading that does not count yet. A rig that only throws gives no faces."""

    kind: Literal["throw_read"] = "throw_read"
    number: int
    faces: tuple[int, int] | None


class ThrowVoided(Value):
    kind: Literal["throw_voided"] = "throw_voided"
    number: int
    reason: Text


class Rewound(Value):
    kind: Literal["rewound"] = "rewound"
    before: int  # This entry's command, and all after it, no longer stand.
    reason: str
    dice_stand: bool
    take: int


class PickedUp(Value):
    """The beats from `first` up to `last` air again. Both count the events that stand."""

    kind: Literal["picked_up"] = "picked_up"
    first: int
    last: int
    take: int


class Returned(Value):
    kind: Literal["returned"] = "returned"


class ModeSet(Value):
    kind: Literal["mode_set"] = "mode_set"
    mode: Mode


class Noted(Value):
    """Anything else that the record, or a resumed show, needs: a look at secrets, an override, a token."""

    kind: Literal["noted"] = "noted"
    topic: str
    detail: Mapping[str, Any] = {}


Body = (
    Decided
    | Aired
    | Teased
    | Segued
    | OrderSet
    | Called
    | Arrived
    | Reopened
    | ThrowAsked
    | ThrowRead
    | ThrowVoided
    | Rewound
    | PickedUp
    | Returned
    | ModeSet
    | Noted
)
BODIES: TypeAdapter[Body] = TypeAdapter(Annotated[Body, Field(discriminator="kind")])


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    time: float  # Seconds since the epoch.
    source: str
    body: Body
    line: Text  # For people. It holds no secret, and is empty for routine entries.
