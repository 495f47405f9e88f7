"""The base of the ways to look at one line of the history: to explain it, rewind it or pick it up."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from engine.text import NOTHING, Text
from studio.protocol.answers import HistoryLine
from studio.protocol.requests import Request
from ui import theme
from ui.actions import Action
from ui.desk import Desk
from ui.widgets import Row

Found = TypeVar("Found")

MOST_LISTED = 6  # The history marks all of them.
MORE = Text("… and {count} more, marked in the history", "…ほか{count}件（履歴に印があります）")
CREW = Text("The crew will be told ({count})", "クルーへの指示（{count}件）")
NOBODY_MOVES = Text("Everybody is on their mark already.", "全員すでにその位置にいます。")


class Past(NamedTuple):
    """What the stage draws: public views, as the core sends them."""

    position: dict[str, Any]
    other: dict[str, Any] | None = None  # The far side of a ruling, to show what it changed.


class Study(Generic[Found]):
    """Nothing changes until its last action is confirmed, and the show goes on meanwhile."""

    tone = theme.DIM

    def __init__(self, desk: Desk, line: HistoryLine, done: Callable[[], object]) -> None:
        self.desk, self.line, self.done = desk, line, done
        self.found: Found | None = None  # The core's answer to `request`.

    @property
    def request(self) -> Request:
        raise NotImplementedError

    def heading(self, found: Found) -> Text:
        raise NotImplementedError

    def past(self, found: Found) -> Past:
        raise NotImplementedError

    def rows(self, found: Found) -> list[Row]:
        raise NotImplementedError

    def warning(self, found: Found) -> Text:
        return NOTHING

    def actions(self, found: Found) -> Sequence[Sequence[Action]]:
        """Its buttons, row by row."""
        return ()

    def covers(self, line: HistoryLine) -> bool:
        """Whether confirming would touch that line."""
        return False

    def stops(self, standing: Sequence[HistoryLine]) -> Sequence[HistoryLine]:
        """The lines that it can move to."""
        return standing

    def moved_to(self, line: HistoryLine) -> "Study[Any]":
        return type(self)(self.desk, line, self.done)


def section(heading: Text, rows: Iterable[Row]) -> list[Row]:
    listed = list(rows)
    return [Row(heading, theme.DIM), *listed, Row(NOTHING)] if listed else []


def first_few(lines: Sequence[Text]) -> list[Row]:
    if len(lines) <= MOST_LISTED + 1:
        return [Row(line) for line in lines]
    return [*map(Row, lines[:MOST_LISTED]), Row(MORE(count=len(lines) - MOST_LISTED), theme.DIM)]


def crew_section(calls: Sequence[Text]) -> list[Row]:
    return section(CREW(count=len(calls)), map(Row, calls or [NOBODY_MOVES]))
