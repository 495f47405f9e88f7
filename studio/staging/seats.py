"""All that a seat's podium, page or stand-in may know of the show, and do in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from engine.contract import AnyState, Command, Prompt
from engine.text import Text


@dataclass(frozen=True, slots=True)
class OpenPrompt:
    prompt: Prompt
    id: str  # Used up by one accepted answer. It counts nobody else's inputs.


class Idea(Protocol):
    """What an adviser suggests, in a game's own terms."""

    def applies(self, view: Any) -> bool:
        """Whether it still makes sense in the seat's view."""

    def is_followed_by(self, order: Command) -> bool: ...

    def is_ended_by(self, order: Command) -> bool: ...


@dataclass(frozen=True, slots=True)
class Suggestion:
    number: int  # Counted for each seat apart.
    idea: Idea


@dataclass(frozen=True, slots=True)
class SeatPicture:
    seat: str
    view: AnyState  # The seat's view of what has aired, with its own later doings.
    open: OpenPrompt | None  # None too while news that the seat must hear first has yet to air.
    names: Mapping[str, Text]  # Every seat's guest.
    advice: Suggestion | None = None  # From the seat's own adviser.


class Seats(Protocol):
    def picture(self, seat: str) -> SeatPicture: ...

    def enter(self, command: Command, *, source: str, prompt_id: str | None) -> Text | None:
        """Give a command. The result is None if it was accepted, or else why not."""

    def dismiss(self, seat: str, number: int) -> None:
        """Turn down the adviser's suggestion of that number."""

    def watch(self, changed: Callable[[], None]) -> None:
        """Call back after anything has changed, which may be nothing that a given seat can see."""
