"""How far a running order has got. The live show and its exports both read it from the journal's entries."""

from collections import Counter
from collections.abc import Sequence

from studio.config.order import Segment
from studio.journal.entries import Entry, OrderSet, Rewound, Segued
from studio.staging.programme import Interlude


class Progress:
    def __init__(self, order: Sequence[Segment]) -> None:
        self.order = tuple(order)
        self.skipped: tuple[str, ...] = ()
        self.aired: list[str] = []  # The segments that have been finished, in the order that they were.
        self.takes: Counter[str] = Counter()
        self.interlude: Interlude | None = None
        self.ended = False
        self.undone: list[str] = []  # By the latest rewind.
        self._on_air: str | None = None
        self._before_the_game: list[str] | None = None  # What had been finished when the game began.

    @property
    def on_air(self) -> Segment | None:
        return self.segment(self._on_air)

    @property
    def upcoming(self) -> list[Segment]:
        passed = {*self.aired, *self.skipped, self._on_air}
        return [segment for segment in self.order if segment.id not in passed]

    @property
    def game(self) -> Segment:
        return next(segment for segment in self.order if segment.game)

    def segment(self, name: str | None) -> Segment | None:
        return next((segment for segment in self.order if segment.id == name), None)

    def follow(self, entry: Entry) -> None:
        match entry.body:
            case Segued(to="segment", segment=name, retake=retake):
                self._begin(name, retake=retake)
            case Segued(to="end"):
                self._finish()
                self._on_air, self.interlude, self.ended = None, None, True
            case Segued(to="break" | "recap" as interlude):
                self.interlude = interlude
            case Segued():
                self.interlude = None
            case OrderSet(order=order, skipped=skipped):
                self.order, self.skipped = order, skipped
            case Rewound():
                self._back_to_the_game()

    def _begin(self, name: str, *, retake: bool) -> None:
        segment = self.segment(name)
        if segment is None:
            raise LookupError(name)
        if not retake:
            self._finish()
        if segment.game and self._before_the_game is None:
            self._before_the_game = list(self.aired)
        self.takes[name] = 1 if segment.game else self.takes[name] + 1
        self._on_air, self.interlude, self.ended = name, None, False

    def _finish(self) -> None:
        if self._on_air and self._on_air not in self.aired:
            self.aired.append(self._on_air)

    def _back_to_the_game(self) -> None:
        """What came after the game told of a result that no longer stands, so it is to be done again."""
        self.undone = []
        if self._before_the_game is None or self.game.id not in self.aired:
            return
        since = dict.fromkeys([*self.aired, self._on_air or self.game.id])
        self.undone = [name for name in since if name not in (*self._before_the_game, self.game.id)]
        self.aired, self._on_air, self.ended = list(self._before_the_game), self.game.id, False
