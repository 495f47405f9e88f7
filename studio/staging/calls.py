"""Where people and props stand on the floor, and the calls that move them."""

from collections.abc import Mapping
from typing import Literal

from engine.text import Text, labelled
from engine.values import Value

CallKind = Literal["entrance", "walk", "turn", "fight", "fall", "rise", "exit", "prop", "dress"]


class Mark(Value):
    role: str  # A unit, a gorilla or a prop, for as long as the show lasts.
    who: Text  # Its call sign.
    place: str
    pose: str = ""  # A facing, a card's face, a number of bananas.
    costume: str | None = None  # None for a prop.


class Call(Value):
    kind: CallKind
    mark: Mark  # Where the role is afterwards or, for an exit, where it leaves from.
    task: Text
    route: tuple[str, ...]  # Every place that it needs to itself, in order.
    way_off: str | None = None  # The side of the set by which it enters or leaves.
    performer: str | None = None  # Given if it is for this person, whoever has the role.

    @property
    def text(self) -> Text:
        return labelled(self.mark.who, self.task)


Marks = Mapping[str, Mark]  # Where each role stands.


def carry_out(call: Call, floor: dict[str, Mark]) -> None:
    if call.kind == "exit":
        floor.pop(call.mark.role, None)
    elif call.kind != "dress":
        floor[call.mark.role] = call.mark
