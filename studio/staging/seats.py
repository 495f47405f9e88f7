"""All that a seat's podium, page or stand-in may know of the show, and do in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from engine.contract import AnyState, Command, Prompt
from engine.text import Text


@dataclass(frozen=True, slots=True)
class OpenPrompt:
    prompt: Prompt
    id: str  # Used up by one accepted answer. It counts nobody else's inputs.


@dataclass(frozen=True, slots=True)
class SeatPicture:
    seat: str
    view: AnyState  # The seat's view of what has aired, with its own later doings.
    open: OpenPrompt | None  # None too while news that the seat must hear first has yet to air.
    names: Mapping[str, Text]  # Every seat's guest.


class Seats(Protocol):
    def picture(self, seat: str) -> SeatPicture: ...

    def enter(self, command: Command, *, source: str, prompt_id: str | None) -> Text | None:
        """Give a command. The result is None if it was accepted, or else why not."""

    def watch(self, changed: Callable[[], None]) -> None:
        """Call back after anything has changed, which may be nothing that a given seat can see."""
