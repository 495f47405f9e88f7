"""Setting out several new pieces, which count only when they are confirmed together."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from engine.seifukuou.drafts.muster import MusterDraft, ReserveDraft
from engine.seifukuou.squares import Facing, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import Kind, Unit
from engine.text import NOTHING, Text
from hardware.devices import Key
from studio.formats.seifukuou.podium.outlook import CHOSEN, OPEN, Outlook
from studio.formats.seifukuou.podium.pieces import Pieces
from studio.formats.seifukuou.podium.task import Task, Topic, only
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.screen import CONFIRM, Option, Page, Screen, go_home, notice

_Adding = Callable[[Kind, Square, Facing], MusterDraft | Text]


class Muster(Task, ABC):
    draft: MusterDraft

    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces, squares: Sequence[Square]) -> None:
        super().__init__(view, outlook, pieces)
        self._squares = frozenset(squares)
        self._lifted: Square | None = None

    @abstractmethod
    def _ready(self) -> Screen:
        """The screen while every piece is in its place."""

    @abstractmethod
    def _naming(self, at: Square) -> Screen:
        """Asks what the new piece is."""

    def standing(self) -> list[Unit]:
        return [*super().standing(), *self.draft.placed.values()]

    def felt(self) -> None:
        if self.pieces.wrong:
            self._lifted = None if self.pieces.out_of_step else only(self.pieces.missing)

    def follows_pieces(self) -> bool:
        missing, extra = self.pieces.missing, self.pieces.extra
        in_bounds = missing <= self.draft.placed.keys() and extra <= self._squares
        return in_bounds and not (missing and len(extra) > 1)

    def options(self) -> list[Option]:
        question = Text("Clear everything and start again?", "すべて取り消してやり直しますか")
        clear = self._keep(type(self.draft)(self.view, self.side))
        page = partial(Screen, Topic.START_AGAIN, [question], CONFIRM, {Key.OK: clear})
        return [Option(Topic.START_AGAIN, Text("Start again", "最初からやり直す"), page)]

    def screen(self) -> Screen:
        unit = self.draft.placed.get(self._lifted) if self._lifted else None
        if unit is None:
            return self._naming(min(self.pieces.extra)) if self.pieces.extra else self._ready()
        if self.pieces.missing and not self.pieces.extra:
            return self._in_hand(unit)
        shifted = unit.but(at=only(self.pieces.extra) or unit.at)

        def keep(now: Unit) -> Page:
            return self._keep(self.draft.shift(unit.at, now.at, now.facing))

        return self.facing(Topic.SHIFT, shifted, keep, remark=NOTHING, back=self._leave)

    def _in_hand(self, unit: Unit) -> Screen:
        text = [words.label(unit), Text("Put it on a green square, or", "緑のマスに置くか、")]
        lamps = self.outlook.lit(OPEN, self.draft.vacant) | self.outlook.lit(CHOSEN, [unit.at])
        hint = Text("OK: give it up", "OK:この部隊をやめる")
        return Screen(
            Topic.LIFTED, text, hint, {Key.OK: self._keep(self.draft.without(unit.at))}, lamps=lamps
        )

    def _adding(self, at: Square, title: Text, kinds: Sequence[Kind], add: _Adding) -> Screen:
        def objection(unit: Unit) -> Text | None:
            return reason if isinstance(reason := add(unit.kind, at, unit.facing), Text) else None

        return self.newcomer(at, title, kinds, objection, lambda it: self._keep(add(it.kind, at, it.facing)))

    def _keep(self, draft: MusterDraft | Text, then: Page = go_home) -> Page:
        """The page that makes this change, or says why it cannot be made."""

        def keep() -> Screen | None:
            if isinstance(draft, Text):
                return notice(draft, then=then)
            self.draft, self._lifted = draft, None
            self.pieces.expect(self.standing())
            return then()

        return keep

    def _leave(self) -> None:
        self._lifted = None
        self.pieces.drop_gesture()


class Arrival(Muster):
    """Placing the reserve."""

    def __init__(self, view: Game, outlook: Outlook, pieces: Pieces) -> None:
        self.draft: ReserveDraft = ReserveDraft(view, outlook.side)
        super().__init__(view, outlook, pieces, self.draft.squares)

    def follows_pieces(self) -> bool:
        more = len(self.pieces.extra) - len(self.pieces.missing)
        return super().follows_pieces() and more <= self.draft.to_come

    def _ready(self) -> Screen:
        if count := self.draft.to_come:
            text = [words.RESERVE_HERE, words.TO_PLACE(count=count)]
            hint = Text("Put a piece on green", "緑のマスに駒を置く")
            return Screen(Topic.READY, text, hint, lamps=self.outlook.lit(OPEN, self.draft.vacant))
        order, hint = self.draft.order, Text("OK: yes", "OK:決定")
        return Screen(Topic.MUSTER, [words.BRING_IN], hint, {Key.OK: order}, about=order)

    def _naming(self, at: Square) -> Screen:
        title = Text("Who arrives at {at}?", "{at}に出す部隊は?")
        return self._adding(at, title(at=at), self.draft.kinds, self.draft.add)
