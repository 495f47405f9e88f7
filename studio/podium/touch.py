"""What a game supplies for its podium pages: a screen for each stage of a guest's unfinished work.

Invariants:
- The page keeps the unfinished work, the draft, and sends it with each tap. The show keeps nothing.
- A screen is made from the seat's picture and the draft alone, so it can tell no other seat's secret.
- A draft may be old, or made up. A screen holds only as much of it as still applies.
- A tap gives another draft, or a sentence. Only `confirm` holds a command.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field, SerializeAsAny

from engine.contract import Command
from engine.text import NOTHING, Text
from engine.values import Value
from studio.staging.seats import Idea, SeatPicture

Result = Value | Text  # The next draft, or something to tell the guest.
_MAY_PLAY = Text("You may already play.", "先にプレイを始められます。")


class Button(Value):
    id: str
    label: Text
    then: Result = Field(exclude=True)
    detail: Text = NOTHING
    art: str | None = None
    chosen: bool = False
    barred: bool = False  # A tap only says why.


def button(name: str, label: Text, then: Result, **looks: Any) -> Button:
    return Button(id=name, label=label, then=then, barred=isinstance(then, Text), **looks)


class Group(Value):
    name: str  # For the style sheet.
    buttons: Sequence[Button]
    title: Text = NOTHING


class Confirm(Value):
    label: Text
    command: SerializeAsAny[Command]


class Panel(Value):
    title: Text
    steps: Sequence[Button] = ()
    warning: Text | None = None
    notes: Sequence[Text] = ()
    groups: Sequence[Group] = ()
    aside: Button | None = None  # Back or onward. It stands beside `confirm`, and never in its place.
    confirm: Confirm | None = None

    def buttons(self) -> list[Button]:
        grouped = [each for group in self.groups for each in group.buttons]
        return [*self.steps, *grouped, *([self.aside] if self.aside else [])]


class Screen(Value):
    draft: SerializeAsAny[Value]
    status: Sequence[Text] = ()
    scene: SerializeAsAny[Value] | None = None
    panel: Panel
    on_scene: Callable[[str], Result | None] = Field(default=lambda _: None, exclude=True)

    def tapped(self, name: str) -> Result | None:
        """None for a tap that outran the screen, and met nothing."""
        found = next((each for each in self.panel.buttons() if each.id == name), None)
        return found.then if found else self.on_scene(name)


@dataclass(frozen=True)
class AdviceKit:
    """An adviser's drafts are of the same type as a guest's."""

    screen: Callable[[SeatPicture, Any], Screen]  # The adviser's, given a draft.
    idea: Callable[[SeatPicture, Any], Idea | None]  # What the draft would suggest.
    words: Callable[[Any], Text]  # Given an idea.
    # The guest's draft for an idea, or why not yet. None for one that is only to be noted.
    take: Callable[[SeatPicture, Any], Result | None]


@dataclass(frozen=True)
class TouchKit:
    draft: type[Value]  # With no arguments, the draft of a guest who has done nothing yet.
    screen: Callable[[SeatPicture, Any], Screen]  # Given a draft.
    advice: AdviceKit | None = None  # Without it, an adviser only watches.
    head_start: Text = _MAY_PLAY  # For a guest who is asked for something before the game is on air.
