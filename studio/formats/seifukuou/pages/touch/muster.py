"""Setting out several new units by touch, which count only when they are confirmed together."""

from abc import ABC, abstractmethod

from engine.seifukuou.commands import Placement
from engine.seifukuou.drafts.muster import MusterDraft, ReserveDraft
from engine.seifukuou.squares import Side, Square
from engine.seifukuou.state import Game
from engine.seifukuou.units import FOR_SALE, Kind, Unit
from engine.text import Text
from studio.formats.seifukuou.pages.touch.draft import Draft
from studio.formats.seifukuou.pages.touch.job import Job, counted
from studio.formats.seifukuou.pages.touch.scene import Manner, Overlay, chosen, marked
from studio.formats.seifukuou.wording import guest_words as words
from studio.podium.touch import Confirm, Group, Panel, Result, button

CHOOSE_AND_TAP = Text("Choose a kind, then tap a marked square.", "兵種を選び、印のあるマスをタップします。")
TAP_TO_CHANGE = Text(
    "Tap a unit on the map to turn, shift or remove it.",
    "置いた部隊をタップすると、向きや場所の変更、取り消しができます。",
)


class Muster(Job, ABC):
    muster: MusterDraft

    @abstractmethod
    def choosing(self) -> Panel:
        """The panel while no unit is in hand."""

    @property
    def in_hand(self) -> Placement | None:
        return next((unit for unit in self.muster.units if unit.at == self.draft.at), None)

    def overlay(self) -> Overlay:
        return Overlay(marked("open", self.muster.vacant) | chosen(self.in_hand))

    def panel(self) -> Panel:
        if (held := self.in_hand) is None:
            return self.choosing()
        unit = held.unit_of(self.side)
        facings = self.facings(unit.facing, lambda way: self.keep(self.muster.turn(held, way)))
        gone = self.keep(self.muster.without(unit.at), at=None)
        remove = button("remove", Text("Remove this unit", "この部隊を取り消す"), gone)
        return Panel(
            title=words.label(unit),
            notes=[Text("To shift it, tap a marked square.", "移す先の、印のあるマスをタップします。")],
            groups=[facings, Group(name="others", buttons=[remove])],
            aside=button("done", words.DONE, self.draft.but(at=None)),
        )

    def tap(self, at: Square) -> Result | None:
        if at in self.muster.placed:
            return self.draft.but(at=at)
        if unit := self.in_hand:
            return self.keep(self.muster.shift(unit.at, at), at=None)
        return self.keep(self.muster.add(self.draft.kind or FOR_SALE[0], at), at=None)


class Arrival(Muster):
    """Placing the reserve."""

    def __init__(self, view: Game, side: Side, draft: Draft) -> None:
        self.muster: ReserveDraft = ReserveDraft(view, side).keeping(draft.units)
        kind = self.muster.kind_for(draft.kind) if self.muster.waiting else None
        super().__init__(view, side, draft.but(units=self.muster.units, kind=kind))

    def pieces(self) -> list[tuple[Unit, Manner]]:
        return [*super().pieces(), *((unit, "planned") for unit in self.muster.placed.values())]

    def tag(self, kind: Kind) -> Text:
        return counted(kind, self.muster.waiting[kind])

    def choosing(self) -> Panel:
        if count := self.muster.to_come:
            shop = self.shop(self.muster.kinds, self.draft.kind, lambda kind: self.draft.but(kind=kind))
            notes = [CHOOSE_AND_TAP + words.TO_PLACE(count=count)]
            return Panel(title=words.RESERVE_HERE, notes=notes, groups=[shop, self.others()])
        confirm = Confirm(label=words.BRING_IN, command=self.muster.order)
        return Panel(title=words.RESERVE_HERE, notes=[TAP_TO_CHANGE], confirm=confirm)
