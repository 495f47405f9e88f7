"""The console's copy of the whole history. Each state brings only its latest lines."""

from bisect import bisect_left

from studio.protocol.answers import HistoryLine, SealedLine, SealedLines, WholeHistory
from studio.protocol.messages import ConsoleState
from studio.protocol.requests import AskHistory, AskSealedLines
from ui.desk import Desk

Point = tuple[int, int]  # A journal entry, and an event in it.


def point_of(line: HistoryLine | SealedLine) -> Point:
    return line.number, line.event or 0


def stands(line: HistoryLine) -> bool:
    """Whether it is an event of the game as it now is, and no note or abandoned take."""
    return line.event is not None and not line.undone


class Chronicle:
    def __init__(self, desk: Desk) -> None:
        self.lines: tuple[HistoryLine, ...] = ()
        self.standing: list[HistoryLine] = []
        self.sealed: tuple[SealedLine, ...] = ()  # Held only while the secrets' key is.
        self._desk = desk
        self._older: tuple[HistoryLine, ...] = ()
        self._latest: tuple[HistoryLine, ...] | None = None
        self._take = 0
        self._sealed_for: object = None

    def follow(self, state: ConsoleState) -> None:
        if not self._desk.live:
            self._latest, self._take = None, 0  # Answers may have been lost with the link.
        elif state.history != self._latest:
            self._extend(state)
        self._follow_secrets(state)

    def _extend(self, state: ConsoleState) -> None:
        """Older lines change only by a rewind or by airing. Then, or after a gap, they are read again."""
        latest = self._latest = state.history
        joins_up = not latest or point_of(latest[0]) in map(point_of, reversed(self.lines))
        self._keep_older(self.lines)
        if not joins_up or state.go.take != self._take or not all(line.aired for line in self._older):
            self._take = state.go.take
            self._desk.ask(AskHistory(), self._hear)

    def _hear(self, whole: WholeHistory) -> None:
        self._keep_older(whole.lines)

    def _keep_older(self, lines: tuple[HistoryLine, ...]) -> None:
        latest = self._latest or ()
        self._older = lines[: bisect_left(lines, point_of(latest[0]), key=point_of)] if latest else lines
        self.lines = self._older + latest
        self.standing = list(filter(stands, self.lines))

    def _follow_secrets(self, state: ConsoleState) -> None:
        if not (self._desk.secrets_shown and self._desk.live):
            self.sealed, self._sealed_for = (), None
        elif state.decided != self._sealed_for:
            self._sealed_for = state.decided
            self._desk.ask(AskSealedLines(), self._hear_secrets)

    def _hear_secrets(self, sealed: SealedLines) -> None:
        self.sealed = sealed.lines if self._desk.secrets_shown else ()
