"""Setting out several new pieces, which count only when they are confirmed together."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from engine.seifukuou.commands import Placement, PlaceReserve
from engine.seifukuou.mustering import arrivals_due
from engine.seifukuou.squares import Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Unit
from engine.text import NOTHING, Text
from hardware.devices import Key
from studio.formats.seifukuou.podium.outlook import CHOSEN, OPEN, Outlook
from studio.formats.seifukuou.podium.pieces import Pieces
from studio.formats.seifukuou.podium.task import Step, Task, only
from studio.formats.seifukuou.wording.guest_words import label
from studio.podium.screen import CONFIRM, Option, Screen, Target


class Muster(Task, ABC):
    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces, squares: Sequence[Square]) -> None:
        super().__init__(view, outlook, pieces)
        self.draft: dict[Square, Unit] = {}
        self._squares = frozenset(squares)
        self._lifted: Square | None = None

    @abstractmethod
    def _ready(self) -> Screen:
        """The screen while every piece is in its place."""

    @abstractmethod
    def _naming(self, at: Square) -> Screen:
        """Asks what the new piece is."""

    def standing(self) -> list[Unit]:
        return [*super().standing(), *self.draft.values()]

    def felt(self) -> None:
        if self.pieces.wrong:
            self._lifted = None if self.pieces.out_of_step else only(self.pieces.missing)

    def follows_pieces(self) -> bool:
        missing, extra = self.pieces.missing, self.pieces.extra
        return missing <= self.draft.keys() and extra <= self._squares and not (missing and len(extra) > 1)

    def options(self) -> list[Option]:
        question = Text("Clear everything and start again?", "すべて取り消してやり直しますか")
        page = partial(Screen, Step.START_AGAIN, [question], CONFIRM, {Key.OK: self._clear})
        return [Option(Step.START_AGAIN, Text("Start again", "最初からやり直す"), page)]

    def screen(self) -> Screen:
        unit = self.draft.get(self._lifted) if self._lifted else None
        if unit is None:
            return self._naming(min(self.pieces.extra)) if self.pieces.extra else self._ready()
        if self.pieces.missing and not self.pieces.extra:
            return self._in_hand(unit)
        shifted = unit.but(at=only(self.pieces.extra) or unit.at)
        keep = partial(self._keeping, instead_of=unit.at)
        return self.facing(Step.SHIFT, shifted, keep, remark=NOTHING, back=self._leave)

    def _vacant(self) -> frozenset[Square]:
        return self._squares.difference(self.draft)

    def _in_hand(self, unit: Unit) -> Screen:
        text = [label(unit), Text("Put it on a green square, or", "緑のマスに置くか、")]
        lamps = self.outlook.lit(OPEN, self._vacant()) | self.outlook.lit(CHOSEN, [unit.at])
        hint = Text("OK: give it up", "OK:この部隊をやめる")
        return Screen(Step.LIFTED, text, hint, {Key.OK: partial(self._amend, unit.at)}, lamps=lamps)

    def _keeping(self, unit: Unit, instead_of: Square | None = None) -> Target:
        return partial(self._amend, instead_of, unit)

    def _amend(self, gone: Square | None, *added: Unit) -> None:
        kept = [unit for unit in self.draft.values() if unit.at != gone]
        self.draft = {unit.at: unit for unit in (*kept, *added)}
        self._lifted = None
        self.pieces.expect(self.standing())

    def _leave(self) -> None:
        self._lifted = None
        self.pieces.drop_gesture()

    def _clear(self) -> None:
        self.draft = {}
        self._amend(None)


class Arrival(Muster):
    """Placing the reserve."""

    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces) -> None:
        super().__init__(view, outlook, pieces, view.public.free_entries(outlook.side))

    @property
    def _to_come(self) -> int:
        return arrivals_due(self.view, self.side) - len(self.draft)

    def follows_pieces(self) -> bool:
        return super().follows_pieces() and len(self.pieces.extra) - len(self.pieces.missing) <= self._to_come

    def _ready(self) -> Screen:
        if self._to_come:
            text = Text("The reserve is here. {count} to place.", "援軍が到着。あと{count}部隊です。")
            hint = Text("Put a piece on green", "緑のマスに駒を置く")
            return Screen(
                Step.READY, [text(count=self._to_come)], hint, lamps=self.outlook.lit(OPEN, self._vacant())
            )
        order = PlaceReserve(side=self.side, units=tuple(map(Placement.of, self.draft.values())))
        question = Text("Bring the reserve in as it stands?", "この配置で援軍を出しますか")
        return Screen(Step.MUSTER, [question], Text("OK: yes", "OK:決定"), {Key.OK: order}, about=order)

    def _naming(self, at: Square) -> Screen:
        left = list(self.view.secrets[self.side].reserve)
        for unit in self.draft.values():
            left.remove(unit.kind)
        title = Text("Who arrives at {at}?", "{at}に出す部隊は?")(at=at)
        return self.newcomer(at, title, dict.fromkeys(left), lambda _: None, self._keeping)
